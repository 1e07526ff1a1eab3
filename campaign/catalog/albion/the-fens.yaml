format: 1
id: albion/the-fens
name: The Fens
system: albion
summary: >-
  A small army, with a Truthsayer or a Dark Emissary at its head, has to get inland past a force of
  twice its size. Every model counts by itself, whether it dies, runs or gets through.

setup:
  - The defender's army has twice the attacker's points, such as 3,000 against 1,500.
  - List a rider and their monster or chariot as two units.
  - Roll for terrain with the Albion generator, until each two-foot square has a piece or more.
  - Roll off. The higher roll picks a side of the table.
  - The defender deploys within 12" of their edge. Their scouts go down now too, in cover and within 10" of the attacker's edge.
  - The attacker deploys nothing, and goes first.

seats: {roles: [attacker, defender]}

army:
  - {rule: "Units have their costs, which are scored.", warn: true, check: "all(me.units, .cost > 0)"}
  - rule: The defender has about twice the attacker's points.
    warn: true
    check: >-
      me.plays('attacker') or enemy.points == 0
      or me.points >= 1.8 * enemy.points and me.points <= 2.2 * enemy.points

places:
  deployment:
    says: The defender's zone, and the edge where the attacker waits to come on.
    by-side:
      - box: [0, 0, 72, 6]
      - box: [0, 36, 72, 12]

terms:
  side:
    points: sum(me.mustered, .cost)
  unit:
    lostInAttack: "it.exited('own', 'side') ? it.size : it.slain"
    lostInDefence: "not it.active or it.is('fleeing') ? it.size : it.slain"

score:
  - rule: "{it}: {it.lostInAttack} of {it.size} killed or driven off"
    says: >-
      The defender scores the cost of each attacking model that is killed, or that leaves by its own
      edge or a side.
    when: me.plays('defender')
    each: enemy.units
    points: share(it.cost, it.lostInAttack, it.size)
  - rule: "{it}: {it.lostInDefence} of {it.size} killed or put to flight"
    says: >-
      The attacker scores the cost of each defending model that is killed, leaves by any edge, or is
      fleeing at the end.
    when: me.plays('attacker')
    each: enemy.units
    points: share(it.cost, it.lostInDefence, it.size)
  - rule: "{it}: {it.models} of {it.size} broke through"
    says: The attacker also scores each of their own models that leaves by the far edge, fleeing or not.
    when: me.plays('attacker')
    each: me.units
    where: it.exited('far')
    points: share(it.cost, it.models, it.size)

ending:
  says: After any turn that leaves the attacker no unit on the table. There is no last round.
  when: any(sides, .plays('attacker') and .wiped)
  because: The attacker had no unit left on the table

reminders:
  - at: start
    say: >-
      The attacker's units walk on from their own edge, like troops who are back from a pursuit.
      Scouts, miners and the like have no other way in.
  - when: any(sides, .plays('attacker') and .acting)
    say: >-
      An attacking unit may leave by the defender's edge: one model over it takes them all. It cannot
      come back.

readings:
  - The map is schematic. The text gives no size of table, so it is six feet by four.
  - Each model is worth an equal share of its unit's cost. The shares are rounded down once for each unit and player.
  - '"About twice" is from 1.8 to 2.2 times.'
