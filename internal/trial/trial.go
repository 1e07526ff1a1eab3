// Package trial plays a made-up season by a campaign's file, to show what its rules would do.
package trial

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/seasonlog"
	"skald/internal/settle"
	"skald/internal/view"
)

// Season is how it came out.
type Season struct {
	Campaign  view.Overview
	Standings []view.Standing
	Teams     []view.TeamStanding
	War       *view.War // if the campaign has lands
	// Ledger is that of Player.
	Player string
	Ledger []Entry
	// Problems are the formulas that failed, and whatever stopped the season early.
	Problems []error
	// Refused counts the games that the rules did not allow.
	Refused int
}

// Entry is a line of the ledger, with its round.
type Entry struct {
	view.Entry
	Round    int
	Opponent string
}

// Play plays the season, which always goes alike. Scenarios are the texts of the organiser's own. The error tells of the file's faults.
func Play(file campaign.Log, scenarios []string) (*Season, error) {
	club, err := begin(file, scenarios)
	if err != nil {
		return nil, err
	}
	s, err := season.Of(club.Loaded)
	if err != nil {
		return nil, err
	}
	p := &playing{Club: club, plan: s.Plan}
	played := &Season{Player: players[0]}
	if err := p.play(); err != nil {
		played.Problems = append(played.Problems, fault.While(err, "the season could not go on"))
	}
	played.Refused = p.refused
	return played, played.read(club)
}

func begin(file campaign.Log, scenarios []string) (*seasonlog.Club, error) {
	if len(scenarios) == 0 {
		return seasonlog.New(file)
	}
	// The file may name those scenarios, so they have to be there first.
	club, err := seasonlog.New(campaign.Log{Text: "{format: 1, name: Made up}"})
	if err != nil {
		return nil, err
	}
	for _, text := range scenarios {
		if _, err := club.Do("", setup.AddScenario{Text: text}); err != nil {
			return nil, err
		}
	}
	_, err = club.Do("", setup.Amend{File: file, Reason: "To try it", FromRound: new(0)})
	return club, err
}

func (out *Season) read(club *seasonlog.Club) error {
	s, err := season.Of(club.Loaded)
	if err != nil {
		return err
	}
	for _, problem := range settle.Problems(s.Season) {
		out.Problems = append(out.Problems, fault.While(problem.Err, "in the rule %s", fault.Quote(problem.Rule)))
	}
	out.Ledger = ledgerOf(s, out.Player)
	if out.Campaign, err = view.ShowCampaign(club.Loaded); err != nil {
		return err
	}
	if out.Standings, err = view.Standings(club.Loaded); err != nil {
		return err
	}
	if out.Teams, err = view.TeamStandings(club.Loaded, 0); err != nil || !s.Plan.Map.Given() {
		return err
	}
	war, err := view.WarAt(club.Loaded, nil)
	out.War = &war
	return err
}

func ledgerOf(s *season.Season, player string) (ledger []Entry) {
	for _, stored := range s.Ledger {
		entry := Entry{Entry: view.EntryOf(s.Campaign, stored.LedgerPosted), Round: s.RoundOf(&stored.LedgerPosted)}
		if entry.Player != player {
			continue
		}
		if stored.Game != "" {
			var others []events.PlayerID
			for _, seat := range s.Result(stored.Game).Seats {
				if seat.Player != stored.Player {
					others = append(others, seat.Player)
				}
			}
			entry.Opponent = s.ListNames(others)
		}
		ledger = append(ledger, entry)
	}
	return ledger
}
