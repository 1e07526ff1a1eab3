format: 1
id: warmachine/bone-chiller
name: Bone Chiller
system: warmachine
summary: A gale scours the waste, and three stands of trees are the only shelter. They are also the prize.

setup:
  - Set three forests, 4" across, along the middle. One is in the centre, and one 6" from each side edge.

places:
  west: {kind: forest, says: The western forest., at: [8, 24], radius: 2}
  centre: {kind: forest, says: The middle one., at: [24, 24], radius: 2}
  east: {kind: forest, says: The eastern one., at: [40, 24], radius: 2}

tables:
  winds:
    name: Winds
    says: Each round, before the first player's turn.
    die: 6
    results:
      - faces: 1-2
        name: Howling Winds
        says: >-
          For this round nobody gives or takes orders, clouds are gone after each turn, and a model that
          is not wholly in one of the three forests has -2 SPD, RAT and DEF.
      - {faces: 3-6, name: A Lull, says: No effect.}

mechanisms:
  - control: {of: forest, counting: it.steady}

score:
  - rule: Held {it} in round {round}
    says: At the start of your own turn, 1 CP for each forest that you hold.
    at: own-turn-start
    each: me.controlled
    points: 1
    into: cp

goals:
  - {says: The first to 7 CP wins at once., when: me.cp >= 7, because: "{me} reached {me.cp} CP", decisive: true}

owed:
  - when: roll('winds').round < round
    what: The Winds roll for round {round}
    line: roll winds

reminders:
  - when: roll('winds').round == round and roll('winds').face <= 2
    say: "{roll('winds').result}. {roll('winds').says}"
    says: On a 1 or 2 the winds howl for the round.
  - say: >-
      You hold a forest if every model in it is yours as your turn begins. One of them must be out of
      melee, and neither incorporeal, inert nor of CMD 1 or less.
