# Cases for asp/keywords/protection.lp. Model-labelled.
id: keywords/protection/of-a-player
title: A player with protection can't be targeted by such a spell
source: CR 702.16b
cards: [{name: Red Ward Stone, type_line: Artifact, oracle_text: You have protection from red.}]
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Red Ward Stone]}}
expect: [{illegal: {cast: Shock, targets: [Nik]}, because: ["702.16b"]}, {legal: {cast: Shock, targets: [Ana]}}, {outcomes: 1}]
