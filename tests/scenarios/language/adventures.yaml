title: A creature spell with an Adventure counts, and a plain one does not
source: Edgewall Innkeeper
players: {Ana: {mana: {G: 5}, hand: [Lovestruck Beast, Grizzly Bears], battlefield: [Edgewall Innkeeper]}}
script: [{cast: Lovestruck Beast}, {cast: Grizzly Bears}]
expect: [{always: {triggered: Edgewall Innkeeper, count: 1}}, {outcomes: 1}]
---
title: A card in a graveyard has its Adventure
source: Edgewall Inn
players: {Ana: {mana: {G: 3}, battlefield: [Edgewall Inn], graveyard: [Lovestruck Beast, Grizzly Bears]}}
script: [{activate: Edgewall Inn, ability: 4}]
expect: [{always: {card: Lovestruck Beast, zone: hand}}, {outcomes: 1}]
