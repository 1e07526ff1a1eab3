package settle

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

// membership is a player's team from an event on.
type membership struct {
	from uint64
	team string
}

func (r *run) readMembers(event *events.Event) {
	j, s := &r.events.Journal, r.stepAt(event.Seq, event.At)
	s.undated = true
	switch e := event.Payload.(type) {
	case events.PlayerJoined:
		// Whatever first needs the player plays the joining, which is this step at the latest.
		joining := *s
		joining.cause, joining.players = joinCause(e.Player), []events.PlayerID{e.Player}
		scoreboard.Append(j, &r.joinings, &joining)
		s.cause, s.players, s.play = joining.cause, joining.players, func() {}
	case events.PlayerDropped:
		r.noteTeam(e.Player, event.Seq, "")
		s.players, s.play = []events.PlayerID{e.Player}, func() { r.drop(r.board.Player(e.Player)) }
	case events.PlayerReturned:
		s.players, s.play = []events.PlayerID{e.Player}, func() { r.bringBack(r.board.Player(e.Player)) }
	case events.TeamSet:
		for player := range r.teams {
			if r.teamAt(player, event.Seq) == e.Team && !slices.Contains(e.Players, player) {
				r.noteTeam(player, event.Seq, "")
			}
		}
		for _, player := range e.Players {
			r.noteTeam(player, event.Seq, e.Team)
		}
		s.players, s.play = e.Players, func() { r.setTeam(e.Side) }
	}
	r.change(j, nil, s)
}

func (r *run) noteTeam(player events.PlayerID, seq uint64, team string) {
	scoreboard.Put(&r.events.Journal, r.teams, player, append(r.teams[player], membership{seq, team}))
}

// teamAt returns the team that a player had just before an event.
func (f *facts) teamAt(player events.PlayerID, seq uint64) string {
	for _, m := range slices.Backward(f.teams[player]) {
		if m.from < seq {
			return m.team
		}
	}
	return ""
}

// admit plays the joinings up to a player's, so that their order always holds.
func (r *run) admit(player events.PlayerID) {
	for !player.IsGuest() && r.board.Find(scoreboard.HolderID{Player: player}) == nil && r.joined < len(r.joinings) {
		joining := r.joinings[r.joined]
		scoreboard.Set(r.journal(), &r.joined, r.joined+1)
		r.enter(joining)
		newcomer := r.board.Player(joining.players[0])
		r.stepOnLadder(newcomer)
		r.applyAll(plan.AtJoin, cast{players: []subject{{holder: newcomer}}})
	}
}

func (r *run) drop(player *scoreboard.Holder) {
	scoreboard.Set(r.journal(), &player.Dropped, true)
	scoreboard.Set(r.journal(), &player.MemberOf, nil)
	r.stepOffLadder(player)
}

func (r *run) bringBack(player *scoreboard.Holder) {
	scoreboard.Set(r.journal(), &player.Dropped, false)
	r.stepOnLadder(player)
}

func (r *run) setTeam(side events.Side) {
	team := r.board.Team(side.Team)
	for _, player := range r.board.Members(team) {
		scoreboard.Set(r.journal(), &player.MemberOf, nil)
	}
	for _, player := range side.Players {
		scoreboard.Set(r.journal(), &r.board.Player(player).MemberOf, team)
	}
}

func joinCause(player events.PlayerID) cause { return cause{name: "join-" + string(player)} }
