format: 1
id: tornscape/domination
name: Domination
system: tornscape
summary: >-
  Three points change hands as the battle goes, and pay their owners every second turn.

places:
  point-1: {kind: point, says: The hex of a marker., at: [5.5, 1], radius: 0.5}
  point-2: {kind: point, at: [5.5, 3.5], radius: 0.5}
  point-3: {kind: point, at: [5.5, 6], radius: 0.5}

mechanisms:
  - control: {of: point, by: alone, at: round-end, until: taken}

score:
  - rule: Held {it} after round {round}
    says: As rounds 2, 4 and 6 end, 1 VP for each point that is yours.
    at: round-end
    rounds: [2, 4, 6]
    each: me.controlled
    points: 1
  - {rule: More faith and ether, most: me.tokens, points: 1}

reminders:
  - say: >-
      As a turn ends, a point with only your miniatures on it becomes yours. It stays yours when you walk
      away, until the enemy does the same. Vortexes never drift onto a point.
