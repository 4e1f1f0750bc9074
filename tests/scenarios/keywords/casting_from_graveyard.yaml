# Cases for asp/keywords/casting_from_graveyard.lp. Model-labelled.
id: keywords/casting_from_graveyard/flashback-needs-instant-or-sorcery
title: Flashback casts only an instant or sorcery spell
source: CR 702.34a
cards: [{name: Revenant, mana_cost: "{1}", type_line: Creature — Spirit, power: "1", toughness: "1", oracle_text: "Flashback {0}"}]
players: {Ana: {graveyard: [Revenant]}}
expect: [{illegal: {cast: Revenant}, because: ["702.34a"]}, {outcomes: 1}]
