package scenario

import (
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/datafile"
)

// The limits on a scenario.
const (
	mostMarkers  = 200
	mostPlaces   = 100
	mostVariants = 30
	// mostVariedBytes bounds the file's size times its variants, since each is read in full.
	mostVariedBytes = 1 << 20
	mostRounds      = 1_000
)

// CheckSize refuses a scenario that puts more on the table than any game has.
func (r *Rules) CheckSize() error {
	markers := 0
	for _, marker := range r.Markers.All() {
		markers += max(1, marker.Count, len(marker.IDs))
	}
	for _, limit := range []struct {
		noun      string
		has, most int
	}{
		{"markers", markers, mostMarkers},
		{"places", len(r.Places.Names()), mostPlaces},
		{"variants", len(r.Variants.Names()), mostVariants},
	} {
		if limit.has > limit.most {
			return fault.New(fault.TooLarge, "the scenario has %d %s, and the most is %d", limit.has, limit.noun, limit.most).
				Try("Leave some out.")
		}
	}
	return nil
}

// checkNumbers records the counts that make no sense. Like all limits, it is not asked of a file that is stored already.
func (r *Rules) checkNumbers(site datafile.Site) {
	count := func(at datafile.Site, n, least int) { at.Within(n, least, battlelog.Largest) }
	checkChoice := func(at datafile.Site, c Choice) {
		count(at.Key("least"), c.Least, 0)
		count(at.Key("most"), c.Most, max(1, c.Least))
	}
	for name, option := range r.Options.All() {
		checkChoice(site.Key("options").Key(name), option.Choice)
	}
	for name, key := range r.Keys.All() {
		checkChoice(site.Key("keys").Key(name), key.Choice)
	}
	for name, counter := range r.Counters.All() {
		count(site.Key("counters").Key(name).Key("supply"), counter.Supply, 1)
	}
	for name, limit := range r.Caps.All() {
		count(site.Key("caps").Key(name).Key("most"), limit.Most, 1)
		count(site.Key("caps").Key(name).Key("round"), limit.Round, 1)
	}
	for kind, marker := range r.Markers.All() {
		if wounds, fixed := marker.Wounds.Fixed(); fixed {
			count(site.Key("markers").Key(kind).Key("wounds"), wounds, 1)
		}
	}
	for i, rule := range r.Score {
		at := site.Key("score").Index(i)
		count(at.Key("max"), rule.Max, 1)
		for j, round := range rule.Rounds {
			at.Key("rounds").Index(j).Within(round, 1, mostRounds)
		}
	}
	for result, purse := range map[string]Purse{"decisive": r.Pays.Decisive, "victory": r.Pays.Victory, "draw": r.Pays.Draw} {
		count(site.Key("pays").Key(result).Key("glory"), purse.Glory, 0)
		count(site.Key("pays").Key(result).Key("loot"), purse.Loot, 0)
	}
	if rounds, fixed := r.Ending.Rounds.Fixed(); fixed {
		site.Key("ending").Key("rounds").Within(rounds, 1, mostRounds)
	}
	count(site.Key("units").Key("most-models"), r.Units.MostModels, 1)
	count(site.Key("outcome").Key("most-vp"), r.Outcome.MostVP, 1)
	count(site.Key("deck").Key("hand"), r.Deck.Hand, 1)
	count(site.Key("deck").Key("open"), r.Deck.Open, 0)
}
