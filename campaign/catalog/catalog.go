// Package catalog holds the files that come with Skald: campaigns, and a folder for
// each game system, with system.yaml for what its scenarios share.
package catalog

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

const (
	extension  = ".yaml"
	systemFile = "/system" + extension
)

//go:embed *.yaml */*.yaml
var files embed.FS

// Scenarios lists the ids of the scenarios, sorted.
func Scenarios() []string { return slices.Clone(scenarioIDs()) }

var scenarioIDs = sync.OnceValue(func() (ids []string) {
	for _, path := range glob("*"+extension, "*/*"+extension) {
		if !strings.HasSuffix(path, systemFile) && !strings.HasPrefix(path, campaignFolder) {
			ids = append(ids, strings.TrimSuffix(path, extension))
		}
	}
	slices.Sort(ids)
	return ids
})

// paired keeps the scenarios that have been read, since a sheet asks for one with every row.
var paired sync.Map

// Scenario returns a scenario's text and its system's, as a game would pin them.
func Scenario(id string) (events.RulesPinned, error) {
	known, _ := paired.Load(id)
	if pinned, ok := known.(events.RulesPinned); ok {
		return pinned, nil
	}
	ids := Scenarios()
	if !slices.Contains(ids, id) {
		return events.RulesPinned{}, names.Unknown("scenario", id, ids)
	}
	text, err := files.ReadFile(id + extension)
	if err != nil {
		return events.RulesPinned{}, err
	}
	pinned, err := WithSystem(id+extension, string(text))
	if err == nil {
		paired.Store(id, pinned)
	}
	return pinned, err
}

// WithSystem pairs a scenario's text with that of the game system which it names.
func WithSystem(file, text string) (events.RulesPinned, error) {
	pinned := events.RulesPinned{ScenarioText: text}
	site, err := datafile.Parse(file, text)
	if err != nil {
		return pinned, err
	}
	var system string
	site.Key("id").Decode(&pinned.Scenario)
	site.Key("system").Decode(&system)
	if system != "" {
		shared, err := files.ReadFile(strings.ToLower(system) + systemFile)
		pinned.SystemText = string(shared)
		if err != nil {
			site.Key("system").Fault(names.Unknown("game system", system, systems()))
		}
	}
	return pinned, site.Err()
}

func systems() (ids []string) {
	for _, path := range glob("*" + systemFile) {
		ids = append(ids, strings.TrimSuffix(path, systemFile))
	}
	return ids
}

func glob(patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := fs.Glob(files, pattern) // fails only for a malformed pattern
		paths = append(paths, matches...)
	}
	return paths
}
