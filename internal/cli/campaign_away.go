package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/setup"
)

func (c *cli) campaignPutAway() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "put-away ID", Short: "Take an empty or mistaken campaign out of use; nothing is erased",
		Example: "  skald campaign put-away casual", Args: takes(1, 1), ValidArgsFunction: c.suggest(campaignIDs),
		RunE: func(cmd *cobra.Command, args []string) error {
			c.config.Campaign = args[0]
			return change(cmd, c, app.PutCampaignAway, setup.PutAway{}, c.writeDone)
		},
	})
}

func (c *cli) campaignBringBack() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "bring-back ID", Short: "Use a campaign again that was put away",
		Example: "  skald campaign bring-back casual", Args: takes(1, 1), ValidArgsFunction: c.suggest(campaignIDs),
		RunE: func(cmd *cobra.Command, args []string) error {
			c.config.Campaign = args[0]
			return change(cmd, c, app.BringCampaignBack, setup.BringBack{}, c.writeDone)
		},
	})
}
