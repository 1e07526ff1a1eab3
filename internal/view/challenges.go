package view

import (
	"fmt"
	"time"

	"skald/events"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Challenge is one player's call to another for a game.
type Challenge struct {
	ID        int           `json:"id"`
	From      string        `json:"from"`
	To        string        `json:"to"`
	Status    string        `json:"status" enum:"open,accepted,declined,withdrawn,lapsed,played"`
	At        time.Time     `json:"at"`
	Stake     string        `json:"stake,omitempty"`
	StakeName string        `json:"stake_name,omitempty"`
	Game      events.GameID `json:"game,omitempty" doc:"That took it."`
	Lapses    string        `json:"lapses,omitempty" doc:"While it waits: the day from which the challenger can call it lapsed."`
	// Forfeit means that it counts as the challenger's win or, while it waits, that it would if it were declined now.
	Forfeit bool `json:"forfeit,omitempty"`
}

// Live reports whether the challenge still waits for its game.
func (c Challenge) Live() bool {
	return (&season.Challenge{Status: events.Answer(c.Status)}).Live()
}

// Challenges lists them all, oldest first.
func Challenges(l *state.Loaded) ([]Challenge, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	return state.Remember(s.Season, "challenges as shown", "", func() []Challenge { return viewChallenges(s) }), nil
}

func viewChallenges(s *season.Season) []Challenge {
	all, forfeited := []Challenge{}, settle.Forfeited(s.Season)
	for _, c := range s.Challenges() {
		v := Challenge{
			ID: c.Challenge, From: s.PlayerName(c.From), To: s.PlayerName(c.To), Status: string(c.Status),
			At: c.Issued.At, Stake: c.Stake, StakeName: s.LandName(c.Stake), Game: c.Game, Forfeit: forfeited[c.Challenge],
		}
		if c.Live() {
			v.Lapses, v.Forfeit = c.Lapses, settle.WouldForfeit(s.Season, c.From, c.To)
		}
		all = append(all, v)
	}
	return all
}

// Opponents lists those whom a player can challenge on a day, in the order of the standings.
func Opponents(l *state.Loaded, name, day string) ([]string, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	player, err := s.FindPlayer(name)
	if err != nil || s.Player(player).Dropped || !s.TakesChallenges() {
		return []string{}, err
	}
	busy := []events.PlayerID{player}
	for _, c := range s.Challenges() {
		if c.Live() && (c.From == player || c.To == player) {
			busy = append(busy, c.From, c.To)
		}
	}
	opponents := []string{}
	for _, other := range state.Except(s.Ranked(s.ActivePlayers()), busy) {
		if s.RefusalOf(s.NextGame(player, other, day)) == "" {
			opponents = append(opponents, s.PlayerName(other))
		}
	}
	return opponents, nil
}

func challengeTasks(s *season.Season) (tasks []Task) {
	if s.Finished {
		return nil
	}
	for _, c := range s.Challenges() {
		if !c.Live() {
			continue
		}
		from, to := s.PlayerName(c.From), s.PlayerName(c.To)
		task := Task{Kind: ChallengeTask, Players: []string{to}, Says: fmt.Sprintf("%s has yet to answer %s's challenge.", to, from)}
		if c.Status == events.ChallengeAccepted {
			task.Players, task.Says = []string{from, to}, fmt.Sprintf("%s v %s is still to be played, as a challenge.", from, to)
		}
		if c.Lapses != "" {
			task.By = state.DayOf(state.Date(c.Lapses).AddDate(0, 0, -1))
			task.Says += " Its last day is " + state.SayDay(task.By) + "."
		}
		tasks = append(tasks, task)
	}
	return tasks
}
