# What the scenarios of the Albion campaign share. They are played with Warhammer.
format: 1
name: Albion

turns: alternating

states:
  fleeing: The unit is running away.

terms:
  unit:
    slain: it.size - it.models
