format: 1
name: Border war
summary: >-
  Five rounds of challenges on a map. The organiser gives everyone a home. Each game is played for
  a land next to the attacker's, and the lands that are joined to your home pay gold, which settles more.

currencies: [gold]
scenario-pays: false
bye: {}
forfeit: {}

map:
  homes: true
  income: 1
  grid:
    - .          frosthold  pinewood   crow-peak
    -      seawatch   red-moor   high-pass  eastgate
    - saltmarsh  old-ford   crown-hill iron-mine  ashwood
    -      gull-bay   mill-vale  barrows    sunspire
    - .          reedmere   kingsroad  goldfield
    -      .          southkeep  last-inn
  lands:
    frosthold: {income: 2}
    seawatch: {income: 2}
    high-pass: {income: 2}
    eastgate: {income: 2}
    old-ford: {income: 2}
    crown-hill: {income: 3}
    iron-mine: {income: 3}
    gull-bay: {income: 2}
    mill-vale: {income: 3}
    sunspire: {income: 2}
    kingsroad: {income: 2}
    southkeep: {income: 2}
  stakes:
    needed: true
    refuse:
      - {when: it.home, because: "it is {it.owner}'s home"}
      - {when: not it.neutral and not (it.owner in game.opponents), because: "it is {it.owner}'s, and not the defender's"}
      - {when: not me.borders(it), because: "it borders no land of {me}'s"}

rules:
  - {rule: "Income from {it}", at: round-close, each: me.lands, where: it.supplied, pays: {gold: it.income}}

offers:
  settle:
    says: Settlers take nobody's land, next to one of yours.
    gives-land: true
    costs: {gold: 6}
    refuse:
      - {when: not it.neutral, because: "{it} is {it.owner}'s"}
      - {when: not me.borders(it), because: "{it} borders no land of {me}'s"}

stages:
  - {name: The war, rounds: 5, tables: challenges}

rank: [lands, gold]
