package season

import (
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/settle"
	"skald/internal/state"
)

// CheckHasMap refuses a campaign without lands.
func CheckHasMap(p *plan.Plan) error {
	if p.Map.Given() {
		return nil
	}
	return fault.New(fault.Impossible, "the campaign has no lands").Try("An organiser can amend its file, and give it a map.")
}

// FindLand returns the land that has an id or a name.
func FindLand(p *plan.Plan, word string) (*scoreboard.Land, error) {
	if err := CheckHasMap(p); err != nil {
		return nil, err
	}
	if land := p.Map.Land(word); land != nil {
		return land, nil
	}
	return nil, names.Unknown("land", word, p.Map.Lands.Names())
}

// LandName returns what a land is called, or its id if an amendment has taken it off the map.
func (s *Season) LandName(id string) string {
	if land := s.Plan.Map.Land(id); land != nil {
		return land.Name
	}
	return id
}

// Holdings says who has each land now.
func (s *Season) Holdings() scoreboard.Holdings {
	holdings := scoreboard.Holdings{}
	for _, t := range settle.Transfers(s.Season) {
		holdings[t.Land] = t.To
	}
	return holdings
}

// CheckStake refuses a game that is played for a land which its attacker may not attack.
func (s *Season) CheckStake(game *state.Result) error {
	if game.Stake == "" {
		return nil
	}
	terms := settle.TermsOf(s.Season, game)
	if terms.StakeRefusal == "" {
		return nil
	}
	return fault.New(fault.Impossible, "%s cannot attack %s: %s",
		s.PlayerName(terms.Attacker), s.LandName(game.Stake), terms.StakeRefusal.Spell(s.PlayerName)).
		TryCommand(`The player who is named first attacks. "skald map show" says who holds what.`).
		TryOnPage("Choose another land, or another attacker. The map shows who holds what.")
}

// OwnerName is HolderName for a land's owner, who may be nobody.
func (s *Season) OwnerName(owner scoreboard.HolderID) string {
	if owner == (scoreboard.HolderID{}) {
		return "nobody"
	}
	return s.HolderName(owner)
}
