format: 1
id: tornscape/exodus
name: Exodus
system: tornscape
summary: >-
  It is time to leave the forest, but three of the party are still captive. Walk them back to your
  own lines.

options:
  prisoner-wounds: {says: The wounds of each prisoner., default: 4, least: 1}

markers:
  prisoner:
    says: Nobody's. Whoever takes its last wound has killed it.
    count: 3
    at: [[5.5, 1.5], [5.5, 3.5], [5.5, 5.5]]
    wounds: option['prisoner-wounds']

score:
  - rule: Brought {it} home
    says: 3 VP for each living prisoner in your deployment zone, held or not.
    each: markers('prisoner')
    where: it.at(me.places('deployment'))
    points: 3
  - {rule: The enemy's leader was lost, when: enemy.leaderLost, points: 2}
  - rule: Killed {it}
    says: "-2 VP for each prisoner that you kill, even with a stray shot."
    each: markers('prisoner')
    where: it.killedBy(me)
    points: -2
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}

reminders:
  - when: any(markers('prisoner'), .held)
    say: >-
      Taking a prisoner links it to that miniature, which can hold no other marker. It stays on the field:
      set it in any free hex beside its escort when it is taken, and whenever either is moved, pushed or ejected.
  - at: start
    say: Nobody shares a hex with a prisoner. A miniature that cannot eject one stays out.
  - say: >-
      Prisoners are Living infantry. No God Card may pick one as its target.
      An area or chain effect, or a shot into
      their group, can hurt them. They ignore dangerous terrain, Ether Wonders and conditions, and
      whatever ejects infantry ejects them.

readings:
  - The prisoners' published profile is missing. Each has 4 wounds, unless prisoner-wounds says otherwise.
