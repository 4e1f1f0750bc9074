id: triggers/the-active-player-s-trigger-on-a-triggering-resolves-before
title: The active player's trigger on a triggering resolves before the opponent's trigger
players: {Ana: {battlefield: [Strict Proctor], hand: [Ornithopter]}, Nik: {battlefield: [Soul Warden]}}
script: [{cast: Ornithopter}]
expect: [{always: [{player: Nik, life: 20}, {triggered: Strict Proctor, count: 1}]}, {outcomes: 1}]
---
id: triggers/its-controller-cannot-put-it-under-their-own-trigger
title: Its controller cannot put it under their own trigger
players: {Ana: {battlefield: [Strict Proctor, Soul Warden], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: triggers/an-ability-that-its-condition-stops-has-not-triggered
title: An ability that its condition stops has not triggered
players: {Ana: {battlefield: [Strict Proctor], mana: {W: 2}, hand: [Knight of the White Orchid]}}
script: [{cast: Knight of the White Orchid}]
expect: [{always: {triggered: Strict Proctor, count: 0}}]
---
id: triggers/only-the-entering-creature-s-own-ability-is-copied
title: Only the entering creature's own ability is copied
players: {Ana: {battlefield: [Soul Warden], mana: {W: 2}, hand: [Lone Missionary]}, Nik: {battlefield: [Aboleth Spawn]}}
script: [{cast: Lone Missionary}]
expect: [{always: [{player: Ana, life: 25}, {triggered: Aboleth Spawn, count: 1}]}, {possible: {player: Nik, life: 24}}, {outcomes: 2}]
---
id: triggers/only-the-final-chapter-s-resolving-drains
title: Only the final chapter's resolving drains
turn: {before: main1}
players: {Ana: {battlefield: ["Narci, Fable Singer", {card: History of Benalia, counters: {lore: 2}}, {card: History of Benalia, counters: {lore: 1}}]}, Nik: {}}
expect: [{always: {player: Nik, life: 17}}]
---
id: triggers/the-final-chapter-s-triggering-makes-an-angel-first
title: The final chapter's triggering makes an Angel first
turn: {before: main1}
players: {Ana: {battlefield: [Historian's Boon, {card: History of Benalia, counters: {lore: 2}}]}}
expect: [{always: {card: Angel, count: 1}}, {outcomes: 1}]
