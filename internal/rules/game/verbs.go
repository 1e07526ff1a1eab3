package game

import (
	"slices"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
)

// The verbs that callers have to know.
const (
	Scenario = "scenario"
	Start    = "start"
	Roll     = "roll"
	EndTurn  = "end-turn"
	EndGame  = "end-game"
	Undo     = "undo"
)

// phase is a set of the stages of a game.
type phase int

const (
	unchosen phase = 1 << iota
	mustering
	playing
	waiting // for a roll, between two rounds
	finished
)

type verb struct {
	name   string
	usage  string
	says   string
	in     phase
	words  int
	spare  int
	keys   func(*scenario.Rules, *board.Board) []string
	decide func(*decision) error
	// A freeForm verb reads the line's tokens itself.
	freeForm bool
	// needs says whether a scenario has any use for the verb, for listing it.
	needs func(*scenario.Rules) bool
}

const several = 100

var standardVerbs = []verb{
	{name: Scenario, usage: "ID [option=value…]", says: "Always first.",
		in: unchosen, words: 1, keys: optionKeys, decide: (*decision).scenario},
	{name: "played", usage: "DATE", says: "The day of a game that is recorded later.",
		in: mustering, words: 1, decide: (*decision).played},
	{name: Stake, usage: "LAND", says: "In a campaign with a map: the land that the player listed first attacks.",
		in: mustering, words: 1, decide: (*decision).stake, needs: func(*scenario.Rules) bool { return false }},
	{name: "player", usage: "NAME [guest]", says: "The unit lines below it are this player's.",
		in: mustering, words: 1, spare: 1, keys: playerKeys, decide: (*decision).player},
	{name: "unit", usage: "ID [models=1] [wounds=1] [cost=0] [type=…] [name=…] [flag…]",
		says: "It joins the player listed last, or that of for=PLAYER. After the start it needs owner=PLAYER, and may have replaces=UNIT.",
		in:   mustering | playing, words: 1, spare: several, keys: unitKeys, decide: (*decision).unit},
	{name: Start, usage: "[first=NAME]", says: "Checks the armies and begins round 1.",
		in: mustering, keys: only("first"), decide: (*decision).start},

	{name: "move", usage: "PIECE PLACE|X,Y [models=N] [at=X,Y] [facing=DEGREES]", says: "Puts a piece in a place.",
		in: playing, words: 2, keys: only("models", "at", "facing"), decide: (*decision).move},
	{name: "casualties", usage: "UNIT N [by=PLAYER|UNIT]", says: "Removes models.",
		in: playing, words: 2, keys: only("by"), decide: (*decision).casualties},
	{name: "wound", usage: "PIECE N [by=PLAYER|UNIT]", says: "Takes wounds, finishing one model before the next.",
		in: playing, words: 2, keys: only("by"), decide: (*decision).wound},
	{name: "heal", usage: "PIECE N", says: "Gives wounds back to a living model.",
		in: playing, words: 2, decide: (*decision).heal},
	{name: "restore", usage: "UNIT N", says: "Brings slain models back.",
		in: playing, words: 2, decide: (*decision).restore},
	{name: "destroy", usage: "PIECE [by=PLAYER|UNIT]", says: "Takes all that is left of it.",
		in: playing, words: 1, keys: only("by"), decide: (*decision).destroy},
	{name: "exit", usage: "UNIT [edge=far|own|side]", says: "Leaves the table for good.",
		in: playing, words: 1, keys: only("edge"), decide: (*decision).exit},
	{name: "mark", usage: "UNIT STATE", says: "Puts a unit in a state.",
		in: playing, words: 2, decide: (*decision).mark, needs: hasStates},
	{name: "unmark", usage: "UNIT STATE", says: "Takes it out again.",
		in: playing, words: 2, decide: (*decision).mark, needs: hasStates},
	{name: "take", usage: "UNIT MARKER", says: "The unit goes to the marker and holds it.",
		in: playing, words: 2, decide: (*decision).take, needs: hasLooseMarkers},
	{name: "drop", usage: "MARKER", says: "Leaves it where its holder stands.",
		in: playing, words: 1, decide: (*decision).drop, needs: hasLooseMarkers},
	{name: "gain", usage: "PLAYER COUNTER [N]", says: "Adds to a counter.",
		in: playing, words: 2, spare: 1, decide: (*decision).count, needs: hasCounters},
	{name: "spend", usage: "PLAYER COUNTER [N]", says: "Takes from it.",
		in: playing, words: 2, spare: 1, decide: (*decision).count, needs: hasCounters},
	{name: "hold", usage: "PLACE PLAYER|none", says: "Says who has it, until the next such line.",
		in: playing, words: 2, decide: (*decision).hold, needs: hasDeclaredPlaces},
	{name: "demolish", usage: "PLACE [by=PLAYER]", says: "It was blown up in a turn that was not recorded.",
		in: playing, words: 1, keys: only("by"), decide: (*decision).demolish, needs: hasDemolition},
	{name: "draw", usage: "PLAYER [CARD]", says: "Takes a card in hand; with none named, Skald draws.",
		in: playing, words: 1, spare: 1, decide: (*decision).draw, needs: hasDeck},
	{name: "score", usage: "PLAYER CARD [POINTS]", says: "The card's task is done.",
		in: playing, words: 2, spare: 1, decide: (*decision).playCard, needs: hasDeck},
	{name: "discard", usage: "PLAYER CARD", says: "Gives the card up.",
		in: playing, words: 2, decide: (*decision).playCard, needs: hasDeck},
	{name: "bank", usage: "PLAYER N [into=cp]", says: "Points from turns that were not recorded.",
		in: playing, words: 2, keys: only("into"), decide: (*decision).bankByHand, needs: banks},
	{name: Roll, usage: "TABLE [FACE…] [key=value…]", says: "Records dice; with no face, Skald rolls.",
		in: playing | waiting, freeForm: true, decide: (*decision).roll, needs: hasTables},
	{name: battlelog.Note, usage: "TEXT…", says: "For the battle report.",
		in: playing | waiting | finished, decide: (*decision).note},

	{name: EndTurn, says: "Ends the turn that is being played.",
		in: playing, decide: (*decision).endTurn},
	{name: EndGame, usage: "[winner=NAME how=WAY]", says: "Time is up: scores the game as it stands.",
		in: playing | waiting, keys: only("winner", "how"), decide: (*decision).endGame},
	{name: "concede", usage: "PLAYER", says: "Gives the game up, whatever the points.",
		in: playing | waiting, words: 1, decide: (*decision).concede},
	{name: "result", usage: "NAME=VP… [NAME:cp=CP…] [winner=NAME] [how=WAY] [decisive]", says: "A result from paper.",
		in: playing | waiting, freeForm: true, decide: (*decision).result},
	{name: Undo, says: "Takes back the latest playing line.",
		in: playing | waiting | finished, decide: func(*decision) error { return nil }},
}

func only(keys ...string) func(*scenario.Rules, *board.Board) []string {
	return func(*scenario.Rules, *board.Board) []string { return keys }
}

func hasStates(r *scenario.Rules) bool   { return len(r.States.Names()) > 0 }
func hasCounters(r *scenario.Rules) bool { return len(r.Counters.Names()) > 0 }
func hasTables(r *scenario.Rules) bool   { return len(r.Tables.Names()) > 0 }

func hasDeck(r *scenario.Rules) bool { return r.Deck.Given() }

func hasDeclaredPlaces(r *scenario.Rules) bool { return r.Machinery.Declared() != nil }
func hasDemolition(r *scenario.Rules) bool     { return r.Machinery.Demolished() != nil }

func banks(r *scenario.Rules) bool {
	return r.FirstBanked(scenario.VP) >= 0 || r.FirstBanked(scenario.CP) >= 0
}

func hasLooseMarkers(r *scenario.Rules) bool {
	return slices.ContainsFunc(r.Markers.Names(), func(kind string) bool { return !r.Markers.Get(kind).Fixed })
}
