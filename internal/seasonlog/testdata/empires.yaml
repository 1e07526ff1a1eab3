format: 1
name: Lands that are built on
currencies: [gold]
scenario-pays: false
map:
  bonuses: [mine]
  lands:
    ford: {neighbours: [hill]}
    hill: {neighbours: [keep]}
    keep: {bonuses: [castle]}
  stakes:
    refuse: [{when: not me.borders(it), because: it is out of reach}]
rules:
  - {rule: A purse, at: join, pays: {gold: 10}}
  - {rule: "Ore from {it}", at: round-close, each: me.lands, pays: {gold: "3 * it.owns('mine')"}}
  - {rule: "{it} was sacked", when: game.won and game.margin > 5, each: "[game.stake]", pays: {"bonus:mine": -1, "bonus:castle": -1}}
  - {rule: "The walls of {it}", at: round-close, each: me.lands, where: it.has('castle'), pays: {gold: 1}}
offers:
  dig:
    for: land
    costs: {gold: 4}
    refuse: [{when: not me.holds(it), because: it is not yours}]
    pays: {"bonus:mine": 1}
stages: [{rounds: 4, tables: challenges}]
