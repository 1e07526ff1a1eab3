package web_test

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	examples "skald/internal/rules/example"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
)

// logged is an example game, played to its end.
type logged struct {
	*examples.Game
	rules *scenario.Rules
}

// The examples reach every ending of every scenario, as the catalogue's own test holds them to.
// Each is reported again as its players would afterwards, with only the fields that the forms have.
func TestEveryWayToWinComesOutAlikeByTotalsAndByTheSheet(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade", "Onyx", "Pearl")
	for _, id := range catalog.Scenarios() {
		for name, g := range loggedGames(t, id) {
			t.Run(id+"/"+name, func(t *testing.T) {
				organiser := reader{t, c.server.URL, c.server.Key}
				g.sameResult(t, "totals", g.byTotals(organiser))
				if !g.Board.Outcome.Paper {
					g.sameResult(t, "the sheet", g.bySheet(c, organiser))
				}
			})
		}
	}
}

func TestTheTotalsFormPaysWhoeverSlewAMarker(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	r := reader{t, c.server.URL, c.server.Key}
	a := answers{r.page("/c/club/report?scenario=lustria/jungle-tyrant").first("#game"), url.Values{}}
	for field, value := range map[string]any{"player1": "Amber", "vp1": 300, "player2": "Jade", "vp2": 100} {
		a.set(field, value)
	}
	for _, option := range a.form.all("option") {
		if option.text() == "shooting" {
			a.set("kill2.tyrant", option.attr("value"))
		}
	}
	r.must(a.form, "Report the result", a.values)
	if g := c.Game("game", "show", "g1"); *g.Winner != "Amber" || g.Players[1].Glory != 1 {
		t.Errorf("%s has won, and Jade has %d Glory for the kill", *g.Winner, g.Players[1].Glory)
	}
}

func TestTheSheetTakesSeveralConcessions(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade", "Onyx", "Pearl")
	r := reader{t, c.server.URL, c.server.Key}
	c.Import("scenario lustria/jungle-tyrant\nplayer Amber\nplayer Jade\nplayer Onyx\nplayer Pearl\nstart\n" +
		"gain Amber tokens 3\ngain Jade tokens 2\ngain Onyx tokens 1")
	a := answers{r.page("/c/club/games/g1/sheet").first("main"), url.Values{"commit": {"yes"}}}
	a.set("concede Amber/ticked", "on")
	a.set("concede Jade/ticked", "on")
	if result := r.page(r.must(a.form, "Work out the totals", a.values).To).first("#result").text(); !strings.Contains(result, "victory for Onyx") {
		t.Error(result)
	}
}

func TestASheetIsNotReportedOverAnActionThatItsTotalsLacked(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	r := reader{t, c.server.URL, c.server.Key}
	seen := c.Import("scenario plain\nplayer Amber\nplayer Jade\nstart\ngain Amber vp 1").Actions
	form := r.page("/c/club/games/g1/sheet").first("main")
	c.Must("act", "gain Jade vp 5")
	for after, finished := range []bool{false, true} {
		r.must(form, "Work out the totals", url.Values{"commit": {"yes"}, "after": {strconv.Itoa(seen + after)}})
		if g := c.Game("game", "show", "g1"); (g.Result != nil) != finished {
			t.Errorf("having seen %d actions, the game is %s", seen+after, g.Status)
		}
	}
}

func loggedGames(t *testing.T, id string) map[string]logged {
	t.Helper()
	pinned, _ := catalog.Scenario(id)
	book, err := scenario.Open(id, pinned)
	if err != nil {
		t.Fatal(err)
	}
	games := map[string]logged{}
	paths, _ := filepath.Glob(filepath.Join("../../campaign/catalog", id, "*.log"))
	for _, path := range paths {
		log, _ := os.ReadFile(path)
		g, err := examples.Play(book, path, string(log))
		if err != nil {
			t.Fatal(err)
		}
		if rules, _ := book.Rules(g.Board.Options); g.Board.Outcome != nil {
			games[filepath.Base(path)] = logged{g, rules}
		}
	}
	if len(games) == 0 {
		t.Fatalf("%s has no finished example", id)
	}
	return games
}

func (g logged) sameResult(t *testing.T, way, verdict string) {
	t.Helper()
	want := "draw"
	switch outcome := g.Board.Outcome; outcome.Result {
	case events.Decisive:
		want = "A decisive victory for " + g.winner()
	case events.Victory:
		want = "A victory for " + g.winner()
	case events.Draw:
	}
	if !strings.Contains(verdict, want) {
		t.Errorf("by %s: %q, want %q", way, verdict, want)
	}
}

func (g logged) winner() string { return board.SideLabel(*g.Board.Outcome.Winner).Spell(g.Name) }

// way is what the players would choose under "Won by": nothing, if points decided.
func (g logged) way(byTotals bool) string {
	b := &g.Board
	if b.Outcome.Winner == nil {
		return ""
	}
	winner := b.Outcome.Winner.Players[0]
	rival := b.Opponents(winner)[0]
	conceded := strings.HasSuffix(string(b.Outcome.Because), " conceded")
	for _, way := range g.rules.Ways() {
		switch {
		case way.Goal != nil && slices.Contains(game.Reached(g.rules, *b), way.Goal.Because.Source):
		case way.Name == "concession-by-round-2" && conceded && b.Turn.Round <= 2:
		case way.Name == scenario.Concession && conceded:
		case way.Name == "wiping-out-the-enemy" && byTotals && b.Outcome.Because == "An army was wiped out":
		case way.Name == "breaking-the-enemy" && byTotals && g.vp(winner) <= g.vp(rival):
		default:
			continue
		}
		return way.Name
	}
	return ""
}

func (g logged) vp(player events.PlayerID) int {
	vp, _ := g.Board.Points(player)
	return vp
}

// answers fills in only those fields that a form has.
type answers struct {
	form   element
	values url.Values
}

func (a answers) set(name string, value any) bool {
	has := slices.ContainsFunc(a.form.all("input", "select"), func(field element) bool { return field.attr("name") == name })
	if has && value != 0 && value != "" {
		a.values.Set(name, fmt.Sprint(value))
	}
	return has
}

func (g logged) verdict(a answers, byTotals bool) {
	if way := g.way(byTotals); way != "" {
		a.set("winner", g.Name(g.Board.Outcome.Winner.Players[0]))
		a.set("way", way)
	}
}

func (g logged) byTotals(r reader) string {
	r.t.Helper()
	query := url.Values{"scenario": {g.rules.ID}}
	for option, word := range g.Board.Options {
		query.Set("key."+option, word)
	}
	a := answers{r.page("/c/club/report?" + query.Encode()).first("#game"), url.Values{"again": {"on"}, "friendly": {"on"}}}
	for i, seat := range g.Board.Seats {
		n := strconv.Itoa(i + 1)
		vp, cp := g.Board.Points(seat.Player)
		a.set("player"+n, g.Name(seat.Player))
		a.set("role"+n, seat.Role)
		a.set("team"+n, seat.Team)
		a.set("vp"+n, vp)
		a.set("cp"+n, cp)
	}
	g.verdict(a, true)
	gaveUp := slices.ContainsFunc(g.Board.Seats, func(seat board.Seat) bool { return seat.ConcededAt != 0 })
	if named := strings.Contains(string(g.Latest().Line), "winner="); named || gaveUp && len(g.Board.Sides) > 2 {
		a.set("winner", g.winner())
	}
	return g.inTeamNames(r.page(r.must(a.form, "Report the result", a.values).To).first("#result").text())
}

// inTeamNames puts the log's names for teams in place of those that a form gives them by role.
func (g logged) inTeamNames(verdict string) string {
	for _, seat := range g.Board.Seats {
		if seat.Role != "" && seat.Team != "" {
			verdict = strings.Replace(verdict, seat.Role+"s", seat.Team, 1)
		}
	}
	return verdict
}

func (g logged) bySheet(c *club, r reader) string {
	r.t.Helper()
	// Units that arrived late are recorded as they came, since the sheet lists only those that it knows.
	var muster []string
	for action := range g.InForce() {
		if action.Number <= g.Board.StartedAt || strings.HasPrefix(string(action.Line), "unit ") {
			muster = append(muster, battlelog.Spell(action.Line, g.Name))
		}
	}
	path := "/c/club/games/" + string(c.Import(strings.Join(muster, "\n"), "--friendly", "--again").ID)
	a := answers{r.page(path + "/sheet").first("main"), url.Values{}}
	for _, seat := range g.Board.Seats {
		g.tickPlayer(a, seat)
	}
	for _, piece := range g.Board.Pieces {
		g.tickPiece(a, piece)
	}
	for _, place := range g.Board.Places {
		if name := g.word(battlelog.Ref(place.ID)); place.RazedAt != 0 {
			a.set("demolish "+name+"/ticked", "on")
			a.set("destroy "+name+"/word0", g.by(place.RazedBy))
		}
	}
	g.verdict(a, false)
	a.values.Set("commit", "yes")
	return r.page(r.must(a.form, "Work out the totals", a.values).To).first("#result").text()
}

func (g logged) word(text events.Text) string { return battlelog.Spell(text, g.Name) }

func (g logged) by(player events.PlayerID) string {
	if player == "" {
		return scenario.Nobody
	}
	return g.word(player.Text())
}

func (g logged) tickPlayer(a answers, seat board.Seat) {
	name := g.by(seat.Player)
	if seat.ConcededAt != 0 && g.way(false) == "" {
		a.set("concede "+name+"/ticked", "on")
	}
	banked := map[bool]int{}
	for _, line := range g.Board.Score {
		if line.Banked && line.Player == seat.Player {
			banked[line.Control] += line.Points
		}
	}
	a.set("bank "+name+" into=vp/word0", banked[false])
	a.set("bank "+name+" into=cp/word0", banked[true])
	for counter, count := range seat.Counters {
		a.set("gain "+name+" "+counter+"/word0", count.Value)
	}
	for _, card := range seat.Pile(events.ScoredPile) {
		a.set("score "+name+" "+battlelog.Quote(card.Card)+"/word0", card.Points)
	}
}

func (g logged) tickPiece(a answers, p *board.Piece) {
	name := g.word(battlelog.Piece(p.ID, p.Marker))
	for _, state := range p.StateNames() {
		a.set("mark "+name+" "+state+"/ticked", "on")
	}
	switch lost := p.Size*p.Profile - p.Wounds.Value; {
	case p.Marker:
		g.tickMarker(a, p, name)
		return
	case p.Status == events.Destroyed:
		a.set("destroy "+name+"/ticked", "on")
	case lost > 0 && !a.set("wound "+name+"/word0", lost):
		a.set("casualties "+name+"/word0", p.Size-p.Models())
	}
	a.set("exit "+name+"/word0", p.Edge)
	if p.Active() && p.Place != p.Visited[0] {
		a.set("move "+name+"/word0", g.word(battlelog.Ref(p.Place)))
		a.set("move "+name+"/word1", p.InZone)
	}
}

func (g logged) tickMarker(a answers, p *board.Piece, name string) {
	state := append(p.StateNames(), "")[0]
	carried := p.Holder != "" || p.Status == events.Exited
	switch holder := g.lastHolder(p); {
	case carried && (a.set("take "+holder+" "+name+"/word0", state) || a.set("take "+holder+" "+name+"/ticked", "on")):
	case p.Active() && p.MovedAt != 0:
		a.set("move "+name+"/word0", g.word(battlelog.Ref(p.Place)))
	case p.Status == events.Destroyed && p.Profile > 0:
		for _, player := range slices.Sorted(maps.Keys(p.Dealt)) {
			if player != p.KilledBy {
				a.set("wound "+name+"/word0", min(p.Dealt[player], p.Profile-1))
				a.set("wound "+name+"/word1", g.by(player))
			}
		}
		a.set("destroy "+name+"/ticked", "on")
		a.set("destroy "+name+"/word0", g.by(p.KilledBy))
		a.set("destroy "+name+"/word1", state)
	}
}

func (g logged) lastHolder(marker *board.Piece) (unit string) {
	for action := range g.InForce() {
		for _, effect := range action.Effects {
			if taken, ok := effect.(events.Taken); ok && taken.Marker == marker.ID {
				unit = battlelog.Quote(string(taken.Unit))
			}
		}
	}
	return unit
}
