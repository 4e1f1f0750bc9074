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
---
id: goblin-redirected
title: Damage that Pariah moves onto a creature never reached the opponent
tags: [founding, "508.1c", "614.9"]
rulings: ["35339a6f8adf"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik:
    battlefield:
      - Wall of Wood
      - {card: Pariah, attached_to: Wall of Wood}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always:
      - {player: Nik, life: 20}
      - {card: Wall of Wood, damage: 2}
  - illegal: {attack: [Bloodcrazed Goblin]}
    because: ["508.1c"]
---
id: gaps/events/x-of-a-copy
title: A copy's enters replacement has no X of its own
source: CR 107.3m
tags: ["check says unsupported: a spell with X enters"]
cards:
  - {name: Costly Mimic, mana_cost: "{X}", type_line: Creature — Shapeshifter, power: "0", toughness: "0", oracle_text: "You may have this creature enter as a copy of any creature on the battlefield."}
players: {Ana: {battlefield: [{card: Endless One, counters: {+1/+1: 1}}], hand: [Costly Mimic], mana: {C: 2}}}
script: [{cast: Costly Mimic, x: 2}, {choose: true}]
expect: [{outcomes: 1}]
---
id: gaps/events/instead-of-entry-counters
title: Something else is done in place of the counters that a creature enters with
source: CR 122.6, 614.6
tags: ["check says unsupported: the rules do not cover this case: replacing entry counters"]
facts:
  - installed(o(90), replacement(anywhere, event(counters_put(any), type(creature), any, any), instead(nothing)))
  - lasting(o(90), end_of_turn)
  - bound(o(90), you, p(1))
players: {Ana: {hand: [Spike Drone], mana: {G: 1}}}
script: [{cast: Spike Drone}]
expect: [{always: {card: Spike Drone, zone: graveyard}}, {outcomes: 1}]
---
id: interactions/rest-in-peace-killed-with-creatures-still
title: Rest in Peace killed with creatures still exiles them
source: CR 614.6
players:
  Ana: {battlefield: [6 Plains, Grizzly Bears], hand: [Akroma's Vengeance]}
  Nik: {battlefield: [Rest in Peace]}
script: [{cast: Akroma's Vengeance}]
expect:
  - {always: [{card: Grizzly Bears, zone: exile}, {card: Rest in Peace, zone: exile}, {card: Akroma's Vengeance, zone: graveyard}]}
  - {outcomes: 1}
---
title: A regeneration shield is used once
players:
  Ana: {mana: "{B}{R}{R}", hand: [2 Shock], battlefield: [Drudge Skeletons]}
script:
  - {activate: Drudge Skeletons}
  - {cast: Shock, targets: [Drudge Skeletons]}
  - expect: [{always: {card: Drudge Skeletons, damage: 0}}]
  - {cast: Shock, targets: [Drudge Skeletons]}
expect:
  - always: {card: Drudge Skeletons, zone: graveyard}
---
title: A shield does not help what can't be regenerated
source: CR 701.19c
players:
  Ana: {mana: {B: 1, W: 4}, hand: [Wrath of God], battlefield: [Drudge Skeletons]}
script:
  - {activate: Drudge Skeletons}
  - {cast: Wrath of God}
expect:
  - always: {card: Drudge Skeletons, zone: graveyard}
---
title: Two doublers each apply once
source: CR 614.5 example 1
tags: [cr-example]
players:
  Ana: {battlefield: [2 Gratuitous Violence, Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Opponent, life: 12}
  - outcomes: 1
---
title: A token copy makes its own choice as it enters
source: CR 614.12 example 1
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [{card: Voice of All, chosen: red}]}
script:
  - {cast: Spitting Likeness}
expect:
  - always: {card: Voice of All, count: 2}
  - outcomes: 5
---
title: A permanent's rule for all permanents misses its own entry
source: CR 614.12 example 3
tags: [cr-example]
players:
  Ana: {mana: {C: 3}, hand: [Orb of Dreams, Forest]}
script:
  - {cast: Orb of Dreams}
  - {play: Forest}
expect:
  - always: [{card: Orb of Dreams, tapped: false}, {card: Forest, tapped: true}]
  - outcomes: 1
---
title: Cards that are entering together cannot be chosen as one of them enters
source: CR 614.13a example 1
tags: [cr-example]
cards:
  - {name: Patchwork, mana_cost: "{B}", type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "As this creature enters, exile any number of creature cards from your graveyard."}
  - {name: Mass Rising, mana_cost: "{B}", type_line: Sorcery, oracle_text: Return all creature cards from your graveyard to the battlefield.}
players:
  Ana: {mana: "{B}", hand: [Mass Rising], graveyard: [Patchwork, Runeclaw Bear]}
script:
  - {cast: Mass Rising}
expect:
  - always: {zone: battlefield, count: 2}
  - outcomes: 1
---
title: A planeswalker's printed loyalty is doubled, and that of its costs is not
source: CR 614.16
players:
  Ana: {mana: {U: 3}, hand: [Jace Beleren], battlefield: [Doubling Season]}
script:
  - {cast: Jace Beleren}
  - {activate: Jace Beleren, ability: 1}
expect:
  - always: {card: Jace Beleren, counters: {loyalty: 8}}
  - outcomes: 1
---
title: The next time a source deals damage covers all it deals at once
source: CR 615.8
players:
  Ana: {battlefield: [Colossal Dreadmaw]}
  Nik: {battlefield: [Grizzly Bears, Plains], hand: [Awe Strike]}
script:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Grizzly Bears, attacker: Colossal Dreadmaw}]}
  - {cast: Awe Strike}
expect:
  - possible: [{player: Nik, life: 26}, {card: Grizzly Bears, damage: 0}]
---
title: A shield against a chosen spell stops it
source: CR 609.7a
players:
  Ana: {mana: "{R}{R}", hand: [Lightning Bolt, Shock]}
  Nik: {mana: "{W}", battlefield: ["Circle of Protection: Red"]}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {activate: "Circle of Protection: Red", respond: true}
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
title: A permanent spell that can't enter goes to the graveyard
source: CR 608.3e example 1
tags: [cr-example]
facts:
  - installed(o(90), replacement(anywhere, event(enters, type(land), any, any), instead(nothing)))
  - lasting(o(90), forever)
  - bound(o(90), you, p(1))
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Dryad Arbor]}
script:
  - {cast: Clone}
  - {choose: true}
expect:
  - always: {card: Clone, zone: graveyard}
---
id: events/regenerating-without-a-shield
title: A static ability regenerates its creature each time
source: CR 701.19b
players: {Ana: {mana: {R: 2}, hand: [2 Shock]}, Nik: {battlefield: [Clergy of the Holy Nimbus]}}
script: [{cast: Shock, targets: [Clergy of the Holy Nimbus]}, {cast: Shock, targets: [Clergy of the Holy Nimbus]}]
expect: [{always: {card: Clergy of the Holy Nimbus, tapped: true, damage: 0}}, {outcomes: 1}]
