title: A new choice takes the place of the old
players:
  Ana: {mana: {C: 3}, battlefield: [Grizzly Bears, {card: Sanctuary Blade, attached_to: Hill Giant, chosen: red}, Hill Giant]}
  Nik: {}
script:
  - {activate: Sanctuary Blade, targets: [Grizzly Bears]}
expect:
  - always: {card: Grizzly Bears, pt: 4/2}
  - outcomes: 5
