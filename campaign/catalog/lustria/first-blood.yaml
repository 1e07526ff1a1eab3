format: 1
id: lustria/first-blood
name: First Blood
system: lustria
summary: >-
  Scenario I is a brawl on the beach. Two expeditions, hardly ashore, blunder into each other at
  close range, and Warhammer's ordinary Victory Points settle it.

setup:
  - The ground is open. Use nothing larger than crates, wagons, rocks and scrub.
  - Deploy in secret, behind screens, in a zone 24" wide and 12" deep. It is in the middle of your long edge and 5" in from it, so the armies start 14" apart.
  - The army with the character of highest Initiative goes first. Roll off for a tie.

options:
  margin: {says: The lead that a win needs., default: 100}

counters:
  underdog: {says: A champion has killed a character in a challenge.}

army:
  - {rule: "Units have their costs, which the enemy scores.", warn: true, check: "all(me.units, .cost > 0)"}

places:
  deployment: {box: [24, 5, 24, 12]}

score:
  - rule: "{it} was destroyed or fled"
    says: Its cost for each enemy unit that is destroyed, or leaves by any edge.
    each: enemy.lost
    points: it.cost
  - rule: "{it} led the enemy"
    says: 100 more if that is the leader.
    each: enemy.lost
    where: it.is('leader')
    points: 100
  - rule: Took the standard of {it}
    says: 25 for each enemy standard that is taken in close combat.
    each: enemy.units
    where: it.is('standard') and it.is('standard-lost')
    points: 25
  - rule: Took the battle standard from {it}
    says: 100 for the battle standard.
    each: enemy.units
    where: it.is('battle-standard') and it.is('standard-lost')
    points: 100
  - rule: Underdog challenges
    says: 50 for each character whom a champion kills in a challenge.
    points: 50 * me.counter('underdog')

ending:
  says: After six rounds, or after any turn that leaves a player no unit on the table.
  rounds: 6
  when: any(sides, .wiped)
  because: An army was wiped out

outcome:
  says: >-
    A player with units left beats one without. Otherwise a win needs a lead of the margin. It is
    decisive with a lead of 500, when the loser has no unit left, or by a concession in round 1 or 2.
  rank: [not me.wiped, me.vp]
  wins: enemy.wiped and not me.wiped or me.vp - enemy.vp >= option.margin
  decisive: me.vp - enemy.vp >= 500 or enemy.wiped or enemy.conceded and round <= 2
  ways:
    - {name: wiping-out-the-enemy, decisive: true}
    - {name: concession-by-round-2, decisive: true}

pays:
  decisive: {glory: 2, loot: 1}
  victory: {glory: 2}
  draw: {glory: 1}

reminders:
  - when: any(units, .active and .is('standard', 'battle-standard'))
    say: When a standard is taken in close combat, record it as lost before you record the unit's end.
  - at: start
    say: A commander may order a retreat, at which every unit of theirs breaks and flees, and may be pursued.

readings:
  - The map is schematic.
  - The text names three decisive wins in two places (a lead of 500, a win within two rounds, an army destroyed). Any one of them will do.
  - The margin of 100 is that of the 8th edition's rule book.
