package game

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/rules/mechanism"
)

// capKey begins the keys of the lines that take back what passes a shared cap.
const capKey = "cap/"

// overCaps returns the lines that take back whatever of a player's new lines passes a shared cap.
func (d *decision) overCaps(player events.PlayerID, moment mechanism.Moment, fresh []events.ScoreLine) (over []events.ScoreLine) {
	for name, limit := range d.rules.Caps.All() {
		excess := events.ScoreLine{Player: player, Key: capKey + name + "/" + string(moment)}
		added := 0
		for _, line := range fresh {
			if line.Player == player && d.capOf(line.Key) == name {
				added += line.Points
				excess.Control, excess.Actions = line.Control, line.Actions
			}
		}
		inAll, thisRound := d.bankedUnder(name, player)
		if room := limit.Most - inAll; limit.Most > 0 && added > room {
			excess.Points, excess.Rule = room-added, events.Text(fmt.Sprintf("At most %d for %s", limit.Most, name))
		}
		if room := limit.Round - thisRound; limit.Round > 0 && moment != mechanism.EveryLine && room-added < excess.Points {
			excess.Points, excess.Rule = room-added, events.Text(fmt.Sprintf("At most %d a round for %s", limit.Round, name))
		}
		if excess.Points != 0 {
			over = append(over, excess)
		}
	}
	return over
}

func (d *decision) bankedUnder(name string, player events.PlayerID) (inAll, thisRound int) {
	now := fmt.Sprintf("@%d.", d.Board.Turn.Round)
	for _, line := range d.Board.Score {
		if !line.Banked || line.Player != player || d.capOf(line.Key) != name {
			continue
		}
		inAll += line.Points
		if strings.HasPrefix(line.Key[strings.LastIndex(line.Key, "@"):], now) {
			thisRound += line.Points
		}
	}
	return inAll, thisRound
}

// capOf names the cap that a score line counts towards, if any.
func (d *decision) capOf(key string) string {
	if rest, isExcess := strings.CutPrefix(key, capKey); isExcess {
		name, _, _ := strings.Cut(rest, "/")
		return name
	}
	if rule, _ := d.ruleOf(key); rule != nil {
		return rule.Cap
	}
	return ""
}
