package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"

	"skald/config"
	"skald/internal/fault"
)

// newUser gives the test a home, with a config file unless that is empty.
func newUser(t *testing.T, file string) (home string) {
	t.Helper()
	home = t.TempDir()
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "SKALD_") {
			t.Setenv(name, "")
		}
	}
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME"} {
		t.Setenv(name, home)
	}
	t.Setenv("XDG_DATA_HOME", filepath.Join(home, "share"))
	xdg.Reload()
	if file != "" {
		path, err := xdg.ConfigFile("skald/config.yaml")
		if err == nil {
			err = os.WriteFile(path, []byte(file), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func load(args ...string) (config.Config, error) {
	flags := pflag.NewFlagSet("skald", pflag.ContinueOnError)
	config.AddFlags(flags)
	if err := flags.Parse(args); err != nil {
		return config.Config{}, err
	}
	return config.Load(flags)
}

func TestAFlagBeatsAVariableWhichBeatsTheFile(t *testing.T) {
	newUser(t, "campaign: file\nas: file\nencoding: file\njson: true\n")
	t.Setenv("SKALD_CAMPAIGN", "variable")
	t.Setenv("SKALD_AS", "variable")
	got, err := load("--campaign", "flag")
	if err != nil || got.Campaign != "flag" || got.As != "variable" || got.Encoding != "file" || !got.JSON {
		t.Errorf("%+v (%v)", got, err)
	}
}

func TestWhereTheDataGoes(t *testing.T) {
	for file, want := range map[string]string{
		"":             "share/skald",
		"data: club":   "skald/club", // beside the file
		"data: ~/club": "club",
	} {
		home := newUser(t, file)
		if got, err := load(); err != nil || got.Data != filepath.Join(home, want) {
			t.Errorf("with %q it is %s (%v), want %s in %s", file, got.Data, err, want, home)
		}
	}
}

func TestWrongSettingsAreAWrongCall(t *testing.T) {
	for _, c := range []struct{ file, flag, says string }{
		{file: "kampaign: winter", says: `config.yaml: no setting is called "kampaign". Did you mean "campaign"?`},
		{file: "data: [", says: "config.yaml: the settings cannot be read"},
		{file: "json: perhaps", says: "wrong kind of value"},
		{flag: "--config=missing.yaml", says: "missing.yaml: "},
		{flag: "--data=", says: "the data directory has no name"},
	} {
		newUser(t, c.file)
		if _, err := load(c.flag); fault.CodeOf(err) != fault.Usage || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s%s: %v", c.file, c.flag, err)
		}
	}
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		file         string
		lan, backups bool
	}{
		{"serve:\n  # lan: true\nnats:\ncampaign:\ndata:\n", false, true},
		{"serve: {}", false, true},
		{"\ufeffserve:\r\n  lan: no\r\n  backups: no\r\n", false, false},
		{"serve:\n  lan: Yes\n  backups: false", true, false},
		{"serve:\n  lan: on\n  backups: true\n  rate:\njson: off", true, true},
	} {
		newUser(t, c.file)
		got, err := load()
		want := ""
		if c.backups {
			want = filepath.Join(got.Data, "backups")
		}
		if err != nil || got.Serve.LAN != c.lan || got.BackupFolder() != want {
			t.Errorf("%q gives %+v (%v)", c.file, got.Serve, err)
		}
	}
}
