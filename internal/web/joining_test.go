package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"skald/internal/app"
	"skald/internal/skaldtest"
)

func TestAClubJoinsByOneLink(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--name", "The Club")
	laptop := c.laptop(c.server.Key)
	laptop.open("/c/club/invitations")
	laptop.tap("#invite", "One link for the club")
	laptop.sees(".poster", "The Club")
	link := func(d *device) string {
		_, code, _ := strings.Cut(await[string](d, "a link", `document.querySelector(".pass code")?.textContent`), "/join/")
		return code
	}
	poster := link(laptop)

	amber := c.phone(poster)
	amber.fill("[name=name]", "Amber")
	amber.fill("[name=faction]", "Elves")
	amber.tap("#join", "Ask to join")
	amber.sees("#waiting", "Amber, Elves")
	amber.open("/c/club")
	amber.sees("h1", "You need an invitation")
	amber.open("/join/" + poster)
	amber.sees("#waiting", "Amber, Elves")
	laptop.tap("#requests", "Let Amber in")
	amber.sees(".whoami", "Amber")

	amber.tap("#device", "Show my link")
	tablet := c.phone(link(amber))
	tablet.open("/c/club/report")
	tablet.fill("[name=player2]", "none")
	tablet.fill("[name=guest2]", "Pearl")
	tablet.fill("[name=vp1]", "5")
	tablet.fill("[name=vp2]", "3")
	tablet.tap("#game", "Report the result")
	tablet.sees("main", "It waits for the organiser")
	c.Must("game", "confirm", "g1")
	tablet.open("/c/club/stats?name=Amber")
	tablet.sees("#by-opponent", "Pearl 1 1 0 0")
	tablet.sees("#by-faction", "Elves 1 1 0 0")
}

func TestADoubleClickOnRevokeTakesOneLinkAndNeverTheOrganisers(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("invite", "--all")
	laptop := c.laptop(c.Invite("--organiser").Code)
	laptop.open("/c/club/invitations")
	laptop.sees("#issued li:last-child", "this browser")
	laptop.lacks("#issued li:last-child button")
	laptop.tap("#issued", "Amber")
	spot := await[[2]float64](laptop, "the button", findControl, "#issued", "Revoke it for good")
	laptop.press(spot)
	laptop.sees("#issued li:first-child", "Jade")
	laptop.do(chromedp.MouseClickXY(spot[0], spot[1], chromedp.ClickCount(2)))
	laptop.open("/c/club/invitations")
	if left := skaldtest.JSON[[]app.Invitation](c.Skald, "invitation", "list"); len(left) != 2 {
		t.Errorf("left: %+v", left)
	}
}
