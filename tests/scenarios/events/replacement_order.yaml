id: interactions/scales-and-season-apply-in-either-order
title: Scales and Season apply in either order
source: CR 616.1
players:
  Ana: {battlefield: [Doubling Season, Hardened Scales, 2 Forest], hand: [Walking Ballista]}
script: [{cast: Walking Ballista, x: 1}]
expect: [{possible: {card: Walking Ballista, pt: 3/3}}, {possible: {card: Walking Ballista, pt: 4/4}}, {outcomes: 2}]
---
title: The damaged player orders a doubler and a bonus
source: CR 616.1
players:
  Ana: {mana: "{R}", hand: [Shock], battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"]}
script:
  - {cast: Shock, targets: [Opponent]}
expect:
  - possible: {player: Opponent, life: 14}
  - possible: {player: Opponent, life: 12}
  - outcomes: 2
---
title: A creature is devoured by one effect only
source: CR 614.13b example 1
tags: [cr-example]
cards:
  - {name: Twice Hungry, mana_cost: "{R}", type_line: Creature — Lizard, power: "1", toughness: "1", oracle_text: "Devour 3\nDevour 5"}
players:
  Ana: {mana: "{R}", hand: [Twice Hungry], battlefield: [Runeclaw Bear]}
script:
  - {cast: Twice Hungry}
expect:
  - possible: {card: Twice Hungry, pt: 4/4}
  - possible: {card: Twice Hungry, pt: 6/6}
  - never: {card: Twice Hungry, pt: 9/9}
  - outcomes: 3
---
title: A player picks which damage a shield stops
source: CR 615.7
players:
  Ana: {battlefield: [Grizzly Bears, Child of Night]}
  Nik: {battlefield: [Samite Healer]}
script:
  - {attack: [Grizzly Bears, Child of Night]}
  - {activate: Samite Healer, targets: [Nik]}
expect:
  - always: {player: Nik, life: 17}
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
title: The controller picks between two replacements of one death
source: CR 616.1f example 1
tags: [cr-example]
cards:
  - {name: Homing Beast, mana_cost: "{U}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "If this creature would die, shuffle it into its owner's library instead."}
players:
  Ana: {mana: {B: 3}, hand: [Murder], battlefield: [Rest in Peace, Homing Beast], library: []}
script:
  - {cast: Murder}
expect:
  - possible: {card: Homing Beast, zone: exile}
  - possible: {card: Homing Beast, zone: library}
  - outcomes: 2
---
title: One replacement makes another apply
source: CR 616.2 example 1
tags: [cr-example]
cards:
  - {name: Thirst, mana_cost: "{B}", type_line: Enchantment, oracle_text: "If you would gain life, draw that many cards instead."}
  - {name: Recall Rite, mana_cost: "{B}", type_line: Enchantment, oracle_text: "If you would draw a card, return a card from your graveyard to your hand instead."}
players:
  Ana: {hand: [Ornithopter], battlefield: [Recall Rite, Thirst, Soul Warden], graveyard: [Shock]}
script:
  - {cast: Ornithopter}
expect:
  - always: [{player: Ana, life: 20}, {card: Shock, zone: hand}, {zone: hand, count: 1}]
  - outcomes: 1
---
title: Copying comes before entering tapped, and takes that ability away
source: CR 616.1f example 2
tags: [cr-example]
players:
  Ana: {mana: {C: 4}, hand: [Rusted Sentinel], battlefield: [Essence of the Wild]}
script:
  - {cast: Rusted Sentinel}
expect:
  - always: {card: Essence of the Wild, tapped: false, count: 2}
  - outcomes: 1
---
id: events/replacement_order/back-face-first
title: At night a daybound Human enters transformed before an effect on entering Humans can apply
source: CR 616.1d
cards:
  - {name: Dusk Bell, mana_cost: "{0}", type_line: Sorcery, oracle_text: "It becomes night."}
  - {name: Village Banner, type_line: Enchantment, oracle_text: "Each Human creature you control enters with an additional +1/+1 counter on it."}
players: {Ana: {mana: {R: 4}, battlefield: [Village Banner], hand: [Dusk Bell, Tavern Ruffian]}}
script: [{cast: Dusk Bell}, {cast: Tavern Ruffian}]
expect: [{always: {zone: battlefield, is: creature, pt: 6/5}}, {outcomes: 1}]
---
id: events/replacement_order/front-face-by-day
title: By day the same Human gets its counter
source: CR 616.1e
cards:
  - {name: Village Banner, type_line: Enchantment, oracle_text: "Each Human creature you control enters with an additional +1/+1 counter on it."}
players: {Ana: {mana: {R: 4}, battlefield: [Village Banner], hand: [Tavern Ruffian]}}
script: [{cast: Tavern Ruffian}]
expect: [{always: {zone: battlefield, is: creature, pt: 3/6}}, {outcomes: 1}]
---
id: events/replacement_order/active-player-first
title: The active player's creature exiles its cards before the other player's counts the graveyards
source: CR 616.1, 101.4
cards:
  - {name: Rise, mana_cost: "{0}", type_line: Instant, oracle_text: "Return all creature cards from all graveyards to the battlefield under their owners' control."}
  - {name: Glutton, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "As this creature enters, exile a land card from your graveyard."}
  - {name: Reckoner, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "This creature enters with a +1/+1 counter on it for each land card in all graveyards."}
turn: {player: Nik}
players: {Ana: {hand: [Rise], graveyard: [Reckoner]}, Nik: {graveyard: [Glutton, Swamp]}}
script: [{cast: Rise}]
expect: [{always: {card: Reckoner, pt: 1/1}}, {outcomes: 1}]
---
id: events/replacement_order/nonactive-player-last
title: The active player's creature counts the graveyards before the other player's exiles a card
source: CR 616.1, 101.4
cards:
  - {name: Rise, mana_cost: "{0}", type_line: Instant, oracle_text: "Return all creature cards from all graveyards to the battlefield under their owners' control."}
  - {name: Glutton, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "As this creature enters, exile a land card from your graveyard."}
  - {name: Reckoner, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "This creature enters with a +1/+1 counter on it for each land card in all graveyards."}
players: {Ana: {hand: [Rise], graveyard: [Reckoner]}, Nik: {graveyard: [Glutton, Swamp]}}
script: [{cast: Rise}]
expect: [{always: {card: Reckoner, pt: 2/2}}, {outcomes: 1}]
---
id: events/replacement_order/own-order
title: One player picks the order for two creatures of theirs, where one moves what the other counts
source: CR 616.1, 101.4c
cards:
  - {name: Rise, mana_cost: "{0}", type_line: Instant, oracle_text: "Return all creature cards from all graveyards to the battlefield under their owners' control."}
  - {name: Glutton, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "As this creature enters, exile a land card from your graveyard."}
  - {name: Reckoner, type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "This creature enters with a +1/+1 counter on it for each land card in all graveyards."}
players: {Ana: {hand: [Rise], graveyard: [Reckoner, Glutton, Swamp]}}
script: [{cast: Rise}]
expect: [{possible: {card: Reckoner, pt: 1/1}}, {possible: {card: Reckoner, pt: 2/2}}, {outcomes: 2}]
