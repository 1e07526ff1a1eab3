format: 1
name: Warbands
summary: >-
  Small bands, played whenever two people meet. Fighters gain experience and scars, sit games out
  and die, and gold buys armour, surgery and fresh blood.

currencies: [gold]
scenario-pays: false

units:
  currencies: [xp]
  fixed: true
  traits:
    Tough: {says: One more wound., adds: {wounds: 1}}

rules:
  - {rule: The war chest, at: join, pays: {gold: 100}}
  - {rule: Played a game, pays: {gold: 10}}
  - {rule: Won a game, when: game.won, pays: {gold: 20}}

  - {rule: Came through, for: unit, when: not me.destroyed, pays: {xp: 1}}
  - {rule: Felled the enemy, for: unit, pays: {xp: me.kills}}
  - {rule: Led the winners, for: unit, when: "game.won and me.is('leader')", pays: {xp: 1}}
  - {rule: Fell, for: unit, when: me.destroyed and me.hero, owes: injury}
  - {rule: Lost, for: unit, when: me.destroyed and not me.hero, owes: casualty}

terms:
  unit:
    hero: me.is('leader') or me.is('character')

tables:
  injury:
    for: unit
    digits: true
    results:
      - {total: 11-16, name: Dead, pays: {dead: 1}}
      - {total: 21-26, name: Limp, pays: {"trait:Limp": 1}}
      - {total: 31-36, name: Must rest, says: It misses its player's next game., pays: {resting: 1}}
      - {total: 41-66, name: Unharmed}
  casualty:
    for: unit
    results:
      - {total: 1-2, name: Dead, pays: {dead: 1}}
      - {total: 3-6, name: Unharmed}
  advance:
    for: unit
    results:
      - {total: 1-2, name: Strong, pays: {"trait:Strong": 1}}
      - {total: 3-4, name: Quick, pays: {"trait:Quick": 1}}
      - {total: 5-6, name: Tough, pays: {"trait:Tough": 1}}

offers:
  advance:
    says: "One die: Strong, Quick or Tough."
    for: unit
    costs: {xp: 5}
    owes: advance
  surgeon:
    says: Takes a Limp away.
    for: unit
    costs: {gold: 30}
    refuse: [{when: "not me.has('Limp')", because: "{me} has no Limp"}]
    pays: {"trait:Limp": -1}
  armour:
    says: Gives the trait Armour.
    for: unit
    costs: {gold: 20}
    refuse: [{when: "me.has('Armour')", because: "{me} has Armour already"}]
    pays: {"trait:Armour": 1}
  recruit:
    says: A new unit, for its cost in gold.
    recruits: true
    costs: {gold: me.cost}
    refuse: [{when: me.cost == 0, because: "{me} needs its cost"}]

rank:
  - {name: Rating, by: "sum(me.units, .cost + 5 * .gained('xp'))"}

readings:
  - The first roster is free. The 100 gold is for what comes after it.
  - A unit that is split for a game is destroyed only if all its parts are.
  - A unit can have an advance, or a Limp, more than once. The surgeon takes one Limp away.
