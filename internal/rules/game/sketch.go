package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
)

// TerrainKinds lists what a picture can show on the table.
var TerrainKinds = []string{"wood", "hill", "building", "ruin", "water", "wall", "road", "hedge", "marsh", "field", "rocks"}

// mostSketched bounds a picture's terrain, and its figures.
const mostSketched = 300

func (d *decision) terrain() (err error) {
	var t events.TerrainLaid
	if t.Kind, err = d.readName("kind of terrain", d.args.Words[0], TerrainKinds); err != nil {
		return err
	}
	at, err := d.readSpot(d.args.Words[1])
	if err != nil {
		return err
	}
	if t.Width, t.Depth, err = d.readSize(d.args.Words[2]); err != nil {
		return err
	}
	facing, err := d.readFacing()
	if err != nil {
		return err
	}
	t.At = *at
	if facing != nil {
		t.Facing = *facing
	}
	if t.Name, err = d.readLabel("name"); err != nil {
		return err
	}
	id, err := d.readLabel("id")
	if err != nil {
		return err
	}
	// With an id made of its spot, a line that is sent twice lays one wood.
	t.ID = events.Ref(names.Key(cmp.Or(id, fmt.Sprintf("%s-%v-%v", t.Kind, at.X, at.Y))))
	if d.figureCalled(string(t.ID)) != nil {
		return errSketched(t.ID)
	}
	d.Emit(t)
	return checkSketched("pieces of terrain", len(d.Board.Sketch.Terrain))
}

func (d *decision) readSize(word string) (width, depth float64, err error) {
	// No terrain is longer than the way round two edges, which a diagonal road stays within.
	most := d.rules.Map.Size[0] + d.rules.Map.Size[1]
	size, err := battlelog.Point(strings.NewReplacer(",", "?", "x", ",", "X", ",", "×", ",").Replace(word))
	if err != nil || min(size.X, size.Y) == 0 || max(size.X, size.Y) > most {
		return 0, 0, fault.New(fault.Malformed, "%s is no size for terrain", fault.Quote(word)).
			Try("Write its width and depth, above 0 and up to %v, with no space: 8x6.", most)
	}
	d.write(events.Literal(strings.Replace(battlelog.FormatPoint(*size), ",", "x", 1)))
	return size.X, size.Y, nil
}

// readLabel reads a key whose value is any short text, if the line has it.
func (d *decision) readLabel(key string) (string, error) {
	word, given := d.args.Pairs[key]
	if !given {
		return "", nil
	}
	word = strings.TrimSpace(word)
	d.writePair(key, battlelog.Word(word))
	return word, names.Check("the "+key, word, longestUnitName)
}

func (d *decision) figure() (err error) {
	figure := events.FigureAdded{ID: events.Ref(d.args.Words[0]), Models: 1}
	if err := d.readFigureID(&figure); err != nil {
		return err
	}
	owner, given := d.args.Pairs["for"]
	if !given {
		return d.form.Misfit("the line does not say whose the figure is")
	}
	if figure.Owner, err = d.findPlayer(owner); err != nil {
		return err
	}
	d.writePair("for", figure.Owner.Text())
	if figure.Name, err = d.readLabel("name"); err != nil {
		return err
	}
	if word, given := d.args.Pairs["models"]; given {
		if figure.Models, err = battlelog.Count("models", word); err != nil {
			return err
		}
		d.writePair("models", number(figure.Models))
	}
	if old := d.figureCalled(string(figure.ID)); old != nil && old.Owner != figure.Owner {
		return errSketched(figure.ID)
	}
	d.Emit(figure)
	return checkSketched("figures", len(d.Board.Sketch.Figures))
}

// readFigureID lets a figure be described anew under its id.
func (d *decision) readFigureID(figure *events.FigureAdded) error {
	id := string(figure.ID)
	if err := names.Check("a figure's id", id, names.Longest); err != nil {
		return err
	}
	bare := names.Key(id[strings.LastIndex(id, ":")+1:])
	if d.unitCalled(id) != nil || d.rules.Reserves(bare) || d.Board.Sketch.TerrainIndex(events.Ref(names.Key(id))) >= 0 {
		return errSketched(figure.ID)
	}
	if old := d.figureCalled(id); old != nil {
		figure.ID = old.ID
	}
	d.write(battlelog.Word(string(figure.ID)))
	return nil
}

// figureCalled gives nil for a figure whose place a unit of the record has taken.
func (d *decision) figureCalled(word string) *events.FigureAdded {
	figures := d.Board.Sketch.Figures
	i := slices.IndexFunc(figures, func(f events.FigureAdded) bool { return names.Key(string(f.ID)) == names.Key(word) })
	if i < 0 || d.unitCalled(word) != nil {
		return nil
	}
	return &figures[i]
}

func (d *decision) erase() error {
	word := d.args.Words[0]
	d.write(battlelog.Word(word))
	if len(d.args.Words) == 2 {
		return d.eraseArrows()
	}
	known := []string{battlelog.Note}
	for _, t := range slices.Backward(d.Board.Sketch.Terrain) {
		if key := names.Key(word); key == string(t.ID) || t.Name != "" && key == names.Key(t.Name) {
			d.Emit(events.Erased{ID: t.ID})
			return nil
		}
		known = append(known, cmp.Or(t.Name, string(t.ID)))
	}
	switch figure := d.figureCalled(word); {
	case figure != nil:
		d.Emit(events.Erased{ID: figure.ID})
	case names.Key(word) == battlelog.Note:
		d.Emit(events.Captioned{})
	case d.unitCalled(word) != nil:
		return d.Refuse("%s is in the game's record", word).Try("Show it with 0 models instead.")
	default:
		return names.Unknown("terrain or figure", word, append(known, d.shownIDs()...))
	}
	return nil
}

func (d *decision) eraseArrows() error {
	if names.Key(d.args.Words[0]) != "arrows" {
		return d.form.Misfit("%s is a word too many", fault.Quote(d.args.Words[1]))
	}
	from, _, err := d.readShown(d.args.Words[1])
	if err == nil {
		d.Emit(events.Erased{ID: from, Arrows: true})
	}
	return err
}

func errSketched(id events.Ref) error {
	return fault.New(fault.Duplicate, "the picture has something called %s already", fault.Quote(string(id))).
		Try("Choose another id.")
}

func checkSketched(noun string, count int) error {
	if count > mostSketched {
		return fault.New(fault.TooLarge, "a picture holds at most %d %s", mostSketched, noun).Try("Erase some first.")
	}
	return nil
}
