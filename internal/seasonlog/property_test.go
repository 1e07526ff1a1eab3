package seasonlog_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/internal/clubtest"
	"skald/internal/settle"
	"skald/internal/state"
	"skald/internal/view"
)

type ending struct {
	Standings []view.Standing
	Teams     []view.TeamStanding
	Titles    map[string][]string
	Winners   []string
	Lands     []view.Land
	Rosters   []*view.Roster
}

func endingOf(t *testing.T, l *state.Loaded) ending {
	t.Helper()
	standings, errStandings := view.Standings(l)
	teams, errTeams := view.TeamStandings(l, 0)
	overview, err := view.ShowCampaign(l)
	if errStandings != nil || errTeams != nil || err != nil {
		t.Fatal(errStandings, errTeams, err)
	}
	lands, _ := view.Lands(l, nil) // most campaigns have none
	var rosters []*view.Roster
	for _, player := range overview.Players {
		profile, err := view.ShowPlayer(l, player)
		if err != nil {
			t.Fatal(err)
		}
		rosters = append(rosters, profile.Roster)
	}
	return ending{standings, teams, overview.Titles, overview.Winners, lands, rosters}
}

func TestASeasonThatWasPutRightEndsLikeOneRecordedRightly(t *testing.T) {
	for _, id := range catalog.Campaigns() {
		file, _ := catalog.Campaign(id)
		for seed := range uint64(6) {
			t.Run(fmt.Sprint(id, "/", seed), func(t *testing.T) {
				messy := clubtest.PlayMessy(t, file, seed)
				if messy.Games < 3 {
					t.Fatalf("only %d games were played", messy.Games)
				}
				if diff := cmp.Diff(endingOf(t, messy.Rightly().Loaded), endingOf(t, messy.Loaded)); diff != "" {
					t.Errorf("(-rightly +messy):\n%s", diff)
				}

				// The fold has gone back and forth all season. One made afresh has to agree with the ledger too.
				season, _ := messy.Season()
				season.Memo().Value = nil
				if left, err := settle.Next(season, "", nil); left != nil || err != nil {
					t.Errorf("settling afresh posts %+v: %v", left, err)
				}
			})
		}
	}
}
