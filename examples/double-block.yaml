# mtglogic outcomes examples/double-block.yaml
title: Hill Giant can kill either blocker, but not both
players:
  Ana:
    battlefield: [Hill Giant]
  Nik:
    battlefield: [Grizzly Bears, Gray Ogre]
script:
  - attack: [Hill Giant]
  - block:
      - {card: Grizzly Bears, attacker: Hill Giant}
      - {card: Gray Ogre, attacker: Hill Giant}
expect:
  - always:
      - {card: Hill Giant, zone: graveyard}
      - {zone: graveyard, player: Nik, count: 1}
  - outcomes: 4
