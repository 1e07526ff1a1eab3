package web

import (
	"fmt"
	"io"
	"net/http"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/picture"
	"skald/internal/fault"
	"skald/internal/photo"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/web/table"
)

const photosPerPage = 24

// shownPhoto is a photo on a page.
type shownPhoto struct {
	view.Photo
	Path     string
	GamePath string
	Mine     bool // the visitor may remove it
}

func (v *visit) shownPhotos(photos []view.Photo) (shown []shownPhoto) {
	for _, p := range photos {
		mine := v.me.Role == app.Organiser || !p.Evidence && v.me.Name == p.By
		shown = append(shown, shownPhoto{p, v.path("photos", string(p.ID)), wording.When(p.Game != "", v.gamePath(p.Game)), mine})
	}
	return shown
}

// galleryPage is a campaign's photos, the newest first.
type galleryPage struct {
	frame
	Photos []shownPhoto
	Games  map[events.GameID]string // who played each
	Older  int                      // how many to skip for the next page, if there is one
}

func showGallery(v *visit) error {
	p := galleryPage{frame: v.liveFrame("Photos", gamesTab), Games: map[events.GameID]string{}}
	all := slices.DeleteFunc(ask(v, app.ListPhotos, app.WhichPhotos{}), func(p view.Photo) bool { return p.Removed })
	slices.Reverse(all)
	skip := max(0, min(v.number("skip"), len(all)))
	all = all[skip:]
	if len(all) > photosPerPage {
		all, p.Older = all[:photosPerPage], skip+photosPerPage
	}
	p.Photos = v.shownPhotos(all)
	for _, entry := range all {
		if entry.Game != "" && p.Games[entry.Game] == "" {
			game := deref(ask(v, app.ShowGame, app.GameAt{Game: entry.Game}))
			p.Games[entry.Game] = wording.Players(&game.Game)
		}
	}
	return v.show("gallery", p)
}

// photosPage is where a game's photos are added, and put in their turns.
type photosPage struct {
	frame
	Game   table.Game
	Turns  []view.TurnName
	Now    string
	Photos []shownPhoto
	Plays  bool
}

func showPhotos(v *visit) error {
	p := photosPage{frame: v.liveFrame("Photos", gamesTab)}
	now := ask(v, app.ShowPicture, app.GameAt{Game: v.game()})
	p.Photos = v.shownPhotos(ask(v, app.ListPhotos, app.WhichPhotos{Game: v.game()}))
	if v.err != nil {
		return v.err
	}
	p.Game, p.Turns, p.Now = v.viewOf(&now.Scene.Game), now.Turns, now.Scene.At
	p.Plays = p.HasSay(p.Game.Game)
	return v.show("photos", p)
}

// TurnOf finds a photo's moment among the turns. A whole round stands for its last turn.
func (p photosPage) TurnOf(at string) string {
	for _, turn := range slices.Backward(p.Turns) {
		if turn.At == at || turn.At+".1" == at || fmt.Sprint(turn.Round) == at {
			return turn.At
		}
	}
	return at
}

// servePhoto has a browser ask each time, so that a photo which is removed or made private is gone at once.
func servePhoto(v *visit) error {
	in := app.PhotoAs{Photo: v.photo(), Small: v.ticked("small")}
	entry := ask(v, app.ShowPhoto, app.OnePhoto{Photo: in.Photo})
	tag := fmt.Sprintf(`"%s-%t"`, entry.SHA256, in.Small)
	status, file := http.StatusNotModified, app.Download{Type: "image/jpeg"}
	if v.r.Header.Get("If-None-Match") != tag {
		status, file = http.StatusOK, ask(v, app.DownloadPhoto, in)
	}
	if v.err != nil {
		return v.err
	}
	v.w.Header().Set("Content-Type", file.Type)
	v.w.Header().Set("Cache-Control", "private, no-cache")
	v.w.Header().Set("ETag", tag)
	v.w.WriteHeader(status)
	_, _ = v.w.Write(file.Data) // a phone that has hung up needs no more
	return nil
}

func (v *visit) photo() events.PhotoID { return events.PhotoID(v.r.PathValue("photo")) }

// uploadedPhoto reads a form's field "photo", if a file was chosen there.
func (v *visit) uploadedPhoto() (with campaign.WithPhoto) {
	file, header, err := v.r.FormFile("photo")
	if err != nil {
		return with
	}
	defer file.Close()
	with.Photo, err = io.ReadAll(io.LimitReader(file, photo.MaxBytes+1))
	v.fail(err)
	v.fail(fault.At(photo.Check(with.Photo), header.Filename, 0))
	return with
}

func addPhoto(v *visit) error {
	ask(v, app.AddPhoto, picture.AddPhoto{Game: v.game(), At: v.field("at"), Caption: v.field("caption"), WithPhoto: v.uploadedPhoto()})
	return v.done("The photo is added.")
}

func labelPhoto(v *visit) error {
	ask(v, app.LabelPhoto, picture.LabelPhoto{Photo: v.photo(), At: v.field("at"), Caption: new(v.field("caption"))})
	return v.done("Saved.")
}

func removePhoto(v *visit) error {
	removed := ask(v, app.RemovePhoto, picture.RemovePhoto{Photo: v.photo(), Reason: v.field("reason")})
	return v.done(append([]string{"The photo is removed."}, removed.Warnings...)...)
}

// HasSay reports whether the visitor plays in a game, or organises it.
func (f frame) HasSay(g *view.Game) bool { return f.Organises() || table.Seated(g, f.Me.Name) }
