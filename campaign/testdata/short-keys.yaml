format: 1
name: Autumn of Three Wars
currencies: [land]
rank: [land, glory, head-to-head, vp-difference]

pays:
  decisive: {glory: 3, land: 1}
  victory: {glory: 3}
  draw: {glory: 1}
bye: {glory: 1}
forfeit: {glory: 3}

stages:
  - name: Skirmishes
    tables: challenges
    games: 2
    choose: [albion/the-fens, antares/crystals]
  - name: The long march
    rounds: 2
    tables: swiss
    draw: [warmachine]
    after:
      gifts:
        - {reason: A crumb for the landless, never-gained: land, pays: {loot: 1}}
  - name: The last field
    tables: everyone
    scenario: plain
    pays:
      victory: {land: 2, "item:Crown": 1}
