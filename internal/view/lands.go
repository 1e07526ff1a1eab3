package view

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Land is a land of the campaign's map, at some point of the season.
type Land struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Owner      *string  `json:"owner" doc:"A player or a team."`
	Neighbours []string `json:"neighbours"`
	Income     *int     `json:"income" doc:"Null unless it is fixed."`
	Yields     string   `json:"yields,omitempty" doc:"The income as people say it: 2, or 10×D6."`
	Bonuses    []string `json:"bonuses,omitempty"`
	Says       string   `json:"says,omitempty"`
	Home       bool     `json:"home,omitempty"`
	CutOff     bool     `json:"cut_off,omitempty" doc:"Its owner's lands do not join it to their home."`
	At         []int    `json:"at,omitempty" doc:"Across and down: in half hexes and rows, or of a region from 0 to 100."`
}

// Lands shows the map now, or as a round left it. Round 0 is the time before the first.
func Lands(l *state.Loaded, round *int) ([]Land, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	if err := season.CheckHasMap(s.Plan); err != nil {
		return nil, err
	}
	if round != nil && (*round < 0 || *round > len(s.Rounds)) {
		return nil, fault.New(fault.UnknownName, "there is no round %d", *round).
			Try("Give one from 0, the start, to %d.", len(s.Rounds))
	}
	isLater := func(t scoreboard.Transfer) bool { return round != nil && t.Round > *round }
	return landsOf(s, slices.DeleteFunc(settle.Transfers(s.Season), isLater)), nil
}

// landsOf shows the map as some transfers leave it.
func landsOf(s *season.Season, transfers []scoreboard.Transfer) (lands []Land) {
	holdings, built, bonuses := scoreboard.Holdings{}, scoreboard.Built{}, s.Plan.Map.AllBonuses()
	for _, t := range transfers {
		holdings[t.Land] = t.To
		built[t.Site()] += t.Amount
	}
	m, supplied := &s.Plan.Map, map[*scoreboard.Land]bool{}
	for _, land := range m.Board.Lands {
		if holdings[land.ID].Home {
			realm, _ := holdings.Realm(land)
			for _, joined := range realm {
				supplied[joined] = true
			}
		}
	}
	for _, land := range m.Board.Lands {
		written, held, income := m.Lands.Get(land.ID), holdings[land.ID], m.Incomes[land.ID].Source
		shown := Land{
			ID: land.ID, Name: land.Name, Neighbours: []string{}, Yields: yields(income),
			Says: written.Says, Home: held.Home, At: written.At,
		}
		for _, bonus := range bonuses {
			if count := built.Count(land, bonus); count == 1 {
				shown.Bonuses = append(shown.Bonuses, bonus)
			} else if count > 1 {
				shown.Bonuses = append(shown.Bonuses, bonus+" × "+strconv.Itoa(count))
			}
		}
		if fixed, err := strconv.Atoi(cmp.Or(income, "0")); err == nil {
			shown.Income = &fixed
		}
		if owner := ownerOf(s, held); owner != "" {
			shown.Owner, shown.CutOff = &owner, m.Homes && land.Neighbours != nil && !supplied[land]
		}
		if written.Hex != nil {
			shown.At = []int{written.Hex.Across, written.Hex.Down}
		}
		for _, next := range land.Neighbours {
			shown.Neighbours = append(shown.Neighbours, next.ID)
		}
		slices.Sort(shown.Neighbours)
		lands = append(lands, shown)
	}
	return lands
}

func ownerOf(s *season.Season, held scoreboard.Holding) string {
	if held.Owner == (scoreboard.HolderID{}) {
		return ""
	}
	return s.HolderName(held.Owner)
}

var diceCall = regexp.MustCompile(`\bd\((?:(\d+),)?(\d+)\)`)

func yields(income string) string {
	short := strings.NewReplacer(" ", "", "*", "×").Replace(income)
	short = diceCall.ReplaceAllString(short, "${1}D$2")
	if strings.Trim(short, "0123456789D×+-()") != "" {
		return "varies"
	}
	return short
}

// stakeName needs no season, so that a phone can show a game by itself.
func stakeName(c *state.Campaign, id string) string {
	if id == "" {
		return ""
	}
	if p, err := plan.Pinned(c.File); err == nil && p.Map.Land(id) != nil {
		return p.Map.Land(id).Name
	}
	return id
}
