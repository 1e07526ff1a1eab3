package access

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/invite"
)

// Join takes the code of a link or of a form, keeps it in a cookie, and sends
// the browser on, so that the code does not stay in its address bar.
func (g Gate) Join(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Cache-Control", "no-store")
	code := cmp.Or(r.PathValue("code"), r.PostFormValue("code"))
	pass, err := g.holder(r, code)
	switch {
	case fault.CodeOf(err) == fault.Stranger:
		return g.welcome(w, r, invite.CleanCode(code))
	case err != nil:
		return err
	}
	if !g.holdsBetter(r, code, pass) {
		g.replace(w, r, code, pass)
	}
	return sendOn(w, r, g.landing(w, r, pass.Home))
}

// holdsBetter keeps a player's seat from the link for spectators, and a lasting pass from the start-up link.
func (g Gate) holdsBetter(r *http.Request, code string, pass app.Caller) bool {
	sameHome := slices.ContainsFunc(Passes(r), func(held app.Caller) bool { return held.Home == pass.Home })
	return sameHome && (pass.Role == app.Spectator || g.isKey(code))
}

// replace keeps a pass in place of any other for the same campaign.
func (g Gate) replace(w http.ResponseWriter, r *http.Request, code string, pass app.Caller) {
	place := keeperSlot
	if pass.Home != "" {
		place = passSlot(pass.Home)
	}
	for _, cookie := range passCookies(r) {
		held, err := g.holder(r, cookie.Value)
		if err == nil && held.Home == pass.Home && cookie.Name != g.cookieName(place) {
			g.forget(w, r, cookie)
		}
	}
	g.keep(w, r, place, code)
}

// welcome is for a code that is no pass. Here it stays in the address bar, so that
// "open in browser" in a chat's built-in one leads to the same page.
func (g Gate) welcome(w http.ResponseWriter, r *http.Request, code string) error {
	joining, err := g.joining(r, code)
	switch {
	case fault.CodeOf(err) == fault.UnknownName:
		return sendOn(w, r, "/?join=unknown")
	case err != nil:
		return err
	case r.Method == http.MethodPost:
		return sendOn(w, r, "/join/"+code)
	case joining.Waiting:
		g.keep(w, r, requestSlot(joining.Campaign), code)
	default:
		if next := g.beyondForm(r, joining); next != "" {
			return sendOn(w, r, next)
		}
	}
	g.Pages.ServeHTTP(w, r)
	return nil
}

// beyondForm says where someone belongs who scans the poster again, if they have asked already.
func (g Gate) beyondForm(r *http.Request, link app.Joining) string {
	if slices.ContainsFunc(Passes(r), func(held app.Caller) bool { return held.Home == link.Campaign && held.As != "" }) {
		return "/c/" + string(link.Campaign)
	}
	if cookie, err := r.Cookie(g.cookieName(requestSlot(link.Campaign))); err == nil {
		if asked, _ := g.joining(r, cookie.Value); asked.Waiting {
			return "/join/" + invite.CleanCode(cookie.Value)
		}
	}
	return ""
}

func (g Gate) joining(r *http.Request, code string) (app.Joining, error) {
	return app.ShowJoining.Call(r.Context(), g.App, app.Caller{}, app.OneCode{Code: code})
}

// Leave makes a browser forget this Skald's codes.
func (g Gate) Leave(w http.ResponseWriter, r *http.Request) error {
	for _, cookie := range passCookies(r) {
		_, err := g.holder(r, cookie.Value)
		if err == nil || strings.HasPrefix(cookie.Name, g.cookieName(keeperSlot)) {
			g.forget(w, r, cookie)
		}
	}
	return sendOn(w, r, "/?all=out") // where the pages' script clears what the browser holds
}

func sendOn(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}
