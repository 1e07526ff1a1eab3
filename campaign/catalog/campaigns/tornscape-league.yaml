format: 1
name: Tornscape league
summary: >-
  Everyone plays everyone once. Each round's scenario is drawn from the fourteen, and none comes
  up twice before all have been played.

rank: [glory, head-to-head, vp-difference, vp]

pays:
  decisive: {glory: 3}
  victory: {glory: 3}
  draw: {glory: 1}
bye: {} # everyone has one, or nobody does
forfeit: {glory: 3}

stages:
  - name: League
    tables: round-robin
    draw: [tornscape]

readings:
  - The published scenarios come without league rules. The pairing, the Glory and the tie-breaks are Skald's own.
