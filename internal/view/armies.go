package view

import (
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Armies is who fought in a game of totals, or could have, where the campaign's rules depend on it.
type Armies struct {
	// AsksWhoFell means that they also depend on who was destroyed, and by whom.
	AsksWhoFell bool   `json:"asks_who_fell,omitempty"`
	Sides       []Army `json:"sides" doc:"One for each player who has a roster, and whose units the log does not list."`
	// Latest names the players whose latest game this is.
	Latest []string `json:"latest,omitempty"`
}

// Army is one player's part of [Armies].
type Army struct {
	Player  string     `json:"player"`
	Said    bool       `json:"said" doc:"Someone has said who fought."`
	Limited bool       `json:"limited,omitempty" doc:"The roster may be more than an army can hold."`
	Units   []ArmyUnit `json:"units"`
	Enemies []Enemy    `json:"enemies,omitempty"`
}

// ArmyUnit is a unit that was ready for a game, or fought in it.
type ArmyUnit struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Fought bool   `json:"fought,omitempty"`
	Fell   bool   `json:"fell,omitempty"`
	By     Enemy  `json:"by,omitzero"`
}

// Enemy is a unit that could have felled another.
type Enemy struct {
	ID   string `json:"id" doc:"PLAYER:UNIT."`
	Name string `json:"name"`
}

// ArmiesIn describes the armies of a finished game.
func ArmiesIn(l *state.Loaded, id events.GameID) (Armies, error) {
	g, err := l.Game(id)
	if err != nil {
		return Armies{}, err
	}
	s, err := season.Of(l)
	if err != nil {
		return Armies{}, err
	}
	result := s.Result(g.Opened.Game)
	if !result.InSeason || result.Void || result.Outcome == "" {
		return Armies{Sides: []Army{}}, nil
	}
	armies := armiesOf(s, result)
	for _, player := range result.Players() {
		if games := s.ResultsOf(player); games[len(games)-1].Game == result.Game && !player.IsGuest() {
			armies.Latest = append(armies.Latest, s.PlayerName(player))
		}
	}
	return armies, nil
}

// ArmiesFor describes what some players could field in a game that is yet to be reported. It passes over names that are nobody's.
func ArmiesFor(l *state.Loaded, players []string) (Armies, error) {
	s, err := season.Of(l)
	if err != nil {
		return Armies{}, err
	}
	result := &state.Result{Recorded: s.Seq + 1}
	if s.Staged() {
		result.Round = s.NextRound()
	}
	for _, name := range players {
		if player := s.PlayerCalled(name); player != nil && result.Seat(player.ID) == nil {
			result.Seats = append(result.Seats, state.Seat{Player: player.ID})
		}
	}
	return armiesOf(s, result), nil
}

func armiesOf(s *season.Season, result *state.Result) Armies {
	armies := Armies{AsksWhoFell: s.Plan.AsksWhoFell(), Sides: []Army{}}
	if !s.Plan.AsksWhoFought() {
		return armies
	}
	units := map[events.PlayerID][]ArmyUnit{}
	for i, said := range settle.Fielded(s.Season, result) {
		player := result.Seats[i].Player
		units[player] = armyUnits(s.Owner(player), result, said)
	}
	for _, seat := range result.Seats {
		army := Army{Player: s.PlayerName(seat.Player), Units: units[seat.Player], Limited: s.StageOf(s.Rounds.Number(result.Round)).Army.Points.Given()}
		army.Said = slices.ContainsFunc(army.Units, func(unit ArmyUnit) bool { return unit.Fought })
		for _, enemy := range result.EnemiesOf(seat.Player) {
			for _, unit := range units[enemy] {
				army.Enemies = append(army.Enemies, enemyOf(s, enemy, unit.ID))
			}
		}
		if !seat.HasArmy() && army.Units != nil {
			armies.Sides = append(armies.Sides, army)
		}
	}
	return armies
}

func enemyOf(s *season.Season, player events.PlayerID, unit string) Enemy {
	return Enemy{s.PlayerName(player) + ":" + unit, s.PlayerName(player) + "'s " + targetName(s.Owner(player), unit, "")}
}

func armyUnits(o season.Owner, result *state.Result, said events.UnitsFielded) (units []ArmyUnit) {
	then := settle.UnitsBefore(o.Season.Season, o.PlayerID, result)
	for _, sheet := range o.ServedIn(result).Units {
		unit := ArmyUnit{ID: sheet.ID, Name: targetName(o, sheet.ID, ""), Fought: slices.Contains(said.Units, sheet.ID)}
		for _, fallen := range said.Fallen {
			unit.Fell = unit.Fell || fallen.Unit == sheet.ID
			if fallen.Unit == sheet.ID && fallen.By != "" {
				unit.By = enemyOf(o.Season, fallen.Enemy, fallen.By)
			}
		}
		if unit.Fought || then.Of(sheet.ID).Status == scoreboard.Ready {
			units = append(units, unit)
		}
	}
	return units
}
