package web

import (
	"html/template"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/plan"
	"skald/internal/render/svg"
	"skald/internal/rules/names"
	"skald/internal/view"
	"skald/internal/web/table"
)

const (
	// charted is how many of the leaders have a line in the chart. There are as many shapes.
	charted   = 8
	newsShown = 20
)

type standingsPage struct {
	frame
	app.Standings
	Campaign view.Overview
	News     []view.News
	Chat     []string
	Teams    []view.TeamStanding
	Ranking  *view.Title // that the rows are of, if not the main one
	Shape    challengesPart
	progress view.Progress
}

func showStandings(v *visit) error {
	p := standingsPage{
		frame:     v.liveFrame("Standings", standingsTab),
		Campaign:  ask(v, app.ShowCampaign, app.None{}),
		Standings: ask(v, app.ShowStandings, app.None{}),
		News:      ask(v, app.ShowFeed, app.FeedPage{Most: newsShown}),
		Chat:      ask(v, app.ChatStandings, app.None{}).Messages,
		progress:  ask(v, app.ShowGlory, app.None{}),
	}
	p.Shape = v.challengesPart(p.frame, v.me.Name)
	p.Shape.Rungs = p.Rows
	if len(p.Campaign.Teams) > 0 {
		p.Teams = ask(v, app.TeamStandings, app.AfterRound{})
	}
	if id := v.field("title"); id != "" {
		p.Rows, p.progress = ask(v, app.TitleStandings, app.OneTitle{Title: id}), view.Progress{}
		for _, title := range p.Campaign.Rankings {
			if names.Key(title.ID) == names.Key(id) {
				p.Ranking, p.Title = &title, title.Name
			}
		}
	}
	return v.show("standings", p)
}

// TeamsHaveLedgers reports whether teams are paid in a currency of their own.
func (p standingsPage) TeamsHaveLedgers() bool { return len(p.Campaign.TeamCurrencies) > 0 }

// Charted is what the chart shows.
func (p standingsPage) Charted() string { return plan.CurrencyName(p.progress.Currency) }

// Emblem is the shape of a player's line in the chart, if they have one.
func (p standingsPage) Emblem(player string) template.HTML {
	if seat := p.seat(player); seat >= 0 {
		return table.Drawn(svg.Badge(svg.Token{Seat: seat}))
	}
	return ""
}

// seat goes by the order of joining, so that in a small club nobody's shape changes with their rank.
func (p standingsPage) seat(player string) int {
	leaders := slices.DeleteFunc(slices.Clone(p.Campaign.Players), func(name string) bool {
		return !slices.ContainsFunc(p.Rows[:min(charted, len(p.Rows))], func(row view.Standing) bool { return row.Player == name })
	})
	return slices.Index(leaders, player)
}

// Chart draws the leaders' progress.
func (p standingsPage) Chart() template.HTML {
	if len(p.progress.Steps) < 2 {
		return ""
	}
	chart := svg.Chart{Title: p.Charted()}
	for _, step := range p.progress.Steps {
		chart.Ticks = append(chart.Ticks, strings.Replace(step, "Round ", "R", 1))
	}
	for _, series := range p.progress.Series[:min(charted, len(p.progress.Series))] {
		chart.Series = append(chart.Series, svg.Series{Name: series.Player, Seat: p.seat(series.Player), Values: series.Glory})
	}
	return table.Drawn(chart.Draw())
}

// active lists the players who have not dropped out.
func active(c view.Overview) []string {
	return slices.DeleteFunc(slices.Clone(c.Players), func(name string) bool { return slices.Contains(c.Dropped, name) })
}

// tableRow is a table of a round, and where a tap on it leads.
type tableRow struct {
	view.Table
	Number int
	Path   string
}

// TableRows leads each table to its game or, for whoever may report it, to the form for that.
func (f frame) TableRows(tables []view.Table) (rows []tableRow) {
	for _, t := range tables {
		row := tableRow{Table: t, Number: t.Table}
		if t.Game != "" {
			row.Path = f.Base + "/games/" + string(t.Game)
		} else if t.Status == view.Unplayed && (f.Organises() || slices.Contains(t.Players, f.Me.Name)) {
			row.Path = f.reportPath(t, byTotals)
		}
		rows = append(rows, row)
	}
	return rows
}
