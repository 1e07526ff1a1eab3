package trial

import (
	"cmp"
	"slices"
	"time"

	"skald/campaign"
	"skald/internal/command/claims"
	"skald/internal/command/lands"
	"skald/internal/command/members"
	"skald/internal/command/rounds"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/seasonlog"
	"skald/internal/state"
	"skald/internal/view"
)

var (
	players = []string{"Amber", "Jade", "Onyx", "Pearl"}
	// fixtures are the games of players who find their own opponents, by their places among those.
	fixtures = [][2]int{{0, 1}, {2, 3}, {3, 0}, {1, 2}, {0, 2}, {3, 1}}
)

const (
	mostRounds    = 8
	gamesInRound  = 4 // where nobody is paired
	looseRounds   = 3 // stretches of play, in a campaign without stages
	undatedLength = 14 * 24 * time.Hour
)

type playing struct {
	*seasonlog.Club
	plan    *plan.Plan
	games   int // that have been tried
	refused int
}

func (p *playing) do(command campaign.Command) error {
	p.Faces = []int{4, 2, 5, 3, 6, 1, 4, 3}
	_, err := p.Do("", command)
	return err
}

func (p *playing) play() error {
	for _, command := range p.opening() {
		if err := p.do(command); err != nil {
			return err
		}
	}
	if len(p.plan.Stages) == 0 {
		for range looseRounds {
			p.playTables(p.nextFixtures(), nil, undatedLength)
		}
		return nil
	}
	for p.Round < mostRounds && !p.Finished {
		if err := p.playRound(); err != nil {
			return err
		}
	}
	return nil
}

func (p *playing) opening() []campaign.Command {
	commands, owners := []campaign.Command{members.AddPlayers{Names: players}}, players
	teams := p.teams()
	for i, team := range teams {
		commands = append(commands, members.SetTeam{Team: team, Players: []string{players[i], players[i+2]}})
	}
	if p.plan.Map.Board.ByTeams {
		owners = teams
	}
	if all := p.plan.Map.Board.Lands; p.plan.Map.Homes && len(all) >= len(owners) {
		for i, owner := range owners {
			commands = append(commands, lands.Give{Land: all[i*len(all)/len(owners)].ID, Player: owner})
		}
	}
	return commands
}

// teams names two if the file has a use for them.
func (p *playing) teams() []string {
	var named []string
	wanted := p.plan.Winner == plan.ByTeams || len(p.plan.TeamCurrencies()) > 0 || p.plan.Map.Board.ByTeams
	for i := range p.plan.Stages {
		stage := &p.plan.Stages[i]
		named = append(named, stage.TeamsNamed()...)
		wanted = wanted || stage.AcrossTeams || stage.Tables == plan.Teams
	}
	if !wanted && named == nil {
		return nil
	}
	slices.Sort(named)
	return append(slices.Compact(named), "Sun", "Moon")[:2]
}

func (p *playing) playRound() error {
	length := undatedLength
	if days := p.Calendar.DaysOf(p.Round + 1); days.From != "" {
		p.Now, length = state.Date(days.From), state.Date(days.To).AddDate(0, 0, 1).Sub(state.Date(days.From))
	}
	pair := rounds.Pair{}
	if next := p.nextStage(); next.Tables == plan.ByHand {
		pair.By = plan.Random
	}
	if err := p.do(pair); err != nil {
		return err
	}
	round, err := view.ShowRound(p.Loaded, 0)
	if err != nil {
		return err
	}
	if round.Method == plan.Challenges {
		round.Tables = p.nextFixtures()
	}
	p.playTables(round.Tables, round.Scenarios, length)
	return p.do(rounds.Close{Carry: round.Method != plan.Challenges})
}

func (p *playing) nextStage() *plan.Stage {
	s, err := season.Of(p.Loaded)
	if err != nil {
		return p.plan.Stage(0) // pairing will say why
	}
	return p.plan.Stage(append(s.StagesToCome(), 0)[0])
}

func (p *playing) nextFixtures() (tables [][]string) {
	for i := range gamesInRound {
		fixture := fixtures[(p.games+i)%len(fixtures)]
		tables = append(tables, []string{players[fixture[0]], players[fixture[1]]})
	}
	return tables
}

// playTables spreads some games over a stretch of time. A claim that the rules refuse is left out, as a game is.
func (p *playing) playTables(tables [][]string, scenarios []string, length time.Duration) {
	for _, table := range tables {
		p.Now = p.Now.Add(length / time.Duration(len(tables)+1))
		if !p.report(table, scenarios) {
			p.refused++
		}
		p.games++
	}
	for _, claim := range p.plan.ClaimsMade(plan.BetweenGames) {
		const several = 4
		most := min(several, cmp.Or(p.plan.Claims.Get(claim).Most, several))
		_ = p.do(claims.Make{Player: players[0], Claim: claim})
		_ = p.do(claims.Make{Player: players[3], Claim: claim, Amount: most})
	}
}
