package view

import (
	"skald/campaign/catalog"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// PlanInfo is a campaign file.
type PlanInfo struct {
	ID      string  `json:"id,omitempty"` // if it comes with Skald
	Name    string  `json:"name"`
	Summary string  `json:"summary,omitempty"`
	Stages  []Stage `json:"stages,omitempty"`
	// Missing lists the scenarios that the organiser has to add before their rounds.
	Missing []string `json:"missing,omitempty"`
	// Examples lists the seasons that were played with it.
	Examples []string `json:"examples,omitempty"`
	Source   string   `json:"source"`
}

// Plans lists the campaign files that come with Skald.
func Plans() (list []PlanInfo, err error) {
	for _, id := range catalog.Campaigns() {
		info, err := ShippedPlan(id)
		if err != nil {
			return nil, err
		}
		list = append(list, info)
	}
	return list, nil
}

// ShippedPlan returns one of those.
func ShippedPlan(id string) (PlanInfo, error) {
	text, err := catalog.Campaign(id)
	if err != nil {
		return PlanInfo{}, err
	}
	p, err := plan.Pinned(text)
	if err != nil {
		return PlanInfo{}, err
	}
	return infoOf(id, text, p), nil
}

// CheckPlan reads an organiser's campaign file, and reports every fault with its line.
func CheckPlan(file, text string) (PlanInfo, error) {
	p, missing, err := plan.Read(file, text, season.ScenarioIDs(new(state.Campaign)))
	if err != nil {
		return PlanInfo{}, err
	}
	info := infoOf("", text, p)
	info.Missing = missing
	return info, nil
}

func infoOf(id, text string, p *plan.Plan) PlanInfo {
	unplayed := &season.Season{Campaign: &state.Campaign{}, Season: &state.Season{}, Plan: p}
	return PlanInfo{ID: id, Name: p.Name, Summary: p.Summary, Stages: viewStages(unplayed), Source: text}
}

// PlanIDs lists the ids of those files, without reading them.
func PlanIDs() []string { return catalog.Campaigns() }
