id: language/sources/card-is-no-creature
title: A cycled creature card is a Goblin source, but is not a creature that deals damage
source: CR 109.2
cards:
  - {name: Creature Fury, type_line: Enchantment, oracle_text: "If a creature you control would deal damage to a permanent or player, it deals double that damage instead."}
  - {name: Goblin Fury, type_line: Enchantment, oracle_text: "If a Goblin source you control would deal damage to a permanent or player, it deals double that damage instead."}
players: {Ana: {battlefield: [Creature Fury, Goblin Fury, Raging Goblin], hand: [Gempalm Incinerator], mana: {R: 2}}, Nik: {battlefield: [Colossal Dreadmaw]}}
script: [{activate: Gempalm Incinerator}, {choose: Colossal Dreadmaw}, {choose: true}]
expect: [{always: {card: Colossal Dreadmaw, damage: 2}}, {outcomes: 1}]
---
id: language/sources/permanent-as-last-seen
title: A permanent that deals damage may have just left the battlefield, and a spell is none
source: CR 109.2, 608.2h
cards:
  - {name: Spite Field, type_line: Enchantment, oracle_text: "Whenever a permanent deals damage to you, you draw a card."}
players: {Ana: {battlefield: [Mogg Fanatic, Prodigal Pyromancer], hand: [Shock], mana: "{R}"}, Nik: {battlefield: [Spite Field]}}
script: [{cast: Shock, targets: [Nik]}, {activate: Mogg Fanatic, targets: [Nik]}, {activate: Prodigal Pyromancer, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {triggered: Spite Field, count: 2}]}, {outcomes: 1}]
---
id: language/sources/prevention-by-creatures
title: Preventing the damage that creatures deal does not stop a channelled creature card
source: CR 109.2
cards:
  - {name: Creature Ward, type_line: Enchantment, oracle_text: Prevent all damage that would be dealt to you by creatures.}
players: {Ana: {battlefield: [Prodigal Pyromancer], hand: [Twinshot Sniper], mana: {R: 2}}, Nik: {battlefield: [Creature Ward]}}
script: [{activate: Twinshot Sniper, targets: [Nik]}, {activate: Prodigal Pyromancer, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: language/sources/phased-out
title: A creature that has phased out deals its ability's damage as it last was
source: CR 702.26b, 608.2h
cards:
  - {name: Creature Ward, type_line: Enchantment, oracle_text: Prevent all damage that would be dealt to you by creatures.}
  - {name: Blink Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
players: {Ana: {battlefield: [Prodigal Pyromancer], hand: [Blink Away]}, Nik: {battlefield: [Creature Ward]}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Blink Away, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: rare/multicoloured
title: Only a creature of several colours is multicoloured
source: CR 105.2b
players: {Ana: {battlefield: [Glass of the Guildpact, Watchwolf, Grizzly Bears]}}
expect: [{always: [{card: Watchwolf, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: report/artisans-copy-gone-creature
title: Faerie Artisans copies a creature that was sacrificed in response
source: https://github.com/magefree/mage/issues/5904
tags: ["608.2h", "707.2"]
players:
  Ana:
    battlefield: [3 Forest]
    hand: [Bottle Gnomes]
  Nik:
    battlefield: [Faerie Artisans]
script:
  - {cast: Bottle Gnomes}
  - {resolve: 1}
  - {activate: Bottle Gnomes, by: Ana, respond: true}
expect:
  - always:
      - {card: Bottle Gnomes, player: Nik, token: true, pt: 1/3, mana_value: 3, count: 1}
      - {card: Bottle Gnomes, zone: graveyard, player: Ana}
      - {player: Ana, life: 23}
      - {player: Nik, life: 20}
  - outcomes: 1
