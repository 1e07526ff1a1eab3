package view

import (
	"cmp"
	"slices"
	"strconv"

	"skald/internal/plan"
	"skald/internal/season"
)

// StageNode is a stage of a campaign that branches, with those that can follow it.
type StageNode struct {
	Name     string `json:"name"`
	Briefing string `json:"briefing,omitempty" doc:"Once the campaign has reached it."`
	If       string `json:"if,omitempty" doc:"The team that leads here by taking the stage before."`
	// Status is "reached" on the path taken, "ahead" where it can still go, and otherwise "missed".
	Status  string      `json:"status" enum:"reached,ahead,missed"`
	Current bool        `json:"current,omitempty"`
	TakenBy string      `json:"taken_by,omitempty"`
	Next    []StageNode `json:"next,omitempty"`
}

const reached, ahead, missed = "reached", "ahead", "missed"

// certainStages is the path up to the first branch that has not been decided.
func certainStages(s *season.Season) []int {
	path := s.Path()
	for i, stage := range path {
		paired := i+1 < len(path) && len(s.Rounds.OfStage(path[i+1])) > 0
		if s.Plan.Stage(stage).Branches != nil && !paired && s.Taker(stage) == "" {
			return path[:i+1]
		}
	}
	return path
}

// tree unfolds the stages. One that several ways lead to has what follows it only once.
type tree struct {
	*season.Season
	path     []int // as far as it has been reached
	unfolded map[int]bool
}

func treeOf(s *season.Season) *StageNode {
	t := tree{Season: s, path: s.Path(), unfolded: map[int]bool{}}
	latest := append(s.StagesToCome(), 0)[0]
	if s.Rounds.Open() != nil || latest == 0 || s.Finished && s.Round > 0 {
		latest = s.Rounds[len(s.Rounds)-1].Stage
	}
	t.path = t.path[:max(1, slices.Index(t.path, latest)+1)]
	return new(t.node(plan.Branch{Stage: 1}, reached))
}

func (t tree) node(at plan.Branch, status string) StageNode {
	stage := t.Plan.Stage(at.Stage)
	n := StageNode{Name: stageName(stage, at.Stage), If: at.Team, Status: status}
	step := slices.Index(t.path, at.Stage)
	if status == reached {
		n.Briefing, n.TakenBy, n.Current = stage.Briefing, t.Taker(at.Stage), step == len(t.path)-1 && !t.Finished
	} else if t.unfolded[at.Stage] || step >= 0 {
		return n
	}
	t.unfolded[at.Stage] = true
	branches := stage.Branches
	if next := t.Plan.Following(at.Stage, ""); branches == nil && next != 0 {
		branches = []plan.Branch{{Stage: next}}
	}
	for _, branch := range branches {
		switch {
		case n.Current || status == ahead:
			n.Next = append(n.Next, t.node(branch, ahead))
		case status == reached && step+1 < len(t.path) && t.path[step+1] == branch.Stage && !t.unfolded[branch.Stage]:
			n.Next = append(n.Next, t.node(branch, reached))
		default:
			n.Next = append(n.Next, t.node(branch, missed))
		}
	}
	return n
}

func stageName(stage *plan.Stage, number int) string {
	return cmp.Or(stage.Name, "Stage "+strconv.Itoa(number))
}
