package web_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestAnOrganiserRunsACampaignWithoutACommand(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	organiser := c.laptop(c.server.Key)
	organiser.tap("#create", "Jewel of Lustria")
	organiser.fill("[name=players]", "Amber\nJade")
	organiser.tap("#create", "Begin")

	organiser.tap("#tasks", "Invite the players")
	organiser.tap("#invite", "Jade")
	organiser.until("a QR code", `document.querySelector(".pass img")?.naturalWidth > 0`)
	link := await[string](organiser, "a link", `document.querySelector(".pass code").textContent`)
	jade := c.phone("")
	jade.open("/")
	jade.fill("[name=code]", link)
	jade.tap("main", "Come in")
	jade.sees("main", "No game until the next round is paired")

	jade.tap("#roster", "Add a unit")
	jade.tap("#add-unit", "Add the unit")
	jade.sees("#roster", "It breaks these rules")
	jade.until("the form to stay open for the next unit", `document.querySelector("#add-unit").open`)
	jade.tap("#roster", "Upload an army list")
	jade.upload("#upload", c.File("army.csv", "Unit;Models;Points;Type\nGuerriers d'\xe9lite;20;240;infantry\n"))
	jade.tap("#upload", "Look it over")
	jade.sees("#upload .refusal", "Choose its encoding")
	jade.fill("#upload [name=encoding]", "windows-1252")
	jade.tap("#upload", "Look it over")
	jade.tap("#upload", "Store it as the roster")
	jade.sees("#roster > ul", "Guerriers d'élite")

	organiser.open("/c/jewel-of-lustria/organise")
	organiser.tap("#round", "Pair round 1")
	organiser.tap("#round", "Copy for Discord")
	organiser.sees("#toast", "Copied.")
	jade.sees("main", "You play Amber at First Blood")
	jade.until("Report result to come first", `document.querySelector("main :is(.button, button)").textContent === "Report result"`)
	jade.tap("main", "Report result")
	jade.fill(`[aria-label$=", Jade"]`, "700")
	jade.fill(`[aria-label$=", Amber"]`, "150")
	jade.tap("#game", "Report the result")
	jade.sees("#result", "It waits for Amber")
	organiser.tap("#tasks", "to confirm it")
	organiser.tap("#result", "Confirm the result")
	jade.sees("#result", "It paid Jade 2 Glory and 1 Loot")
	jade.open("/c/jewel-of-lustria")
	jade.tap("[data-offer=loot] form", "Roll")
	jade.sees("#ledger", "−1 Loot")

	organiser.tap(".tabs", "Organise")
	organiser.tap("#round", "Close round 1")
	organiser.sees("#round", "Pair round 2")

	// The other rounds take the same forms, which is quicker without the browser.
	const organise = "/c/jewel-of-lustria/organise"
	forms := c.reader(c.server.Key)
	for _, round := range []string{"2", "3", "4", "5", "6"} {
		if round == "5" {
			forms.must(forms.page(organise), "Set the team", url.Values{"team": {"Sun"}, "player": {"Amber"}})
			forms.must(forms.page(organise), "Set the team", url.Values{"team": {"Moon"}, "player": {"Jade"}})
		}
		won := "3" // the Star Charts are few
		if round == "6" {
			won = "9" // the last battle takes a lead of five
		}
		forms.must(forms.page(organise), "Pair round "+round, nil)
		report, totals := forms.page(forms.page(organise).first("#round").first("a").attr("href")), url.Values{}
		for _, field := range report.all("input") {
			if _, player, _ := strings.Cut(field.attr("aria-label"), ", "); strings.HasPrefix(field.attr("name"), "vp") {
				totals.Set(field.attr("name"), map[string]string{"Amber": "1", "Jade": won}[player])
			}
		}
		forms.must(report, "Report the result", totals)
		forms.must(forms.page(organise), "Close round "+round, nil)
	}
	jade.tap(".tabs", "Standings")
	jade.sees("#winners", "Moon won Jewel of Lustria")
	jade.tap(".tabs", "Me")
	jade.sees("#winners", "Moon won Jewel of Lustria")
	if over := skaldtest.JSON[view.Overview](c.Skald, "campaign", "show"); strings.Join(over.Winners, ",") != "Jade" {
		t.Errorf("the winners are %v", over.Winners)
	}

	organiser.tap("main", "Invitations")
	organiser.tap("#issued li:last-child", "Revoke")
	organiser.tap("#issued li:last-child", "Revoke it for good")
	jade.sees("h1", "You need an invitation")
}

func TestASeasonMovesOverFromASpreadsheetAndOnToAnotherLaptop(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber")
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/files")
	organiser.upload("#results", c.File("results.csv", "Date,Player 1,Score 1,Player 2,Score 2\n03/04/2026,Amber,12,Jade,7\n"))
	organiser.tap("#results", "Look it over")
	organiser.sees("#results .refusal", "Choose the order of day and month")
	organiser.fill("#results [name=dates]", "dmy")
	organiser.tap("#results", "Look it over")
	organiser.sees("#results .outcome", "2026-04-03")
	organiser.tap("#results", "Import 1 game")
	organiser.sees("#standings", "Jade")

	download := c.reader(c.server.Key).request(http.MethodGet, "/c/club/files/history.jsonl", nil)
	defer download.Body.Close()
	history, err := io.ReadAll(download.Body)
	if err != nil {
		t.Fatal(err)
	}
	other := emptyClub(t)
	organiser = other.laptop(other.server.Key)
	organiser.tap("#import", "Bring in")
	organiser.upload("#import", other.File("club.jsonl", string(history)))
	organiser.tap("#import", "Bring it in")
	organiser.tap(".tabs", "Games")
	organiser.sees("#over", "Amber 12–7 Jade")
}
