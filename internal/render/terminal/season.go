package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Campaign writes where a campaign stands.
func (p *Page) Campaign(o *view.Overview) {
	progress := wording.When(o.Round > 0, fmt.Sprintf("round %d", o.Round)+wording.When(o.Rounds > 0, fmt.Sprintf(" of %d", o.Rounds)))
	if o.Status == "finished" {
		progress = "finished"
	}
	p.Line(wording.JoinSome(" · ", p.paint(bold, o.Name), wording.When(o.Name != string(o.ID), string(o.ID)), progress, Count(o.Games, "game")))
	if o.Status == "finished" {
		p.Line("")
		winners := wording.JoinSome(": ", wording.When(o.WinningTeam != "", "team "+o.WinningTeam), strings.Join(o.Winners, ", "))
		p.hanging("", p.paint(bold, cmp.Or(wording.When(winners != "", "Won by "+winners), "Nobody has won")+"."))
	}
	playing := slices.DeleteFunc(slices.Clone(o.Players), func(name string) bool { return slices.Contains(o.Dropped, name) })
	facts := [][]string{{"Players", strings.Join(playing, ", ")}, {"Dropped out", strings.Join(o.Dropped, ", ")},
		{"Organisers", strings.Join(o.Organisers, ", ")}}
	for _, team := range o.Teams {
		facts = append(facts, []string{"Team " + team.Name, fmt.Sprintf("%s (%s)", strings.Join(team.Players, ", "), team.Score())})
	}
	for _, title := range o.Rankings {
		facts = append(facts, []string{title.Name, strings.Join(title.Leaders, ", ")})
	}
	facts = append(facts, []string{"Rules", wording.When(o.Version > 1, fmt.Sprintf("version %d", o.Version))})
	p.facts(facts)
	if o.Round == 0 && o.Status != "finished" {
		p.Stages(o.Stages)
	}
	if o.Current != nil {
		p.Line("")
		p.Round(o.Current)
	}
}

// facts writes those of some labelled values that are not empty.
func (p *Page) facts(rows [][]string) {
	rows = slices.DeleteFunc(rows, func(row []string) bool { return row[1] == "" })
	if len(rows) > 0 {
		for _, row := range rows {
			row[0] = p.paint(faint, row[0])
		}
		p.Line("")
		p.table("", "lw", rows)
	}
}

var methods = map[string]string{
	"random": "drawn at random", "swiss": "Swiss", "round-robin": "round robin", "by-hand": "set by hand",
	"challenges": "free challenges", "everyone": "all together", "teams": "team against team", "knockout": "knockout",
}

// Stages writes the stages of a campaign's file.
func (p *Page) Stages(stages []view.Stage) {
	if len(stages) == 0 {
		return
	}
	rows := [][]string{p.header("Stage", "Rounds", "Tables", "Scenario")}
	for _, s := range stages {
		scenario := cmp.Or(strings.Join(s.Scenarios, ", "), "any")
		if len(s.Scenarios) > 1 {
			scenario = cmp.Or(wording.When(s.Drawn, "drawn"), "chosen") + " from " +
				cmp.Or(wording.When(len(s.Scenarios) > 3, strconv.Itoa(len(s.Scenarios))), scenario)
		}
		rows = append(rows, []string{s.Name, cmp.Or(wording.When(s.Tables == "round-robin", "as needed"), strconv.Itoa(s.Rounds)), methods[s.Tables], scenario})
	}
	p.Line("")
	p.table("", "lrlw", rows)
}

// Round writes a round's tables, and how each stands.
func (p *Page) Round(r *view.Round) {
	method := wording.When(!strings.EqualFold(methods[r.Method], r.Name), methods[r.Method])
	p.Line(wording.JoinSome(" · ", p.paint(bold, fmt.Sprintf("Round %d", r.Round)), r.Name, method, r.Say(), wording.When(r.Closed, "closed")))
	if r.Briefing != "" {
		p.hanging("", strings.TrimSpace(r.Briefing))
	}
	if len(r.Scenarios) > 0 {
		p.hanging("Scenario: ", names.Or(r.Scenarios))
	}
	for _, team := range r.Teams {
		rolled := wording.When(len(team.Rolls) > 0, ", and rolled "+strings.Trim(fmt.Sprint(team.Rolls), "[]"))
		p.hanging("", fmt.Sprintf("%s has %s%s%s.", team.Name, team.Score(), rolled, wording.When(team.Role != "", ": "+team.Role)))
	}
	var rows [][]string
	for _, t := range r.Games {
		rows = append(rows, []string{wording.When(t.Table != 0, strconv.Itoa(t.Table)), t.Title, string(t.Game), p.tableStatus(t)})
	}
	if rows != nil {
		p.Line("")
		p.table("  ", "rllw", rows)
	}
	p.facts([][]string{{"Bye", strings.Join(r.Byes, ", ")}, {"Away", strings.Join(r.Away, ", ")}, {"Through", strings.Join(r.Through, ", ")}})
}

func (p *Page) tableStatus(t view.Table) string {
	forfeits := wording.When(len(t.Forfeits) > 0, names.And(t.Forfeits)+" forfeited")
	switch t.Status {
	case view.Played:
		return wording.JoinSome("; ", cmp.Or(wording.When(len(t.Winners) > 0, "won by "+names.And(t.Winners)), "drawn")+": "+t.Score, forfeits)
	case view.Begun:
		return wording.JoinSome("; ", p.paint(alert, "not confirmed"), forfeits)
	case view.Unplayed:
		return wording.JoinSome("; ", p.paint(faint, "to play"), forfeits)
	default:
		return forfeits
	}
}

// Sentences writes each on a line of its own.
func (p *Page) Sentences(sentences []string) {
	for _, sentence := range sentences {
		p.hanging("", sentence)
	}
}

// Tasks writes what a campaign waits for.
func (p *Page) Tasks(tasks []view.Task) {
	var due, waiting, optional []string
	for _, task := range tasks {
		switch {
		case task.Players == nil && (task.Game == "" || task.Kind == view.RuleTask):
			due = append(due, task.Says)
		case task.Optional:
			optional = append(optional, task.Says)
		default:
			waiting = append(waiting, task.Says)
		}
	}
	p.bullets("For the organiser", due)
	p.bullets("Waiting for", waiting)
	p.bullets("Meanwhile", optional)
}

// TaskHint suggests commands for the first tasks. skald is how a command begins.
func (p *Page) TaskHint(skald string, tasks []view.Task) {
	const mostHints = 3
	var kinds []view.TaskKind
	var hints []string
	for _, task := range tasks {
		if !slices.Contains(kinds, task.Kind) && len(hints) < mostHints {
			kinds = append(kinds, task.Kind)
			hints = append(hints, skald+" "+commandFor(task))
		}
	}
	if hints != nil {
		p.Next(hints...)
	}
}

func commandFor(task view.Task) string {
	player, totals := "PLAYER", ""
	if len(task.Players) == 1 {
		player = argument(task.Players[0])
	}
	for _, name := range task.Players {
		totals += " " + argument(name) + "=VP"
	}
	switch task.Kind {
	case view.AddPlayersTask:
		return "player add NAME…"
	case view.SetTeamsTask:
		return "team set TEAM NAME…"
	case view.EndTask:
		return "campaign finish"
	case view.ChallengeTask:
		return "challenge list"
	case view.ClaimTask:
		return "claim list"
	case view.HomeTask:
		return "map give LAND PLAYER"
	case view.AmendTask:
		return "campaign amend FILE --reason TEXT"
	case view.PairTask:
		return "round pair"
	case view.CloseTask:
		return "round close"
	case view.RuleTask:
		return "dispute show " + string(task.Game)
	case view.PlayTask:
		return "round result" + totals
	case view.FinishTask:
		return "game show " + string(task.Game)
	case view.ConfirmTask:
		return "game confirm " + string(task.Game)
	case view.RosterTask:
		return "roster import " + player + " FILE"
	case view.FieldedTask:
		return "game fielded GAME " + player + " UNIT…"
	case view.RollTask:
		return "roster roll " + player + " UNIT TABLE"
	case view.UpgradeTask:
		return "roster upgrade " + player + " UNIT UPGRADE"
	case view.LootTask:
		return "loot roll " + player
	}
	return "campaign show"
}

// Feed writes what has happened, oldest first.
func (p *Page) Feed(feed []view.News) {
	var rows [][]string
	for _, news := range slices.Backward(feed) {
		rows = append(rows, []string{p.paint(faint, Time(news.At)), news.Says})
	}
	p.table("", "lw", rows)
	if rows == nil {
		p.Line("Nothing has happened yet.")
	}
}
