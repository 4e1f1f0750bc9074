id: interactions/a-bounced-token-is-no-card-to
title: A bounced token is no card to discard
source: CR 111.6
players:
  Ana: {battlefield: [Island, 2 Swamp], hand: [Recoil]}
  Nik: {battlefield: [{token: Food}], hand: [Forest]}
script: [{cast: Recoil, targets: [Food]}]
expect: [{always: {card: Forest, zone: graveyard}}, {outcomes: 1}]
---
id: interactions/a-token-put-on-a-library-is
title: A token put on a library is not drawn
source: CR 111.6
cards:
  - {name: Undertow Lesson, mana_cost: '{U}', type_line: Instant, oracle_text: "Put target creature on top of its owner's library.\nDraw a card."}
players:
  Ana: {battlefield: [Island, {token: Walker}], hand: [Undertow Lesson], library: [Forest]}
script: [{cast: Undertow Lesson}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
---
id: interactions/losing-hexproof-loses-hexproof-from-a-colour
title: Losing hexproof loses hexproof from a colour too
source: CR 702.11e
players:
  Ana: {battlefield: [Shadowspear, 2 Plains], hand: [Swords to Plowshares]}
  Nik: {battlefield: [Knight of Malice]}
script: [{activate: Shadowspear, ability: 2}]
expect: [{legal: {cast: Swords to Plowshares, targets: [Knight of Malice]}}]
---
id: interactions/an-effect-that-ends-mid-resolution-gives
title: An effect that ends mid-resolution gives the creature back at once
source: CR 611.2b
cards:
  - {name: Fell Census, mana_cost: '{B}', type_line: Instant, oracle_text: Destroy target creature. You gain 1 life for each creature you control.}
players:
  Ana: {battlefield: [4 Island], hand: [Sower of Temptation]}
  Nik: {battlefield: [Grizzly Bears, Swamp], hand: [Fell Census]}
script: [{cast: Sower of Temptation}, {choose: Grizzly Bears}, {cast: Fell Census, targets: [Sower of Temptation]}]
expect: [{always: {player: Nik, life: 21}}, {outcomes: 1}]
---
id: interactions/world-permanents-that-enter-together-all-go
title: World permanents that enter together all go
source: CR 704.5k
players:
  Ana: {battlefield: [4 Plains], hand: [Replenish], graveyard: [Concordant Crossroads, Gravity Sphere]}
script: [{cast: Replenish}]
expect: [{always: {is: [enchantment], zone: battlefield, count: 0}}, {outcomes: 1}]
---
id: interactions/buyback-and-an-exiling-replacement-are-the
title: Buyback and an exiling replacement are the controller's choice
source: CR 616.1
players:
  Ana: {battlefield: [6 Island, Rest in Peace], hand: [Whispers of the Muse]}
script: [{cast: Whispers of the Muse, with: [buyback]}]
expect:
  - {possible: {card: Whispers of the Muse, zone: exile}}
  - {possible: {card: Whispers of the Muse, zone: hand}}
  - {outcomes: 2}
---
id: interactions/rebound-and-an-exiling-replacement-are-the
title: Rebound and an exiling replacement are the controller's choice
source: CR 616.1
players:
  Ana: {battlefield: [3 Mountain, Rest in Peace], hand: [Staggershock]}
  Nik: {}
script: [{cast: Staggershock, targets: [Nik]}]
expect: [{outcomes: 2}]
---
id: interactions/delve-pays-no-coloured-mana-whatever-mana
title: Delve pays no coloured mana whatever mana may be spent as
source: CR 702.66a
players:
  Ana: {battlefield: [Chromatic Orrery, Mycosynth Lattice], hand: [Treasure Cruise], graveyard: [8 Forest]}
script: [{activate: Chromatic Orrery, ability: 2}]
expect: [{illegal: {cast: Treasure Cruise, at: main2}}]
---
id: interactions/a-keywords-cost-of-two-parts-is
title: A keyword's cost of two parts is paid in full
source: CR 702.129a
players:
  Ana: {battlefield: [4 Plains], hand: [Forest], graveyard: [Sunscourge Champion]}
script: [{activate: Sunscourge Champion}]
expect: [{always: [{card: Forest, zone: graveyard}, {card: Plains, tapped: true, count: 4}]}, {outcomes: 1}]
---
id: interactions/an-equip-cost-of-two-parts-is
title: An equip cost of two parts is paid in full
source: CR 702.6a
cards:
  - {name: Thorn Ring, mana_cost: '{1}', type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +1/+1.\nEquip—{2}, Pay 2 life."}
players:
  Ana: {battlefield: [Thorn Ring, Grizzly Bears]}
expect: [{illegal: {activate: Thorn Ring}}]
---
id: interactions/two-hybrid-symbols-are-paid-in-one
title: Two hybrid symbols are paid in one of three ways
source: CR 107.4e example 1
tags: [cr-example]
cards: [{name: Twin Oath, mana_cost: '{G/W}{G/W}', type_line: Instant, oracle_text: You gain 1 life.}]
players:
  Ana: {mana: '{G}{G}{W}{W}', hand: [Twin Oath]}
script: [{cast: Twin Oath}]
expect:
  - {possible: {player: Ana, mana: '{G}{G}'}}
  - {possible: {player: Ana, mana: '{G}{W}'}}
  - {possible: {player: Ana, mana: '{W}{W}'}}
  - {outcomes: 3}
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
id: interactions/a-source-that-has-phased-out-still
title: A source that has phased out still deals its damage with lifelink
source: CR 702.26b
players:
  Ana: {battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}, Island], hand: [Slip Out the Back]}
  Nik: {}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Slip Out the Back, respond: true}]
expect: [{always: [{player: Nik, life: 19}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: interactions/teferi-keeps-an-instant-from-being-suspended
title: Teferi keeps an instant from being suspended out of turn
source: CR 702.62a
players:
  Ana: {battlefield: ['Teferi, Time Raveler']}
  Nik: {battlefield: [2 Swamp], hand: [Suspended Sentence]}
expect: [{illegal: {special: Suspended Sentence, kind: suspend}}]
---
id: interactions/a-spell-that-is-exiled-afterwards-still
title: A spell that is exiled afterwards still takes mana of any type
source: CR 118.14
players:
  Ana: {battlefield: [2 Mountain, Swamp], hand: [Dire Fleet Daredevil]}
  Nik: {graveyard: [Opt]}
script: [{cast: Dire Fleet Daredevil, pay: [2 Mountain]}, {cast: Opt, by: Ana}]
expect: [{always: {card: Opt, zone: exile}}, {outcomes: 1}]
---
id: interactions/life-for-a-confluence-is-paid-before
title: Life for a Confluence is paid before a Tomb's damage
source: CR 119.4
players:
  Ana: {life: 2, battlefield: [Ancient Tomb, Mana Confluence]}
expect: [{legal: {pay: '{3}'}}]
---
id: interactions/lurrus-judges-x-on-the-stack
title: Lurrus judges X on the stack
source: CR 601.3e
players:
  Ana: {battlefield: [Lurrus of the Dream-Den, 4 Plains], graveyard: [Walking Ballista]}
expect: [{legal: {cast: Walking Ballista, x: 1}}, {illegal: {cast: Walking Ballista, x: 2}}]
---
id: interactions/myriads-tokens-enter-together
title: Myriad's tokens enter together
source: CR 702.116a
players:
  Ana: {battlefield: [Warchief Giant, Woodland Champion]}
  Nik: {}
  Eve: {}
  Bo: {}
script: [{attack: [{card: Warchief Giant, defender: Nik}]}]
expect: [{possible: {triggered: Woodland Champion, count: 1}}, {never: {triggered: Woodland Champion, count: 2}}]
---
id: interactions/myriad-sends-one-copy-at-each-chosen
title: Myriad sends one copy at each chosen opponent
source: CR 702.116a
players:
  Ana: {battlefield: [Warchief Giant]}
  Nik: {}
  Eve: {}
  Bo: {}
script: [{attack: [{card: Warchief Giant, defender: Nik}]}]
expect: [{possible: [{player: Eve, life: 15}, {player: Bo, life: 15}]}, {outcomes: 4}]
---
id: interactions/a-free-cast-of-a-small-spell
title: A free cast of a small spell takes a plain card
source: CR 608.2g
players:
  Ana: {battlefield: [3 Mountain], hand: [Kari Zev's Expertise, Memnite], graveyard: [Fire // Ice]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Kari Zev's Expertise}]
expect: [{outcomes: 2}]
---
id: interactions/a-shield-may-take-some-of-each
title: A shield may take some of each of two lots
source: CR 615.7
cards:
  - {name: Thin Ward, mana_cost: '{W}', type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to any target this turn.}
players:
  Ana: {battlefield: [Cystbearer, Grizzly Bears]}
  Nik: {battlefield: [Plains], hand: [Thin Ward]}
script: [{attack: [Cystbearer, Grizzly Bears]}, {cast: Thin Ward, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19, counters: {poison: 1}}}, {outcomes: 3}]
---
id: interactions/a-stolen-creature-is-not-sacrificed-by
title: A stolen creature is not sacrificed by its old controller
source: CR 701.21a
players:
  Ana: {battlefield: [Sneak Attack, Mountain], hand: [Grizzly Bears]}
  Nik: {life: 20, battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - {activate: Sneak Attack}
  - {choose: true}
  - {cast: Act of Aggression, targets: [Grizzly Bears], pay: [5 Mountain]}
until: cleanup
expect: [{always: {card: Grizzly Bears}}]
---
id: interactions/killing-fiend-hunter-in-response-exiles-for
title: Killing Fiend Hunter in response can exile a creature for good
source: CR 607.2a
players:
  Ana: {battlefield: [3 Plains, Mountain], hand: [Fiend Hunter, Lightning Bolt]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Fiend Hunter, pay: [3 Plains]}
  - {resolve: 1}
  - {cast: Lightning Bolt, targets: [Fiend Hunter], respond: true}
expect: [{possible: {card: Grizzly Bears, zone: exile}}, {outcomes: 2}]
---
id: interactions/blinking-an-evoked-creature-saves-it
title: Blinking an evoked creature saves it
source: CR 400.7
players:
  Ana: {battlefield: [3 Island, Plains], hand: [Mulldrifter, Cloudshift]}
script: [{cast: Mulldrifter, with: [evoke], pay: [3 Island]}, {resolve: 1}, {cast: Cloudshift, respond: true}]
expect: [{always: [{card: Mulldrifter}, {zone: hand, player: Ana, count: 4}]}, {outcomes: 1}]
---
id: interactions/deathtouch-and-trample-need-one-damage-for
title: Deathtouch and trample need one damage for a blocker with protection
source: CR 702.19b
players:
  Ana: {battlefield: [Craw Wurm, {card: Rancor, attached_to: Craw Wurm}, {card: Basilisk Collar, attached_to: Craw Wurm}]}
  Nik: {battlefield: [Mirran Crusader]}
script: [{attack: [Craw Wurm]}, {block: [{card: Mirran Crusader, attacker: Craw Wurm}]}]
expect:
  - {possible: [{player: Nik, life: 13}, {player: Ana, life: 27}]}
  - {never: {player: Nik, life: 12}}
  - {outcomes: 8}
---
id: interactions/lifelink-saves-a-player-from-simultaneous-combat
title: Lifelink saves a player from simultaneous combat damage
source: CR 120.3f
players:
  Ana: {battlefield: [Hill Giant, Grizzly Bears]}
  Nik: {life: 2, battlefield: [Vampire Nighthawk]}
script: [{attack: [Hill Giant, Grizzly Bears]}, {block: [{card: Vampire Nighthawk, attacker: Hill Giant}]}]
expect: [{always: {player: Nik, life: 2, result: playing}}, {outcomes: 1}]
---
id: interactions/scales-and-season-apply-in-either-order
title: Scales and Season apply in either order
source: CR 616.1
players:
  Ana: {battlefield: [Doubling Season, Hardened Scales, 2 Forest], hand: [Walking Ballista]}
script: [{cast: Walking Ballista, x: 1}]
expect: [{possible: {card: Walking Ballista, pt: 3/3}}, {possible: {card: Walking Ballista, pt: 4/4}}, {outcomes: 2}]
---
id: interactions/damage-from-a-sacrificed-source-keeps-deathtouch
title: Damage from a sacrificed source keeps deathtouch
source: CR 113.7a
players:
  Ana: {battlefield: [Mogg Fanatic, {card: Basilisk Collar, attached_to: Mogg Fanatic}]}
  Nik: {battlefield: [Craw Wurm]}
script: [{activate: Mogg Fanatic, targets: [Craw Wurm]}]
expect: [{always: [{card: Craw Wurm, zone: graveyard}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: interactions/a-treasure-cannot-be-both-mana-and
title: A Treasure cannot be both mana and a sacrifice
source: CR 601.2h
players:
  Ana: {battlefield: [{token: Treasure}, Swamp], hand: [Deadly Dispute]}
expect: [{illegal: {cast: Deadly Dispute}}]
---
id: interactions/affinity-is-locked-before-artifacts-are-sacrificed
title: Affinity is locked before artifacts are sacrificed for mana
source: CR 601.2f
players:
  Ana: {battlefield: [{token: Treasure, count: 2}], hand: [Frogmite]}
script: [{cast: Frogmite}]
expect: [{always: {card: Frogmite}}, {outcomes: 1}]
---
id: interactions/deflecting-swat-may-turn-a-counterspell-on
title: A counterspell may be turned on the spell that changes its target
source: CR 115.7
players:
  Ana: {battlefield: [3 Mountain, Mountain], hand: [Shock, Deflecting Swat]}
  Nik: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Counterspell, respond: true}
  - {cast: Deflecting Swat, targets: [Counterspell], respond: true}
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
id: interactions/two-returning-triggers-return-a-creature-once
title: Two returning triggers return a creature once
source: CR 400.7
players:
  Ana: {battlefield: [Young Wolf, Mountain, Swamp], hand: [Shock, Feign Death]}
script: [{cast: Feign Death}, {cast: Shock, targets: [Young Wolf]}]
expect: [{always: {card: Young Wolf, pt: 2/2}}, {outcomes: 2}]
---
id: interactions/a-commander-sent-to-the-command-zone
title: A commander sent to the command zone still died
source: CR 903.9a
variant: commander
players:
  Ana: {battlefield: [{card: 'Kokusho, the Evening Star', commander: true}, 3 Swamp], hand: [Murder]}
  Nik: {}
script: [{cast: Murder}]
expect: [{always: {player: Nik, life: 35}}, {outcomes: 2}]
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
id: interactions/a-double-striker-with-trample-whose-blocker
title: A double striker with trample whose blocker died deals it all to the player
source: CR 702.19d
players:
  Ana: {battlefield: [Fencing Ace, {card: Rancor, attached_to: Fencing Ace}]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{attack: [Fencing Ace]}, {block: [{card: Llanowar Elves, attacker: Fencing Ace}]}]
expect: [{possible: {player: Nik, life: 15}}, {never: {player: Nik, life: 18}}, {outcomes: 3}]
---
id: interactions/teysa-dying-with-a-creature-doubles-its
title: Teysa dying with a creature doubles its trigger
source: CR 603.2d
players:
  Ana: {battlefield: [Teysa Karlov, Doomed Traveler, 4 Plains], hand: [Wrath of God]}
script: [{cast: Wrath of God}]
expect: [{always: {card: Spirit, count: 2}}, {outcomes: 1}]
---
id: interactions/a-chain-of-filters-pays
title: A chain of filters pays
source: CR 605.3a
players:
  Ana: {battlefield: [Plains, Azorius Signet, Izzet Signet, Gruul Signet], hand: [Hill Giant]}
script: [{cast: Hill Giant}]
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
---
id: interactions/a-permanent-may-be-turned-face-up
title: A permanent may be turned face up under split second
source: CR 702.61b
players:
  Ana: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  Nik: {battlefield: [{card: Willbender, face_down: true, id: it}, 2 Island]}
script: [{cast: Sudden Shock, targets: [it]}, {special: it, kind: turn_face_up, respond: true}]
expect: [{possible: {player: Ana, life: 18}}, {outcomes: 2}]
---
id: interactions/an-aura-cannot-enchant-what-enters-with
title: An Aura cannot enchant what enters with it
source: CR 303.4f
players:
  Ana: {battlefield: [6 Plains], hand: [Open the Vaults], graveyard: [Pacifism, Ornithopter]}
script: [{cast: Open the Vaults}]
expect: [{always: {card: Pacifism, zone: graveyard}}]
---
id: interactions/a-creature-that-must-attack-may-be
title: A creature that must attack goes for a planeswalker if that is free
source: CR 508.1d
players:
  Ana: {battlefield: [Bloodrock Cyclops]}
  Nik: {battlefield: [Ghostly Prison, Jace Beleren]}
expect: [{illegal: {attack: []}}]
---
id: interactions/show-and-tells-permanents-enter-together
title: Show and Tell's permanents enter together
source: CR 101.4
players:
  Ana: {battlefield: [3 Island], hand: [Show and Tell, Memnite]}
  Nik: {hand: [Soul Warden]}
script: [{cast: Show and Tell}]
expect: [{possible: {player: Nik, life: 21}}, {outcomes: 4}]
---
id: interactions/a-spell-that-ends-the-turn-goes
title: A spell that ends the turn goes on to its last instruction
source: CR 608.2m
cards:
  - {name: Last Hour, mana_cost: '{0}', type_line: Instant, oracle_text: "End the turn.\nAt the beginning of your next end step, you lose the game."}
players:
  Ana: {hand: [Last Hour]}
  Nik: {}
script: [{cast: Last Hour}, {expect: [{always: {player: Ana, result: playing}}], at: {turn: 2, step: upkeep}}]
until: {turn: 3, step: cleanup}
expect: [{always: [{player: Ana, result: lost}, {card: Last Hour, zone: exile}]}, {outcomes: 1}]
---
id: interactions/x-lets-a-card-reach-the-mana
title: X lets a card reach the mana value that a permission asks for
source: CR 601.3e
players:
  Ana: {battlefield: ['Glarb, Calamity''s Augur', 5 Mountain], library: [Blaze, Forest]}
expect: [{legal: {cast: Blaze, x: 3}}, {illegal: {cast: Blaze, x: 2}}]
