source: Path of Ancestry
variant: commander
players:
  Ana:
    battlefield: [2 Path of Ancestry]
    command: [{card: "Ezuri, Renegade Leader", commander: true}]
    hand: [Llanowar Elves, Birds of Paradise]
    library: [Island]
script: [{cast: Llanowar Elves}, {cast: Birds of Paradise}]
expect: [{always: {triggered: Path of Ancestry, count: 1}}]
---
source: Opal Palace
variant: commander
players:
  Ana: {battlefield: [Opal Palace], mana: {C: 3}, command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 1}]}
script: [{cast: Isamaru}]
expect: [{always: {card: Isamaru, pt: 4/4}}, {outcomes: 1}]
---
source: Study Hall
variant: commander
players:
  Ana:
    {battlefield: [Study Hall], mana: {C: 1}, command: [{card: "Isamaru, Hound of Konda", commander: true}], library: [Island, Swamp]}
script: [{cast: Isamaru}]
expect: [{always: {triggered: Study Hall, count: 1}}, {outcomes: 2}]
---
source: Pyromancer's Goggles
players: {Ana: {battlefield: [Pyromancer's Goggles], hand: [Shock]}}
script: [{cast: Shock, targets: [Opponent]}]
expect: [{possible: {player: Opponent, life: 16}}, {possible: {player: Ana, life: 18}}, {outcomes: 2}]
---
source: Sunken Palace
players: {Ana: {battlefield: [Sunken Palace], mana: {U: 2}, graveyard: [7 Island], hand: [Sol Ring]}}
script: [{activate: Sunken Palace, ability: 3}, {cast: Sol Ring}]
expect: [{always: {card: Sol Ring, count: 2}}, {outcomes: 1}]
---
source: Forger's Foundry
players: {Ana: {battlefield: [Forger's Foundry], hand: [Reach Through Mists], library: [2 Island]}}
script: [{cast: Reach Through Mists}]
expect: [{possible: {card: Reach Through Mists, zone: exile}}, {possible: {card: Reach Through Mists, zone: graveyard}}]
---
source: Beseech the Mirror
players: {Ana: {mana: {B: 4}, battlefield: [Memnite], hand: [Beseech the Mirror], library: [Hill Giant, Craw Wurm]}}
script: [{cast: Beseech the Mirror, with: [bargain]}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Craw Wurm}}, {never: {zone: exile}}, {outcomes: 3}]
---
source: Opposition Agent
players:
  Ana: {mana: {B: 2}, hand: [Demonic Tutor], library: [Shock, Island]}
  Nik: {battlefield: [Opposition Agent, Swamp]}
script: [{cast: Demonic Tutor}, {choose: Shock, by: Nik}, {cast: Shock, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Soulfire Grand Master
players: {Ana: {mana: {R: 6}, battlefield: [Soulfire Grand Master], hand: [Shock]}}
script: [{activate: Soulfire Grand Master}, {cast: Shock, targets: [Opponent]}, {cast: Shock, targets: [Opponent]}]
expect: [{always: [{player: Opponent, life: 16}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
---
source: Etching of Kumano
players: {Ana: {mana: {R: 1}, battlefield: [Etching of Kumano], hand: [Shock]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{always: {card: Memnite, zone: exile}}]
---
source: Mnemonic Betrayal
players: {Ana: {mana: {U: 2, B: 2}, hand: [Mnemonic Betrayal]}, Nik: {graveyard: [Savannah Lions, Forest]}}
script: [{cast: Mnemonic Betrayal}, {cast: Savannah Lions, by: Ana}]
until: end
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Forest, zone: graveyard}, {zone: exile, count: 1}]}]
---
source: "Urza, Lord High Artificer"
players: {Ana: {mana: {U: 5}, battlefield: ["Urza, Lord High Artificer"], library: [Craw Wurm]}}
script: [{activate: Urza, ability: 3}, {cast: Craw Wurm}]
expect: [{always: {card: Craw Wurm}}, {outcomes: 1}]
---
source: "Jace, Architect of Thought"
players:
  Ana: {battlefield: [{card: "Jace, Architect of Thought", counters: {loyalty: 8}}], library: [Hill Giant]}
  Nik: {library: [Craw Wurm, Forest]}
script: [{activate: Jace, ability: 3}]
expect: [{possible: [{card: Hill Giant}, {card: Craw Wurm, player: Ana}]}, {always: {card: Forest, zone: library}}]
---
source: Delay
players: {Ana: {hand: [Memnite], library: [2 Island]}, Nik: {mana: {U: 2}, hand: [Delay]}}
script: [{cast: Memnite}, {cast: Delay, respond: true}]
until: {turn: 3, step: draw}
expect: [{always: {card: Memnite, zone: exile, counters: {time: 2}}}, {outcomes: 1}]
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
source: Mizzix's Mastery
players: {Ana: {mana: {R: 8}, hand: [Mizzix's Mastery], graveyard: [Lava Spike, Boltwave]}}
script: [{cast: Mizzix's Mastery, with: [overload]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: {zone: exile, count: 3}}]
---
source: "Muldrotha, the Gravetide"
players:
  Ana: {battlefield: ["Muldrotha, the Gravetide", Exploration], graveyard: [Memnite, Ornithopter, Mox Amber, Forest, Island]}
script: [{cast: Memnite}, {cast: Ornithopter}, {play: Forest}]
expect: [{illegal: {cast: Mox Amber}}, {illegal: {play: Island}}, {outcomes: 1}]
---
source: Gandalf of the Secret Fire
turn: {player: Nik}
players: {Ana: {mana: {R: 1}, battlefield: [Gandalf of the Secret Fire], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
until: {turn: 2, step: draw}
expect: [{always: {card: Shock, zone: exile, counters: {time: 2}}}]
---
source: Repeated Reverberation
players: {Ana: {mana: {R: 5}, hand: [Repeated Reverberation, Boltwave], battlefield: [Ajani Goldmane]}}
script: [{cast: Repeated Reverberation}, {activate: Ajani Goldmane, ability: 1}, {cast: Boltwave}]
expect: [{always: [{player: Ana, life: 26}, {player: Opponent, life: 17}]}]
---
source: Sorceress's Schemes
players: {Ana: {mana: {R: 4}, hand: [Sorceress's Schemes], exile: [Think Twice, Shock]}}
script: [{cast: Sorceress's Schemes}]
expect: [{always: [{card: Think Twice, zone: hand}, {player: Ana, mana: "{R}"}]}, {outcomes: 1}]
---
source: Cavern-Hoard Dragon
players: {Ana: {mana: {R: 8}, hand: [Cavern-Hoard Dragon]}, Nik: {battlefield: [2 Memnite]}, Oz: {battlefield: [Memnite]}}
script: [{cast: Cavern-Hoard Dragon}]
expect: [{always: {player: Ana, mana: "{R}"}}]
---
source: "Vraska, Betrayal's Sting"
players: {Ana: {battlefield: ["Vraska, Betrayal's Sting", Serra Angel]}}
script: [{activate: Vraska, ability: 3}]
expect: [{always: {card: Serra Angel, is: [artifact, Treasure], is_not: [creature, Angel], lacks: flying}}, {legal: {activate: Serra Angel}}]
---
source: "Vraska, Betrayal's Sting"
players: {Ana: {battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 9}}]}, Nik: {counters: {poison: 2}}}
script: [{activate: Vraska, ability: 4, targets: [Nik]}]
expect: [{always: {player: Nik, counters: {poison: 9}}}]
---
source: Necromancy
players: {Ana: {mana: {B: 3, W: 2}, hand: [Necromancy, Disenchant]}, Nik: {graveyard: [Hill Giant]}}
script:
  - {cast: Necromancy}
  - expect: [{always: [{card: Hill Giant, player: Ana}, {card: Necromancy, attached_to: Hill Giant}]}]
  - {cast: Disenchant}
expect: [{always: {card: Hill Giant, zone: graveyard}}]
---
source: "Valki, God of Lies"
players: {Ana: {mana: {B: 4}, hand: ["Valki, God of Lies"]}, Nik: {hand: [Grizzly Bears, Shock]}}
script: [{cast: "Valki, God of Lies"}, {activate: "Valki, God of Lies", x: 2}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Grizzly Bears, zone: exile}]}, {outcomes: 1}]
---
source: "Tibalt, Cosmic Impostor"
players: {Ana: {mana: {B: 5, R: 4}, hand: ["Tibalt, Cosmic Impostor"]}, Nik: {battlefield: [Grizzly Bears]}}
script:
  - {cast: "Tibalt, Cosmic Impostor"}
  - {activate: "Tibalt, Cosmic Impostor", ability: -3}
  - {cast: Grizzly Bears, by: Ana}
expect: [{always: {card: Grizzly Bears, player: Ana}}]
---
source: Trickbind
players: {Ana: {battlefield: [Shivan Dragon], mana: {R: 2}}, Nik: {mana: {U: 2}, hand: [Trickbind]}}
script: [{activate: Shivan Dragon}, {cast: Trickbind, respond: true}]
expect: [{always: {card: Shivan Dragon, pt: 5/5}}, {illegal: {activate: Shivan Dragon}}]
---
source: Theater of Horrors
players: {Ana: {mana: {R: 1}, battlefield: [Theater of Horrors], hand: [Shock], exile: [{card: Forest, exiled_with: Theater of Horrors}]}}
script: [{expect: [{illegal: {play: Forest}}]}, {cast: Shock, targets: [Opponent]}]
expect: [{legal: {play: Forest}}]
---
source: Unstable Amulet
players: {Ana: {counters: {energy: 4}, mana: {U: 1}, battlefield: [Unstable Amulet], hand: [Twiddle], library: [Forest, Island]}}
script:
  - {activate: Unstable Amulet}
  - expect: [{legal: {play: Forest}}]
  - {cast: Twiddle, targets: [Unstable Amulet]}
  - {activate: Unstable Amulet}
expect: [{illegal: {play: Forest}}, {legal: {play: Island}}]
---
source: Chaos Wand
players: {Ana: {mana: {C: 4}, battlefield: [Chaos Wand]}, Nik: {library: [Forest, Boltwave, Island]}}
script: [{activate: Chaos Wand}]
expect: [{possible: [{player: Nik, life: 17}, {card: Boltwave, zone: graveyard}]}, {never: {zone: exile}}]
---
source: Soul Partition
players: {Ana: {battlefield: [Memnite], mana: {C: 3}}, Nik: {mana: {W: 2}, hand: [Soul Partition]}}
script: [{cast: Soul Partition}, {cast: Memnite}]
expect: [{always: [{card: Memnite}, {player: Ana, mana: "{C}"}]}]
---
source: "Chandra, Flameshaper"
players: {Ana: {battlefield: ["Chandra, Flameshaper"], library: [Memnite, Ornithopter, Forest]}}
script: [{activate: Chandra, ability: 1}, {cast: Memnite}]
expect: [{illegal: {play: Forest}}, {always: {player: Ana, mana: {R: 3}}}]
---
source: Call Forth the Tempest
players:
  Ana: {mana: {R: 10}, hand: [Call Forth the Tempest, Mind Stone], library: []}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Mind Stone}, {cast: Call Forth the Tempest}]
expect: [{always: {card: Craw Wurm, damage: 2}}]
---
source: Cemetery Illuminator
players: {Ana: {battlefield: [Cemetery Illuminator], exile: [{card: Hill Giant, exiled_with: Cemetery Illuminator}], library: [2 Memnite]}}
script: [{cast: Memnite}]
expect: [{illegal: {cast: Memnite}}]
---
source: Conduit of Worlds
players: {Ana: {battlefield: [Conduit of Worlds], graveyard: [Memnite], hand: [Ornithopter]}}
script: [{activate: Conduit of Worlds}, {choose: true}]
expect: [{always: {card: Memnite}}, {illegal: {cast: Ornithopter}}]
---
source: Dragonfire Blade
players: {Ana: {mana: {C: 2}, battlefield: [Dragonfire Blade, Watchwolf, Grizzly Bears]}}
script: [{activate: Dragonfire Blade}]
expect: [{always: {card: Dragonfire Blade, attached_to: Watchwolf}}]
---
source: "Gix, Yawgmoth Praetor"
players: {Ana: {mana: {B: 7}, battlefield: ["Gix, Yawgmoth Praetor"], hand: [2 Swamp]}, Nik: {library: [Forest, Craw Wurm]}}
script: [{activate: Gix, x: 2}]
expect: [{possible: [{card: Forest, player: Ana}, {card: Craw Wurm, player: Ana}]}, {outcomes: 4}]
---
source: Phyrexian Purge
players: {Ana: {mana: {B: 2, R: 2}, hand: [Phyrexian Purge]}, Nik: {battlefield: [Memnite, Ornithopter]}}
script: [{cast: Phyrexian Purge, targets: [Memnite, Ornithopter]}]
expect: [{always: {player: Ana, life: 14}}]
---
source: Plumb the Forbidden
players: {Ana: {mana: {B: 2}, hand: [Plumb the Forbidden], battlefield: [2 Memnite], library: [3 Island]}}
script: [{cast: Plumb the Forbidden}]
expect: [{possible: [{player: Ana, life: 17}, {card: Memnite, count: 0}]}, {outcomes: 3}]
---
source: Marshland Bloodcaster
players: {Ana: {mana: {B: 2}, battlefield: [Marshland Bloodcaster], hand: [2 Hill Giant]}}
script: [{activate: Marshland Bloodcaster}, {cast: Hill Giant}]
expect: [{always: {player: Ana, life: 16}}, {illegal: {cast: Hill Giant}}]
---
source: Finale of Promise
players: {Ana: {mana: {R: 3}, hand: [Finale of Promise], graveyard: [Boltwave, Reach Through Mists], library: [Island]}}
script: [{cast: Finale of Promise, x: 1}]
expect: [{possible: [{player: Opponent, life: 17}, {card: Island, zone: hand}, {zone: exile, count: 2}]}]
---
source: Epic Experiment
players: {Ana: {mana: {U: 2, R: 2}, hand: [Epic Experiment], library: [Boltwave, Memnite]}}
script: [{cast: Epic Experiment, x: 2}]
expect: [{possible: {player: Opponent, life: 17}}, {always: {zone: graveyard, count: 3}}, {outcomes: 2}]
---
source: Ignite the Future
players: {Ana: {mana: {R: 8}, graveyard: [Ignite the Future], library: [Craw Wurm]}}
script: [{cast: Ignite the Future}]
expect: [{legal: {cast: Craw Wurm}}]
---
source: "Haakon, Stromgald Scourge"
players:
  Ana: {mana: {B: 3}, hand: [{card: "Haakon, Stromgald Scourge", id: held}], graveyard: [{card: "Haakon, Stromgald Scourge", id: dead}]}
expect: [{legal: {cast: dead}}, {illegal: {cast: held}}]
---
source: Heartless Conscription
players: {Ana: {mana: {B: 10}, hand: [Heartless Conscription]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Heartless Conscription}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Heartless Conscription, zone: exile}]}]
---
source: Conjurer's Ban
players: {Ana: {mana: {W: 1, B: 1}, hand: [Conjurer's Ban, Forest], library: [Island]}}
script: [{cast: Conjurer's Ban}, {choose: Forest}]
expect: [{illegal: {play: Forest}}, {legal: {play: Island}}]
---
source: Epochrasite
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Epochrasite]}}
script: [{cast: Shock, targets: [Epochrasite]}]
until: {turn: 3, step: draw}
expect: [{always: {card: Epochrasite, zone: exile, counters: {time: 2}}}]
---
source: Fastbond
players: {Ana: {battlefield: [Fastbond], hand: [3 Forest]}}
script: [{play: Forest}, {play: Forest}, {play: Forest}]
expect: [{always: {player: Ana, life: 18}}]
---
source: "Hogaak, Arisen Necropolis"
players: {Ana: {mana: {B: 7}, hand: ["Hogaak, Arisen Necropolis"], graveyard: [5 Swamp], battlefield: [Grizzly Bears]}}
expect: [{illegal: {cast: Hogaak}}]
---
source: Robber of the Rich
players: {Ana: {battlefield: [Robber of the Rich, Mountain]}, Nik: {hand: [Island], library: [Savannah Lions, 2 Island]}}
script: [{attack: [Robber of the Rich]}, {expect: [{legal: {cast: Savannah Lions, by: Ana}}], at: main2}]
until: {turn: 3, step: main1}
expect: [{illegal: {cast: Savannah Lions, by: Ana}}]
---
source: "Xanathar, Guild Kingpin"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Xanathar, Guild Kingpin"]}, Nik: {library: [Forest, Savannah Lions]}}
script: [{play: Forest, by: Ana, at: main1}, {cast: Savannah Lions, by: Ana}]
expect: [{always: {card: Savannah Lions, player: Ana}}]
---
source: "Vivien, Monsters' Advocate"
players: {Ana: {battlefield: ["Vivien, Monsters' Advocate"]}}
script: [{activate: Vivien, ability: 3}]
expect: [{possible: {card: Beast, has: reach, pt: 3/3}}, {outcomes: 3}]
---
source: "Vivien, Monsters' Advocate"
players: {Ana: {mana: {G: 2}, battlefield: ["Vivien, Monsters' Advocate"], hand: [Grizzly Bears], library: [Memnite, Watchwolf]}}
script: [{activate: Vivien, ability: 4}, {cast: Grizzly Bears}]
expect: [{possible: {card: Memnite}}, {never: {card: Watchwolf}}]
---
source: Manascape Refractor
players: {Ana: {mana: {G: 2}, battlefield: [Manascape Refractor, Faerie Conclave]}}
script: [{activate: Manascape Refractor}]
expect: [{possible: {card: Manascape Refractor, is: creature}}]
---
source: Land Grant
players: {Ana: {hand: [2 Land Grant], library: [Forest]}}
script: [{cast: Land Grant}, {choose: Forest}]
expect: [{illegal: {cast: Land Grant}}]
---
source: "Chandra, Pyromaster"
players: {Ana: {battlefield: [{card: "Chandra, Pyromaster", counters: {loyalty: 7}}], library: [Boltwave, Forest]}}
script: [{activate: Chandra, ability: 3}]
expect: [{possible: {player: Opponent, life: 11}}, {outcomes: 4}]
---
source: Mnemonic Deluge
players: {Ana: {mana: {U: 9}, hand: [Mnemonic Deluge]}, Nik: {graveyard: [Boltwave]}}
script: [{cast: Mnemonic Deluge}]
expect: [{possible: {player: Nik, life: 11}}, {outcomes: 4}]
---
source: The Ur-Dragon
variant: commander
players: {Ana: {mana: {R: 5}, command: [{card: The Ur-Dragon, commander: true}], hand: [Shivan Dragon]}}
expect: [{legal: {cast: Shivan Dragon}}]
---
source: "Vivien, Champion of the Wilds"
players: {Ana: {battlefield: ["Vivien, Champion of the Wilds"], library: [Memnite, Mox Amber]}}
script: [{activate: Vivien, ability: 3}]
expect: [{legal: {cast: Memnite}}, {illegal: {cast: Mox Amber}}]
---
source: "Ashiok, Nightmare Muse"
players: {Ana: {battlefield: [{card: "Ashiok, Nightmare Muse", counters: {loyalty: 10}}]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: Ashiok, ability: 2, targets: [Craw Wurm]}, {activate: Ashiok, ability: 3, at: {turn: 3, step: main1}}]
expect: [{possible: {card: Craw Wurm, player: Ana}}, {outcomes: 2}]
---
source: Emergent Ultimatum
players: {Ana: {mana: {B: 2, G: 3, U: 2}, hand: [Emergent Ultimatum], library: [2 Craw Wurm, Hill Giant, Watchwolf]}}
script: [{cast: Emergent Ultimatum}]
expect: [{possible: {card: Craw Wurm}}, {never: [{card: Craw Wurm}, {card: Hill Giant}]}, {never: {card: Watchwolf}}]
---
source: Experimental Frenzy
players: {Ana: {battlefield: [Experimental Frenzy], hand: [Forest, Memnite], library: [Island]}}
expect: [{illegal: {play: Forest}}, {illegal: {cast: Memnite}}, {legal: {play: Island}}]
---
source: "Radha, Heart of Keld"
players: {Ana: {battlefield: ["Radha, Heart of Keld"], library: [Island, Memnite]}}
script: [{play: Island}]
expect: [{illegal: {cast: Memnite}}]
---
source: Solar Array
players: {Ana: {battlefield: [Solar Array], hand: [Sol Ring]}}
script: [{activate: Solar Array, produces: "{G}"}, {cast: Sol Ring}]
expect: [{always: {card: Sol Ring, counters: {charge: 1}}}]
---
source: "Lobelia, Defender of Bag End"
players:
  Ana: {battlefield: ["Lobelia, Defender of Bag End", Memnite]}
  Nik: {exile: [{card: Forest, exiled_with: Lobelia}, {card: Craw Wurm, exiled_with: Lobelia}]}
script: [{activate: Lobelia, modes: [1]}, {cast: Craw Wurm, by: Ana}]
expect: [{illegal: {play: Forest, by: Ana}}]
---
source: Tegwyll's Scouring
turn: {step: upkeep}
players: {Ana: {mana: {B: 6}, hand: [Tegwyll's Scouring], battlefield: [2 Ornithopter, Memnite]}}
expect: [{illegal: {cast: Tegwyll's Scouring}}]
---
source: Whispersteel Dagger
players: {Ana: {battlefield: [Memnite, {card: Whispersteel Dagger, attached_to: Memnite}, 2 Swamp]}, Nik: {graveyard: [2 Savannah Lions]}}
script: [{attack: [Memnite]}, {cast: Savannah Lions, by: Ana, at: main2}]
expect: [{illegal: {cast: Savannah Lions, by: Ana}}]
---
source: Dusk Mangler
players: {Ana: {mana: {B: 7}, hand: [Dusk Mangler, Forest], battlefield: [Memnite]}}
script: [{cast: Dusk Mangler}]
expect: [{possible: [{player: Ana, life: 16}, {card: Memnite}, {card: Forest, zone: hand}]}, {outcomes: 3}]
---
source: Game Over
players: {Ana: {mana: {B: 3}, hand: [Game Over]}, Nik: {life: 10}}
expect: [{legal: {cast: Game Over}}]
---
source: "Maralen, Fae Ascendant"
players: {Ana: {mana: {G: 1}, battlefield: ["Maralen, Fae Ascendant"], hand: [Llanowar Elves]}, Nik: {library: [Grizzly Bears, Hill Giant]}}
script: [{cast: Llanowar Elves}]
expect: [{legal: {cast: Grizzly Bears, by: Ana}}, {illegal: {cast: Hill Giant, by: Ana}}]
---
source: Glimpse the Impossible
players: {Ana: {mana: {R: 3}, hand: [Glimpse the Impossible], library: [3 Forest]}}
script: [{cast: Glimpse the Impossible}, {play: Forest}]
until: end
expect: [{always: [{card: Eldrazi Spawn, count: 2}, {card: Forest, zone: graveyard, count: 2}]}]
---
source: Horde of Notions
players: {Ana: {mana: "{W}{U}{B}{R}{G}", battlefield: [Horde of Notions], graveyard: [Air Elemental]}}
script: [{activate: Horde of Notions}]
expect: [{possible: {card: Air Elemental}}, {outcomes: 2}]
---
source: "Coram, the Undertaker"
players: {Ana: {mana: {U: 1}, battlefield: ["Coram, the Undertaker"], hand: [Tome Scour]}, Nik: {library: [Forest, 2 Memnite], graveyard: [Island]}}
script: [{cast: Tome Scour, targets: [Nik]}, {expect: [{illegal: {play: Island, by: Ana}}]}, {cast: Memnite, by: Ana}]
expect: [{legal: {play: Forest, by: Ana}}, {illegal: {cast: Memnite, by: Ana}}]
---
source: Hedonist's Trove
players: {Ana: {battlefield: [Hedonist's Trove]}, Nik: {exile: [{card: Memnite, count: 2, exiled_with: Hedonist's Trove}]}}
script: [{cast: Memnite, by: Ana}]
expect: [{illegal: {cast: Memnite, by: Ana}}]
---
source: Pit of Offerings
players: {Ana: {battlefield: [Pit of Offerings], exile: [{card: Watchwolf, exiled_with: Pit of Offerings}]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{R}"}}]
---
source: "Dargo, the Shipwrecker"
players: {Ana: {battlefield: [Lotus Petal, 2 Memnite], hand: ["Dargo, the Shipwrecker"]}}
script: [{activate: Lotus Petal, produces: "{R}"}, {cast: Dargo}]
expect: [{always: {zone: graveyard, count: 3}}, {outcomes: 1}]
---
source: "Doc Aurlock, Grizzled Genius"
players: {Ana: {mana: {U: 1}, battlefield: ["Doc Aurlock, Grizzled Genius"], graveyard: [Think Twice], hand: [Mind Stone]}}
expect: [{legal: {cast: Think Twice}}, {illegal: {cast: Mind Stone}}]
---
source: "Quintorius, Loremaster"
players:
  Ana: {mana: {R: 2, W: 1}, battlefield: ["Quintorius, Loremaster", Lantern Kami], exile: [{card: Boltwave, exiled_with: Quintorius}], library: []}
script: [{activate: Quintorius}, {cast: Boltwave}]
expect: [{always: [{card: Boltwave, zone: library}, {player: Opponent, life: 17}]}]
---
source: Serra Paragon
players: {Ana: {battlefield: [Serra Paragon], graveyard: [Evolving Wilds, Memnite], library: []}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{always: [{card: Evolving Wilds, zone: exile}, {player: Ana, life: 22}]}, {illegal: {cast: Memnite}}]
---
source: Creative Technique
players: {Ana: {mana: {R: 5}, hand: [Creative Technique], library: [Forest, Craw Wurm]}}
script: [{cast: Creative Technique}, {choose: false}]
expect: [{possible: {card: Craw Wurm}}, {always: {card: Forest, zone: library}}]
---
source: Muse Vortex
players: {Ana: {mana: {U: 5}, hand: [Muse Vortex], library: [Boltwave, Lava Axe, Memnite]}}
script: [{cast: Muse Vortex, x: 3}]
expect: [{always: [{card: Lava Axe, zone: hand}, {card: Memnite, zone: library}]}, {possible: {player: Opponent, life: 17}}, {outcomes: 2}]
---
source: Reinterpret
players: {Ana: {mana: {G: 2}, hand: [Grizzly Bears]}, Nik: {mana: {U: 2, R: 2}, hand: [Reinterpret, Watchwolf, Hill Giant]}}
script: [{cast: Grizzly Bears}, {cast: Reinterpret, respond: true}]
expect: [{possible: {card: Watchwolf}}, {outcomes: 2}]
---
source: Press the Enemy
players: {Ana: {mana: {U: 4}, hand: [Press the Enemy, Boltwave, Lava Axe]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Press the Enemy}]
expect: [{possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
source: "Banon, the Returners' Leader"
players: {Ana: {mana: {U: 1}, battlefield: ["Banon, the Returners' Leader"], hand: [Tome Scour], library: [Memnite], graveyard: [Ornithopter]}}
script: [{cast: Tome Scour, targets: [Ana]}]
expect: [{legal: {cast: Memnite}}, {illegal: {cast: Ornithopter}}]
---
source: "Chandra, Legacy of Fire"
players: {Ana: {battlefield: ["Chandra, Legacy of Fire", Jace Beleren], library: [3 Forest]}}
script: [{activate: Chandra, ability: 3}]
expect: [{possible: [{zone: exile, count: 2}, {card: Jace Beleren, counters: {loyalty: 2}}]}, {legal: {play: Forest}}, {outcomes: 4}]
---
source: Fevered Suspicion
players: {Ana: {mana: {B: 4, R: 4}, hand: [Fevered Suspicion]}, Nik: {library: [Forest, Craw Wurm, Memnite]}, Oz: {library: [Hill Giant]}}
script: [{cast: Fevered Suspicion}]
expect: [{possible: [{card: Craw Wurm, player: Ana}, {card: Hill Giant, player: Ana}]}, {always: {card: Memnite, zone: library}}]
---
source: Evendo Brushrazer
players: {Ana: {battlefield: [Evendo Brushrazer, Lotus Petal], exile: [{card: Forest, exiled_with: Evendo Brushrazer}], library: [Island]}}
script: [{expect: [{illegal: {play: Forest}}]}, {activate: Lotus Petal, produces: "{G}"}]
expect: [{legal: {play: Forest}}]
---
source: "Lavinia, Azorius Renegade"
players: {Ana: {mana: {C: 2}, battlefield: [Forest], hand: [Sol Ring, Mind Stone]}, Nik: {battlefield: ["Lavinia, Azorius Renegade", 2 Island]}}
expect: [{legal: {cast: Sol Ring}}, {illegal: {cast: Mind Stone}}]
---
source: Lumbering Megasloth
players: {Ana: {mana: {G: 7}, counters: {energy: 2}, hand: [Lumbering Megasloth]}, Nik: {battlefield: [Jace Beleren]}}
script: [{cast: Lumbering Megasloth}]
expect: [{always: {player: Ana, mana: ""}}]
---
source: Aminatou's Augury
players: {Ana: {mana: {U: 8}, hand: [Aminatou's Augury], library: [Craw Wurm, Hill Giant, Boltwave, Forest]}}
script: [{cast: Aminatou's Augury}, {cast: Craw Wurm}]
expect: [{illegal: {cast: Hill Giant}}, {legal: {cast: Boltwave}}, {possible: {card: Forest}}]
---
source: Ghostfire Blade
players: {Ana: {mana: {C: 1}, battlefield: [Ghostfire Blade, Memnite, Grizzly Bears]}}
script: [{activate: Ghostfire Blade}]
expect: [{always: {card: Ghostfire Blade, attached_to: Memnite}}]
---
source: "Ian Malcolm, Chaotician"
players:
  Ana: {exile: [{card: Ornithopter, exiled_with: Ian Malcolm}]}
  Nik: {battlefield: ["Ian Malcolm, Chaotician"], exile: [{card: Memnite, exiled_with: Ian Malcolm}]}
expect: [{legal: {cast: Memnite, by: Ana}}, {illegal: {cast: Ornithopter}}]
---
source: Twinning Glass
players: {Ana: {mana: {G: 3}, battlefield: [Twinning Glass], hand: [2 Grizzly Bears, Memnite]}}
script: [{cast: Grizzly Bears}, {activate: Twinning Glass}]
expect: [{possible: {card: Grizzly Bears, count: 2}}, {outcomes: 2}]
---
source: Vigor Mortis
players: {Ana: {mana: {B: 3, G: 1}, hand: [Vigor Mortis], graveyard: [Memnite]}}
script: [{cast: Vigor Mortis}]
expect: [{always: {card: Memnite, pt: 2/2}}]
---
source: Psychic Theft
players: {Ana: {mana: {U: 2, R: 1}, hand: [Psychic Theft]}, Nik: {hand: [Boltwave]}}
script: [{cast: Psychic Theft, targets: [Nik]}, {expect: [{legal: {cast: Boltwave, by: Ana}}]}]
until: end
expect: [{always: {card: Boltwave, zone: hand}}]
---
source: "Tomik, Distinguished Advokist"
players:
  Ana: {mana: {R: 3, G: 2}, hand: [Stone Rain, Regrowth], graveyard: [Forest], battlefield: [Crucible of Worlds]}
  Nik: {battlefield: ["Tomik, Distinguished Advokist", Plains]}
expect: [{illegal: {cast: Stone Rain}}, {illegal: {cast: Regrowth}}, {illegal: {play: Forest}}]
---
source: Share the Spoils
players:
  Ana: {library: [Memnite, Island]}
  Nik: {battlefield: [Share the Spoils], exile: [{card: Forest, exiled_with: Share the Spoils}]}
script: [{play: Forest, by: Ana}]
expect: [{always: {card: Memnite, zone: exile}}, {illegal: {cast: Memnite}}]
---
source: Agatha's Soul Cauldron
players: {Ana: {battlefield: [Agatha's Soul Cauldron, Memnite], mana: {G: 1}, graveyard: [Shivan Dragon]}}
script: [{activate: Agatha's Soul Cauldron}, {activate: Memnite}]
expect: [{always: {card: Memnite, pt: 3/2}}]
---
source: Tibalt's Trickery
players: {Ana: {mana: {R: 2}, hand: [Memnite, Tibalt's Trickery], library: [3 Forest, Memnite, Craw Wurm]}}
script: [{cast: Memnite}, {cast: Tibalt's Trickery, respond: true}, {choose: true}]
expect: [{always: [{card: Craw Wurm}, {card: Memnite, zone: library}]}, {possible: {card: Forest, zone: graveyard, count: 3}}]
---
source: C.A.M.P.
players: {Ana: {battlefield: [Forest, {card: C.A.M.P., attached_to: Forest}, Memnite, Grizzly Bears]}}
script: [{activate: Forest}]
expect: [{possible: [{card: Junk}, {card: Grizzly Bears, pt: 3/3}]}, {never: [{card: Junk}, {card: Memnite, pt: 2/2}]}, {outcomes: 2}]
---
source: Chaos Moon
turn: {before: upkeep}
players: {Ana: {battlefield: [Chaos Moon, Mountain, Hill Giant]}}
script: [{activate: Mountain}]
expect: [{always: [{card: Hill Giant, pt: 4/4}, {player: Ana, mana: {R: 2}}]}]
---
source: Void Winnower
players: {Ana: {battlefield: [Void Winnower]}, Nik: {battlefield: [Memnite, Savannah Lions], mana: {R: 2}, hand: [Lightning Strike]}}
script: [{expect: [{illegal: {cast: Lightning Strike}}]}, {attack: [Void Winnower]}]
until: attackers
expect:
  - illegal: {block: [{card: Memnite, attacker: Void Winnower}]}
  - legal: {block: [{card: Savannah Lions, attacker: Void Winnower}]}
---
source: Lifestream's Blessing
players: {Ana: {mana: {G: 6, R: 1}, battlefield: [Grizzly Bears], hand: [Lifestream's Blessing, Shock], library: [3 Island]}}
script: [{cast: Lifestream's Blessing}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{card: Island, zone: hand, count: 2}, {player: Ana, life: 20}]}]
---
source: Lethal Exploit
players: {Ana: {mana: {B: 2}, battlefield: [{card: Memnite, counters: {+1/+1: 1}}], hand: [Lethal Exploit]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Lethal Exploit, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, pt: 3/1}}]
---
source: Revel in Silence
players: {Ana: {battlefield: [Jace Beleren], hand: [Memnite]}, Nik: {mana: {W: 2}, hand: [Revel in Silence]}}
script: [{cast: Revel in Silence}]
expect: [{illegal: {cast: Memnite}}, {illegal: {activate: Jace Beleren}}]
---
source: The Immortal Sun
players: {Ana: {battlefield: [Jace Beleren, The Immortal Sun]}}
expect: [{illegal: {activate: Jace Beleren}}]
---
source: Cunning Rhetoric
players: {Ana: {battlefield: [2 Memnite], library: [Shock, Island]}, Nik: {battlefield: [Cunning Rhetoric, Swamp]}}
script: [{attack: [Memnite, Memnite]}, {cast: Shock, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {card: Island, zone: library}]}]
---
source: Kami of Jealous Thirst
players: {Ana: {battlefield: [Kami of Jealous Thirst], this_turn: {cards_drawn: 3}}}
script: [{activate: Kami of Jealous Thirst}]
expect: [{always: {player: Ana, life: 22}}, {illegal: {activate: Kami of Jealous Thirst}}]
---
source: Loreseeker's Stone
players: {Ana: {mana: {C: 6}, battlefield: [Loreseeker's Stone], hand: [2 Forest]}}
script: [{activate: Loreseeker's Stone}]
expect: [{always: {player: Ana, mana: "{C}"}}]
---
source: Raft Security Officer
players: {Ana: {mana: {C: 1}, battlefield: [Raft Security Officer]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
expect: [{legal: {activate: Raft Security Officer, targets: [Hill Giant]}}, {illegal: {activate: Raft Security Officer, targets: [Craw Wurm]}}]
---
source: King Narfi's Betrayal
players: {Ana: {mana: {U: 1, B: 2}, hand: [King Narfi's Betrayal], library: [2 Memnite]}, Nik: {library: [Hill Giant, Forest]}}
script: [{cast: King Narfi's Betrayal}]
expect: [{possible: {zone: exile, count: 2}}, {outcomes: 4}]
---
source: "Summon: Esper Valigarmanda"
players: {Ana: {mana: {R: 4}, hand: ["Summon: Esper Valigarmanda"], graveyard: [2 Shock]}, Nik: {graveyard: [Boltwave, Forest]}}
script: [{cast: "Summon: Esper Valigarmanda"}]
expect: [{always: {zone: exile, count: 2}}, {outcomes: 1}]
---
source: Flame of Anor
players: {Ana: {mana: {U: 2, R: 1}, hand: [Flame of Anor], battlefield: [Prodigal Sorcerer, Sol Ring]}}
expect: [{legal: {cast: Flame of Anor, modes: [1, 2]}}, {illegal: {cast: Flame of Anor, modes: [1, 2, 3]}}]
---
source: Wail of the Forgotten
players: {Ana: {mana: {U: 1, B: 1}, hand: [Wail of the Forgotten], graveyard: [8 Swamp], library: [3 Island]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Wail of the Forgotten, modes: [1, 2, 3]}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Island, zone: graveyard, count: 2}]}]
---
source: Grinning Totem
players: {Ana: {mana: {C: 2}, battlefield: [Grinning Totem]}, Nik: {library: [2 Memnite]}}
script: [{activate: Grinning Totem}, {expect: [{legal: {cast: Memnite, by: Ana}}]}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Memnite, zone: graveyard}}]
---
source: Inferno Trap
players: {Ana: {battlefield: [2 Memnite]}, Nik: {battlefield: [Mountain], hand: [Inferno Trap]}}
script: [{expect: [{illegal: {cast: Inferno Trap}}]}, {attack: [Memnite, Memnite]}]
expect: [{legal: {cast: Inferno Trap}}]
---
source: Ravenous Trap
players: {Ana: {mana: {U: 1}, hand: [Tome Scour], library: [2 Island]}, Nik: {hand: [Ravenous Trap]}}
script: [{expect: [{illegal: {cast: Ravenous Trap}}]}, {cast: Tome Scour, targets: [Ana]}]
expect: [{legal: {cast: Ravenous Trap}}]
---
source: Reversal of Fortune
players: {Ana: {mana: {R: 6}, hand: [Reversal of Fortune]}, Nik: {hand: [Boltwave]}}
script: [{cast: Reversal of Fortune}]
expect: [{possible: {player: Nik, life: 17}}, {always: {zone: hand, count: 1}}]
---
source: Niko Defies Destiny
players: {Ana: {mana: {U: 4, W: 1}, hand: [Niko Defies Destiny, Augury Raven], exile: [Forest]}}
script: [{special: Augury Raven, kind: foretell}, {cast: Niko Defies Destiny}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Panoptic Projektor
players: {Ana: {mana: {U: 2}, battlefield: [Panoptic Projektor, Secret Plans, {card: Willbender, face_down: true}], library: [3 Island]}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Wurmquake
players: {Ana: {mana: {G: 6}, hand: [Wurmquake]}, Nik: {counters: {poison: 3}}}
script: [{cast: Wurmquake}]
expect: [{always: {zone: battlefield, pt: 6/6, count: 2}}]
---
source: Sceptre of Eternal Glory
players: {Ana: {battlefield: [Sceptre of Eternal Glory, 2 Forest, Island], hand: [Forest]}}
script: [{expect: [{illegal: {pay: "{R}{R}"}}]}, {play: Forest}]
expect: [{legal: {pay: "{R}{R}{R}"}}]
---
source: Synchronized Eviction
players: {Ana: {mana: {U: 3}, battlefield: [2 Grizzly Bears], hand: [Synchronized Eviction]}}
expect: [{legal: {cast: Synchronized Eviction}}]
---
source: "Breeches, Brazen Plunderer"
players: {Ana: {battlefield: ["Breeches, Brazen Plunderer", Swamp]}, Nik: {library: [Savannah Lions]}}
script: [{attack: [Breeches]}, {cast: Savannah Lions, by: Ana, at: main2}]
expect: [{always: {card: Savannah Lions, player: Ana}}]
---
source: Burning Curiosity
players: {Ana: {mana: {R: 3}, hand: [Burning Curiosity], battlefield: [Hill Giant], library: [4 Forest]}}
script: [{cast: Burning Curiosity, with: [optional]}]
expect: [{always: {zone: exile, count: 3}}, {legal: {play: Forest}}]
---
source: Monastery Raid
players: {Ana: {mana: {R: 3}, hand: [Monastery Raid], library: [4 Forest]}}
script: [{cast: Monastery Raid}]
expect: [{always: {zone: exile, count: 2}}, {legal: {play: Forest}}]
---
source: Lock and Load
players: {Ana: {mana: {U: 3, R: 1}, hand: [Lock and Load, Boltwave, Memnite], library: [4 Island]}}
script: [{cast: Boltwave}, {cast: Memnite}, {cast: Lock and Load}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Surge of Brilliance
players: {Ana: {mana: {U: 5}, hand: [Surge of Brilliance], graveyard: [Think Twice], library: [4 Island]}}
script: [{cast: Think Twice}, {cast: Surge of Brilliance}]
expect: [{always: {zone: hand, count: 2}}]
---
source: "Thrasta, Tempest's Roar"
players: {Ana: {mana: {G: 7}, hand: ["Thrasta, Tempest's Roar", 2 Memnite]}}
script: [{cast: Memnite}, {cast: Memnite}, {cast: Thrasta}]
expect: [{always: {player: Ana, mana: "{G}"}}]
---
source: Storm Entity
players: {Ana: {mana: {R: 2}, hand: [Storm Entity, Memnite]}}
script: [{cast: Memnite}, {cast: Storm Entity}]
expect: [{always: {card: Storm Entity, pt: 2/2}}]
---
source: Thunder Salvo
players: {Ana: {mana: {R: 2}, hand: [Thunder Salvo, Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Memnite}, {cast: Thunder Salvo, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, damage: 3}}]
---
source: "Arlinn, the Pack's Hope"
players: {Ana: {battlefield: ["Arlinn, the Pack's Hope"], hand: [Memnite]}}
script: [{activate: "Arlinn, the Pack's Hope", ability: 2}, {cast: Memnite, at: end}]
expect: [{always: {card: Memnite, pt: 2/2}}]
---
source: "Yuna, Grand Summoner"
players: {Ana: {mana: {R: 1}, battlefield: ["Yuna, Grand Summoner", {card: Memnite, counters: {charge: 2}}], hand: [Shock]}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{possible: {card: Yuna, counters: {+1/+1: 2}}}, {outcomes: 2}]
---
source: Brass Infiniscope
players: {Ana: {mana: {C: 1}, battlefield: [Brass Infiniscope], hand: [Endless One], library: [Island]}}
script: [{cast: Endless One, x: 3}]
expect: [{always: [{player: Ana, life: 21}, {card: Island, zone: hand}]}]
---
source: Ether
players: {Ana: {battlefield: [Ether], hand: [Reach Through Mists], library: [3 Island]}}
script: [{cast: Reach Through Mists}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Bigger on the Inside
players: {Ana: {battlefield: [Ornithopter, {card: Bigger on the Inside, attached_to: Ornithopter}], hand: [Mind Stone], library: [Memnite]}}
script: [{activate: Ornithopter, targets: [Ana]}, {cast: Mind Stone}]
expect: [{possible: {card: Memnite}}]
---
source: Return the Past
players: {Ana: {mana: {R: 1}, battlefield: [Return the Past], graveyard: [Boltwave]}}
script: [{cast: Boltwave}]
expect: [{always: {card: Boltwave, zone: exile}}]
---
source: Bruenor Battlehammer
players: {Ana: {battlefield: [Bruenor Battlehammer, Memnite, 2 Bonesplitter]}}
script: [{activate: Bonesplitter, targets: [Memnite]}]
expect: [{always: {card: Memnite, pt: 5/1}}, {illegal: {activate: Bonesplitter}}]
---
source: "Korvold, Gleeful Glutton"
players: {Ana: {mana: {B: 4, R: 1, G: 1}, battlefield: [Sparring Construct, Viscera Seer], hand: ["Korvold, Gleeful Glutton"], graveyard: [Shock], library: [3 Island]}}
script: [{activate: Viscera Seer, using: [Sparring Construct]}, {cast: Korvold}, {attack: [Korvold]}]
expect: [{always: {zone: hand, count: 2}}]
---
source: "The Balrog, Durin's Bane"
players: {Ana: {mana: {B: 5}, battlefield: [Lotus Petal], hand: ["The Balrog, Durin's Bane"]}}
script: [{activate: Lotus Petal, produces: "{R}"}]
expect: [{legal: {cast: The Balrog}}]
---
source: The Tomb of Aclazotz
players: {Ana: {battlefield: [The Tomb of Aclazotz], graveyard: [Memnite]}}
script: [{activate: The Tomb of Aclazotz, ability: 3}, {cast: Memnite}]
expect: [{always: {card: Memnite, is: [Vampire, Construct], counters: {finality: 1}}}]
---
source: Academic Probation
players: {Ana: {mana: {W: 2}, hand: [Academic Probation]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script: [{cast: Academic Probation, modes: [1]}, {choose: Shock}]
expect: [{illegal: {cast: Shock}}]
---
source: Angelic Arbiter
players: {Ana: {battlefield: [Memnite], hand: [Ornithopter]}, Nik: {battlefield: [Angelic Arbiter]}}
script: [{attack: [Memnite]}]
until: main2
expect: [{illegal: {cast: Ornithopter}}]
---
source: Ethersworn Canonist
players: {Ana: {mana: {R: 2}, hand: [2 Boltwave, Memnite]}, Nik: {battlefield: [Ethersworn Canonist]}}
script: [{cast: Boltwave}]
expect: [{illegal: {cast: Boltwave}}, {legal: {cast: Memnite}}]
---
source: Ashes of the Abhorrent
players: {Ana: {mana: {U: 3, B: 2}, battlefield: [Ashes of the Abhorrent], graveyard: [Think Twice, Reassembling Skeleton]}}
expect: [{illegal: {cast: Think Twice}}, {illegal: {activate: Reassembling Skeleton}}]
---
source: Soulless Jailer
players: {Ana: {mana: {U: 3}, battlefield: [Soulless Jailer], graveyard: [Think Twice], exile: [Misthollow Griffin], hand: [Sol Ring]}}
expect: [{illegal: {cast: Think Twice}}, {legal: {cast: Sol Ring}}]
---
source: Asmoranomardicadaistinaculdacar
players: {Ana: {mana: {R: 1}, hand: [Asmoranomardicadaistinaculdacar, Street Wraith], library: [Island]}}
script: [{expect: [{illegal: {cast: Asmoranomardicadaistinaculdacar}}]}, {activate: Street Wraith}]
expect: [{legal: {cast: Asmoranomardicadaistinaculdacar}}]
---
source: Astral Confrontation
players: {Ana: {battlefield: [2 Memnite, 4 Plains], hand: [Astral Confrontation]}}
script: [{attack: [Memnite, Memnite]}, {cast: Astral Confrontation}]
expect: [{always: {card: Plains, tapped: true, count: 4}}]
---
source: Swat Away
players: {Ana: {battlefield: [Memnite]}, Nik: {battlefield: [2 Island], hand: [Swat Away]}}
script: [{expect: [{illegal: {cast: Swat Away}}]}, {attack: [Memnite]}, {cast: Swat Away}]
expect: [{always: {card: Memnite, zone: library}}]
---
source: Qasali Ambusher
players: {Ana: {battlefield: [Memnite]}, Nik: {battlefield: [Savannah], hand: [Qasali Ambusher]}}
script: [{expect: [{illegal: {cast: Qasali Ambusher}}]}, {attack: [Memnite]}, {cast: Qasali Ambusher}]
expect: [{always: [{card: Qasali Ambusher}, {card: Savannah, tapped: false}]}]
---
source: Aurelia's Fury
players: {Ana: {mana: {R: 3, W: 1}, hand: [Aurelia's Fury]}, Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Shock]}}
script: [{cast: Aurelia's Fury, x: 2, targets: [Hill Giant, Nik]}]
expect: [{always: {card: Hill Giant, tapped: true}}, {illegal: {cast: Shock}}]
---
source: "Azula, Cunning Usurper"
turn: {step: upkeep}
players: {Ana: {mana: {U: 1}, battlefield: ["Azula, Cunning Usurper"]}, Nik: {exile: [{card: Savannah Lions, exiled_with: Azula}]}}
expect: [{legal: {cast: Savannah Lions, by: Ana}}]
---
source: Bite Down on Crime
players: {Ana: {mana: {G: 2}, hand: [Bite Down on Crime], graveyard: [Craw Wurm], battlefield: [Memnite]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Bite Down on Crime}]
expect: [{always: [{card: Craw Wurm, zone: exile}, {card: Hill Giant, zone: graveyard}]}]
---
source: Braid of Fire
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Braid of Fire, counters: {age: 1}}]}}
until: upkeep
expect: [{possible: {player: Ana, mana: {R: 2}}}, {outcomes: 2}]
---
source: "Brigid, Doun's Mind"
players: {Ana: {battlefield: ["Brigid, Doun's Mind", 2 Memnite]}}
expect: [{legal: {pay: "{G}{G}"}}, {illegal: {pay: "{G}{W}"}}]
---
source: Brotherhood Headquarters
players: {Ana: {mana: {C: 2}, battlefield: [Brotherhood Headquarters], hand: [Monastery Raid, Shock]}}
expect: [{legal: {cast: Monastery Raid}}, {illegal: {cast: Shock}}]
---
source: "Codie, Vociferous Codex"
players: {Ana: {mana: {C: 4}, battlefield: ["Codie, Vociferous Codex"], hand: [Lava Axe], library: [Memnite, Boltwave]}}
script: [{activate: Codie}, {cast: Lava Axe, targets: [Opponent]}, {cast: Boltwave}]
expect: [{possible: [{player: Opponent, life: 12}, {card: Memnite, zone: library}]}]
---
source: Collected Conjuring
players: {Ana: {mana: {U: 2, R: 2}, hand: [Collected Conjuring], library: [3 Boltwave, Shock]}}
script: [{cast: Collected Conjuring}]
expect: [{possible: {player: Opponent, life: 14}}, {never: {player: Opponent, life: 11}}, {always: {card: Shock, zone: library}}]
---
source: Discontinuity
players: {Ana: {mana: {U: 2}, hand: [{card: Discontinuity, id: mine}]}, Nik: {mana: {U: 5}, hand: [{card: Discontinuity, id: his}]}}
expect: [{legal: {cast: mine}}, {illegal: {cast: his}}]
---
source: Discover the Impossible
players: {Ana: {mana: {U: 3}, hand: [Discover the Impossible], library: [Shock, Boltwave]}}
script: [{cast: Discover the Impossible}]
expect: [{possible: {player: Opponent, life: 18}}, {never: {player: Opponent, life: 17}}, {never: {zone: exile}}]
---
source: Djinn of Wishes
players: {Ana: {mana: {U: 4}, battlefield: [{card: Djinn of Wishes, counters: {wish: 1}}], library: [Craw Wurm]}}
script: [{activate: Djinn of Wishes}]
expect: [{possible: {card: Craw Wurm}}, {possible: {card: Craw Wurm, zone: exile}}, {outcomes: 2}]
---
source: Elder Brain
players: {Ana: {battlefield: [Elder Brain, Swamp]}, Nik: {hand: [Shock], library: [2 Island]}}
script: [{attack: [Elder Brain]}, {cast: Shock, by: Ana, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {card: Island, zone: hand, count: 1}]}]
---
source: "Eruth, Tormented Prophet"
players: {Ana: {mana: {U: 1}, battlefield: ["Eruth, Tormented Prophet"], hand: [Reach Through Mists], library: [Forest, Memnite]}}
script: [{cast: Reach Through Mists}, {play: Forest}, {cast: Memnite}]
expect: [{always: {zone: hand, count: 0}}]
---
source: Even the Odds
players: {Ana: {mana: {W: 6}, hand: [2 Even the Odds]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Even the Odds}]
expect: [{illegal: {cast: Even the Odds}}]
---
source: Galvanic Relay
players: {Ana: {mana: {R: 3}, hand: [Galvanic Relay], library: [Memnite, 2 Island]}}
script: [{cast: Galvanic Relay}, {expect: [{illegal: {cast: Memnite}}]}]
until: {turn: 3, step: main1}
expect: [{legal: {cast: Memnite}}]
---
source: Sphinx's Decree
players: {Ana: {mana: {W: 2}, hand: [Sphinx's Decree]}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: Sphinx's Decree}, {expect: [{legal: {cast: Shock}}]}]
until: {turn: 2, step: main1}
expect: [{illegal: {cast: Shock}}]
---
source: "Gavi, Nest Warden"
players: {Ana: {battlefield: ["Gavi, Nest Warden"], hand: [2 Drifting Meadow], library: [2 Island]}}
script: [{activate: Drifting Meadow, ability: cycling}]
expect: [{illegal: {activate: Drifting Meadow, ability: cycling}}]
---
source: Glimpse the Cosmos
players: {Ana: {mana: {U: 1}, battlefield: [Hill Giant], graveyard: [Glimpse the Cosmos], library: [Island]}}
script: [{cast: Glimpse the Cosmos}]
expect: [{always: [{card: Glimpse the Cosmos, zone: exile}, {card: Island, zone: hand}]}]
---
source: Hazoret's Undying Fury
players: {Ana: {mana: {R: 6}, hand: [Hazoret's Undying Fury], library: [Craw Wurm, Hill Giant]}}
script: [{cast: Hazoret's Undying Fury}]
expect: [{possible: {card: Hill Giant}}, {always: {card: Craw Wurm, zone: exile}}]
---
source: Magus of the Mind
players: {Ana: {mana: {U: 1}, battlefield: [Magus of the Mind], hand: [Memnite], library: [3 Craw Wurm]}}
script: [{cast: Memnite}, {activate: Magus of the Mind}]
expect: [{always: {zone: exile, count: 2}}, {legal: {cast: Craw Wurm}}]
---
source: Unexpected Results
players: {Ana: {mana: {U: 2, G: 2}, hand: [Unexpected Results], library: [Forest, Craw Wurm]}}
script: [{cast: Unexpected Results}]
expect: [{possible: {card: Craw Wurm}}, {possible: [{card: Forest}, {card: Unexpected Results, zone: hand}]}]
---
source: Howl of the Horde
players: {Ana: {battlefield: [Memnite, 4 Mountain], hand: [Howl of the Horde, Boltwave]}}
script: [{attack: [Memnite]}, {cast: Howl of the Horde, at: main2}, {cast: Boltwave}]
expect: [{always: {player: Opponent, life: 10}}]
---
source: Sea Gate Stormcaller
players: {Ana: {mana: {U: 7, R: 1}, hand: [Sea Gate Stormcaller, Boltwave]}}
script: [{cast: Sea Gate Stormcaller, with: [kicker]}, {cast: Boltwave}]
expect: [{always: {player: Opponent, life: 11}}]
---
source: Narset Transcendent
players: {Ana: {mana: {R: 1}, battlefield: [Narset Transcendent], hand: [Boltwave]}}
script: [{activate: Narset Transcendent, ability: 2}, {cast: Boltwave}]
expect: [{always: {card: Boltwave, zone: exile}}]
---
source: Hum of the Radix
players: {Ana: {hand: [2 Memnite]}, Nik: {battlefield: [Hum of the Radix, Sol Ring]}}
script: [{cast: Memnite}]
expect: [{illegal: {cast: Memnite}}]
---
source: Locket of Yesterdays
players: {Ana: {mana: {R: 3}, battlefield: [Locket of Yesterdays], graveyard: [2 Lava Axe], hand: [Lava Axe, Hill Giant]}}
expect: [{legal: {cast: Lava Axe}}, {illegal: {cast: Hill Giant}}]
---
source: Pollywog Symbiote
players: {Ana: {mana: {U: 3}, battlefield: [Pollywog Symbiote], hand: [Dreamtail Heron]}}
expect: [{legal: {cast: Dreamtail Heron, with: [mutate]}}]
---
source: Shadow of Mortality
players: {Ana: {life: 8, mana: {B: 4}, hand: [Shadow of Mortality]}}
script: [{cast: Shadow of Mortality}]
expect: [{always: {player: Ana, mana: "{B}"}}]
---
source: Invigorate
players: {Ana: {battlefield: [Forest, Memnite], hand: [Invigorate]}}
script: [{cast: Invigorate}]
expect: [{always: [{player: Opponent, life: 23}, {card: Memnite, pt: 5/5}]}]
---
source: Reverent Silence
players: {Ana: {battlefield: [Forest], hand: [Reverent Silence]}, Nik: {battlefield: [Everlasting Torment]}}
expect: [{illegal: {cast: Reverent Silence}}]
---
source: Skyshroud Cutter
players: {Ana: {battlefield: [Forest], hand: [Skyshroud Cutter]}}
script: [{cast: Skyshroud Cutter}]
expect: [{always: [{player: Opponent, life: 25}, {player: Ana, life: 20}]}]
---
source: "Kagha, Shadow Archdruid"
players: {Ana: {mana: {U: 1}, battlefield: ["Kagha, Shadow Archdruid"], hand: [Tome Scour], library: [Memnite, Forest]}}
script: [{cast: Tome Scour, targets: [Ana]}, {play: Forest}]
expect: [{illegal: {cast: Memnite}}]
---
source: "Kethis, the Hidden Hand"
players: {Ana: {battlefield: ["Kethis, the Hidden Hand"], graveyard: [3 Mox Amber, Memnite]}}
script: [{activate: Kethis}]
expect: [{legal: {cast: Mox Amber}}, {illegal: {cast: Memnite}}]
---
source: "Kentaro, the Smiling Cat"
players: {Ana: {mana: {G: 2}, battlefield: ["Kentaro, the Smiling Cat"], hand: [Hand of Honor]}}
script: [{cast: Hand of Honor}]
expect: [{always: {player: Ana, mana: ""}}]
---
source: Lightwheel Enhancements
players: {Ana: {mana: {W: 1}, battlefield: [Memnite], graveyard: [Lightwheel Enhancements]}}
expect: [{illegal: {cast: Lightwheel Enhancements}}]
---
source: March of Reckless Joy
players: {Ana: {mana: {R: 4}, hand: [March of Reckless Joy], library: [Forest, Memnite, Ornithopter]}}
script: [{cast: March of Reckless Joy, x: 3}, {play: Forest}, {cast: Memnite}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: "Nivix, Aerie of the Firemind"
players: {Ana: {mana: {U: 2, R: 2}, battlefield: ["Nivix, Aerie of the Firemind"], library: [Memnite]}}
script: [{activate: Nivix, ability: 2}]
expect: [{illegal: {cast: Memnite}}]
---
source: Solstice Revelations
players: {Ana: {mana: {R: 3}, battlefield: [2 Mountain], hand: [Solstice Revelations], library: [Forest, Grizzly Bears]}}
script: [{cast: Solstice Revelations}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: exile}]}]
---
source: Power Sink
players: {Ana: {mana: {R: 1}, battlefield: [Forest], hand: [Memnite]}, Nik: {mana: {U: 4}, hand: [Power Sink]}}
script: [{cast: Memnite}, {cast: Power Sink, x: 3, respond: true}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Forest, tapped: true}, {player: Ana, mana: ""}]}]
---
source: Risen Executioner
players: {Ana: {mana: {B: 6}, graveyard: [Risen Executioner, Memnite, Shock]}}
script: [{cast: Risen Executioner}]
expect: [{always: {player: Ana, mana: "{B}"}}]
---
source: Rootwater Shaman
turn: {step: upkeep}
players: {Ana: {mana: {G: 1}, battlefield: [Rootwater Shaman, Forest], hand: [Rancor, Wild Growth]}}
expect: [{legal: {cast: Rancor}}, {illegal: {cast: Wild Growth}}]
---
source: Shadow of the Enemy
players: {Ana: {mana: {B: 7}, hand: [Shadow of the Enemy]}, Nik: {graveyard: [Savannah Lions, Shock]}}
script: [{cast: Shadow of the Enemy, targets: [Nik]}, {cast: Savannah Lions, by: Ana}]
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Shock, zone: graveyard}]}]
---
source: Xander's Pact
players: {Ana: {mana: {B: 6}, hand: [Xander's Pact]}, Nik: {library: [Craw Wurm]}}
script: [{cast: Xander's Pact}, {cast: Craw Wurm, by: Ana}]
expect: [{always: {player: Ana, life: 14}}]
---
source: Silver Scrutiny
turn: {step: upkeep}
players: {Ana: {mana: {U: 6}, hand: [Silver Scrutiny]}}
expect: [{legal: {cast: Silver Scrutiny, x: 3}}, {illegal: {cast: Silver Scrutiny, x: 4}}]
---
source: Silver-Fur Master
players: {Ana: {battlefield: [Silver-Fur Master, Ninja of the Deep Hours, Memnite]}}
expect: [{always: [{card: Ninja of the Deep Hours, pt: 3/3}, {card: Memnite, pt: 1/1}, {card: Silver-Fur Master, pt: 2/2}]}]
---
source: Soldevi Adnate
players: {Ana: {battlefield: [Soldevi Adnate, Juggernaut, Craw Wurm]}}
expect: [{legal: {pay: "{B}{B}{B}{B}"}}, {illegal: {pay: "{5}"}}]
---
source: "Taigam, Master Opportunist"
players: {Ana: {mana: {R: 1}, battlefield: ["Taigam, Master Opportunist"], hand: [Memnite, Boltwave]}}
script: [{cast: Memnite}, {cast: Boltwave}]
expect: [{always: [{player: Opponent, life: 17}, {card: Boltwave, zone: exile, counters: {time: 4}}]}]
---
source: Rory Williams
players: {Ana: {mana: {W: 1, U: 1}, hand: [Rory Williams]}}
script: [{cast: Rory Williams}]
expect: [{always: [{card: Clue}, {card: Rory Williams, zone: exile, counters: {time: 3}}]}]
---
source: The Eleventh Doctor
players: {Ana: {battlefield: [The Eleventh Doctor], hand: [Hill Giant]}}
script: [{attack: [The Eleventh Doctor]}]
expect: [{possible: {card: Hill Giant, zone: exile, counters: {time: 4}}}, {outcomes: 2}]
---
source: Viral Spawning
players: {Ana: {mana: {G: 3}, graveyard: [Viral Spawning]}, Nik: {counters: {poison: 3}}}
script: [{cast: Viral Spawning}]
expect: [{always: [{card: Viral Spawning, zone: exile}, {zone: battlefield, pt: 3/3}]}]
---
source: Firespout
players: {Ana: {mana: {R: 3}, hand: [Firespout]}, Nik: {battlefield: [Memnite, Ornithopter]}}
script: [{cast: Firespout}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Ornithopter}]}]
---
source: "Ral, Monsoon Mage"
players: {Ana: {mana: {R: 1}, battlefield: ["Ral, Monsoon Mage"], hand: [Boltwave]}}
script: [{cast: Boltwave}]
expect: [{possible: {card: "Ral, Leyline Prodigy"}}, {possible: {player: Ana, life: 19}}, {outcomes: 3}]
---
source: "Rocco, Street Chef"
turn: {before: end}
players: {Ana: {battlefield: ["Rocco, Street Chef"], library: [Memnite]}, Nik: {library: [Forest, Island]}}
script: [{play: Forest, at: {turn: 2, step: main1}}]
expect: [{always: {card: Food, player: Ana}}, {illegal: {cast: Memnite, by: Nik}}]
---
source: Alpine Moon
players: {Ana: {battlefield: [Ancient Tomb]}, Nik: {battlefield: [{card: Alpine Moon, chosen: Ancient Tomb}]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{2}"}}]
---
source: Glamorous Outlaw
players: {Ana: {mana: {C: 8, U: 1, B: 1}, battlefield: [2 Wastes], hand: [Glamorous Outlaw]}}
script: [{activate: Glamorous Outlaw}, {cast: Glamorous Outlaw}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Masked Bandits
players: {Ana: {mana: {C: 8, B: 1, R: 1}, battlefield: [2 Wastes], hand: [Masked Bandits]}}
script: [{activate: Masked Bandits}, {cast: Masked Bandits}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Rakish Revelers
players: {Ana: {mana: {C: 8, R: 1, G: 1}, battlefield: [2 Wastes], hand: [Rakish Revelers]}}
script: [{activate: Rakish Revelers}, {cast: Rakish Revelers}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Shattered Seraph
players: {Ana: {mana: {C: 8, W: 1, U: 1}, battlefield: [2 Wastes], hand: [Shattered Seraph]}}
script: [{activate: Shattered Seraph}, {cast: Shattered Seraph}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Spara's Adjudicators
players: {Ana: {mana: {C: 8, G: 1, W: 1}, battlefield: [2 Wastes], hand: [Spara's Adjudicators]}}
script: [{activate: Spara's Adjudicators}, {cast: Spara's Adjudicators}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: "Ral, Leyline Prodigy"
players: {Ana: {battlefield: [{card: "Ral, Leyline Prodigy", counters: {loyalty: 3}}], library: [Island]}}
script: [{activate: "Ral, Leyline Prodigy", ability: 3, targets: [Opponent], divide: [2]}]
expect: [{possible: {player: Opponent, life: 18}}, {always: {zone: hand, count: 0}}]
---
source: Berserk
players: {Ana: {battlefield: [Hill Giant, Forest], hand: [Berserk]}}
script: [{attack: [Hill Giant]}, {cast: Berserk}]
until: end
expect: [{always: [{player: Opponent, life: 14}, {card: Hill Giant, zone: graveyard}]}]
---
source: Hall of Gemstone
turn: {before: upkeep}
players: {Ana: {battlefield: [Hall of Gemstone, Forest, Wastes]}}
script: [{choose: blue}, {activate: Forest}, {activate: Wastes}]
expect: [{always: {player: Ana, mana: "{U}{C}"}}]
---
source: Quarum Trench Gnomes
players: {Ana: {battlefield: [Quarum Trench Gnomes, Savannah]}}
script: [{activate: Quarum Trench Gnomes}]
expect: [{always: {card: Savannah, could_produce: [G, C]}}, {illegal: {pay: "{W}"}}]
---
source: Sunglasses of Urza
players: {Ana: {battlefield: [Sunglasses of Urza, Plains, Forest]}}
expect: [{legal: {pay: "{R}{G}"}}, {illegal: {pay: "{R}{W}"}}, {illegal: {pay: "{R}{R}"}}]
---
source: Draugr Necromancer
players:
  Ana: {battlefield: [Draugr Necromancer, Snow-Covered Swamp, Swamp]}
  Nik: {exile: [{card: Grizzly Bears, counters: {ice: 1}}, {card: Watchwolf, counters: {ice: 1}}, Memnite]}
expect: [{legal: {cast: Grizzly Bears, by: Ana}}, {illegal: {cast: Watchwolf, by: Ana}}, {illegal: {cast: Memnite, by: Ana}}]
---
source: Abstruse Appropriation
players: {Ana: {mana: {W: 3, B: 1}, battlefield: [Wastes, Swamp], hand: [Abstruse Appropriation]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Abstruse Appropriation}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Invoke Calamity
players: {Ana: {mana: {R: 5}, hand: [Invoke Calamity, Boltwave], graveyard: [Lava Axe, Flame Rift]}}
script: [{cast: Invoke Calamity}]
expect:
  - possible: [{card: Lava Axe, zone: exile}, {card: Boltwave, zone: exile}, {player: Opponent, life: 12}]
  - never: [{card: Lava Axe, zone: exile}, {card: Flame Rift, zone: exile}]
---
source: Dragon's Fire
players: {Ana: {mana: {R: 2}, hand: [Dragon's Fire, Shivan Dragon]}, Nik: {battlefield: [Colossal Dreadmaw]}}
script: [{cast: Dragon's Fire}]
expect: [{possible: {card: Colossal Dreadmaw, damage: 5}}, {possible: {card: Colossal Dreadmaw, damage: 3}}, {outcomes: 2}]
---
source: Monstrous Emergence
players: {Ana: {mana: {G: 2}, hand: [Monstrous Emergence, Hill Giant], battlefield: [Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Monstrous Emergence, targets: [Craw Wurm]}]
expect: [{possible: {card: Craw Wurm, damage: 3}}, {possible: {card: Craw Wurm, damage: 1}}, {outcomes: 2}]
---
source: Rottenmouth Viper
players: {Ana: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 1}}]}, Nik: {hand: [Forest], battlefield: [Island]}}
script: [{attack: [Rottenmouth Viper]}]
expect: [{possible: {player: Nik, life: 6}}, {possible: [{player: Nik, life: 10}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: Blood on the Snow
players: {Ana: {mana: {B: 4}, battlefield: [2 Snow-Covered Swamp, Grizzly Bears, Hill Giant], hand: [Blood on the Snow]}}
script: [{cast: Blood on the Snow, modes: [1]}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Kaervek's Torch
players: {Ana: {mana: {R: 2}, hand: [Kaervek's Torch]}, Nik: {mana: {U: 4}, hand: [Counterspell]}}
script: [{cast: Kaervek's Torch, x: 1, targets: [Nik]}, {cast: Counterspell, respond: true}]
expect: [{always: {player: Nik, life: 20, mana: ""}}]
---
source: Spider-Man 2099
players: {Ana: {battlefield: [Spider-Man 2099, Crucible of Worlds], graveyard: [Forest]}}
script: [{play: Forest}]
until: end
expect: [{possible: {player: Opponent, life: 18}}]
---
source: "Kotis, Sibsig Champion"
players: {Ana: {battlefield: ["Kotis, Sibsig Champion"], graveyard: [Memnite, 3 Forest], hand: [Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Kotis, counters: {+1/+1: 2}}, {zone: exile, count: 3}]}]
---
source: Eclipsed Realms
players: {Ana: {hand: [Eclipsed Realms, Llanowar Elves, Savannah Lions]}}
script: [{play: Eclipsed Realms}]
expect: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Savannah Lions}}, {outcomes: 8}]
---
source: "Doran, Besieged by Time"
players: {Ana: {battlefield: ["Doran, Besieged by Time", Craw Wurm, Ornithopter]}}
script: [{attack: [Craw Wurm, Ornithopter]}]
expect: [{always: [{card: Craw Wurm, pt: 8/6}, {card: Ornithopter, pt: 2/4}]}]
---
source: Cemetery Prowler
players: {Ana: {mana: {C: 2}, battlefield: [Cemetery Prowler], exile: [{card: Memnite, exiled_with: Cemetery Prowler}], hand: [Juggernaut, Thran Dynamo]}}
expect: [{legal: {cast: Juggernaut}}, {illegal: {cast: Thran Dynamo}}]
---
source: Talent of the Telepath
players: {Ana: {mana: {U: 4}, hand: [Talent of the Telepath], graveyard: [2 Shock]}, Nik: {library: [3 Boltwave]}}
script: [{cast: Talent of the Telepath}]
expect: [{possible: {player: Nik, life: 14}}, {always: {zone: graveyard, player: Nik, count: 3}}, {outcomes: 3}]
---
source: Tectonic Split
players: {Ana: {mana: {G: 6}, battlefield: [3 Forest], hand: [Tectonic Split]}}
script: [{cast: Tectonic Split}]
expect: [{always: {card: Forest, count: 1}}]
---
source: "Summon: Brynhildr"
players: {Ana: {mana: {R: 2}, hand: ["Summon: Brynhildr"], library: [Forest]}}
script: [{cast: "Summon: Brynhildr"}]
expect: [{legal: {play: Forest}}]
---
source: Rainbow Vale
players: {Ana: {battlefield: [Rainbow Vale], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
until: end
expect: [{always: {card: Rainbow Vale, player: Opponent}}]
---
source: Will of the Abzan
players: {Ana: {mana: {B: 4}, hand: [Will of the Abzan]}, Nik: {battlefield: [Craw Wurm, Memnite]}}
script: [{cast: Will of the Abzan, modes: [1], targets: [Nik]}]
expect: [{always: [{card: Craw Wurm, zone: graveyard}, {card: Memnite}, {player: Nik, life: 17}]}]
---
source: Szat's Will
players: {Ana: {mana: {B: 5}, hand: [Szat's Will], graveyard: [Craw Wurm]}, Nik: {graveyard: [Hill Giant, Memnite, Smuggler's Copter, Shock]}}
script: [{cast: Szat's Will, modes: [2]}]
expect: [{always: [{card: Thrull Token, count: 3}, {zone: exile, count: 4}]}]
---
source: Elminster
players: {Ana: {mana: {R: 3}, battlefield: [Elminster], hand: [Lava Axe, Hill Giant], library: [3 Forest]}}
script: [{activate: Elminster, ability: 2}]
expect: [{legal: {cast: Lava Axe}}, {illegal: {cast: Hill Giant}}]
---
source: Xathrid Gorgon
players: {Ana: {mana: {B: 3}, battlefield: [Xathrid Gorgon, Llanowar Elves]}}
script: [{activate: Xathrid Gorgon, targets: [Llanowar Elves]}]
expect: [{always: {card: Llanowar Elves, counters: {petrification: 1}}}, {illegal: {pay: "{G}"}}, {illegal: {attack: [Llanowar Elves]}}]
---
source: Moonhold
players: {Ana: {mana: {W: 3}, hand: [Moonhold, Forest, Memnite]}}
script: [{cast: Moonhold, targets: [Ana]}]
expect: [{legal: {play: Forest}}, {illegal: {cast: Memnite}}]
---
source: Dawnglow Infusion
players: {Ana: {mana: {W: 3, G: 1}, hand: [Dawnglow Infusion]}}
script: [{cast: Dawnglow Infusion, x: 3}]
expect: [{always: {player: Ana, life: 26}}]
---
source: Three Wishes
players: {Ana: {mana: {U: 3}, hand: [Three Wishes], library: [Memnite, Shock, Forest, Island]}, Nik: {library: [Island]}}
script: [{cast: Three Wishes}, {cast: Memnite}]
until: {turn: 3, step: draw}
expect: [{always: [{card: Memnite}, {card: Shock, zone: graveyard}, {card: Forest, zone: graveyard}]}]
---
source: Rogue Class
players: {Ana: {mana: {U: 5, B: 2}, battlefield: [Rogue Class, Memnite, 2 Island]}, Nik: {library: [Grizzly Bears, Forest]}}
script:
  - {activate: Rogue Class, ability: 3}
  - {activate: Rogue Class, ability: 5}
  - {attack: [Memnite]}
  - {cast: Grizzly Bears, by: Ana, at: postcombat_main}
expect: [{always: {card: Grizzly Bears, player: Ana}}]
