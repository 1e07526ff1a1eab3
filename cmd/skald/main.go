// Skald is a campaign tracker for tabletop wargames. Run "skald help" to begin.
package main

import (
	"context"
	"os"

	"skald/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), cli.Arguments(), cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
