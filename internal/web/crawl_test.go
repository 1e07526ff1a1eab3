package web_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"skald/internal/rules/battlelog"
)

const (
	script = `<script>alert(1)</script>`
	image  = `"><img src=x onerror=alert(1)>`
)

// A crawl of every link finds that each leads somewhere, that users' text stays
// text, and that every control has a name for a screen reader.
func TestEveryPageIsSoundWhateverThingsAreCalled(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--name", image, "--from", "jewel-of-lustria")
	c.Must("player", "add", script, image, "..", "a/b?c#d")
	c.Must("team", "set", script+"s", script, "..")
	one, two := battlelog.Quote(script), battlelog.Quote(image)
	c.Must("roster", "import", script, c.File("roster.log", "unit "+battlelog.Quote("1"+image)+" type=infantry models=5 cost=50 leader name="+one))
	c.Must("ledger", "award", script, "loot", "2", "--reason", image)
	c.Must("loot", "roll", script, "--item", image)
	owner, organiser := c.reader(c.Invite(script).Code), c.reader(c.server.Key)
	organiser.must(organiser.page("/c/club"), "Pair round 1", url.Values{"table0": {script, image}})
	muster := "scenario lustria/first-blood\nplayer " + one + "\nunit " + two + " type=infantry models=5 cost=50 leader name=" + one + "\nplayer " + two + "\nunit " + one + " type=monster wounds=4 cost=200 leader\n"
	c.Import(muster + "start\nnote " + script + "\ndestroy " + one + "\nend-turn\n")
	c.Import(muster+"start\ncasualties "+two+" 1\n", "--friendly")
	c.Import(muster, "--friendly")
	c.Must("dispute", "open", "g1", "--by", image, "--reason", script, "--action", "8")

	correction := url.Values{"do": {"insert"}, "action": {"8"}, "insert": {"note " + image}, "reason": {image}}
	parts := owner.post("/c/club/games/g1/dispute/proposals", correction).HTML + organiser.post("/c/club/games/g1/dispute/ruling", correction).HTML +
		owner.post("/c/club/games/g2/sheet", nil).HTML + organiser.post("/c/club/invitations", url.Values{"whom": {"everyone"}}).HTML
	if n := strings.Count(parts, "<button class=\"primary"); n != 3 {
		t.Errorf("%d of three previews were made", n)
	}
	checkPage(t, "the previews", parse(t, parts))
	correction.Set("expect", expectOf(t, owner.post("/c/club/games/g1/dispute/proposals", correction)))
	if answer := owner.post("/c/club/games/g1/dispute/proposals", correction); answer.Refusal != "" {
		t.Fatal(answer.Refusal)
	}

	// One scenario's sheet and form stand for the others, and one action for the rest.
	alike := regexp.MustCompile(`(scenarios/|scenario=|action=)[^&]*|#.*`)
	for _, visitor := range []reader{owner, organiser} {
		seen, named := map[string]bool{}, 0
		for paths := []string{"/?all=1"}; len(paths) > 0; paths = paths[1:] {
			page := visitor.page(paths[0])
			checkPage(t, paths[0], page)
			if strings.Contains(page.text(), script) && strings.Contains(page.text(), image) {
				named++
			}
			for _, link := range page.all("a") {
				if path := link.attr("href"); strings.HasPrefix(path, "/") && !seen[alike.ReplaceAllString(path, "$1")] {
					seen[alike.ReplaceAllString(path, "$1")], paths = true, append(paths, path)
				}
			}
		}
		if named < 30 {
			t.Errorf("only %d pages showed both names", named)
		}
	}
}

func checkPage(t *testing.T, path string, page element) {
	t.Helper()
	ids := map[string]bool{}
	for _, e := range page.all() {
		fault := func(what string) { t.Errorf("%s: <%s %v> %s", path, e.Data, e.Attr, what) }
		for _, a := range e.Attr {
			if strings.HasPrefix(a.Key, "on") || a.Key == "style" || strings.Contains(a.Val, "ZgotmplZ") {
				fault("has the attribute " + a.Key)
			}
		}
		if id := e.attr("id"); ids[id] {
			fault("repeats an id")
		} else if id != "" {
			ids[id] = true
		}
		called := e.attr("aria-label") != "" || e.has("aria-hidden")
		switch e.Data {
		case "script", "img", "style":
			if src := e.attr("src"); !strings.HasPrefix(src, "/assets/") && !strings.HasPrefix(src, "data:image/png;") {
				fault("is not Skald's own")
			}
		case "input", "select", "textarea":
			if !called && e.attr("type") != "hidden" && e.within("label").text() == "" {
				fault("has no label")
			}
		case "a", "button", "summary":
			if !called && e.text() == "" {
				fault("has no name")
			}
		}
	}
}
