package setup

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/plan"
)

// adoptSchedule stores the schedule of the file in force, or its lack of one, if that differs from the file before.
func adoptSchedule(d *campaign.Draft, before *plan.Schedule) error {
	p, err := plan.Pinned(d.Campaign.File)
	switch {
	case err != nil, p.Schedule == nil && before == nil:
		return err
	case p.Schedule == nil:
		return d.Emit(events.Scheduled{})
	case before != nil && *before == *p.Schedule:
		return nil
	}
	scheduled, err := p.Schedule.Read()
	if err != nil {
		return err
	}
	return d.Emit(scheduled)
}
