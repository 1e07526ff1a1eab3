package play_test

import (
	"fmt"
	"strings"
	"testing"

	"skald/campaign"
	"skald/internal/clubtest"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/view"
)

func TestAReplayWorksOutOnlyTheTurnsThatAreAskedFor(t *testing.T) {
	log := "scenario plain\nplayer Amber\n"
	for i := range 500 {
		log += fmt.Sprintf("unit u%d\n", i)
	}
	log += "player Jade\nstart\n" + strings.Repeat("end-turn\n", 600)
	club := clubtest.New(t, "format: 1\nname: Club").Given(play.Import{Log: campaign.Log{Text: log}})
	frames, total, err := view.Replay(club.Loaded, "g1", 7, 2)
	if err != nil || total != 601 || len(frames) != 2 || frames[0].Round != 7 {
		t.Errorf("%d of %d frames: %v", len(frames), total, err)
	}
	if _, _, err := view.Replay(club.Loaded, "g1", 0, 0); fault.CodeOf(err) != fault.TooLarge {
		t.Errorf("all at once: %v", err)
	}
	if _, err := view.Story(club.Loaded, "g1"); fault.CodeOf(err) != fault.TooLarge {
		t.Errorf("its report: %v", err)
	}
	if scenes, err := view.StoryOrEnding(club.Loaded, "g1"); err != nil || len(scenes) != 1 {
		t.Errorf("for a site it has %d scenes: %v", len(scenes), err)
	}
}

func TestALongNoteIsRefused(t *testing.T) {
	club := clubtest.New(t, "format: 1\nname: Club").
		Given(play.Import{Log: campaign.Log{Text: "scenario plain\nplayer Amber\nplayer Jade\nstart\nnote " + strings.Repeat("é", 9_000)}})
	club.When(play.Act{Log: campaign.Log{Text: "note " + strings.Repeat("é", 10_000)}}).ThenRefused(fault.TooLarge, "10000 characters")
}

func TestACommandOrACampaignThatIsTooLargeIsRefused(t *testing.T) {
	c := clubtest.New(t, "format: 1\nname: Club")
	c.When(play.ReportResult{Line: "Amber=1 Jade=0", Claims: make([]string, 25_001)}).ThenRefused(fault.TooLarge, "claims", "25000")
	c.When(rounds.Pair{Tables: [][]string{{"Amber", strings.Repeat("a", 50_001)}}}).ThenRefused(fault.TooLarge, "tables")
	c.When(members.AddPlayers{Names: make([]string, 9_997)}).ThenRefused(fault.TooLarge, "10000 players")
	c.Games = 250_000
	c.When(play.New{Scenario: "plain"}).ThenRefused(fault.TooLarge, "250000 games")
}
