package app

import (
	"context"
	"slices"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/discord"
	"skald/internal/view"
	"skald/projections"
)

// Chat is text to paste into Discord.
type Chat struct {
	Messages []string `json:"messages" doc:"One, unless the text is longer than Discord takes. The last ends with the head of the chain."`
}

// RoundOrLatest chooses a round.
type RoundOrLatest struct {
	Round int `json:"round,omitempty" doc:"The latest, if left out."`
}

// The operations that word news for a chat.
var (
	ChatStandings = chat("chat-standings", "Copy the standings for Discord", "GET /campaigns/{campaign}/chat/standings",
		func(c *projections.Campaign, compose discord.Composer, _ None) ([]string, error) {
			rows, err := view.Standings(c.Loaded)
			return compose.Standings(rows), err
		})

	ChatResult = chat("chat-result", "Copy a result for Discord", "GET /campaigns/{campaign}/chat/games/{game}",
		func(c *projections.Campaign, compose discord.Composer, in OneGame) ([]string, error) {
			return resultNews(c, compose, []events.GameID{in.Game})
		})

	ChatPairings = chat("chat-pairings", "Copy the pairings for Discord", "GET /campaigns/{campaign}/chat/pairings",
		func(c *projections.Campaign, compose discord.Composer, in RoundOrLatest) ([]string, error) {
			return pairingNews(c, compose, in.Round)
		})
)

func chat[In any](name, summary, route string, word func(*projections.Campaign, discord.Composer, In) ([]string, error)) Op[In, Chat] {
	return define(name, summary, route, Spectator, Views, func(ctx context.Context, a *App, caller Caller, in In) (Chat, error) {
		return read(ctx, a, caller, func(c *projections.Campaign) (out Chat, err error) {
			compose, err := a.composerOf(c)
			if err == nil {
				out.Messages, err = word(c, compose, in)
			}
			return out, err
		})
	})
}

func (a *App) composerOf(c *projections.Campaign) (discord.Composer, error) {
	if c.Head().Seq == 0 {
		return discord.Composer{}, errNoCampaign
	}
	key, err := a.engine.SigningKey()
	if err != nil {
		return discord.Composer{}, err
	}
	return discord.Composer{Campaign: c.Name, Receipt: audit.Sign(key, c.ID, "", c.Head())}, nil
}

// newsOf words what one command did, if a club would want to hear of it.
func newsOf(c *projections.Campaign, compose discord.Composer, command []events.Event) ([]string, error) {
	var confirmed []events.GameID
	var paired int
	for _, event := range command {
		switch e := event.Payload.(type) {
		case events.RulingMade:
			return rulingNews(c, compose, e)
		case events.CampaignAmended:
			return compose.Amendment(view.Version{Reason: e.Reason, FromRound: e.FromRound}), nil
		case events.GameConfirmed:
			confirmed = append(confirmed, e.Game)
		case events.RoundPaired:
			paired = e.Round
		case events.TableSet:
			paired = e.Round
		}
	}
	switch {
	case confirmed != nil:
		return resultNews(c, compose, confirmed)
	case paired != 0 && paired <= c.Round: // unless it has been cancelled since
		return pairingNews(c, compose, paired)
	}
	return nil, nil
}

func pairingNews(c *projections.Campaign, compose discord.Composer, number int) ([]string, error) {
	round, err := view.ShowRound(c.Loaded, number)
	scenarios := slices.Clone(round.Scenarios)
	for i, id := range scenarios {
		if _, book, err := scenarioSourceOf(c).open(id); err == nil { // a campaign's file may name one that is not added yet
			scenarios[i] = book.Defaults.Name
		}
	}
	return compose.Pairings(round, scenarios), err
}

func resultNews(c *projections.Campaign, compose discord.Composer, ids []events.GameID) (_ []string, err error) {
	games := make([]view.Game, len(ids))
	for i, id := range ids {
		if games[i], err = view.Show(c.Loaded, id, view.Now{}); err != nil {
			return nil, err
		}
	}
	if len(games) == 1 {
		return compose.Result(&games[0]), nil
	}
	return compose.Results(games), nil
}

func rulingNews(c *projections.Campaign, compose discord.Composer, ruling events.RulingMade) ([]string, error) {
	examined, err := view.AuditOf(c.Loaded, ruling.Game)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(examined.Disputes, func(d view.Dispute) bool { return d.Number == ruling.Dispute })
	return compose.Ruling(examined.Disputes[i], &examined.Game), nil
}
