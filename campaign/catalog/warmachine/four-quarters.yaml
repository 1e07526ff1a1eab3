format: 1
id: warmachine/four-quarters
name: Four Quarters
system: warmachine
summary: Each army starts split between opposite corners, and has to join up along one edge of the table.

setup:
  - Divide the table into quarters.
  - Each player has two zones, 10" square, in opposite corners. The first player picks a pair.

places:
  deployment:
    says: A player's two corners. A unit there is in no quarter.
    box: null
    boxes: [[0, 0, 10, 10], [38, 38, 10, 10]]
  nw: {kind: quarter, says: The north-west quarter., box: [0, 0, 24, 24]}
  ne: {kind: quarter, says: The north-east one., box: [24, 0, 24, 24]}
  sw: {kind: quarter, says: The south-west one., box: [0, 24, 24, 24]}
  se: {kind: quarter, says: The south-east one., box: [24, 24, 24, 24]}

mechanisms:
  - control: {of: quarter, by: most, counting: it.present == it.models}

score:
  - rule: Held a table edge in round {round}
    says: At the end of your own turn, 1 CP, and never more, for controlling two quarters that share a table edge.
    at: own-turn-end
    when: (me.controls('nw') or me.controls('se')) and (me.controls('ne') or me.controls('sw'))
    points: 1
    into: cp

goals:
  - {says: The first to 5 CP wins at once., when: me.cp >= 5, because: "{me} reached {me.cp} CP", decisive: true}

reminders:
  - say: >-
      A quarter goes to the player with more units wholly in it. A unit counts once, whatever its size;
      for one that straddles a line, record how many of its models are there.
  - when: round <= 2
    say: A model with Ambush may come on from any edge, but not in an enemy deployment zone.
  - say: A ranged AOE that misses deviates D3" further, with no least distance. Clouds are gone after each turn.

readings:
  - The text gives this scenario no name; the one here describes it.
  - The lines on AOE attacks and clouds close the published page, under no heading. They are taken as part of this scenario.
