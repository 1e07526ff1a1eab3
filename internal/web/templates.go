package web

import (
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"skald/internal/plan"
	"skald/internal/render/wording"
	"skald/internal/state"
	"skald/internal/view"
	"skald/internal/web/table"
)

//go:embed templates
var templateFiles embed.FS

var functions = template.FuncMap{
	"asset":   assetPath,
	"players": wording.Players,
	"score":   wording.Score,
	"turn":    wording.Turn,
	"segment": url.PathEscape,
	"when":    when,
	"count":   wording.Count[int],
	"changed": changedLines, "moves": movesOf,
	"chapter":    wording.Chapter,
	"advise":     advise,
	"ruling":     wording.Ruling,
	"day":        state.SayDay,
	"png":        png,
	"currency":   plan.CurrencyName,
	"figures":    wording.Figures,
	"currencies": view.Currencies,
	"has":        slices.Contains[[]string],
}

// partTemplates holds the layout, and the parts that pages and replies share.
var partTemplates = sync.OnceValue(parseParts)

func parseParts() *template.Template {
	parts := table.AddParts(template.New("layout.html")).Funcs(functions)
	return template.Must(parts.ParseFS(templateFiles, "templates/layout.html", "templates/parts/*.html"))
}

// pageTemplates holds each page in the layout, by the name of its file.
var pageTemplates = sync.OnceValue(func() map[string]*template.Template {
	parts, pages := parseParts(), map[string]*template.Template{}
	files, _ := fs.Glob(templateFiles, "templates/pages/*.html")
	for _, file := range files {
		pages[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(parts.Clone()).ParseFS(templateFiles, file))
	}
	return pages
})

// when gives a time in the server's zone. The page's script puts it in the reader's.
func when(t time.Time) template.HTML {
	words := template.HTMLEscapeString(t.Local().Format("2 Jan 2006, 15:04 MST"))
	return template.HTML(fmt.Sprintf(`<time datetime="%s">%s</time>`, t.UTC().Format(time.RFC3339), words))
}

func png(image []byte) template.URL {
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(image))
}
