// Package planform asks for a campaign's rules in a club's words, and writes the answers into
// its file. Only an answer that differs from what the file says changes anything.
package planform

import (
	"errors"

	"skald/internal/plan"
	"skald/internal/rules/yamledit"
)

// Form is the questions about one file.
type Form struct {
	Sections []*Section

	Options
	file    *yamledit.File
	root    *yamledit.Place
	plan    *plan.Plan // as the file was
	fields  []*Field
	writers []func() error
}

// Options are what a form needs beside the file.
type Options struct {
	Games []Game
	Today string // as 2026-03-08
}

// Game is a game system, with its scenarios.
type Game struct {
	ID, Name  string
	Scenarios []Choice
}

// Section is the questions on one subject.
type Section struct {
	ID, Title, Says string
	Groups          []*Group
}

// Group is the questions about one thing.
type Group struct {
	Title  string
	Folded bool
	// Spare is for something that the file does not have yet.
	Spare  bool
	Fields []*Field

	form *Form
}

// spares is how many things of a kind can be added at once.
const spares = 4

// Open makes the form for a campaign's file.
func Open(text string, options Options) (f *Form, err error) {
	f = &Form{Options: options}
	if f.plan, err = plan.Pinned(text); err != nil {
		return nil, err
	}
	if f.file, err = yamledit.Open("the campaign's file", text); err != nil {
		return nil, err
	}
	f.root = f.file.Root()
	f.askRounds()
	f.askPay()
	f.askClaims()
	f.askLimits()
	f.askRanking()
	f.askTitles()
	f.askAbout()
	return f, nil
}

// Save returns the file with some answers, by the names of their fields. A field with none stays as it is.
func (f *Form) Save(answers map[string][]string) (string, error) {
	var faults []error
	for _, field := range f.fields {
		if given, ok := answers[field.Name]; ok {
			faults = append(faults, field.answer(given))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return "", err
	}
	for _, write := range f.writers {
		if err := write(); err != nil {
			return "", err
		}
	}
	return f.file.Text()
}

// Named returns a campaign's file with another name.
func Named(text, name string) (string, error) {
	file, err := yamledit.Open("the campaign's file", text)
	if err != nil {
		return "", err
	}
	file.Root().Key("name").Set(name)
	return file.Text()
}

func (f *Form) section(id, title, says string) {
	f.Sections = append(f.Sections, &Section{ID: id, Title: title, Says: says})
}

// group begins one in the latest section.
func (f *Form) group(title string) *Group {
	g, s := &Group{Title: title, form: f}, f.Sections[len(f.Sections)-1]
	s.Groups = append(s.Groups, g)
	return g
}

func (f *Form) spareGroup(title string) *Group {
	g := f.group(title)
	g.Spare, g.Folded = true, true
	return g
}

// whenChanged has something written if any of some fields gets a new answer.
func (f *Form) whenChanged(write func() error, fields ...*Field) {
	f.writers = append(f.writers, func() error {
		for _, field := range fields {
			if field.changed() {
				return write()
			}
		}
		return nil
	})
}

// onChange is whenChanged for what cannot be refused.
func (f *Form) onChange(write func(), fields ...*Field) {
	f.whenChanged(func() error {
		write()
		return nil
	}, fields...)
}

func (f *Form) askAbout() {
	f.section("about", "For the players", "This is on their rules page. Mend whatever your changes have made untrue.")
	g := f.group("")
	g.bind(Field{Name: "summary", Label: "What it is like to play in", Kind: Prose}, f.root.Key("summary"))

	at := f.root.Key("readings")
	readings := g.ask(Field{Name: "readings", Label: "Good to know", Hint: "One point to a line.", Kind: Lines}, at.Texts()...)
	f.onChange(func() { at.SetTexts(readings.is) }, readings)
}
