// Package fault is the error that Skald shows to people: a code for programs,
// then the place, the cause and the cure.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// Code says what kind of thing went wrong. Tests assert it, and one table
// turns it into an exit status.
type Code string

// The codes.
const (
	Internal    Code = "internal"     // not a fault of this package: a bug, or the machine
	Usage       Code = "usage"        // the command was called wrongly
	Malformed   Code = "malformed"    // the input cannot be read
	UnknownName Code = "unknown-name" // it names something that does not exist
	Impossible  Code = "impossible"   // the rules or the state of the game forbid it
	Ambiguous   Code = "ambiguous"    // it could mean several things
	Duplicate   Code = "duplicate"    // it is there already
	Stale       Code = "stale"        // the game has moved on since the caller looked
	Forbidden   Code = "forbidden"    // the caller lacks the right
	Stranger    Code = "stranger"     // the caller has shown no invitation that holds
	TooOften    Code = "too-often"    // the caller must wait
	Unavailable Code = "unavailable"  // it cannot be done just now, and may be tried again
	TooLarge    Code = "too-large"    // it is beyond a stated limit
	Damaged     Code = "damaged"      // stored data is not as it was written
)

// Error is a refusal. The rule that refuses gives the code, cause and cure;
// whoever reads the file adds the place.
type Error struct {
	Code  Code
	File  string
	Line  int
	Cause string
	Cure  string // for the command line and the API
	// PageCure is for someone who has only the pages, and can type no command.
	PageCure string
	Ways     []Way
}

// New states a cause: a clause in lower case, with no full stop.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Cause: fmt.Sprintf(format, args...)}
}

// Try adds a cure that anybody can follow, as a whole sentence.
func (e *Error) Try(format string, args ...any) *Error {
	return e.TryCommand(format, args...).TryOnPage(format, args...)
}

// TryCommand adds a cure that names a command or a flag. No page shows it.
func (e *Error) TryCommand(format string, args ...any) *Error {
	e.Cure = strings.TrimSpace(e.Cure + " " + fmt.Sprintf(format, args...))
	return e
}

// TryOnPage adds a cure that only the pages show.
func (e *Error) TryOnPage(format string, args ...any) *Error {
	e.PageCure = strings.TrimSpace(e.PageCure + " " + fmt.Sprintf(format, args...))
	return e
}

func (e *Error) Error() string {
	message := strings.TrimSpace(e.Cause + ". " + e.Cure)
	switch {
	case e.File == "":
		return message
	case e.Line == 0:
		return e.File + ": " + message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, message)
}

// At places a refusal in a file. Other errors, and nil, pass through.
func At(err error, file string, line int) error {
	return amend(err, func(e *Error) { e.File, e.Line = file, line })
}

// While puts a clause before the cause of a refusal. Other errors, and nil, pass through.
func While(err error, format string, args ...any) error {
	return amend(err, func(e *Error) { e.Cause = fmt.Sprintf(format, args...) + ": " + e.Cause })
}

func amend(err error, change func(*Error)) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	amended := *refusal
	change(&amended)
	return &amended
}

// CodeOf returns the code of the first refusal in err, or "" for nil.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return Internal
}
