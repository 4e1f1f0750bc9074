title: A mana ability can be the first, even in a payment
players:
  Ana: {battlefield: ["Tezzeret, Betrayer of Flesh", Dimir Signet, Short Sword], hand: [Coral Merfolk]}
  Nik: {}
script: [{cast: Coral Merfolk}]
expect: [{always: {card: Coral Merfolk}}, {illegal: {activate: Short Sword}}]
---
title: A plain mana ability uses up the discount
players:
  Ana: {battlefield: ["Tezzeret, Betrayer of Flesh", Mox Sapphire, Short Sword], hand: [Fugitive Wizard]}
  Nik: {}
script: [{cast: Fugitive Wizard}]
expect: [{illegal: {activate: Short Sword}}]
