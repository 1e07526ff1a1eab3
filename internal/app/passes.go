package app

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode"

	"skald/events"
	"skald/internal/fault"
)

// passPrefix and a code's hash make the key of its pass on the store's shelf.
const passPrefix = "pass."

// pass is what a code lets its holder do. The code itself is stored nowhere.
type pass struct {
	Role     Role              `json:"role"`
	Campaign events.CampaignID `json:"campaign,omitempty"` // empty for the keeper's
	Player   events.PlayerID   `json:"player,omitempty"`
	Issued   time.Time         `json:"issued"`
}

// NewCode returns 100 random bits in a form that can be read out and typed.
func NewCode() string {
	text := strings.ToLower(rand.Text())
	return text[:5] + "-" + text[5:10] + "-" + text[10:15] + "-" + text[15:20]
}

// A code has no 0, 1 or 8, so those are letters misread.
var misread = strings.NewReplacer("0", "o", "1", "l", "8", "b")

// CleanCode finds the code in what someone typed or pasted: the code in any
// letter case and spacing, or a whole link, to whatever address.
func CleanCode(typed string) string {
	typed = strings.TrimRight(strings.TrimSpace(typed), "/")
	return misread.Replace(strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, typed[strings.LastIndexByte(typed, '/')+1:]))
}

// A code is random and long, so a quick hash without salt is enough.
func passKey(code string) string {
	sum := sha256.Sum256([]byte(CleanCode(code)))
	return passPrefix + hex.EncodeToString(sum[:])
}

// Identify returns the holder of a code.
func (a *App) Identify(ctx context.Context, code string) (caller Caller, err error) {
	err = a.reading(ctx, func() error {
		caller, err = a.holder(ctx, passKey(code))
		return err
	})
	return caller, err
}

func (a *App) holder(ctx context.Context, key string) (Caller, error) {
	stored, err := a.store.Shelf().Get(ctx, key)
	if err != nil {
		return Caller{}, err
	}
	if stored == nil {
		return Caller{}, fault.New(fault.Stranger, "that invitation is unknown, or has been revoked").Try("Ask the organiser for a new link.")
	}
	p, err := decodePass(stored)
	if err != nil || p.Player == "" {
		return Caller{Role: p.Role, Home: p.Campaign, pass: key}, err
	}
	c, err := a.views.Campaign(ctx, p.Campaign)
	if err != nil {
		return Caller{}, err
	}
	state := c.State()
	name := state.PlayerName(p.Player)
	return Caller{As: name, Role: roleOf(&state, name), Home: p.Campaign, pass: key, player: p.Player}, nil
}

func decodePass(stored []byte) (p pass, err error) {
	if err := json.Unmarshal(stored, &p); err != nil {
		return pass{}, fmt.Errorf("read an invitation: %w", err)
	}
	return p, nil
}
