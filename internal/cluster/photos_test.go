package cluster

import (
	"fmt"
	"testing"

	natsd "github.com/nats-io/nats-server/v2/server"

	"skald/internal/skaldtest"
)

func TestSkaldsThatShareAStoreShareItsPhotos(t *testing.T) {
	settings := fmt.Sprintf("nats: {url: 'nats://%s', replicas: 1}", startOne(t, natsd.Options{MaxPayload: 32 << 20}))
	one, other := skaldtest.New(t), skaldtest.New(t)
	one, other = one.With("--config", one.File("nats.yaml", settings)), other.With("--config", other.File("nats.yaml", settings))
	one.Import("scenario plain\nplayer Amber\nplayer Jade\nstart\n")
	one.Must("photo", "add", "g1", one.Photo(60, 40))
	if other.Must("photo", "get", "ph1") != one.Must("photo", "get", "ph1") {
		t.Error("the two have different photos")
	}
	other.Must("photo", "remove", "ph1", "--reason", "It shows a face")
	one.Refused("photo", "get", "ph1")
	one.Must("verify")
}
