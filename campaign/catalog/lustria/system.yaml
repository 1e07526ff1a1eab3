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

states:
  fleeing: The unit is running away.
  standard-lost: Its standard was captured, or its bearer is dead.

counters:
  determination:
    says: What a player has gained from their defeats in the campaign.
    opening: true

terms:
  unit:
    strength: # Unit Strength
      by: type
      infantry: it.models
      war-beast: it.models
      cavalry: 2 * it.models
      monstrous-infantry: 3 * it.models
      monstrous-cavalry: 3 * it.models
      swarm: 3 * it.models
      chariot: 5 * it.models
      monster: it.profile * it.models
      war-machine: it.wounds
