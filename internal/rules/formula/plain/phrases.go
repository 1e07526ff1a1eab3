package plain

// phrase is the words for something and, if it is a test, for its opposite. Each %s is an argument.
type phrase struct{ yes, no string }

func (p phrase) either(not bool) string {
	if not {
		return p.no
	}
	return p.yes
}

var (
	connectives = map[string]phrase{"and": {" and ", " or "}, "&&": {" and ", " or "}, "or": {" or ", " and "}, "||": {" or ", " and "}}
	comparisons = map[string]phrase{
		"==": {" is ", " is not "}, "!=": {" is not ", " is "},
		"<": {" is under ", " is at least "}, ">=": {" is at least ", " is under "},
		">": {" is over ", " is at most "}, "<=": {" is at most ", " is over "},
	}
	signs = map[string]string{"+": " plus ", "-": " less ", "*": " × "}
)

// phrases are found by a word, or by a whole idiom as the parser spells it.
var phrases = map[string]phrase{
	"me": {yes: "you"}, "opponent": {yes: "your opponent"}, "it": {yes: "it"},
	"round": {yes: "the round’s number"}, "stage": {yes: "the stage’s number"}, "amount": {yes: "the number claimed"},

	"min":     {yes: "the lower of %s and %s"},
	"max":     {yes: "the higher of %s and %s"},
	"abs":     {yes: "the size of %s"},
	"per":     {yes: "%s ÷ %s, rounded down"},
	"percent": {yes: "%s as a percentage of %s"},

	"game.won":             {"you won", "you did not win"},
	"game.drew":            {"you drew", "you did not draw"},
	"game.lost":            {"you lost", "you did not lose"},
	"game.decisive":        {"the result was decisive", "the result was not decisive"},
	"game.conceded":        {"you conceded", "you did not concede"},
	"game.theirs.conceded": {"your opponent conceded", "your opponent did not concede"},
	"game.challenger":      {"you were the challenger", "you were not the challenger"},
	"game.vp":              {yes: "your VP in the game"},
	"game.cp":              {yes: "your CP in the game"},
	"game.margin":          {yes: "your lead in VP"},
	"game.place":           {yes: "your place in the game"},
	"game.points":          {yes: "your army’s points"},
	"game.role":            {yes: "your role"},
	"game.scenario":        {yes: "the scenario"},
	"game.claim":           {yes: "your claim of %s"},
	"game.counter":         {yes: "your %s in the game"},

	"me.played":          {yes: "your number of games"},
	"me.wins":            {yes: "your number of wins"},
	"me.draws":           {yes: "your number of draws"},
	"me.losses":          {yes: "your number of defeats"},
	"me.winStreak":       {yes: "your run of wins"},
	"me.lossStreak":      {yes: "your run of defeats"},
	"me.unbeaten":        {yes: "your unbeaten run"},
	"me.vp":              {yes: "your VP so far"},
	"me.rank":            {yes: "your place in the standings"},
	"me.rung":            {yes: "your rung"},
	"me.balance":         {yes: "your %s"},
	"me.gained":          {yes: "the %s that you have gained"},
	"me.gainedThisRound": {yes: "the %s that you have gained this round"},
	"me.spent":           {yes: "the %s that you have spent"},
	"me.claimed":         {yes: "your total of “%s” claims"},
	"me.met":             {yes: "your number of games against %s"},
	"me.has":             {"you have %s", "you do not have %s"},
	"me.teammate":        {"%s is in your team", "%s is not in your team"},
	"me.team.took":       {"your team took the last stage", "your team did not take the last stage"},
	"opponent.rank":      {yes: "your opponent’s place in the standings"},
	"opponent.rung":      {yes: "your opponent’s rung"},
	"opponent.guest":     {"your opponent is a guest", "your opponent is no guest"},

	"len(me.thisRound)": {yes: "your number of earlier games this round"},
	"len(me.thisMonth)": {yes: "your number of earlier games this month"},
	"len(me.thisWeek)":  {yes: "your number of earlier games this week"},
	"len(me.today)":     {yes: "your number of earlier games that day"},

	// These are followed by a number.
	"len(me.thisRound) <": {"it is among your first %s games of the round", "it comes after your first %s games of the round"},
	"me.played >=":        {"you have played %s games", "you have not played %s games yet"},
	"me.lossStreak >=":    {"you lost your last %s games", "you did not lose your last %s games"},
	"me.winStreak >=":     {"you won your last %s games", "you did not win your last %s games"},
	"me.met(opponent) >=": {"the two of you have had %s games already", "the two of you have not had %s games yet"},
	"me.inARow >=":        {"you fought in each of the last %s rounds", "you missed one of the last %s rounds"},

	"me.rung > opponent.rung": {"your opponent is above you", "your opponent is below you"},
	"len(me.thisRound) == 0":  {"it is your first game of the round", "it is not your first game of the round"},
	"me.rung > 0":             {"you are on the ladder", "you are off the ladder"},
	"me.met(opponent) == 0":   {"the two of you have not met before", "the two of you have met before"},
	"me.rank > opponent.rank": {"your opponent stood higher", "your opponent stood no higher"},
	"me.rank < opponent.rank": {"your opponent stood lower", "your opponent stood no lower"},

	"me.lands":    {yes: "land of yours"},
	"me.games":    {yes: "game of yours"},
	"me.units":    {yes: "unit of yours"},
	"me.borders":  {"a land of yours borders %s", "no land of yours borders %s"},
	"me.holds":    {"you are the holder of %s", "you are not the holder of %s"},
	"it.has":      {"it has the bonus %s", "it lacks the bonus %s"},
	"it.income":   {yes: "its income"},
	"it.home":     {"it is somebody’s home", "it is nobody’s home"},
	"it.neutral":  {"nobody holds it", "somebody holds it"},
	"it.supplied": {"it is joined to your home", "it is cut off from your home"},

	"it.owner in game.opponents": {"your opponent holds it", "your opponent does not hold it"},

	"me.destroyed": {"you were destroyed", "you were not destroyed"},
	"me.is":        {"you are a %s", "you are no %s"},
	"me.kills":     {yes: "your number of kills"},
	"me.cost":      {yes: "your cost"},
}
