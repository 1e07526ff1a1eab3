format: 1
id: tornscape/blood-and-flame
name: Blood and Flame
system: tornscape
summary: >-
  A tired squad is driven on across the lava by its officers. Cut down the enemy's, from the top.

setup:
  - Openly name a lieutenant and a sergeant, and deploy both on the field.

flags:
  lieutenant: The second in command.
  sergeant: The third.

army:
  - rule: A squad has exactly one lieutenant.
    check: count(me.units, .is('lieutenant')) == 1
  - rule: A lieutenant costs 20 or more.
    check: not any(me.units, .is('lieutenant') and .cost < 20)
  - rule: A squad has exactly one sergeant.
    check: count(me.units, .is('sergeant')) == 1
  - rule: A sergeant costs 10 or more.
    check: not any(me.units, .is('sergeant') and .cost < 10)
  - rule: Leader, lieutenant and sergeant are three different miniatures.
    check: not any(me.units, .is('leader') and .is('lieutenant', 'sergeant') or .is('lieutenant') and .is('sergeant'))

score:
  - {rule: Outfought the enemy, when: me.outfought, points: 1}
  - {rule: The enemy's leader was lost, when: enemy.leaderLost, points: 3}
  - {rule: The enemy's lieutenant was lost, when: "any(enemy.units, .is('lieutenant') and .lost)", points: 2}
  - {rule: The enemy's sergeant was lost, when: "any(enemy.units, .is('sergeant') and .lost)", points: 1}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - when: round == 1 or any(sides, .leaderLost)
    say: When a leader falls, the lieutenant, the sergeant and their allies within a hexon take no Panic test.
