package web_test

import (
	"archive/zip"
	"bytes"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

// borderWar has saltmarsh, old-ford, crown-hill and iron-mine in a row, with a home at each end.
func borderWar(t *testing.T) *club {
	t.Helper()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "border-war")
	c.Must("player", "add", "Amber", "Jade")
	c.Must("map", "give", "iron-mine", "Jade")
	return c
}

func (d *device) tapLand(id string) {
	d.t.Helper()
	d.press(await[[2]float64](d, "the land "+id, "("+reach+`)(document.querySelector(%s))`, "[data-land="+id+"]"))
	d.until("its card", `!!document.querySelector(%s)`, "#land[data-key="+id+"]")
}

func (d *device) seesLand(id, caption string) {
	d.t.Helper()
	d.until(caption, `document.querySelector(%s)?.textContent.startsWith(%s)`, "[data-land="+id+"] title", caption)
	d.saveShot()
}

func TestARoundOnTheMapAndARulingThatRedrawsIt(t *testing.T) {
	t.Parallel()
	c := borderWar(t)
	amber, jade, organiser := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code), c.laptop(c.server.Key)
	organiser.open("/c/club/map")
	organiser.tapLand("saltmarsh")
	organiser.tap("#give", "Give")
	organiser.sees("#land", "Amber was given Saltmarsh for a home.")
	c.Must("round", "pair")

	// Amber challenges from the map. Jade reports the game, and names herself first.
	amber.tap(".tabs", "Map")
	amber.tapLand("crown-hill")
	amber.sees("#land", "You cannot attack it: it borders no land of Amber's.")
	amber.tapLand("old-ford")
	amber.tap("#attack", "Challenge for it")
	jade.sees("#challenges", "Amber challenges Jade")
	jade.open("/c/club/report?player=Jade&player=Amber")
	jade.fill("[name=vp1]", "4")
	jade.fill("[name=vp2]", "9")
	jade.sees("#game", "Land at stake")
	jade.tap("#game", "Report the result")
	jade.sees("#result", "It waits for Amber")
	amber.open("/c/club/games/g1")
	amber.tap("#result", "Confirm")
	amber.lacks("#result form[action$=confirmation]")

	// The next needs no challenge, and Jade's map follows it.
	amber.open("/c/club/report?player=Amber&player=Jade")
	amber.fill("[name=vp1]", "7")
	amber.fill("[name=vp2]", "1")
	amber.fill("[name=stake]", "barrows")
	amber.tap("#game", "Report the result")
	amber.sees("#game", "Amber cannot attack Barrows")
	amber.fill("[name=stake]", "crown-hill")
	amber.tap("#game", "Report the result")
	amber.sees("#result", "It waits for Jade")
	jade.prefer("dark")
	jade.open("/c/club/map")
	c.With("--as", "Jade").Must("game", "confirm", "g2")
	jade.seesLand("crown-hill", "Crown Hill: Amber's")

	c.Must("round", "close")
	amber.open("/c/club/map?land=red-moor")
	amber.tap("#land", "Settle, for 6 Gold")
	amber.sees("#land", "Amber bought Red Moor.")

	organiser.open("/c/club/games/g1/dispute")
	organiser.fill("#totals [name=vp1]", "2")
	organiser.fill("#totals [name=reason]", "Amber scored 2, not 9.")
	organiser.tap("#totals", "See what would change")
	for _, foreseen := range []string{
		"Old Ford changes hands, from Amber to Jade.", "Crown Hill is cut off from Amber's home.",
		"Amber could not have attacked Crown Hill in game g2", "Amber is left owing 5 Gold",
	} {
		organiser.sees("#totals", foreseen)
	}
	organiser.tap("#totals .outcome", "Make this ruling")
	jade.seesLand("old-ford", "Old Ford: Jade's, cut off")
	jade.seesLand("crown-hill", "Crown Hill: Amber's, cut off")
	if gold := skaldtest.JSON[[]view.Standing](c.Skald, "standings"); gold[0].Balances["gold"] != -5 || gold[1].Balances["gold"] != 3 {
		t.Errorf("the standings are %+v, want Amber on -5 gold and Jade on 3", gold)
	}

	jade.fill("#stops [name=round]", "0")
	jade.seesLand("old-ford", "Old Ford: nobody's")
	jade.fill("#stops [name=round]", "1")
	jade.tap("#changes", "Jade won Old Ford.")
	jade.sees("#result", "A victory for Jade")

	organiser.open("/c/club/games/g2/dispute")
	organiser.fill("#totals [name=stake]", "gull-bay")
	organiser.fill("#totals [name=reason]", "It was for the bay.")
	organiser.tap("#totals", "See what would change")
	organiser.sees("#totals", "Crown Hill changes hands, from Amber to nobody.")
	organiser.sees("#totals", "Gull Bay changes hands, from nobody to Amber.")
}

func TestTheMapIsInTheSiteAndAPictureForTheChat(t *testing.T) {
	t.Parallel()
	c, file := borderWar(t), filepath.Join(t.TempDir(), "site.zip")
	c.Must("player", "rename", "Jade", "<b>Jade")
	c.Must("round", "pair")
	c.Must("round", "result", "<b>Jade=2", "Amber=1", "--stake", "barrows")
	c.Must("site", file)
	site, err := zip.OpenReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer site.Close()
	for name, want := range map[string]string{
		"index.html": `href="map/1.html#barrows"`, "map/0.html": "Barrows: nobody", "map/1.html": `&lt;b&gt;Jade won Barrows. <a href="../games/g1.html"`,
	} {
		if page, err := fs.ReadFile(site, name); !strings.Contains(string(page), want) || strings.Contains(string(page), "<b>Jade") {
			t.Errorf("%s (%v) lacks %q, or has a name as markup", name, err, want)
		}
	}
	drawn := filepath.Join(t.TempDir(), "map.png")
	c.Must("map", "draw", "--round", "0", "--output", drawn)
	c.Must("map", "draw", "--output", drawn)
	picture, _ := os.ReadFile(drawn)
	inSite, _ := fs.ReadFile(site, "map.png")
	if _, err := png.Decode(bytes.NewReader(picture)); err != nil || !bytes.Equal(picture, inSite) {
		t.Errorf("the picture is not the site's, or no PNG: %v", err)
	}
}
