package game

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/formula"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

// The currencies that a scenario pays.
const (
	Glory = "glory"
	Loot  = "loot"
	// Item, with an item's name after it, is the currency of that item.
	Item = "item:"
)

// contenders lists the sides that have not conceded.
func (d *decision) contenders() []events.Side {
	return slices.DeleteFunc(slices.Clone(d.Board.Sides), d.conceded)
}

func (d *decision) conceded(side events.Side) bool {
	return d.Board.Seat(side.Players[0]).ConcededAt != 0
}

func (d *decision) finishOnPoints(because events.Text) {
	d.scored = nil // so that a formula which fails for any unit is noticed
	d.settle()
	outcome := d.compare(d.rules.Outcome.Rank)
	d.doubt = cmp.Or(d.doubt, d.Env.Slip())
	d.finish(outcome, because)
}

// checkGoals ends the game for the first side that meets a goal.
func (d *decision) checkGoals(moment mechanism.Moment) {
	for i := range d.rules.Goals {
		goal := &d.rules.Goals[i]
		for _, side := range d.contenders() {
			due := goal.At == mechanism.EveryLine || goal.At == moment && d.Concerns(moment, side.Players[0])
			d.Env.Me = side
			if !due || !d.Env.Test(&goal.When) {
				continue
			}
			win := d.winAt(goal, side)
			d.settle()
			d.finish(win, win.Because)
			return
		}
	}
}

// winAt returns the outcome for a side that has met a goal.
func (d *decision) winAt(goal *scenario.Goal, side events.Side) events.Finished {
	d.Env.Me = side
	win := events.Finished{Result: events.Victory, Winner: &side, Because: d.Env.Say(&goal.Because)}
	if goal.Decisive {
		win.Result = events.Decisive
	}
	return win
}

// compare ranks the contenders by some formulas, or with none by their VP.
func (d *decision) compare(rank []formula.Expr) events.Finished {
	leaders := d.leaders(rank)
	if len(leaders) > 1 {
		return drawBetween(leaders)
	}
	d.Env.Me = leaders[0]
	if wins := d.Env.Allows(&d.rules.Outcome.Wins); !wins && d.Env.Slip() == nil {
		return drawBetween(d.contenders())
	}
	return d.winFor(leaders[0])
}

func (d *decision) leaders(rank []formula.Expr) (leaders []events.Side) {
	var best []int
	for _, side := range d.contenders() {
		switch standing := d.standing(side, rank); slices.Compare(standing, best) {
		case 1:
			best, leaders = standing, []events.Side{side}
		case 0:
			leaders = append(leaders, side)
		}
	}
	if len(rank) > 0 && d.Env.Slip() != nil {
		return d.leaders(nil) // so that totals from paper can always be judged
	}
	return leaders
}

func (d *decision) standing(side events.Side, rank []formula.Expr) (standing []int) {
	d.Env.Me = side
	for i := range rank {
		standing = append(standing, d.Env.Rank(&rank[i]))
	}
	if len(rank) > 0 {
		return standing
	}
	total := 0
	for _, player := range side.Players {
		victory, _ := d.Board.Points(player)
		total += victory
	}
	return []int{total}
}

func drawBetween(sides []events.Side) events.Finished {
	draw := events.Finished{Result: events.Draw}
	for _, side := range sides {
		draw.Drawn = append(draw.Drawn, side.Players...)
	}
	return draw
}

func (d *decision) winFor(side events.Side) events.Finished {
	d.Env.Me = side
	if d.Env.Test(&d.rules.Outcome.Decisive) {
		return events.Finished{Result: events.Decisive, Winner: &side}
	}
	return events.Finished{Result: events.Victory, Winner: &side}
}

func (d *decision) concede() error {
	player, err := d.readPlayer(d.args.Words[0])
	if err != nil {
		return err
	}
	side := d.Board.SideOf(player)
	if d.conceded(side) {
		return d.Refuse("%s has conceded already", player).Try("The others play on.")
	}
	for _, member := range side.Players {
		d.Emit(events.Conceded{Player: member})
	}
	if left := d.contenders(); len(left) == 1 {
		d.settle()
		d.finish(d.winFor(left[0]), board.SideLabel(side)+" conceded")
	}
	return nil
}

// finish ends the game with an outcome, and works out what it pays.
func (d *decision) finish(outcome events.Finished, because events.Text) {
	outcome.Because = because
	finished := *d.Board
	finished.Outcome, d.Env.Board = &outcome, &finished
	defer func() { d.Env.Board = d.Board }()
	for _, player := range d.Board.Players() {
		if rewards := d.rewards(outcome, player); rewards != nil {
			if outcome.Rewards == nil {
				outcome.Rewards = map[events.PlayerID][]events.Reward{}
			}
			outcome.Rewards[player] = rewards
		}
	}
	d.Emit(outcome)
}

func (d *decision) rewards(outcome events.Finished, player events.PlayerID) (rewards []events.Reward) {
	pay := func(purse scenario.Purse, reason events.Text) {
		if purse.Glory > 0 {
			rewards = append(rewards, events.Reward{Currency: Glory, Amount: purse.Glory, Reason: reason})
		}
		if purse.Loot > 0 {
			rewards = append(rewards, events.Reward{Currency: Loot, Amount: purse.Loot, Reason: reason})
		}
		if purse.Item != "" {
			rewards = append(rewards, events.Reward{Currency: Item + purse.Item, Amount: 1, Reason: reason})
		}
	}
	switch won := board.Won(&outcome, player); {
	case won && outcome.Result == events.Decisive:
		pay(d.rules.Pays.Decisive, "Decisive victory")
	case won:
		pay(d.rules.Pays.Victory, "Victory")
	case slices.Contains(outcome.Drawn, player):
		pay(d.rules.Pays.Draw, "Draw")
	}
	d.speakFor(player)
	for i := range d.rules.Rewards {
		extra := &d.rules.Rewards[i]
		pay(scenario.Purse{Glory: d.Env.Whole(&extra.Glory), Loot: d.Env.Whole(&extra.Loot)}, d.Env.Say(&extra.Rule))
	}
	return rewards
}
