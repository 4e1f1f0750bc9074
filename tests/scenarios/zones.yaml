# Zone changes and libraries.
title: Cards are drawn from the top
players:
  Ana: {mana: {U: 3}, hand: [Divination], library: [Shock, 3 Forest, Island]}
script:
  - {cast: Divination}
expect:
  - always: [{card: Shock, zone: hand}, {card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 2}]
  - outcomes: 1
---
title: Milling takes as many as there are
players:
  Ana: {mana: "{U}", hand: [Tome Scour]}
  Nik: {library: [2 Forest, Island]}
script:
  - {cast: Tome Scour, targets: [Nik]}
expect:
  - always: [{zone: graveyard, player: Nik, count: 3}, {player: Nik, result: playing}]
  - outcomes: 1
---
title: Unknown cards can be milled
players:
  Ana: {mana: "{U}", hand: [Tome Scour]}
script:
  - {cast: Tome Scour, targets: [Opponent]}
expect:
  - always: {zone: graveyard, player: Opponent, count: 5}
  - outcomes: 1
---
title: Scrying two has six results
cards:
  - {name: Peer, mana_cost: "{U}", type_line: Sorcery, oracle_text: Scry 2.}
players:
  Ana: {mana: "{U}", hand: [Peer], library: [Forest, Island, Swamp]}
script:
  - {cast: Peer}
expect:
  - outcomes: 6
---
title: Scrying unknown cards changes nothing
players:
  Ana: {mana: "{U}", hand: [Opt]}
script:
  - {cast: Opt}
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 1
---
title: Surveilling bins the top card or keeps it
players:
  Ana: {mana: "{U}", hand: [Consider], library: [Forest, Island]}
script:
  - {cast: Consider}
expect:
  - possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]
  - possible: {card: Forest, zone: hand}
  - outcomes: 2
---
title: A search for a quality may find nothing
source: CR 701.23b
players:
  Ana: {mana: {G: 2}, hand: [Rampant Growth], library: [3 Forest, Shock, Island]}
script:
  - {cast: Rampant Growth}
expect:
  - possible: [{card: Forest, tapped: true}, {card: Forest, zone: library, count: 2}]
  - possible: {zone: battlefield, count: 0}
  - outcomes: 3
---
title: A search for two takes them from a pile
players:
  Ana: {mana: {G: 4}, hand: [Explosive Vegetation], library: [5 Forest, Island]}
script:
  - {cast: Explosive Vegetation}
expect:
  - possible: [{card: Forest, count: 2}, {card: Forest, zone: library, count: 3}]
  - outcomes: 5
---
title: A search for any card must find one
source: CR 701.23d
players:
  Ana: {mana: {B: 2}, hand: [Demonic Tutor], library: [3 Forest, Shock]}
script:
  - {cast: Demonic Tutor}
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 2
---
title: A card put on top after the shuffle is the next one drawn
players:
  Ana: {mana: "{B}{U}", hand: [Vampiric Tutor, Reach Through Mists], library: [3 Forest, Shock]}
script:
  - {cast: Vampiric Tutor}
  - {choose: Shock}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Shock, zone: hand}
  - outcomes: 1
---
title: A shuffled library can yield any of its cards
players:
  Ana: {mana: "{G}{G}{U}", hand: [Rampant Growth, Reach Through Mists], library: [Forest, 2 Shock, Opt]}
script:
  - {cast: Rampant Growth}
  - {choose: Forest}
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Opt, zone: hand}
  - outcomes: 2
---
title: Cards go back on top in any order
players:
  Ana: {mana: "{U}", hand: [Brainstorm], library: [Forest, Island, Swamp, Plains]}
script:
  - {cast: Brainstorm}
expect:
  - outcomes: 6
---
title: Cards are revealed down to the first that fits
players:
  Ana: {mana: {U: 2}, hand: [Treasure Hunt], library: [3 Forest, Island, Shock, Swamp]}
script:
  - {cast: Treasure Hunt}
expect:
  - always: [{zone: hand, count: 5}, {card: Swamp, zone: library}]
  - outcomes: 1
---
title: A flickered creature is a new object
source: CR 400.7
players:
  Ana: {mana: "{W}", hand: [Cloudshift], battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]}
script:
  - {cast: Cloudshift}
expect:
  - always: {card: Grizzly Bears, tapped: false, pt: 2/2}
  - outcomes: 1
---
title: A flickered token does not come back
source: CR 111.8
players:
  Ana: {mana: {W: 3}, hand: [Raise the Alarm, Cloudshift]}
script:
  - {cast: Raise the Alarm}
  - {cast: Cloudshift}
expect:
  - always: {card: Soldier, count: 1}
  - outcomes: 1
---
title: A delayed trigger finds the exiled card
players:
  Ana: {mana: {W: 3}, hand: [Flickerwisp]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Flickerwisp}
  - expect: [{always: {card: Grizzly Bears, zone: exile}}]
until: end
expect:
  - always: {card: Grizzly Bears, player: Nik}
  - outcomes: 1
---
title: Cards exiled until two permanents leave come back together
source: CR 610.3d example 1
tags: [cr-example]
players:
  Ana: {mana: {W: 10}, hand: [2 Banisher Priest, Day of Judgment]}
  Nik: {battlefield: [2 Soul Warden]}
script:
  - {cast: Banisher Priest}
  - {cast: Banisher Priest}
  - {cast: Day of Judgment}
expect:
  - always: [{card: Soul Warden, count: 2}, {player: Nik, life: 25}]
  - outcomes: 1
---
title: Nothing is exiled until a permanent leaves that has already left
source: CR 610.3b
players:
  Ana: {mana: {W: 3}, hand: [Banisher Priest]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Grizzly Bears]}
script:
  - {cast: Banisher Priest}
  - {resolve: 1}
  - {cast: Shock, targets: [Banisher Priest], respond: true}
expect:
  - always: {card: Grizzly Bears}
  - outcomes: 1
---
title: An Aura put onto the battlefield picks its host
source: CR 303.4f
players:
  Ana: {mana: {W: 4}, hand: [Replenish], graveyard: [Pacifism, Wild Growth]}
  Nik: {battlefield: [Grizzly Bears, Gladecover Scout]}
script:
  - {cast: Replenish}
expect:
  - always: {card: Wild Growth, zone: graveyard}
  - possible: {card: Pacifism, attached_to: Gladecover Scout}
  - outcomes: 2
---
title: A library is shuffled though no card goes into it
source: CR 701.24d example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3, U: 1}, hand: [Loaming Shaman, Reach Through Mists], library: [Forest, Island]}
script:
  - {cast: Loaming Shaman}
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
title: A library is shuffled though the card has gone elsewhere
source: CR 701.24c example 1
tags: [cr-example]
cards:
  - {name: Homing Beast, mana_cost: "{U}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "When Homing Beast is put into a graveyard from anywhere, shuffle it into its owner's library."}
players:
  Ana: {mana: "{R}{B}", hand: [Shock, Cremate], battlefield: [Homing Beast], library: [Swamp, Forest, Island]}
script:
  - {cast: Shock, targets: [Homing Beast]}
  - {resolve: 1}
  - {cast: Cremate, targets: [Homing Beast], respond: true}
until: {turn: 3, step: main1}
expect:
  - always: {card: Homing Beast, zone: exile}
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
title: A search must find the copy in the graveyard, and may miss those in the library
source: CR 701.23b example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 4}, hand: [Splinter]}
  Nik: {battlefield: [Howling Mine], graveyard: [Howling Mine], library: [2 Howling Mine, Forest]}
script:
  - {cast: Splinter}
expect:
  - always: {zone: graveyard, player: Nik, count: 0}
  - outcomes: 3
---
title: A card put on top as the library is shuffled stays on top
source: CR 701.24g example 1
tags: [cr-example]
cards:
  - {name: Mass Offering, mana_cost: "{B}", type_line: Sorcery, oracle_text: Sacrifice all creatures you control.}
players:
  Ana: {mana: "{B}{U}", hand: [Mass Offering, Reach Through Mists], battlefield: [Darksteel Colossus, Gravebane Zombie], library: [Forest, Island]}
script:
  - {cast: Mass Offering}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Gravebane Zombie, zone: hand}
  - outcomes: 1
---
title: The rest of the revealed cards are shuffled back
players:
  Ana: {mana: {U: 4}, hand: [Polymorph], battlefield: [Grizzly Bears], library: [3 Forest, Craw Wurm, Hill Giant]}
script:
  - {cast: Polymorph}
expect:
  - always: [{card: Craw Wurm}, {zone: library, player: Ana, count: 4}]
  - outcomes: 1
---
title: A card put third from the top is drawn third
cards:
  - {name: Bury Deep, mana_cost: "{U}", type_line: Instant, oracle_text: Put target creature into its owner's library third from the top.}
players:
  Ana: {mana: {U: 5}, hand: [Bury Deep, Divination, Reach Through Mists], battlefield: [Grizzly Bears], library: [4 Forest]}
script:
  - {cast: Bury Deep}
  - {cast: Divination}
  - expect: [{always: {card: Forest, zone: hand, count: 2}}]
  - {cast: Reach Through Mists}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
title: A search for the name of no card finds nothing
source: CR 701.23c example 1
tags: [cr-example]
cards:
  - name: Erase Thought
    mana_cost: "{2}{U}{B}"
    type_line: Sorcery
    oracle_text: Target player reveals their hand. You choose a nonland card from it. Search that player's graveyard, hand, and library for all cards with the same name as that card and exile them. Then that player shuffles.
players:
  Ana: {mana: {U: 2, B: 2}, hand: [Erase Thought]}
  Nik: {graveyard: [Shock], library: [Shock, Forest]}
script:
  - {cast: Erase Thought, targets: [Nik]}
expect:
  - always: {zone: exile, count: 0}
  - outcomes: 1
---
title: A player orders the timestamps of permanents that enter together
source: CR 613.7m
players:
  Ana: {mana: {W: 4}, hand: [Replenish], graveyard: [Humility, Opalescence]}
script:
  - {cast: Replenish}
expect:
  - possible: {card: Humility, pt: 1/1}
  - possible: {card: Humility, pt: 4/4}
  - outcomes: 2
---
title: A card exiled face down is nothing until it leaves exile
source: CR 406.3a
players:
  Ana: {battlefield: [Bomat Courier, Mountain], library: [Craw Wurm]}
script:
  - {attack: [Bomat Courier]}
  - {resolve: all}
  - expect: [{always: {zone: exile, face_down: true, is_not: [creature]}}]
  - {activate: Bomat Courier}
expect:
  - always: {card: Craw Wurm, zone: hand}
  - outcomes: 1
---
title: A permanent that "is" an enchantment enters as one
source: CR 611.2e example 1
tags: [cr-example]
cards:
  - {name: Ideal Return, mana_cost: "{U}", type_line: Sorcery, oracle_text: Return target creature card from your graveyard to the battlefield. That creature is an enchantment in addition to its other types.}
players:
  Ana: {mana: "{U}", hand: [Ideal Return], graveyard: [Grizzly Bears], battlefield: [Grim Guardian]}
script:
  - {cast: Ideal Return}
expect:
  - always: {player: Opponent, life: 19}
  - outcomes: 1
---
title: A spell cast with flashback is exiled, and its owner still shuffles
source: CR 701.24c example 2
tags: [cr-example]
players:
  Ana: {mana: {R: 2, B: 2, U: 1}, hand: [Recoup, Reach Through Mists], graveyard: [Black Sun's Zenith], library: [Forest, Island]}
script:
  - {cast: Recoup}
  - {cast: Black Sun's Zenith, x: 0}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Black Sun's Zenith, zone: exile}
  - possible: {card: Island, zone: hand}
---
title: A card picked after it was moved is not among the rest
cards:
  - {name: Sift Ashes, mana_cost: "{U}", type_line: Sorcery, oracle_text: Exile the top three cards of your library. Put one of those cards into your hand and the rest into your graveyard.}
players:
  Ana: {mana: "{U}", hand: [Sift Ashes], library: [Forest, Island, Swamp]}
script:
  - {cast: Sift Ashes}
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 3}]
  - outcomes: 3
---
title: An exiled card that is turned face up is a creature card again
players:
  Ana: {mana: {C: 4, G: 2}, hand: [Summoner's Egg, Naturalize, Craw Wurm]}
script:
  - {cast: Summoner's Egg}
  - {choose: true}
  - {cast: Naturalize}
expect:
  - always: {card: Craw Wurm, zone: battlefield}
  - outcomes: 1
---
title: A token put on a library is not drawn
source: CR 111.6
cards:
  - {name: Undertow Lesson, mana_cost: '{U}', type_line: Instant, oracle_text: 'Put target creature on top of its owner''s library.

    Draw a card.'}
players:
  Ana: {battlefield: [Island, {token: Walker}], hand: [Undertow Lesson], library: [Forest]}
script: [{cast: Undertow Lesson}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
