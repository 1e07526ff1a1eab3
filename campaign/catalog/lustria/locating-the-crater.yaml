format: 1
id: lustria/locating-the-crater
name: Locating the Crater
system: lustria
summary: >-
  Scenario V is a race. Each expedition runs the length of the table on a track of its own, past
  Defenses that the rival sets, and the tracks meet just once. What gets through scores; what you
  kill does not, unless it is the enemy's leader.

setup:
  - Mark out two tracks, side by side, from one short edge to the other. They share the Convergence Zone in the middle, and each forks beyond it.
  - Before deploying, each player rolls four Defenses and sets them in the rival's track, or in impassable ground beside it. Both players see them all.
  - Pick each Defense in good faith from the models and spells that you have. Some are meant to be harder than others.
  - Deploy in your own track, within 6" of the short edge.
  - Roll off for the first turn. Whoever finished deploying first adds 1.

options:
  layout:
    says: The Shattered Ridge is narrow, with long runs and two windows. The Temple Observatory is more open, with four.
    values: [shattered-ridge, temple-observatory]

counters:
  treasure:
    says: Claimed by a unit in base contact with a Defense that holds some.

map:
  size: [72, 48]

# The areas are those of the player listed first; the other's mirror them.
places:
  deployment: {box: [0, 0, 6, 18]}
  track: {own: true, says: The way to the Convergence Zone.}
  convergence: {says: Unstable ground where the two tracks meet.}
  route-a: {kind: route, own: true, says: The outer branch of the second half.}
  route-b: {kind: route, own: true, says: The inner branch.}

variants:
  layout=shattered-ridge:
    places:
      track: {boxes: [[6, 0, 21, 18], [27, 0, 9, 12]]}
      convergence: {box: [27, 12, 15, 24]}
      route-a: {boxes: [[36, 0, 6, 12], [42, 0, 30, 9]]}
      route-b: {box: [42, 9, 30, 9]}
    map:
      features:
        - {name: window, own: true, box: [12, 18, 9, 6]}
  layout=temple-observatory:
    places:
      track: {boxes: [[6, 0, 18, 18], [24, 0, 12, 12]]}
      convergence: {box: [24, 12, 24, 24]}
      route-a: {boxes: [[36, 0, 12, 12], [48, 0, 24, 9]]}
      route-b: {box: [48, 9, 24, 9]}
    map:
      features:
        - {name: window, own: true, box: [9, 18, 9, 6]}
        - {name: window, own: true, box: [54, 18, 9, 6]}

markers:
  defense:
    says: Set against one player, and worked by the other.
    rolled: true
    breakable: true
    fixed: true

tables:
  defense:
    name: Defense
    says: >-
      Four for each track, and three for each route when a unit first enters it. Each is rolled for the
      player who has to get past.
    keys: {for: player}
    die: 10
    results:
      - faces: 1
        name: Infantry Guard
        says: Twenty Core infantry, Unbreakable, who never move, shoot or pursue.
        upgrade: They are twenty Special infantry instead.
      - faces: 2
        name: Monstrous Guard
        says: Five monstrous infantry, Unbreakable, who never move or pursue.
        upgrade: Add either 1 Wound or 1 Attack.
      - faces: 3
        name: Ranged Unit
        says: Fifteen Core infantry with missiles, who neither move nor fight hand to hand. They may stand in impassable ground.
        upgrade: Make them a Special unit, or add 1 to their Ballistic Skill.
      - faces: 4
        name: Cannon
        says: A cannon, aimed once when it is set down. It fires along that line, from the barrel, in every Shooting Phase.
        upgrade: It may pick its targets as usual.
      - faces: 5
        name: Bolt Thrower
        says: A bolt thrower, aimed once when it is set down. It looses one bolt along that line in every Shooting Phase.
        upgrade: It shoots its volley instead.
      - faces: 6
        name: Stone Thrower
        says: A stone thrower with one aiming point. In every Shooting Phase the template scatters from there.
        upgrade: It throws its heavier or larger shot; if it has none, the scatter die may be rolled again.
      - faces: 7
        name: Chained Monster
        says: One monster on a 6" chain. It charges whenever it can.
        upgrade: The chain is 10" long, and it has 1 more Attack.
      - faces: 8
        name: Terrain Feature
        says: Any piece of terrain that still leaves a legal way along the track.
        upgrade: Make it Dangerous Terrain that fails on 1-2, or half as large again (3" more, for a radius). If neither suits it, upgrade something else.
      - faces: 9
        name: Magic Missile Spell Zone
        says: A magic missile cast on 6+. As each Shooting Phase begins, it strikes the nearest enemy unit that it may.
        upgrade: Use the boosted spell, up to 12+. If it has no such form, upgrade something else.
      - faces: 10
        name: Spell Zone
        then:
          die: 3
          results:
            - faces: 1
              name: Hex Spell Zone
              says: A hex cast on 6+. Each turn it falls on the nearest enemy unit that it may.
              upgrade: Use the boosted spell, up to 12+. If it has no such form, upgrade something else.
            - faces: 2
              name: Vortex Spell Zone
              says: A vortex cast on 6+, which stays where it is set down.
              upgrade: Use the boosted spell, up to 12+. If it has no such form, upgrade something else.
            - faces: 3
              name: Direct Damage Spell Zone
              says: A direct damage spell cast on 6+, at a fixed spot or the nearest enemy unit, as suits the spell.
              upgrade: Use the boosted spell, up to 12+. If it has no such form, upgrade something else.

mechanisms:
  - private: [deployment, track, route]
  - commitment: {to: route}
  - dice:
      table: defense
      puts: defense
      allowed: [{in: track, rolls: 4}, {first-entry: route, rolls: 3}]
  - allowance: {first-entry: route, piece: defense, table: defense}

score:
  - rule: "{it} left by the far edge"
    says: >-
      Its Unit Strength for each unit that exits by the far edge, fleeing or not. A model counts 1
      (infantry, war beast), 2 (cavalry), 3 (monstrous infantry or cavalry, swarm) or 5 (chariot);
      a monster counts the wounds on its profile, and a war machine those that it has left.
    each: me.units
    where: it.exited('far')
    points: it.strength
  - rule: "{it} carried their standard"
    says: 25 for each such unit that still has its standard, or the battle standard.
    each: me.units
    where: it.exited('far') and it.is('standard', 'battle-standard') and not it.is('standard-lost')
    points: 25
  - rule: "{it} was slain"
    says: 25 for each enemy leader who is destroyed, by whatever.
    each: enemy.units
    where: it.is('leader') and it.destroyed
    points: 25

ending:
  says: After six rounds, or after any turn that leaves neither player a unit on the table.
  rounds: 6
  when: all(sides, .wiped)
  because: No unit was left on the table

outcome:
  says: More VP wins. With at least double the loser's, the win is decisive.
  decisive: me.vp > 0 and me.vp >= 2 * enemy.vp

rewards:
  - rule: Treasure
    says: 1 Loot for each treasure, win or lose.
    loot: me.counter('treasure')

reminders:
  - at: start
    say: Units keep to their own track. At a window they may see, shoot and cast into the other, but never cross.
  - each: sides
    where: it.acting and any(markers('defense'), .at(it.places('track')) or .at(it.places('route')))
    say: >-
      {it.enemy} works the Defenses as {it}'s Shooting Phase begins. One in impassable ground can be
      shot at, but not charged.
    says: >-
      Your rival works the Defenses in your way as your Shooting Phase begins, each by the usual
      rules for its kind. One in impassable ground can be shot at, but not charged.
  - when: any(units, .at('convergence'))
    say: >-
      In the Convergence Zone nobody marches, and charging, fleeing, pursuing and overrunning call for
      Dangerous Terrain tests.
  - when: any(units, .at('convergence') and .is('fleeing'))
    say: >-
      A unit in the Convergence Zone flees to the nearest exit track that is free of enemies, and adds
      D3" when it first flees. A pursuer who rolls as high catches it. One who rolls lower stops behind
      it by the difference, and no further than the mouth of its track.

readings:
  - The map is schematic. The published layouts are guides as well, and not to scale.
  - Any lead over a player with no points is at least double, so 1-0 is decisive.
  - Treasure pays even if the unit that claimed it dies later.
  - Both routes count as branches, so each calls for its three Defenses.
  - A route allows one change to a Defense, then or later. It may be an upgrade or a move, though one passage of the text names only the upgrade.
  - A leader who flees off the table is not slain.
