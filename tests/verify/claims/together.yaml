# Ten claims about one upkeep that can all hold: Ana gives up Sarulf's counters.
- &upkeep
  id: sarulf-stays
  players:
    Ana: {battlefield: [{card: "Sarulf, Realm Eater", counters: {+1/+1: 2}}, Forest]}
    Nik: {battlefield: [Grizzly Bears, Savannah Lions, Hill Giant, Island]}
  turn: {number: 3, before: upkeep}
  expect: [{always: {card: Sarulf}}]
- {<<: *upkeep, id: giant-stays, expect: [{always: {card: Hill Giant}}]}
- {<<: *upkeep, id: lands-stay, expect: [{always: [{card: Forest}, {card: Island}]}]}
- {<<: *upkeep, id: nothing-dies, expect: [{never: {zone: graveyard}}]}
- {<<: *upkeep, id: one-trigger, expect: [{always: {triggered: Sarulf, count: 1}}]}
- {<<: *upkeep, id: bears-go, claim: The Bears are exiled., expect: [{always: {card: Grizzly Bears, zone: exile}}]}
- {<<: *upkeep, id: life-stays, expect: [{always: {player: Nik, life: 20}}]}
- {<<: *upkeep, id: can-be-a-wolf, expect: [{possible: {card: Sarulf, is: [Wolf]}}]}
- {<<: *upkeep, id: no-green-for-nik, expect: [{illegal: {pay: "{G}", by: Nik}}]}
- {<<: *upkeep, id: both-or-neither, expect: [{never: [{card: Grizzly Bears}, {card: Savannah Lions, zone: exile}]}]}
