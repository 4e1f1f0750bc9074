# Model-labelled scenarios for the cards of `python benchmarks/audit.py draw 597334`.
id: hornet-harasser-1
title: Hornet Harasser
turn: {number: 3}
players:
  Ana: {battlefield: [Hornet Harasser], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Lightning Bolt, targets: [Hornet Harasser]}
expect:
  - {always: {card: Hill Giant, pt: 1/1}}
---
id: trynn-champion-of-freedom-1
title: Trynn, Champion of Freedom
turn: {number: 3}
players:
  Ana: {battlefield: ['Trynn, Champion of Freedom']}
  Nik: {}
until: end
script:
  - {attack: ['Trynn, Champion of Freedom']}
expect:
  - {always: {card: Human Soldier, count: 1, pt: 1/1, is: [white]}}
---
id: trynn-champion-of-freedom-2
title: Trynn, Champion of Freedom
turn: {number: 3}
players:
  Ana: {library: ['Silvar, Devourer of the Free', Forest], hand: ['Trynn, Champion of Freedom'], mana: '{C}{C}{C}{W}'}
  Nik: {library: [Forest]}
until: end
script:
  - {cast: 'Trynn, Champion of Freedom'}
expect:
  - {possible: {card: 'Silvar, Devourer of the Free', zone: hand}}
  - {always: {zone: battlefield, token: true, count: 0}}
---
id: marang-river-regent-1
title: Marang River Regent // Coil and Catch
turn: {number: 3}
players:
  Ana: {hand: [Marang River Regent], mana: '{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears, Sol Ring, Forest]}
script:
  - {cast: Marang River Regent}
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Sol Ring, zone: hand}]}
  - {always: {card: Marang River Regent, has: [flying]}}
  - {outcomes: 4}
---
id: marang-river-regent-2
title: Marang River Regent // Coil and Catch
turn: {number: 3}
players:
  Ana: {hand: [Marang River Regent], mana: '{C}{C}{C}{U}', library: [Forest, Island, Swamp, Mountain]}
  Nik: {}
script:
  - {cast: Coil and Catch}
expect:
  - {always: [{zone: hand, player: Ana, count: 2}, {zone: graveyard, player: Ana, count: 1}, {card: Marang River Regent, zone: library}]}
---
id: bespoke-bō-1
title: Bespoke Bō
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{C}{U}', hand: [Bespoke Bō]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Bespoke Bō}
  - {activate: Bespoke Bō}
expect:
  - {possible: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, pt: 4/3, has: [vigilance]}]}
  - {possible: [{card: Hill Giant}, {card: Grizzly Bears, pt: 4/3}]}
  - {always: {card: Bespoke Bō}}
---
id: surtland-elementalist-1
title: Surtland Elementalist
turn: {number: 3}
players:
  Ana: {hand: [Surtland Elementalist, Hill Giant], mana: '{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {}
script:
  - {cast: Surtland Elementalist}
expect:
  - {always: [{card: Surtland Elementalist}, {card: Hill Giant, zone: hand}]}
---
id: surtland-elementalist-2
title: Surtland Elementalist
turn: {number: 3}
players:
  Ana: {hand: [Surtland Elementalist], mana: '{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {}
expect:
  - {illegal: {cast: Surtland Elementalist}}
---
id: surtland-elementalist-3
title: Surtland Elementalist
turn: {number: 3}
players:
  Ana: {hand: [Surtland Elementalist], mana: '{C}{C}{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {}
script:
  - {cast: Surtland Elementalist}
expect:
  - {always: [{card: Surtland Elementalist}, {player: Ana, mana: ''}]}
---
id: surtland-elementalist-4
title: Surtland Elementalist
turn: {number: 3}
players:
  Ana: {battlefield: [Surtland Elementalist], hand: [Divination, Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Surtland Elementalist]}
expect:
  - {possible: [{card: Divination, zone: graveyard}, {zone: hand, player: Ana, count: 3}]}
  - {possible: {card: Divination, zone: hand}}
  - {always: {card: Grizzly Bears, zone: hand}}
---
id: tawnos-s-weaponry-1
title: Tawnos's Weaponry
turn: {number: 3}
players:
  Ana: {battlefield: [Tawnos's Weaponry, Grizzly Bears], mana: '{C}{C}'}
  Nik: {}
until: {turn: 5, step: upkeep}
script:
  - {activate: Tawnos's Weaponry}
expect:
  - {possible: [{card: Tawnos's Weaponry, tapped: true}, {card: Grizzly Bears, pt: 3/3}]}
  - {possible: [{card: Tawnos's Weaponry, tapped: false}, {card: Grizzly Bears, pt: 2/2}]}
  - {outcomes: 2}
---
id: silent-artisan-1
title: Silent Artisan
turn: {number: 3}
players:
  Ana: {hand: [Silent Artisan], mana: '{C}{C}{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Silent Artisan}
expect:
  - {always: {card: Silent Artisan, pt: 3/5}}
---
id: varolz-the-scar-striped-1
title: Varolz, the Scar-Striped
turn: {number: 3}
players:
  Ana: {battlefield: ['Varolz, the Scar-Striped'], graveyard: [Grizzly Bears], mana: '{C}{G}'}
  Nik: {}
script:
  - {activate: Grizzly Bears, targets: ['Varolz, the Scar-Striped']}
expect:
  - {always: [{card: 'Varolz, the Scar-Striped', pt: 4/4}, {card: Grizzly Bears, zone: exile}]}
---
id: varolz-the-scar-striped-2
title: Varolz, the Scar-Striped
turn: {number: 3}
players:
  Ana: {battlefield: ['Varolz, the Scar-Striped', Grizzly Bears], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script:
  - {activate: 'Varolz, the Scar-Striped'}
  - {cast: Lightning Bolt, targets: ['Varolz, the Scar-Striped']}
expect:
  - {always: [{card: 'Varolz, the Scar-Striped', tapped: true, damage: 0}, {card: Grizzly Bears, zone: graveyard}]}
---
id: kolaghan-s-command-1
title: Kolaghan's Command
turn: {number: 3}
players:
  Ana: {graveyard: [Grizzly Bears], hand: [Kolaghan's Command], mana: '{C}{B}{R}'}
  Nik: {hand: [Forest]}
script:
  - {cast: Kolaghan's Command, modes: [1, 2], targets: [Grizzly Bears, Nik]}
expect:
  - {always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: graveyard}]}
---
id: kolaghan-s-command-2
title: Kolaghan's Command
turn: {number: 3}
players:
  Ana: {hand: [Kolaghan's Command], mana: '{C}{B}{R}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Kolaghan's Command, modes: [3, 4], targets: [Sol Ring, Nik]}
expect:
  - {always: [{card: Sol Ring, zone: graveyard}, {player: Nik, life: 18}]}
---
id: public-execution-1
title: Public Execution
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Public Execution], mana: '{C}{C}{C}{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
  Kim: {battlefield: [Savannah Lions]}
script:
  - {cast: Public Execution, targets: [Hill Giant]}
expect:
  - {always: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}, {card: Savannah Lions, pt: 2/1}]}
---
id: ebony-fly-1
title: Ebony Fly
turn: {number: 3}
players:
  Ana: {battlefield: [Ebony Fly, Grizzly Bears], mana: '{C}{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Ebony Fly, ability: 3}
expect:
  - {outcomes: 7}
  - {possible: {card: Ebony Fly, pt: 6/6, has: [flying], is: [Insect, artifact]}}
  - {possible: {card: Ebony Fly, is_not: [creature]}}
---
id: ebony-fly-2
title: Ebony Fly
turn: {number: 3}
players:
  Ana: {battlefield: [Ebony Fly, Grizzly Bears], mana: '{C}{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Ebony Fly, ability: 3}
  - {attack: [Ebony Fly, Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, has: [flying]}}
---
id: ebony-fly-3
title: Ebony Fly
turn: {number: 3}
players:
  Ana: {hand: [Ebony Fly], mana: '{C}{C}'}
  Nik: {}
script:
  - {cast: Ebony Fly}
expect:
  - {always: {card: Ebony Fly, tapped: true, could_produce: [C]}}
---
id: carrion-ants-1
title: Carrion Ants
turn: {number: 3}
players:
  Ana: {battlefield: [Carrion Ants], mana: '{C}{C}'}
  Nik: {}
script:
  - {activate: Carrion Ants}
  - {activate: Carrion Ants}
expect:
  - {always: {card: Carrion Ants, pt: 2/3}}
---
id: slitherhead-1
title: Slitherhead
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Slitherhead]}
  Nik: {}
script:
  - {activate: Slitherhead}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Slitherhead, zone: exile}]}
---
id: implements-of-sacrifice-1
title: Implements of Sacrifice
turn: {number: 3}
players:
  Ana: {battlefield: [Implements of Sacrifice], mana: '{C}'}
  Nik: {}
script:
  - {activate: Implements of Sacrifice}
expect:
  - {outcomes: 5}
  - {possible: {player: Ana, mana: '{R}{R}'}}
  - {always: {card: Implements of Sacrifice, zone: graveyard}}
---
id: renegade-map-1
title: Renegade Map
turn: {number: 3}
players:
  Ana: {hand: [Renegade Map], mana: '{C}'}
  Nik: {}
script:
  - {cast: Renegade Map}
expect:
  - {always: {card: Renegade Map, tapped: true}}
---
id: renegade-map-2
title: Renegade Map
turn: {number: 3}
players:
  Ana: {battlefield: [Renegade Map], library: [Forest, Azorius Guildgate]}
  Nik: {}
script:
  - {activate: Renegade Map}
expect:
  - {possible: {card: Forest, zone: hand}}
  - {never: {card: Azorius Guildgate, zone: hand}}
  - {always: {card: Renegade Map, zone: graveyard}}
---
id: archfiend-of-sorrows-1
title: Archfiend of Sorrows
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Archfiend of Sorrows], mana: '{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [Hill Giant]}
until: end
script:
  - {activate: Archfiend of Sorrows}
  - {expect: [{always: [{card: Hill Giant, pt: 1/1}, {card: Grizzly Bears, pt: 2/2}, {card: Archfiend of Sorrows, has: [flying, haste]}]}]}
expect:
  - {always: {card: Archfiend of Sorrows, zone: exile}}
---
id: gorgon-s-head-1
title: Gorgon's Head
turn: {number: 3}
players:
  Ana: {battlefield: [Gorgon's Head, Grizzly Bears], mana: '{C}{C}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {activate: Gorgon's Head}
  - {attack: [Grizzly Bears]}
  - {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}
expect:
  - {always: {card: Craw Wurm, zone: graveyard}}
---
id: wormwood-dryad-1
title: Wormwood Dryad
turn: {number: 3}
players:
  Ana: {battlefield: [Wormwood Dryad], mana: '{G}{B}'}
  Nik: {battlefield: [Forest, Grizzly Bears]}
script:
  - {activate: Wormwood Dryad, ability: 1}
  - {activate: Wormwood Dryad, ability: 2}
expect:
  - {always: [{player: Ana, life: 18}, {card: Wormwood Dryad, has: [forestwalk, swampwalk]}]}
---
id: wrenn-s-resolve-1
title: Wrenn's Resolve
turn: {number: 3}
players:
  Ana: {battlefield: [2 Forest], library: [Island, Grizzly Bears, 3 Mountain], hand: [Wrenn's Resolve], mana: '{C}{R}'}
  Nik: {}
script:
  - {cast: Wrenn's Resolve}
  - {play: Island}
  - {cast: Grizzly Bears, at: {turn: 5, step: main1}}
expect:
  - {always: [{card: Grizzly Bears}, {card: Island}]}
---
id: wrenn-s-resolve-2
title: Wrenn's Resolve
turn: {number: 3}
players:
  Ana: {library: [Island, Swamp, 3 Mountain], hand: [Wrenn's Resolve], mana: '{C}{R}'}
  Nik: {}
until: {turn: 7, step: main1}
script:
  - {cast: Wrenn's Resolve}
expect:
  - {always: {card: Island, zone: exile}}
  - {illegal: {play: Island}}
---
id: spark-of-creativity-1
title: Spark of Creativity
turn: {number: 3}
players:
  Ana: {library: [Hill Giant], mana: '{C}{C}{C}{R}{R}', hand: [Spark of Creativity]}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Spark of Creativity}
expect:
  - {possible: [{card: Craw Wurm, zone: graveyard}, {card: Hill Giant, zone: exile}]}
  - {possible: {card: Craw Wurm, damage: 0}}
  - {legal: {cast: Hill Giant}}
---
id: spark-of-creativity-2
title: Spark of Creativity
turn: {number: 3}
players:
  Ana: {library: [Hill Giant], mana: '{C}{C}{C}{R}{R}', hand: [Spark of Creativity]}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Spark of Creativity}
  - {cast: Hill Giant}
expect:
  - {always: [{card: Craw Wurm, damage: 0}, {card: Hill Giant}]}
---
id: scarblade-s-malice-1
title: Scarblade's Malice
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Scarblade's Malice], mana: '{B}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Scarblade's Malice, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}
expect:
  - {always: [{card: Craw Wurm, zone: graveyard}, {player: Ana, life: 22}, {card: Elf Token, pt: 2/2, is: [black, green]}]}
---
id: oathkeeper-takeno-s-daisho-1
title: Oathkeeper, Takeno's Daisho
turn: {number: 3}
players:
  Ana: {battlefield: [Devoted Retainer, {card: 'Oathkeeper, Takeno''s Daisho', attached_to: Devoted Retainer}], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script:
  - {expect: [{always: {card: Devoted Retainer, pt: 4/2}}]}
  - {cast: Lightning Bolt, targets: [Devoted Retainer]}
expect:
  - {always: {card: Devoted Retainer, pt: 1/1}}
---
id: oathkeeper-takeno-s-daisho-2
title: Oathkeeper, Takeno's Daisho
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, 'Oathkeeper, Takeno''s Daisho'], hand: [Lightning Bolt], mana: '{R}{C}{C}'}
  Nik: {}
script:
  - {activate: 'Oathkeeper, Takeno''s Daisho'}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: graveyard}}
---
id: oathkeeper-takeno-s-daisho-3
title: Oathkeeper, Takeno's Daisho
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, {card: 'Oathkeeper, Takeno''s Daisho', attached_to: Grizzly Bears}], hand: [Disenchant], mana: '{C}{W}'}
  Nik: {}
script:
  - {cast: Disenchant}
expect:
  - {always: {card: Grizzly Bears, zone: exile}}
---
id: wall-of-vipers-1
title: Wall of Vipers
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Wall of Vipers, 3 Swamp]}
  Nik: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {attack: [Hill Giant, Grizzly Bears]}
  - {block: [{card: Wall of Vipers, attacker: Hill Giant}]}
  - {expect: [{illegal: {activate: Wall of Vipers, targets: [Grizzly Bears]}}]}
  - {activate: Wall of Vipers, targets: [Hill Giant]}
expect:
  - {always: [{card: Wall of Vipers, zone: graveyard}, {card: Hill Giant, zone: graveyard}]}
---
id: wall-of-vipers-2
title: Wall of Vipers
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Wall of Vipers]}
  Nik: {battlefield: [Hill Giant, 3 Swamp]}
script:
  - {attack: [Hill Giant]}
  - {block: [{card: Wall of Vipers, attacker: Hill Giant}]}
  - {activate: Wall of Vipers, by: Nik}
expect:
  - {always: [{card: Wall of Vipers, zone: graveyard}, {card: Hill Giant, zone: graveyard}]}
---
id: defiant-strike-1
title: Defiant Strike
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Defiant Strike], mana: '{W}'}
  Nik: {}
script:
  - {cast: Defiant Strike}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/2}, {zone: hand, player: Ana, count: 1}]}
---
id: flight-of-equenauts-1
title: Flight of Equenauts
turn: {number: 3}
players:
  Ana: {hand: [Flight of Equenauts], battlefield: [Savannah Lions, Grizzly Bears], mana: '{C}{C}{C}{C}{C}{C}'}
  Nik: {}
script:
  - {cast: Flight of Equenauts}
expect:
  - {always: [{card: Flight of Equenauts, has: [flying]}, {card: Savannah Lions, tapped: true}, {card: Grizzly Bears, tapped: true}]}
---
id: ravenous-vampire-1
title: Ravenous Vampire
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Ravenous Vampire, Grizzly Bears, Memnite]}
  Nik: {}
until: upkeep
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Ravenous Vampire, pt: 4/4, tapped: false}]}
  - {possible: [{card: Ravenous Vampire, tapped: true, pt: 3/3}, {card: Grizzly Bears}]}
  - {possible: {card: Ravenous Vampire, zone: graveyard}}
  - {always: {card: Memnite}}
---
id: armored-pegasus-1
title: Armored Pegasus
turn: {number: 3}
players:
  Ana: {hand: [Armored Pegasus], mana: '{C}{W}'}
  Nik: {}
script:
  - {cast: Armored Pegasus}
expect:
  - {always: {card: Armored Pegasus, pt: 1/2, has: [flying]}}
---
id: pteramander-1
title: Pteramander
turn: {number: 3}
players:
  Ana: {battlefield: [Pteramander], graveyard: [Lightning Bolt, Divination, Grizzly Bears], mana: '{C}{C}{C}{C}{C}{U}'}
  Nik: {}
script:
  - {activate: Pteramander}
expect:
  - {always: [{card: Pteramander, pt: 5/5, has: [flying]}, {player: Ana, mana: ''}]}
---
id: pteramander-2
title: Pteramander
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Pteramander, counters: {+1/+1: 1}}], mana: '{C}{C}{C}{C}{C}{C}{C}{U}'}
  Nik: {}
script:
  - {activate: Pteramander}
expect:
  - {always: {card: Pteramander, pt: 2/2}}
---
id: castle-ardenvale-1
title: Castle Ardenvale
turn: {number: 3}
players:
  Ana: {hand: [Castle Ardenvale]}
  Nik: {}
script:
  - {play: Castle Ardenvale}
expect:
  - {always: {card: Castle Ardenvale, tapped: true, could_produce: [W]}}
---
id: castle-ardenvale-2
title: Castle Ardenvale
turn: {number: 3}
players:
  Ana: {battlefield: [Plains], hand: [Castle Ardenvale], mana: '{C}{C}{W}{W}'}
  Nik: {}
script:
  - {play: Castle Ardenvale}
  - {activate: Castle Ardenvale, ability: 3}
expect:
  - {always: [{card: Human, pt: 1/1, is: [white]}, {card: Castle Ardenvale, tapped: true}]}
---
id: summon-bahamut-1
title: 'Summon: Bahamut'
turn: {number: 3}
players:
  Ana: {hand: ['Summon: Bahamut'], mana: '{C}{C}{C}{C}{C}{C}{C}{C}{C}'}
  Nik: {battlefield: [Grizzly Bears, Forest]}
script:
  - {cast: 'Summon: Bahamut'}
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: [{card: Grizzly Bears}, {card: 'Summon: Bahamut', has: [flying], counters: {lore: 1}}]}
  - {always: {card: Forest}}
---
id: summon-bahamut-2
title: 'Summon: Bahamut'
turn: {number: 3, before: main1}
players:
  Ana: {battlefield: [{card: 'Summon: Bahamut', counters: {lore: 1}}]}
  Nik: {battlefield: [Grizzly Bears]}
until: main1
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
---
id: summon-bahamut-3
title: 'Summon: Bahamut'
turn: {number: 3, before: main1}
players:
  Ana: {battlefield: [{card: 'Summon: Bahamut', counters: {lore: 2}}]}
  Nik: {}
until: main1
expect:
  - {always: {zone: hand, player: Ana, count: 2}}
---
id: summon-bahamut-4
title: 'Summon: Bahamut'
turn: {number: 3, before: main1}
players:
  Ana: {battlefield: [{card: 'Summon: Bahamut', counters: {lore: 3}}, Hill Giant, Sol Ring]}
  Nik: {battlefield: [Craw Wurm]}
until: main1
expect:
  - {always: [{player: Nik, life: 15}, {card: 'Summon: Bahamut', zone: graveyard}]}
---
id: rackling-1
title: Rackling
turn: {number: 3, player: Nik, before: upkeep}
players:
  Ana: {battlefield: [Rackling]}
  Nik: {hand: [Forest]}
until: upkeep
expect:
  - {always: {player: Nik, life: 18}}
---
id: rackling-2
title: Rackling
turn: {number: 3, player: Nik, before: upkeep}
players:
  Ana: {battlefield: [Rackling]}
  Nik: {hand: [5 Forest]}
until: upkeep
expect:
  - {always: {player: Nik, life: 20}}
---
id: fleeting-spirit-1
title: Fleeting Spirit
turn: {number: 3}
players:
  Ana: {battlefield: [Fleeting Spirit], graveyard: [3 Forest], hand: [Island], mana: '{W}'}
  Nik: {}
until: end
script:
  - {activate: Fleeting Spirit, ability: 1}
  - {expect: [{always: [{card: Fleeting Spirit, has: [first strike]}, {card: Forest, zone: exile, count: 3}]}]}
  - {activate: Fleeting Spirit, ability: 2}
  - {expect: [{always: {card: Fleeting Spirit, zone: exile}}]}
expect:
  - {always: [{card: Fleeting Spirit, lacks: [first strike]}, {card: Island, zone: graveyard}]}
---
id: tarnished-citadel-1
title: Tarnished Citadel
turn: {number: 3}
players:
  Ana: {battlefield: [Tarnished Citadel]}
  Nik: {}
script:
  - {activate: Tarnished Citadel, ability: 2, produces: '{R}'}
expect:
  - {always: {player: Ana, life: 17, mana: '{R}'}}
---
id: tarnished-citadel-2
title: Tarnished Citadel
turn: {number: 3}
players:
  Ana: {battlefield: [Tarnished Citadel]}
  Nik: {}
script:
  - {activate: Tarnished Citadel, ability: 1}
expect:
  - {always: {player: Ana, life: 20, mana: '{C}'}}
---
id: flight-of-fancy-1
title: Flight of Fancy
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Flight of Fancy], mana: '{C}{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Flight of Fancy}
expect:
  - {always: [{card: Grizzly Bears, has: [flying]}, {zone: hand, player: Ana, count: 2}]}
---
id: simian-simulacrum-1
title: Simian Simulacrum
turn: {number: 3}
players:
  Ana: {graveyard: [Simian Simulacrum], mana: '{C}{C}{G}{G}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Simian Simulacrum}
expect:
  - {always: {card: Simian Simulacrum, pt: 4/3, has: [haste]}}
---
id: feral-abomination-1
title: Feral Abomination
turn: {number: 3}
players:
  Ana: {battlefield: [Feral Abomination]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - {attack: [Feral Abomination]}
  - {block: [{card: Wall of Stone, attacker: Feral Abomination}]}
expect:
  - {always: {card: Wall of Stone, zone: graveyard}}
---
id: needlebite-trap-1
title: Needlebite Trap
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Needlebite Trap], mana: '{B}'}
  Nik: {hand: [Sacred Nectar], mana: '{C}{W}'}
script:
  - {expect: [{illegal: {cast: Needlebite Trap}}]}
  - {cast: Sacred Nectar}
  - {cast: Needlebite Trap, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 19}, {player: Ana, life: 25}]}
---
id: mobilization-1
title: Mobilization
turn: {number: 3}
players:
  Ana: {battlefield: [Mobilization], mana: '{C}{C}{W}'}
  Nik: {battlefield: [Elite Vanguard, Grizzly Bears]}
script:
  - {activate: Mobilization}
expect:
  - {always: [{card: Soldier Token, pt: 1/1, has: [vigilance]}, {card: Elite Vanguard, has: [vigilance]}, {card: Grizzly Bears, lacks: [vigilance]}]}
---
id: inspired-sprite-1
title: Inspired Sprite
turn: {number: 3}
players:
  Ana: {battlefield: [Inspired Sprite], hand: [Fugitive Wizard, Forest], mana: '{U}', library: [Island]}
  Nik: {}
script:
  - {activate: Inspired Sprite}
  - {cast: Fugitive Wizard}
expect:
  - {possible: {card: Inspired Sprite, tapped: false}}
  - {possible: {card: Inspired Sprite, tapped: true}}
  - {always: [{zone: hand, player: Ana, count: 1}, {zone: graveyard, player: Ana, count: 1}]}
  - {always: {card: Inspired Sprite, has: [flash, flying]}}
---
id: emmessi-tome-1
title: Emmessi Tome
turn: {number: 3}
players:
  Ana: {battlefield: [Emmessi Tome], mana: '{C}{C}{C}{C}{C}', library: [Forest, Island]}
  Nik: {}
script:
  - {activate: Emmessi Tome}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {zone: graveyard, player: Ana, count: 1}]}
  - {outcomes: 2}
---
id: kithkin-daggerdare-1
title: Kithkin Daggerdare
turn: {number: 3}
players:
  Ana: {battlefield: [Kithkin Daggerdare, Grizzly Bears, Forest]}
  Nik: {}
script:
  - {expect: [{illegal: {activate: Kithkin Daggerdare, targets: [Grizzly Bears]}}]}
  - {attack: [Grizzly Bears]}
  - {activate: Kithkin Daggerdare, targets: [Grizzly Bears]}
expect:
  - {always: {player: Nik, life: 16}}
---
id: vendetta-1
title: Vendetta
turn: {number: 3}
players:
  Ana: {hand: [Vendetta], mana: '{B}'}
  Nik: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 1}}, Walking Corpse]}
script:
  - {cast: Vendetta}
expect:
  - {always: [{card: Craw Wurm, zone: graveyard}, {player: Ana, life: 15}]}
---
id: searing-flesh-1
title: Searing Flesh
turn: {number: 3}
players:
  Ana: {hand: [Searing Flesh], mana: '{C}{C}{C}{C}{C}{C}{R}'}
  Nik: {battlefield: [Jace Beleren, Grizzly Bears]}
script:
  - {cast: Searing Flesh}
expect:
  - {possible: {player: Nik, life: 13}}
  - {possible: {card: Jace Beleren, zone: graveyard}}
  - {outcomes: 2}
---
id: marina-vendrell-s-grimoire-1
title: Marina Vendrell's Grimoire
turn: {number: 3}
players:
  Ana: {hand: [Sacred Nectar, Marina Vendrell's Grimoire], mana: '{C}{W}{C}{C}{C}{C}{C}{U}'}
  Nik: {}
until: cleanup
script:
  - {cast: Marina Vendrell's Grimoire}
  - {expect: [{always: {zone: hand, player: Ana, count: 6}}]}
  - {cast: Sacred Nectar}
expect:
  - {always: {zone: hand, player: Ana, count: 9}}
---
id: marina-vendrell-s-grimoire-2
title: Marina Vendrell's Grimoire
turn: {number: 3}
players:
  Ana: {battlefield: [Marina Vendrell's Grimoire], life: 2, hand: [4 Forest]}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
expect:
  - {always: [{player: Ana, life: -1, result: playing}, {zone: hand, player: Ana, count: 1}]}
---
id: marina-vendrell-s-grimoire-3
title: Marina Vendrell's Grimoire
turn: {number: 3}
players:
  Ana: {battlefield: [Marina Vendrell's Grimoire], hand: [3 Forest]}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
expect:
  - {always: {player: Ana, result: lost}}
---
id: sky-scourer-1
title: Sky Scourer
turn: {number: 3}
players:
  Ana: {battlefield: [Sky Scourer], hand: [Memnite, Giant Growth], mana: '{G}'}
  Nik: {}
script:
  - {cast: Memnite}
  - {cast: Giant Growth, targets: [Memnite]}
expect:
  - {always: {card: Sky Scourer, pt: 2/2, has: [flying], is_not: [black]}}
---
id: cruel-reality-1
title: Cruel Reality
turn: {number: 3}
players:
  Ana: {hand: [Cruel Reality], mana: '{C}{C}{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
until: {turn: 6, step: upkeep}
script:
  - {cast: Cruel Reality, targets: [Nik]}
  - {expect: [{always: {player: Nik, life: 20}}]}
expect:
  - {always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 15}]}
---
id: moorland-haunt-1
title: Moorland Haunt
turn: {number: 3}
players:
  Ana: {battlefield: [Moorland Haunt], graveyard: [Grizzly Bears, Forest], mana: '{W}{U}'}
  Nik: {}
script:
  - {activate: Moorland Haunt, ability: 2}
expect:
  - {always: [{card: Spirit, pt: 1/1, has: [flying]}, {card: Grizzly Bears, zone: exile}, {card: Moorland Haunt, could_produce: [C]}]}
---
id: schema-thief-1
title: Schema Thief
turn: {number: 3}
players:
  Ana: {battlefield: [Schema Thief, Memnite]}
  Nik: {battlefield: [Sol Ring]}
script:
  - {attack: [Schema Thief]}
expect:
  - {always: {card: Sol Ring, player: Ana, token: true}}
  - {outcomes: 1}
---
id: golden-bear-1
title: Golden Bear
turn: {number: 3}
players:
  Ana: {hand: [Golden Bear], mana: '{C}{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Golden Bear}
expect:
  - {always: {card: Golden Bear, pt: 4/3}}
---
id: run-over-1
title: Run Over
turn: {number: 3}
players:
  Ana: {hand: [Run Over], battlefield: [Bridled Bighorn, Grizzly Bears], mana: '{G}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {expect: [{illegal: {cast: Run Over, targets: [Grizzly Bears, Hill Giant]}}]}
  - {cast: Run Over, targets: [Bridled Bighorn, Hill Giant]}
expect:
  - {always: [{card: Hill Giant, zone: graveyard}, {card: Bridled Bighorn, damage: 0}]}
---
id: possibility-technician-1
title: Possibility Technician
turn: {number: 3}
players:
  Ana: {library: [Forest], hand: [Lightning Bolt, Possibility Technician], mana: '{R}{C}{C}{R}'}
  Nik: {}
script:
  - {cast: Possibility Technician, with: []}
  - {expect: [{legal: {play: Forest}}]}
  - {cast: Lightning Bolt, targets: [Possibility Technician]}
expect:
  - {always: {card: Forest, zone: exile}}
  - {illegal: {play: Forest}}
---
id: possibility-technician-2
title: Possibility Technician
turn: {number: 3}
players:
  Ana: {hand: [Possibility Technician], mana: '{C}{R}', library: [Forest]}
  Nik: {}
until: end
script:
  - {cast: Possibility Technician, with: [warp]}
  - {play: Forest}
expect:
  - {always: [{card: Possibility Technician, zone: exile}, {card: Forest}]}
---
id: wayfaring-giant-1
title: Wayfaring Giant
turn: {number: 3}
players:
  Ana: {battlefield: [Wayfaring Giant, 2 Forest, Island, Azorius Guildgate]}
  Nik: {battlefield: [Swamp]}
expect:
  - {always: {card: Wayfaring Giant, pt: 3/5}}
---
id: stun-1
title: Stun
turn: {number: 3}
players:
  Ana: {battlefield: [Hill Giant], hand: [Stun], mana: '{C}{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Stun, targets: [Grizzly Bears]}
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}]}
expect:
  - {script: illegal}
---
id: stun-2
title: Stun
turn: {number: 3}
players:
  Ana: {hand: [Stun], mana: '{C}{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Stun}
expect:
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: obelisk-of-undoing-1
title: Obelisk of Undoing
turn: {number: 3}
players:
  Ana: {battlefield: [Obelisk of Undoing, Grizzly Bears, {card: Hill Giant, owner: Nik}], mana: '{C}{C}{C}{C}{C}{C}'}
  Nik: {battlefield: [{card: Craw Wurm, owner: Ana}]}
script:
  - {activate: Obelisk of Undoing}
expect:
  - {outcomes: 2}
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {possible: {card: Obelisk of Undoing, zone: hand}}
---
id: ovinomancer-1
title: Ovinomancer
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Forest, count: 3, tapped: true}], hand: [Ovinomancer], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Ovinomancer}
expect:
  - {possible: [{card: Ovinomancer}, {card: Forest, zone: hand, count: 3}]}
  - {possible: [{card: Ovinomancer, zone: graveyard}, {card: Forest, count: 3}]}
  - {outcomes: 2}
---
id: ovinomancer-2
title: Ovinomancer
turn: {number: 3}
players:
  Ana: {battlefield: [Ovinomancer]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Ovinomancer, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Ovinomancer, zone: hand}, {card: Grizzly Bears, zone: graveyard}, {card: Sheep, player: Nik, pt: 0/1}]}
---
id: ghitu-lavarunner-1
title: Ghitu Lavarunner
turn: {number: 3}
players:
  Ana: {battlefield: [Ghitu Lavarunner], graveyard: [Lightning Bolt], hand: [Divination], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {expect: [{always: {card: Ghitu Lavarunner, pt: 1/2, lacks: [haste]}}]}
  - {cast: Divination}
expect:
  - {always: {card: Ghitu Lavarunner, pt: 2/2, has: [haste]}}
---
id: undead-slayer-1
title: Undead Slayer
turn: {number: 3}
players:
  Ana: {battlefield: [Undead Slayer], mana: '{W}'}
  Nik: {battlefield: [Walking Corpse, Grizzly Bears, Vampire Noble]}
script:
  - {activate: Undead Slayer}
expect:
  - {outcomes: 2}
  - {possible: {card: Walking Corpse, zone: exile}}
  - {possible: {card: Vampire Noble, zone: exile}}
---
id: champion-of-the-parish-1
title: Champion of the Parish
turn: {number: 3}
players:
  Ana: {battlefield: [Champion of the Parish], hand: [Elite Vanguard, Memnite], mana: '{W}'}
  Nik: {}
script:
  - {cast: Elite Vanguard}
  - {cast: Memnite}
expect:
  - {always: {card: Champion of the Parish, pt: 2/2}}
---
id: aetherstream-leopard-1
title: Aetherstream Leopard
turn: {number: 3}
players:
  Ana: {hand: [Aetherstream Leopard], mana: '{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Aetherstream Leopard}
  - {attack: [Aetherstream Leopard], at: {turn: 5, step: attackers}}
expect:
  - {possible: [{player: Nik, life: 16}, {player: Ana, counters: {energy: 0}}]}
  - {possible: [{player: Nik, life: 18}, {player: Ana, counters: {energy: 1}}]}
  - {always: {card: Aetherstream Leopard, has: [trample]}}
---
id: zamriel-seraph-of-steel-1
title: Zamriel, Seraph of Steel
turn: {number: 3}
players:
  Ana: {battlefield: ['Zamriel, Seraph of Steel', Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Nik: {}
until: {turn: 4, step: upkeep}
script:
  - {expect: [{always: [{card: Grizzly Bears, has: [indestructible]}, {card: 'Zamriel, Seraph of Steel', lacks: [indestructible], has: [flying]}]}]}
expect:
  - {always: {card: Grizzly Bears, lacks: [indestructible]}}
---
id: maze-abomination-1
title: Maze Abomination
turn: {number: 3}
players:
  Ana: {battlefield: [Maze Abomination, Watchwolf, Grizzly Bears]}
  Nik: {battlefield: ['Zar Ojanen, Scion of Efrava']}
expect:
  - {always: [{card: Maze Abomination, has: [deathtouch]}, {card: Watchwolf, has: [deathtouch]}, {card: Grizzly Bears, lacks: [deathtouch]}, {card: 'Zar Ojanen, Scion of Efrava', lacks: [deathtouch]}]}
---
id: ghalta-and-mavren-1
title: Ghalta and Mavren
turn: {number: 3}
players:
  Ana: {battlefield: [Ghalta and Mavren, Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {attack: [Ghalta and Mavren, Grizzly Bears, Hill Giant]}
expect:
  - {possible: [{card: Dinosaur Token, pt: 3/3, has: [trample], tapped: true}, {player: Nik, life: 0}]}
  - {possible: [{card: Vampire Token, count: 2, pt: 1/1, has: [lifelink]}, {player: Nik, life: 3}]}
  - {outcomes: 2}
---
id: riddleform-1
title: Riddleform
turn: {number: 3}
players:
  Ana: {battlefield: [Riddleform], hand: [Divination], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - {possible: {card: Riddleform, pt: 3/3, has: [flying], is: [Sphinx, enchantment]}}
  - {outcomes: 2}
---
id: riddleform-2
title: Riddleform
turn: {number: 3}
players:
  Ana: {battlefield: [Riddleform], mana: '{C}{C}{U}', library: [Forest, Island]}
  Nik: {}
script:
  - {activate: Riddleform}
expect:
  - {outcomes: 2}
---
id: destructive-force-1
title: Destructive Force
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Forest, count: 6, tapped: true}, Grizzly Bears], hand: [Destructive Force], mana: '{C}{C}{C}{C}{C}{R}{R}'}
  Nik: {battlefield: [3 Island, Wall of Stone]}
script:
  - {cast: Destructive Force}
expect:
  - {always: [{card: Forest, count: 1}, {card: Island, count: 0}, {card: Grizzly Bears, zone: graveyard}, {card: Wall of Stone, damage: 5}]}
---
id: liliana-s-reaver-1
title: Liliana's Reaver
turn: {number: 3}
players:
  Ana: {battlefield: [Liliana's Reaver]}
  Nik: {hand: [Forest]}
script:
  - {attack: [Liliana's Reaver]}
expect:
  - {always: [{card: Forest, zone: graveyard}, {card: Zombie Token, player: Ana, tapped: true, pt: 2/2}, {card: Liliana's Reaver, has: [deathtouch]}]}
---
id: last-gasp-1
title: Last Gasp
turn: {number: 3}
players:
  Ana: {hand: [Last Gasp], mana: '{C}{B}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Last Gasp}
expect:
  - {always: {card: Craw Wurm, pt: 3/1}}
---
id: soul-bleed-1
title: Soul Bleed
turn: {number: 3}
players:
  Ana: {hand: [Soul Bleed], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
until: {turn: 5, step: upkeep}
script:
  - {cast: Soul Bleed}
expect:
  - {always: [{player: Nik, life: 19}, {player: Ana, life: 20}]}
---
id: pop-quiz-1
title: Pop Quiz
turn: {number: 3}
players:
  Ana: {library: [Forest, Island], hand: [Pop Quiz], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Pop Quiz}
expect:
  - {possible: [{card: Forest, zone: hand}, {card: Island, zone: library}]}
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}
  - {outcomes: 2}
---
id: scrounging-skyray-1
title: Scrounging Skyray
turn: {number: 3}
players:
  Ana: {battlefield: [Scrounging Skyray], hand: [Mind Rot, Forest, Island], mana: '{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Mind Rot, targets: [Ana]}
expect:
  - {always: [{card: Scrounging Skyray, pt: 3/4}, {triggered: Scrounging Skyray, count: 1}]}
---
id: scrounging-skyray-2
title: Scrounging Skyray
turn: {number: 3}
players:
  Ana: {hand: [Scrounging Skyray], mana: '{C}{C}'}
  Nik: {}
script:
  - {activate: Scrounging Skyray}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Scrounging Skyray, zone: graveyard}]}
---
id: lightfoot-rogue-1
title: Lightfoot Rogue
turn: {number: 3}
players:
  Ana: {battlefield: [Lightfoot Rogue]}
  Nik: {}
script:
  - {attack: [Lightfoot Rogue]}
expect:
  - {always: {card: Lightfoot Rogue, has: [deathtouch]}}
  - {outcomes: 3}
  - {possible: {player: Nik, life: 18}}
  - {possible: {player: Nik, life: 17}}
  - {possible: [{player: Nik, life: 15}, {card: Lightfoot Rogue, has: [first strike]}]}
---
id: plea-for-guidance-1
title: Plea for Guidance
turn: {number: 3}
players:
  Ana: {library: [Glorious Anthem, Holy Strength, Grizzly Bears], hand: [Plea for Guidance], mana: '{C}{C}{C}{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Plea for Guidance}
expect:
  - {possible: [{card: Glorious Anthem, zone: hand}, {card: Holy Strength, zone: hand}]}
  - {never: {card: Grizzly Bears, zone: hand}}
  - {outcomes: 4}
---
id: deflecting-palm-1
title: Deflecting Palm
turn: {number: 3}
players:
  Ana: {hand: [Deflecting Palm], mana: '{R}{W}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Deflecting Palm, respond: true}
expect:
  - {possible: [{player: Ana, life: 20}, {player: Nik, life: 17}]}
---
id: bridled-bighorn-1
title: Bridled Bighorn
turn: {number: 3}
players:
  Ana: {battlefield: [Bridled Bighorn, Grizzly Bears]}
  Nik: {}
script:
  - {activate: Bridled Bighorn}
  - {attack: [Bridled Bighorn]}
expect:
  - {always: [{card: Sheep Token, pt: 1/1}, {card: Bridled Bighorn, tapped: false}, {card: Grizzly Bears, tapped: true}]}
---
id: bridled-bighorn-2
title: Bridled Bighorn
turn: {number: 3}
players:
  Ana: {battlefield: [Bridled Bighorn, Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Bridled Bighorn]}
expect:
  - {always: {zone: battlefield, token: true, count: 0}}
---
id: pummeler-for-hire-1
title: Pummeler for Hire
turn: {number: 3}
players:
  Ana: {battlefield: [Craw Wurm], hand: [Pummeler for Hire], mana: '{C}{C}{C}{C}{G}'}
  Nik: {battlefield: [Surtland Elementalist], hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Pummeler for Hire}
  - {cast: Lightning Bolt, targets: [Pummeler for Hire]}
expect:
  - {always: [{player: Ana, life: 24}, {card: Pummeler for Hire, damage: 0, has: [reach, vigilance]}]}
---
id: kinjalli-s-dawnrunner-1
title: Kinjalli's Dawnrunner
turn: {number: 3}
players:
  Ana: {library: [Grizzly Bears], hand: [Kinjalli's Dawnrunner], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Kinjalli's Dawnrunner}
expect:
  - {always: {card: Kinjalli's Dawnrunner, pt: 2/2, has: [double strike]}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Grizzly Bears, zone: library}}
---
id: kinjalli-s-dawnrunner-2
title: Kinjalli's Dawnrunner
turn: {number: 3}
players:
  Ana: {library: [Forest], hand: [Kinjalli's Dawnrunner], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Kinjalli's Dawnrunner}
expect:
  - {always: [{card: Kinjalli's Dawnrunner, pt: 1/1}, {card: Forest, zone: hand}]}
---
id: wolfhunter-s-quiver-1
title: Wolfhunter's Quiver
turn: {number: 3}
players:
  Ana: {battlefield: [Wolfhunter's Quiver, Grizzly Bears], mana: '{C}{C}{C}{C}{C}'}
  Nik: {battlefield: [Gatstaf Shepherd, Hill Giant]}
script:
  - {activate: Wolfhunter's Quiver}
  - {activate: Grizzly Bears}
expect:
  - {possible: {card: Gatstaf Shepherd, zone: graveyard}}
  - {possible: {player: Nik, life: 19}}
  - {possible: {card: Hill Giant, damage: 1}}
  - {never: {card: Hill Giant, zone: graveyard}}
  - {always: {card: Grizzly Bears, tapped: true}}
---
id: raccoon-rallier-1
title: Raccoon Rallier
turn: {number: 3}
players:
  Ana: {battlefield: [Raccoon Rallier, {card: Grizzly Bears, sick: true}]}
  Nik: {}
script:
  - {activate: Raccoon Rallier, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
expect:
  - {always: {player: Nik, life: 18}}
---
id: raccoon-rallier-2
title: Raccoon Rallier
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Raccoon Rallier]}
  Nik: {}
expect:
  - {illegal: {activate: Raccoon Rallier}}
---
id: warkite-marauder-1
title: Warkite Marauder
turn: {number: 3}
players:
  Ana: {battlefield: [Warkite Marauder, Grizzly Bears]}
  Nik: {battlefield: [Wind Drake]}
script:
  - {attack: [Warkite Marauder]}
expect:
  - {always: [{card: Wind Drake, pt: 0/1, lacks: [flying]}, {card: Grizzly Bears, pt: 2/2}]}
---
id: gloomshrieker-1
title: Gloomshrieker
turn: {number: 3}
players:
  Ana: {graveyard: [Forest, Divination], hand: [Lightning Bolt, Gloomshrieker], mana: '{R}{C}{B}{G}'}
  Nik: {}
script:
  - {cast: Gloomshrieker}
  - {cast: Lightning Bolt, targets: [Gloomshrieker]}
expect:
  - {always: [{card: Forest, zone: hand}, {card: Gloomshrieker, zone: exile}]}
---
id: plague-sliver-1
title: Plague Sliver
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Plague Sliver, Metallic Sliver]}
  Nik: {battlefield: [Metallic Sliver]}
until: {turn: 4, step: upkeep}
expect:
  - {always: [{player: Ana, life: 18}, {player: Nik, life: 19}]}
---
id: penregon-strongbull-1
title: Penregon Strongbull
turn: {number: 3}
players:
  Ana: {battlefield: [Penregon Strongbull, Memnite], mana: '{C}'}
  Nik: {}
script:
  - {activate: Penregon Strongbull}
expect:
  - {always: [{card: Penregon Strongbull, pt: 3/4}, {player: Nik, life: 19}, {card: Memnite, zone: graveyard}]}
---
id: exotic-disease-1
title: Exotic Disease
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}], hand: [Exotic Disease], mana: '{C}{C}{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Exotic Disease, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 18}, {player: Ana, life: 22}]}
---
id: fertilid-s-favor-1
title: Fertilid's Favor
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Fertilid's Favor], mana: '{C}{C}{C}{G}'}
  Nik: {library: [Forest]}
script:
  - {cast: Fertilid's Favor, targets: [Nik, Grizzly Bears]}
expect:
  - {possible: {card: Forest, player: Nik, tapped: true}}
  - {always: {card: Grizzly Bears, pt: 4/4}}
---
id: makeshift-binding-1
title: Makeshift Binding
turn: {number: 3}
players:
  Ana: {hand: [Disenchant, Makeshift Binding], mana: '{C}{W}{C}{C}{W}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Makeshift Binding}
  - {expect: [{always: [{card: Grizzly Bears, zone: exile}, {player: Ana, life: 22}]}]}
  - {cast: Disenchant}
expect:
  - {always: {card: Grizzly Bears, player: Nik}}
---
id: innkeeper-s-talent-1
title: Innkeeper's Talent
turn: {number: 3}
players:
  Ana: {battlefield: [Innkeeper's Talent, Grizzly Bears], mana: '{C}{C}{C}{G}{G}'}
  Nik: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {activate: Innkeeper's Talent}
  - {activate: Innkeeper's Talent}
  - {cast: Lightning Bolt, targets: [Grizzly Bears], at: main2}
expect:
  - {always: {card: Grizzly Bears, pt: 4/4, damage: 0, has: [ward]}}
---
id: innkeeper-s-talent-2
title: Innkeeper's Talent
turn: {number: 3}
players:
  Ana: {battlefield: [Innkeeper's Talent, Grizzly Bears]}
  Nik: {}
until: begin_combat
expect:
  - {always: {card: Grizzly Bears, pt: 3/3, lacks: [ward]}}
---
id: metamorphosis-fanatic-1
title: Metamorphosis Fanatic
turn: {number: 3}
players:
  Ana: {graveyard: [Grizzly Bears], hand: [Metamorphosis Fanatic], mana: '{C}{C}{C}{C}{B}{B}'}
  Nik: {}
script:
  - {cast: Metamorphosis Fanatic}
expect:
  - {possible: {card: Grizzly Bears, has: [lifelink], counters: {lifelink: 1}}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {always: {card: Metamorphosis Fanatic, has: [lifelink]}}
---
id: metamorphosis-fanatic-2
title: Metamorphosis Fanatic
turn: {number: 3, before: draw}
players:
  Ana: {battlefield: [2 Swamp], library: [Metamorphosis Fanatic, Forest]}
  Nik: {}
until: draw
expect:
  - {possible: {card: Metamorphosis Fanatic}}
  - {possible: {card: Metamorphosis Fanatic, zone: hand}}
---
id: repeating-barrage-1
title: Repeating Barrage
turn: {number: 3}
players:
  Ana: {hand: [Repeating Barrage], mana: '{C}{R}{R}'}
  Nik: {}
script:
  - {cast: Repeating Barrage, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 17}}
---
id: repeating-barrage-2
title: Repeating Barrage
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, 5 Mountain], graveyard: [Repeating Barrage]}
  Nik: {}
script:
  - {expect: [{illegal: {activate: Repeating Barrage}}]}
  - {attack: [Grizzly Bears]}
  - {activate: Repeating Barrage, at: main2}
expect:
  - {always: {card: Repeating Barrage, zone: hand}}
---
id: leyline-binding-1
title: Leyline Binding
turn: {number: 3}
players:
  Ana: {hand: [Leyline Binding], battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}], mana: '{C}{C}{C}{W}'}
  Nik: {battlefield: [Sol Ring, Swamp]}
script:
  - {cast: Leyline Binding}
expect:
  - {always: [{card: Sol Ring, zone: exile}, {player: Ana, mana: ''}, {card: Leyline Binding, has: [flash]}]}
---
id: hungry-lynx-1
title: Hungry Lynx
turn: {number: 3}
players:
  Ana: {battlefield: [Hungry Lynx, Mountain], hand: [Lightning Bolt]}
  Nik: {}
until: end
expect:
  - {always: {card: Rat, player: Nik, pt: 1/1, has: [deathtouch]}}
---
id: hungry-lynx-2
title: Hungry Lynx
turn: {number: 3}
players:
  Ana: {battlefield: [Hungry Lynx, Savannah Lions], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Typhoid Rats]}
script:
  - {cast: Lightning Bolt, targets: [Typhoid Rats]}
expect:
  - {always: [{card: Hungry Lynx, pt: 3/3}, {card: Savannah Lions, pt: 3/2}]}
---
id: hungry-lynx-3
title: Hungry Lynx
turn: {number: 3}
players:
  Ana: {battlefield: [Hungry Lynx]}
  Nik: {battlefield: [Typhoid Rats]}
script:
  - {attack: [Hungry Lynx]}
  - {block: [{card: Typhoid Rats, attacker: Hungry Lynx}]}
expect:
  - {script: illegal}
---
id: controlled-instincts-1
title: Controlled Instincts
turn: {number: 3}
players:
  Ana: {hand: [Controlled Instincts], mana: '{U}'}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}, Savannah Lions]}
until: {turn: 4, step: upkeep}
script:
  - {expect: [{illegal: {cast: Controlled Instincts, targets: [Savannah Lions]}}]}
  - {cast: Controlled Instincts, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, tapped: true}}
---
id: amphin-cutthroat-1
title: Amphin Cutthroat
turn: {number: 3}
players:
  Ana: {hand: [Amphin Cutthroat], mana: '{C}{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Amphin Cutthroat}
expect:
  - {always: {card: Amphin Cutthroat, pt: 2/4}}
---
id: sigil-of-the-nayan-gods-1
title: Sigil of the Nayan Gods
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Memnite], hand: [Sigil of the Nayan Gods], mana: '{C}{G}{W}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Sigil of the Nayan Gods, targets: [Hill Giant]}
expect:
  - {always: {card: Hill Giant, pt: 5/5}}
---
id: sigil-of-the-nayan-gods-2
title: Sigil of the Nayan Gods
turn: {number: 3}
players:
  Ana: {hand: [Sigil of the Nayan Gods], mana: '{W}'}
  Nik: {}
script:
  - {activate: Sigil of the Nayan Gods}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Sigil of the Nayan Gods, zone: graveyard}]}
---
id: worldly-counsel-1
title: Worldly Counsel
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}], library: [Grizzly Bears, Hill Giant, Craw Wurm], hand: [Worldly Counsel], mana: '{C}{U}'}
  Nik: {}
script:
  - {cast: Worldly Counsel}
expect:
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {possible: {card: Hill Giant, zone: hand}}
  - {outcomes: 2}
---
id: goblin-war-strike-1
title: Goblin War Strike
turn: {number: 3}
players:
  Ana: {battlefield: [2 Goblin Piker, Grizzly Bears], hand: [Goblin War Strike], mana: '{R}'}
  Nik: {battlefield: [Goblin Piker]}
script:
  - {cast: Goblin War Strike, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 18}}
---
id: gigantoad-1
title: Gigantoad
turn: {number: 3}
players:
  Ana: {battlefield: [Gigantoad, 6 Forest], hand: [Island]}
  Nik: {}
script:
  - {expect: [{always: {card: Gigantoad, pt: 4/4}}]}
  - {play: Island}
expect:
  - {always: {card: Gigantoad, pt: 6/6}}
---
id: abundant-growth-1
title: Abundant Growth
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Island, tapped: true}], hand: [Abundant Growth], mana: '{G}'}
  Nik: {}
script:
  - {cast: Abundant Growth}
expect:
  - {always: [{card: Island, could_produce: [W, U, B, R, G]}, {zone: hand, player: Ana, count: 1}]}
---
id: planeswalker-s-favor-1
title: Planeswalker's Favor
turn: {number: 3}
players:
  Ana: {battlefield: [Planeswalker's Favor, Grizzly Bears], mana: '{C}{C}{C}{G}'}
  Nik: {hand: [Hill Giant, Forest]}
script:
  - {activate: Planeswalker's Favor}
expect:
  - {possible: {card: Grizzly Bears, pt: 6/6}}
  - {possible: {card: Grizzly Bears, pt: 2/2}}
  - {always: {zone: hand, player: Nik, count: 2}}
---
id: zar-ojanen-scion-of-efrava-1
title: Zar Ojanen, Scion of Efrava
turn: {number: 3}
players:
  Ana: {battlefield: ['Zar Ojanen, Scion of Efrava', Forest, Island, Swamp, Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Savannah Lions]}
script:
  - {attack: ['Zar Ojanen, Scion of Efrava']}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, counters: {+1/+1: 0}}, {card: Savannah Lions, counters: {+1/+1: 0}}, {card: 'Zar Ojanen, Scion of Efrava', counters: {+1/+1: 0}}]}
---
id: foundry-screecher-1
title: Foundry Screecher
turn: {number: 3}
players:
  Ana: {battlefield: [Foundry Screecher], hand: [Memnite]}
  Nik: {battlefield: [Sol Ring]}
script:
  - {expect: [{always: {card: Foundry Screecher, pt: 2/1}}]}
  - {cast: Memnite}
expect:
  - {always: {card: Foundry Screecher, pt: 3/1, has: [flying]}}
---
id: urza-s-ruinous-blast-1
title: Urza's Ruinous Blast
turn: {number: 3}
players:
  Ana: {battlefield: ['Isamaru, Hound of Konda', Grizzly Bears, Forest], hand: [Urza's Ruinous Blast], mana: '{C}{C}{C}{C}{W}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Urza's Ruinous Blast}
expect:
  - {always: [{card: 'Isamaru, Hound of Konda'}, {card: Forest}, {card: Grizzly Bears, zone: exile}, {card: Sol Ring, zone: exile}]}
---
id: urza-s-ruinous-blast-2
title: Urza's Ruinous Blast
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Urza's Ruinous Blast], mana: '{C}{C}{C}{C}{W}'}
  Nik: {}
expect:
  - {illegal: {cast: Urza's Ruinous Blast}}
---
id: boil-1
title: Boil
turn: {number: 3}
players:
  Ana: {battlefield: [Island], hand: [Boil], mana: '{C}{C}{C}{R}'}
  Nik: {battlefield: [Volatile Fjord, Forest]}
script:
  - {cast: Boil}
expect:
  - {always: [{card: Island, zone: graveyard}, {card: Volatile Fjord, zone: graveyard}, {card: Forest}]}
---
id: aphelia-viper-whisperer-1
title: Aphelia, Viper Whisperer
turn: {number: 3}
players:
  Ana: {battlefield: ['Aphelia, Viper Whisperer', 2 Swamp], mana: '{C}{C}{C}{C}{B}'}
  Nik: {}
script:
  - {activate: 'Aphelia, Viper Whisperer'}
  - {attack: ['Aphelia, Viper Whisperer']}
expect:
  - {always: {player: Nik, life: 9}}
  - {possible: {card: Snake, pt: 1/1, has: [deathtouch]}}
  - {possible: {zone: battlefield, token: true, count: 0}}
---
id: muzzle-1
title: Muzzle
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, {card: Muzzle, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - {always: {player: Nik, life: 20}}
---
id: forerunner-of-slaughter-1
title: Forerunner of Slaughter
turn: {number: 3}
players:
  Ana: {battlefield: [Forerunner of Slaughter, {card: Memnite, sick: true}, Grizzly Bears], mana: '{C}'}
  Nik: {}
script:
  - {expect: [{illegal: {activate: Forerunner of Slaughter, targets: [Grizzly Bears]}}, {legal: {activate: Forerunner of Slaughter, targets: [Forerunner of Slaughter]}}]}
  - {activate: Forerunner of Slaughter, targets: [Memnite]}
expect:
  - {always: {card: Memnite, has: [haste]}}
---
id: vault-of-whispers-1
title: Vault of Whispers
turn: {number: 3}
players:
  Ana: {hand: [Vault of Whispers]}
  Nik: {}
script:
  - {play: Vault of Whispers}
expect:
  - {always: {card: Vault of Whispers, tapped: false, could_produce: [B], is: [artifact]}}
---
id: cloak-of-confusion-1
title: Cloak of Confusion
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, {card: Cloak of Confusion, attached_to: Grizzly Bears}]}
  Nik: {hand: [Forest]}
script:
  - {attack: [Grizzly Bears]}
expect:
  - {possible: [{player: Nik, life: 20}, {card: Forest, zone: graveyard}]}
  - {possible: [{player: Nik, life: 18}, {card: Forest, zone: hand}]}
  - {outcomes: 2}
---
id: stifle-1
title: Stifle
turn: {number: 3}
players:
  Ana: {hand: [Stifle], mana: '{U}'}
  Nik: {battlefield: [Zuran Spellcaster]}
script:
  - {activate: Zuran Spellcaster, targets: [Ana]}
  - {cast: Stifle, respond: true}
expect:
  - {always: [{player: Ana, life: 20}, {card: Zuran Spellcaster, tapped: true}]}
---
id: stifle-2
title: Stifle
turn: {number: 3}
players:
  Ana: {hand: [Stifle], mana: '{U}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Stifle, respond: true}
expect:
  - {script: illegal}
---
id: thoughtweft-charge-1
title: Thoughtweft Charge
turn: {number: 3}
players:
  Ana: {hand: [Memnite, Thoughtweft Charge], mana: '{C}{G}'}
  Nik: {}
script:
  - {cast: Memnite}
  - {cast: Thoughtweft Charge}
expect:
  - {always: [{card: Memnite, pt: 4/4}, {zone: hand, player: Ana, count: 1}]}
---
id: thoughtweft-charge-2
title: Thoughtweft Charge
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Thoughtweft Charge], mana: '{C}{G}'}
  Nik: {}
script:
  - {cast: Thoughtweft Charge}
expect:
  - {always: [{card: Grizzly Bears, pt: 5/5}, {zone: hand, player: Ana, count: 0}]}
---
id: ravaging-horde-1
title: Ravaging Horde
turn: {number: 3}
players:
  Ana: {hand: [Ravaging Horde], mana: '{C}{C}{C}{R}{R}'}
  Nik: {battlefield: [Forest]}
script:
  - {cast: Ravaging Horde}
expect:
  - {always: {card: Forest, zone: graveyard}}
---
id: transplant-theorist-1
title: Transplant Theorist
turn: {number: 3}
players:
  Ana: {battlefield: [Transplant Theorist], hand: [Memnite, Forest], library: [Island]}
  Nik: {}
script:
  - {cast: Memnite}
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}
  - {possible: {card: Island, zone: library}}
  - {outcomes: 3}
---
id: transplant-theorist-2
title: Transplant Theorist
turn: {number: 3}
players:
  Ana: {battlefield: [Transplant Theorist], graveyard: [Grizzly Bears], library: [Forest], mana: '{C}{C}'}
  Nik: {}
until: {turn: 5, step: main1}
script:
  - {activate: Transplant Theorist}
expect:
  - {always: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: library}]}
---
id: bashful-beastie-1
title: Bashful Beastie
turn: {number: 3}
players:
  Ana: {battlefield: [Bashful Beastie], hand: [Murder], mana: '{C}{B}{B}', library: [Grizzly Bears, Forest]}
  Nik: {}
script:
  - {cast: Murder, targets: [Bashful Beastie]}
expect:
  - {always: {zone: battlefield, face_down: true, pt: 2/2, count: 1}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Forest, zone: graveyard}}
---
id: meteor-blast-1
title: Meteor Blast
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{R}{R}{R}', hand: [Meteor Blast]}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {expect: [{illegal: {cast: Meteor Blast, x: 2, targets: [Nik, Nik]}}]}
  - {cast: Meteor Blast, x: 2, targets: [Nik, Craw Wurm]}
expect:
  - {always: [{player: Nik, life: 16}, {card: Craw Wurm, zone: graveyard}]}
---
id: hecatomb-1
title: Hecatomb
turn: {number: 3}
players:
  Ana: {battlefield: [4 Memnite], hand: [Hecatomb], mana: '{C}{B}{B}'}
  Nik: {}
script:
  - {cast: Hecatomb}
expect:
  - {possible: [{card: Hecatomb}, {card: Memnite, zone: graveyard, count: 4}]}
  - {possible: [{card: Hecatomb, zone: graveyard}, {card: Memnite, count: 4}]}
  - {outcomes: 2}
---
id: hecatomb-2
title: Hecatomb
turn: {number: 3}
players:
  Ana: {battlefield: [Hecatomb, {card: Swamp, sick: true}]}
  Nik: {}
script:
  - {activate: Hecatomb, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 19}, {card: Swamp, tapped: true}]}
---
id: secluded-courtyard-1
title: Secluded Courtyard
turn: {number: 3}
players:
  Ana: {hand: [Secluded Courtyard, Llanowar Elves, Giant Growth]}
  Nik: {}
script:
  - {play: Secluded Courtyard}
  - {choose: elf}
  - {cast: Llanowar Elves}
expect:
  - {always: [{card: Llanowar Elves}, {card: Secluded Courtyard, tapped: true}]}
---
id: secluded-courtyard-2
title: Secluded Courtyard
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Secluded Courtyard, chosen: elf}, Elvish Herder], hand: [Savannah Lions]}
  Nik: {}
expect:
  - {legal: {activate: Elvish Herder}}
  - {illegal: {cast: Savannah Lions}}
---
id: nissa-s-expedition-1
title: Nissa's Expedition
turn: {number: 3}
players:
  Ana: {hand: [Nissa's Expedition], battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}', library: [Forest, Island, Azorius Guildgate]}
  Nik: {}
script:
  - {cast: Nissa's Expedition}
expect:
  - {possible: [{card: Forest, tapped: true}, {card: Island, tapped: true}]}
  - {never: {card: Azorius Guildgate}}
  - {always: {card: Grizzly Bears, tapped: true}}
---
id: sicarian-infiltrator-1
title: Sicarian Infiltrator
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{C}{C}{C}{U}', hand: [Sicarian Infiltrator]}
  Nik: {}
script:
  - {cast: Sicarian Infiltrator}
expect:
  - {possible: [{card: Sicarian Infiltrator, count: 3}, {zone: hand, player: Ana, count: 3}]}
  - {possible: [{card: Sicarian Infiltrator, count: 1}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 3}
---
id: mana-crypt-1
title: Mana Crypt
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Mana Crypt]}
  Nik: {}
until: upkeep
expect:
  - {possible: {player: Ana, life: 17}}
  - {possible: {player: Ana, life: 20}}
  - {outcomes: 2}
---
id: mana-crypt-2
title: Mana Crypt
turn: {number: 3}
players:
  Ana: {battlefield: [Mana Crypt]}
  Nik: {}
script:
  - {activate: Mana Crypt}
expect:
  - {always: {player: Ana, mana: '{C}{C}'}}
---
id: garrison-cat-1
title: Garrison Cat
turn: {number: 3}
players:
  Ana: {battlefield: [Garrison Cat], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Garrison Cat]}
expect:
  - {always: {card: Human Soldier, pt: 1/1}}
---
id: nightwind-glider-1
title: Nightwind Glider
turn: {number: 3}
players:
  Ana: {battlefield: [Nightwind Glider], hand: [Murder, Lightning Bolt], mana: '{C}{B}{B}{R}'}
  Nik: {}
expect:
  - {illegal: {cast: Murder, targets: [Nightwind Glider]}}
  - {legal: {cast: Lightning Bolt, targets: [Nightwind Glider]}}
  - {always: {card: Nightwind Glider, has: [flying]}}
---
id: will-of-the-jeskai-1
title: Will of the Jeskai
turn: {number: 3}
players:
  Ana: {hand: [Forest, Will of the Jeskai], mana: '{C}{C}{C}{R}'}
  Nik: {hand: [Island]}
script:
  - {cast: Will of the Jeskai, modes: [1]}
expect:
  - {outcomes: 4}
  - {possible: [{zone: hand, player: Ana, count: 5}, {zone: hand, player: Nik, count: 1}]}
  - {possible: [{zone: hand, player: Nik, count: 5}, {card: Forest, zone: hand}]}
---
id: will-of-the-jeskai-2
title: Will of the Jeskai
turn: {number: 3}
players:
  Ana: {graveyard: [Lightning Bolt], mana: '{R}{C}{C}{C}{R}', hand: [Will of the Jeskai]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Will of the Jeskai, modes: [1, 2]}}]}
  - {cast: Will of the Jeskai, modes: [2]}
  - {cast: Lightning Bolt, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 17}, {card: Lightning Bolt, zone: exile}]}
---
id: will-of-the-jeskai-3
title: Will of the Jeskai
turn: {number: 3}
variant: commander
players:
  Ana: {battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}], hand: [Will of the Jeskai], mana: '{C}{C}{C}{R}'}
  Nik: {}
expect:
  - {legal: {cast: Will of the Jeskai, modes: [1, 2]}}
---
id: station-monitor-1
title: Station Monitor
turn: {number: 3}
players:
  Ana: {battlefield: [Station Monitor], hand: [3 Memnite]}
  Nik: {}
script:
  - {cast: Memnite}
  - {expect: [{always: {zone: battlefield, token: true, count: 0}}]}
  - {cast: Memnite}
  - {cast: Memnite}
expect:
  - {always: {card: Drone, count: 1, pt: 1/1, has: [flying], is: [artifact]}}
---
id: station-monitor-2
title: Station Monitor
turn: {number: 3}
players:
  Ana: {battlefield: [Station Monitor], hand: [2 Memnite]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Memnite}
  - {cast: Memnite}
  - {attack: [Grizzly Bears], at: {turn: 4, step: attackers}}
  - {block: [{card: Drone, attacker: Grizzly Bears}]}
expect:
  - {script: illegal}
---
id: anointer-priest-1
title: Anointer Priest
turn: {number: 3}
players:
  Ana: {graveyard: [Anointer Priest], hand: [Memnite], mana: '{C}{C}{C}{W}'}
  Nik: {}
script:
  - {activate: Anointer Priest}
  - {cast: Memnite}
expect:
  - {always: [{player: Ana, life: 21}, {card: Anointer Priest, token: true, is: [Zombie, white], mana_value: 0}]}
---
id: ephemeral-shields-1
title: Ephemeral Shields
turn: {number: 3}
players:
  Ana: {hand: [Ephemeral Shields], battlefield: [Savannah Lions, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Ephemeral Shields, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, has: [indestructible], tapped: true}}
---
id: brokers-initiate-1
title: Brokers Initiate
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Brokers Initiate, counters: {+1/+1: 1}}], mana: '{C}{C}{C}{C}{U}'}
  Nik: {}
script:
  - {activate: Brokers Initiate}
expect:
  - {always: {card: Brokers Initiate, pt: 6/6}}
---
id: psychic-allergy-1
title: Psychic Allergy
turn: {number: 3, player: Nik, before: upkeep}
players:
  Ana: {battlefield: [{card: Psychic Allergy, chosen: green}]}
  Nik: {battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant]}
until: upkeep
expect:
  - {always: {player: Nik, life: 18}}
---
id: psychic-allergy-2
title: Psychic Allergy
turn: {number: 3}
players:
  Ana: {battlefield: [2 Island], hand: [Psychic Allergy], mana: '{C}{C}{C}{U}{U}'}
  Nik: {}
until: {turn: 5, step: upkeep}
script:
  - {cast: Psychic Allergy}
  - {choose: red}
expect:
  - {possible: [{card: Psychic Allergy}, {card: Island, zone: graveyard, count: 2}]}
  - {possible: [{card: Psychic Allergy, zone: graveyard}, {card: Island, count: 2}]}
---
id: sea-sprite-1
title: Sea Sprite
turn: {number: 3}
players:
  Ana: {battlefield: [Sea Sprite], hand: [Lightning Bolt, Giant Growth], mana: '{R}{G}'}
  Nik: {}
expect:
  - {illegal: {cast: Lightning Bolt, targets: [Sea Sprite]}}
  - {legal: {cast: Giant Growth, targets: [Sea Sprite]}}
  - {always: {card: Sea Sprite, has: [flying]}}
---
id: sunhome-guildmage-1
title: Sunhome Guildmage
turn: {number: 3}
players:
  Ana: {battlefield: [Sunhome Guildmage], mana: '{C}{C}{C}{R}{R}{W}{W}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Sunhome Guildmage, ability: 1}
  - {activate: Sunhome Guildmage, ability: 2}
expect:
  - {always: [{card: Sunhome Guildmage, pt: 3/2}, {card: Grizzly Bears, pt: 2/2}, {card: Soldier, pt: 1/1, has: [haste], is: [red, white]}]}
---
id: silkenfist-order-1
title: Silkenfist Order
turn: {number: 3}
players:
  Ana: {battlefield: [Silkenfist Order]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Silkenfist Order]}
  - {block: [{card: Grizzly Bears, attacker: Silkenfist Order}]}
expect:
  - {always: {card: Silkenfist Order, tapped: false}}
---
id: cradle-of-vitality-1
title: Cradle of Vitality
turn: {number: 3}
players:
  Ana: {battlefield: [Cradle of Vitality, Grizzly Bears], hand: [Sacred Nectar], mana: '{C}{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Sacred Nectar}
expect:
  - {possible: {card: Grizzly Bears, pt: 6/6}}
  - {possible: {card: Grizzly Bears, pt: 2/2}}
  - {never: {card: Grizzly Bears, pt: 3/3}}
---
id: teferi-s-isle-1
title: Teferi's Isle
turn: {number: 3}
players:
  Ana: {hand: [Teferi's Isle]}
  Nik: {}
script:
  - {play: Teferi's Isle}
  - {expect: [{always: {card: Teferi's Isle, tapped: true}}]}
  - {resolve: all, at: {turn: 5, step: upkeep}}
  - {expect: [{always: {card: Teferi's Isle, count: 0}}]}
  - {activate: Teferi's Isle, at: {turn: 7, step: main1}}
expect:
  - {always: {player: Ana, mana: '{U}{U}'}}
---
id: viashino-branchrider-1
title: Viashino Branchrider
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{C}{G}{R}{R}', hand: [Viashino Branchrider]}
  Nik: {}
script:
  - {cast: Viashino Branchrider, with: [kicker]}
  - {activate: Viashino Branchrider}
expect:
  - {always: {card: Viashino Branchrider, pt: 5/3, has: [haste]}}
---
id: viashino-branchrider-2
title: Viashino Branchrider
turn: {number: 3}
players:
  Ana: {hand: [Viashino Branchrider], mana: '{R}'}
  Nik: {}
script:
  - {cast: Viashino Branchrider}
expect:
  - {always: {card: Viashino Branchrider, pt: 1/1}}
---
id: cankerbloom-1
title: Cankerbloom
turn: {number: 3}
players:
  Ana: {battlefield: [Cankerbloom], mana: '{C}'}
  Nik: {battlefield: [Sol Ring, Glorious Anthem], counters: {poison: 1}}
script:
  - {activate: Cankerbloom}
expect:
  - {always: {card: Cankerbloom, zone: graveyard}}
  - {possible: {card: Sol Ring, zone: graveyard}}
  - {possible: {card: Glorious Anthem, zone: graveyard}}
  - {possible: {player: Nik, counters: {poison: 2}}}
  - {outcomes: 4}
---
id: capenna-express-1
title: Capenna Express
turn: {number: 3}
players:
  Ana: {battlefield: [Capenna Express, {token: Treasure}]}
  Nik: {}
script:
  - {activate: Capenna Express, ability: 1}
expect:
  - {always: [{card: Capenna Express, pt: 6/6, is: [creature]}, {zone: battlefield, token: true, count: 0}]}
---
id: capenna-express-2
title: Capenna Express
turn: {number: 3}
players:
  Ana: {battlefield: [Capenna Express, Grizzly Bears]}
  Nik: {}
expect:
  - {illegal: {activate: Capenna Express}}
---
id: capenna-express-3
title: Capenna Express
turn: {number: 3}
players:
  Ana: {battlefield: [Capenna Express, Hill Giant]}
  Nik: {}
script:
  - {activate: Capenna Express}
expect:
  - {always: [{card: Capenna Express, is: [creature]}, {card: Hill Giant, tapped: true}]}
---
id: omni-cheese-pizza-1
title: Omni-Cheese Pizza
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{C}', hand: [Omni-Cheese Pizza]}
  Nik: {}
script:
  - {cast: Omni-Cheese Pizza}
  - {activate: Omni-Cheese Pizza, ability: 3}
expect:
  - {always: [{player: Ana, life: 23}, {zone: hand, player: Ana, count: 1}, {card: Omni-Cheese Pizza, zone: graveyard}]}
---
id: omni-cheese-pizza-2
title: Omni-Cheese Pizza
turn: {number: 3}
players:
  Ana: {battlefield: [Omni-Cheese Pizza], mana: '{C}'}
  Nik: {}
script:
  - {activate: Omni-Cheese Pizza, ability: 2, produces: '{G}'}
expect:
  - {always: [{player: Ana, mana: '{G}'}, {card: Omni-Cheese Pizza, zone: graveyard}]}
---
id: squad-rallier-1
title: Squad Rallier
turn: {number: 3}
players:
  Ana: {battlefield: [Squad Rallier], mana: '{C}{C}{W}', library: [Grizzly Bears, Hill Giant, Forest, Island, Savannah Lions]}
  Nik: {}
script:
  - {activate: Squad Rallier}
expect:
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {never: {card: Hill Giant, zone: hand}}
  - {never: {card: Savannah Lions, zone: hand}}
---
id: springmane-cervin-1
title: Springmane Cervin
turn: {number: 3}
players:
  Ana: {hand: [Springmane Cervin], mana: '{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Springmane Cervin}
expect:
  - {always: {player: Ana, life: 22}}
---
id: returned-pastcaller-1
title: Returned Pastcaller
turn: {number: 3}
players:
  Ana: {graveyard: [Lantern Kami, Lightning Bolt, Divination, Grizzly Bears], hand: [Returned Pastcaller], mana: '{C}{C}{C}{R}{R}{W}'}
  Nik: {}
script:
  - {cast: Returned Pastcaller}
expect:
  - {outcomes: 3}
  - {never: {card: Grizzly Bears, zone: hand}}
  - {possible: {card: Lantern Kami, zone: hand}}
  - {always: {card: Returned Pastcaller, has: [flying]}}
---
id: scattered-thoughts-1
title: Scattered Thoughts
turn: {number: 3}
players:
  Ana: {library: [Forest, Island, Swamp, Mountain, Plains], hand: [Scattered Thoughts], mana: '{C}{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Scattered Thoughts}
expect:
  - {outcomes: 6}
  - {always: [{zone: hand, player: Ana, count: 2}, {zone: graveyard, player: Ana, count: 3}, {zone: library, player: Ana, count: 1}]}
---
id: wall-of-heat-1
title: Wall of Heat
turn: {number: 3}
players:
  Ana: {battlefield: [Wall of Heat]}
  Nik: {}
expect:
  - {illegal: {attack: [Wall of Heat]}}
---
id: emerald-dragonfly-1
title: Emerald Dragonfly
turn: {number: 3}
players:
  Ana: {battlefield: [Emerald Dragonfly], mana: '{G}{G}'}
  Nik: {}
script:
  - {activate: Emerald Dragonfly}
expect:
  - {always: {card: Emerald Dragonfly, has: [flying, first strike]}}
---
id: aggressive-urge-1
title: Aggressive Urge
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Aggressive Urge], mana: '{C}{G}'}
  Nik: {}
script:
  - {cast: Aggressive Urge}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {zone: hand, player: Ana, count: 1}]}
---
id: elder-of-laurels-1
title: Elder of Laurels
turn: {number: 3}
players:
  Ana: {battlefield: [Elder of Laurels, Grizzly Bears], hand: [Memnite], mana: '{C}{C}{C}{G}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Elder of Laurels, targets: [Grizzly Bears]}
  - {cast: Memnite}
expect:
  - {always: {card: Grizzly Bears, pt: 4/4}}
---
id: barl-s-cage-1
title: Barl's Cage
turn: {number: 3}
players:
  Ana: {battlefield: [Barl's Cage], mana: '{C}{C}{C}'}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
until: {turn: 6, step: upkeep}
script:
  - {activate: Barl's Cage}
  - {resolve: all, at: {turn: 4, step: upkeep}}
  - {expect: [{always: {card: Grizzly Bears, tapped: true}}]}
expect:
  - {always: {card: Grizzly Bears, tapped: false}}
---
id: tezzeret-s-gambit-1
title: Tezzeret's Gambit
turn: {number: 3}
players:
  Ana: {hand: [Tezzeret's Gambit], mana: '{C}{C}{C}'}
  Nik: {counters: {poison: 1}}
script:
  - {cast: Tezzeret's Gambit}
expect:
  - {always: [{player: Ana, life: 18}, {zone: hand, player: Ana, count: 2}]}
  - {possible: {player: Nik, counters: {poison: 2}}}
---
id: sanctum-spirit-1
title: Sanctum Spirit
turn: {number: 3}
players:
  Ana: {battlefield: [Sanctum Spirit], hand: [Sol Ring, 'Isamaru, Hound of Konda', Grizzly Bears]}
  Nik: {}
script:
  - {activate: Sanctum Spirit}
expect:
  - {always: {card: Sanctum Spirit, has: [indestructible, lifelink]}}
  - {outcomes: 2}
  - {always: {card: Grizzly Bears, zone: hand}}
---
id: forced-landing-1
title: Forced Landing
turn: {number: 3}
players:
  Ana: {hand: [Forced Landing], mana: '{C}{G}'}
  Nik: {battlefield: [Wind Drake, Grizzly Bears], library: [Forest]}
until: {turn: 4, step: main1}
script:
  - {cast: Forced Landing}
expect:
  - {always: [{card: Wind Drake, zone: library}, {card: Forest, zone: hand}, {card: Grizzly Bears}]}
---
id: in-too-deep-1
title: In Too Deep
turn: {number: 3}
players:
  Ana: {hand: [In Too Deep], mana: '{U}{U}'}
  Nik: {battlefield: [Wind Drake, {card: Forest, count: 2, tapped: true}], mana: '{C}{C}'}
script:
  - {cast: In Too Deep, targets: [Wind Drake]}
  - {expect: [{always: {card: Wind Drake, is: [Clue, artifact], is_not: [creature, blue], lacks: [flying]}}]}
  - {activate: Wind Drake, by: Nik}
expect:
  - {always: [{card: Wind Drake, zone: graveyard}, {zone: hand, player: Nik, count: 1}]}
---
id: in-too-deep-2
title: In Too Deep
turn: {number: 3}
players:
  Ana: {hand: [In Too Deep], mana: '{U}{U}'}
  Nik: {battlefield: [Grizzly Bears], hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: In Too Deep, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, respond: true, targets: [Grizzly Bears]}
expect:
  - {script: illegal}
---
id: scrap-1
title: Scrap
turn: {number: 3}
players:
  Ana: {hand: [Scrap], mana: '{C}{C}{R}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Scrap}
expect:
  - {always: {card: Sol Ring, zone: graveyard}}
---
id: scrap-2
title: Scrap
turn: {number: 3}
players:
  Ana: {hand: [Scrap], mana: '{C}{C}'}
  Nik: {}
script:
  - {activate: Scrap}
expect:
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: noose-constrictor-1
title: Noose Constrictor
turn: {number: 3}
players:
  Ana: {battlefield: [Noose Constrictor], hand: [Forest]}
  Nik: {}
script:
  - {activate: Noose Constrictor}
expect:
  - {always: [{card: Noose Constrictor, pt: 3/3, has: [reach]}, {card: Forest, zone: graveyard}]}
---
id: molten-hydra-1
title: Molten Hydra
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Molten Hydra, counters: {+1/+1: 1}}], mana: '{C}{R}{R}'}
  Nik: {}
script:
  - {activate: Molten Hydra, ability: 1}
  - {activate: Molten Hydra, ability: 2, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 18}, {card: Molten Hydra, pt: 1/1}]}
---
id: rith-s-charm-1
title: Rith's Charm
turn: {number: 3}
players:
  Ana: {hand: [Rith's Charm], mana: '{R}{G}{W}'}
  Nik: {battlefield: [Azorius Guildgate, Forest]}
script:
  - {cast: Rith's Charm, modes: [1]}
expect:
  - {always: [{card: Azorius Guildgate, zone: graveyard}, {card: Forest}]}
---
id: rith-s-charm-2
title: Rith's Charm
turn: {number: 3}
players:
  Ana: {hand: [Rith's Charm], mana: '{R}{G}{W}'}
  Nik: {}
script:
  - {cast: Rith's Charm, modes: [2]}
expect:
  - {always: {card: Saproling, count: 3, pt: 1/1}}
---
id: rith-s-charm-3
title: Rith's Charm
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Rith's Charm], mana: '{R}{G}{W}'}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Rith's Charm, modes: [3]}
  - {choose: Hill Giant, by: Ana}
  - {attack: [Grizzly Bears, Hill Giant]}
expect:
  - {always: {player: Ana, life: 18}}
---
id: feast-of-worms-1
title: Feast of Worms
turn: {number: 3}
players:
  Ana: {hand: [Feast of Worms], mana: '{C}{C}{C}{G}{G}'}
  Nik: {battlefield: [Shivan Gorge, Forest, Island]}
script:
  - {cast: Feast of Worms}
expect:
  - {possible: [{card: Shivan Gorge, zone: graveyard}, {card: Forest, zone: graveyard}, {card: Island}]}
  - {never: [{card: Shivan Gorge, zone: graveyard}, {card: Forest}, {card: Island}]}
  - {possible: [{card: Forest, zone: graveyard}, {card: Island}, {card: Shivan Gorge}]}
---
id: guide-of-souls-1
title: Guide of Souls
turn: {number: 3}
players:
  Ana: {battlefield: [Guide of Souls], counters: {energy: 2}, hand: [Memnite]}
  Nik: {}
script:
  - {cast: Memnite}
  - {expect: [{always: {player: Ana, life: 21, counters: {energy: 3}}}]}
  - {attack: [Guide of Souls]}
expect:
  - {possible: [{card: Guide of Souls, pt: 3/4, has: [flying], is: [Angel, Human]}, {player: Ana, counters: {energy: 0}}]}
  - {possible: {card: Guide of Souls, pt: 1/2, is_not: [Angel]}}
  - {outcomes: 2}
---
id: daretti-rocketeer-engineer-1
title: Daretti, Rocketeer Engineer
turn: {number: 3}
players:
  Ana: {battlefield: [Memnite], graveyard: [Sol Ring], hand: ['Daretti, Rocketeer Engineer'], mana: '{C}{C}{C}{C}{R}'}
  Nik: {}
script:
  - {cast: 'Daretti, Rocketeer Engineer'}
expect:
  - {possible: [{card: Sol Ring}, {card: Memnite, zone: graveyard}, {card: 'Daretti, Rocketeer Engineer', pt: 1/5}]}
  - {possible: [{card: Memnite}, {card: 'Daretti, Rocketeer Engineer', pt: 0/5}]}
  - {outcomes: 2}
---
id: daretti-rocketeer-engineer-2
title: Daretti, Rocketeer Engineer
turn: {number: 3}
players:
  Ana: {battlefield: ['Daretti, Rocketeer Engineer', Memnite], graveyard: [Sol Ring]}
  Nik: {}
script:
  - {attack: ['Daretti, Rocketeer Engineer']}
expect:
  - {possible: {player: Nik, life: 19}}
  - {possible: {player: Nik, life: 20}}
---
id: chain-stasis-1
title: Chain Stasis
turn: {number: 3}
players:
  Ana: {hand: [Chain Stasis], mana: '{U}'}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Chain Stasis, targets: [Grizzly Bears]}
expect:
  - {possible: {card: Grizzly Bears, tapped: true}}
  - {possible: {card: Grizzly Bears, tapped: false}}
  - {always: {card: Hill Giant, tapped: false}}
---
id: chain-stasis-2
title: Chain Stasis
turn: {number: 3}
players:
  Ana: {battlefield: [Hill Giant], hand: [Chain Stasis], mana: '{U}'}
  Nik: {battlefield: [Grizzly Bears], mana: '{C}{C}{U}'}
script:
  - {cast: Chain Stasis, targets: [Grizzly Bears]}
expect:
  - {possible: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {player: Nik, mana: ''}]}
---
id: countless-gears-renegade-1
title: Countless Gears Renegade
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Unsummon, Countless Gears Renegade], mana: '{U}{C}{W}'}
  Nik: {}
script:
  - {cast: Unsummon}
  - {cast: Countless Gears Renegade}
expect:
  - {always: {card: Servo, pt: 1/1, is: [artifact]}}
---
id: countless-gears-renegade-2
title: Countless Gears Renegade
turn: {number: 3}
players:
  Ana: {hand: [Countless Gears Renegade], mana: '{C}{W}'}
  Nik: {}
script:
  - {cast: Countless Gears Renegade}
expect:
  - {always: {zone: battlefield, token: true, count: 0}}
---
id: seismic-spike-1
title: Seismic Spike
turn: {number: 3}
players:
  Ana: {hand: [Seismic Spike], mana: '{C}{C}{R}{R}'}
  Nik: {battlefield: [Forest]}
script:
  - {cast: Seismic Spike}
expect:
  - {always: [{card: Forest, zone: graveyard}, {player: Ana, mana: '{R}{R}'}]}
---
id: kavu-mauler-1
title: Kavu Mauler
turn: {number: 3}
players:
  Ana: {battlefield: [Kavu Mauler, Alpha Kavu, Grizzly Bears]}
  Nik: {battlefield: [Kavu Climber]}
script:
  - {attack: [Kavu Mauler, Alpha Kavu, Grizzly Bears]}
expect:
  - {always: {card: Kavu Mauler, pt: 5/5, has: [trample]}}
---
id: teval-the-balanced-scale-1
title: Teval, the Balanced Scale
turn: {number: 3}
players:
  Ana: {battlefield: ['Teval, the Balanced Scale'], library: [Forest, Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {attack: ['Teval, the Balanced Scale']}
expect:
  - {possible: [{card: Forest, tapped: true}, {card: Zombie Druid, count: 1, pt: 2/2}]}
  - {possible: [{card: Forest, zone: graveyard}, {zone: battlefield, token: true, count: 0}]}
  - {outcomes: 2}
---
id: needlethorn-drake-1
title: Needlethorn Drake
turn: {number: 3}
players:
  Ana: {hand: [Needlethorn Drake], mana: '{G}{U}'}
  Nik: {}
script:
  - {cast: Needlethorn Drake}
expect:
  - {always: {card: Needlethorn Drake, has: [flying, deathtouch]}}
---
id: phyrexian-debaser-1
title: Phyrexian Debaser
turn: {number: 3}
players:
  Ana: {battlefield: [Phyrexian Debaser]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Phyrexian Debaser, targets: [Hill Giant]}
expect:
  - {always: [{card: Hill Giant, pt: 1/1}, {card: Phyrexian Debaser, zone: graveyard}]}
---
id: resurgent-belief-1
title: Resurgent Belief
turn: {number: 3}
players:
  Ana: {hand: [{card: Resurgent Belief, id: it}], graveyard: [Glorious Anthem, Grizzly Bears], mana: '{C}{W}'}
  Nik: {graveyard: [Chaosphere]}
until: {turn: 7, step: upkeep}
script:
  - {expect: [{illegal: {cast: Resurgent Belief}}]}
  - {special: it, kind: suspend}
expect:
  - {possible: [{card: Glorious Anthem}, {card: Resurgent Belief, zone: graveyard}]}
  - {always: [{card: Grizzly Bears, zone: graveyard}, {card: Chaosphere, zone: graveyard}]}
---
id: wand-of-the-elements-1
title: Wand of the Elements
turn: {number: 3}
players:
  Ana: {battlefield: [Wand of the Elements, Island, Mountain]}
  Nik: {}
script:
  - {activate: Wand of the Elements}
expect:
  - {possible: [{card: Elemental, pt: 2/2, has: [flying], is: [blue]}, {card: Island, zone: graveyard}]}
  - {possible: [{card: Elemental, pt: 3/3, is: [red]}, {card: Mountain, zone: graveyard}]}
  - {outcomes: 2}
---
id: angrath-s-ambusher-1
title: Angrath's Ambusher
turn: {number: 3}
players:
  Ana: {battlefield: [Angrath's Ambusher, 'Angrath, Captain of Chaos']}
  Nik: {}
expect:
  - {always: {card: Angrath's Ambusher, pt: 4/3}}
---
id: angrath-s-ambusher-2
title: Angrath's Ambusher
turn: {number: 3}
players:
  Ana: {battlefield: [Angrath's Ambusher, Jace Beleren]}
  Nik: {}
expect:
  - {always: {card: Angrath's Ambusher, pt: 2/3}}
---
id: tanuki-transplanter-1
title: Tanuki Transplanter
turn: {number: 3}
players:
  Ana: {battlefield: [Tanuki Transplanter]}
  Nik: {}
until: main2
script:
  - {attack: [Tanuki Transplanter]}
expect:
  - {always: {player: Ana, mana: '{G}{G}'}}
---
id: tanuki-transplanter-2
title: Tanuki Transplanter
turn: {number: 3}
players:
  Ana: {battlefield: [Tanuki Transplanter, Hill Giant], mana: '{C}{C}{C}'}
  Nik: {}
until: main2
script:
  - {activate: Tanuki Transplanter, targets: [Hill Giant]}
  - {expect: [{always: {card: Tanuki Transplanter, is_not: [creature]}}]}
  - {attack: [Hill Giant]}
expect:
  - {always: {player: Ana, mana: '{G}{G}{G}'}}
---
id: thornscape-master-1
title: Thornscape Master
turn: {number: 3}
players:
  Ana: {battlefield: [Thornscape Master], mana: '{R}{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Thornscape Master, ability: 1, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: graveyard}}
---
id: thornscape-master-2
title: Thornscape Master
turn: {number: 3}
players:
  Ana: {battlefield: [Thornscape Master, Grizzly Bears], mana: '{W}{W}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {activate: Thornscape Master, ability: 2, targets: [Grizzly Bears]}
  - {choose: red}
expect:
  - {illegal: {cast: Lightning Bolt, targets: [Grizzly Bears]}}
  - {legal: {cast: Lightning Bolt, targets: [Thornscape Master]}}
---
id: wicked-visitor-1
title: Wicked Visitor
turn: {number: 3}
players:
  Ana: {battlefield: [Wicked Visitor, Glorious Anthem], hand: [2 Disenchant], mana: '{C}{C}{W}{W}'}
  Nik: {battlefield: [Chaosphere]}
script:
  - {cast: Disenchant, targets: [Glorious Anthem]}
  - {cast: Disenchant, targets: [Chaosphere]}
expect:
  - {always: {player: Nik, life: 19}}
---
id: wasteland-strangler-1
title: Wasteland Strangler
turn: {number: 3}
players:
  Ana: {exile: [Island], hand: [Wasteland Strangler], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant], exile: [Forest]}
script:
  - {cast: Wasteland Strangler}
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Forest, zone: graveyard}]}
  - {possible: [{card: Hill Giant}, {card: Forest, zone: exile}]}
  - {always: {card: Island, zone: exile}}
---
id: restoration-angel-1
title: Restoration Angel
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Grizzly Bears, tapped: true, owner: Nik}], hand: [Restoration Angel], mana: '{C}{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Restoration Angel}
expect:
  - {possible: {card: Grizzly Bears, tapped: false, player: Ana}}
  - {possible: {card: Grizzly Bears, tapped: true}}
  - {always: {card: Restoration Angel, has: [flash, flying]}}
  - {outcomes: 2}
---
id: mysterio-s-phantasm-1
title: Mysterio's Phantasm
turn: {number: 3}
players:
  Ana: {battlefield: [Mysterio's Phantasm], library: [Forest]}
  Nik: {}
script:
  - {attack: [Mysterio's Phantasm]}
expect:
  - {always: [{card: Forest, zone: graveyard}, {card: Mysterio's Phantasm, tapped: false, has: [flying]}]}
---
id: gisa-the-hellraiser-1
title: Gisa, the Hellraiser
turn: {number: 3}
players:
  Ana: {battlefield: ['Gisa, the Hellraiser', Walking Corpse], hand: [2 Lightning Bolt], mana: '{R}{R}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {cast: Lightning Bolt, targets: [Nik]}
expect:
  - {always: [{card: Zombie Rogue, count: 2, tapped: true, pt: 3/3, has: [menace]}, {card: Walking Corpse, pt: 3/3}, {card: 'Gisa, the Hellraiser', pt: 4/4}]}
---
id: gisa-the-hellraiser-2
title: Gisa, the Hellraiser
turn: {number: 3}
players:
  Ana: {battlefield: ['Gisa, the Hellraiser']}
  Nik: {hand: [Lightning Bolt], mana: '{R}{C}{C}'}
script:
  - {cast: Lightning Bolt, targets: ['Gisa, the Hellraiser']}
expect:
  - {possible: [{player: Nik, life: 18}, {card: 'Gisa, the Hellraiser', damage: 3}]}
  - {possible: [{player: Nik, life: 20}, {card: 'Gisa, the Hellraiser', damage: 0}]}
  - {outcomes: 2}
---
id: lampad-of-death-s-vigil-1
title: Lampad of Death's Vigil
turn: {number: 3}
players:
  Ana: {battlefield: [Lampad of Death's Vigil], mana: '{C}'}
  Nik: {}
script:
  - {activate: Lampad of Death's Vigil}
expect:
  - {always: [{player: Nik, life: 19}, {player: Ana, life: 21}, {card: Lampad of Death's Vigil, zone: graveyard}]}
---
id: mask-of-avacyn-1
title: Mask of Avacyn
turn: {number: 3}
players:
  Ana: {battlefield: [Mask of Avacyn, Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {activate: Mask of Avacyn}
expect:
  - {always: {card: Grizzly Bears, pt: 3/4}}
  - {illegal: {cast: Lightning Bolt, targets: [Grizzly Bears]}}
---
id: angler-drake-1
title: Angler Drake
turn: {number: 3}
players:
  Ana: {hand: [Angler Drake], mana: '{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Angler Drake}
expect:
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {possible: {card: Angler Drake, zone: hand}}
  - {possible: [{card: Grizzly Bears}, {card: Angler Drake, has: [flying]}]}
---
id: scurrilous-sentry-1
title: Scurrilous Sentry
turn: {number: 3}
players:
  Ana: {library: [Grizzly Bears], hand: [Forest, Scurrilous Sentry], mana: '{C}{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Scurrilous Sentry}
expect:
  - {possible: [{card: Scurrilous Sentry, pt: 3/4}, {card: Grizzly Bears, zone: graveyard}]}
  - {possible: [{card: Scurrilous Sentry, pt: 2/3}, {card: Forest, zone: graveyard}]}
  - {outcomes: 2}
---
id: scurrilous-sentry-2
title: Scurrilous Sentry
turn: {number: 3}
players:
  Ana: {battlefield: [Scurrilous Sentry], library: [Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Scurrilous Sentry]}
expect:
  - {always: [{player: Nik, life: 17}, {card: Scurrilous Sentry, has: [menace]}]}
---
id: dromar-s-charm-1
title: Dromar's Charm
turn: {number: 3}
players:
  Ana: {hand: [Dromar's Charm], mana: '{W}{U}{B}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Dromar's Charm}
expect:
  - {possible: {player: Ana, life: 25}}
  - {possible: {card: Hill Giant, pt: 1/1}}
  - {outcomes: 2}
---
id: dromar-s-charm-2
title: Dromar's Charm
turn: {number: 3}
players:
  Ana: {hand: [Dromar's Charm], mana: '{W}{U}{B}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Dromar's Charm, respond: true, modes: [2]}
expect:
  - {always: {player: Ana, life: 20}}
---
id: dromoka-dunecaster-1
title: Dromoka Dunecaster
turn: {number: 3}
players:
  Ana: {battlefield: [Dromoka Dunecaster], mana: '{C}{W}'}
  Nik: {battlefield: [Grizzly Bears, Wind Drake]}
script:
  - {expect: [{illegal: {activate: Dromoka Dunecaster, targets: [Wind Drake]}}]}
  - {activate: Dromoka Dunecaster, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, tapped: true}}
---
id: naya-battlemage-1
title: Naya Battlemage
turn: {number: 3}
players:
  Ana: {battlefield: [Naya Battlemage], mana: '{R}{W}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Naya Battlemage, targets: [Grizzly Bears]}
expect:
  - {possible: {card: Grizzly Bears, pt: 4/2, tapped: false}}
  - {possible: {card: Grizzly Bears, pt: 2/2, tapped: true}}
  - {outcomes: 2}
---
id: azorius-skyguard-1
title: Azorius Skyguard
turn: {number: 3}
players:
  Ana: {battlefield: [Azorius Skyguard, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - {always: [{card: Hill Giant, pt: 2/3}, {card: Grizzly Bears, pt: 2/2}, {card: Azorius Skyguard, has: [flying, first strike]}]}
---
id: deserter-s-quarters-1
title: Deserter's Quarters
turn: {number: 3}
players:
  Ana: {battlefield: [Deserter's Quarters], mana: '{C}{C}{C}{C}{C}{C}'}
  Nik: {battlefield: [Grizzly Bears]}
until: {turn: 6, step: upkeep}
script:
  - {activate: Deserter's Quarters}
  - {resolve: all, at: {turn: 4, step: upkeep}}
  - {expect: [{always: {card: Grizzly Bears, tapped: true}}]}
expect:
  - {possible: [{card: Deserter's Quarters, tapped: true}, {card: Grizzly Bears, tapped: true}]}
  - {possible: [{card: Deserter's Quarters, tapped: false}, {card: Grizzly Bears, tapped: false}]}
  - {outcomes: 2}
---
id: sheltering-word-1
title: Sheltering Word
turn: {number: 3}
players:
  Ana: {battlefield: [Wall of Stone], hand: [Sheltering Word], mana: '{C}{G}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Sheltering Word}
expect:
  - {always: [{card: Wall of Stone, has: [hexproof]}, {player: Ana, life: 28}]}
---
id: conduit-of-ruin-1
title: Conduit of Ruin
turn: {number: 3}
players:
  Ana: {library: [Forest, Artisan of Kozilek, Craw Wurm, Memnite], hand: [Conduit of Ruin], mana: '{C}{C}{C}{C}{C}{C}'}
  Nik: {}
until: {turn: 5, step: main1}
script:
  - {cast: Conduit of Ruin}
  - {choose: true}
  - {choose: Artisan of Kozilek}
expect:
  - {always: {card: Artisan of Kozilek, zone: hand}}
---
id: conduit-of-ruin-2
title: Conduit of Ruin
turn: {number: 3}
players:
  Ana: {battlefield: [Conduit of Ruin], hand: [Hill Giant, Grizzly Bears], mana: '{C}{R}{G}'}
  Nik: {}
script:
  - {cast: Hill Giant}
expect:
  - {always: {card: Hill Giant}}
  - {illegal: {cast: Grizzly Bears}}
---
id: sage-of-the-inward-eye-1
title: Sage of the Inward Eye
turn: {number: 3}
players:
  Ana: {battlefield: [Sage of the Inward Eye, Grizzly Bears], hand: [Divination], mana: '{C}{C}{U}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Divination}
expect:
  - {always: [{card: Grizzly Bears, has: [lifelink]}, {card: Sage of the Inward Eye, has: [lifelink, flying]}, {card: Hill Giant, lacks: [lifelink]}]}
---
id: pillardrop-rescuer-1
title: Pillardrop Rescuer
turn: {number: 3}
players:
  Ana: {graveyard: [Grizzly Bears, Hill Giant], hand: [Pillardrop Rescuer], mana: '{C}{C}{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Pillardrop Rescuer}
expect:
  - {always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: graveyard}]}
---
id: cateran-persuader-1
title: Cateran Persuader
turn: {number: 3}
players:
  Ana: {battlefield: [Cateran Persuader], mana: '{C}', library: [Rampart Crawler, Cateran Brute, Llanowar Elves]}
  Nik: {}
script:
  - {activate: Cateran Persuader}
expect:
  - {possible: {card: Rampart Crawler}}
  - {outcomes: 2}
---
id: sorin-s-thirst-1
title: Sorin's Thirst
turn: {number: 3}
players:
  Ana: {hand: [Sorin's Thirst], mana: '{B}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Sorin's Thirst}
expect:
  - {always: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 22}]}
---
id: wayspeaker-bodyguard-1
title: Wayspeaker Bodyguard
turn: {number: 3}
players:
  Ana: {graveyard: [Memnite, Hill Giant, Forest], hand: [Wayspeaker Bodyguard], mana: '{C}{C}{C}{W}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Wayspeaker Bodyguard}
  - {expect: [{always: {card: Grizzly Bears, tapped: false}}]}
  - {cast: Memnite}
expect:
  - {always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, zone: graveyard}, {card: Forest, zone: graveyard}]}
---
id: ephara-s-dispersal-1
title: Ephara's Dispersal
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Island], hand: [Ephara's Dispersal], library: [Forest, Swamp]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {expect: [{illegal: {cast: Ephara's Dispersal, targets: [Hill Giant], respond: true}}]}
  - {cast: Ephara's Dispersal, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: hand}}
  - {possible: {zone: graveyard, player: Ana, count: 3}}
---
id: attended-healer-1
title: Attended Healer
turn: {number: 3}
players:
  Ana: {battlefield: [Attended Healer], hand: [2 Sacred Nectar], mana: '{C}{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Sacred Nectar}
  - {cast: Sacred Nectar}
expect:
  - {always: {card: Cat, count: 1, pt: 1/1}}
---
id: attended-healer-2
title: Attended Healer
turn: {number: 3}
players:
  Ana: {battlefield: [Attended Healer, Undead Slayer], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {activate: Attended Healer}
expect:
  - {always: {card: Undead Slayer, has: [lifelink]}}
  - {outcomes: 1}
---
id: unmask-1
title: Unmask
turn: {number: 3}
players:
  Ana: {hand: [Unmask, Walking Corpse]}
  Nik: {hand: [Forest, Lightning Bolt]}
script:
  - {cast: Unmask, targets: [Nik]}
expect:
  - {always: [{card: Lightning Bolt, zone: graveyard}, {card: Forest, zone: hand}, {card: Walking Corpse, zone: exile}]}
---
id: daring-saboteur-1
title: Daring Saboteur
turn: {number: 3}
players:
  Ana: {battlefield: [Daring Saboteur], mana: '{C}{C}{U}', hand: [Forest], library: [Island]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Daring Saboteur}
  - {attack: [Daring Saboteur]}
expect:
  - {always: {player: Nik, life: 18}}
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}
  - {possible: {card: Island, zone: library}}
---
id: daring-saboteur-2
title: Daring Saboteur
turn: {number: 3}
players:
  Ana: {battlefield: [Daring Saboteur], mana: '{C}{C}{U}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Daring Saboteur}
  - {attack: [Daring Saboteur]}
  - {block: [{card: Grizzly Bears, attacker: Daring Saboteur}]}
expect:
  - {script: illegal}
---
id: magitek-armor-1
title: Magitek Armor
turn: {number: 3}
players:
  Ana: {hand: [Magitek Armor], mana: '{C}{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Magitek Armor}
  - {activate: Magitek Armor}
expect:
  - {always: [{card: Hero, pt: 1/1, tapped: true}, {card: Magitek Armor, pt: 4/4, is: [creature]}]}
---
id: safe-passage-1
title: Safe Passage
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Jace Beleren], hand: [Safe Passage], mana: '{C}{C}{W}'}
  Nik: {battlefield: [Hill Giant], hand: [3 Lightning Bolt], mana: '{R}{R}{R}'}
script:
  - {cast: Safe Passage}
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
expect:
  - {always: [{player: Ana, life: 20}, {card: Grizzly Bears, damage: 0}, {card: Jace Beleren, zone: graveyard}]}
---
id: sek-kuar-deathkeeper-1
title: Sek'Kuar, Deathkeeper
turn: {number: 3}
players:
  Ana: {battlefield: ['Sek''Kuar, Deathkeeper', Grizzly Bears], hand: [Wrath of God], mana: '{C}{C}{W}{W}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Wrath of God}
expect:
  - {always: {card: Graveborn, count: 1, pt: 3/1, has: [haste], is: [black, red]}}
---
id: march-of-souls-1
title: March of Souls
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Darksteel Myr], hand: [March of Souls], mana: '{C}{C}{C}{C}{W}'}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {cast: March of Souls}
expect:
  - {always: [{card: Spirit, player: Ana, count: 1, has: [flying]}, {card: Spirit, player: Nik, count: 2}, {card: Darksteel Myr}]}
---
id: preposterous-proportions-1
title: Preposterous Proportions
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Preposterous Proportions], mana: '{C}{C}{C}{C}{C}{G}{G}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Preposterous Proportions}
expect:
  - {always: [{card: Grizzly Bears, pt: 12/12, has: [vigilance]}, {card: Hill Giant, pt: 3/3}]}
---
id: beluna-s-gatekeeper-1
title: Beluna's Gatekeeper // Entry Denied
turn: {number: 3}
players:
  Ana: {hand: [Beluna's Gatekeeper], battlefield: [Savannah Lions], mana: '{C}{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Entry Denied}
  - {expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Beluna's Gatekeeper, zone: exile}]}]}
  - {cast: Beluna's Gatekeeper}
expect:
  - {always: [{card: Beluna's Gatekeeper, pt: 6/5}, {card: Savannah Lions}, {card: Hill Giant}]}
---
id: zendikar-farguide-1
title: Zendikar Farguide
turn: {number: 3}
players:
  Ana: {battlefield: [Zendikar Farguide]}
  Nik: {battlefield: [Forest, Grizzly Bears]}
script:
  - {attack: [Zendikar Farguide]}
  - {block: [{card: Grizzly Bears, attacker: Zendikar Farguide}]}
expect:
  - {script: illegal}
---
id: pincher-beetles-1
title: Pincher Beetles
turn: {number: 3}
players:
  Ana: {battlefield: [Pincher Beetles], hand: [Giant Growth], mana: '{G}'}
  Nik: {}
expect:
  - {illegal: {cast: Giant Growth, targets: [Pincher Beetles]}}
---
id: highborn-ghoul-1
title: Highborn Ghoul
turn: {number: 3}
players:
  Ana: {battlefield: [Highborn Ghoul]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Highborn Ghoul]}
  - {block: [{card: Grizzly Bears, attacker: Highborn Ghoul}]}
expect:
  - {script: illegal}
---
id: highborn-ghoul-2
title: Highborn Ghoul
turn: {number: 3}
players:
  Ana: {battlefield: [Highborn Ghoul]}
  Nik: {battlefield: [Memnite]}
script:
  - {attack: [Highborn Ghoul]}
  - {block: [{card: Memnite, attacker: Highborn Ghoul}]}
expect:
  - {always: {player: Nik, life: 20}}
