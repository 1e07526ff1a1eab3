package planform

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/rules/yamledit"
	"skald/internal/state"
)

// Kind is how a question is answered.
type Kind string

// The kinds.
const (
	Name    Kind = "name"
	Line    Kind = "line"
	Prose   Kind = "prose"
	Lines   Kind = "lines"
	Number  Kind = "number"
	Formula Kind = "formula" // a number that the file works out
	Date    Kind = "date"
	OneOf   Kind = "one-of"
	AnyOf   Kind = "any-of"
	Tick    Kind = "tick"
)

// Ticked is the answer to a tick.
const Ticked = "yes"

// Largest is the most that a number can be.
const Largest = 1_000_000

// Field is a question.
type Field struct {
	Name, Label, Hint string
	Kind              Kind
	Blank             string // what no answer stands for
	Least             int    // of a number
	Choices           []Choice
	When              Condition

	was, is []string
}

// Choice is an answer that is offered.
type Choice struct {
	Value, Label string
	When         Condition
}

// Condition keeps a field or a choice out of sight, unless another field has one of some values.
type Condition struct {
	Field  string
	Values []string
}

// String writes the field's name and then its values, with a comma between each two.
func (c Condition) String() string { return strings.Join(append([]string{c.Field}, c.Values...), ",") }

func (f *Field) isOneOf(values ...string) Condition { return Condition{f.Name, values} }

// Value returns the answer: at first, what the file says.
func (f *Field) Value() string { return strings.Join(f.is, "\n") }

// Has reports whether a choice is among the answers.
func (f *Field) Has(value string) bool {
	return slices.Contains(f.is, value) || value == "" && f.is == nil
}

func (f *Field) changed() bool {
	if f.Kind == AnyOf {
		return !slices.Equal(slices.Sorted(slices.Values(f.was)), slices.Sorted(slices.Values(f.is)))
	}
	return !slices.Equal(f.was, f.is)
}

func (f *Field) ticked() bool { return f.is != nil }

// tidy makes answers comparable, whatever a browser does to their spaces and line ends.
func tidy(answers []string) (tidied []string) {
	for _, answer := range answers {
		if words := strings.Fields(answer); len(words) > 0 {
			tidied = append(tidied, strings.Join(words, " "))
		}
	}
	return tidied
}

func (f *Field) answer(given []string) error {
	if f.Kind == Lines {
		given = strings.Split(strings.Join(given, "\n"), "\n")
	}
	f.is = tidy(given)
	if f.Kind != Lines && f.Kind != AnyOf && len(f.is) > 1 {
		f.is = f.is[:1]
	}
	if !f.changed() {
		return nil
	}
	for i, answer := range f.is {
		if err := f.check(answer); err != nil {
			return fault.While(err, "“%s”", f.Label)
		}
		if n, err := strconv.Atoi(answer); err == nil && f.Kind == Number {
			f.is[i] = strconv.Itoa(n) // 05 is 5
		}
	}
	return nil
}

func (f *Field) check(answer string) error {
	switch f.Kind {
	case Number:
		if n, err := strconv.Atoi(answer); err != nil || n < f.Least || n > Largest {
			return fault.New(fault.Malformed, "%s will not do", fault.Quote(answer)).
				Try("Give a whole number from %d to %d.", f.Least, Largest)
		}
	case Name:
		return names.Check("a name", answer, names.Longest)
	case Date:
		return state.CheckDay(answer)
	case OneOf, AnyOf:
		if !slices.ContainsFunc(f.Choices, func(c Choice) bool { return c.Value == answer }) {
			return fault.New(fault.UnknownName, "%s is not on offer", fault.Quote(answer)).Try("Choose from the list.")
		}
	case Line, Prose, Lines, Formula, Tick:
	}
	return nil
}

var wholeNumber = regexp.MustCompile(`^-?[0-9]+$`)

// ask adds a field, with the answers that the file gives. One that the field would not offer is offered too.
func (g *Group) ask(field Field, answers ...string) *Field {
	field.was = tidy(answers)
	field.is = field.was
	for _, answer := range field.was {
		switch offered := slices.ContainsFunc(field.Choices, func(c Choice) bool { return c.Value == answer }); {
		case field.Kind == Number && !wholeNumber.MatchString(answer):
			field.Kind, field.Hint = Formula, "A number, or a formula."
		case field.Kind == Number:
			n, _ := strconv.Atoi(answer)
			field.Least = min(field.Least, n)
		case (field.Kind == OneOf || field.Kind == AnyOf) && !offered:
			field.Choices = append(slices.Clip(field.Choices), Choice{Value: answer, Label: answer})
		}
	}
	g.Fields = append(g.Fields, &field)
	g.form.fields = append(g.form.fields, &field)
	return &field
}

// bind adds a field whose answer is one value of the file.
func (g *Group) bind(field Field, at *yamledit.Place) *Field {
	asked := g.ask(field, at.Text())
	g.form.onChange(func() { at.Set(asked.Value()) }, asked)
	return asked
}

func (g *Group) tick(field Field, ticked bool) *Field {
	field.Kind = Tick
	if ticked {
		return g.ask(field, Ticked)
	}
	return g.ask(field)
}

// bindTick is for a value that is true unless the file says false.
func (g *Group) bindTick(field Field, value *bool, at *yamledit.Place) {
	tick := g.tick(field, value == nil || *value)
	g.form.onChange(func() {
		at.Remove()
		if !tick.ticked() {
			at.Set("false")
		}
	}, tick)
}

// removal comes last in its group, so that nothing is written to what has gone.
func (g *Group) removal(name, label string, places ...*yamledit.Place) {
	g.form.onChange(func() {
		for _, at := range places {
			at.Remove()
		}
	}, g.tick(Field{Name: name + ".remove", Label: label}, false))
}

func errUnanswered(field *Field, thing string) error {
	return fault.New(fault.Malformed, "%s lacks an answer to “%s”", thing, field.Label).Try("Give one.")
}
