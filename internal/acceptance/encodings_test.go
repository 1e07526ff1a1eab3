package acceptance

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"skald/internal/skaldtest"
)

func TestALogReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	windows := strings.ReplaceAll(race, "\n", "\r\n")
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(windows)
		must(t, err)
		return text
	}
	s := skaldtest.New(t)
	want := s.Import(race)
	for _, c := range []struct{ name, log, encoding string }{
		{name: "Windows", log: windows},
		{name: "an old Mac", log: strings.ReplaceAll(race, "\n", "\r")},
		{name: "Notepad", log: encoded(unicode.UTF8BOM)},
		{name: "PowerShell", log: encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
		{name: "big-endian UTF-16", log: encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM))},
		{name: "a word processor", log: strings.NewReplacer(`="`, "=“", ` "`, "\u00a0“", "\"\n", "”\n").Replace(race)},
		{name: "a code page", log: encoded(charmap.Windows1252), encoding: "windows-1252"},
	} {
		t.Log(c.name)
		got := s.Import(c.log, "--again", "--encoding", c.encoding)
		got.ID = want.ID
		same(t, want, got)
	}

	for _, log := range []string{encoded(charmap.Windows1252), encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))} {
		if refusal := s.Refused("game", "import", s.File("old.log", log)); !strings.Contains(refusal, "--encoding") {
			t.Errorf("the refusal is %s", refusal)
		}
	}
}
