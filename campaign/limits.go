package campaign

import (
	"cmp"
	"reflect"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// The most that a campaign takes. One that has more already still opens.
const (
	mostPeople = 10_000 // of each kind: players, guests and further organisers
	mostGames  = 250_000
	mostHeld   = 1_000 // lines of one game that wait to be settled
)

// The most that one command holds, but for a field that is tagged limit:"own".
const (
	mostEntries = 25_000 // in all its lists together
	longestText = 50_000 // in bytes; most texts have a lower limit too
)

// CheckRoomFor refuses more players than the campaign has room for, before the work of signing them up.
func (d *Draft) CheckRoomFor(newcomers int) error {
	if newcomers > 0 && len(d.Campaign.Players)+newcomers > mostPeople {
		return errFull(mostPeople, "players")
	}
	return nil
}

// checkRoom refuses an event that would take the campaign past a limit.
func (d *Draft) checkRoom(payload events.Payload) error {
	switch e := payload.(type) {
	case events.PlayerJoined:
		return d.CheckRoomFor(1)
	case events.GuestCame:
		if len(d.Campaign.Guests) >= mostPeople {
			return errFull(mostPeople, "guests")
		}
	case events.OrganiserAdded:
		if len(d.Campaign.Organisers) >= mostPeople {
			return errFull(mostPeople, "organisers")
		}
	case events.GameOpened:
		if d.Campaign.Games >= mostGames {
			return errFull(mostGames, "games")
		}
	case events.RoundPaired:
		if e.Round > state.LastRound {
			return errFull(state.LastRound, "rounds")
		}
	case events.LineHeld:
		if d.Game != nil && len(d.Game.Late.Held) >= mostHeld {
			return fault.New(fault.TooLarge, "game %s has %d lines that wait", e.Game, mostHeld).Try("Settle its conflicts first.")
		}
	}
	return nil
}

func errFull(most int, noun string) error {
	return fault.New(fault.TooLarge, "a campaign holds at most %d %s", most, noun).Try("Begin another for the rest.")
}

// measurer goes through a command, so that none has to guard against a list or a text of any size.
type measurer struct{ entries int }

func checkSize(command Command) error {
	return new(measurer).check("command", reflect.ValueOf(command))
}

func (m *measurer) check(name string, v reflect.Value) error {
	switch v.Kind() {
	case reflect.String:
		if v.Len() > longestText {
			return fault.New(fault.TooLarge, "the text of %q is longer than %d bytes", name, longestText).Try("Shorten it.")
		}
	case reflect.Pointer:
		return m.check(name, v.Elem())
	case reflect.Struct:
		return m.checkFields(v)
	case reflect.Slice, reflect.Map:
		return m.checkEntries(name, v)
	default:
	}
	return nil
}

func (m *measurer) checkFields(v reflect.Value) error {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if !field.IsExported() || field.Tag.Get("limit") == "own" {
			continue
		}
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if err := m.check(cmp.Or(name, field.Name), v.Field(i)); err != nil {
			return err
		}
	}
	return nil
}

func (m *measurer) checkEntries(name string, v reflect.Value) error {
	if m.entries += v.Len(); m.entries > mostEntries {
		return fault.New(fault.TooLarge, "%q has more than %d entries", name, mostEntries).Try("Give fewer at a time.")
	}
	for key, entry := range v.Seq2() {
		if err := m.check(name, key); err != nil {
			return err
		}
		if err := m.check(name, entry); err != nil {
			return err
		}
	}
	return nil
}
