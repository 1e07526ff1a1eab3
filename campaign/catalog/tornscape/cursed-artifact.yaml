format: 1
id: tornscape/cursed-artifact
name: Cursed Artifact
system: tornscape
summary: >-
  The thing in the middle of the field harms whoever bears it. Carry it over to the enemy, and make
  it their problem.

setup:
  - Shuffle the four Domain markers, and lay one face down on the field. Put the rest away unseen.

places:
  near-1: {own: true, says: Within a hexon of the player's deployment zone., box: [2, 0, 1, 7]}
  near-2: {own: true, says: Within two., box: [3, 0, 1, 7]}

markers:
  artifact: {says: Face down until it is first taken., at: [[5.5, 3.5]]}

mechanisms:
  - face-down:
      marker: artifact
      optional: true
      faces:
        torgvar: {name: Cursed Horn of Behior, says: The bearer cannot Run.}
        otraax: {name: Black Stone of Adh's Tower, says: The bearer rolls no Defense Dice.}
        rouna: {name: Dagger of Eternal Hunger, says: The bearer loses a wound as each activation begins.}
        noctis: {name: Ring of Weakness, says: The bearer attacks without Agility or Skill Dice.}

score:
  - rule: The artifact is in the enemy's deployment zone
    when: any(markers('artifact'), .at(enemy.places('deployment')))
    points: 4
  - rule: The artifact is within a hexon of the enemy's zone
    when: any(markers('artifact'), .at(enemy.places('near-1')))
    points: 3
  - rule: The artifact is within two hexons of the enemy's zone
    when: any(markers('artifact'), .at(enemy.places('near-2')))
    points: 2
  - {rule: Own leader survived, when: me.leaderSurvived, points: 2}
  - {rule: 1 VP for every two crystals, points: "per(me.counter('crystals'), 2)", max: 3}

reminders:
  - each: markers('artifact')
    where: it.held and it.name != ''
    say: "{it.holder} bears the {it.name}. {it.says}"
    says: Whoever first takes the artifact turns it over, and its face says how it curses the bearer.
  - when: any(markers('artifact'), .held)
    say: A miniature carries one marker at most. If it dies, the marker lies in its hex.
  - at: start
    say: Nobody shares a hex with a loose artifact. A miniature that enters ejects it, as even infantry can; if it cannot, it stays out.

readings:
  - Only the best of the artifact's three scores counts, and it does not matter who holds it.
  - The icons are missing from the table of curses, so they go to the four Domains in the order of the text.
