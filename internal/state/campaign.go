// Package state folds a campaign's events into what is so now: its players, its season
// and its games. Folding consults no rule, so no change to the rules alters the past.
package state

import (
	"maps"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Campaign is what a campaign holds beside its games. One that has not been
// created yet has only its ID.
type Campaign struct {
	ID         events.CampaignID
	Seq        uint64 `json:"-"` // of its latest event
	Name       string
	File       string // the text of its file as it is now, if it has one
	Amendments int    `json:",omitempty"`
	Origin     Origin
	Players    []Player // in the order in which they joined
	Guests     []Player `json:",omitempty"` // who have played, and never joined
	// Organisers are the further ones who do not play.
	Organisers []string
	Games      int
	Round      int // the latest that was paired
	Finished   bool
	PutAway    bool     `json:",omitempty"`
	Calendar   Calendar `json:",omitzero"`
	// Scenarios are the organiser's own, each with the hash of its rules.
	Scenarios map[string]events.Hash
	Pinned    []events.Hash // the rules that it has stored

	// Open lists the games that are neither confirmed nor void, and Disputed those that wait for a ruling. The oldest come first.
	Open, Disputed []events.GameID
}

// Player is a member of a campaign.
type Player struct {
	ID        events.PlayerID
	Name      string
	Team      string    `json:",omitempty"`
	Dropped   bool      `json:",omitempty"`
	Organiser bool      `json:",omitempty"`
	Factions  []Faction `json:",omitempty"` // the oldest first
	Origin    Origin
}

// Fold applies an event. Those of a game also go to [Game.Fold].
func (s *Campaign) Fold(event events.Event) {
	s.Seq = event.Seq
	switch e := event.Payload.(type) {
	case events.CampaignCreated:
		s.Name, s.File, s.Origin = e.Name, e.Plan, originOf(event)
	case events.CampaignAmended:
		s.File, s.Amendments = e.Plan, s.Amendments+1
	case events.CampaignRenamed:
		s.Name = e.Name
	case events.CampaignPutAway:
		s.PutAway = true
	case events.CampaignBroughtBack:
		s.PutAway = false
	case events.CampaignReopened:
		s.Finished = false
	case events.CampaignFinished:
		s.Finished = true
	case events.RoundPaired:
		s.Round = e.Round
	case events.RoundCancelled:
		s.Round = e.Round - 1
	case events.Scheduled, events.RoundDated:
		s.Calendar.fold(e)
	case events.ScenarioAdded:
		added := map[string]events.Hash{}
		maps.Copy(added, s.Scenarios)
		added[e.Scenario], s.Scenarios = e.Rules, added
	case events.RulesPinned:
		s.Pinned = append(slices.Clip(s.Pinned), e.Hash())
	case events.GameOpened:
		s.Games, s.Open = s.Games+1, with(s.Open, e.Game)
	case events.GameConfirmed:
		s.Open = without(s.Open, e.Game)
	case events.DisputeOpened:
		s.Disputed = with(s.Disputed, e.Game)
	case events.DisputeWithdrawn:
		s.Disputed = without(s.Disputed, e.Game)
	case events.RulingMade:
		s.foldRuling(e)
	default:
		s.foldPeople(event)
	}
}

func (s *Campaign) foldRuling(e events.RulingMade) {
	s.Disputed = without(s.Disputed, e.Game)
	switch e.Verdict {
	case events.Voided:
		s.Open = without(s.Open, e.Game)
	case events.Corrected:
		s.Open = with(s.Open, e.Game)
	}
}

// Waiting lists the games that are open or disputed, oldest first.
func (s *Campaign) Waiting() []events.GameID {
	ids := slices.Concat(s.Open, s.Disputed)
	slices.SortFunc(ids, ByAge)
	return slices.Compact(ids)
}

// CheckRunning refuses a campaign that is finished.
func (s *Campaign) CheckRunning() error {
	if s.Finished {
		return fault.New(fault.Impossible, "the campaign %s is finished", s.ID).
			TryCommand(`Begin the next with "skald campaign create ID --players-from %s". A game can still be --friendly.`, s.ID).
			TryOnPage("The organiser can begin another. For a game meanwhile, tick “A friendly game”.")
	}
	return nil
}

// ErrPutAway refuses a change to a campaign that is put away.
func (s *Campaign) ErrPutAway() error {
	return fault.New(fault.Impossible, "the campaign %s is put away", s.ID).
		TryCommand(`Run "skald campaign bring-back %s", or begin another with "skald campaign create".`, s.ID).
		TryOnPage("The organiser can bring it back.")
}

// Created reports whether the campaign has any events.
func (s *Campaign) Created() bool { return s.Name != "" }

// ErrNoRound refuses a round that the campaign has not had.
func (s *Campaign) ErrNoRound(number int) error {
	return fault.New(fault.UnknownName, "there is no round %d", number).
		Try("The campaign has had %s.", names.Counted(s.Round, "round"))
}
