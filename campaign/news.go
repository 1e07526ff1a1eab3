package campaign

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
)

// News is something that happened in a campaign, in a sentence.
type News struct {
	Seq  uint64        `json:"seq"` // of its event
	At   time.Time     `json:"at"`
	Says string        `json:"says"`
	Game events.GameID `json:"game,omitempty"`
}

// Tell puts events into words, in their order. It leaves out those that are no news.
func Tell(a Archive, happened []events.Event) ([]News, error) {
	s, err := readSeason(a)
	if err != nil {
		return nil, err
	}
	news := []News{}
	for _, event := range happened {
		if says := cmp.Or(s.tellOfPeople(event.Payload), s.tellOfRounds(event.Payload), s.tellOfGames(event.Payload), s.tellOfGoods(event.Payload)); says != "" {
			news = append(news, News{event.Seq, event.At, says, event.Game()})
		}
	}
	return news, nil
}

func (s *season) tellOfPeople(payload events.Payload) string {
	switch e := payload.(type) {
	case events.CampaignCreated:
		return e.Name + " began."
	case events.PlayerJoined:
		return s.PlayerName(e.Player) + " joined."
	case events.PlayerRenamed:
		return fmt.Sprintf("%s is now called %s.", e.Was, e.Name)
	case events.PlayerDropped:
		return s.PlayerName(e.Player) + " dropped out."
	case events.PlayerReturned:
		return s.PlayerName(e.Player) + " came back."
	case events.OrganiserAdded:
		return cmp.Or(e.Name, s.PlayerName(e.Player)) + " became an organiser."
	case events.OrganiserRemoved:
		return cmp.Or(e.Name, s.PlayerName(e.Player)) + " is no longer an organiser."
	case events.TeamSet:
		return fmt.Sprintf("Team %s is %s.", e.Team, cmp.Or(s.and(e.Players), "no more"))
	}
	return ""
}

func (s *season) tellOfRounds(payload events.Payload) string {
	switch e := payload.(type) {
	case events.RoundPaired:
		return fmt.Sprintf("Round %d was paired: %s.", e.Round, s.tellOfTables(e))
	case events.TableSet:
		return fmt.Sprintf("Table %d of round %d is now %s.", e.Table, e.Round, s.versus(e.Seats))
	case events.Forfeited:
		if e.Players == nil {
			return fmt.Sprintf("The forfeit at table %d of round %d was taken back.", e.Table, e.Round)
		}
		return fmt.Sprintf("%s forfeited in round %d.", s.and(e.Players), e.Round)
	case events.RoundClosed:
		says := fmt.Sprintf("Round %d was closed.", e.Round)
		if e.Carried {
			says = fmt.Sprintf("Round %d was closed, with games still to come.", e.Round)
		}
		if r := s.rounds.Number(e.Round); r.Stage != 0 && len(s.rounds[:e.Round].OfStage(r.Stage)) == s.length(r.Stage) {
			says = strings.TrimSpace(says + " " + s.stageOf(r).After.Say)
		}
		return says
	case events.RoundCancelled:
		return fmt.Sprintf("The pairing of round %d was taken back.", e.Round)
	case events.CampaignFinished:
		return "The campaign is over. " + s.tellOfWinners()
	}
	return ""
}

func (s *season) tellOfTables(e events.RoundPaired) string {
	const mostTold = 8
	switch {
	case e.Method == plan.Challenges:
		return "players find their own opponents"
	case len(e.Tables) == 0:
		return "its tables follow"
	case len(e.Tables) > mostTold:
		return counted(len(e.Tables), "table")
	}
	var told []string
	for _, seats := range e.Tables {
		told = append(told, s.versus(seats))
	}
	if e.Byes != nil {
		told = append(told, "a bye for "+s.and(e.Byes))
	}
	return strings.Join(told, "; ")
}

func (s *season) tellOfWinners() string {
	switch winners, team := s.winners(); {
	case team != "":
		return fmt.Sprintf("Team %s won it: %s.", team, s.and(winners))
	case len(winners) > 0:
		return s.and(winners) + " won it."
	}
	return "It has no winner."
}

func (s *season) tellOfGames(payload events.Payload) string {
	switch e := payload.(type) {
	case events.GameConfirmed:
		return s.tellOfResult(e)
	case events.DisputeOpened:
		return fmt.Sprintf("%s disputed game %s.", cmp.Or(s.PlayerName(e.Player), "An organiser"), e.Game)
	case events.DisputeWithdrawn:
		return fmt.Sprintf("The dispute over game %s was withdrawn.", e.Game)
	case events.RulingMade:
		if e.Agreed {
			return fmt.Sprintf("Game %s was %s by agreement.", e.Game, e.Verdict)
		}
		return fmt.Sprintf("Game %s was %s by a ruling.", e.Game, e.Verdict)
	case events.ScenarioAdded:
		return fmt.Sprintf("The scenario %s was added.", e.Scenario)
	}
	return ""
}

// tellOfResult gives the result as it stands now, and only for the revision that is in force.
func (s *season) tellOfResult(e events.GameConfirmed) string {
	g, err := s.archive.Game(e.Game)
	if err != nil || g == nil || g.Opened.Friendly {
		return ""
	}
	parts := s.games[e.Game]
	if g.Revision != e.Revision || !parts[0].Counts {
		return fmt.Sprintf("Game %s (%s) was confirmed, and later ruled on.", e.Game, s.versus(seatsOf(parts)))
	}
	outcome := "A draw"
	if winners := (table{round: &round.Round{}, seats: seatsOf(parts), parts: parts}).winners(); winners != nil {
		outcome = s.and(winners) + " won"
	}
	return fmt.Sprintf("%s at %s: %s.", outcome, g.history.Board.Name, s.scoreline(parts))
}

func (s *season) tellOfGoods(payload events.Payload) string {
	switch e := payload.(type) {
	case events.RosterStored:
		return fmt.Sprintf("%s stored a roster of %s and %s points.", s.PlayerName(e.Player), counted(len(e.Units), "unit"), battlelog.FormatCost(plan.Cost(e.Units)))
	case events.PointsAllowed:
		if e.Points == 0 {
			return s.PlayerName(e.Player) + " keeps to the usual limits."
		}
		return fmt.Sprintf("%s may pass the limits by %s.", s.PlayerName(e.Player), counted(e.Points, "point"))
	case events.UnitUpgraded:
		return fmt.Sprintf("%s's %s gained %s.", s.PlayerName(e.Player), e.Unit, e.Upgrade)
	case events.EnemySworn:
		return fmt.Sprintf("%s's %s has a sworn enemy: %s.", s.PlayerName(e.Player), e.Unit, e.Enemy.Spell(s.PlayerName))
	case events.LedgerPosted:
		if e.Game != "" {
			return ""
		}
		entry := s.Entry(e)
		return fmt.Sprintf("%s: %+d %s. %s.", entry.Player, entry.Amount, CurrencyName(entry.Currency), strings.TrimSuffix(entry.Reason, "."))
	}
	return ""
}
