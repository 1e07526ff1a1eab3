// Package audit proves a campaign's record intact: it walks chains, signs and
// checks receipts, and reads and writes exports.
package audit

import (
	"fmt"

	"skald/events"
	"skald/internal/command/dispute"
)

// Report is what a verification found.
type Report struct {
	OK     bool                              `json:"ok"`
	Events uint64                            `json:"events"`           // that were found intact
	Games  int                               `json:"games"`            // that were scored again
	Photos int                               `json:"photos,omitempty"` // that match their hashes
	Heads  map[events.CampaignID]events.Hash `json:"heads"`            // of the chains that are intact
	Signer string                            `json:"signer,omitempty" doc:"The key that signed the export."`

	Problems []Problem `json:"problems"`
	// Rescored is no fault: those games stand until someone rules on them.
	Rescored []Rescored     `json:"rescored" doc:"Games that another version of Skald scored, and this one would score differently."`
	Receipts []ReceiptCheck `json:"receipts"`
}

// NewReport returns the report on nothing at all.
func NewReport() *Report {
	return &Report{OK: true, Heads: map[events.CampaignID]events.Hash{}, Problems: []Problem{}, Rescored: []Rescored{}, Receipts: []ReceiptCheck{}}
}

// Add records a problem, and so fails the report.
func (r *Report) Add(id events.CampaignID, p *Problem) {
	p.Campaign = id
	r.OK = false
	r.Problems = append(r.Problems, *p)
}

// Kind says what is wrong.
type Kind string

// The kinds of problem.
const (
	Changed    Kind = "changed"
	Missing    Kind = "missing"
	OutOfOrder Kind = "out-of-order"
	Broken     Kind = "broken" // in the store, which passes over a changed message as if it were missing
	CutOff     Kind = "cut-off"
	Rewritten  Kind = "rewritten"   // a sound chain, but not the one that a kept head or a receipt vouches for
	Senseless  Kind = "senseless"   // a sound chain of events that no Skald would have written
	Newer      Kind = "newer"       // not a fault of the record: this Skald is too old to check it
	LostPhoto  Kind = "photo"       // its bytes are missing or changed; the events are intact
	ReadModels Kind = "read-models" // the events are intact
)

// Problem is something that is not as it was written.
type Problem struct {
	Campaign events.CampaignID `json:"campaign"`
	Kind     Kind              `json:"kind"`
	Event    uint64            `json:"event,omitempty"` // the first that is wrong, where that can be told
	Line     int               `json:"line,omitempty"`  // of an export
	Text     string            `json:"text"`
}

func (p *Problem) Error() string { return p.Text }

func problem(kind Kind, event uint64, format string, args ...any) *Problem {
	return &Problem{Kind: kind, Event: event, Text: fmt.Sprintf(format, args...)}
}

// Rescored is a game that this Skald would score differently.
type Rescored struct {
	Campaign events.CampaignID `json:"campaign"`
	dispute.Rescoring
}

// ReceiptCheck says whether the history still is what a receipt was given for.
type ReceiptCheck struct {
	Campaign   events.CampaignID `json:"campaign"`
	Game       events.GameID     `json:"game,omitempty"`
	Event      uint64            `json:"event"`
	Signer     string            `json:"signer"`
	Holds      bool              `json:"holds"`
	RuledSince []events.Verdict  `json:"ruled_since,omitempty" doc:"The rulings on its game that came after it."`
}
