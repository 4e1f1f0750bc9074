id: families/borrowed-twice
title: An ability gained from each of two creatures can be used once for each
source: CR 602.5c
players: {Ana: {battlefield: [Drana and Linvala, 3 Ornithopter]}, Nik: {battlefield: [2 Cutthroat Centurion]}}
script: [{activate: Drana and Linvala}, {activate: Drana and Linvala}]
expect: [{possible: {card: Drana and Linvala, pt: 7/8}}, {illegal: {activate: Drana and Linvala}, because: ["602.5b"]}, {outcomes: 1}]
---
id: families/borrowed-any-colour
title: Mana of any colour pays for the gained abilities, and for no others
source: CR 609.4b
players: {Ana: {battlefield: [Drana and Linvala, Wall of Fire, Plains]}, Nik: {battlefield: [Shivan Dragon]}}
script: [{expect: [{illegal: {activate: Wall of Fire}}]}, {activate: Drana and Linvala}]
expect: [{always: {card: Drana and Linvala, pt: 4/4}}, {outcomes: 1}]
---
id: families/borrowed-at-its-price
title: Without that permission a gained ability costs what it says
source: CR 113.10
players: {Ana: {battlefield: [Necrotic Ooze, Plains, Mountain], graveyard: [Shivan Dragon]}}
expect: [{illegal: {activate: Necrotic Ooze, pay: [Plains]}}, {legal: {activate: Necrotic Ooze, pay: [Mountain]}}]
---
id: families/borrowed-link
title: Gained abilities that may be linked are not covered
source: CR 607.5
tags: ["check says unsupported: an ability gained from a card that has linked"]
cards:
  - {name: Hoarder, type_line: Creature — Rat, power: "1", toughness: "1", oracle_text: "{1}: Exile target card from a graveyard.\n{2}: You gain 1 life for each card exiled with this creature."}
players: {Ana: {battlefield: [Necrotic Ooze], graveyard: [Hoarder], mana: {C: 1}}}
script: [{activate: Necrotic Ooze}]
expect: [{always: {card: Hoarder, zone: exile}}]
---
id: families/borrowed-once-a-turn
title: Each gained ability may be limited to one use in a turn
source: CR 602.5b
players:
  Ana: {battlefield: ["Mairsil, the Pretender"], mana: {R: 2}, exile: [{card: Shivan Dragon, counters: {cage: 1}}]}
script: [{activate: "Mairsil, the Pretender"}]
expect: [{always: {card: "Mairsil, the Pretender", pt: 5/4}}, {illegal: {activate: "Mairsil, the Pretender"}, because: ["602.5b"]}]
---
title: A planeswalker uses the loyalty ability of another
source: Nicol Bolas, Dragon-God
players: {Ana: {battlefield: ["Nicol Bolas, Dragon-God"], library: [Island]}, Nik: {battlefield: [Ajani Goldmane]}}
script: [{activate: "Nicol Bolas, Dragon-God"}]
expect: [{possible: [{player: Ana, life: 22}, {card: "Nicol Bolas, Dragon-God", counters: {loyalty: 5}}]}]
