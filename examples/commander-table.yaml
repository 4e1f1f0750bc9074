# mtglogic outcomes examples/commander-table.yaml --brief
title: A Commander table on turn 25
variant: commander
turn: {number: 25, player: Ana}
players:
  Ana:
    life: 31
    battlefield: [Command Tower, Caves of Koilos, Godless Shrine, Fetid Heath, 2 Plains, Swamp, Orzhov Signet, Sol Ring,
      {token: Treasure}, Zulaport Cutthroat, Doomed Traveler, {card: "Teysa, Orzhov Scion", commander: true}]
    hand: [Wrath of God, Anguished Unmaking, Sun Titan, Merciless Eviction, Swamp]
    graveyard: [Viscera Seer, Evolving Wilds]
    library: [Skullclamp, Mortify, Blood Artist, Phyrexian Arena, Reanimate, 20 Plains, 20 Swamp]
  Nik:
    life: 24
    battlefield: [5 Forest, Cultivator's Caravan, Llanowar Elves, Eternal Witness, Darksteel Myr, Acidic Slime]
    hand: [Heroic Intervention, Craterhoof Behemoth]
    command: [{card: "Omnath, Locus of Mana", commander: true}]
    library: [Cultivate, Harmonize, Beast Within, Avenger of Zendikar, 40 Forest]
  Bo:
    life: 36
    battlefield: [3 Island, 2 Mountain, Shivan Reef, Izzet Signet, Propaganda, Guttersnipe,
      {card: "Jhoira, Weatherlight Captain", commander: true}]
    hand: [Negate, Brainstorm, Lightning Bolt]
    library: [Ponder, Preordain, Blasphemous Act, Arcane Denial, 20 Island, 20 Mountain]
  Cy:
    life: 12
    battlefield: [6 Mountain, Mind Stone, Impact Tremors, Goblin Chieftain, {card: "Krenko, Mob Boss", commander: true}]
    hand: [Goblin Matron, Mountain]
    library: [Skirk Prospector, Goblin Lackey, Chaos Warp, 40 Mountain]
script:
  - cast: Wrath of God
expect:
  - always: [{player: Cy, life: 9}, {card: Darksteel Myr, zone: battlefield}]
