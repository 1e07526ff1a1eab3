package view

import (
	"skald/events"
	"skald/internal/state"
)

// Copy is all that it takes to play a game on elsewhere: its events, its rules and its players' names.
// It holds nothing of the rest of the campaign.
type Copy struct {
	Game    events.GameID      `json:"game"`
	Players []CopiedPlayer     `json:"players"`
	Rules   events.RulesPinned `json:"rules"`
	Events  []string           `json:"events"` // as they are stored
}

// CopiedPlayer is a player of a [Copy].
type CopiedPlayer struct {
	ID        events.PlayerID `json:"id"`
	Name      string          `json:"name"`
	Organiser bool            `json:"organiser,omitempty"`
}

// CopyOf copies a game.
func CopyOf(l *state.Loaded, id events.GameID) (c Copy, err error) {
	g, err := l.Game(id)
	if err != nil {
		return c, err
	}
	c.Game = g.Opened.Game
	for _, player := range g.History.Board.Players() {
		name := l.PlayerName(player)
		c.Players = append(c.Players, CopiedPlayer{ID: player, Name: name, Organiser: l.Actor(name).Organiser})
	}
	record, err := g.Record()
	if err != nil {
		return c, err
	}
	for _, event := range record {
		c.Events = append(c.Events, string(event.Bytes()))
	}
	c.Rules, err = l.Rules(g.Opened.Rules)
	return c, err
}

// Load makes a campaign that has only the game.
func (c Copy) Load() (*state.Loaded, error) {
	var record []events.Event
	g := &state.Game{}
	for _, stored := range c.Events {
		event, err := events.Decode([]byte(stored))
		if err != nil {
			return nil, err
		}
		if err := g.Fold(event); err != nil {
			return nil, err
		}
		record = append(record, event)
	}
	campaign := state.Campaign{Name: string(c.Game), Seq: uint64(len(record)), Games: state.GameNumber(c.Game)}
	for _, player := range c.Players {
		campaign.Players = append(campaign.Players, state.Player{ID: player.ID, Name: player.Name, Organiser: player.Organiser})
	}
	return state.Load(campaign, state.Parts{
		Season:  &state.Season{},
		Games:   map[events.GameID]*state.Game{c.Game: g},
		Records: map[events.GameID][]events.Event{c.Game: record},
		Rules:   map[events.Hash]events.RulesPinned{g.Opened.Rules: c.Rules},
	}), nil
}
