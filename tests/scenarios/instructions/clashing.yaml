title: The higher mana value wins, and each card may go to the bottom
source: CR 701.30d
players: {Ana: {mana: {U: 3}, hand: [Paperfin Rascal], library: [Shock, Forest]}, Nik: {library: [Island, Shock]}}
script: [{cast: Paperfin Rascal}]
expect: [{always: {card: Paperfin Rascal, pt: 3/3}}, {outcomes: 4}]
---
title: Nobody wins a tie
source: CR 701.30d
players: {Ana: {mana: {U: 3}, hand: [Paperfin Rascal], library: [Shock]}, Nik: {library: [Shock], battlefield: [Sylvan Echoes]}}
script: [{cast: Paperfin Rascal}]
expect: [{always: [{card: Paperfin Rascal, pt: 2/2}, {triggered: Sylvan Echoes, count: 0}]}, {outcomes: 1}]
---
title: The opponent can win, even with a land against an empty library
source: Sylvan Echoes
players: {Ana: {mana: {U: 3}, hand: [Paperfin Rascal], library: []}, Nik: {library: [Forest], battlefield: [Sylvan Echoes]}}
script: [{cast: Paperfin Rascal}]
expect: [{always: [{card: Paperfin Rascal, pt: 2/2}, {triggered: Sylvan Echoes, count: 1}]}, {outcomes: 2}]
