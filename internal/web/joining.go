package web

import (
	"fmt"
	"slices"
	"time"

	"skald/internal/app"
	"skald/internal/invite"
)

// lookAgain is how soon a page notices a request, or its answer. Neither is an event.
const lookAgain = 2 * time.Second

type joiningPage struct {
	frame
	app.Joining
	Link string // the code in the address
	Code string // for the request, so that a second tap makes no second one
}

// showJoining is the form for a newcomer, or their wait. Once they are let in, its address signs them in.
func showJoining(v *visit) error {
	p := joiningPage{frame: v.frame("Join", ""), Link: invite.CleanCode(v.r.PathValue("code")), Code: invite.NewCode()}
	p.Joining = ask(v, app.ShowJoining, app.OneCode{Code: p.Link})
	if p.Waiting {
		p.Title = "Waiting to join"
		v.w.Header().Set("Refresh", fmt.Sprint(2*lookAgain.Seconds()))
	}
	return v.show("joining", p)
}

func askToJoin(v *visit) error {
	asked := ask(v, app.AskToJoin, app.Asking{
		Link: v.r.PathValue("code"), Code: v.field("code"), Name: v.field("name"), Faction: v.field("faction"),
	})
	return v.goTo("/join/" + asked.Code)
}

func letIn(v *visit) error {
	admitted := ask(v, app.LetIn, app.Admission{ID: v.field("id"), Name: v.field("name"), Known: v.ticked("known")})
	return v.done(admitted.Player + " is in.")
}

func turnAway(v *visit) error {
	turned := ask(v, app.TurnAway, app.OneRequest{ID: v.field("id")})
	return v.done(turned.Name + " was turned away.")
}

// streamRequests sends a word whenever those who wait are others than the page shows.
func streamRequests(v *visit) error {
	v.beginStream()
	var shown []app.JoinRequest
	for {
		waiting := ask(v, app.ListJoinRequests, app.None{})
		if v.err != nil {
			return nil // the page asks again, and is told why
		}
		word := pulseWord
		if shown == nil || !slices.Equal(waiting, shown) {
			word = changedWord
		}
		if v.stream(word) != nil {
			return nil
		}
		shown = waiting
		select {
		case <-v.r.Context().Done():
			return nil
		case <-time.After(lookAgain):
		}
	}
}

// showOwnLink is for a second device, or for leaving a chat's built-in browser.
func showOwnLink(v *visit) error {
	return v.within("own-link", ask(v, app.ShowOwnLink, app.None{}))
}
