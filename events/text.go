package events

import "strings"

// Text is stored wording in which a player stands as their id in braces:
// "move saurus {p2}:track". A brace that a user wrote is doubled.
type Text string

// Literal returns a Text that spells as s, whatever s holds.
func Literal(s string) Text { return Text(strings.ReplaceAll(s, "{", "{{")) }

// Text returns the Text that spells as the player's name.
func (id PlayerID) Text() Text { return Text("{" + id + "}") }

// Spell writes the text out with the players' names.
func (t Text) Spell(name func(PlayerID) string) string {
	var out strings.Builder
	for rest := string(t); ; {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		switch {
		case !found:
			return out.String()
		case strings.HasPrefix(after, "{"):
			out.WriteByte('{')
			rest = after[1:]
		default:
			var id string
			id, rest, _ = strings.Cut(after, "}")
			out.WriteString(name(PlayerID(id)))
		}
	}
}

// Ref names a unit, marker or place within a game. A marker or place that
// belongs to a player begins with their id: "p2:track". A unit's Ref is its
// id as written, and has no parts.
type Ref string

// Ref names a marker or place of the player's. For the empty id it is the bare name.
func (id PlayerID) Ref(name string) Ref {
	if id == "" {
		return Ref(name)
	}
	return Ref(string(id) + ":" + name)
}

// Split takes a marker's or a place's Ref apart.
func (r Ref) Split() (owner PlayerID, name string) {
	if id, name, owned := strings.Cut(string(r), ":"); owned {
		return PlayerID(id), name
	}
	return "", string(r)
}
