id: keywords/exiled-to-cast
title: A card exiled to cast a permanent counts as exiled with it
source: CR 607.2q
players:
  Ana:
    hand: [Fear of Abduction, Unsummon]
    battlefield: [Grizzly Bears, Island]
    mana: "{W}{W}{W}{W}{W}{W}"
script:
  - {cast: Fear of Abduction, pay: []}
  - {cast: Unsummon}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
