package setup

import (
	"skald/campaign"
	"skald/internal/plan"
)

// adoptSchedule stores the schedule of the file in force, if it has one that the file before did not.
func adoptSchedule(d *campaign.Draft, before *plan.Schedule) error {
	p, err := plan.Pinned(d.Campaign.File)
	if err != nil || p.Schedule == nil || before != nil && *before == *p.Schedule {
		return err
	}
	scheduled, err := p.Schedule.Read()
	if err != nil {
		return err
	}
	return d.Emit(scheduled)
}
