package discord

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"skald/internal/audit"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
)

const (
	// longestMessage is Discord's limit. Counting in UTF-16 is on the safe side of how it counts.
	longestMessage = 2_000
	// longestText, in characters, keeps any one line within a message, even if all are escaped.
	longestText = 300
)

// Composer words a campaign's news. Each piece is one or more messages, and ends
// with the head of the chain, so that the chat becomes a witness to the record.
type Composer struct {
	Campaign string // its name
	Receipt  audit.Receipt
}

// escaper keeps text from being markup, and from pinging anyone even when a person pastes it.
var escaper = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "#", `\#`,
	"@", "@\u200b", "\r", " ", "\n", " ")

type lines []string

// add escapes every string that it formats. No format begins with one, where it could make a list or a heading.
func (l *lines) add(format string, args ...any) {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			if runes := []rune(text); len(runes) > longestText {
				text = string(runes[:longestText]) + "…"
			}
			args[i] = escaper.Replace(text)
		}
	}
	*l = append(*l, fmt.Sprintf(format, args...))
}

func (c Composer) begin(title string) (l lines) {
	l.add("**%s** · %s", title, c.Campaign)
	return l
}

// end signs the lines, and splits them into messages.
func (c Composer) end(l lines) (messages []string) {
	head := c.Receipt.Head
	l = append(l, fmt.Sprintf("-# Receipt: `%s`\n-# The record ends at event %d: `%s`", c.Receipt, head.Seq, head.Hash))
	for _, line := range l {
		if last := len(messages) - 1; last >= 0 && length(messages[last])+1+length(line) <= longestMessage {
			messages[last] += "\n" + line
		} else {
			messages = append(messages, line)
		}
	}
	return messages
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// Greeting is a webhook's first message, which shows the organiser that it works.
func (c Composer) Greeting() []string {
	return c.end(append(c.begin("Skald"), "Pairings, results and rulings will be posted here."))
}

// Standings ranks the players.
func (c Composer) Standings(rows []view.Standing) []string {
	l := c.begin("Standings")
	for _, r := range rows {
		// Discord would renumber a real list, and lose the shared ranks.
		record := fmt.Sprintf("%d won, %d drawn, %d lost", r.Wins, r.Draws, r.Losses)
		l.add("`%2d` **%s** · %s", r.Rank, r.Player, wording.JoinSome(" · ", wording.Balances(r.Balances), record))
	}
	return c.end(l)
}

// Pairings tells who plays whom in a round, given the names of its scenarios.
func (c Composer) Pairings(r view.Round, scenarios []string) []string {
	l := c.begin(wording.Round(r))
	if len(scenarios) > 0 {
		l.add("Playing %s", names.Or(scenarios))
	}
	for _, team := range r.Teams {
		l.add("**%s**: %s", strings.TrimSuffix(team.Name+", "+team.Role, ", "), strings.Join(team.Players, ", "))
	}
	for i, table := range r.Games {
		if table.Status == view.Unplayed {
			l.add("`%2d` **%s**", i+1, table.Title)
		} else {
			l.add("`%2d` **%s** · %s", i+1, table.Title, wording.Table(table))
		}
	}
	if len(r.Games) == 0 {
		l.add("There are no set tables: find an opponent.")
	}
	if len(r.Byes) > 0 {
		l.add("Bye: %s", strings.Join(r.Byes, ", "))
	}
	if len(r.Away) > 0 {
		l.add("Away: %s", strings.Join(r.Away, ", "))
	}
	return c.end(l)
}

// Result tells how a game went.
func (c Composer) Result(g *view.Game) []string {
	l := c.begin(strings.Join(append([]string{g.ScenarioName, "game " + string(g.ID)}, wording.Occasion(g)...), ", "))
	l.outcome(g)
	return c.end(l)
}

func (l *lines) outcome(g *view.Game) {
	l.add("**%s**", wording.Verdict(g))
	if g.Status == view.Void {
		return
	}
	for _, p := range g.Players {
		points := fmt.Sprintf("%d VP", p.VP)
		if p.CP != 0 {
			points = fmt.Sprintf("%d CP, %s", p.CP, points)
		}
		if rewards := wording.Rewards(g, p); rewards != "" {
			points += ", earning " + rewards
		}
		l.add("- **%s**: %s", p.Name, points)
	}
}

// Results tells of games that were stored together, a line for each.
func (c Composer) Results(games []view.Game) []string {
	l := c.begin(fmt.Sprintf("%d results", len(games)))
	for i := range games {
		l.add("`%s` %s · %s", string(games[i].ID), wording.Score(&games[i]), wording.Verdict(&games[i]))
	}
	return c.end(l)
}

// Ruling tells how a dispute was closed, and how the game now stands.
func (c Composer) Ruling(d view.Dispute, g *view.Game) []string {
	l := c.begin("Ruling on game " + string(g.ID) + ", " + wording.Players(g))
	l.add("> %s", wording.Ruling(d))
	l.outcome(g)
	return c.end(l)
}

// Amendment tells that the rules have changed, and why.
func (c Composer) Amendment(v view.Version) []string {
	l := c.begin(wording.JoinSome(" ", "The rules were amended", v.Reach()))
	l.add("> %s", v.Reason)
	return c.end(l)
}
