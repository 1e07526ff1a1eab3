format: 1
name: Faction war
summary: >-
  Any number of teams fight for three rounds of challenges, one against one or in doubles. Players
  earn Glory for themselves, and every win is a conquest for their team.

currencies: [conquest]
scenario-pays: false
pays:
  win: {glory: 5}
  draw: {glory: 3}
  defeat: {glory: 1}

claims:
  slew-warlord: {says: The enemy's warlord was slain., most: 1}

rules:
  - {rule: Slew the warlord, claim: slew-warlord, pays: {glory: 1}}
  - {rule: A conquest, for: team, when: game.won, pays: {conquest: 1}, most: {round: 5}}

doubles: true
refuse:
  - when: me.teammate(opponent)
    because: "{me} and {opponent} both fight for {me.team}"

stages:
  - {name: The war, rounds: 3, tables: challenges}

teams: {rank: [conquest]}
winner: teams
