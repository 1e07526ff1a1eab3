format: 1
id: test/skirmish
name: Skirmish
summary: A little of everything that a battle log can say.
options:
  weather: {values: [fair, foul]}
flags: {leader: Leads., standard: Carries one.}
states: {fleeing: Runs away.}
keys:
  dice: {default: 1, least: 1, most: 3}
counters:
  faith: {says: Is spent., opening: true}
  gold: {says: Scores.}
army:
  - {rule: At most one leader, check: "count(me.units, .is('leader')) <= 1"}
places:
  deployment: {box: [0, 0, 72, 12]}
  hill: {at: [36, 24], radius: 6}
  reserve: {off-table: true}
markers:
  relic: {in: [hill]}
  idol: {wounds: 5, fixed: true}
  charge: {own: true, count: 2}
tables:
  wind: {name: Wind, die: 6}
  nerve: {name: Nerve, die: 10, keys: {for: unit}}
score:
  - {rule: "{it} got away", each: me.units, where: it.exited('far'), points: it.models}
  - {rule: Gold, points: me.counter('gold'), max: 10}
  - {rule: "{it} fell", each: me.units, where: it.is('leader') and it.destroyed, points: -5}
  - {rule: "Held the hill in round {round}", at: round-end, when: "any(me.units, .at('hill'))", points: 2}
ending: {rounds: 2}
outcome: {decisive: me.vp >= enemy.vp + 10}
