title: Only the top four cards can be found
players:
  Ana: {battlefield: [Evolving Wilds], library: [3 Shock, Island, Forest]}
  Nik: {battlefield: [Aven Mindcensor]}
script:
  - {activate: Evolving Wilds}
expect:
  - possible: {card: Island}
  - never: {card: Forest}
  - outcomes: 2
