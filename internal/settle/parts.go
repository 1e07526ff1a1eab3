package settle

import (
	"cmp"
	"slices"

	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

// place adds up each side's VP, places the sides, and tells each part whom it was against.
func place(parts []*scoreboard.Part) {
	for _, part := range parts {
		for _, other := range parts {
			if other.Side == part.Side {
				part.SideVP += other.VP
			} else {
				part.Against = append(part.Against, other)
			}
		}
	}
	for _, part := range parts {
		slices.SortStableFunc(part.Against, better)
		var ahead []int
		for _, other := range part.Against {
			if better(other, part) < 0 && !slices.Contains(ahead, other.Side) {
				ahead = append(ahead, other.Side)
			}
		}
		part.Place = len(ahead) + 1
	}
}

// better puts the winners first, or those who drew, and whoever gave up last.
func better(a, b *scoreboard.Part) int {
	tier := func(p *scoreboard.Part) int {
		switch {
		case !p.Lost():
			return 0
		case p.Conceded:
			return 2
		}
		return 1
	}
	if tier(a) == 0 && tier(b) == 0 {
		return 0
	}
	return cmp.Or(tier(a)-tier(b), b.CP-a.CP, b.SideVP-a.SideVP)
}

// conclude has the rules look at a result, with the season as it stood before it, and then counts it.
func (r *run) conclude(game *scoreboard.Game, rules func(cast)) {
	parts := r.castOf(game)
	r.inTeamsOf(game, func() {
		r.noteRanks(parts)
		rules(parts)
	})
	for _, s := range slices.Concat(parts.players, parts.teams) {
		r.board.Count(s.part)
		for name, claim := range r.version.Claims.All() {
			if claim.Made == plan.InGame && s.part.Counters[name] > 0 {
				r.board.Claim(s.holder, name, s.part.Counters[name])
			}
		}
	}
	r.climb(game)
	r.awardStake(game)
}

// inTeamsOf puts the players, for a while, in the teams that they had for a game.
func (r *run) inTeamsOf(game *scoreboard.Game, do func()) {
	for _, part := range game.Parts {
		if player, team := part.Holder, part.Holder.MemberOf; team != part.Team {
			player.MemberOf = part.Team
			defer func() { player.MemberOf = team }()
		}
	}
	do()
}

func (r *run) noteRanks(parts cast) {
	if r.version.AsksRank() {
		for _, s := range slices.Concat(parts.players, parts.teams) {
			s.part.Rank = r.Rank("", s.holder)
		}
	}
}

// castOf gives each team one part: that of its best-placed player, with the points and claims of them all.
func (r *run) castOf(game *scoreboard.Game) (c cast) {
	for _, part := range game.Parts {
		if !part.Holder.Player.IsGuest() {
			c.players = append(c.players, subject{holder: part.Holder, part: part})
		}
		for _, unit := range part.Units {
			c.units = append(c.units, subject{holder: unit, part: part})
		}
	}
	for _, part := range slices.SortedStableFunc(slices.Values(game.Parts), better) {
		if part.Team == nil {
			continue
		}
		i := slices.IndexFunc(c.teams, func(s subject) bool { return s.holder == part.Team })
		if i < 0 {
			shared := *part
			shared.Holder, shared.VP, shared.CP, shared.Points, shared.Counters = part.Team, 0, 0, 0, map[string]int{}
			i = len(c.teams)
			c.teams = append(c.teams, subject{holder: part.Team, part: &shared})
		}
		shared := c.teams[i].part
		shared.VP, shared.CP, shared.Points = shared.VP+part.VP, shared.CP+part.CP, shared.Points+part.Points
		for name, count := range part.Counters {
			shared.Counters[name] += count
		}
	}
	return c
}
