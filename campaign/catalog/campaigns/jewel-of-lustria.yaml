format: 1
name: Jewel of Lustria
summary: >-
  Six battles for Warhammer's 8th edition. Rival expeditions push into the jungle after a fallen
  star, fall into two alliances, and fight for it in the crater.

rank: [glory, wins, draws]
winner: last-round

# Each battle pays what its scenario says. A forfeit pays as a plain victory there would.
bye: {glory: 1}
forfeit: {glory: 1}

stages:
  - name: First Blood
    scenario: lustria/first-blood
    forfeit: {glory: 2}
    army:
      checks:
        - {rule: The leader fights in the first battle, of: [{flags: [leader]}], least: 1}

  - name: Star Charts of the Old Ones
    scenario: lustria/star-charts
    forfeit: {glory: 1, "item:Star Chart": 1}

  - name: Crossing the Jade Vein
    scenario: lustria/jade-vein
    rules:
      - {rule: The Poor Man's Coin, at: stage-close, when: "me.gained('loot') == 0", pays: {loot: 1}}
    after:
      upgrades:
        - name: unit
          of: [{without: [leader, character]}]
          fought: 2
          choices:
            - {name: Veteran, says: "Failed Leadership tests may be rolled again, except Break tests."}
            - {name: Stubborn, says: "It counts as steadfast, however many ranks it has."}
            - name: Fall Back
              says: In place of its first Break test it may flee by the higher of two dice, and then rallies.
        - name: character
          of: [{flags: [leader, character]}]
          choices:
            - {name: Expanded Arsenal, says: 25 more points may go on magic items.}
            - {name: Arcane Awakening, says: A wizard rises to level 2. Anyone else gets Magic Resistance (1).}
            - {name: Hardened Survivor, says: One more Wound., adds: {wounds: 1}}
            - name: Frontline Leader
              says: One more Leadership, and each companion adds 1 to Weapon Skill or to Ballistic Skill.
              of: [{flags: [leader]}]
              adds: {ld: 1}

  - name: Slay the Jungle Tyrant
    scenario: lustria/jungle-tyrant
    tables: everyone
    forfeit: {glory: 1, loot: 1}
    after:
      say: The expeditions now fall into two teams, which may differ in size.

  - name: Locating the Crater
    scenario: lustria/locating-the-crater
    across-teams: true

  - name: The Final Clash
    scenario: lustria/final-clash
    tables: teams
    roles: {leading: defender, trailing: attacker}
    forfeit: {}
    army:
      whole: true
      checks:
        - {rule: The leader fights in the last battle, of: [{flags: [leader]}], least: 1}

roster:
  points: 1500
  checks:
    - {rule: One Expedition Leader, of: [{flags: [leader]}], least: 1, most: 1}
    - {rule: At most two characters beside the leader, of: [{flags: [character], without: [leader]}], most: 2}
    - rule: At most 150 points for a character on foot
      of: [{type: infantry, flags: [leader, character]}]
      count: points-a-model
      most: 150
    - rule: At most 175 points for a monstrous infantry character
      of: [{type: monstrous-infantry, flags: [leader, character]}]
      count: points-a-model
      most: 175
    - {rule: At most 300 points of characters, of: [{flags: [leader, character]}], count: points, most: 300}
    - {rule: Two infantry units of ten or more, of: [{type: infantry, models: 10}], least: 2}
    - {rule: At most 25 models in a unit, count: models-a-unit, most: 25}
    - {rule: At most 225 points for a model, count: points-a-model, most: 225}
    - {rule: At most two war machines, of: [{type: war-machine}], most: 2}
    - {rule: At most one chariot, of: [{type: chariot}], most: 1}
    - {rule: At most one monster, of: [{type: monster}], most: 1}

army:
  points: 750
  checks:
    - {rule: At least one character, of: [{flags: [leader, character]}], least: 1}
    - {rule: At least two units that are no characters, of: [{without: [leader, character]}], least: 2}
    - rule: Ten infantry, or three monstrous infantry, in one unit
      of: [{type: infantry, models: 10}, {type: monstrous-infantry, models: 3}]
      least: 1

fatigue:
  after: 2
  of: [{without: [leader, character]}]
  says: It owes a roll on the Misbehaving Mercenaries table before the battle.

counters:
  determination: pick(1 + me.losses, 0, 1, 2, 2, 3)

loot:
  cost: 1
  dice: 2
  die: 6
  results:
    - {total: 2-3, category: insignia}
    - {total: 4-5, category: weapon}
    - {total: 6-8, category: consumable}
    - {total: 9-10, category: armour}
    - {total: 11-12, category: artifact}

trade: {items: 2, points: 50}

readings:
  - The text has no byes. One pays 1 Glory, and is no win, draw or loss.
  - A forfeit is a victory for the opponent, and a loss that counts towards Determination.
  - More than eight players fight IV and VI at the fewest tables that hold them. The team that wins more of those in VI has the Jewel.
  - After a drawn last battle nobody has the Jewel.
  - The list of items is not published, so a player names what they find.
  - A roster does not say which units are Special or Rare, or what went on magic items, so those limits are left to the players.
