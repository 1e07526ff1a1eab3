# After the rules of the Mellon League, mellonleague.co.uk/faq.
format: 1
name: Rated league
summary: Play anyone at any time. Beating a stronger player is worth more.

currencies: [rating]
scenario-pays: false

terms:
  player:
    rating: me.balance('rating')
  game:
    score: "game.won ? 100 : game.drew ? 50 : 0"

rules:
  - {rule: A first rating, at: join, pays: {rating: 1000}}
  - rule: Against {opponent}
    pays:
      # After five games: 20 times the gap between the score and the expected one, to the nearest point.
      rating: "me.played < 5 ? per(2 * game.score, 5) - 20 : per(game.score - elo(me.rating, opponent.rating) + 2.5, 5)"

rank: [rating]

readings:
  - The league also scales each change by the win rate of the player's army, which is left out here.
