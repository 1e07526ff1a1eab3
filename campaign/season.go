package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/plan"
)

// season is a campaign's plan, rounds and results together.
type season struct {
	*State
	archive Archive
	plan    *plan.Plan
	rounds  round.All
	games   map[events.GameID][]Part
	atTable map[tableID][]events.GameID
	entries []events.LedgerPosted
}

type tableID struct{ round, table int }

// readRounds reads the part of a season that does not grow with its games.
func readRounds(a Archive) (s *season, err error) {
	s = &season{State: new(a.State()), archive: a, games: map[events.GameID][]Part{}, atTable: map[tableID][]events.GameID{}}
	if s.plan, err = plan.Pinned(s.Plan); err != nil {
		return nil, err
	}
	past, err := a.Chronicle(roundsTopic)
	for _, event := range past {
		s.rounds.Fold(event.Payload)
	}
	return s, err
}

func readSeason(a Archive) (*season, error) {
	s, err := readRounds(a)
	if err != nil {
		return nil, err
	}
	parts, err := a.Parts()
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		s.note(part.Game, append(s.games[part.Game], part))
	}
	s.entries, err = a.Posted("")
	return s, err
}

func (s *season) note(game events.GameID, parts []Part) {
	if len(parts) == 0 {
		return
	}
	s.games[game] = parts
	if at := (tableID{parts[0].Round, parts[0].Table}); at.table != 0 && !slices.Contains(s.atTable[at], game) {
		s.atTable[at] = append(s.atTable[at], game)
	}
}

func (s *season) fold(payload events.Payload) {
	if entry, ok := payload.(events.LedgerPosted); ok {
		s.entries = append(s.entries, entry)
	}
	s.rounds.Fold(payload)
}

// season returns the season as this command has left it so far.
func (d *decider) season() (*season, error) {
	if d.read == nil {
		s, err := readSeason(d.archive)
		if err != nil {
			return nil, err
		}
		for _, payload := range d.Events {
			s.fold(payload)
		}
		s.State, d.read = &d.state, s
	}
	for _, g := range d.changed {
		d.read.note(g.Opened.Game, g.Parts())
	}
	d.changed = nil
	return d.read, nil
}

// organise is how a command begins that only an organiser gives, in a season that is not over.
func (d *decider) organise(deed string) (*season, error) {
	if err := d.checkOrganiser(deed); err != nil {
		return nil, err
	}
	if err := d.state.checkRunning(); err != nil {
		return nil, err
	}
	return d.season()
}

func (s *season) staged() bool { return len(s.plan.Stages) > 0 }

func (s *season) stageOf(r *round.Round) *plan.Stage {
	if r == nil {
		return s.plan.Stage(0)
	}
	return s.plan.Stage(r.Stage)
}

// length is how many rounds a stage has. A round robin's follows from who is there when it begins.
func (s *season) length(stage int) int {
	if s.plan.Stage(stage).Tables != plan.RoundRobin {
		return s.plan.Stage(stage).Rounds
	}
	field := len(s.active())
	if begun := s.rounds.OfStage(stage); len(begun) > 0 {
		field = begun[0].Field()
	}
	return max(1, field-1+field%2)
}

// toCome lists the stage of each round that is not paired yet.
func (s *season) toCome() (stages []int) {
	for stage := 1; stage <= len(s.plan.Stages); stage++ {
		stages = append(stages, slices.Repeat([]int{stage}, max(0, s.length(stage)-len(s.rounds.OfStage(stage))))...)
	}
	return stages
}

// stagesOver counts the stages whose last round is closed.
func (s *season) stagesOver() int {
	if open := s.rounds.Open(); open != nil {
		return max(0, open.Stage-1)
	}
	return append(s.toCome(), len(s.plan.Stages)+1)[0] - 1
}

// partsIn lists a player's parts in the games of a round that are not void.
func (s *season) partsIn(number int, player events.PlayerID) (parts []Part) {
	for _, game := range s.games {
		for _, part := range game {
			if part.Round == number && part.Player == player && !part.Void {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// gamesIn lists the games of a round, void ones too, oldest first.
func (s *season) gamesIn(number int) (ids []events.GameID) {
	for id, parts := range s.games {
		if parts[0].Round == number {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, byAge)
	return ids
}

func byAge(a, b events.GameID) int {
	return cmp.Or(len(a)-len(b), cmp.Compare(a, b))
}

// roundOf returns the round that an entry counts for.
func (s *season) roundOf(entry events.LedgerPosted) int {
	if parts := s.games[entry.Game]; parts != nil {
		return parts[0].Round
	}
	return entry.Round
}

func (s *season) balance(player events.PlayerID, currency string) (sum int) {
	for _, entry := range s.entries {
		if entry.Player == player && entry.Currency == currency {
			sum += entry.Amount
		}
	}
	return sum
}
