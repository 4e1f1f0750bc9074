# Cases for asp/instructions/predefined_tokens.lp. Model-labelled.
id: instructions/predefined_tokens/gold-shard-and-map
title: Gold makes mana, a Shard scries and draws, and a Map has a creature explore
source: CR 111.10
players: {Ana: {battlefield: [{token: Gold, tapped: true}, {token: Shard}, {token: Map}, Memnite], library: [Forest, Island, Swamp], mana: {C: 2}}}
script: [{activate: Gold, produces: "{G}"}, {activate: Map}, {activate: Shard}]
expect: [{always: [{card: Forest, zone: hand}, {zone: hand, count: 2}, {zone: battlefield, count: 1}]}, {possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
id: instructions/predefined_tokens/roles-that-attack
title: A Young Hero grows as it attacks, a Sorcerer scries, and a Royal has ward
source: CR 111.10
players:
  Ana:
    battlefield: [Memnite, Ornithopter, Grizzly Bears, {token: Young Hero, attached_to: Memnite}, {token: Sorcerer, attached_to: Ornithopter}, {token: Royal, attached_to: Grizzly Bears}]
    library: [Forest, Island]
  Nik: {hand: [Lightning Bolt], mana: {R: 1}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {attack: [Memnite, Ornithopter]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, damage: 0}, {card: Memnite, pt: 2/2}, {player: Nik, life: 17}]}, {outcomes: 2}]
---
id: instructions/predefined_tokens/junk-mutagen-and-lander
title: Junk lets the top card be played, Mutagen adds a counter, and a Lander finds a land and shuffles
source: CR 111.10
players: {Ana: {battlefield: [{token: Lander}, {token: Mutagen}, {token: Junk}, Ornithopter], library: [Memnite, Forest, Shock, Unsummon], hand: [Reach Through Mists], mana: {U: 4}}}
script: [{activate: Junk}, {activate: Mutagen}, {activate: Lander}, {choose: Forest}, {cast: Memnite}, {cast: Reach Through Mists}]
expect: [{always: [{card: Forest, tapped: true}, {card: Ornithopter, pt: 1/3}, {card: Memnite}]}, {possible: {card: Unsummon, zone: hand}}, {outcomes: 2}]
