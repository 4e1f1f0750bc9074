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
