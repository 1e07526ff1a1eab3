package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"skald/internal/api"
	"skald/internal/fault"
	"skald/internal/render/wording"
)

type refusalPage struct {
	frame
	Why      string
	Stranger bool
}

// refuse tells the visitor why nothing happened.
func (v *visit) refuse(err error, witness api.Witness) {
	status, why := fault.Status(err), explain(err)
	if status >= http.StatusInternalServerError && witness != nil {
		witness.Failed(err)
	}
	if v.byScript() {
		err = v.sendJSON(status, reply{Refusal: why})
	} else {
		v.err = nil
		page := refusalPage{v.frame(cmp.Or(refusalTitles[status], "That did not work"), ""), why, status == http.StatusUnauthorized}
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

var (
	sentence       = regexp.MustCompile(`.+?(?:[.?](?: |$)|$)`)
	forCommandLine = regexp.MustCompile(`"skald |(?:^|[ ("])--([a-z]+)`)
)

// insteadOfFlags says where a page has what a flag does.
var insteadOfFlags = map[string]string{
	"encoding": "Choose its encoding under “How to read it”.",
	"dates":    "Choose the order of day and month under “How to read it”.",
	"decimal":  "Choose the decimal mark under “How to read it”.",
	"sheet":    "Name the worksheet under “How to read it”.",
	"column":   "Name the columns under “How to read it”.",
	"again":    "If it really is another game, tick “A second game”.",
	"carry":    "To play those late, tick “Carry”.",
}

// advise rewords the sentences that only a command line can follow, or leaves them out.
func advise(text string) string {
	var kept []string
	for _, advice := range sentence.FindAllString(text, -1) {
		if match := forCommandLine.FindStringSubmatch(advice); match != nil {
			advice = insteadOfFlags[match[1]]
		}
		kept = append(kept, strings.TrimSpace(advice))
	}
	return strings.Join(wording.Some(kept...), " ")
}

// explain words a refusal for a page: a line for each, if there are several.
func explain(err error) string {
	if joined, several := err.(interface{ Unwrap() []error }); several {
		var lines []string
		for _, one := range joined.Unwrap() {
			lines = append(lines, explain(one))
		}
		return strings.Join(lines, "\n")
	}
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return "Something went wrong in Skald. Its log has the cause."
	}
	cause := capital(refusal.Cause)
	if refusal.File != "" {
		cause = refusal.File + when(refusal.Line > 0, fmt.Sprintf(", line %d", refusal.Line)) + ": " + refusal.Cause
	}
	return strings.TrimSpace(cause + ". " + advise(refusal.Cure))
}
