package acceptance

import (
	"fmt"
	"strings"
	"testing"

	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// members is a club that is served, so that each command need not start a store.
type members struct {
	*skaldtest.Skald
	t *testing.T
}

func newMembers(t *testing.T, commands ...string) members {
	t.Helper()
	m := members{skaldtest.New(t), t}
	m.Serve(server.Options{})
	m.do(append([]string{"campaign create club", "player add Amber Jade Onyx"}, commands...)...)
	return m
}

func (m members) do(commands ...string) {
	m.t.Helper()
	for _, command := range commands {
		m.Must(strings.Fields(command)...)
	}
}

func (m members) refuses(why string, commands ...string) {
	m.t.Helper()
	for _, command := range commands {
		if refusal := m.Refused(strings.Fields(command)...); !strings.Contains(refusal, why) {
			m.t.Errorf("%s: %s", command, refusal)
		}
	}
}

func (m members) stats(want, words string) {
	m.t.Helper()
	var rows []string
	for _, s := range skaldtest.JSON[[]view.Stat](m.Skald, strings.Fields("stats --by "+words)...) {
		rows = append(rows, fmt.Sprintf("%s %d: %d-%d-%d", s.Name, s.Games, s.Wins, s.Draws, s.Losses))
	}
	if got := strings.Join(rows, ", "); got != want {
		m.t.Errorf("by %s: %s, want %s", words, got, want)
	}
}

const amberAndJade = "scenario plain\nplayer Amber\nunit spears models=20\nplayer Jade\nstart\n"

func TestOnlyAChangeToTheGameHandsTheConfirmingOver(t *testing.T) {
	m := newMembers(t)
	m.Import(amberAndJade+"casualties spears 2\nresult Amber=99 Jade=0", "--as", "Amber")
	for _, idle := range []string{
		"--as Jade act note Wrong", "--as Jade act undo", "--as Jade act note Wrong", "--as Jade game amend g1 10 note Very wrong",
		"--as Jade game strike g1 10", "--as Jade game amend g1 6 casualties spears 2", "act note Seen", "act undo",
	} {
		m.do(idle)
		m.refuses("Amber recorded this result", "--as Amber game confirm g1")
	}
	m.do("--as Jade game amend g1 7 result Amber=9 Jade=0")
	m.refuses("Jade recorded this result", "--as Jade game confirm g1")
	m.do("--as Amber game confirm g1")
}

func TestAMusterIsSafeFromWhoeverWalksIn(t *testing.T) {
	m := newMembers(t, "--as Amber game new plain", "--as Amber act player Amber", "--as Amber act unit spears models=20")
	m.refuses("Onyx does not play", "--as Onyx game strike g1 3", "--as Onyx act unit spy", "--as Onyx act player Jade")
	harms := []string{"--as Onyx game amend g1 2 player Pearl", "--as Onyx game amend g1 3 unit spears models=1"}
	m.refuses("", append(harms, "--as Onyx game amend g1 2 player Onyx")...)
	m.do("--as Onyx act player Onyx", "--as Onyx act unit bows", "--as Onyx game strike g1 5")
	m.refuses("Amber's part of the muster", append(harms, "--as Onyx game strike g1 3")...)
	m.do("--as Amber game amend g1 4 player Jade", "--as Jade game amend g1 3 unit spears models=18", "--as Jade act start")
	m.refuses("Amber's part of the muster", "--as Jade game amend g1 2 player Onyx")
}

func TestADroppedPlayerOnlyLooksAndFinishesTheirOwnGames(t *testing.T) {
	m := newMembers(t, "organiser add Amber", "ledger award Amber loot 5 --reason Painting")
	m.Import(amberAndJade)
	m.do("game new plain", "player drop Amber", "--as Amber standings")
	m.refuses("only an organiser", "--as Amber player add Amber", "--as Amber invite Jade")
	m.refuses("Amber has dropped out", "--as Amber game new plain", "--as Amber game new plain --friendly", "--as Amber round result Amber=1 Onyx=0",
		"--as Amber act --game g2 player Amber", "--as Amber player rename Amber Pearl", "--as Amber ledger spend Amber loot 1 --reason Ale")
	m.do("--as Jade act --game g1 end-game", "--as Amber game confirm g1", "--as Amber dispute open g1 --reason Slip")
	if sheet := m.Must("invite", "--all"); strings.Contains(sheet, "Amber") || !strings.Contains(sheet, "Jade") {
		t.Errorf("invited: %s", sheet)
	}
}

func TestNoWayOfNamingSomeoneLetsThemPassForAnother(t *testing.T) {
	m := newMembers(t, "team set Sun Amber", "game new plain")
	for _, way := range []string{"player add %s", "player rename Jade %s", "organiser add %s", "team set %s Jade", "act player %s", "act player %s guest"} {
		for _, name := range []string{"Amber\u2060", "\u0410mber", "0nyx", "S\u200bun", "0rganiser"} {
			m.refuses("would be taken for", fmt.Sprintf(way, name))
		}
	}
	m.do("player rename Jade JADE")
}

func TestAGameKeepsItsFactionsAndAGuestNeverJoins(t *testing.T) {
	m := newMembers(t, "player add Pearl faction=Orcs Beryl", "--as Amber player set Amber faction=Elves", "round result Amber=2 Pearl=1",
		"player set Amber faction=Dwarfs", "player set Jade faction=orcs", "round result Amber=4 Jade=4", "round result Amber=0 Onyx=1",
		"dispute open g3 --reason Slip", "dispute rule g3 --void --reason Slip")
	m.refuses("only an organiser", "--as Amber player set Jade faction=Goblins")
	m.refuses("a player's name", "player add faction=Orcs")
	guest := "scenario plain\nplayer Amber\nplayer Coral guest\nunit bows\nstart\nresult Amber=1 Coral=3\n"
	m.Import(guest, "--as", "Amber")
	m.stats("Orcs 2: 0-1-1, Elves 1: 1-0-0, Dwarfs 1: 0-1-0", "faction")
	m.do("game confirm g4")
	m.stats("Pearl 1: 1-0-0, Coral 1: 0-0-1, Jade 1: 0-1-0", "opponent Amber")
	m.stats("plain 3: 1-2-2", "scenario")
	m.stats("plain 1: 0-1-0", "scenario Jade")
	if log := m.Must("game", "log", "g4"); !strings.Contains(log, "player Coral guest") {
		t.Errorf("the log is\n%s", log)
	}
	if shown := m.Must("standings") + m.Must("ledger") + m.Must("invite", "--all"); strings.Contains(shown, "For Coral") || strings.Contains(m.Must("standings"), "Coral") {
		t.Errorf("the guest has joined:\n%s", shown)
	}
	if refusal := m.Refused("game", "import", m.File("game.log", strings.ReplaceAll(guest, "Coral", "Jade"))); !strings.Contains(refusal, "no guest") {
		t.Error(refusal)
	}

	// The guest's game stays a guest's when they join, and can still be corrected.
	m.do("player add Coral", "dispute open g4 --reason Slip")
	m.Must("dispute", "rule", "g4", "--reason", "Slip", "--replace", "6 result Amber=5 Coral=3")
	m.stats("", "scenario Coral")
	m.stats("Coral 1: 1-0-0, Pearl 1: 1-0-0, Jade 1: 0-1-0", "opponent Amber")
	m.do("verify")
}
