format: 1
id: lustria/jungle-tyrant
name: Slay the Jungle Tyrant
system: lustria
summary: >-
  Scenario IV is a hunt with everyone at one table, by the rules of Triumph & Treachery. A Dread Saurian
  bars the valley. All want it dead, and each wants the best story of how it died.

setup:
  - Build the lair in the centre, and fill the rest with jungle and broken stone.
  - Each player has 750 points, a Hunter made as a character from their army book, and 250 points of mercenaries.
  - Deploy in a corner, 16" square.
  - Shuffle in a turn card for the Tyrant for every two players, rounded up.

seats: {most: 8}
turns: shared

options:
  rounds: {says: The number of rounds., default: 6, least: 1, most: 100}
  keeper: {says: "The Lizardmen player who has roused the Tyrant, if there is one.", player: true}

counters:
  tokens: {says: The Victory Tokens of Triumph & Treachery.}

places:
  deployment:
    by-side:
      - box: [0, 0, 16, 16]
      - box: [56, 32, 16, 16]
      - box: [56, 0, 16, 16]
      - box: [0, 32, 16, 16]
      - box: [28, 0, 16, 12]
      - box: [28, 36, 16, 12]
      - box: [0, 18, 16, 12]
      - box: [56, 18, 16, 12]
  lair: {says: Where the Tyrant heals., at: [36, 24], radius: 7}

markers:
  tyrant:
    says: >-
      A monster on a 100 by 150 mm base. M8 WS7 S8 T7 W10 I3 A6 Ld9, a 2+ armour save, 5+ Regeneration,
      Terror, Swiftstride, Impact Hits (D3) and Thunderstomp.
    in: [lair]
    wounds: 10
    fixed: true

tables:
  behaviour:
    name: Tyrant Behaviour
    says: Whenever one of its cards is drawn, unless it has a keeper.
    die: 6
    results:
      - {faces: 1, name: Guard the Lair, says: "It heads for the lair, and breathes on the largest unit in range."}
      - {faces: 2, name: Solar Fury, says: "It moves as usual, and breathes on the nearest unit."}
      - {faces: 3, name: Ancient Vengeance, says: "It charges the unit that last wounded it, or else closes in and breathes."}
      - {faces: 4, name: Hunt the Strongest Prey, says: "It charges the unit in reach with the most wounds in all, or else closes in."}
      - {faces: 5, name: Crush the Interlopers, says: "It charges the nearest unit, or else closes in and breathes."}
      - {faces: 6, name: Primal Frenzy, says: "It acts twice. Roll for each, and roll any further 6 again."}

mechanisms:
  - killing-blow: {marker: tyrant, blows: [war-machine, magic, shooting, combat, challenge, hunter]}

terms:
  marker:
    tale: "it.is('challenge') ? 500 : it.is('combat') ? 250 : it.is('shooting') ? 100 : it.is('war-machine', 'magic') ? 50 : 0"
  side:
    slayer: any(markers('tyrant'), .killedBy(me))

score:
  - rule: Victory Tokens
    says: 1 VP for each token that a player has.
    points: me.counter('tokens')
  - rule: Slew the Tyrant
    says: >-
      For the killing blow: 50 VP by war machine or magic, 100 by shooting, 250 in combat, and 500 in a
      challenge.
    each: markers('tyrant')
    where: it.killedBy(me)
    points: it.tale

goals:
  - name: the-hunter-slaying-the-tyrant
    says: A player whose Hunter strikes the killing blow wins a decisive victory at once.
    when: me.slayer and any(markers('tyrant'), .is('hunter'))
    because: "{me}'s Hunter slew the Tyrant"
    decisive: true
  - name: keeping-the-tyrant-alive
    says: A keeper wins a decisive victory if the Tyrant outlives the last round.
    at: round-end
    when: me.named('keeper') and round >= option.rounds and any(markers('tyrant'), .active)
    because: The Tyrant outlived the hunt
    decisive: true

ending:
  says: After the last round. The Tyrant's death does not end the game.
  rounds: option.rounds

outcome:
  says: >-
    Most VP wins. Players who tie for most draw, and the rest have lost. A player who concedes has
    lost, and the others play on.

pays:
  decisive: {glory: 2, loot: 2}
  victory: {glory: 1, loot: 1}

rewards:
  - rule: Slew the Tyrant
    says: 1 Glory for killing the Tyrant, win or lose. A decisive win's reward includes it.
    glory: "me.slayer and not me.wonDecisively ? 1 : 0"

reminders:
  - each: sides
    where: round == 1 and it.named('keeper')
    say: >-
      {it} has 500 points, no Hunter, no mercenaries, and the Tyrant as their only Rare choice. It has no
      cards, acts in their turn, and challenges when they like.
    says: >-
      A keeper has 500 points, no Hunter, no mercenaries, and the Tyrant as their only Rare choice. It has
      no cards, acts in their turn, and challenges when they like.
  - when: any(markers('tyrant'), .active)
    say: >-
      To attack the Tyrant, name it as your enemy for the phase. Attacks of Strength 4 or less have -1
      to hit it. As each combat phase begins, it challenges a random unit in contact on a 4+.
  - when: any(markers('tyrant'), .active)
    say: >-
      In place of its attacks, its tail deals D3 Strength 6 hits to each unit in contact. Its breath is
      Strength 5 and flaming, but not in combat or after a charge. Once it has destroyed a unit in combat,
      it next hunts the strongest prey.
  - when: any(markers('tyrant'), .active and .wounds <= 5)
    say: The first time that it survives with 5 wounds or fewer, it roars, and all within 12" test for Panic at -1 Leadership.
  - when: any(markers('tyrant'), .at('lair') and .wounds < .profile)
    say: It heals a wound whenever it starts or ends its turn in the lair. Record each one.
  - when: any(markers('tyrant'), .active) and roll('behaviour').round == round
    say: "{roll('behaviour').result}. {roll('behaviour').says}"
    says: Its latest behaviour is shown for the rest of the round.

readings:
  - The map is schematic. A table has four corners, so further players deploy along the edges.
  - The text gives a length only for the keeper's game, which is six rounds. That is taken for all.
  - Play goes on after any killing blow but a Hunter's.
