format: 1
id: tornscape/source
name: Source
system: tornscape
summary: >-
  The Ether gathers at four nodes. Stand on them at the end, with something weightier than the enemy
  has there.

places:
  node-1: {kind: node, says: The hexon of a node., at: [4, 1.5], radius: 0.5}
  node-2: {kind: node, at: [7, 1.5], radius: 0.5}
  node-3: {kind: node, at: [4, 5.5], radius: 0.5}
  node-4: {kind: node, at: [7, 5.5], radius: 0.5}

mechanisms:
  - control: {of: node, by: most, weight: it.cost}

score:
  - rule: Captured {it}
    says: 1 VP for each node that you have at the end.
    each: me.controlled
    points: 1
  - {rule: Captured more nodes, most: len(me.controlled), points: 2}
  - {rule: Outfought the enemy, when: me.outfought, points: 3}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - say: >-
      A node goes to the only player in its hexon, or to the one whose miniatures there cost more. They
      may stand on its marker; vortexes never drift onto it.

readings:
  - The text gives the 3 VP for losses twice. They are scored once.
  - A wounded miniature weighs its full cost at a node.
