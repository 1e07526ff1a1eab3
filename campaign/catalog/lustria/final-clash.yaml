format: 1
id: lustria/final-clash
name: The Final Clash
system: lustria
summary: >-
  Scenario VI is a siege, team against team, of the dead city where the Jewel lies. Whoever fills the
  crater at the end has won the campaign, if the warpstone has left anything of them.

setup:
  - The team with more Glory defends. Each team has a short edge.
  - Build a wall across the middle, with a breach in its centre and a tower beside that.
  - On the attackers' side, set two jungles, and two stretches of open ground that give infantry cover.
  - Behind the wall, set three or four temple ruins, and the crater, 8" to 12" across.
  - Everyone fields their whole roster, with any mundane equipment that they like. Fatigue still applies.
  - Each leader becomes the nearest Lord that their army has, and keeps their upgrades. Companions stay as they are.
  - >-
    A wizard who leads gains two levels if that Lord can be level 3 or 4, and otherwise goes from 1 to 2.
    One who can gain none takes another spell, +1 to cast, +1 to dispel, or another die to channel.
  - Deploy in secret. The attackers have 20" from their edge, and the defenders all that is behind the wall.

seats: {most: 8, roles: [attacker, defender], teams: true}

keys:
  ld: {says: "A leader's Leadership, which is their Unit Strength in the crater.", least: 1}

map:
  features:
    - {name: wall, boxes: [[33, 0, 6, 18], [33, 30, 6, 18]]}

places:
  deployment:
    by-side:
      - box: [0, 0, 20, 48]
      - box: [39, 0, 33, 48]
  crater: {says: Where the Jewel lies., at: [60, 24], radius: 6}

tables:
  warp:
    name: Warp status
    says: When a unit first enters the crater. It suffers whatever its status is as each turn ends, even outside.
    keys: {unit: unit}
    die: 12
    results:
      - {faces: 1, name: Unnatural Vitality, says: It regenerates on a 6.}
      - {faces: 2, name: Quickened Reflexes, says: It has +1 Initiative.}
      - {faces: 3, name: Shifting Form, says: It has +1 Attack and -1 Leadership.}
      - {faces: 4, name: Warp Pulse, says: It takes D3 Strength 3 hits as each turn ends.}
      - {faces: 5, name: Flesh Instability, says: It has -1 Toughness.}
      - {faces: 6, name: Distorted Perception, says: "It has -1 to hit, near or far."}
      - {faces: 7, name: Whispers of Madness, says: It tests for Panic at once.}
      - {faces: 8, name: Rending Mutations, says: It has Armour Piercing and -1 Weapon Skill.}
      - {faces: 9, name: Reality Fracture, says: "It cannot march, and enemies have +1 to hit it."}
      - {faces: 10, name: Arcane Backlash, says: "It miscasts at once, wizard or no."}
      - {faces: 11, name: Warp Burn, says: It takes D3 wounds.}
      - {faces: 12, name: Catastrophic Mutation, says: "It takes D6 wounds, and tests for Panic at once."}
  drift:
    name: Warp drift
    says: As each turn ends, for each unit with a Warp status. It is added in the crater and taken off outside, within 0 to 12.
    keys: {unit: unit}
    die: 3
  flux:
    name: Warp Flux
    says: As each round begins.
    die: 6
    results:
      - {faces: 1, name: Warp Stillness, says: No effect.}
      - faces: 2
        name: Crackling Energies
        says: >-
          Scatter a marker from the centre D3 times with the artillery die, reversing any that would leave
          the table. The nearest unit takes D6 Strength 4 hits.
      - {faces: 3, name: Arcane Surge, says: "This round wizards have +1 to cast, and miscast on any double."}
      - {faces: 4, name: Psychic Pressure, says: This round every unit has -1 Leadership.}
      - {faces: 5, name: Mutagenic Pulse, says: "Each unit rolls a D6. This round a 1 has -1 Weapon Skill, and a 6 has +1 Attack."}
      - {faces: 6, name: Warpstorm, says: "Roll the weather again. If you play without it, shooting has -1 to hit this round."}

mechanisms:
  - gauge: {roll: warp, drift: drift, in: crater}

score:
  - rule: "{it} is in the crater"
    says: The Unit Strength of your models in the crater. A leader with ld counts that instead.
    each: me.units
    where: it.at('crater')
    points: "it.is('leader') and it.has('ld') ? it.ld : it.strengthThere"

ending:
  says: After eight rounds, or after any turn that leaves a team no unit on the table.
  rounds: 8
  when: any(sides, .wiped)
  because: A team was wiped out

outcome:
  says: The team that leads by 5 VP or more wins. Anything else is a draw, and nobody has the Jewel. No win is decisive.
  counts: Unit Strength in the crater
  wins: me.vp - enemy.vp >= 5
  never-decisive: true

pays: {}

owed:
  - when: roll('flux').round < round
    what: The Warp Flux roll for round {round}
    line: roll flux
  - each: units
    where: it.active and it.visited('crater') and it.roll('warp').count == 0
    what: The Warp status roll for {it}
    line: roll warp unit={it}

reminders:
  - when: roll('flux').round == round
    say: "{roll('flux').result}. {roll('flux').says}"
    says: The Warp Flux lasts for its round.
  - when: roll('warp').count > 0
    say: As each turn ends, roll the drift for each unit with a Warp status.
  - when: any(sides, .plays('attacker') and .counter('determination') > 0)
    say: An attacker who spends Determination gets it back on a 4+.
  - when: round <= 3
    say: >-
      The tower sees over everything. Once in the game its garrison may set a small template against it,
      for flaming Strength 4 hits that ignore armour; as a stand and shoot, that comes after the charge.
  - say: >-
      Ramparts and ruins have Toughness 10 and 4 wounds, and only war machines, monsters and Strength 7
      or more harm them. When a ruin falls, those inside test on Initiative, and each failure is a wound.

readings:
  - The map is schematic.
  - A team that has wiped out the other still needs its lead of 5 in the crater.
