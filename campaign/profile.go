package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/roster"
	"skald/events"
	"skald/internal/plan"
)

// Profile is all about one player.
type Profile struct {
	Standing
	Organiser bool `json:"organiser,omitempty"`
	// Tables are those at which the player has a game to play or to finish, the latest round first.
	Tables []TableView `json:"tables"`
	Bye    bool        `json:"bye,omitempty"` // in the open round
	Tasks  []Task      `json:"tasks"`
	// Counters are what the player's next game begins with, such as determination.
	Counters map[string]int `json:"counters,omitempty"`

	Roster *RosterView `json:"roster,omitempty"`
	Items  []Item      `json:"items"`
	Rolls  []LootRoll  `json:"rolls"`
	Market Market      `json:"market"`
}

// Market is what Loot and items can be turned into. A campaign without it has zeros.
type Market struct {
	RollCost    int `json:"roll_cost,omitempty"`
	Dice        int `json:"dice,omitempty"`
	Die         int `json:"die,omitempty"`
	TradeItems  int `json:"trade_items,omitempty"`
	TradePoints int `json:"trade_points,omitempty"`
}

// RosterView is a player's roster. A limit of 0 is none.
type RosterView struct {
	Points    float64          `json:"points"`
	Limit     int              `json:"limit,omitempty"`
	ArmyLimit int              `json:"army_limit,omitempty"` // for the player's next game
	Units     []RosterUnitView `json:"units"`
	Offers    []Offer          `json:"offers,omitempty"`
	Broken    []string         `json:"broken,omitempty"` // rules of composition
	Lines     string           `json:"lines"`            // to change and import again
}

// RosterUnitView is a unit of a roster, with what it has been through.
type RosterUnitView struct {
	ID     string   `json:"id"`
	Name   string   `json:"name,omitempty"`
	Type   string   `json:"type,omitempty"`
	Models int      `json:"models"`
	Wounds int      `json:"wounds"`
	Cost   float64  `json:"cost"`
	Flags  []string `json:"flags,omitempty"`

	Fought   []int    `json:"fought"`   // the round of each game
	Fatigued bool     `json:"fatigued"` // for the player's next game
	Upgrades []string `json:"upgrades,omitempty"`
	Enemies  []string `json:"enemies,omitempty"`
}

// Offer is an upgrade that a player can take now. Taking one uses up all of its kind.
type Offer struct {
	Kind    string   `json:"kind"`
	Upgrade string   `json:"upgrade"`
	Says    string   `json:"says,omitempty"`
	Units   []string `json:"units"` // that can have it
}

// ShowPlayer describes the player with a name.
func ShowPlayer(a Archive, name string) (p Profile, err error) {
	var o owner
	if o.season, err = readSeason(a); err != nil {
		return p, err
	}
	if o.id, err = o.FindPlayer(name); err != nil {
		return p, err
	}
	if o.roster, err = readRoster(a, o.id); err != nil {
		return p, err
	}
	player, rows := o.player(o.id), o.rows(o.records(everyRound), o.id)
	p = Profile{
		Standing:  rows[slices.IndexFunc(rows, func(row Standing) bool { return row.Player == player.Name })],
		Organiser: player.Organiser, Tables: []TableView{}, Items: o.items(o.id), Market: marketOf(o.plan),
	}
	next, stage := len(o.rounds)+1, o.plan.Stage(append(o.toCome(), 0)[0])
	if r := o.rounds.Open(); r != nil {
		p.Bye = slices.Contains(r.Byes, o.id)
		if t, seated := o.tableOf(r, o.id); seated && !t.settled() || r.Method == plan.Challenges {
			next, stage = r.Round, o.stageOf(r)
		}
	}
	for _, t := range slices.Backward(o.unsettled()) {
		if view := o.viewTable(t); slices.Contains(view.Players, player.Name) {
			p.Tables = append(p.Tables, view)
		}
	}
	p.Counters, p.Roster = o.counters(o.id, next), o.viewRoster(next, stage)
	rolls, errRolls := lootRolls(a, o.id)
	p.Rolls = rolls
	p.Tasks, err = o.ownTasks()
	return p, cmp.Or(err, errRolls)
}

func (o owner) ownTasks() ([]Task, error) {
	tasks, err := o.tasks()
	tasks = slices.DeleteFunc(tasks, func(t Task) bool { return !slices.Contains(t.Players, o.PlayerName(o.id)) })
	for i, task := range tasks {
		if task.Game == "" && task.Optional {
			tasks[i] = o.optionalTask(task.Kind, []events.PlayerID{o.id})
		}
	}
	return tasks, err
}

func marketOf(p *plan.Plan) (m Market) {
	if p.Loot != nil {
		m.RollCost, m.Dice, m.Die = p.Loot.Cost, p.Loot.Dice, p.Loot.Die
	}
	if p.Trade != nil {
		m.TradeItems, m.TradePoints = p.Trade.Items, p.Trade.Points
	}
	return m
}

func (o owner) viewRoster(next int, stage *plan.Stage) *RosterView {
	r, offers := o.roster, o.plan.Offers(len(o.plan.Stages))
	if r.Units == nil {
		return nil
	}
	allowing := func(limit int) int { return limit + min(limit, 1)*r.Allowed }
	v := &RosterView{
		Points: float64(plan.Cost(r.Units)) / plan.Hundredths, Limit: allowing(o.plan.Roster.Points), ArmyLimit: allowing(stage.Army.Points),
		Offers: o.offers(), Broken: o.plan.Roster.Broken(r.Units),
	}
	for _, unit := range r.Units {
		shown := RosterUnitView{
			ID: unit.ID, Name: unit.Name, Type: unit.Type, Models: unit.Models, Wounds: r.Upgraded(unit, offers).Profile,
			Cost: float64(unit.Cost) / plan.Hundredths, Flags: unit.Flags,
			Fought: append([]int{}, o.fought(r, o.id, unit)...), Fatigued: !o.Finished && o.fatigued(r, o.id, unit, next),
		}
		for _, upgrade := range r.UpgradesOf(unit, offers) {
			shown.Upgrades = append(shown.Upgrades, upgrade.Name)
		}
		for _, sworn := range r.Enemies {
			if roster.Same(sworn.Unit, unit.ID) {
				shown.Enemies = append(shown.Enemies, sworn.Enemy.Spell(o.PlayerName))
			}
		}
		v.Units, v.Lines = append(v.Units, shown), v.Lines+roster.Line(unit)+"\n"
	}
	return v
}

func (o owner) offers() (offers []Offer) {
	for _, offer := range o.plan.Offers(o.stagesOver()) {
		for _, choice := range offer.Choices {
			open := Offer{Kind: offer.Name, Upgrade: choice.Name, Says: choice.Says}
			for _, unit := range o.roster.Units {
				if o.checkUpgrade(unit, offer, choice) == nil {
					open.Units = append(open.Units, unit.ID)
				}
			}
			if open.Units != nil {
				offers = append(offers, open)
			}
		}
	}
	return offers
}
