format: 1
name: Raid
summary: >-
  Raiders against Wardens, in three stages. The team that wins more tables takes a stage, and that
  decides which comes next. Whoever takes the third wins.

scenario-pays: false
pays: {win: {glory: 1}}
bye: {}
counters: {advantage: "me.team.took ? 1 : 0"}

tie: Wardens
stages:
  - name: Scouts
    briefing: The Raiders feel for a way past the watch. The Wardens must find them before they find it.
    across-teams: true
    next: {Raiders: Sabotage, Wardens: Ambush}
  - name: Sabotage
    briefing: The Raiders are inside, and mean to wreck the gates and the stores before the alarm is raised.
    across-teams: true
    next: {Raiders: Assassination, Wardens: Escape}
  - name: Ambush
    briefing: The Wardens know the road that the Raiders will take, and lie in wait beside it.
    across-teams: true
    next: {Raiders: Escape, Wardens: Last Stand}
  - name: Assassination
    briefing: The defences are in ruins. Only a few guards stand between the Raiders and the Wardens' lord.
    across-teams: true
  - name: Escape
    briefing: The alarm is up. The Raiders run for the border with what they hold, and the Wardens give chase.
    across-teams: true
  - name: Last Stand
    briefing: Cut off and surrounded, the Raiders have to hold their ground until nightfall.
    across-teams: true

winner: last-round

readings:
  - The team that took a stage begins its games of the next with 1 advantage.
  - A tie goes to the Wardens. A win by forfeit is a win, and a bye is none.
  - If the teams are uneven, a table of team-mates counts for neither.
