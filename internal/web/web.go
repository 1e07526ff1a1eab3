// Package web is Skald's pages. The server writes all the HTML, from what the
// operations of package app answer; a little script keeps it current, and holds
// what is recorded at the table until it has landed.
package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"skald/events"
	"skald/internal/access"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/fault"
)

// uploadInMemory is how much of an upload is read without a temporary file. The server limits its size.
const uploadInMemory = 16 << 20

// route is a page, or where a form is sent. Operations check rights; a route's
// role only spares a visitor a page whose every button would be refused.
type route struct {
	pattern string
	role    app.Role
	handle  func(*visit) error
}

const (
	inCampaign = "/c/{campaign}"
	inGame     = inCampaign + "/games/{game}"
	changes    = "GET " + inCampaign + "/changes"
)

var routes = []route{
	{"GET /{$}", app.Anyone, showHome},
	{"GET /assets/{version}/{name}", app.Anyone, serveAsset},
	{"GET /engine/{version}/{name}", app.Anyone, serveEngine},
	{"GET /service-worker.js", app.Anyone, serveServiceWorker},
	{"GET /help/{guide}", app.Anyone, showHelp},
	{"GET /join/{code}", app.Anyone, showJoining},
	{"POST /join/{code}", app.Anyone, askToJoin},
	{"GET /new", app.Anyone, showNew},
	{"POST /new", app.Anyone, showNew},
	{"POST /new/trial", app.Anyone, tryRules(shipped)},
	{"POST /new/file", app.Anyone, downloadDraft(shipped)},
	{"POST /campaigns", app.Anyone, createCampaign},
	{"POST /imports", app.Anyone, importCampaign},
	{"POST /network", app.Anyone, setNetwork},
	{"POST /backups", app.Anyone, backUp},
	{"POST /backups/automatic", app.Anyone, retryBackup},
	{"POST /backups/giving-up", app.Anyone, giveUpBackups},
	{"POST /restores", app.Anyone, restore},

	{"GET " + inCampaign, app.Spectator, shared(showFront)},
	{changes, app.Spectator, streamChanges},
	{"GET " + inCampaign + "/standings", app.Spectator, shared(showStandings)},
	{"GET " + inCampaign + "/rules", app.Spectator, showRules},
	{"GET " + inCampaign + "/ledger", app.Spectator, shared(showLedger)},
	{"GET " + inCampaign + "/entry", app.Spectator, showEntry},
	{"GET " + inCampaign + "/stats", app.Spectator, shared(showStats)},
	{"GET " + inCampaign + "/games", app.Spectator, shared(showGames)},
	{"GET " + inCampaign + "/scenarios", app.Spectator, showScenarios},
	{"GET " + inCampaign + "/scenarios/{scenario...}", app.Spectator, showScenario},
	{"GET " + inCampaign + "/report", app.Player, showReport},
	{"GET " + inCampaign + "/report/armies", app.Player, showReadyUnits},
	{"POST " + inCampaign + "/report", app.Player, report},
	{"POST " + inCampaign + "/games", app.Player, beginGame},
	{"POST " + inCampaign + "/battle-logs", app.Player, importLog},

	{"GET " + inCampaign + "/map", app.Spectator, shared(showMap)},
	{"GET " + inCampaign + "/map/picture", app.Spectator, downloadMap},
	{"POST " + inCampaign + "/map/gifts", app.Organiser, giveLand},

	{"GET " + inGame, app.Spectator, shared(showTable)},
	{"GET " + inGame + "/replay", app.Spectator, shared(showReplay)},
	{"GET " + inGame + "/audit", app.Spectator, showAudit},
	{"GET " + inGame + "/files/{file}", app.Spectator, downloadOfGame},
	{"GET " + inGame + "/totals", app.Player, showTotals},
	{"POST " + inGame + "/totals", app.Player, reportTotals},
	{"GET " + inGame + "/sheet", app.Player, showSheet},
	{"POST " + inGame + "/sheet", app.Player, fillSheet},
	{"POST " + inGame + "/players", app.Player, seatPlayer},
	{"POST " + inGame + "/armies", app.Player, pickArmy},
	{"POST " + inGame + "/units", app.Player, addUnit},
	{"POST " + inGame + "/stake", app.Player, setStake},
	{"POST " + inGame + "/start", app.Player, start},
	{"POST " + inGame + "/actions", app.Player, record},
	{"POST " + inGame + "/conflicts", app.Player, settleConflict},
	{"POST " + inGame + "/strikes", app.Player, strike},
	{"POST " + inGame + "/amendments", app.Player, amend},
	{"POST " + inGame + "/confirmation", app.Player, confirm},
	{"POST " + inGame + "/fielded", app.Player, fieldUnits},
	{"POST " + inGame + "/item-uses", app.Player, useItemInGame},

	{"GET " + inGame + "/draw", app.Player, showDrawing},
	{"POST " + inGame + "/picture", app.Player, draw},
	{"POST " + inGame + "/picture/caption", app.Player, caption},
	{"POST " + inGame + "/picture/figures", app.Player, addFigure},
	{"GET " + inGame + "/photos", app.Spectator, showPhotos},
	{"POST " + inGame + "/photos", app.Player, addPhoto},
	{"GET " + inCampaign + "/photos", app.Spectator, shared(showGallery)},
	{"GET " + inCampaign + "/photos/{photo}", app.Spectator, servePhoto},
	{"POST " + inCampaign + "/photos/{photo}/label", app.Player, labelPhoto},
	{"POST " + inCampaign + "/photos/{photo}/removal", app.Player, removePhoto},

	{"POST " + inGame + "/abandonment", app.Player, abandon},
	{"GET " + inGame + "/dispute", app.Spectator, showDispute},
	{"POST " + inGame + "/dispute", app.Player, openDispute},
	{"POST " + inGame + "/dispute/statements", app.Player, makeStatement},
	{"POST " + inGame + "/dispute/proposals", app.Player, propose},
	{"POST " + inGame + "/dispute/acceptance", app.Player, accept},
	{"POST " + inGame + "/dispute/refusal", app.Player, decline},
	{"POST " + inGame + "/dispute/withdrawal", app.Player, withdraw},
	{"POST " + inGame + "/dispute/ruling", app.Organiser, rule},

	// A name travels in the query or the form, since ".." is a name but cannot be a step of a path.
	{"GET " + inCampaign + "/player", app.Spectator, shared(showPlayer)},
	{"GET " + inCampaign + "/unit", app.Spectator, showUnit},
	{"GET " + inCampaign + "/roster", app.Spectator, showRosterSheet},
	{"POST " + inCampaign + "/player/faction", app.Player, setFaction},
	{"POST " + inCampaign + "/player/roster", app.Player, typeRoster},
	{"POST " + inCampaign + "/player/army-list", app.Player, uploadRoster},
	{"POST " + inCampaign + "/player/unit", app.Player, setUnit},
	{"POST " + inCampaign + "/player/dismissal", app.Player, dismissUnit},
	{"POST " + inCampaign + "/player/enemy", app.Player, swearEnemy},
	{"POST " + inCampaign + "/player/roll", app.Player, rollOwed},
	{"POST " + inCampaign + "/player/item", app.Player, changeItem},
	{"POST " + inCampaign + "/player/purchase", app.Player, takeOffer},
	{"POST " + inCampaign + "/player/spending", app.Player, spend},
	{"POST " + inCampaign + "/player/award", app.Organiser, award},
	{"POST " + inCampaign + "/player/allowance", app.Organiser, allowPoints},
	{"POST " + inCampaign + "/player/name", app.Organiser, renamePlayer},
	{"POST " + inCampaign + "/player/drop", app.Organiser, dropPlayer},
	{"POST " + inCampaign + "/player/rights", app.Organiser, setRights},

	{"GET " + inCampaign + "/calendar", app.Spectator, shared(showCalendar)},
	{"GET " + inCampaign + "/calendar.ics", app.Spectator, downloadCalendar},
	{"POST " + inCampaign + "/schedule", app.Organiser, setSchedule},
	{"POST " + inCampaign + "/round/days", app.Organiser, setDays},
	{"GET " + inCampaign + "/challenges", app.Spectator, shared(showChallenges)},
	{"POST " + inCampaign + "/challenges", app.Player, issueChallenge},
	{"POST " + inCampaign + "/challenges/answers", app.Player, answerChallenge},

	{"GET " + inCampaign + "/organise", app.Organiser, showOrganise},
	{"POST " + inCampaign + "/players", app.Organiser, addPlayers},
	{"POST " + inCampaign + "/teams", app.Organiser, setTeam},
	{"POST " + inCampaign + "/rounds", app.Organiser, pairRound},
	{"POST " + inCampaign + "/round/seats", app.Organiser, changeSeats},
	{"POST " + inCampaign + "/round/forfeit", app.Organiser, forfeit},
	{"POST " + inCampaign + "/round/forfeit/undoing", app.Organiser, undoForfeit},
	{"POST " + inCampaign + "/round/close", app.Organiser, closeRound},
	{"POST " + inCampaign + "/round/cancel", app.Organiser, cancelRound},
	{"POST " + inCampaign + "/finish", app.Organiser, finish},
	{"POST " + inCampaign + "/reopening", app.Organiser, reopen},
	{"POST " + inCampaign + "/rules", app.Organiser, amendRules},
	{"GET " + inCampaign + "/rules/amendment", app.Organiser, showAmending},
	{"POST " + inCampaign + "/rules/amendment", app.Organiser, showAmending},
	{"POST " + inCampaign + "/rules/trial", app.Organiser, tryRules(inForce)},
	{"POST " + inCampaign + "/rules/file", app.Organiser, downloadDraft(inForce)},
	{"GET " + inCampaign + "/rules/file", app.Spectator, downloadRules},
	{"GET " + inCampaign + "/scenario-text", app.Organiser, showScenarioText},
	{"POST " + inCampaign + "/scenario-text", app.Organiser, tryScenario},
	{"POST " + inCampaign + "/away", app.Organiser, putAway},
	{"POST " + inCampaign + "/return", app.Organiser, bringBack},
	{"POST " + inCampaign + "/name", app.Organiser, renameCampaign},

	{"POST " + inCampaign + "/claims", app.Player, makeClaim},
	{"POST " + inCampaign + "/claims/approval", app.Organiser, approveClaim},
	{"POST " + inCampaign + "/claims/rejection", app.Player, rejectClaim},

	{"GET " + inCampaign + "/invitations", app.Organiser, showInvitations},
	{"POST " + inCampaign + "/invitations", app.Organiser, makeInvitations},
	{"GET " + inCampaign + "/requests/changes", app.Organiser, streamRequests},
	{"POST " + inCampaign + "/admissions", app.Organiser, letIn},
	{"POST " + inCampaign + "/refusals", app.Organiser, turnAway},
	{"POST " + inCampaign + "/own-link", app.Spectator, showOwnLink},
	{"POST " + inCampaign + "/revocations", app.Organiser, revoke},
	{"POST " + inCampaign + "/visibility", app.Organiser, setVisibility},

	{"GET " + inCampaign + "/files", app.Spectator, showFiles},
	{"GET " + inCampaign + "/files/{file}", app.Spectator, downloadOfCampaign},
	{"POST " + inCampaign + "/verification", app.Player, verify},
	{"POST " + inCampaign + "/results", app.Organiser, importResults},
	{"POST " + inCampaign + "/scenarios", app.Organiser, addScenario},
	{"POST " + inCampaign + "/webhook", app.Organiser, setWebhook},

	{"/", app.Anyone, notFound},
}

// Patterns lists every route.
func Patterns() (patterns []string) {
	for _, route := range routes {
		patterns = append(patterns, route.pattern)
	}
	return patterns
}

// New returns the pages. It expects [access] to have noted each request's passes.
func New(a *app.App) http.Handler {
	mux, drawn := http.NewServeMux(), &drawings{of: map[events.CampaignID]*drawingsAt{}}
	for _, route := range routes {
		mux.HandleFunc(route.pattern, func(w http.ResponseWriter, r *http.Request) {
			witness, _ := w.(api.Witness)
			handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				v := &visit{w: w, r: r, app: a, drawings: drawn, caller: access.Who(r, r.PathValue("campaign"))}
				if err := v.serve(route); err != nil {
					v.refuse(err, witness)
				}
			})
			// A phone fetches its page again after every action, over a crowded wifi.
			if !strings.HasSuffix(route.pattern, "/changes") {
				handler = gzhttp.GzipHandler(handler)
			}
			handler(w, r)
		})
	}
	return mux
}

func (v *visit) serve(route route) error {
	if route.role != app.Anyone {
		v.me = ask(v, app.ShowVisitor, app.None{})
		if v.err != nil {
			return v.err
		}
		v.caller.Campaign = string(v.me.Campaign)
	}
	switch {
	case v.me.Role.Covers(route.role):
	case v.caller.Role == app.Anyone:
		return fault.New(fault.Stranger, "that takes an invitation").Try("Ask the organiser for your link.")
	default:
		return fault.New(fault.Forbidden, "that is for %ss only", route.role).Try("If you should be one, ask the organiser.")
	}
	if err := v.readForm(); err != nil {
		return err
	}
	if v.r.MultipartForm != nil {
		defer func() { _ = v.r.MultipartForm.RemoveAll() }() // the system clears its temporary files in the end
	}
	return route.handle(v)
}

func (v *visit) readForm() error {
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(uploadInMemory)
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.New(fault.TooLarge, "that is more than %d MB", tooLarge.Limit>>20).Try("Is it the right file?")
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return fault.New(fault.Usage, "the form did not arrive whole").Try("Send it again.")
	}
	return nil
}

func notFound(*visit) error {
	return fault.New(fault.UnknownName, "no page has this address").Try("Check the link.")
}
