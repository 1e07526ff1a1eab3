format: 1
id: matched/crossroads
name: Crossroads
system: matched
summary: Five objectives, and the long edges. Hold what you can as each of your turns ends.

places:
  deployment: {box: [0, 0, 60, 12]}
  north: {kind: objective, at: [30, 6], radius: 3}
  west: {kind: objective, at: [10, 22], radius: 3}
  centre: {kind: objective, at: [30, 22], radius: 3}
  east: {kind: objective, at: [50, 22], radius: 3}
  south: {kind: objective, at: [30, 38], radius: 3}

score:
  - rule: Held {it} in round {round}
    says: From round 2, as your turn ends, 5 for each objective that you hold.
    at: own-turn-end
    when: round > 1
    each: me.controlled
    points: 5
    cap: primary
