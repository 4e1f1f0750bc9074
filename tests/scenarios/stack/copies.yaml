id: stack/copies/with-an-exception
title: A red copy of a blue spell cannot be aimed at a creature with protection from red
source: CR 707.10
tags: ["outcomes says Ana copies Unsummon (CR 707.10)"]
players: {Ana: {hand: [Unsummon, Fork], mana: "{U}{R}{R}"}, Nik: {battlefield: [Grizzly Bears, Hill Giant, Silver Knight]}}
script: [{cast: Unsummon, targets: [Grizzly Bears]}, {cast: Fork, respond: true}]
expect: [{always: [{card: Silver Knight}, {zone: graveyard, count: 2}]}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
id: stack/copies/same-division
title: A copy divides its damage as the original did
source: CR 707.10
cards: [{name: Plain Echo, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target instant or sorcery spell.}]
players: {Ana: {hand: [Arc Lightning, Plain Echo], mana: {R: 3}}, Nik: {}}
script: [{cast: Arc Lightning, targets: [Nik, Ana], divide: [2, 1]}, {cast: Plain Echo, respond: true}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 18}]}, {outcomes: 1}]
---
id: stack/copies/of-an-ability
title: A copy of an ability has the same source, and counts as the same ability resolving
source: CR 707.10b
cards:
  - {name: Echo Ring, type_line: Artifact, oracle_text: "Whenever you activate an ability that isn't a mana ability, copy it. You may choose new targets for the copy."}
  - {name: Slow Ogre, type_line: Creature — Ogre, power: "1", toughness: "1", oracle_text: "{0}: Put a +1/+1 counter on this creature. If this is the second time this ability has resolved this turn, you gain 5 life."}
players: {Ana: {battlefield: [Echo Ring, Slow Ogre]}}
script: [{activate: Slow Ogre}, {activate: Slow Ogre}]
expect: [{always: [{card: Slow Ogre, pt: 5/5}, {player: Ana, life: 25}, {zone: graveyard, count: 0}]}, {outcomes: 1}]
---
id: stack/copies/kicked-but-not-cast
title: A copy is its maker's, and is kicked if the original was, but it was not cast from a hand or in a main phase
source: CR 707.10
cards:
  - name: Three Boons
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Kicker {1}\nIf this spell was kicked, you gain 1 life.\nIf this spell was cast from your hand, you gain 2 life.\nIf you cast this spell during your main phase, you gain 4 life."
players: {Ana: {hand: [Three Boons], mana: "{G}"}, Nik: {hand: [Twincast], mana: "{U}{U}"}}
script: [{cast: Three Boons, with: [kicker]}, {cast: Twincast, respond: true}]
expect: [{always: [{player: Ana, life: 27}, {player: Nik, life: 21}]}, {outcomes: 1}]
---
id: stack/copies/seen-by-triggers
title: Making a copy triggers magecraft, and its target becomes the target of a spell
source: CR 707.10
cards: [{name: Vain Bear, type_line: Creature — Bear, power: "2", toughness: "2", oracle_text: "Whenever this creature becomes the target of a spell, you gain 10 life."}]
players: {Ana: {battlefield: [Vain Bear], hand: [Jump], mana: "{U}"}, Nik: {battlefield: [Witherbloom Pledgemage], hand: [Twincast], mana: "{U}{U}"}}
script: [{cast: Jump, targets: [Vain Bear]}, {cast: Twincast, respond: true}, {choose: Vain Bear, by: Nik}]
expect: [{always: [{player: Ana, life: 40}, {player: Nik, life: 22}]}, {outcomes: 1}]
---
id: stack/copies/returned-to-hand
title: A copy of a spell that is sent to a hand ceases to exist there
source: CR 707.10a
players: {Ana: {hand: [Sign in Blood, Reverberate], mana: {B: 2, R: 2}}, Nik: {hand: [Remand], mana: {U: 2}}}
script:
  - {cast: Sign in Blood, targets: [Nik]}
  - {cast: Reverberate, respond: true}
  - {resolve: 1}
  - {cast: Remand, respond: true, targets: [Sign in Blood]}
expect: [{possible: [{player: Nik, life: 18}, {card: Sign in Blood, zone: graveyard}, {zone: hand, player: Ana, count: 0}]}, {never: {card: Sign in Blood, zone: hand, count: 2}}]
---
id: families/copies-of-several-cards
title: Each card exiled for a payment is copied and cast
source: CR 707.12
players: {Ana: {hand: [Bloodthirsty Adversary], graveyard: [2 Lava Spike], mana: {R: 8}}}
script: [{cast: Bloodthirsty Adversary}, {choose: 2}, {choose: [Lava Spike, Lava Spike]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: [{card: Bloodthirsty Adversary, pt: 4/4}, {card: Lava Spike, zone: exile, count: 2}]}, {outcomes: 6}]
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
id: stack/a-copy-keeps-its-mode-and-may
title: A copy keeps its mode and may change its target
source: CR 707.10 example 1
tags: [cr-example]
players: {Ana: {battlefield: [4 Mountain], hand: [Abrade, Reverberate]}, Nik: {battlefield: [Grizzly Bears, Hill Giant, Sol Ring]}}
script: [{cast: Abrade, modes: [1], targets: [Grizzly Bears]}, {cast: Reverberate, targets: [Abrade], respond: true}]
expect: [{always: {card: Sol Ring}}, {possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
id: stack/a-copy-uses-what-was-sacrificed-for
title: A copy uses what was sacrificed for the original
source: CR 707.10 example 2
tags: [cr-example]
players: {Ana: {battlefield: [4 Mountain, Hill Giant], hand: [Fling, Reverberate]}, Nik: {}}
script: [{cast: Fling, targets: [Nik]}, {cast: Reverberate, targets: [Fling], respond: true}]
expect: [{possible: {player: Nik, life: 14}}, {possible: {player: Ana, life: 17}}, {outcomes: 2}]
---
id: stack/no-mana-was-spent-on-a-copy
title: No mana was spent on a copy
source: CR 707.10 example 3
tags: [cr-example]
cards: [{name: Green Balm, mana_cost: "{1}", type_line: Instant, oracle_text: "If {G} was spent to cast this spell, you gain 3 life."}]
players: {Ana: {battlefield: [Forest, 2 Mountain], hand: [Green Balm, Reverberate]}}
script: [{cast: Green Balm, pay: [Forest]}, {cast: Reverberate, targets: [Green Balm], respond: true}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: stack/a-copy-of-a-card-is-cast
title: A copy of a card is cast and leaves nothing behind
source: CR 707.12
players: {Ana: {battlefield: [4 Mountain], hand: [Isochron Scepter, Shock]}, Nik: {}}
script: [{cast: Isochron Scepter}, {activate: Isochron Scepter}]
expect: [{possible: {player: Nik, life: 18}}, {never: [{player: Nik, life: 18}, {zone: graveyard}]}, {never: {zone: exile, count: 2}}]
---
title: A spell that can't be copied is not
source: See Double
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [See Double]}
  Nik: {mana: {R: 2}, hand: [Reverberate]}
script: [{cast: See Double, modes: [2]}, {cast: Reverberate, respond: true}]
expect:
  - always: {card: Grizzly Bears, count: 2}
  - outcomes: 1
---
title: A copy goes by what was given up to pay for the original
source: Soulblast
players:
  Ana: {mana: {R: 8}, battlefield: [Hill Giant], hand: [Soulblast, Reverberate]}
  Nik: {}
script: [{cast: Soulblast, targets: [Nik]}, {cast: Reverberate, respond: true}, {choose: Nik}]
expect:
  - always: {player: Nik, life: 14}
  - outcomes: 1
---
id: stack/copies/nothing-noted
title: A copy was not cast, so it gets no bonus for what its controller had as the original was cast
source: CR 707.10
players:
  Ana: {mana: {B: 1, R: 2}, battlefield: [Scryb Sprites], hand: [Faerie Fencing, Reverberate]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Faerie Fencing, x: 0, targets: [Craw Wurm]}, {cast: Reverberate, respond: true}]
expect:
  - always: [{card: Craw Wurm, pt: 3/1}, {card: Scryb Sprites, pt: 1/1}]
---
id: stack/copies/no-number-noted
title: A number that is worked out as a spell is cast is zero for its copy
source: CR 707.10
players:
  Ana: {mana: {G: 6, R: 2}, battlefield: [Hill Giant], hand: [Lifestream's Blessing, Reverberate], library: [6 Island]}
script: [{cast: Lifestream's Blessing}, {cast: Reverberate, respond: true}]
expect:
  - always: {zone: hand, player: Ana, count: 3}
