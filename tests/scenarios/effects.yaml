# Instructions: choices, counters, damage, lasting effects and keyword actions.
title: Each player chooses in turn, and all sacrifice at once
source: CR 101.4 example 1
tags: [cr-example]
players:
  Ana: {mana: "{B}", hand: [Innocent Blood], battlefield: [Blood Artist]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Innocent Blood}
expect:
  - always: [{triggered: Blood Artist, count: 2}, {zone: battlefield, count: 1}]
  - possible: {card: Hill Giant}
  - possible: {card: Grizzly Bears}
---
title: Discarding two from a hand of one discards that one
source: CR 609.3 example 1
tags: [cr-example]
players:
  Ana: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  Nik: {hand: [Forest]}
script:
  - {cast: Mind Rot, targets: [Nik]}
expect:
  - always: {card: Forest, zone: graveyard}
  - outcomes: 1
---
title: Every distinct pair can be discarded
players:
  Ana: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  Nik: {hand: [2 Forest, Island, Swamp]}
script:
  - {cast: Mind Rot, targets: [Nik]}
expect:
  - always: {zone: hand, player: Nik, count: 2}
  - outcomes: 4
---
title: A random discard can hit any card
players:
  Ana: {mana: "{B}{B}", hand: [Hymn to Tourach]}
  Nik: {hand: [2 Forest, Island]}
script:
  - {cast: Hymn to Tourach, targets: [Nik]}
expect:
  - outcomes: 2
---
title: A player with no creature cannot take the option to sacrifice one
source: CR 608.2d example 1
tags: [cr-example]
cards:
  - {name: Grim Bargain, mana_cost: "{B}", type_line: Sorcery, oracle_text: "You may sacrifice a creature. If you don't, you lose 4 life."}
players:
  Ana: {mana: "{B}", hand: [Grim Bargain]}
script:
  - {cast: Grim Bargain}
expect:
  - always: {player: Ana, life: 16}
  - outcomes: 1
---
title: A white and black creature is black, and so is not nonblack
source: CR 608.2j example 1
tags: [cr-example]
cards:
  - {name: Dusk Knight, mana_cost: "{W}{B}", type_line: Creature — Knight, power: "2", toughness: "2"}
  - {name: Pale Wind, mana_cost: "{W}", type_line: Sorcery, oracle_text: Destroy all nonblack creatures.}
  - {name: Dark Wind, mana_cost: "{W}", type_line: Sorcery, oracle_text: Destroy all black creatures.}
players:
  Ana: {mana: "{W}{W}", hand: [Pale Wind, Dark Wind], battlefield: [Dusk Knight, Grizzly Bears]}
script:
  - {cast: Pale Wind}
  - expect: [{always: [{card: Dusk Knight}, {card: Grizzly Bears, zone: graveyard}]}]
  - {cast: Dark Wind}
expect:
  - always: {card: Dusk Knight, zone: graveyard}
  - outcomes: 1
---
title: A negative power gives an X of 0
source: CR 107.1b example 3
tags: [cr-example]
cards:
  - {name: Sap, mana_cost: "{G}", type_line: Instant, oracle_text: Target creature gets -6/-0 until end of turn.}
players:
  Ana: {mana: {G: 5}, hand: [Sap], battlefield: [Chameleon Colossus]}
script:
  - {cast: Sap}
  - {activate: Chameleon Colossus}
expect:
  - always: {card: Chameleon Colossus, pt: -2/4}
  - outcomes: 1
---
title: A bonus goes to the creatures that fit as the spell resolves
source: CR 611.2c example 1
tags: [cr-example]
cards:
  - {name: White Rally, mana_cost: "{W}", type_line: Instant, oracle_text: White creatures get +1/+1 until end of turn.}
  - {name: Blue Dye, mana_cost: "{W}", type_line: Instant, oracle_text: Target creature becomes blue until end of turn.}
players:
  Ana: {mana: {W: 3}, hand: [White Rally, Blue Dye, Elite Vanguard], battlefield: [Savannah Lions]}
script:
  - {cast: White Rally}
  - {cast: Blue Dye, targets: [Savannah Lions]}
  - {cast: Elite Vanguard}
expect:
  - always: [{card: Savannah Lions, pt: 3/2, is: [blue]}, {card: Elite Vanguard, pt: 2/1}]
  - outcomes: 1
---
title: Prevention covers a creature that arrives later
source: CR 611.2c example 2
tags: [cr-example]
players:
  Ana: {mana: "{G}{R}", hand: [Fog, Raging Goblin]}
script:
  - {cast: Fog}
  - {cast: Raging Goblin}
  - {attack: [Raging Goblin]}
expect:
  - always: {player: Opponent, life: 20}
  - outcomes: 1
---
title: An effect whose duration is already over never begins
source: CR 611.2b example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Master Thief]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Sol Ring]}
script:
  - {cast: Master Thief}
  - {resolve: 1}
  - {cast: Shock, targets: [Master Thief], respond: true}
expect:
  - always: {card: Sol Ring, player: Nik}
  - outcomes: 1
---
title: A delayed destruction finds its object though it is no longer a creature
source: CR 700.7 example 1
tags: [cr-example]
cards:
  - {name: Last Hurrah, mana_cost: "{R}", type_line: Instant, oracle_text: Target creature gets +2/+2 until end of turn. Destroy that creature at the beginning of the next end step.}
players:
  Ana: {mana: {R: 3}, hand: [Last Hurrah], battlefield: [Jade Statue]}
turn: {step: begin_combat}
script:
  - {activate: Jade Statue}
  - {cast: Last Hurrah}
until: end
expect:
  - always: {card: Jade Statue, zone: graveyard}
  - outcomes: 1
---
title: A permanent's own ability does not transform it a second time
source: CR 701.27f
players:
  Ana: {mana: {G: 14}, battlefield: [Ulvenwald Captive]}
script:
  - {activate: Ulvenwald Captive, ability: 3}
  - {activate: Ulvenwald Captive, ability: 3, respond: true}
expect:
  - always: {card: Ulvenwald Abomination}
  - outcomes: 1
---
title: Fighters deal their damage at once
players:
  Ana: {mana: "{G}", hand: [Prey Upon], battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Prey Upon}
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
title: Damage is divided in every way
players:
  Ana: {mana: "{R}", hand: [Forked Bolt]}
script:
  - {cast: Forked Bolt}
expect:
  - possible: [{player: Ana, life: 19}, {player: Opponent, life: 19}]
  - outcomes: 3
---
title: A coin has two sides
cards:
  - {name: Wager, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 2 life."}
players:
  Ana: {mana: "{R}", hand: [Wager]}
script:
  - {cast: Wager}
expect:
  - possible: {player: Ana, life: 23}
  - possible: {player: Ana, life: 18}
  - outcomes: 2
---
title: Proliferating picks any set of holders
players:
  Ana: {mana: {U: 3}, hand: [Steady Progress], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, charge: 2}}]}
  Nik: {counters: {poison: 2}}
script:
  - {cast: Steady Progress}
expect:
  - possible: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 3}}, {player: Nik, counters: {poison: 3}}]
  - never: {card: Grizzly Bears, counters: {+1/+1: 2, charge: 2}}
  - outcomes: 4
---
title: A cost needs every counter
players:
  Ana: {battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}
script:
  - {activate: Triskelion, targets: [Opponent]}
expect:
  - always: {player: Opponent, life: 19}
  - {illegal: {activate: Triskelion}, because: "118.3"}
---
title: A script names what a cost sacrifices
players:
  Ana: {battlefield: [Nantuko Husk, Grizzly Bears, Hill Giant]}
script:
  - {activate: Nantuko Husk, using: [Hill Giant]}
expect:
  - always: [{card: Nantuko Husk, pt: 4/4}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
title: A token has only what the effect gives it
source: CR 111.3 example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3}, battlefield: [Jade Mage]}
script:
  - {activate: Jade Mage}
expect:
  - always: {card: Saproling, token: true, pt: 1/1, mana_value: 0, is: [green, creature], is_not: [legendary]}
  - outcomes: 1
---
title: A token is named for its subtypes
source: CR 111.4 example 1
tags: [cr-example]
cards:
  - {name: Call the Clan, mana_cost: "{R}", type_line: Sorcery, oracle_text: Create two 2/1 red Dwarf Berserker creature tokens.}
players:
  Ana: {mana: "{R}", hand: [Call the Clan]}
script:
  - {cast: Call the Clan}
expect:
  - always: {card: Dwarf Berserker Token, count: 2, is: [Dwarf, Berserker]}
  - outcomes: 1
---
title: A token copy bears the name of its original
source: CR 111.4 example 3
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [Doomed Dissenter]}
script:
  - {cast: Spitting Likeness}
expect:
  - always: [{card: Doomed Dissenter, count: 2}, {card: Doomed Dissenter, token: true, count: 1}]
  - outcomes: 1
---
title: Different tokens of one instruction enter together
players:
  Ana: {mana: {G: 5}, hand: [Bestial Menace], battlefield: [Soul Warden]}
script:
  - {cast: Bestial Menace}
expect:
  - always: [{zone: battlefield, token: true, count: 3}, {player: Ana, life: 23}]
  - outcomes: 1
---
title: Investigating makes a Clue
players:
  Ana: {mana: "{W}", hand: [Thraben Inspector]}
script:
  - {cast: Thraben Inspector}
expect:
  - always: {card: Clue, count: 1}
  - outcomes: 1
---
title: Amassing twice grows one Army
players:
  Ana: {mana: {U: 8}, hand: [2 Relentless Advance]}
script:
  - {cast: Relentless Advance}
  - {cast: Relentless Advance}
expect:
  - always: {zone: battlefield, is: [Zombie, Army], pt: 6/6, count: 1}
  - outcomes: 1
---
title: Exploring a nonland card gives a counter and a choice
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], library: [Shock, Forest]}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - always: {card: Merfolk Branchwalker, pt: 3/2}
  - possible: {card: Shock, zone: graveyard}
  - outcomes: 2
---
title: Exploring a land takes it
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], library: [Forest, Shock]}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - always: [{card: Merfolk Branchwalker, pt: 2/1}, {card: Forest, zone: hand}]
  - outcomes: 1
---
title: Conniving gives a counter only for a nonland card
players:
  Ana: {mana: {W: 2}, hand: [Raffine's Informant, Forest], library: [Shock]}
script:
  - {cast: Raffine's Informant}
expect:
  - possible: [{card: Raffine's Informant, pt: 3/2}, {card: Shock, zone: graveyard}]
  - possible: [{card: Raffine's Informant, pt: 2/1}, {card: Forest, zone: graveyard}]
  - outcomes: 2
---
title: Monstrosity works once
players:
  Ana: {mana: {G: 14}, battlefield: [Nessian Asp]}
script:
  - {activate: Nessian Asp}
  - {activate: Nessian Asp}
expect:
  - always: {card: Nessian Asp, counters: {+1/+1: 4}}
  - outcomes: 1
---
title: Adapting needs a creature without counters
players:
  Ana: {mana: {G: 8, U: 2}, battlefield: [Aeromunculus]}
script:
  - {activate: Aeromunculus}
  - {activate: Aeromunculus}
expect:
  - always: {card: Aeromunculus, counters: {+1/+1: 1}}
---
title: Bolstering picks among the least tough
players:
  Ana: {mana: {W: 2}, hand: [Honor's Reward], battlefield: [Plains, Grizzly Bears, Gray Ogre, Hill Giant]}
script:
  - {cast: Honor's Reward}
expect:
  - always: {card: Hill Giant, pt: 3/3}
  - outcomes: 2
---
title: Populating copies a creature token
players:
  Ana: {mana: {W: 3}, hand: [Raise the Alarm, Wake the Reflections], battlefield: [Grizzly Bears, {token: Food}]}
script:
  - {cast: Raise the Alarm}
  - {cast: Wake the Reflections}
expect:
  - always: {card: Soldier, count: 3}
  - outcomes: 1
---
title: A manifested card is a face-down 2/2
players:
  Ana: {mana: {W: 2}, hand: [Soul Summons], library: [Shock]}
script:
  - {cast: Soul Summons}
expect:
  - always: {zone: battlefield, face_down: true, pt: 2/2}
  - outcomes: 1
---
title: A discovered card is cast or taken
players:
  Ana: {mana: {R: 4}, hand: [Geological Appraiser], library: [2 Forest, Craw Wurm, Grizzly Bears, Island]}
script:
  - {cast: Geological Appraiser}
expect:
  - always: [{zone: exile, count: 0}, {zone: library, player: Ana, count: 4}]
  - possible: {card: Grizzly Bears, zone: battlefield}
  - possible: {card: Grizzly Bears, zone: hand}
  - outcomes: 2
---
title: The Ring grows with each temptation
cards:
  - {name: Whisper of Gold, mana_cost: "{B}", type_line: Sorcery, oracle_text: The Ring tempts you.}
players:
  Ana: {mana: {B: 4}, hand: [4 Whisper of Gold], battlefield: [Grizzly Bears], library: [Forest]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: [{card: Grizzly Bears, is: [legendary]}, {card: Forest, zone: graveyard}, {player: Nik, life: 15}]
  - outcomes: 1
---
title: An airbent card can be cast for two
cards:
  - {name: Updraft Trick, mana_cost: "{W}", type_line: Instant, oracle_text: Airbend target creature.}
players:
  Ana: {mana: {W: 3}, hand: [Updraft Trick], battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - {cast: Updraft Trick}
  - {cast: Craw Wurm}
expect:
  - always: {card: Craw Wurm, tapped: false}
  - outcomes: 1
---
title: A named card cannot be cast
players:
  Ana: {mana: "{W}{U}{R}", hand: [Meddling Mage, Shock, Forest]}
script:
  - {cast: Meddling Mage}
  - {choose: Shock}
expect:
  - illegal: {cast: Shock}
  - outcomes: 1
---
title: A permanent that becomes a copy keeps its bonus
source: CR 707.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 4}, hand: [Giant Growth, Grizzly Bears, Llanowar Elves], battlefield: [Unstable Shapeshifter]}
script:
  - {cast: Giant Growth}
  - {cast: Grizzly Bears}
  - expect: [{always: {card: Grizzly Bears, pt: 5/5}}]
  - {cast: Llanowar Elves}
expect:
  - always: {card: Llanowar Elves, pt: 4/4}
  - outcomes: 1
---
title: An ability gained while copying is copied too
source: CR 707.9a example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3, U: 4}, hand: [Grizzly Bears, Clone, Llanowar Elves], battlefield: [{card: Unstable Shapeshifter, id: shifter}]}
script:
  - {cast: Grizzly Bears}
  - {cast: Clone}
  - {choose: shifter}
  - {cast: Llanowar Elves}
expect:
  - possible: [{card: Llanowar Elves, count: 3}, {card: Grizzly Bears, count: 1}]
---
title: Becoming a copy makes no choice for it
source: CR 607.5a example 1
tags: [cr-example]
players:
  Ana: {mana: {W: 4, R: 1}, hand: [Voice of All, Shock], battlefield: [{card: Unstable Shapeshifter, id: shifter}]}
script:
  - {cast: Voice of All}
  - {choose: red}
  - {cast: Shock, targets: [shifter]}
expect:
  - always: [{card: Unstable Shapeshifter, zone: graveyard}, {card: Voice of All, count: 1}]
  - outcomes: 1
---
title: Two abilities are linked to one choice
source: CR 607.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {C: 4}, hand: [Paradise Plume, Shock]}
script:
  - {cast: Paradise Plume}
  - {cast: Shock, targets: [Opponent]}
expect:
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
title: An ability still finds an object that has stopped being a creature
source: CR 608.2k example 1
tags: [cr-example]
cards:
  - {name: Petrify Gently, mana_cost: "{U}", type_line: Instant, oracle_text: Target creature becomes an enchantment until end of turn.}
players:
  Ana: {mana: "{U}", battlefield: [Grizzly Bears, Island], hand: [Petrify Gently]}
  Nik: {battlefield: [Wall of Tears]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Tears, attacker: Grizzly Bears}]}
  - {cast: Petrify Gently, targets: [Grizzly Bears], respond: true}
until: main2
expect:
  - always: {card: Grizzly Bears, zone: hand}
---
title: A named token goes by its name
source: CR 111.4 example 2
tags: [cr-example]
cards:
  - {name: Call Nibbles, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Create Nibbles, a legendary 1/1 red Hamster creature token with trample and haste."}
players:
  Ana: {mana: "{R}", hand: [Call Nibbles]}
script:
  - {cast: Call Nibbles}
expect:
  - always: {card: Nibbles, is: [Hamster, legendary], has: [haste]}
  - never: {card: Hamster Token}
---
title: A bonus stays on a permanent that transforms
source: CR 712.18 example 1
tags: [cr-example]
cards:
  - {name: Sudden Moon, mana_cost: "{G}", type_line: Instant, oracle_text: Target creature gets +2/+2 until end of turn. Transform it.}
players:
  Ana: {mana: "{G}", hand: [Sudden Moon], battlefield: [Village Ironsmith]}
script:
  - {cast: Sudden Moon}
expect:
  - always: {card: Ironfang, pt: 5/3}
  - outcomes: 1
---
title: An Incubator transforms into a creature
cards:
  - {name: Brood, mana_cost: "{W}", type_line: Sorcery, oracle_text: Incubate 3.}
players:
  Ana: {mana: {W: 3}, hand: [Brood]}
script:
  - {cast: Brood}
  - {activate: Incubator}
expect:
  - always: {zone: battlefield, token: true, is: [Phyrexian, artifact, creature], pt: 3/3}
  - outcomes: 1
---
title: No token copies a card that was never exiled
source: CR 111.12 example 1
tags: [cr-example]
cards:
  - {name: Echo Jar, mana_cost: "{3}", type_line: Artifact, oracle_text: "{T}: Exile target creature card from a graveyard.\n{3}: Create a token that's a copy of a card exiled with this artifact."}
players:
  Ana: {mana: {C: 3}, battlefield: [Echo Jar]}
script:
  - {activate: Echo Jar, ability: 2}
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 1
---
title: An exchange with one side gone does nothing
source: CR 701.12a example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 5}, hand: [Switcheroo], battlefield: [Grizzly Bears]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Hill Giant, player: Nik}
  - outcomes: 1
---
title: An exchange swaps both controllers
players:
  Ana: {mana: {U: 5}, hand: [Switcheroo], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
expect:
  - always: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - outcomes: 1
---
title: What can't be sacrificed can't be chosen for it
players:
  Ana: {mana: {B: 2}, hand: [Diabolic Edict]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Assault Suit, attached_to: Hill Giant}]}
script:
  - {cast: Diabolic Edict, targets: [Nik]}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
title: Only an option that can be carried out may be picked
source: CR 608.2d
cards:
  - {name: Toggle, mana_cost: "{U}", type_line: Instant, oracle_text: Tap or untap target creature.}
players:
  Ana: {mana: "{U}", hand: [Toggle], battlefield: [Grizzly Bears]}
script:
  - {cast: Toggle}
expect:
  - always: {card: Grizzly Bears, tapped: true}
  - outcomes: 1
---
title: A name may be that of any card of the kind
source: CR 201.4a example 1
tags: [cr-example]
players:
  Ana: {mana: {B: 3}, hand: [Dispossess]}
  Nik: {hand: [Black Lotus, Shock], library: []}
script:
  - {cast: Dispossess}
expect:
  - possible: {card: Black Lotus, zone: exile}
  - never: {card: Shock, zone: exile}
  - outcomes: 2
---
title: A Role enters attached
players:
  Ana: {mana: "{R}{R}", hand: [Monstrous Rage], battlefield: [Grizzly Bears]}
script:
  - {cast: Monstrous Rage}
expect:
  - always: {card: Grizzly Bears, pt: 5/3}
  - outcomes: 1
---
title: Manifesting dread bins the other card
players:
  Ana: {mana: {G: 2}, hand: [Manifest Dread], library: [Forest, Shock, Island]}
script:
  - {cast: Manifest Dread}
expect:
  - always: [{zone: battlefield, face_down: true}, {zone: graveyard, count: 2}]
  - outcomes: 2
---
title: An emblem goes on working
players:
  Ana: {battlefield: [{card: "Elspeth, Knight-Errant", counters: {loyalty: 8}}, Grizzly Bears], mana: {B: 3}, hand: [Murder]}
script:
  - {activate: Elspeth, ability: 3}
  - {cast: Murder}
expect:
  - always: [{card: Grizzly Bears}, {card: Elspeth, zone: graveyard}]
---
title: Five cards split into piles of every size
source: CR 700.3
players:
  Ana: {mana: {U: 4}, hand: [Fact or Fiction], library: [5 Forest]}
script:
  - {cast: Fact or Fiction}
expect:
  - outcomes: 6
---
title: A copy can enter with extra counters
source: CR 707.9e
players:
  Ana: {mana: {U: 3, G: 3}, hand: [Altered Ego], battlefield: [Grizzly Bears]}
script:
  - {cast: Altered Ego, x: 2}
expect:
  - possible: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 2
---
title: Removing any counters picks among the kinds
players:
  Ana: {mana: "{B}", battlefield: [Thrull Parasite, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}]}
script:
  - {activate: Thrull Parasite, targets: [Grizzly Bears]}
expect:
  - outcomes: 2
---
id: effects/a-role-for-each-target
title: Tokens made together are each attached to their own host
source: CR 608.2f
players: {Ana: {battlefield: [2 Mountain, Grizzly Bears, Hill Giant], hand: [Become Brutes]}}
script: [{cast: Become Brutes, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 1}]
