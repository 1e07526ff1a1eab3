format: 1
id: tornscape/lost-relic
name: The Lost Relic
system: tornscape
summary: >-
  Four caches lie under the vortexes, and one of them has the relic in it. Empty a vortex to get at
  its cache.

setup:
  - Shuffle the four Domain markers, and keep them face down beside the field.

markers:
  cache: {says: Face down until a miniature takes it., count: 4, at: [[4, 1.5], [7, 1.5], [4, 5.5], [7, 5.5]]}

tables:
  relic:
    name: Relic
    says: Once, when the relic is found.
    die: 6
    results:
      - {faces: 1, name: Shield of Living Metal, says: The bearer's Defense rolls get +1.}
      - {faces: 2, name: Bloodstone, says: The bearer heals 2 wounds as each activation begins.}
      - {faces: 3, name: Wings of Heavenly Paths, says: "The bearer has Flight 2, and moves 3 hexes further (1 if Large)."}
      - {faces: 4, name: Sphere of Confusion, says: No ranged attack can target the bearer from 3 hexons or more.}
      - {faces: 5, name: Ring of Four, says: "As the bearer's activation begins, their player gains 1 Faith of any Domain."}
      - {faces: 6, name: Blade of Evil Fate, says: The bearer's melee attacks get +1.}

mechanisms:
  - face-down:
      marker: cache
      faces:
        torgvar: {name: The relic}
        otraax: {name: An empty cache, blank: true}
        rouna: {name: An empty cache, blank: true}
        noctis: {name: An empty cache, blank: true}

score:
  - {rule: Holds the relic, when: "any(me.held, .is('torgvar'))", points: 4}
  - {rule: More crystals, most: me.counter('crystals'), points: 2, tied: 1}
  - {rule: The enemy's leader was lost, when: enemy.leaderLost, points: 1}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

owed:
  - when: any(markers('cache'), .is('torgvar')) and roll('relic').count == 0
    what: The Relic roll
    line: roll relic

reminders:
  - when: not any(markers('cache'), .is('torgvar'))
    say: >-
      When one of the starting vortexes is emptied, put a cache face down in its hexon. Taking a cache
      turns it over: Torgvar's is the relic, and any other is thrown away.
  - when: roll('relic').count > 0
    say: "The relic is the {roll('relic').result}. {roll('relic').says}"
    says: The relic helps whoever bears it.
  - when: any(markers('cache'), .held)
    say: A miniature carries one marker at most. If it dies, the marker lies in its hex.
  - at: start
    say: Nobody shares a hex with a loose cache. A miniature that enters ejects it, as even infantry can; if it cannot, it stays out.

readings:
  - The faces of the Condition Die are missing from the table of relics, so the six are numbered in the order of the text.
  - The icons that say which dice the shield and the blade improve are missing too.
