format: 1
id: lustria/jade-vein
name: Crossing the Jade Vein
system: lustria
summary: >-
  Scenario III is a fight for the one bridge over a great river. Be on it in strength when the light
  goes, and do not be the one who brings it down. The stones on each side have treasure for the brave.

setup:
  - Run a river, about 12" wide, across the middle of the table. Span it with a bridge at least 4" wide.
  - Put a River Stone marker in the water on each side of the bridge.
  - Add a Ruined Rise, one or two Mysterious Jungles, and some clutter.
  - Roll to see who has which bank.
  - Roll off for the first turn. Whoever finished deploying first adds 1.

counters:
  treasure: {says: Carried from the stones back to a bank., supply: 2}

places:
  deployment: {box: [0, 0, 72, 12]}
  bridge: {says: "On it or within 1\", but not in the water.", box: [31, 16, 10, 16]}
  river: {says: In the water., box: [0, 18, 72, 12]}
  stones-1: {kind: stones, says: The stepping stones on one side., at: [18, 24], radius: 3}
  stones-2: {kind: stones, says: Those on the other., at: [54, 24], radius: 3}

tables:
  collapse:
    name: Collapse
    says: >-
      When a war machine hits a unit on the bridge, a template touches it, or a monster charges or lands
      on it. Skald adds the bridge's damage: 5 or 6 damages it by 1 more, and 7 brings it down.
    keys: {by: player}
    die: 6
  length:
    name: Game Length
    says: After round 4 and each later one. The game waits for it, and is over when the faces add up to 10.
    die: 6
  rise:
    name: Ruined Rise
    says: What crowns the hill.
    die: 6
    results:
      - {faces: 1, name: Anvil of Vaul}
      - {faces: 2, name: Scree Slope}
      - {faces: 3, name: Temple of Skulls}
      - {faces: 4, name: Arcane Ruins, says: They reach only units on the hill or touching it.}
      - {faces: 5, name: Blessed Bulwark, says: A unit that is wholly on the hill defends the wall.}
      - {faces: 6, name: Acropolis of Heroes, says: "It can be garrisoned, and reaches only units on the hill or touching it."}

mechanisms:
  - strain: {roll: collapse, of: bridge, weakens: 5, falls: 7}
  - overtime: {roll: length, until: 10}

score:
  - rule: "{it} is on the bridge"
    says: The Unit Strength of your models on the bridge, fleeing or not.
    each: me.units
    where: it.at('bridge')
    points: it.strengthThere

goals:
  - name: the-loser-felling-the-bridge
    says: A player who brings the bridge down loses at once, and the other's win is decisive.
    when: any(places('bridge'), .destroyedBy(enemy))
    because: "{enemy} brought the bridge down"
    decisive: true

ending:
  says: From round 4 on, a D6 is rolled after each round. The game is over when they add up to 10.
  rounds: 4

outcome:
  says: More VP wins if that is at least 5, and decisively if it is also double the other's. Anything else is a draw.
  counts: Unit Strength on the bridge
  wins: me.vp >= 5
  decisive: me.vp >= 5 and me.vp >= 2 * enemy.vp

rewards:
  - rule: Treasure
    says: 1 Loot for each treasure, win or lose.
    loot: me.counter('treasure')

reminders:
  - when: roll('length').count > 0
    say: The Game Length rolls stand at {roll('length').total} of 10.
    says: The Game Length rolls are added up from round to round.
  - when: round == 1 or any(units, .at('bridge'))
    say: >-
      The bridge gives soft cover, and is entered only by its ends. Roll for collapse when a war machine
      hits a unit on it, a template touches it, or a monster charges or lands on it.
  - when: round == 1 or any(units, .at('river'))
    say: >-
      Only Aquatic units and fitting Striders can enter the river, and even they test for Dangerous
      Terrain, failing on 1-2, or on 1-3 at any pace above a walk. One that stops in it tests again.
  - when: round == 1 or any(units, .at('stones'))
    say: >-
      Only a champion or a character goes onto the stones, and a champion's unit must wait on the bank.
      Each move there is a Dangerous Terrain test that kills. Treasure is picked up as a turn begins, and
      counts once it is ashore.
  - when: any(places('stones'), len(.units) > 1)
    say: >-
      Rivals who meet on the stones fight a challenge, alone, with Initiative in place of Weapon Skill.
      Each 1 to hit is a Dangerous Terrain test.
  - when: roll('rise').count > 0
    say: "The Ruined Rise counts as: {roll('rise').result}. {roll('rise').says}"
    says: The Ruined Rise has the rules of the terrain that was rolled for it.

readings:
  - The map is schematic, and the text gives no depth for the deployment zones.
