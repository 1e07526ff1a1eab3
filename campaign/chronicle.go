package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// The topics of the chronicle that hold one list for the whole campaign.
const (
	roundsTopic = "rounds"
	teamsTopic  = "teams"
	newsTopic   = "news"
)

func rosterTopic(player events.PlayerID) string { return "roster/" + string(player) }
func lootTopic(player events.PlayerID) string   { return "loot/" + string(player) }
func resultTopic(game events.GameID) string     { return "result/" + string(game) }

// Topic says where an [Archive] files an event in its chronicle, or "" for
// nowhere. The chronicle holds what happens between games.
func Topic(payload events.Payload) string {
	switch e := payload.(type) {
	case events.RoundPaired, events.TableSet, events.Forfeited, events.RoundClosed, events.RoundCancelled:
		return roundsTopic
	case events.TeamSet:
		return teamsTopic
	case events.RosterStored:
		return rosterTopic(e.Player)
	case events.PointsAllowed:
		return rosterTopic(e.Player)
	case events.UnitUpgraded:
		return rosterTopic(e.Player)
	case events.EnemySworn:
		return rosterTopic(e.Player)
	case events.LootRolled:
		return lootTopic(e.Player)
	case events.GameConfirmed:
		return resultTopic(e.Game)
	case events.LedgerPosted:
		if e.Game == "" {
			return newsTopic
		}
	case events.CampaignCreated, events.CampaignFinished, events.PlayerJoined, events.PlayerRenamed, events.PlayerDropped,
		events.PlayerReturned, events.OrganiserAdded, events.OrganiserRemoved, events.ScenarioAdded,
		events.DisputeOpened, events.DisputeWithdrawn, events.CorrectionAccepted, events.RulingMade:
		return newsTopic
	}
	return ""
}

// Part is one player's part in a game that has started and is not friendly.
type Part struct {
	Game         events.GameID
	Player       events.PlayerID
	Team         string
	Round, Table int
	// Counts is whether the game is confirmed and not void. Only then do the rest mean anything.
	Counts, Void, Disputed bool
	Won, Drew              bool
	VP, CP                 int
	Units                  []string // the ids of those that the player mustered
}

// Parts describes the game for an [Archive].
func (g *Game) Parts() (parts []Part) {
	b := &g.history.Board
	if g.Opened.Friendly || b.StartedAt == 0 && g.Placed.Game == "" {
		return nil
	}
	for _, player := range b.Players() {
		part := Part{
			Game: g.Opened.Game, Player: player, Team: b.SideOf(player).Team, Round: g.Opened.Round, Table: g.Placed.Table,
			Void: g.Void, Disputed: g.Dispute != nil,
		}
		if part.Counts = g.Confirmed && !g.Void && b.Outcome != nil; part.Counts {
			part.Won, part.Drew = board.Won(b.Outcome, player), slices.Contains(b.Outcome.Drawn, player)
			part.VP, part.CP = b.Points(player)
		}
		for _, unit := range mustered(b, player) {
			part.Units = append(part.Units, unit.ID)
		}
		parts = append(parts, part)
	}
	return parts
}

// mustered lists the units with which a player began a game.
func mustered(b *board.Board, player events.PlayerID) (units []events.RosterUnit) {
	for _, p := range b.Pieces {
		if p.Owner == player && !p.Marker && !p.Arrived {
			units = append(units, events.RosterUnit{ID: string(p.ID), Type: p.Kind, Models: p.Size, Cost: p.Cost, Flags: p.Flags})
		}
	}
	return units
}
