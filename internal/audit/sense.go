package audit

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"

	"skald/events"
	"skald/internal/rules/names"
)

// CheckSense refuses an event that no Skald would have written, and that would
// do harm later on: anyone can make up a chain and hash it.
func CheckSense(id events.CampaignID, event events.Event) error {
	_, creates := event.Payload.(events.CampaignCreated)
	var fault string
	switch {
	case event.Campaign != id:
		fault = "belongs to another campaign"
	case creates != (event.Seq == 1):
		fault = "is out of place: a campaign is created by its first event, and by no other"
	case !namesAreFit(event.Payload):
		fault = "gives a name that cannot be shown"
	case holdsControlCharacter(event.Bytes()):
		fault = "holds a control character"
	default:
		return nil
	}
	return problem(Senseless, event.Seq, "event %d %s", event.Seq, fault)
}

func namesAreFit(payload events.Payload) bool {
	switch e := payload.(type) {
	case events.PlayerJoined:
		return names.CheckPlayer(e.Name) == nil
	case events.PlayerRenamed:
		return names.CheckPlayer(e.Name) == nil
	case events.LedgerPosted:
		return e.Currency != ""
	}
	return true
}

// holdsControlCharacter looks for what could drive a terminal. JSON has to write those as \u00XX.
func holdsControlCharacter(stored []byte) bool {
	if !bytes.Contains(stored, []byte(`\u00`)) {
		return false
	}
	for decoder := json.NewDecoder(bytes.NewReader(stored)); ; {
		token, err := decoder.Token()
		if err != nil {
			return false
		}
		if text, ok := token.(string); ok && strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
			return true
		}
	}
}
