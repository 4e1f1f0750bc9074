# The plainest play. A rule without which one of these fails is needed by almost any claim.
- id: cast-a-creature
  players: {Ana: {hand: [Savannah Lions], mana: W}}
  script: [{cast: Savannah Lions}]
  expect: [{always: [{card: Savannah Lions, pt: 2/1}, {player: Ana, mana: ""}]}, {outcomes: 1}]
- id: cast-at-a-target
  players: {Ana: {hand: [Unsummon], mana: U}, Nik: {battlefield: [Savannah Lions]}}
  script: [{cast: Unsummon, targets: [Savannah Lions]}]
  expect: [{always: [{card: Savannah Lions, zone: hand}, {card: Unsummon, zone: graveyard}]}, {outcomes: 1}]
- id: go-to-the-next-step
  players: {Ana: {}}
  turn: {number: 3, step: main2}
  until: end
  expect: [{always: {player: Ana, life: 20, result: playing}}, {outcomes: 1}]
