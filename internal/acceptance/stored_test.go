package acceptance

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/events/store"
	"skald/internal/skaldtest"
)

// formatOne is a data directory as the first release wrote it, but for its keys.
const formatOne = "testdata/format-1.zip"

func writeFormatOne(t *testing.T) {
	t.Helper()
	s := skaldtest.New(t)
	for command := range strings.Lines(read(t, "testdata/format-1.txt")) {
		if !strings.HasPrefix(command, "#") {
			s.Must(strings.Fields(command)...)
		}
	}
	must(t, os.RemoveAll(filepath.Join(s.Data, "keys")))
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(t, archive.AddFS(os.DirFS(s.Data)))
	must(t, archive.Close())
	overwrite(t, formatOne, packed.String())
}

func TestDataOfFormatOneOpensAndCanBePlayedOn(t *testing.T) {
	t.Parallel()
	if *update {
		writeFormatOne(t)
	}
	s := skaldtest.New(t)
	archive, err := zip.OpenReader(formatOne)
	must(t, err)
	must(t, os.CopyFS(s.Data, archive))
	must(t, archive.Close())

	for range 2 { // as it was found, then from the events alone
		var rows []string
		for _, row := range skaldtest.JSON[[]campaign.Standing](s, "standings") {
			rows = append(rows, fmt.Sprint(row.Player, " ", row.Glory, row.Loot, row.VP))
		}
		same(t, []string{"Amber 1 1 14", "Pearl 1 0 0", "Jade 0 0 10"}, rows)
		s.Must("rebuild")
	}
	s.Must("verify")
	same(t, []int{0, 10}, totals(s.Game("act", "exit wolves")))
}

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
