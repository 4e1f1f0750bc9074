format: 1
id: stored-cards
title: Cards of several layouts play from the store
players:
  Ana:
    mana: "{U}{U}{U}{U}{G}{G}{G}{G}{G}{G}"
    battlefield: [Newt Pond, Star Ox, Tadpole Ox, Reed Spear, "Ana, Reed Cutter"]
    hand: [Éager Newt, Hither // Thither, Roving Ox, Wet Meadow]
  Nik:
    battlefield: [Twice Brought Ox]
turn: {number: 3, player: Ana, step: main1}
script:
  - {play: Wet Meadow}
  - {cast: Éager Newt}
  - {resolve: all}
  - {cast: Graze About}
  - {resolve: all}
  - {cast: Thither}
  - {resolve: all}
  - {activate: Tadpole Ox}
  - {resolve: all}
  - {activate: Reed Spear, targets: [Star Ox]}
  - {resolve: all}
expect:
  - always:
      - {player: Ana, life: 31}
      - {card: Éager Newt, has: [flying]}
      - {card: Star Ox, pt: 3/2}
      - {card: Grown Ox, pt: 3/3, has: [trample]}
      - {card: Twice Brought Ox, pt: 2/2, has: [reach]}
