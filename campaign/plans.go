package campaign

import (
	"cmp"
	"fmt"

	"skald/campaign/internal/plan"
)

// PlanInfo is a campaign file.
type PlanInfo struct {
	ID      string      `json:"id,omitempty"` // if it comes with Skald
	Name    string      `json:"name"`
	Summary string      `json:"summary,omitempty"`
	Stages  []StageView `json:"stages,omitempty"`
	// Missing lists the scenarios that the organiser has to add before their rounds.
	Missing []string `json:"missing,omitempty"`
	Source  string   `json:"source"`
}

// Plans lists the campaign files that come with Skald.
func Plans() (list []PlanInfo, err error) {
	for _, id := range plan.Shipped() {
		text, errSource := plan.Source(id)
		p, err := plan.Pinned(text)
		if err := cmp.Or(errSource, err); err != nil {
			return nil, fmt.Errorf("read the campaign file %s: %w", id, err)
		}
		list = append(list, infoOf(id, text, p))
	}
	return list, nil
}

// CheckPlan reads an organiser's campaign file, and reports every fault with its line.
func CheckPlan(file, text string) (PlanInfo, error) {
	p, missing, err := plan.Read(file, text, new(State).ScenarioIDs())
	if err != nil {
		return PlanInfo{}, err
	}
	info := infoOf("", text, p)
	info.Missing = missing
	return info, nil
}

func infoOf(id, text string, p *plan.Plan) PlanInfo {
	return PlanInfo{ID: id, Name: p.Name, Summary: p.Summary, Stages: (&season{State: &State{}, plan: p}).viewStages(), Source: text}
}
