# mtglogic mana examples/could-produce.yaml
title: Under Contamination, Reflecting Pool could produce only black
players:
  Ana:
    battlefield: [Reflecting Pool, Forest]
  Nik:
    battlefield: [Contamination]
expect:
  - always: {card: Reflecting Pool, could_produce: [B]}
  - illegal: {pay: "{G}", by: Ana}
