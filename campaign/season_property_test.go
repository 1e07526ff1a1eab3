package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"skald/internal/app"
	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// anyCommand is something that might happen next in a club. It may well be refused.
func anyCommand(o view.Overview, random *rand.Rand) []string {
	player := func() string { return o.Players[random.IntN(len(o.Players))] }
	game := fmt.Sprintf("g%d", 1+random.IntN(o.Games+1))
	choices := []string{
		"round close --carry", "round forfeit " + player(), "round forfeit --undo " + player(), "round swap " + player() + " " + player(),
		"player drop " + player(), "player add " + player(), "loot roll " + player(), "loot use " + player() + " consumable",
		"ledger award " + player() + " loot 2 --reason Gift", "ledger spend " + player() + " loot 1 --reason Ale",
		"dispute open " + game + " --reason Slip",
	}
	for _, task := range o.Tasks {
		switch task.Kind {
		case view.PairTask:
			return []string{"round pair"}
		case view.SetTeamsTask:
			playing := slices.DeleteFunc(o.Players, func(name string) bool { return slices.Contains(o.Dropped, name) })
			return []string{"team set Sun " + playing[0], "team set Moon " + strings.Join(playing[1:], " ")}
		case view.RuleTask:
			return []string{fmt.Sprintf("dispute rule %s --reason Slip %s", task.Game, []string{"--void", "--void --waive", "--rescore"}[random.IntN(3)]), "dispute withdraw " + string(task.Game)}
		case view.PlayTask:
			result := fmt.Sprintf("round result --round %d", task.Round)
			for _, name := range task.Players {
				result += fmt.Sprintf(" %s=%d", name, random.IntN(4)*random.IntN(200))
			}
			choices = append(choices, result, result)
		default:
		}
	}
	return []string{choices[random.IntN(len(choices))]}
}

func TestEveryBalanceIsTheSumOfItsEntriesAndARebuildChangesNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c, random := club{skaldtest.New(t), t}, rand.New(rand.NewPCG(seed, 0))
			// One server spares each command a start of its own, and rolls seeded dice.
			dice := rand.New(rand.NewPCG(seed, 1))
			running, stop := c.Serve(server.Options{App: app.Options{Roll: func(sides int) int { return 1 + dice.IntN(sides) }}})
			c.do("campaign create club --from jewel-of-lustria", "player add Amber Beryl Jade Onyx Pearl")
			for range 70 {
				for _, command := range anyCommand(c.overview(), random) {
					if result := c.Run(strings.Fields(command)...); result.Status > 1 || strings.Contains(result.Err, "internal") {
						t.Fatalf("%s: %s", command, result.Err)
					}
				}
			}
			progress, err := app.ShowGlory.Call(t.Context(), running.App, app.Caller{Role: app.Organiser}, app.None{})
			if stop(); err != nil {
				t.Fatal(err)
			}

			sums := map[[2]string]int{}
			for _, entry := range skaldtest.JSON[[]view.Entry](c.Skald, "ledger") {
				sums[[2]string{entry.Player, entry.Currency}] += entry.Amount
			}
			if len(sums) < 5 {
				t.Fatalf("too little happened: %v", sums)
			}
			for i, row := range skaldtest.JSON[[]view.Standing](c.Skald, "standings") {
				c.expect(row.Player+"'s Glory and Loot", []int{sums[[2]string{row.Player, "glory"}], sums[[2]string{row.Player, "loot"}]}, []int{row.Glory, row.Loot})
				c.expect(row.Player+" on their own page", row, skaldtest.JSON[view.Profile](c.Skald, "player", "show", row.Player).Standing)
				c.expect(row.Player+" at the end of the chart", row.Glory, progress.Series[i].Glory[len(progress.Steps)-1])
			}
			everything := func() (all string) {
				for _, command := range []string{"standings", "ledger", "campaign show", "round show", "campaign feed --most 999"} {
					all += c.With("--json").Must(strings.Fields(command)...)
				}
				return all
			}
			before := everything()
			c.do("verify", "rebuild")
			c.expect("after a rebuild", before, everything())
		})
	}
}
