package picture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/picture"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/view"
)

const (
	muster = `scenario lustria/first-blood
		player Amber
		unit saurus type=infantry models=20 cost=250
		player Jade
		unit wolves type=cavalry models=5 cost=60
		unit boyz type=infantry models=20 cost=200
		`
	logged = muster + "start\nend-turn\ndestroy wolves\nend-turn\nend-turn\nend-game"
	totals = "scenario lustria/first-blood\nplayer Amber\nplayer Jade\nstart\nresult Amber=640 Jade=110"
)

func played(t *testing.T, log string) clubtest.Club {
	t.Helper()
	return clubtest.New(t, "format: 1\nname: Club\n").As("Amber").Given(play.Import{Log: campaign.Log{Text: log}})
}

func draw(at string, lines ...string) picture.Draw {
	return picture.Draw{Game: "g1", At: at, Log: campaign.Log{Text: strings.Join(lines, "\n")}}
}

// story tells each turn in a line: its moment, what lies where, and the rest.
func story(t *testing.T, c clubtest.Club) (turns []string) {
	t.Helper()
	scenes, err := view.Story(c.Loaded, "g1")
	if err != nil {
		t.Fatal(err)
	}
	for _, scene := range scenes {
		words := []string{scene.At}
		for _, terrain := range scene.Terrain {
			words = append(words, terrain.Kind)
		}
		for _, piece := range scene.Pieces {
			if piece.At != nil && piece.Status == events.Active {
				words = append(words, fmt.Sprintf("%d %s at %v", piece.Models, piece.ID, piece.At.X))
			}
		}
		for _, arrow := range scene.Arrows {
			words = append(words, arrow.Kind)
		}
		if scene.Game.Result != nil {
			words = append(words, "the end")
		}
		turns = append(turns, strings.TrimSuffix(strings.Join(append(words, scene.Caption), "; "), "; "))
	}
	return turns
}

func thenStory(t *testing.T, c clubtest.Club, want ...string) {
	t.Helper()
	if got := story(t, c); !slices.Equal(got, want) {
		t.Errorf("the story is\n%s\nand not\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachTurnOfAGameOfTotalsBeginsAsTheLastEnded(t *testing.T) {
	c := played(t, totals).Given(
		draw("0", "terrain wood 20,10 8x6", "terrain wood 20,10 8x6", "figure guard for=Amber models=16", "figure orcs for=Jade"),
		draw("3", "models guard 9", "note First try", "note The line holds"),
		draw("1.1", "move guard 30,20", "charge guard orcs"),
	)
	thenStory(t, c, "0; wood", "1.1; wood; 16 guard at 30; charge", "3.2; wood; 9 guard at 30; the end; The line holds")
	c.Given(draw("1.1", "erase arrows guard"), draw("0", "erase wood-20-10"), draw("3.2", "erase note", "models guard 0"))
	thenStory(t, c, "0", "1.1; 16 guard at 30", "3.2; the end")
}

func TestOnlyATurnThatTheGameHadOrCouldHaveHadIsDrawn(t *testing.T) {
	for log, moments := range map[string][2]string{
		totals:                     {"0 1 6 6.2", "7 7.1 1.3 0.1"},
		logged:                     {"0 1.2 2 2.2", "3 3.1"},
		muster + "start\nend-turn": {"0 1 1.2", "2 2.1"},
		muster:                     {"0", "1"},
		"scenario plain\nplayer Amber\nplayer Jade\nstart\nresult Amber=1 Jade=0": {"1.1 12", "1.2 999999"},
	} {
		c := played(t, log)
		for at := range strings.FieldsSeq(moments[0]) {
			c.Given(draw(at, "note Seen"))
		}
		for at := range strings.FieldsSeq(moments[1]) {
			c.When(draw(at, "note Unseen")).ThenRefused(fault.UnknownName, "no moment "+at)
		}
	}
}

func TestADrawingTakesOnlyPictureLinesFromThoseWithASay(t *testing.T) {
	c := played(t, logged)
	for _, line := range []string{"destroy saurus", "casualties saurus 1", "end-turn", "undo", "result Amber=1 Jade=0"} {
		c.When(draw("1.1", "note Half done", line)).ThenRefused(fault.UnknownName, "no picture line")
	}
	c.When(draw("1.1", "move saurus deployment")).ThenRefused(fault.Malformed)
	c.When(draw("2.1", "move wolves 5,5")).ThenRefused(fault.Impossible, "destroyed")
	c.Given(draw("1.2", "move wolves 5,5"))
	c.As("Onyx").When(draw("1.1", "note Mine")).ThenRefused(fault.Forbidden)
}

func TestAPictureChangesNeitherTheScoreNorWhoMayConfirm(t *testing.T) {
	c := played(t, logged)
	before, _ := view.Show(c.Loaded, "g1", view.Now{})
	c.As("Jade").Given(
		draw("1.1", "move saurus 36,40", "models boyz 0"), photo("1", "a"),
		play.Act{Game: "g1", Log: campaign.Log{Text: "terrain hill 5,5 4x4"}},
	)
	if after, _ := view.Show(c.Loaded, "g1", view.Now{}); fmt.Sprint(after.Players[0].Lines) != fmt.Sprint(before.Players[0].Lines) {
		t.Errorf("the score went from %v to %v", before.Players, after.Players)
	}
	c.When(play.Confirm{Game: "g1"}).ThenRefused(fault.Forbidden)
	c.As("Jade").Given(play.Confirm{Game: "g1"}, draw("2", "note Afterwards"))
	audit, err := view.AuditOf(c.Loaded, "g1")
	if last := audit.History[len(audit.History)-1]; err != nil || !last.AfterConfirmation || audit.History[0].AfterConfirmation {
		t.Errorf("the audit has %+v (%v)", audit.History, err)
	}
}

func TestAPictureOutlivesACorrection(t *testing.T) {
	c := played(t, muster+"terrain ruin 9,9 4x4\nstart\nmove boyz 40,30 facing=90\nend-turn\nend-turn\nend-turn\nend-game").
		Given(draw("1.2", "move saurus 30,20"), draw("2.1", "shoot saurus wolves"), dispute.Open{Game: "g1", Reason: "Wrong game"})
	thenStory(t, c, "0; ruin", "1.1; ruin; 20 boyz at 40", "1.2; ruin; 20 saurus at 30; 20 boyz at 40",
		"2.1; ruin; 20 saurus at 30; 20 boyz at 40; shoot", "2.2; ruin; 20 saurus at 30; 20 boyz at 40; the end")

	shorter := dispute.Rule{Game: "g1", Verdict: events.Corrected, Reason: "It was shorter"}
	shorter.Log = &campaign.Log{Text: muster + "start\nend-turn\ncasualties saurus 5\nend-game"}
	c.As("").Given(shorter)
	thenStory(t, c, "0; ruin", "1.1; ruin", "1.2; ruin; 15 saurus at 30; the end", "2.1; ruin; 15 saurus at 30; shoot; the end")
}

// with stands for a file that has been cleaned.
func with(content string) (w campaign.WithPhoto) {
	w.Photo = []byte(content)
	_ = w.CleanPhoto(func(file []byte) (events.Image, []byte, error) {
		return events.Image{SHA256: events.HashOf(file)}, file, nil
	})
	return w
}

func photo(at, content string) picture.AddPhoto {
	return picture.AddPhoto{Game: "g1", At: at, WithPhoto: with(content)}
}

func TestWhoMayRemoveAPhoto(t *testing.T) {
	remove := func(id events.PhotoID) picture.RemovePhoto { return picture.RemovePhoto{Photo: id, Reason: "A face"} }
	amber := played(t, logged).Given(photo("1", "a"), dispute.Open{Game: "g1", Reason: "See this", WithPhoto: with("b")})
	amber.As("Jade").When(remove("ph1")).ThenRefused(fault.Forbidden)
	amber.When(remove("ph2")).ThenRefused(fault.Forbidden, "evidence")
	amber.As("").When(picture.LabelPhoto{Photo: "ph2", At: "1"}).ThenRefused(fault.Impossible)
	amber.When(picture.RemovePhoto{Photo: "ph1"}).ThenRefused(fault.Malformed)
	amber.When(remove("PH1")).Then(events.PhotoRemoved{Photo: "ph1", Game: "g1", Reason: "A face"})
	amber.When(remove("ph1")).ThenRefused(fault.UnknownName, "A face")
	amber.As("").Given(remove("ph2"))
}

func TestAGameHoldsTwoHundredPhotos(t *testing.T) {
	c := played(t, totals)
	for range 200 {
		c.Given(photo("", "a"))
	}
	c.When(photo("", "b")).ThenRefused(fault.TooLarge, "200")
	c.Given(picture.RemovePhoto{Photo: "ph7", Reason: "Twice"}, photo("", "b"))
}

func TestAnExportCarriesTheDrawing(t *testing.T) {
	for _, log := range []string{logged, totals} {
		c := played(t, log).Given(
			draw("2.1", "figure orcs for=Jade models=9", "move orcs 30,12", `note "Hold!" #1: they did`),
			draw("0", `terrain wood 20,10 8x6 name="Old Wood"`, "figure elves for=Amber"),
			draw("2.1", "charge elves orcs"))
		if log == logged {
			c.Given(draw("1.1", "move saurus 10,10"))
		}
		exported, err := view.Export(c.Loaded, "g1")
		if err != nil {
			t.Fatal(err)
		}
		thenStory(t, played(t, exported), story(t, c)...)
		// Lines that a correction has left without their unit or turn do not keep the game out.
		thenStory(t, played(t, exported+"# Drawn at 1.1: move nobody 1,1\n# Drawn at 90.1: note Late\n"), story(t, c)...)
	}
}

func TestAGameShowsTheTerrainOfItsLogAndOfItsDrawing(t *testing.T) {
	c := played(t, muster+"terrain hill 5,5 4x4\nterrain wall 9,9 4x1\nstart\nend-turn")
	c.Given(draw("0", "terrain wood 20,10 8x6", "erase wall-9-9"))
	shown, err := view.Show(c.Loaded, "g1", view.Now{})
	if got := shown.Terrain; err != nil || len(got) != 2 || got[0].Kind != "hill" || got[1].Kind != "wood" {
		t.Errorf("the table has %+v (%v)", got, err)
	}
}
