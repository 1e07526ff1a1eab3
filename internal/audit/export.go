package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
)

const exportKind = "skald-campaign"

// Commands yields a chain from its first event, in the runs that were stored together.
type Commands = iter.Seq2[[]events.Event, error]

// header is an export's first line. A chain cut short is still a chain, so it states where the chain ends.
type header struct {
	Export   string            `json:"export"`
	Format   int               `json:"format"`
	Campaign events.CampaignID `json:"campaign"`
	Events   uint64            `json:"events"`
	Head     events.Hash       `json:"head"`
	Receipt  string            `json:"receipt"`
}

// WriteExport writes a chain as JSON Lines: a header with the seal, which is a
// receipt for its head, then each event as it is stored.
func WriteExport(w io.Writer, seal Receipt, commands Commands) error {
	if err := json.NewEncoder(w).Encode(header{exportKind, events.Format, seal.Campaign, seal.Head.Seq, seal.Head.Hash, seal.String()}); err != nil {
		return err
	}
	var head events.Head
	for batch, err := range commands {
		for i := 0; i < len(batch) && err == nil; i++ {
			_, err = fmt.Fprintf(w, "%s\n", batch[i].Bytes())
			head = batch[i].Head()
		}
		if err != nil || head == seal.Head {
			return err
		}
	}
	return fmt.Errorf("%w: the store ends at event %d, and never reaches event %d as it was stored", events.ErrDamaged, head.Seq, seal.Head.Seq)
}

// Export is an exported campaign whose header has been read.
type Export struct {
	Seal  Receipt // the header's: whose chain it is, and where it ends
	lines [][]byte
}

// ReadExport reads an export's header. It forgives what an editor or a mail program does to line ends.
func ReadExport(file string, data []byte) (*Export, error) {
	refuse := func(code fault.Code, cause, cure string) error {
		return fault.At(fault.New(code, "%s", cause).Try("%s", cure), file, 1)
	}
	lines := bytes.Split(bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\r\n"), []byte("\n"))
	var h header
	if json.Unmarshal(lines[0], &h) != nil || h.Export != exportKind {
		return nil, fault.At(fault.New(fault.Malformed, "this does not begin as an exported campaign does").TryCommand(`Give a file that "skald campaign export" wrote, whole.`).TryOnPage("Give the file that “The whole history” downloads."), file, 1)
	}
	if h.Format != events.Format {
		return nil, refuse(fault.Malformed, "this export was written by a newer Skald", "Use that version, or a later one.")
	}
	seals, err := FindReceipts(h.Receipt)
	if id, _ := campaign.ParseID(string(h.Campaign)); err != nil || id != h.Campaign ||
		seals[0].Campaign != h.Campaign || seals[0].Head != (events.Head{Seq: h.Events, Hash: h.Head}) {
		return nil, refuse(fault.Damaged, "the export's first line is not as it was signed", "Ask for a fresh export.")
	}
	return &Export{seals[0], lines[1:]}, nil
}

// Commands yields the export's events as far as they make a chain, and then a [Problem].
func (x *Export) Commands(yield func([]events.Event, error) bool) {
	var head events.Head
	var batch []events.Event
	for i := range x.lines {
		event, err := x.follow(head, i)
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
		batch, head = append(batch, event), event.Head()
	}
	if len(batch) > 0 {
		yield(batch, nil)
	}
}

func decodeLine(line []byte) (events.Event, error) {
	return events.Decode(bytes.TrimSuffix(line, []byte("\r")))
}

func (x *Export) follow(head events.Head, i int) (events.Event, error) {
	want := head.Seq + 1
	isWanted := func(line []byte) bool {
		event, err := decodeLine(line)
		return err == nil && event.Seq == want
	}
	event, err := decodeLine(x.lines[i])
	switch {
	case errors.Is(err, events.ErrNewer):
		return event, problem(Newer, want, "event %d was written by a newer Skald, so this one cannot check it", want)
	case err != nil:
		return event, problem(Changed, want, "event %d has been changed: it does not match its hash", want)
	case event.Seq < want || event.Seq > want && slices.ContainsFunc(x.lines[i:], isWanted):
		return event, problem(OutOfOrder, want, "event %d is out of order: event %d stands in its place", want, event.Seq)
	case event.Seq > want:
		return event, problem(Missing, want, "event %d is missing: event %d stands in its place", want, event.Seq)
	case event.Prev != head.Hash:
		return event, problem(Changed, max(head.Seq, 1), "event %d has been changed: its hash is not the one that event %d carries", head.Seq, want)
	case event.Seq > x.Seal.Head.Seq:
		return event, problem(Changed, want, "event %d has been added: the export's first line ends at event %d", want, x.Seal.Head.Seq)
	}
	return event, nil
}
