package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"

	"skald/config"
	"skald/internal/app"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

// startOne starts a NATS server in this process, and returns its address.
func startOne(t *testing.T, options natsd.Options) string {
	options.Host, options.Port, options.JetStream, options.StoreDir, options.NoSigs = "127.0.0.1", natsd.RANDOM_PORT, true, t.TempDir(), true
	node, err := natsd.NewServer(&options)
	if err != nil {
		t.Fatal(err)
	}
	node.Start()
	t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
	if !node.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	return node.Addr().String()
}

func TestAServerIsReachedWithTLSAndAPassword(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	certificate := lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	address := startOne(t, natsd.Options{
		Username: "club", Password: "secret", MaxPayload: 32 << 20, TLSTimeout: 30, AuthTimeout: 30,
		TLSConfig: &tls.Config{Certificates: lender.TLS.Certificates, ClientAuth: tls.RequireAnyClientCert},
	})
	s := skaldtest.New(t)
	s.File("cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})))
	s.File("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	with := func(password, files string) *skaldtest.Skald {
		return s.With("--config", s.File("nats.yaml", fmt.Sprintf("nats: {url: 'tls://club:%s@%s', replicas: 1, %s}", password, address, files)))
	}

	const all = "ca: cert.pem, cert: cert.pem, key: key.pem"
	for want, got := range map[string]string{
		"Authorization": with("secrets", all).Refused("standings"),
		"certificate":   with("secret", "cert: cert.pem, key: key.pem").Refused("standings"),
		"nats.url":      with("secret", "ca: cert.pem").Refused("standings"),
		"none.creds":    with("secret", all+", creds: none.creds").Refused("standings"),
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "secret") {
			t.Errorf("want %s, and no password: %s", want, got)
		}
	}
	with("secret", all).Import(muster("Amber", "Jade"))
	if got := s.Run("standings"); !strings.Contains(got.Err, "are in a NATS cluster") {
		t.Errorf("without nats.url: %+v", got)
	}
}

func TestWhatCouldLoseEventsIsRefusedOnConnecting(t *testing.T) {
	laptop := skaldtest.New(t)
	laptop.Import(muster("Amber", "Jade"))
	settings := laptop.File("nats.yaml", "nats: {replicas: 1, url: '"+startOne(t, natsd.Options{})+"'}")
	for want, s := range map[string]*skaldtest.Skald{"has an event store of its own": laptop, "set max_payload": skaldtest.New(t)} {
		if got := s.Run("--config", settings, "standings"); got.Status == 0 || !strings.Contains(got.Err, want) {
			t.Errorf("%+v", got)
		}
	}
}

func TestALaptopMovesToAClusterByBackupAndRestore(t *testing.T) {
	laptop := skaldtest.New(t)
	laptop.Import(muster("Amber", "Jade") + "end-game\n")
	code, backup := laptop.Invite("Amber").Code, filepath.Join(t.TempDir(), "club.backup")
	laptop.Must("backup", backup)

	cluster := config.NATS{URL: startOne(t, natsd.Options{MaxPayload: 32 << 20}), Replicas: 1}
	// This one is running already, and has never seen the backup.
	other, _ := skaldtest.New(t).Serve(server.Options{App: app.Options{NATS: cluster}})
	first := skaldtest.New(t)
	first.Must("--config", first.File("nats.yaml", "nats: {replicas: 1, url: '"+cluster.URL+"'}"), "restore", backup)

	amber := skaldtest.New(t).With("--server", other.URL, "--token", code)
	for _, command := range []string{"standings", "receipts"} {
		if before, after := laptop.Must(command, "--json"), amber.Must(command, "--json"); before != after {
			t.Errorf("%s on the laptop:\n%s\nand in the cluster:\n%s", command, before, after)
		}
	}
}
