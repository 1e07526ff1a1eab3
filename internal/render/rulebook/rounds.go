package rulebook

import (
	"cmp"
	"fmt"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
)

var pairings = map[string]string{
	plan.Random:     "opponents are drawn at random",
	plan.Swiss:      "you meet someone near you in the standings",
	plan.RoundRobin: "everyone meets everyone once",
	plan.ByHand:     "the organiser chooses who meets whom",
	plan.Challenges: "you find your own opponents",
	plan.Everyone:   "everyone plays in one game",
	plan.Teams:      "one team fights the other",
	plan.Knockout:   "a knockout: whoever loses is out",
}

func (b *book) rounds() {
	b.section("rounds", "How it is played")
	if len(b.Stages) == 0 {
		b.point("", "play any game, whenever you like")
	}
	for i := range b.Stages {
		b.stage(i+1, &b.Stages[i])
	}
	if ladder := b.Ladder; ladder != nil {
		b.point("The ladder", "beat someone above you, and you take their rung",
			wording.When(ladder.Swap, "they take yours"),
			wording.When(ladder.Reach > 0, "opponents may be up to "+names.Counted(ladder.Reach, "rung")+" apart"))
	}
	b.point("Challenges",
		wording.When(b.Challenging.Days > 0, "one that is not played within "+names.Counted(b.Challenging.Days, "day")+" can be called lapsed"),
		joined("you win one of yours that is declined or lapses, if ", b.say(b.Challenging.Forfeit, theTest)))
	b.point("Doubles", wording.When(b.Doubles, "in a game of more than two, team-mates are one side"))
}

func (b *book) stage(number int, s *plan.Stage) {
	var next []string
	for team, stage := range s.Next.All() {
		next = append(next, fmt.Sprintf("%s if %s take it", *stage, team))
	}
	b.point(stageName(number, s),
		wording.When(!s.GoesByField(), names.Counted(s.Rounds, "round")),
		pairings[s.Tables]+wording.When(s.AcrossTeams, ", and never a team-mate"),
		wording.When(s.Top > 0, fmt.Sprintf("the top %d go into it", s.Top)),
		wording.When(s.ThirdPlace, "those who lose the semi-finals play for third place"),
		wording.When(s.Games > 0, "you may play "+names.Counted(s.Games, "game")+" in a round"),
		b.scenarios(s),
		joined("next comes ", names.Or(next)))
}

func stageName(number int, s *plan.Stage) string { return cmp.Or(s.Name, fmt.Sprint("Stage ", number)) }

func (b *book) scenarios(s *plan.Stage) string {
	call := func(ids ...string) (called []string) {
		for _, id := range ids {
			called = append(called, cmp.Or(b.called[id], id))
		}
		return called
	}
	switch {
	case s.Scenario != "":
		return "the scenario is " + call(s.Scenario)[0]
	case s.Draw != nil:
		return "each round’s scenario is drawn from " + names.And(call(s.Draw...))
	case s.Choose != nil:
		return "you choose a scenario from " + names.And(call(s.Choose...))
	}
	return "play any game"
}
