//go:build linux

package bench

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
)

var seasonGames = flag.Int("season", 5_000, "how many games the long season has")

const leaguePlayers, gamesInRound = 60, 100

// league is the club league, whose pay depends on earlier games, with as many rounds as it needs.
type league struct{ *club }

func openLeague(b *testing.B, games int) league {
	l := league{openClub(b, b.TempDir())}
	file, err := catalog.Campaign("club-league")
	l.must(err)
	create := setup.Create{File: &campaign.Log{Text: strings.Replace(file, "rounds: 4", "rounds: 200", 1)}}
	for i := range leaguePlayers {
		create.Players = append(create.Players, fmt.Sprint("Player", i+100))
	}
	_, err = app.CreateCampaign.Call(context.Background(), l.app, app.Caller{Campaign: "league", Role: app.Organiser}, app.NewCampaign{Create: create})
	l.must(err)
	for i := range games {
		if i%gamesInRound == 0 {
			if i > 0 {
				call(l.club, app.CloseRound, rounds.Close{})
			}
			call(l.club, app.PairRound, rounds.Pair{})
		}
		log, _ := l.log()
		l.importLog(log)
	}
	return l
}

func (l league) log() (log, winner string) {
	order := l.random.Perm(leaguePlayers)
	winner, loser := fmt.Sprint("Player", order[0]+100), fmt.Sprint("Player", order[1]+100)
	return fmt.Sprintf("scenario plain\nplayer %s\nplayer %s\nstart\nresult %[1]s=%[3]d %[2]s=1", winner, loser, 2+l.random.IntN(9000)), winner
}

// report leaves a game waiting to be confirmed.
func (l league) report() events.GameID {
	log, winner := l.log()
	in := play.Import{Log: campaign.Log{Text: log}, Repeat: play.Repeat{Again: true}}
	answer, err := app.ImportGame.Call(context.Background(), l.app, app.Caller{As: winner, Role: app.Organiser}, in)
	l.must(err)
	return answer.Game.ID
}

func BenchmarkTenTimesTheSeason(b *testing.B) {
	leagues := [2]league{openLeague(b, *seasonGames), openLeague(b, *seasonGames/10)}
	b.Run("confirm", func(b *testing.B) {
		var times [2]samples
		for range 41 {
			for i, l := range leagues {
				game := l.report()
				times[i].take(func() { l.confirm(game) })
			}
		}
		compare(b, times[0], times[1])
	})
	b.Run("ruling", func(b *testing.B) {
		var times [2]samples
		for turn := range 20 {
			// The first game is voided and restored in turns.
			ruling := dispute.Rule{Game: "g1", Verdict: []events.Verdict{events.Voided, events.Corrected}[turn%2], Reason: "A slip"}
			for i, l := range leagues {
				call(l.club, app.OpenDispute, dispute.Open{Game: "g1", Reason: "A slip"})
				times[i].take(func() { call(l.club, app.RuleOnDispute, ruling) })
			}
		}
		compare(b, times[0], times[1])
	})
}
