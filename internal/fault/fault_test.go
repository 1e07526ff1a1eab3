package fault

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestMessages(t *testing.T) {
	units := []string{"wolves", "saurus"}
	unknown := func(word string) *Error {
		return New(UnknownName, "no unit is called %s", Quote(word)).Nearest(word, units)
	}
	for want, err := range map[string]error{
		`race.log:12: no unit is called "SAURS". Did you mean "saurus"?`: At(unknown("SAURS"), "race.log", 12),
		`no unit is called "stegadons". Choose from: saurus, wolves.`:    unknown("stegadons"),
		`a.log: action 3 fails: it is late. Hurry.`: At(While(New(Stale, "it is late").
			Try("Hurry."), "action %d fails", 3), "a.log", 0),
		`no unit is called "\x1b[2Jsaurus". Choose from: saurus, wolves.`: unknown("\x1b[2Jsaurus"),
		`it is ` + `"` + strings.Repeat("é", longestQuote) + `…".`:        New(TooLarge, "it is %s", Quote(strings.Repeat("é", 999))),
	} {
		if got := err.Error(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestCodeOf(t *testing.T) {
	for want, err := range map[Code]error{
		"":       At(nil, "a.log", 1),
		Internal: At(io.EOF, "a.log", 1),
		Stale:    fmt.Errorf("act: %w", New(Stale, "late")),
	} {
		if got := CodeOf(err); got != want {
			t.Errorf("CodeOf(%v) = %q, want %q", err, got, want)
		}
	}
}
