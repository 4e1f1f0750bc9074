id: stack/listing/what-stands-in-the-way
title: Spells are not listed when mana, a target, a further cost or a condition is missing
source: CR 601.2
tags: ["actions says 1 legal action", "actions says cast Ornithopter"]
cards:
  - {name: Small Legend, mana_cost: "{0}", type_line: Legendary Sorcery, oracle_text: You gain 1 life.}
  - {name: Free Smash, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  - {name: Free Trade, mana_cost: "{0}", type_line: Instant, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 1 life."}
players: {Ana: {mana: "{G}", hand: [Ornithopter, Shock, Mind Stone, Vexing Shusher, Judge's Familiar, Small Legend, Free Smash, Free Trade]}, Nik: {battlefield: [Gladecover Scout]}}
expect: [{illegal: {cast: Free Smash}}, {outcomes: 1}]
---
id: stack/listing/wrong-time
title: A creature spell is not listed in the upkeep
source: CR 117.1a
tags: ["actions says it is not a main phase"]
turn: {step: upkeep}
players: {Ana: {hand: [Ornithopter]}}
expect: [{illegal: {cast: Ornithopter}, because: ["117.1a"]}, {outcomes: 1}]
---
id: stack/listing/mana-is-replaced
title: A spell is not listed when its land makes another colour instead
source: CR 106.12b
tags: ["actions says Ana cannot pay {G}"]
players: {Ana: {battlefield: [Forest], hand: [Llanowar Elves]}, Nik: {battlefield: [Contamination]}}
expect: [{illegal: {cast: Llanowar Elves}}, {outcomes: 1}]
---
id: stack/listing/free-play-with-a-rock
title: Free play finds a spell that needs a source of two mana
source: CR 601.2g
tags: ["solve says reachable: True"]
players: {Ana: {battlefield: [Sol Ring], hand: [Lightning Strike], mana: "{R}"}, Nik: {life: 3}}
until: main1
expect: [{legal: {cast: Lightning Strike}}, {outcomes: 1}]
---
id: stack/listing/free-play-with-restricted-mana
title: Free play finds a spell that needs restricted mana
source: CR 106.6
tags: ["solve says reachable: True"]
players: {Ana: {hand: [Shock], restricted_mana: [{mana: "{R}", source: Vodalian Arcanist}]}, Nik: {life: 2}}
until: main1
expect: [{legal: {cast: Shock}}, {outcomes: 1}]
---
id: stack/listing/player-is-silenced
title: No spell is listed for a player who can't cast spells
source: CR 601.3
tags: ["actions says is stopped by an effect"]
players: {Ana: {hand: [Ornithopter]}, Nik: {hand: [Silence], mana: "{W}"}}
script: [{cast: Silence}]
expect: [{illegal: {cast: Ornithopter}, because: ["601.3"]}, {outcomes: 1}]
---
id: stack/listing/free-play-with-a-land
title: Free play finds a spell that one land pays for
source: CR 601.2g
tags: ["solve says reachable: True"]
players: {Ana: {battlefield: [Mountain], hand: [Shock]}, Nik: {life: 2}}
until: main1
expect: [{legal: {cast: Shock}}, {outcomes: 1}]
---
id: stack/listing/static-on-spells
title: A spell is judged with the abilities that a static ability gives it on the stack
source: CR 601.2e
tags: ["solve says reachable: True"]
cards: [{name: Rally Banner, type_line: Enchantment, oracle_text: "Red spells have convoke."}]
players: {Ana: {battlefield: [Rally Banner, {card: Gray Ogre, sick: true}], hand: [Shock]}, Nik: {life: 2}}
until: main1
expect: [{legal: {cast: Shock}}, {outcomes: 1}]
---
id: stack/listing/saved-tax
title: A spell is not listed when a saved effect makes it too dear
source: CR 601.2f
tags: ["actions says Ana cannot pay {1}"]
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "stamp(o(9), o(9))", "installed(o(9), continuous(anywhere, spell, gain(own_cost(more(1)))))"]
players: {Ana: {battlefield: [{card: Howling Mine, object: 1}], hand: [Ornithopter]}}
expect: [{illegal: {cast: Ornithopter}}, {outcomes: 1}]
---
id: copies/clone-turned-down-and-up
title: A Clone turned face down and up is still the copy
source: CR 708.8
cards:
  - name: Veil
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Turn target creature face down."
players:
  Ana:
    battlefield: [Branchsnap Lorian, Forest]
    hand: [{card: Clone, id: copy}, Veil]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone, pay: []}
  - {choose: Branchsnap Lorian}
  - {cast: Veil, targets: [copy]}
  - {special: copy}
expect:
  - always: {card: copy, pt: 4/1}
  - outcomes: 1
