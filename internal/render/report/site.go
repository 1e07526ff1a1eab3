package report

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"time"

	"skald/events"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/view"
)

// Site is all that a campaign's site shows.
type Site struct {
	Source
	Overview   view.Overview
	Standings  []view.Standing
	Teams      []view.TeamStanding
	Versions   []view.Version
	Rounds     []view.Round
	Course     view.Course
	Challenges []view.Challenge
	Ledger     []view.Entry
	Workings   map[uint64]*view.Working    // by the entry's id
	Units      map[string][]view.UnitStory // by the player's name
	Games      []view.Game
	Walkovers  []view.Walkover
	Photos     []view.Photo
	// Pages has each player's page, since a name would not do for a file's.
	Pages map[string]string
	// Battle fetches one game at a time, since all their turns together are large.
	Battle    func(events.GameID) (Battle, error)
	ReadPhoto PhotoReader
	// War is nil without a map. WarAt fetches its earlier stops.
	War   *view.War
	WarAt func(stop int) (view.War, error)
}

// overview is a site, or one player's part of it.
type overview struct {
	Site
	Player  *view.Standing
	Gallery []photo
}

// Zip writes the site. Its links are relative, so it works in any folder of any host, or with none.
func (s Site) Zip(out io.Writer, made time.Time) error {
	w := siteWriter{Writer: zip.NewWriter(out), made: made}
	files := s.addPhotos(&w)
	whole := overview{Site: s, Gallery: shown("", s.Photos, files)}
	w.add("index.html")(render("index.html", page{s.Source, s.Campaign, "./", whole}))
	w.add("ledger.html")(render("ledger.html", page{s.Source, "The ledger · " + s.Campaign, "./", whole}))
	w.add("rules.html")(render("rules.html", page{s.Source, "The rules · " + s.Campaign, "./", whole}))
	for _, table := range []sheet.Sheet{results.Standings(s.Standings), results.Games(s.Games, s.Walkovers), results.Ledger(s.Ledger)} {
		w.add(table.FileName("csv"))(table.CSV())
		w.add(table.FileName("xlsx"))(table.Workbook())
	}
	for _, row := range s.Standings {
		w.add(s.Pages[row.Player])(render("player.html", page{s.Source, row.Player + " · " + s.Campaign, "../", whole.of(row)}))
	}
	if err := s.addMaps(&w); err != nil {
		return err
	}
	for i := range s.Games {
		b, err := s.Battle(s.Games[i].ID)
		if err != nil {
			return err
		}
		w.add(fmt.Sprintf("games/%s.html", b.Game.ID))(battlePage(b, "../", files))
	}
	return errors.Join(w.err, w.Close())
}

// addPhotos writes one photo at a time, and gives the address of each from the site's top folder.
func (s Site) addPhotos(w *siteWriter) addresses {
	files := addresses{}
	for _, entry := range s.Photos {
		if entry.Removed || files[entry.SHA256] != "" || w.err != nil {
			continue
		}
		if data, err := s.ReadPhoto(entry); data != nil || err != nil {
			files[entry.SHA256] = "photos/" + string(entry.SHA256) + ".jpg"
			w.add(files[entry.SHA256])(data, err)
		}
	}
	return files
}

func (o overview) of(row view.Standing) overview {
	o.Player = &row
	o.Ledger = slices.DeleteFunc(slices.Clone(o.Ledger), func(e view.Entry) bool { return e.Player != row.Player })
	o.Games = slices.DeleteFunc(slices.Clone(o.Games), func(g view.Game) bool {
		return !slices.ContainsFunc(g.Players, func(p view.Player) bool { return p.Name == row.Player })
	})
	return o
}

// siteWriter keeps its first error.
type siteWriter struct {
	*zip.Writer
	made time.Time
	err  error
}

func (w *siteWriter) add(name string) func([]byte, error) {
	return func(content []byte, err error) {
		if w.err = errors.Join(w.err, err); w.err != nil {
			return
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: w.made}
		if path.Ext(name) == ".jpg" {
			header.Method = zip.Store
		}
		entry, err := w.CreateHeader(header)
		w.err = err
		if err == nil {
			_, w.err = entry.Write(content)
		}
	}
}
