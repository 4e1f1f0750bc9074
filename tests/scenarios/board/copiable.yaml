id: board/copiable/given-toughness
title: A copy with a given size does not take the ability that defines only its toughness
source: CR 707.9d
players: {Ana: {battlefield: [Traproot Kami, 3 Forest], hand: [Croaking Counterpart], mana: "{G}{G}{U}"}}
script: [{cast: Croaking Counterpart}]
expect: [{always: [{card: Traproot Kami, token: true, pt: 1/1, is: [Frog], is_not: [Spirit]}, {card: Traproot Kami, token: false, pt: 0/3}]}, {outcomes: 1}]
---
id: board/copiable/given-colour-and-type
title: A copy with a given colour and creature type takes neither devoid nor changeling
source: CR 707.9d
cards: [{name: Pale Mimic, mana_cost: "{R}", type_line: Creature — Shapeshifter, power: "3", toughness: "3", oracle_text: "Devoid\nChangeling"}]
players: {Ana: {graveyard: [Pale Mimic], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Pale Mimic, pt: 4/4, is: [black, Zombie], is_not: [red, Shapeshifter, Goblin]}}, {outcomes: 1}]
---
id: board/copiable/given-type-over-text
title: A copy with a given creature type does not take the ability that makes it every type
source: CR 707.9d
players: {Ana: {graveyard: [Mistform Ultimus], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Mistform Ultimus, is: [Zombie], is_not: [Illusion, Goblin]}}, {outcomes: 1}]
---
id: board/copiable/given-colour-keeps-no-ability
title: A copy with a given colour and size is left without the abilities that defined them
source: CR 707.9d
cards:
  - {name: Prism Beast, type_line: Creature — Beast, power: "*", toughness: "*", oracle_text: "Prism Beast is all colors.\nPrism Beast's power and toughness are each equal to the number of cards in your hand."}
players: {Ana: {battlefield: [Muraganda Petroglyphs], graveyard: [Prism Beast], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Prism Beast, pt: 6/6, is: [black], is_not: [white]}}, {outcomes: 1}]
---
id: board/copiable/changeling-without-creature
title: A copy of a changeling that is no creature has no creature types
source: CR 205.3d
players: {Ana: {hand: [Machine God's Effigy], mana: {C: 4}}, Nik: {battlefield: [Universal Automaton]}}
script: [{cast: Machine God's Effigy}]
expect: [{possible: {card: Universal Automaton, player: Ana, is_not: [Creature]}}, {never: {zone: battlefield, player: Ana, is: [Goblin]}}, {outcomes: 2}]
---
id: board/copiable/not-legendary
title: A copy that is not legendary lives beside its original
source: CR 707.9b
players: {Ana: {battlefield: ["Isamaru, Hound of Konda"], hand: [Multiversal Recruitment], mana: {U: 4}}}
script: [{cast: Multiversal Recruitment}]
expect: [{always: [{card: Isamaru, count: 2}, {card: Isamaru, token: true, is_not: [Legendary], mana_value: 1}]}, {outcomes: 1}]
---
id: board/copiable/flipped
title: A flip card flips once, and is then its lower half
source: CR 710.2
tags: ["outcomes says (CR 710.2)"]
players: {Ana: {battlefield: [Student of Elements], hand: [Jump], mana: "{U}"}}
script: [{cast: Jump}]
expect: [{always: {card: "Tobita, Master of Winds", pt: 3/3}}, {outcomes: 1}]
---
id: board/copiable/controller-of-ability
title: An ability on the stack is controlled by the player who activated it
source: CR 113.8
cards: [{name: Hush Up, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target activated or triggered ability an opponent controls.}]
players: {Ana: {battlefield: [Prodigal Pyromancer]}, Nik: {hand: [Hush Up]}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Hush Up, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: board/copiable/kept-ability-again
title: A creature that became a copy "except it has this ability" changes again
source: CR 707.9a
players: {Ana: {battlefield: [Unstable Shapeshifter], hand: [Memnite, Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 1}]}, {outcomes: 1}]
