//go:build linux

package bench

import (
	"bytes"
	"database/sql"
	"math"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// bareLog is JetStream with Skald's durability, and nothing of Skald's around it.
type bareLog struct {
	testing.TB
	js   jetstream.JetStream
	stop func()
}

func openBareLog(tb testing.TB, dir string) bareLog {
	ns, err := server.NewServer(&server.Options{
		ServerName: "skald", DontListen: true, NoSigs: true, NoLog: true, JetStream: true, StoreDir: dir, SyncAlways: true,
		JetStreamMaxStore: math.MaxInt64 / 2,
	})
	check(tb, err)
	ns.Start()
	if !ns.ReadyForConnections(time.Minute) {
		tb.Fatal("NATS did not become ready")
	}
	conn, err := nats.Connect("", nats.InProcessServer(ns))
	check(tb, err)
	js, err := jetstream.New(conn)
	check(tb, err)
	return bareLog{tb, js, func() {
		conn.Close()
		ns.Shutdown()
		ns.WaitForShutdown()
	}}
}

func newBareLog(tb testing.TB) bareLog {
	l := openBareLog(tb, tb.TempDir())
	tb.Cleanup(l.stop)
	_, err := l.js.CreateStream(tb.Context(), jetstream.StreamConfig{Name: "BARE", Subjects: []string{"bare"}})
	check(tb, err)
	return l
}

func (l bareLog) publish(message []byte) {
	_, err := l.js.Publish(l.Context(), "bare", message)
	check(l, err)
}

// scan reads Skald's stream by an ordered consumer, decodes each event, and returns their number.
func (l bareLog) scan() (count int) {
	consumer, err := l.js.OrderedConsumer(l.Context(), "SKALD", jetstream.OrderedConsumerConfig{})
	check(l, err)
	messages, err := consumer.Messages()
	check(l, err)
	defer messages.Stop()
	for pending := uint64(1); pending > 0; {
		message, err := messages.Next()
		check(l, err)
		for line := range bytes.Lines(message.Data()) {
			_, err := events.Decode(bytes.TrimSuffix(line, []byte("\n")))
			check(l, err)
			count++
		}
		about, err := message.Metadata()
		check(l, err)
		pending = about.NumPending
	}
	return count
}

// newBareTable returns a function that keeps a message in SQLite, in one transaction with a checkpoint.
func newBareTable(tb testing.TB) func([]byte) {
	db, err := sql.Open("sqlite3", filepath.Join(tb.TempDir(), "bare.db")+"?_journal_mode=WAL&_synchronous=NORMAL")
	check(tb, err)
	tb.Cleanup(func() { check(tb, db.Close()) })
	_, err = db.Exec(`CREATE TABLE rows (message BLOB); CREATE TABLE checkpoint (seq INTEGER); INSERT INTO checkpoint VALUES (0)`)
	check(tb, err)
	return func(message []byte) {
		_, err := db.Exec(`BEGIN; INSERT INTO rows VALUES (?); UPDATE checkpoint SET seq = seq + 1; COMMIT`, message)
		check(tb, err)
	}
}
