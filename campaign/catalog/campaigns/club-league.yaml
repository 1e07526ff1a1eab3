format: 1
name: Club league
summary: >-
  Four rounds in which players find their own opponents, at any game. Turning up is worth more than
  winning, and nobody can run away with it by playing every night.

scenario-pays: false

claims:
  new-leader: {says: The army was led by someone who has not led it before., most: 1}

terms:
  game:
    rematch: "any(me.recent(1), any(.opponents, # in game.opponents))"
    pays: len(me.thisRound) < 3 and not game.rematch

rules:
  - {rule: Played a game, when: game.pays, pays: {glory: 2}}
  - {rule: Won it, when: game.pays and game.won, pays: {glory: 1}}
  - {rule: A new leader, claim: new-leader, when: game.pays, pays: {glory: 1}}

stages:
  - {name: League, rounds: 4, tables: challenges}

readings:
  - Only a player's first three games of a round pay.
  - A game against the opponent of their previous game pays them nothing, and is still one of the three.
