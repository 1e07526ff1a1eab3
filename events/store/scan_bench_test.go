package store

import (
	"fmt"
	"testing"

	"skald/events"
)

// BenchmarkReadingACampaign compares a whole read with its parts, and with a request for each message.
func BenchmarkReadingACampaign(b *testing.B) {
	const id, commands = "club", 5_000
	s, err := Open(b.Context(), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	var head events.Head
	for i := range commands {
		batch, err := events.Seal(head, events.Stamp{Campaign: id, Command: fmt.Sprint(i)}, events.PlayerJoined{Player: "p1", Name: "Amber"})
		if err == nil {
			err = s.Append(b.Context(), batch)
		}
		if err != nil {
			b.Fatal(err)
		}
		head = batch[0].Head()
	}
	measure := func(name string, read func() (count int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if count := read(); count != commands {
					b.Fatalf("read %d", count)
				}
			}
			b.ReportMetric(float64(b.N*commands)/b.Elapsed().Seconds(), "messages/s")
		})
	}
	measure("requests", func() (count int) {
		for _, err := s.next(b.Context(), id, 1); err == nil; _, err = s.next(b.Context(), id, uint64(count+1)) {
			count++
		}
		return count
	})
	measure("consumer", func() (count int) {
		for range s.consume(b.Context(), id, 1) {
			count++
		}
		return count
	})
	measure("decoded and checked", func() (count int) {
		for batch, err := range s.Read(b.Context(), id, events.Head{}) {
			if err != nil {
				b.Fatal(err)
			}
			count += len(batch)
		}
		return count
	})
}
