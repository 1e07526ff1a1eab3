format: 1
id: tornscape/gods-hear-us
name: Gods Hear Us!
system: tornscape
summary: >-
  The swamp is thick with Ether. Drain its vortexes, and end the day richer in Faith and Ether than
  your rival.

score:
  - {rule: More faith and ether, most: me.tokens, points: 3}
  - {rule: 1 VP for each vortex emptied, points: me.counter('vortices'), max: 3}
  - {rule: More vortexes emptied, most: me.counter('vortices'), points: 1, tied: 1}
  - {rule: Outfought the enemy, when: me.outfought, points: 3}

reminders:
  - say: When you take the last Ether from a vortex, keep its tile, and add one to your count of vortices.
