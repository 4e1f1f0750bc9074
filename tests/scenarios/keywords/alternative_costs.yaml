# Cases for asp/keywords/alternative_costs.lp. Model-labelled.
id: keywords/alternative_costs/emerge-needs-a-creature
title: Emerge can't be used without a creature to sacrifice
source: CR 702.119a
players: {Ana: {hand: [Wretched Gryff], mana: {U: 6}}}
expect: [{illegal: {cast: Wretched Gryff, with: [emerge]}, because: ["702.119a"]}, {outcomes: 1}]
---
id: keywords/alternative_costs/warp
title: A warped creature is exiled at the end step, and can be cast from there only on a later turn
source: CR 702.185a
cards: [{name: Comet, mana_cost: "{1}", type_line: Creature — Alien, power: "1", toughness: "1", oracle_text: "Flash\nWarp {0}"}]
players: {Ana: {hand: [Comet], battlefield: [Forest]}}
turn: {step: main2}
script:
  - {cast: Comet, with: [warp]}
  - {at: end, expect: [{always: {card: Comet, zone: exile}}, {illegal: {cast: Comet}}]}
  - {cast: Comet, at: {turn: 2, step: upkeep}}
expect: [{always: [{card: Comet}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
id: keywords/alternative_costs/surge
title: Surge needs an earlier spell of the caster's, and an opponent's will not do
source: CR 702.117a
players: {Ana: {hand: [Jwar Isle Avenger, Ornithopter], mana: {U: 3}}, Nik: {this_turn: {spells_cast: 1}}}
script: [{expect: [{illegal: {cast: Jwar Isle Avenger}}]}, {cast: Ornithopter}, {cast: Jwar Isle Avenger}]
expect: [{always: {card: Jwar Isle Avenger}}, {outcomes: 1}]
---
id: keywords/alternative_costs/freerunning
title: Freerunning needs combat damage to a player from an Assassin
source: CR 702.173a
players: {Ana: {battlefield: [Royal Assassin, Grizzly Bears, 2 Island], hand: [Eagle Vision]}, Nik: {}}
script: [{attack: any}, {cast: Eagle Vision, at: main2}]
expect: [{always: [{card: Royal Assassin, tapped: true}, {zone: hand, count: 3}]}, {outcomes: 2}]
---
id: keywords/evoke
title: An evoked creature is sacrificed
source: CR 702.74a
players:
  Ana:
    hand: [Mulldrifter]
    mana: "{U}{U}{U}"
script:
  - {cast: Mulldrifter}
expect:
  - always: [{card: Mulldrifter, zone: graveyard}, {zone: hand, count: 2}]
  - outcomes: 1
---
id: keywords/dash
title: A dashed creature attacks and returns
source: CR 702.109a
players:
  Ana:
    hand: [Mardu Scout]
    mana: "{R}{R}"
  Nik: {}
script:
  - {cast: Mardu Scout, with: [dash]}
  - {attack: [Mardu Scout]}
until: end
expect:
  - always: [{card: Mardu Scout, zone: hand}, {player: Nik, life: 17}]
  - outcomes: 1
---
id: keywords/blitz
title: A blitzed creature is sacrificed for a card
source: CR 702.152a
cards:
  - name: Runner
    mana_cost: "{5}"
    type_line: Creature — Human
    oracle_text: "Blitz {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Runner]
    library: [Island]
script:
  - {cast: Runner}
until: end
expect:
  - always: [{card: Runner, zone: graveyard}, {card: Island, zone: hand}]
  - outcomes: 1
---
id: keywords/warp
title: A warped permanent can be cast from exile on a later turn
source: CR 702.185a
cards:
  - name: Comet
    mana_cost: "{1}"
    type_line: Creature — Alien
    oracle_text: "Warp {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Comet]
    battlefield: [Forest]
script:
  - {cast: Comet, with: [warp]}
  - {cast: Comet, at: {turn: 3, step: main1}}
expect:
  - always: [{card: Comet}, {card: Forest, tapped: true}]
  - outcomes: 1
---
id: keywords/impending
title: An impending permanent is no creature until its counters are gone
source: CR 702.176a
cards:
  - name: Doom
    mana_cost: "{9}"
    type_line: Enchantment Creature — Avatar
    oracle_text: "Impending 1—{0}"
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Doom]
script:
  - {cast: Doom}
  - expect: [{always: [{card: Doom, is_not: [creature], counters: {time: 1}}]}]
until: end
expect:
  - always: {card: Doom, pt: 5/5, is: [creature]}
  - outcomes: 1
---
id: keywords/awaken
title: Awaken adds a land as a target
source: CR 702.113a
players:
  Ana:
    hand: [Coastal Discovery]
    battlefield: [Plains]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Coastal Discovery, with: [awaken], pay: []}
expect:
  - always: {card: Plains, pt: 4/4, has: [haste], is: [land, Elemental]}
  - outcomes: 1
---
id: keywords/emerge
title: Emerge takes off the sacrificed creature's mana value
source: CR 702.119a
players:
  Ana:
    hand: [Wretched Gryff]
    battlefield: [Hill Giant]
    mana: "{U}{U}"
script:
  - {cast: Wretched Gryff}
expect:
  - always: [{card: Wretched Gryff}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
id: keywords/surge-and-spectacle
title: Surge and spectacle need something to have happened
source: CR 702.117a
players:
  Ana:
    hand: [Skewer the Critics, Jwar Isle Avenger, Shock]
    battlefield: [2 Mountain]
  Nik: {}
script:
  - {expect: [{illegal: {cast: Skewer the Critics}}]}
  - {cast: Shock, targets: [Nik]}
expect:
  - legal: {cast: Skewer the Critics, with: [spectacle]}
  - outcomes: 1
---
id: keywords/overload
title: An overloaded spell reaches what it could not target
source: CR 702.96b
players:
  Ana:
    hand: [Electrickery]
    mana: "{R}{R}"
    battlefield: [Llanowar Elves]
  Nik:
    battlefield: [Gladecover Scout, Eager Cadet]
script:
  - {cast: Electrickery, with: [overload]}
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 1
---
id: keywords/miracle
title: Only the first card drawn is a miracle
source: CR 702.94a
players:
  Ana:
    hand: [Divination]
    library: [Thunderous Wrath, Thunderous Wrath]
    battlefield: [2 Mountain]
    mana: "{U}{U}{U}"
  Nik: {}
script:
  - {cast: Divination, pay: []}
expect:
  - possible: {player: Nik, life: 15}
  - never: {player: Nik, life: 10}
  - outcomes: 3
---
id: keywords/sneak
title: A creature cast for its sneak cost enters attacking
source: CR 702.190b
cards:
  - name: Shadowfoot
    mana_cost: "{9}"
    type_line: Creature — Ninja
    oracle_text: "Sneak {0}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [Shadowfoot]
    battlefield: [Ornithopter]
  Nik: {}
script:
  - {attack: [Ornithopter]}
  - {cast: Shadowfoot, at: blockers}
expect:
  - always: [{player: Nik, life: 17}, {card: Ornithopter, zone: hand}]
  - outcomes: 1
---
id: keywords/prowl-and-web-slinging
title: Prowl needs combat damage from a shared type
source: CR 702.76a
cards:
  - name: Thief
    mana_cost: "{9}"
    type_line: Creature — Rogue
    oracle_text: "Prowl {0}"
    power: "1"
    toughness: "1"
  - name: Cub
    mana_cost: "{9}"
    type_line: Creature — Bear
    oracle_text: "Prowl {0}"
    power: "1"
    toughness: "1"
  - name: Spider
    mana_cost: "{9}"
    type_line: Creature — Spider
    oracle_text: "Web-slinging {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [Thief, Cub, Spider]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Spider, at: main2}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - legal: {cast: Cub}
  - illegal: {cast: Thief}
  - outcomes: 1
---
id: rare/sneak
title: A creature that sneaks in is tapped and attacking
source: CR 702.190b
cards: [{name: Alley Shade, mana_cost: "{5}", type_line: Creature — Ninja, power: "3", toughness: "3", oracle_text: "Sneak {B}"}]
players: {Ana: {battlefield: [Grizzly Bears, Swamp], hand: [Alley Shade]}, Nik: {}}
script: [{attack: [Grizzly Bears]}, {cast: Alley Shade, at: blockers}]
expect: [{always: [{card: Alley Shade, tapped: true}, {card: Grizzly Bears, zone: hand}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
title: A card is cast converted for its other cost
source: Ratchet, Field Medic
players: {Ana: {mana: {W: 2}, hand: ["Ratchet, Field Medic"]}}
script: [{cast: "Ratchet, Field Medic", with: [more than meets the eye]}]
expect: [{always: {card: "Ratchet, Rescue Racer", mana_value: 3, is: creature}}, {outcomes: 1}]
---
id: keywords/stolen-blitzer-stays
title: A blitzed creature that another player has taken is not sacrificed
source: CR 701.21a
players: {Ana: {hand: [Mayhem Patrol], mana: {R: 2}}, Nik: {hand: [Turn Against], mana: {R: 5}}}
script: [{cast: Mayhem Patrol, with: [blitz]}, {cast: Turn Against, by: Nik}]
until: end
expect: [{always: {card: Mayhem Patrol, player: Nik}}, {outcomes: 1}]
