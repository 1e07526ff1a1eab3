// Package catalog holds the files that come with Skald: campaigns, and a folder for
// each game system, with system.yaml for what its scenarios share.
package catalog

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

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
func Scenarios() (ids []string) {
	for _, path := range glob("*"+extension, "*/*"+extension) {
		if !strings.HasSuffix(path, systemFile) && !strings.HasPrefix(path, campaignFolder) {
			ids = append(ids, strings.TrimSuffix(path, extension))
		}
	}
	slices.Sort(ids)
	return ids
}

// Scenario returns a scenario's text and its system's, as a game would pin them.
func Scenario(id string) (events.RulesPinned, error) {
	ids := Scenarios()
	if !slices.Contains(ids, id) {
		return events.RulesPinned{}, names.Unknown("scenario", id, ids)
	}
	text, err := files.ReadFile(id + extension)
	if err != nil {
		return events.RulesPinned{}, err
	}
	return WithSystem(id+extension, string(text))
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
	if site.Key("system").Decode(&system); system != "" {
		shared, err := files.ReadFile(strings.ToLower(system) + systemFile)
		if pinned.SystemText = string(shared); err != nil {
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
