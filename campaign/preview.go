package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// Expecting is embedded in a command that can be previewed.
type Expecting struct {
	Expect string `json:"expect,omitempty" doc:"From a preview. The command is then refused unless it would still do the same."`
}

func (e Expecting) expected() string { return e.Expect }

// StandIn is a command whose preview is that of another, which goes further.
type StandIn interface{ PreviewedAs() Command }

// Preview decides a command for a caller who will not store it. The decision's Expect stands for all that it would do.
func Preview(loaded *state.Loaded, request Request) (Decision, error) {
	rolled, roll := false, request.Roll
	if command, ok := request.Command.(StandIn); ok {
		request.Command = command.PreviewedAs()
	}
	request.Roll = func(sides int) int {
		rolled = true
		return roll(sides)
	}
	decision, err := decide(loaded, request)
	if err != nil {
		return Decision{}, err
	}
	// Dice that fall otherwise do not make a preview stale, so its token is of faces that are always the same.
	fixed := decision
	if rolled {
		request.Roll = lowest
		if fixed, err = decide(loaded, request); err != nil {
			return Decision{}, err
		}
	}
	decision.Expect, err = token(fixed)
	return decision, err
}

func checkExpected(loaded *state.Loaded, request Request) error {
	command, ok := request.Command.(interface{ expected() string })
	if !ok || command.expected() == "" {
		return nil
	}
	request.Roll = lowest
	preview, err := Preview(loaded, request)
	if err == nil && preview.Expect != command.expected() {
		return fault.New(fault.Stale, "something has changed since the preview, so this would not do what it showed").
			TryCommand("Look again with --dry-run.").
			TryOnPage("Look at it again.")
	}
	return err
}

func lowest(int) int { return 1 }

var gameField = regexp.MustCompile(`"game":"g[0-9]+"`)

// token digests a decision's events, and the debts that they leave.
func token(decision Decision) (string, error) {
	digest := sha256.New()
	for _, payload := range decision.Events {
		if _, pins := payload.(events.RulesPinned); pins {
			continue // any game may come between, and pin them first
		}
		text, err := json.Marshal(payload)
		if err != nil {
			return "", err
		}
		// Likewise it may take the id that a new game would have had.
		if number := state.GameNumber(events.Event{Payload: payload}.Game()); number > decision.Before.Games {
			text = gameField.ReplaceAll(text, fmt.Appendf(nil, "%d", number-decision.Before.Games))
		}
		digest.Write(fmt.Appendf(nil, "%T %s\n", payload, text))
	}
	losses, err := season.Losses(decision.Before, decision.Events)
	for _, loss := range losses {
		digest.Write(fmt.Appendf(nil, "%q %q %d\n", loss.Holder, loss.Currency, loss.Debt))
	}
	return hex.EncodeToString(digest.Sum(nil)[:12]), err
}
