package projections

import (
	"reflect"
	"slices"
	"testing"

	"skald/events"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/journal"
	"skald/projections/internal/projector"
)

// Whatever state folds has to be read back, so an event needs more than a checkpoint.
func TestEveryTypeOfEventIsKeptByAProjector(t *testing.T) {
	keepers := []projector.Projector{journal.Games, journal.Season, campaigns.Rules}
	for _, payload := range events.Payloads() {
		filled := reflect.New(reflect.TypeOf(payload)).Elem()
		if game := filled.FieldByName("Game"); game.IsValid() && game.Kind() == reflect.String {
			game.SetString("g1")
		}
		event := events.Event{}
		event.Payload, _ = reflect.TypeAssert[events.Payload](filled)
		if !slices.ContainsFunc(keepers, func(p projector.Projector) bool { return p.Handles(event) }) {
			t.Errorf("no projector keeps %T", payload)
		}
	}
}
