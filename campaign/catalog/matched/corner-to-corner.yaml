format: 1
id: matched/corner-to-corner
name: Corner to Corner
system: matched
summary: The armies face each other across a diagonal. An objective pays only if you still have it when the enemy has had their turn.

places:
  deployment: {polygon: [[0, 0], [30, 0], [0, 44]]}
  home: {kind: objective, own: true, at: [9, 12], radius: 3}
  north: {kind: objective, at: [39, 8], radius: 3}
  centre: {kind: objective, at: [30, 22], radius: 3}
  south: {kind: objective, at: [21, 36], radius: 3}

score:
  - rule: Kept {it} in round {round}
    says: From round 2, as the enemy's turn ends, 4 for each objective that you hold.
    at: enemy-turn-end
    when: round > 1
    each: me.controlled
    points: 4
    cap: primary
  - rule: Took the enemy's home in round {round}
    says: As your own turn ends, 6 for holding the enemy's home.
    at: own-turn-end
    when: any(enemy.places('home'), me.controls(.))
    points: 6
    cap: primary
  - rule: Had the last word
    says: As the game ends, 3 for the player who went second, if they hold the centre.
    at: round-end
    rounds: [5]
    when: not me.first and me.controls('centre')
    points: 3
    cap: primary
