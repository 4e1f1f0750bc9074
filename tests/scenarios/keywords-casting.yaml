id: keywords/flashback
title: A spell cast with flashback is exiled
source: CR 702.34a
players:
  Ana:
    graveyard: [Firebolt]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: Firebolt, targets: [Nik]}
expect:
  - always: [{card: Firebolt, zone: exile}, {player: Nik, life: 18}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/flashback-countered
title: Flashback exiles a spell that is returned to the hand
source: CR 702.34a
players:
  Ana:
    graveyard: [Firebolt]
    mana: "{R}{R}{R}{R}{R}"
  Nik:
    hand: [Remand]
    mana: "{U}{U}"
script:
  - {cast: Firebolt, targets: [Nik]}
  - {cast: Remand, respond: true}
expect:
  - always: [{card: Firebolt, zone: exile}, {player: Nik, life: 20}]
  - outcomes: 1
---
id: keywords/jump-start-and-retrace
title: Jump-start exiles the card and retrace does not
source: CR 702.133a
players:
  Ana:
    graveyard: [Radical Idea, Flame Jab]
    hand: [Forest, Grizzly Bears]
    library: [Island]
    mana: "{R}"
    battlefield: [2 Island]
  Nik: {}
script:
  - {cast: Flame Jab, targets: [Nik], pay: []}
  - {cast: Radical Idea, pay: [2 Island]}
expect:
  - always: [{card: Flame Jab, zone: graveyard}, {card: Radical Idea, zone: exile}, {zone: hand, count: 1}]
  - outcomes: 1
---
id: keywords/aftermath
title: Aftermath is cast only from a graveyard
source: CR 702.127a
players:
  Ana:
    hand: [Cut // Ribbons]
    mana: "{R}{R}{B}{B}{B}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {expect: [{illegal: {cast: Ribbons}, because: ["702.127a"]}]}
  - {cast: Cut, pay: []}
  - {cast: Ribbons, x: 1}
expect:
  - always: [{card: Cut, zone: exile}, {player: Nik, life: 19}]
  - outcomes: 1
---
id: keywords/escape
title: Escape exiles other cards
source: CR 702.138a
players:
  Ana:
    graveyard: [Fruit of Tizerus, 3 Swamp]
    mana: "{B}{B}{B}{B}"
  Nik: {}
script:
  - {cast: Fruit of Tizerus, targets: [Nik]}
expect:
  - always: [{card: Swamp, zone: exile, count: 3}, {card: Fruit of Tizerus, zone: graveyard}]
  - outcomes: 1
---
id: keywords/disturb
title: Disturb casts the back face
source: CR 702.146a
players:
  Ana:
    graveyard: [Baithook Angler]
    mana: "{U}{U}"
script:
  - {cast: Baithook Angler // Hook-Haunt Drifter}
expect:
  - always: {card: Hook-Haunt Drifter, has: [flying], mana_value: 2}
  - outcomes: 1
---
id: keywords/harmonize
title: A tapped creature's power pays for harmonize
source: CR 702.180a
cards:
  - name: Chord
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nHarmonize {3}"
players:
  Ana:
    graveyard: [Chord]
    battlefield: [Hill Giant]
script:
  - {cast: Chord}
expect:
  - always: [{card: Chord, zone: exile}, {card: Hill Giant, tapped: true}]
  - outcomes: 1
---
id: keywords/mayhem
title: Mayhem needs a discard this turn
source: CR 702.187b
cards:
  - name: Goon
    mana_cost: "{5}"
    type_line: Creature — Human
    oracle_text: "Mayhem {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Putrid Imp]
    hand: [{card: Goon, id: new}]
    graveyard: [{card: Goon, id: old}]
script:
  - {activate: Putrid Imp}
expect:
  - legal: {cast: new}
  - illegal: {cast: old}
  - outcomes: 1
---
id: keywords/evoke
title: An evoked creature is sacrificed
source: CR 702.74a
players:
  Ana:
    hand: [Mulldrifter]
    mana: "{U}{U}{U}"
script:
  - {cast: Mulldrifter}
expect:
  - always: [{card: Mulldrifter, zone: graveyard}, {zone: hand, count: 2}]
  - outcomes: 1
---
id: keywords/dash
title: A dashed creature attacks and returns
source: CR 702.109a
players:
  Ana:
    hand: [Mardu Scout]
    mana: "{R}{R}"
  Nik: {}
script:
  - {cast: Mardu Scout, with: [dash]}
  - {attack: [Mardu Scout]}
until: end
expect:
  - always: [{card: Mardu Scout, zone: hand}, {player: Nik, life: 17}]
  - outcomes: 1
---
id: keywords/blitz
title: A blitzed creature is sacrificed for a card
source: CR 702.152a
cards:
  - name: Runner
    mana_cost: "{5}"
    type_line: Creature — Human
    oracle_text: "Blitz {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Runner]
    library: [Island]
script:
  - {cast: Runner}
until: end
expect:
  - always: [{card: Runner, zone: graveyard}, {card: Island, zone: hand}]
  - outcomes: 1
---
id: keywords/warp
title: A warped permanent can be cast from exile on a later turn
source: CR 702.185a
cards:
  - name: Comet
    mana_cost: "{1}"
    type_line: Creature — Alien
    oracle_text: "Warp {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Comet]
    battlefield: [Forest]
script:
  - {cast: Comet, with: [warp]}
  - {cast: Comet, at: {turn: 3, step: main1}}
expect:
  - always: [{card: Comet}, {card: Forest, tapped: true}]
  - outcomes: 1
---
id: keywords/impending
title: An impending permanent is no creature until its counters are gone
source: CR 702.176a
cards:
  - name: Doom
    mana_cost: "{9}"
    type_line: Enchantment Creature — Avatar
    oracle_text: "Impending 1—{0}"
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Doom]
script:
  - {cast: Doom}
  - expect: [{always: [{card: Doom, is_not: [creature], counters: {time: 1}}]}]
until: end
expect:
  - always: {card: Doom, pt: 5/5, is: [creature]}
  - outcomes: 1
---
id: keywords/awaken
title: Awaken adds a land as a target
source: CR 702.113a
players:
  Ana:
    hand: [Coastal Discovery]
    battlefield: [Plains]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Coastal Discovery, with: [awaken], pay: []}
expect:
  - always: {card: Plains, pt: 4/4, has: [haste], is: [land, Elemental]}
  - outcomes: 1
---
id: keywords/emerge
title: Emerge takes off the sacrificed creature's mana value
source: CR 702.119a
players:
  Ana:
    hand: [Wretched Gryff]
    battlefield: [Hill Giant]
    mana: "{U}{U}"
script:
  - {cast: Wretched Gryff}
expect:
  - always: [{card: Wretched Gryff}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
id: keywords/surge-and-spectacle
title: Surge and spectacle need something to have happened
source: CR 702.117a
players:
  Ana:
    hand: [Skewer the Critics, Jwar Isle Avenger, Shock]
    battlefield: [2 Mountain]
  Nik: {}
script:
  - {expect: [{illegal: {cast: Skewer the Critics}}]}
  - {cast: Shock, targets: [Nik]}
expect:
  - legal: {cast: Skewer the Critics, with: [spectacle]}
  - outcomes: 1
---
id: keywords/prototype
title: A prototyped spell is smaller, and so is its copy
source: CR 718.3d
players:
  Ana:
    hand: [Goring Warplow, {card: Clone, id: copy}]
    mana: "{B}{B}"
    battlefield: [4 Island]
script:
  - {cast: Goring Warplow, pay: []}
  - {cast: Clone}
  - {choose: Goring Warplow}
expect:
  - always: {card: Goring Warplow, count: 2, pt: 1/1, is: [black], mana_value: 2}
  - outcomes: 1
---
id: keywords/bestow
title: A bestowed Aura becomes a creature when its host dies
source: CR 702.103f
players:
  Ana:
    hand: [Nyxborn Rollicker, Lightning Bolt]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}"
script:
  - {cast: Nyxborn Rollicker, with: [bestow]}
  - expect: [{always: [{card: Nyxborn Rollicker, is: [Aura], is_not: [creature]}, {card: Grizzly Bears, pt: 3/3}]}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - always: {card: Nyxborn Rollicker, pt: 1/1, is_not: [Aura]}
  - outcomes: 1
---
id: keywords/bestow-without-target
title: A bestowed spell without its target resolves as a creature
source: CR 702.103e
players:
  Ana:
    hand: [Nyxborn Rollicker, Shock]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}"
script:
  - {cast: Nyxborn Rollicker, with: [bestow]}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Nyxborn Rollicker, pt: 1/1, is: [creature]}
  - outcomes: 1
---
id: keywords/bestow-is-no-creature-spell
title: A ban on creature spells does not stop bestow
source: CR 702.103d example 1
tags: [cr-example]
cards:
  - name: Embargo
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creature spells can't be cast."
players:
  Ana:
    hand: [Nyxborn Rollicker]
    battlefield: [Grizzly Bears, Embargo]
    mana: "{R}{R}"
expect:
  - legal: {cast: Nyxborn Rollicker, with: [bestow]}
  - illegal: {cast: Nyxborn Rollicker, with: []}
  - outcomes: 1
---
id: keywords/bestow-from-library
title: Leave to cast creature spells does not cover bestow
source: CR 702.103d example 2
tags: [cr-example]
players:
  Ana:
    library: [Nyxborn Rollicker]
    battlefield: [Garruk's Horde]
    mana: "{R}{R}"
expect:
  - legal: {cast: Nyxborn Rollicker, with: []}
  - illegal: {cast: Nyxborn Rollicker, with: [bestow]}
  - outcomes: 1
---
id: keywords/overload
title: An overloaded spell reaches what it could not target
source: CR 702.96b
players:
  Ana:
    hand: [Electrickery]
    mana: "{R}{R}"
    battlefield: [Llanowar Elves]
  Nik:
    battlefield: [Gladecover Scout, Eager Cadet]
script:
  - {cast: Electrickery, with: [overload]}
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 1
---
id: keywords/madness
title: A discarded card with madness is cast or goes to the graveyard
source: CR 702.35a
players:
  Ana:
    battlefield: [Putrid Imp]
    hand: [Basking Rootwalla]
script:
  - {activate: Putrid Imp}
expect:
  - possible: {card: Basking Rootwalla}
  - possible: {card: Basking Rootwalla, zone: graveyard}
  - outcomes: 2
---
id: keywords/miracle
title: Only the first card drawn is a miracle
source: CR 702.94a
players:
  Ana:
    hand: [Divination]
    library: [Thunderous Wrath, Thunderous Wrath]
    battlefield: [2 Mountain]
    mana: "{U}{U}{U}"
  Nik: {}
script:
  - {cast: Divination, pay: []}
expect:
  - possible: {player: Nik, life: 15}
  - never: {player: Nik, life: 10}
  - outcomes: 3
---
id: keywords/buyback
title: Buyback returns the card
source: CR 702.27a
players:
  Ana:
    hand: [Searing Touch]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: Searing Touch, targets: [Nik]}
expect:
  - possible: [{card: Searing Touch, zone: hand}, {player: Ana, mana: ""}]
  - outcomes: 2
---
id: keywords/rebound
title: Rebound offers the spell once more
source: CR 702.88a
players:
  Ana:
    hand: [Staggershock]
    mana: "{R}{R}{R}"
  Nik: {}
script:
  - {cast: Staggershock, targets: [Nik]}
until: {turn: 3, step: upkeep}
expect:
  - possible: [{player: Nik, life: 16}, {card: Staggershock, zone: graveyard}]
  - possible: [{player: Nik, life: 18}, {card: Staggershock, zone: exile}]
  - outcomes: 3
---
id: keywords/foretell
title: A foretold card waits for a later turn
source: CR 702.143a
players:
  Ana:
    hand: [{card: Demon Bolt, id: bolt}]
    battlefield: [3 Mountain]
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {special: Demon Bolt, kind: foretell}
  - {expect: [{illegal: {cast: bolt}}, {always: {card: bolt, zone: exile, face_down: true}}]}
  - {cast: bolt, at: {turn: 2, step: upkeep}}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
id: keywords/plot
title: A plotted card is cast later, as a sorcery, for nothing
source: CR 702.170d
cards:
  - name: Scheme
    mana_cost: "{9}"
    type_line: Instant
    oracle_text: "You gain 3 life.\nPlot {0}"
players:
  Ana:
    hand: [Scheme]
script:
  - {special: Scheme, kind: plot}
  - {expect: [{illegal: {cast: Scheme}, because: ["702.170d"]}], at: {turn: 3, step: upkeep}}
  - {cast: Scheme, at: main1}
expect:
  - always: {player: Ana, life: 23}
  - outcomes: 1
---
id: keywords/suspend
title: A suspended creature comes with haste
source: CR 702.62a
cards:
  - name: Sleeper
    mana_cost: "{9}"
    type_line: Creature — Giant
    oracle_text: "Suspend 1—{0}"
    power: "4"
    toughness: "4"
players:
  Ana:
    hand: [Sleeper]
script:
  - {special: Sleeper, kind: suspend}
  - expect: [{always: [{card: Sleeper, zone: exile, counters: {time: 1}}]}]
  - {choose: true}
until: {turn: 3, step: upkeep}
expect:
  - always: {card: Sleeper, has: [haste]}
  - outcomes: 1
---
id: keywords/suspend-timing
title: A sorcery cannot be suspended in the upkeep
source: CR 702.62a
players:
  Ana:
    hand: [Rift Bolt]
    mana: "{R}"
turn: {step: upkeep}
expect:
  - illegal: {special: Rift Bolt, kind: suspend}
  - outcomes: 1
---
id: keywords/entwine-and-escalate
title: Escalate is paid for each further mode
source: CR 702.120a
players:
  Ana:
    hand: [Borrowed Hostility]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}{R}"
script:
  - {cast: Borrowed Hostility}
expect:
  - possible: [{card: Grizzly Bears, pt: 5/2, has: [first strike]}, {player: Ana, mana: ""}]
  - outcomes: 3
---
id: keywords/bargain
title: Bargain sacrifices a token
source: CR 702.166a
cards:
  - name: Deal
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Bargain\nYou gain 1 life. If this spell was bargained, you gain 2 life."
players:
  Ana:
    hand: [Deal]
    battlefield: [{token: Food}, Grizzly Bears]
script:
  - {cast: Deal}
expect:
  - possible: [{player: Ana, life: 23}, {card: Food, count: 0}]
  - outcomes: 2
---
id: keywords/offspring-and-squad
title: Offspring and squad make copies
source: CR 702.157a
cards:
  - name: Troop
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Squad {1}"
    power: "2"
    toughness: "2"
  - name: Doe
    mana_cost: "{0}"
    type_line: Creature — Elk
    oracle_text: "Offspring {0}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [Troop, Doe]
    mana: "{C}{C}"
script:
  - {cast: Doe, with: [offspring]}
  - {cast: Troop}
expect:
  - always: {card: Doe, token: true, pt: 1/1}
  - possible: {card: Troop, count: 3}
  - outcomes: 3
---
id: keywords/convoke-after-discount
title: Convoke pays what is left after reductions
source: CR 702.51b example 1
tags: [cr-example]
players:
  Ana:
    hand: [Siege Wurm]
    battlefield: [Heartless Summoning, 2 Grizzly Bears, 3 Hill Giant]
script:
  - {cast: Siege Wurm}
expect:
  - always: [{card: Siege Wurm}, {zone: battlefield, tapped: true, count: 5}]
  - outcomes: 1
---
id: keywords/convoke-colours
title: A creature pays only for its own colour
source: CR 702.51a
players:
  Ana:
    hand: [Siege Wurm]
    battlefield: [Grizzly Bears, 6 Hill Giant]
expect:
  - illegal: {cast: Siege Wurm}
  - outcomes: 1
---
id: keywords/delve-and-improvise
title: Delve and improvise pay for generic mana only
source: CR 702.66a
players:
  Ana:
    hand: [Gurmag Angler, Bastion Inventor]
    graveyard: [7 Forest]
    battlefield: [6 Ornithopter]
    mana: "{B}"
expect:
  - legal: {cast: Gurmag Angler}
  - illegal: {cast: Bastion Inventor}
  - outcomes: 1
---
id: keywords/split-second
title: Split second leaves only mana abilities
source: CR 702.61a
players:
  Ana:
    hand: [Sudden Shock]
    mana: "{R}{R}"
  Nik:
    battlefield: [Prodigal Sorcerer, Island]
    hand: [Unsummon]
script:
  - {cast: Sudden Shock, targets: [Prodigal Sorcerer]}
  - {activate: Island, respond: true}
  - {expect: [{illegal: {cast: Unsummon, respond: true}, because: ["702.61a"]}, {illegal: {activate: Prodigal Sorcerer, respond: true}}], respond: true}
expect:
  - always: {card: Prodigal Sorcerer, zone: graveyard}
  - outcomes: 1
---
id: keywords/morph
title: A morph is cast face down and turned up for its cost
source: CR 702.37e
players:
  Ana:
    hand: [{card: Branchsnap Lorian, id: morph}]
    mana: "{G}{G}{G}{G}"
script:
  - {cast: morph, with: [morph]}
  - expect: [{always: [{card: morph, pt: 2/2, face_down: true, lacks: [trample], mana_value: 0}]}]
  - {special: morph, kind: turn_face_up}
expect:
  - always: {card: Branchsnap Lorian, pt: 4/1}
  - outcomes: 1
---
id: keywords/megamorph
title: Megamorph adds a counter, and triggers see the turning
source: CR 702.37b
cards:
  - name: Lurker
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Megamorph {0}\nWhen this creature is turned face up, you gain life equal to its power."
    power: "3"
    toughness: "3"
players:
  Ana:
    battlefield: [{card: Lurker, face_down: true, id: morph}]
script:
  - {special: morph}
expect:
  - always: [{card: Lurker, pt: 4/4}, {player: Ana, life: 24}]
  - outcomes: 1
---
id: keywords/morph-under-humility
title: A morph that would have no abilities cannot be turned up
source: CR 702.37e
players:
  Ana:
    battlefield: [{card: Branchsnap Lorian, face_down: true, id: morph}, Humility]
    mana: "{G}"
expect:
  - illegal: {special: morph, kind: turn_face_up}
    because: ["702.37e"]
  - outcomes: 1
---
id: keywords/disguise
title: A disguised creature has ward
source: CR 702.168a
cards:
  - name: Spy
    mana_cost: "{9}"
    type_line: Creature — Human
    oracle_text: "Disguise {9}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [{card: Spy, id: spy}]
    mana: "{C}{C}{C}"
  Nik:
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: spy}
  - {cast: Shock, targets: [spy]}
expect:
  - always: {card: spy, face_down: true}
  - outcomes: 1
---
id: keywords/manifest
title: A manifested creature card turns up for its mana cost
source: CR 701.40b
players:
  Ana:
    hand: [Soul Summons]
    library: [{card: Grizzly Bears, id: top}]
    mana: "{W}{W}"
    battlefield: [2 Forest]
script:
  - {cast: Soul Summons, pay: []}
  - {special: top, kind: turn_face_up}
expect:
  - always: {card: Grizzly Bears, face_down: false}
  - outcomes: 1
---
id: keywords/storm
title: Storm counts only the spells before it
source: CR 702.40a
players:
  Ana:
    hand: [Ornithopter, Weather the Storm, Shock]
    mana: "{G}{G}"
    battlefield: [Mountain]
  Nik: {}
script:
  - {cast: Ornithopter}
  - {cast: Weather the Storm, pay: []}
  - {cast: Shock, targets: [Nik], respond: true}
expect:
  - always: {player: Ana, life: 26}
  - outcomes: 1
---
id: keywords/replicate-and-conspire
title: Replicate and conspire copy a spell
source: CR 702.56a
cards:
  - name: Echoes
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Replicate {1}\nYou gain 1 life."
  - name: Cabal
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: "You gain 10 life.\nConspire"
players:
  Ana:
    hand: [Echoes, Cabal]
    battlefield: [2 Grizzly Bears]
    mana: "{G}{G}{G}"
script:
  - {cast: Cabal, with: [conspire]}
  - {cast: Echoes}
expect:
  - possible: {player: Ana, life: 43}
  - outcomes: 3
---
id: keywords/casualty
title: Casualty needs enough power
source: CR 702.153a
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Casualty 2\nYou gain 1 life."
players:
  Ana:
    hand: [Toll]
    battlefield: [Grizzly Bears, Llanowar Elves]
script:
  - {cast: Toll}
expect:
  - possible: {player: Ana, life: 22}
  - always: {card: Llanowar Elves}
  - outcomes: 2
---
id: keywords/cascade
title: Cascade passes lands and dearer cards
source: CR 702.85a
players:
  Ana:
    hand: [Bloodbraid Elf]
    library: [Forest, Hill Giant, Grizzly Bears, Island]
    mana: "{R}{R}{G}{G}"
script:
  - {cast: Bloodbraid Elf}
expect:
  - possible: {card: Grizzly Bears}
  - always: {zone: exile, count: 0}
  - outcomes: 2
---
id: keywords/fuse
title: A fused spell does both halves
source: CR 702.102a
players:
  Ana:
    hand: [Wear // Tear]
    mana: "{R}{R}{W}"
  Nik:
    battlefield: [Sol Ring, Crusade]
script:
  - {cast: Wear // Tear, with: [fuse]}
expect:
  - always: {zone: battlefield, count: 0}
  - outcomes: 1
---
id: keywords/splice-stays-in-hand
title: A spliced card stays in the hand
source: CR 702.47a example 1
tags: [cr-example]
players:
  Ana:
    hand: [Reach Through Mists, Glacial Ray]
    library: [Island]
    mana: "{U}{R}{R}"
  Nik: {}
script:
  - {cast: Reach Through Mists, with: [splice], targets: [Nik]}
expect:
  - always: [{card: Glacial Ray, zone: hand}, {player: Nik, life: 18}, {card: Island, zone: hand}]
  - outcomes: 1
---
id: keywords/splice-keeps-colour
title: Spliced text has the colour of the spell
source: CR 702.47c example 1
tags: [cr-example]
players:
  Ana:
    hand: [Reach Through Mists, Glacial Ray]
    mana: "{U}{R}{R}"
  Nik:
    battlefield: [Silver Knight]
script:
  - {cast: Reach Through Mists, with: [splice], targets: [Silver Knight]}
expect:
  - always: {card: Silver Knight, zone: graveyard}
  - outcomes: 1
---
id: keywords/cipher
title: An encoded card is copied on combat damage
source: CR 702.99a
cards:
  - name: Whisper
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nCipher"
players:
  Ana:
    hand: [Whisper]
    battlefield: [Grizzly Bears]
  Nik: {}
script:
  - {cast: Whisper}
  - {attack: [Grizzly Bears]}
expect:
  - possible: [{player: Ana, life: 22}, {card: Whisper, zone: exile}]
  - outcomes: 3
---
id: keywords/sunburst
title: Sunburst counts colours
source: CR 702.44a
players:
  Ana:
    hand: [Skyreach Manta]
    mana: "{W}{W}{U}{B}{C}"
script:
  - {cast: Skyreach Manta}
expect:
  - always: {card: Skyreach Manta, pt: 3/3}
  - outcomes: 1
---
id: keywords/sneak
title: A creature cast for its sneak cost enters attacking
source: CR 702.190b
cards:
  - name: Shadowfoot
    mana_cost: "{9}"
    type_line: Creature — Ninja
    oracle_text: "Sneak {0}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [Shadowfoot]
    battlefield: [Ornithopter]
  Nik: {}
script:
  - {attack: [Ornithopter]}
  - {cast: Shadowfoot, at: blockers}
expect:
  - always: [{player: Nik, life: 17}, {card: Ornithopter, zone: hand}]
  - outcomes: 1
---
id: keywords/delve-is-optional
title: Delve need not be used
source: CR 702.66a
players:
  Ana:
    hand: [Become Immense]
    battlefield: [6 Forest, Ornithopter]
    graveyard: [Swamp]
script:
  - {cast: Become Immense}
expect:
  - possible: {card: Swamp, zone: graveyard}
  - possible: [{card: Swamp, zone: exile}, {card: Forest, tapped: false, count: 1}]
  - outcomes: 2
---
id: keywords/waterbend
title: Creatures pay only for the waterbend part of a cost
source: CR 701.67b
cards:
  - name: Wave
    mana_cost: "{1}"
    type_line: Sorcery
    oracle_text: "As an additional cost to cast this spell, waterbend {1}.\nYou gain 1 life."
  - name: Well
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Waterbend {2}: You gain 1 life."
players:
  Ana:
    hand: [Wave]
    battlefield: [Well, 2 Ornithopter]
expect:
  - illegal: {cast: Wave}
  - legal: {activate: Well}
  - outcomes: 1
---
id: keywords/assist
title: Another player may pay the generic mana
source: CR 702.132a
cards:
  - name: Plea
    mana_cost: "{2}{W}"
    type_line: Sorcery
    oracle_text: "Assist\nYou gain 1 life."
players:
  Ana:
    hand: [Plea]
    mana: "{W}{C}"
  Nik:
    battlefield: [Forest]
script:
  - {cast: Plea}
expect:
  - always: [{card: Forest, tapped: true}, {player: Ana, life: 21}]
  - outcomes: 1
---
id: keywords/offering
title: An offering pays part of the cost, at instant speed
source: CR 702.48c
cards:
  - name: Patron
    mana_cost: "{3}{R}{R}"
    type_line: Creature — Spirit
    oracle_text: "Goblin offering"
    power: "6"
    toughness: "6"
players:
  Ana:
    hand: [Patron]
    battlefield: [Goblin Piker]
    mana: "{R}{C}{C}"
turn: {step: upkeep}
script:
  - {cast: Patron}
expect:
  - always: [{card: Patron}, {card: Goblin Piker, zone: graveyard}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/gift
title: A gift is given only if it was promised
source: CR 702.174a
players:
  Ana:
    hand: [Crumb and Get It]
    battlefield: [Grizzly Bears]
    mana: "{W}"
  Nik: {}
script:
  - {cast: Crumb and Get It}
expect:
  - possible: [{card: Food, player: Nik}, {card: Grizzly Bears, has: [indestructible]}]
  - possible: [{card: Food, count: 0}, {card: Grizzly Bears, lacks: [indestructible]}]
  - outcomes: 2
---
id: keywords/epic
title: An epic spell is copied once each upkeep
source: CR 702.50a
cards:
  - name: Saga of Ages
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nEpic"
players:
  Ana:
    hand: [Saga of Ages, Ornithopter]
script:
  - {cast: Saga of Ages}
until: {turn: 5, step: main1}
expect:
  - always: {player: Ana, life: 23}
  - illegal: {cast: Ornithopter}
  - outcomes: 1
---
id: keywords/ripple
title: Ripple casts cards with the same name
source: CR 702.60a
cards:
  - name: Wavelet
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Ripple 2\nYou gain 1 life."
players:
  Ana:
    hand: [Wavelet]
    library: [Wavelet, Forest]
script:
  - {cast: Wavelet}
expect:
  - possible: {player: Ana, life: 22}
  - never: {player: Ana, life: 23}
  - outcomes: 3
---
id: keywords/mutate
title: A mutated creature has all the abilities, and its cards leave together
source: CR 702.140e
cards:
  - name: Graft Beast
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Mutate {0}\nWhenever this creature mutates, you gain 2 life."
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Graft Beast, Unsummon]
    battlefield: [Ornithopter]
    mana: "{U}"
script:
  - {cast: Graft Beast}
  - {expect: [{possible: {card: Graft Beast, pt: 5/5, has: [flying]}}, {possible: {card: Ornithopter, pt: 0/2}}, {always: {zone: battlefield, count: 1}}]}
  - {cast: Unsummon}
expect:
  - always: [{zone: hand, count: 2}, {player: Ana, life: 22}]
  - outcomes: 1
---
id: keywords/mutate-without-target
title: A mutating spell without its target is a creature
source: CR 702.140b
cards:
  - name: Graft Beast
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Mutate {0}"
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Graft Beast, Unsummon]
    battlefield: [Ornithopter]
    mana: "{U}"
script:
  - {cast: Graft Beast}
  - {cast: Unsummon, respond: true}
expect:
  - always: {card: Graft Beast, lacks: [flying]}
  - outcomes: 1
---
id: keywords/entwine
title: Entwine takes every mode
source: CR 702.42a
players:
  Ana:
    hand: [Barbed Lightning]
    mana: "{R}{R}{R}{R}{R}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {cast: Barbed Lightning, with: [entwine], targets: [Grizzly Bears, Nik]}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 17}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/prowl-and-web-slinging
title: Prowl needs combat damage from a shared type
source: CR 702.76a
cards:
  - name: Thief
    mana_cost: "{9}"
    type_line: Creature — Rogue
    oracle_text: "Prowl {0}"
    power: "1"
    toughness: "1"
  - name: Cub
    mana_cost: "{9}"
    type_line: Creature — Bear
    oracle_text: "Prowl {0}"
    power: "1"
    toughness: "1"
  - name: Spider
    mana_cost: "{9}"
    type_line: Creature — Spider
    oracle_text: "Web-slinging {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [Thief, Cub, Spider]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Spider, at: main2}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - legal: {cast: Cub}
  - illegal: {cast: Thief}
  - outcomes: 1
---
id: keywords/demonstrate-and-undaunted
title: A demonstrated spell is copied for an opponent too
source: CR 702.144a
cards:
  - name: Lesson
    mana_cost: "{1}"
    type_line: Sorcery
    oracle_text: "Undaunted\nDemonstrate\nYou gain 1 life."
players:
  Ana:
    hand: [Lesson]
  Nik: {}
script:
  - {cast: Lesson}
expect:
  - possible: [{player: Ana, life: 22}, {player: Nik, life: 21}]
  - outcomes: 2
---
id: keywords/gravestorm
title: Gravestorm counts permanents put into graveyards
source: CR 702.69a
cards:
  - name: Dirge
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nGravestorm"
players:
  Ana:
    hand: [Dirge]
    battlefield: [Lotus Petal]
script:
  - {activate: Lotus Petal, produces: "{B}"}
  - {cast: Dirge}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: keywords/compleated
title: Life paid for a compleated planeswalker costs loyalty
source: CR 702.150a
players:
  Ana:
    hand: ["Jace, the Perfected Mind"]
    mana: "{U}{U}{U}"
script:
  - {cast: Jace}
expect:
  - always: [{card: Jace, counters: {loyalty: 3}}, {player: Ana, life: 18}]
  - outcomes: 1
---
id: keywords/madness-in-cleanup
title: Madness works on a discard to hand size
source: CR 702.35a
players:
  Ana:
    hand: [7 Forest, Basking Rootwalla]
script:
  - {choose: Basking Rootwalla}
until: cleanup
expect:
  - possible: {card: Basking Rootwalla}
  - outcomes: 2
---
id: keywords/two-casualties
title: Each instance of casualty is paid on its own
source: CR 702.153b
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Casualty 1\nCasualty 2\nYou gain 1 life."
players:
  Ana:
    hand: [Toll]
    battlefield: [Grizzly Bears, Llanowar Elves]
script:
  - {cast: Toll}
expect:
  - possible: [{player: Ana, life: 23}, {zone: battlefield, count: 0}]
  - outcomes: 4
---
id: keywords/exiled-to-cast
title: A card exiled to cast a permanent counts as exiled with it
source: CR 607.2q
players:
  Ana:
    hand: [Fear of Abduction, Unsummon]
    battlefield: [Grizzly Bears, Island]
    mana: "{W}{W}{W}{W}{W}{W}"
script:
  - {cast: Fear of Abduction, pay: []}
  - {cast: Unsummon}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
