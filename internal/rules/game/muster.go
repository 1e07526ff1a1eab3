package game

import (
	"slices"
	"strings"
	"time"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// ScenarioOf returns the id that the first line of a log names.
func ScenarioOf(line battlelog.Line) (string, error) {
	if line.Verb != Scenario || len(line.Tokens) == 0 {
		return "", fault.New(fault.Malformed, "a battle log begins with its scenario, not with %s", fault.Quote(line.Verb)).
			TryCommand(`Write "scenario ID" first; "skald scenario list" has the ids.`).
			TryOnPage("Begin the log with a line such as: scenario plain")
	}
	for _, token := range line.Tokens {
		if _, _, isOption := token.Pair(); !isOption {
			return names.Key(token.Text), nil
		}
	}
	return line.Tokens[0].Text, nil
}

func optionKeys(r *scenario.Rules, _ *board.Board) []string { return r.Options.Names() }

func (d *decision) scenario() error {
	if names.Key(d.args.Words[0]) != d.rules.ID {
		return d.Refuse("this game is played by the rules of %s", d.rules.ID).Try("For another scenario, begin a new game.")
	}
	options, err := d.Book.Choose(d.args.Pairs)
	if err != nil {
		return err
	}
	d.write(events.Literal(d.rules.ID))
	for name, option := range d.rules.Options.All() {
		if _, given := d.args.Pairs[name]; !given {
			continue
		}
		if option.Player {
			if options[name], err = d.enrolOption(options[name]); err != nil {
				return err
			}
		}
		d.writePair(name, events.Text(options[name]))
	}
	if _, err := d.Book.Rules(options); err != nil {
		return err
	}
	d.Emit(events.Chosen{Scenario: d.rules.ID, Name: d.rules.Name, Options: options, Counters: d.Counters})
	return nil
}

// enrolOption turns the name in an option into the text of its player, so that it follows a rename.
func (d *decision) enrolOption(name string) (string, error) {
	name = strings.TrimSpace(name)
	if names.Key(name) == nobody {
		return nobody, nil
	}
	if err := names.CheckPlayer(name); err != nil {
		return "", err
	}
	player, err := d.Players.Enrol(name)
	return string(player.Text()), err
}

func (d *decision) played() error {
	day := d.args.Words[0]
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return fault.New(fault.Malformed, "%s is not a date", fault.Quote(day)).Try("Write the year, month and day: 2026-03-08.")
	}
	if d.Board.Played != "" {
		return fault.New(fault.Duplicate, "the game is dated %s already", d.Board.Played).Try("Keep one played line.")
	}
	d.write(events.Literal(day))
	d.Emit(events.Dated{Day: day})
	return nil
}

func playerKeys(r *scenario.Rules, b *board.Board) (keys []string) {
	if r.Seats.Roles != nil {
		keys = append(keys, "role")
	}
	if r.Seats.Teams {
		keys = append(keys, "team")
	}
	return slices.Concat(keys, r.Choices.Names(), openingCounters(r, b))
}

func (d *decision) player() (err error) {
	name := strings.TrimSpace(d.args.Words[0])
	if err := names.CheckPlayer(name); err != nil {
		return err
	}
	if _, err := d.findPlayer(name); err == nil {
		return fault.New(fault.Duplicate, "%s is in this game already", fault.Quote(name)).
			Try("Each player needs a name of their own.")
	}
	if len(d.Board.Seats) == d.rules.Seats.Most {
		return d.Refuse("%s seats %d players, and %s would be one more", d.rules.Name, d.rules.Seats.Most, name).
			Try("Leave one out.")
	}
	var seat events.Seated
	if seat.Player, err = d.memberOrGuest(name); err != nil {
		return err
	}
	d.write(seat.Player.Text())
	if seat.Player.IsGuest() {
		d.write(guest)
	}
	if err := d.readRoleAndTeam(&seat); err != nil {
		return err
	}
	if seat.Choices, err = d.readKeys(d.rules.Choices); err != nil {
		return err
	}
	d.Emit(seat)
	return d.readOpeningCounters(seat.Player)
}

// guest follows the name of a player from outside.
const guest = "guest"

func (d *decision) memberOrGuest(name string) (events.PlayerID, error) {
	switch more := d.args.Words[1:]; {
	case len(more) > 0 && names.Key(more[0]) != guest:
		return "", d.form.Misfit("%s is a word too many", fault.Quote(more[0]))
	case len(more) > 0 && d.Guest != nil:
		return d.Guest(name)
	}
	return d.Players.Enrol(name)
}

func (d *decision) readRoleAndTeam(seat *events.Seated) (err error) {
	if word, given := d.args.Pairs["role"]; given {
		if seat.Role, err = names.Find("role", word, d.rules.Seats.Roles); err != nil {
			return err
		}
		d.writePair("role", events.Literal(seat.Role))
	}
	if word, given := d.args.Pairs["team"]; given {
		seat.Team = strings.TrimSpace(word)
		d.writePair("team", battlelog.Word(seat.Team))
		return names.CheckPlayer(seat.Team)
	}
	return nil
}

func (d *decision) readOpeningCounters(player events.PlayerID) error {
	for _, counter := range openingCounters(d.rules, d.Board) {
		if word, given := d.args.Pairs[counter]; given {
			n, err := battlelog.Whole(counter, word, 0, battlelog.Largest)
			if err != nil {
				return err
			}
			d.writePair(counter, number(n))
			d.Emit(events.Counted{Player: player, Counter: counter, Change: n})
		}
	}
	return nil
}
