package server

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"skald/internal/access"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/web"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"X-Content-Type-Options":  "nosniff",
	// With no-referrer a form's Origin is null, and over plain http nothing else says where it came from.
	"Referrer-Policy":              "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
}

// largestBody is in bytes. A player uploads photos, which grow by a third in JSON, and an organiser whole campaigns.
var largestBody = map[app.Role]int64{app.Anyone: 1 << 20, app.Spectator: 1 << 20, app.Player: 36 << 20, app.Organiser: 256 << 20}

// guard stands before every route.
type guard struct {
	Options
	gate    access.Gate
	names   []string
	origins *http.CrossOriginProtection
	limiter *limiter
	askers  *limiter // of requests to join
	routes  *http.ServeMux
}

func (s *Server) handler(gate access.Gate) (http.Handler, error) {
	g := &guard{
		Options: s.options, origins: http.NewCrossOriginProtection(), routes: http.NewServeMux(),
		limiter: newLimiter(rate.Limit(s.options.Rate), s.options.Rate*burstSeconds), askers: newLimiter(rate.Every(askEvery), askAtOnce),
	}
	computer, _ := os.Hostname() // without it, addresses still work
	short, _, _ := strings.Cut(computer, ".")
	g.names = append([]string{"localhost", computer, short + ".local", hostname(g.Listen)}, g.Names...)
	if public, err := url.Parse(g.URL); g.URL != "" {
		if err != nil {
			return nil, err
		}
		if err := g.origins.AddTrustedOrigin(g.URL); err != nil {
			return nil, err
		}
		g.names = append(g.names, public.Hostname())
		if public.Scheme == "https" {
			gate.TLSHost = public.Host
		}
	}
	gate.Pages = web.New(s.App)
	g.gate = gate
	operations := api.New(s.App, g.Version)

	g.routes.Handle(api.Prefix+"/", operations)
	g.routes.Handle("/", gate.Pages)
	g.routes.Handle("POST "+api.Prefix+app.AskToJoin.Path, g.seldom(operations))
	g.routes.Handle("POST /join/{code}", g.seldom(gate.Pages))
	g.routes.Handle("GET /healthz", refusing(s.health))
	g.routes.Handle("GET /join/{code}", refusing(gate.Join))
	g.routes.Handle("POST /join", refusing(gate.Join))
	g.routes.Handle("POST /leave", refusing(gate.Leave))
	return g, nil
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), 3*time.Second)
	defer cancel()
	w.Header().Set("Cache-Control", "no-store")
	if err := s.App.Health(ctx); err != nil {
		s.options.Log.Error("cannot write", "error", err)
		return fault.New(fault.Unavailable, "the server cannot write").Try("Its log has the cause.")
	}
	_, err := io.WriteString(w, "ok\n"+backupTrouble(s.App.BackupStatus()))
	return err
}

// refusing answers a handler's error as a problem, or to a person as plain words.
type refusing func(http.ResponseWriter, *http.Request) error

func (h refusing) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch err := h(w, r); {
	case err == nil:
	case strings.HasPrefix(r.URL.Path, api.Prefix) || fault.CodeOf(err) == fault.Internal:
		api.Refuse(w, r, err)
	default:
		http.Error(w, web.Explain(err), fault.Status(err))
	}
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range securityHeaders {
		w.Header().Set(name, value)
	}
	x, r := begin(w, r, g.Patience)
	defer x.end(g.Log, r, g.client(r))
	refusing(g.admit).ServeHTTP(x, r)
}

func (g *guard) admit(w http.ResponseWriter, r *http.Request) error {
	if !g.ours(r.Host) {
		return fault.New(fault.Forbidden, "this Skald does not answer to the name %s", fault.Quote(r.Host)).
			TryCommand("If it should, its organiser can start it with --url.").
			TryOnPage("If it should, whoever runs Skald can make that its public address.")
	}
	if g.origins.Check(r) != nil {
		return fault.New(fault.Forbidden, "that request came from another site").Try("Use Skald's own pages.")
	}
	if !g.gate.HasKey(r) {
		leave, ok := g.limiter.enter(g.client(r), time.Now())
		if !ok {
			return fault.New(fault.TooOften, "too many requests have come from your address").Try("Wait a moment.")
		}
		defer leave()
	}
	r, err := g.gate.Identify(r)
	if err != nil {
		return err
	}
	if err := g.gate.Settle(w, r); err != nil {
		g.Log.Warn("cannot give the organiser's browser a pass", "error", err) // the start-up link still serves
	}
	r.Body = http.MaxBytesReader(w, r.Body, largestBody[access.Who(r, "").Role])
	g.routes.ServeHTTP(w, r)
	return nil
}

// ours refuses a name that someone has pointed at this computer, to make their
// own page look like ours to a browser. A bare address cannot be used that way.
func (g *guard) ours(host string) bool {
	name := strings.TrimSuffix(hostname(host), ".")
	_, err := netip.ParseAddr(name)
	return err == nil || name != "" && slices.ContainsFunc(g.names, func(ours string) bool { return strings.EqualFold(ours, name) })
}

func hostname(hostport string) string { return (&url.URL{Host: hostport}).Hostname() }

// client is the address that a request came from. Only a proxy on this computer is believed.
func (g *guard) client(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	last, err := netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:]))
	if err == nil && g.URL != "" && peer.Addr().IsLoopback() {
		return last
	}
	return peer.Addr()
}
