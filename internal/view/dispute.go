package view

import (
	"cmp"
	"slices"
	"time"

	"skald/events"
	"skald/internal/state"
)

// Byline says who recorded something, and when.
type Byline struct {
	Event     uint64    `json:"event"` // its place in the campaign's chain
	At        time.Time `json:"at"`
	By        string    `json:"by"` // a player, or "the organiser"
	Organiser bool      `json:"organiser"`
}

func bylineOf(s *state.Campaign, event events.Event) Byline {
	return Byline{event.Seq, event.At, s.ActorName(event.By), event.By.Organiser}
}

// Statement is what someone had to say in a dispute.
type Statement struct {
	Byline
	Speaker      string         `json:"speaker"` // differs from By where an organiser typed it for a player
	Text         string         `json:"text"`
	Photo        events.PhotoID `json:"photo,omitempty"` // its evidence
	PhotoRemoved bool           `json:"photo_removed,omitempty"`
}

func statementOf(s *state.Campaign, event events.Event, speaker events.PlayerID, text string) Statement {
	byline := bylineOf(s, event)
	return Statement{Byline: byline, Speaker: cmp.Or(s.PlayerName(speaker), byline.By), Text: text}
}

// Dispute is a dispute from its opening to its end.
type Dispute struct {
	Game       events.GameID `json:"game"`
	Number     int           `json:"number"`
	Status     string        `json:"status" enum:"open,withdrawn,upheld,voided,corrected"`
	Players    []string      `json:"players"`
	Revision   int           `json:"revision"`         // that was disputed
	Action     *Action       `json:"action,omitempty"` // if it is about one
	Opened     Statement     `json:"opened"`
	Statements []Statement   `json:"statements"`
	Proposals  []Proposal    `json:"proposals"` // only the last can be accepted
	Closed     *Statement    `json:"closed,omitempty"`
	Agreed     bool          `json:"agreed,omitempty"` // the players settled it themselves
	Lines      []LineChange  `json:"lines,omitempty"`  // of the correction that closed it
	Before     Outcome       `json:"before"`
	After      *Outcome      `json:"after,omitempty"`
	Entries    []Entry       `json:"entries,omitempty"` // that its ruling posted
}

// Open reports whether the dispute still waits for its end.
func (v *Dispute) Open() bool { return v.Closed == nil }

// Proposal is a correction that a player has offered.
type Proposal struct {
	Statement
	Number   int          `json:"number"`
	Lines    []LineChange `json:"lines"`
	Status   string       `json:"status" enum:"standing,replaced,declined,withdrawn,adopted,overruled"`
	Accepted []Statement  `json:"accepted"`
	Declined *Statement   `json:"declined,omitempty"`
	// WaitsFor names those who can still accept it. If there are none, an open dispute waits for an organiser.
	WaitsFor []string `json:"waits_for"`
}

// Disputes returns a game's disputes, oldest first.
func Disputes(l *state.Loaded, id events.GameID) ([]Dispute, error) {
	audit, err := AuditOf(l, id)
	return audit.Disputes, err
}

// noteDispute takes in an event of a dispute, just after it was folded.
func (x *auditor) noteDispute(event events.Event, before *state.Game) {
	if e, ok := event.Payload.(events.DisputeOpened); ok {
		x.Disputes = append(x.Disputes, x.viewOpened(event, e))
		return
	}
	v := &x.Disputes[len(x.Disputes)-1]
	switch e := event.Payload.(type) {
	case events.StatementMade:
		v.Statements = append(v.Statements, statementOf(&x.state, event, e.Player, e.Text))
		v.Statements[len(v.Statements)-1].Photo = e.Photo
	case events.CorrectionProposed:
		v.closeProposal("replaced")
		v.Proposals = append(v.Proposals, Proposal{
			Statement: statementOf(&x.state, event, e.Player, e.Reason), Number: e.Proposal, Status: "standing",
			Lines: compareLines(&x.state, &x.game.History, e.Lines), Accepted: []Statement{}, WaitsFor: x.waitsFor(),
		})
	case events.CorrectionAccepted:
		proposal := &v.Proposals[len(v.Proposals)-1]
		proposal.Accepted = append(proposal.Accepted, statementOf(&x.state, event, e.Player, ""))
		proposal.WaitsFor = x.waitsFor()
	case events.CorrectionDeclined:
		v.Standing().Declined = new(statementOf(&x.state, event, e.Player, e.Reason))
		if v.Standing().Speaker == x.state.PlayerName(e.Player) {
			v.closeProposal("withdrawn")
		}
		v.closeProposal("declined")
	case events.DisputeWithdrawn:
		v.closeProposal("withdrawn")
		v.Status, v.Closed = "withdrawn", new(statementOf(&x.state, event, e.Player, e.Reason))
	case events.RulingMade:
		v.closeProposal("overruled")
		v.Status, v.Closed, v.Agreed = string(e.Verdict), new(statementOf(&x.state, event, "", e.Reason)), e.Agreed
		x.overruled = before
	}
}

func (x *auditor) viewOpened(event events.Event, e events.DisputeOpened) Dispute {
	history := &x.game.History
	v := Dispute{
		Game: e.Game, Number: e.Dispute, Status: "open", Players: state.PlayerNames(&x.state, history.Board.Players()), Revision: x.game.Revision,
		Opened: statementOf(&x.state, event, e.Player, e.Reason), Statements: []Statement{}, Proposals: []Proposal{},
		Before: outcomeOfGame(&x.game, &x.state),
	}
	v.Opened.Photo = e.Photo
	if e.Action != 0 {
		v.Action = new(viewAction(&x.state, history, history.Before(e.Action).Board, history.Action(e.Action)))
	}
	return v
}

func (x *auditor) waitsFor() []string {
	return x.state.Names(x.game.YetToAgree())
}

// Standing returns the proposal that can still be accepted, or nil.
func (v *Dispute) Standing() *Proposal {
	if n := len(v.Proposals); n > 0 && v.Proposals[n-1].Status == "standing" {
		return &v.Proposals[n-1]
	}
	return nil
}

func (v *Dispute) closeProposal(status string) {
	if p := v.Standing(); p != nil {
		p.Status, p.WaitsFor = status, []string{}
	}
}

// closeRuling takes in what a ruling led to, once its whole command has been folded.
func (x *auditor) closeRuling(command []events.Event) {
	v := &x.Disputes[len(x.Disputes)-1]
	v.After = new(outcomeOfGame(&x.game, &x.state))
	if x.game.Revision != v.Revision {
		v.Lines = compareLines(&x.state, &x.overruled.History, state.LinesOf(x.game.History.Actions()))
	}
	if n := len(v.Proposals); n > 0 && v.Proposals[n-1].Status == "overruled" && slices.Equal(v.Proposals[n-1].Lines, v.Lines) {
		v.Proposals[n-1].Status = "adopted"
	}
	for _, event := range command {
		if entry, ok := event.Payload.(events.LedgerPosted); ok {
			v.Entries = append(v.Entries, EntryOf(&x.state, entry))
		}
	}
	x.overruled = nil
}
