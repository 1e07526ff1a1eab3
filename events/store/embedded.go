package store

import (
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// embedded is a NATS server inside this process, and the connection to it.
type embedded struct {
	server *server.Server
	conn   *nats.Conn
}

func startEmbedded(dir string) (*embedded, error) {
	ns, err := server.NewServer(&server.Options{
		ServerName: "skald",
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   dir,
		// By default JetStream acknowledges first and syncs up to two minutes later.
		SyncAlways: true,
		// The default is a share of the free disk, which a store can outgrow without writing a byte.
		JetStreamMaxStore: math.MaxInt64 / 2,
		MaxPayload:        maxPayload,
	})
	if err != nil {
		return nil, err
	}
	e, log := &embedded{server: ns}, &fatalLog{}
	ns.SetLogger(log, false, false)
	ns.Start()
	if err := log.first.Load(); err != nil {
		e.stop()
		return nil, *err
	}
	if !ns.ReadyForConnections(requestTimeout) {
		e.stop()
		return nil, errors.New("NATS did not become ready")
	}
	if e.conn, err = nats.Connect("", nats.InProcessServer(ns)); err != nil {
		e.stop()
		return nil, err
	}
	return e, nil
}

func (e *embedded) stop() {
	if e.conn != nil {
		e.conn.Close()
	}
	e.server.Shutdown()
	e.server.WaitForShutdown()
}

// fatalLog keeps the reason why the server could not start, which it only logs.
type fatalLog struct{ first atomic.Pointer[error] }

func (l *fatalLog) Fatalf(format string, args ...any) {
	l.first.CompareAndSwap(nil, new(fmt.Errorf(format, args...)))
}

func (*fatalLog) Errorf(string, ...any)  {}
func (*fatalLog) Warnf(string, ...any)   {}
func (*fatalLog) Noticef(string, ...any) {}
func (*fatalLog) Debugf(string, ...any)  {}
func (*fatalLog) Tracef(string, ...any)  {}
