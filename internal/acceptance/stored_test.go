package acceptance

import (
	"path/filepath"
	"strings"
	"testing"

	"skald/events"
	"skald/events/store"
	"skald/internal/skaldtest"
)

// withRulesEdited copies a campaign as an older Skald, whose scenario file read otherwise, would have written it.
func withRulesEdited(t *testing.T, s *skaldtest.Skald, old, edited string) *skaldtest.Skald {
	t.Helper()
	older := skaldtest.New(t)
	from, err := store.Open(t.Context(), filepath.Join(s.Data, "events"))
	must(t, err)
	defer from.Close()
	to, err := store.Open(t.Context(), filepath.Join(older.Data, "events"))
	must(t, err)
	defer to.Close()

	var head events.Head
	var rules events.Hash
	for batch, err := range from.Read(t.Context(), "casual", head) {
		must(t, err)
		for _, event := range batch {
			switch e := event.Payload.(type) {
			case events.RulesPinned:
				e.ScenarioText = strings.ReplaceAll(e.ScenarioText, old, edited)
				event.Payload, rules = e, e.Hash()
			case events.GameOpened:
				e.Rules = rules
				event.Payload = e
			}
			sealed, err := events.Seal(head, event.Stamp, event.Payload)
			must(t, err)
			must(t, to.Append(t.Context(), sealed))
			head = sealed[0].Head()
		}
	}
	return older
}

func TestAGameIsPlayedToItsEndByTheRulesThatItBeganWith(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(muster)
	s = withRulesEdited(t, s, "points: 25", "points: 7")

	same(t, []int{7, 0}, totals(s.Game("act", "destroy warboss")))
	same(t, []int{0, 7}, totals(s.Game("game", "amend", "g1", "11", "destroy oldblood")))
	same(t, []int{25, 0}, totals(s.Import(muster+"\ndestroy warboss")))
}

func TestAGameCanBeReadEvenIfItsRulesCannot(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Import(race)
	s = withRulesEdited(t, s, "score:", "tally-ho:")

	same(t, []int{39, 0}, totals(s.Game("game", "show", "g1")))
	s.Must("game", "replay", "g1")
	s.Refused("act", "exit wolves")
}
