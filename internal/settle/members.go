package settle

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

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
		r.teams.note(j, e.Player, event.Seq, "")
		s.players, s.play = []events.PlayerID{e.Player}, func() { r.drop(r.board.Player(e.Player)) }
	case events.PlayerReturned:
		s.players, s.play = []events.PlayerID{e.Player}, func() { r.bringBack(r.board.Player(e.Player)) }
	case events.FactionSet:
		r.factions.note(j, e.Player, event.Seq, e.Faction)
		return
	case events.TeamSet:
		for player := range r.teams {
			if r.teams.at(player, event.Seq) == e.Team && !slices.Contains(e.Players, player) {
				r.teams.note(j, player, event.Seq, "")
			}
		}
		for _, player := range e.Players {
			r.teams.note(j, player, event.Seq, e.Team)
		}
		s.players, s.play = e.Players, func() { r.setTeam(e.Side) }
	}
	r.change(j, nil, s)
}

// admit lets a player join, for a step that comes before the day on which they were added.
// Those who were added before them, in no later round, join first, and so keep their order.
func (r *run) admit(player events.PlayerID, at position) {
	hasJoined := func(id events.PlayerID) bool {
		return id.IsGuest() || r.board.Find(scoreboard.HolderID{Player: id}) != nil
	}
	for i := r.joined; i < len(r.joinings) && !hasJoined(player); i++ {
		joining := r.joinings[i]
		newcomer := joining.players[0]
		inTime := position{Round: joining.Round, Phase: joining.Phase}.compare(at) <= 0
		if !hasJoined(newcomer) && (inTime || newcomer == player) {
			r.enter(joining)
			r.join(r.board.Player(newcomer))
		}
		if i == r.joined && hasJoined(newcomer) {
			scoreboard.Set(r.journal(), &r.joined, i+1)
		}
	}
}

func (r *run) join(player *scoreboard.Holder) {
	r.stepOnLadder(player)
	r.applyAll(plan.AtJoin, cast{players: []subject{{holder: player}}})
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
