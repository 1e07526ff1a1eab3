format: 1
id: tornscape/sabotage
name: Sabotage
system: tornscape
summary: >-
  Each squad has two sites to guard, and two Ether Charges with which to blow up the enemy's.

setup:
  - After deploying, hand a charge each to two of your miniatures that can Take, and record who takes them.

places:
  site-1: {kind: site, own: true, says: The hex of a site., at: [3.5, 1.5], radius: 0.5}
  site-2: {kind: site, own: true, at: [3.5, 5.5], radius: 0.5}

markers:
  charge: {says: An Ether Charge., own: true, count: 2, in: [deployment]}

mechanisms:
  - demolition: {of: site, by: charge, at: round-end}

score:
  - rule: "{it} was blown up"
    says: 3 VP for each of the enemy's sites that is lost.
    each: enemy.places('site')
    where: it.destroyed
    points: 3
  - {rule: Played more God Cards, most: me.counter('god-cards'), points: 1}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - at: start
    say: As a turn ends, any charge on a site destroys it, held or not, and even if both are yours. Vortexes never drift onto a site.
  - each: places('site')
    where: not it.destroyed and any(markers('charge'), .at(it))
    say: >-
      {it} blows up as this turn ends. Roll a Condition Die: miniatures in its hex get that condition, and
      all within a hexon take 2 damage of that kind.
    says: >-
      When a site blows up, roll a Condition Die: miniatures in its hex get that condition, and all within
      a hexon take 2 damage of that kind.
  - when: any(markers('charge'), .held)
    say: A miniature carries one marker at most. If it dies, the marker lies in its hex.
  - at: start
    say: Nobody shares a hex with a loose charge. A miniature that enters ejects it, as even infantry can; if it cannot, it stays out.
