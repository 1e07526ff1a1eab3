package roster

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Army is who fought for a player in a game of totals.
type Army struct {
	Player string   `json:"player"`
	Units  []string `json:"units" doc:"Of the player's roster, or \"all\" for each that was ready."`
	Fell   []Fall   `json:"fell,omitempty"`
}

// Fall is a unit that was destroyed.
type Fall struct {
	Unit string `json:"unit"`
	By   string `json:"by,omitempty" doc:"The enemy unit that took its last wound, as UNIT or PLAYER:UNIT."`
}

// Falls reads each of some words as UNIT, or UNIT=BY.
func Falls(words []string) (falls []Fall) {
	for _, word := range words {
		unit, by, _ := strings.Cut(word, "=")
		falls = append(falls, Fall{unit, by})
	}
	return falls
}

// Field says afterwards who fought in a game of totals. It changes no score.
type Field struct {
	Game events.GameID `json:"game"`
	Army
}

// Decide implements [campaign.Command].
func (c Field) Decide(d *campaign.Draft) error {
	if _, err := d.FindOwnPlayer(c.Player); err != nil {
		return err
	}
	g, err := d.After.Game(c.Game)
	if err != nil {
		return err
	}
	return c.record(d, g.Opened.Game)
}

// record emits the army for a game. The caller has checked who may speak for it.
func (a Army) record(d *campaign.Draft, game events.GameID) error {
	player, err := d.Campaign.FindPlayer(a.Player)
	if err != nil {
		return err
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	o, result := s.Owner(player), s.Result(game)
	if err := checkMayField(o, result); err != nil {
		return err
	}
	said := armyAsSaid(s.Season, result, player)
	fielded, err := a.read(o, result, said)
	if err != nil {
		return err
	}
	if err := checkFallenKept(d, said, fielded); err != nil {
		return err
	}
	return d.Emit(fielded)
}

func (a Army) read(o season.Owner, result *state.Result, said events.UnitsFielded) (fielded events.UnitsFielded, err error) {
	fielded = events.UnitsFielded{Game: result.Game, Player: o.PlayerID}
	if fielded.Units, err = a.units(o, result, said); err != nil {
		return fielded, err
	}
	for _, fall := range a.Fell {
		fallen, err := fall.read(o, result, fielded)
		if err != nil {
			return fielded, err
		}
		fielded.Fallen = append(fielded.Fallen, fallen)
	}
	return fielded, nil
}

func checkMayField(o season.Owner, result *state.Result) error {
	name := o.PlayerName(o.PlayerID)
	switch seat := result.Seat(o.PlayerID); {
	case seat == nil:
		return fault.New(fault.Impossible, "%s does not play in game %s", name, result.Game).Try("Name one of its players.")
	case result.Friendly:
		return fault.New(fault.Impossible, "game %s is friendly, so it does nothing for units", result.Game).
			Try("There is nothing to say.")
	case result.Outcome == "":
		return fault.New(fault.Impossible, "game %s is not over", result.Game).Try("Say who fought once it has its result.")
	case seat.HasArmy():
		return fault.New(fault.Impossible, "the log of game %s lists %s's units already", result.Game, name).
			Try("A ruling can correct them.")
	}
	return season.CheckHasRoster(o.Campaign, o.Roster, o.PlayerID)
}

// units checks each that is named for the first time. Those that were fielded before are not checked again.
func (a Army) units(o season.Owner, result *state.Result, said events.UnitsFielded) (ids []string, err error) {
	then, served := settle.UnitsBefore(o.Season.Season, o.PlayerID, result), o.ServedIn(result)
	wanted := a.Units
	if len(wanted) == 1 && names.Key(wanted[0]) == "all" {
		wanted = nil
		for _, unit := range served.Units {
			if then.Of(unit.ID).Status == scoreboard.Ready {
				wanted = append(wanted, unit.ID)
			}
		}
	}
	for _, word := range wanted {
		unit, err := served.Find(word)
		if err != nil && o.Roster.Has(word) {
			return nil, fault.New(fault.Impossible, "%s was recruited after game %s", word, result.Game).Try("Leave it out.")
		}
		if err == nil && !slices.Contains(said.Units, unit.ID) {
			err = o.CheckReady(unit.ID, then)
		}
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, unit.ID) {
			ids = append(ids, unit.ID)
		}
	}
	if ids == nil {
		return nil, fault.New(fault.Malformed, "nobody is said to have fought for %s", o.PlayerName(o.PlayerID)).
			Try("Name at least one unit.")
	}
	return ids, nil
}

func (f Fall) read(o season.Owner, result *state.Result, army events.UnitsFielded) (fallen events.Fallen, err error) {
	if fallen.Unit, err = names.Find("unit that fought", f.Unit, army.Units); err != nil {
		return fallen, err
	}
	if slices.ContainsFunc(army.Fallen, func(other events.Fallen) bool { return other.Unit == fallen.Unit }) {
		return fallen, fault.New(fault.Duplicate, "%s falls twice", fallen.Unit).Try("Name it once.")
	}
	if f.By == "" {
		return fallen, nil
	}
	var known []string
	for _, enemy := range result.EnemiesOf(o.PlayerID) {
		for _, unit := range o.Owner(enemy).ServedIn(result).Units {
			whole := o.PlayerName(enemy) + ":" + unit.ID
			known = append(known, unit.ID)
			if !state.SameUnit(f.By, unit.ID) && !state.SameUnit(f.By, whole) {
				continue
			}
			if fallen.By != "" {
				return fallen, fault.New(fault.Ambiguous, "two enemies have a unit called %s", unit.ID).
					Try("Write it as %s.", whole)
			}
			fallen.Enemy, fallen.By = enemy, unit.ID
		}
	}
	if fallen.By == "" {
		return fallen, names.Unknown("enemy unit", strings.TrimSpace(f.By), known)
	}
	return fallen, nil
}

// checkFallenKept keeps a player from talking a unit out of its fate, or an enemy out of its kill.
// Only the side that reported a game can take a fall back, and only until the other has confirmed it.
func checkFallenKept(d *campaign.Draft, said, now events.UnitsFielded) error {
	g, err := d.After.Game(now.Game)
	if by := d.Actor(); err != nil || by.Organiser || !g.Confirmed && g.RecordedBySideOf(by.Player) {
		return err
	}
	for _, was := range said.Fallen {
		kept := func(is events.Fallen) bool { return is == was || was.By == "" && is.Unit == was.Unit }
		if !slices.ContainsFunc(now.Fallen, kept) {
			return fault.New(fault.Forbidden, "%s fell in game %s, and only an organiser can change that", was.Unit, now.Game).
				TryCommand("Keep it with --fell, or ask yours.").
				TryOnPage("Leave it as it was, or ask yours.")
		}
	}
	return nil
}
