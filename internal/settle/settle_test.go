package settle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/settle"
	"skald/internal/state"
)

// stored is a season that is made of events, with no command to decide them.
type stored struct {
	state.Season
	seq uint64
}

func (s *stored) command(payloads ...events.Payload) {
	stamp := events.Stamp{Command: fmt.Sprint(s.seq)}
	for _, payload := range payloads {
		s.seq++
		s.Fold(events.Event{Stamp: stamp, Seq: s.seq, Payload: payload})
	}
}

func begin(file string, players int) *stored {
	s := &stored{}
	s.command(events.CampaignCreated{Name: "Ours", Plan: file})
	for i := range players {
		s.command(events.PlayerJoined{Player: player(i)})
	}
	return s
}

func player(i int) events.PlayerID { return events.PlayerID(fmt.Sprint("p", i+1)) }

func (s *stored) win(round int, winner, loser events.PlayerID) {
	s.seq++
	s.Note(&state.Result{
		Game: state.GameID(len(s.Results) + 1), Round: round, Recorded: s.seq, Confirmed: s.seq, InSeason: true, Counts: true,
		Outcome: events.Victory, Seats: []state.Seat{{Player: winner, Won: true}, {Player: loser}},
	})
}

func (s *stored) next(t *testing.T) []events.Payload {
	t.Helper()
	next, err := settle.Next(&s.Season, "a late game", nil)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

// early makes an entry as format 1 first stored them: with a round, and no rule.
func early(kind events.EntryKind, holder int, currency string, amount int) events.LedgerPosted {
	return events.LedgerPosted{Player: player(holder), Kind: kind, Round: 1, Reward: events.Reward{Currency: currency, Amount: amount}}
}

func TestEntriesWithoutARuleStandUnlessTheRulesNoLongerGiveThem(t *testing.T) {
	s := begin(`{format: 1, name: Ours, forfeit: {glory: 2},
		stages: [{after: {gifts: [{reason: A coin, never-gained: loot, pays: {loot: 1}}]}}]}`, 3)
	s.command(events.RoundPaired{Round: 1, Stage: 1, Tables: []events.Table{state.TableOfPlayers("p1", "p2")}, Byes: []events.PlayerID{"p3"}})
	s.command(events.Forfeited{Round: 1, Table: 1, Players: []events.PlayerID{"p2"}}, early(events.RewardEntry, 0, "glory", 2))
	s.command(events.Forfeited{Round: 1, Table: 1}, early(events.RewardEntry, 0, "glory", -2))
	s.command(early(events.AwardEntry, 2, "loot", 1))
	s.command(early(events.SpendEntry, 2, "loot", -1), early(events.RewardEntry, 2, "item:Sword", 1))
	coin := early(events.RewardEntry, 0, "loot", 1)
	s.command(events.RoundClosed{Round: 1, Byes: []events.PlayerID{"p3"}},
		early(events.RewardEntry, 2, "glory", 1), coin, early(events.RewardEntry, 1, "loot", 1))
	if next := s.next(t); next != nil {
		t.Fatalf("it would post %+v", next)
	}

	// A late game won Loot and was paid, and the coin was left as it was.
	s.win(1, "p1", "p2")
	won := *s.Results[0]
	won.Seats[0].Rewards = []events.Reward{{Currency: "loot", Amount: 1, Reason: "Treasure"}}
	s.Note(&won)
	s.command(events.LedgerPosted{Player: "p1", Kind: events.RewardEntry, Game: "g1", Reward: won.Seats[0].Rewards[0]})
	if rows := settle.Standings(&s.Season, settle.Query{Players: []events.PlayerID{"p1"}}); rows[0].Balances["loot"] != 2 {
		t.Errorf("until it is settled the standings should agree with the ledger, and have %v", rows[0].Balances)
	}
	coin.Kind, coin.Amount, coin.After = events.ReversalEntry, -1, "a late game"
	if diff := cmp.Diff([]events.Payload{coin}, s.next(t)); diff != "" {
		t.Error(diff)
	}
}

func TestASeasonOfTheStatedSizeIsSettled(t *testing.T) {
	players, rounds, gamesInRound := 1000, 200, 100
	if testing.Short() {
		rounds = 10
	}
	file, _ := catalog.Campaign("club-league")
	s := begin(strings.Replace(file, "rounds: 4", "rounds: 200", 1), players)
	for round := 1; round <= rounds; round++ {
		s.command(events.RoundPaired{Round: round, Stage: 1})
		for i := range gamesInRound {
			// Nobody plays twice in a round, or meets the same opponent twice running.
			s.win(round, player(i), player(gamesInRound+(i+round)%(players-gamesInRound)))
		}
		s.command(events.RoundClosed{Round: round})
	}
	entries := s.next(t)
	if want := 3 * rounds * gamesInRound; len(entries) != want {
		t.Fatalf("%d entries, want %d", len(entries), want)
	}
	s.command(entries...)
	if next := s.next(t); next != nil {
		t.Errorf("%d more entries", len(next))
	}
}
