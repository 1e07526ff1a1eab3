package web

import (
	"cmp"
	"net/url"

	"skald/events"
	"skald/internal/app"
	"skald/internal/render/wording"
)

// The tabs of a campaign.
const (
	meTab        = "Me"
	standingsTab = "Standings"
	mapTab       = "Map"
	gamesTab     = "Games"
	scenariosTab = "Scenarios"
	organiseTab  = "Organise"
)

// frame is what every page has. Each page's own type embeds it.
type frame struct {
	Title, Tab string
	Me         app.Visitor
	Backups    backupsNotice
	Base       string      // the campaign's address
	Changes    string      // that of the stream which says when the page is out of date
	Origin     events.Hash // of the game that it is about, for its forms to send back
}

type link struct{ Label, Path, Icon string }

func (v *visit) frame(title, tab string) frame {
	f := frame{Title: title, Tab: tab, Me: v.me, Backups: v.backupsNotice(), Base: wording.When(v.me.Campaign != "", v.path())}
	if v.game() != "" && v.me.Role.Covers(app.Player) {
		f.Origin = ask(v, app.ShowOrigin, app.OneGame{Game: v.game()}).Origin
	}
	return f
}

// liveFrame is for a page that follows the campaign. It comes before the page's
// other questions, so that nothing can happen unseen between them and the stream.
func (v *visit) liveFrame(title, tab string) frame {
	f := v.frame(title, tab)
	f.Changes = v.changesPath()
	return f
}

// Organises reports whether the visitor is one of the campaign's organisers.
func (f frame) Organises() bool { return f.Me.Role == app.Organiser }

// TakesPart reports whether the visitor does more than watch.
func (f frame) TakesPart() bool { return f.Me.Role.Covers(app.Player) }

// Whom names the visitor.
func (f frame) Whom() string { return cmp.Or(f.Me.Name, wording.Capital(string(f.Me.Role))) }

// PlayerPath is the address of a player's page.
func (f frame) PlayerPath(name string) string {
	return f.Base + "/player?name=" + url.QueryEscape(name)
}

// Tabs lists the parts of the campaign that are open to the visitor.
func (f frame) Tabs() (tabs []link) {
	if f.Base == "" {
		return nil
	}
	if f.Me.Name != "" {
		tabs = append(tabs, link{meTab, f.Base, "shield"})
	}
	if f.Me.HasMap {
		tabs = append(tabs, link{mapTab, f.Base + "/map", "map"})
	}
	tabs = append(tabs, link{standingsTab, f.Base + "/standings", "crown"}, link{gamesTab, f.Base + "/games", "swords"},
		link{scenariosTab, f.Base + "/scenarios", "scroll"})
	if f.Organises() {
		tabs = append(tabs, link{organiseTab, f.Base + "/organise", "banner"})
	}
	return tabs
}

// showFront is where an invitation leads: to whichever page its holder needs most.
func showFront(v *visit) error {
	switch {
	case v.me.Name != "":
		return v.showProfile(v.me.Name)
	case v.me.Role == app.Organiser:
		return showOrganise(v)
	}
	return showStandings(v)
}
