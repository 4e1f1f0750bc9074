# Model-labelled scenarios for the cards of `python benchmarks/audit.py draw 288854`.
id: warren-soultrader-1
title: Warren Soultrader
turn: {number: 3}
players:
  Ana: {battlefield: [Warren Soultrader, Grizzly Bears]}
  Nik: {}
script:
  - {activate: Warren Soultrader}
expect:
  - {always: [{player: Ana, life: 19}, {card: Treasure, count: 1, player: Ana}, {card: Grizzly Bears, zone: graveyard}, {card: Warren Soultrader}]}
  - {illegal: {activate: Warren Soultrader}}
---
id: syphon-flesh-1
title: Syphon Flesh
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Syphon Flesh], mana: '{C}{C}{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant]}
  Kim: {battlefield: [Craw Wurm]}
script:
  - {cast: Syphon Flesh}
expect:
  - {always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Craw Wurm, zone: graveyard}, {card: Zombie, count: 2, player: Ana, pt: 2/2, is: [black]}]}
---
id: femeref-knight-1
title: Femeref Knight
turn: {number: 3}
players:
  Ana: {battlefield: [Femeref Knight], mana: '{W}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Femeref Knight}
  - {attack: [Femeref Knight]}
  - {block: [{card: Hill Giant, attacker: Femeref Knight}]}
expect:
  - {always: [{card: Femeref Knight, zone: graveyard}, {card: Hill Giant, zone: graveyard}]}
---
id: femeref-knight-2
title: Femeref Knight
turn: {number: 3}
players:
  Ana: {battlefield: [Femeref Knight], mana: '{W}'}
  Nik: {}
script:
  - {activate: Femeref Knight}
  - {attack: [Femeref Knight]}
expect:
  - {always: [{card: Femeref Knight, tapped: false}, {player: Nik, life: 18}]}
---
id: chaosphere-1
title: Chaosphere
turn: {number: 3}
players:
  Ana: {battlefield: [Chaosphere, Grizzly Bears, Wind Drake]}
  Nik: {battlefield: [Hill Giant, Ornithopter]}
script:
  - {attack: [Grizzly Bears, Wind Drake]}
  - {block: [{card: Hill Giant, attacker: Wind Drake}]}
expect:
  - {always: [{card: Hill Giant, has: [reach]}, {card: Ornithopter, lacks: [reach]}, {card: Wind Drake, zone: graveyard}]}
---
id: chaosphere-2
title: Chaosphere
turn: {number: 3}
players:
  Ana: {battlefield: [Chaosphere, Grizzly Bears]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Ornithopter, attacker: Grizzly Bears}]}
expect:
  - {script: illegal}
---
id: stoic-builder-1
title: Stoic Builder
turn: {number: 3}
players:
  Ana: {graveyard: [Forest, Grizzly Bears], hand: [Stoic Builder], mana: '{C}{C}{G}'}
  Nik: {graveyard: [Island]}
script:
  - {cast: Stoic Builder}
expect:
  - {possible: {card: Forest, zone: hand}}
  - {possible: {card: Forest, zone: graveyard}}
  - {outcomes: 2}
---
id: batterskull-1
title: Batterskull
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}', hand: [Batterskull]}
  Nik: {}
script:
  - {cast: Batterskull}
  - {expect: [{always: {card: Phyrexian Germ, pt: 4/4, has: [vigilance, lifelink], is: [black]}}]}
  - {activate: Batterskull, ability: 4, targets: [Grizzly Bears]}
  - {expect: [{always: [{card: Grizzly Bears, pt: 6/6}, {zone: battlefield, token: true, count: 0}]}]}
  - {activate: Batterskull, ability: 3}
expect:
  - {always: [{card: Batterskull, zone: hand}, {card: Grizzly Bears, pt: 2/2}]}
---
id: worldwalker-helm-1
title: Worldwalker Helm
turn: {number: 3}
players:
  Ana: {battlefield: [Worldwalker Helm, {token: Food}], mana: '{C}{U}'}
  Nik: {}
script:
  - {activate: Worldwalker Helm, targets: [Food]}
expect:
  - {always: [{card: Food, count: 2}, {card: Map, count: 1}]}
---
id: worldwalker-helm-2
title: Worldwalker Helm
turn: {number: 3}
players:
  Ana: {battlefield: [Worldwalker Helm], hand: [Raise the Alarm], mana: '{C}{W}'}
  Nik: {}
script:
  - {cast: Raise the Alarm}
expect:
  - {always: {zone: battlefield, token: true, count: 2}}
---
id: hijack-1
title: Hijack
turn: {number: 3}
players:
  Ana: {hand: [Hijack], mana: '{C}{R}{R}'}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
until: cleanup
script:
  - {cast: Hijack, targets: [Grizzly Bears]}
  - {expect: [{always: {card: Grizzly Bears, player: Ana, tapped: false, has: [haste]}}]}
expect:
  - {always: {card: Grizzly Bears, player: Nik, lacks: [haste]}}
---
id: hunted-bonebrute-1
title: Hunted Bonebrute
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt, Hunted Bonebrute], mana: '{R}{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Hunted Bonebrute}
  - {expect: [{always: {card: Hunted Bonebrute, has: [menace]}}]}
  - {cast: Lightning Bolt, targets: [Hunted Bonebrute]}
expect:
  - {always: [{card: Dog, count: 2, player: Nik, pt: 1/1, is: [white]}, {player: Nik, life: 17}, {player: Ana, life: 20}]}
---
id: hunted-bonebrute-2
title: Hunted Bonebrute
turn: {number: 3}
players:
  Ana: {hand: [{card: Hunted Bonebrute, id: it}], mana: '{C}{C}{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Hunted Bonebrute, with: [disguise]}
  - {expect: [{always: {zone: battlefield, face_down: true, pt: 2/2, has: [ward]}}]}
  - {special: it, kind: turn_face_up}
expect:
  - {always: [{card: Hunted Bonebrute, pt: 6/2}, {zone: battlefield, token: true, count: 0}]}
---
id: lavastep-raider-1
title: Lavastep Raider
turn: {number: 3}
players:
  Ana: {battlefield: [Lavastep Raider], mana: '{C}{C}{R}'}
  Nik: {}
script:
  - {activate: Lavastep Raider}
expect:
  - {always: {card: Lavastep Raider, pt: 3/2}}
---
id: mycosynth-lattice-1
title: Mycosynth Lattice
turn: {number: 3}
players:
  Ana: {battlefield: [Mycosynth Lattice, Forest], hand: [Lightning Bolt, Grizzly Bears], mana: '{G}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
expect:
  - {always: [{card: Hill Giant, is: [artifact, creature], is_not: [red]}, {card: Forest, is: [artifact]}, {card: Grizzly Bears, zone: hand, is_not: [green, artifact]}, {player: Nik, life: 17}]}
---
id: legacy-weapon-1
title: Legacy Weapon
turn: {number: 3}
players:
  Ana: {battlefield: [Legacy Weapon], mana: '{W}{U}{B}{R}{G}', library: [Forest]}
  Nik: {battlefield: [Hill Giant], hand: [Disenchant], mana: '{C}{W}'}
script:
  - {activate: Legacy Weapon, targets: [Hill Giant]}
  - {cast: Disenchant, targets: [Legacy Weapon]}
expect:
  - {always: [{card: Hill Giant, zone: exile}, {card: Legacy Weapon, zone: library}, {zone: graveyard, player: Ana, count: 0}]}
---
id: legacy-weapon-2
title: Legacy Weapon
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Legacy Weapon], library: [Forest]}
  Nik: {hand: [Mind Rot], mana: '{C}{C}{B}'}
script:
  - {cast: Mind Rot, targets: [Ana]}
expect:
  - {always: {card: Legacy Weapon, zone: library}}
---
id: redcap-heelslasher-1
title: Redcap Heelslasher
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Redcap Heelslasher], mana: '{C}{C}{C}{R}'}
  Nik: {}
script:
  - {cast: Redcap Heelslasher}
expect:
  - {possible: [{card: Grizzly Bears, pt: 3/3, has: [first strike]}, {card: Redcap Heelslasher, pt: 2/3}]}
  - {possible: [{card: Redcap Heelslasher, pt: 3/4, has: [first strike]}, {card: Grizzly Bears, pt: 2/2, lacks: [first strike]}]}
  - {outcomes: 2}
---
id: elvish-herder-1
title: Elvish Herder
turn: {number: 3}
players:
  Ana: {battlefield: [Elvish Herder], mana: '{G}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Elvish Herder, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, has: [trample]}, {card: Elvish Herder, lacks: [trample]}]}
---
id: putrid-pals-1
title: Putrid Pals
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Unsummon, Putrid Pals], mana: '{U}{C}{C}{B}{B}'}
  Nik: {}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {cast: Putrid Pals}
expect:
  - {always: {card: Putrid Pals, pt: 5/5, has: [deathtouch]}}
---
id: putrid-pals-2
title: Putrid Pals
turn: {number: 3}
players:
  Ana: {hand: [Unsummon, Putrid Pals], mana: '{U}{C}{C}{B}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {cast: Putrid Pals}
expect:
  - {always: {card: Putrid Pals, pt: 3/3}}
---
id: scattered-groves-1
title: Scattered Groves
turn: {number: 3}
players:
  Ana: {hand: [Scattered Groves]}
  Nik: {}
script:
  - {play: Scattered Groves}
expect:
  - {always: {card: Scattered Groves, tapped: true, could_produce: [W, G]}}
---
id: scattered-groves-2
title: Scattered Groves
turn: {number: 3}
players:
  Ana: {hand: [Scattered Groves], mana: '{C}{C}'}
  Nik: {}
script:
  - {activate: Scattered Groves}
expect:
  - {always: [{card: Scattered Groves, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
---
id: deathreap-ritual-1
title: Deathreap Ritual
turn: {number: 3}
players:
  Ana: {battlefield: [Deathreap Ritual], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Grizzly Bears]}
until: end
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {possible: {zone: hand, player: Ana, count: 1}}
  - {possible: {zone: hand, player: Ana, count: 0}}
  - {outcomes: 2}
---
id: deathreap-ritual-2
title: Deathreap Ritual
turn: {number: 3}
players:
  Ana: {battlefield: [Deathreap Ritual]}
  Nik: {battlefield: [Grizzly Bears]}
until: end
expect:
  - {always: {triggered: Deathreap Ritual, count: 0}}
---
id: burrowguard-mentor-1
title: Burrowguard Mentor
turn: {number: 3}
players:
  Ana: {battlefield: [Burrowguard Mentor, Grizzly Bears, Forest]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - {always: {card: Burrowguard Mentor, pt: 2/2, has: [trample]}}
---
id: serpent-of-yawning-depths-1
title: Serpent of Yawning Depths
turn: {number: 3}
players:
  Ana: {battlefield: [Serpent of Yawning Depths, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant, Kraken Hatchling]}
script:
  - {attack: [Serpent of Yawning Depths, Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}, {card: Kraken Hatchling, attacker: Serpent of Yawning Depths}]}
expect:
  - {always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}]}
---
id: serpent-of-yawning-depths-2
title: Serpent of Yawning Depths
turn: {number: 3}
players:
  Ana: {battlefield: [Serpent of Yawning Depths]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Serpent of Yawning Depths]}
  - {block: [{card: Hill Giant, attacker: Serpent of Yawning Depths}]}
expect:
  - {script: illegal}
---
id: metallurgic-summonings-1
title: Metallurgic Summonings
turn: {number: 3}
players:
  Ana: {battlefield: [Metallurgic Summonings], hand: [Divination], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - {always: {card: Construct, pt: 3/3, is: [artifact, creature], count: 1}}
---
id: metallurgic-summonings-2
title: Metallurgic Summonings
turn: {number: 3}
players:
  Ana: {battlefield: [Metallurgic Summonings, 6 Memnite], graveyard: [Lightning Bolt, Divination, Grizzly Bears], mana: '{C}{C}{C}{U}{U}'}
  Nik: {}
script:
  - {activate: Metallurgic Summonings}
expect:
  - {always: [{card: Metallurgic Summonings, zone: exile}, {card: Lightning Bolt, zone: hand}, {card: Divination, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}
---
id: metallurgic-summonings-3
title: Metallurgic Summonings
turn: {number: 3}
players:
  Ana: {battlefield: [Metallurgic Summonings, 5 Memnite], mana: '{C}{C}{C}{U}{U}'}
  Nik: {}
expect:
  - {illegal: {activate: Metallurgic Summonings}}
---
id: rashel-fist-of-torm-1
title: Rashel, Fist of Torm
turn: {number: 3}
players:
  Ana: {battlefield: ['Rashel, Fist of Torm', {card: Holy Strength, attached_to: 'Rashel, Fist of Torm'}]}
  Nik: {}
script:
  - {attack: ['Rashel, Fist of Torm']}
expect:
  - {always: [{card: 'Rashel, Fist of Torm', pt: 4/7}, {player: Nik, life: 12}]}
---
id: ishai-ojutai-dragonspeaker-1
title: Ishai, Ojutai Dragonspeaker
turn: {number: 3}
players:
  Ana: {battlefield: ['Ishai, Ojutai Dragonspeaker'], hand: [Giant Growth], mana: '{G}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Giant Growth, targets: ['Ishai, Ojutai Dragonspeaker']}
  - {cast: Lightning Bolt, targets: [Ana]}
expect:
  - {always: {card: 'Ishai, Ojutai Dragonspeaker', counters: {+1/+1: 1}, has: [flying]}}
---
id: volcanic-geyser-1
title: Volcanic Geyser
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{R}{R}', hand: [Volcanic Geyser]}
  Nik: {}
script:
  - {cast: Volcanic Geyser, x: 3, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 17}}
---
id: cactus-preserve-1
title: Cactus Preserve
turn: {number: 3}
variant: commander
players:
  Ana: {battlefield: [Cactus Preserve, Island], command: [{card: Hill Giant, commander: true}], mana: '{C}{C}{C}'}
  Nik: {battlefield: [Forest]}
script:
  - {activate: Cactus Preserve, ability: 3}
expect:
  - {always: {card: Cactus Preserve, pt: 4/4, is: [land, creature, green, Plant, Desert], has: [reach], could_produce: [U]}}
---
id: cactus-preserve-2
title: Cactus Preserve
turn: {number: 3}
players:
  Ana: {hand: [Cactus Preserve]}
  Nik: {}
script:
  - {play: Cactus Preserve}
expect:
  - {always: {card: Cactus Preserve, tapped: true, could_produce: []}}
---
id: ratcatcher-1
title: Ratcatcher
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Ratcatcher], library: [Typhoid Rats, Grizzly Bears]}
  Nik: {}
until: upkeep
expect:
  - {possible: {card: Typhoid Rats, zone: hand}}
  - {possible: {zone: hand, player: Ana, count: 0}}
  - {never: {card: Grizzly Bears, zone: hand}}
  - {always: {card: Ratcatcher, has: [fear]}}
---
id: cyclone-sire-1
title: Cyclone Sire
turn: {number: 3}
players:
  Ana: {battlefield: [Cyclone Sire, Forest], hand: [Murder], mana: '{C}{B}{B}'}
  Nik: {battlefield: [Island]}
script:
  - {cast: Murder, targets: [Cyclone Sire]}
expect:
  - {possible: {card: Forest, pt: 3/3, has: [haste], is: [land, Elemental]}}
  - {possible: {card: Forest, counters: {+1/+1: 0}, is_not: [creature]}}
  - {outcomes: 2}
---
id: fledgling-imp-1
title: Fledgling Imp
turn: {number: 3}
players:
  Ana: {battlefield: [Fledgling Imp], hand: [Forest], mana: '{B}'}
  Nik: {}
script:
  - {activate: Fledgling Imp}
expect:
  - {always: [{card: Fledgling Imp, has: [flying]}, {card: Forest, zone: graveyard}]}
---
id: inkwell-leviathan-1
title: Inkwell Leviathan
turn: {number: 3}
players:
  Ana: {battlefield: [Inkwell Leviathan], hand: [Giant Growth], mana: '{G}'}
  Nik: {}
expect:
  - {illegal: {cast: Giant Growth, targets: [Inkwell Leviathan]}}
---
id: inkwell-leviathan-2
title: Inkwell Leviathan
turn: {number: 3}
players:
  Ana: {battlefield: [Inkwell Leviathan]}
  Nik: {battlefield: [Island, Grizzly Bears]}
script:
  - {attack: [Inkwell Leviathan]}
  - {block: [{card: Grizzly Bears, attacker: Inkwell Leviathan}]}
expect:
  - {script: illegal}
---
id: inkwell-leviathan-3
title: Inkwell Leviathan
turn: {number: 3}
players:
  Ana: {battlefield: [Inkwell Leviathan]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Inkwell Leviathan]}
  - {block: [{card: Grizzly Bears, attacker: Inkwell Leviathan}]}
expect:
  - {possible: {player: Nik, life: 15}}
  - {always: {card: Grizzly Bears, zone: graveyard}}
---
id: exultant-cultist-1
title: Exultant Cultist
turn: {number: 3}
players:
  Ana: {battlefield: [Exultant Cultist], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Exultant Cultist]}
expect:
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: squandered-resources-1
title: Squandered Resources
turn: {number: 3}
players:
  Ana: {battlefield: [Squandered Resources, {card: Azorius Guildgate, tapped: true}]}
  Nik: {}
script:
  - {activate: Squandered Resources}
expect:
  - {possible: {player: Ana, mana: '{W}'}}
  - {possible: {player: Ana, mana: '{U}'}}
  - {outcomes: 2}
  - {always: {card: Azorius Guildgate, zone: graveyard}}
---
id: excavating-anurid-1
title: Excavating Anurid
turn: {number: 3}
players:
  Ana: {battlefield: [Forest], graveyard: [6 Island], hand: [Excavating Anurid], mana: '{C}{C}{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Excavating Anurid}
expect:
  - {possible: [{card: Excavating Anurid, pt: 5/5, has: [vigilance]}, {zone: hand, player: Ana, count: 1}]}
  - {possible: [{card: Excavating Anurid, pt: 4/4, lacks: [vigilance]}, {zone: hand, player: Ana, count: 0}]}
  - {outcomes: 2}
---
id: rescue-from-the-underworld-1
title: Rescue from the Underworld
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Rescue from the Underworld], mana: '{C}{C}{C}{C}{B}'}
  Nik: {}
until: {turn: 5, step: upkeep}
script:
  - {cast: Rescue from the Underworld, targets: [Hill Giant]}
  - {expect: [{always: [{card: Rescue from the Underworld, zone: exile}, {card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]}]}
expect:
  - {always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Ana}]}
---
id: kindly-stranger-1
title: Kindly Stranger // Demon-Possessed Witch
turn: {number: 3}
players:
  Ana: {battlefield: [Kindly Stranger], graveyard: [Grizzly Bears, Forest, Lightning Bolt, Divination], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Kindly Stranger}
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Demon-Possessed Witch, pt: 4/3}]}
  - {possible: [{card: Hill Giant}, {card: Demon-Possessed Witch}]}
---
id: kindly-stranger-2
title: Kindly Stranger // Demon-Possessed Witch
turn: {number: 3}
players:
  Ana: {battlefield: [Kindly Stranger], graveyard: [Grizzly Bears, Forest, Lightning Bolt], mana: '{C}{C}{B}'}
  Nik: {}
expect:
  - {illegal: {activate: Kindly Stranger}}
---
id: auriok-glaivemaster-1
title: Auriok Glaivemaster
turn: {number: 3}
players:
  Ana: {battlefield: [Auriok Glaivemaster, Bonesplitter], mana: '{C}'}
  Nik: {}
script:
  - {expect: [{always: {card: Auriok Glaivemaster, pt: 1/1, lacks: [first strike]}}]}
  - {activate: Bonesplitter, targets: [Auriok Glaivemaster]}
expect:
  - {always: {card: Auriok Glaivemaster, pt: 4/2, has: [first strike]}}
---
id: scavenging-ghoul-1
title: Scavenging Ghoul
turn: {number: 3}
players:
  Ana: {battlefield: [Scavenging Ghoul, Mountain], hand: [2 Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {activate: Scavenging Ghoul, at: {turn: 4, step: upkeep}}
  - {cast: Lightning Bolt, targets: [Scavenging Ghoul]}
expect:
  - {always: {card: Scavenging Ghoul, tapped: true, counters: {corpse: 0}, damage: 0}}
---
id: pestilent-spirit-1
title: Pestilent Spirit
turn: {number: 3}
players:
  Ana: {battlefield: [Pestilent Spirit], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Lightning Bolt, targets: [Craw Wurm]}
expect:
  - {always: [{card: Craw Wurm, zone: graveyard}, {card: Pestilent Spirit, has: [menace, deathtouch]}]}
---
id: brion-stoutarm-1
title: Brion Stoutarm
turn: {number: 3}
players:
  Ana: {battlefield: [Brion Stoutarm, Hill Giant], mana: '{R}'}
  Nik: {}
script:
  - {activate: Brion Stoutarm, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 17}, {player: Ana, life: 23}, {card: Hill Giant, zone: graveyard}]}
---
id: composer-of-spring-1
title: Composer of Spring
turn: {number: 3}
players:
  Ana: {battlefield: [Composer of Spring], hand: [Glorious Anthem, Forest, Grizzly Bears], mana: '{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Glorious Anthem}
expect:
  - {possible: {card: Forest, tapped: true}}
  - {possible: {card: Forest, zone: hand}}
  - {never: {card: Grizzly Bears}}
---
id: composer-of-spring-2
title: Composer of Spring
turn: {number: 3}
players:
  Ana: {battlefield: [Composer of Spring, 5 Glorious Anthem], hand: [Holy Strength, Forest, Grizzly Bears], mana: '{W}'}
  Nik: {}
script:
  - {cast: Holy Strength, targets: [Composer of Spring]}
expect:
  - {possible: [{card: Grizzly Bears, tapped: true}, {card: Forest, zone: hand}]}
  - {possible: {card: Forest, tapped: true}}
  - {never: [{card: Grizzly Bears}, {card: Forest}]}
  - {outcomes: 3}
---
id: saber-ants-1
title: Saber Ants
turn: {number: 3}
players:
  Ana: {battlefield: [Saber Ants], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Saber Ants]}
expect:
  - {possible: {card: Insect, count: 3, pt: 1/1, is: [green]}}
  - {possible: {zone: battlefield, token: true, count: 0}}
  - {outcomes: 2}
---
id: words-of-war-1
title: Words of War
turn: {number: 3}
players:
  Ana: {battlefield: [Words of War], hand: [Divination], mana: '{C}{C}{C}{U}'}
  Nik: {}
script:
  - {activate: Words of War}
  - {cast: Divination}
expect:
  - {possible: [{player: Nik, life: 18}, {zone: hand, player: Ana, count: 1}]}
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: fuss-1
title: Fuss // Bother
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant, 3 Mountain], hand: [Fuss]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Fuss}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3, counters: {+1/+1: 0}}]}
---
id: fuss-2
title: Fuss // Bother
turn: {number: 3}
players:
  Ana: {hand: [Fuss], mana: '{C}{C}{C}{C}{W}{U}', library: [Forest, Island, Swamp]}
  Nik: {}
script:
  - {cast: Bother}
expect:
  - {always: {card: Thopter, count: 3, pt: 1/1, has: [flying], is: [artifact]}}
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}]}
  - {never: {card: Swamp, zone: graveyard}}
---
id: vegetation-abomination-1
title: Vegetation Abomination
turn: {number: 3}
players:
  Ana: {battlefield: [Vegetation Abomination]}
  Nik: {}
script:
  - {activate: Vegetation Abomination}
expect:
  - {outcomes: 6}
  - {possible: {player: Ana, life: 26}}
  - {possible: {player: Ana, life: 21}}
  - {always: {card: Vegetation Abomination, zone: graveyard}}
---
id: starscape-cleric-1
title: Starscape Cleric
turn: {number: 3}
players:
  Ana: {hand: [Sacred Nectar, Starscape Cleric], mana: '{C}{C}{C}{B}{W}{C}{B}'}
  Nik: {}
script:
  - {cast: Starscape Cleric, with: [offspring]}
  - {cast: Sacred Nectar}
expect:
  - {always: [{card: Starscape Cleric, count: 2, has: [flying]}, {card: Starscape Cleric, token: true, pt: 1/1}, {player: Nik, life: 18}]}
---
id: starscape-cleric-2
title: Starscape Cleric
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Starscape Cleric]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Starscape Cleric, attacker: Grizzly Bears}]}
expect:
  - {script: illegal}
---
id: temple-of-epiphany-1
title: Temple of Epiphany
turn: {number: 3}
players:
  Ana: {hand: [Temple of Epiphany], library: [Forest, Island]}
  Nik: {}
script:
  - {play: Temple of Epiphany}
expect:
  - {always: {card: Temple of Epiphany, tapped: true, could_produce: [U, R]}}
  - {outcomes: 2}
---
id: out-of-air-1
title: Out of Air
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Out of Air], mana: '{U}{U}'}
  Nik: {hand: [Grizzly Bears], mana: '{C}{G}'}
script:
  - {cast: Grizzly Bears}
  - {cast: Out of Air, respond: true, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: graveyard}}
---
id: out-of-air-2
title: Out of Air
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Out of Air], mana: '{U}{U}'}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Out of Air, respond: true, targets: [Lightning Bolt]}
expect:
  - {script: illegal}
---
id: journey-to-nowhere-1
title: Journey to Nowhere
turn: {number: 3}
players:
  Ana: {hand: [Disenchant, Journey to Nowhere], mana: '{C}{W}{C}{W}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Journey to Nowhere}
  - {expect: [{always: {card: Grizzly Bears, zone: exile}}]}
  - {cast: Disenchant, targets: [Journey to Nowhere]}
expect:
  - {always: {card: Grizzly Bears, player: Nik}}
---
id: ravenous-giant-1
title: Ravenous Giant
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Ravenous Giant]}
  Nik: {}
until: {turn: 4, step: upkeep}
expect:
  - {always: [{player: Ana, life: 19}, {player: Nik, life: 20}]}
---
id: wave-wing-elemental-1
title: Wave-Wing Elemental
turn: {number: 3}
players:
  Ana: {battlefield: [Wave-Wing Elemental], hand: [Forest]}
  Nik: {}
script:
  - {play: Forest}
expect:
  - {always: {card: Wave-Wing Elemental, pt: 5/6, has: [flying]}}
---
id: illicit-masquerade-1
title: Illicit Masquerade
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Lightning Bolt, Illicit Masquerade], mana: '{R}{C}{C}{C}{B}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Illicit Masquerade}
  - {expect: [{always: [{card: Grizzly Bears, counters: {impostor: 1}}, {card: Craw Wurm, counters: {impostor: 0}}]}]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: exile}}
  - {possible: {card: Hill Giant}}
  - {possible: {card: Hill Giant, zone: graveyard}}
  - {outcomes: 2}
---
id: dovin-s-dismissal-1
title: Dovin's Dismissal
turn: {number: 3}
players:
  Ana: {library: [Forest], hand: [Dovin's Dismissal], mana: '{C}{C}{W}{U}'}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {cast: Dovin's Dismissal, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: library}}
---
id: zuran-spellcaster-1
title: Zuran Spellcaster
turn: {number: 3}
players:
  Ana: {battlefield: [Zuran Spellcaster]}
  Nik: {}
script:
  - {activate: Zuran Spellcaster, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 19}, {card: Zuran Spellcaster, tapped: true}]}
---
id: the-haunt-of-hightower-1
title: The Haunt of Hightower
turn: {number: 3}
players:
  Ana: {battlefield: [The Haunt of Hightower]}
  Nik: {hand: [Forest]}
script:
  - {attack: [The Haunt of Hightower]}
expect:
  - {always: [{card: Forest, zone: graveyard}, {card: The Haunt of Hightower, pt: 4/4}, {player: Ana, life: 24}, {player: Nik, life: 16}]}
---
id: waxmane-baku-1
title: Waxmane Baku
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Waxmane Baku, counters: {ki: 1}}], hand: [Lantern Kami], mana: '{W}{C}'}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Lantern Kami}
  - {activate: Waxmane Baku, x: 2, targets: [Grizzly Bears, Hill Giant]}
expect:
  - {always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Waxmane Baku, counters: {ki: 0}}]}
---
id: volatile-fjord-1
title: Volatile Fjord
turn: {number: 3}
players:
  Ana: {hand: [Volatile Fjord]}
  Nik: {}
script:
  - {play: Volatile Fjord}
expect:
  - {always: {card: Volatile Fjord, tapped: true, could_produce: [U, R], is: [snow]}}
---
id: ignition-team-1
title: Ignition Team
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Forest, tapped: true}], mana: '{C}{C}{R}{C}{C}{C}{C}{C}{R}{R}', hand: [Ignition Team]}
  Nik: {battlefield: [{card: Swamp, count: 2, tapped: true}]}
script:
  - {cast: Ignition Team}
  - {activate: Ignition Team, targets: [Forest]}
expect:
  - {always: [{card: Ignition Team, pt: 2/2}, {card: Forest, pt: 4/4, is: [red, Elemental, land]}]}
---
id: eldrazi-linebreaker-1
title: Eldrazi Linebreaker
turn: {number: 3}
players:
  Ana: {battlefield: [Eldrazi Linebreaker, Grizzly Bears]}
  Nik: {battlefield: [{card: Endless One, counters: {+1/+1: 1}}]}
until: begin_combat
expect:
  - {possible: {card: Grizzly Bears, pt: 3/2, has: [haste]}}
  - {possible: {card: Eldrazi Linebreaker, pt: 4/3, has: [haste, trample], is_not: [red]}}
  - {outcomes: 2}
---
id: ripclaw-wrangler-1
title: Ripclaw Wrangler
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Forest, Ripclaw Wrangler], mana: '{C}{C}{C}{B}'}
  Nik: {hand: [Island]}
script:
  - {cast: Ripclaw Wrangler}
  - {activate: Ripclaw Wrangler}
expect:
  - {always: [{card: Island, zone: graveyard}, {card: Forest, zone: hand}, {card: Ripclaw Wrangler, pt: 4/3, is: [creature]}, {card: Grizzly Bears, tapped: true}]}
---
id: sunblade-samurai-1
title: Sunblade Samurai
turn: {number: 3}
players:
  Ana: {hand: [Sunblade Samurai], mana: '{C}{C}', library: [Plains, Forest]}
  Nik: {}
script:
  - {activate: Sunblade Samurai}
expect:
  - {always: [{player: Ana, life: 22}, {card: Sunblade Samurai, zone: graveyard}]}
  - {possible: {card: Plains, zone: hand}}
  - {never: {card: Forest, zone: hand}}
---
id: jace-beleren-1
title: Jace Beleren
turn: {number: 3}
players:
  Ana: {battlefield: [Jace Beleren]}
  Nik: {}
script:
  - {activate: Jace Beleren, ability: 1}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}, {card: Jace Beleren, counters: {loyalty: 5}}]}
  - {illegal: {activate: Jace Beleren, ability: 2}}
---
id: jace-beleren-2
title: Jace Beleren
turn: {number: 3}
players:
  Ana: {battlefield: [Jace Beleren]}
  Nik: {}
script:
  - {activate: Jace Beleren, ability: 2, targets: [Nik]}
expect:
  - {always: [{zone: hand, player: Nik, count: 1}, {zone: hand, player: Ana, count: 0}, {card: Jace Beleren, counters: {loyalty: 2}}]}
---
id: jace-beleren-3
title: Jace Beleren
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Jace Beleren, counters: {loyalty: 10}}]}
  Nik: {}
script:
  - {activate: Jace Beleren, ability: 3, targets: [Nik]}
expect:
  - {always: [{zone: graveyard, player: Nik, count: 20}, {card: Jace Beleren, zone: graveyard}]}
---
id: netcaster-spider-1
title: Netcaster Spider
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Netcaster Spider]}
  Nik: {battlefield: [Wind Drake]}
script:
  - {attack: [Wind Drake]}
  - {block: [{card: Netcaster Spider, attacker: Wind Drake}]}
expect:
  - {always: {card: Netcaster Spider, pt: 4/3}}
---
id: netcaster-spider-2
title: Netcaster Spider
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Netcaster Spider]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Netcaster Spider, attacker: Grizzly Bears}]}
expect:
  - {always: {card: Netcaster Spider, pt: 2/3}}
---
id: wingmate-roc-1
title: Wingmate Roc
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, 5 Plains], hand: [Wingmate Roc]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Wingmate Roc, at: main2}
expect:
  - {always: {card: Bird Token, pt: 3/4, has: [flying]}}
---
id: wingmate-roc-2
title: Wingmate Roc
turn: {number: 3}
players:
  Ana: {hand: [Wingmate Roc], mana: '{C}{C}{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Wingmate Roc}
expect:
  - {always: {zone: battlefield, token: true, count: 0}}
---
id: wingmate-roc-3
title: Wingmate Roc
turn: {number: 3}
players:
  Ana: {battlefield: [Wingmate Roc, Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Wingmate Roc, Grizzly Bears]}
expect:
  - {always: {player: Ana, life: 22}}
---
id: nettletooth-djinn-1
title: Nettletooth Djinn
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Nettletooth Djinn]}
  Nik: {}
until: upkeep
expect:
  - {always: {player: Ana, life: 19}}
---
id: guardian-gladewalker-1
title: Guardian Gladewalker
turn: {number: 3}
players:
  Ana: {hand: [Guardian Gladewalker], mana: '{C}{G}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Guardian Gladewalker}
expect:
  - {possible: {card: Grizzly Bears, pt: 3/3}}
  - {possible: {card: Guardian Gladewalker, pt: 2/2, is: [Goblin]}}
  - {outcomes: 2}
---
id: riptide-chimera-1
title: Riptide Chimera
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Riptide Chimera, Glorious Anthem]}
  Nik: {battlefield: [Chaosphere]}
until: upkeep
expect:
  - {possible: {card: Riptide Chimera, zone: hand}}
  - {possible: {card: Glorious Anthem, zone: hand}}
  - {outcomes: 2}
---
id: battering-sliver-1
title: Battering Sliver
turn: {number: 3}
players:
  Ana: {battlefield: [Battering Sliver, Grizzly Bears]}
  Nik: {battlefield: [Metallic Sliver]}
expect:
  - {always: [{card: Battering Sliver, has: [trample]}, {card: Metallic Sliver, has: [trample]}, {card: Grizzly Bears, lacks: [trample]}]}
---
id: lay-claim-1
title: Lay Claim
turn: {number: 3}
players:
  Ana: {hand: [Lay Claim], mana: '{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Forest]}
script:
  - {cast: Lay Claim, targets: [Forest]}
expect:
  - {always: {card: Forest, player: Ana}}
---
id: lay-claim-2
title: Lay Claim
turn: {number: 3}
players:
  Ana: {hand: [Lay Claim], mana: '{C}{C}'}
  Nik: {}
script:
  - {activate: Lay Claim}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Lay Claim, zone: graveyard}]}
---
id: ash-party-crasher-1
title: Ash, Party Crasher
turn: {number: 3}
players:
  Ana: {hand: [Memnite, 'Ash, Party Crasher'], mana: '{R}{W}'}
  Nik: {}
script:
  - {cast: 'Ash, Party Crasher'}
  - {cast: Memnite}
  - {attack: ['Ash, Party Crasher']}
expect:
  - {always: {player: Nik, life: 17}}
---
id: ash-party-crasher-2
title: Ash, Party Crasher
turn: {number: 3}
players:
  Ana: {hand: [Forest, 'Ash, Party Crasher'], mana: '{R}{W}'}
  Nik: {}
script:
  - {cast: 'Ash, Party Crasher'}
  - {play: Forest}
  - {attack: ['Ash, Party Crasher']}
expect:
  - {always: {player: Nik, life: 18}}
---
id: glyph-of-destruction-1
title: Glyph of Destruction
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Wall of Stone, Mountain], hand: [Glyph of Destruction]}
  Nik: {battlefield: [Craw Wurm]}
until: end
script:
  - {attack: [Craw Wurm]}
  - {block: [{card: Wall of Stone, attacker: Craw Wurm}]}
  - {cast: Glyph of Destruction, targets: [Wall of Stone]}
expect:
  - {always: [{card: Wall of Stone, zone: graveyard}, {card: Craw Wurm, zone: graveyard}]}
---
id: glyph-of-destruction-2
title: Glyph of Destruction
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Wall of Stone, Mountain], hand: [Glyph of Destruction]}
  Nik: {battlefield: [Craw Wurm]}
until: main2
script:
  - {attack: [Craw Wurm]}
  - {block: [{card: Wall of Stone, attacker: Craw Wurm}]}
  - {cast: Glyph of Destruction, targets: [Wall of Stone]}
expect:
  - {always: {card: Wall of Stone, pt: 0/8, damage: 0}}
---
id: sage-of-the-maze-1
title: Sage of the Maze
turn: {number: 3}
players:
  Ana: {battlefield: [Sage of the Maze, Azorius Guildgate, Forest]}
  Nik: {}
script:
  - {activate: Sage of the Maze, ability: 2, targets: [Forest]}
  - {activate: Sage of the Maze, ability: 3}
  - {activate: Sage of the Maze, ability: 1, produces: '{U}{B}'}
expect:
  - {always: [{card: Forest, pt: 2/2, has: [haste], is: [Citizen, land]}, {card: Azorius Guildgate, tapped: true}, {player: Ana, mana: '{U}{B}'}]}
---
id: invasion-of-innistrad-1
title: Invasion of Innistrad // Deluge of the Dead
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Invasion of Innistrad], mana: '{C}{C}{B}{B}'}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {cast: Invasion of Innistrad}
expect:
  - {always: [{card: Craw Wurm, zone: graveyard}, {card: Grizzly Bears}, {card: Invasion of Innistrad, counters: {defense: 5}}]}
---
id: invasion-of-innistrad-2
title: Invasion of Innistrad // Deluge of the Dead
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Invasion of Innistrad, transformed: true}], mana: '{C}{C}{C}{C}{B}{B}'}
  Nik: {graveyard: [Grizzly Bears, Forest]}
script:
  - {activate: Deluge of the Dead, targets: [Grizzly Bears]}
  - {activate: Deluge of the Dead, targets: [Forest]}
expect:
  - {always: [{card: Zombie, count: 1, pt: 2/2, player: Ana}, {card: Grizzly Bears, zone: exile}, {card: Forest, zone: exile}]}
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
id: alpha-deathclaw-1
title: Alpha Deathclaw
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{C}{C}{B}{G}{C}{C}{C}{C}{B}{G}', hand: [Alpha Deathclaw]}
  Nik: {battlefield: [Forest, Island]}
script:
  - {cast: Alpha Deathclaw}
  - {choose: Forest}
  - {activate: Alpha Deathclaw}
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}, {card: Alpha Deathclaw, pt: 10/10, has: [menace, trample]}]}
---
id: blood-bairn-1
title: Blood Bairn
turn: {number: 3}
players:
  Ana: {battlefield: [Blood Bairn, Grizzly Bears]}
  Nik: {}
script:
  - {activate: Blood Bairn}
expect:
  - {always: [{card: Blood Bairn, pt: 4/4}, {card: Grizzly Bears, zone: graveyard}]}
  - {illegal: {activate: Blood Bairn}}
---
id: spymaster-s-vault-1
title: Spymaster's Vault
turn: {number: 3}
players:
  Ana: {hand: [Spymaster's Vault]}
  Nik: {}
script:
  - {play: Spymaster's Vault}
expect:
  - {always: {card: Spymaster's Vault, tapped: true, could_produce: [B]}}
---
id: spymaster-s-vault-2
title: Spymaster's Vault
turn: {number: 3}
players:
  Ana: {battlefield: [Swamp, Grizzly Bears], hand: [Spymaster's Vault, Lightning Bolt], mana: '{R}{B}', library: [Craw Wurm, Forest]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {play: Spymaster's Vault}
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - {activate: Spymaster's Vault, ability: 3, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Craw Wurm, zone: graveyard}]}
---
id: deathlace-1
title: Deathlace
turn: {number: 3}
players:
  Ana: {hand: [Deathlace], mana: '{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Deathlace, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, is: [black], is_not: [green]}}
---
id: deathlace-2
title: Deathlace
turn: {number: 3}
players:
  Ana: {hand: [Grizzly Bears, Deathlace], mana: '{C}{G}{B}'}
  Nik: {}
script:
  - {cast: Grizzly Bears}
  - {cast: Deathlace, respond: true, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, is: [black], is_not: [green]}}
---
id: narset-jeskai-waymaster-1
title: Narset, Jeskai Waymaster
turn: {number: 3}
players:
  Ana: {battlefield: ['Narset, Jeskai Waymaster'], hand: [Memnite, Ornithopter, Forest]}
  Nik: {}
until: end
script:
  - {cast: Memnite}
  - {cast: Ornithopter}
expect:
  - {possible: [{card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}
  - {possible: [{card: Forest, zone: hand}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 2}
---
id: renegade-tactics-1
title: Renegade Tactics
turn: {number: 3}
players:
  Ana: {battlefield: [Hill Giant], hand: [Renegade Tactics], mana: '{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Renegade Tactics, targets: [Grizzly Bears]}
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}]}
expect:
  - {script: illegal}
---
id: renegade-tactics-2
title: Renegade Tactics
turn: {number: 3}
players:
  Ana: {hand: [Renegade Tactics], mana: '{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Renegade Tactics, targets: [Grizzly Bears]}
expect:
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: skewer-the-critics-1
title: Skewer the Critics
turn: {number: 3}
players:
  Ana: {hand: [Skewer the Critics, Lightning Bolt], mana: '{R}{R}'}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Skewer the Critics}}]}
  - {cast: Lightning Bolt, targets: [Nik]}
  - {cast: Skewer the Critics, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 14}}
---
id: dream-eater-1
title: Dream Eater
turn: {number: 3}
players:
  Ana: {library: [4 Forest, Island], hand: [Dream Eater], mana: '{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears, Swamp]}
script:
  - {cast: Dream Eater}
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: graveyard, count: 4}]}
  - {possible: [{card: Grizzly Bears}, {card: Forest, zone: graveyard, count: 0}]}
  - {never: {card: Swamp, zone: hand}}
  - {never: {card: Island, zone: graveyard}}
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
id: towering-viewpoint-1
title: Towering Viewpoint
turn: {number: 3}
players:
  Ana: {battlefield: [Towering Viewpoint, Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Towering Viewpoint, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, has: [flying]}, {card: Towering Viewpoint, has: [defender, reach]}]}
---
id: sandstorm-charger-1
title: Sandstorm Charger
turn: {number: 3}
players:
  Ana: {hand: [{card: Sandstorm Charger, id: it}], mana: '{C}{C}{C}{C}{C}{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Sandstorm Charger, with: [megamorph]}
  - {special: it, kind: turn_face_up}
expect:
  - {always: {card: Sandstorm Charger, pt: 4/5}}
---
id: brokers-ascendancy-1
title: Brokers Ascendancy
turn: {number: 3}
players:
  Ana: {battlefield: [Brokers Ascendancy, Grizzly Bears, Jace Beleren]}
  Nik: {battlefield: [Hill Giant]}
until: end
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, counters: {+1/+1: 0}}, {card: Jace Beleren, counters: {loyalty: 4, +1/+1: 0}}]}
---
id: roar-of-the-wurm-1
title: Roar of the Wurm
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{C}{G}{C}{C}{C}{C}{C}{C}{G}', hand: [Roar of the Wurm]}
  Nik: {}
script:
  - {cast: Roar of the Wurm}
  - {cast: Roar of the Wurm}
expect:
  - {always: [{card: Wurm Token, count: 2, pt: 6/6}, {card: Roar of the Wurm, zone: exile}]}
---
id: mortal-combat-1
title: Mortal Combat
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Mortal Combat], graveyard: [20 Grizzly Bears]}
  Nik: {}
until: upkeep
expect:
  - {always: {player: Ana, result: won}}
---
id: mortal-combat-2
title: Mortal Combat
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Mortal Combat], graveyard: [19 Grizzly Bears, Forest]}
  Nik: {}
until: upkeep
expect:
  - {always: {player: Ana, result: playing}}
---
id: winter-s-night-1
title: Winter's Night
turn: {number: 3}
players:
  Ana: {battlefield: [Winter's Night, Snow-Covered Forest, Island]}
  Nik: {}
until: {turn: 5, step: upkeep}
script:
  - {activate: Snow-Covered Forest}
  - {activate: Island}
  - {expect: [{always: {player: Ana, mana: '{G}{G}{U}'}}]}
expect:
  - {always: [{card: Snow-Covered Forest, tapped: true}, {card: Island, tapped: false}]}
---
id: spellbinder-1
title: Spellbinder
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Lightning Bolt, Spellbinder], mana: '{C}{C}{C}{C}{C}{C}{C}'}
  Nik: {}
script:
  - {cast: Spellbinder}
  - {activate: Spellbinder, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
expect:
  - {possible: [{player: Nik, life: 15}, {card: Lightning Bolt, zone: exile}]}
  - {possible: [{player: Nik, life: 18}, {card: Lightning Bolt, zone: hand}]}
  - {possible: [{player: Nik, life: 18}, {card: Lightning Bolt, zone: exile}]}
---
id: final-death-1
title: Final Death
turn: {number: 3}
players:
  Ana: {hand: [Final Death], mana: '{C}{C}{C}{C}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Final Death, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: exile}}
---
id: battlefield-scrounger-1
title: Battlefield Scrounger
turn: {number: 3}
players:
  Ana: {battlefield: [Battlefield Scrounger], graveyard: [10 Forest], library: [Island]}
  Nik: {}
script:
  - {activate: Battlefield Scrounger}
expect:
  - {always: [{card: Battlefield Scrounger, pt: 6/6}, {zone: graveyard, player: Ana, count: 7}, {zone: library, player: Ana, count: 4}]}
  - {illegal: {activate: Battlefield Scrounger}}
---
id: battlefield-scrounger-2
title: Battlefield Scrounger
turn: {number: 3}
players:
  Ana: {battlefield: [Battlefield Scrounger], graveyard: [6 Forest]}
  Nik: {}
expect:
  - {illegal: {activate: Battlefield Scrounger}}
---
id: succumb-to-the-cold-1
title: Succumb to the Cold
turn: {number: 3}
players:
  Ana: {battlefield: [Craw Wurm], hand: [Succumb to the Cold], mana: '{C}{C}{U}'}
  Nik: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - {expect: [{illegal: {cast: Succumb to the Cold, targets: [Craw Wurm]}}]}
  - {cast: Succumb to the Cold, targets: [Grizzly Bears, Hill Giant]}
expect:
  - {always: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}, {card: Hill Giant, counters: {stun: 1}}]}
---
id: gerrard-s-hourglass-pendant-1
title: Gerrard's Hourglass Pendant
turn: {number: 3}
players:
  Ana: {battlefield: [Gerrard's Hourglass Pendant, Grizzly Bears], hand: [Lightning Bolt, Time Walk], graveyard: [Hill Giant], mana: '{C}{C}{C}{C}{C}{R}{U}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {activate: Gerrard's Hourglass Pendant}
expect:
  - {always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, zone: graveyard}, {card: Lightning Bolt, zone: graveyard}, {card: Gerrard's Hourglass Pendant, zone: exile}]}
---
id: gerrard-s-hourglass-pendant-2
title: Gerrard's Hourglass Pendant
turn: {number: 3}
players:
  Ana: {battlefield: [Gerrard's Hourglass Pendant], hand: [Time Walk], mana: '{C}{U}'}
  Nik: {}
until: {turn: 4, step: main1}
script:
  - {cast: Time Walk}
expect:
  - {always: [{zone: hand, player: Nik, count: 1}, {zone: hand, player: Ana, count: 0}]}
---
id: siren-of-the-silent-song-1
title: Siren of the Silent Song
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [{card: Siren of the Silent Song, tapped: true}]}
  Nik: {hand: [Forest], library: [Island, Swamp]}
until: upkeep
expect:
  - {always: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}, {card: Swamp, zone: library}]}
---
id: aven-brigadier-1
title: Aven Brigadier
turn: {number: 3}
players:
  Ana: {battlefield: [Aven Brigadier, Elite Vanguard, Aven Squire]}
  Nik: {battlefield: [Storm Crow, Grizzly Bears]}
expect:
  - {always: [{card: Aven Brigadier, pt: 3/5}, {card: Elite Vanguard, pt: 3/2}, {card: Aven Squire, pt: 3/3}, {card: Storm Crow, pt: 2/3}, {card: Grizzly Bears, pt: 2/2}]}
---
id: gallantry-1
title: Gallantry
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Grizzly Bears, 2 Plains], hand: [Gallantry]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}]}
  - {cast: Gallantry, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, pt: 6/6}, {card: Hill Giant, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
---
id: blink-of-an-eye-1
title: Blink of an Eye
turn: {number: 3}
players:
  Ana: {mana: '{C}{U}{C}{U}', hand: [Blink of an Eye]}
  Nik: {battlefield: [Grizzly Bears, Forest]}
script:
  - {cast: Blink of an Eye, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: hand}}
  - {possible: {zone: hand, player: Ana, count: 1}}
  - {possible: {zone: hand, player: Ana, count: 0}}
  - {illegal: {cast: Blink of an Eye, targets: [Forest]}}
---
id: spectacular-pileup-1
title: Spectacular Pileup
turn: {number: 3}
players:
  Ana: {battlefield: [Darksteel Myr, Sol Ring], hand: [Spectacular Pileup], mana: '{C}{C}{C}{W}{W}'}
  Nik: {battlefield: [Sky Skiff, Grizzly Bears]}
script:
  - {cast: Spectacular Pileup}
expect:
  - {always: [{card: Darksteel Myr, zone: graveyard}, {card: Sky Skiff, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}, {card: Sol Ring}]}
---
id: spectrum-sentinel-1
title: Spectrum Sentinel
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Spectrum Sentinel], hand: [Lightning Helix], mana: '{R}{W}'}
  Nik: {hand: [Azorius Guildgate]}
script:
  - {play: Azorius Guildgate}
expect:
  - {always: {player: Ana, life: 21}}
  - {illegal: {cast: Lightning Helix, targets: [Spectrum Sentinel]}}
---
id: spectrum-sentinel-2
title: Spectrum Sentinel
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [Spectrum Sentinel]}
  Nik: {hand: [Forest]}
script:
  - {play: Forest}
expect:
  - {always: {player: Ana, life: 20}}
---
id: temur-charger-1
title: Temur Charger
turn: {number: 3}
players:
  Ana: {hand: [{card: Temur Charger, id: it}, Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Temur Charger, with: [morph]}
  - {special: it, kind: turn_face_up}
expect:
  - {possible: {card: Hill Giant, has: [trample]}}
  - {always: [{card: Temur Charger, pt: 3/1}, {card: Grizzly Bears, zone: hand}]}
---
id: temur-charger-2
title: Temur Charger
turn: {number: 3}
players:
  Ana: {hand: [{card: Temur Charger, id: it}, Hill Giant], mana: '{C}{C}{C}'}
  Nik: {}
script:
  - {cast: Temur Charger, with: [morph]}
expect:
  - {illegal: {special: it, kind: turn_face_up}}
---
id: kami-of-twisted-reflection-1
title: Kami of Twisted Reflection
turn: {number: 3}
players:
  Ana: {battlefield: [Kami of Twisted Reflection, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {expect: [{illegal: {activate: Kami of Twisted Reflection, targets: [Hill Giant]}}]}
  - {activate: Kami of Twisted Reflection, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, zone: hand}, {card: Kami of Twisted Reflection, zone: graveyard}]}
---
id: ognis-the-dragon-s-lash-1
title: Ognis, the Dragon's Lash
turn: {number: 3}
players:
  Ana: {battlefield: ['Ognis, the Dragon''s Lash', Grizzly Bears, Raging Goblin]}
  Nik: {}
script:
  - {attack: ['Ognis, the Dragon''s Lash', Grizzly Bears, Raging Goblin]}
expect:
  - {always: {card: Treasure, count: 2, tapped: true}}
---
id: jwar-isle-avenger-1
title: Jwar Isle Avenger
turn: {number: 3}
players:
  Ana: {hand: [Jwar Isle Avenger, Memnite], mana: '{C}{C}{U}'}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Jwar Isle Avenger}}]}
  - {cast: Memnite}
  - {cast: Jwar Isle Avenger}
expect:
  - {always: {card: Jwar Isle Avenger, has: [flying]}}
---
id: decanter-of-endless-water-1
title: Decanter of Endless Water
turn: {number: 3}
players:
  Ana: {battlefield: [Decanter of Endless Water], hand: [9 Forest]}
  Nik: {}
until: cleanup
expect:
  - {always: [{zone: hand, player: Ana, count: 9}, {card: Decanter of Endless Water, could_produce: [W, U, B, R, G]}]}
---
id: hill-giant-1
title: Hill Giant
turn: {number: 3}
players:
  Ana: {hand: [Hill Giant], mana: '{C}{C}{C}{R}'}
  Nik: {}
script:
  - {cast: Hill Giant}
expect:
  - {always: {card: Hill Giant, pt: 3/3, is: [red]}}
---
id: brazen-collector-1
title: Brazen Collector
turn: {number: 3}
players:
  Ana: {battlefield: [Brazen Collector]}
  Nik: {}
until: main2
script:
  - {attack: [Brazen Collector]}
expect:
  - {always: [{player: Ana, mana: '{R}'}, {card: Brazen Collector, has: [first strike]}]}
---
id: shining-shoal-1
title: Shining Shoal
turn: {number: 3}
players:
  Ana: {hand: [Shining Shoal, Savannah Lions]}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Shining Shoal, respond: true, x: 1, targets: [Nik]}
expect:
  - {possible: [{player: Ana, life: 18}, {player: Nik, life: 19}, {card: Savannah Lions, zone: exile}]}
---
id: hanabi-blast-1
title: Hanabi Blast
turn: {number: 3}
players:
  Ana: {hand: [Forest, Hanabi Blast], mana: '{C}{R}{R}'}
  Nik: {}
script:
  - {cast: Hanabi Blast, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 18}}
  - {possible: [{card: Hanabi Blast, zone: hand}, {card: Forest, zone: graveyard}]}
  - {possible: [{card: Hanabi Blast, zone: graveyard}, {card: Forest, zone: hand}]}
  - {outcomes: 2}
---
id: faces-of-the-past-1
title: Faces of the Past
turn: {number: 3}
players:
  Ana: {battlefield: [Faces of the Past, Grizzly Bears, Runeclaw Bear], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [{card: Balduvian Bears, tapped: true}, Hill Giant]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {possible: [{card: Runeclaw Bear, tapped: true}, {card: Balduvian Bears, tapped: true}]}
  - {possible: [{card: Runeclaw Bear, tapped: false}, {card: Balduvian Bears, tapped: false}]}
  - {always: {card: Hill Giant, tapped: false}}
  - {outcomes: 2}
---
id: reflective-golem-1
title: Reflective Golem
turn: {number: 3}
players:
  Ana: {battlefield: [Reflective Golem, Grizzly Bears], hand: [Giant Growth], mana: '{G}{C}{C}'}
  Nik: {}
script:
  - {cast: Giant Growth, targets: [Reflective Golem]}
expect:
  - {possible: {card: Reflective Golem, pt: 8/9}}
  - {possible: [{card: Reflective Golem, pt: 5/6}, {card: Grizzly Bears, pt: 5/5}]}
  - {possible: [{card: Reflective Golem, pt: 5/6}, {card: Grizzly Bears, pt: 2/2}, {player: Ana, mana: '{C}{C}'}]}
  - {outcomes: 3}
---
id: house-guildmage-1
title: House Guildmage
turn: {number: 3}
players:
  Ana: {battlefield: [House Guildmage], mana: '{C}{U}'}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
until: {turn: 4, step: upkeep}
script:
  - {activate: House Guildmage, ability: 1, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, tapped: true}}
---
id: house-guildmage-2
title: House Guildmage
turn: {number: 3}
players:
  Ana: {battlefield: [House Guildmage], mana: '{C}{C}{B}', library: [Forest, Island, Swamp]}
  Nik: {}
script:
  - {activate: House Guildmage, ability: 2}
expect:
  - {possible: {zone: graveyard, player: Ana, count: 2}}
  - {possible: {zone: graveyard, player: Ana, count: 0}}
  - {never: {card: Swamp, zone: graveyard}}
---
id: cinderbones-1
title: Cinderbones
turn: {number: 3}
players:
  Ana: {battlefield: [Cinderbones, 2 Swamp]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Cinderbones]}
  - {block: [{card: Hill Giant, attacker: Cinderbones}]}
  - {activate: Cinderbones}
expect:
  - {always: [{card: Cinderbones, tapped: true}, {card: Hill Giant, pt: 2/2}]}
---
id: elven-bow-1
title: Elven Bow
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{G}', hand: [Elven Bow]}
  Nik: {}
script:
  - {cast: Elven Bow}
expect:
  - {possible: {card: Elf Warrior, pt: 2/3, has: [reach]}}
  - {possible: {zone: battlefield, token: true, count: 0}}
  - {outcomes: 2}
---
id: elven-bow-2
title: Elven Bow
turn: {number: 3}
players:
  Ana: {battlefield: [Elven Bow, Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Elven Bow}
expect:
  - {always: {card: Grizzly Bears, pt: 3/4}}
---
id: raging-kronch-1
title: Raging Kronch
turn: {number: 3}
players:
  Ana: {battlefield: [Raging Kronch, Grizzly Bears]}
  Nik: {}
expect:
  - {illegal: {attack: [Raging Kronch]}}
  - {legal: {attack: [Raging Kronch, Grizzly Bears]}}
---
id: massive-might-1
title: Massive Might
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Massive Might], mana: '{G}'}
  Nik: {}
script:
  - {cast: Massive Might}
expect:
  - {always: {card: Grizzly Bears, pt: 4/4, has: [trample]}}
---
id: golden-tail-disciple-1
title: Golden-Tail Disciple
turn: {number: 3}
players:
  Ana: {battlefield: [Golden-Tail Disciple]}
  Nik: {}
script:
  - {attack: [Golden-Tail Disciple]}
expect:
  - {always: {player: Ana, life: 22}}
---
id: jeskai-elder-1
title: Jeskai Elder
turn: {number: 3}
players:
  Ana: {battlefield: [Jeskai Elder], hand: [Giant Growth, Forest], mana: '{G}', library: [Island]}
  Nik: {}
script:
  - {cast: Giant Growth, targets: [Jeskai Elder]}
  - {attack: [Jeskai Elder]}
expect:
  - {always: [{player: Nik, life: 15}, {zone: hand, player: Ana, count: 1}]}
  - {possible: {card: Island, zone: graveyard}}
  - {possible: {card: Forest, zone: graveyard}}
  - {possible: {card: Island, zone: library}}
---
id: bladed-sentinel-1
title: Bladed Sentinel
turn: {number: 3}
players:
  Ana: {battlefield: [Bladed Sentinel], mana: '{W}'}
  Nik: {}
script:
  - {activate: Bladed Sentinel}
expect:
  - {always: {card: Bladed Sentinel, has: [vigilance]}}
---
id: possessed-barbarian-1
title: Possessed Barbarian
turn: {number: 3}
players:
  Ana: {battlefield: [Possessed Barbarian], graveyard: [7 Forest], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {expect: [{illegal: {activate: Possessed Barbarian, targets: [Grizzly Bears]}}]}
  - {activate: Possessed Barbarian, targets: [Hill Giant]}
expect:
  - {always: [{card: Hill Giant, zone: graveyard}, {card: Possessed Barbarian, pt: 4/4, is: [black], is_not: [red], has: [first strike]}]}
---
id: possessed-barbarian-2
title: Possessed Barbarian
turn: {number: 3}
players:
  Ana: {battlefield: [Possessed Barbarian], graveyard: [6 Forest], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Hill Giant]}
expect:
  - {always: {card: Possessed Barbarian, pt: 3/3, is: [red]}}
  - {illegal: {activate: Possessed Barbarian}}
---
id: sublime-archangel-1
title: Sublime Archangel
turn: {number: 3}
players:
  Ana: {battlefield: [Sublime Archangel, Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - {always: {player: Nik, life: 15}}
---
id: basilica-skullbomb-1
title: Basilica Skullbomb
turn: {number: 3}
players:
  Ana: {battlefield: [Basilica Skullbomb, Grizzly Bears], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {activate: Basilica Skullbomb, ability: 2}
expect:
  - {always: [{card: Grizzly Bears, pt: 4/4, has: [flying]}, {zone: hand, player: Ana, count: 1}, {card: Basilica Skullbomb, zone: graveyard}]}
---
id: basilica-skullbomb-2
title: Basilica Skullbomb
turn: {number: 3}
players:
  Ana: {battlefield: [Basilica Skullbomb], mana: '{C}'}
  Nik: {}
script:
  - {activate: Basilica Skullbomb, ability: 1}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Basilica Skullbomb, zone: graveyard}]}
---
id: night-of-the-sweets-revenge-1
title: Night of the Sweets' Revenge
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, {token: Food}], mana: '{C}{C}{C}{C}{C}{G}{G}{C}{C}{C}{G}', hand: [Night of the Sweets' Revenge]}
  Nik: {}
script:
  - {cast: Night of the Sweets' Revenge}
  - {expect: [{always: {card: Food, count: 2, could_produce: [G]}}]}
  - {activate: Night of the Sweets' Revenge}
expect:
  - {always: [{card: Grizzly Bears, pt: 4/4}, {card: Night of the Sweets' Revenge, zone: graveyard}]}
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
---
id: sample-collector-1
title: Sample Collector
turn: {number: 3}
players:
  Ana: {battlefield: [Sample Collector], graveyard: [Hill Giant]}
  Nik: {}
script:
  - {attack: [Sample Collector]}
expect:
  - {possible: [{card: Hill Giant, zone: exile}, {card: Sample Collector, pt: 3/4}]}
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Sample Collector, pt: 2/3}]}
  - {outcomes: 2}
---
id: sample-collector-2
title: Sample Collector
turn: {number: 3}
players:
  Ana: {battlefield: [Sample Collector], graveyard: [Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Sample Collector]}
expect:
  - {always: {card: Sample Collector, pt: 2/3}}
---
id: foundry-inspector-1
title: Foundry Inspector
turn: {number: 3}
players:
  Ana: {battlefield: [Foundry Inspector], hand: [Bonesplitter, Grizzly Bears], mana: '{G}'}
  Nik: {}
script:
  - {cast: Bonesplitter}
expect:
  - {always: {card: Bonesplitter}}
  - {illegal: {cast: Grizzly Bears}}
---
id: the-mary-janes-1
title: The Mary Janes
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant, 2 Mountain], hand: [The Mary Janes]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: The Mary Janes}}]}
  - {attack: [Grizzly Bears, Hill Giant]}
  - {cast: The Mary Janes, at: main2}
expect:
  - {always: {card: The Mary Janes, has: [menace]}}
---
id: krovikan-rot-1
title: Krovikan Rot
turn: {number: 3}
players:
  Ana: {mana: '{C}{B}{B}{C}{C}{B}', battlefield: [Grizzly Bears], hand: [Krovikan Rot]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {expect: [{illegal: {cast: Krovikan Rot, targets: [Hill Giant]}}]}
  - {cast: Krovikan Rot, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, zone: graveyard}, {card: Krovikan Rot, zone: graveyard}]}
---
id: krovikan-rot-2
title: Krovikan Rot
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Krovikan Rot], hand: [Lightning Bolt], mana: '{R}{C}{B}{B}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {possible: {card: Krovikan Rot, zone: hand}}
  - {possible: {card: Krovikan Rot, zone: exile}}
  - {outcomes: 2}
---
id: iron-maiden-1
title: Iron Maiden
turn: {number: 3, player: Nik, before: upkeep}
players:
  Ana: {battlefield: [Iron Maiden]}
  Nik: {hand: [6 Forest]}
until: upkeep
expect:
  - {always: {player: Nik, life: 18}}
---
id: iron-maiden-2
title: Iron Maiden
turn: {number: 3, player: Nik, before: upkeep}
players:
  Ana: {battlefield: [Iron Maiden]}
  Nik: {hand: [2 Forest]}
until: upkeep
expect:
  - {always: {player: Nik, life: 20}}
---
id: plaguemaw-beast-1
title: Plaguemaw Beast
turn: {number: 3}
players:
  Ana: {battlefield: [Plaguemaw Beast, Grizzly Bears]}
  Nik: {counters: {poison: 1}}
script:
  - {activate: Plaguemaw Beast, using: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {player: Nik, counters: {poison: 2}}}
  - {outcomes: 2}
---
id: venarian-gold-1
title: Venarian Gold
turn: {number: 3}
players:
  Ana: {mana: '{C}{U}{U}', hand: [Venarian Gold]}
  Nik: {battlefield: [Grizzly Bears]}
until: {turn: 4, step: main1}
script:
  - {cast: Venarian Gold, x: 1, targets: [Grizzly Bears]}
  - {expect: [{always: {card: Grizzly Bears, tapped: true, counters: {sleep: 1}}}]}
expect:
  - {always: {card: Grizzly Bears, tapped: true, counters: {sleep: 0}}}
---
id: kiora-s-dambreaker-1
title: Kiora's Dambreaker
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Kiora's Dambreaker], mana: '{C}{C}{C}{C}{C}{U}'}
  Nik: {}
script:
  - {cast: Kiora's Dambreaker}
expect:
  - {possible: {card: Grizzly Bears, pt: 4/4}}
  - {outcomes: 2}
---
id: sower-of-chaos-1
title: Sower of Chaos
turn: {number: 3}
players:
  Ana: {battlefield: [Sower of Chaos], mana: '{C}{C}{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Sower of Chaos, targets: [Grizzly Bears]}
  - {attack: [Sower of Chaos]}
  - {block: [{card: Grizzly Bears, attacker: Sower of Chaos}]}
expect:
  - {script: illegal}
---
id: midnight-haunting-1
title: Midnight Haunting
turn: {number: 3}
players:
  Ana: {hand: [Midnight Haunting], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Midnight Haunting}
expect:
  - {always: {card: Spirit, count: 2, pt: 1/1, has: [flying], is: [white]}}
---
id: rabid-attack-1
title: Rabid Attack
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Lightning Bolt, Rabid Attack], mana: '{R}{C}{B}'}
  Nik: {}
script:
  - {cast: Rabid Attack, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - {possible: [{card: Hill Giant, pt: 4/3}, {zone: hand, player: Ana, count: 1}]}
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: unwind-1
title: Unwind
turn: {number: 3}
players:
  Ana: {battlefield: [3 Island], hand: [Unwind]}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Unwind, respond: true}
expect:
  - {always: {player: Ana, life: 20}}
  - {possible: {card: Island, tapped: false, count: 3}}
  - {possible: {card: Island, tapped: true, count: 3}}
---
id: horseshoe-crab-1
title: Horseshoe Crab
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Horseshoe Crab, tapped: true}], mana: '{U}'}
  Nik: {}
script:
  - {activate: Horseshoe Crab}
expect:
  - {always: {card: Horseshoe Crab, tapped: false}}
---
id: plant-elemental-1
title: Plant Elemental
turn: {number: 3}
players:
  Ana: {battlefield: [Forest, Island], hand: [Plant Elemental], mana: '{C}{G}'}
  Nik: {}
script:
  - {cast: Plant Elemental}
expect:
  - {possible: [{card: Plant Elemental}, {card: Forest, zone: graveyard}]}
  - {possible: [{card: Plant Elemental, zone: graveyard}, {card: Forest}]}
  - {outcomes: 2}
---
id: vindictive-warden-1
title: Vindictive Warden
turn: {number: 3}
players:
  Ana: {battlefield: [Vindictive Warden]}
  Nik: {}
script:
  - {attack: [Vindictive Warden]}
  - {expect: [{always: {player: Ana, mana: '{R}'}}]}
expect:
  - {always: [{player: Nik, life: 18}, {card: Vindictive Warden, has: [menace]}]}
---
id: vindictive-warden-2
title: Vindictive Warden
turn: {number: 3}
players:
  Ana: {battlefield: [Vindictive Warden], mana: '{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Vindictive Warden}
expect:
  - {always: [{player: Nik, life: 19}, {player: Ana, life: 20}]}
---
id: lightning-core-excavator-1
title: Lightning-Core Excavator
turn: {number: 3}
players:
  Ana: {battlefield: [Lightning-Core Excavator], mana: '{C}{C}{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Lightning-Core Excavator, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 17}, {card: Lightning-Core Excavator, zone: graveyard}]}
---
id: memory-s-journey-1
title: Memory's Journey
turn: {number: 3}
players:
  Ana: {graveyard: [Forest], hand: [Memory's Journey], mana: '{C}{U}'}
  Nik: {graveyard: [Grizzly Bears, Hill Giant], library: [Island]}
script:
  - {expect: [{illegal: {cast: Memory's Journey, targets: [Nik, Forest]}}]}
  - {cast: Memory's Journey, targets: [Nik, Grizzly Bears, Hill Giant]}
expect:
  - {always: [{zone: library, player: Nik, count: 3}, {zone: graveyard, player: Nik, count: 0}]}
---
id: memory-s-journey-2
title: Memory's Journey
turn: {number: 3}
players:
  Ana: {graveyard: [Memory's Journey, Forest], mana: '{G}', library: []}
  Nik: {}
script:
  - {cast: Memory's Journey, targets: [Ana, Forest]}
expect:
  - {always: [{card: Memory's Journey, zone: exile}, {card: Forest, zone: library}]}
---
id: wild-hypothesis-1
title: Wild Hypothesis
turn: {number: 3}
players:
  Ana: {mana: '{C}{C}{G}', library: [Forest, Island], hand: [Wild Hypothesis]}
  Nik: {}
script:
  - {cast: Wild Hypothesis, x: 2}
expect:
  - {always: {card: Fractal, pt: 2/2, is: [green, blue]}}
  - {possible: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}]}
---
id: reprisal-1
title: Reprisal
turn: {number: 3}
players:
  Ana: {hand: [Reprisal], mana: '{C}{W}'}
  Nik: {battlefield: [Craw Wurm, Hill Giant]}
script:
  - {expect: [{illegal: {cast: Reprisal, targets: [Hill Giant]}}]}
  - {cast: Reprisal, targets: [Craw Wurm]}
expect:
  - {always: {card: Craw Wurm, zone: graveyard}}
---
id: giantbaiting-1
title: Giantbaiting
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Giantbaiting], mana: '{C}{C}{R}'}
  Nik: {}
until: end
script:
  - {cast: Giantbaiting, with: [conspire]}
  - {expect: [{always: [{card: Giant Warrior, count: 2, pt: 4/4, has: [haste]}, {card: Grizzly Bears, tapped: true}]}]}
expect:
  - {always: {zone: battlefield, token: true, count: 0}}
---
id: dragon-whelp-1
title: Dragon Whelp
turn: {number: 3}
players:
  Ana: {battlefield: [Dragon Whelp], mana: '{R}{R}{R}{R}'}
  Nik: {}
until: end
script:
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {expect: [{always: {card: Dragon Whelp, pt: 6/3}}]}
expect:
  - {always: {card: Dragon Whelp, zone: graveyard}}
---
id: dragon-whelp-2
title: Dragon Whelp
turn: {number: 3}
players:
  Ana: {battlefield: [Dragon Whelp], mana: '{R}{R}{R}'}
  Nik: {}
until: end
script:
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
expect:
  - {always: {card: Dragon Whelp, pt: 5/3}}
---
id: gastal-blockbuster-1
title: Gastal Blockbuster
turn: {number: 3}
players:
  Ana: {battlefield: [Sky Skiff], hand: [Gastal Blockbuster], mana: '{C}{C}{R}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Gastal Blockbuster}
expect:
  - {possible: [{card: Sky Skiff, zone: graveyard}, {card: Sol Ring, zone: graveyard}]}
  - {possible: [{card: Gastal Blockbuster, zone: graveyard}, {card: Sol Ring, zone: graveyard}]}
  - {possible: [{card: Sol Ring}, {card: Sky Skiff}, {card: Gastal Blockbuster}]}
  - {outcomes: 3}
---
id: hill-gigas-1
title: Hill Gigas
turn: {number: 3}
players:
  Ana: {hand: [Hill Gigas], mana: '{C}{C}', library: [Mountain, Forest]}
  Nik: {}
script:
  - {activate: Hill Gigas}
expect:
  - {possible: {card: Mountain, zone: hand}}
  - {never: {card: Forest, zone: hand}}
  - {always: {card: Hill Gigas, zone: graveyard}}
---
id: hunger-of-the-howlpack-1
title: Hunger of the Howlpack
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Hunger of the Howlpack], mana: '{G}'}
  Nik: {}
script:
  - {cast: Hunger of the Howlpack}
expect:
  - {always: {card: Grizzly Bears, pt: 3/3}}
---
id: hunger-of-the-howlpack-2
title: Hunger of the Howlpack
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Lightning Bolt, Hunger of the Howlpack], mana: '{R}{G}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - {cast: Hunger of the Howlpack}
expect:
  - {always: {card: Grizzly Bears, pt: 5/5}}
---
id: nephalia-moondrakes-1
title: Nephalia Moondrakes
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Nephalia Moondrakes], mana: '{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {}
script:
  - {cast: Nephalia Moondrakes}
expect:
  - {possible: {card: Grizzly Bears, has: [flying]}}
---
id: nephalia-moondrakes-2
title: Nephalia Moondrakes
turn: {number: 3}
players:
  Ana: {graveyard: [Nephalia Moondrakes], battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Nephalia Moondrakes}
expect:
  - {always: [{card: Grizzly Bears, has: [flying]}, {card: Hill Giant, lacks: [flying]}, {card: Nephalia Moondrakes, zone: exile}]}
---
id: chatter-of-the-squirrel-1
title: Chatter of the Squirrel
turn: {number: 3}
players:
  Ana: {mana: '{C}{G}{G}', hand: [Chatter of the Squirrel]}
  Nik: {}
script:
  - {cast: Chatter of the Squirrel}
  - {cast: Chatter of the Squirrel}
expect:
  - {always: [{card: Squirrel, count: 2, pt: 1/1}, {card: Chatter of the Squirrel, zone: exile}]}
---
id: omen-of-the-sea-1
title: Omen of the Sea
turn: {number: 3}
players:
  Ana: {library: [Forest, Island, Swamp], hand: [Omen of the Sea], mana: '{C}{U}'}
  Nik: {}
script:
  - {cast: Omen of the Sea}
expect:
  - {possible: {card: Forest, zone: hand}}
  - {possible: {card: Island, zone: hand}}
  - {possible: {card: Swamp, zone: hand}}
  - {always: {zone: hand, player: Ana, count: 1}}
---
id: omen-of-the-sea-2
title: Omen of the Sea
turn: {number: 3}
players:
  Ana: {battlefield: [Omen of the Sea], mana: '{C}{C}{U}', library: [Forest, Island, Swamp]}
  Nik: {}
script:
  - {activate: Omen of the Sea}
expect:
  - {always: [{card: Omen of the Sea, zone: graveyard}, {zone: hand, player: Ana, count: 0}]}
  - {outcomes: 6}
---
id: cateran-enforcer-1
title: Cateran Enforcer
turn: {number: 3}
players:
  Ana: {battlefield: [Cateran Enforcer], mana: '{C}{C}{C}{C}', library: [Cateran Brute, Cateran Slaver, Grizzly Bears]}
  Nik: {}
script:
  - {activate: Cateran Enforcer}
expect:
  - {possible: {card: Cateran Brute}}
  - {never: {card: Cateran Slaver}}
  - {never: {card: Grizzly Bears}}
---
id: thaumatic-compass-1
title: Thaumatic Compass // Spires of Orazca
turn: {number: 3}
players:
  Ana: {battlefield: [Thaumatic Compass, {card: Forest, count: 6, tapped: true}], mana: '{C}{C}{C}', library: [Island]}
  Nik: {}
until: end
script:
  - {activate: Thaumatic Compass}
  - {play: Island}
expect:
  - {always: {card: Spires of Orazca, tapped: true, could_produce: [C]}}
---
id: thaumatic-compass-2
title: Thaumatic Compass // Spires of Orazca
turn: {number: 3, player: Nik}
players:
  Ana: {battlefield: [{card: Thaumatic Compass, transformed: true}]}
  Nik: {battlefield: [Grizzly Bears]}
until: main2
script:
  - {attack: [Grizzly Bears]}
  - {activate: Spires of Orazca, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, tapped: false}, {player: Ana, life: 20}]}
---
id: bovine-intervention-1
title: Bovine Intervention
turn: {number: 3}
players:
  Ana: {hand: [Bovine Intervention], mana: '{C}{W}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Bovine Intervention}
expect:
  - {always: [{card: Sol Ring, zone: graveyard}, {card: Ox, player: Nik, pt: 2/2, is: [white]}]}
---
id: bruna-the-fading-light-1
title: Bruna, the Fading Light
turn: {number: 3}
players:
  Ana: {graveyard: [Elite Vanguard, Grizzly Bears], hand: ['Bruna, the Fading Light'], mana: '{C}{C}{C}{C}{C}{W}{W}'}
  Nik: {}
script:
  - {cast: 'Bruna, the Fading Light'}
expect:
  - {possible: {card: Elite Vanguard}}
  - {possible: {card: Elite Vanguard, zone: graveyard}}
  - {outcomes: 2}
  - {always: {card: 'Bruna, the Fading Light', has: [flying, vigilance]}}
---
id: sparring-collar-1
title: Sparring Collar
turn: {number: 3}
players:
  Ana: {battlefield: [Sparring Collar, Grizzly Bears, Hill Giant], mana: '{R}{R}{C}'}
  Nik: {}
script:
  - {activate: Sparring Collar, ability: 2, targets: [Grizzly Bears]}
  - {expect: [{always: {card: Grizzly Bears, has: [first strike]}}]}
  - {activate: Sparring Collar, ability: 3, targets: [Hill Giant]}
expect:
  - {always: [{card: Hill Giant, has: [first strike]}, {card: Grizzly Bears, lacks: [first strike]}]}
---
id: misty-palms-oasis-1
title: Misty Palms Oasis
turn: {number: 3}
players:
  Ana: {hand: [Misty Palms Oasis]}
  Nik: {}
script:
  - {play: Misty Palms Oasis}
expect:
  - {always: {card: Misty Palms Oasis, tapped: true, could_produce: [W, B]}}
---
id: misty-palms-oasis-2
title: Misty Palms Oasis
turn: {number: 3}
players:
  Ana: {battlefield: [Misty Palms Oasis], mana: '{C}{C}{C}{C}'}
  Nik: {}
script:
  - {activate: Misty Palms Oasis, ability: 3}
expect:
  - {always: [{card: Misty Palms Oasis, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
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
id: merciless-eviction-1
title: Merciless Eviction
turn: {number: 3}
players:
  Ana: {battlefield: [Sol Ring, Grizzly Bears], hand: [Merciless Eviction], mana: '{C}{C}{C}{C}{W}{B}'}
  Nik: {battlefield: [Glorious Anthem, Jace Beleren]}
script:
  - {cast: Merciless Eviction}
expect:
  - {outcomes: 4}
  - {possible: [{card: Sol Ring, zone: exile}, {card: Grizzly Bears}, {card: Glorious Anthem}, {card: Jace Beleren}]}
  - {possible: {card: Jace Beleren, zone: exile}}
  - {possible: {card: Grizzly Bears, zone: exile}}
  - {possible: {card: Glorious Anthem, zone: exile}}
---
id: armed-with-proof-1
title: Armed with Proof
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{W}', hand: [Armed with Proof]}
  Nik: {}
script:
  - {cast: Armed with Proof}
  - {activate: Clue, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Clue, count: 2, is: [Equipment]}, {card: Grizzly Bears, pt: 4/2}]}
---
id: sunstrike-legionnaire-1
title: Sunstrike Legionnaire
turn: {number: 3}
players:
  Ana: {battlefield: [Sunstrike Legionnaire], hand: [Memnite]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {expect: [{illegal: {activate: Sunstrike Legionnaire, targets: [Hill Giant]}}]}
  - {activate: Sunstrike Legionnaire, targets: [Grizzly Bears]}
  - {cast: Memnite}
expect:
  - {always: [{card: Sunstrike Legionnaire, tapped: false}, {card: Grizzly Bears, tapped: true}]}
---
id: sunstrike-legionnaire-2
title: Sunstrike Legionnaire
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [{card: Sunstrike Legionnaire, tapped: true}]}
  Nik: {}
until: upkeep
expect:
  - {always: {card: Sunstrike Legionnaire, tapped: true}}
---
id: invasion-of-shandalar-1
title: Invasion of Shandalar // Leyline Surge
turn: {number: 3}
players:
  Ana: {graveyard: [Grizzly Bears, Forest, Lightning Bolt], hand: [Invasion of Shandalar], mana: '{C}{C}{C}{G}{G}'}
  Nik: {}
script:
  - {cast: Invasion of Shandalar}
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]}
  - {never: {card: Lightning Bolt, zone: hand}}
  - {outcomes: 4}
---
id: invasion-of-shandalar-2
title: Invasion of Shandalar // Leyline Surge
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{card: Invasion of Shandalar, transformed: true}], hand: [Grizzly Bears, Lightning Bolt]}
  Nik: {}
until: upkeep
expect:
  - {possible: {card: Grizzly Bears}}
  - {outcomes: 2}
---
id: dragonscale-boon-1
title: Dragonscale Boon
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Dragonscale Boon], mana: '{C}{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Dragonscale Boon}
expect:
  - {always: {card: Grizzly Bears, pt: 4/4, tapped: false}}
---
id: karplusan-strider-1
title: Karplusan Strider
turn: {number: 3}
players:
  Ana: {battlefield: [Karplusan Strider], hand: [Unsummon, Murder, Lightning Bolt], mana: '{U}{C}{B}{B}{R}'}
  Nik: {}
expect:
  - {illegal: {cast: Unsummon, targets: [Karplusan Strider]}}
  - {illegal: {cast: Murder, targets: [Karplusan Strider]}}
  - {legal: {cast: Lightning Bolt, targets: [Karplusan Strider]}}
---
id: altar-of-dementia-1
title: Altar of Dementia
turn: {number: 3}
players:
  Ana: {battlefield: [Altar of Dementia, Hill Giant, Glorious Anthem]}
  Nik: {}
script:
  - {activate: Altar of Dementia, targets: [Nik]}
expect:
  - {always: {zone: graveyard, player: Nik, count: 4}}
---
id: ogre-battledriver-1
title: Ogre Battledriver
turn: {number: 3}
players:
  Ana: {battlefield: [Ogre Battledriver], hand: [Memnite]}
  Nik: {}
script:
  - {cast: Memnite}
expect:
  - {always: [{card: Memnite, pt: 3/1, has: [haste]}, {card: Ogre Battledriver, pt: 3/3}]}
---
id: living-lightning-1
title: Living Lightning
turn: {number: 3}
players:
  Ana: {battlefield: [Living Lightning], graveyard: [Divination, Grizzly Bears], hand: [Unsummon]}
  Nik: {hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Living Lightning]}
expect:
  - {always: [{card: Divination, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}
---
id: koll-the-forgemaster-1
title: Koll, the Forgemaster
turn: {number: 3}
players:
  Ana: {battlefield: ['Koll, the Forgemaster', Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [2 Lightning Bolt], mana: '{R}{R}'}
  Nik: {}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Hill Giant]}
expect:
  - {always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: graveyard}]}
---
id: koll-the-forgemaster-2
title: Koll, the Forgemaster
turn: {number: 3}
players:
  Ana: {battlefield: ['Koll, the Forgemaster', Bonesplitter], hand: [Raise the Alarm], mana: '{C}{C}{W}'}
  Nik: {}
script:
  - {cast: Raise the Alarm}
  - {activate: Bonesplitter, targets: [Soldier]}
expect:
  - {always: [{card: Soldier, pt: 4/2, count: 1}, {card: Soldier, pt: 1/1, count: 1}]}
---
id: chandler-1
title: Chandler
turn: {number: 3}
players:
  Ana: {battlefield: [Chandler], mana: '{R}{R}{R}'}
  Nik: {battlefield: [Memnite, Sol Ring, Grizzly Bears]}
script:
  - {activate: Chandler}
expect:
  - {always: {card: Memnite, zone: graveyard}}
  - {outcomes: 1}
---
id: destroy-evil-1
title: Destroy Evil
turn: {number: 3}
players:
  Ana: {hand: [Destroy Evil], mana: '{C}{W}'}
  Nik: {battlefield: [Craw Wurm, Hill Giant, Chaosphere]}
script:
  - {cast: Destroy Evil}
expect:
  - {possible: {card: Craw Wurm, zone: graveyard}}
  - {possible: {card: Chaosphere, zone: graveyard}}
  - {outcomes: 2}
---
id: shadowed-caravel-1
title: Shadowed Caravel
turn: {number: 3}
players:
  Ana: {battlefield: [Shadowed Caravel], hand: [Merfolk Branchwalker], mana: '{C}{G}', library: [Forest]}
  Nik: {}
script:
  - {cast: Merfolk Branchwalker}
  - {activate: Shadowed Caravel}
expect:
  - {always: {card: Shadowed Caravel, pt: 3/3, is: [creature]}}
---
id: rosheen-roaring-prophet-1
title: Rosheen, Roaring Prophet
turn: {number: 3}
players:
  Ana: {library: [Blaze, 5 Forest, Island], hand: ['Rosheen, Roaring Prophet'], mana: '{C}{C}{R}{G}'}
  Nik: {}
script:
  - {cast: 'Rosheen, Roaring Prophet'}
expect:
  - {always: [{card: Forest, zone: graveyard, count: 5}, {card: Island, zone: library}]}
  - {possible: {card: Blaze, zone: hand}}
  - {outcomes: 2}
---
id: rosheen-roaring-prophet-2
title: Rosheen, Roaring Prophet
turn: {number: 3}
players:
  Ana: {battlefield: ['Rosheen, Roaring Prophet'], hand: [Blaze, Mind Stone], mana: '{R}'}
  Nik: {}
script:
  - {activate: 'Rosheen, Roaring Prophet'}
  - {expect: [{illegal: {cast: Mind Stone}}]}
  - {cast: Blaze, x: 2, targets: [Nik]}
expect:
  - {always: {player: Nik, life: 18}}
---
id: aven-squire-1
title: Aven Squire
turn: {number: 3}
players:
  Ana: {battlefield: [Aven Squire]}
  Nik: {}
script:
  - {attack: [Aven Squire]}
expect:
  - {always: {player: Nik, life: 18}}
---
id: stream-of-acid-1
title: Stream of Acid
turn: {number: 3}
players:
  Ana: {hand: [Stream of Acid], mana: '{C}{C}{B}{B}'}
  Nik: {battlefield: [Forest, Grizzly Bears, Walking Corpse]}
script:
  - {cast: Stream of Acid}
expect:
  - {outcomes: 2}
  - {possible: {card: Forest, zone: graveyard}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
---
id: worldspine-wurm-1
title: Worldspine Wurm
turn: {number: 3}
players:
  Ana: {battlefield: [Worldspine Wurm], hand: [Murder], mana: '{C}{B}{B}', library: [Forest]}
  Nik: {}
script:
  - {cast: Murder, targets: [Worldspine Wurm]}
expect:
  - {always: [{card: Wurm Token, count: 3, pt: 5/5, has: [trample]}, {card: Worldspine Wurm, zone: library}]}
---
id: visara-the-dreadful-1
title: Visara the Dreadful
turn: {number: 3}
players:
  Ana: {battlefield: [Visara the Dreadful]}
  Nik: {battlefield: [Cinderbones], mana: '{C}{B}'}
script:
  - {activate: Visara the Dreadful, targets: [Cinderbones]}
  - {activate: Cinderbones, respond: true}
expect:
  - {always: {card: Cinderbones, zone: graveyard}}
---
id: in-the-presence-of-ages-1
title: In the Presence of Ages
turn: {number: 3}
players:
  Ana: {library: [Grizzly Bears, Hill Giant, Forest, Lightning Bolt, Island], hand: [In the Presence of Ages], mana: '{C}{C}{G}'}
  Nik: {}
script:
  - {cast: In the Presence of Ages}
expect:
  - {outcomes: 6}
  - {always: [{card: Lightning Bolt, zone: graveyard}, {card: Island, zone: library}]}
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]}
  - {never: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]}
---
id: shivan-gorge-1
title: Shivan Gorge
turn: {number: 3}
players:
  Ana: {battlefield: [Shivan Gorge], mana: '{C}{C}{R}'}
  Nik: {}
script:
  - {activate: Shivan Gorge, ability: 2}
expect:
  - {always: [{player: Nik, life: 19}, {player: Ana, life: 20}, {card: Shivan Gorge, could_produce: [C]}]}
---
id: llanowar-augur-1
title: Llanowar Augur
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Llanowar Augur, Grizzly Bears]}
  Nik: {}
script:
  - {activate: Llanowar Augur, targets: [Grizzly Bears]}
expect:
  - {always: {card: Grizzly Bears, pt: 5/5, has: [trample]}}
---
id: llanowar-augur-2
title: Llanowar Augur
turn: {number: 3}
players:
  Ana: {battlefield: [Llanowar Augur, Grizzly Bears]}
  Nik: {}
expect:
  - {illegal: {activate: Llanowar Augur}}
---
id: wood-elves-1
title: Wood Elves
turn: {number: 3}
players:
  Ana: {library: [Forest, Island], hand: [Wood Elves], mana: '{C}{C}{G}'}
  Nik: {}
script:
  - {cast: Wood Elves}
expect:
  - {possible: {card: Forest, tapped: false}}
  - {never: {card: Island}}
---
id: skystrike-officer-1
title: Skystrike Officer
turn: {number: 3}
players:
  Ana: {battlefield: [Skystrike Officer, Elite Vanguard]}
  Nik: {}
script:
  - {attack: [Skystrike Officer]}
expect:
  - {always: {card: Soldier Token, pt: 1/1, is: [artifact]}}
---
id: skystrike-officer-2
title: Skystrike Officer
turn: {number: 3}
players:
  Ana: {battlefield: [Skystrike Officer, 2 Elite Vanguard]}
  Nik: {}
script:
  - {activate: Skystrike Officer}
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {zone: battlefield, tapped: true, count: 3}]}
---
id: serpent-warrior-1
title: Serpent Warrior
turn: {number: 3}
players:
  Ana: {hand: [Serpent Warrior], mana: '{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Serpent Warrior}
expect:
  - {always: {player: Ana, life: 17}}
---
id: last-word-1
title: Last Word
turn: {number: 3}
players:
  Ana: {hand: [Last Word], mana: '{C}{C}{U}{U}'}
  Nik: {hand: [Lightning Bolt, Counterspell], mana: '{R}{U}{U}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Last Word, respond: true, targets: [Lightning Bolt]}
  - {cast: Counterspell, respond: true, targets: [Last Word]}
expect:
  - {always: [{player: Ana, life: 20}, {card: Lightning Bolt, zone: graveyard}]}
---
id: llanowar-elves-1
title: Llanowar Elves
turn: {number: 3}
players:
  Ana: {battlefield: [Llanowar Elves]}
  Nik: {}
script:
  - {activate: Llanowar Elves}
expect:
  - {always: {player: Ana, mana: '{G}'}}
---
id: basking-capybara-1
title: Basking Capybara
turn: {number: 3}
players:
  Ana: {battlefield: [Basking Capybara], graveyard: [3 Forest, Lightning Bolt, Grizzly Bears]}
  Nik: {}
expect:
  - {always: {card: Basking Capybara, pt: 4/3}}
---
id: basking-capybara-2
title: Basking Capybara
turn: {number: 3}
players:
  Ana: {battlefield: [Basking Capybara], graveyard: [3 Forest, Lightning Bolt]}
  Nik: {}
expect:
  - {always: {card: Basking Capybara, pt: 1/3}}
---
id: despise-1
title: Despise
turn: {number: 3}
players:
  Ana: {hand: [Despise], mana: '{B}'}
  Nik: {hand: [Grizzly Bears, Jace Beleren, Forest]}
script:
  - {cast: Despise}
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Jace Beleren, zone: graveyard}}
  - {outcomes: 2}
---
id: furnace-skullbomb-1
title: Furnace Skullbomb
turn: {number: 3}
players:
  Ana: {battlefield: [Furnace Skullbomb, Grizzly Bears], mana: '{C}{R}'}
  Nik: {}
script:
  - {activate: Furnace Skullbomb, ability: 2, targets: [Grizzly Bears]}
expect:
  - {always: [{card: Grizzly Bears, counters: {oil: 2}}, {zone: hand, player: Ana, count: 1}]}
---
id: stone-idol-generator-1
title: Stone Idol Generator
turn: {number: 3}
players:
  Ana: {battlefield: [Stone Idol Generator, Grizzly Bears, Hill Giant], counters: {energy: 4}}
  Nik: {}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {activate: Stone Idol Generator, at: main2}
expect:
  - {always: [{card: Construct, pt: 6/12, has: [trample]}, {player: Ana, counters: {energy: 0}}]}
---
id: celebrity-fencer-1
title: Celebrity Fencer
turn: {number: 3}
players:
  Ana: {battlefield: [Celebrity Fencer], hand: [Memnite]}
  Nik: {}
script:
  - {cast: Memnite}
expect:
  - {always: {card: Celebrity Fencer, pt: 4/3}}
---
id: experimental-aviator-1
title: Experimental Aviator
turn: {number: 3}
players:
  Ana: {hand: [Experimental Aviator], mana: '{C}{C}{C}{U}{U}'}
  Nik: {}
script:
  - {cast: Experimental Aviator}
expect:
  - {always: {card: Thopter, count: 2, pt: 1/1, has: [flying]}}
---
id: samut-the-driving-force-1
title: Samut, the Driving Force
turn: {number: 3}
players:
  Ana: {battlefield: ['Samut, the Driving Force', Grizzly Bears], hand: [Divination, Lightning Bolt], mana: '{R}{U}'}
  Nik: {}
script:
  - {expect: [{always: {card: Grizzly Bears, pt: 3/2}}]}
  - {cast: Lightning Bolt, targets: [Nik]}
  - {cast: Divination}
expect:
  - {always: [{card: Grizzly Bears, pt: 4/2}, {card: 'Samut, the Driving Force', pt: 4/5, has: [haste]}, {zone: hand, player: Ana, count: 2}]}
---
id: reject-imperfection-1
title: Reject Imperfection
turn: {number: 3}
players:
  Ana: {hand: [Reject Imperfection], mana: '{C}{U}{U}'}
  Nik: {counters: {poison: 1}, hand: [Lightning Bolt], mana: '{R}'}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Reject Imperfection, respond: true}
expect:
  - {always: {player: Ana, life: 20}}
  - {possible: {player: Nik, counters: {poison: 2}}}
---
id: reject-imperfection-2
title: Reject Imperfection
turn: {number: 3, player: Nik}
players:
  Ana: {hand: [Reject Imperfection], mana: '{C}{U}{U}'}
  Nik: {counters: {poison: 1}, hand: [Hill Giant], mana: '{C}{C}{C}{R}'}
script:
  - {cast: Hill Giant}
  - {cast: Reject Imperfection, respond: true}
expect:
  - {always: [{card: Hill Giant, zone: graveyard}, {player: Nik, counters: {poison: 1}}]}
---
id: lightning-helix-1
title: Lightning Helix
turn: {number: 3}
players:
  Ana: {hand: [Lightning Helix], mana: '{R}{W}'}
  Nik: {}
script:
  - {cast: Lightning Helix, targets: [Nik]}
expect:
  - {always: [{player: Nik, life: 17}, {player: Ana, life: 23}]}
---
id: sparring-construct-1
title: Sparring Construct
turn: {number: 3}
players:
  Ana: {battlefield: [Sparring Construct, Grizzly Bears], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Lightning Bolt, targets: [Sparring Construct]}
expect:
  - {always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, counters: {+1/+1: 0}}]}
---
id: crimson-fleet-commodore-1
title: Crimson Fleet Commodore
turn: {number: 3}
players:
  Ana: {hand: [Crimson Fleet Commodore], mana: '{C}{C}{C}{R}'}
  Nik: {}
until: end
script:
  - {cast: Crimson Fleet Commodore}
expect:
  - {always: [{player: Ana, monarch: true}, {zone: hand, player: Ana, count: 1}]}
---
id: the-spot-s-portal-1
title: The Spot's Portal
turn: {number: 3}
players:
  Ana: {hand: [The Spot's Portal], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Grizzly Bears], library: [Forest]}
until: {turn: 4, step: main1}
script:
  - {cast: The Spot's Portal}
expect:
  - {always: [{player: Ana, life: 18}, {card: Forest, zone: hand}, {card: Grizzly Bears, zone: library}]}
---
id: the-spot-s-portal-2
title: The Spot's Portal
turn: {number: 3}
players:
  Ana: {battlefield: [Guardian Gladewalker], hand: [The Spot's Portal], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: The Spot's Portal, targets: [Grizzly Bears]}
expect:
  - {always: {player: Ana, life: 20}}
---
id: gearbane-orangutan-1
title: Gearbane Orangutan
turn: {number: 3}
players:
  Ana: {battlefield: [Memnite], hand: [Gearbane Orangutan], mana: '{C}{C}{R}'}
  Nik: {battlefield: [Sol Ring]}
script:
  - {cast: Gearbane Orangutan}
expect:
  - {possible: [{card: Sol Ring, zone: graveyard}, {card: Gearbane Orangutan, pt: 2/2}]}
  - {possible: [{card: Memnite, zone: graveyard}, {card: Gearbane Orangutan, pt: 4/4}]}
  - {possible: [{card: Memnite, zone: graveyard}, {card: Gearbane Orangutan, pt: 2/2}]}
  - {outcomes: 4}
---
id: narnam-cobra-1
title: Narnam Cobra
turn: {number: 3}
players:
  Ana: {battlefield: [Narnam Cobra], mana: '{G}'}
  Nik: {}
script:
  - {activate: Narnam Cobra}
expect:
  - {always: {card: Narnam Cobra, has: [deathtouch]}}
---
id: wickersmith-s-tools-1
title: Wickersmith's Tools
turn: {number: 3}
players:
  Ana: {battlefield: [{card: Wickersmith's Tools, counters: {charge: 1}}, Hill Giant], hand: [Scar], mana: '{C}{C}{C}{C}{C}{B}'}
  Nik: {}
script:
  - {cast: Scar}
  - {activate: Wickersmith's Tools, ability: 3}
expect:
  - {always: {card: Scarecrow, count: 2, pt: 2/2, tapped: true, is: [artifact]}}
---
id: rakdos-headliner-1
title: Rakdos Headliner
turn: {number: 3}
players:
  Ana: {hand: [Forest, Rakdos Headliner], mana: '{B}{R}'}
  Nik: {}
until: {turn: 5, step: upkeep}
script:
  - {cast: Rakdos Headliner}
expect:
  - {possible: [{card: Rakdos Headliner, has: [haste]}, {card: Forest, zone: graveyard}]}
  - {possible: [{card: Rakdos Headliner, zone: graveyard}, {card: Forest, zone: hand}]}
  - {outcomes: 2}
---
id: knight-of-meadowgrain-1
title: Knight of Meadowgrain
turn: {number: 3}
players:
  Ana: {battlefield: [Knight of Meadowgrain]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Knight of Meadowgrain]}
  - {block: [{card: Grizzly Bears, attacker: Knight of Meadowgrain}]}
expect:
  - {always: [{card: Grizzly Bears, zone: graveyard}, {card: Knight of Meadowgrain, damage: 0}, {player: Ana, life: 22}]}
---
id: goblin-piker-1
title: Goblin Piker
turn: {number: 3}
players:
  Ana: {hand: [Goblin Piker], mana: '{C}{R}'}
  Nik: {}
script:
  - {cast: Goblin Piker}
expect:
  - {always: {card: Goblin Piker, pt: 2/1}}
---
id: twinblade-blessing-1
title: Twinblade Blessing
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Twinblade Blessing], mana: '{C}{W}{W}'}
  Nik: {}
script:
  - {cast: Twinblade Blessing}
  - {attack: [Grizzly Bears]}
expect:
  - {always: {player: Nik, life: 16}}
