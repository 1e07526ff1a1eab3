format: 1
name: Tournament
summary: >-
  Three Swiss rounds in which each game shares 20 battle points by its margin, then a knockout of
  the top four. Whoever wins the final wins it all.

currencies: [battle-points]
scenario-pays: false
bye: {}
forfeit: {}

terms:
  game:
    swing: min(10, per(max(abs(game.margin) - 1, 0), 5))
    share: >-
      game.conceded ? 0 : game.theirs.conceded ? 20 : game.margin < 0 ? 10 - game.swing : 10 + game.swing

stages:
  - name: Swiss
    rounds: 3
    tables: swiss
    bye: {battle-points: 14}
    forfeit: {battle-points: 20}
    rules:
      - {rule: "Against {opponent}", pays: {battle-points: game.share}}
  - {name: Knockout, tables: knockout, top: 4}

rank: [battle-points, wins, vp]
winner: last-round

readings:
  - A lead of up to 5 VP is 10 each, 6 to 10 is 11 and 9, and so on to 20 and 0 for 51 or more, or a concession.
  - More VP is a win, even at 10 battle points each.
  - The knockout pays no battle points, and a draw there goes to the higher seed.
