format: 1
id: plain
name: Any Game
summary: >-
  For a game that has no scenario file. Count Victory Points by its own rules and declare them as
  you go, or give the totals at the end.

seats: {most: 8, teams: true}
turns: shared

flags:
  leader: The army's general.
  character: A lord or a hero.
  standard: The unit has a standard bearer.
  battle-standard: The army's battle standard bearer.

counters:
  vp: {says: "Victory Points, as the players declare them."}

places:
  deployment:
    box: [0, 0, 72, 12]
    by-side:
      - box: [0, 0, 18, 15]
      - box: [54, 33, 18, 15]
      - box: [54, 0, 18, 15]
      - box: [0, 33, 18, 15]
      - box: [27, 0, 18, 15]
      - box: [27, 33, 18, 15]
      - box: [0, 18, 18, 12]
      - box: [54, 18, 18, 12]

score:
  - rule: Declared points
    says: The Victory Points that a player has declared.
    points: me.counter('vp')

outcome:
  says: >-
    Most VP wins, and a team's are added up. Players who tie for most draw, and the rest have lost. A player who concedes cannot
    win, and the others play on. A win is decisive only when it is reported as such.
