package armylist

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
)

// builderList is what Old World Builder saves: each unit's whole entry, with the choices made in it.
type builderList struct {
	Name  word `json:"name"`
	Game  word `json:"game"`
	Limit word `json:"points"`
	Army  word `json:"army"`
	// Composition is the army's variant, which may have prices of its own.
	Composition word `json:"armyComposition"`

	Characters  []builderUnit `json:"characters"`
	Lords       []builderUnit `json:"lords"`
	Heroes      []builderUnit `json:"heroes"`
	Core        []builderUnit `json:"core"`
	Special     []builderUnit `json:"special"`
	Rare        []builderUnit `json:"rare"`
	Mercenaries []builderUnit `json:"mercenaries"`
	Allies      []builderUnit `json:"allies"`
}

type builderUnit struct {
	ID       word `json:"id"`
	Name     word `json:"name_en"`
	OwnName  word `json:"name"`
	Kind     word `json:"unitType"` // of an ally: the section that it comes from
	Points   word `json:"points"`
	Strength word `json:"strength"`
	Minimum  word `json:"minimum"`
	Army     word `json:"army"` // of an ally
	// Compositions is read only if it has the usual shape, since few lists need it.
	Compositions json.RawMessage `json:"armyComposition"`

	Command     []builderOption `json:"command"`
	Equipment   []builderOption `json:"equipment"`
	Armor       []builderOption `json:"armor"`
	Options     []builderOption `json:"options"`
	Mounts      []builderOption `json:"mounts"`
	Items       []builderItems  `json:"items"`
	Detachments []builderUnit   `json:"detachments"`
}

type builderOption struct {
	Name      word            `json:"name_en"`
	Points    word            `json:"points"`
	Active    bool            `json:"active"`
	Always    bool            `json:"alwaysActive"`
	Only      json.RawMessage `json:"armyComposition"` // where it is always active: one composition, or a list
	PerModel  bool            `json:"perModel"`
	Stackable bool            `json:"stackable"`
	Count     word            `json:"stackableCount"`
	Minimum   word            `json:"minimum"`
	Needs     word            `json:"requiredMagicItem"`
	Options   []builderOption `json:"options"`
	Magic     builderItems    `json:"magic"`
}

type builderItems struct {
	Selected []builderItem `json:"selected"`
}

type builderItem struct {
	Name           word `json:"name_en"`
	Points         word `json:"points"`
	Amount         word `json:"amount"`
	PerModel       bool `json:"perModel"`
	PerModelPoints word `json:"perModelPoints"`
	PerUnitPoints  word `json:"perUnitPoints"`
}

// in returns the entry with the price and the least size that a composition gives it.
func (e builderUnit) in(composition word) builderUnit {
	var terms map[word]struct{ Points, Minimum word }
	_ = json.Unmarshal(e.Compositions, &terms)
	e.Points, e.Minimum = cmp.Or(terms[composition].Points, e.Points), cmp.Or(terms[composition].Minimum, e.Minimum)
	return e
}

func (o builderOption) activeIn(composition word) bool {
	everywhere := word(o.Only).is("", "null")
	return o.Active || o.Always && (everywhere || strings.Contains(string(o.Only), `"`+string(composition)+`"`))
}

// gear lists the unit's weapons, armour and mounts, but for those that came with a magic item which it no longer has.
func (e builderUnit) gear() []builderOption {
	has := map[string]bool{"": true}
	for _, items := range e.Items {
		for _, item := range items.Selected {
			has[item.Name.key()] = true
		}
	}
	return slices.DeleteFunc(slices.Concat(e.Equipment, e.Armor, e.Mounts), func(o builderOption) bool { return !has[o.Needs.key()] })
}

func (d *draft) readBuilder(l *builderList) {
	d.name = string(l.Name)
	for i, entry := range slices.Concat(l.Characters, l.Lords, l.Heroes, l.Core, l.Special, l.Rare, l.Mercenaries, l.Allies) {
		// A tag in braces tells entries of one name apart, and is not shown.
		name, _, _ := strings.Cut(string(entry.Name), " {")
		u := draftUnit{name: cmp.Or(strings.TrimSpace(string(entry.OwnName)), name), source: string(entry.ID)}
		bill := builderBill{list: d, unit: &u, composition: cmp.Or(entry.Army, l.Composition, l.Army)}
		bill.regiment = i >= len(l.Characters) && !entry.Kind.is("characters")
		u.cost = hundredths(bill.entry(entry.in(bill.composition)))
		if i < len(l.Characters)+len(l.Lords)+len(l.Heroes) || entry.Kind.is(characterWords...) {
			u.markCharacter()
		}
		d.units = append(d.units, u)
	}
	d.warn("Old World Builder saves no total, so %s points is worked out from the list's choices.", battlelog.FormatCost(d.total()))
	if limit := hundredths(l.Limit.number()); limit > 0 && d.total() > limit {
		d.warn("That is over the list's limit of %s.", battlelog.FormatCost(limit))
	}
}

// builderBill adds up a unit's points, and notes its models and flags on the way.
type builderBill struct {
	list        *draft
	unit        *draftUnit
	composition word
	regiment    bool // some items cost a regiment more than a character
	models      float64
}

func (b builderBill) price(points word) float64 {
	if _, err := strconv.ParseFloat(strings.TrimSpace(string(points)), 64); err != nil && points != "" {
		b.list.warn("%s has a price of %s, which counts as 0.", fault.Quote(b.unit.name), fault.Quote(string(points)))
	}
	return points.number()
}

func (b builderBill) entry(e builderUnit) float64 {
	models := cmp.Or(e.Strength.count(), e.Minimum.count(), 1)
	b.models, b.unit.models = float64(models), b.unit.models+models
	// A regiment that has been made a detachment keeps its command group only as a stale choice, which the builder does not charge for.
	if slices.ContainsFunc(e.Options, func(o builderOption) bool { return o.Active && o.Name == "Detachment" }) {
		e.Command = nil
	}
	sum := b.price(e.Points)*b.models + b.options(slices.Concat(e.Command, e.Options, e.gear()))
	for _, items := range e.Items {
		sum += b.items(items)
	}
	for _, detachment := range e.Detachments {
		sum += b.entry(detachment)
	}
	return sum
}

// options passes over those that are not active, which keep stale choices.
func (b builderBill) options(options []builderOption) (sum float64) {
	for _, o := range options {
		switch {
		case o.Stackable:
			sum += b.price(o.Points) * float64(cmp.Or(o.Count.count(), o.Minimum.count()))
			continue
		case !o.activeIn(b.composition):
			continue
		case o.PerModel:
			sum += b.price(o.Points) * b.models
		default:
			sum += b.price(o.Points)
		}
		if role := roleOf(o.Name); role != "" {
			b.unit.flag(role)
		}
		sum += b.options(o.Options) + b.items(o.Magic)
	}
	return sum
}

func (b builderBill) items(items builderItems) (sum float64) {
	for _, item := range items.Selected {
		each := b.price(item.Points)
		switch {
		case b.regiment && item.PerModel && item.PerModelPoints != "":
			each = b.price(item.PerModelPoints) * b.models
		case b.regiment && item.PerUnitPoints != "":
			each = b.price(item.PerUnitPoints)
		}
		sum += each * float64(max(item.Amount.count(), 1))
	}
	return sum
}
