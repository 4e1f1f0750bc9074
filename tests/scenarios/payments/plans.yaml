id: payment-has-no-filter-to-spare
title: The one payment that stands for the others uses no filter that it does not need
source: CR 601.2g
players:
  Ana: {battlefield: [Forest, Llanowar Elves, Darkwater Catacombs], hand: [Bonesplitter]}
  Nik: {}
script: [{cast: Bonesplitter}]
expect:
  - always: {player: Ana, mana: ""}
