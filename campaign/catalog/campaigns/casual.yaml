format: 1
name: Casual

# Scenarios pay Loot in any campaign, so here too there is something to spend it on.
loot:
  cost: 1
  dice: 2
  die: 6
  results:
    - {total: 2-3, category: insignia}
    - {total: 4-5, category: weapon}
    - {total: 6-8, category: consumable}
    - {total: 9-10, category: armour}
    - {total: 11-12, category: artifact}

trade: {items: 2, points: 50}
