id: board/a-counter-raises-power-above-base-power
title: A counter raises power above base power
players: {Ana: {battlefield: ["Kutzil, Malamet Exemplar", {card: Grizzly Bears, counters: {+1/+1: 1}}], library: [2 Forest]}}
script: [{attack: ["Kutzil, Malamet Exemplar", Grizzly Bears]}]
expect: [{always: {zone: hand, count: 1}}]
---
id: board/an-effect-that-sets-power-sets-base-power
title: An effect that sets power sets base power
players: {Ana: {battlefield: ["Kutzil, Malamet Exemplar", Grizzly Bears, {card: Gigantiform, attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{zone: hand, count: 0}, {player: Opponent, life: 12}]}]
---
id: board/a-bonus-is-left-out-as-a-creature-enters
title: A bonus is left out as a creature enters
players: {Ana: {battlefield: [Rapid Augmenter, Glorious Anthem], hand: [Memnite, Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Memnite, has: haste}, {card: Ornithopter, lacks: haste}]}]
---
id: board/a-creature-that-died-is-judged-as-it-last-was
title: A creature that died is judged as it last was
players: {Ana: {battlefield: ["Jason Bright, Glowing Prophet", {card: Walking Corpse, counters: {+1/+1: 1}}, Scathe Zombies], hand: [2 Lightning Bolt], mana: {R: 2}, library: [2 Forest]}}
script: [{cast: Lightning Bolt, targets: [Walking Corpse]}, {cast: Lightning Bolt, targets: [Scathe Zombies]}]
expect: [{always: {card: Forest, zone: hand, count: 1}}]
---
id: board/a-bonus-may-count-creatures-by-base-size-while-others-apply
title: A bonus may count creatures by base size while others apply
players: {Ana: {battlefield: [Memnite, Grizzly Bears, Glorious Anthem, {card: Sword of the Squeak, attached_to: Memnite}]}}
expect: [{always: {card: Memnite, pt: 3/3}}]
