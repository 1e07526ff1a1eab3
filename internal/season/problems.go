package season

import (
	"errors"
	"fmt"

	"skald/internal/fault"
	"skald/internal/settle"
)

// TellOf words a formula's failure for the organiser.
func (s *Season) TellOf(problem settle.Problem) string {
	where := "for " + s.HolderName(problem.Holder)
	switch {
	case problem.Game != "":
		where += " in game " + string(problem.Game)
	case problem.Round != 0:
		where += fmt.Sprintf(" in round %d", problem.Round)
	}
	why := problem.Err.Error()
	if refusal, ok := errors.AsType[*fault.Error](problem.Err); ok {
		why = refusal.Cause
	}
	return fmt.Sprintf("The rule %s is passed over %s, since %s. Amend it, from round %d to settle that again.",
		fault.Quote(problem.Rule), where, why, problem.Round)
}
