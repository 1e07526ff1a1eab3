package seasonlog

import (
	"cmp"
	"slices"

	"skald/internal/command/lands"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// expectLands checks all that an owner has or, for none, that some lands are nobody's.
func (c *Club) expectLands(owner string, ids []string) []error {
	all, err := view.Lands(c.Loaded, nil)
	if err != nil {
		return []error{err}
	}
	var held []string
	for _, land := range all {
		theirs := names.Key(*cmp.Or(land.Owner, new(lands.Nobody))) == names.Key(owner)
		if theirs && (land.Owner != nil || slices.Contains(ids, land.ID)) {
			held = append(held, land.ID)
		}
	}
	return compare("what "+owner+" holds", sorted(held), sorted(ids))
}
