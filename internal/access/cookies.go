package access

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/invite"
)

const (
	cookiePrefix = "skald-pass"
	mostCookies  = 32
	cookieLife   = 400 * 24 * 60 * 60 // seconds; browsers allow no more
)

// slot is a place for one code in a browser. It has one for the organiser's pass and, for each
// campaign, one for a pass and one for a request to join.
type slot string

const keeperSlot slot = ""

func passSlot(id events.CampaignID) slot    { return slot("-" + id) }
func requestSlot(id events.CampaignID) slot { return slot(".asked-" + id) }

// cookieName differs between data directories, since a browser keeps one set of cookies for all of a computer's ports.
func (g Gate) cookieName(s slot) string {
	sum := sha256.Sum256([]byte(g.Data))
	return fmt.Sprintf("%s.%x%s", cookiePrefix, sum[:4], s)
}

// passCookies returns those of every Skald on the host, so that a data directory can move.
func passCookies(r *http.Request) []*http.Cookie {
	all := slices.DeleteFunc(r.Cookies(), func(c *http.Cookie) bool { return !strings.HasPrefix(c.Name, cookiePrefix) })
	return all[max(0, len(all)-mostCookies):]
}

func (g Gate) keep(w http.ResponseWriter, r *http.Request, s slot, code string) {
	g.setCookie(w, r, g.cookieName(s), invite.CleanCode(code), cookieLife)
}

func (g Gate) forget(w http.ResponseWriter, r *http.Request, cookie *http.Cookie) {
	g.setCookie(w, r, cookie.Name, "", -1)
}

func (g Gate) setCookie(w http.ResponseWriter, r *http.Request, name, value string, life int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: life,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: g.TLSHost != "" && strings.EqualFold(r.Host, g.TLSHost),
	})
}
