format: 1
id: antares/crystals
name: The Crystals
system: antares
summary: >-
  Two scout parties land on a new world to sample its crystals. A cluster in your hands makes your
  whole force better, so take as many as you can without breaking.

setup:
  - Each side has 50 points. That fits a table four feet square; use six by four for larger forces.
  - Scatter light forest and rubble, with some hills and ruins, and rivers and paths between them.
  - Set the clusters on the centre line, each halfway from a side edge to the middle. You may shift them by D5".
  - Deploy in a zone 20" wide and 10" deep, in the middle of your edge.

options:
  victory:
    says: Control is won by holding clusters, and frenzy by breaking the enemy.
    values: [control, frenzy]
  clusters: {says: "How many there are: red, blue, green and gold.", default: 2, least: 2, most: 4}
  boosts:
    says: What a cluster gives goes by its colour, or is rolled when a unit first reaches it.
    values: [fixed, random]

map:
  size: [48, 48]

places:
  deployment: {box: [14, 0, 20, 10]}
  red: {kind: cluster, says: Within 5" of the red cluster. Its fixed boost is +1 Acc., breakable: true, at: [12, 24], radius: 5}
  blue: {kind: cluster, says: Within 5" of the blue one. Its fixed boost is +1 Res., breakable: true, at: [36, 24], radius: 5}

variants:
  clusters=3:
    places:
      green: {kind: cluster, says: Within 5" of the green one. Its fixed boost is +2 Init., breakable: true, at: [24, 24], radius: 5}
  clusters=4:
    places:
      red: {at: [6, 24]}
      blue: {at: [42, 24]}
      green: {kind: cluster, says: Within 5" of the green one. Its fixed boost is +2 Init., breakable: true, at: [18, 24], radius: 5}
      gold: {kind: cluster, says: Within 5" of the gold one. Its fixed boost is +1 Co., breakable: true, at: [30, 24], radius: 5}
  victory=control:
    score:
      - rule: Controls {it}
        says: 2 VP for each cluster that a player controls at the end.
        each: me.controlled
        points: 2
      - {rule: Unbroken, when: not me.broken, points: 1}
  victory=frenzy:
    score:
      - rule: "{it} lost its order dice"
        says: 1 VP for each order die that the enemy has lost.
        each: enemy.lost
        points: it.dice
    outcome:
      says: An unbroken player beats a broken one. Otherwise more VP wins.
      counts: Enemy order dice lost
      rank: [not me.broken, me.vp]
      ways: [{name: breaking-the-enemy}]
  boosts=random:
    tables:
      boost:
        name: Boost
        says: For each cluster, when a unit first reaches it.
        keys: {cluster: cluster}
        die: 10
        results:
          - {faces: 1, name: +1 Ag}
          - {faces: 2-4, name: +1 Acc}
          - {faces: 5, name: +1 Str}
          - {faces: 6-7, name: +1 Res}
          - {faces: 8, name: +2 Init}
          - {faces: 9, name: +1 Co}
          - {faces: 10, name: reversed, again: true, says: "It is a penalty of that size. Further 10s change nothing."}
    terms:
      place:
        boost: "it.roll('boost').count > 0 ? it.roll('boost').result : 'a boost that is yet to be rolled'"
    owed:
      - each: places('cluster')
        where: it.entered and not it.destroyed and it.roll('boost').count == 0
        what: The Boost roll for {it}
        line: roll boost cluster={it}

terms:
  place:
    boost: "it.name == 'red' ? '+1 Acc' : it.name == 'blue' ? '+1 Res' : it.name == 'green' ? '+2 Init' : '+1 Co'"

mechanisms:
  - control:
      of: cluster
      counting: not it.is('sharded', 'probe', 'beast')
      weight: "it.is('body') ? 3 : it.present"
      needs: 3

reminders:
  - each: places('cluster')
    where: it.controlled
    say: "{it.controller} controls {it}, so each of their units has {it.boost}."
    says: Every unit of a player who controls a cluster has its boost.
  - when: any(places('cluster'), not .destroyed and not .controlled)
    say: >-
      To control a cluster, have three models or one large body within 5" of it, and no enemy model
      at all. Units that are Down count; sharded, probe and beast units do not.
  - when: any(places('cluster'), not .destroyed and len(.units) > 0)
    say: >-
      A lucky hit (a 1) on a cluster, or on a squad that touches it, can blow it up: D5 hits at SV1
      with No Cover, under a blast template that the attacker centres on a model in contact.

readings:
  - The map is schematic.
  - The text offers +2 Init and +1 Co for further clusters, and no colours. Here they are green and gold.
  - Units may still stand where a destroyed cluster was, but it is nobody's.
