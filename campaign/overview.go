package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
)

// Overview is where a campaign stands, and what is to be done next.
type Overview struct {
	ID      events.CampaignID `json:"id"`
	Name    string            `json:"name"`
	Summary string            `json:"summary,omitempty"`
	Status  string            `json:"status" enum:"running,finished"`
	Round   int               `json:"round"`            // the latest that was paired
	Rounds  int               `json:"rounds,omitempty"` // in all, if it has stages
	Games   int               `json:"games"`

	Winners     []string `json:"winners"`
	WinningTeam string   `json:"winning_team,omitempty"`

	Players    []string   `json:"players"` // those who dropped out too
	Dropped    []string   `json:"dropped,omitempty"`
	Organisers []string   `json:"organisers,omitempty"` // beside whoever keeps the data
	Teams      []TeamView `json:"teams,omitempty"`

	Current *RoundView  `json:"current,omitempty"` // the open round
	Late    []TableView `json:"late,omitempty"`    // tables of closed rounds that have no result
	Tasks   []Task      `json:"tasks"`

	Stages     []StageView `json:"stages,omitempty"`
	Currencies []string    `json:"currencies"`
	Readings   []string    `json:"readings,omitempty"`
}

// TeamView is a team, now or as it went into a round.
type TeamView struct {
	Name    string   `json:"name"`
	Players []string `json:"players"`
	Glory   int      `json:"glory"`
	Role    string   `json:"role,omitempty"`
	Rolls   []int    `json:"rolls,omitempty"` // if its role was rolled for
}

// StageView is a stage of a campaign's file.
type StageView struct {
	Name      string   `json:"name"`
	First     int      `json:"first"` // round
	Rounds    int      `json:"rounds"`
	Tables    string   `json:"tables"`
	Scenarios []string `json:"scenarios,omitempty"`
	Drawn     bool     `json:"drawn,omitempty"`
}

// RoundView is a round.
type RoundView struct {
	Round  int        `json:"round"`
	Tables [][]string `json:"tables"`
	Byes   []string   `json:"byes"`
	Away   []string   `json:"away,omitempty"`

	Name      string      `json:"name,omitempty"` // of its stage
	Method    string      `json:"method"`
	Scenarios []string    `json:"scenarios,omitempty"` // that may be played; none means any
	Closed    bool        `json:"closed"`
	Teams     []TeamView  `json:"teams,omitempty"`
	Games     []TableView `json:"games"` // one for each table, or each challenge
}

// TableView is a table of a round, and how its game stands.
type TableView struct {
	Round     int           `json:"round"`
	Table     int           `json:"table,omitempty"` // none for a challenge
	Title     string        `json:"title"`           // "Amber v Jade"
	Players   []string      `json:"players"`         // less any who forfeited
	Scenarios []string      `json:"scenarios,omitempty"`
	Status    TableStatus   `json:"status" enum:"unplayed,begun,played,forfeited"`
	Game      events.GameID `json:"game,omitempty"`
	Winners   []string      `json:"winners,omitempty"`
	Forfeits  []string      `json:"forfeits,omitempty"`
	Score     string        `json:"score,omitempty"` // "Amber 45, Jade 22"
}

// TableStatus is how far a table has come.
type TableStatus string

// A table is begun from its game's start until the game is confirmed.
const (
	Unplayed  TableStatus = "unplayed"
	Begun     TableStatus = "begun"
	Played    TableStatus = "played"
	Forfeited TableStatus = "forfeited"
)

// Survey describes a campaign.
func Survey(a Archive) (Overview, error) {
	s, err := readSeason(a)
	if err != nil {
		return Overview{}, err
	}
	o := Overview{
		ID: s.ID, Name: cmp.Or(s.Name, string(s.ID)), Summary: s.plan.Summary, Status: "running", Round: s.Round, Games: s.Games,
		Players: []string{}, Organisers: s.organisers(), Stages: s.viewStages(), Currencies: s.plan.AllCurrencies(), Readings: s.plan.Readings,
	}
	if s.staged() {
		o.Rounds = len(s.rounds) + len(s.toCome())
	}
	winners, team := s.winners()
	if o.Winners, o.WinningTeam = s.names(winners), team; s.Finished {
		o.Status = "finished"
	}
	for _, player := range s.Players {
		if o.Players = append(o.Players, player.Name); player.Dropped {
			o.Dropped = append(o.Dropped, player.Name)
		}
	}
	for _, team := range s.teams() {
		o.Teams = append(o.Teams, s.viewTeam(events.Team{Side: team, Glory: s.gloryOf(team)}))
	}
	if r := s.rounds.Open(); r != nil {
		o.Current = new(s.viewRound(r))
	}
	for _, t := range s.unsettled() {
		if t.round.Closed {
			o.Late = append(o.Late, s.viewTable(t))
		}
	}
	o.Tasks, err = s.tasks()
	return o, err
}

// names is playerNames for JSON, where an empty list is not null.
func (s *State) names(players []events.PlayerID) []string {
	return append([]string{}, playerNames(s, players)...)
}

func (s *season) unsettled() (tables []table) {
	for _, r := range s.rounds {
		tables = append(tables, slices.DeleteFunc(s.tables(r), table.settled)...)
	}
	return tables
}

func (s *season) viewStages() (stages []StageView) {
	first := 1
	for i := range s.plan.Stages {
		stage, rounds := &s.plan.Stages[i], s.length(i+1)
		stages = append(stages, StageView{cmp.Or(stage.Name, "Stage "+strconv.Itoa(i+1)), first, rounds, stage.Tables, stage.Scenarios(s.ScenarioIDs()), stage.Draw != nil})
		first += rounds
	}
	return stages
}

func (s *State) viewTeam(team events.Team) TeamView {
	return TeamView{team.Team, s.names(team.Players), team.Glory, team.Role, team.Rolls}
}

// Rounds lists a campaign's rounds, oldest first.
func Rounds(a Archive) ([]RoundView, error) {
	s, err := readSeason(a)
	if err != nil {
		return nil, err
	}
	views := make([]RoundView, len(s.rounds))
	for i, r := range s.rounds {
		views[i] = s.viewRound(r)
	}
	return views, nil
}

// ShowRound returns a round, or with 0 the latest.
func ShowRound(a Archive, number int) (RoundView, error) {
	s, err := readSeason(a)
	if err != nil {
		return RoundView{}, err
	}
	if r := s.rounds.Number(cmp.Or(number, s.Round)); r != nil {
		return s.viewRound(r), nil
	}
	return RoundView{}, s.errNoRound(cmp.Or(number, 1))
}

func (s *State) errNoRound(number int) error {
	return fault.New(fault.UnknownName, "there is no round %d", number).Try("The campaign has had %s.", counted(s.Round, "round"))
}

func (s *season) viewRound(r *round.Round) RoundView {
	v := RoundView{
		Round: r.Round, Tables: [][]string{}, Byes: s.names(r.Byes), Away: s.names(r.Away),
		Name: s.stageOf(r).Name, Method: r.Method, Scenarios: r.Scenarios, Closed: r.Closed, Games: []TableView{},
	}
	for _, team := range r.Teams {
		v.Teams = append(v.Teams, s.viewTeam(team))
	}
	for _, t := range s.tables(r) {
		v.Tables, v.Games = append(v.Tables, s.names(round.Players(t.seats))), append(v.Games, s.viewTable(t))
	}
	if r.Method != plan.Challenges {
		return v
	}
	for _, game := range s.gamesIn(r.Round) {
		if parts := s.games[game]; !parts[0].Void {
			v.Games = append(v.Games, s.viewTable(table{round: r, seats: seatsOf(parts), parts: parts}))
		}
	}
	return v
}

func (s *State) viewTable(t table) TableView {
	v := TableView{
		Round: t.round.Round, Table: t.number, Title: s.versus(t.seats), Players: s.names(round.Players(t.expected())),
		Scenarios: t.round.Scenarios, Status: Unplayed, Winners: s.names(t.winners()), Forfeits: s.names(t.forfeits()),
	}
	switch {
	case t.walkover():
		v.Status = Forfeited
	case t.settled():
		v.Status, v.Game, v.Score = Played, t.parts[0].Game, s.scoreline(t.parts)
	case t.parts != nil:
		v.Status, v.Game = Begun, t.parts[0].Game
	}
	return v
}
