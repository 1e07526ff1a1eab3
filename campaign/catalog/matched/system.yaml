# What the matched-play missions share. They suit any game of five rounds with objectives and secondary cards.
# To play with your club's cards, name them as you draw them, or give a copy of a mission a deck of its own.
format: 1
name: Matched play

turns: alternating

setup:
  - Agree on the size of the armies. No unit needs to be listed.
  - Each player shuffles a deck of their own, or lets Skald draw.
  - Roll off for the first turn.

flags:
  leader: The army's general.
  character: A hero.

choices:
  army: {says: A painted army scores 10., values: [unpainted, painted]}

map: {size: [60, 44], mirror: turn}

deck:
  hand: 2
  open: 20
  cards:
    - {name: Far Side, points: [3, 5], says: "End your turn with a unit in the enemy's zone: 3, or 5 with two."}
    - {name: Spread Out, points: [2, 4], says: "End your turn with units in three quarters of the table: 2, or 4 in all four."}
    - {name: Middle Ground, points: [4], says: "End your turn with a unit within 6\" of the centre, and no enemy there."}
    - {name: Head Hunt, points: [3, 5], says: "Destroy an enemy character: 3, or 5 for their leader."}
    - {name: Big Game, points: [4], says: Destroy the costliest enemy unit that is on the table.}
    - {name: Thin the Ranks, points: [2, 4], says: "Destroy an enemy unit this turn: 2, or 4 for two."}
    - {name: Change of Hands, points: [5], says: End your turn holding an objective that the enemy held as it began.}
    - {name: Home Guard, points: [3], says: End the enemy's turn with none of their units in your zone.}
    - {name: Survey, points: [2, 5], says: "A unit on an objective outside your zone does nothing else this turn: 2, or 5 on two objectives."}
    - {name: Long Flanks, points: [3], says: "End your turn with a unit within 6\" of each short edge."}
    - {name: Dug In, points: [3], says: Lose no unit in the enemy's turn.}
    - {name: Clear the Ground, points: [3, 5], says: "Destroy a unit that stood on an objective: 3, or 5 for two."}

mechanisms:
  - control: {of: objective, by: declared}

caps:
  primary: {most: 50, round: 15}
  secondary: {most: 40}

score:
  - rule: "{it}"
    says: Each card that you score, up to 40 in the game.
    each: me.scored
    points: it.points
    cap: secondary
  - rule: A painted army
    when: me.chose('army=painted')
    points: 10

ending: {rounds: 5, says: After five rounds.}

outcome:
  says: More VP wins. Primary points are at most 15 a round and 50 in all, so 100 is the most.
  most-vp: 200

reminders:
  - at: start
    say: Draw up to two cards as your turn begins. As it ends, you may discard any that you have not scored.

readings:
  - The map is schematic. Who holds an objective goes by the rules of the game that you play, and stands until you change it.
