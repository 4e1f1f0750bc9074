# mtglogic actions examples/summoning-sickness.yaml
title: A new Llanowar Elves cannot help to cast Grizzly Bears
players:
  Ana:
    battlefield:
      - Forest
      - {card: Llanowar Elves, sick: true}
    hand: [Grizzly Bears, Giant Growth]
expect:
  - {illegal: {activate: Llanowar Elves}, because: "302.6"}
  - illegal: {cast: Grizzly Bears}
  - legal: {cast: Giant Growth}
