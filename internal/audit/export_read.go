package audit

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/spool"
	"skald/internal/state"
)

// longestLine is beyond any event that a store takes.
const longestLine = 32 << 20

// Export is an exported campaign whose header has been read. Its events stay in the file, and are read as they are needed.
type Export struct {
	Seal Receipt // the header's: whose chain it is, and where it ends
	// Photos is nil unless the export is zipped.
	Photos PhotoSource
	open   func() (io.ReadCloser, error)
}

// ReadExport reads an export's header. It forgives what an editor or a mail program does to line ends.
func ReadExport(name string, file spool.File) (*Export, error) {
	if x, zipped, err := readZipped(name, file); zipped {
		return x, err
	}
	return OpenExport(name, func() (io.ReadCloser, error) { return io.NopCloser(file.Reader()), nil })
}

// OpenExport is ReadExport for an entry of an archive, which is opened afresh for each reading.
func OpenExport(name string, open func() (io.ReadCloser, error)) (*Export, error) {
	x := &Export{open: open}
	var first []byte
	for line, err := range x.lines {
		if err != nil && !errors.Is(err, bufio.ErrTooLong) {
			return nil, err
		}
		first = bytes.TrimPrefix(line, []byte("\ufeff"))
		break
	}
	var err error
	if x.Seal, err = readHeader(first); err != nil {
		return nil, fault.At(err, name, 1)
	}
	return x, nil
}

func readHeader(line []byte) (Receipt, error) {
	var h header
	if json.Unmarshal(line, &h) != nil || h.Export != exportKind {
		return Receipt{}, fault.New(fault.Malformed, "this does not begin as an exported campaign does").
			TryCommand(`Give a file that "skald campaign export" wrote, whole.`).
			TryOnPage("Give the file that “The whole history” downloads.")
	}
	if h.Format != events.Format {
		return Receipt{}, fault.New(fault.Malformed, "this export was written by a newer Skald").
			Try("Use that version, or a later one.")
	}
	seals, err := FindReceipts(h.Receipt)
	if id, _ := state.ParseID(string(h.Campaign)); err != nil || id != h.Campaign ||
		seals[0].Campaign != h.Campaign || seals[0].Head != (events.Head{Seq: h.Events, Hash: h.Head}) {
		return Receipt{}, fault.New(fault.Damaged, "the export's first line is not as it was signed").Try("Ask for a fresh export.")
	}
	return seals[0], nil
}

// lines yields every line but the empty ones at the end. Those elsewhere come as one.
func (x *Export) lines(yield func([]byte, error) bool) {
	file, err := x.open()
	if err != nil {
		yield(nil, err)
		return
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, longestLine)
	for gap := false; scanner.Scan(); {
		line := bytes.TrimRight(scanner.Bytes(), "\r")
		if len(line) > 0 && (gap && !yield(nil, nil) || !yield(bytes.Clone(line), nil)) {
			return
		}
		gap = len(line) == 0
	}
	if err := scanner.Err(); err != nil {
		yield(nil, err)
	}
}

// decoded yields what each line after the header holds, in the file's order.
func (x *Export) decoded() iter.Seq2[events.Event, error] {
	return func(yield func(events.Event, error) bool) {
		past := false
		for line, err := range x.lines {
			var event events.Event
			if err == nil && past {
				event, err = events.Decode(line)
			}
			if (past || err != nil) && !yield(event, err) {
				return
			}
			past = true
		}
	}
}

// Commands yields the export's events as far as they make a chain, and then a [Problem].
func (x *Export) Commands(yield func([]events.Event, error) bool) {
	var head events.Head
	var batch []events.Event
	for event, err := range x.decoded() {
		err = x.follow(head, event, err)
		if len(batch) > 0 && (err != nil || event.Command != batch[0].Command) {
			if !yield(batch, nil) {
				return
			}
			batch = nil
		}
		if err != nil {
			yield(nil, err)
			return
		}
		batch = append(batch, event)
		head = event.Head()
	}
	if len(batch) > 0 {
		yield(batch, nil)
	}
}

// follow says what is wrong with the outcome of reading the line after a head.
func (x *Export) follow(head events.Head, event events.Event, err error) error {
	switch want := head.Seq + 1; {
	case errors.Is(err, events.ErrNewer):
		return problem(Newer, want, "event %d was written by a newer Skald, so this one cannot check it", want)
	case errors.Is(err, events.ErrDamaged) || errors.Is(err, bufio.ErrTooLong):
		return problem(Changed, want, "event %d has been changed: it does not match its hash", want)
	case err != nil:
		return err
	case event.Seq < want || event.Seq > want && x.holds(want):
		return problem(OutOfOrder, want, "event %d is out of order: event %d stands in its place", want, event.Seq)
	case event.Seq > want:
		return problem(Missing, want, "event %d is missing: event %d stands in its place", want, event.Seq)
	case event.Prev != head.Hash:
		return problem(Changed, max(head.Seq, 1), "event %d has been changed: its hash is not the one that event %d carries", head.Seq, want)
	case event.Seq > x.Seal.Head.Seq:
		return problem(Changed, want, "event %d has been added: the export's first line ends at event %d", want, x.Seal.Head.Seq)
	}
	return nil
}

func (x *Export) holds(seq uint64) bool {
	for event, err := range x.decoded() {
		if err == nil && event.Seq == seq {
			return true
		}
	}
	return false
}
