package discord_test

import (
	"crypto/ed25519"
	"strings"
	"testing"
	"unicode/utf16"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/discord"
	"skald/internal/view"
)

var head = events.Head{Seq: 41, Hash: events.Hash(strings.Repeat("ab", 32))}

func composer() discord.Composer {
	return discord.Composer{Campaign: "Winter", Receipt: audit.Sign(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), "winter", "", head)}
}

func TestNamesStayTextEvenWhenPasted(t *testing.T) {
	text := composer().Standings([]view.Standing{{Rank: 1, Player: "@everyone <@1> *_`||[a](b)", Balances: map[string]int{"glory": 0}}})[0]
	if want := "` 1` **@\u200beveryone \\<@\u200b1\\> \\*\\_\\`\\|\\|\\[a\\](b)** · 0 Glory"; !strings.Contains(text, want) {
		t.Errorf("%q lacks %q", text, want)
	}
}

func TestLongNewsIsSplitWithinTheLimitAndEndsWithTheHead(t *testing.T) {
	rows := make([]view.Standing, 100)
	for i := range rows {
		rows[i] = view.Standing{Player: strings.Repeat("🎲*", 30), Balances: map[string]int{"glory": 0}}
	}
	long := strings.Repeat("🎲", 5000)
	standings := composer().Standings(rows)
	if got := strings.Count(strings.Join(standings, "\n"), "Glory"); got != len(rows) {
		t.Errorf("%d of %d players are listed", got, len(rows))
	}
	ruling := composer().Ruling(view.Dispute{Closed: &view.Statement{Text: long}}, &view.Game{Players: []view.Player{{Name: long}}})
	for _, messages := range [][]string{standings, ruling} {
		for _, message := range messages {
			if n := len(utf16.Encode([]rune(message))); n > 2000 {
				t.Errorf("a message has %d characters", n)
			}
		}
		last := messages[len(messages)-1]
		if receipts, err := audit.FindReceipts(last); err != nil || len(receipts) != 1 || receipts[0].Head != head || !strings.HasSuffix(last, string(head.Hash)+"`") {
			t.Errorf("%q is no witness to the head: %v", last, err)
		}
	}
}
