id: script-choose-after-the-action
title: A choice passes over the casting of the spell before it, and answers the trigger
players:
  Ana: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Flametongue Kavu}
  - {resolve: 1}
  - {choose: Hill Giant, for: Flametongue}
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {triggered: Flametongue, count: 1}]
