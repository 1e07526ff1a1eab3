package sheets

import (
	"cmp"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// roll knows players by the keys of their names, and of those that they had before, which a growing sheet goes on using.
type roll struct {
	ids    map[string]events.PlayerID
	former map[string]bool // not yet pointed out
	// byStem has the players again, and newcomers the sheet's other names, whatever their spacing and the punctuation that they end in.
	byStem    map[string]events.PlayerID
	newcomers map[string]string
}

func stemOf(name string) string {
	key := names.Key(names.Seen(name))
	return cmp.Or(strings.TrimRight(key, ".,;: "), key)
}

func newRoll(s *season.Season, rows []Row) roll {
	r := roll{map[string]events.PlayerID{}, map[string]bool{}, map[string]events.PlayerID{}, map[string]string{}}
	note := func(name string, id events.PlayerID, former bool) {
		r.ids[names.Key(name)], r.former[names.Key(name)], r.byStem[stemOf(name)] = id, former, id
	}
	for _, event := range s.Events {
		switch e := event.Payload.(type) {
		case events.PlayerJoined:
			note(e.Name, e.Player, true)
		case events.PlayerRenamed:
			note(e.Name, e.Player, true)
		}
	}
	for _, player := range s.Players {
		note(player.Name, player.ID, false)
	}
	for _, row := range rows {
		for _, name := range row.Players {
			if _, isGuest := guestIn(name); name != "" && !isGuest && row.Kind != Unplayed && r.find(name) == "" {
				r.noteNewcomer(name)
			}
		}
	}
	return r
}

// noteNewcomer keeps the spelling with the least punctuation.
func (r roll) noteNewcomer(name string) {
	if other, seen := r.newcomers[stemOf(name)]; !seen || len(names.Key(name)) < len(names.Key(other)) {
		r.newcomers[stemOf(name)] = name
	}
}

func guestIn(cell string) (name string, isGuest bool) {
	at := len(cell) - len(GuestMark)
	if at <= 0 || !strings.EqualFold(cell[at:], GuestMark) {
		return cell, false
	}
	return strings.TrimSpace(cell[:at]), true
}

func (r roll) find(name string) events.PlayerID {
	return cmp.Or(r.ids[names.Key(name)], r.byStem[stemOf(name)])
}

func (r roll) join(im *importer, e *entry) (err error) {
	if err := im.EnsureCreated(); err != nil {
		return err
	}
	for i, name := range e.Players {
		key := names.Key(name)
		if name != "" && r.ids[key] == "" {
			if r.ids[key], err = r.admit(im, e, name); err != nil {
				return err
			}
		}
		e.ids[i] = r.ids[key]
		if r.former[key] {
			r.former[key] = false
			im.warn(e, "%s is now called %s, and the sheet's rows count for them.", name, im.Name(e.ids[i]))
		}
		if e.ids[i].IsGuest() && e.Kind != Played {
			return fault.New(fault.Impossible, "a guest has no part in a bye or a forfeit").Try("Take the row out.")
		}
	}
	return nil
}

// admit finds an id for a name that nobody has had, letter for letter.
func (r roll) admit(im *importer, e *entry, name string) (id events.PlayerID, err error) {
	stem := stemOf(name)
	if r.byStem[stem] == "" {
		if guest, isGuest := guestIn(name); isGuest {
			return im.Welcome(guest)
		}
		if r.byStem[stem], err = im.JoinInPassing(r.newcomers[stem]); err != nil {
			return "", err
		}
	}
	id = r.byStem[stem]
	if names.Key(im.Name(id)) != names.Key(name) {
		im.warn(e, "%s is read as %s. If it is someone else, give them an initial or a nickname.", fault.Quote(name), im.Name(id))
	}
	return id, nil
}
