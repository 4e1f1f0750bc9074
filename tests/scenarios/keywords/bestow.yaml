# Cases for asp/keywords/bestow.lp. Model-labelled.
id: keywords/bestow/bestow-illegal-host
title: A bestowed Aura whose host gains protection from it comes off and is a creature
source: CR 702.103f
players: {Ana: {battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Stave Off], mana: "{R}{R}{W}"}}
script: [{cast: Nyxborn Rollicker, with: [bestow]}, {cast: Stave Off}, {choose: red}]
expect: [{always: [{card: Nyxborn Rollicker, is: [creature], is_not: [Aura]}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
