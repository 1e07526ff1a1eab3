# After the Upper Cup, a Blood Bowl league at Gamers Village in Upper Coomera.
format: 1
name: Pitch league
summary: Everyone plays everyone. Give touchdowns as the totals, and claim casualties and passes.

currencies: [points, gold] # gold is in thousands
scenario-pays: false
pays:
  win: {points: 3}
  draw: {points: 1}
bye: {}
forfeit: {points: 3}

claims:
  casualties: {says: Casualties caused.}
  passes: {says: Passes completed.}
  fans: {says: "The gate, in thousands."}

rules:
  - {rule: To build the team, at: join, pays: {gold: 1000}}
  - rule: Touchdowns
    pays: {points: "game.vp >= 3 ? 1 : 0", gold: 10 * game.vp}
  - rule: Casualties
    claim: casualties
    pays: {points: "amount >= 3 ? 1 : 0", gold: "10 * per(amount, 2)"}
  - rule: Passes
    claim: passes
    pays: {points: "amount >= 5 ? 1 : 0", gold: "10 * per(amount, 3)"}
  - {rule: The gate, claim: fans, pays: {gold: amount}}

stages:
  - {name: League, tables: round-robin, scenario: plain}

rank: [points, vp-difference, {name: Casualties, by: "me.claimed('casualties')"}]

readings:
  - The published rules give no tie-breaks, and no pay for a forfeit. These are usual ones.
  - The cup that follows the league is left out.
