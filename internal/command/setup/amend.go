package setup

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// mostVersions bounds the texts that settling has to read.
const mostVersions = 200

// Amend gives the campaign's file a new text, for whatever is confirmed or closed from now on.
type Amend struct {
	File      campaign.Log `json:"file"`
	Reason    string       `json:"reason"`
	FromRound *int         `json:"from_round,omitempty" doc:"Settle this round and the later ones again by it. 0 is everything."`
	campaign.Expecting
}

// Decide implements [campaign.Command].
func (c Amend) Decide(d *campaign.Draft) error {
	s, err := beginChange(d, "amends the rules")
	if err != nil {
		return err
	}
	amended := events.CampaignAmended{Plan: c.File.Text, FromRound: c.FromRound}
	if amended.Reason, err = campaign.Prose("a reason", c.Reason); err != nil {
		return err
	}
	p, err := readFile(d, c.File)
	if err != nil {
		return err
	}
	if err := c.checkReach(d, s); err != nil {
		return err
	}
	if err := checkPairedStay(s, p); err != nil {
		return fault.At(err, c.File.File, 0)
	}
	toCome, schedule := len(s.StagesToCome()), s.Plan.Schedule
	if err := d.Emit(amended); err != nil {
		return err
	}
	if err := adoptSchedule(d, schedule); err != nil {
		return err
	}
	if s.Finished && len(s.StagesToCome()) > toCome {
		return fault.New(fault.Impossible, "the campaign is finished, and this adds rounds").
			TryCommand(`Run "skald campaign reopen" first.`).
			TryOnPage("Reopen it first.")
	}
	if err := d.Settle(); err != nil {
		return err
	}
	return fault.At(checkCurrenciesStay(s, p), c.File.File, 0)
}

func (c Amend) checkReach(d *campaign.Draft, s *season.Season) error {
	switch {
	case s.Amendments+1 >= mostVersions:
		return fault.New(fault.TooLarge, "the rules have had %d versions", mostVersions).Try("Begin a new campaign.")
	case c.FromRound == nil && slices.Equal(linesOf(c.File.Text), linesOf(s.File)):
		return fault.New(fault.Duplicate, "that is the text in force").
			TryCommand("Change it, or add --from-round to settle earlier rounds by it.").
			TryOnPage("Change it, or choose a round from which to settle again.")
	case c.FromRound == nil:
	case *c.FromRound < 0 || *c.FromRound > state.LastRound:
		return fault.New(fault.Malformed, "there is no round %d", *c.FromRound).Try("Give a round, or 0 for everything.")
	case *c.FromRound > len(s.Rounds) && s.ResultsIn(*c.FromRound) == nil:
		d.Warn("There is no round %d yet, so the new rules apply from now on. Round 0 would mean everything.", *c.FromRound)
	}
	return nil
}

// linesOf passes over the line ends and outer blanks that an editor or a form may change.
func linesOf(text string) []string {
	return strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n"), "\n")
}

// checkPairedStay refuses a file that has no place for the rounds so far.
func checkPairedStay(s *season.Season, p *plan.Plan) error {
	refuse := func(cause string, args ...any) error {
		return fault.New(fault.Impossible, cause, args...).
			Try("Rounds that have been paired stay. Add, change or remove only later ones.")
	}
	if len(s.Rounds) == 0 {
		return nil
	}
	latest := s.Rounds[len(s.Rounds)-1].Stage
	if latest > len(p.Stages) {
		return refuse("round %d is of stage %d, and the file has %s", len(s.Rounds), latest, names.Counted(len(p.Stages), "stage"))
	}
	for number := 1; number <= latest; number++ {
		was, now, paired := s.Plan.Stage(number), p.Stage(number), len(s.Rounds.OfStage(number))
		hasItsName := func(other plan.Stage) bool { return other.Name == was.Name }
		moved := was.Name != now.Name && was.Name != "" && slices.ContainsFunc(p.Stages, hasItsName)
		switch {
		case paired == 0:
		case moved:
			return refuse("%s has begun as stage %d, and the file moves it", was.Name, number)
		case was.Tables != now.Tables && (was.GoesByField() || now.GoesByField()):
			return refuse("stage %d has begun, and a round robin or a knockout cannot start or stop half way", number)
		case !now.GoesByField() && (now.Rounds < paired || now.Rounds > paired && number < latest):
			return refuse("stage %d has had %s, and the file gives it %d", number, names.Counted(paired, "round"), now.Rounds)
		}
	}
	return nil
}

// checkCurrenciesStay refuses to drop a currency that somebody is left with.
func checkCurrenciesStay(s *season.Season, p *plan.Plan) error {
	for _, entry := range s.Ledger {
		if !p.Keeps(entry.Currency) && s.BalanceOf(state.HolderOf(&entry.LedgerPosted), entry.Currency) != 0 {
			return fault.New(fault.Impossible, "the ledger holds %s, which the file leaves out", entry.Currency).
				Try("Keep it under currencies, or settle everything again from round 0.")
		}
	}
	return nil
}
