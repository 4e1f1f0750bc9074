id: events/copying/abilities-of-the-original
title: A copy enters with the counters that the original's text gives
source: CR 707.5, 614.12
players: {Ana: {battlefield: [{card: Spike Drone, counters: {+1/+1: 3}}, Grizzly Bears], hand: [Clone], mana: {U: 4}}}
script: [{cast: Clone}, {choose: true}, {choose: Spike Drone}]
expect: [{always: {card: Spike Drone, pt: 1/1}}, {outcomes: 1}]
