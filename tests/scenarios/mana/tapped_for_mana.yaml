id: mana/tapped_for_mana/undefined-type
title: A replacement to a colour that was never chosen leaves no mana
source: CR 106.5
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), retype(choice(colour))))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}}
script: [{activate: Forest}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
