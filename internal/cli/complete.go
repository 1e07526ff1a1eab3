package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"skald/config"
	"skald/events"
	"skald/internal/app"
	"skald/internal/rules/sheet"
	"skald/internal/view"
)

// suggester finds words to offer the shell.
type suggester func(*cobra.Command, *cli) ([]string, error)

// suggest offers nothing if anything goes wrong, and never makes a data directory.
func (c *cli) suggest(find suggester) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) (words []string, _ cobra.ShellCompDirective) {
		// The flags of a line that is being completed are parsed only now.
		c.config, _ = config.Load(cmd.Root().PersistentFlags())
		if _, err := os.Stat(c.config.Data); err == nil {
			words, _ = find(cmd, c)
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

func firstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}

func (c *cli) completeGlobalFlags(root *cobra.Command) {
	completeFlag(root, "campaign", c.suggest(campaignIDs))
	completeFlag(root, "as", c.suggest(playerNames))
	completeFlag(root, "data", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
}

func (c *cli) completeGame(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return firstArgument(c.suggest(gameIDs))(cmd, args, typed)
}

func (c *cli) completeScenario(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return firstArgument(cobra.FixedCompletions(app.ScenarioIDs(), cobra.ShellCompDirectiveNoFileComp))(cmd, args, typed)
}

func campaignIDs(cmd *cobra.Command, c *cli) ([]string, error) {
	list, err := call(cmd, c, app.ListCampaigns, app.None{})
	return mapped(list, func(info app.CampaignInfo) string { return string(info.ID) }), err
}

func playerNames(cmd *cobra.Command, c *cli) ([]string, error) {
	info, err := call(cmd, c, app.ShowCampaign, app.None{})
	return info.Players, err
}

func gameIDs(cmd *cobra.Command, c *cli) ([]string, error) {
	games, err := call(cmd, c, app.ListGames, app.None{})
	return mapped(games, func(g view.Game) string { return cobra.CompletionWithDesc(string(g.ID), g.ScenarioName) }), err
}

func openGameIDs(cmd *cobra.Command, c *cli) ([]string, error) {
	ids, err := call(cmd, c, app.ListOpenGames, app.None{})
	return mapped(ids, func(id events.GameID) string { return string(id) }), err
}

// completeLine offers the next word of a battle log's line, by its verb's usage.
func (c *cli) completeLine(cmd *cobra.Command, id string, words []string) ([]string, cobra.ShellCompDirective) {
	return c.suggest(func(cmd *cobra.Command, c *cli) ([]string, error) {
		if open, _ := openGameIDs(cmd, c); id == "" && len(open) > 0 {
			id = open[len(open)-1]
		}
		game, err := call(cmd, c, app.ShowGame, app.GameAt{Game: events.GameID(id)})
		if err != nil {
			return nil, err
		}
		scenario, err := call(cmd, c, app.ShowCampaignScenario, app.OneScenario{ID: game.Scenario})
		if err != nil {
			return nil, err
		}
		var offers []string
		for _, line := range scenario.Lines {
			if usage := strings.Fields(line.Name); len(words) == 0 {
				offers = append(offers, cobra.CompletionWithDesc(usage[0], line.Says))
			} else if strings.EqualFold(usage[0], words[0]) && len(words) < len(usage) {
				offers = wordsFor(usage[len(words)], &game.Game, &scenario.Sheet)
			}
		}
		return offers, nil
	})(cmd, words, "")
}

func wordsFor(placeholder string, g *view.Game, s *sheet.Sheet) []string {
	var units, markers []string
	for _, unit := range g.Units {
		if unit.Status == events.Active {
			units = append(units, unit.ID)
		}
	}
	for _, marker := range g.Markers {
		if marker.Status == events.Active {
			markers = append(markers, marker.ID)
		}
	}
	name := func(term sheet.Term) string { return term.Name }
	return map[string][]string{
		"UNIT": units, "MARKER": markers, "PIECE": slices.Concat(units, markers),
		"PLAYER":    mapped(g.Players, func(p view.Player) string { return p.Name }),
		"PLACE|X,Y": mapped(s.Places, name), "STATE": mapped(s.States, name), "COUNTER": mapped(s.Counters, name),
		"TABLE": mapped(s.Tables, func(t sheet.Table) string { return t.ID }),
	}[placeholder]
}

func mapped[T any](list []T, word func(T) string) (words []string) {
	for _, item := range list {
		words = append(words, word(item))
	}
	return words
}
