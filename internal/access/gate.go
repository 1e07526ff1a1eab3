package access

import (
	"cmp"
	"crypto/subtle"
	"net/http"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/invite"
)

const (
	// A browser keeps one cookie for each campaign, and one for the organiser's pass.
	cookiePrefix = "skald-pass"
	mostCookies  = 16
	cookieLife   = 400 * 24 * 60 * 60 // seconds; browsers allow no more
)

var keeper = app.Caller{Role: app.Organiser}

// Gate turns codes into passes.
type Gate struct {
	App *app.App
	// Key is the organiser's code until the server stops. It is never stored with the others.
	Key string
	// TLSHost is the host, if any, that browsers reach by https.
	TLSHost string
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
	if g.HasKey(r) {
		return With(r, keeper), nil
	}
	if strings.HasPrefix(strings.ToLower(r.Header.Get("Authorization")), "bearer ") {
		pass, err := g.App.Identify(r.Context(), bearer(r))
		return With(r, pass), err
	}
	var passes []app.Caller
	for _, cookie := range passCookies(r) {
		switch pass, err := g.App.Identify(r.Context(), cookie.Value); {
		case err == nil:
			passes = append(passes, pass)
		case fault.CodeOf(err) != fault.Stranger:
			return r, err
		}
	}
	return With(r, passes...), nil
}

func passCookies(r *http.Request) []*http.Cookie {
	ours := slices.DeleteFunc(r.Cookies(), func(c *http.Cookie) bool { return !strings.HasPrefix(c.Name, cookiePrefix) })
	return ours[max(0, len(ours)-mostCookies):]
}

// Join takes the code of a link or of a form, keeps it in a cookie, and sends
// the browser on, so that the code does not stay in its address bar.
func (g Gate) Join(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Cache-Control", "no-store")
	code, next := cmp.Or(r.PathValue("code"), r.PostFormValue("code")), "/"
	if g.isKey(code) {
		if slices.ContainsFunc(Passes(r), func(pass app.Caller) bool { return pass.Home == "" }) {
			http.Redirect(w, r, next, http.StatusSeeOther)
			return nil
		}
		// The browser gets a pass of its own, which outlives this server and can be revoked.
		own, err := app.InviteKeeper.Call(r.Context(), g.App, keeper, app.None{})
		if err != nil {
			return err
		}
		code = own.Code
	}
	switch pass, err := g.App.Identify(r.Context(), code); {
	case fault.CodeOf(err) == fault.Stranger:
		next = "/?join=unknown"
	case err != nil:
		return err
	case pass.Home == "":
		g.setCookie(w, r, cookiePrefix, invite.CleanCode(code), cookieLife)
	default:
		next = "/c/" + string(pass.Home)
		// Following the club's link for spectators must not cost a player their seat.
		if held := Who(r, string(pass.Home)); pass.Role != app.Spectator || held.Home != pass.Home {
			g.setCookie(w, r, cookiePrefix+"-"+string(pass.Home), invite.CleanCode(code), cookieLife)
		}
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
	return nil
}

// Leave makes a browser forget its passes.
func (g Gate) Leave(w http.ResponseWriter, r *http.Request) error {
	for _, cookie := range passCookies(r) {
		g.setCookie(w, r, cookie.Name, "", -1)
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
	return nil
}

func (g Gate) setCookie(w http.ResponseWriter, r *http.Request, name, value string, life int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: life,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: g.TLSHost != "" && strings.EqualFold(r.Host, g.TLSHost),
	})
}
