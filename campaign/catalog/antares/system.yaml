# What the scenarios of Beyond the Gates of Antares share.
format: 1
name: Beyond the Gates of Antares

turns: shared

setup:
  - Leave equipment out of a unit's models.

keys:
  dice: {says: The unit's order dice., default: 1}

flags:
  sharded: A sharded unit.
  probe: A unit of probes.
  beast: A unit of beasts.
  body: A large model, whose body alone can take an objective.

states:
  down: The unit has a Down order.

terms:
  side:
    orderDice: sum(me.mustered, .dice)
    lostDice: sum(me.lost, .dice)
    broken: me.orderDice > 0 and 2 * me.lostDice >= me.orderDice

tables:
  extra-turn:
    name: Extra Turn
    says: After round 6, or after an earlier round that ends with a player broken. The game waits for it.
    die: 10
    results:
      - {faces: 1-5, name: The End, says: The game is over.}
      - {faces: 6-10, name: Play On, says: "There is one more round, and it is the last."}

mechanisms:
  - overtime: {roll: extra-turn, faces: 6-10}

ending:
  says: After six rounds, or a round that ends with a player broken, a roll may give one more.
  rounds: 6
  when: any(sides, .broken)

reminders:
  - each: sides
    where: it.broken
    say: "{it} is broken, with {it.lostDice} of {it.orderDice} order dice lost."
    says: A player is broken once half the order dice that they started with are lost. A unit that is destroyed or exits loses its dice.

readings:
  - The break point is half of the dice at the start. The dice of a later arrival count when they are lost, but do not raise it.
  - The roll for another turn is in the rule book, and not in the scenario. It is taken to be a D10, made once, on which 6 or more plays on.
