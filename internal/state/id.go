package state

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
)

var (
	campaignID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)
	notInID    = regexp.MustCompile(`[^a-z0-9_]+`)
)

// ParseID reads a campaign's id, in any letter case.
func ParseID(word string) (events.CampaignID, error) {
	id := strings.ToLower(word)
	if campaignID.MatchString(id) {
		return events.CampaignID(id), nil
	}
	example := strings.Trim(notInID.ReplaceAllString(id, "-"), "-")
	if !campaignID.MatchString(example) {
		example = "winter-league"
	}
	return "", fault.New(fault.Malformed, "%s will not do for a campaign's id", fault.Quote(word)).
		TryCommand("Use up to 40 plain letters, digits and hyphens, such as %s; --name takes any title.", example)
}

// GameNumber returns the number in a game's id, or 0 if it is no id.
func GameNumber(id events.GameID) int {
	digits, isGame := strings.CutPrefix(string(id), "g")
	if !isGame || digits == "" || digits[0] < '1' {
		return 0
	}
	number, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return number
}

// GameID returns the id of a campaign's game with that number, from 1.
func GameID(number int) events.GameID { return events.GameID("g" + strconv.Itoa(number)) }

// ByAge orders games, the oldest first.
func ByAge(a, b events.GameID) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// with adds a game to a list that is in order. The list itself, which others may share, stays as it is.
func with(ids []events.GameID, id events.GameID) []events.GameID {
	i, listed := slices.BinarySearchFunc(ids, id, ByAge)
	if listed {
		return ids
	}
	return slices.Insert(slices.Clip(ids), i, id)
}

func without(ids []events.GameID, id events.GameID) []events.GameID {
	i, listed := slices.BinarySearchFunc(ids, id, ByAge)
	if !listed {
		return ids
	}
	return slices.Concat(ids[:i], ids[i+1:])
}

func (s *Campaign) errNoGame(id events.GameID) error {
	refusal := fault.New(fault.UnknownName, "no game is called %s", fault.Quote(string(id)))
	if s.Games > 0 {
		return refusal.TryCommand(`The latest is g%d; "skald game list" has them all.`, s.Games).
			TryOnPage("The latest is g%d.", s.Games)
	}
	return refusal.TryCommand(`There are none yet: begin one with "skald game new".`).TryOnPage("There are none yet.")
}

// GameIDs lists the campaign's games, oldest first.
func (s *Campaign) GameIDs() []events.GameID {
	ids := make([]events.GameID, s.Games)
	for i := range ids {
		ids[i] = GameID(i + 1)
	}
	return ids
}
