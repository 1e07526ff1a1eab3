package seasonlog

import (
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/challenges"
	"skald/internal/command/claims"
	"skald/internal/command/dispute"
	"skald/internal/command/lands"
	"skald/internal/command/ledger"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
)

// verb is a command that an example can give.
type verb struct {
	least int
	flags []string // each takes a value, if it ends in "="
	read  func(*Club, arguments) ([]campaign.Command, error)
}

const reason = "An example"

var verbs = map[string]verb{
	"player add":  {1, nil, one(func(a arguments) campaign.Command { return members.AddPlayers{Names: a.words} })},
	"player drop": {1, nil, one(func(a arguments) campaign.Command { return members.DropPlayer{Player: a.words[0]} })},
	"team set":    {1, nil, one(func(a arguments) campaign.Command { return members.SetTeam{Team: a.words[0], Players: a.words[1:]} })},

	"round pair":    {0, []string{"table=", "without="}, one(pair)},
	"round result":  {2, []string{"claim=", "stake=", "scenario=", "round=", "played="}, result},
	"round forfeit": {1, []string{"undo"}, one(func(a arguments) campaign.Command { return rounds.Forfeit{Players: a.words, Undo: a.has("undo")} })},
	"round close":   {0, []string{"carry"}, one(func(a arguments) campaign.Command { return rounds.Close{Carry: a.has("carry")} })},

	"round swap":        {2, nil, one(func(a arguments) campaign.Command { return rounds.SwapSeats{Player: a.words[0], With: a.words[1]} })},
	"round cancel":      {0, nil, one(func(arguments) campaign.Command { return rounds.Cancel{} })},
	"round dates":       {3, nil, dates},
	"campaign schedule": {0, []string{"begins=", "every=", "auto"}, one(schedule)},

	"challenge issue":    {2, []string{"stake="}, one(issue)},
	"challenge accept":   {1, nil, answer[challenges.Accept]},
	"challenge decline":  {1, nil, answer[challenges.Decline]},
	"challenge withdraw": {1, nil, answer[challenges.Withdraw]},
	"challenge lapse":    {1, nil, answer[challenges.Lapse]},

	"game void":    {1, []string{"waive"}, void},
	"game correct": {3, []string{"waive"}, correct},

	"map give": {2, nil, one(func(a arguments) campaign.Command { return lands.Give{Land: a.words[0], Player: a.words[1]} })},

	"roster set":    {2, nil, one(setUnit)},
	"roster remove": {2, nil, one(removeUnit)},
	"roster roll":   {2, nil, one(rollOwed)},
	"game fielded":  {3, []string{"fell="}, one(fielded)},
	"offer take":    {2, nil, one(takeOffer)},

	"claim make":   {2, nil, makeClaim},
	"claim reject": {1, nil, rejectClaim},
	"ledger award": {3, []string{"unit="}, posting(func(p ledger.Posting) campaign.Command { return ledger.Award(p) })},
	"ledger spend": {3, []string{"unit="}, posting(func(p ledger.Posting) campaign.Command { return ledger.Spend(p) })},

	"campaign finish": {0, nil, one(func(arguments) campaign.Command { return rounds.Finish{} })},
	"campaign reopen": {0, nil, one(func(arguments) campaign.Command { return setup.Reopen{} })},
}

type arguments struct {
	words []string
	flags map[string][]string
}

func (a arguments) has(flag string) bool { return a.flags[flag] != nil }

func (a arguments) value(flag string) string { return append(a.flags[flag], "")[0] }

func argumentsOf(words, flags []string) (arguments, error) {
	a := arguments{flags: map[string][]string{}}
	for i := 0; i < len(words); i++ {
		flag, isFlag := strings.CutPrefix(words[i], "--")
		switch {
		case !isFlag:
			a.words = append(a.words, words[i])
		case slices.Contains(flags, flag):
			a.flags[flag] = []string{""}
		case slices.Contains(flags, flag+"=") && i+1 < len(words):
			i++
			a.flags[flag] = append(a.flags[flag], words[i])
		default:
			return a, names.Unknown("flag here", flag, flags)
		}
	}
	return a, nil
}

func numbers(words []string) (list []int, err error) {
	for _, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 {
			return nil, fault.New(fault.Malformed, "%s is not a number", fault.Quote(word)).Try("Write a whole number from 1.")
		}
		list = append(list, n)
	}
	return list, nil
}

// numberOrNone reads the first of some words, and gives 0 if there are none.
func numberOrNone(words []string) (int, error) {
	list, err := numbers(words)
	return append(list, 0)[0], err
}

func one(read func(arguments) campaign.Command) func(*Club, arguments) ([]campaign.Command, error) {
	return func(_ *Club, a arguments) ([]campaign.Command, error) { return []campaign.Command{read(a)}, nil }
}

func pair(a arguments) campaign.Command {
	command := rounds.Pair{Without: a.flags["without"]}
	for _, table := range a.flags["table"] {
		command.Tables = append(command.Tables, strings.Split(table, ","))
	}
	return command
}

func totals(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = battlelog.Quote(word)
		if at := strings.LastIndex(word, "="); at >= 0 {
			quoted[i] = battlelog.Quote(word[:at]) + "=" + battlelog.Quote(word[at+1:])
		}
	}
	return strings.Join(quoted, " ")
}

func result(_ *Club, a arguments) ([]campaign.Command, error) {
	round, err := numberOrNone(a.flags["round"])
	report := play.ReportResult{Line: totals(a.words), Scenario: a.value("scenario"), Round: round, Claims: a.flags["claim"], Repeat: play.Repeat{Again: true}}
	report.Played = a.value("played")
	report.Stake = a.value("stake")
	return []campaign.Command{report}, err
}

func ruling(rule dispute.Rule, a arguments) []campaign.Command {
	rule.Game, rule.Reason, rule.Waive = events.GameID(a.words[0]), reason, a.has("waive")
	return []campaign.Command{dispute.Open{Game: rule.Game, Reason: reason}, rule}
}

func void(_ *Club, a arguments) ([]campaign.Command, error) {
	return ruling(dispute.Rule{Verdict: events.Voided}, a), nil
}

// correct gives a game of totals another result line, which is its last.
func correct(c *Club, a arguments) ([]campaign.Command, error) {
	g, err := c.Game(events.GameID(a.words[0]))
	if err != nil {
		return nil, err
	}
	rule := dispute.Rule{Verdict: events.Corrected}
	rule.Edits = []dispute.Edit{{Do: dispute.ReplaceAction, Action: g.History.Board.Actions, Line: "result " + totals(a.words[1:])}}
	return ruling(rule, a), nil
}

func makeClaim(_ *Club, a arguments) ([]campaign.Command, error) {
	amount, err := numberOrNone(a.words[2:])
	return []campaign.Command{claims.Make{Player: a.words[0], Claim: a.words[1], Amount: amount}}, err
}

func rejectClaim(_ *Club, a arguments) ([]campaign.Command, error) {
	id, err := numberOrNone(a.words)
	return []campaign.Command{claims.Reject{ID: id}}, err
}

func posting(as func(ledger.Posting) campaign.Command) func(*Club, arguments) ([]campaign.Command, error) {
	return func(_ *Club, a arguments) ([]campaign.Command, error) {
		amount, err := numberOrNone(a.words[2:])
		return []campaign.Command{as(ledger.Posting{Player: a.words[0], Unit: a.value("unit"), Currency: a.words[1], Amount: amount, Reason: reason})}, err
	}
}
