package store

import "testing"

func TestAServerBefore211IsRefused(t *testing.T) {
	for version, fit := range map[string]bool{"2.9.25": false, "2.10.29": false, "2.11.0-RC.1": true, "2.15.3": true, "3.0.0": true, "": false} {
		if err := checkServer(version, maxPayload); (err == nil) != fit {
			t.Errorf("NATS %s: %v", version, err)
		}
	}
}
