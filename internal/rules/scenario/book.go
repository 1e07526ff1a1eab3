package scenario

import (
	"fmt"
	"maps"
	"strings"
	"sync"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/rules/names"
)

// Book is a scenario's file laid over its system's, before any option is
// chosen. It is safe for concurrent use.
type Book struct {
	// Defaults are the rules with no option given.
	Defaults *Rules
	// SystemName is what people call the game system.
	SystemName string

	file datafile.Site
	// handedIn is set for a file that is being checked, to which the limits apply.
	handedIn bool

	mutex sync.Mutex
	rules map[string]*Rules // by options
}

// mostKept is for how many sets of options a book keeps the rules.
const mostKept = 16

// Open reads and checks a scenario that is stored, or comes with Skald. Faults are reported in the named file.
func Open(file string, texts events.RulesPinned) (*Book, error) {
	site, err := datafile.Parse(file, texts.ScenarioText)
	if err != nil {
		return nil, err
	}
	book := &Book{file: site}
	return book, book.open(texts.SystemText)
}

// Check is Open for a file that is being handed in. It also holds it to the limits, and tries every variant.
func Check(file string, texts events.RulesPinned) (*Book, error) {
	site, err := datafile.Parse(file, texts.ScenarioText)
	if err != nil {
		return nil, err
	}
	if err := site.Bound(); err != nil {
		return nil, err
	}
	book := &Book{file: site, handedIn: true}
	if err := book.open(texts.SystemText); err != nil {
		return nil, err
	}
	site = book.file.Afresh()
	if n := len(book.Defaults.Variants.Names()); n*len(texts.ScenarioText) > mostVariedBytes {
		refusal := fault.New(fault.TooLarge, "%d variants of a file of this size come to over %d MB", n, mostVariedBytes>>20)
		site.Key("variants").Fault(refusal.Try("Split the scenario in two."))
		return nil, site.Err()
	}
	book.loadVariants(site)
	return book, site.Err()
}

func (b *Book) open(systemText string) error {
	if systemText != "" {
		system, err := datafile.Parse("system.yaml", systemText)
		if err != nil {
			return err
		}
		system.Key("name").Decode(&b.SystemName)
		b.file = datafile.Merge(system.Inherited("format", "name"), b.file)
	}
	site := b.file.Afresh()
	b.Defaults = b.load(site, nil)
	return site.Err()
}

// Variations returns the default rules of a book that has passed Check, and those of each variant.
func (b *Book) Variations() []*Rules { return append(b.loadVariants(b.file.Afresh()), b.Defaults) }

func (b *Book) loadVariants(site datafile.Site) (all []*Rules) {
	for _, key := range b.Defaults.Variants.Names() {
		name, value, _ := strings.Cut(key, "=")
		chosen, _ := b.Choose(map[string]string{name: value}) // open has read each variant's key
		all = append(all, b.load(site, chosen))
	}
	return all
}

// Choose checks the options of a scenario line, and fills in the rest.
func (b *Book) Choose(given map[string]string) (map[string]string, error) {
	chosen := map[string]string{}
	for name, option := range b.Defaults.Options.All() {
		chosen[name] = option.Default
		if word, ok := given[name]; ok {
			var err error
			if chosen[name], err = option.Read(name, word); err != nil {
				return nil, err
			}
		}
	}
	return chosen, nil
}

// Rules returns the rules for options that Choose gave.
func (b *Book) Rules(chosen map[string]string) (*Rules, error) {
	if b.areDefaults(chosen) {
		return b.Defaults, nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	key := fmt.Sprint(chosen)
	if known := b.rules[key]; known != nil {
		return known, nil
	}
	site := b.file.Afresh()
	rules := b.load(site, chosen)
	if err := site.Err(); err != nil {
		return nil, err
	}
	if b.rules == nil || len(b.rules) == mostKept {
		b.rules = map[string]*Rules{}
	}
	b.rules[key] = rules
	return rules, nil
}

func (b *Book) areDefaults(chosen map[string]string) bool {
	defaults, _ := b.Choose(nil)
	return len(chosen) == 0 || maps.Equal(chosen, defaults)
}

// load lays the variants that the options call for over the file, and checks the whole.
func (b *Book) load(site datafile.Site, chosen map[string]string) *Rules {
	var base Rules
	site.Decode(&base)
	if b.tooLarge(site, &base) {
		return &base
	}
	values := base.checkOptions(site.Key("options"))
	maps.Copy(values, chosen)

	for key := range base.Variants.All() {
		variant := site.Key("variants").Key(key)
		name, value, _ := strings.Cut(key, "=")
		option := base.Options.Get(name)
		if option == nil {
			variant.Fault(names.Unknown("option", name, base.Options.Names()))
			continue
		}
		value, err := option.Read(name, value)
		variant.Fault(err)
		if err == nil && value == values[name] && variant.IsMapping() {
			site = datafile.Merge(site, variant)
		}
	}

	var rules Rules
	site.Decode(&rules)
	rules.Options = base.Options
	if b.tooLarge(site, &rules) {
		return &rules
	}
	rules.check(site, values)
	if b.handedIn {
		rules.checkNumbers(site)
	}
	return &rules
}

// tooLarge records the fault, before the work that it would cause.
func (b *Book) tooLarge(site datafile.Site, rules *Rules) bool {
	if !b.handedIn {
		return false
	}
	err := rules.CheckSize()
	site.Fault(err)
	return err != nil
}

// checkOptions returns each option's default.
func (r *Rules) checkOptions(site datafile.Site) map[string]string {
	defaults := map[string]string{}
	for name, option := range r.Options.All() {
		if option.Player {
			option.Default, defaults[name] = Nobody, Nobody
			continue
		}
		if option.Default == "" && len(option.Values) > 0 {
			option.Default = option.Values[0]
		}
		if option.Default == "" {
			site.Key(name).Need("default")
		}
		option.check(site.Key(name), name)
		defaults[name] = option.Default
	}
	return defaults
}
