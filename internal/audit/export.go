package audit

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"skald/events"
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
func WriteExport(to io.Writer, seal Receipt, commands Commands) error {
	w := bufio.NewWriterSize(to, 64<<10)
	first := header{exportKind, events.Format, seal.Campaign, seal.Head.Seq, seal.Head.Hash, seal.String()}
	if err := json.NewEncoder(w).Encode(first); err != nil {
		return err
	}
	var head events.Head
	for batch, err := range commands {
		if err != nil {
			return err
		}
		for _, event := range batch {
			if _, err := fmt.Fprintf(w, "%s\n", event.Bytes()); err != nil {
				return err
			}
			head = event.Head()
		}
		if head == seal.Head {
			return w.Flush()
		}
	}
	return fmt.Errorf("%w: the store ends at event %d, and never reaches event %d as it was stored", events.ErrDamaged, head.Seq, seal.Head.Seq)
}
