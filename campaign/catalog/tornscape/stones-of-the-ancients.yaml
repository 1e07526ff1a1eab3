format: 1
id: tornscape/stones-of-the-ancients
name: Stones of the Ancients
system: tornscape
summary: >-
  Four stones lie in a clearing, each with a little of a god's power in it. Have as many in hand as
  you can when the fighting stops.

markers:
  stone:
    says: Each gives its bearer a power.
    ids: [torgvar-stone, otraax-stone, rouna-stone, noctis-stone]
    at: [[5.5, 1], [4.5, 3.5], [6.5, 3.5], [5.5, 6]]

score:
  - rule: Holds {it}
    says: 2 VP for each stone that a miniature of yours carries.
    each: me.held
    points: 2
  - {rule: Outfought the enemy, when: me.outfought, points: 1}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - each: markers('torgvar-stone')
    where: it.held
    say: "{it.holder} has +2 on Defence against physical damage, and takes no marker from such attacks."
    says: The bearer of Torgvar's stone has +2 on Defence against physical damage, and takes no marker from such attacks.
  - each: markers('otraax-stone')
    where: it.held
    say: "{it.holder} has three Time Markers, but can only Step, Run, Concentrate and attack in melee."
    says: The bearer of Otraax's stone has three Time Markers, but can only Step, Run, Concentrate and attack in melee.
  - each: markers('rouna-stone')
    where: it.held
    say: "{it.holder} has Flight 2, Ether Sense and Regeneration 1."
    says: The bearer of Rouna's stone has Flight 2, Ether Sense and Regeneration 1.
  - each: markers('noctis-stone')
    where: it.held
    say: "{it.holder} may roll a Defense Die once a turn on dying, and stays up with 1 wound on a success."
    says: The bearer of Noctis's stone may roll a Defense Die once a turn on dying, and stays up with 1 wound on a success.
  - when: any(markers('stone'), .held)
    say: A miniature carries one marker at most. If it dies, the marker lies in its hex.
  - at: start
    say: Nobody shares a hex with a loose stone. A miniature that enters ejects it, as even infantry can; if it cannot, it stays out.

readings:
  - The four published tiers, from 2 VP for one stone to 8 for all, do not add up with each other.
