format: 1
id: lustria/star-charts
name: Star Charts of the Old Ones
system: lustria
summary: >-
  Scenario II is a raid on a skink village. Storm its four buildings, ransack them, and get what you
  find off the table. Whoever carries off more finds the chart that leads to the comet.

setup:
  - Cut the ground between the deployment zones in four, and set a building in each part.
  - Add a small shrine, one or two Mysterious Jungles, up to three walls or fences, and some clutter.
  - Deploy as for Battleline.
  - Roll off for the first turn. Whoever finished deploying first adds 1.

places:
  deployment: {box: [0, 0, 72, 12]}
  building-1: {kind: building, says: Its garrison., box: [3, 18, 13, 12]}
  building-2: {kind: building, box: [21, 18, 13, 12]}
  building-3: {kind: building, box: [38, 18, 13, 12]}
  building-4: {kind: building, box: [56, 18, 13, 12]}

markers:
  treasure:
    says: One is hidden in each building. A unit may carry any number.
    count: 4
    in: [building-1, building-2, building-3, building-4]
    light: true
    recoverable: true

tables:
  search:
    name: Search
    says: >-
      As a turn begins, for a unit that garrisons a building. The faces add up for the building,
      whoever rolled them, and at 8 the unit has the treasure.
    keys: {building: building, unit: unit}
    die: 6
  defenders:
    name: Defenders
    says: >-
      When a building is first assaulted or entered, it turns out to hold this many Skinks. If a
      Lizardmen player is at the table, they are Dogs of War.
    keys: {building: building}
    die: 6
  shrine:
    name: Shrine
    says: What the shrine counts as, unless you would rather choose.
    die: 6
    results:
      - {faces: 1, name: Elven Waystone}
      - {faces: 2, name: Wizard's Tower}
      - {faces: 3, name: Sigmarite Shrine}
      - {faces: 4, name: Altar of Khaine}
      - {faces: 5, name: Idol of Gork}
      - {faces: 6, name: Magic Circle}

mechanisms:
  - search: {roll: search, in: building, finds: treasure, total: 8}
  - carrying: {marker: treasure, drops-on: [fleeing]}

score:
  - rule: Recovered {it}
    says: 1 VP for each treasure that a unit of yours carries off the table, by any edge.
    each: markers('treasure')
    where: it.recoveredBy(me)
    points: 1

ending:
  says: After any turn that leaves no treasure on the table, or a player no unit. There is no last round.
  when: not any(markers('treasure'), .active) or any(sides, .wiped)
  because: The raid was over

outcome:
  says: More treasure wins. No win is decisive.
  never-decisive: true
  counts: Treasures carried off
  most-vp: 4

pays:
  victory: {glory: 1, item: Star Chart}

rewards:
  - rule: Treasure
    says: 1 Loot for each treasure recovered, win or lose.
    loot: me.vp

owed:
  - each: places('building')
    where: it.entered and it.roll('defenders').count == 0
    what: The Defenders roll for {it}
    line: roll defenders building={it}

reminders:
  - when: any(units, .at('building'))
    say: >-
      A unit that searches cannot shoot or cast that turn, though characters with it can, and has -1
      Initiative if it is attacked before its next.
  - when: any(markers('treasure'), .held)
    say: >-
      A unit that flees drops its treasure first, and one that is destroyed in combat gives it to the
      victor. Picking a dropped one up ends a unit's move.
  - when: roll('shrine').count > 0
    say: "The shrine counts as: {roll('shrine').result}."
    says: The shrine has the rules of the terrain that was rolled or chosen for it.
  - at: start
    say: >-
      The winner's Star Chart (an enchanted item, 25 points) has one use in each later battle: a random
      Heavens spell, bound at level 5 and cast once, or 1 added to or taken from the roll for first turn.

readings:
  - The map is schematic.
  - A treasure can be taken with no search, so that a game can be recorded without its dice.
