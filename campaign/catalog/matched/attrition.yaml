format: 1
id: matched/attrition
name: Attrition
system: matched
summary: Three objectives, and the short edges. Each round pays for ground and for kills, and more for outdoing the enemy in either.

counters:
  kills: {says: "Enemy units destroyed this round, if they are not listed.", lasts: round}

places:
  deployment: {box: [0, 0, 18, 44]}
  north: {kind: objective, at: [30, 7], radius: 3}
  centre: {kind: objective, at: [30, 22], radius: 3}
  south: {kind: objective, at: [30, 37], radius: 3}

terms:
  side:
    kills: me.counter('kills') + count(enemy.units, .destroyedThisRound)

score:
  - rule: Held ground in round {round}
    says: As each round ends, 4 for holding an objective.
    at: round-end
    when: len(me.controlled) > 0
    points: 4
    cap: primary
  - rule: Held more in round {round}
    says: 4 more for holding more than the enemy.
    at: round-end
    most: len(me.controlled)
    points: 4
    cap: primary
  - rule: Destroyed a unit in round {round}
    says: 4 for having destroyed a unit in the round.
    at: round-end
    when: me.kills > 0
    points: 4
    cap: primary
  - rule: Destroyed more in round {round}
    says: 4 more for having destroyed more than the enemy.
    at: round-end
    most: me.kills
    points: 4
    cap: primary
