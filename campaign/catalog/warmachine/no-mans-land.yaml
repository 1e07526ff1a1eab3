format: 1
id: warmachine/no-mans-land
name: No Man's Land
system: warmachine
summary: There is next to nothing to hide behind. Cross it, and let nobody cross the other way.

setup:
  - In place of the usual terrain, each player sets six pieces, none over 3" across.

map:
  features:
    - {name: no man's land, box: [0, 16, 48, 16]}

terms:
  side:
    invading: any(me.units, .at(enemy.places('deployment')))

score:
  - rule: In the enemy's lines in round {round}
    says: At the end of your own turn, 1 CP if you have a unit in the enemy's deployment zone and they have none in yours.
    at: own-turn-end
    when: me.invading and not enemy.invading
    points: 1
    into: cp

goals:
  - {says: The first to 4 CP wins at once., when: me.cp >= 4, because: "{me} reached {me.cp} CP", decisive: true}

reminders:
  - when: all(sides, .invading)
    say: While each side has a model in the other's deployment zone, neither scores.
