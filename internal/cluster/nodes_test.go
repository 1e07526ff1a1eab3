// Package cluster is tests of Skald under strain: several of it on a NATS cluster
// that loses its leader, and one before a crowd. It also holds what "make cluster" runs.
package cluster

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var atLength = flag.Bool("full", false, "run at the sizes that docs/cluster.md reports")

func sized[T any](short, full T) T {
	if *atLength {
		return full
	}
	return short
}

// With NODE_NAME set the test binary is a NATS server, so that one can be killed outright.
func TestMain(m *testing.M) {
	if os.Getenv("NODE_NAME") == "" {
		os.Exit(m.Run())
	}
	options, err := natsd.ProcessConfigFile("nats.conf")
	if err != nil {
		natsd.PrintAndDie(err.Error())
	}
	node, err := natsd.NewServer(options)
	if err != nil {
		natsd.PrintAndDie(err.Error())
	}
	node.Start()
	_, _ = io.Copy(io.Discard, os.Stdin) // it ends with the test, however that ends
}

// nodes is three NATS servers, each a process.
type nodes struct {
	t       *testing.T
	url     string
	env     map[string][]string
	running map[string]*exec.Cmd
}

func startNodes(t *testing.T) *nodes {
	n := &nodes{t: t, env: map[string][]string{}, running: map[string]*exec.Cmd{}}
	addresses := freeAddresses(t, 6)
	clients, routes := addresses[:3], addresses[3:]
	n.url = "nats://" + strings.Join(clients, ",nats://")
	for i := range 3 {
		name := fmt.Sprint("n", i+1)
		n.env[name] = []string{
			"NODE_NAME=" + name, "NODE_LISTEN='" + clients[i] + "'", "NODE_ROUTE='" + routes[i] + "'", "NODE_STORE='" + t.TempDir() + "'",
			"ROUTE_1=nats://" + routes[0], "ROUTE_2=nats://" + routes[1], "ROUTE_3=nats://" + routes[2],
		}
		n.start(name)
	}
	t.Cleanup(func() {
		for name := range n.running {
			n.kill(name)
		}
	})
	eventually(t, "the NATS servers", func() bool {
		conn, err := nats.Connect(n.url)
		conn.Close()
		return err == nil
	})
	return n
}

func freeAddresses(t *testing.T, count int) (addresses []string) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

func (n *nodes) start(name string) {
	node := exec.Command(os.Args[0])
	node.Env, node.Stderr = append(os.Environ(), n.env[name]...), os.Stderr
	if _, err := node.StdinPipe(); err != nil {
		n.t.Fatal(err)
	}
	if err := node.Start(); err != nil {
		n.t.Fatal(err)
	}
	n.running[name] = node
}

func (n *nodes) kill(name string) {
	if err := n.running[name].Process.Kill(); err != nil {
		n.t.Error(err)
	}
	_ = n.running[name].Wait() // it reports the kill
	delete(n.running, name)
}

// leader waits until the events have a leader and two other replicas in touch with it.
func (n *nodes) leader() (name string) {
	eventually(n.t, "three replicas", func() bool {
		conn, err := nats.Connect(n.url)
		if err != nil {
			return false
		}
		defer conn.Close()
		ctx, cancel := context.WithTimeout(n.t.Context(), time.Second)
		defer cancel()
		js, _ := jetstream.New(conn)
		stream, err := js.Stream(ctx, "SKALD")
		if err != nil {
			return false
		}
		cluster := stream.CachedInfo().Cluster
		name = cluster.Leader
		return name != "" && len(cluster.Replicas) == 2 && cluster.Replicas[0].Current && cluster.Replicas[1].Current
	})
	return name
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
