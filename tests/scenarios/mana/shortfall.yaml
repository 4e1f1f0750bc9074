id: mana/shortfall/every-kind-of-source-counts
title: A refusal counts the mana of sources with conditions, further costs and side effects
source: CR 601.2h
tags: ["actions says it takes 17 mana and Ana has at most 16"]
cards:
  - {name: Bitter Spring, type_line: Land, oracle_text: "{T}: Add {B}. You lose 1 life."}
  - {name: Huge Idol, mana_cost: "{17}", type_line: Artifact}
players:
  Ana:
    battlefield: [Urza's Mine, Gaea's Cradle, Leafkin Druid, Blood Pet, 2 Ornithopter, Pristine Talisman, Thalakos Lowlands, Bitter Spring, Adarkar Wastes,
      Mana Confluence, Mox Opal, {card: Vivid Grove, counters: {charge: 1}}]
    hand: [Simian Spirit Guide, Huge Idol]
expect: [{illegal: {cast: Huge Idol}}, {outcomes: 1}]
---
id: mana/shortfall/missing-colour
title: A refusal gives the whole cost and the colour that is short
source: CR 601.2h
tags: ["actions says Ana cannot pay {1}{B}{B}{R}", "actions says it takes 1 {R} and Ana has at most 0", "actions says it takes 2 {B} and Ana has at most 1"]
players: {Ana: {battlefield: [Vivid Grove, Swamp, 2 Forest], hand: [Boggart Ram]}}
cards: [{name: Boggart Ram, mana_cost: "{1}{B}{B}{R}", type_line: Creature — Goat, power: "3", toughness: "3"}]
expect: [{illegal: {cast: Boggart Ram}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/shortfall/source-held-back
title: A refusal cites the effect that stops a mana ability
source: CR 602.5
players: {Ana: {battlefield: [Sol Ring], hand: [Mind Stone]}, Nik: {battlefield: [Null Rod]}}
expect: [{illegal: {cast: Mind Stone}, because: ["602.5"]}, {outcomes: 1}]
---
id: mana/shortfall/no-count-after-a-choice
title: A refusal does not say that a colour is missing which a source could have made
source: CR 601.2h
tags: ["actions says Ana cannot pay {G}{U}", "actions omits at most 0"]
players: {Ana: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}], hand: [Gaea's Skyfolk]}}
expect: [{illegal: {cast: Gaea's Skyfolk}, because: ["601.2h"]}, {outcomes: 1}]
---
id: x-endless-one-every-value
title: With three lands Endless One can be any size up to three, and dies at zero
tags: [founding, "107.3m", "107.3a", "704.5f"]
players:
  Ana:
    battlefield: [3 Forest]
    hand: [Endless One]
script:
  - {cast: Endless One}
expect:
  - possible: {card: Endless One, zone: graveyard}
  - possible:
      - {card: Endless One, pt: 1/1}
      - {card: Forest, tapped: true, count: 1}
  - possible: {card: Endless One, pt: 3/3}
  - outcomes: 4
---
id: x-trigger-survives-a-blink
title: Gadwick blinked in response still draws the first X, and its second entry draws none
tags: [founding, "107.3m", "400.7"]
players:
  Ana:
    battlefield: [5 Island, Plains]
    hand:
      - card: Gadwick, the Wizened
        id: wizard
      - Cloudshift
script:
  - {cast: Gadwick, x: 2}
  - {resolve: 1}
  - {cast: Cloudshift, targets: [Gadwick], respond: true}
expect:
  - always:
      - {zone: hand, player: Ana, count: 2}
      - {card: Gadwick}
      - {triggered: wizard, count: 2}
---
id: x-blinked-is-zero
title: A blinked Endless One returns without counters and dies
tags: [founding, "107.3m", "400.7"]
players:
  Ana:
    battlefield: [4 Plains]
    hand: [Endless One, Cloudshift]
script:
  - {cast: Endless One, x: 3}
  - {cast: Cloudshift, targets: [Endless One]}
expect:
  - always: {card: Endless One, zone: graveyard}
  - outcomes: 1
---
id: x-reanimated-is-zero
title: Walking Ballista cast for one, killed and reanimated comes back with no counters
tags: [founding, "107.3m", "107.3g"]
players:
  Ana:
    battlefield: [6 Swamp, Glorious Anthem]
    hand: [Walking Ballista, Zombify]
  Nik:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
script:
  - {cast: Walking Ballista, x: 1}
  - expect:
      - always: {card: Walking Ballista, pt: 2/2}
  - {cast: Lightning Bolt, by: Nik, targets: [Walking Ballista]}
  - {cast: Zombify, targets: [Walking Ballista]}
expect:
  - always: {card: Walking Ballista, pt: 1/1}
  - illegal: {activate: Walking Ballista, ability: 3, targets: [Nik]}
---
id: x-not-copied
title: A Clone of Endless One had no X of its own and gets no counters
tags: [founding, "107.3m", "707.2"]
players:
  Ana:
    battlefield: [7 Island, Glorious Anthem]
    hand: [{card: Endless One, id: original}, {card: Clone, id: double}]
script:
  - {cast: original, x: 3}
  - {cast: double}
expect:
  - possible: {card: double, is: [Eldrazi]}
  - always:
      - {card: original, pt: 4/4}
      - {card: double, pt: 1/1}
---
id: tap-sick-until-own-turn
title: New Llanowar Elves stay unusable through the opponent's turn and work in their controller's next upkeep
tags: [founding, "107.5", "302.6"]
players:
  Ana:
    battlefield: [Forest]
    hand: [Llanowar Elves]
  Nik: {}
script:
  - {cast: Llanowar Elves}
  - expect:
      - illegal: {activate: Llanowar Elves}
        because: ["107.5", "302.6", "602.5a"]
  - expect:
      - illegal: {activate: Llanowar Elves}
        because: ["107.5", "302.6", "602.5a"]
      - illegal: {pay: "{G}", by: Ana}
    at: {turn: 2, step: end}
until: {turn: 3, step: upkeep}
expect:
  - legal: {activate: Llanowar Elves}
  - legal: {pay: "{G}{G}", by: Ana}
---
id: tap-animated-land
title: Animation stops a Mutavault played this turn from tapping, but not an older one
tags: [founding, "107.5", "302.6"]
players:
  Ana:
    mana: "{C}{C}"
    battlefield: [{card: Mutavault, id: older}]
    hand: [{card: Mutavault, id: newer}]
script:
  - {play: newer}
  - expect:
      - legal: {activate: newer, ability: 1}
  - {activate: newer, ability: 2}
  - {activate: older, ability: 2}
expect:
  - always: {card: Mutavault, pt: 2/2, tapped: false, count: 2}
  - legal: {activate: older, ability: 1}
  - illegal: {activate: newer, ability: 1}
    because: ["107.5", "302.6", "602.5a"]
---
id: untap-needs-a-tapped-permanent
title: Safehold Sentry untaps to pay for its ability and then cannot pay again
tags: [founding, "107.6"]
players:
  Ana:
    battlefield: [6 Plains, {card: Safehold Sentry, tapped: true}]
script:
  - {activate: Safehold Sentry}
  - expect:
      - always: {card: Safehold Sentry, tapped: false, pt: 2/2}
    respond: true
expect:
  - always: {card: Safehold Sentry, tapped: false, pt: 2/4}
  - legal: {pay: "{2}{W}", by: Ana}
  - illegal: {activate: Safehold Sentry}
    because: ["107.6", "118.3"]
