package board

import (
	"maps"
	"slices"

	"skald/events"
)

// Fold applies one effect of the action whose number is b.Actions.
func (b *Board) Fold(effect events.Effect) {
	switch e := effect.(type) {
	case events.Chosen:
		b.Chosen = e
	case events.Dated:
		b.Played = e.Day
	case events.Staked:
		b.Stake = e.Land
	case events.Seated:
		b.Seats = grown(b.Seats, Seat{Seated: e})
	case events.Started:
		b.start(e)
	case events.Counted:
		seat := b.editSeat(e.Player)
		seat.Counters = with(seat.Counters, e.Counter, b.added(seat.Counters[e.Counter], e.Change))
	case events.CardMoved:
		seat := b.editSeat(e.Player)
		seat.Cards = slices.DeleteFunc(slices.Clone(seat.Cards), func(c Card) bool { return c.Card == e.Card })
		seat.Cards = append(seat.Cards, Card{CardMoved: e, Round: b.Turn.Round, Action: b.Actions})
	case events.Conceded:
		b.editSeat(e.Player).ConcededAt = b.Actions
	case events.Controlled:
		place := b.editPlace(e.Place)
		place.Controller, place.ControlledAt = e.By, b.Actions
	case events.Razed:
		place := b.editPlace(e.Place)
		place.RazedBy, place.RazedAt = e.By, b.Actions
	case events.Rolled:
		b.roll(e)
	case events.Remembered:
		b.Memory = with(b.Memory, e.Key, b.fact(e.Value))
	case events.Owed:
		b.Owed = e.Items
	case events.TurnBegan:
		b.Turn, b.Awaiting = e, ""
	case events.Awaited:
		b.Awaiting = e.Table
	case events.TurnEnded: // changes nothing: a replay stops here
	case events.Scored:
		b.score(e)
	case events.Stroke:
		b.Sketch = b.Sketch.With(e)
	case events.Finished:
		b.Outcome = &e
	default:
		b.foldPiece(effect)
	}
}

func (b *Board) start(e events.Started) {
	b.StartedAt, b.Sides, b.Places = b.Actions, e.Sides, nil
	for _, place := range e.Places {
		b.Places = append(b.Places, &Place{Place: place})
	}
	for _, side := range e.Sides {
		for _, player := range side.Players {
			b.editSeat(player).Team = side.Team
		}
	}
}

func (b *Board) roll(e events.Rolled) {
	for _, subject := range slices.Compact([]string{"", e.For}) {
		before := b.Roll(e.Table, subject)
		b.Rolls = with(b.Rolls, rollKey(e.Table, subject), Roll{
			Count: before.Count + 1, Total: before.Total + e.Faces[0], Round: b.Turn.Round, Action: b.Actions, Latest: e,
		})
	}
}

func (b *Board) score(e events.Scored) {
	i := slices.IndexFunc(b.Score, func(l *events.ScoreLine) bool { return l.Key == e.Key && l.Player == e.Player })
	if i < 0 {
		b.Score = grown(b.Score, &e.ScoreLine)
		return
	}
	b.Score = slices.Clone(b.Score)
	if e.Points == 0 {
		b.Score = slices.Delete(b.Score, i, i+1)
		return
	}
	e.Actions = slices.DeleteFunc(slices.Concat(b.Score[i].Actions, e.Actions), func(n int) bool {
		_, gone := slices.BinarySearch(e.Without, n)
		return gone
	})
	slices.Sort(e.Actions)
	b.Score[i] = &e.ScoreLine
}

func (b *Board) editSeat(player events.PlayerID) *Seat {
	b.Seats = slices.Clone(b.Seats)
	return b.Seat(player)
}

func (b *Board) editPlace(id events.Ref) *Place {
	return edit(&b.Places, func(p *Place) bool { return p.ID == id })
}

func (b *Board) fact(value int) Fact { return Fact{value, []int{b.Actions}} }

func (b *Board) added(fact Fact, change int) Fact {
	return Fact{fact.Value + change, grown(fact.Actions, b.Actions)}
}

// The helpers below copy before they write, which is what keeps snapshots apart.

func grown[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := make(map[K]V, len(old)+1)
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

func edit[T any](list *[]*T, match func(*T) bool) *T {
	i := slices.IndexFunc(*list, match)
	*list = slices.Clone(*list)
	(*list)[i] = new(*(*list)[i])
	return (*list)[i]
}
