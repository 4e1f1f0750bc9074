source: Wail of the Forgotten
players: {Ana: {mana: {U: 1, B: 1}, hand: [Wail of the Forgotten], graveyard: [8 Swamp], library: [3 Island]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Wail of the Forgotten, modes: [1, 2, 3]}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Island, zone: graveyard, count: 2}]}]
---
source: Wakandan Royal Guard
players: {Ana: {hand: [Wakandan Royal Guard], mana: {G: 5}, battlefield: [Changeling Outcast]}}
script: [{cast: Wakandan Royal Guard}]
expect:
  - {possible: {card: Changeling Outcast, pt: 3/3}}
  - {possible: {card: Wakandan Royal Guard, counters: {+1/+1: 1}}}
  - {outcomes: 2}
---
source: Waking the Trolls
turn: {before: main1}
players: {Ana: {battlefield: [{card: Waking the Trolls, counters: {lore: 2}}, 3 Forest]}, Nik: {battlefield: [Island]}}
expect: [{always: {card: Troll Warrior, count: 2}}, {outcomes: 1}]
---
source: Wall of Caltrops
players: {Ana: {battlefield: [Ornithopter, Kobolds of Kher Keep]}, Nik: {battlefield: [Wall of Caltrops, Wall of Wood]}}
script:
  - {attack: [Kobolds of Kher Keep]}
  - {block: [{card: Wall of Caltrops, attacker: Kobolds of Kher Keep}, {card: Wall of Wood, attacker: Kobolds of Kher Keep}]}
expect: [{always: {card: Wall of Caltrops, has: banding}}]
---
source: Wall of Dust
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Wall of Dust]}}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Dust, attacker: Grizzly Bears}]}
  - {attack: any, at: {turn: 3, step: attackers}}
until: {turn: 3, step: main2}
expect: [{always: {player: Nik, life: 20}}]
---
source: Wall of Mourning
players: {Ana: {hand: [Wall of Mourning], mana: {W: 2}, library: [3 Forest]}, Nik: {}, Oz: {}}
script: [{cast: Wall of Mourning}]
expect: [{always: {zone: exile, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Wall of Shards
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{card: Wall of Shards, counters: {age: 1}}]}
  Nik: {}
until: upkeep
expect:
  - possible: [{player: Nik, life: 22}, {card: Wall of Shards}]
  - possible: [{player: Nik, life: 20}, {card: Wall of Shards, zone: graveyard}]
  - outcomes: 2
---
source: Wall of Stolen Identity
players:
  Ana: {mana: {U: 4}, hand: [Wall of Stolen Identity]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Wall of Stolen Identity}
  - {choose: true}
until: {turn: 2, step: upkeep}
expect:
  - always: [{card: Hill Giant, player: Ana, has: [defender], is: [Wall]}, {card: Hill Giant, player: Nik, tapped: true}]
  - outcomes: 1
---
source: Wan Shi Tong, All-Knowing
players:
  Ana: {hand: ['Wan Shi Tong, All-Knowing'], mana: {U: 5}}
  Nik: {battlefield: [Grizzly Bears], library: [2 Forest]}
script: [{cast: 'Wan Shi Tong, All-Knowing'}]
expect: [{possible: [{card: Grizzly Bears, zone: library}, {card: Spirit, count: 2}]}, {outcomes: 4}]
---
source: Wand of Wonder
players:
  Ana: {battlefield: [Wand of Wonder], mana: {G: 4}}
  Nik: {library: [Forest, Divination]}
  Zoe: {library: [Counsel of the Soratami]}
script: [{activate: Wand of Wonder}]
expect: [{possible: {zone: hand, player: Ana, count: 4}}, {always: {card: Forest, zone: library}}]
---
source: War Historian
players: {Ana: {battlefield: [War Historian, Invasion of Zendikar]}, Nik: {}}
script: [{attack: [{card: War Historian, defender: Invasion of Zendikar}]}]
until: main2
expect: [{always: {card: War Historian, has: indestructible}}]
---
source: War Historian
players: {Ana: {battlefield: [War Historian]}, Nik: {}}
script: [{attack: [War Historian]}]
expect: [{always: {card: War Historian, lacks: indestructible}}]
---
source: War Room
variant: commander
players:
  Ana: {battlefield: [War Room], mana: {C: 3}, command: [{card: Tolsimir Wolfblood, commander: true}]}
  Nik: {}
script: [{activate: War Room, ability: 2}]
expect: [{always: [{player: Ana, life: 38}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: War Room
players: {Ana: {battlefield: [War Room], mana: {C: 3}}}
expect: [{illegal: {activate: War Room, ability: 2}}]
---
source: Ward of Bones
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Llanowar Elves, Sol Ring], mana: {G: 1}}
  Nik: {battlefield: [Ward of Bones]}
expect: [{illegal: {cast: Llanowar Elves}}, {legal: {cast: Sol Ring}}]
---
source: Ward of Bones
players: {Ana: {battlefield: [Island], hand: [Forest]}, Nik: {battlefield: [Ward of Bones]}}
expect: [{illegal: {play: Forest}}]
---
source: Warp World
players:
  Ana: {mana: {R: 8}, battlefield: [{token: Food}], library: [Glorious Anthem, Shock, Forest], hand: [Warp World]}
  Nik: {battlefield: [Grizzly Bears], library: []}
script: [{cast: Warp World}]
expect:
  - possible: {card: Glorious Anthem, player: Ana}
  - possible: {zone: battlefield, player: Ana, count: 0}
  - always: {card: Grizzly Bears, player: Nik}
  - outcomes: 3
---
source: Wave of Vitriol
players:
  Ana: {mana: {G: 7}, battlefield: [Glorious Anthem], hand: [Wave of Vitriol]}
  Nik: {battlefield: [Tundra, Darksteel Relic], library: [3 Island]}
script: [{cast: Wave of Vitriol}]
expect:
  - possible: {card: Island, count: 1, player: Nik, tapped: true}
  - never: {card: Island, count: 2}
  - always: [{card: Glorious Anthem, zone: graveyard}, {card: Darksteel Relic, zone: graveyard}]
---
source: "Wayta, Trainer Prodigy"
players:
  Ana: {battlefield: ["Wayta, Trainer Prodigy", Ripjaw Raptor], mana: {G: 1}}
  Nik: {battlefield: [Memnite]}
script: [{activate: "Wayta, Trainer Prodigy"}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: Memnite}]}, {outcomes: 1}]
---
source: "Weathered Sentinels"
players:
  Ana: {battlefield: ["Weathered Sentinels"]}
  Nik: {}
  Eva: {battlefield: [Eager Cadet]}
turn: {player: Eva}
script: [{attack: [{card: Eager Cadet, defender: Ana}]}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: {player: Eva, life: 15}}, {always: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: Weftwalking
players:
  Ana: {hand: [Craw Wurm, Hill Giant]}
  Nik: {battlefield: [Weftwalking]}
script:
  - {cast: Craw Wurm}
expect:
  - always: {card: Craw Wurm}
  - illegal: {cast: Hill Giant}
---
source: Weight Room
players: {Ana: {mana: {G: 6}, hand: [Weight Room], library: [Forest, Forest]}}
script: [{cast: Weight Room}]
expect: [{always: {face_down: true, zone: battlefield, pt: 5/5}}]
---
source: Welcome the Dead
players:
  Ana: {mana: {B: 4, U: 1}, hand: [Welcome the Dead, Thought Scour], library: [5 Forest]}
  Nik: {}
script:
  - {cast: Thought Scour, targets: [Ana]}
  - {resolve: all}
  - {cast: Welcome the Dead}
expect:
  - always: [{card: Zombie Druid, count: 3, tapped: true}, {player: Ana, life: 18}]
---
source: Well of Lost Dreams
players: {Ana: {battlefield: [Well of Lost Dreams, Soul Warden], hand: [Ornithopter], mana: {C: 3}, library: [3 Forest]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{zone: hand, count: 1}, {player: Ana, mana: "{C}{C}"}]}, {outcomes: 2}]
---
source: Werewolf Pack Leader
players: {Ana: {battlefield: [Werewolf Pack Leader], mana: {G: 4}}}
script: [{activate: Werewolf Pack Leader}]
expect: [{always: {card: Werewolf Pack Leader, pt: 5/3, has: trample, is: Werewolf, is_not: Human}}, {outcomes: 1}]
---
source: Wernog, Rider's Chaplain
players: {Ana: {hand: ['Wernog, Rider''s Chaplain'], mana: {W: 1, B: 1}}, Nik: {}}
script: [{cast: 'Wernog, Rider''s Chaplain'}]
expect:
  - {possible: [{player: Nik, life: 19}, {card: Clue, player: Ana, count: 1}]}
  - {possible: [{player: Nik, life: 20}, {card: Clue, player: Nik, count: 1}, {card: Clue, player: Ana, count: 2}]}
  - {outcomes: 2}
---
source: What Must Be Done
players:
  Ana: {mana: {W: 5}, graveyard: [Ornithopter, Grizzly Bears], hand: [What Must Be Done]}
script: [{cast: What Must Be Done, modes: [2]}]
expect:
  - always: {card: Ornithopter, pt: 2/4}
  - outcomes: 1
---
source: Wheel of Misfortune
players: {Ana: {mana: {R: 3}, hand: [Wheel of Misfortune, Shock]}, Nik: {hand: [Forest]}, Eve: {hand: [Island]}}
script: [{cast: Wheel of Misfortune}, {choose: 5}, {choose: 0, by: Nik}, {choose: 2, by: Eve}]
expect:
  - always:
      - {player: Ana, life: 15}
      - {player: Eve, life: 20}
      - {card: Forest, zone: hand}
      - {zone: graveyard, count: 3}
      - {zone: hand, count: 15}
  - outcomes: 1
---
source: Wheel of Sun and Moon
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [{card: Wheel of Sun and Moon, attached_to: Nik}]}
  Nik: {battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Shock, zone: graveyard}]
  - outcomes: 1
---
source: Whims of the Fates
players: {Ana: {mana: {R: 6}, hand: [Whims of the Fates], battlefield: [Forest, Island, Plains]}, Nik: {battlefield: [Swamp]}}
script: [{cast: Whims of the Fates}, {choose: [Forest]}, {choose: [Island]}]
expect: [{always: {zone: battlefield, player: Ana, count: 2}}, {possible: {card: Swamp, zone: graveyard}}, {outcomes: 6}]
---
source: Whip of Erebos
players: {Ana: {battlefield: [Whip of Erebos], graveyard: [Hill Giant], mana: {B: 4, U: 1}, hand: [Unsummon]}}
script: [{activate: Whip of Erebos}, {expect: [{always: {card: Hill Giant, has: haste}}]}, {cast: Unsummon}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
source: Whip of Erebos
until: end
players: {Ana: {battlefield: [Whip of Erebos], graveyard: [Hill Giant], mana: {B: 4}}}
script: [{activate: Whip of Erebos}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
source: Whirlpool Drake
players: {Ana: {hand: [Whirlpool Drake, Grizzly Bears], library: [Forest], mana: {U: 4}}, Nik: {}}
script: [{cast: Whirlpool Drake}]
expect: [{possible: {card: Forest, zone: hand}}, {always: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Whirlpool Drake
players: {Ana: {battlefield: [Whirlpool Drake], hand: [Shock, Grizzly Bears], library: [Forest], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Whirlpool Drake]}]
expect: [{possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Whirlpool Warrior
players:
  Ana: {battlefield: [Whirlpool Warrior], mana: {R: 1}, library: [Island]}
  Nik: {hand: [2 Grizzly Bears], library: [Forest]}
script: [{activate: Whirlpool Warrior}]
expect:
  - {always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 0}]}
  - {possible: {card: Forest, zone: hand}}
---
source: Whirlpool Whelm
players: {Ana: {mana: {U: 2}, hand: [Whirlpool Whelm], library: [Shock]}, Nik: {battlefield: [Hill Giant], library: [Forest]}}
script: [{cast: Whirlpool Whelm}]
expect: [{possible: {card: Hill Giant, zone: library}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Whiskervale Forerunner
players:
  Ana: {battlefield: [Whiskervale Forerunner], hand: [Giant Growth], library: [Grizzly Bears, Hill Giant], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth}]
expect:
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {always: {card: Hill Giant, zone: library}}
---
source: Whispergear Sneak
players:
  Ana: {battlefield: [Whispergear Sneak]}
  Nik: {}
expect:
  - always: {card: Whispergear Sneak, pt: 1/1}
---
source: Whispersteel Dagger
players: {Ana: {battlefield: [Memnite, {card: Whispersteel Dagger, attached_to: Memnite}, 2 Swamp]}, Nik: {graveyard: [2 Savannah Lions]}}
script: [{attack: [Memnite]}, {cast: Savannah Lions, by: Ana, at: main2}]
expect: [{illegal: {cast: Savannah Lions, by: Ana}}]
---
source: White Tiger, Ava Ayala
players: {Ana: {hand: ['White Tiger, Ava Ayala'], mana: {G: 6}}, Nik: {}}
script: [{cast: 'White Tiger, Ava Ayala'}, {activate: 'White Tiger, Ava Ayala'}]
expect: [{always: [{card: 'White Tiger, Ava Ayala', counters: {+1/+1: 1}}, {zone: battlefield, token: true, pt: 4/4}]}]
---
source: Wicked Slumber
players:
  Ana: {mana: {U: 4}, hand: [Wicked Slumber]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Wicked Slumber, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - possible: [{card: Grizzly Bears, counters: {stun: 2}}, {card: Hill Giant, tapped: true}]
  - outcomes: 3
---
source: Widespread Panic
players: {Ana: {battlefield: [Widespread Panic, Evolving Wilds], hand: [Grizzly Bears], library: []}}
script: [{activate: Evolving Wilds}]
expect: [{always: {card: Grizzly Bears, zone: library}}, {outcomes: 1}]
---
source: Wild Evocation
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Wild Evocation]}, Nik: {hand: [Hill Giant, Forest]}}
until: upkeep
expect: [{possible: {card: Hill Giant, player: Nik}}, {possible: {card: Forest, player: Nik}}, {outcomes: 2}]
---
source: "Wild Pair"
players:
  Ana: {battlefield: ["Wild Pair"], hand: [Grizzly Bears], library: [Horned Turtle, Wall of Wood, Maritime Guard], mana: {G: 2}}
  Nik: {}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Maritime Guard}}, {never: {card: Horned Turtle}}, {never: {card: Wall of Wood}}]
---
source: Wild Shape
players:
  Ana: {mana: {G: 1}, battlefield: [Grizzly Bears], hand: [Wild Shape]}
  Nik: {}
script: [{cast: Wild Shape}]
expect:
  - possible: {card: Grizzly Bears, pt: 1/5, is: Spider, has: reach}
  - always: {card: Grizzly Bears, is_not: Bear}
  - outcomes: 3
---
source: Wildgrowth Archaic
players:
  Ana: {battlefield: [{card: Wildgrowth Archaic, counters: {+1/+1: 1}}], hand: [Hill Giant], mana: {R: 2, G: 1, C: 1}}
  Nik: {}
script: [{cast: Hill Giant}]
expect: [{always: {card: Hill Giant, pt: 5/5}}]
---
source: Will of the Abzan
players: {Ana: {mana: {B: 4}, hand: [Will of the Abzan]}, Nik: {battlefield: [Craw Wurm, Memnite]}}
script: [{cast: Will of the Abzan, modes: [1], targets: [Nik]}]
expect: [{always: [{card: Craw Wurm, zone: graveyard}, {card: Memnite}, {player: Nik, life: 17}]}]
---
source: "Willie Lumpkin, Postman"
players:
  Ana: {battlefield: ["Willie Lumpkin, Postman"]}
  Nik: {battlefield: [Hill Giant]}
script: [{attack: ["Willie Lumpkin, Postman"]}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 1}]}, {never: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 2}]}, {outcomes: 3}]
---
source: Windfall
players:
  Ana: {mana: {U: 3}, hand: [Windfall, Forest]}
  Nik: {hand: [2 Island]}
script: [{cast: Windfall}]
expect:
  - always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2},
      {zone: graveyard, player: Nik, count: 2}]
  - outcomes: 1
---
source: Windgrace's Judgment
players:
  Ana: {mana: {B: 4, G: 1}, hand: [Windgrace's Judgment]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Eve: {battlefield: [Sol Ring]}
script: [{cast: Windgrace's Judgment}]
expect:
  - possible: [{zone: graveyard, player: Nik, count: 1}, {zone: graveyard, player: Eve, count: 1}]
  - never: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 6
---
source: Winds of Abandon
players:
  Ana: {mana: {W: 6}, battlefield: [Savannah Lions], hand: [Winds of Abandon]}
  Nik: {battlefield: [2 Grizzly Bears], library: [3 Forest]}
script: [{cast: Winds of Abandon, with: [overload]}]
expect:
  - always: [{zone: exile, count: 2}, {card: Savannah Lions}]
  - possible: {card: Forest, player: Nik, count: 2, tapped: true}
  - outcomes: 3
---
source: Winds of Change
players:
  Ana: {mana: {R: 1}, hand: [Winds of Change, Forest], library: [Island]}
  Nik: {hand: [2 Swamp], library: []}
script: [{cast: Winds of Change}]
expect:
  - always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 2}]
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
source: Winnow
players:
  Ana: {mana: {W: 2}, hand: [Winnow]}
  Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Winnow}]
expect:
  - always: [{card: Hill Giant}, {zone: hand, count: 1}]
  - possible: {card: Grizzly Bears, zone: graveyard, count: 1}
  - outcomes: 2
---
source: Winnowing
players:
  Ana: {mana: {W: 6}, hand: [Winnowing]}
  Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Winnowing}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, zone: graveyard}]
  - possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard, count: 2}]
  - outcomes: 2
---
source: "Winota, Joiner of Forces"
players: {Ana: {battlefield: ["Winota, Joiner of Forces", Ornithopter], library: [Elite Vanguard, Grizzly Bears]}, Nik: {}}
script: [{attack: [Ornithopter]}]
expect: [{possible: [{card: Elite Vanguard, has: indestructible}, {player: Nik, life: 18}]}, {outcomes: 2}]
---
source: Winter Blast
players:
  Ana: {mana: {G: 3}, hand: [Winter Blast]}
  Nik: {battlefield: [Grizzly Bears, Serra Angel]}
script: [{cast: Winter Blast, x: 2}]
expect:
  - always: [{card: Grizzly Bears, tapped: true, damage: 0}, {card: Serra Angel, tapped: true, damage: 2}]
---
source: "Winter Soldier, Reborn Avenger"
players:
  Ana: {battlefield: ["Winter Soldier, Reborn Avenger"], graveyard: [Universal Automaton, Grizzly Bears]}
  Nik: {}
script: [{attack: ["Winter Soldier, Reborn Avenger"]}]
expect: [{possible: {card: Universal Automaton, pt: 2/2}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 2}]
---
source: Winter, Cynical Opportunist
turn: {before: end}
players: {Ana: {battlefield: ['Winter, Cynical Opportunist'], graveyard: [Ornithopter, Shock, Duress]}}
until: end
expect:
  - {possible: [{card: Ornithopter, counters: {finality: 1}}, {zone: exile, player: Ana, count: 2}]}
  - {outcomes: 2}
---
source: Winter, Misanthropic Guide
turn: {step: end}
players:
  Ana: {hand: [5 Forest]}
  Nik: {battlefield: ["Winter, Misanthropic Guide"], graveyard: [Ornithopter, Shock, Island]}
until: {turn: 2, step: untap}
expect:
  - always: {card: Forest, zone: hand, count: 3}
---
source: Wire Surgeons
players:
  Ana: {mana: {C: 2}, battlefield: [Wire Surgeons], graveyard: [Metallic Sliver]}
  Nik: {}
script:
  - {activate: Metallic Sliver}
expect:
  - always: [{card: Metallic Sliver, token: true}, {player: Ana, mana: "{C}"}]
  - outcomes: 1
---
source: Wiretapping
turn: {before: draw, number: 3}
players:
  Ana:
    battlefield: [Wiretapping]
    hand: [7 Forest]
    exile: [{card: Grizzly Bears, exiled_with: Wiretapping, face_down: true}]
  Nik: {}
expect: [{possible: {card: Grizzly Bears}}, {always: {zone: hand, player: Ana, count: 9}}]
---
source: Wiretapping
turn: {before: draw, number: 3}
players:
  Ana:
    battlefield: [Wiretapping]
    hand: [6 Forest]
    exile: [{card: Grizzly Bears, exiled_with: Wiretapping, face_down: true}]
  Nik: {}
expect: [{always: {zone: hand, player: Ana, count: 8}}, {never: {card: Grizzly Bears}}]
---
source: Wish
players: {Ana: {mana: {R: 5}, hand: [Wish], sideboard: [Shock, Forest]}, Nik: {}}
script:
  - {expect: [{illegal: {play: Forest}}]}
  - {cast: Wish}
  - {expect: [{legal: {play: Forest}}]}
  - {cast: Shock, targets: [Nik]}
expect: [{always: [{player: Nik, life: 18}, {card: Shock, zone: graveyard}]}, {illegal: {play: Forest}}, {outcomes: 1}]
---
source: "Witch-king, Sky Scourge"
players: {Ana: {battlefield: ["Witch-king, Sky Scourge", Grizzly Bears], library: [7 Forest]}}
script: [{attack: ["Witch-king, Sky Scourge", Grizzly Bears]}, {play: Forest, at: main2}]
expect: [{always: [{card: Forest, zone: exile, count: 4}, {card: Forest}]}]
---
source: Withering Gaze
players:
  Ana: {mana: {U: 3}, hand: [Withering Gaze]}
  Nik: {hand: [Grizzly Bears, Shock, Forest]}
script: [{cast: Withering Gaze}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Withering Wisps
players: {Ana: {battlefield: [Withering Wisps, 2 Snow-Covered Swamp, Hill Giant], mana: {B: 3}}, Nik: {}}
script: [{activate: Withering Wisps}, {activate: Withering Wisps}]
expect: [{always: [{card: Hill Giant, damage: 2}, {player: Nik, life: 18}]}, {illegal: {activate: Withering Wisps}}]
---
source: Witness Protection
players:
  Ana: {battlefield: [{card: Ornithopter, id: it}, {card: Witness Protection, attached_to: it}]}
  Nik: {}
expect:
  - always: {card: Legitimate Businessperson, pt: 1/1, is: [green, white, Citizen], is_not: [artifact, Thopter],
      lacks: [flying]}
---
source: Wizard's Spellbook
players: {Ana: {battlefield: [Wizard's Spellbook], mana: {G: 1}}, Nik: {graveyard: [Divination]}}
script: [{activate: Wizard's Spellbook}]
expect:
  - {possible: [{zone: hand, player: Ana, count: 2}, {player: Ana, mana: ''}]}
  - {possible: [{zone: hand, player: Ana, count: 2}, {player: Ana, mana: '{G}'}]}
  - {outcomes: 3}
---
source: Wojek Apothecary
players:
  Ana: {battlefield: [Wojek Apothecary, Grizzly Bears, Craw Wurm, Hill Giant], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {}
script: [{activate: Wojek Apothecary, targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: [{card: Grizzly Bears, damage: 1}, {card: Craw Wurm, damage: 1}, {card: Hill Giant, damage: 2}]}]
---
source: Wolverine, Best There Is
players:
  Ana: {battlefield: ["Wolverine, Best There Is"]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - {attack: [Wolverine]}
  - {block: [{card: Wall of Wood, attacker: Wolverine}]}
until: end
expect:
  - always: [{card: Wolverine, counters: {+1/+1: 1}}, {card: Wall of Wood, zone: graveyard}]
  - outcomes: 1
---
source: Wonderscape Sage
players: {Ana: {battlefield: [Wonderscape Sage, Cloudpost, Forest], library: [Shock]}}
script: [{activate: Wonderscape Sage}]
expect:
  - {possible: [{card: Cloudpost, zone: hand}, {card: Shock, zone: hand}]}
  - {never: [{card: Forest, zone: hand}, {card: Shock, zone: hand}]}
  - {outcomes: 3}
---
source: Wood Sage
players: {Ana: {battlefield: [Wood Sage], library: [Hill Giant, Shock, Hill Giant, Forest]}}
script: [{activate: Wood Sage}]
expect:
  - {possible: [{card: Hill Giant, zone: hand, count: 2}, {zone: graveyard, count: 2}]}
  - {never: {card: Shock, zone: hand}}
  - {outcomes: 2}
---
source: Woodcaller Automaton
players: {Ana: {hand: [Woodcaller Automaton], mana: {C: 10}, battlefield: [{card: Forest, tapped: true}]}}
script: [{cast: Woodcaller Automaton}]
expect: [{always: {card: Forest, pt: 8/8, tapped: false, has: haste}}, {outcomes: 1}]
---
source: Woodvine Elemental
players: {Ana: {battlefield: [Woodvine Elemental], library: [Shock]}, Nik: {library: [Forest]}}
script: [{attack: [Woodvine Elemental]}]
expect: [{always: [{player: Nik, life: 15}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Wrath of the Skies
players:
  Ana: {mana: {W: 3}, counters: {energy: 1}, hand: [Wrath of the Skies]}
  Nik: {battlefield: [Ornithopter, Grizzly Bears, Hill Giant, Forest]}
script: [{cast: Wrath of the Skies, x: 1}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Hill Giant}, {card: Forest}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - outcomes: 3
---
source: Wrathful Raptors
players: {Ana: {battlefield: [Wrathful Raptors], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Wrathful Raptors]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Wrathful Red Dragon
players: {Ana: {battlefield: [Wrathful Red Dragon], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Wrathful Red Dragon]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Wren's Run Hydra
players:
  Ana: {mana: {G: 4}, hand: [Wren's Run Hydra], battlefield: [Grizzly Bears]}
  Nik: {}
script:
  - {activate: Wren's Run Hydra, x: 2}
expect:
  - always: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 1
---
source: Wretched Banquet
players:
  Ana: {mana: {B: 1}, battlefield: [Walking Corpse], hand: [Wretched Banquet]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Wretched Banquet}]
expect:
  - always: {card: Hill Giant}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Wretched Bonemass
players: {Ana: {mana: {B: 4}, battlefield: [Altar of the Wretched], graveyard: [Serra Angel]}}
script: [{activate: Altar of the Wretched, ability: craft}]
expect: [{always: [{card: Wretched Bonemass, pt: 4/4, has: [flying, vigilance], lacks: haste}]}, {outcomes: 1}]
---
source: Write into Being
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Forest, Island], hand: [Write into Being]}
  Nik: {}
script: [{cast: Write into Being}]
expect:
  - always: [{zone: battlefield, count: 1, face_down: true}, {card: Island, zone: library}]
  - outcomes: 4
---
source: Wurmquake
players: {Ana: {mana: {G: 6}, hand: [Wurmquake]}, Nik: {counters: {poison: 3}}}
script: [{cast: Wurmquake}]
expect: [{always: {zone: battlefield, pt: 6/6, count: 2}}]
---
source: Wyll's Reversal
players:
  Ana: {mana: {R: 3}, hand: [Wyll's Reversal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Wyll's Reversal, respond: true}
expect:
  - possible: {player: Nik, life: 16}
  - possible: [{player: Nik, life: 18}, {player: Ana, life: 20}]
  - outcomes: 5
