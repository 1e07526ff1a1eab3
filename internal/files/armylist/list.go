package armylist

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

// The flags that a list can show.
const (
	leader         = "leader"
	character      = "character"
	standard       = "standard"
	battleStandard = "battle-standard"
)

// List is an army, as far as its file tells of it.
type List struct {
	Name     string   `json:"name"`
	Points   float64  `json:"points"`
	Units    []Unit   `json:"units"`
	Warnings []string `json:"warnings"` // what was guessed, and what is missing
	// Lines is the army as a battle log's unit lines.
	Lines string `json:"lines"`

	// Origins has an entry for each unit, unless the file is of unit lines.
	Origins []Origin `json:"-"`

	sources []int // the line of each unit, where the file is text or a sheet
}

// Unit is a unit of a list. Wounds are for each model, and Cost is for them all.
type Unit struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Models int      `json:"models"`
	Wounds int      `json:"wounds"`
	Cost   float64  `json:"cost"`
	Type   *string  `json:"type"`
	Flags  []string `json:"flags"`
}

// Origin helps to know a unit again in a later version of its list.
type Origin struct {
	Key   string // what the list builder knows it by, if anything
	OwnID bool   // the file gives its id, which is otherwise made from its name
}

// Place moves a refusal of one of the list's Lines to where the file has that unit.
func (l *List) Place(err error) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || refusal.Line < 1 || refusal.Line > len(l.Units) {
		return err
	}
	return fault.At(fault.While(err, "%s", l.Units[refusal.Line-1].ID), refusal.File, max(l.sources[refusal.Line-1], 1))
}

// draft is a list on its way out of a file. Costs are in hundredths.
type draft struct {
	file     files.File
	name     string
	units    []draftUnit
	apart    int // points that are spent on no unit
	warnings []string
	// typed is set for unit lines, which say all that their writer meant to.
	typed bool
}

// draftUnit leaves empty what the file does not say.
type draftUnit struct {
	id, name, kind       string
	models, wounds, cost int
	flags                []string
	line                 int
	source               string // the list builder's own id
	typed                string // its line, if it came as one
}

func (d *draft) warn(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

func (d *draft) total() int {
	total := d.apart
	for _, u := range d.units {
		total += u.cost
	}
	return total
}

// checkTotal compares the list with the total that its file states.
func (d *draft) checkTotal(stated int) {
	if total := d.total(); total != stated {
		d.warn("The file gives its total as %s points, but what it lists adds up to %s. Was it changed after the total was worked out?",
			battlelog.FormatCost(stated), battlelog.FormatCost(total))
	}
}

func (d *draft) finish() (*List, error) {
	switch {
	case len(d.units) == 0:
		return nil, d.file.Refuse(0, fault.New(fault.Malformed, "the list has no units").Try("Is it the right file?"))
	case len(d.units) > game.MaxUnits:
		return nil, d.file.Refuse(0, fault.New(fault.TooLarge, "the list has more than %d units", game.MaxUnits).
			Try("Is it one army?"))
	}
	var origins []Origin
	for _, u := range d.units {
		if !d.typed {
			origins = append(origins, Origin{Key: clip(printable(u.source), longestName), OwnID: u.id != ""})
		}
	}
	if err := d.giveIDs(); err != nil {
		return nil, err
	}
	if !d.typed {
		d.warnOfGaps()
	}
	list := &List{Origins: origins, Name: printable(d.name), Points: float64(d.total()) / 100, Warnings: append([]string{}, d.warnings...)}
	for _, u := range d.units {
		u.wounds = max(u.wounds, 1)
		if u.models < 1 || u.models > battlelog.Largest/u.wounds || u.cost < 0 || u.cost > 100*battlelog.Largest {
			return nil, d.file.Refuse(u.line, fault.New(fault.Malformed, "%s has %d models of %d wounds for %s points, which no game can hold",
				fault.Quote(u.name), u.models, u.wounds, battlelog.FormatCost(u.cost)).Try("Correct the list."))
		}
		unit := Unit{ID: u.id, Name: u.name, Models: u.models, Wounds: u.wounds, Cost: float64(u.cost) / 100, Flags: append([]string{}, u.flags...)}
		if u.kind != "" {
			unit.Type = &u.kind
		}
		list.Units = append(list.Units, unit)
		list.sources = append(list.sources, u.line)
		list.Lines += cmp.Or(u.typed, u.write()) + "\n"
	}
	return list, nil
}

// giveIDs keeps the ids that the file has, and makes the others from the names.
func (d *draft) giveIDs() error {
	taken := map[string]bool{}
	for _, u := range d.units {
		if u.id == "" {
			continue
		}
		if err := names.Check("a unit's id", u.id, names.Longest); err != nil {
			return d.file.Refuse(u.line, err)
		}
		if taken[names.Key(u.id)] {
			return d.file.Refuse(u.line, fault.New(fault.Duplicate, "two units have the id %s", fault.Quote(u.id)).
				Try("Give each its own."))
		}
		taken[names.Key(u.id)] = true
	}
	for i := range d.units {
		u := &d.units[i]
		if u.id == "" {
			stem := cmp.Or(slug(u.name), "unit")
			u.id = stem
			for n := 2; taken[u.id]; n++ {
				u.id = fmt.Sprintf("%s-%d", stem, n)
			}
			taken[u.id] = true
		}
		u.name = printable(u.name)
		if names.Check("a name", u.name, longestName) != nil {
			u.name = u.id
		}
	}
	return nil
}

func (d *draft) warnOfGaps() {
	if some := d.which(func(u draftUnit) bool { return u.wounds == 0 }); some != "" {
		d.warn("The file gives no wounds for %s, so 1 is assumed. Correct that where a model has more.", some)
	}
	if some := d.which(func(u draftUnit) bool { return u.kind == "" }); some != "" {
		d.warn("The file gives no type for %s. Some scenarios need one.", some)
	}
	if d.total() == 0 {
		d.warn("The file gives no points, so every cost is 0.")
	}
	leads := func(u draftUnit) bool { return slices.Contains(u.flags, leader) }
	if first := slices.IndexFunc(d.units, leads); first < 0 {
		d.warn("The file names no general. Flag one unit as leader where the scenario needs it.")
	} else if slices.ContainsFunc(d.units[first+1:], leads) {
		d.warn("The file names several generals: %s. Keep the flag leader on one.", d.which(leads))
	}
}

// which names the units that pass a test, or returns "" if none does.
func (d *draft) which(test func(draftUnit) bool) string {
	var ids []string
	for _, u := range d.units {
		if test(u) {
			ids = append(ids, u.id)
		}
	}
	if len(ids) == len(d.units) && len(ids) > 2 {
		return "all " + fmt.Sprint(len(ids)) + " units"
	}
	return strings.Join(ids, ", ")
}

func (u *draftUnit) flag(flag string) {
	if !slices.Contains(u.flags, flag) {
		u.flags = append(u.flags, flag)
	}
}

func (u draftUnit) write() string {
	words := []string{"unit", battlelog.Quote(u.id)}
	add := func(key, value, usual string) {
		if value != usual {
			words = append(words, key+"="+battlelog.Quote(value))
		}
	}
	add("type", u.kind, "")
	add("models", fmt.Sprint(u.models), "1")
	add("wounds", fmt.Sprint(u.wounds), "1")
	add("cost", battlelog.FormatCost(u.cost), "0")
	for _, flag := range u.flags {
		words = append(words, battlelog.Quote(flag))
	}
	add("name", u.name, u.id)
	return strings.Join(words, " ")
}

const (
	longestName = 200
	longestSlug = 40
)

// printable makes one line of a name, as a battle log would read it back.
func printable(name string) string {
	words := strings.FieldsFunc(names.Straighten(name), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
	return clip(strings.Join(words, " "), longestName)
}

// slug makes a word that is quick to type: "Saurus Warriors" gives saurus-warriors.
func slug(name string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(names.Key(norm.NFKC.String(name)), "'", ""), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	return names.Key(strings.TrimRight(clip(strings.Join(words, "-"), longestSlug), "-"))
}

func clip(text string, most int) string {
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:min(len(runes), most)]))
}

// hundredths rounds points, and keeps absurd ones from overflowing before they are refused.
func hundredths(points float64) int {
	const beyond = 1000 * battlelog.Largest
	return int(math.Round(100 * max(-beyond, min(points, beyond))))
}
