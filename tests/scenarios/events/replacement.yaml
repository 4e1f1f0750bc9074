id: events/replacement/size-of-the-damage
title: Only damage of the stated size is prevented
source: CR 615.1
tags: ["outcomes says 2 damage from Shock to Callous Giant is prevented", "outcomes says Callous Giant changes what would happen"]
players: {Ana: {hand: [Shock, Flame Slash], mana: {R: 2}}, Nik: {battlefield: [{card: Callous Giant, counters: {+1/+1: 3}}]}}
script: [{cast: Shock, targets: [Callous Giant]}, {cast: Flame Slash}]
expect: [{always: {card: Callous Giant, damage: 4}}, {outcomes: 1}]
---
id: events/replacement/cannot-be-regenerated
title: A regeneration shield does nothing for a creature that can't be regenerated
source: CR 701.19c
players: {Ana: {battlefield: [Hurr Jackal, Drudge Skeletons], hand: [Shock], mana: "{B}{R}"}}
script: [{activate: Drudge Skeletons}, {activate: Hurr Jackal, targets: [Drudge Skeletons]}, {cast: Shock, targets: [Drudge Skeletons]}]
expect: [{always: {card: Drudge Skeletons, zone: graveyard}}, {outcomes: 1}]
---
id: events/replacement/affected-player-picks
title: The controller of a creature picks which effect changes the damage to it first
source: CR 616.1
players: {Ana: {battlefield: [Furnace of Rath], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {battlefield: [Wall of Stone], hand: [Bandage], mana: {W: 1}}}
script: [{cast: Bandage, by: Nik, targets: [Wall of Stone]}, {cast: Lightning Bolt, by: Ana, targets: [Wall of Stone]}, {choose: Bandage, by: Nik}]
expect: [{always: {card: Wall of Stone, damage: 4}}, {outcomes: 1}]
---
id: events/replacement/gaining-player-picks
title: A player picks which effect changes their gain of life first
source: CR 616.1
players: {Ana: {battlefield: [Tainted Remedy]}, Nik: {battlefield: [Boon Reflection], hand: [Chaplain's Blessing], mana: {W: 1}}}
turn: {player: Nik}
script: [{cast: Chaplain's Blessing}, {choose: Tainted Remedy, by: Nik}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
id: events/replacement/shield-for-one-source
title: The shielded player says which source's damage is prevented
source: CR 615.7
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Child of Night, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {hand: [Bandage], mana: {W: 1}}}
script: [{cast: Bandage, by: Nik, targets: [Nik]}, {choose: Child of Night, by: Nik}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/replacement/control-before-copying
title: A change of controller is applied first, so the new controller picks what is copied
source: CR 616.1b
facts:
  - installed(o(90), replacement(anywhere, event(enters, type(creature), opponents(you), any), under(you)))
  - lasting(o(90), end_of_turn)
  - bound(o(90), you, p(2))
players: {Ana: {battlefield: [Grizzly Bears], hand: [Mirror Image], mana: {U: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Mirror Image}]
expect: [{never: {card: Grizzly Bears, player: Nik}}, {possible: {card: Hill Giant, player: Nik, count: 2}}, {outcomes: 2}]
---
id: events/replacement/each-effect-once
title: A draw that one player's effect takes and the other's takes back is then drawn
source: CR 614.5
players: {Ana: {battlefield: [Notion Thief], hand: [Reach Through Mists], mana: {U: 1}}, Nik: {battlefield: [Notion Thief]}}
script: [{cast: Reach Through Mists}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 0}]}, {outcomes: 1}]
---
id: events/replacement/next-one-enters-tapped
title: An effect on how the next creature enters is used up by it
source: CR 614.1c
facts:
  - installed(o(90), replacement(anywhere, event(enters, type(creature), any, any), as(arrive_tapped(var(object)))))
  - lasting(o(90), once(end_of_turn))
  - bound(o(90), you, p(1))
players: {Ana: {hand: [Ornithopter, Memnite]}}
script: [{cast: Ornithopter}, {cast: Memnite}]
expect: [{always: [{card: Ornithopter, tapped: true}, {card: Memnite, tapped: false}]}, {outcomes: 1}]
