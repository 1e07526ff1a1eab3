package view

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/season"
)

// tellOfRules is about the campaign's file, and what is claimed under it.
func tellOfRules(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.CampaignAmended:
		reach := Version{FromRound: e.FromRound}.Reach()
		return fmt.Sprintf("%s: %s.", strings.TrimSpace("The rules were amended "+reach), strings.TrimSuffix(e.Reason, "."))
	case events.CampaignReopened:
		return "The campaign was reopened."
	case events.CampaignPutAway:
		return "The campaign was put away."
	case events.CampaignBroughtBack:
		return "The campaign was brought back."
	case events.CampaignRenamed:
		return fmt.Sprintf("%s is now called %s.", e.Was, e.Name)
	case events.ClaimMade:
		return fmt.Sprintf("%s made claim %d: %d %s.", s.PlayerName(e.Player), e.Claim, e.Amount, e.Name)
	case events.ClaimJudged:
		says := fmt.Sprintf("Claim %d was rejected", e.Claim)
		if e.Approved {
			says = fmt.Sprintf("Claim %d was approved", e.Claim)
		}
		if e.Reason != "" {
			says += ": " + strings.TrimSuffix(e.Reason, ".")
		}
		return says + "."
	}
	return ""
}
