title: White mana that may be spent as though it were red is still spent only once
source: CR 609.4b
players: {Ana: {battlefield: [Sunglasses of Urza, 2 Plains]}}
expect: [{legal: {pay: "{R}{W}"}}, {legal: {pay: "{R}{R}"}}, {illegal: {pay: "{R}{R}{W}"}}, {illegal: {pay: "{G}"}}]
---
title: Mana spent as though it were of another colour is still of its own colour
source: CR 609.4b
players: {Ana: {mana: {W: 3}, battlefield: [Sunglasses of Urza, Grizzly Bears], hand: [Unnerving Assault]}}
script: [{cast: Unnerving Assault}]
expect: [{always: [{card: Unnerving Assault, zone: graveyard}, {card: Grizzly Bears, pt: 2/2}]}]
---
title: Mana for cumulative upkeep costs pays for nothing else
source: CR 106.6
turn: {before: upkeep}
players: {Ana: {battlefield: [Adarkar Unicorn, Illusionary Wall], hand: [Opt]}}
expect: [{illegal: {cast: Opt}}, {possible: {card: Illusionary Wall, counters: {age: 1}}}]
---
title: A name chosen by a trigger stays with its source
source: CR 607.2d
players: {Ana: {hand: [Petrified Hamlet], battlefield: [Evolving Wilds]}}
script: [{play: Petrified Hamlet}, {choose: Evolving Wilds}]
expect: [{legal: {pay: "{C}{C}"}}]
