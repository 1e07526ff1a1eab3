package campaign

import (
	"cmp"
	"time"

	"skald/events"
)

// Byline says who recorded something, and when.
type Byline struct {
	Event     uint64    `json:"event"` // its place in the campaign's chain
	At        time.Time `json:"at"`
	By        string    `json:"by"` // a player, or "the organiser"
	Organiser bool      `json:"organiser"`
}

func (s *State) actorName(by events.Actor) string {
	return cmp.Or(s.PlayerName(by.Player), by.Name, "the organiser")
}

func (s *State) byline(event events.Event) Byline {
	return Byline{event.Seq, event.At, s.actorName(event.By), event.By.Organiser}
}

// Statement is what someone had to say in a dispute.
type Statement struct {
	Byline
	Speaker string `json:"speaker"` // differs from By where an organiser typed it for a player
	Text    string `json:"text"`
}

func (s *State) statement(event events.Event, speaker events.PlayerID, text string) Statement {
	byline := s.byline(event)
	return Statement{byline, cmp.Or(s.PlayerName(speaker), byline.By), text}
}

// DisputeView is a dispute from its opening to its end.
type DisputeView struct {
	Game       events.GameID  `json:"game"`
	Number     int            `json:"number"`
	Status     string         `json:"status" enum:"open,withdrawn,upheld,voided,corrected"`
	Players    []string       `json:"players"`
	Revision   int            `json:"revision"`         // that was disputed
	Action     *ActionView    `json:"action,omitempty"` // if it is about one
	Opened     Statement      `json:"opened"`
	Statements []Statement    `json:"statements"`
	Proposals  []ProposalView `json:"proposals"` // only the last can be accepted
	Closed     *Statement     `json:"closed,omitempty"`
	Agreed     bool           `json:"agreed,omitempty"` // the players settled it themselves
	Lines      []LineChange   `json:"lines,omitempty"`  // of the correction that closed it
	Before     Outcome        `json:"before"`
	After      *Outcome       `json:"after,omitempty"`
	Entries    []Entry        `json:"entries,omitempty"` // that its ruling posted
}

// Open reports whether the dispute still waits for its end.
func (v *DisputeView) Open() bool { return v.Closed == nil }

// ProposalView is a correction that a player has offered.
type ProposalView struct {
	Statement
	Number   int          `json:"number"`
	Lines    []LineChange `json:"lines"`
	Accepted []Statement  `json:"accepted"`
	// WaitsFor names those who can still accept it. If there are none, an open dispute waits for an organiser.
	WaitsFor []string `json:"waits_for"`
}

// Disputes returns a game's disputes, oldest first.
func Disputes(a Archive, id events.GameID) ([]DisputeView, error) {
	audit, err := Examine(a, id)
	return audit.Disputes, err
}

// noteDispute takes in an event of a dispute, just after it was folded.
func (x *examiner) noteDispute(event events.Event, before *Game) {
	if e, ok := event.Payload.(events.DisputeOpened); ok {
		x.Disputes = append(x.Disputes, x.viewOpened(event, e))
		return
	}
	v := &x.Disputes[len(x.Disputes)-1]
	switch e := event.Payload.(type) {
	case events.StatementMade:
		v.Statements = append(v.Statements, x.state.statement(event, e.Player, e.Text))
	case events.CorrectionProposed:
		v.closeProposal()
		v.Proposals = append(v.Proposals, ProposalView{
			Statement: x.state.statement(event, e.Player, e.Reason), Number: e.Proposal,
			Lines: compareLines(&x.state, &x.game.history, e.Lines), Accepted: []Statement{}, WaitsFor: x.waitsFor(),
		})
	case events.CorrectionAccepted:
		proposal := &v.Proposals[len(v.Proposals)-1]
		proposal.Accepted, proposal.WaitsFor = append(proposal.Accepted, x.state.statement(event, e.Player, "")), x.waitsFor()
	case events.DisputeWithdrawn:
		v.closeProposal()
		v.Status, v.Closed = "withdrawn", new(x.state.statement(event, e.Player, e.Reason))
	case events.RulingMade:
		v.closeProposal()
		v.Status, v.Closed, v.Agreed = string(e.Verdict), new(x.state.statement(event, "", e.Reason)), e.Agreed
		x.overruled = before
	}
}

func (x *examiner) viewOpened(event events.Event, e events.DisputeOpened) DisputeView {
	history := &x.game.history
	v := DisputeView{
		Game: e.Game, Number: e.Dispute, Status: "open", Players: playerNames(&x.state, history.Board.Players()), Revision: x.game.Revision,
		Opened: x.state.statement(event, e.Player, e.Reason), Statements: []Statement{}, Proposals: []ProposalView{},
		Before: x.game.outcome(&x.state),
	}
	if e.Action != 0 {
		v.Action = new(viewAction(&x.state, history, history.Until(e.Action-1).Board, history.Actions()[e.Action-1]))
	}
	return v
}

func (x *examiner) waitsFor() []string {
	return append([]string{}, playerNames(&x.state, x.game.yetToAgree())...)
}

func (v *DisputeView) closeProposal() {
	if n := len(v.Proposals); n > 0 {
		v.Proposals[n-1].WaitsFor = []string{}
	}
}

// closeRuling takes in what a ruling led to, once its whole command has been folded.
func (x *examiner) closeRuling(command []events.Event) {
	v := &x.Disputes[len(x.Disputes)-1]
	v.After = new(x.game.outcome(&x.state))
	if x.game.Revision != v.Revision {
		v.Lines = compareLines(&x.state, &x.overruled.history, linesOf(x.game.history.Actions()))
	}
	for _, event := range command {
		if entry, ok := event.Payload.(events.LedgerPosted); ok {
			v.Entries = append(v.Entries, x.state.Entry(entry))
		}
	}
	x.overruled = nil
}
