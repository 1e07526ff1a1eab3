package audit

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/command/dispute"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// Chain is a campaign's history, and all that it is checked against.
type Chain struct {
	ID       events.CampaignID
	Commands Commands
	// Kept is a head from outside the chain, which it must pass through.
	Kept     events.Head
	Receipts []Receipt          // those of other campaigns are passed over
	Views    *projections.Views // if set, they must equal a fresh fold
	Photos   PhotoSource        // if set, it must have each photo that has not been removed
}

// Verify walks a chain, folds it afresh and scores its games again. What is
// wrong with the record goes in the report; an error means that it could not tell.
func (r *Report) Verify(ctx context.Context, chain Chain) (err error) {
	fresh, err := newScratch(ctx)
	if err != nil {
		return err
	}
	// A panic leaves its transaction open until the context ends.
	ctx, cancel := context.WithCancel(ctx)
	defer func() { cancel(); err = errors.Join(err, fresh.Close()) }()

	w := newWalk(chain)
	err = w.guard(func() error {
		if err := w.fold(ctx, fresh); err != nil {
			return err
		}
		r.Heads[chain.ID] = w.head.Hash
		return r.rescore(ctx, fresh, chain.ID)
	})
	r.Events += w.head.Seq
	found, broken := errors.AsType[*Problem](err)
	switch {
	case broken:
		delete(r.Heads, chain.ID)
		r.Add(chain.ID, found)
	case err != nil:
		return err
	}
	r.checkReceipts(w, broken)
	if err := r.checkPhotos(w, broken); err != nil {
		return err
	}
	if broken || chain.Views == nil {
		return nil
	}
	difference, err := chain.Views.Difference(ctx, fresh.Views, chain.ID)
	if difference != "" {
		r.Add(chain.ID, problem(ReadModels, 0, "the events are intact, but the read models (views.db) do not follow from them: %s", difference))
	}
	return err
}

// VerifyExport is Verify for an export, which is checked against its own first line.
func VerifyExport(ctx context.Context, x *Export, receipts []Receipt) (*Report, error) {
	r := NewReport()
	r.Signer = x.Seal.Signer()
	err := r.Verify(ctx, Chain{ID: x.Seal.Campaign, Commands: x.Commands, Kept: x.Seal.Head, Receipts: receipts, Photos: x.Photos})
	for i, found := range r.Problems {
		if found.Kind == CutOff {
			r.Problems[i].Line = int(found.Event) // the last that is there
		} else if found.Event != 0 {
			r.Problems[i].Line = int(found.Event) + 1
		}
	}
	r.AddStrays(slices.DeleteFunc(slices.Clone(receipts), func(receipt Receipt) bool { return receipt.Campaign == x.Seal.Campaign }))
	return r, err
}

// AddStrays fails the report for receipts of campaigns that were not there to check.
func (r *Report) AddStrays(receipts []Receipt) {
	for _, receipt := range receipts {
		r.Receipts = append(r.Receipts, ReceiptCheck{Campaign: receipt.Campaign, Game: receipt.Game, Event: receipt.Head.Seq, Signer: receipt.Signer()})
		r.Add(receipt.Campaign, problem(Missing, 0, "a receipt is for campaign %s, which is not here", receipt.Campaign))
	}
}

// walk is one pass along a chain.
type walk struct {
	Chain
	head    events.Head
	hashes  map[uint64]events.Hash // of the events that are vouched for
	games   int
	photos  state.Photos
	rulings []events.Event
}

func newWalk(chain Chain) *walk {
	chain.Receipts = slices.DeleteFunc(slices.Clone(chain.Receipts), func(r Receipt) bool { return r.Campaign != chain.ID })
	w := &walk{Chain: chain, hashes: map[uint64]events.Hash{chain.Kept.Seq: ""}}
	for _, receipt := range chain.Receipts {
		w.hashes[receipt.Head.Seq] = ""
	}
	return w
}

// guard is for a chain that was made up and hashed. Folding trusts its events,
// and one that names a unit or an action that is not there makes it panic.
func (w *walk) guard(work func() error) (err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = problem(Senseless, 0, "the events up to number %d do not add up to a campaign: %v", w.head.Seq, failure)
		}
	}()
	return work()
}

// checkSense also holds games to their numbers, by which everything finds them.
func (w *walk) checkSense(event events.Event) error {
	if opened, ok := event.Payload.(events.GameOpened); ok {
		w.games++
		if next := state.GameID(w.games); opened.Game != next {
			return problem(Senseless, event.Seq, "event %d opens a game that is not the next, %s", event.Seq, next)
		}
	}
	return CheckSense(w.ID, event)
}

func (w *walk) fold(ctx context.Context, fresh *Scratch) error {
	var senseless error
	err := fresh.Fold(ctx, w.Commands, func(batch []events.Event) bool {
		for _, event := range batch {
			senseless = w.checkSense(event)
			if senseless != nil {
				return false
			}
			if _, vouched := w.hashes[event.Seq]; vouched {
				w.hashes[event.Seq] = event.Hash
			}
			if _, rules := event.Payload.(events.RulingMade); rules && w.Receipts != nil {
				w.rulings = append(w.rulings, event)
			}
			w.head = event.Head()
			w.photos.Fold(event)
		}
		return true
	})
	switch next := w.head.Seq + 1; {
	case senseless != nil:
		return senseless
	case errors.Is(err, events.ErrNewer):
		return problem(Newer, next, "event %d or a later one was written by a newer Skald, so this one cannot check it", next)
	case errors.Is(err, events.ErrDamaged):
		return problem(Broken, next, "the chain is intact up to event %d, and breaks at event %d (%v)", w.head.Seq, next, err)
	case err != nil:
		return err
	case w.head.Seq < w.Kept.Seq:
		return problem(CutOff, next, "event %d and all after it are missing: the chain ends at event %d, and had reached event %d",
			next, w.head.Seq, w.Kept.Seq)
	case w.hashes[w.Kept.Seq] != w.Kept.Hash:
		return problem(Rewritten, w.Kept.Seq, "event %d, or one before it, has been changed: it lacks the hash that was kept of it", w.Kept.Seq)
	}
	return nil
}

func (r *Report) rescore(ctx context.Context, fresh *Scratch, id events.CampaignID) error {
	c, err := fresh.Campaign(ctx, id)
	if err != nil {
		return err
	}
	// Rounds are folded only when they are read, and one that is nonsense has to fail here.
	if _, err := projections.Ask(c, view.ShowCampaign); err != nil {
		return err
	}
	if _, err := projections.Ask(c, view.GloryOverTime); err != nil {
		return err
	}
	for _, game := range c.GameIDs() {
		differences, err := projections.Ask(c, func(l *state.Loaded) ([]dispute.Rescoring, error) { return dispute.Rescore(l, game) })
		if err != nil {
			return err
		}
		r.Games++
		for _, d := range differences {
			if d.OtherEngine {
				r.Rescored = append(r.Rescored, Rescored{id, d})
			} else {
				r.Add(id, problem(Senseless, 0, "the score of game %s does not follow from its lines: the record has “%s”, and they give “%s”",
					game, d.Stored, d.Now))
			}
		}
	}
	return err
}

// checkPhotos leaves a broken chain alone: what is lost of it may have removed them.
func (r *Report) checkPhotos(w *walk, broken bool) error {
	if broken || w.Photos == nil {
		return nil
	}
	lost, err := w.Photos.Check(w.photos)
	for _, found := range lost {
		r.Add(w.ID, found)
	}
	r.Photos += len(w.photos.Kept()) - len(lost)
	return err
}

func (r *Report) checkReceipts(w *walk, broken bool) {
	for _, receipt := range w.Receipts {
		seq := receipt.Head.Seq
		check := ReceiptCheck{Campaign: w.ID, Game: receipt.Game, Event: seq, Signer: receipt.Signer()}
		check.Holds = w.hashes[seq] == receipt.Head.Hash
		for _, event := range w.rulings {
			if ruling, _ := event.Payload.(events.RulingMade); ruling.Game == receipt.Game && event.Seq > seq {
				check.RuledSince = append(check.RuledSince, ruling.Verdict)
			}
		}
		r.Receipts = append(r.Receipts, check)
		vouches := fmt.Sprintf("the receipt that key %s signed for event %d", check.Signer, seq)
		switch {
		case check.Holds || broken && seq > w.head.Seq:
		case seq > w.head.Seq:
			r.Add(w.ID, problem(CutOff, w.head.Seq+1,
				"the history ends at event %d, short of %s: it is an older copy, or has been cut off", w.head.Seq, vouches))
		default:
			r.Add(w.ID, problem(Rewritten, seq, "the history has been rewritten at or before event %d: it contradicts %s", seq, vouches))
		}
	}
}
