package battlelog

import (
	"slices"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Form is the shape that a verb's line must have.
type Form struct {
	Usage string   // "casualties UNIT N [by=PLAYER]"
	Words int      // how many it needs
	Spare int      // how many more it may have
	Keys  []string // of the pairs that it may have
}

// Args is a line that fits its form.
type Args struct {
	Words []string
	Pairs map[string]string
}

// Fit sorts a line's tokens into words and pairs, and refuses any that are
// missing, spare, unknown or repeated.
func (l Line) Fit(form Form) (Args, error) {
	args := Args{Pairs: map[string]string{}}
	for i, token := range l.Tokens {
		key, value, isPair := token.Pair()
		known := isPair && slices.Contains(form.Keys, key)
		// A name may hold "=", so an unknown key is a word where one is still lacking.
		if !isPair || !known && len(args.Words) < form.Words && len(args.Words)+plainWords(l.Tokens[i:], form.Words) < form.Words {
			args.Words = append(args.Words, token.Text)
			if len(args.Words) > form.Words+form.Spare {
				return Args{}, form.Misfit("%s is a word too many", fault.Quote(token.Text))
			}
			continue
		}
		if !known {
			return Args{}, form.unknownKey(l.Verb, key)
		}
		if _, repeated := args.Pairs[key]; repeated {
			return Args{}, fault.New(fault.Malformed, "%s= is given twice", key).Try("Keep one of them.")
		}
		args.Pairs[key] = value
	}
	if len(args.Words) < form.Words {
		return Args{}, form.Misfit("a word is missing")
	}
	return args, nil
}

// plainWords counts the tokens that are no pairs, up to a limit.
func plainWords(tokens []Token, limit int) (count int) {
	for _, token := range tokens {
		if token.equals == 0 {
			count++
			if count == limit {
				break
			}
		}
	}
	return count
}

// Misfit refuses a line and shows how it is written.
func (f Form) Misfit(format string, args ...any) *fault.Error {
	return fault.New(fault.Malformed, format, args...).Try("Write it as: %s", f.Usage)
}

func (f Form) unknownKey(verb, key string) error {
	if len(f.Keys) == 0 {
		return f.Misfit("%s takes no %s", verb, fault.Quote(key+"="))
	}
	return names.Unknown("key of "+verb, key, f.Keys)
}
