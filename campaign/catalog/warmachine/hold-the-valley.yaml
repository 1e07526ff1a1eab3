format: 1
id: warmachine/hold-the-valley
name: Hold the Valley
system: warmachine
summary: Four wooded hills ring a valley. Get in, clear it, and keep it clear for three rounds.

setup:
  - Set four crescent hills, each 5" by 8", around the middle of the table.
  - Put two forests, 4" across, on each hill, and two more in the gaps between the hills.

map:
  features:
    - {name: hill, own: true, box: [8, 12, 8, 8]}
    - {name: hill, own: true, box: [32, 12, 8, 8]}

places:
  valley: {says: The ground between the hills., box: [16, 16, 16, 16]}

mechanisms:
  - control: {of: valley, counting: it.steady}
  - streak: {name: holding, at: own-turn-start, while: me.controls('valley')}

goals:
  - name: holding-the-valley
    says: A player who holds the valley at the start of three of their own turns in a row wins at once.
    when: me.streak('holding') >= 3
    because: "{me} held the valley for three rounds"
    decisive: true

reminders:
  - say: >-
      You hold the valley if every model in it is yours as your turn begins. One of them must be out of
      melee, and neither incorporeal, inert nor of CMD 1 or less.
  - each: sides
    where: it.streak('holding') > 0
    say: "{it} has held the valley at the start of {it.streak('holding')} of the 3 turns needed."
    says: The count begins again when a turn of yours starts without the valley.

readings:
  - The text gives this scenario no name; the one here describes it.
