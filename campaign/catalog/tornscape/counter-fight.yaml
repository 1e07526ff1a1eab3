format: 1
id: tornscape/counter-fight
name: Counter-fight
system: tornscape
summary: >-
  Two squads prospect the same wasteland for crystals. There are no special rules: hurt them more
  than they hurt you, and look after your leader.

score:
  - {rule: Outfought the enemy, when: me.outfought, points: 3}
  - {rule: The enemy's leader was lost, when: enemy.leaderLost, points: 2}
  - {rule: Own leader survived, when: me.leaderSurvived, points: 2}
  - {rule: 1 VP for every three crystals, points: me.hoard, max: 3}
