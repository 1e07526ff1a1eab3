format: 1
name: Ladder
summary: >-
  No rounds and no points. Challenge someone up to three rungs above you, at any game, and take
  their rung if you win.

scenario-pays: false
bye: {}
forfeit: {}

ladder: {reach: 3}

readings:
  - Newcomers begin at the bottom, and so does anyone who comes back after dropping out.
  - The loser, and everyone between the two, moves down one rung. A draw moves nobody.
