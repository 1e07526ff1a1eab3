package sheets

import (
	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// roll knows players by the keys of their names, and of those that they had before, which a growing sheet goes on using.
type roll struct {
	ids    map[string]events.PlayerID
	former map[string]bool // not yet pointed out
}

func newRoll(s *season.Season) roll {
	r := roll{map[string]events.PlayerID{}, map[string]bool{}}
	for _, event := range s.Events {
		switch e := event.Payload.(type) {
		case events.PlayerJoined:
			r.ids[names.Key(e.Name)], r.former[names.Key(e.Name)] = e.Player, true
		case events.PlayerRenamed:
			r.ids[names.Key(e.Name)], r.former[names.Key(e.Name)] = e.Player, true
		}
	}
	for _, player := range s.Players {
		r.ids[names.Key(player.Name)], r.former[names.Key(player.Name)] = player.ID, false
	}
	return r
}

func (r roll) find(name string) events.PlayerID { return r.ids[names.Key(name)] }

func (r roll) join(im *importer, e *entry) (err error) {
	if err := im.EnsureCreated(); err != nil {
		return err
	}
	for i, name := range e.Players {
		key := names.Key(name)
		if name != "" && r.ids[key] == "" {
			if r.ids[key], err = im.JoinInPassing(name); err != nil {
				return err
			}
		}
		if e.ids[i] = r.ids[key]; r.former[key] {
			r.former[key] = false
			im.warn(e, "%s is now called %s, and the sheet's rows count for them.", name, im.Name(e.ids[i]))
		}
	}
	return nil
}
