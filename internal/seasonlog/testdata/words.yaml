format: 1
name: The rarer words
currencies: [gold, fame, upsets, lead]
scenario-pays: false
bye: {fame: 7}
forfeit: {}
most: {fame: {season: 12}}
counters: {advantage: "min(me.lossStreak, 2)"}

rules:
  - {rule: Plunder, when: game.won, pays: {gold: "10 * d(6) + d(2, 6)"}}
  - {rule: A streak, when: game.won, pays: {fame: "me.winStreak + 1"}}
  - {rule: An upset, when: game.won and me.rank > opponent.rank, pays: {upsets: 1}}
  - {rule: A no-show, at: forfeit, when: game.lost, pays: {glory: -2}}
  - {rule: "Tribute from {it}", at: round-close, each: uniq(me.opponents), where: me.beat(it) > it.beat(me), pays: {glory: 1}}
  - {rule: In the lead, at: round-close, when: me.rank == 1, pays: {lead: 1}}

rank:
  - {name: Best two, by: "sum(best(map(me.games, .vp), 2))"}
  - {name: Losses, by: me.losses, lowest: true}
titles:
  rich: {for: team, rank: [gold]}
