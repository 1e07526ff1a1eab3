package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"skald/internal/access"
	"skald/internal/api"
	"skald/internal/fault"
	"skald/internal/render/wording"
)

type refusalPage struct {
	frame
	Why      string
	Stranger bool
	Damaged  bool
}

// refuse tells the visitor why nothing happened.
func (v *visit) refuse(err error, witness api.Witness) {
	if v.askOn(err) {
		return
	}
	status, why := fault.Status(err), Explain(err)
	if status >= http.StatusInternalServerError && witness != nil {
		witness.Failed(err)
	}
	if v.byScript() {
		err = v.sendJSON(status, reply{Refusal: why})
	} else {
		v.err = nil
		if status == http.StatusUnauthorized {
			access.ReturnAfterJoining(v.w, v.r)
		}
		title := cmp.Or(refusalTitles[status], "That did not work")
		page := refusalPage{v.frame(title, ""), why, status == http.StatusUnauthorized, fault.CodeOf(err) == fault.Damaged}
		err = v.render(status, "refusal", page)
	}
	if err != nil {
		http.Error(v.w, why, status)
	}
}

var refusalTitles = map[int]string{
	http.StatusUnauthorized: "You need an invitation",
	http.StatusForbidden:    "That is not yours to do",
	http.StatusNotFound:     "There is nothing here",
}

// advise rewords a warning for a page. Warnings are plain text, which may quote a user's, so only Skald's own phrases are touched.
var advise = strings.NewReplacer(
	`Give one with "skald roster set PLAYER UNIT type=TYPE".`, "Each can be given one on the roster, once that is stored.",
	`"skald player drop" takes it out of the standings.`, "the organiser can drop it, on that player's page.",
	`To name them first, use "skald round cancel".`, "To name them first, take the pairing back.",
	`Add it with "skald scenario add" before its round.`, "Add it under Organise › Files before its round.",
	`on the organiser's page, or with "skald lan on".`, "whoever runs Skald has the switch at the top of this page.",
	" --column chooses otherwise.", " The columns under “How to read it” choose otherwise.",
	" --column models=HEADER names another.", " To name another, write models=HEADER in the columns under “How to read it”.",
	"name it with --sheet.", "name it under “How to read it”.",
).Replace

// Explain words a refusal for a page: a line for each, if there are several.
func Explain(err error) string {
	if joined, several := err.(interface{ Unwrap() []error }); several {
		var lines []string
		for _, one := range joined.Unwrap() {
			lines = append(lines, Explain(one))
		}
		return strings.Join(lines, "\n")
	}
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return "Something went wrong in Skald. Its log has the cause."
	}
	cause := wording.Capital(refusal.Cause)
	if refusal.File != "" {
		cause = refusal.File + wording.When(refusal.Line > 0, fmt.Sprintf(", line %d", refusal.Line)) + ": " + refusal.Cause
	}
	return strings.TrimSpace(cause + ". " + refusal.PageCure)
}
