//go:build linux

package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/view"
	"skald/internal/view/offer"
)

const clubSize = 16

// club makes realistic games from a seed, and stores them through the real write path.
type club struct {
	testing.TB
	app    *app.App
	data   string
	random *rand.Rand
	// logs are the games that were played line by line. Later ones are those, imported for other players.
	logs []string
}

func openClub(tb testing.TB, data string) *club {
	tb.Helper()
	c := &club{TB: tb, data: data, random: rand.New(rand.NewPCG(1, 2))}
	c.open()
	tb.Cleanup(c.close)
	return c
}

func (c *club) open() {
	var err error
	c.app, err = app.Open(context.Background(), app.Options{Data: c.data, Roll: func(sides int) int { return c.random.IntN(sides) + 1 }})
	c.must(err)
}

func (c *club) close() {
	if c.app != nil {
		c.must(c.app.Close(context.Background()))
		c.app = nil
	}
}

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func try[In, Out any](c *club, op app.Op[In, Out], in In) (Out, error) {
	return op.Call(context.Background(), c.app, app.Caller{Role: app.Organiser}, in)
}

func call[In, Out any](c *club, op app.Op[In, Out], in In) Out {
	c.Helper()
	out, err := try(c, op, in)
	c.must(err)
	return out
}

func (c *club) importLog(log string) *app.Shown {
	return call(c, app.ImportGame, play.Import{Log: campaign.Log{Text: log}, Repeat: play.Repeat{Again: true}}).Game
}

func (c *club) act(game events.GameID, line string) (app.Answer, error) {
	return try(c, app.Act, play.Act{Game: game, Log: campaign.Log{Text: line}})
}

func (c *club) mustAct(game events.GameID, line string) *app.Shown {
	answer, err := c.act(game, line)
	c.must(err)
	return answer.Game
}

func (c *club) confirm(game events.GameID) { call(c, app.ConfirmGame, play.Confirm{Game: game}) }

// musters returns those of the catalog's example games, in a seeded order.
func (c *club) musters() (all []string) {
	paths, err := filepath.Glob("../../campaign/catalog/*/*/1-*.log")
	c.must(err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		c.must(err)
		muster, _, _ := strings.Cut(string(text), "\nstart")
		all = append(all, muster+"\n")
	}
	c.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// begin starts a game with each army filled up to so many units.
func (c *club) begin(muster string, units int) *app.Shown {
	game := c.importLog(muster)
	allowed := call(c, app.ShowMenu, app.GameAt{Game: game.ID}).Muster
	var lines []string
	for i := len(game.Units); i < units*len(game.Players); i++ {
		line := fmt.Sprintf("unit unit-%d for=%s cost=%d wounds=%d", i, game.Players[i%len(game.Players)].Name, 10+c.random.IntN(200), 1+c.random.IntN(3))
		if allowed.MaxModels != 1 {
			line += fmt.Sprint(" models=", 1+c.random.IntN(20))
		}
		if allowed.Types != nil {
			line += " type=" + pick(c, allowed.Types)
		}
		lines = append(lines, line)
	}
	return c.mustAct(game.ID, strings.Join(append(lines, "start"), "\n"))
}

func pick[T any](c *club, list []T) T { return list[c.random.IntN(len(list))] }

// nextLine picks something that can be recorded: mostly moves and harm, and an end of turn now and then.
func (c *club) nextLine(game events.GameID, keep func(offer.Offer) bool) string {
	offers := slices.DeleteFunc(call(c, app.ShowMenu, app.GameAt{Game: game}).Offers, func(o offer.Offer) bool {
		return o.Group == offer.Turn && o.Line != "end-turn" || !keep(o)
	})
	wanted := pick(c, []offer.Group{offer.Move, offer.Move, offer.Move, offer.Harm, offer.Harm, offer.Turn, offer.Owed, offer.Mend, ""})
	if some := slices.DeleteFunc(slices.Clone(offers), func(o offer.Offer) bool { return o.Group != wanted }); len(some) > 0 {
		offers = some
	}
	o := pick(c, offers)
	words := make([]string, len(o.Blanks))
	for i, blank := range o.Blanks {
		switch {
		case blank.Optional:
		case blank.Choices != nil:
			words[i] = pick(c, blank.Choices).Word
		default:
			words[i] = strconv.Itoa(blank.Min + c.random.IntN(1+(blank.Max-blank.Min)/3))
		}
	}
	return o.Fill(words...)
}

// playOn records lines one by one until the game has so many actions, or is over.
func (c *club) playOn(game *app.Shown, actions int, keep func(offer.Offer) bool) *app.Shown {
	for game.Status == view.Playing && game.Actions < actions {
		// The choices of a line with several blanks may not suit each other.
		if answer, err := c.act(game.ID, c.nextLine(game.ID, keep)); err == nil {
			game = answer.Game
		}
	}
	return game
}

func anything(offer.Offer) bool { return true }

// playGame records a whole game of up to 100 actions, and confirms it.
func (c *club) playGame(muster string) {
	game := c.playOn(c.begin(muster, 8), 100, anything)
	if game.Status == view.Playing {
		c.mustAct(game.ID, "end-game")
	}
	c.confirm(game.ID)
	c.logs = append(c.logs, c.export(game.ID))
}

func (c *club) export(game events.GameID) string {
	return call(c, app.ExportGame, app.OneRevision{Game: game}).Log
}

// reseated gives a log to other members.
func (c *club) reseated(log string) string {
	var pairs []string
	for i, member := range c.random.Perm(clubSize)[:4] {
		pairs = append(pairs, []string{"Amber", "Jade", "Onyx", "Pearl"}[i], fmt.Sprint("Member", member+1))
	}
	return strings.NewReplacer(pairs...).Replace(log)
}

// fill plays each scenario line by line so many times at most, and imports games until the campaign has so many events.
func (c *club) fill(size uint64, timesEach int) {
	for _, muster := range slices.Repeat(c.musters(), timesEach) {
		if c.playGame(muster); c.size() > size/2 {
			break
		}
	}
	for c.size() < size {
		c.importLog(c.reseated(pick(c, c.logs)))
	}
}

func (c *club) size() uint64 { return call(c, app.ShowHead, app.None{}).Seq }

// longGame returns the log of a game of so many actions, in which sixteen units fight on and none leaves.
func (c *club) longGame(actions int) string {
	muster := "scenario albion/the-fens\nplayer Amber role=attacker\nplayer Jade role=defender\n"
	game := c.playOn(c.begin(muster, 8), actions, func(o offer.Offer) bool {
		return o.Group != offer.Exit && (o.Group != offer.Harm || len(o.Blanks) > 0 && o.Blanks[0].Max > 1)
	})
	return c.export(game.ID)
}
