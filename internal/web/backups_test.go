package web_test

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"skald/internal/app"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func TestAnOrganiserRestoresALostLaptopAndThenGoesBackUnderAPlayersEyes(t *testing.T) {
	t.Parallel()
	lost := skaldtest.New(t)
	lost.Must("campaign", "create", "club", "--name", "The Club")
	lost.Must("player", "add", "Amber", "Jade")
	link, file := lost.Invite("Amber").Code, filepath.Join(t.TempDir(), "club.zip")
	lost.Must("backup", file)

	c := emptyClub(t)
	organiser := c.laptop(c.server.Key)
	organiser.tap("#restore", "Restore a backup")
	organiser.upload("#restore", file)
	organiser.tap("#restore", "Look it over")
	organiser.sees("#restore .outcome", "It comes back")
	organiser.tap("#restore .outcome", "Restore it")
	organiser.sees("main", "The Club")

	amber := c.phone(link)
	amber.open("/c/club/standings")
	c.Must("player", "add", "Onyx")
	organiser.open("/c/club/files")
	organiser.tap("#restore", "Restore a backup")
	organiser.upload("#restore", file)
	organiser.tap("#restore", "Look it over")
	organiser.sees("#restore .outcome", "It has gone on since")
	c.Must("player", "add", "Pearl")
	organiser.tap("#restore .outcome", "Restore anyway")
	organiser.sees("#restore .outcome", "nothing was restored")
	amber.sees("main", "Pearl")

	organiser.tap("#restore .outcome", "Restore anyway")
	organiser.sees("#toast", "The backup is restored")
	amber.until("Pearl to be gone", `!document.querySelector("main").innerText.includes("Pearl")`)
	c.Must("player", "add", "Onyx")
	amber.sees("main", "Onyx")
	c.Must("verify")
}

func TestTroubleWithBackupsShowsOnTheOrganisersPagesAlone(t *testing.T) {
	t.Parallel()
	newer, c := skaldtest.New(t), &club{Skald: skaldtest.New(t), t: t}
	folder := filepath.Join(t.TempDir(), "stick")
	options := server.Options{Names: []string{clubHost}, App: app.Options{Backups: folder}}
	c.Must("campaign", "create", "club")
	c.Must("player", "add", "Amber")
	if err := os.CopyFS(newer.Data, os.DirFS(c.Data)); err != nil {
		t.Fatal(err)
	}
	newer.Must("player", "add", "Onyx")
	_, stop := newer.Serve(options)
	stop()
	c.server, _ = c.Serve(options)
	if err := c.server.App.BackUpAnyChange(t.Context()); err != nil {
		t.Fatal(err)
	}

	organiser := c.phone(c.server.Key)
	zone := emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Kolkata"}
	if _, err := chromedp.Call(organiser.ctx, emulation.SetTimezoneOverride, zone); err != nil {
		t.Fatal(err)
	}
	organiser.open("/c/club/standings")
	organiser.sees("#backups-ahead time", "GMT+5:30")
	organiser.tap("#backups-ahead", "Look that backup over")
	organiser.sees("#backups-ahead .outcome", "It grows")
	organiser.tap("#backups-ahead .outcome", "Restore it")
	organiser.sees("main", "2 players")
	organiser.lacks("#backups-ahead")

	if err := errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	if c.server.App.BackUpAnyChange(t.Context()) == nil {
		t.Fatal("a backup was made in no folder")
	}
	organiser.open("/c/club/organise")
	organiser.sees("#backups-failing", "The last good one is")
	c.phone(c.Invite("Amber").Code).lacks("#backups-failing")
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	organiser.tap("#backups-failing", "Try again now")
	organiser.lacks("#backups-failing")
}

func TestThePageOfADamagedCampaignMendsItFromTheLastBackup(t *testing.T) {
	t.Parallel()
	c := &club{Skald: skaldtest.New(t), t: t}
	options := server.Options{Names: []string{clubHost}, App: app.Options{Backups: t.TempDir()}}
	c.Must("campaign", "create", "club", "--name", "The Club")
	_, stop := c.Serve(options)
	stop()
	if err := os.RemoveAll(filepath.Join(c.Data, "events")); err != nil {
		t.Fatal(err)
	}
	c.server, _ = c.Serve(options)
	if err := c.server.App.BackUpAnyChange(t.Context()); err != nil {
		t.Fatal(err)
	}
	page := func(method, path, form string) string {
		request, err := http.NewRequestWithContext(t.Context(), method, c.server.URL+path, strings.NewReader(form))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Authorization", "Bearer "+c.server.Key)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return string(body)
	}
	offered := regexp.MustCompile(`name="automatic" value="(.+?)"`).FindStringSubmatch(page("GET", "/c/club", ""))
	if offered == nil || !strings.Contains(page("POST", "/restores", "automatic="+offered[1]), "the backup mends it") {
		t.Fatalf("no backup that mends it is offered: %q", offered)
	}
	page("POST", "/restores", "commit=yes&automatic="+offered[1])
	c.Must("verify")
}
