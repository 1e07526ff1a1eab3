package web_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/skaldtest"
)

// The requests are made from the table of operations, so one that is added later is tried too.
func TestWhateverIsAcceptedCanBeShownVerifiedAndRestored(t *testing.T) {
	t.Parallel()
	accepted := map[string]bool{}
	for seed, begin := range [][]string{{}, {"--from", "jewel-of-lustria"}} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			c := emptyClub(t)
			c.Must(append([]string{"campaign", "create", "club"}, begin...)...)
			c.Must("player", "add", "Amber", "Jade", "Onyx", "Pearl")
			c.Must("ledger", "award", "Amber", "loot", "20", "--reason", "Painting")
			c.Must("roster", "import", "Amber", c.File("roster.log", "unit saurus type=infantry models=20 cost=200"))
			c.Import(race, "--friendly")

			r, table := requests{rand.New(rand.NewPCG(uint64(seed), 0))}, app.Operations()
			for _, i := range r.Perm(len(table)) {
				if op := table[i]; op.InCampaign() && r.try(c, op) {
					accepted[op.Name] = true
				}
			}

			if odd := storedOddity.FindString(c.Must("campaign", "export", "-")); odd != "" {
				t.Errorf("stored: %.80s", odd)
			}
			c.reader(c.server.Key).crawl("/c/club")
			c.Must("verify")
			backup := filepath.Join(t.TempDir(), "backup.zip")
			c.Must("backup", backup)
			restored := skaldtest.New(t)
			restored.Must("restore", backup)
			if before, after := c.Must("standings", "--json"), restored.Must("standings", "--json"); before != after {
				t.Errorf("the standings were\n%s\nand are restored as\n%s", before, after)
			}
		})
	}
	if len(accepted) < 60 {
		t.Errorf("only %d operations were ever accepted", len(accepted))
	}
}

// crawl fetches a page, and every page that can be reached from it.
func (r reader) crawl(first string) {
	alike := regexp.MustCompile(`(scenarios/|scenario=|action=|player=|at=)[^&]*|(/report\?).*|#.*`)
	seen := map[string]bool{}
	for paths := []string{first}; len(paths) > 0; paths = paths[1:] {
		for _, link := range r.page(paths[0]).all("a") {
			path := link.attr("href")
			if kind := alike.ReplaceAllString(path, "$1$2"); strings.HasPrefix(path, first) && !strings.HasSuffix(path, ".gif") && !seen[kind] {
				seen[kind], paths = true, append(paths, path)
			}
		}
	}
}

// storedOddity finds a spoilt value in a campaign's events. Only an amount may be below zero.
var storedOddity = regexp.MustCompile(`"\w*[^t]":-777|"\w+":-?(9223372036854775|2147483648)|.{40}x{1000}x{1000}x{1000}`)

// requests makes up inputs.
type requests struct{ *rand.Rand }

// try looks for a sensible input that is accepted. Before each, it sends the same with one value after another spoilt.
func (r requests) try(c *club, op *app.Operation) (accepted bool) {
	tries := 2
	if op.Needs == app.Writing {
		tries = 10
	}
	for range tries {
		in, as := reflect.New(op.In), pick(r, []string{"", "", "", "Amber", "Jade"})
		for _, value := range r.fill(in.Elem(), "") {
			sensible := reflect.ValueOf(value.Interface())
			for _, odd := range r.spoilt(value) {
				value.Set(reflect.ValueOf(odd).Convert(value.Type()))
				send(c, op, as, in)
			}
			value.Set(sensible)
		}
		if send(c, op, as, in) {
			return true
		}
	}
	return false
}

func send(c *club, op *app.Operation, as string, in reflect.Value) (accepted bool) {
	client := api.Client{URL: c.server.URL, Token: c.server.Key}
	err := client.Perform(c.t.Context(), op, app.Caller{Campaign: "club", As: as}, in.Interface(), reflect.New(op.Out).Interface())
	if err != nil && fault.Status(err) >= http.StatusInternalServerError {
		c.t.Errorf("%s as %q with %.60v: %.300v", op.Name, as, in.Elem(), err)
	}
	return err == nil
}

// fill returns the numbers and texts that it has set.
func (r requests) fill(v reflect.Value, name string) (values []reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.String:
		v.SetString(pick(r, sensibleWords(name)))
		return []reflect.Value{v}
	case kind == reflect.Bool:
		v.SetBool(r.IntN(4) == 0)
	case v.CanInt():
		v.SetInt(pick(r, []int64{0, 0, 0, 0, 1, 1, 2, 3, 5}))
		return []reflect.Value{v}
	case kind == reflect.Pointer && r.IntN(3) == 0:
		v.Set(reflect.New(v.Type().Elem()))
		return r.fill(v.Elem(), name)
	case v.Type() == reflect.TypeFor[[]byte]():
		v.SetBytes([]byte(pick(r, sensibleWords(name))))
	case kind == reflect.Slice:
		length := r.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for _, item := range v.Seq2() {
			values = append(values, r.fill(item, name)...)
		}
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			values = append(values, r.fill(value, name)...)
		}
	}
	return values
}

func (r requests) spoilt(v reflect.Value) []any {
	if v.CanInt() {
		return []any{-777, pick(r, []int64{-1, -1 << 63, 1<<63 - 1, 1 << 31})}
	}
	word := v.String()
	return []any{word + strings.Repeat("x", 10_001), pick(r, []string{
		"", " ", "..", "-1", "g0", "g-1", "none", "organiser", "\x00", word + "\x1b[2J", word + "\u009b", word + "\nstart",
		`"` + word, "<b>" + word, "{p1}" + word, strings.ToUpper(word),
		digits.ReplaceAllString(word, "-777"), digits.ReplaceAllString(word, "9223372036854775807"),
	})}
}

var digits = regexp.MustCompile(`\d+`)

func pick[T any](r requests, among []T) T { return among[r.IntN(len(among))] }

// sensibleWords lists what a field of that name might hold. One that it does not know gets a name, or nothing.
func sensibleWords(field string) []string {
	const paper = "scenario plain\nplayer Amber\nplayer %s\nstart\nresult Amber=%d %[1]s=2"
	switch field {
	case "player", "players", "with", "enemy", "tables", "without", "opponent":
		return []string{"Amber", "Amber", "Jade", "Onyx", "Pearl"}
	case "name", "names", "team", "faction":
		return []string{"Pearl", "Onyx", "Gold", "Green"}
	case "game":
		return []string{"g1", "g1", "g2", "g3", "g4"}
	case "scenario", "id":
		return []string{"", "plain", "plain", "lustria/locating-the-crater"}
	case "text":
		return []string{
			race, fmt.Sprintf(paper, "Jade", 3), fmt.Sprintf(paper, "Onyx", 1), "player Jade", "start", "casualties saurus 2",
			"player Beryl guest", "exit wolves", "end-turn", "end-game", "undo", "note Well played",
		}
	case "line":
		return []string{"Amber=3 Jade=1", "Onyx=2 Pearl=2", "Amber=1 Onyx=4", "casualties saurus 1", "note Mended", "saurus models=12"}
	case "content":
		return []string{"unit saurus type=infantry models=10 cost=100", "Player 1,Player 2,Score 1,Score 2\nOnyx,Pearl,5,4\n"}
	case "reason", "item", "items":
		return []string{"Words"}
	case "unit":
		return []string{"saurus"}
	case "currency":
		return []string{"glory", "loot"}
	case "verdict":
		return []string{"upheld", "corrected", "voided"}
	case "do":
		return []string{"strike", "amend", "insert"}
	case "by":
		return []string{"", "", "Amber", "Jade", "faction", "scenario"}
	case "date", "played":
		return []string{"", "2026-03-08"}
	}
	return []string{"", "", "", "Amber"}
}
