format: 1
name: A cup without Glory
currencies: [gold, points]
scenario-pays: false
pays: {win: {points: 3}}
claims: {fouls: {}}
units: {currencies: [xp]}
rules:
  - {rule: An early game, when: "day < date('2026-02-01')", pays: {gold: "max(1, game.vp, game.theirs.vp)"}}
  - {rule: Felled a leader, for: unit, pays: {xp: "2 * count(me.victims, .is('leader'))"}}
  - {rule: A win for the club, for: team, when: game.won, pays: {gold: 1}}
stages:
  - {name: League, rounds: 1, tables: by-hand}
  - {name: Cup, tables: knockout, top: 4, third-place: true}
rank: [points, opponents, losses]
titles: {dirtiest: {rank: [fouls]}}
winner: last-round
