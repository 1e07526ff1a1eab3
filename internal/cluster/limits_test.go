package cluster

import (
	"fmt"
	"strings"
	"testing"

	natsd "github.com/nats-io/nats-server/v2/server"

	"skald/internal/skaldtest"
)

func TestFullStorageIsNamedAsWhatItIs(t *testing.T) {
	s := skaldtest.New(t)
	address := startOne(t, natsd.Options{MaxPayload: 32 << 20, JetStreamMaxStore: 2_000})
	s = s.With("--config", s.File("nats.yaml", "nats: {replicas: 1, url: '"+address+"'}"))
	for i := range 20 {
		if got := s.Run("player", "add", fmt.Sprint("Amber ", i)); got.Status != 0 {
			if i == 0 || !strings.Contains(got.Err, "storage is full, so nothing was recorded") {
				t.Fatalf("command %d: %+v", i, got)
			}
			s.Must("standings")
			return
		}
	}
	t.Error("the storage never filled")
}
