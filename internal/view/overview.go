package view

import (
	"cmp"
	"strconv"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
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

	Players    []string `json:"players"` // those who dropped out too
	Dropped    []string `json:"dropped,omitempty"`
	Organisers []string `json:"organisers,omitempty"` // beside whoever keeps the data
	Teams      []Team   `json:"teams,omitempty"`

	// Titles gives each title's id with those who lead it, and Rankings says more of each.
	Titles   map[string][]string `json:"titles"`
	Rankings []Title             `json:"rankings,omitempty"`
	Claims   []ClaimKind         `json:"claims,omitempty"` // what can be claimed
	Version  int                 `json:"version"`          // of its rules

	Current *Round  `json:"current,omitempty"` // the open round
	Late    []Table `json:"late,omitempty"`    // tables of closed rounds that have no result
	Tasks   []Task  `json:"tasks"`

	Stages     []Stage  `json:"stages,omitempty"`
	Currencies []string `json:"currencies"`
	// TeamCurrencies are those that the rules pay to teams.
	TeamCurrencies []string `json:"team_currencies,omitempty"`
	Readings       []string `json:"readings,omitempty"`
}

// Team is a team, now or as it went into a round.
type Team struct {
	Name     string   `json:"name"`
	Players  []string `json:"players"`
	Glory    int      `json:"glory"`
	Currency string   `json:"currency" doc:"What glory counts, since a campaign may have none."`
	Role     string   `json:"role,omitempty"`
	Rolls    []int    `json:"rolls,omitempty"` // if its role was rolled for
}

// Score words what the team's players have: "3 Glory".
func (t Team) Score() string { return strconv.Itoa(t.Glory) + " " + plan.CurrencyName(t.Currency) }

// Stage is a stage of a campaign's file.
type Stage struct {
	Name      string   `json:"name"`
	First     int      `json:"first"` // round
	Rounds    int      `json:"rounds"`
	Tables    string   `json:"tables"`
	Scenarios []string `json:"scenarios,omitempty"`
	Drawn     bool     `json:"drawn,omitempty"`
}

// ShowCampaign describes a campaign.
func ShowCampaign(l *state.Loaded) (Overview, error) {
	s, err := season.Of(l)
	if err != nil {
		return Overview{}, err
	}
	o := Overview{
		ID: s.ID, Name: cmp.Or(s.Name, string(s.ID)), Summary: s.Plan.Summary, Status: "running", Round: s.Round, Games: s.Games,
		Players: []string{}, Organisers: s.AllOrganisers(), Stages: viewStages(s), Currencies: s.Plan.AllCurrencies(), Readings: s.Plan.Readings,
	}
	o.Titles, o.Rankings, o.Claims, o.Version = map[string][]string{}, titlesOf(s), claimKinds(s), s.Amendments+1
	o.TeamCurrencies = s.Plan.TeamCurrencies()
	for _, title := range o.Rankings {
		o.Titles[title.ID] = title.Leaders
	}
	if s.Staged() {
		o.Rounds = len(s.Rounds) + len(s.StagesToCome())
	}
	winners, team := s.Winners()
	o.Winners, o.WinningTeam = s.Names(winners), team
	if s.Finished {
		o.Status = "finished"
	}
	for _, player := range s.Players {
		o.Players = append(o.Players, player.Name)
		if player.Dropped {
			o.Dropped = append(o.Dropped, player.Name)
		}
	}
	for _, team := range s.Teams() {
		o.Teams = append(o.Teams, viewTeam(s, events.Team{Side: team, Glory: s.ScoreOf(team)}))
	}
	if r := s.Rounds.Open(); r != nil {
		o.Current = new(viewRound(s, r))
	}
	for _, t := range s.OpenTables() {
		if t.Round.Closed {
			o.Late = append(o.Late, viewTable(s.Campaign, t))
		}
	}
	o.Tasks, err = allTasks(s)
	return o, err
}

// viewStages gives a stage that is off the path no first round.
func viewStages(s *season.Season) (stages []Stage) {
	first, firstOf := 1, map[int]int{}
	for _, number := range s.Path() {
		firstOf[number], first = first, first+s.StageLength(number)
	}
	for i := range s.Plan.Stages {
		stage := &s.Plan.Stages[i]
		stages = append(stages, Stage{
			Name: stageName(stage, i+1), First: firstOf[i+1], Rounds: s.StageLength(i + 1), Tables: stage.Tables,
			Scenarios: stage.Scenarios(season.ScenarioIDs(s.Campaign)), Drawn: stage.Draw != nil,
		})
	}
	return stages
}

func viewTeam(s *season.Season, team events.Team) Team {
	return Team{team.Team, s.Names(team.Players), team.Glory, s.Plan.Score, team.Role, team.Rolls}
}
