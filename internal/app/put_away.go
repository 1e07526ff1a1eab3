package app

import "skald/internal/command/setup"

// The operations that take a campaign out of use, and back into it.
var (
	PutCampaignAway   = deed[setup.PutAway]("put-campaign-away", "Put a campaign away", "PUT "+campaignPath+"/away", Organiser)
	BringCampaignBack = deed[setup.BringBack]("bring-campaign-back", "Bring a campaign back", "DELETE "+campaignPath+"/away", Organiser)
)
