package table

import (
	"embed"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"skald/internal/render/svg"
	"skald/internal/render/wording"
	"skald/internal/view/offer"
)

//go:embed templates
var templateFiles embed.FS

var functions = template.FuncMap{
	"icon":    icon,
	"emblem":  func(seat int) template.HTML { return Drawn(svg.Badge(svg.Token{Seat: seat})) },
	"verdict": wording.Verdict,
	"join":    strings.Join,
	"capital": wording.Capital,
	"clauses": wording.Clauses,
	"prose":   offer.Prose,
	"signed":  func(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) },
}

// AddParts gives a template the parts that draw a game, and their functions.
func AddParts(to *template.Template) *template.Template {
	return template.Must(to.Funcs(functions).ParseFS(templateFiles, "templates/*.html"))
}

var parts = sync.OnceValue(func() *template.Template { return AddParts(template.New("")) })

// Draw writes the regions of the table page that a tap can change, each in an element with its id.
func (p Table) Draw() (string, error) {
	var html strings.Builder
	err := parts().ExecuteTemplate(&html, "regions", p)
	return html.String(), err
}

// Drawn trusts a picture from package svg, which escapes all that it writes.
func Drawn(picture string) template.HTML { return template.HTML(picture) }
