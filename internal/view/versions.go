package view

import (
	"strconv"
	"strings"
	"time"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// Version is a text that the campaign's file has had.
type Version struct {
	Version int       `json:"version"` // from 1
	At      time.Time `json:"at"`
	By      string    `json:"by"`
	Reason  string    `json:"reason,omitempty"`
	// FromRound is the round from which it was also applied to the past. 0 is everything.
	FromRound *int `json:"from_round,omitempty"`
	// Lines lays it beside the version before.
	Lines  []LineChange `json:"lines,omitempty"`
	Source string       `json:"source"` // empty for a campaign that began without a file
}

// Versions lists them, oldest first.
func Versions(l *state.Loaded) ([]Version, error) {
	versions, err := bareVersions(l)
	for i := 1; i < len(versions); i++ {
		versions[i].Lines = compareTexts(versions[i-1].Source, versions[i].Source)
	}
	return versions, err
}

// ShowVersion returns one of them, or with 0 the one in force.
func ShowVersion(l *state.Loaded, number int) (Version, error) {
	versions, err := bareVersions(l)
	if err != nil {
		return Version{}, err
	}
	if number == 0 {
		number = len(versions)
	}
	if number < 1 || number > len(versions) {
		return Version{}, fault.New(fault.UnknownName, "there is no version %d", number).
			Try("The rules have had %s.", names.Counted(len(versions), "version"))
	}
	version := versions[number-1]
	if number > 1 {
		version.Lines = compareTexts(versions[number-2].Source, version.Source)
	}
	return version, nil
}

func bareVersions(l *state.Loaded) ([]Version, error) {
	s, err := l.Season()
	if err != nil {
		return nil, err
	}
	return state.Remember(s, "versions", "", func() []Version { return versionsIn(l, s) }), nil
}

func versionsIn(l *state.Loaded, s *state.Season) []Version {
	versions := []Version{}
	for _, event := range s.Events {
		version := Version{Version: len(versions) + 1, At: event.At, By: l.ActorName(event.By)}
		switch e := event.Payload.(type) {
		case events.CampaignCreated:
			version.Source = e.Plan
		case events.CampaignAmended:
			version.Source, version.Reason, version.FromRound = e.Plan, e.Reason, e.FromRound
		default:
			continue
		}
		versions = append(versions, version)
	}
	return versions
}

func compareTexts(before, after string) (changes []LineChange) {
	split := func(text string) (lines []events.Text) {
		for line := range strings.Lines(text) {
			lines = append(lines, events.Text(strings.TrimRight(line, "\r\n")))
		}
		return lines
	}
	old, fresh := split(before), split(after)
	for _, pair := range state.PairLines(old, fresh) {
		change := LineChange{Before: pair.Old + 1, After: pair.New + 1}
		if pair.Old >= 0 {
			change.Line = string(old[pair.Old])
		} else {
			change.Line = string(fresh[pair.New])
		}
		changes = append(changes, change)
	}
	return changes
}

// Amendment is all that a new version of the file changes.
type Amendment struct {
	Version Version `json:"version"`
	Settled
}

// AmendmentOf works that out for a command that has amended the rules.
func AmendmentOf(c Change) (amendment Amendment, err error) {
	if amendment.Version, err = ShowVersion(c.After, 0); err != nil {
		return amendment, err
	}
	amendment.Settled, err = SettledBy(c)
	return amendment, err
}

// Reach says how far back a version was applied, if at all.
func (v Version) Reach() string {
	switch {
	case v.FromRound == nil:
		return ""
	case *v.FromRound == 0:
		return "for the whole season"
	}
	return "from round " + strconv.Itoa(*v.FromRound)
}
