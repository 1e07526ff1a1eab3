format: 1
name: Warmachine winter league
summary: >-
  The six winter scenarios, one a round. The first opponents are drawn; after that, players meet
  those nearest to them in the standings.

rank: [glory, wins, head-to-head, opponents, cp, vp]

# Meeting a scenario's own goal is a decisive win.
pays:
  decisive: {glory: 3}
  victory: {glory: 2}
  draw: {glory: 1}
bye: {glory: 2}
forfeit: {glory: 2}

stages:
  - {name: Buried Treasure, scenario: warmachine/buried-treasure}
  - {name: Icy Grip, scenario: warmachine/icy-grip, tables: swiss}
  - {name: Hold the Valley, scenario: warmachine/hold-the-valley, tables: swiss}
  - {name: Bone Chiller, scenario: warmachine/bone-chiller, tables: swiss}
  - {name: No Man's Land, scenario: warmachine/no-mans-land, tables: swiss}
  - {name: Four Quarters, scenario: warmachine/four-quarters, tables: swiss}

readings:
  - The published scenarios come without league rules. The pairing, the Glory and the tie-breaks are Skald's own.
