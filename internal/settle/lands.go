package settle

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Transfers lists all that has happened to the lands, in the order of play.
func Transfers(season *state.Season) []scoreboard.Transfer {
	return ask(season, func(r *run) []scoreboard.Transfer {
		r.seek(len(r.steps))
		return slices.Clone(r.board.Transfers)
	})
}

func (r *run) readGift(event *events.Event, e events.LandGiven) {
	s := r.stepAt(event.Seq, event.At)
	s.round = s.Round
	if e.Player != "" {
		s.players = []events.PlayerID{e.Player}
	}
	owner := scoreboard.HolderID{Player: e.Player, Team: e.Team}
	s.play = func() { r.handOver(e.Land, owner, scoreboard.Given) }
	r.change(&r.events.Journal, nil, s)
	if s.Round == 0 || s.Phase != during || owner == (scoreboard.HolderID{}) {
		return
	}
	// Homes are often entered after the first games were played, so one on nobody's land counts from the start of its round.
	early := *s
	early.Day = ""
	early.play = func() {
		free := r.board.Holdings[e.Land] == scoreboard.Holding{}
		if free && r.version.Map.Homes && !r.board.Holdings.HasHome(r.board.Map, owner) {
			r.handOver(e.Land, owner, scoreboard.Given)
		}
	}
	r.change(&r.events.Journal, nil, &early)
}

// handOver moves a land that somebody chose to give or to buy. That stands, whatever is ruled about earlier games.
func (r *run) handOver(land string, owner scoreboard.HolderID, way scoreboard.Way) {
	t := scoreboard.Transfer{Land: land, Way: way, Seq: r.step.Seq}
	if owner != (scoreboard.HolderID{}) {
		landlord := r.board.Landlord(r.board.Holder(owner))
		if landlord == nil {
			return
		}
		t.To.Owner = landlord.HolderID
		first := t.Way == scoreboard.Given && r.version.Map.Homes && !r.board.Holdings.HasHome(r.board.Map, t.To.Owner)
		t.To.Home = first || r.board.Holdings[t.Land] == scoreboard.Holding{Owner: t.To.Owner, Home: true}
	}
	if t.To != r.board.Holdings[land] || way == scoreboard.Bought {
		r.board.Transfer(t)
	}
}

// awardStake gives a game's stake to its first winner who can hold land, unless another winner has it already.
func (r *run) awardStake(game *scoreboard.Game) {
	if game.Stake == nil {
		return
	}
	var winners []scoreboard.HolderID
	for _, part := range game.Parts {
		landlord := part.Holder
		if r.board.Map.ByTeams {
			landlord = part.Team
		}
		if part.Won && landlord != nil && !landlord.Player.IsGuest() {
			winners = append(winners, landlord.HolderID)
		}
	}
	t := scoreboard.Transfer{Land: game.Stake.ID, To: r.board.Holdings[game.Stake.ID], Way: scoreboard.Held, Game: game.ID, Seq: r.step.Seq}
	if winners != nil && !slices.Contains(winners, t.To.Owner) {
		t.To, t.Way = scoreboard.Holding{Owner: winners[0]}, scoreboard.Won
	}
	r.board.Transfer(t)
}

// fitLand takes from a land no bonus that it lacks, and gives none to a land that is not on the map.
func (r *run) fitLand(p payment) payment {
	bonus, isBonus := strings.CutPrefix(p.Currency, scoreboard.Bonus)
	switch land := p.it.Land(); {
	case !isBonus:
	case land == nil || land.ID == "":
		p.Amount = 0
	default:
		p.Amount = max(p.Amount, -r.board.Built.Count(land, bonus))
	}
	return p
}

// build puts on its land any bonus that is paid.
func (r *run) build(p payment) {
	if bonus, isBonus := strings.CutPrefix(p.Currency, scoreboard.Bonus); isBonus {
		land := p.it.Land().ID
		r.board.Transfer(scoreboard.Transfer{
			Land: land, To: r.board.Holdings[land], Way: scoreboard.Altered, Bonus: bonus, Amount: p.Amount, Seq: r.step.Seq,
		})
	}
}

// abandonLands asks about every land before it takes any, so that their order does not matter.
func (r *run) abandonLands() {
	test := &r.version.Map.Abandoned
	if !test.Given() {
		return
	}
	var lost []string
	for _, land := range r.board.Map.Lands {
		owner := r.board.Find(r.board.Holdings[land.ID].Owner)
		if owner == nil {
			continue
		}
		env := r.env(subject{holder: owner})
		env.It = formula.OfLand(land)
		if passes := env.Test(test); !r.failed(env, "the map's abandoned", owner) && passes {
			lost = append(lost, land.ID)
		}
	}
	for _, land := range lost {
		r.board.Transfer(scoreboard.Transfer{Land: land, Way: scoreboard.Abandoned, Seq: r.step.Seq})
	}
}

// stakeRefusal asks whether a game's attacker may attack its stake.
func (r *run) stakeRefusal(match *scoreboard.Game) events.Text {
	attacker := subject{holder: match.Attacker.Holder, part: match.Attacker}
	refusals := r.version.Map.Stakes.Refuse
	for i := range refusals {
		env := r.env(attacker)
		env.It = formula.OfLand(match.Stake)
		var because events.Text
		if env.Test(&refusals[i].When) {
			because = env.Say(&refusals[i].Because)
		}
		if !r.failed(env, refusals[i].Because.Source, attacker.holder) && because != "" {
			return because
		}
	}
	return ""
}
