# Cases for asp/keywords/triggers_on_dying.lp. Model-labelled.
id: keywords/triggers_on_dying/haunting-spell
title: A spell with haunt that resolves is exiled haunting a creature
source: CR 702.55a
players: {Ana: {hand: [Benediction of Moons, Shock], mana: "{W}{R}"}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Benediction of Moons}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Benediction of Moons, zone: exile}, {player: Ana, life: 24}]}, {outcomes: 1}]
