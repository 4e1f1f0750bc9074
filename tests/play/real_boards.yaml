id: duel
title: A duel with fetch lands, a full graveyard and removal in hand
turn: {number: 11, player: Ana}
players:
  Ana:
    life: 14
    battlefield: [Polluted Delta, Watery Grave, Underground River, Darkslick Shores, Swamp, Talisman of Dominance,
      Baleful Strix, Monastery Swiftspear]
    hand: [Fatal Push, Thoughtseize, Preordain, Gurmag Angler, Counterspell]
    graveyard: [Ponder, Brainstorm, Scalding Tarn, Duress]
    library: [4 Island, 3 Swamp, 4 Lightning Bolt, 3 Snapcaster Mage, 4 Opt, 3 Steam Vents, 4 Murder, 4 Negate]
  Nik:
    life: 17
    battlefield: [2 Forest, Temple Garden, Windswept Heath, Birds of Paradise, Tarmogoyf, Kitchen Finks, Voice of Resurgence]
    hand: [Path to Exile, Collected Company]
    graveyard: [Noble Hierarch]
    library: [6 Forest, 4 Plains, 4 Llanowar Elves, 4 Scavenging Ooze, 4 Eternal Witness, 4 Giant Growth]
script: [{cast: Gurmag Angler}]
---
id: signets
title: A table at which every kind of mana source could pay
variant: commander
turn: {number: 29, player: Ana}
players:
  Ana:
    battlefield: [Command Tower, Exotic Orchard, Shivan Reef, Sunken Ruins, Dimir Aqueduct, Island, Swamp, Mountain, Ancient Tomb,
      Izzet Signet, Rakdos Signet, Talisman of Dominance, Arcane Signet, {token: Treasure}, {token: Treasure}]
    hand: [Terminate, Blasphemous Act, Grave Titan, Fact or Fiction, Cyclonic Rift]
    command: [{card: "Kess, Dissident Mage", commander: true}]
    library: [Demonic Tutor, Bedevil, Chaos Warp, 20 Island, 20 Swamp]
  Nik:
    battlefield: [6 Forest, Llanowar Elves, Elvish Archdruid, Craw Wurm, Wood Elves]
    hand: [Overrun]
    library: [Cultivate, 50 Forest]
  Bo:
    battlefield: [6 Plains, Serra Angel, Soul Warden, Ghostly Prison, Mind Stone]
    hand: [Swords to Plowshares]
    library: [Sun Titan, 50 Plains]
  Cy:
    battlefield: [6 Swamp, Blood Artist, Vampire Nighthawk, Phyrexian Arena, Sol Ring]
    hand: [Damnation]
    library: [Gray Merchant of Asphodel, 50 Swamp]
script: [{cast: Terminate}]
