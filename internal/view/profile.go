package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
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
	rolls, named := []LootRoll{}, map[string]string{}
	for _, event := range o.Events {
		switch e := event.Payload.(type) {
		case events.LootRolled:
			if e.Player == o.PlayerID {
				rolls = append(rolls, LootRoll{o.PlayerName(e.Player), e.Faces, e.Tracker, e.Category, e.Item})
			}
		case events.OfferTaken:
			named[settle.OfferCause(event.Seq)] = e.Item
		case events.TableRolled:
			if e.Player == o.PlayerID && e.Table == plan.LootID {
				rolls = append(rolls, LootRoll{o.PlayerName(e.Player), e.Faces, e.Tracker, e.Result, cmp.Or(named[e.Cause], e.Result)})
			}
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
	Owed   []OwedRoll    `json:"owed,omitempty"`
	Wares  []Ware        `json:"wares,omitempty" doc:"What the player can buy now."`
	// Unfielded are the games of totals of which the rules need to know who fought.
	Unfielded []events.GameID `json:"unfielded,omitempty"`
}

// Market is what Loot and items can be turned into. A campaign without it has zeros.
type Market struct {
	RollCost    int `json:"roll_cost,omitempty"`
	Dice        int `json:"dice,omitempty"`
	Die         int `json:"die,omitempty"`
	TradeItems  int `json:"trade_items,omitempty"`
	TradePoints int `json:"trade_points,omitempty"`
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
	if r := o.Rounds.Open(); r != nil {
		p.Bye = slices.Contains(r.Byes, o.PlayerID)
	}
	next := roundOfNextGame(o)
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
	p.Rolls = state.Remember(s.Season, "loot rolls", string(id), func() []LootRoll { return lootRolls(o) })
	p.Owed, p.Wares, p.Unfielded = owedRolls(o), wares(o), unfielded(o)
	p.Tasks, err = ownTasks(o)
	return p, err
}

func roundOfNextGame(o season.Owner) int {
	if r := o.Rounds.Open(); r != nil {
		if t, seated := o.TableOf(r, o.PlayerID); seated && !t.Decided() || r.Method == plan.Challenges {
			return r.Round
		}
	}
	return len(o.Rounds) + 1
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
