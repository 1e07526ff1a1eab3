package catalog

import (
	_ "embed" // for Casual
	"path"
	"slices"
	"strings"

	"skald/internal/rules/names"
)

const campaignFolder = "campaigns/"

// Casual is the terms of a campaign that has no file.
//
//go:embed campaigns/casual.yaml
var Casual string

// Campaigns lists the ids of the campaign files, sorted.
func Campaigns() (ids []string) {
	for _, file := range glob(campaignFolder + "*" + extension) {
		ids = append(ids, strings.TrimSuffix(path.Base(file), extension))
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "casual" })
}

// Campaign returns the text of one of those.
func Campaign(id string) (string, error) {
	id, err := names.Find("campaign file", id, Campaigns())
	if err != nil {
		return "", err
	}
	text, err := files.ReadFile(campaignFolder + id + extension)
	return string(text), err
}
