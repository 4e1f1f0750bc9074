id: combat/attackers/who-cannot
title: Tapped creatures, defenders and battles cannot attack
source: CR 508.1a
tags: ["actions says 1 legal action Ana: attack with Grizzly Bears", "actions says Hill Giant is tapped", "actions says Wall of Stone has defender", "actions says Walking Siege is a battle"]
cards: [{name: Walking Siege, type_line: Battle Creature — Golem, power: "2", toughness: "2", defense: "3"}]
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, Wall of Stone, Walking Siege]}, Nik: {}}
turn: {before: attackers}
expect: [{legal: {attack: [Grizzly Bears]}}, {illegal: {attack: [Hill Giant]}, because: ["508.1a"]}, {illegal: {attack: [Wall of Stone]}, because: ["702.3b"]}, {illegal: {attack: [Walking Siege]}, because: ["508.1a"]}]
---
id: combat/attackers/wrong-side
title: A creature attacks only on its controller's turn, and never its own side
source: CR 508.1b
players: {Ana: {battlefield: [Grizzly Bears, Jace Beleren]}, Nik: {battlefield: [Hill Giant]}}
expect: [{illegal: {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}, because: ["508.1b"]}, {illegal: {attack: [{card: Hill Giant, defender: Nik}]}, because: ["508.1a"]}]
---
id: combat/attackers/each-attacks-one
title: A creature attacks one player or none, and is tapped by it
source: CR 508.1b
tags: ["outcomes says Grizzly Bears attacks Eve (CR 508.1k)", "outcomes says Ana declares attackers", "outcomes says Grizzly Bears attacking Eve"]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {}, Eve: {}}
script: [{attack: any}]
until: attackers
expect: [{never: {card: Grizzly Bears, attacking: true, tapped: false}}, {outcomes: 3}]
---
id: combat/attackers/defender-left-open
title: Where an attack names no defender, each is tried
source: CR 508.1b
tags: ["outcomes says Grizzly Bears attacking Jace Beleren"]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Jace Beleren]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 2}]
---
id: combat/attackers/needs-an-island
title: A creature that needs the defending player to have an Island attacks only what such a player defends
source: CR 508.5
players: {Ana: {battlefield: [Sea Serpent, Island]}, Nik: {battlefield: [Jace Beleren]}, Eve: {battlefield: [Island]}}
script: [{attack: any}]
expect: [{always: [{player: Nik, life: 20}, {card: Jace Beleren, counters: {loyalty: 3}}]}, {possible: {player: Eve, life: 15}}, {outcomes: 2}]
---
id: combat/attackers/not-alone
title: A creature that can't attack alone has no attack when it is the only one
source: CR 506.5
tags: ["actions says Raging Kronch can't attack alone"]
players: {Ana: {battlefield: [Raging Kronch]}, Nik: {}}
turn: {before: attackers}
expect: [{illegal: {attack: [Raging Kronch]}, because: ["508.1c"]}]
---
id: combat/attackers/goaded
title: A goaded creature must attack another player than the goader, and counts as goaded
source: CR 701.15b
tags: ["outcomes says Ana goads Grizzly Bears (CR 701.15a)"]
players: {Ana: {hand: [Vengeful Ancestor], mana: {R: 4}}, Nik: {battlefield: [Grizzly Bears]}, Eve: {}}
turn: {step: main2}
script: [{cast: Vengeful Ancestor, at: main2}, {choose: Grizzly Bears}]
until: {turn: 2, step: end_combat}
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 19}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
id: combat/attackers/goaded-by-static
title: A creature that a permanent goads must attack, even if only the goader is there
source: CR 701.15b
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [{card: Bloodthirsty Blade, attached_to: Grizzly Bears}]}}
until: end_combat
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: combat/attackers/cost-for-each
title: A cost to attack that is not generic mana is paid for each attacker
source: CR 508.1h
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Norn's Annex]}}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 15}]}, {outcomes: 1}]
---
id: combat/attackers/cost-is-not-volunteered
title: A player who must attack and says nothing takes the attack that is free
source: CR 508.1d
players: {Ana: {battlefield: [Juggernaut, Grizzly Bears, 2 Forest]}, Nik: {battlefield: [Propaganda]}, Eve: {}}
until: end_combat
expect: [{always: [{player: Nik, life: 20}, {player: Eve, life: 15}]}, {outcomes: 1}]
---
id: combat/attackers/each-as-able
title: A creature that must attack does, and a tapped one that must block need not
source: CR 509.1c
players: {Ana: {battlefield: [Juggernaut]}, Nik: {battlefield: [{card: Iron Golem, tapped: true}]}}
until: end_combat
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
id: combat/attackers/again-next-turn
title: A creature that can't attack a player twice in a turn can in its next turn
source: CR 508.1c
cards: [{name: Restless Raider, type_line: Creature — Orc, power: "2", toughness: "2", oracle_text: "Vigilance\nThis creature can't attack a player it has already attacked this turn."}]
players: {Ana: {battlefield: [Restless Raider], hand: [Time Walk], mana: {U: 2}}, Nik: {}}
script: [{cast: Time Walk}, {attack: [Restless Raider]}, {attack: [Restless Raider], at: {turn: 2, step: attackers}}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: combat/attackers/exert-choice
title: An attacker may be exerted or not
source: CR 508.1g
tags: ["outcomes says Glory-Bound Initiate is exerted (CR 701.43a)", "outcomes says decides whether to exert"]
players: {Ana: {battlefield: [Glory-Bound Initiate]}, Nik: {}}
script: [{attack: [Glory-Bound Initiate]}]
expect: [{possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
id: combat/attackers/battle-needs-an-island
title: For a creature that attacks a battle, it is the protector who must control an Island
source: CR 310.9d
players: {Ana: {battlefield: [Sea Serpent, Island, Invasion of Moag]}, Nik: {}}
expect: [{illegal: {attack: [{card: Sea Serpent, defender: Invasion of Moag}]}, because: ["508.1c"]}, {outcomes: 1}]
---
id: combat/attackers/protector-has-an-island
title: A creature that needs the defending player to have an Island attacks a battle whose protector has one
source: CR 310.9d
players: {Ana: {battlefield: [Slipstream Eel, {card: Invasion of Moag, counters: {defense: 7}}]}, Nik: {battlefield: [Island]}}
script: [{attack: [{card: Slipstream Eel, defender: Invasion of Moag}]}]
expect: [{always: {card: Invasion of Moag, counters: {defense: 1}}}, {outcomes: 1}]
---
id: combat-who-may-attack
players:
  Ana:
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, tapped: true}
      - {card: Gray Ogre, sick: true}
      - {card: Raging Goblin, sick: true}
      - Wall of Wood
      - Forest
  Nik: {battlefield: [Craw Wurm]}
expect:
  - legal: {attack: [Grizzly Bears, Raging Goblin]}
  - {illegal: {attack: [Hill Giant]}, because: ["508.1a"]}
  - {illegal: {attack: [Gray Ogre]}, because: ["302.6"]}
  - {illegal: {attack: [Wall of Wood]}, because: ["702.3b"]}
  - {illegal: {attack: [Forest]}, because: ["506.3"]}
  - {illegal: {attack: [Craw Wurm]}, because: ["508.1a"]}
  - {illegal: {attack: [{card: Grizzly Bears, defender: Ana}]}, because: ["508.1b"]}
---
id: combat-two-that-cannot-attack-alone
tags: [cr-example]
source: CR 508.1c example 1
players:
  Ana: {battlefield: [2 Mogg Flunkies]}
expect:
  - legal: {attack: [Mogg Flunkies, Mogg Flunkies]}
  - {illegal: {attack: [Mogg Flunkies]}, because: ["508.1c"]}
---
id: combat-requirement-under-a-limit
tags: [cr-example]
source: CR 508.1d example 1
players:
  Ana: {battlefield: [Bloodrock Cyclops, Grizzly Bears]}
  Nik: {battlefield: [Silent Arbiter]}
script:
  - expect:
      - {illegal: {attack: [Grizzly Bears]}, because: ["508.1d"]}
      - {illegal: {attack: [Grizzly Bears, Bloodrock Cyclops]}, because: ["508.1c"]}
      - {illegal: {attack: []}, because: ["508.1d"]}
  - attack: any
expect:
  - always: {player: Nik, life: 17}
  - outcomes: 1
---
id: combat-forced-attack-brings-company
title: A creature that must attack and can't alone takes one other along, and no more
cards:
  - {name: Eager Pup, mana_cost: "{R}", type_line: Creature — Dog, power: "1", toughness: "1", oracle_text: "This creature attacks each combat if able.\nThis creature can't attack alone."}
players:
  Ana: {battlefield: [Eager Pup, Grizzly Bears, Hill Giant]}
  Nik: {}
until: main2
expect:
  - possible: {player: Nik, life: 17}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
id: combat-stolen-creature-is-sick
players:
  Ana: {battlefield: [4 Island], hand: [Control Magic]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Control Magic}
expect:
  - {illegal: {attack: [Hill Giant]}, because: ["302.6"]}
---
id: combat-exert
players:
  Ana: {battlefield: [Gust Walker]}
  Nik: {}
script:
  - attack: [Gust Walker]
until: {turn: 3, step: upkeep}
expect:
  - possible: [{player: Nik, life: 17}, {card: Gust Walker, tapped: true}]
  - possible: [{player: Nik, life: 18}, {card: Gust Walker, tapped: false}]
  - outcomes: 2
---
id: combat-an-exerted-attacker-stays-tapped-in-its
title: An exerted attacker stays tapped in its next untap step
source: CR 701.43a
players:
  Ana: {battlefield: [Gust Walker]}
  Nik: {}
script: [{choose: true}, {attack: [Gust Walker]}]
until: {turn: 3, step: upkeep}
expect: [{always: [{card: Gust Walker, tapped: true}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: combat-two-like-attackers-split-between-two-defenders
title: Two like attackers split between two defenders in six ways
source: CR 508.1b
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Jace Beleren]}
script: [{attack: any}]
expect: [{outcomes: 6}]
---
id: goblin-before-and-after-damage
title: Bloodcrazed Goblin is held back until a Shock in the beginning of combat frees it
tags: [founding, "508.1c"]
rulings: ["1e2c3499bcb3"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin, Raging Goblin]
    hand: [Shock]
  Nik: {}
script:
  - expect:
      - illegal: {attack: [Bloodcrazed Goblin]}
        because: ["508.1c"]
      - illegal: {attack: [Bloodcrazed Goblin, Raging Goblin]}
        because: ["508.1c"]
      - legal: {attack: [Raging Goblin]}
  - {cast: Shock, targets: [Nik], at: begin_combat}
  - {attack: [Bloodcrazed Goblin]}
expect:
  - always: {player: Nik, life: 16}
---
id: goblin-damage-last-turn
title: Damage dealt in the previous turn's end step does not free the Goblin
tags: [founding, "508.1c"]
rulings: ["1e2c3499bcb3"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik: {}
turn: {number: 2, player: Nik, step: end}
script:
  - {cast: Shock, by: Ana, targets: [Nik]}
until: {turn: 3, step: main1}
expect:
  - always: {player: Nik, life: 18}
  - illegal: {attack: [Bloodcrazed Goblin]}
    because: ["508.1c"]
---
id: goblin-life-loss-is-not-damage
title: An opponent who only lost life has not been dealt damage
tags: [founding, "508.1c", "119.3"]
rulings: ["b3436d7c137a"]
players:
  Ana:
    battlefield: [Swamp, Bloodcrazed Goblin]
    hand: [Bump in the Night]
  Nik: {}
script:
  - {cast: Bump in the Night, targets: [Nik]}
expect:
  - always: {player: Nik, life: 17}
  - illegal: {attack: [Bloodcrazed Goblin]}
    because: ["508.1c"]
---
id: goblin-attacks-a-planeswalker
title: After Nik is Shocked the Goblin may go for his planeswalker instead
tags: [founding, "508.1b", "508.1c"]
rulings: ["930de60da3e3"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik:
    battlefield: [Jace Beleren]
script:
  - {cast: Shock, targets: [Nik]}
  - {attack: [{card: Bloodcrazed Goblin, defender: Jace Beleren}]}
expect:
  - always:
      - {card: Jace Beleren, counters: {loyalty: 1}}
      - {player: Nik, life: 18}
---
id: goblin-opponent-hurts-himself
title: Nik's own painland is enough to free the Goblin
tags: [founding, "508.1c"]
rulings: ["aee1310f3804"]
players:
  Ana:
    battlefield: [Bloodcrazed Goblin]
  Nik:
    battlefield: [Karplusan Forest]
script:
  - {activate: Karplusan Forest, by: Nik, ability: 2, produces: "{R}"}
  - {attack: [Bloodcrazed Goblin]}
expect:
  - always: {player: Nik, life: 17}
---
id: goblin-third-player-deals-it
title: A third player's Shock counts when it hits an opponent, and not when it hits Ana
tags: [founding, "508.1c"]
rulings: ["aee1310f3804"]
players:
  Ana:
    battlefield: [Bloodcrazed Goblin]
  Nik: {}
  Zed:
    battlefield: [2 Mountain]
    hand: [2 Shock]
script:
  - {cast: Shock, by: Zed, targets: [Ana]}
  - expect:
      - illegal: {attack: [{card: Bloodcrazed Goblin, defender: Nik}]}
        because: ["508.1c"]
  - {cast: Shock, by: Zed, targets: [Nik]}
expect:
  - legal: {attack: [{card: Bloodcrazed Goblin, defender: Nik}]}
---
id: goblin-replaced
title: Damage that Crumbling Sanctuary turns into exiled cards does not count
tags: [founding, "508.1c", "614.6"]
rulings: ["35339a6f8adf"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik:
    battlefield: [Crumbling Sanctuary]
    library: [5 Island]
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always:
      - {player: Nik, life: 20}
      - {card: Island, zone: exile, count: 2}
  - illegal: {attack: [Bloodcrazed Goblin]}
    because: ["508.1c"]
---
id: interactions/a-creature-is-summoning-sick-again-after
title: A creature is summoning sick again after its Aura of control is blinked
source: CR 302.6
cards:
  - {name: Quick Fade, mana_cost: '{0}', type_line: Instant, oracle_text: 'Exile target enchantment you control, then return it to the battlefield under its owner''s control.'}
players:
  Ana: {battlefield: [{card: Control Magic, attached_to: Hill Giant}], hand: [Quick Fade]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Quick Fade}]
expect:
  - {always: {card: Hill Giant, player: Ana}}
  - {illegal: {attack: [Hill Giant]}, because: ['302.6']}
  - {outcomes: 1}
---
id: report/fumiko-arbiter
title: When all must attack but only one may, Ana picks which
source: https://github.com/magefree/mage/issues/7851
tags: ["508.1c", "508.1d"]
players:
  Ana:
    battlefield: [Grizzly Bears, Craw Wurm]
  Nik:
    battlefield: [Fumiko the Lowblood, Silent Arbiter]
script:
  - {attack: any}
until: attackers
expect:
  - always: {zone: battlefield, attacking: true, count: 1}
  - possible: {card: Grizzly Bears, attacking: true}
  - possible: {card: Craw Wurm, attacking: true}
  - outcomes: 2
---
id: report/fumiko-arbiter-declarations
title: Under Fumiko and Silent Arbiter, neither two attackers nor none will do
source: https://github.com/magefree/mage/issues/7851
tags: ["508.1c", "508.1d"]
players:
  Ana:
    battlefield: [Grizzly Bears, Craw Wurm]
  Nik:
    battlefield: [Fumiko the Lowblood, Silent Arbiter]
expect:
  - legal: {attack: [Grizzly Bears]}
  - legal: {attack: [Craw Wurm]}
  - illegal: {attack: [Grizzly Bears, Craw Wurm]}
    because: ["508.1c"]
  - illegal: {attack: []}
    because: ["508.1d"]
---
id: combat/attackers/player-other-than-you
title: Creatures must attack and go for another player
source: Kardur, Doomscourge
players: {Ana: {hand: ['Kardur, Doomscourge'], mana: {B: 3, R: 1}}, Nik: {battlefield: [Grizzly Bears]}, Oz: {}}
script: [{cast: 'Kardur, Doomscourge'}]
until: {turn: 2, step: main2}
expect: [{always: [{player: Oz, life: 18}, {player: Ana, life: 20}]}, {outcomes: 1}]
