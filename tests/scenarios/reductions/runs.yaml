id: reductions/tokens-20
title: 20 tokens with Soul Warden and Impact Tremors
players:
  Ana:
    battlefield: [Soul Warden, Impact Tremors]
    hand: [Secure the Wastes]
    mana: {W: 21}
  Nik: {life: 1000}
script:
- {cast: Secure the Wastes, x: 20}
expect:
- {outcomes: 1}
- always:
  - {player: Ana, life: 40}
  - {player: Nik, life: 980}
