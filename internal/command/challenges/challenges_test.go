package challenges_test

import (
	"testing"

	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/challenges"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/view"
)

const file = `
format: 1
name: Test
scenario-pays: false
challenges: {days: 7}
rules: [{rule: Bold, when: game.challenger, pays: {glory: 1}}]`

func challenged(t *testing.T) clubtest.Club {
	t.Helper()
	return clubtest.New(t, file).Given(challenges.Issue{Player: "Pearl", Opponent: "Jade"})
}

func expectStatus(t *testing.T, c clubtest.Club, line, want string) {
	t.Helper()
	if err := c.Line(line); err != nil {
		t.Fatal(err)
	}
	if all, err := view.Challenges(c.Loaded); err != nil || all[0].Status != want {
		t.Errorf("after %s: %+v, %v; want %s", line, all, err, want)
	}
}

func TestEachSideGivesOnlyItsOwnAnswers(t *testing.T) {
	c := challenged(t)
	c.As("Onyx").When(challenges.Issue{Player: "Amber", Opponent: "Jade"}).ThenRefused(fault.Forbidden)
	c.As("Pearl").When(challenges.Decline{ID: 1}).ThenRefused(fault.Forbidden)
	c.As("Jade").When(challenges.Withdraw{ID: 1}).ThenRefused(fault.Forbidden)
	c.As("Pearl").When(challenges.Lapse{ID: 1}).ThenRefused(fault.Impossible, "8 Jan 2026")
	c.As("Jade").When(challenges.Decline{ID: 1}).Then(events.ChallengeAnswered{Challenge: 1, Answer: events.ChallengeDeclined})
	c.As("Jade").When(challenges.Accept{ID: 1}).ThenRefused(fault.Impossible, "declined")
	c.As("Pearl").When(challenges.Withdraw{ID: 1}).ThenRefused(fault.Impossible, "declined")
	c.When(challenges.Accept{ID: 2}).ThenRefused(fault.UnknownName)
}

func TestTheNextGameOfTheTwoTakesTheChallenge(t *testing.T) {
	c := challenged(t)
	expectStatus(t, c, "round result Pearl=2 Onyx=1", "open")
	expectStatus(t, c, "round result Jade=2 Pearl=1 --played 2025-12-30", "open")
	expectStatus(t, c, "round result Jade=3 Pearl=1", "played")
	// Pearl was the challenger in that game, though named second.
	if s, _ := c.Season(); s.Balance("p4", "glory") != 2 || s.Balance("p2", "glory") != 1 {
		t.Errorf("Pearl has %d and Jade %d", s.Balance("p4", "glory"), s.Balance("p2", "glory"))
	}
	expectStatus(t, c, "game void g3", "open")
	c.Given(members.DropPlayer{Player: "Jade"})
	expectStatus(t, c, "player add Jade", "withdrawn")
}
