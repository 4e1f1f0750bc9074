title: "One permission for a land or a spell is used up by the land, which sets off its trigger"
source: CR 305.1
players: {Ana: {battlefield: [The Fourth Doctor], library: [Darksteel Citadel, Memnite]}}
script: [{play: Darksteel Citadel}]
expect: [{always: {card: Food, count: 1}}, {illegal: {cast: Memnite}}, {outcomes: 1}]
---
title: A card that may be cast from the graveyard by blitz cannot be cast there for its mana cost
source: CR 601.3
players: {Ana: {mana: {B: 4}, graveyard: [Tenacious Underdog]}}
script: [{cast: Tenacious Underdog}]
expect: [{always: [{card: Tenacious Underdog, has: haste}, {player: Ana, life: 18, mana: ""}]}, {outcomes: 1}]
---
title: A ban on playing lands from graveyards leaves the hand alone
source: CR 305.2
players:
  Ana: {battlefield: [Crucible of Worlds], graveyard: [Forest], hand: [Island]}
  Nik: {battlefield: [Fallow Graves]}
cards: [{name: Fallow Graves, type_line: Enchantment, oracle_text: "Players can't play land cards from graveyards."}]
expect: [{illegal: {play: Forest}}, {legal: {play: Island}}]
