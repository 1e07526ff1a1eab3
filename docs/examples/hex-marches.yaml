format: 1
name: The hex marches
summary: >-
  Four rounds, at tables of any size. Placing earns movement points, which buy the hexes next to
  yours: dearer if they are someone's. Whatever is cut off from your home is lost when the round closes.

currencies: [movement]
scenario-pays: false
bye: {movement: 2}
forfeit: {movement: 2}

map:
  homes: true
  grid:
    - a1  a2  a3  a4  a5
    -   b1  b2  b3  b4
    - c1  c2  c3  c4  c5
    -   d1  d2  d3  d4
    - e1  e2  e3  e4  e5
  lands:
    c3: {name: The Citadel, bonuses: [fort]}
    a3: {bonuses: [road]}
    e3: {bonuses: [road]}
  abandoned: not it.supplied

rules:
  - {rule: "Placed {game.place}", pays: {movement: "max(1, 7 - 2 * game.place)"}}
  - {rule: "The road through {it}", at: round-close, each: me.lands, where: it.has('road'), pays: {movement: 1}}

offers:
  march:
    gives-land: true
    costs: {movement: "(it.neutral ? 1 : 3) + (it.has('fort') ? 1 : 0)"}
    refuse:
      - {when: it.home, because: "{it} is {it.owner}'s home"}
      - {when: not me.borders(it), because: "{it} borders no hex of {me}'s"}

stages:
  - {name: The marches, rounds: 4, tables: challenges, games: 1}

rank: [lands, movement]
