package plan

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"skald/internal/rules/datafile"
)

// How a round's tables are formed.
const (
	Random     = "random"
	Swiss      = "swiss"
	RoundRobin = "round-robin"
	ByHand     = "by-hand"
	Challenges = "challenges"
	Everyone   = "everyone"
	Teams      = "teams"
	Knockout   = "knockout"
)

// InPairs are the methods that seat two at a table.
var InPairs = []string{Random, Swiss, ByHand, RoundRobin}

var (
	methods      = append([]string{Challenges, Everyone, Teams, Knockout}, InPairs...)
	scenarioKeys = []string{"scenario", "choose", "draw"}
)

const mostRounds = 1000

// Stage is one or more rounds that are played alike. Its clauses include the campaign's.
type Stage struct {
	Name     string               `yaml:"name" doc:"What people call it."`
	Briefing string               `yaml:"briefing" doc:"What the players are told when it begins."`
	Rounds   int                  `yaml:"rounds" doc:"One unless given."`
	Scenario string               `yaml:"scenario" case:"any" doc:"The one that every table plays."`
	Choose   []string             `yaml:"choose" case:"any" doc:"Scenarios, or whole game systems, to choose from."`
	Draw     []string             `yaml:"draw" case:"any" doc:"Scenarios, or whole game systems, to draw one from for each round."`
	Options  datafile.Map[string] `yaml:"options" doc:"For the scenario line of each game whose scenario has them."`

	Tables      string `yaml:"tables" case:"any" doc:"random, swiss, round-robin, by-hand, challenges, everyone, teams or knockout."`
	AcrossTeams bool   `yaml:"across-teams" doc:"Keeps team-mates apart in a random or Swiss round."`
	Games       int    `yaml:"games" doc:"The most challenges that a player may play in a round."`
	Roles       Roles  `yaml:"roles" doc:"The roles of two teams."`
	ThirdPlace  bool   `yaml:"third-place" doc:"With true, those who lose a knockout's semi-finals meet beside its final."`
	Top         int    `yaml:"top" doc:"How many of the standings go into a knockout. All unless given."`

	Next datafile.Map[string] `yaml:"next" doc:"For each team, the later stage that follows if it takes this one."`
	Tie  string               `yaml:"tie" doc:"The team that takes it if no other wins more of its tables."`
	// Branches is Next, with the stages' numbers.
	Branches   []Branch
	branchedTo bool

	Clauses
	After After `yaml:"after" doc:"What happens when its last round closes."`
}

// Roles are given to two teams by their score.
type Roles struct {
	Leading  string `yaml:"leading" doc:"Of the team with more Glory, or more of the first currency in a campaign without it."`
	Trailing string `yaml:"trailing" doc:"Of the other."`
}

// After is what happens when a stage's last round closes.
type After struct {
	Say      string     `yaml:"say" doc:"What the players are told."`
	Gifts    []Gift     `yaml:"gifts" doc:"Short for rules at stage-close."`
	Upgrades []Upgrades `yaml:"upgrades" doc:"Each lets every player upgrade one unit."`
}

// Length is how many rounds the stage has, if so many players begin it and all stay.
func (s *Stage) Length(field int) int {
	switch s.Tables {
	case RoundRobin:
		return max(1, field-1+field%2)
	case Knockout:
		return bits.Len(uint(max(2, min(field, cmp.Or(s.Top, field))) - 1)) //nolint:gosec // it is above 0
	}
	return s.Rounds
}

// GoesByField reports whether the stage's length follows from who plays in it.
func (s *Stage) GoesByField() bool { return s.Tables == RoundRobin || s.Tables == Knockout }

// Scenarios picks a stage's scenarios from those that there are. None means any.
func (s *Stage) Scenarios(known []string) (ids []string) {
	for _, word := range s.named() {
		ofSystem := slices.DeleteFunc(slices.Clone(known), func(id string) bool { return !strings.HasPrefix(id, word+"/") })
		if len(ofSystem) == 0 {
			ofSystem = []string{word}
		}
		ids = append(ids, ofSystem...)
	}
	return ids
}

func (s *Stage) named() []string {
	if s.Scenario != "" {
		return []string{s.Scenario}
	}
	return slices.Concat(s.Choose, s.Draw)
}

func (c checker) stage(site datafile.Site, s *Stage) {
	checkName(site.Key("name"), "a stage's name", s.Name)
	given := slices.DeleteFunc(slices.Clone(scenarioKeys), func(key string) bool { return !site.Key(key).Given() })
	if len(given) > 1 {
		site.Key(given[1]).Faultf("Keep one of them.", "the stage has both %s and %s", given[0], given[1])
	} else if len(given) == 1 && len(s.named()) == 0 {
		site.Key(given[0]).Faultf("Name one, or leave the key out to allow any.", "%s names no scenario", given[0])
	}
	site.Key("tables").OneOf("way to form tables", s.Tables, methods)
	site.Key("rounds").Within(s.Rounds, 1, mostRounds)
	site.Key("games").Within(s.Games, 1, mostRounds)
	site.Key("top").Within(s.Top, 2, mostRungs)
	s.Tables, s.Rounds = cmp.Or(s.Tables, Random), max(s.Rounds, 1)

	onlyFor := func(key string, fits bool) {
		if site.Key(key).Given() && !fits && slices.Contains(methods, s.Tables) {
			site.Key(key).Faultf("Take it out, or change tables.", "%s means nothing with tables: %s", key, s.Tables)
		}
	}
	if site.Key("rounds").Given() && s.Tables == RoundRobin {
		site.Key("rounds").Faultf("Take it out. For all to meet twice, write the stage twice.", "rounds means nothing with tables: %s", s.Tables)
	}
	onlyFor("rounds", s.Tables != Knockout)
	onlyFor("top", s.Tables == Knockout)
	onlyFor("third-place", s.Tables == Knockout)
	onlyFor("games", s.Tables == Challenges)
	onlyFor("roles", s.Tables == Teams)
	onlyFor("across-teams", s.Tables == Random || s.Tables == Swiss)
	if site.Key("roles").Given() {
		site.Key("roles").Need("leading", "trailing")
	}

	c.clauses(site, &s.Clauses)
	for i := range s.Rules {
		if at := s.Rules[i].At; at == AtJoin || at == AtFinish {
			site.Key("rules").Index(i).Faultf("Move it to the campaign's own rules.", "a stage has no moment %s", at)
		}
	}
	s.inherit(&c.Clauses, c.Roster)
	for i := range s.After.Gifts {
		s.Due = append(s.Due, c.gift(site.Key("after").Key("gifts").Index(i), &s.After.Gifts[i]))
	}
}
