// Package access finds out who sent an HTTP request.
package access

import (
	"context"
	"net/http"
	"strings"

	"skald/internal/app"
)

type passesKey struct{}

// withPasses notes the passes that a request showed. A browser may hold several: one
// for each campaign, and the organiser's.
func withPasses(r *http.Request, passes ...app.Caller) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), passesKey{}, passes))
}

// Passes returns every pass that a request showed.
func Passes(r *http.Request) []app.Caller {
	passes, _ := r.Context().Value(passesKey{}).([]app.Caller)
	return passes
}

// Who returns the sender of a request about a campaign, which may be "", with
// the best of their passes.
func Who(r *http.Request, campaign string) app.Caller {
	fits := func(pass app.Caller) bool {
		return campaign == "" || pass.Home == "" || strings.EqualFold(string(pass.Home), campaign)
	}
	var best app.Caller
	for _, pass := range Passes(r) {
		if best.Role == app.Anyone || fits(pass) && (!fits(best) || pass.Home == "" || !best.Role.Covers(pass.Role)) {
			best = pass
		}
	}
	best.Campaign = campaign
	return best
}
