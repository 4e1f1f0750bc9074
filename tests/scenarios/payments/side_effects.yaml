id: mana-ability-discards-for-another-cost
title: A mana ability whose mana is not needed may put the card in the graveyard that another cost exiles
source: CR 601.2g, 601.2h
players:
  Ana: {battlefield: [Skirge Familiar], hand: [Stitched Drake, Grizzly Bears], mana: {U: 3}}
  Nik: {}
script: [{cast: Stitched Drake}]
expect:
  - always: [{card: Stitched Drake, zone: battlefield}, {card: Grizzly Bears, zone: exile}]
---
id: mana-ability-discards-the-wrong-card
title: A side effect that does not make the other cost payable leaves the spell illegal
source: CR 601.2h
players:
  Ana: {battlefield: [Skirge Familiar], hand: [Stitched Drake, Island], mana: {U: 3}}
  Nik: {}
expect:
  - illegal: {cast: Stitched Drake}
---
id: milling-for-another-cost-is-too-late
title: An ability that mills is no mana ability, so it cannot supply that card while the spell is being cast
source: CR 605.1a, 601.2g
players:
  Ana: {battlefield: [Millikin], hand: [Stitched Drake], library: [Grizzly Bears], mana: {U: 3}}
  Nik: {}
expect:
  - illegal: {cast: Stitched Drake}
---
id: many-mana-abilities-for-one-mana
title: A payment of one mana may use any number of mana abilities for their side effects
source: CR 601.2g
cards:
  - name: Grave Toll
    type_line: Sorcery
    mana_cost: "{1}"
    oracle_text: |-
      As an additional cost to cast this spell, exile five cards from your graveyard.
      You gain 1 life.
players:
  Ana: {battlefield: [Skirge Familiar], hand: [Grave Toll, 5 Swamp]}
  Nik: {}
script: [{cast: Grave Toll}]
expect:
  - outcomes: 1
  - always: [{player: Ana, life: 21}, {zone: exile, count: 5}]
