format: 1
id: warmachine/icy-grip
name: Icy Grip
system: warmachine
summary: Three points lie across the middle of the field, and the centre one is out on ice that may not bear you.

setup:
  - Lay 12" of frozen water in the centre.
  - Mark a point in the centre, and one 8" from each side edge. Keep other terrain 3" away from them.

map:
  features:
    - {name: ice, at: [24, 24], radius: 6}

places:
  west: {kind: point, says: A base overlaps the western point., at: [8, 24], radius: 1}
  centre: {kind: point, says: The point on the ice., at: [24, 24], radius: 1}
  east: {kind: point, says: The eastern point., at: [40, 24], radius: 1}

tables:
  stability:
    name: Stability
    says: >-
      When a model moves wholly onto the ice, starts its move there, or ends there after a slam or a
      throw. It falls in on a 1 with a small base, 1-2 with a medium one and 1-3 with a large one.
    keys: {unit: unit}
    die: 6

mechanisms:
  - capacity: {of: point, units: 1, counting: not it.is('inert')}
  - control: {of: point, by: most, counting: not it.is('inert')}
  - hazard:
      roll: stability
      up-to: "it.base == 'large' ? 3 : it.base == 'medium' ? 2 : 1"
      marks: in-water

score:
  - rule: Held {it} in round {round}
    says: At the end of your own turn, from round 2, 1 CP for each point with a unit of yours that is not inert.
    at: own-turn-end
    when: round > 1
    each: places('point')
    where: any(it.units, .of(me) and not .is('inert'))
    points: 1
    into: cp

goals:
  - {says: The first to 7 CP wins at once., when: me.cp >= 7, because: "{me} reached {me.cp} CP", decisive: true}

reminders:
  - when: round == 1
    say: No point scores in round 1. Each has room for one model, and a wreck or an inert warjack holds nothing.
  - say: On the ice a model turns only before it moves, and then goes in a straight, clear line. Roll for stability when it is wholly on it.
  - when: any(units, .at('centre'))
    say: >-
      A slam that ends on the ice goes D3" further. A thrown model that stays up slides D3" the way it
      deviated, free of free strikes, until it meets a model or rough or blocking terrain; it takes its
      damage after that. A model with a base no larger that it hits is knocked down, and takes a roll
      at the attacker's STR.
  - each: units
    where: it.active and it.is('in-water')
    say: >-
      {it} is in deep water. It can climb out beside the hole, facing any way, for its movement (then
      no slam or the like) or its action (then no run or charge).
    says: >-
      A model that falls in is in deep water. It can climb out beside the hole, facing any way, for
      its movement (then no slam or the like) or its action (then no run or charge).
  - when: roll('stability').count > 0
    say: Mark each hole with a base of the size that fell. It stays, and a model that is pushed, thrown or slammed onto it falls in.
