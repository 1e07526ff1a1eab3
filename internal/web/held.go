package web

import (
	"encoding/json"
	"fmt"

	"skald/internal/app"
	"skald/internal/render/wording"
	"skald/internal/web/phone"
	"skald/internal/web/table"
)

// heldGame is what a phone needs to play a game on by itself.
type heldGame struct {
	Title, Engine string
	Copy          string // a [phone.Copy] in JSON, if there is an engine for it
}

// hold lets the browser keep the page, so that it opens with no network. The page fetches itself afresh at once.
func (v *visit) hold(t table.Table) *heldGame {
	v.held = true
	held := &heldGame{Title: fmt.Sprintf("%s, %s", t.Game.ScenarioName, wording.Players(t.Game.Game)), Engine: enginePath()}
	if held.Engine != "" {
		game := ask(v, app.CopyGame, app.OneGame{Game: t.Game.ID})
		text, err := json.Marshal(phone.Copy{Copy: game, Path: t.Game.Path, Player: wording.When(t.Seated(), t.Viewer)})
		held.Copy = string(text)
		v.fail(err)
	}
	return held
}
