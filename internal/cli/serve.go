package cli

import (
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"skald/config"
	"skald/internal/app"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/server"
)

func (c *cli) serveCommand() *cobra.Command {
	var open bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web pages and the HTTP API",
		Long: `Serves the web pages and the HTTP API until it is stopped, and prints the
organiser's link. It listens on this computer only, unless told otherwise.
Other commands go on working meanwhile.`,
		Example: `  skald serve --open
  skald serve --lan
  skald serve --url https://skald.example.org`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.serve(cmd, open) },
	}
	config.AddServeFlags(cmd.Flags())
	cmd.Flags().BoolVar(&open, "open", false, "open the organiser's page in the browser")
	return cmd
}

func (c *cli) serve(cmd *cobra.Command, open bool) error {
	ctx, release := signal.NotifyContext(cmd.Context(), stopSignals()...)
	defer release()
	signal.Ignore(syscall.SIGPIPE) // the server must outlive whatever reads its log
	s, err := server.Start(ctx, server.Options{
		Serve: c.config.Serve, App: c.appOptions(), Version: version(), Log: c.logger(),
		Moved: func(network app.Network) {
			if !c.config.JSON {
				_ = c.print(nil, func(p *terminal.Page) { writeNetwork(p, network) }) // the server must outlive its terminal
			}
		},
	})
	if served, ok := errors.AsType[*datadir.Served](err); ok {
		if open {
			return browser.OpenURL(served.URL + "/join/" + served.Key)
		}
		return fault.New(fault.Duplicate, "%v already", served).Try(`Open it with "skald serve --open", or stop it first.`)
	}
	if err != nil {
		return err
	}
	started := struct {
		URL     string      `json:"url"`
		Link    string      `json:"link"`
		Network app.Network `json:"network"`
	}{s.URL, s.URL + "/join/" + s.Key, s.Network()}
	err = c.print(started, func(p *terminal.Page) {
		p.Line("Skald is running. Keep this window open; Ctrl-C stops it.")
		p.Line("")
		p.Line("The organiser's link, for you alone:")
		p.Line("  " + started.Link)
		p.Line("")
		writeNetwork(p, started.Network)
	})
	if open {
		go func() {
			if browser.OpenURL(started.Link) != nil {
				c.warn("No browser could be started. Open the organiser's link yourself.")
			}
		}()
	}
	if err == nil {
		<-ctx.Done()
	}
	release() // a second Ctrl-C ends it at once
	return errors.Join(err, s.Close(ctx))
}

// stopSignals leaves a hang-up out under nohup, since asking for a signal undoes ignoring it.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// logger writes JSON for programs. A person at a terminal is shown only trouble.
func (c *cli) logger() *slog.Logger {
	if _, watched := terminalOf(c.Err); watched {
		return slog.New(slog.NewTextHandler(c.Err, &slog.HandlerOptions{Level: slog.LevelWarn}))
	}
	return slog.New(slog.NewJSONHandler(c.Err, nil))
}

func writeNetwork(p *terminal.Page, network app.Network) {
	p.Line("Players find Skald at " + network.URL)
	if network.Note != "" {
		p.Say(network.Note)
		return
	}
	p.QR(network.URL)
	for _, other := range network.Others {
		p.Line("  or at " + other)
	}
	p.Next("skald invite --all")
}

func (c *cli) lanCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "lan [on|off]",
		Short:   "Show the server's address, or open it to the club's wifi",
		Example: "  skald lan on",
		Args:    cobra.MatchAll(takes(0, 1), cobra.OnlyValidArgs), ValidArgs: []string{"on", "off"},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var network app.Network
			if len(args) == 0 {
				network, err = call(cmd, c, app.ShowNetwork, app.None{})
			} else {
				network, err = call(cmd, c, app.SetNetwork, app.Switch{LAN: args[0] == "on"})
			}
			if err != nil {
				return err
			}
			return c.print(network, func(p *terminal.Page) { writeNetwork(p, network) })
		},
	}
}
