package view

import (
	"cmp"
	"slices"
	"time"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// UnitStory is all about one unit of a roster.
type UnitStory struct {
	RosterUnit
	Player    string    `json:"player"`
	Dismissed bool      `json:"dismissed,omitempty"`
	Kills     int       `json:"kills"`
	Chapters  []Chapter `json:"chapters" doc:"The oldest first."`
}

// Chapter is one game in a unit's story, or something that was done between games.
type Chapter struct {
	Game     events.GameID `json:"game,omitempty"`
	Day      string        `json:"day"`
	Scenario string        `json:"scenario,omitempty"`
	Against  []string      `json:"against,omitempty"`
	Result   string        `json:"result,omitempty" enum:"won,drew,lost,waiting"`

	Fought    bool     `json:"fought,omitempty"`
	Destroyed bool     `json:"destroyed,omitempty"`
	FelledBy  string   `json:"felled_by,omitempty"`
	Felled    []string `json:"felled,omitempty"`
	Rolls     []string `json:"rolls,omitempty"`
	Entries   []Entry  `json:"entries,omitempty" doc:"Those that stand."`

	seq uint64
}

// ShowUnit tells the story of a unit that a player has, or had.
func ShowUnit(l *state.Loaded, player, id string) (story UnitStory, err error) {
	s, err := season.Of(l)
	if err != nil {
		return story, err
	}
	owner, err := findByAnyName(s, player)
	if err != nil {
		return story, err
	}
	o := s.Owner(owner)
	sheet, err := o.FindEver(id)
	if err != nil {
		return story, err
	}
	now := settle.UnitsOf(s.Season, owner, roundOfNextGame(o)).Of(id)
	story = UnitStory{
		RosterUnit: viewRosterUnit(o, sheet, now, o.Owed()), Player: s.PlayerName(owner), Dismissed: !o.Roster.Has(id),
		Chapters: []Chapter{},
	}
	for _, battle := range now.Battles {
		story.addBattle(o, battle)
	}
	story.addEntries(o)
	slices.SortStableFunc(story.Chapters, func(a, b Chapter) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.seq, b.seq)) })
	return story, nil
}

// UnitStories tells the story of every unit that is on a roster or once was, by its player's name.
func UnitStories(l *state.Loaded) (map[string][]UnitStory, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	all := map[string][]UnitStory{}
	for _, player := range s.Players {
		roster := s.Roster(player.ID)
		for _, unit := range slices.Concat(roster.Units, roster.Former) {
			story, err := ShowUnit(l, player.Name, unit.ID)
			if err != nil {
				return nil, err
			}
			all[player.Name] = append(all[player.Name], story)
		}
	}
	return all, nil
}

// chapterOf finds a game's chapter, or begins it.
func (u *UnitStory) chapterOf(o season.Owner, game events.GameID) *Chapter {
	if i := slices.IndexFunc(u.Chapters, func(c Chapter) bool { return c.Game == game }); i >= 0 {
		return &u.Chapters[i]
	}
	result := o.Result(game)
	chapter := Chapter{
		Game: game, Day: cmp.Or(result.Played, result.RecordedOn), Scenario: result.ScenarioName,
		Against: o.Names(result.EnemiesOf(o.PlayerID)), Result: "lost", seq: result.Recorded,
	}
	switch seat := result.Seat(o.PlayerID); {
	case !result.Counts || seat == nil:
		chapter.Result = "waiting"
	case seat.Won:
		chapter.Result = "won"
	case seat.Drew:
		chapter.Result = "drew"
	}
	u.Chapters = append(u.Chapters, chapter)
	return &u.Chapters[len(u.Chapters)-1]
}

func (u *UnitStory) addBattle(o season.Owner, battle scoreboard.Battle) {
	enemy := func(id scoreboard.HolderID) string {
		return o.PlayerName(id.Player) + "'s " + targetName(o.Owner(id.Player), id.Unit, "")
	}
	chapter := u.chapterOf(o, battle.Game)
	chapter.Fought, chapter.Destroyed = true, battle.Destroyed
	if battle.Destroyed && battle.FelledBy.Unit != "" {
		chapter.FelledBy = enemy(battle.FelledBy)
	}
	for _, victim := range battle.Felled {
		chapter.Felled = append(chapter.Felled, enemy(victim))
	}
	u.Kills += len(battle.Felled)
}

func (u *UnitStory) addEntries(o season.Owner) {
	holder := scoreboard.UnitID(o.PlayerID, u.ID)
	for _, roll := range settle.Rolls(o.Season.Season, o.PlayerID) {
		if roll.Holder == holder && roll.Game != "" && roll.Faces != nil {
			chapter := u.chapterOf(o, roll.Game)
			chapter.Rolls = append(chapter.Rolls, roll.Rules.Tell(roll.Faces))
		}
	}
	var previous *state.Entry
	for _, entry := range standingEntries(o.Ledger, holder) {
		var chapter *Chapter
		switch {
		case entry.Game != "":
			chapter = u.chapterOf(o, entry.Game)
		case previous != nil && previous.Game == "" && entry.SameCommand(previous):
			chapter = &u.Chapters[len(u.Chapters)-1]
		default:
			u.Chapters = append(u.Chapters, Chapter{Day: entry.At.Format(time.DateOnly), seq: entry.Seq})
			chapter = &u.Chapters[len(u.Chapters)-1]
		}
		chapter.Entries = append(chapter.Entries, storedEntry(o.Campaign, entry))
		previous = entry
	}
}

// standingEntries lists a holder's entries, less those that were reversed and their reversals.
func standingEntries(ledger []*state.Entry, holder scoreboard.HolderID) (standing []*state.Entry) {
	for _, entry := range ledger {
		if state.HolderOf(&entry.LedgerPosted) != holder {
			continue
		}
		if i := slices.IndexFunc(standing, entry.Reverses); i >= 0 {
			standing = slices.Delete(standing, i, i+1)
		} else {
			standing = append(standing, entry)
		}
	}
	return standing
}
