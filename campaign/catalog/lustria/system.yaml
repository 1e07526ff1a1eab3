# What the scenarios of Jewel of Lustria share: a campaign for Warhammer's 8th edition.
format: 1
name: Jewel of Lustria

turns: alternating

types: [infantry, war-beast, cavalry, monstrous-infantry, monstrous-cavalry, swarm, chariot, monster, war-machine]

flags:
  leader: The Expedition Leader.
  character: A lord or a hero. The leader is one already.
  standard: The unit has a standard bearer.
  battle-standard: The army's battle standard bearer.
  fatigued: It fought in both of the last two battles.

states:
  fleeing: The unit is running away.
  standard-lost: Its standard was captured, or its bearer is dead.
only: {standard-lost: [standard, battle-standard]}

counters:
  determination:
    says: What a player has gained from their defeats in the campaign.
    opening: true

tables:
  mercenaries:
    name: Misbehaving Mercenaries
    says: Before the battle, for each fatigued unit. Look the face up in Triumph & Treachery.
    keys: {unit: unit}
    die: 6

terms:
  unit:
    weight: # the Unit Strength of one model
      by: type
      infantry: 1
      war-beast: 1
      cavalry: 2
      monstrous-infantry: 3
      monstrous-cavalry: 3
      swarm: 3
      chariot: 5
      monster: it.profile
      war-machine: it.profile
    # A war machine counts only the wounds that it has left.
    strength: "it.is('war-machine') ? it.wounds : it.weight * it.models"
    strengthThere: min(it.strength, it.weight * it.present)

owed:
  - each: units
    where: it.is('fatigued') and it.active and it.roll('mercenaries').count == 0
    what: The Misbehaving Mercenaries roll for {it}
    line: roll mercenaries unit={it}

reminders:
  - when: any(sides, .counter('determination') > 0)
    say: >-
      A point of Determination rolls a D6, D3, scatter die (which then cannot hit) or artillery die (but
      no misfire) again, gives a hero or companion one 4+ ward save, or buys a dispel with no wizard's bonus.
