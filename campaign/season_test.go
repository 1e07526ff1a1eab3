package campaign_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/season"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// club is a campaign that a test organises.
type club struct {
	*skaldtest.Skald
	t *testing.T
}

func newClub(t *testing.T, from string, players ...string) club {
	t.Helper()
	c := club{skaldtest.New(t), t}
	c.Must("campaign", "create", "club", "--from", from)
	c.Must(append([]string{"player", "add"}, players...)...)
	return c
}

func numbered(n int) (players []string) {
	for i := range n {
		players = append(players, fmt.Sprintf("P%03d", i+1))
	}
	return players
}

func (c club) do(commands ...string) {
	c.t.Helper()
	for _, command := range commands {
		c.Must(strings.Fields(command)...)
	}
}

func (c club) pair(flags string) view.Round {
	c.t.Helper()
	return skaldtest.JSON[view.Round](c.Skald, strings.Fields("round pair "+flags)...)
}

// win has a player, and their team, win a table by a wide margin.
func (c club) win(table []string, winner string) {
	c.t.Helper()
	args := []string{"round", "result"}
	for _, player := range table {
		args = append(args, player+map[bool]string{true: "=200", false: "=0"}[player == winner])
	}
	c.Must(args...)
}

// playOut gives every table to the player whose name comes first, and closes the round.
func (c club) playOut(r view.Round) {
	c.t.Helper()
	for _, table := range r.Tables {
		c.win(table, slices.Min(table))
	}
	c.do("round close")
}

func (c club) overview() view.Overview {
	c.t.Helper()
	return skaldtest.JSON[view.Overview](c.Skald, "campaign", "show")
}

func (c club) column(of func(view.Standing) int) map[string]int {
	c.t.Helper()
	column := map[string]int{}
	for _, row := range skaldtest.JSON[[]view.Standing](c.Skald, "standings") {
		column[row.Player] = of(row)
	}
	return column
}

func glory(row view.Standing) int { return row.Glory }

func (c club) expect(what string, want, got any) {
	c.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		c.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestJewelOfLustriaForFiveWithByesAndADropOut(t *testing.T) {
	t.Parallel()
	c := newClub(t, "jewel-of-lustria", "Amber", "Beryl", "Jade", "Onyx", "Pearl")
	c.do("round pair --table Amber,Beryl --table Jade,Onyx", "round result Amber=700 Beryl=100", "round result Jade=300 Onyx=250", "round close",
		"round pair --table Amber,Jade --table Beryl,Pearl", "round result Amber=1 Jade=3", "round result Beryl=0 Pearl=0", "round close")
	c.expect("the bye of round 3, which only Beryl can have without a rematch", []string{"Beryl"}, c.pair("--table Amber,Onyx --table Jade,Pearl").Byes)
	c.do("round result Amber=12 Onyx=9", "round result Jade=5 Pearl=6", "round close")
	c.expect("Glory after III", map[string]int{"Amber": 3, "Beryl": 1, "Jade": 2, "Onyx": 2, "Pearl": 2}, c.column(glory))
	c.expect("Loot after III, with three coins", map[string]int{"Amber": 2, "Beryl": 1, "Jade": 3, "Onyx": 1, "Pearl": 1},
		c.column(func(row view.Standing) int { return row.Loot }))

	c.expect("the players at IV's table", 5, len(c.pair("").Tables[0]))
	c.do("round result Amber=0 Beryl=400 Jade=0 Onyx=50 Pearl=0", "round close")
	c.expect("the next task", view.SetTeamsTask, c.overview().Tasks[0].Kind)
	c.do("team set Sun Amber Beryl Pearl", "team set Moon Jade Onyx")

	fifth := c.pair("")
	for _, table := range fifth.Tables {
		moon := slices.DeleteFunc(slices.Clone(table), func(name string) bool { return name != "Jade" && name != "Onyx" })
		if len(moon) != 1 {
			t.Fatalf("%v is not paired across the teams", table)
		}
		c.do(fmt.Sprintf("round result %s=10 %s=10 winner=%s", table[0], table[1], moon[0]))
	}
	c.expect("the bye of round 5: Pearl and Beryl have had one, and Moon is needed", []string{"Amber"}, fifth.Byes)

	// Sun leads by 8 to 6, until Amber takes 4 away.
	c.do("round close", "player drop Amber")
	c.expect("the sides of VI", []view.Team{
		{Name: "Moon", Players: []string{"Jade", "Onyx"}, Glory: 6, Currency: "glory", Role: "defender"},
		{Name: "Sun", Players: []string{"Beryl", "Pearl"}, Glory: 4, Currency: "glory", Role: "attacker"},
	}, c.pair("").Teams)
	wrongRoles := "scenario lustria/final-clash\nplayer Jade role=attacker\nplayer Onyx role=attacker\nplayer Beryl role=defender\nplayer Pearl role=defender\nstart"
	if refusal := c.Refused("game", "import", c.File("final.log", wrongRoles)); !strings.Contains(refusal, "whose role is") {
		t.Errorf("the wrong roles are refused with %q", refusal)
	}
	c.do("round result Beryl=20 Pearl=9 Jade=12 Onyx=12", "round close")
	end := c.overview()
	c.expect("the end", []any{"finished", "Sun", []string{"Beryl", "Pearl"}}, []any{end.Status, end.WinningTeam, end.Winners})

	// A ruling on an early game names all that was built on it, and one on the last changes the winner.
	c.do("dispute open g1 --by Beryl --reason Slip", "dispute open g10 --by Jade --reason Slip")
	preview := strings.Join(strings.Fields(c.Must(strings.Fields("dispute rule g1 --void --reason Slip --dry-run")...)), " ")
	for _, relied := range []string{"Team Sun (Amber, Beryl and Pearl)", "team Moon is the defender, on 6 Glory to Sun's 4", "Beryl's Determination in g"} {
		if !strings.Contains(preview, relied) {
			t.Errorf("the preview lacks %q:\n%s", relied, preview)
		}
	}
	c.Must("dispute", "rule", "g10", "--reason", "Slip", "--replace", "7 result Beryl=19 Pearl=9 Jade=12 Onyx=12")
	c.expect("the winners of a drawn last battle", []string{}, c.overview().Winners)
	c.do("verify")
}

func TestMoreThanEightPlayAtSeveralTables(t *testing.T) {
	t.Parallel()
	const lastBattles = `{format: 1, name: Crowd, winner: last-round, stages: [
		{scenario: lustria/jungle-tyrant, tables: everyone},
		{scenario: lustria/final-clash, tables: teams, roles: {leading: defender, trailing: attacker}}]}`
	players := numbered(17)
	c := newClub(t, skaldtest.New(t).File("crowd.yaml", lastBattles), players...)
	sizes := func(r view.Round) (list []int) {
		for _, table := range r.Tables {
			list = append(list, len(table))
		}
		return list
	}
	tyrant := c.pair("")
	c.expect("IV's tables", []int{6, 6, 5}, sizes(tyrant))
	c.playOut(tyrant)

	c.do("team set Sun "+strings.Join(players[:2], " "), "team set Moon "+strings.Join(players[2:], " "))
	if refusal := c.Refused("round", "pair"); !strings.Contains(refusal, "nobody from Sun") {
		t.Errorf("two players for three tables are refused with %q", refusal)
	}
	c.do("team set Sun " + strings.Join(players[:3], " "))
	clash := c.pair("")
	c.expect("VI's tables", []int{6, 6, 5}, sizes(clash))
	c.win(clash.Tables[0], slices.Max(clash.Tables[0]))
	c.win(clash.Tables[1], slices.Min(clash.Tables[1]))
	c.do("round forfeit "+slices.Max(clash.Tables[2]), "round close --carry")
	c.expect("the winners while a table is open", []string{}, c.overview().Winners)
	c.win(slices.DeleteFunc(slices.Clone(clash.Tables[2]), func(name string) bool { return name == slices.Max(clash.Tables[2]) }), slices.Min(clash.Tables[2]))
	c.expect("the winners of two tables in three", players[:3], c.overview().Winners)
}

func TestEqualGloryIsRolledFor(t *testing.T) {
	t.Parallel()
	const clash = `{format: 1, name: Clash, stages: [{scenario: lustria/final-clash, tables: teams, roles: {leading: defender, trailing: attacker}}]}`
	c := newClub(t, skaldtest.New(t).File("clash.yaml", clash), "Amber", "Jade")
	c.do("team set Sun Amber", "team set Moon Jade")
	teams := c.pair("").Teams
	if teams[0].Role != "defender" || slices.Compare(teams[0].Rolls, teams[1].Rolls) <= 0 {
		t.Errorf("the higher roll does not defend: %+v", teams)
	}
}

func TestTheTornscapeLeagueIsARoundRobinAtDrawnScenarios(t *testing.T) {
	t.Parallel()
	c := newClub(t, "tornscape-league", numbered(5)...)
	met, scenarios := map[string]bool{}, map[string]bool{}
	for range 5 {
		r := c.pair("")
		scenarios[r.Scenarios[0]] = true
		for _, table := range r.Tables {
			met[slices.Min(table)+slices.Max(table)] = true
		}
		c.playOut(r)
	}
	c.expect("different meetings, and scenarios", []int{10, 5}, []int{len(met), len(scenarios)})
	c.expect("Glory", map[string]int{"P001": 12, "P002": 9, "P003": 6, "P004": 3, "P005": 0}, c.column(glory))
	c.expect("the winners", []string{"P001"}, c.overview().Winners)
}

func TestTheWinterLeaguePairsWinnersWithWinners(t *testing.T) {
	t.Parallel()
	c := newClub(t, "warmachine-winter-league", numbered(8)...)
	c.playOut(c.pair(""))
	before, second := c.column(glory), c.pair("")
	for _, table := range second.Tables {
		c.expect(fmt.Sprint("the Glory at ", table), before[table[0]], before[table[1]])
	}
	c.playOut(second)
	for range 4 {
		c.playOut(c.pair(""))
	}
	c.expect("the winners", []string{"P001"}, c.overview().Winners)
}

func TestALargeFieldIsPaired(t *testing.T) {
	t.Parallel()
	c := newClub(t, "warmachine-winter-league", numbered(256)...)
	met := map[string]bool{}
	for range 3 {
		for _, table := range c.pair("").Tables {
			met[slices.Min(table)+slices.Max(table)] = true
		}
		c.do("round close --carry")
	}
	c.expect("different meetings", 3*128, len(met))
}

func TestOneOfTheSpendsThatRaceForTheLastLootWins(t *testing.T) {
	t.Parallel()
	c := newClub(t, "jewel-of-lustria", "Amber")
	c.do("ledger award Amber loot 1 --reason Found")
	statuses := make([]int, 4)
	var racers sync.WaitGroup
	for i := range statuses {
		racers.Go(func() {
			statuses[i] = c.Run(strings.Fields([]string{"loot roll Amber", "ledger spend Amber loot 1 --reason Ale"}[i%2])...).Status
		})
	}
	racers.Wait()
	slices.Sort(statuses)
	c.expect("the exit statuses", []int{0, 1, 1, 1}, statuses)
}

func TestTheDemoEndsWithItsWinner(t *testing.T) {
	t.Parallel()
	c := club{skaldtest.New(t), t}
	if out := c.Must("demo"); !strings.Contains(out, "Won by team Sun") || !strings.Contains(out, "serve") {
		t.Errorf("the demo printed:\n%s", out)
	}
	c.expect("Glory", map[string]int{"Amber": 2, "Jade": 3, "Onyx": 4, "Pearl": 3}, c.column(glory))
	c.do("verify")
}

func TestTheManualsExamplesWork(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../docs/campaigns.md")
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(manual), "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "\n```")
		return text
	}
	c := club{skaldtest.New(t), t}
	c.do(strings.Split(strings.ReplaceAll(block("sh"), "skald ", ""), "\n")...)
	c.expect("Glory", map[string]int{"Amber": 2, "Jade": 0, "Onyx": 1, "Pearl": 1}, c.column(glory))
}

func TestAFileOfShortKeysIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	c := newClub(t, "testdata/short-keys.yaml", "Amber", "Jade", "Onyx")
	for range 4 {
		c.playOut(c.pair(""))
	}
	c.expect("the winners", []string{"Amber"}, c.overview().Winners)
	c.expect("Amber's items", []season.Item{{Name: "Crown", Count: 1}}, skaldtest.JSON[view.Profile](c.Skald, "player", "show", "Amber").Items)
}
