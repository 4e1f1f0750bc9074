# Cases for asp/keywords/crew.lp. Model-labelled.
id: keywords/crew/crew-all-named
title: Every creature that is named as crew is tapped, even if fewer would do
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant, Craw Wurm]}}
script: [{activate: Renegade Freighter, using: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Craw Wurm, tapped: false}]}, {outcomes: 1}]
---
id: keywords/crew/crew-chosen
title: The player chooses the crew
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant]}}
script: [{choose: Hill Giant}, {activate: Renegade Freighter}]
expect: [{always: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]}, {outcomes: 1}]
