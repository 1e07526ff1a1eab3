package projections_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/dispute"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
	"skald/internal/state"
	"skald/projections"
)

// user opens the file as any SQLite program would.
func (r *recorder) user() *sql.DB {
	db, err := sql.Open("sqlite3", r.path)
	r.must(err)
	r.Cleanup(func() { r.must(db.Close()) })
	return db
}

func (r *recorder) rows(statement string) string {
	r.Helper()
	rows, err := r.user().QueryContext(r.Context(), statement)
	r.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	r.must(err)
	var all []string
	for rows.Next() {
		row, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			targets[i] = &row[i]
		}
		r.must(rows.Scan(targets...))
		all = append(all, fmt.Sprint(row))
	}
	r.must(rows.Err())
	return strings.Join(all, " ")
}

func (r *recorder) want(statement, want string) {
	r.Helper()
	if got := r.rows(statement); got != want {
		r.Errorf("%s\ngives %s\n want %s", statement, got, want)
	}
}

// keep is do as a server does it, which leaves the rows for later.
func (r *recorder) keep(command campaign.Command) {
	r.Helper()
	batch := r.decide(command)
	folded, err := r.campaign(r.views).With(batch)
	r.must(err)
	r.views.Keep(folded)
	r.stored = append(r.stored, batch...)
}

func TestTheUsersTablesFollowAGameAndANewName(t *testing.T) {
	r := newRecorder(t)
	r.do(play.Import{Log: muster})
	r.do(play.Act{Game: "g1", Log: logOf("casualties saurus 6")})
	r.want(`SELECT owner, status, place, models FROM board_pieces WHERE piece = 'saurus'`, "[Amber active Amber:deployment 54]")
	r.do(play.Act{Game: "g1", Log: logOf("exit saurus", "end-game")})
	r.want(`SELECT game, player, vp, outcome, counts FROM game_scores ORDER BY player`, "[g1 Amber 79 win 0] [g1 Jade 0 loss 0]")
	r.do(play.Confirm{Game: "g1"})
	r.do(members.RenamePlayer{Player: "Amber", Name: "Pearl"})
	r.want(`SELECT player, wins, losses, vp FROM player_totals ORDER BY rank`, "[Pearl 1 0 79] [Jade 0 1 0]")
	r.want(`SELECT DISTINCT player, game FROM ledger_entries WHERE currency = 'glory'`, "[Pearl g1]")
	r.want(`SELECT owner FROM board_pieces WHERE piece = 'saurus'`, "[Pearl]")

	r.do(dispute.Open{Game: "g1", By: "Jade", Reason: "the wrong table"})
	r.do(dispute.Rule{Game: "g1", Verdict: "voided", Reason: "so it was"})
	r.want(`SELECT DISTINCT outcome, counts FROM game_scores`, "[<nil> 0]")
	r.want(`SELECT sum(glory), sum(wins) FROM player_totals`, "[0 0]")
	r.requireSameWhenRebuilt(1, 7)

	manual, err := os.ReadFile("../docs/sql.md")
	r.must(err)
	queries := regexp.MustCompile(`(?s)SELECT .*?;`).FindAllString(string(manual), -1)
	for _, statement := range queries {
		r.rows(statement)
	}
	if len(queries) == 0 {
		t.Error("the manual has no queries")
	}
}

func TestRoundsHaveTables(t *testing.T) {
	r := newRecorder(t)
	r.keep(setup.Create{Players: []string{"Amber", "Jade", "Onyx"}})
	r.keep(rounds.Pair{Tables: [][]string{{"Amber", "Jade"}}})
	r.keep(rounds.Forfeit{Players: []string{"Jade"}})
	r.must(r.views.Save(t.Context()))
	r.want(`SELECT round, at_table, player, forfeited FROM round_seats`, "[1 0 p3 0] [1 1 p1 0] [1 1 p2 1]")
	r.requireSameWhenRebuilt(1, 2)
}

func TestWhatIsKeptShowsAtOnceAndReachesTheFileByItself(t *testing.T) {
	r := newRecorder(t)
	r.keep(play.Import{Log: muster})
	for range 70 {
		r.keep(play.Act{Game: "g1", Log: logOf("note the dice are cocked")})
	}
	if _, stored, err := r.campaign(r.views).Command(r.stored[len(r.stored)-1].Command); !stored || err != nil {
		t.Errorf("the last command is stored: %v, %v", stored, err)
	}
	r.keep(play.Act{Game: "g1", Log: logOf("exit saurus", "end-game")})
	r.keep(play.Confirm{Game: "g1"})
	if entries, total, err := r.campaign(r.views).LedgerPage("", "", projections.Page{Limit: 1}); len(entries) != 1 || total < 1 || err != nil {
		t.Errorf("the ledger has %v of %d: %v", entries, total, err)
	}
	r.keep(members.AddPlayers{Names: []string{"Onyx"}})
	for r.rows(`SELECT count(*) FROM player_totals`) != "[3]" {
		time.Sleep(50 * time.Millisecond)
	}
	r.requireSameWhenRebuilt(3, len(r.stored))
}

func TestACampaignThatHasMovedOnLoadsNothingNewer(t *testing.T) {
	r := newRecorder(t)
	r.do(play.Import{Log: muster})
	earlier := r.campaign(r.views)
	r.do(play.Act{Game: "g1", Log: logOf("exit saurus")})
	_, err := earlier.Standings()
	r.must(err) // the action has not changed them
	record := func(l *state.Loaded) (bool, error) { return true, l.NeedRecords([]events.GameID{"g1"}) }
	if _, err := projections.Ask(earlier, record); !errors.Is(err, projections.ErrMoved) {
		t.Errorf("the game's events: %v", err)
	}
	r.do(members.AddPlayers{Names: []string{"Onyx"}})
	if _, err := earlier.Standings(); !errors.Is(err, projections.ErrMoved) {
		t.Errorf("got %v", err)
	}
}

func TestAnOpenQueryDoesNotStopTheFileBeingSynced(t *testing.T) {
	r := newRecorder(t)
	r.do(play.Import{Log: muster})
	open, err := r.user().QueryContext(t.Context(), `SELECT * FROM board_pieces`)
	r.must(err)
	defer open.Close()
	if !open.Next() {
		t.Fatal(open.Err())
	}
	r.keep(members.AddPlayers{Names: []string{"Onyx"}})
	r.must(r.views.Sync(t.Context()))
	r.want(`SELECT count(*) FROM players`, "[3]")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		info, err := os.Stat(r.path + suffix)
		if r.must(err); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("views.db%s has the mode %v", suffix, info.Mode())
		}
	}
}
