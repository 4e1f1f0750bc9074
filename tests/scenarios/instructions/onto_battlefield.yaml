id: instructions/onto_battlefield/transformed
title: A double-faced card returns with its back face up
source: CR 712.14a
players: {Ana: {battlefield: [Grizzly Bears, {card: Skin Invasion, attached_to: Grizzly Bears}], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Skin Shedder, pt: 3/4}}, {outcomes: 1}]
