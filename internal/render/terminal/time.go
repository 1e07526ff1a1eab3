package terminal

import "time"

// Time gives a time in this computer's zone, and names the zone, since the words get pasted elsewhere.
func Time(t time.Time) string { return t.Local().Format("2006-01-02 15:04 MST") }
