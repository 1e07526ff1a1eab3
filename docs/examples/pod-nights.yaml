# After the monthly Commander league of GameStorm, meetup.com/GameStorm.
format: 1
name: Pod nights
summary: Four weekly nights of games for several players, with points for placing and for feats.

scenario-pays: false

claims:
  first-blood: {says: Dealt the first combat damage., most: 1}
  horde: {says: Had five creatures at once., most: 1}
  knockout: {says: Put a player out.}

rules:
  - {rule: Took part, pays: {glory: 1}, most: {day: 2}}
  - {rule: "Came in place {game.place}", pays: {glory: "pick(game.place, 2, 1, 0)"}}
  - {rule: Feats, pays: {glory: "game.claim('first-blood') + game.claim('horde') + game.claim('knockout')"}}
  - rule: Came every week
    at: finish
    when: len(uniq(map(me.games, .round))) == 4
    pays: {glory: 2}

stages:
  - {name: The month, rounds: 4, tables: challenges, scenario: plain}

titles:
  week:
    name: Top of the week
    rank: [{name: This week, by: "me.gainedThisRound('glory')"}]

readings:
  - Only three of the published feats are listed. The others are written alike.
