id: instructions/counters/double
title: Doubling each kind of counter gives as many again of each
source: CR 701.10e
players: {Ana: {battlefield: [{card: Gilder Bairn, tapped: true}, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}], mana: {G: 3}}}
script: [{activate: Gilder Bairn, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 4, charge: 2}}}, {outcomes: 1}]
---
id: instructions/counters/same-counters
title: The counters that a creature had when it died are matched on another
source: CR 122.8
players: {Ana: {battlefield: [{card: Star Pupil, counters: {+1/+1: 2, charge: 1}}, Grizzly Bears], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Star Pupil]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}}, {outcomes: 1}]
---
id: instructions/counters/move
title: A counter of the kind that the player picks leaves one permanent for the other
source: CR 122.5
players: {Ana: {battlefield: [Nesting Grounds, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}, Hill Giant], mana: {C: 1}}}
script: [{activate: Nesting Grounds, ability: 2, targets: [Grizzly Bears, Hill Giant]}]
tags: ["outcomes says Ana picks counters for Nesting Grounds: charge"]
expect:
  - possible: [{card: Grizzly Bears, pt: 2/2, counters: {charge: 1}}, {card: Hill Giant, pt: 4/4}]
  - possible: [{card: Grizzly Bears, pt: 3/3, counters: {charge: 0}}, {card: Hill Giant, counters: {charge: 1}}]
  - outcomes: 2
---
id: instructions/counters/cannot-move
title: A counter stays where it is if the other permanent can't have it
source: CR 122.5
players: {Ana: {battlefield: [Nesting Grounds, {card: Grizzly Bears, counters: {+1/+1: 1}}, Tatterkite], mana: {C: 1}}}
script: [{activate: Nesting Grounds, ability: 2, targets: [Grizzly Bears, Tatterkite]}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
---
id: instructions/counters/any-kind
title: A player who removes a counter picks its kind
source: CR 608.2d
players: {Ana: {battlefield: [{card: Moonlit Lamenter, counters: {-1/-1: 1, charge: 1}}], mana: {W: 2}}}
script: [{activate: Moonlit Lamenter}]
tags: ["outcomes says Ana picks counters for Moonlit Lamenter: charge"]
expect: [{possible: {card: Moonlit Lamenter, pt: 2/5}}, {possible: {card: Moonlit Lamenter, pt: 1/4}}, {outcomes: 2}]
---
id: instructions/counters/proliferate-is-a-choice
title: Proliferating picks some permanents, and triggers abilities
source: CR 701.34a
cards: [{name: Spread, mana_cost: "{U}", type_line: Sorcery, oracle_text: Proliferate.}]
players: {Ana: {battlefield: [Scheming Aspirant, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Spread], mana: "{U}"}}
script: [{choose: Grizzly Bears}, {cast: Spread}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
title: Proliferating picks any set of holders
players:
  Ana: {mana: {U: 3}, hand: [Steady Progress], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, charge: 2}}]}
  Nik: {counters: {poison: 2}}
script:
  - {cast: Steady Progress}
expect:
  - possible: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 3}}, {player: Nik, counters: {poison: 3}}]
  - never: {card: Grizzly Bears, counters: {+1/+1: 2, charge: 2}}
  - outcomes: 4
---
title: A cost needs every counter
players:
  Ana: {battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}
script:
  - {activate: Triskelion, targets: [Opponent]}
expect:
  - always: {player: Opponent, life: 19}
  - {illegal: {activate: Triskelion}, because: "118.3"}
---
title: Removing any counters picks among the kinds
players:
  Ana: {mana: "{B}", battlefield: [Thrull Parasite, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}]}
script:
  - {activate: Thrull Parasite, targets: [Grizzly Bears]}
expect:
  - outcomes: 2
---
id: families/returns-from-exile
title: A card in exile loses its last counter and returns
source: CR 113.6m
turn: {before: upkeep}
players: {Ana: {exile: [{card: Darigaaz Reincarnated, counters: {egg: 1}}]}}
expect: [{always: {card: Darigaaz Reincarnated}}, {outcomes: 1}]
---
id: sarulf-counts-on-resolution
title: A counter that Sarulf earns while its upkeep trigger waits is part of the total
tags: [founding, "608.2d", "608.2h"]
rulings: ["4ae00766e9f3"]
players:
  Ana:
    battlefield:
      - Mountain
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 1}
    hand: [Shock]
  Nik:
    battlefield: [Savannah Lions, Grizzly Bears, Centaur Courser]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Shock, targets: [Savannah Lions], respond: true}
expect:
  - possible:
      - {card: Sarulf, pt: 3/3}
      - {card: Grizzly Bears, zone: exile}
  - possible:
      - {card: Sarulf, pt: 5/5}
      - {card: Grizzly Bears}
  - always: {card: Centaur Courser}
  - outcomes: 2
---
id: sarulf-decides-after-responses
title: Nik must use Unsummon before knowing the choice, and Ana may still go either way
tags: [founding, "608.2d"]
rulings: ["4ae00766e9f3"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 2}
  Nik:
    battlefield: [Island, Grizzly Bears, Savannah Lions]
    hand: [Unsummon]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Unsummon, by: Nik, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - possible: [{card: Sarulf, pt: 5/5}, {card: Savannah Lions}]
  - possible: [{card: Sarulf, pt: 3/3}, {card: Savannah Lions, zone: exile}]
  - outcomes: 2
---
id: sarulf-keeps-other-counters
title: Sarulf's flying and charge counters stay on it and add nothing to the total
tags: [founding, "122.1"]
rulings: ["6bae8511277d"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 1, flying: 1, charge: 2}
  Nik:
    battlefield: [Savannah Lions, Grizzly Bears]
turn: {number: 3, player: Ana, before: upkeep}
until: upkeep
expect:
  - possible:
      - {card: Sarulf, pt: 3/3}
      - {card: Savannah Lions, zone: exile}
  - always:
      - {card: Sarulf, counters: {flying: 1, charge: 2}, has: [flying]}
      - {card: Grizzly Bears}
  - outcomes: 2
---
id: sarulf-all-or-none
title: Ana cannot remove just one counter to kill the Lions and spare her own Bears
tags: [founding, "608.2d", "118.12"]
rulings: ["82181fa6e179"]
players:
  Ana:
    battlefield:
      - Grizzly Bears
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 3}
  Nik:
    battlefield: [Savannah Lions, Centaur Courser, Hill Giant]
turn: {number: 3, player: Ana, before: upkeep}
until: upkeep
expect:
  - never: [{card: Savannah Lions, zone: exile}, {card: Grizzly Bears}]
  - possible: [{card: Sarulf, pt: 3/3}, {zone: exile, count: 3}]
  - possible: [{card: Sarulf, pt: 6/6}, {zone: exile, count: 0}]
  - always: {card: Hill Giant}
  - outcomes: 2
---
id: instructions/counters/two-players-one-choice
title: "Two players who pick one permanent each put a counter on it"
players:
  Ana: {mana: {W: 4}, hand: [Eye of Doom]}
script: [{cast: Eye of Doom}]
expect: [{always: {card: Eye of Doom, counters: {doom: 2}}}, {outcomes: 1}]
---
id: instructions/counters/each-player-own-choice
title: Players who pick different permanents put one counter on each
source: CR 101.4
players: {Ana: {mana: {W: 4}, hand: [Eye of Doom]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Eye of Doom}]
expect:
  - possible: [{card: Eye of Doom, counters: {doom: 1}}, {card: Hill Giant, counters: {doom: 1}}]
  - possible: [{card: Eye of Doom, counters: {doom: 0}}, {card: Hill Giant, counters: {doom: 2}}]
  - outcomes: 3
---
id: instructions/counters/each-chooser-puts-their-own
title: Of the counters that three players put on one permanent, one is doubled and two are halved
source: CR 101.4
players: {Ana: {mana: {W: 4}, hand: [Eye of Doom], battlefield: ["Vorinclex, Monstrous Raider"]}, Nik: {}, Oz: {}}
script: [{cast: Eye of Doom}]
expect: [{always: {zone: battlefield, counters: {doom: 2}, count: 1}}, {outcomes: 2}]
---
id: instructions/counters/put-by-the-opponent-who-chose
title: A counter that an opponent is told to put is put by that opponent
source: CR 101.4
players:
  Ana: {mana: {B: 3}, hand: [Hunted Nightmare], battlefield: ["Vorinclex, Monstrous Raider"]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Hunted Nightmare}]
expect: [{always: {card: Hill Giant, lacks: deathtouch}}, {outcomes: 1}]
---
id: instructions/counters/put-by-the-player-told
title: A counter that the active opponent puts on my artifact is halved, not doubled
source: CR 122.6
turn: {player: Nik, before: upkeep}
players: {Ana: {battlefield: [Lavabrink Floodgates, "Vorinclex, Monstrous Raider"]}, Nik: {}}
until: upkeep
expect: [{always: {card: Lavabrink Floodgates, counters: {doom: 0}}}, {outcomes: 1}]
---
id: instructions/counters/put-as-a-cost-by-another
title: A counter that an opponent puts as a cost is theirs too
source: CR 122.6
turn: {player: Nik, before: main1}
players: {Ana: {battlefield: [Cheering Crowd]}, Nik: {battlefield: ["Vorinclex, Monstrous Raider"]}}
until: main1
expect: [{possible: [{card: Cheering Crowd, counters: {+1/+1: 2}}, {player: Nik, mana: "{C}{C}"}]}, {outcomes: 2}]
---
id: instructions/counters/put-on-the-choice-of-another
title: My counter on a creature that an opponent picked is put by me
source: CR 122.6
cards: [{name: Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target opponent chooses a creature they control. You put a +1/+1 counter on that creature.}]
players: {Ana: {hand: [Gift], battlefield: ["Vorinclex, Monstrous Raider"]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Gift}]
expect: [{always: {card: Hill Giant, pt: 5/5}}, {outcomes: 1}]
---
id: instructions/counters/each-player-on-their-own
title: Players who each put counters on all their creatures are each the one who puts them
source: CR 122.6
cards: [{name: Feast, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player puts two +1/+1 counters on each creature they control.}]
players: {Ana: {hand: [Feast], battlefield: ["Vorinclex, Monstrous Raider"]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Feast}]
expect: [{always: [{card: Hill Giant, pt: 4/4}, {card: Vorinclex, pt: 10/10}]}, {outcomes: 1}]
---
id: instructions/proliferating-twice-instead
title: A player proliferates twice in place of once, and picks anew each time
source: CR 614.1a
players:
  Ana: {battlefield: [{card: "Tekuthal, Inquiry Dominus", counters: {+1/+1: 1}}], mana: {U: 3}, hand: [Steady Progress]}
script: [{cast: Steady Progress}]
expect: [{possible: {card: Tekuthal, counters: {+1/+1: 3}}}, {outcomes: 3}]
---
id: rules/counters-of-two-kinds-are-put-at-once
title: Two kinds of counter put by one verb trigger an ability once, for their total
source: CR 603.2c
players: {Ana: {mana: {B: 2}, hand: [Unexpected Fangs], battlefield: [All Will Be One, Grizzly Bears]}, Nik: {}}
script: [{cast: Unexpected Fangs}]
expect: [{always: [{triggered: All Will Be One, count: 1}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: gaps/counters/equal-lots-at-once
title: One creature is both targets of a spell that puts a counter on each
source: CR 603.2c
tags: ["check says unsupported: an ability watches two equal lots"]
players: {Ana: {mana: {G: 2}, hand: ["River Heralds' Boon"], battlefield: [All Will Be One, Coral Merfolk]}, Nik: {}}
script: [{cast: "River Heralds' Boon", targets: [Coral Merfolk, Coral Merfolk]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
