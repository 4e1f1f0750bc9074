# Cases for asp/keywords/as_it_enters.lp. Model-labelled.
id: keywords/as_it_enters/ravenous
title: Ravenous draws a card only for an X of 5 or more
source: CR 702.156a
cards: [{name: Glutton, mana_cost: "{X}", type_line: Creature — Beast, power: "0", toughness: "0", oracle_text: Ravenous}]
players: {Ana: {hand: [{card: Glutton, id: small}, {card: Glutton, id: large}], mana: {G: 9}}}
script: [{cast: small, x: 4}, {cast: large, x: 5}]
expect: [{always: [{card: small, pt: 4/4}, {card: large, pt: 5/5}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/no-counters-to-choose
title: Without counters to choose, riot gives haste, fabricate makes Servos and tribute goes unpaid
source: CR 614.17
cards: [{name: Stasis Field, type_line: Enchantment, oracle_text: Creatures can't have counters put on them.}]
players: {Ana: {battlefield: [Stasis Field], hand: [Zhur-Taa Goblin, Glint-Sleeve Artisan, Fanatic of Xenagos], mana: {R: 2, G: 3, W: 3}}, Nik: {}}
script: [{cast: Zhur-Taa Goblin}, {cast: Fanatic of Xenagos}, {cast: Glint-Sleeve Artisan}]
expect: [{always: [{card: Zhur-Taa Goblin, has: [haste]}, {card: Servo, count: 1}, {card: Fanatic of Xenagos, pt: 4/4, has: [haste]}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/graft-needs-a-taker
title: Graft moves no counter to a creature that can't have one
source: CR 122.5
players: {Ana: {battlefield: [{card: Simic Initiate, counters: {+1/+1: 1}}], hand: [Tatterkite], mana: {C: 3}}}
script: [{cast: Tatterkite}]
expect: [{always: [{card: Simic Initiate, pt: 1/1}, {card: Tatterkite, pt: 2/1}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/sunburst-charges
title: Sunburst puts charge counters on a noncreature permanent
source: CR 702.44a
players: {Ana: {hand: [Pentad Prism], mana: "{W}{U}"}}
script: [{cast: Pentad Prism}]
expect: [{always: {card: Pentad Prism, counters: {charge: 2, +1/+1: 0}}}, {outcomes: 1}]
---
id: keywords/as_it_enters/amplify-together
title: Cards that enter together can't be revealed for each other's amplify
source: CR 702.38a
cards: [{name: Stampede Out, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put all creature cards from your hand onto the battlefield.}]
players: {Ana: {hand: [Stampede Out, Glowering Rogon, Baloth Gorger]}}
script: [{cast: Stampede Out}]
expect: [{always: {card: Glowering Rogon, pt: 4/4}}, {outcomes: 1}]
---
id: keywords/as_it_enters/riot-is-chosen
title: The controller of a creature with riot may turn down the counter for haste
source: CR 702.136a
players: {Ana: {hand: [Zhur-Taa Goblin], mana: "{R}{G}"}}
script: [{cast: Zhur-Taa Goblin}, {choose: false}]
expect: [{always: {card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}}, {outcomes: 1}]
---
id: gaps/keywords/tribute-placer
title: The opponent puts the counters of tribute
source: CR 122.6a
tags: ["check says unsupported: tribute is not covered"]
players: {Ana: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Snake of the Golden Grove], mana: {G: 5}}, Nik: {}}
script: [{cast: Snake of the Golden Grove}]
expect: [{possible: {card: Snake of the Golden Grove, pt: 5/5}}, {outcomes: 2}]
---
id: keywords/sunburst
title: Sunburst counts colours
source: CR 702.44a
players:
  Ana:
    hand: [Skyreach Manta]
    mana: "{W}{W}{U}{B}{C}"
script:
  - {cast: Skyreach Manta}
expect:
  - always: {card: Skyreach Manta, pt: 3/3}
  - outcomes: 1
---
id: keywords/compleated
title: Life paid for a compleated planeswalker costs loyalty
source: CR 702.150a
players:
  Ana:
    hand: ["Jace, the Perfected Mind"]
    mana: "{U}{U}{U}"
script:
  - {cast: Jace}
expect:
  - always: [{card: Jace, counters: {loyalty: 3}}, {player: Ana, life: 18}]
  - outcomes: 1
---
id: keywords/modular
title: Modular passes on its counters
source: CR 702.43a
players:
  Ana:
    battlefield: [Ornithopter]
    hand: [Arcbound Worker, Shock]
    mana: "{R}{R}"
script:
  - {cast: Arcbound Worker}
  - {cast: Shock, targets: [Arcbound Worker]}
expect:
  - possible: {card: Ornithopter, pt: 1/3}
  - outcomes: 2
---
id: keywords/graft
title: Graft may move a counter
source: CR 702.58a
players:
  Ana:
    hand: [Simic Initiate, Ornithopter]
    mana: "{G}"
script:
  - {cast: Simic Initiate}
  - {cast: Ornithopter}
expect:
  - possible: [{card: Ornithopter, pt: 1/3}, {card: Simic Initiate, zone: graveyard}]
  - outcomes: 2
---
id: keywords/bloodthirst
title: Bloodthirst needs damage to an opponent
source: CR 702.54a
players:
  Ana:
    hand: [{card: Stormblood Berserker, id: early}, {card: Stormblood Berserker, id: late}, Shock]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: early}
  - {cast: Shock, targets: [Nik]}
  - {cast: late}
expect:
  - always: [{card: early, pt: 1/1}, {card: late, pt: 3/3}]
  - outcomes: 1
---
id: keywords/devour
title: Devour takes any number of creatures
source: CR 702.82a
players:
  Ana:
    battlefield: [2 Ornithopter]
    hand: [Gorger Wurm]
    mana: "{R}{R}{R}{G}{G}"
script:
  - {cast: Gorger Wurm}
expect:
  - possible: [{card: Gorger Wurm, pt: 7/7}, {card: Ornithopter, count: 0}]
  - outcomes: 3
---
id: keywords/amplify
title: Amplify does not count the card itself
source: CR 702.38a
players:
  Ana:
    hand: [Glowering Rogon, Baloth Gorger, Forest]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {cast: Glowering Rogon}
expect:
  - possible: {card: Glowering Rogon, pt: 5/5}
  - outcomes: 2
---
id: keywords/unleash-and-riot
title: Riot is a counter or haste
source: CR 702.136a
players:
  Ana:
    hand: [Zhur-Taa Goblin]
    mana: "{R}{G}"
script:
  - {cast: Zhur-Taa Goblin}
expect:
  - possible: {card: Zhur-Taa Goblin, pt: 3/3, lacks: [haste]}
  - possible: {card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}
  - outcomes: 2
---
id: keywords/unleash
title: An unleashed creature cannot block
source: CR 702.98a
players:
  Ana:
    battlefield: [Grizzly Bears]
  Nik:
    battlefield: [{card: Rakdos Cackler, counters: {+1/+1: 1}}]
script:
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
id: keywords/tribute
title: An opponent chooses between the counter and the ability
source: CR 702.104b
players:
  Ana:
    hand: [Fanatic of Xenagos]
    mana: "{R}{G}{G}"
  Nik: {}
script:
  - {cast: Fanatic of Xenagos}
expect:
  - always: {card: Fanatic of Xenagos, pt: 4/4}
  - possible: {card: Fanatic of Xenagos, has: [haste], counters: {+1/+1: 0}}
  - outcomes: 2
---
id: rare/bloodthirst-x
title: Bloodthirst X counts the damage dealt to opponents
source: CR 702.54b
players: {Ana: {hand: [Shock, Petrified Wood-Kin], mana: {R: 1, G: 7}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Petrified Wood-Kin}]
expect: [{always: {card: Petrified Wood-Kin, pt: 5/5}}, {outcomes: 1}]
---
id: rare/unleash
title: Unleash offers one counter
source: CR 702.98a
players: {Ana: {hand: [Rakdos Cackler], mana: "{R}"}}
script: [{cast: Rakdos Cackler}]
expect: [{possible: {card: Rakdos Cackler, pt: 2/2}}, {possible: {card: Rakdos Cackler, pt: 1/1}}, {outcomes: 2}]
---
id: report/broodlord-x-zero
title: Cast for X of zero, Broodlord has no counters to keep or share
source: https://github.com/phase-rs/phase/pull/5769
tags: ["107.3m", "702.156a", "601.2d"]
players:
  Ana:
    battlefield: [4 Forest, Grizzly Bears]
    hand: [Broodlord]
  Nik: {}
script:
  - {cast: Broodlord, x: 0}
expect:
  - always:
      - {card: Broodlord, pt: 3/3, mana_value: 4}
      - {card: Grizzly Bears, pt: 2/2}
  - outcomes: 1
