package wording

import (
	"cmp"
	"strconv"
	"strings"

	"skald/internal/rules/battlelog"
	"skald/internal/view"
)

// Names holds what people call each of a game's pieces, by id.
type Names map[string]string

// NamesOf collects them.
func NamesOf(g *view.Game) Names {
	names := Names{}
	for _, m := range g.Markers {
		names[m.ID] = MarkerName(m)
	}
	for _, u := range g.Units {
		names[u.ID] = UnitName(u)
	}
	return names
}

// Action tells a stored line to someone who has never seen a battle log. One that it has no words for stays as it is.
func (n Names) Action(text string) string {
	line, err := battlelog.Reread(text)
	if err != nil {
		return text
	}
	if line.Verb == battlelog.Note {
		return "“" + line.Note + "”"
	}
	var words []string
	pairs := map[string]string{}
	for _, token := range line.Tokens {
		if key, value, isPair := token.Pair(); isPair {
			pairs[key] = value
		} else {
			words = append(words, token.Text)
		}
	}
	return cmp.Or(n.tell(line.Verb, words, pairs), text)
}

func (n Names) tell(verb string, words []string, pairs map[string]string) string {
	word := func(i int) string { return strings.Join(words[min(i, len(words)):min(i+1, len(words))], "") }
	piece := func(i int) string { return cmp.Or(n[word(i)], Capital(Spoken.Name(word(i)))) }
	amount, _ := strconv.Atoi(word(1)) // for the verbs that have one
	switch verb {
	case "played":
		return "Played on " + word(0)
	case "player":
		return word(0) + " took a seat"
	case "unit":
		return cmp.Or(pairs["name"], piece(0)) + " took the field"
	case "move":
		return piece(0) + " moved to " + Spoken.Name(word(1))
	case "casualties":
		return piece(0) + " lost " + Count(amount, "model")
	case "wound":
		return piece(0) + " took " + Count(amount, "wound")
	case "heal":
		return piece(0) + " healed " + Count(amount, "wound")
	case "restore":
		return piece(0) + " got " + Count(amount, "model") + " back"
	case "destroy":
		return piece(0) + " destroyed"
	case "exit":
		return piece(0) + " left the table" + When(pairs["edge"] != "", " "+byEdge(pairs["edge"]))
	case "mark", "unmark":
		return piece(0) + ": " + When(verb == "unmark", "no longer ") + Spoken.Name(word(1))
	case "take":
		return piece(0) + " took " + piece(1)
	case "drop":
		return piece(0) + " dropped"
	case "gain":
		return word(0) + " gained " + Spoken.Name(word(1)) + ": " + cmp.Or(word(2), "1")
	case "spend":
		return word(0) + " spent " + Spoken.Name(word(1)) + ": " + cmp.Or(word(2), "1")
	case "roll":
		whose := cmp.Or(pairs["for"], pairs["unit"])
		return Capital(Spoken.Name(word(0))) + " roll" + When(whose != "", " for "+cmp.Or(n[whose], whose)) +
			When(len(words) > 1, ": "+strings.Join(words[min(1, len(words)):], ", "))
	case "terrain":
		return "Terrain: " + cmp.Or(pairs["name"], word(0))
	case "figure":
		return cmp.Or(pairs["name"], piece(0)) + " took the field"
	case "charge":
		return piece(0) + " charged " + piece(1)
	case "shoot":
		return piece(0) + " shot at " + piece(1)
	case "hold":
		return Capital(Spoken.Name(word(0))) + " held by " + cmp.Or(When(word(1) != "none", word(1)), "nobody")
	case "demolish":
		return Capital(Spoken.Name(word(0))) + " blown up"
	case "draw":
		return word(0) + " drew " + cmp.Or(word(1), "a card")
	case "score":
		return word(0) + " scored " + word(1)
	case "discard":
		return word(0) + " discarded " + word(1)
	case "bank":
		return word(0) + " scored " + word(1) + " " + strings.ToUpper(cmp.Or(pairs["into"], "vp")) + " during the game"
	case "end-game":
		if pairs["how"] != "" {
			return pairs["winner"] + " won by " + Spoken.Name(pairs["how"])
		}
	case "concede":
		return word(0) + " conceded"
	}
	if name := n[word(0)]; name != "" && wholeGame[verb] == "" { // a verb that a scenario adds
		return name + ": " + Spoken.Name(strings.Join(append([]string{verb}, words[1:]...), " "))
	}
	return wholeGame[verb]
}

var wholeGame = map[string]string{
	"scenario": "The scenario was chosen",
	"start":    "The game began",
	"end-turn": "The turn ended",
	"end-game": "Time was called",
	"result":   "The totals were reported",
	"undo":     "An action was taken back",
}
