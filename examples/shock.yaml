# mtglogic outcomes examples/shock.yaml --events
title: Two damage to a 2/2
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
