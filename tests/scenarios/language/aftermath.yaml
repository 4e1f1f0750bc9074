id: families/attacker-that-has-died
title: An attacker that has left the battlefield counts with what it last attacked
source: CR 608.2h
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ["Tomik, Wielder of Law", Mountain], hand: [Shock]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: families/copy-of-an-exiled-card
title: A trigger on exiling finds the card in exile
source: CR 400.7e
players: {Ana: {battlefield: [{card: "Kaya, Spirits' Justice", id: kaya}, Hill Giant, {token: Food}]}}
script: [{activate: kaya, ability: 4, targets: [Hill Giant]}]
expect: [{possible: {card: Hill Giant, token: true, has: [flying]}}, {outcomes: 2}]
---
id: families/times-mutated
title: Each mutation is counted
source: CR 702.140c
players: {Ana: {battlefield: [{card: Grizzly Bears, id: host}], hand: [Insatiable Hemophage, Vulpikeet], mana: {B: 3, W: 3}}}
script: [{cast: Insatiable Hemophage, with: [mutate], targets: [host]}, {cast: Vulpikeet, with: [mutate], targets: [host]}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 4}]
