format: 1
id: tornscape/harvest-of-otraax
name: Harvest of Otraax
system: tornscape
summary: >-
  Each squad has two prisoners to keep alive under the red sun, and two of the enemy's to kill.

options:
  prisoner-wounds: {says: The wounds of each prisoner., default: 4, least: 1}

markers:
  prisoner:
    says: Either side may take it.
    own: true
    count: 2
    at: [[3.5, 1.5], [3.5, 5.5]]
    wounds: option['prisoner-wounds']

score:
  - rule: "{it} is dead"
    says: 2 VP for each of the enemy's prisoners that is dead.
    each: enemy.markers('prisoner')
    where: it.destroyed
    points: 2
  - {rule: More of the enemy's prisoners are dead, most: "count(enemy.markers('prisoner'), .destroyed)", points: 2}
  - rule: "{it} is alive"
    says: 1 VP for each of your own that is alive.
    each: me.markers('prisoner')
    where: it.active
    points: 1
  - {rule: The enemy lost every miniature, when: enemy.annihilated, points: 2}

reminders:
  - say: >-
      You may attack the enemy's prisoners, and play God Cards on your own. A miniature of yours beside
      your prisoner may take all of a hit in its place.
  - when: any(markers('prisoner'), .held)
    say: >-
      Taking a prisoner links it to that miniature, which can hold no other marker. It stays on the field:
      set it in any free hex beside its escort when it is taken, and whenever either is moved, pushed or ejected.
  - at: start
    say: Nobody shares a hex with a prisoner. A miniature that cannot eject one stays out.
  - say: >-
      Prisoners are Living infantry. An area or chain effect, or a shot into
      their group, can hurt them. They ignore dangerous terrain, Ether Wonders and conditions, and
      whatever ejects infantry ejects them.

readings:
  - The prisoners' published profile is missing. Each has 4 wounds, unless prisoner-wounds says otherwise.
