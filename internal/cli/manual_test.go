package cli

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"skald/internal/rules/battlelog"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// A command runs from its program's name to a pipe, a redirection or a comment.
	shellCommand = regexp.MustCompile(`(?m)(?:^ *|bin/|-u skald )skald( [^|<>#\n]*)`)
)

// Other tests run the manual's walk-throughs. The rest of its commands name files and servers that are not here.
func TestEveryCommandInTheManualAndTheHelpIsAValidCall(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	var scripts []string
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, shellBlock.FindAllString(string(text), -1)...)
	}
	scripts = append(scripts, examplesUnder((&cli{}).root())...)

	commands := shellCommand.FindAllStringSubmatch(strings.ReplaceAll(strings.Join(scripts, "\n"), "\\\n", ""), -1)
	if len(commands) < 100 {
		t.Fatalf("found only %d commands", len(commands))
	}
	for _, command := range commands {
		if err := checkCall(command[1]); err != nil {
			t.Errorf("skald%s: %v", command[1], err)
		}
	}
}

func examplesUnder(cmd *cobra.Command) []string {
	all := []string{cmd.Example}
	for _, sub := range cmd.Commands() {
		all = append(all, examplesUnder(sub)...)
	}
	return all
}

func checkCall(words string) error {
	line, err := battlelog.Parse("skald" + regexp.MustCompile(`'[^']*'`).ReplaceAllString(words, "quoted"))
	if err != nil {
		return err
	}
	var args []string
	for _, token := range line.Tokens {
		args = append(args, token.Text)
	}
	root := (&cli{}).root()
	root.InitDefaultCompletionCmd()
	cmd, args, err := root.Find(args)
	if err != nil {
		return err
	}
	if err := cmd.ParseFlags(args); err != nil {
		return err
	}
	return errors.Join(cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
}
