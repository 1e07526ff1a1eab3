format: 1
name: Gang war
summary: >-
  Gangs fight over named territories, with no map between them. Any territory can be staked against
  its holder, and each pays a rolled income when the round closes. Three titles are won beside the war.

currencies: [credits, reputation]
scenario-pays: false
pays:
  win: {reputation: 2}
  draw: {reputation: 1}

map:
  lands:
    water-still: {income: 10 * d(6)}
    scrap-market: {income: "10 * d(2, 6)"}
    fighting-pit: {income: 5 * d(6), bonuses: [famous], says: Its holder's wins bring 1 more Reputation.}
    old-tunnels: {income: 15}
    power-tap: {income: 10 * d(6) + 10}
    gambling-den: {income: 20 * d(6) - 30, bonuses: [famous], says: Its holder's wins bring 1 more Reputation.}
  stakes:
    needed: true
    refuse:
      - {when: not it.neutral and not (it.owner in game.opponents), because: "it is {it.owner}'s"}

rules:
  - {rule: "Takings from {it}", at: round-close, each: me.lands, pays: {credits: it.income}}
  - {rule: "Talk of {it}", when: game.won, each: me.lands, where: it.has('famous'), pays: {reputation: 1}}

stages:
  - {name: Occupation, rounds: 3, tables: challenges, refuse: [{when: not game.stake.neutral, because: "nobody is robbed of {game.stake} before the takeover"}]}
  - {name: Takeover, rounds: 3, tables: challenges}

rank: [lands, reputation]
titles:
  moneybags: {says: The most credits., rank: [credits]}
  big-name: {name: Big name, says: The most Reputation., rank: [reputation]}
  brawler: {says: The most games., rank: [played]}
