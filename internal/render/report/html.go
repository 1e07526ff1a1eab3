package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"strings"
	"sync"

	"skald/internal/plan"
	"skald/internal/render/svg"
	"skald/internal/render/tabletop"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Generator marks every page as Skald's, so that writing a site can tell its own files from a club's.
const Generator = `<meta name="generator" content="Skald">`

var (
	//go:embed templates/*.html
	templates embed.FS
	//go:embed templates/report.css
	style string
	//go:embed templates/replay.js
	script string

	// CourseStyle draws a bracket and a tree.
	//go:embed templates/course.css
	CourseStyle string
)

// pages trusts only what is embedded here, and the packages that draw, which escape their text.
var pages = sync.OnceValue(func() *template.Template {
	digest := sha256.Sum256([]byte(script))
	return template.Must(template.New("").Funcs(template.FuncMap{
		"generator":  func() template.HTML { return Generator },
		"style":      func() template.CSS { return template.CSS(style + CourseStyle) },
		"script":     func() template.JS { return template.JS(script) },
		"scriptHash": func() string { return base64.StdEncoding.EncodeToString(digest[:]) },
		"board":      board,
		"badge":      func(t svg.Token) template.HTML { return template.HTML(svg.Badge(t)) },
		"emblem":     func(seat int) template.HTML { return template.HTML(svg.Badge(svg.Token{Seat: seat})) },
		"chart":      func(s story) template.HTML { return template.HTML(scoreChart(s).Draw()) },
		"markers":    markers,
		"join":       strings.Join,
		"figures":    wording.Figures,
		"balances":   wording.Balances,
		"players":    wording.Players,
		"score":      wording.Score,
		"verdict":    wording.Verdict,
		"dispute":    wording.Dispute,
		"round":      wording.Round,
		"table":      wording.Table,
		"chapter":    wording.Chapter,
		"currency":   plan.CurrencyName,
		"occasion":   wording.Occasion,
	}).ParseFS(templates, "templates/*.html"))
})

// page is what every page's frame needs.
type page struct {
	Source
	Title string
	Root  string // the way to a site's top folder; empty for a report that stands alone
	Body  any
}

func render(name string, p page) ([]byte, error) {
	var out bytes.Buffer
	err := pages().ExecuteTemplate(&out, name, p)
	return out.Bytes(), err
}

// HTML writes a battle report that needs no other file, and fetches nothing.
func HTML(b Battle, read PhotoReader) ([]byte, error) {
	inline := addresses{}
	for _, entry := range b.Photos {
		if entry.Removed || inline[entry.SHA256] != "" {
			continue
		}
		data, err := read(entry)
		if err != nil {
			return nil, err
		}
		if data != nil {
			inline[entry.SHA256] = "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(data)
		}
	}
	return battlePage(b, "", inline)
}

func battlePage(b Battle, root string, photos addresses) ([]byte, error) {
	s := tell(b)
	s.addPhotos(photos, root)
	return render("battle.html", page{b.Source, b.Game.ScenarioName + ": " + wording.Players(b.Game), root, s})
}

func board(t turn) template.HTML {
	if t.Drawn {
		return template.HTML(tabletop.SVG(t.Scene, t.Before))
	}
	var options svg.Options
	if t.Before != nil {
		options.Before = &t.Before.Game
	}
	return template.HTML(svg.Board(&t.Game, options))
}

func scoreChart(s story) svg.Chart {
	chart := svg.Chart{Title: "Victory points, turn by turn", Steps: true}
	for seat, player := range s.Game.Players {
		chart.Series = append(chart.Series, svg.Series{Name: player.Name, Seat: seat})
	}
	for _, t := range s.Turns {
		chart.Ticks = append(chart.Ticks, t.Tick)
		for seat, player := range t.Game.Players {
			chart.Series[seat].Values = append(chart.Series[seat].Values, player.VP)
		}
	}
	return chart
}

// markers is the key to the markers on the board.
func markers(g *view.Game) (key []unit) {
	legend := svg.Legend(g)
	for _, m := range g.Markers {
		key = append(key, unit{Name: some(m.ID, m.Name), About: m.Says, Token: legend[m.ID]})
	}
	return key
}
