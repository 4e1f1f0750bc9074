id: mana/could_produce/by-its-cost
title: Mana that goes by what a cost sacrificed
source: CR 106.7
tags: ["check says unsupported: the rules do not cover this case: could produce by cost"]
cards: [{name: Grim Pit, type_line: Land, oracle_text: "{T}, Sacrifice any number of creatures: Add {B} for each creature sacrificed this way."}]
players: {Ana: {battlefield: [Grim Pit]}}
expect: [{always: {card: Grim Pit, could_produce: [B]}}]
---
id: mana/restrictions/restricted-snow
title: Restricted mana from a snow source pays for {S}
source: CR 107.4h
tags: ["check says unsupported: the rules do not cover this case: snow mana"]
cards: [{name: Icy Ziggurat, type_line: Snow Land, oracle_text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}]
players: {Ana: {battlefield: [Icy Ziggurat], hand: [Icehide Golem]}}
expect: [{legal: {cast: Icehide Golem}}]
---
id: mana/restrictions/lasting-snow
title: Firebending mana from a snow creature pays for {S}
source: CR 107.4h
tags: ["check says unsupported: the rules do not cover this case: snow mana"]
cards: [{name: Frost Sage, type_line: Snow Creature — Human, power: "1", toughness: "1", oracle_text: "Firebending 1\n{S}: You gain 1 life."}]
players: {Ana: {battlefield: [Frost Sage]}}
script: [{attack: [Frost Sage]}, {activate: Frost Sage, at: blockers}]
expect: [{always: {player: Ana, life: 21}}]
---
id: mana/producing/hybrid-symbol
title: Adding a hybrid symbol adds either half
source: CR 106.8
tags: ["check says unsupported: the rules do not cover this case: mana symbol"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, add(you, fixed(pips(hybrid(g, u), 1)), free))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}]}}
script: [{activate: Grizzly Bears}]
expect: [{outcomes: 2}]
---
id: mana/producing/large-combination
title: Sixteen mana in any combination of two colours
source: CR 106.4
tags: ["check says undecided: there are too many combinations"]
cards: [{name: Great Spring, type_line: Land, oracle_text: "{T}: Add sixteen mana in any combination of {R} and/or {G}."}]
players: {Ana: {battlefield: [Great Spring]}}
script: [{activate: Great Spring}]
expect: [{outcomes: 17}]
---
id: mana/producing/two-additions-one-tap
title: An ability that adds mana twice is tapped for mana once
source: CR 106.12b
tags: ["check says unsupported: the rules do not cover this case: tapped for mana twice"]
cards: [{name: Twin Spring, type_line: Land, oracle_text: "{T}: Add {B}. You gain 1 life. Add {G}."}]
players: {Ana: {battlefield: [Twin Spring, Manabarbs]}}
script: [{activate: Twin Spring}]
expect: [{always: {player: Ana, life: 20}}]
---
id: stack/cost_order/delve-what-was-sacrificed
title: A creature sacrificed for a spell can be exiled to its delve
source: CR 601.2h
tags: ["check says unsupported: the rules do not cover this case: delve after another cost"]
cards: [{name: Grave Bargain, mana_cost: "{1}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nDelve\nYou gain 3 life."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Grave Bargain]}}
expect: [{legal: {cast: Grave Bargain}}]
---
id: mana/tapped_for_mana/one-more-of-two-types
title: One more mana from a source that makes two types
source: CR 106.12b
tags: ["check says unsupported: the rules do not cover this case: uneven mana"]
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), resize(plus(number(amount), 1))))"]
players: {Ana: {battlefield: [{card: Gruul Turf, object: 1}]}}
script: [{activate: Gruul Turf}]
expect: [{outcomes: 2}]
---
id: stack/copies/of-an-unknown-card
title: What a copy of an unknown card is cannot be told
source: CR 707.12
tags: ["check says unsupported: the rules do not cover this case: copy of hidden card"]
cards: [{name: Blind Echo, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top card of your library. Copy it. You may cast the copy without paying its mana cost."}]
players: {Ana: {hand: [Blind Echo]}}
script: [{cast: Blind Echo}]
expect: [{always: {zone: exile, count: 1}}]
---
id: stack/copies/in-a-library
title: A copy of a card in a library is made there
source: CR 707.12
tags: ["check says unsupported: the rules do not cover this case: copy of hidden card"]
cards: [{name: Deep Echo, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. Copy it. You may cast the copy without paying its mana cost."}]
players: {Ana: {hand: [Deep Echo], library: [Grizzly Bears]}}
script: [{cast: Deep Echo}]
expect: [{possible: {card: Grizzly Bears, token: true}}]
---
id: stack/modes/ten-repeats
title: Ten choices among modes that may be repeated
source: CR 700.2d
tags: ["check says unsupported: the rules do not cover this case: too many modes"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, modal_repeating(10, 10, and(mode(1, gain_life(you, 1)), mode(2, gain_life(you, 2)))))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}]}}
script: [{activate: Grizzly Bears}]
expect: [{outcomes: 11}]
---
id: stack/resolving/mana-ability-counts-itself
title: A mana ability that asks how often it has resolved
source: CR 605.3b
tags: ["check says unsupported: the rules do not cover this case: resolutions of a mana ability"]
cards: [{name: Slow Spring, type_line: Land, oracle_text: "{T}: Add {G}. If this is the second time this ability has resolved this turn, you gain 5 life."}]
players: {Ana: {battlefield: [Slow Spring]}}
script: [{activate: Slow Spring}]
expect: [{always: {player: Ana, life: 20}}]
---
id: stack/retargeting/all-targets-or-none
title: Changing the target of a spell that has two
source: CR 115.7a
tags: ["check says unsupported: the rules do not cover this case: changing several targets"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, spell, change_target(you, target(1))))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}], hand: [Arc Trail], mana: {R: 2}}, Nik: {}}
script: [{cast: Arc Trail, targets: [Nik, Ana]}, {activate: Grizzly Bears, respond: true}]
expect: [{never: {player: Nik, life: 18}}]
---
id: stack/retargeting/targets-that-go-together
title: New targets must still be in a single graveyard
source: CR 115.7e
tags: ["check says unsupported: the rules do not cover this case: changing linked targets"]
players: {Ana: {hand: [Decompose, Redirect], graveyard: [Forest, Island], mana: {B: 2, U: 2}}, Nik: {graveyard: [Swamp]}}
script: [{cast: Decompose, targets: [Forest, Island]}, {cast: Redirect, respond: true}]
expect: [{never: {card: Swamp, zone: exile}}]
---
id: stack/targets/no-longer-fit
title: Two targets that have come under one controller are no longer controlled by different players
source: CR 608.2b
tags: ["check says unsupported: the rules do not cover this case: targets no longer fit"]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Run Away Together, Turn Against], mana: {U: 2, R: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Run Away Together}, {cast: Turn Against, targets: [Hill Giant], respond: true}]
expect: [{always: {card: Grizzly Bears}}]
---
id: triggers/matching/batch-for-two-players
title: A player milling one or more cards is an event for each player who does
source: CR 603.2c
tags: ["check says unsupported: the rules do not cover this case: batch for several players"]
cards: [{name: Shared Loss, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player mills a card.}]
players: {Ana: {battlefield: ["Zellix, Sanity Flayer"], hand: [Shared Loss], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
script: [{cast: Shared Loss}]
expect: [{always: {triggered: "Zellix, Sanity Flayer", count: 2}}]
---
id: triggers/matching/each-teammates-upkeep
title: An upkeep trigger about "that player" triggers for each teammate
source: CR 805.4d
tags: ["check says unsupported: the rules do not cover this case: trigger for each teammate"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
turn: {before: upkeep}
players: {Ana: {}, Bo: {}, Nik: {battlefield: [Copper Tablet]}, Eve: {}}
expect: [{always: {player: Ana, life: 28}}]
---
id: triggers/matching/doubled-for-two-events
title: An extra trigger for either of two kinds of event
source: CR 603.2d
tags: ["check says unsupported: the rules do not cover this case: trigger pattern"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), rule(extra_trigger(either(event(enters, any, any, any), event(attacks, any, any, any)))))"]
players: {Ana: {battlefield: [{card: Soul Warden, object: 1}], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{always: {player: Ana, life: 22}}]
