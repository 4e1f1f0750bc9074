id: rare/cannot-gain-keyword
title: A creature that can't have flying does not get it from a later effect
source: CR 113.11
players: {Ana: {battlefield: [Grizzly Bears], hand: [Jump], mana: "{U}"}, Nik: {battlefield: [Archetype of Imagination]}}
script: [{cast: Jump, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: rare/cannot-have-keyword-counter
title: A creature that can't have flying does not get it from a counter
source: CR 113.11
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}, Nik: {battlefield: [Archetype of Imagination]}}
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: rare/copy-without-type
title: A copy that is no creature has no creature types
source: CR 205.1a
players: {Ana: {hand: [Machine God's Effigy], mana: {C: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Machine God's Effigy}]
expect: [{possible: {card: Grizzly Bears, player: Ana, is: [Artifact], is_not: [Creature, Bear]}}, {never: {zone: battlefield, player: Ana, is: [Bear]}}, {outcomes: 2}]
---
id: rare/three-timestamps
title: Any of three permanents that enter together can be the latest
source: CR 613.7m
cards:
  - {name: Small Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 1/1.}
  - {name: Large Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 3/3.}
  - {name: Huge Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 5/5.}
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Small Decree, Large Decree, Huge Decree], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Grizzly Bears, pt: 1/1}}, {possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 5/5}}, {outcomes: 3}]
---
id: rare/timestamps-by-player
title: Of permanents that enter together, the active player's are the earlier
source: CR 613.7m
cards:
  - {name: Small Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 1/1.}
  - {name: Large Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 3/3.}
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Small Decree], hand: [Open the Vaults], mana: {W: 6}}, Nik: {graveyard: [Large Decree]}}
script: [{cast: Open the Vaults}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
---
id: rare/exert
title: An exerted attacker misses one untap step, and only one
source: CR 701.43a
players: {Ana: {battlefield: [Glory-Bound Initiate]}, Nik: {}}
script: [{choose: true}, {attack: [Glory-Bound Initiate]}, {expect: [{always: {card: Glory-Bound Initiate, tapped: true}}], at: {turn: 3, step: upkeep}}]
until: {turn: 5, step: upkeep}
expect: [{always: [{card: Glory-Bound Initiate, tapped: false}, {player: Nik, life: 16}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
id: rare/cannot-block-a-kind
title: A creature that can't block Humans can block others
source: CR 509.1b
players: {Ana: {battlefield: [Elite Vanguard, Grizzly Bears]}, Nik: {battlefield: [Hunted Ghoul]}}
script: [{attack: [Elite Vanguard, Grizzly Bears]}, {block: any}]
expect: [{never: {card: Elite Vanguard, zone: graveyard}}, {possible: {card: Grizzly Bears, damage: 1}}, {outcomes: 2}]
---
id: rare/must-be-blocked
title: An attacker that must be blocked may not be let through
source: CR 509.1c
players: {Ana: {battlefield: [Gaea's Protector]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Gaea's Protector]}, {block: []}]
expect: [{script: illegal, because: ["509.1c"]}]
---
id: rare/attacker-removed
title: A blocker deals no damage to an attacker that was removed from combat
source: CR 506.4
players: {Ana: {battlefield: [Grizzly Bears, Reconnaissance]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}, {activate: Reconnaissance}]
until: end_combat
expect: [{always: [{card: Grizzly Bears, damage: 0, attacking: false}, {card: Hill Giant, damage: 0, blocking: true}]}, {outcomes: 1}]
---
id: rare/walker-attacked-again
title: A planeswalker that phased out of one combat can be attacked in a later one
source: CR 506.4
cards: [{name: Slip Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target permanent phases out.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Slip Away]}, Nik: {battlefield: [Jace Beleren]}}
script:
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}
  - {cast: Slip Away, targets: [Jace Beleren]}
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}], at: {turn: 3, step: attackers}}
expect: [{always: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 1}]
---
id: rare/trample-over-planeswalkers
title: Damage beyond a planeswalker's loyalty may go to its controller
source: CR 702.19c
cards: [{name: Walker Crusher, type_line: Creature — Beast, power: "4", toughness: "4", oracle_text: Trample over planeswalkers}]
players: {Ana: {battlefield: [Walker Crusher]}, Nik: {battlefield: [Jace Beleren]}}
script: [{attack: [{card: Walker Crusher, defender: Jace Beleren}]}]
expect: [{always: {card: Jace Beleren, zone: graveyard}}, {possible: {player: Nik, life: 19}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
id: rare/unblocked-by-default
title: An attacker that nobody blocks triggers its ability for that
source: CR 509.1h
players: {Ana: {battlefield: [Murk Dwellers]}, Nik: {}}
script: [{attack: [Murk Dwellers]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: rare/varying-toll
title: A cost to attack counts the defender's enchantments
source: CR 508.1h
players: {Ana: {battlefield: [Grizzly Bears, 3 Forest]}, Nik: {battlefield: [Sphere of Safety, Glorious Anthem]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, tapped: true, count: 2}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: rare/enter-together
title: Creatures that the players put in at once see each other enter
source: CR 603.6a
players: {Ana: {hand: [Show and Tell, Soul Warden], mana: {U: 3}}, Nik: {hand: [Essence Warden]}}
script: [{cast: Show and Tell}]
expect: [{possible: [{player: Ana, life: 21}, {player: Nik, life: 21}]}, {outcomes: 4}]
---
id: rare/spell-keeps-colour
title: A creature spell that was turned red makes a red creature
source: CR 400.7a
players: {Ana: {hand: [Grizzly Bears, Chaoslace], mana: "{G}{G}{R}"}}
script: [{cast: Grizzly Bears}, {cast: Chaoslace, respond: true}]
expect: [{always: {card: Grizzly Bears, is: [red], is_not: [green]}}, {outcomes: 1}]
---
id: rare/shuffle-trigger
title: An opponent's shuffle triggers an ability
source: CR 701.24a
players: {Ana: {battlefield: [Soldier of Fortune, Cosi's Trickster], mana: "{R}"}, Nik: {library: [Forest]}}
script: [{activate: Soldier of Fortune, targets: [Nik]}, {choose: true}]
expect: [{always: {card: Cosi's Trickster, pt: 2/2}}, {outcomes: 1}]
---
id: rare/infect-to-player
title: Infect damage gives a player poison and costs no life
source: CR 120.3b
players: {Ana: {battlefield: [Glistener Elf]}, Nik: {}}
script: [{attack: [Glistener Elf]}]
expect: [{always: {player: Nik, life: 20, counters: {poison: 1}}}, {outcomes: 1}]
---
id: rare/no-counters
title: A creature that can't have counters gets none
source: CR 614.17
players: {Ana: {battlefield: [Tatterkite], hand: [Battlegrowth], mana: "{G}"}}
script: [{cast: Battlegrowth}]
expect: [{always: {card: Tatterkite, pt: 2/1}}, {outcomes: 1}]
---
id: rare/counters-by-player
title: Counters that a player puts are doubled, and an opponent's halved
source: CR 122.6
players: {Ana: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Battlegrowth], mana: "{G}"}, Nik: {hand: [Scar], mana: "{B}"}}
script: [{cast: Battlegrowth}, {cast: Scar}]
expect: [{always: {card: Vorinclex, pt: 8/8}}, {outcomes: 1}]
---
id: rare/counters-by-another
title: The player who is told to amass puts the counters
source: CR 701.47a
cards:
  - {name: Foreign Levy, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player amasses Orcs 2.}
  - {name: Tally Keeper, type_line: Enchantment, oracle_text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
players: {Ana: {battlefield: [Tally Keeper], hand: [Foreign Levy]}, Nik: {battlefield: [Tally Keeper]}}
script: [{cast: Foreign Levy, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 21}, {zone: battlefield, player: Nik, pt: 2/2}]}, {outcomes: 1}]
---
id: rare/damaged-together
title: Creatures that damage themselves at once make one event of it
source: CR 608.2f
cards: [{name: Pain Tally, type_line: Enchantment, oracle_text: "Whenever one or more creatures you control are dealt damage, you gain 1 life."}]
players: {Ana: {battlefield: [Pain Tally, Horned Turtle, Giant Spider], hand: [Wave of Reckoning], mana: {W: 5}}}
script: [{cast: Wave of Reckoning}]
expect: [{always: [{player: Ana, life: 21}, {card: Horned Turtle, damage: 1}, {card: Giant Spider, damage: 2}]}, {outcomes: 1}]
---
id: rare/exiled-instead-of-entering
title: A creature that was not cast is exiled instead of entering
source: CR 614.1a
players: {Ana: {graveyard: [Grizzly Bears], hand: [Zombify], mana: {B: 4}}, Nik: {battlefield: [Containment Priest]}}
script: [{cast: Zombify}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
id: rare/partial-redirection
title: Only the next 1 damage is dealt to the other creature
source: CR 614.9
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears], hand: [Carom, Lightning Bolt], mana: "{W}{W}{R}"}}
script: [{cast: Carom, targets: [Hill Giant, Grizzly Bears]}, {cast: Lightning Bolt, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, damage: 1}]}, {outcomes: 1}]
---
id: rare/hideaway
title: Hideaway exiles one of the top cards face down
source: CR 702.75a
cards: [{name: Secret Cellar, type_line: Land, oracle_text: Hideaway 2}]
players: {Ana: {hand: [Secret Cellar], library: [Forest, Island, Swamp]}}
script: [{play: Secret Cellar}]
expect: [{always: [{zone: exile, face_down: true, count: 1}, {zone: exile, is: [Land], count: 0}, {zone: library, player: Ana, count: 2}, {card: Swamp, zone: library}]}, {outcomes: 2}]
---
id: rare/last-known-deathtouch
title: A source that has left the battlefield still deals damage with deathtouch
source: CR 702.2e
cards: [{name: Venom Pod, type_line: Creature — Plant, power: "1", toughness: "1", oracle_text: "Deathtouch\nSacrifice this creature: It deals 1 damage to any target."}]
players: {Ana: {battlefield: [Venom Pod]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Venom Pod, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
id: rare/dig-for-a-land
title: Cards are revealed down to the first land, and no further
source: CR 701.20a
players: {Ana: {hand: [Treasure Hunt], library: [Forest, Grizzly Bears, Hill Giant], mana: {U: 2}}}
script: [{cast: Treasure Hunt}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: Hill Giant, zone: library}]}, {outcomes: 1}]
---
id: rare/dig-in-shuffled-library
title: Revealing from a shuffled library stops at the first nonland card
source: CR 701.24a
players: {Ana: {battlefield: [Soldier of Fortune], hand: [Treasure Hunt], library: [Forest, Grizzly Bears, Hill Giant], mana: {U: 2, R: 1}}}
script: [{activate: Soldier of Fortune, targets: [Ana]}, {cast: Treasure Hunt}]
expect: [{always: {zone: hand, is: [Creature], count: 1}}, {possible: {card: Forest, zone: hand}}, {possible: {card: Forest, zone: library}}]
---
id: rare/rule-change-ends
title: A ban on blocking reaches a later creature, and ends with the turn
source: CR 611.2c
players: {Ana: {battlefield: [Hill Giant], hand: [Falter], mana: {R: 2}}, Nik: {hand: [Ashcoat Bear], mana: {G: 2}}}
script:
  - {cast: Falter}
  - {cast: Ashcoat Bear}
  - {attack: [Hill Giant]}
  - {expect: [{illegal: {block: [{card: Ashcoat Bear, attacker: Hill Giant}]}}]}
  - {attack: [Hill Giant], at: {turn: 3, step: attackers}}
  - {block: [{card: Ashcoat Bear, attacker: Hill Giant}]}
expect: [{always: [{card: Ashcoat Bear, zone: graveyard}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: rare/copy-keeps-this-ability
title: A copy that keeps its ability can use it again
source: CR 707.9a
players: {Ana: {battlefield: [{card: Thespian's Stage, id: stage}, Forest], mana: {C: 2}}}
script: [{activate: stage, ability: 2, targets: [Forest]}]
expect: [{always: {card: Forest, count: 2}}, {outcomes: 1}]
---
id: rare/second-from-top
title: A creature put second from the top is the second card drawn
source: CR 401.7
players: {Ana: {battlefield: [Grizzly Bears], hand: [Chronostutter, Divination], library: [Forest, Island, Swamp], mana: {U: 9}}}
script: [{cast: Chronostutter}, {cast: Divination}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Island, zone: library}]}, {outcomes: 1}]
---
id: rare/nonland-name
title: A nonland name can be a creature's
source: CR 201.4a
players: {Ana: {hand: [Meddling Mage], mana: "{W}{U}"}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: Meddling Mage}, {choose: Shock}]
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
id: rare/nonland-name-refused
title: A nonland name cannot be a land's
source: CR 201.4a
players: {Ana: {hand: [Meddling Mage], mana: "{W}{U}"}, Nik: {battlefield: [Mountain]}}
script: [{cast: Meddling Mage}, {choose: Mountain}]
expect: [{script: illegal}]
---
id: rare/learn
title: Learning may trade a card in hand for a new one
source: CR 701.48a
players: {Ana: {hand: [Pop Quiz], library: [Forest, Island], mana: {U: 3}}}
script: [{cast: Pop Quiz}]
expect: [{possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}, {possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
id: rare/too-little-evidence
title: Evidence must reach the mana value asked for
source: CR 701.59a
players: {Ana: {battlefield: [Forensic Researcher], graveyard: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Serra Angel]}}
script: [{activate: Forensic Researcher, ability: 2}]
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Serra Angel, tapped: true}]}, {outcomes: 2}]
---
id: rare/manifest-two
title: Two cards are manifested one at a time
source: CR 701.40e
cards: [{name: Twin Shrouds, mana_cost: "{0}", type_line: Sorcery, oracle_text: Manifest the top two cards of your library.}]
players: {Ana: {hand: [Twin Shrouds], library: [Forest, Island, Swamp]}}
script: [{cast: Twin Shrouds}]
expect: [{always: [{zone: battlefield, face_down: true, pt: 2/2, count: 2}, {card: Swamp, zone: library}]}, {outcomes: 1}]
---
id: rare/time-travel
title: Time travel adds a time counter, removes one, or does neither
source: CR 701.56a
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {time: 2}}], hand: ["Wibbly-wobbly, Timey-wimey"], mana: {U: 2}}}
script: [{cast: "Wibbly-wobbly, Timey-wimey"}]
expect: [{possible: {card: Grizzly Bears, counters: {time: 1}}}, {possible: {card: Grizzly Bears, counters: {time: 3}}}, {outcomes: 3}]
---
id: rare/sized-token
title: An X/X token has the size that X had
source: CR 111.3
players: {Ana: {hand: [Slime Molding], mana: {G: 4}}}
script: [{cast: Slime Molding, x: 3}]
expect: [{always: {card: Ooze, pt: 3/3}}, {outcomes: 1}]
---
id: rare/transfigure
title: Transfigure finds a creature with the same mana value
source: CR 702.71a
players: {Ana: {battlefield: [Fleshwrither], library: [Grizzly Bears, Hill Giant], mana: {B: 3}}}
script: [{activate: Fleshwrither}]
expect: [{always: {card: Fleshwrither, zone: graveyard}}, {possible: {card: Hill Giant}}, {never: {card: Grizzly Bears}}, {outcomes: 2}]
---
id: rare/level-up
title: Levelling up adds a level counter
source: CR 702.87a
players: {Ana: {battlefield: [Student of Warfare], mana: {W: 2}}}
script: [{activate: Student of Warfare}, {activate: Student of Warfare}]
expect: [{always: {card: Student of Warfare, pt: 3/3, counters: {level: 2}, has: [first strike]}}, {outcomes: 1}]
---
id: rare/sneak
title: A creature that sneaks in is tapped and attacking
source: CR 702.190b
cards: [{name: Alley Shade, mana_cost: "{5}", type_line: Creature — Ninja, power: "3", toughness: "3", oracle_text: "Sneak {B}"}]
players: {Ana: {battlefield: [Grizzly Bears, Swamp], hand: [Alley Shade]}, Nik: {}}
script: [{attack: [Grizzly Bears]}, {cast: Alley Shade, at: blockers}]
expect: [{always: [{card: Alley Shade, tapped: true}, {card: Grizzly Bears, zone: hand}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: rare/bestow-falls-off
title: A bestowed Aura whose host gains protection becomes a creature
source: CR 702.103f
cards: [{name: Pale Ward, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains protection from white until end of turn.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Nyxborn Shieldmate, Pale Ward], mana: {W: 3}}}
script: [{cast: Nyxborn Shieldmate, with: [bestow]}, {cast: Pale Ward}]
expect: [{always: [{card: Nyxborn Shieldmate, is: [Creature], pt: 1/2}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: rare/bloodthirst-x
title: Bloodthirst X counts the damage dealt to opponents
source: CR 702.54b
players: {Ana: {hand: [Shock, Petrified Wood-Kin], mana: {R: 1, G: 7}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Petrified Wood-Kin}]
expect: [{always: {card: Petrified Wood-Kin, pt: 5/5}}, {outcomes: 1}]
---
id: rare/unleash
title: Unleash offers one counter
source: CR 702.98a
players: {Ana: {hand: [Rakdos Cackler], mana: "{R}"}}
script: [{cast: Rakdos Cackler}]
expect: [{possible: {card: Rakdos Cackler, pt: 2/2}}, {possible: {card: Rakdos Cackler, pt: 1/1}}, {outcomes: 2}]
---
id: rare/decayed
title: A decayed creature cannot block
source: CR 702.147a
cards: [{name: Rotten Husk, type_line: Creature — Zombie, power: "2", toughness: "2", oracle_text: Decayed}]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Rotten Husk]}}
script: [{attack: [Grizzly Bears]}, {block: any}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: rare/mayhem-land
title: A land with mayhem can be played on the turn that it was discarded
source: CR 702.187c
cards: [{name: Riot Square, type_line: Land, oracle_text: Mayhem}]
players: {Ana: {battlefield: [Wild Mongrel], hand: [Riot Square]}}
script: [{activate: Wild Mongrel}, {choose: red}, {play: Riot Square}]
expect: [{always: {card: Riot Square}}, {outcomes: 1}]
---
id: rare/merged-cards-part
title: Each card of a merged permanent goes to the graveyard
source: CR 730.3
players: {Ana: {battlefield: [{card: Grizzly Bears, id: bear}], hand: [{card: Gemrazer, id: beast}, Murder], mana: {G: 3, B: 3}}}
script: [{cast: beast, with: [mutate]}, {cast: Murder}]
expect: [{always: [{card: bear, zone: graveyard}, {card: beast, zone: graveyard}]}, {outcomes: 1}]
---
id: rare/entwine
title: Entwine buys both modes
source: CR 702.42a
players: {Ana: {hand: [Barbed Lightning], mana: {R: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Barbed Lightning, with: [entwine], targets: [Hill Giant, Nik]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 17}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: rare/gift
title: A spell gives the gift that was promised
source: CR 702.174j
cards: [{name: Kind Word, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Gift a card\nYou gain 2 life."}]
players: {Ana: {hand: [Kind Word]}, Nik: {library: [Forest]}}
script: [{cast: Kind Word, with: [gift]}]
expect: [{always: [{card: Forest, zone: hand}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: rare/protection-from-ability
title: Protection from red stops the ability of a red source only
source: CR 702.16b
players: {Ana: {battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}, Nik: {battlefield: [Silver Knight]}}
expect: [{illegal: {activate: Prodigal Pyromancer, targets: [Silver Knight]}}, {legal: {activate: Prodigal Sorcerer, targets: [Silver Knight]}}]
---
id: rare/gravestorm
title: Gravestorm copies a spell for each permanent put into a graveyard
source: CR 702.69a
cards: [{name: Grave Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life.\nGravestorm"}]
players: {Ana: {battlefield: [Mogg Fanatic], hand: [Grave Toll]}, Nik: {}}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {cast: Grave Toll}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
id: rare/virtuous-role
title: A Virtuous Role counts its controller's enchantments
source: CR 111.10p
players: {Ana: {battlefield: [Grizzly Bears, Reconnaissance], hand: [Ellivere of the Wild Court], mana: {G: 2, W: 2}}}
script: [{cast: Ellivere of the Wild Court}]
expect: [{always: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 1}]
---
id: rare/cumulative-mana
title: Cumulative upkeep asks for its mana once for each age counter
source: CR 702.24a
players: {Ana: {battlefield: [{card: Illusionary Forces, counters: {age: 1}}, 3 Island]}}
turn: {before: upkeep}
expect: [{possible: [{card: Illusionary Forces, counters: {age: 2}}, {card: Island, tapped: true, count: 2}]}, {possible: {card: Illusionary Forces, zone: graveyard}}, {outcomes: 2}]
---
id: rare/echo-newly-arrived
title: Echo is due for a creature that came since the last upkeep
source: CR 702.30a
players: {Ana: {battlefield: [{card: Goblin Patrol, sick: true}]}}
turn: {number: 3, before: upkeep}
expect: [{always: {card: Goblin Patrol, zone: graveyard}}, {outcomes: 1}]
---
id: rare/devotion
title: Devotion counts the symbols of one colour
source: CR 700.5
players: {Ana: {battlefield: [Black Knight, Grizzly Bears], hand: [Gray Merchant of Asphodel], mana: {B: 5}}, Nik: {}}
script: [{cast: Gray Merchant of Asphodel}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
id: rare/multicoloured
title: Only a creature of several colours is multicoloured
source: CR 105.2b
players: {Ana: {battlefield: [Glass of the Guildpact, Watchwolf, Grizzly Bears]}}
expect: [{always: [{card: Watchwolf, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: rare/ample-library
title: A library that is left out has more than a few cards
source: CR 401.1
cards: [{name: Well Read, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "This creature gets +2/+2 as long as you have five or more cards in your library."}]
players: {Ana: {battlefield: [Well Read]}}
expect: [{always: {card: Well Read, pt: 3/3}}, {outcomes: 1}]
---
id: rare/could-produce-if
title: A triggered ability counts towards what could be produced while its condition holds
source: CR 106.7
cards: [{name: Dawn Spring, type_line: Land, oracle_text: "At the beginning of your upkeep, if you control a creature, add {G}."}]
players: {Ana: {battlefield: [Dawn Spring, Grizzly Bears]}, Nik: {battlefield: [Dawn Spring]}}
expect: [{always: [{card: Dawn Spring, player: Ana, could_produce: [G]}, {card: Dawn Spring, player: Nik, could_produce: []}]}]
---
id: rare/restricted-and-uncounterable
title: Mana that is both restricted and shields a spell pays for what it names
source: CR 106.6
players: {Ana: {battlefield: [Delighted Halfling], hand: ["Isamaru, Hound of Konda"]}, Nik: {hand: [Counterspell], mana: {U: 2}}}
script: [{cast: Isamaru}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Isamaru}}, {outcomes: 1}]
---
id: rare/mana-from-creatures
title: A spell that takes only creatures' mana leaves the lands alone
source: CR 601.2h
players: {Ana: {battlefield: [2 Llanowar Elves, 2 Forest], hand: [Myr Superion]}}
script: [{cast: Myr Superion}]
expect: [{always: [{card: Myr Superion}, {card: Llanowar Elves, tapped: true, count: 2}, {card: Forest, tapped: false, count: 2}]}, {outcomes: 1}]
---
id: rare/any-type-for-creatures
title: Mana of any type pays for creature spells only
source: CR 118.14
players: {Ana: {battlefield: [Vizier of the Menagerie, Island], hand: [Savannah Lions, Shock], library: []}}
expect: [{legal: {cast: Savannah Lions}}, {illegal: {cast: Shock}}]
---
id: rare/tapped-to-untap
title: A creature taps for the mana of its own untap ability
source: CR 602.2b
cards: [{name: Spring Coil, type_line: Artifact Creature — Construct, power: "1", toughness: "1", oracle_text: "{T}: Add {C}.\n{1}, {Q}: You gain 1 life."}]
players: {Ana: {battlefield: [Spring Coil]}}
script: [{activate: Spring Coil, ability: 2}]
expect: [{always: [{player: Ana, life: 21}, {card: Spring Coil, tapped: false}]}, {outcomes: 1}]
---
id: rare/expend
title: The fourth mana spent on spells is expended once
source: CR 700.14
players: {Ana: {battlefield: [Teapot Slinger], hand: [3 Grizzly Bears], mana: {G: 6}}, Nik: {}}
script: [{cast: Grizzly Bears}, {expect: [{always: {player: Nik, life: 20}}]}, {cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: rare/any-player-activates
title: An opponent may use an ability that any player may activate
source: CR 602.2
players: {Ana: {battlefield: [Sailmonger]}, Nik: {battlefield: [Grizzly Bears], mana: {G: 2}}}
script: [{activate: Sailmonger, by: Nik, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, has: [flying]}, {player: Nik, mana: ""}]}, {outcomes: 1}]
---
id: rare/once-each-turn
title: An ability limited to once each turn cannot be used twice
source: CR 602.5b
players: {Ana: {battlefield: [Basking Rootwalla], mana: {G: 4}}}
script: [{activate: Basking Rootwalla}]
expect: [{always: {card: Basking Rootwalla, pt: 3/3}}, {illegal: {activate: Basking Rootwalla}}]
---
id: rare/crime
title: To target an opponent's creature is a crime, and one's own is not
source: CR 700.13
players: {Ana: {battlefield: [Omenport Vigilante], hand: [2 Jump], mana: {U: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Jump, targets: [Omenport Vigilante]}, {expect: [{always: {card: Omenport Vigilante, lacks: [double strike]}}]}, {cast: Jump, targets: [Grizzly Bears]}]
expect: [{always: {card: Omenport Vigilante, has: [double strike]}}, {outcomes: 1}]
---
id: rare/life-cannot-be-paid
title: A player whose life total can't change cannot pay life
source: CR 119.8
players: {Ana: {battlefield: [Platinum Emperion, Greed], mana: "{B}"}}
expect: [{illegal: {activate: Greed}, because: ["119.8"]}]
---
id: rare/land-on-another-turn
title: No land is played on another player's turn
source: CR 305.3
players: {Ana: {}, Nik: {hand: [Forest]}}
expect: [{illegal: {play: Forest, by: Nik}, because: ["305.3"]}]
---
id: rare/play-a-nonland
title: The spell face of a modal card cannot be played as a land
source: CR 305.1
players: {Ana: {hand: [Bala Ged Recovery, Grizzly Bears]}}
expect: [{illegal: {play: Bala Ged Recovery}, because: ["305.1"]}, {illegal: {play: Grizzly Bears}, because: ["305.1"]}, {legal: {play: Bala Ged Sanctuary}}]
---
id: rare/lent-lifelink
title: A spell that is given lifelink gains life
source: CR 702.15b
cards: [{name: Warm Hearth, type_line: Enchantment, oracle_text: Instant and sorcery spells you cast have lifelink.}]
players: {Ana: {battlefield: [Warm Hearth], hand: [Shock], mana: "{R}"}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: rare/times-kicked
title: A spell with two kickers counts each one paid
source: CR 702.33d
cards: [{name: Twice Shy, mana_cost: "{0}", type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "Kicker {G} and/or {R}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}]
players: {Ana: {hand: [Twice Shy], mana: "{G}{R}"}}
script: [{cast: Twice Shy}]
expect: [{possible: {card: Twice Shy, pt: 3/3}}, {possible: {card: Twice Shy, pt: 2/2}}, {outcomes: 4}]
---
id: rare/omen
title: An Omen that resolves is shuffled into the library
source: CR 720.3d
players: {Ana: {hand: [Sagu Wildling], library: [Island], mana: "{G}"}}
script: [{cast: Roost Seek}]
expect: [{always: [{card: Sagu Wildling, zone: library}, {zone: graveyard, count: 0}]}, {outcomes: 2}]
---
id: rare/adventure-skips-graveyard
title: An Adventure that resolves never reaches the graveyard
source: CR 715.3d
cards: [{name: Grave Ledger, type_line: Enchantment, oracle_text: "Whenever a card is put into your graveyard from anywhere, you gain 1 life."}]
players: {Ana: {battlefield: [Grave Ledger], hand: [Bonecrusher Giant], mana: {R: 2}}, Nik: {}}
script: [{cast: Stomp, targets: [Nik]}]
expect: [{always: [{card: Bonecrusher Giant, zone: exile}, {zone: graveyard, count: 0}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
id: rare/change-the-target
title: A target that is changed must become another legal one
source: CR 115.7a
players: {Ana: {hand: [Shock], mana: "{R}"}, Nik: {hand: [Swerve], mana: "{U}{R}"}}
script: [{cast: Shock, targets: [Nik]}, {cast: Swerve, respond: true}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
id: rare/x-cards-at-random
title: X is announced for a cost that discards X cards at random
source: CR 107.3a
players: {Ana: {battlefield: [2 Forest], hand: [Devastating Dreams, Island], mana: {R: 2}}}
script: [{cast: Devastating Dreams, x: 1}]
expect: [{always: [{card: Forest, count: 1}, {card: Island, zone: graveyard}]}, {outcomes: 1}]
---
id: rare/their-next-untap
title: Creatures held for a player's next untap step untap in the one after
source: CR 502.3
players: {Ana: {hand: [Misstep], mana: {U: 2}}, Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
script: [{cast: Misstep, targets: [Nik]}, {expect: [{always: {card: Grizzly Bears, tapped: true}}], at: {turn: 2, step: upkeep}}]
until: {turn: 4, step: upkeep}
expect: [{always: {card: Grizzly Bears, tapped: false}}, {outcomes: 1}]
---
id: rare/phases-out-again
title: A permanent with phasing that has phased in phases out a turn later
source: CR 702.26a
players: {Ana: {battlefield: [{card: Merfolk Raiders, phased_out: true}]}}
turn: {before: untap}
script: [{expect: [{always: {card: Merfolk Raiders}}], at: upkeep}]
until: {turn: 3, step: upkeep}
expect: [{never: {card: Merfolk Raiders}}, {outcomes: 1}]
---
id: rare/earlier-spells
title: Storm counts the spells cast earlier in the turn
source: CR 702.40a
players: {Ana: {hand: [Weather the Storm], mana: {G: 2}, this_turn: {spells_cast: 2}}}
script: [{cast: Weather the Storm}]
expect: [{always: {player: Ana, life: 29}}, {outcomes: 1}]
---
id: rare/order-after-extra-turn
title: After another player's extra turn, the turns go on from where they were
source: CR 500.7
cards: [{name: Hourglass, type_line: Artifact, oracle_text: "At the beginning of your upkeep, you gain 1 life."}]
players: {Ana: {battlefield: [Hourglass], hand: [Time Warp], mana: {U: 5}}, Nik: {battlefield: [Hourglass]}}
turn: {step: main2}
script: [{cast: Time Warp, targets: [Nik]}, {expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 22}]}], at: {turn: 3, step: draw}}]
until: {turn: 5, step: upkeep}
expect: [{always: [{player: Ana, life: 21}, {player: Nik, life: 23}]}, {outcomes: 1}]
---
id: rare/battle-without-siege
title: A battle that is no Siege is protected by its controller
source: CR 310.8a
cards: [{name: Border Skirmish, mana_cost: "{0}", type_line: Battle, defense: "3"}]
players: {Ana: {hand: [Border Skirmish]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Border Skirmish}, {attack: [{card: Grizzly Bears, defender: Border Skirmish}], at: {turn: 2, step: attackers}}]
expect: [{always: {card: Border Skirmish, counters: {defense: 1}}}, {outcomes: 1}]
---
id: rare/phased-out-leaves-with-owner
title: A phased-out permanent leaves the game with its owner
source: CR 702.26k
players: {Ana: {}, Nik: {battlefield: [{card: Grizzly Bears, owner: Eve, phased_out: true}]}, Eve: {}}
turn: {step: end}
script: [{concede: true, by: Eve}]
until: {turn: 2, step: upkeep}
expect: [{never: {card: Grizzly Bears}}, {always: {player: Nik, result: playing}}, {outcomes: 1}]
---
id: rare/loser-triggers-nothing
title: The trigger of a player who has just lost is not put on the stack
source: CR 800.4d
players: {Ana: {hand: [Earthquake], mana: {R: 3}}, Nik: {life: 2, battlefield: [Mogg Maniac]}, Eve: {}}
script: [{cast: Earthquake, x: 2}]
expect: [{always: [{player: Nik, result: lost}, {player: Ana, life: 18}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
id: rare/enter-attacking-named
title: A creature enters attacking the player that its effect names
source: CR 508.4
players: {Ana: {battlefield: [Kaalia of the Vast], hand: [Serra Angel]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Kaalia of the Vast, defender: Eve}]}]
expect: [{always: {player: Nik, life: 20}}, {possible: {player: Eve, life: 14}}, {possible: {player: Eve, life: 18}}, {outcomes: 2}]
---
id: rare/dearer-ability
title: An effect raises the cost of a white enchantment's ability
source: CR 602.2b
players: {Ana: {battlefield: [Gloom, Mobilization], mana: {W: 6}}}
script: [{activate: Mobilization}]
expect: [{always: [{card: Soldier, count: 1}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: rare/special-action-x
title: X is chosen for the cost of a special action
source: CR 107.3d
cards: [{name: Shy Hydra, mana_cost: "{5}", type_line: Creature — Hydra, power: "3", toughness: "3", oracle_text: "Morph {X}{G}"}]
players: {Ana: {battlefield: [{card: Shy Hydra, face_down: true, id: hydra}], mana: {G: 3}}}
script: [{special: hydra, kind: turn_face_up, x: 2}]
expect: [{always: [{card: Shy Hydra, pt: 3/3}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: rare/exact-life-loss
title: An ability triggers only on a loss of exactly 1 life
source: CR 603.2
cards: [{name: Small Mercy, type_line: Enchantment, oracle_text: "Whenever one or more opponents each lose exactly 1 life, you gain 5 life."}]
players: {Ana: {battlefield: [Small Mercy, Prodigal Sorcerer], hand: [Shock], mana: "{R}"}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 25}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: rare/one-target-changed
title: A spell's first target cannot be changed to its "other" target
source: CR 115.7b
players: {Ana: {hand: [Arc Trail], mana: {R: 2}}, Nik: {battlefield: [Spellskite], mana: "{U}"}}
script: [{cast: Arc Trail, targets: [Nik, Spellskite]}, {activate: Spellskite, respond: true}]
expect: [{always: {card: Spellskite, damage: 1}}, {possible: {player: Nik, life: 18}}]
---
id: rare/later-loss-of-abilities
title: An ability that a later spell takes away grants nothing
source: CR 613.8a
cards:
  - {name: Wing Giver, type_line: Creature — Bird, power: "1", toughness: "1", oracle_text: Other creatures you control have flying.}
  - {name: Hush, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses all abilities until end of turn.}
players: {Ana: {battlefield: [Wing Giver, Grizzly Bears], hand: [Hush]}}
script: [{cast: Hush, targets: [Wing Giver]}]
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: rare/shuffled-cards-keep-order
title: The top card of a shuffled library stays on top once it is seen
source: CR 701.24a
cards: [{name: Stir and Peek, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Shuffle your library.\nReveal the top card of your library. You gain life equal to its mana value.\nDraw a card."}]
players: {Ana: {hand: [Stir and Peek], library: [Forest, Grizzly Bears]}}
script: [{cast: Stir and Peek}]
expect: [{possible: [{card: Forest, zone: hand}, {player: Ana, life: 20}]}, {possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 22}]}, {outcomes: 2}]
---
id: rare/blocker-of-removed-attacker
title: A creature no longer blocks an attacker that was removed from combat
source: CR 506.4
cards: [{name: Thorn Runner, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{0}: This creature deals 1 damage to target creature blocking it."}]
players: {Ana: {battlefield: [Thorn Runner, Reconnaissance]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {attack: [Thorn Runner]}
  - {block: [{card: Hill Giant, attacker: Thorn Runner}]}
  - {expect: [{legal: {activate: Thorn Runner}}]}
  - {activate: Reconnaissance}
  - {expect: [{illegal: {activate: Thorn Runner}}]}
expect: [{always: {card: Thorn Runner, attacking: false}}, {outcomes: 1}]
---
id: rare/option-done-in-part
title: With neither option possible in full, one is done as far as it can be
source: CR 609.3
cards: [{name: Hard Bargain, mana_cost: "{0}", type_line: Sorcery, oracle_text: Sacrifice two creatures or discard two cards.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Hard Bargain, Forest]}}
script: [{cast: Hard Bargain}]
expect: [{always: {zone: graveyard, count: 2}}, {outcomes: 2}]
