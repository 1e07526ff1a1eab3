format: 1
name: A club that uses everything
currencies: [gold, hobby]

claims:
  painted: {made: between-games}

map:
  income: 1
  grid:
    - a1 a2 a3 a4 a5
    - b1 b2 b3 b4 b5
    - c1 c2 c3 c4 c5
    - d1 d2 d3 d4 d5
  stakes: {needed: false}

units:
  currencies: [xp]

rules:
  - {rule: Played a game, pays: {glory: 1, gold: 10}}
  - {rule: Won a game, when: game.won, pays: {glory: 2}}
  - {rule: Painted, at: claim, claim: painted, pays: {hobby: amount}}
  - {rule: "Income from {it}", at: round-close, each: me.lands, pays: {gold: it.income}}
  - {rule: Came through, for: unit, when: not me.destroyed, pays: {xp: 1}}
  - {rule: Fell, for: unit, when: me.destroyed, owes: injury}

tables:
  injury:
    for: unit
    results:
      - {total: 1, name: Scarred, pays: {xp: 1}}
      - {total: 2-6, name: Unharmed}

offers:
  training: {for: unit, costs: {gold: 20}, pays: {xp: 1}}

rank: [glory, lands]
titles:
  painter: {name: Best painter, rank: [hobby]}
