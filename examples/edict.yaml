# mtglogic outcomes examples/edict.yaml
title: Each player sacrifices a creature
players:
  Ana: {battlefield: [3 Swamp, Sol Ring], hand: [Fleshbag Marauder]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  Bo: {battlefield: [Llanowar Elves, Serra Angel]}
  Cy: {battlefield: [Savannah Lions]}
script:
  - cast: Fleshbag Marauder
expect:
  - always: {card: Savannah Lions, zone: graveyard}
  - possible: [{card: Hill Giant}, {card: Serra Angel}]
