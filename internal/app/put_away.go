package app

import "skald/internal/command/setup"

// The operations that take a campaign out of use, and back into it.
var (
	PutCampaignAway   = seasonCommand[setup.PutAway]("put-campaign-away", "Put a campaign away", "PUT "+campaignPath+"/away", Organiser)
	BringCampaignBack = seasonCommand[setup.BringBack]("bring-campaign-back", "Bring a campaign back", "DELETE "+campaignPath+"/away", Organiser)
)
