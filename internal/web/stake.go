package web

import (
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/render/warmap"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// stakeForm asks which land a game is played for. It has no lands in a campaign without a map.
type stakeForm struct {
	Lands    []offer.Choice
	Chosen   string
	Attacker string // if a challenge says
}

// stakeForm begins with the land of the players' challenge, if they have one.
func (v *visit) stakeForm(players []string) (f stakeForm) {
	if !v.me.HasMap {
		return f
	}
	for _, land := range ask(v, app.ListLands, app.MapAt{}) {
		f.Lands = append(f.Lands, offer.Choice{Word: land.ID, Label: warmap.Caption(land)})
	}
	slices.SortFunc(f.Lands, func(a, b offer.Choice) int { return strings.Compare(a.Label, b.Label) })
	f.Chosen = v.field("stake")
	if f.Chosen != "" {
		return f
	}
	for _, c := range ask(v, app.ListChallenges, app.None{}) {
		if c.Live() && slices.Contains(players, c.From) && slices.Contains(players, c.To) {
			f.Chosen, f.Attacker = c.Stake, c.From
		}
	}
	return f
}

// seatsInOrder lists a form's seats with the attacker's first, as a battle log has them.
func (v *visit) seatsInOrder() []string {
	seats := slices.Clone(v.fields("seat"))
	if i := slices.Index(seats, v.field("attacker")); i > 0 {
		return slices.Concat(seats[i:i+1], seats[:i], seats[i+1:])
	}
	return seats
}

func (v *visit) stakeLines() []string {
	if !v.ticked("stake") {
		return nil
	}
	return []string{game.Stake + " " + battlelog.Quote(v.field("stake"))}
}

func setStake(v *visit) error { return v.muster(game.Stake + " " + battlelog.Quote(v.field("stake"))) }

// StakeAction is the number of the line that names the game's stake.
func (p musterPage) StakeAction() int { return actionOf(p.Timeline, game.Stake) }

// actionOf returns the number of the first action in force with a verb, or 0.
func actionOf(timeline []view.Step, verb string) int {
	i := slices.IndexFunc(timeline, func(s view.Step) bool { return s.InForce && strings.HasPrefix(s.Line+" ", verb+" ") })
	if i < 0 {
		return 0
	}
	return timeline[i].Number
}

// restake is the edit that gives a game another stake line, or none.
func restake(timeline []view.Step, lines []string) dispute.Edit {
	switch staked := actionOf(timeline, game.Stake); {
	case lines == nil:
		return dispute.Edit{Do: dispute.StrikeAction, Action: staked}
	case staked != 0:
		return dispute.Edit{Do: dispute.ReplaceAction, Action: staked, Line: lines[0]}
	}
	return dispute.Edit{Do: dispute.InsertAction, Action: actionOf(timeline, game.Start), Line: lines[0]}
}
