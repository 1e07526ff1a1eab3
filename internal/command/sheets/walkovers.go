package sheets

import (
	"fmt"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// walkoverKey is equal for two rows that tell of the same bye or forfeit.
type walkoverKey string

func keyOf(w events.Walkover) walkoverKey {
	forfeited := slices.Sorted(slices.Values(w.Forfeited))
	return walkoverKey(fmt.Sprintf("%q %q %d %q %q %q", w.Winner, forfeited, w.Round, names.Key(w.RoundLabel), names.Key(w.Event), w.Day))
}

func countWalkovers(s *season.Season) map[walkoverKey]int {
	stored := map[walkoverKey]int{}
	for _, w := range s.Walkovers {
		stored[keyOf(w)]++
	}
	return stored
}

func (e *entry) walkover() events.Walkover {
	w := events.Walkover{Winner: e.ids[0], Round: e.round, RoundLabel: e.Round, Event: e.Event, Day: e.Date}
	if e.Kind == Forfeit {
		w.Winner = e.winner()
		w.Forfeited = slices.DeleteFunc(slices.Clone(e.ids[:]), func(id events.PlayerID) bool { return id == w.Winner })
	}
	return w
}

// storeWalkover puts a bye or a forfeit in its round or, where the row's round is only a label, beside the rounds.
func (im *importer) storeWalkover(e *entry) error {
	s, err := im.Season()
	if err != nil {
		return err
	}
	w, before := e.walkover(), len(im.Events)
	r := s.Rounds.Number(e.round)
	switch {
	case im.walkovers[keyOf(w)] > 0:
		im.walkovers[keyOf(w)]--
	case im.staged && e.round == 0:
		err = errNoRound()
	case e.Kind == Bye && (im.staged || r != nil && slices.Contains(r.Byes, w.Winner)):
		err = rounds.GiveBye(im.Draft, e.round, w.Winner)
	case e.Kind == Forfeit && (im.staged || r != nil && r.TableOf(e.ids[0]) != 0 && r.TableOf(e.ids[0]) == r.TableOf(e.ids[1])):
		err = rounds.ForfeitAt(im.Draft, e.round, e.ids[:], w.Forfeited)
	default:
		err = rounds.CountWalkover(im.Draft, w)
	}
	e.report.Fate = campaign.RowAdded
	if len(im.Events) == before {
		e.report.Fate = campaign.RowStored
	}
	e.report.Says = im.describeWalkover(w)
	return err
}

func (im *importer) describeWalkover(w events.Walkover) string {
	switch {
	case w.Forfeited == nil:
		return im.Name(w.Winner) + " has a bye"
	case w.Winner == "":
		return im.Campaign.ListNames(w.Forfeited) + " both forfeit"
	}
	return im.Campaign.ListNames(w.Forfeited) + " forfeits to " + im.Name(w.Winner)
}
