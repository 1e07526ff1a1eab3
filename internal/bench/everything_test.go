//go:build linux

package bench

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/challenges"
	"skald/internal/command/claims"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/members"
	"skald/internal/command/picture"
	"skald/internal/command/play"
	"skald/internal/command/roster"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
)

// firstNight is when the club that uses everything begins. It plays a round a week.
var firstNight = time.Date(2016, 1, 6, 19, 0, 0, 0, time.UTC)

// everything is a club with rounds, teams, lands, warbands, claims, challenges, disputes and photos.
type everything struct {
	*served
	week  atomic.Int64
	games int
}

func member(number int) string { return fmt.Sprint("Member", number) }

// useEverything plays whole rounds until there are so many games, and pairs one more.
func useEverything(tb testing.TB, games int) *everything {
	e := &everything{}
	e.served = serve(tb, app.Options{Now: e.now})
	e.found()
	for e.games < games {
		e.playRound()
		e.week.Add(1)
	}
	call(e.club, app.PairRound, rounds.Pair{})
	return e
}

func (e *everything) now() time.Time { return firstNight.AddDate(0, 0, 7*int(e.week.Load())) }

func (e *everything) found() {
	file, err := os.ReadFile("testdata/club.yaml")
	e.must(err)
	create := setup.Create{File: &campaign.Log{Text: string(file)}}
	for i := range clubSize {
		create.Players = append(create.Players, member(i+1))
	}
	_, err = app.CreateCampaign.Call(context.Background(), e.app, app.Caller{Campaign: "club", Role: app.Organiser}, app.NewCampaign{Create: create})
	e.must(err)
	call(e.club, app.SetTeam, members.SetTeam{Team: "Raiders", Players: create.Players[:clubSize/2]})
	call(e.club, app.SetTeam, members.SetTeam{Team: "Wardens", Players: create.Players[clubSize/2:]})
	for i, player := range create.Players {
		call(e.club, app.SetFaction, members.SetFaction{Player: player, Faction: fmt.Sprint("Faction ", i%5)})
		for _, unit := range []string{"captain-%s cost=60", "archers-%s models=5 cost=75"} {
			call(e.club, app.SetUnit, roster.SetUnit{Player: player, Line: fmt.Sprintf(unit, player)})
		}
	}
}

func (e *everything) playRound() {
	tables := call(e.club, app.PairRound, rounds.Pair{}).Tables
	call(e.club, app.IssueChallenge, challenges.Issue{Player: tables[0][0], Opponent: tables[0][1]})
	for _, players := range tables {
		e.playTable(players[0], players[1])
	}
	call(e.club, app.CloseRound, rounds.Close{})
}

// playTable plays a game for a land, in which a unit falls, and does what players do after some games.
func (e *everything) playTable(first, second string) {
	log := fmt.Sprintf(`scenario plain
player %[1]s
player %[2]s
stake %[3]c%[4]d
army for=%[1]s captain-%[1]s archers-%[1]s
army for=%[2]s captain-%[2]s archers-%[2]s
start
destroy archers-%[2]s
result %[1]s=%[5]d %[2]s=%[6]d`, first, second, 'a'+e.random.IntN(4), 1+e.random.IntN(5), e.random.IntN(50), e.random.IntN(50))
	game := e.importLog(log).ID
	call(e.club, app.RollOwed, ledger.RollOwed{Player: second, For: "archers-" + second, Table: "injury"})
	if e.games++; e.games%2 == 0 {
		call(e.club, app.MakeClaim, claims.Make{Player: first, Claim: "painted", Amount: 1 + e.random.IntN(5)})
	}
	if e.games%4 == 0 {
		e.addPhoto(game)
	}
	if e.games%10 == 0 {
		call(e.club, app.OpenDispute, dispute.Open{Game: game, Reason: "A slip"})
	}
	if e.games%10 == 0 && e.games%50 != 0 {
		call(e.club, app.RuleOnDispute, dispute.Rule{Game: game, Verdict: events.Upheld, Reason: "It was right"})
	}
}

func (e *everything) addPhoto(game events.GameID) events.PhotoID {
	noise := image.NewGray(image.Rect(0, 0, 64, 48))
	for i := range noise.Pix {
		noise.Pix[i] = byte(e.random.IntN(256))
	}
	var file bytes.Buffer
	e.must(png.Encode(&file, noise))
	return call(e.club, app.AddPhoto, picture.AddPhoto{Game: game, WithPhoto: campaign.WithPhoto{Photo: file.Bytes()}}).ID
}

func (e *everything) friendly(log string) events.GameID {
	in := play.Import{Log: campaign.Log{Text: log}, Repeat: play.Repeat{Again: true}, Terms: play.Terms{Friendly: true}}
	return call(e.club, app.ImportGame, in).Game.ID
}
