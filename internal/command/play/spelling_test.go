package play_test

import (
	"testing"

	"skald/campaign"
	"skald/internal/clubtest"
	"skald/internal/command/play"
)

func TestANewcomerIsSpeltAsOnTheirOwnLine(t *testing.T) {
	const hunt = "lustria/jungle-tyrant keeper="
	lines := func(text string) campaign.Log { return campaign.Log{Text: text} }
	for name, c := range map[string]struct {
		commands []campaign.Command
		want     string
	}{
		"in one log":             {[]campaign.Command{play.Import{Log: lines("scenario " + hunt + "BERYL\nplayer Amber\nplayer Beryl")}}, "Beryl"},
		"line by line":           {[]campaign.Command{play.New{Scenario: hunt + "BERYL"}, play.Act{Log: lines("player Beryl")}}, "Beryl"},
		"a member, in one log":   {[]campaign.Command{play.Import{Log: lines("scenario " + hunt + "JADE\nplayer Amber\nplayer jade")}}, "Jade"},
		"a member, line by line": {[]campaign.Command{play.New{Scenario: hunt + "JADE"}, play.Act{Log: lines("player jade")}}, "Jade"},
	} {
		t.Run(name, func(t *testing.T) {
			club := clubtest.New(t, "format: 1\nname: Club").Given(c.commands...)
			if got := club.PlayerCalled(c.want).Name; got != c.want {
				t.Errorf("they are called %s", got)
			}
		})
	}
}
