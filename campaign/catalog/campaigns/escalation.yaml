format: 1
name: Escalation league
summary: >-
  Start small, and paint as you go. Armies grow from 500 points to 1,250 over four rounds of
  challenges, with a title for the best painter and another for the best general.

currencies: [hobby]
scenario-pays: false
pays:
  win: {glory: 3}
  draw: {glory: 1}

claims:
  painted: {says: Units that have been painted., made: between-games}

rules:
  - {rule: Painted, claim: painted, pays: {hobby: amount}, most: {round: 3}}

army:
  points: "pick(round, 500, 750, 1000, 1250) + (me.lossStreak >= 2 ? 100 : 0)"

stages:
  - {name: Escalation, rounds: 4, tables: challenges}

titles:
  painter:
    name: Best painter
    rank: [hobby]
  general:
    name: Best general
    says: The share of games won, among those who have played three.
    among: me.played >= 3
    rank: [win-rate]

readings:
  - Whoever lost their last two games may field 100 points more.
  - Painting that is claimed between two rounds counts for the later one.
