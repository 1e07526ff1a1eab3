package view

import (
	"cmp"
	"errors"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Prospects are what a player could do about a land now.
type Prospects struct {
	Defenders []string    `json:"defenders" doc:"Those whom they could play for it."`
	Refusal   string      `json:"refusal,omitempty" doc:"Why there is nobody."`
	Offers    []LandOffer `json:"offers"`
}

// LandOffer is one of the campaign's offers, for one land.
type LandOffer struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Costs   string `json:"costs"`
	Refusal string `json:"refusal,omitempty" doc:"Why they cannot have it."`
}

// ProspectsOf asks the rules about a game for a land against each of the other players, and about buying for it.
func ProspectsOf(l *state.Loaded, word, name string) (Prospects, error) {
	s, err := season.Of(l)
	if err != nil {
		return Prospects{}, err
	}
	land, err := season.FindLand(s.Plan, word)
	if err != nil {
		return Prospects{}, err
	}
	player, err := s.FindPlayer(name)
	if err != nil {
		return Prospects{}, err
	}
	owner := s.Holdings()[land.ID].Owner
	own := owner.Player == player || owner.Team != "" && owner.Team == s.Player(player).Team
	p := Prospects{Defenders: []string{}, Offers: landOffers(s.Owner(player), land.ID, own)}
	if !s.TakesChallenges() {
		return p, nil
	}
	for _, other := range state.Except(s.ActivePlayers(), []events.PlayerID{player}) {
		game := s.NextGame(player, other, "")
		game.Stake = land.ID
		terms := settle.TermsOf(s.Season, game)
		switch because := cmp.Or(terms.StakeRefusal, terms.Refusal); {
		case because == "":
			p.Defenders = append(p.Defenders, s.PlayerName(other))
		case p.Refusal == "" || other == owner.Player:
			p.Refusal = because.Spell(s.PlayerName)
		}
	}
	if len(p.Defenders) > 0 || own {
		p.Refusal = ""
	}
	return p, nil
}

func landOffers(o season.Owner, land string, own bool) []LandOffer {
	offers := []LandOffer{}
	for id, offer := range o.Plan.Offers.All() {
		if offer.For != plan.ForLand || own && offer.GivesLand || o.CheckOpen(id) != nil {
			continue
		}
		quotes := settle.Quotes(o.Season.Season, o.PlayerID, id)
		quote := quotes[slices.IndexFunc(quotes, func(q settle.Quote) bool { return q.For == land })]
		shown := LandOffer{ID: id, Name: offer.Name, Costs: choiceOf(o, quote).Costs}
		if refusal, refused := errors.AsType[*fault.Error](o.CheckQuote(quote)); refused {
			shown.Refusal = refusal.Cause
		}
		offers = append(offers, shown)
	}
	return offers
}
