# Cases for asp/keywords/activated_on_battlefield.lp. Model-labelled.
id: keywords/activated_on_battlefield/equip-quality
title: An equip ability with a quality targets only a creature that has it
source: CR 702.6c
players: {Ana: {battlefield: [Steelclaw Lance, Youthful Knight, Grizzly Bears], mana: {C: 1}}}
script: [{activate: Steelclaw Lance}]
expect: [{always: {card: Steelclaw Lance, attached_to: Youthful Knight}}, {outcomes: 1}]
