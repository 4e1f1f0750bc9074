# Cases for asp/keywords/triggers_on_blocking.lp. Model-labelled.
id: keywords/triggers_on_blocking/frenzy-and-battle-cry
title: Battle cry helps the other attackers, and frenzy one that is not blocked
source: CR 702.68a
players: {Ana: {battlefield: [Frenzy Sliver, Accorder Paladin]}, Nik: {}}
script: [{attack: [Frenzy Sliver, Accorder Paladin]}]
expect: [{always: [{card: Frenzy Sliver, pt: 3/1}, {card: Accorder Paladin, pt: 3/1}, {player: Nik, life: 14}]}, {outcomes: 1}]
