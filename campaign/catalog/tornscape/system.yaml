# What the fourteen scenarios of Tornscape share.
format: 1
name: Tornscape

turns: shared

options:
  rounds: {says: The number of turns., default: 6, least: 1, most: 100}

setup:
  - >-
    To leave the scenario to chance, draw one card of Ether Wonders. Whirlwind: Counter-fight. Mirror of Fate:
    The Lost Relic. Palms of Protection: Rescue. Wandering Fire: Blood and Flame. Stream of Chaos: Cursed Artifact.
    Roaster: Harvest of Otraax. Dance of Thorns: Wild Hunt. Chains of the Earth: Stones of the Ancients. Maze:
    Exodus. Whirlpool of Time: Gods Hear Us! Ruinous Fog: Into Arms of Death. Source: Source. Portal: Domination.
    Crystal Double: Sabotage.

units: {most-models: 1, arrive-plain: true}

flags:
  leader: The squad's Leader.

states:
  poisoned: It has a Poisoned marker.
  panic: It has a Panic marker.

counters:
  crystals: {says: Ether Crystals.}
  faith: {says: Faith tokens.}
  ether: {says: Ether tokens.}
  vortices: {says: Ethereal Vortexes that the player has emptied.}
  god-cards: {says: God Cards that the player has played.}

army:
  - rule: A squad has exactly one leader.
    check: count(me.units, .is('leader')) == 1
  - rule: Every miniature has its cost, since losses go by it.
    check: all(me.units, .cost > 0)

map: {size: [11, 7], unit: hexons, mirror: turn}

places:
  deployment: {box: [0, 0, 2, 7]}
  reserve: {says: Off the field. A miniature that is still there at the end is lost., off-table: true}

terms:
  unit:
    lost: not it.active or it.at('reserve')
    loss: "it.lost ? it.cost : 2 * it.wounds < it.profile ? per(it.cost, 2) : 0"
  side:
    losses: sum(me.units, .loss)
    annihilated: len(me.mustered) > 0 and all(me.units, .lost)
    outfought: enemy.losses > me.losses or enemy.annihilated
    leaderLost: any(me.units, .is('leader') and .lost)
    leaderSurvived: any(me.units, .is('leader') and not .lost)
    hoard: per(me.counter('crystals'), 3)
    tokens: me.counter('faith') + me.counter('ether')

ending:
  says: After the last round, or a round that ends with all of one player's miniatures gone.
  rounds: option.rounds
  when: any(sides, .wiped)
  because: A squad was wiped out

outcome:
  says: More VP wins, and equal totals are a draw. A total below zero counts as zero.

reminders:
  - each: sides
    where: it.losses > 0
    say: "{it}'s losses come to {it.losses}."
    says: >-
      Your losses are the cost of your miniatures that are dead, gone or in reserve, and half the cost
      of each that has under half its wounds. Summoned and transformed ones count too. You have
      outfought an enemy whose losses are greater, or who has lost everything.
  - when: any(units, .at('reserve'))
    say: >-
      Nothing can target a miniature in reserve. To activate it, set it in a free hex of your zone (you
      may wait if all of those are dangerous); it then has one Time Marker less.
  - when: any(sides, .wiped)
    say: With a squad wiped out, the turn is the last. Finish its activations, move the vortexes, and end it.

readings:
  - The published diagrams are missing, so the map, its size and where things lie on it are schematic. Set out terrain and vortexes as you agree.
  - The published numbers of turns are missing too. Six is the only one that the rules themselves imply.
  - The table of cards has lost its scenarios, so the fourteen cards go to them in the order of the text.
  - A wounded survivor of cost 15 adds 7 to the losses, as the rule says, and not the 14 of its example.
