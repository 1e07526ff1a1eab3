package web

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/web/table"
)

// visit is one request. Like a bufio.Writer it keeps its first error and does
// nothing after it, so a handler asks all that it needs and checks once.
type visit struct {
	w      http.ResponseWriter
	r      *http.Request
	app    *app.App
	caller app.Caller
	me     app.Visitor // on the pages of a campaign
	held   bool        // the browser may keep the page
	err    error

	drawings *drawings
	drawInto *bytes.Buffer // takes the page, in place of the visitor
}

// ask carries out an operation with the visitor's rights.
func ask[In, Out any](v *visit, op app.Op[In, Out], in In) (out Out) {
	if v.err != nil {
		return out
	}
	caller := v.caller
	caller.Origin = events.Hash(v.r.PostForm.Get("origin"))
	if key := v.r.Header.Get("Idempotency-Key"); key != "" {
		// One form may lead to several commands.
		caller.CommandID = key + "/" + op.Name
	}
	out, v.err = op.Call(v.r.Context(), v.app, caller, in)
	return out
}

// askLatest gives so many rows of a list, the latest first, and counts those that are older.
func askLatest[In, Row any](v *visit, op app.Op[In, []Row], in In, skip, most int) (rows []Row, older int) {
	page := app.Page{Offset: max(skip, 0), Limit: most, Backward: true}
	v.caller.Page = &page
	rows = ask(v, op, in)
	v.caller.Page = nil
	return rows, max(0, page.Total-page.Offset-len(rows))
}

func (v *visit) fail(err error) {
	if v.err == nil {
		v.err = err
	}
}

func (v *visit) game() events.GameID { return events.GameID(v.r.PathValue("game")) }

func (v *visit) form() table.Form { return table.Form(v.r.Form) }

func (v *visit) field(name string) string { return v.form().Field(name) }

func (v *visit) fields(name string) []string { return v.form().Fields(name) }

// text returns a field of several lines.
func (v *visit) text(name string) string {
	return strings.TrimSpace(strings.ReplaceAll(v.r.Form.Get(name), "\r\n", "\n"))
}

func (v *visit) ticked(name string) bool { return v.field(name) != "" }

// number is 0 for an empty field.
func (v *visit) number(name string) int {
	if !v.ticked(name) {
		return 0
	}
	return v.whole(name, v.field(name))
}

func (v *visit) whole(name, digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		v.fail(fault.New(fault.Malformed, "%s is not a whole number", fault.Quote(digits)).Try("Give the %s in digits.", name))
	}
	return n
}

// path is the address of something in the visitor's campaign.
func (v *visit) path(steps ...string) string { return campaignPath(v.caller.Campaign, steps...) }

func (v *visit) gamePath(id events.GameID, steps ...string) string {
	return v.path(append([]string{"games", string(id)}, steps...)...)
}

func campaignPath(id string, steps ...string) string {
	path := "/c/" + url.PathEscape(id)
	for _, step := range steps {
		path += "/" + url.PathEscape(step)
	}
	return path
}

// lines returns those of a field that are not empty.
func (v *visit) lines(name string) (lines []string) {
	for line := range strings.Lines(v.text(name)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return wording.Some(lines...)
}
