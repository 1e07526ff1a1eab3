package seasonlog

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"skald/campaign"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
)

const (
	mendOne   = "Mend the campaign's file, or the example."
	mostLines = 1000
)

// Play follows a season's lines. The error tells of the first command that does not
// go as it should, and of every expectation up to there that is not met.
func Play(file, example campaign.Log) (*Club, error) {
	c, err := New(file)
	if err != nil {
		return nil, err
	}
	var unmet []error
	expected, count := false, 0
	for number, text := range battlelog.Lines(example.Text) {
		count++
		if count > mostLines {
			err = fault.New(fault.TooLarge, "the example has over %d lines", mostLines).Try("Split it.")
			return c, fault.At(err, example.File, number)
		}
		words, err := wordsOf(text)
		switch {
		case err != nil:
		case words[0] == "expect":
			expected = true
			for _, miss := range c.expect(words[1:]) {
				unmet = append(unmet, fault.At(miss, example.File, number))
			}
		default:
			err = c.follow(words)
		}
		if err != nil {
			return c, errors.Join(append(unmet, fault.At(err, example.File, number))...)
		}
	}
	if !expected {
		err = fault.New(fault.Malformed, "the example expects nothing").Try(`Add a line such as "expect Amber glory=3".`)
	} else {
		err = c.checkFormulas()
	}
	return c, errors.Join(append(unmet, fault.At(err, example.File, 1))...)
}

func wordsOf(text string) ([]string, error) {
	line, err := battlelog.Parse(text)
	words := []string{line.Verb}
	for _, token := range line.Tokens {
		words = append(words, token.Text)
	}
	return words, err
}

func (c *Club) checkFormulas() error {
	s, err := season.Of(c.Loaded)
	if err != nil {
		return err
	}
	if problems := settle.Problems(s.Season); len(problems) > 0 {
		return fault.While(problems[0].Err, "in the rule %s", fault.Quote(problems[0].Rule))
	}
	return nil
}

// Line follows one line that is no expectation.
func (c *Club) Line(text string) error {
	words, err := wordsOf(text)
	if err != nil {
		return err
	}
	return c.follow(words)
}

func (c *Club) follow(words []string) (err error) {
	switch rest := words[1:]; words[0] {
	case "day":
		if c.Now, err = time.Parse(time.DateOnly, strings.Join(rest, " ")); err != nil {
			return fault.New(fault.Malformed, "%s is not a day", fault.Quote(strings.Join(rest, " "))).
				Try("Write it as 2026-03-08.")
		}
		return c.doAll([]campaign.Command{rounds.TurnOver{}})
	case "dice":
		c.Faces, err = numbers(rest)
		return err
	case "refuse":
		return c.refuse(rest)
	}
	commands, err := commandsOf(c, words)
	if err != nil {
		return err
	}
	return c.doAll(commands)
}

// doAll carries out all the commands of a line, or none.
func (c *Club) doAll(commands []campaign.Command) error {
	trial := *c
	for _, command := range commands {
		if _, err := trial.Do("", command); err != nil {
			return err
		}
	}
	*c = trial
	return nil
}

func (c *Club) refuse(words []string) error {
	commands, err := commandsOf(c, words)
	if err == nil && c.doAll(commands) == nil {
		return fault.New(fault.Impossible, "this should be refused, and is accepted").Try(mendOne)
	}
	return err
}

// commandsOf reads a line's words, in a campaign as it stands.
func commandsOf(c *Club, words []string) ([]campaign.Command, error) {
	name := strings.Join(words[:min(2, len(words))], " ")
	verb, known := verbs[name]
	if !known {
		return nil, names.Unknown("command of an example", name, slices.Sorted(maps.Keys(verbs)))
	}
	a, err := argumentsOf(words[2:], verb.flags)
	if err != nil {
		return nil, err
	}
	if len(a.words) < verb.least {
		return nil, fault.New(fault.Usage, "%s lacks a word", name).Try(`Write it as for "skald %s".`, name)
	}
	return verb.read(c, a)
}
