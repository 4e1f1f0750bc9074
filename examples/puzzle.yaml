# mtglogic solve examples/puzzle.yaml
title: Two Shocks win through one Counterspell
players:
  Ana:
    battlefield: [2 Mountain]
    hand: [2 Shock]
  Nik:
    life: 2
    battlefield: [2 Island]
    hand: [Counterspell]
turn: {step: end}
