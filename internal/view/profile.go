package view

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
	"skald/internal/unitline"
)

// LootRoll is a roll for an item.
type LootRoll struct {
	Player   string `json:"player"`
	Faces    []int  `json:"faces"`
	Tracker  bool   `json:"tracker"` // Skald rolled them
	Category string `json:"category"`
	Item     string `json:"item"`
}

func lootRolls(o season.Owner) []LootRoll {
	rolls := []LootRoll{}
	for _, event := range o.Events {
		if e, ok := event.Payload.(events.LootRolled); ok && e.Player == o.PlayerID {
			rolls = append(rolls, LootRoll{o.PlayerName(e.Player), e.Faces, e.Tracker, e.Category, e.Item})
		}
	}
	return rolls
}

// Profile is all about one player.
type Profile struct {
	Standing
	Ranked    int  `json:"ranked" doc:"How many the standings list, with this player."`
	Organiser bool `json:"organiser,omitempty"`
	// Tables are those at which the player has a game to play or to finish, the latest round first.
	Tables []Table `json:"tables"`
	Bye    bool    `json:"bye,omitempty"` // in the open round
	Tasks  []Task  `json:"tasks"`
	// Counters are what the player's next game begins with, such as determination.
	Counters  map[string]int `json:"counters,omitempty"`
	ArmyLimit int            `json:"army_limit,omitempty" doc:"The most points for their next army."`

	Roster *Roster       `json:"roster,omitempty"`
	Items  []season.Item `json:"items"`
	Rolls  []LootRoll    `json:"rolls"`
	Market Market        `json:"market"`
}

// Market is what Loot and items can be turned into. A campaign without it has zeros.
type Market struct {
	RollCost    int `json:"roll_cost,omitempty"`
	Dice        int `json:"dice,omitempty"`
	Die         int `json:"die,omitempty"`
	TradeItems  int `json:"trade_items,omitempty"`
	TradePoints int `json:"trade_points,omitempty"`
}

// Roster is a player's roster. A limit of 0 is none.
type Roster struct {
	Points    float64      `json:"points"`
	Limit     int          `json:"limit,omitempty"`
	ArmyLimit int          `json:"army_limit,omitempty"` // for the player's next game
	Units     []RosterUnit `json:"units"`
	Offers    []Upgrade    `json:"offers,omitempty"`
	Broken    []string     `json:"broken,omitempty"` // rules of composition
	Lines     string       `json:"lines"`            // to change and import again
}

// RosterUnit is a unit of a roster, with what it has been through.
type RosterUnit struct {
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

// Upgrade is an upgrade that a player can take now. Taking one uses up all of its kind.
type Upgrade struct {
	Kind    string   `json:"kind"`
	Upgrade string   `json:"upgrade"`
	Says    string   `json:"says,omitempty"`
	Units   []string `json:"units"` // that can have it
}

// findByAnyName also knows the names that players have had, so that old links lead to them.
func findByAnyName(s *season.Season, name string) (events.PlayerID, error) {
	id, unknown := s.FindPlayer(name)
	if unknown == nil {
		return id, nil
	}
	for _, event := range slices.Backward(s.Events) {
		if renamed, ok := event.Payload.(events.PlayerRenamed); ok && names.Key(renamed.Was) == names.Key(name) {
			return renamed.Player, nil
		}
	}
	return "", unknown
}

// ShowPlayer describes the player who has, or had, a name.
func ShowPlayer(l *state.Loaded, name string) (p Profile, err error) {
	s, err := season.Of(l)
	if err != nil {
		return p, err
	}
	id, err := findByAnyName(s, name)
	if err != nil {
		return p, err
	}
	o := s.Owner(id)
	player, rows := o.Player(o.PlayerID), standingRows(o.Season, settle.Query{}, o.PlayerID)
	p = Profile{
		Standing:  Standing{Player: player.Name, Dropped: player.Dropped, TieBreaks: []TieBreak{}, Balances: map[string]int{}},
		Organiser: player.Organiser, Tables: []Table{}, Items: o.Items(o.PlayerID), Market: marketOf(o.Plan),
	}
	if i := slices.IndexFunc(rows, func(row Standing) bool { return row.Player == player.Name }); i >= 0 {
		p.Standing = rows[i]
	}
	p.Ranked = len(rows)
	next := len(o.Rounds) + 1
	if r := o.Rounds.Open(); r != nil {
		p.Bye = slices.Contains(r.Byes, o.PlayerID)
		if t, seated := o.TableOf(r, o.PlayerID); seated && !t.Decided() || r.Method == plan.Challenges {
			next = r.Round
		}
	}
	for _, t := range slices.Backward(o.OpenTables()) {
		if view := viewTable(o.Campaign, t); slices.Contains(view.Players, player.Name) {
			p.Tables = append(p.Tables, view)
		}
	}
	terms := o.TermsIn(next, o.PlayerID)
	p.Counters, p.Roster = terms.Counters, viewRoster(o, next, terms)
	if terms.Army != nil && !o.Finished {
		p.ArmyLimit = *terms.Army + o.Roster.Allowed
	}
	p.Rolls = lootRolls(o)
	p.Tasks, err = ownTasks(o)
	return p, err
}

func ownTasks(o season.Owner) ([]Task, error) {
	tasks, err := allTasks(o.Season)
	tasks = slices.DeleteFunc(tasks, func(t Task) bool { return !slices.Contains(t.Players, o.PlayerName(o.PlayerID)) })
	for i, task := range tasks {
		if task.Game == "" && task.Optional {
			tasks[i] = optionalTask(o.Campaign, task.Kind, []events.PlayerID{o.PlayerID})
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

func viewRoster(o season.Owner, next int, terms settle.PlayerTerms) *Roster {
	r, offers := o.Roster, o.Plan.Offers(len(o.Plan.Stages))
	if r.Units == nil {
		return nil
	}
	allowing := func(limit *int) int {
		if limit == nil {
			return 0
		}
		return *limit + r.Allowed
	}
	v := &Roster{
		Points: float64(plan.Cost(r.Units)) / plan.Hundredths, Limit: allowing(terms.Roster), ArmyLimit: allowing(terms.Army),
		Offers: upgradesOffered(o), Broken: o.Plan.Roster.Broken(r.Units),
	}
	for _, unit := range r.Units {
		shown := RosterUnit{
			ID: unit.ID, Name: unit.Name, Type: unit.Type, Models: unit.Models, Wounds: season.Upgraded(r, unit, offers).Profile,
			Cost: float64(unit.Cost) / plan.Hundredths, Flags: unit.Flags,
			Fought: append([]int{}, o.Fought(r, o.PlayerID, unit)...), Fatigued: !o.Finished && o.Fatigued(r, o.PlayerID, unit, next),
		}
		for _, upgrade := range season.UpgradesOf(r, unit, offers) {
			shown.Upgrades = append(shown.Upgrades, upgrade.Name)
		}
		for _, sworn := range r.Enemies {
			if state.SameUnit(sworn.Unit, unit.ID) {
				shown.Enemies = append(shown.Enemies, sworn.Enemy.Spell(o.PlayerName))
			}
		}
		v.Units, v.Lines = append(v.Units, shown), v.Lines+unitline.Write(unit)+"\n"
	}
	return v
}

func upgradesOffered(o season.Owner) (offers []Upgrade) {
	for _, offer := range o.Plan.Offers(o.StagesOver()) {
		for _, choice := range offer.Choices {
			open := Upgrade{Kind: offer.Name, Upgrade: choice.Name, Says: choice.Says}
			for _, unit := range o.Roster.Units {
				if o.CheckUpgrade(unit, offer, choice) == nil {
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
