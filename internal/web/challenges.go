package web

import (
	"cmp"
	"slices"

	"skald/internal/app"
	"skald/internal/command/challenges"
	"skald/internal/fault"
	"skald/internal/view"
)

const challengesShown = 20

// challengesPart is the challenges as one player, or an onlooker, has to do with them.
type challengesPart struct {
	coursePart
	Player     string           // who would issue one
	Opponents  []string         // whom they can challenge
	Live, Past []view.Challenge // the latest first
	Rungs      []view.Standing
	Today      string
}

func (v *visit) challengesPart(f frame, player string) challengesPart {
	p := challengesPart{coursePart: coursePart{f, ask(v, app.ShowCourse, app.None{})}, Today: v.app.Today()}
	for _, c := range slices.Backward(ask(v, app.ListChallenges, app.None{})) {
		if c.Live() {
			p.Live = append(p.Live, c)
		} else if len(p.Past) < challengesShown {
			p.Past = append(p.Past, c)
		}
	}
	if player != "" && p.Challenges && p.ActsFor(player) {
		p.Player, p.Opponents = player, ask(v, app.ListOpponents, app.OnePlayer{Player: player})
	}
	return p
}

// ownChallenges leaves out those of other players.
func (v *visit) ownChallenges(f frame, player string) challengesPart {
	p := challengesPart{coursePart: coursePart{frame: f}, Today: v.app.Today()}
	for _, c := range slices.Backward(ask(v, app.ListChallenges, app.None{})) {
		if c.Live() && (c.From == player || c.To == player) {
			p.Live = append(p.Live, c)
		}
	}
	return p
}

type challengesPage struct {
	challengesPart
	Everyone        []string
	Opponent, Stake string // as a link has chosen them
	StakeName       string
}

func showChallenges(v *visit) error {
	p := challengesPage{Opponent: v.field("opponent"), Stake: v.field("stake")}
	p.challengesPart = v.challengesPart(v.liveFrame("Challenges", standingsTab), cmp.Or(v.field("player"), v.me.Name))
	p.Everyone = active(ask(v, app.ShowCampaign, app.None{}))
	if p.Stake != "" {
		for _, land := range ask(v, app.ListLands, app.MapAt{}) {
			if land.ID == p.Stake {
				p.StakeName = land.Name
			}
		}
	}
	if p.Ladder {
		p.Rungs = ask(v, app.ShowStandings, app.None{}).Rows
	}
	return v.show("challenges", p)
}

// ActsFor reports whether the visitor may speak for a player.
func (p challengesPart) ActsFor(player string) bool { return p.Organises() || p.Me.Name == player }

// ChallengedBy lists the challengers of a player who still wait.
func (p challengesPart) ChallengedBy(player string) (names []string) {
	for _, c := range p.Live {
		if c.To == player {
			names = append(names, c.From)
		}
	}
	return names
}

// InReach reports whether the ladder offers a challenge to a player: one above, since a climb is what it is for.
func (p challengesPart) InReach(rung view.Standing) bool {
	mine := slices.IndexFunc(p.Rungs, func(row view.Standing) bool { return row.Player == p.Player })
	return mine >= 0 && rung.Rank < p.Rungs[mine].Rank && slices.Contains(p.Opponents, rung.Player)
}

// ResultPath leads to the form for a challenge's game.
func (p challengesPart) ResultPath(c view.Challenge) string {
	return p.reportPath(view.Table{Players: []string{c.From, c.To}}, byTotals)
}

func issueChallenge(v *visit) error {
	return v.did(ask(v, app.IssueChallenge, challenges.Issue{Player: v.player(), Opponent: v.field("opponent"), Stake: v.field("stake")}))
}

func answerChallenge(v *visit) error {
	switch id := v.number("id"); v.field("answer") {
	case "accept":
		return v.did(ask(v, app.AcceptChallenge, challenges.Accept{ID: id}))
	case "decline":
		return v.did(ask(v, app.DeclineChallenge, challenges.Decline{ID: id}))
	case "withdraw":
		return v.did(ask(v, app.WithdrawChallenge, challenges.Withdraw{ID: id}))
	case "lapse":
		return v.did(ask(v, app.LapseChallenge, challenges.Lapse{ID: id}))
	}
	return fault.New(fault.Usage, "the form gives no answer").Try("Press one of its buttons.")
}
