format: 1
name: Ladder
summary: >-
  No rounds and no points. Challenge someone up to three rungs above you, at any game, and take
  their rung if you win.

scenario-pays: false
bye: {}
forfeit: {}

ladder: {reach: 3}
challenges: {days: 21, forfeit: me.rung > opponent.rung}

readings:
  - Newcomers begin at the bottom, and so does anyone who comes back after dropping out.
  - The loser, and everyone between the two, moves down one rung. A draw moves nobody.
  - A challenge from below that is declined is won by forfeit. So is one that is not played in 21 days, if the challenger calls it.
