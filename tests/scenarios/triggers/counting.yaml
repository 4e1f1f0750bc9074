id: triggers/counting/only-on-reaching-it
title: An ability for the second counter triggers when that one is put on, and not for the first or third
source: CR 122.7
cards: [{name: Tally Stone, type_line: Artifact, oracle_text: "{0}: Put a charge counter on this artifact.\nWhen the second charge counter is put on this artifact, you gain 5 life."}]
players: {Ana: {battlefield: [Tally Stone]}}
script: [{activate: Tally Stone}, {expect: [{always: {player: Ana, life: 20}}]}, {activate: Tally Stone}, {activate: Tally Stone}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: families/nth-counter
title: Passing the number triggers, and later counters do not
source: CR 122.7
cards:
  - {name: Tally Stone, type_line: Artifact, oracle_text: "{0}: Put two notch counters on this artifact.\nWhen the third notch counter is put on this artifact, you gain 5 life."}
players: {Ana: {battlefield: [Tally Stone]}}
script: [{activate: Tally Stone}, {expect: [{always: {player: Ana, life: 20}}]}, {activate: Tally Stone}, {activate: Tally Stone}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
