package scenario

import (
	"cmp"
	"regexp"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/rules/mechanism"
)

const (
	fileFormat  = 1
	mostOfAKind = 100
)

var (
	// Names that a file coins stand bare in battle logs, which match in any letter case.
	coinedName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)
	scenarioID = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}(/[a-z0-9][a-z0-9-]{0,39})?$`)

	// UnitKeys are the keys that a unit line has in every game system.
	UnitKeys = []string{"models", "wounds", "cost", "type", "name", "for", "owner", "replaces"}
)

// check fills in what the file left out, binds its formulas, and records its faults.
func (r *Rules) check(site datafile.Site, options map[string]string) {
	r.checkHeading(site)
	r.checkSeats(site.Key("seats"))
	r.checkMap(site)
	r.checkPieces(site)
	r.checkPlayerKeys(site)
	r.checkWays(site)
	r.Deck.check(site.Key("deck"))

	language := r.language(options)
	r.checkTables(site.Key("tables"), language)
	r.checkFormulas(site, language)
	r.Machinery = mechanism.Check(r.Mechanisms, mechanism.Checker{Site: site.Key("mechanisms"), Language: language, Tables: r.Tables})
}

func (r *Rules) checkHeading(site datafile.Site) {
	site.Need("format", "id", "name")
	if r.Format != 0 && r.Format != fileFormat {
		site.Key("format").Faultf("It may need a newer Skald.", "this Skald reads format %d, not %d", fileFormat, r.Format)
	}
	if r.ID != "" && !scenarioID.MatchString(r.ID) {
		site.Key("id").Faultf("Use lower-case letters, digits, hyphens and one slash: club/king-of-the-hill.", "%s will not do for an id", fault.Quote(r.ID))
	}
	r.Turns, r.Pays = cmp.Or(r.Turns, Alternating), cmp.Or(r.Pays, &usualPay)
	r.Ending.Because = cmp.Or(r.Ending.Because, "The scenario came to its end")
	site.Key("turns").OneOf("way to take turns", r.Turns, []string{Alternating, Shared})

	for section, coined := range map[string][]string{
		"options": r.Options.Names(), "types": r.Types, "flags": r.Flags.Names(), "states": r.States.Names(),
		"keys": r.Keys.Names(), "counters": r.Counters.Names(), "places": r.Places.Names(),
		"markers": r.Markers.Names(), "tables": r.Tables.Names(), "choices": r.Choices.Names(), "caps": r.Caps.Names(),
	} {
		checkCoined(site.Key(section), coined)
	}
}

func checkCoined(site datafile.Site, coined []string) {
	for _, name := range coined {
		if !coinedName.MatchString(name) {
			site.Key(name).Faultf("Use lower-case letters, digits and hyphens.", "%s will not do for a name in a battle log", fault.Quote(name))
		}
	}
}

func (r *Rules) checkSeats(site datafile.Site) {
	seats := &r.Seats
	checkCoined(site.Key("roles"), seats.Roles)
	seats.Most = cmp.Or(seats.Most, 2)
	if seats.Most < 2 || seats.Most > MostPlayers {
		site.Key("most").Faultf("Write a number from 2 to 8.", "a table cannot seat %d", seats.Most)
	}
	if roles := len(seats.Roles); seats.Roles != nil && (roles < 2 || roles > seats.Most) {
		site.Key("roles").Faultf("List two or more, and no more than there are seats.", "%d roles will not do", roles)
	}
}

func (r *Rules) checkPlayerKeys(site datafile.Site) {
	for name, counter := range r.Counters.All() {
		site.Key("counters").Key(name).Key("lasts").OneOf("time for a counter to last", counter.Lasts, []string{ATurn, ARound})
	}
	for name, choice := range r.Choices.All() {
		at := site.Key("choices").Key(name)
		if len(choice.Values) == 0 {
			at.Faultf("Write values: [one, other].", "a choice needs its values")
			continue
		}
		choice.Default = cmp.Or(choice.Default, choice.Values[0])
		choice.check(at, name)
		if name == "role" || name == "team" || r.Counters.Get(name) != nil {
			at.Faultf("Choose another name.", "%q means something else on a player line", name)
		}
	}
}

func (r *Rules) checkMap(site datafile.Site) {
	m, at := &r.Map, site.Key("map")
	m.Size, m.Unit, m.Mirror = cmp.Or(m.Size, [2]float64{72, 48}), cmp.Or(m.Unit, "inches"), cmp.Or(m.Mirror, flip)
	at.Key("mirror").OneOf("way to mirror", m.Mirror, []string{flip, turn})
	if m.Size[0] <= 0 || m.Size[1] <= 0 {
		at.Key("size").Faultf("Write [72, 48] for six feet by four.", "a table needs a width and a depth")
	}
	for i, feature := range m.Features {
		m.checkArea(at.Key("features").Index(i), feature.Area)
	}

	r.Places.Ensure(Table).Own = false
	deployment := r.Places.Ensure(Deployment)
	deployment.Own = true
	if deployment.shapes() == nil && deployment.BySide == nil {
		deployment.Box = &[4]float64{0, 0, m.Size[0], m.Size[1] / 4}
	}
	for name, place := range r.Places.All() {
		place.Kind = cmp.Or(place.Kind, name)
		at := site.Key("places").Key(name)
		m.checkArea(at, place.Area)
		for i, area := range place.BySide {
			m.checkArea(at.Key("by-side").Index(i), area)
		}
	}
}

func (m *Map) checkArea(site datafile.Site, area Area) {
	for _, s := range area.shapes() {
		if s.Width <= 0 || s.Depth <= 0 || s.size() == 0 || !m.Holds(events.Point{X: s.X + s.Width/2, Y: s.Y + s.Depth/2}) {
			site.Faultf("A box is [x, y, width, depth]; a circle needs at and radius, and a polygon three corners.",
				"this area is empty, or off a table of %v by %v", m.Size[0], m.Size[1])
		}
	}
}

func (r *Rules) checkPieces(site datafile.Site) {
	for name, key := range r.Keys.All() {
		at := site.Key("keys").Key(name)
		key.check(at, name)
		if slices.Contains(UnitKeys, name) {
			at.Faultf("Choose another name.", "every unit line has the key %q already", name)
		}
	}
	for state, words := range r.Only.All() {
		at := site.Key("only").Key(state)
		at.OneOf("state", state, r.States.Names())
		for _, word := range *words {
			at.OneOf("flag or type", word, slices.Concat(r.Flags.Names(), r.Types))
		}
	}
	taken := map[string]bool{}
	for kind, marker := range r.Markers.All() {
		at := site.Key("markers").Key(kind)
		if marker.Count < 0 || marker.Count > mostOfAKind {
			at.Key("count").Faultf("Write another number.", "a kind has from 1 to %d markers", mostOfAKind)
			marker.Count = 0
		}
		checkCoined(at.Key("ids"), marker.IDs)
		for _, id := range marker.Names(kind) {
			if taken[id] {
				at.Faultf("Give each its own id.", "two markers are called %q", id)
			}
			taken[id] = true
		}
		r.checkMarkerPlaces(at, marker, len(marker.Names(kind)))
	}
}

func (r *Rules) checkMarkerPlaces(site datafile.Site, marker *Marker, count int) {
	if len(marker.In) > 1 && len(marker.In) != count || marker.At != nil && len(marker.At) != count {
		site.Faultf("List one for each marker.", `there are %d of these markers, but "in" or "at" lists another number`, count)
	}
	for _, name := range marker.In {
		site.Key("in").OneOf("place", name, r.Places.Names())
		if place := r.Places.Get(name); place != nil && place.Own && !marker.Own {
			site.Key("in").Faultf("Add own: true to the marker.", "each player has a %q, so a marker there needs an owner", name)
		}
	}
}
