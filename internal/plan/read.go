package plan

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

//go:embed files/*.yaml
var files embed.FS

// Shipped lists the ids of the campaign files that come with Skald.
func Shipped() []string {
	ids, _ := fs.Glob(files, "files/*.yaml") // fails only for a malformed pattern
	for i, file := range ids {
		ids[i] = strings.TrimSuffix(path.Base(file), ".yaml")
	}
	return ids
}

// Source returns the text of one of those.
func Source(id string) (string, error) {
	id, err := names.Find("campaign file", id, Shipped())
	if err != nil {
		return "", err
	}
	text, err := files.ReadFile("files/" + id + ".yaml")
	return string(text), err
}

// casual is the terms of a campaign that has no file.
//
//go:embed casual.yaml
var casual string

var pinned sync.Map // plans by their text

// Pinned returns the plan that a campaign was created with.
func Pinned(text string) (*Plan, error) {
	if known, ok := pinned.Load(text); ok {
		plan, _ := known.(*Plan)
		return plan, nil
	}
	plan, site, err := read("the campaign's file", cmp.Or(text, casual))
	if err = cmp.Or(err, site.Err()); err == nil {
		pinned.Store(text, plan)
	}
	return plan, err
}

// Read checks a campaign's file against the scenarios that there are. It returns
// those that the organiser has yet to add: an id under no known game system.
func Read(file, text string, known []string) (plan *Plan, missing []string, err error) {
	plan, site, err := read(file, text)
	if err != nil {
		return nil, nil, err
	}
	for i := range plan.Stages {
		stage, at := &plan.Stages[i], site.Key("stages").Index(i)
		for _, id := range stage.Scenarios(known) {
			system, _, own := strings.Cut(id, "/")
			switch {
			case slices.Contains(known, id) || slices.Contains(missing, id):
			case own && !slices.ContainsFunc(known, func(other string) bool { return strings.HasPrefix(other, system+"/") }):
				missing = append(missing, id)
			default:
				scenarioSite(at).Fault(names.Unknown("scenario", id, known))
			}
		}
		if stage.Scenario != "" && len(stage.Scenarios(known)) > 1 {
			at.Key("scenario").Faultf("Write choose: or draw:, with a list.", "%s is a game system, not one scenario", stage.Scenario)
		}
		stage.checkOptions(at.Key("options"), known)
	}
	return plan, missing, site.Err()
}

func scenarioSite(stage datafile.Site) datafile.Site {
	for _, key := range scenarioKeys {
		if stage.Key(key).Given() {
			return stage.Key(key)
		}
	}
	return stage
}

func read(file, text string) (*Plan, datafile.Site, error) {
	site, err := datafile.Parse(file, text)
	if err != nil {
		return nil, site, err
	}
	p := &Plan{}
	site.Decode(p)
	p.check(site)
	return p, site, nil
}

var (
	scenarioKeys = []string{"scenario", "choose", "draw"}
	methods      = append([]string{Challenges, Everyone, Teams}, InPairs...)
	tieBreaks    = []string{Wins, Draws, VP, CP, VPDifference, HeadToHead, Opponents}
	results      = []string{string(events.Decisive), string(events.Victory), string(events.Draw), Defeat}
	plainWord    = regexp.MustCompile(`^[a-z][a-z0-9-]{0,29}$`)
)

const mostRounds = 1000

// check records the file's faults, and fills in what it leaves out.
func (p *Plan) check(site datafile.Site) {
	site.Need("format", "name")
	if site.Key("format").Given() && p.Format != 1 {
		site.Key("format").Faultf("Write format: 1, or use a newer Skald.", "format %d is not known", p.Format)
	}
	checkName(site.Key("name"), "a campaign's name", p.Name)
	for i, currency := range p.Currencies {
		if taken := slices.Concat(p.AllCurrencies()[:2+i], tieBreaks); !plainWord.MatchString(currency) || slices.Contains(taken, currency) {
			site.Key("currencies").Index(i).Faultf("Use a new word in lower case; glory and loot are always there.", "%q will not do for a currency", currency)
		}
	}
	for i, word := range p.Rank {
		site.Key("rank").Index(i).OneOf("tie-break", cmp.Or(word, " "), append(p.AllCurrencies(), tieBreaks...))
	}
	if len(p.Rank) == 0 {
		p.Rank = []string{game.Glory, Wins, Draws}
	}
	site.Key("winner").OneOf("way to win", p.Winner, []string{ByStandings, ByLastRound})
	if p.Winner == ByLastRound && len(p.Stages) == 0 {
		site.Key("winner").Faultf("Add stages, or leave winner out.", "a campaign without stages has no last round")
	}

	var oneGlory Purse
	*oneGlory.Ensure(game.Glory) = 1
	p.checkPrizes(site, &p.Prizes, Prizes{Bye: &oneGlory, Forfeit: &oneGlory})
	p.Roster.check(site.Key("roster"))
	p.Army.check(site.Key("army"))
	for i := range p.Stages {
		p.checkStage(site.Key("stages").Index(i), &p.Stages[i])
	}
	p.checkBetweenGames(site)
}

func checkName(site datafile.Site, noun, name string) {
	if site.Given() {
		site.Fault(names.Check(noun, name, names.Longest))
	}
}

func within(site datafile.Site, n, least, most int) {
	if site.Given() && (n < least || n > most) {
		site.Faultf("Change it, or leave it out.", "%d is not from %d to %d", n, least, most)
	}
}
