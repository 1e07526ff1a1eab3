package scoreboard

import "skald/events"

// HolderID names a player, a team, or with both Player and Unit a unit of a roster.
type HolderID struct {
	Player events.PlayerID
	Team   string
	Unit   string
}

// Label names the holder in prose.
func (id HolderID) Label() events.Text {
	switch {
	case id.Unit != "":
		return events.Literal(id.Unit)
	case id.Player != "":
		return id.Player.Text()
	case id.Team != "":
		return events.Literal(id.Team)
	}
	return "nobody"
}

// Holder is whoever has balances and named things.
type Holder struct {
	HolderID
	Accounts map[string]Account // by currency
	Claimed  map[string]int     // by claim, in games and between them
	Results  []*Part            // games, forfeits and byes, oldest first
	Totals   Totals
	Beaten   map[*Holder]int

	MemberOf *Holder // a player's team
	Joined   int     // the round
	Dropped  bool
	Rung     int // 0 off the ladder

	Service // of a unit
}

// Account is what a holder has of one currency.
type Account struct {
	Balance int
	Gained  int // ever, by the rules or by awards
	Spent   int
	// InRound is what was gained in Round, the latest with any gain.
	Round, InRound int
}

// Totals sums a holder's results up. A forfeit is a win and a loss, and a bye is neither.
type Totals struct {
	Played, Wins, Draws, Losses, Byes int
	VP, CP, Difference                int
	WinStreak, LossStreak, Unbeaten   int
}

// Post changes a balance. Only a gain counts as gained, and only spending as spent.
func (s *Season) Post(h *Holder, currency string, amount int, kind events.EntryKind) {
	account, known := h.Accounts[currency]
	if !known && h.Unit != "" {
		Append(&s.Journal, &h.Had, currency)
	}
	account.Balance += amount
	switch {
	case kind == events.SpendEntry:
		account.Spent -= amount
	case amount > 0 && kind != events.WaiverEntry:
		if account.Round != s.Now.Round {
			account.Round, account.InRound = s.Now.Round, 0
		}
		account.Gained += amount
		account.InRound += amount
	}
	Put(&s.Journal, h.Accounts, currency, account)
}

// Claim counts something that a holder has claimed.
func (s *Season) Claim(h *Holder, claim string, amount int) {
	Put(&s.Journal, h.Claimed, claim, h.Claimed[claim]+amount)
}

// Count adds a result to its holder's.
func (s *Season) Count(p *Part) {
	h := p.Holder
	Append(&s.Journal, &h.Results, p)
	Set(&s.Journal, &h.Totals, h.Totals.with(p))
	for _, other := range p.Against {
		if p.Won {
			Put(&s.Journal, h.Beaten, other.Holder, h.Beaten[other.Holder]+1)
		}
	}
}

func (t Totals) with(p *Part) Totals {
	switch {
	case p.Kind == Bye:
		t.Byes++
	case p.Won:
		t.Wins, t.WinStreak, t.LossStreak, t.Unbeaten = t.Wins+1, t.WinStreak+1, 0, t.Unbeaten+1
	case p.Drew:
		t.Draws, t.WinStreak, t.LossStreak, t.Unbeaten = t.Draws+1, 0, 0, t.Unbeaten+1
	default:
		t.Losses, t.WinStreak, t.LossStreak, t.Unbeaten = t.Losses+1, 0, t.LossStreak+1, 0
	}
	if p.Kind != Played {
		return t
	}
	best := 0
	for _, other := range p.Against {
		best = max(best, other.VP)
	}
	t.Played, t.VP, t.CP, t.Difference = t.Played+1, t.VP+p.VP, t.CP+p.CP, t.Difference+p.VP-best
	return t
}
