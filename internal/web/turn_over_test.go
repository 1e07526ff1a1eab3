package web_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestCommandsAtOnceTurnTheRoundsOverOnce(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "club-league")
	c.Must("player", "add", "Amber", "Jade")
	c.Must("campaign", "schedule", "--begins", time.Now().AddDate(0, 0, -10).Format(time.DateOnly), "--every", "1w", "--auto")
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { c.Must("ledger", "award", "Amber", "glory", "1", "--reason", "Helping out") })
	}
	all.Wait()

	turns := 0
	for _, news := range skaldtest.JSON[[]view.News](c.Skald, "campaign", "feed") {
		if strings.HasPrefix(news.Says, "Round ") {
			turns++
		}
	}
	if round := skaldtest.JSON[view.Round](c.Skald, "round", "show"); turns != 3 || round.Round != 2 || round.Closed {
		t.Errorf("%d pairings and closes led to %+v", turns, round)
	}
}
