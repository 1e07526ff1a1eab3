package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

// Task is something that the campaign waits for.
type Task struct {
	Kind TaskKind `json:"kind" enum:"add-players,set-teams,pair,close,rule,play,finish,confirm,roster,upgrade,loot"`
	// Players are those who can do it. With none, it is the organiser's.
	Players []string `json:"players,omitempty"`
	Says    string   `json:"says"`
	// Optional means that nobody else is held up.
	Optional bool          `json:"optional,omitempty"`
	Game     events.GameID `json:"game,omitempty"`
	Round    int           `json:"round,omitempty"`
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
)

// tasks lists the organiser's next step first, then what holds things up, then what players may do.
func (s *season) tasks() ([]Task, error) {
	games, errGames := s.gameTasks()
	optional, err := s.optionalTasks()
	pressing := slices.DeleteFunc(slices.Clone(games), func(t Task) bool { return t.Optional })
	idle := slices.DeleteFunc(games, func(t Task) bool { return !t.Optional })
	return append([]Task{}, slices.Concat(s.organiserTasks(), pressing, idle, optional)...), cmp.Or(errGames, err)
}

func (s *season) organiserTasks() []Task {
	open, next := s.rounds.Open(), len(s.rounds)+1
	switch {
	case s.Finished || open != nil && s.missing(open) != nil:
		return nil
	case open != nil && open.Method == plan.Challenges:
		return []Task{{Kind: CloseTask, Round: open.Round, Optional: true, Says: fmt.Sprintf("Close round %d when its time for challenges is up.", open.Round)}}
	case open != nil:
		return []Task{{Kind: CloseTask, Round: open.Round, Says: fmt.Sprintf("No game is left to play: close round %d.", open.Round)}}
	case len(s.active()) < 2:
		return []Task{{Kind: AddPlayersTask, Says: "Add the players."}}
	case !s.staged():
		return []Task{{Kind: PairTask, Round: next, Optional: true, Says: fmt.Sprintf("Record games at any time, or pair round %d.", next)}}
	}
	stage := s.plan.Stage(s.toCome()[0])
	pair := Task{Kind: PairTask, Round: next, Says: strings.TrimSuffix(fmt.Sprintf("Pair round %d: %s", next, stage.Name), ": ") + "."}
	if (stage.AcrossTeams || stage.Tables == plan.Teams) && s.checkTwoTeams(s.active()) != nil {
		return []Task{{Kind: SetTeamsTask, Says: "Put every player in one of two teams."}, pair}
	}
	return []Task{pair}
}

func (s *season) gameTasks() (tasks []Task, err error) {
	ids, err := s.archive.Unconfirmed()
	for id, parts := range s.games {
		if parts[0].Disputed && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, byAge)
	for i := 0; i < len(ids) && err == nil; i++ {
		var g *Game
		if g, err = findGame(s.archive, ids[i]); err == nil {
			tasks = append(tasks, s.taskFor(g))
		}
	}
	for _, t := range s.unsettled() {
		if s.awaited(t) {
			says := fmt.Sprintf("%s is still to be played, for round %d.", s.versus(t.expected()), t.round.Round)
			tasks = append(tasks, Task{Kind: PlayTask, Players: s.names(round.Players(t.expected())), Round: t.round.Round, Says: says})
		}
	}
	return tasks, err
}

func (s *season) taskFor(g *Game) Task {
	b := &g.history.Board
	task := Task{Kind: FinishTask, Players: s.names(b.Players()), Game: g.Opened.Game, Round: g.Opened.Round, Optional: g.Opened.Friendly}
	title := strings.TrimSuffix(fmt.Sprintf("Game %s (%s)", task.Game, s.versus(round.Seat(b.Players()...))), " ()")
	switch {
	case g.Dispute != nil:
		task.Kind, task.Players, task.Says = RuleTask, nil, title+" is disputed, and waits for a ruling."
	case b.Outcome != nil:
		task.Kind, task.Players = ConfirmTask, s.names(slices.DeleteFunc(b.Players(), g.recordedBySideOf))
		task.Says = fmt.Sprintf("%s waits for %s to confirm it.", title, names.Or(task.Players))
	case b.StartedAt == 0:
		task.Says, task.Optional = title+" is mustering.", true
	default:
		task.Says = title + " is being played."
	}
	return task
}

func (s *season) optionalTasks() (tasks []Task, err error) {
	if s.Finished || s.Plan == "" {
		return nil, nil
	}
	who := map[TaskKind][]events.PlayerID{}
	for _, id := range s.active() {
		o := owner{season: s, id: id}
		if o.roster, err = readRoster(s.archive, id); err != nil {
			return nil, err
		}
		for kind, due := range map[TaskKind]bool{
			RosterTask:  o.roster.Units == nil && s.plan.Roster.Points > 0,
			UpgradeTask: len(o.offers()) > 0,
			LootTask:    s.plan.Loot != nil && s.balance(id, game.Loot) >= s.plan.Loot.Cost,
		} {
			if due {
				who[kind] = append(who[kind], id)
			}
		}
	}
	for _, kind := range []TaskKind{RosterTask, UpgradeTask, LootTask} {
		if who[kind] != nil {
			tasks = append(tasks, s.optionalTask(kind, who[kind]))
		}
	}
	return tasks, nil
}

func (s *State) optionalTask(kind TaskKind, players []events.PlayerID) Task {
	deed := map[TaskKind]string{RosterTask: "store a roster", UpgradeTask: "choose an upgrade", LootTask: "roll for an item with their Loot"}[kind]
	return Task{Kind: kind, Players: s.names(players), Optional: true, Says: s.and(players) + " can " + deed + "."}
}
