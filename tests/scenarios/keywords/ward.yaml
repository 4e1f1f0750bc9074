# Cases for asp/keywords/ward.lp. Model-labelled.
id: keywords/ward/ward-reads-its-permanent
title: A ward cost can depend on the permanent that has it
source: CR 702.21b
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Phyrexian Fleshgorger]}}
script: [{cast: Shock, targets: [Phyrexian Fleshgorger]}, {choose: true}]
expect: [{always: [{player: Ana, life: 13}, {card: Phyrexian Fleshgorger, damage: 2}]}, {outcomes: 1}]
