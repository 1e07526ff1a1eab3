package web

import (
	"skald/internal/app"
	"skald/internal/command/members"
	"skald/internal/view"
)

type statsPage struct {
	frame
	Player   string // whose games are counted, if not everyone's
	Everyone []string
	Charts   []statsChart
}

// statsChart has a bar for each row, as long as its games are many.
type statsChart struct {
	By   string
	Rows []view.Stat
}

func showStats(v *visit) error {
	p := statsPage{frame: v.liveFrame("Statistics", standingsTab), Player: v.field("name")}
	p.Everyone = ask(v, app.ShowCampaign, app.None{}).Players
	kinds := []string{view.ByFaction, view.ByScenario}
	if p.Player != "" {
		kinds = append([]string{view.ByOpponent}, kinds...)
	}
	for _, by := range kinds {
		p.Charts = append(p.Charts, statsChart{by, ask(v, app.ShowStats, app.StatsBy{By: by, Player: p.Player})})
	}
	return v.show("stats", p)
}

// Longest is the length of the longest bar.
func (c statsChart) Longest() (longest int) {
	for _, row := range c.Rows {
		longest = max(longest, row.Wins+row.Draws+row.Losses)
	}
	return longest
}

// stretch is part of a bar.
type stretch struct {
	Class        string
	From, Length int
}

// Bar lays a row's results end to end.
func (statsChart) Bar(row view.Stat) []stretch {
	return []stretch{{"won", 0, row.Wins}, {"drawn", row.Wins, row.Draws}, {"lost", row.Wins + row.Draws, row.Losses}}
}

func setFaction(v *visit) error {
	return v.did(ask(v, app.SetFaction, members.SetFaction{Player: v.player(), Faction: v.field("faction")}))
}
