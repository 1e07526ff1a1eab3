package access

import (
	"net/http"
	"net/url"
	"strings"

	"skald/events"
)

const (
	returnCookie = "return-to"
	returnLife   = 30 * 60 // in seconds
)

// ReturnAfterJoining has a stranger's browser come back to the page that it asked for, once it has an invitation.
func ReturnAfterJoining(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet && strings.HasPrefix(r.Header.Get("Accept"), "text/html") {
		Gate{}.setCookie(w, r, returnCookie, url.QueryEscape(r.URL.RequestURI()), returnLife)
	}
}

// landing is where a new pass leads: back to such a page of its campaign, or else to the front.
func (g Gate) landing(w http.ResponseWriter, r *http.Request, home events.CampaignID) string {
	front, within := "/", "/c/"
	if home != "" {
		front = within + string(home)
		within = front + "/"
	}
	cookie, err := r.Cookie(returnCookie)
	if err != nil {
		return front
	}
	g.forget(w, r, cookie)
	if page, err := url.QueryUnescape(cookie.Value); err == nil && strings.HasPrefix(page, within) && !strings.ContainsAny(page, `\`) {
		return page
	}
	return front
}
