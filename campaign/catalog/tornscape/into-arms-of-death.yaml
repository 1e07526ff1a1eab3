format: 1
id: tornscape/into-arms-of-death
name: Into Arms of Death
system: tornscape
summary: >-
  A dead thing stalks the swamp, and a poison fog is closing in from both sides. With luck, they
  will get the enemy first.

options:
  undead-wounds: {says: The wounds of the Ethereal Undead., default: 12, least: 1}

markers:
  undead:
    says: The Ethereal Undead, an enemy to both players.
    at: [[5.5, 3.5]]
    wounds: option['undead-wounds']
    fixed: true

score:
  - {rule: Outfought the enemy, when: me.outfought, points: 3}
  - rule: Did more to kill the undead
    says: If the undead is dead, 2 VP for having dealt it more wounds, or 1 each if you dealt as many.
    when: all(markers('undead'), .destroyed)
    most: sum(markers('undead'), .woundsBy(me))
    points: 2
    tied: 1
  - {rule: The enemy's leader was lost, when: enemy.leaderLost, points: 2}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - when: any(markers('undead'), .active)
    say: >-
      As each turn ends, the undead moves to the nearest miniature (roll Initiative for a tie) and
      attacks if it can. Vortexes, fiery earth, swamp, mental effects and Panic do nothing to it.
  - when: round >= 2 and round <= 6
    say: >-
      As this turn ends, the fog deals 2 poison damage and a Poisoned marker to each miniature within
      {per(round, 2)} {round < 4 ? 'hexon' : 'hexons'} of a long edge. Record the wounds.
    says: >-
      The fog deals 2 poison damage and a Poisoned marker to each miniature near a long edge: within one
      hexon as turns 2 and 3 end, two for turns 4 and 5, and three for turn 6.

readings:
  - The undead's published profile is missing. It has 12 wounds, unless undead-wounds says otherwise.
  - Wounds that it has healed still count for whoever dealt them.
