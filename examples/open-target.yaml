# mtglogic outcomes examples/open-target.yaml
title: The script leaves the target open, so each one is explored
players:
  Ana:
    battlefield: [Mountain]
    hand: [Shock]
  Nik:
    battlefield: [Grizzly Bears, Hill Giant]
script:
  - cast: Shock
expect:
  - possible: {card: Grizzly Bears, zone: graveyard}
  - possible: {player: Nik, life: 18}
  - always: {card: Hill Giant}
  - outcomes: 4
