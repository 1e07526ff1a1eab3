package wording

import "time"

// Age gives a span of time in its largest fitting unit: "40 minutes", "3 days".
func Age(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age >= 2*day:
		return Count(int(age/day), "day")
	case age >= 2*time.Hour:
		return Count(int(age/time.Hour), "hour")
	}
	return Count(int(max(age, 0)/time.Minute), "minute")
}
