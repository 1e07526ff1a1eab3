package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

const (
	anyTime        = mustering | playing | waiting | finished
	longestCaption = 2000
)

// pictureVerbs change only the picture, in a battle log as in a drawing.
var pictureVerbs = []verb{
	{name: "terrain", usage: "KIND X,Y WxH [facing=DEGREES] [name=…] [id=…]",
		in: anyTime, words: 3, keys: only("facing", "name", "id"), decide: (*decision).terrain},
	{name: "figure", usage: "ID for=PLAYER [name=…] [models=N]",
		in: anyTime, words: 1, keys: only("for", "name", "models"), decide: (*decision).figure},
	{name: "charge", usage: "UNIT UNIT", in: anyTime, words: 2, decide: (*decision).aim},
	{name: "shoot", usage: "UNIT UNIT", in: anyTime, words: 2, decide: (*decision).aim},
	{name: "models", usage: "UNIT N", in: anyTime, words: 2, decide: (*decision).showModels},
	{name: "erase", usage: "TERRAIN|FIGURE|note, or erase arrows UNIT", in: anyTime, words: 1, spare: 1, decide: (*decision).erase},
}

// drawingVerbs adds those that mean more in a battle log.
var drawingVerbs = append(slices.Clip(pictureVerbs),
	verb{name: "move", usage: "PIECE X,Y [facing=DEGREES]", words: 2, keys: only("facing"), decide: (*decision).pose},
	verb{name: battlelog.Note, usage: "TEXT…", decide: (*decision).caption},
)

// Draw decides a line that changes only the picture of a board, and refuses any other.
func (r Referee) Draw(b board.Board, line battlelog.Line) (events.Text, events.Effects, error) {
	rules, err := r.Book.Rules(b.Options)
	if err != nil {
		return "", nil, err
	}
	i := slices.IndexFunc(drawingVerbs, func(v verb) bool { return v.name == line.Verb })
	if i < 0 {
		return "", nil, noPictureLine(line.Verb)
	}
	v := drawingVerbs[i]
	d := &decision{Play: rules.Machinery.Begin(b, r.Players.Name), Referee: r, rules: rules, line: line, spelled: events.Literal(v.name)}
	d.form = battlelog.Form{Usage: v.name + " " + v.usage, Words: v.words, Spare: v.spare}
	if v.keys != nil {
		d.form.Keys = v.keys(rules, &b)
	}
	if d.args, err = line.Fit(d.form); err != nil {
		return "", nil, err
	}
	err = v.decide(d)
	return d.spelled, d.Effects, err
}

func noPictureLine(verb string) error {
	var known []string
	for _, v := range drawingVerbs {
		known = append(known, v.name)
	}
	return fault.New(fault.UnknownName, "%s begins no picture line", fault.Quote(verb)).Try("A drawing takes %s.", names.And(known))
}

func (d *decision) pose() (err error) {
	var pose events.Posed
	if pose.Piece, _, err = d.readShown(d.args.Words[0]); err != nil {
		return err
	}
	if pose.At, err = d.readSpot(d.args.Words[1]); err != nil {
		return err
	}
	if pose.Facing, err = d.readFacing(); err != nil {
		return err
	}
	d.Emit(pose)
	return nil
}

// face turns a piece that a battle log has moved, if the line says so.
func (d *decision) face(piece events.Ref) error {
	facing, err := d.readFacing()
	if facing != nil {
		d.Emit(events.Posed{Piece: piece, Facing: facing})
	}
	return err
}

func (d *decision) showModels() error {
	piece, most, err := d.readShown(d.args.Words[0])
	if err != nil {
		return err
	}
	left, err := battlelog.Whole("the models that it has left", d.args.Words[1], 0, most)
	if err != nil {
		return err
	}
	d.write(number(left))
	d.Emit(events.Posed{Piece: piece, Models: &left})
	return nil
}

func (d *decision) aim() (err error) {
	arrow := events.Aimed{Kind: d.line.Verb}
	if arrow.From, _, err = d.readShown(d.args.Words[0]); err != nil {
		return err
	}
	if arrow.To, _, err = d.readShown(d.args.Words[1]); err != nil {
		return err
	}
	if arrow.From == arrow.To {
		return d.form.Misfit("an arrow cannot end where it begins")
	}
	d.Emit(arrow)
	return nil
}

func (d *decision) caption() error {
	if err := d.note(); err != nil {
		return err
	}
	d.Emit(events.Captioned{Text: d.line.Note})
	return names.Check("a caption", strings.ReplaceAll(d.line.Note, "\t", " "), longestCaption)
}

// readShown reads a piece or a figure, and gives the models that it began with.
func (d *decision) readShown(word string) (_ events.Ref, models int, err error) {
	if figure := d.figureCalled(word); figure != nil {
		d.write(battlelog.Word(string(figure.ID)))
		return figure.ID, figure.Models, nil
	}
	piece, err := d.readPiece(word, anyPiece, "")
	if fault.CodeOf(err) == fault.UnknownName && len(d.Board.Sketch.Figures) > 0 {
		err = names.Unknown("unit or figure", word, d.shownIDs())
	}
	if err != nil {
		return "", 0, err
	}
	return piece.ID, piece.Size, nil
}

func (d *decision) shownIDs() (ids []string) {
	for _, figure := range d.Board.Sketch.Figures {
		ids = append(ids, string(figure.ID))
	}
	for _, unit := range d.Board.Select(aUnit.covers) {
		ids = append(ids, string(unit.ID))
	}
	return ids
}

func (d *decision) readSpot(word string) (*events.Point, error) {
	at, err := battlelog.Point(word)
	if err != nil {
		return nil, err
	}
	d.write(events.Literal(battlelog.FormatPoint(*at)))
	return at, d.checkOnTable(word, *at)
}

func (d *decision) checkOnTable(word string, at events.Point) error {
	if table := &d.rules.Map; !table.Holds(at) {
		return d.Refuse("%s is off the table", word).Try("It measures %v by %v %s.", table.Size[0], table.Size[1], table.Unit)
	}
	return nil
}

// readFacing gives nil if the line has none. Degrees below 0 turn to the left.
func (d *decision) readFacing() (*int, error) {
	word, given := d.args.Pairs["facing"]
	if !given {
		return nil, nil
	}
	digits, left := strings.CutPrefix(word, "-")
	degrees, err := battlelog.Whole("a facing in degrees", digits, 0, 360)
	if err != nil {
		return nil, err
	}
	if left {
		degrees = 360 - degrees
	}
	degrees %= 360
	d.writePair("facing", number(degrees))
	return &degrees, nil
}

// MostRounds says how long a game could last, or gives 0 where its scenario sets no end.
func MostRounds(book *scenario.Book, b board.Board) int {
	rules, err := book.Rules(b.Options)
	if err != nil || !rules.Ending.Rounds.Given() {
		return 0
	}
	rounds := rules.Machinery.Begin(b, nil).Env.Whole(&rules.Ending.Rounds)
	if overtime := rules.Machinery.Overtime(); overtime != nil {
		// At worst each roll adds one towards Until.
		rounds += max(1, overtime.Until-1)
	}
	return rounds
}
