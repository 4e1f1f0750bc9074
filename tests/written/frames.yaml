source: Gisela, the Broken Blade
turn: {before: end}
players: {Ana: {battlefield: ["Gisela, the Broken Blade", {card: "Bruna, the Fading Light", tapped: true}]}}
expect:
  - always: [{card: "Brisela, Voice of Nightmares", pt: 9/10, mana_value: 11, tapped: false}, {zone: battlefield, count: 1}, {zone: exile, count: 0}]
  - outcomes: 1
---
source: Graf Rats
turn: {before: begin_combat}
players: {Ana: {battlefield: [Graf Rats, Midnight Scavengers, Grizzly Bears]}}
expect: [{always: [{card: Chittering Host}, {card: Grizzly Bears, pt: 3/2}, {zone: battlefield, count: 2}]}, {outcomes: 1}]
---
source: Hanweir Battlements
players: {Ana: {mana: {R: 5}, battlefield: [Hanweir Battlements, Hanweir Garrison]}}
script: [{activate: Hanweir Battlements, ability: 3}]
expect: [{always: [{card: "Hanweir, the Writhing Township", mana_value: 3, tapped: false}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Titania, Voice of Gaea
turn: {before: upkeep}
players: {Ana: {battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Forest], graveyard: [4 Forest]}}
expect: [{always: [{card: "Titania, Gaea Incarnate", pt: 5/5}, {zone: battlefield, count: 6}]}, {outcomes: 1}]
---
source: Vanille, Cheerful l'Cie
turn: {before: main1}
players: {Ana: {battlefield: ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie", Swamp, 4 Forest]}}
expect:
  - possible: [{card: "Ragnarok, Divine Deliverance"}, {zone: battlefield, tapped: true, count: 5}]
  - outcomes: 2
---
source: Mishra, Claimed by Gix
players: {Ana: {battlefield: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, Nik: {}}
script: [{attack: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, {choose: [1, 5, 6]}]
until: attackers
expect:
  - always: [{card: "Mishra, Lost to Phyrexia", tapped: true, attacking: true}, {player: Ana, life: 22}, {player: Nik, life: 18}]
