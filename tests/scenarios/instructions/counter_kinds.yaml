title: As many counters are put as the event put
players:
  Ana: {battlefield: ["Captain Marvel, Apex Avenger"], hand: [Endless One], mana: {B: 3}}
  Nik: {}
script: [{cast: Endless One, x: 3}]
expect: [{possible: {card: "Captain Marvel, Apex Avenger", counters: {+1/+1: 3}}}, {outcomes: 2}]
