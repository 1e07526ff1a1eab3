# What the six scenarios of the Warmachine winter league share.
format: 1
name: Warmachine winter league

turns: alternating

setup:
  - A standard starting roll settles who deploys where, and who goes first.

keys:
  vp: {says: What the unit is worth to the enemy., default: 0}
  cmd: {says: Its CMD. Leave it out for a warjack.}
  base: {says: The size of its bases., values: [small, medium, large], default: small}

flags:
  warcaster: A warcaster.
  incorporeal: It is incorporeal from the start.

states:
  engaged: In melee.
  incorporeal: Without a body.
  inert: A warjack that has shut down.
  knocked-down: On the ground.
  in-water: In deep water.

army:
  - rule: An army has a warcaster.
    check: any(me.units, .is('warcaster'))

map:
  size: [48, 48]

places:
  deployment: {box: [0, 0, 48, 10]}

terms:
  side:
    headless: len(me.mustered) > 0 and not any(me.units, .is('warcaster') and .active)
  unit:
    steady: not it.is('engaged', 'incorporeal', 'inert') and (not it.has('cmd') or it.cmd > 1)

score:
  - rule: "{it} is out of the fight"
    says: The vp of each enemy unit that is wholly destroyed, has exited, or is inert at the end.
    each: enemy.units
    where: not it.active or it.is('inert')
    points: it.vp

goals:
  - name: killing-the-warcaster
    says: A player whose last warcaster is destroyed or exits loses at once.
    when: enemy.headless
    because: "{enemy} lost their last warcaster"

ending:
  says: There is no last round. When time runs out, end the game.

outcome:
  says: At time, more CP wins, and then more VP. Only the scenario's own goal is a decisive win.
  rank: [me.cp, me.vp]

readings:
  - The map is schematic, on the standard table of four feet square with zones 10" deep.
  - The text leaves Victory Points to the rule book. A unit gives its vp when all of it is gone, or while it is inert.
