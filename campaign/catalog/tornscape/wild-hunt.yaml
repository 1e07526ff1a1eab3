format: 1
id: tornscape/wild-hunt
name: Wild Hunt
system: tornscape
summary: >-
  The Ether has marked one warrior in each squad. Bring down theirs, and keep yours standing.

setup:
  - Openly name your target, and deploy it on the field.

flags:
  target: The miniature that the enemy hunts.

army:
  - rule: A squad has exactly one target.
    check: count(me.units, .is('target')) == 1
  - rule: A target costs 15 or more.
    check: not any(me.units, .is('target') and .cost < 15)
  - rule: The target is not the leader.
    check: not any(me.units, .is('target') and .is('leader'))

score:
  - {rule: The enemy's target was lost, when: "any(enemy.units, .is('target') and .lost)", points: 3}
  - {rule: Own target survived, when: "any(me.units, .is('target') and not .lost)", points: 2}
  - {rule: Outfought the enemy, when: me.outfought, points: 2}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - when: any(units, .is('target') and .active)
    say: The enemy's God Cards can neither pick a target nor do anything to it.
