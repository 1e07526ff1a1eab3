package trial_test

import (
	"strings"
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/fault"
	"skald/internal/trial"
)

func play(t *testing.T, text string, scenarios ...string) *trial.Season {
	t.Helper()
	s, err := trial.Play(campaign.Log{Text: text}, scenarios)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryShippedCampaignIsPlayedThrough(t *testing.T) {
	for _, id := range catalog.Campaigns() {
		text, _ := catalog.Campaign(id)
		s := play(t, text)
		if s.Problems != nil || s.Campaign.Games < 6 || s.Refused > s.Campaign.Games/2 || len(s.Standings) != 4 {
			t.Errorf("%s: %d games, %d refused, %v", id, s.Campaign.Games, s.Refused, s.Problems)
		}
		if s.Campaign.Stages != nil && s.Campaign.Status != "finished" {
			t.Errorf("%s stops in round %d", id, s.Campaign.Round)
		}
	}
}

const league = "format: 1\nname: Ours\nscenario-pays: false\npays: {win: {glory: 3}, draw: {glory: 1}}\n"

func TestTheLedgerAndTheStandingsFollowTheRules(t *testing.T) {
	for _, stages := range []string{
		"", "stages: [{tables: by-hand, rounds: 3}]", "stages: [{tables: round-robin, choose: [matched]}]",
		"stages: [{tables: challenges, rounds: 1000}]\nschedule: {begins: 2031-01-31, every: 1d, auto: true}",
	} {
		s, glory := play(t, league+stages), 0
		for _, entry := range s.Ledger {
			glory += entry.Amount
		}
		for _, row := range s.Standings {
			if row.Glory != 3*row.Wins+row.Draws || row.Player == s.Player && (row.Glory != glory || glory == 0) {
				t.Errorf("%s: %+v, with %d in the ledger", stages, row, glory)
			}
		}
		if s.Problems != nil || s.Refused > 0 {
			t.Errorf("%s: %d refused, %v", stages, s.Refused, s.Problems)
		}
	}
}

func TestAnOrganisersOwnScenarioIsPlayed(t *testing.T) {
	plain, _ := catalog.Scenario("plain")
	own := strings.Replace(plain.ScenarioText, "id: plain", "id: matched/ours", 1)
	if s := play(t, league+"stages: [{scenario: matched/ours}]", own); s.Campaign.Games != 2 {
		t.Errorf("%d games, %v", s.Campaign.Games, s.Problems)
	}
}

func TestWhatGoesWrongIsTold(t *testing.T) {
	if _, err := trial.Play(campaign.Log{Text: league + "rank: [glroy]"}, nil); fault.CodeOf(err) != fault.UnknownName {
		t.Errorf("a fault of the file: %v", err)
	}
	s := play(t, league+"rules: [{rule: Odd, pays: {glory: 'per(1, me.losses)'}}]\nrefuse: [{when: me.met(opponent) > 0, because: Met}]")
	if len(s.Problems) != 1 || !strings.Contains(s.Problems[0].Error(), "Odd") || s.Refused != 6 {
		t.Errorf("%d refused, %v", s.Refused, s.Problems)
	}
}
