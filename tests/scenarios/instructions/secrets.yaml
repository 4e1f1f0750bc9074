title: Only an attacker of the player who was chosen is exiled
source: Stalking Leonin
players: {Nik: {battlefield: [Hill Giant]}, Ana: {mana: {W: 3}, hand: [Stalking Leonin], battlefield: [Vedalken Orrery]}, Eve: {}}
script:
  - {cast: Stalking Leonin}
  - {attack: [{card: Hill Giant, defender: Ana}]}
  - {activate: Stalking Leonin}
expect: [{possible: {card: Hill Giant, zone: exile}}, {possible: {player: Ana, life: 17}}, {outcomes: 2}]
---
title: A player who made no choice has none to reveal
source: CR 118.3
players:
  Ana: {mana: {U: 4}, hand: [Control Magic]}
  Nik: {mana: {W: 6}, hand: [Guardian Archon], battlefield: [Vedalken Orrery]}
script: [{cast: Guardian Archon}, {cast: Control Magic}]
expect: [{illegal: {activate: Guardian Archon, by: Ana}, because: [118.3]}]
