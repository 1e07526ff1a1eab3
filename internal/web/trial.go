package web

import (
	"errors"
	"html/template"
	"slices"
	"strings"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/warmap"
	"skald/internal/trial"
	"skald/internal/web/table"
)

// lineFault is a fault of a file that is being written.
type lineFault struct {
	Line       int
	Why, Quote string
}

// faultsOf lists the refusals in an error, each with its line of the text.
func faultsOf(err error, text string) (faults []lineFault) {
	if joined, several := err.(interface{ Unwrap() []error }); several {
		for _, one := range joined.Unwrap() {
			faults = append(faults, faultsOf(one, text)...)
		}
		return faults
	}
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return []lineFault{{Why: Explain(err)}}
	}
	f := lineFault{Why: Explain(fault.At(err, "", 0))}
	if lines := strings.Split(text, "\n"); refusal.Line > 0 && refusal.Line <= len(lines) {
		f.Line, f.Quote = refusal.Line, strings.TrimSpace(lines[refusal.Line-1])
	}
	return append(faults, f)
}

// showFaults answers a draft with what is wrong in it, unless the visitor had no right to try it.
func (v *visit) showFaults(err error, text string) error {
	if slices.Contains([]fault.Code{fault.Stranger, fault.Forbidden, fault.Internal}, fault.CodeOf(err)) {
		return err
	}
	v.err = nil
	return v.within("faults", faultsOf(err, text))
}

// triedRules is a made-up season.
type triedRules struct{ *trial.Season }

// Map draws the lands as the season left them.
func (t triedRules) Map() template.HTML { return table.Drawn(warmap.SVG(t.War, warmap.Options{})) }

// Notes words the season's problems.
func (t triedRules) Notes() (notes []string) {
	for _, problem := range t.Problems {
		notes = append(notes, Explain(problem))
	}
	return notes
}

func tryRules(start startsFrom) func(*visit) error {
	return func(v *visit) error {
		text, own := v.draft(start), v.ownScenarios()
		if v.err != nil {
			return v.showFaults(v.err, text)
		}
		season, err := trial.Play(campaign.Log{File: rulesFile, Text: text}, own)
		if err != nil {
			return v.showFaults(err, text)
		}
		return v.within("made-up-season", triedRules{season})
	}
}

// ownScenarios returns the texts of those that do not come with Skald.
func (v *visit) ownScenarios() (texts []string) {
	for _, s := range v.scenarios() {
		if !slices.Contains(catalog.Scenarios(), s.ID) {
			texts = append(texts, deref(ask(v, app.ShowCampaignScenario, app.OneScenario{ID: s.ID})).Source)
		}
	}
	return texts
}
