package access

import (
	"crypto/subtle"
	"net/http"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/invite"
)

var keeper = app.Caller{Role: app.Organiser}

// Gate turns codes into passes.
type Gate struct {
	App *app.App
	// Key is the organiser's code until the server stops. It is never stored with the others.
	Key string
	// Data is the path of the data directory, which tells this Skald's cookies from another's.
	Data string
	// TLSHost is the host, if any, that browsers reach by https.
	TLSHost string
	// Pages shows a code that is no pass: the link for joining, or a request that waits.
	Pages http.Handler
}

// HasKey reports whether a request comes from a command beside the server.
func (g Gate) HasKey(r *http.Request) bool { return g.isKey(bearer(r)) }

func (g Gate) isKey(code string) bool {
	return subtle.ConstantTimeCompare([]byte(invite.CleanCode(code)), []byte(invite.CleanCode(g.Key))) == 1
}

func bearer(r *http.Request) string {
	_, code, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return code
}

// Identify notes a request's passes, for [Who]. A bad token is refused, since a
// program should be told; a stale cookie only counts for nothing.
func (g Gate) Identify(r *http.Request) (*http.Request, error) {
	if strings.HasPrefix(strings.ToLower(r.Header.Get("Authorization")), "bearer ") {
		pass, err := g.holder(r, bearer(r))
		return withPasses(r, pass), err
	}
	var passes []app.Caller
	for _, cookie := range passCookies(r) {
		switch pass, err := g.holder(r, cookie.Value); {
		case err == nil:
			passes = append(passes, pass)
		case fault.CodeOf(err) != fault.Stranger:
			return r, err
		}
	}
	return withPasses(r, passes...), nil
}

func (g Gate) holder(r *http.Request, code string) (app.Caller, error) {
	if g.isKey(code) {
		return keeper, nil
	}
	return g.App.Identify(r.Context(), code)
}

// Settle gives a browser that came by the start-up link a pass of its own, which outlives this
// server and can be revoked. It waits for a form to be sent: a chat opens links too, to preview them.
func (g Gate) Settle(w http.ResponseWriter, r *http.Request) error {
	holdsKey := slices.ContainsFunc(passCookies(r), func(c *http.Cookie) bool { return g.isKey(c.Value) })
	if r.Method != http.MethodPost || r.URL.Path == "/leave" || !holdsKey {
		return nil
	}
	own, err := app.InviteKeeper.Call(r.Context(), g.App, keeper, app.None{})
	if err == nil {
		g.keep(w, r, keeperSlot, own.Code)
	}
	return err
}
