# mtglogic outcomes examples/custom-card.yaml --events
title: An invented card goes through the same grammar as a real one
cards:
  - name: Orchard Keeper
    mana_cost: "{1}{G}"
    type_line: Creature — Elf
    oracle_text: When this creature enters, you gain 1 life for each Forest you control.
    power: 1
    toughness: 2
players:
  Ana:
    battlefield: [3 Forest]
    hand: [Orchard Keeper]
script:
  - cast: Orchard Keeper
expect:
  - always: {player: Ana, life: 23}
  - outcomes: 1
