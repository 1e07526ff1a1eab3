package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// embedded is a NATS server inside this process, and the connection to it.
//
// When the disk refuses a write, JetStream logs it, never answers, and takes no
// more writes even once there is room. So a request watches the log, and the
// next one starts another server behind the same connection.
type embedded struct {
	dir      string
	unsynced bool // for [Build]
	conn     *nats.Conn
	run      atomic.Pointer[run]

	restarting sync.Mutex
}

// run is one life of the server, and its log.
type run struct {
	*server.Server
	life context.Context // its cause says why it ended
	end  context.CancelCauseFunc

	dir     string
	writing sync.Mutex
	blocks  map[string]*blocks // by stream
}

func (e *embedded) connect() (err error) {
	if err := e.start(); err != nil {
		return err
	}
	e.conn, err = nats.Connect("", nats.InProcessServer(e), nats.MaxReconnects(-1), nats.ReconnectWait(20*time.Millisecond), nats.ReconnectJitter(0, 0))
	if err != nil {
		e.run.Load().stop()
	}
	return err
}

func (e *embedded) start() error {
	ns, err := server.NewServer(&server.Options{
		ServerName: "skald",
		DontListen: true,
		NoSigs:     true,
		JetStream:  true,
		StoreDir:   e.dir,
		// By default JetStream acknowledges first and syncs up to two minutes later.
		SyncAlways: !e.unsynced,
		// The default is a share of the free disk, which a store can outgrow without writing a byte.
		JetStreamMaxStore: math.MaxInt64 / 2,
		MaxPayload:        maxPayload,
	})
	if err != nil {
		return err
	}
	r := &run{Server: ns, dir: e.dir, blocks: map[string]*blocks{}}
	r.life, r.end = context.WithCancelCause(context.Background())
	ns.SetLogger(runLog{r.end}, false, false)
	ns.Start()
	if r.life.Err() == nil && !ns.ReadyForConnections(requestTimeout) {
		r.end(errors.New("NATS did not become ready"))
	}
	if err := context.Cause(r.life); err != nil {
		r.stop()
		return err
	}
	r.noteStreams()
	e.run.Store(r)
	return nil
}

// InProcessConn implements [nats.InProcessConnProvider].
func (e *embedded) InProcessConn() (net.Conn, error) { return e.run.Load().InProcessConn() }

// watch makes a request, which fails at once if the disk does.
func (e *embedded) watch(ctx context.Context, request func(context.Context) error) error {
	r, err := e.living()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(r.life, cancel)()
	if err = request(ctx); err != nil && r.life.Err() != nil {
		return context.Cause(r.life)
	}
	return err
}

func (e *embedded) living() (*run, error) {
	e.restarting.Lock()
	defer e.restarting.Unlock()
	r := e.run.Load()
	if r.life.Err() == nil {
		return r, nil
	}
	if e.conn.IsClosed() {
		return nil, nats.ErrConnectionClosed
	}
	r.stop()
	if e.start() != nil {
		return nil, context.Cause(r.life) // which is still the trouble
	}
	if err := e.conn.ForceReconnect(); err != nil {
		return nil, err
	}
	for e.conn.IsReconnecting() {
		time.Sleep(time.Millisecond)
	}
	return e.run.Load(), nil
}

func (e *embedded) stop() {
	e.conn.Close()
	e.restarting.Lock()
	defer e.restarting.Unlock()
	e.run.Load().stop()
}

func (r *run) stop() {
	r.end(nats.ErrConnectionClosed)
	r.Shutdown()
	r.WaitForShutdown()
}

// runLog ends a run for the failures that the server only logs.
type runLog struct{ end context.CancelCauseFunc }

func (l runLog) Fatalf(format string, args ...any) { l.end(fmt.Errorf(format, args...)) }

func (l runLog) Errorf(_ string, args ...any) {
	for _, arg := range args {
		err, _ := arg.(error)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			l.end(failure)
		}
	}
}

// Warnf passes over a file that is missing, which the server makes again.
func (l runLog) Warnf(format string, args ...any) {
	for _, arg := range args {
		if err, _ := arg.(error); !errors.Is(err, fs.ErrNotExist) {
			l.Errorf(format, arg)
		}
	}
}

func (runLog) Noticef(string, ...any) {}
func (runLog) Debugf(string, ...any)  {}
func (runLog) Tracef(string, ...any)  {}
