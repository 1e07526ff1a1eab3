package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/view"
)

// craterMuster is seven actions.
const craterMuster = `scenario lustria/locating-the-crater
played 2026-03-01
player Amber
unit saurus type=infantry models=20 standard
player Jade
unit wolves type=cavalry models=11
start
`

// evening is a desk with a clock that the test moves, and dice that count 2, 3, 4, 5, 2…
func evening(t *testing.T) (d desk, clock *time.Time) {
	clock, rolls := new(time.Date(2026, 3, 8, 19, 0, 0, 0, time.UTC)), 0
	d = openDesk(t, app.Options{Now: func() time.Time { return *clock }, Roll: func(int) int { rolls++; return 2 + (rolls-1)%4 }})
	return d.begin(t, "club"), clock
}

func (d desk) act(lines string) { must(d, app.Act, play.Act{Log: campaign.Log{Text: lines}}) }

func (d desk) importLog(log string) {
	must(d, app.ImportGame, play.Import{Log: campaign.Log{Text: log}})
}

func wantEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTheAuditPointsOutWhatAnArbiterWouldAskAbout(t *testing.T) {
	d, clock := evening(t)
	amber, jade := d.as("Amber"), d.as("Jade")
	d.importLog(craterMuster)
	jade.act("roll defense for=Jade\nundo\nroll defense 5 for=Jade")
	amber.act("exit wolves")
	*clock = clock.Add(20 * time.Hour)
	amber.act("exit saurus")
	jade.act("end-game")
	must(d, app.AddOrganiser, members.AddOrganiser{Name: "Amber"})
	must(amber, app.ConfirmGame, play.Confirm{Game: "g1"})
	must(jade, app.OpenDispute, dispute.Open{Game: "g1", Reason: "the banner"})
	must(amber, app.RuleOnDispute, dispute.Rule{Game: "g1", Verdict: events.Upheld, Reason: "I saw it"})

	audit := must(d, app.AuditGame, app.OneGame{Game: "g1"})
	var findings, actions, history []string
	for _, f := range audit.Findings {
		findings = append(findings, fmt.Sprint(f.Kind, " ", f.Actions, " ", f.Text))
	}
	wantEqual(t, "the findings", findings, []string{
		"undone-roll [8] A roll was taken back: Jade undid “roll defense 2 for=Jade”.",
		"own-game [] Amber, an organiser, confirmed a game of their own.",
		"own-game [] Amber, an organiser, ruled on a game of their own.",
		"own-points [12] Amber gained 45 VP from actions that Amber recorded.",
		"late [12] Some actions were entered late: after the game had once ended, or after more than 6 hours of silence.",
		"late [] The game was played on 2026-03-01, and first recorded 7 days later.",
		"dice-owed [] Called for and never recorded: 4 Defense rolls for Amber's track; 3 Defense rolls for Jade's track.",
	})
	for _, a := range audit.Revisions[0].Actions[6:12] {
		actions = append(actions, strings.TrimSpace(fmt.Sprint(a.At.Day(), " ", a.By, ": ", a.Line, " ", a.Dice)))
	}
	wantEqual(t, "the actions", actions, []string{
		"8 the organiser: start", "8 Jade: roll defense 2 for=Jade tracker", "8 Jade: undo", "8 Jade: roll defense 5 for=Jade typed",
		"8 Amber: exit wolves", "9 Amber: exit saurus",
	})
	for _, h := range audit.History {
		history = append(history, h.By+" "+h.Kind)
	}
	wantEqual(t, "the history", history, []string{"Jade undo", "Amber confirmation", "Jade dispute", "Amber ruling"})
}

func TestAnHonestGameHasNoFindings(t *testing.T) {
	d, clock := evening(t)
	d.importLog("scenario lustria/locating-the-crater\nplayer Amber\nplayer Jade")
	*clock = clock.Add(48 * time.Hour) // mustering days ahead is no silence
	d.act("start\nresult Amber=3 Jade=1")
	must(d, app.ConfirmGame, play.Confirm{Game: "g1"})
	wantEqual(t, "the findings", must(d, app.AuditGame, app.OneGame{Game: "g1"}).Findings, []view.Finding{})
}

func TestTheAuditHasTheResultBeforeAndAfterEachChange(t *testing.T) {
	d, _ := evening(t)
	d.importLog(craterMuster + "casualties saurus 2\nexit saurus\nexit wolves")
	d.act("undo\nend-game")
	must(d.as("Jade"), app.Amend, play.Amend{Game: "g1", Action: 8, Line: "casualties saurus 5"})
	must(d, app.Strike, play.Strike{Game: "g1", Action: 9})
	audit := must(d, app.AuditGame, app.OneGame{Game: "g1"})
	var changes []string
	for _, h := range audit.History {
		changes = append(changes, fmt.Sprint(h.Text, " | ", h.Before, " | ", h.After))
	}
	wantEqual(t, "the history", changes, []string{
		"Undid #10: exit wolves | Amber 43, Jade 22: unfinished | Amber 43, Jade 0: unfinished",
		"Amended #8 from “casualties saurus 2” to “casualties saurus 5” | Amber 43, Jade 0: a decisive victory for Amber | Amber 40, Jade 0: a decisive victory for Amber",
		"Struck #9: exit saurus | Amber 40, Jade 0: a decisive victory for Amber | Amber 0, Jade 0: a draw",
	})
	wantEqual(t, "who amended", audit.Revisions[0].Actions[7].By, "Jade")
}

func TestACorrectionKeepsTheDiceAndWhoRecordedEachLine(t *testing.T) {
	d, _ := evening(t)
	typed := craterMuster + "roll defense for=Jade\nundo\nroll defense for=Jade\nroll defense for=Amber\nexit saurus\nend-game\n"
	for game, correction := range []dispute.Correction{
		{Log: &campaign.Log{Text: strings.Replace(typed, "exit saurus", "exit wolves", 1)}},
		{Log: &campaign.Log{Text: strings.NewReplacer("exit saurus", "exit wolves", "roll defense for=Jade\nundo\n", "").Replace(typed)}},
		{Edits: []dispute.Edit{{Do: dispute.ReplaceAction, Action: 12, Line: "exit wolves"}}},
	} {
		id := events.GameID(fmt.Sprint("g", game+1))
		must(d.as("Amber"), app.ImportGame, play.Import{Log: campaign.Log{Text: typed}, Repeat: play.Repeat{Again: true}})
		must(d, app.OpenDispute, dispute.Open{Game: id, By: "Jade", Reason: "it was the wolves"})
		ruled := must(d, app.RuleOnDispute, dispute.Rule{Game: id, Verdict: events.Corrected, Reason: "so it was", Correction: correction})
		wantEqual(t, "the warnings", ruled.Warnings, []string(nil))

		revisions := must(d, app.AuditGame, app.OneGame{Game: id}).Revisions
		old := revisions[0].Actions
		var got []string
		for _, a := range revisions[1].Actions[7:] {
			got = append(got, fmt.Sprint(a.Line, "|", a.By, "|", a.Dice, "|", a.Was, "|", a.ByRuling))
		}
		wantEqual(t, "revision 2", got, []string{
			old[9].Line + "|Amber|tracker|10|false", old[10].Line + "|Amber|tracker|11|false", "exit wolves|the organiser||0|true", "end-game|Amber||13|false",
		})
	}
}

func TestNobodyConfirmsAResultThatTheyHaveNotSeen(t *testing.T) {
	d, _ := evening(t)
	d.as("Amber").importLog(craterMuster + "casualties saurus 9\nexit saurus\nend-game")
	seen := must(d, app.ListPending, app.None{})[0]
	wantEqual(t, "who is waited for", []any{seen.WaitsFor, seen.RecordedBy, seen.Counted}, []any{[]string{"Jade"}, "Amber", false})
	must(d.as("Amber"), app.Amend, play.Amend{Game: "g1", Action: 8, Line: "casualties saurus 1"})
	if _, err := app.ConfirmGame.Call(t.Context(), d.app, d.as("Jade").caller, play.Confirm{Game: "g1", Seen: seen.Digest}); err == nil {
		t.Error("the amended game was confirmed")
	}
	must(d.as("Jade"), app.ConfirmGame, play.Confirm{Game: "g1", Seen: must(d, app.ListPending, app.None{})[0].Digest})
	wantEqual(t, "what is pending", must(d, app.ListPending, app.None{}), []view.Pending{})
}

func TestTheStandingsOfADayLeaveOutLaterRulings(t *testing.T) {
	d, clock := evening(t)
	d.importLog(craterMuster + "exit saurus\nend-game")
	*clock = clock.Add(5 * time.Hour) // midnight
	must(d, app.OpenDispute, dispute.Open{Game: "g1", Reason: "doubts"})
	must(d, app.RuleOnDispute, dispute.Rule{Game: "g1", Verdict: events.Voided, Reason: "doubts"})
	for date, want := range map[string]string{"2026-03-07": "", "2026-03-08": "Amber 2 Jade 0 ", "2026-03-09": "Amber 0 Jade 0 "} {
		var got string
		for _, row := range must(d, app.StandingsOn, app.Day{Date: date}) {
			got += fmt.Sprint(row.Player, " ", row.Glory, " ")
		}
		wantEqual(t, date, got, want)
	}
}
