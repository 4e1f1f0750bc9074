title: The chosen colour is in the colour identity
players:
  Ana: {command: [{card: "Clara Oswald", commander: true, chosen: red}], battlefield: [Command Tower]}
  Nik: {}
variant: commander
expect: [{always: {card: Command Tower, could_produce: "{R}"}}]
