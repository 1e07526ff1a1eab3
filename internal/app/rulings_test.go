package app_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
)

func init() { _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "40") }

var rivals = []string{"Amber", "Jade", "Onyx"}

// drawLog makes a finished game in standard spelling, with any result.
func drawLog(t *rapid.T, first, second string) string {
	lines := []string{
		"scenario lustria/locating-the-crater", "player " + first, "unit saurus type=infantry models=20 standard",
		"player " + second, "unit wolves type=cavalry models=10", "start",
	}
	for _, line := range []string{
		"roll defense 3 for=" + second, "casualties saurus 12", "mark saurus standard-lost", "gain " + first + " treasure",
		"end-turn", "exit saurus", "casualties wolves 6", "exit wolves",
	} {
		if rapid.Bool().Draw(t, line) {
			lines = append(lines, line)
		}
	}
	ending := rapid.SampledFrom([]string{"end-game", "end-game", "concede " + first, fmt.Sprintf("result %s=10 %s=30", first, second)}).Draw(t, "ending")
	return strings.Join(append(lines, ending), "\n") + "\n"
}

type account struct{ Player, Currency string }

// season is a campaign with rulings, and what it should come to.
type season struct {
	desk
	games  []*playedGame
	byHand map[account]int // awards and waivers, less spending
}

type playedGame struct {
	id        events.GameID
	players   [2]string
	revisions []string
	void      bool
	judged    bool
}

func (s *season) balance(a account) (sum int) {
	for _, entry := range must(s.desk, app.ShowLedger, app.LedgerOf{Player: a.Player}) {
		if entry.Currency == a.Currency {
			sum += entry.Amount
		}
	}
	return sum
}

func (s *season) play(t *rapid.T) {
	order := rapid.Permutation(rivals).Draw(t, "players")
	log := drawLog(t, order[0], order[1])
	answer := must(s.desk, app.ImportGame, play.Import{Log: campaign.Log{Text: log}, Repeat: play.Repeat{Again: true}})
	s.games = append(s.games, &playedGame{id: answer.Game.ID, players: [2]string(order), revisions: []string{log}})
}

func (s *season) post(t *rapid.T) {
	a := account{rapid.SampledFrom(s.games).Draw(t, "game").players[0], "loot"}
	entry := ledger.Posting{Player: a.Player, Currency: a.Currency, Amount: s.balance(a), Reason: "a sword"}
	if entry.Amount > 0 {
		must(s.desk, app.Spend, ledger.Spend(entry))
		s.byHand[a] -= entry.Amount
		return
	}
	entry.Amount = 1
	must(s.desk, app.Award, ledger.Award(entry))
	s.byHand[a]++
}

func (s *season) rule(t *rapid.T) {
	g := rapid.SampledFrom(s.games).Draw(t, "game")
	must(s.desk, app.OpenDispute, dispute.Open{Game: g.id, By: g.players[1], Reason: "no"})
	rule := dispute.Rule{Game: g.id, Reason: "so", Waive: rapid.Bool().Draw(t, "waive")}
	switch rule.Verdict = rapid.SampledFrom([]events.Verdict{events.Corrected, events.Corrected, events.Voided, events.Upheld}).Draw(t, "verdict"); rule.Verdict {
	case events.Corrected:
		rule.Log = &campaign.Log{Text: drawLog(t, g.players[0], g.players[1])}
		g.revisions, g.void = append(g.revisions, rule.Log.Text), false
	case events.Voided:
		g.void = true
	}
	g.judged = true

	loot := func(i int) account { return account{g.players[i], "loot"} }
	before := []int{s.balance(loot(0)), s.balance(loot(1))}
	preview, ruled := must(s.desk, app.PreviewRuling, rule), must(s.desk, app.RuleOnDispute, rule)
	if diff := cmp.Diff(preview.KnockOn, ruled.KnockOn); diff != "" {
		t.Fatalf("the ruling is not as previewed:\n%s", diff)
	}
	if diff := cmp.Diff(preview.KnockOn.StandingsAfter, s.standings()); diff != "" {
		t.Fatalf("the standings are not as previewed:\n%s", diff)
	}
	for i := range before {
		waived := 0
		for _, entry := range ruled.KnockOn.Entries {
			if entry.Kind == events.WaiverEntry && entry.Player == g.players[i] {
				waived += entry.Amount
			}
		}
		after, floor := s.balance(loot(i)), min(before[i], 0)
		if rule.Waive && after < floor || waived > 0 && (!rule.Waive || after != floor) {
			t.Fatalf("%d Loot was waived, and took %s from %d to %d", waived, g.players[i], before[i], after)
		}
		s.byHand[loot(i)] += waived
	}
}

func (s *season) agree(t *rapid.T) {
	g := rapid.SampledFrom(s.games).Draw(t, "game")
	log := drawLog(t, g.players[0], g.players[1])
	if g.judged || log == g.revisions[len(g.revisions)-1] {
		return
	}
	must(s.as(g.players[0]), app.ProposeCorrection, dispute.Propose{Game: g.id, Reason: "a slip", Correction: dispute.Correction{Log: &campaign.Log{Text: log}}})
	must(s.as(g.players[1]), app.AcceptCorrection, dispute.Accept{Game: g.id})
	g.revisions = append(g.revisions, log)
}

// paid adds up what one game has paid, or with "" what all the entries come to.
func paid(d desk, game events.GameID) map[account]int {
	sums := map[account]int{}
	for _, e := range must(d, app.ShowLedger, app.LedgerOf{}) {
		if game == "" || e.Game != nil && *e.Game == game && e.Kind != events.WaiverEntry {
			add(sums, account{e.Player, e.Currency}, e.Amount)
		}
	}
	return sums
}

func add(sums map[account]int, a account, amount int) {
	if sums[a] += amount; sums[a] == 0 {
		delete(sums, a)
	}
}

func records(d desk) map[string][4]int {
	all := map[string][4]int{}
	for _, row := range d.standings() {
		if record := [4]int{row.Wins, row.Draws, row.Losses, row.VP}; record != [4]int{} {
			all[row.Player] = record
		}
	}
	return all
}

func TestRulingsComeToWhatWasRightInTheFirstPlace(t *testing.T) {
	office, campaigns := openDesk(t, app.Options{}), 0
	rapid.Check(t, func(t *rapid.T) {
		campaigns++
		s := &season{desk: office.begin(t, fmt.Sprint("ruled-", campaigns)), byHand: map[account]int{}}
		s.play(t)
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, 4), 2, 10).Draw(t, "steps") {
			[]func(*rapid.T){s.rule, s.post, s.rule, s.agree, s.play}[step](t)
		}

		twin := office.begin(t, fmt.Sprint("right-", campaigns))
		same := func(what string, got, want any) {
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%s (-want +got):\n%s", what, diff)
			}
		}
		for _, g := range s.games {
			for i, log := range g.revisions {
				lines, _, _ := strings.Cut(must(s.desk, app.ExportGame, app.OneRevision{Game: g.id, Revision: i + 1}).Log, "# Scored by")
				same("an earlier revision", lines, log)
			}
			if g.void {
				same("what a void game paid", paid(s.desk, g.id), map[account]int{})
				continue
			}
			right := must(twin, app.ImportGame, play.Import{Log: campaign.Log{Text: g.revisions[len(g.revisions)-1]}, Repeat: play.Repeat{Again: true}}).Game
			shown := must(s.desk, app.ShowGame, app.GameAt{Game: g.id})
			same("a game", []any{shown.Status, shown.Confirmed, shown.Outcome(), shown.Players}, []any{right.Status, true, right.Outcome(), right.Players})
			same("what a game paid", paid(s.desk, g.id), paid(twin, right.ID))
		}
		same("the results", records(s.desk), records(twin))
		balances := paid(twin, "")
		for a, amount := range s.byHand {
			add(balances, a, amount)
		}
		same("the balances", paid(s.desk, ""), balances)
	})

	if report := must(office, app.Verify, app.Receipts{}); !report.OK || len(report.Heads) != 2*campaigns {
		t.Errorf("verify found %d campaigns, and %+v", len(report.Heads), report.Problems)
	}
}
