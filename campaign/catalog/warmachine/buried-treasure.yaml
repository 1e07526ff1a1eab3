format: 1
id: warmachine/buried-treasure
name: Buried Treasure
system: warmachine
summary: Something of worth lies under the frozen ground. Dig it out, and carry it home before the enemy does.

setup:
  - Mark the centre of the table, and keep terrain 3" away from it.

places:
  centre: {says: In base contact with the mark., at: [24, 24], radius: 3}

markers:
  treasure: {says: Buried until the fourth dig., in: [centre]}

mechanisms:
  - buried: {marker: treasure, digs: 4}
  - carrying: {marker: treasure, never-by: [incorporeal], drops-on: [incorporeal, knocked-down]}

goals:
  - name: bringing-the-treasure-home
    says: A player who holds the treasure in their own deployment zone wins at once.
    when: any(me.held, .at(me.places('deployment')))
    because: "{me} brought the treasure home"
    decisive: true

reminders:
  - when: not any(markers('treasure'), .held)
    say: Digging and picking up are special actions, made in base contact. An incorporeal model cannot pick the treasure up.
  - when: any(markers('treasure'), .held)
    say: A warrior who carries the treasure can only advance. If the carrier is slammed or placed, it stays behind, so record a drop.
  - when: any(markers('treasure'), .held)
    say: >-
      A carrier who is destroyed, leaves play or turns incorporeal drops it on the spot. One who is
      knocked down sends it D6" off, by the deviation template.

readings:
  - The text gives this scenario no name; the one here describes it.
