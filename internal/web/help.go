package web

import (
	"bytes"
	"embed"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
)

// guides are the two pages of the manual for those who use only a browser. They are
// served under their files' names, so their links work here as they do on disk.
//
//go:embed guides
var guides embed.FS

var guideMarkdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
)

type helpPage struct {
	frame
	Guide template.HTML
}

func showHelp(v *visit) error {
	text, err := guides.ReadFile("guides/" + v.r.PathValue("guide"))
	if err != nil {
		return notFound(v)
	}
	var html bytes.Buffer
	if err := guideMarkdown.Convert(text, &html); err != nil {
		return err
	}
	heading, _, _ := strings.Cut(string(text), "\n")
	title := strings.TrimPrefix(heading, "# ")
	return v.show("help", helpPage{frame: v.frame(title, ""), Guide: template.HTML(html.String())})
}
