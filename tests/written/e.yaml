source: Earnest Fellowship
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Earnest Fellowship, Hill Giant, Grizzly Bears]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Earth Rumble
players:
  Ana: {mana: {G: 4}, battlefield: [Forest], hand: [Earth Rumble]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{cast: Earth Rumble}]
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {card: Forest, pt: 2/2, damage: 1}]
  - possible: [{card: Llanowar Elves}, {card: Forest, damage: 0}]
---
source: Earth's Mightiest Heroes
players:
  Ana: {mana: {G: 6}, battlefield: [Craw Wurm], library: [Grizzly Bears, Hill Giant, Forest], hand: [Earth's Mightiest Heroes]}
  Nik: {}
script: [{cast: Earth's Mightiest Heroes}]
expect:
  - possible: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Craw Wurm, tapped: true}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Craw Wurm, tapped: false}]
  - always: {card: Forest, zone: graveyard}
---
source: Earthbender Ascension
players: {Ana: {battlefield: [{card: Earthbender Ascension, counters: {quest: 3}}, {card: Earthbender Ascension, counters: {quest: 2}}, Grizzly Bears], hand: [Forest]}}
script: [{play: Forest}]
expect: [{always: {card: Grizzly Bears, pt: 3/3, has: trample}}, {outcomes: 1}]
---
source: Eater of Days
players: {Ana: {hand: [Eater of Days], mana: {C: 4}}, Nik: {}}
script: [{cast: Eater of Days}]
until: {turn: 4, step: main1}
expect: [{always: [{zone: hand, player: Nik, count: 3}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Eater of Virtue
players:
  Ana: {battlefield: [Grizzly Bears, {card: Eater of Virtue, attached_to: Grizzly Bears}], exile: [{card: Serra Angel, exiled_with: Eater of
    Virtue}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, has: [flying, vigilance]}
---
source: Echoing Assault
until: end
players: {Ana: {battlefield: [Echoing Assault, Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 16}, {card: Hill Giant, count: 1}]}, {outcomes: 1}]
---
source: Echoing Equation
players:
  Ana: {mana: {U: 5}, battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, Llanowar Elves], hand: [Echoing Equation]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Echoing Equation, targets: [dog]}]
expect:
  - always:
    - {card: Isamaru, count: 2, pt: 2/2}
    - {card: Isamaru, count: 1, is: legendary}
    - {card: Grizzly Bears}
---
source: Echoing Return
players:
  Ana: {mana: {B: 1}, graveyard: [2 Grizzly Bears, Hill Giant], hand: [Echoing Return]}
  Nik: {graveyard: [Grizzly Bears]}
script: [{cast: Echoing Return}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand, count: 2}, {card: Hill Giant, zone: graveyard}]
  - always: {card: Grizzly Bears, zone: graveyard, player: Nik}
  - outcomes: 2
---
source: Eclipsed Realms
players: {Ana: {hand: [Eclipsed Realms, Llanowar Elves, Savannah Lions]}}
script: [{play: Eclipsed Realms}]
expect: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Savannah Lions}}, {outcomes: 8}]
---
source: Ecological Appreciation
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears], library: [2 Llanowar Elves, Ornithopter, Hill Giant], hand: [Ecological Appreciation]}
  Nik: {}
script: [{cast: Ecological Appreciation, x: 2}]
expect:
  - possible: {card: Grizzly Bears}
  - never: {zone: battlefield, count: 2}
  - always: [{card: Hill Giant, zone: library}, {card: Ecological Appreciation, zone: exile}]
  - possible: {card: Grizzly Bears, zone: library}
---
source: Ecstatic Beauty
players:
  Ana: {mana: {R: 3}, library: [Rift Bolt, Forest, Grizzly Bears], hand: [Ecstatic Beauty]}
  Nik: {}
script:
  - {cast: Ecstatic Beauty}
  - {play: Forest}
expect:
  - always:
    - {card: Forest}
    - {card: Rift Bolt, zone: exile, counters: {time: 4}}
    - {card: Grizzly Bears, zone: exile, counters: {time: 0}}
---
source: "ED-E, Lonesome Eyebot"
players: {Ana: {battlefield: [{card: "ED-E, Lonesome Eyebot", counters: {quest: 1}}, Grizzly Bears]}}
script: [{attack: ["ED-E, Lonesome Eyebot", Grizzly Bears]}]
expect: [{always: {card: "ED-E, Lonesome Eyebot", counters: {quest: 2}}}, {outcomes: 1}]
---
source: Eden, Seat of the Sanctum
players: {Ana: {battlefield: ["Eden, Seat of the Sanctum"], mana: {C: 5}, library: [Shock, Hill Giant]}}
script: [{activate: "Eden, Seat of the Sanctum", ability: 2}]
expect:
  - {possible: [{card: Hill Giant, zone: hand}, {card: "Eden, Seat of the Sanctum", zone: graveyard}]}
  - {outcomes: 2}
---
source: Egon, God of Death
turn: {before: upkeep}
players: {Ana: {battlefield: ['Egon, God of Death'], graveyard: [Forest]}}
until: upkeep
expect:
  - {always: [{card: 'Egon, God of Death', zone: graveyard}, {card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 1}
---
source: Eidolon of Countless Battles
players:
  Ana: {mana: {W: 4}, hand: [Eidolon of Countless Battles], battlefield: [Grizzly Bears, {card: Eidolon of Countless Battles, id:
    old}]}
  Nik: {}
script:
  - {cast: Eidolon of Countless Battles, with: [bestow], targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: old, pt: 3/3}]
  - outcomes: 1
---
source: Eladamri, Korvecdal
players:
  Ana: {battlefield: ["Eladamri, Korvecdal", 2 Ornithopter], mana: {G: 1}, hand: [Hill Giant], library: [Forest]}
script: [{activate: "Eladamri, Korvecdal"}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Forest}}, {outcomes: 2}]
---
source: Elder Brain
players: {Ana: {battlefield: [Elder Brain, Swamp]}, Nik: {hand: [Shock], library: [2 Island]}}
script: [{attack: [Elder Brain]}, {cast: Shock, by: Ana, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {card: Island, zone: hand, count: 1}]}]
---
source: Elemental Expressionist
players: {Ana: {battlefield: [Elemental Expressionist], hand: [Unsummon], mana: {U: 1}}, Nik: {}}
script: [{cast: Unsummon}]
expect: [{always: [{card: Elemental Expressionist, zone: exile}, {card: Elemental Token, pt: 4/4}]}]
---
source: Elephant Resurgence
players:
  Ana: {mana: {G: 2}, graveyard: [2 Grizzly Bears], hand: [Elephant Resurgence]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Elephant Resurgence}]
expect:
  - always: [{card: Elephant, player: Ana, pt: 2/2}, {card: Elephant, player: Nik, pt: 1/1}]
---
source: Elfhame Sanctuary
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Elfhame Sanctuary], library: [Shock, Forest]}}
until: main1
expect:
  - {possible: {card: Forest, zone: hand}}
  - {possible: {zone: hand, player: Ana, count: 0}}
  - {never: {zone: hand, player: Ana, count: 2}}
---
source: Eliminate the Impossible
turn: {player: Nik}
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears], hand: [Eliminate the Impossible]}
  Nik: {mana: {R: 4}, hand: [Person of Interest]}
script:
  - {cast: Person of Interest}
  - {resolve: all}
  - {cast: Eliminate the Impossible}
expect:
  - always: [{card: Person of Interest, pt: 0/2, lacks: menace}, {card: Clue}, {card: Grizzly Bears, pt: 2/2}]
---
source: Elite Arcanist
players: {Ana: {battlefield: [Elite Arcanist], exile: [{card: Shock, exiled_with: Elite Arcanist}], mana: {U: 2}}, Nik: {}}
script: [{activate: Elite Arcanist}]
expect: [{possible: {player: Nik, life: 18}}, {always: {player: Ana, mana: U}}]
---
source: Elixir
players: {Ana: {battlefield: [Elixir], mana: {C: 5}, graveyard: [2 Shock, Forest], library: []}}
script: [{activate: Elixir}]
expect: [{always: [{player: Ana, life: 22}, {zone: graveyard, count: 1}]}, {outcomes: 1}]
---
source: Elixir of Immortality
players: {Ana: {battlefield: [Elixir of Immortality], mana: {C: 2}, graveyard: [Shock], library: []}}
script: [{activate: Elixir of Immortality}]
expect: [{always: [{player: Ana, life: 25}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Elkin Bottle
players: {Ana: {battlefield: [Elkin Bottle], mana: {U: 3}, library: [Forest]}, Nik: {}}
script: [{activate: Elkin Bottle}, {play: Forest}]
expect: [{always: {card: Forest}}]
---
source: Elkin Lair
turn: {before: upkeep}
until: end
players: {Ana: {hand: [Forest]}, Nik: {battlefield: [Elkin Lair]}}
expect: [{always: {card: Forest, zone: graveyard}}]
---
source: Elkin Lair
turn: {before: upkeep}
until: end
players: {Ana: {hand: [Forest]}, Nik: {battlefield: [Elkin Lair]}}
script: [{play: Forest, at: main1}]
expect: [{always: {card: Forest}}]
---
source: "Ellie, Brick Master"
players: {Ana: {battlefield: [Ornithopter]}, Nik: {}, Oz: {battlefield: ["Ellie, Brick Master"]}}
script: [{attack: [{card: Ornithopter, defender: Nik}]}]
expect: [{always: [{card: Cordyceps Infected, player: Ana}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
source: Elminster
players: {Ana: {mana: {R: 3}, battlefield: [Elminster], hand: [Lava Axe, Hill Giant], library: [3 Forest]}}
script: [{activate: Elminster, ability: 2}]
expect: [{legal: {cast: Lava Axe}}, {illegal: {cast: Hill Giant}}]
---
source: Elrond of the White Council
players: {Ana: {mana: {G: 4, U: 1}, hand: [Elrond of the White Council], battlefield: [Fervor]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Elrond of the White Council}, {choose: aid}, {choose: fellowship, by: Nik}]
expect:
  - always: {card: Hill Giant, player: Ana, pt: 4/4}
  - illegal: {attack: [Hill Giant]}
  - legal: {attack: [Elrond of the White Council]}
  - outcomes: 1
---
source: "Elrond, Master of Healing"
players: {Ana: {battlefield: ["Elrond, Master of Healing", Grizzly Bears], hand: [Preordain], library: [Forest], mana: {U: 1}}, Nik: {}}
script: [{cast: Preordain}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 3}]
---
source: Elspeth Resplendent
players: {Ana: {battlefield: [Elspeth Resplendent, Hill Giant]}}
script: [{activate: Elspeth Resplendent, ability: 1, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, pt: 4/4}}, {possible: {card: Hill Giant, has: lifelink}}, {outcomes: 4}]
---
source: Elspeth Tirel
players: {Ana: {battlefield: [{card: Elspeth Tirel, counters: {loyalty: 6}}, Forest, {token: Food}, Sol Ring]}}
script: [{activate: Elspeth Tirel, ability: 3}]
expect: [{always: [{card: Sol Ring, zone: graveyard}, {zone: battlefield, count: 3}]}, {outcomes: 1}]
---
source: Elven Riders
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Elven Riders, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Wall of Wood, Wind Drake]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Elven Riders}]}
  - legal: {block: [{card: Wall of Wood, attacker: Elven Riders}, {card: Wind Drake, attacker: Elven Riders}]}
---
source: Elvish Healer
players: {Ana: {battlefield: [Elvish Healer, Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{activate: Elvish Healer}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, damage: 0}}]
---
source: Elvish Mariner
players: {Ana: {battlefield: [Elvish Mariner], library: [Forest]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Elvish Mariner]}]
expect: [{possible: {card: Grizzly Bears, tapped: true, count: 1}}, {never: {card: Grizzly Bears, tapped: true, count: 2}}]
---
source: Embermouth Sentinel
players: {Ana: {hand: [Embermouth Sentinel], mana: {C: 2}, battlefield: [Shivan Dragon], library: [Forest]}}
script: [{cast: Embermouth Sentinel}]
expect: [{possible: {card: Forest, tapped: true}}, {outcomes: 2}]
---
source: Embiggen
players:
  Ana: {mana: {G: 1}, battlefield: [Ornithopter], hand: [Embiggen]}
script: [{cast: Embiggen}]
expect:
  - always: {card: Ornithopter, pt: 3/5}
  - outcomes: 1
---
source: "Embolden"
players:
  Ana: {hand: ["Embolden", Lava Axe], mana: {W: 3, R: 5}}
  Nik: {}
script: [{cast: "Embolden", targets: [Nik, Ana], divide: [3, 1]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Emergent Ultimatum
players: {Ana: {mana: {B: 2, G: 3, U: 2}, hand: [Emergent Ultimatum], library: [2 Craw Wurm, Hill Giant, Watchwolf]}}
script: [{cast: Emergent Ultimatum}]
expect: [{possible: {card: Craw Wurm}}, {never: [{card: Craw Wurm}, {card: Hill Giant}]}, {never: {card: Watchwolf}}]
---
source: Emeria Shepherd
players: {Ana: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Grizzly Bears]}}
script: [{play: Plains}]
expect: [{possible: {card: Grizzly Bears}}, {outcomes: 3}]
---
source: Emeria Shepherd
players: {Ana: {battlefield: [Emeria Shepherd], hand: [Forest], graveyard: [Grizzly Bears]}}
script: [{play: Forest}]
expect: [{never: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: Emiel the Blessed
players: {Ana: {battlefield: [Emiel the Blessed], hand: [Pearled Unicorn], mana: {W: 4}}}
script: [{cast: Pearled Unicorn}]
expect: [{possible: {card: Pearled Unicorn, counters: {+1/+1: 2}}}, {outcomes: 2}]
---
source: Emissary of Grudges
players: {Ana: {battlefield: [{card: Emissary of Grudges, chosen: Nik}]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script: [{cast: Shock, targets: [Ana]}, {activate: Emissary of Grudges, targets: [Shock], respond: true}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 3}]
---
source: Empty the Laboratory
players:
  Ana: {mana: {U: 4}, battlefield: [Walking Corpse], library: [Grizzly Bears, 2 Scathe Zombies],
      hand: [Empty the Laboratory]}
script: [{cast: Empty the Laboratory, x: 2}]
expect:
  - always: [{card: Walking Corpse, zone: graveyard}, {card: Scathe Zombies, count: 1},
      {card: Grizzly Bears, zone: library}]
  - outcomes: 1
---
source: Empty-Shrine Kannushi
players:
  Ana: {battlefield: [Empty-Shrine Kannushi, Hill Giant]}
  Nik: {mana: {R: 1, U: 1}, hand: [Shock, Unsummon]}
expect:
  - illegal: {cast: Shock, by: Nik, targets: [Empty-Shrine Kannushi]}
  - legal: {cast: Unsummon, by: Nik, targets: [Empty-Shrine Kannushi]}
---
source: Emrakul, the Promised End
players: {Ana: {hand: ['Emrakul, the Promised End'], mana: {C: 13}}, Nik: {}}
script: [{cast: 'Emrakul, the Promised End'}]
until: {turn: 3, step: main1}
expect: [{always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: "Emrakul, the World Anew"
players:
  Ana: {mana: {R: 2}, hand: [Shock, Mogg Fanatic], battlefield: [Prodigal Sorcerer]}
  Nik: {battlefield: ["Emrakul, the World Anew"]}
script: [{cast: Mogg Fanatic}]
expect:
  - illegal: {cast: Shock, targets: [Emrakul]}
  - illegal: {activate: Mogg Fanatic, targets: [Emrakul]}
  - legal: {activate: Prodigal Sorcerer, targets: [Emrakul]}
---
source: Enchantment Alteration
players:
  Ana: {mana: {U: 1}, battlefield: [Grizzly Bears, Forest], hand: [Enchantment Alteration]}
  Nik: {battlefield: [Hill Giant, {card: Indestructibility, attached_to: Hill Giant}]}
script: [{cast: Enchantment Alteration}]
expect:
  - always: {card: Indestructibility, player: Nik, attached_to: Grizzly Bears}
---
source: End-Blaze Epiphany
players:
  Ana: {mana: {R: 3}, library: [Forest, Ornithopter, Island], hand: [End-Blaze Epiphany]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: End-Blaze Epiphany, x: 2}
  - {play: Forest}
expect:
  - always: [{card: Forest}, {card: Island, zone: library}]
  - illegal: {cast: Ornithopter}
---
source: Endless Atlas
players: {Ana: {battlefield: [Endless Atlas, 2 Forest, 2 Island], hand: [Forest], mana: {C: 2}}}
script: [{expect: [{illegal: {activate: Endless Atlas}}]}, {play: Forest}, {activate: Endless Atlas}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Endless Detour
turn: {player: Nik}
players:
  Ana: {mana: {G: 1, W: 1, U: 1}, hand: [Endless Detour]}
  Nik: {mana: {G: 2}, library: [Forest], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Endless Detour, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
---
source: Endless Whispers
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Endless Whispers, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
until: end
expect:
  - always: {card: Grizzly Bears, zone: battlefield, player: Nik}
---
source: Endurance Bobblehead
players: {Ana: {battlefield: [Endurance Bobblehead, Hill Giant, Ornithopter], mana: {C: 3}}}
script: [{activate: Endurance Bobblehead, ability: 2}]
expect: [{possible: {card: Hill Giant, pt: 4/3, has: indestructible}}, {outcomes: 3}]
---
source: Enduring Renewal
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Enduring Renewal], library: [Grizzly Bears, Forest]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand}]
  - outcomes: 1
---
source: Energy Arc
players:
  Ana: {battlefield: [Plains, Island, Grizzly Bears], hand: [Energy Arc]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Energy Arc, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, tapped: false, damage: 0}, {card: Hill Giant, damage: 0}]
---
source: Energy Tap
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Energy Tap]}
  Nik: {}
script: [{cast: Energy Tap}]
expect:
  - always: [{card: Hill Giant, tapped: true}, {player: Ana, mana: {C: 4}}]
---
source: "Enkira, Hostile Scavenger"
players: {Ana: {battlefield: ["Enkira, Hostile Scavenger", 2 Walking Corpse]}, Nik: {}}
script: [{attack: ["Enkira, Hostile Scavenger", Walking Corpse, Walking Corpse]}]
expect: [{always: {card: "Enkira, Hostile Scavenger", has: indestructible}}]
---
source: Ensnared by the Mara
players: {Ana: {mana: {R: 4}, hand: [Ensnared by the Mara]}, Nik: {library: [Forest, Hill Giant, Craw Wurm, Island, Shock]}}
script: [{cast: Ensnared by the Mara}]
expect:
  - possible: [{card: Hill Giant, player: Ana}, {player: Nik, life: 20}]
  - possible: [{player: Nik, life: 10}, {zone: exile, count: 4}]
  - outcomes: 3
---
source: Entangling Trap
players:
  Ana: {mana: {U: 3}, hand: [Paperfin Rascal], battlefield: [Entangling Trap], library: [Shock]}
  Nik: {battlefield: [Hill Giant], library: [Forest]}
script: [{cast: Paperfin Rascal}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Hill Giant, tapped: true}}, {outcomes: 1}]
---
source: "Eon Frolicker"
players:
  Ana: {hand: ["Eon Frolicker"], mana: {U: 4}}
  Nik: {hand: [Shock], mana: {R: 1}}
script: [{cast: "Eon Frolicker"}]
expect: [{illegal: {cast: Shock, by: Nik, targets: [Ana]}}, {legal: {cast: Shock, by: Nik, targets: ["Eon Frolicker"]}}]
---
source: "Éowyn, Fearless Knight"
players: {Ana: {hand: ["Éowyn, Fearless Knight", Giant Growth, Shock], mana: {R: 4, W: 1, G: 1}}, Nik: {battlefield: [Craw Wurm, Hill Giant]}}
script: [{cast: "Éowyn, Fearless Knight"}]
expect: [{always: {card: Craw Wurm, zone: exile}}, {illegal: {cast: Giant Growth, targets: ["Éowyn, Fearless Knight"]}, because: [702.16, 601.2c, 115]}, {legal: {cast: Shock, targets: ["Éowyn, Fearless Knight"]}}]
---
source: Epic Experiment
players: {Ana: {mana: {U: 2, R: 2}, hand: [Epic Experiment], library: [Boltwave, Memnite]}}
script: [{cast: Epic Experiment, x: 2}]
expect: [{possible: {player: Opponent, life: 17}}, {always: {zone: graveyard, count: 3}}, {outcomes: 2}]
---
source: Epiphany at the Drownyard
players: {Ana: {mana: {U: 2}, hand: [Epiphany at the Drownyard], library: [Shock, Forest, Island]}, Nik: {}}
script: [{cast: Epiphany at the Drownyard, x: 1}]
expect: [{always: {zone: library, player: Ana, count: 1}}, {outcomes: 4}]
---
source: Epochrasite
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Epochrasite]}}
script: [{cast: Shock, targets: [Epochrasite]}]
until: {turn: 3, step: draw}
expect: [{always: {card: Epochrasite, zone: exile, counters: {time: 2}}}]
---
source: Equal Treatment
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, hand: [Equal Treatment]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script: [{cast: Lightning Bolt, by: Nik, targets: [Ana]}, {cast: Equal Treatment, respond: true}]
expect:
  - always: [{player: Ana, life: 18}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Equipoise
turn: {before: upkeep}
players: {Ana: {battlefield: [Equipoise, Plains, Grizzly Bears]}, Nik: {battlefield: [3 Forest, Memnite, Hill Giant]}}
script: [{choose: Nik}]
expect: [{always: [{card: Forest, count: 1}, {card: Memnite, count: 0}, {card: Hill Giant}]}, {outcomes: 1}]
---
source: Erdwal Illuminator
players: {Ana: {battlefield: [Erdwal Illuminator], hand: [2 Thraben Inspector], mana: {W: 2}}}
script: [{cast: Thraben Inspector}, {cast: Thraben Inspector}]
expect: [{always: {card: Clue, count: 3}}, {outcomes: 1}]
---
source: Erg Raiders
until: end
players: {Ana: {battlefield: [Erg Raiders, {card: Erg Raiders, sick: true}]}, Nik: {}}
expect: [{always: {player: Ana, life: 18}}]
---
source: "Eruth, Tormented Prophet"
players: {Ana: {mana: {U: 1}, battlefield: ["Eruth, Tormented Prophet"], hand: [Reach Through Mists], library: [Forest, Memnite]}}
script: [{cast: Reach Through Mists}, {play: Forest}, {cast: Memnite}]
expect: [{always: {zone: hand, count: 0}}]
---
source: Esix, Fractal Bloom
players:
  Ana: {mana: {W: 4}, hand: [2 Raise the Alarm], battlefield: ["Esix, Fractal Bloom"]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Raise the Alarm}
  - {choose: true}
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Hill Giant, player: Ana, count: 2}, {card: Soldier, count: 2}]
  - outcomes: 1
---
source: Esper Origins
players:
  Ana: {mana: {G: 2}, library: [], hand: [Esper Origins]}
script: [{cast: Esper Origins}]
expect:
  - always: [{player: Ana, life: 22}, {card: Esper Origins, zone: graveyard}]
  - outcomes: 1
---
source: Esper Origins
players:
  Ana: {mana: {G: 6}, library: [], hand: [Esper Origins]}
script: [{cast: Esper Origins}, {cast: Esper Origins}]
expect:
  - always: [{player: Ana, life: 24}, {zone: battlefield, count: 1, is: enchantment, counters: {finality: 1}}]
  - outcomes: 1
---
source: Esper Terra
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, Glorious Anthem]}, Nik: {}}
script: [{expect: [{always: {card: Glorious Anthem, token: true, has: haste}}]}]
until: end
expect: [{always: {card: Glorious Anthem, count: 1}}]
---
source: Esper Terra
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, {card: History of Benalia, counters: {lore: 1}}]}
  Nik: {}
expect: [{possible: [{card: History of Benalia, token: true, counters: {lore: 2}}, {card: Knight, count: 3}]}]
---
source: Esper Terra
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: Esper Terra, counters: {lore: 3}}], library: [Forest]}, Nik: {}}
expect: [{always: [{card: 'Terra, Magical Adept'}, {player: Ana, mana: '{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}'}]}]
---
source: Espers to Magicite
players:
  Ana: {mana: {B: 4}, hand: [Espers to Magicite]}
  Nik: {graveyard: [Grizzly Bears, Forest]}
script: [{cast: Espers to Magicite}]
expect:
  - always: {zone: exile, count: 2}
  - possible: {card: Grizzly Bears, player: Ana, is: artifact, is_not: creature}
  - outcomes: 2
---
source: Estinien Varlineau
players: {Ana: {battlefield: [Estinien Varlineau, Grizzly Bears]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Estinien Varlineau, defender: Nik}, {card: Grizzly Bears, defender: Oz}]}]
until: main2
expect: [{always: [{player: Ana, life: 19}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players:
  Ana: {battlefield: ["Estrid, the Masked", {card: Forest, tapped: true}, {card: Wild Growth, attached_to: Forest}, {card: Island, tapped: true}]}
script: [{activate: "Estrid, the Masked", ability: 1}]
expect: [{always: [{card: Forest, tapped: false}, {card: Island, tapped: true}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players: {Ana: {battlefield: ["Estrid, the Masked", Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{activate: "Estrid, the Masked", ability: 2}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears}, {zone: battlefield, count: 2}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players:
  Ana: {battlefield: [{card: "Estrid, the Masked", counters: {loyalty: 7}}], library: [Nyxborn Courser, Holy Strength]}
script: [{activate: "Estrid, the Masked", ability: 3}]
expect: [{always: {card: Holy Strength, attached_to: Nyxborn Courser}}, {outcomes: 1}]
---
source: Etali, Primal Conqueror
players:
  Ana: {hand: ['Etali, Primal Conqueror'], mana: {R: 7}, library: [Forest, Grizzly Bears, Island]}
  Nik: {library: [Hill Giant]}
script: [{cast: 'Etali, Primal Conqueror'}]
expect:
  - {always: [{card: Forest, zone: exile}, {card: Island, zone: library}]}
  - {possible: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Ana}]}
  - {outcomes: 4}
---
source: Etched Host Doombringer
players: {Ana: {hand: [Etched Host Doombringer, Invasion of Dominaria], mana: {B: 5, W: 3}}, Nik: {}}
script: [{cast: Invasion of Dominaria}, {cast: Etched Host Doombringer}]
expect: [{possible: {card: Invasion of Dominaria, counters: {defense: 2}}}, {possible: {player: Nik, life: 18}}]
---
source: Etched Slith
players: {Ana: {battlefield: [Etched Slith]}, Nik: {counters: {poison: 2}}}
script: [{attack: [Etched Slith]}]
expect: [{always: {card: Etched Slith, pt: 2/2}}, {possible: {player: Nik, counters: {poison: 1}}}]
---
source: Etching of Kumano
players: {Ana: {mana: {R: 1}, battlefield: [Etching of Kumano], hand: [Shock]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{always: {card: Memnite, zone: exile}}]
---
source: Eternal Flame
players:
  Ana: {mana: {R: 4}, battlefield: [3 Mountain], hand: [Eternal Flame]}
  Nik: {}
script: [{cast: Eternal Flame}]
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 18}]
---
source: Ether
players: {Ana: {battlefield: [Ether], hand: [Reach Through Mists], library: [3 Island]}}
script: [{cast: Reach Through Mists}]
expect: [{always: {zone: hand, count: 2}}]
---
source: "Ethereal Valkyrie"
players:
  Ana: {battlefield: ["Ethereal Valkyrie", Island], library: [Cancel]}
  Nik: {}
script: [{attack: ["Ethereal Valkyrie"]}]
expect: [{always: {zone: exile, face_down: true}}, {outcomes: 1}]
---
source: Ethersworn Canonist
players: {Ana: {mana: {R: 2}, hand: [2 Boltwave, Memnite]}, Nik: {battlefield: [Ethersworn Canonist]}}
script: [{cast: Boltwave}]
expect: [{illegal: {cast: Boltwave}}, {legal: {cast: Memnite}}]
---
source: "Etrata, the Silencer"
players: {Ana: {battlefield: ["Etrata, the Silencer"], library: []}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Etrata, the Silencer"]}]
expect: [{always: [{card: Grizzly Bears, zone: exile, counters: {hit: 1}}, {card: "Etrata, the Silencer", zone: library}]}, {outcomes: 1}]
---
source: "Etrata, the Silencer"
players: {Ana: {battlefield: ["Etrata, the Silencer"], library: []}, Nik: {battlefield: [Grizzly Bears], exile: [{card: Hill Giant, counters: {hit: 1}}, {card: Ornithopter, counters: {hit: 1}}]}}
script: [{attack: ["Etrata, the Silencer"]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: Eureka
players:
  Ana: {mana: {G: 4}, hand: [Eureka, 2 Grizzly Bears, Shock]}
  Nik: {hand: [Hill Giant]}
script: [{cast: Eureka}]
expect:
  - always: {card: Shock, zone: hand}
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - outcomes: 6
---
source: "Evelyn, the Covetous"
players: {Ana: {hand: ["Evelyn, the Covetous"], mana: {B: 8}, library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{cast: "Evelyn, the Covetous"}, {expect: [{legal: {play: Forest}}]}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {illegal: {play: Forest}}]
---
source: Even the Odds
players: {Ana: {mana: {W: 6}, hand: [2 Even the Odds]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Even the Odds}]
expect: [{illegal: {cast: Even the Odds}}]
---
source: Evendo Brushrazer
players: {Ana: {battlefield: [Evendo Brushrazer, Lotus Petal], exile: [{card: Forest, exiled_with: Evendo Brushrazer}], library: [Island]}}
script: [{expect: [{illegal: {play: Forest}}]}, {activate: Lotus Petal, produces: "{G}"}]
expect: [{legal: {play: Forest}}]
---
source: Eventide's Shadow
players:
  Ana: {mana: {B: 5}, hand: [Eventide's Shadow]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script: [{cast: Eventide's Shadow}]
expect:
  - possible: [{player: Ana, life: 18}, {zone: hand, count: 2}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 3
---
source: Ever-Watching Threshold
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Ever-Watching Threshold]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {zone: hand, player: Nik, count: 1}}]
---
source: Evercoat Ursine
players: {Ana: {battlefield: [Evercoat Ursine], exile: [{card: Grizzly Bears, exiled_with: Evercoat Ursine}, {card: Forest, exiled_with: Evercoat Ursine}]}}
script: [{attack: [Evercoat Ursine]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest}}, {outcomes: 3}]
---
source: Evershrike
players: {Ana: {graveyard: [Evershrike], mana: {W: 3}, hand: [Holy Strength]}}
script: [{activate: Evershrike, x: 1}]
expect: [{possible: {card: Evershrike, pt: 5/6}}, {possible: {card: Evershrike, zone: exile}}, {outcomes: 2}]
---
source: Everybody Lives!
players:
  Ana: {mana: {W: 2}, hand: [Everybody Lives!]}
  Nik: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: [Shock, Volcanic Fallout]}
script:
  - {cast: Everybody Lives!}
  - {resolve: all}
  - {expect: [{illegal: {cast: Shock, targets: [Ana]}}]}
  - {cast: Volcanic Fallout}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 20}, {card: Llanowar Elves}]
---
source: Everything Comes to Dust
players:
  Ana: {mana: {W: 9}, battlefield: [Grizzly Bears], hand: [Everything Comes to Dust]}
  Nik: {battlefield: [Runeclaw Bear, Hill Giant, Sol Ring, Glorious Anthem]}
script: [{cast: Everything Comes to Dust}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {card: Runeclaw Bear}
    - {card: Hill Giant, zone: exile}
    - {card: Sol Ring, zone: exile}
    - {card: Glorious Anthem, zone: exile}
---
source: Evil's Thrall
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {R: 3}, battlefield: [Chameleon Colossus], hand: [Evil's Thrall]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Evil's Thrall}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - always: {card: Hill Giant, player: Nik}
---
source: Evolving Door
players: {Ana: {battlefield: [Evolving Door, Memnite], library: [Grizzly Bears, Watchwolf], mana: {G: 3}}, Nik: {}}
script: [{activate: Evolving Door}]
expect: [{possible: {card: Grizzly Bears}}, {always: {card: Watchwolf, zone: library}}]
---
source: Exalted Dragon
players:
  Ana: {battlefield: [Exalted Dragon, Plains]}
  Nik: {}
script:
  - {attack: [Exalted Dragon]}
expect:
  - always: [{card: Plains, zone: graveyard}, {player: Nik, life: 15}]
  - outcomes: 1
---
source: "Excava, the Risen Past"
players: {Ana: {battlefield: ["Excava, the Risen Past"], graveyard: [Sol Ring, Holy Strength, Hill Giant]}}
script: [{attack: ["Excava, the Risen Past"]}]
expect: [{possible: {card: Sol Ring, pt: 1/1, has: flying, counters: {finality: 1}}}, {outcomes: 2}]
---
source: "Excess"
players:
  Ana: {graveyard: [Indulge // Excess], battlefield: [Fencing Ace, Grizzly Bears, 2 Mountain]}
  Nik: {}
script: [{attack: [Fencing Ace, Grizzly Bears]}, {cast: Excess, at: main2}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
source: Exchange of Words
players:
  Ana: {mana: {U: 3, W: 2}, hand: [Exchange of Words, Disenchant], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Exchange of Words}
  - {resolve: all}
  - {expect: [{always: [{card: Grizzly Bears, has: [flying]}, {card: Serra Angel, lacks: [flying]}]}]}
  - {cast: Disenchant, targets: [Exchange of Words]}
expect:
  - always: [{card: Grizzly Bears, lacks: [flying]}, {card: Serra Angel, has: [flying]}]
---
source: "Exotic Pets"
players:
  Ana: {hand: ["Exotic Pets"], battlefield: [{card: Memnite, counters: {shield: 2, +1/+1: 1}}], mana: {W: 2, U: 1}}
  Nik: {}
script: [{cast: "Exotic Pets"}]
expect: [{possible: {card: Fish, counters: {shield: 1, +1/+1: 1}}}, {always: {card: Fish, pt: 2/2, count: 1}}, {outcomes: 2}]
---
source: Expand the Sphere
players:
  Ana: {mana: {G: 4}, library: [Forest], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}],
      hand: [Expand the Sphere]}
script: [{cast: Expand the Sphere}]
expect:
  - possible: [{card: Forest}, {card: Grizzly Bears, pt: 4/4}]
  - never: [{card: Forest}, {card: Grizzly Bears, pt: 5/5}]
  - possible: {card: Grizzly Bears, pt: 5/5}
  - outcomes: 5
---
source: Expedited Inheritance
players: {Ana: {battlefield: [Expedited Inheritance], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears], library: [Forest, 2 Swamp]}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {play: Forest, by: Nik, at: {turn: 2, step: main1}}]
expect: [{possible: [{card: Forest, player: Nik}, {card: Swamp, zone: exile, count: 1}]}]
---
source: Expel the Unworthy
players:
  Ana: {mana: {W: 5}, hand: [Expel the Unworthy]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Expel the Unworthy}]
expect:
  - possible: [{card: Craw Wurm, zone: exile}, {player: Nik, life: 26}]
  - outcomes: 1
---
source: Experimental Frenzy
players: {Ana: {battlefield: [Experimental Frenzy], hand: [Forest, Memnite], library: [Island]}}
expect: [{illegal: {play: Forest}}, {illegal: {cast: Memnite}}, {legal: {play: Island}}]
---
source: Experimental Lab
players: {Ana: {mana: {G: 4}, hand: [Experimental Lab], library: [Forest]}}
script: [{cast: Experimental Lab}]
expect: [{always: {face_down: true, zone: battlefield, pt: 4/4, has: trample}}, {outcomes: 1}]
---
source: Expert-Level Safe
players: {Ana: {mana: {C: 3}, hand: [Expert-Level Safe], library: [3 Forest]}, Nik: {}}
script: [{cast: Expert-Level Safe}, {activate: Expert-Level Safe}]
expect:
  - possible: [{card: Forest, zone: hand, count: 2}, {card: Expert-Level Safe, zone: graveyard}]
  - possible: {zone: exile, count: 3}
  - outcomes: 2
---
source: Explore the Vastlands
players:
  Ana: {mana: {R: 3}, library: [Forest, Shock, Grizzly Bears], hand: [Explore the Vastlands]}
  Nik: {library: [Island]}
script: [{cast: Explore the Vastlands}]
expect:
  - always: [{player: Ana, life: 23}, {player: Nik, life: 23}, {card: Grizzly Bears, zone: library}]
  - possible: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 1}]
  - outcomes: 8
---
source: "Explosion of Riches"
players:
  Ana: {hand: ["Explosion of Riches"], mana: {R: 6}}
  Nik: {}
script: [{cast: "Explosion of Riches"}]
expect: [{possible: {player: Nik, life: 15}}, {possible: [{player: Nik, life: 10}, {zone: hand, player: Nik}]}, {outcomes: 2}]
---
source: Explosive Revelation
players:
  Ana: {mana: {R: 5}, library: [Forest, Hill Giant], hand: [Explosive Revelation]}
  Nik: {}
script: [{cast: Explosive Revelation, targets: [Nik]}]
expect:
  - always: [{player: Nik, life: 16}, {card: Hill Giant, zone: hand}]
  - outcomes: 1
---
source: Expose the Culprit
players: {Ana: {mana: {R: 2}, hand: [Expose the Culprit], battlefield: [Dog Walker, Hill Giant]}}
script: [{cast: Expose the Culprit, modes: [2]}]
expect: [{possible: {zone: battlefield, face_down: true, has: ward}}, {always: {card: Hill Giant}}, {outcomes: 2}]
---
source: Expropriate
players: {Ana: {mana: {U: 9}, hand: [Expropriate], battlefield: [Island]}, Nik: {battlefield: [Forest, Gladecover Scout]}}
script: [{cast: Expropriate}, {choose: time}, {choose: money, by: Nik}]
until: {turn: 2, step: main1}
expect:
  - always: [{zone: battlefield, player: Ana, count: 2}, {zone: hand, player: Ana, count: 1}, {card: Expropriate, zone: exile}]
  - outcomes: 2
---
source: Exquisite Firecraft
players:
  Ana: {mana: {R: 3}, graveyard: [2 Shock], hand: [Exquisite Firecraft]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Exquisite Firecraft, targets: [Nik]}, {cast: Counterspell, respond: true}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
source: "Exterminator Magmarch"
players:
  Ana: {battlefield: ["Exterminator Magmarch"], hand: [Murder], mana: {B: 3}}
  Nik: {battlefield: [2 Memnite]}
  Eva: {battlefield: [Hill Giant, Sol Ring, Gladecover Scout]}
script: [{cast: Murder, targets: [Memnite]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Memnite, count: 1}]}, {outcomes: 1}]
---
source: Extraordinary Journey
players: {Ana: {battlefield: [Extraordinary Journey], hand: [Memnite, Cloudshift], mana: {W: 1}, library: [2 Forest]}, Nik: {}}
script: [{cast: Memnite}, {expect: [{always: {card: Forest, zone: hand, count: 0}}]}, {cast: Cloudshift}]
expect: [{always: {card: Forest, zone: hand, count: 1}}]
---
source: Extraordinary Journey
players: {Ana: {battlefield: [Extraordinary Journey], hand: [Reckless Impulse], mana: {R: 2}, library: [Memnite, 3 Forest]}, Nik: {}}
script: [{cast: Reckless Impulse}, {cast: Memnite}]
expect: [{always: {card: Forest, zone: hand, count: 1}}]
---
source: Eye of Ojer Taq
players: {Ana: {mana: {C: 6}, battlefield: [{card: Eye of Ojer Taq, tapped: true}, Grizzly Bears], graveyard: [Hill Giant, Shock]}}
script: [{activate: Eye of Ojer Taq, ability: craft}]
expect: [{always: [{card: Apex Observatory, tapped: true}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
---
source: Eye of Singularity
players: {Ana: {battlefield: [2 Grizzly Bears, 2 Forest, Memnite], hand: [Eye of Singularity, Memnite], mana: {W: 4}}, Nik: {}}
script: [{cast: Eye of Singularity}, {cast: Memnite}]
expect: [{always: [{card: Grizzly Bears, count: 0}, {card: Forest, count: 2}, {card: Memnite, count: 1}]}]
---
source: Eye of the Storm
players: {Ana: {hand: [Sacred Nectar], mana: {W: 2}}, Nik: {battlefield: [Eye of the Storm], exile: [{card: Chaplain's Blessing, exiled_with: Eye of the Storm}]}}
script: [{cast: Sacred Nectar}]
expect: [{possible: {player: Ana, life: 29}}, {outcomes: 4}]
---
source: Eye of Yawgmoth
players: {Ana: {battlefield: [Eye of Yawgmoth, Grizzly Bears], mana: {B: 3}, library: [Forest, Island, Swamp]}}
script: [{activate: Eye of Yawgmoth}]
expect: [{always: [{zone: hand, count: 1}, {zone: exile, count: 1}, {card: Swamp, zone: library}]}, {outcomes: 2}]
---
source: Ezio Auditore da Firenze
players:
  Ana: {hand: [Royal Assassin], battlefield: [Ezio Auditore da Firenze, 2 Swamp]}
  Nik: {}
script:
  - {attack: [Ezio Auditore da Firenze]}
  - {cast: Royal Assassin, at: main2}
expect:
  - always: {card: Royal Assassin, zone: battlefield}
---
source: Ezuri's Predation
players:
  Ana: {mana: {G: 8}, hand: [Ezuri's Predation]}
  Nik: {battlefield: [Grizzly Bears, Craw Wurm]}
script: [{cast: Ezuri's Predation}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 2}, {zone: battlefield, player: Ana, count: 1, damage: 2}]
  - outcomes: 1
