package settle

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// follower reads a list that only grows. If it is then shown a list that went
// another way, as after a preview, it takes back what the two do not share.
type follower[T any] struct {
	scoreboard.Journal
	seen  []*T
	marks []scoreboard.Mark
}

func (f *follower[T]) follow(list []*T, read func(*T)) {
	shared := min(len(f.seen), len(list))
	for shared > 0 && f.seen[shared-1] != list[shared-1] {
		shared--
	}
	if shared < len(f.seen) {
		f.Rewind(f.marks[shared])
		f.seen, f.marks = f.seen[:shared], f.marks[:shared]
	}
	for _, item := range list[shared:] {
		f.seen, f.marks = append(f.seen, item), append(f.marks, f.Mark())
		read(item)
	}
}

func (r *run) read(season *state.Season) {
	r.events.follow(season.Events, r.readEvent)
	if len(r.versions) == 0 { // the campaign is yet to be created
		r.readVersion(0, "", nil)
	}
	r.readResults(season.Results)
	r.ledger.follow(season.Ledger, func(entry *state.Entry) { r.readEntry(entry, season) })
}

// readEvent turns an event into steps and facts. It changes them only through the events' journal.
func (r *run) readEvent(event *events.Event) {
	switch e := event.Payload.(type) {
	case events.CampaignCreated:
		scoreboard.Set(&r.events.Journal, &r.versions, nil)
		r.readVersion(event.Seq, e.Plan, nil)
	case events.CampaignAmended:
		r.readVersion(event.Seq, e.Plan, e.FromRound)
	case events.CampaignFinished:
		r.setFinish(r.finishStep(event))
	case events.CampaignReopened:
		r.setFinish(nil)
	case events.DiceRolled:
		r.readDice(e)
	case events.PlayerJoined, events.PlayerDropped, events.PlayerReturned, events.TeamSet, events.FactionSet:
		r.readMembers(event)
	case events.RoundPaired, events.TableSet, events.ByeGiven, events.Forfeited, events.RoundClosed, events.RoundCancelled:
		r.readRound(event)
	case events.Walkover:
		r.readWalkover(event, e)
	case events.ChallengeIssued, events.ChallengeAnswered:
		r.readChallenge(event)
	case events.LandGiven:
		r.readGift(event, e)
	case events.RosterStored:
		r.readRoster(event, e)
	case events.UnitsFielded:
		r.readFielded(e)
	case events.TableRolled:
		r.readRoll(e)
	case events.OfferTaken:
		r.readOffer(event, e)
	case events.UnitUpgraded:
		r.readUpgrade(event, e)
	case events.ClaimMade, events.ClaimJudged:
		r.readClaim(event)
	}
}

func (r *run) readVersion(seq uint64, text string, fromRound *int) {
	p, err := plan.Pinned(text)
	if err != nil {
		scoreboard.Set(&r.events.Journal, &r.unreadable, err)
		p = &plan.Plan{}
	}
	r.backTo(0)
	scoreboard.Append(&r.events.Journal, &r.versions, r.versions.Next(p, seq, fromRound))
	r.events.OnUndo(func() { r.backTo(0) })
}

func (r *run) readEntry(entry *state.Entry, season *state.Season) {
	j := &r.ledger.Journal
	if key := causeOf(&entry.LedgerPosted).key(); byRule(entry) {
		scoreboard.Put(j, r.posted, key, append(r.posted[key], &entry.LedgerPosted))
		r.unsettled[key] = true
		j.OnUndo(func() { r.unsettled[key] = true })
		return
	}
	s := r.stepAt(entry.Seq, entry.At)
	if entry.Kind == events.WaiverEntry {
		r.readWaiver(entry)
	}
	s.round = entry.Round
	if entry.Game != "" {
		s.round = season.Result(entry.Game).Round
	}
	if entry.Player != "" {
		s.players = []events.PlayerID{entry.Player}
	}
	s.play = func() {
		r.board.Post(r.board.Holder(state.HolderOf(&entry.LedgerPosted)), entry.Currency, entry.Amount, entry.Kind)
	}
	r.change(j, nil, s)
}
