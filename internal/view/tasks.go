package view

import (
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Task is something that the campaign waits for.
type Task struct {
	Kind TaskKind `json:"kind" enum:"add-players,set-teams,pair,close,rule,play,finish,confirm,roster,upgrade,loot,fielded,roll,claim,amend,end,home,challenge"`
	// Players are those who can do it. With none, it is the organiser's.
	Players []string `json:"players,omitempty"`
	Says    string   `json:"says"`
	// Optional means that nobody else is held up.
	Optional bool          `json:"optional,omitempty"`
	Game     events.GameID `json:"game,omitempty"`
	Round    int           `json:"round,omitempty"`
	By       string        `json:"by,omitempty" doc:"The last day for it, if it has one."`
}

// TaskKind is what a task calls for.
type TaskKind string

// The kinds of task.
const (
	AddPlayersTask TaskKind = "add-players"
	SetTeamsTask   TaskKind = "set-teams"
	PairTask       TaskKind = "pair"
	CloseTask      TaskKind = "close"
	RuleTask       TaskKind = "rule"
	PlayTask       TaskKind = "play"
	FinishTask     TaskKind = "finish"
	ConfirmTask    TaskKind = "confirm"
	RosterTask     TaskKind = "roster"
	UpgradeTask    TaskKind = "upgrade"
	LootTask       TaskKind = "loot"
	FieldedTask    TaskKind = "fielded"
	RollTask       TaskKind = "roll"
	ClaimTask      TaskKind = "claim"
	AmendTask      TaskKind = "amend"
	EndTask        TaskKind = "end"
	HomeTask       TaskKind = "home"
	ChallengeTask  TaskKind = "challenge"
)

// allTasks lists the organiser's next step first, then what holds things up, then what players may do.
func allTasks(s *season.Season) ([]Task, error) {
	games, err := gameTasks(s)
	ofRules := state.Remember(s.Season, "tasks of the rules", "", func() []Task { return rulesTasks(s) })
	optional := state.Remember(s.Season, "optional tasks", "", func() []Task { return optionalTasks(s) })
	pressing := slices.DeleteFunc(slices.Clone(games), func(t Task) bool { return t.Optional })
	idle := slices.DeleteFunc(games, func(t Task) bool { return !t.Optional })
	tasks := slices.Concat(homeTasks(s), organiserTasks(s), ofRules, pressing, challengeTasks(s), idle, optional)
	return append([]Task{}, tasks...), err
}

func organiserTasks(s *season.Season) []Task {
	open, next := s.Rounds.Open(), len(s.Rounds)+1
	switch {
	case s.Finished || open != nil && s.Outstanding(open) != nil:
		return nil
	case open != nil && open.Method == plan.Challenges:
		return []Task{{Kind: CloseTask, Round: open.Round, Optional: true, Says: fmt.Sprintf("Close round %d when its time for challenges is up.", open.Round)}}
	case open != nil:
		return []Task{closeTask(s, open)}
	case s.Staged() && len(s.StagesToCome()) == 0:
		return []Task{{Kind: CloseTask, Says: "Everyone has met: finish the campaign."}}
	case len(s.ActivePlayers()) < 2:
		return []Task{{Kind: AddPlayersTask, Says: "Add the players."}}
	case !s.Staged() && s.Plan.Ladder != nil:
		return nil
	case !s.Staged():
		return []Task{{Kind: PairTask, Round: next, Optional: true, Says: fmt.Sprintf("Record games at any time, or pair round %d.", next)}}
	}
	if len(s.StagesToCome()) == 0 {
		return []Task{{Kind: EndTask, Says: "No round is left: amend the rules to add some, or finish the campaign."}}
	}
	stage := s.Plan.Stage(s.StagesToCome()[0])
	pair := Task{Kind: PairTask, Round: next, Says: strings.TrimSuffix(fmt.Sprintf("Pair round %d: %s", next, stage.Name), ": ") + "."}
	if (stage.AcrossTeams || stage.Tables == plan.Teams) && s.CheckTwoTeams(s.ActivePlayers()) != nil {
		if len(stage.TeamsNamed()) == 2 {
			return []Task{{Kind: SetTeamsTask, Says: "Put every player in a team: " + names.Or(stage.TeamsNamed()) + "."}, pair}
		}
		return []Task{{Kind: SetTeamsTask, Says: "Put every player in one of two teams."}, pair}
	}
	return []Task{pair}
}

func closeTask(s *season.Season, r *state.Round) Task {
	task := Task{Kind: CloseTask, Round: r.Round, Says: fmt.Sprintf("No game is left to play: close round %d.", r.Round)}
	idle := s.Unplaced(r)
	// Pairing by hand marks whoever it leaves out as away.
	if r.Method == plan.ByHand && len(r.Away) > 1 {
		idle = state.Except(s.ActivePlayers(), slices.Concat(state.PlayersAt(slices.Concat(r.Tables...)), r.Byes))
	}
	if len(idle) > 0 {
		task.Says = fmt.Sprintf("Round %d has no table for %s: add one, or close it without.", r.Round, s.ListNames(idle))
	}
	return task
}

// rulesTasks lists the formulas that fail and the claims that wait, which are all the organiser's.
func rulesTasks(s *season.Season) (tasks []Task) {
	if s.File == "" {
		return nil
	}
	for _, problem := range settle.Problems(s.Season) {
		tasks = append(tasks, Task{Kind: AmendTask, Says: s.TellOf(problem)})
	}
	if waiting := slices.DeleteFunc(s.Claims(), func(c season.Claim) bool { return c.Status != season.Waiting }); len(waiting) > 0 {
		tasks = append(tasks, Task{Kind: ClaimTask, Says: "Approve or reject " + names.Counted(len(waiting), "claim") + "."})
	}
	return tasks
}

func gameTasks(s *season.Season) (tasks []Task, err error) {
	games, err := s.Loaded.EachGame(s.Waiting())
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		tasks = append(tasks, taskFor(s, g))
	}
	for _, t := range s.OpenTables() {
		if s.Awaited(t) {
			says := fmt.Sprintf("%s is still to be played, for round %d.", s.Versus(t.Expected()), t.Round.Round)
			task := Task{Kind: PlayTask, Players: s.Names(state.PlayersAt(t.Expected())), Round: t.Round.Round, Says: says}
			task.By = s.Calendar.DaysOf(task.Round).To
			if task.By != "" {
				task.Says += " Its last day is " + state.SayDay(task.By) + "."
			}
			tasks = append(tasks, task)
		}
	}
	return tasks, err
}

func taskFor(s *season.Season, g *state.Game) Task {
	b := &g.History.Board
	task := Task{Kind: FinishTask, Players: s.Names(b.Players()), Game: g.Opened.Game, Round: g.Opened.Round, Optional: g.Opened.Friendly}
	title := strings.TrimSuffix(fmt.Sprintf("Game %s (%s)", task.Game, s.Versus(state.TableOfPlayers(b.Players()...))), " ()")
	switch {
	case g.Dispute != nil:
		task.Kind, task.Players, task.Says = RuleTask, nil, title+" is disputed, and waits for a ruling."
	case b.Outcome != nil:
		opponents := slices.DeleteFunc(b.Players(), g.RecordedBySideOf)
		task.Kind, task.Players = ConfirmTask, s.Names(slices.DeleteFunc(opponents, events.PlayerID.IsGuest))
		who := "an organiser"
		if len(task.Players) > 0 {
			who = names.Or(task.Players)
		}
		task.Says = fmt.Sprintf("%s waits for %s to confirm it.", title, who)
	case b.StartedAt == 0:
		task.Says, task.Optional = title+" is mustering.", true
	default:
		task.Says = title + " is being played."
	}
	return task
}

func optionalTasks(s *season.Season) (tasks []Task) {
	if s.Finished || s.File == "" {
		return nil
	}
	who := map[TaskKind][]events.PlayerID{}
	for _, id := range s.ActivePlayers() {
		o := s.Owner(id)
		for kind, due := range map[TaskKind]bool{
			RosterTask:  o.Roster.Units == nil && (s.Plan.Roster.Points.Given() || s.Plan.AsksWhoFought()),
			UpgradeTask: len(upgradesOffered(o)) > 0,
			LootTask:    s.Plan.Offers.Get(plan.LootID) != nil && len(o.Affordable(plan.LootID)) > 0,
			FieldedTask: len(unfielded(o)) > 0,
			RollTask:    len(o.Owed()) > 0,
		} {
			if due {
				who[kind] = append(who[kind], id)
			}
		}
	}
	for _, kind := range []TaskKind{RosterTask, FieldedTask, RollTask, UpgradeTask, LootTask} {
		if who[kind] != nil {
			tasks = append(tasks, optionalTask(s.Campaign, kind, who[kind]))
		}
	}
	return tasks
}

func optionalTask(s *state.Campaign, kind TaskKind, players []events.PlayerID) Task {
	what := map[TaskKind]string{
		RosterTask: "store a roster", UpgradeTask: "choose an upgrade", LootTask: "roll for an item with their Loot",
		FieldedTask: "say who fought in their games, which counts for their units", RollTask: "roll the dice that they owe",
	}[kind]
	return Task{Kind: kind, Players: s.Names(players), Optional: true, Says: s.ListNames(players) + " can " + what + "."}
}
