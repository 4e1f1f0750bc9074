id: gaps/events/one-trigger-for-two-pieces
title: Creatures that two players sacrifice in place of simultaneous damage die at once
source: CR 603.2c, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Death Tally, type_line: Artifact, oracle_text: "Whenever one or more creatures die, you gain 1 life."}
  - {name: Blood Price, type_line: Enchantment, oracle_text: "If damage would be dealt to a player, that player sacrifices a creature instead."}
players: {Ana: {battlefield: [Death Tally, Blood Price, Grizzly Bears], hand: [Flame Rift], mana: {R: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Flame Rift}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/events/unknown-type
title: How many creature cards were milled depends on the library
source: CR 701.17a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Mill two cards. You gain 1 life for each creature card in your graveyard."}
players: {Ana: {hand: [Grave Count]}}
script: [{cast: Grave Count}]
expect: [{always: {zone: graveyard, count: 3}}]
---
id: gaps/events/unknown-negation
title: How many other nonland cards were milled depends on the library
source: CR 701.17a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Reader, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "{0}: Mill two cards.\nThis creature gets +1/+1 for each other nonland card in your graveyard."}
players: {Ana: {battlefield: [Grave Reader]}}
script: [{activate: Grave Reader}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/unknown-mana-value-test
title: Which milled cards are cheap depends on the library
source: CR 202.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Cheap Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Mill two cards. You gain 1 life for each card with mana value 2 or less in your graveyard."}
players: {Ana: {hand: [Cheap Count]}}
script: [{cast: Cheap Count}]
expect: [{always: {zone: graveyard, count: 3}}]
---
id: gaps/events/unknown-mana-value
title: The mana value of a revealed card depends on the library
source: CR 202.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
turn: {before: upkeep}
players: {Ana: {battlefield: [Dark Confidant]}}
expect: [{always: {zone: hand, count: 1}}]
---
id: gaps/events/unknown-trigger
title: Whether milling triggers an ability depends on the library
source: CR 603.2
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {battlefield: ["Sidisi, Brood Tyrant", Ghoulcaller's Bell]}}
script: [{activate: Ghoulcaller's Bell}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/unknown-size
title: Half of a library that is left out is no known number
source: CR 401.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Deep Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each card in your library."}
players: {Ana: {hand: [Deep Count]}}
script: [{cast: Deep Count}]
expect: [{always: {card: Deep Count, zone: graveyard}}]
---
id: gaps/events/unknown-top
title: A bonus that goes by the top card depends on the library
source: CR 401.2
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {battlefield: [Mul Daya Channelers]}}
expect: [{always: {card: Mul Daya Channelers}}]
---
id: gaps/events/shuffled-top
title: After a shuffle, any card may be on top
source: CR 701.24a
tags: ["check says undecided: the answer depends on the top card"]
cards:
  - {name: Stir, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Shuffle your library."}
players: {Ana: {battlefield: [Mul Daya Channelers], hand: [Stir], library: [Forest, Grizzly Bears]}}
script: [{cast: Stir}]
expect: [{possible: {card: Mul Daya Channelers, pt: 5/5}}, {possible: {card: Mul Daya Channelers, pt: 2/2}}]
---
id: gaps/events/earlier-spell
title: Whether an earlier spell was a creature spell is not in the position
source: CR 608.2i
tags: ["check says undecided: the answer depends on events from before"]
cards:
  - {name: Beast Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature spell you've cast this turn."}
players: {Ana: {hand: [Beast Tally], this_turn: {spells_cast: 1}}}
script: [{cast: Beast Tally}]
expect: [{always: {card: Beast Tally, zone: graveyard}}]
---
id: gaps/events/type-gained-since
title: A land that became a creature after it entered did not enter as one
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Muster Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature you had enter the battlefield under your control this turn."}
players: {Ana: {hand: [Mutavault, Muster Tally], mana: {C: 1}}}
script: [{play: Mutavault}, {activate: Mutavault, ability: 2}, {cast: Muster Tally}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: gaps/events/type-lost-since
title: A creature that has since become a land still entered as a creature
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Muster Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature you had enter the battlefield under your control this turn."}
players: {Ana: {hand: [Ornithopter, Song of the Dryads, Muster Tally], mana: {G: 3}}}
script: [{cast: Ornithopter}, {cast: Song of the Dryads}, {cast: Muster Tally}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/events/which-defender
title: A spell's "defending player" is one of several, whom its controller picks
source: CR 802.2a
tags: ["check says unsupported: it is not clear which"]
cards:
  - {name: War Tax, mana_cost: "{0}", type_line: Instant, oracle_text: "Defending player loses 2 life."}
turn: {step: begin_combat}
players: {Ana: {hand: [War Tax]}, Nik: {}, Eve: {}}
script: [{cast: War Tax}]
expect: [{outcomes: 2}]
---
id: gaps/events/huge-product
title: A product too large to hold does not wrap round to nothing
source: CR 107.1
tags: ["check says undecided: a number grew too large"]
cards:
  - {name: Hoard, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: You gain 65536 life for each charge counter on this artifact."}
players: {Ana: {battlefield: [{card: Hoard, counters: {charge: 65536}}]}}
script: [{activate: Hoard}]
expect: [{never: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: gaps/events/second-copy-effect
title: Copying a Clone and then something else undoes the first copy's extra counter
source: CR 707.9e
tags: ["check says unsupported: a permanent enters as a copy a second"]
cards:
  - {name: Eager Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: "0", toughness: "0", oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it enters with an additional +1/+1 counter on it."}
players: {Ana: {battlefield: [{card: Clone, counters: {+1/+1: 1}}, Grizzly Bears], hand: [Eager Mimic]}}
script: [{cast: Eager Mimic}, {choose: true}, {choose: Clone}, {choose: true}, {choose: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, pt: 2/2, count: 2}}, {outcomes: 1}]
---
id: gaps/events/x-of-a-copy
title: A copy's enters replacement has no X of its own
source: CR 107.3m
tags: ["check says unsupported: a spell with X enters"]
cards:
  - {name: Costly Mimic, mana_cost: "{X}", type_line: Creature — Shapeshifter, power: "0", toughness: "0", oracle_text: "You may have this creature enter as a copy of any creature on the battlefield."}
players: {Ana: {battlefield: [{card: Endless One, counters: {+1/+1: 1}}], hand: [Costly Mimic], mana: {C: 2}}}
script: [{cast: Costly Mimic, x: 2}, {choose: true}]
expect: [{outcomes: 1}]
---
id: gaps/events/mana-value-of-the-card
title: "\"That card's mana value\" is the card's, though it enters as a copy"
source: CR 202.3
tags: ["check says unsupported: a card's mana value changed"]
players: {Ana: {graveyard: [Clone], hand: [Reanimate], mana: {B: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Reanimate}, {choose: true}]
expect: [{always: {player: Ana, life: 16}}, {outcomes: 1}]
---
id: gaps/events/colour-of-a-token
title: An effect on white tokens doubles Soldiers
source: CR 701.7b
tags: ["check says unsupported: a replacement effect tests tokens"]
cards:
  - {name: White Muster, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If one or more white tokens would be created under your control, twice that many of those tokens are created instead."}
players: {Ana: {battlefield: [White Muster], hand: [Raise the Alarm], mana: {W: 2}}}
script: [{cast: Raise the Alarm}]
expect: [{always: {card: Soldier, count: 4}}, {outcomes: 1}]
---
id: gaps/events/many-tokens
title: Five hundred and one tokens are created
source: CR 111.1
tags: ["check says undecided: too many tokens"]
cards:
  - {name: Great Muster, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create X 1/1 white Soldier creature tokens, where X is your life total."}
players: {Ana: {life: 501, hand: [Great Muster]}}
script: [{cast: Great Muster}]
expect: [{always: {card: Soldier, count: 501}}, {outcomes: 1}]
---
id: gaps/events/acting-on-a-replaced-draw
title: Nothing further is done to cards drawn in place of a draw
source: CR 121.6c
tags: ["check says unsupported: an effect goes on to use"]
facts:
  - installed(o(90), triggered(anywhere, event(begins(end), any, any, any), seq(draw(you, 1), discard(objects(this_way(event(drawn, any, any, any)))))))
  - lasting(o(90), once(forever))
  - bound(o(90), you, p(1))
turn: {before: end}
players: {Ana: {battlefield: [Thought Reflection], graveyard: [Laquatus's Creativity], library: [3 Forest]}}
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
id: gaps/events/two-players-wither
title: Each player puts the counters from their own source
source: CR 120.3d
tags: ["check says unsupported: damage from several players' sources"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Wall of Stone, attacking: Nik}]}, Bo: {}, Nik: {battlefield: [{card: Sickle Ripper, blocking: [Wall of Stone]}, "Vorinclex, Monstrous Raider"]}, Eve: {battlefield: [{card: Glistener Elf, blocking: [Wall of Stone]}]}}
expect: [{always: {card: Wall of Stone, counters: {-1/-1: 5}}}, {outcomes: 1}]
---
id: gaps/events/floor-and-doubled-loss
title: A floor and a doubled loss of life apply in the order that the player picks
source: CR 120.4c, 616.1
tags: ["check says unsupported: a floor under a life total meets"]
cards:
  - {name: Deep Cuts, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If an opponent would lose life, they lose twice that much life instead."}
players: {Ana: {battlefield: [Deep Cuts], hand: [Shock], mana: {R: 1}}, Nik: {life: 3, battlefield: [Ali from Cairo]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 1}}]
---
id: gaps/events/floor-and-doubled-gain
title: A doubled gain from lifelink counts before a floor does
source: CR 120.4c
tags: ["check says unsupported: a floor under a life total meets"]
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Craw Wurm, attacking: true}, {card: Ornithopter, attacking: true}]}, Nik: {life: 2, battlefield: [Worship, Boon Reflection, {card: Vampire Nighthawk, blocking: [Ornithopter]}]}}
expect: [{always: {player: Nik, life: 1}}, {outcomes: 1}]
---
id: gaps/events/floor-and-rider
title: A floor holds while other damage is prevented by a shield counter
source: CR 120.4c, 615.5
tags: ["check says unsupported: a floor under a life total meets"]
players: {Ana: {hand: [Earthquake], mana: {R: 4}}, Nik: {life: 2, battlefield: [Worship, {card: Grizzly Bears, counters: {shield: 1}}]}}
script: [{cast: Earthquake, x: 3}]
expect: [{always: {player: Nik, life: 1}}, {outcomes: 1}]
---
id: gaps/events/floor-and-substitute
title: Life gained in place of some damage counts before a floor does
source: CR 120.4c, 614.6
tags: ["check says unsupported: a floor under a life total meets"]
cards:
  - {name: Healing Wall, mana_cost: "{0}", type_line: Creature — Wall, power: "0", toughness: "4", oracle_text: "If damage would be dealt to this creature, you gain 3 life instead."}
players: {Ana: {hand: [Earthquake], mana: {R: 4}}, Nik: {life: 2, battlefield: [Worship, Healing Wall]}}
script: [{cast: Earthquake, x: 3}]
expect: [{always: {player: Nik, life: 2}}, {outcomes: 1}]
---
id: gaps/events/floor-for-a-team
title: Teammates are dealt damage together while one has a floor
source: CR 810.9
tags: ["check says unsupported: teammates are dealt damage together"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players: {Ana: {hand: [Flame Rift], mana: {R: 2}}, Bo: {}, Nik: {life: 6, battlefield: [Ali from Cairo]}, Eve: {}}
script: [{cast: Flame Rift}]
expect: [{always: {player: Ana, life: 22}}]
---
id: gaps/events/shield-among-other-effects
title: A shield is split among sources whose damage is also doubled
source: CR 615.7, 616.1
tags: ["check says unsupported: a prevention shield is split"]
turn: {step: blockers}
players: {Ana: {battlefield: [Furnace of Rath, {card: Child of Night, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {hand: [Shieldmate's Blessing], mana: {W: 1}}}
script: [{cast: Shieldmate's Blessing, by: Nik, targets: [Nik]}]
expect: [{never: {player: Nik, life: 17}}]
---
id: gaps/events/two-destinations
title: An enchantment is destroyed, and exiled in place of a creature's destruction, at once
source: CR 400.6
tags: ["check says unsupported: simultaneous events send one object"]
cards:
  - {name: Stand-In, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If a creature you control would be destroyed, exile this enchantment instead."}
players: {Ana: {battlefield: [Stand-In, Grizzly Bears], hand: [Akroma's Vengeance], mana: {W: 6}}}
script: [{cast: Akroma's Vengeance}]
expect: [{always: {card: Grizzly Bears}}]
---
id: gaps/events/witness-of-a-substitute
title: A creature that dies sees another that is sacrificed in place of a third
source: CR 603.10a, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Hungry Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, sacrifice an artifact instead."}
players: {Ana: {battlefield: [Hungry Ox, Disciple of the Vault, Bonesplitter], hand: [Day of Judgment], mana: {W: 4}}, Nik: {}}
script: [{cast: Day of Judgment}]
expect: [{possible: {player: Nik, life: 19}}]
---
id: gaps/events/static-ability-over-a-substitute
title: What is sacrificed in place of a death still has the abilities that a dying creature gives it
source: CR 603.10a, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Hungry Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, sacrifice an artifact instead."}
  - {name: Relic Keeper, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Artifacts you control are white."}
players: {Ana: {battlefield: [Hungry Ox, Relic Keeper, Bonesplitter], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {card: Bonesplitter, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/events/replacement-of-a-substitute
title: A card drawn in place of a death is replaced by a creature that dies at the same time
source: CR 614.4, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Studious Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If you would draw a card, draw two cards instead."}
  - {name: Lucky Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, draw a card instead."}
players: {Ana: {battlefield: [Lucky Ox, Studious Ox], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
id: gaps/events/prevention-of-a-substitute
title: Damage dealt in place of a death is prevented by a creature that dies at the same time
source: CR 614.4, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Bitter Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, it deals 2 damage to you instead."}
  - {name: Warding Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Prevent all damage that would be dealt to you."}
players: {Ana: {battlefield: [Bitter Ox, Warding Ox], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: gaps/events/one-trigger-for-two-mills
title: Cards milled in place of simultaneous damage trigger "one or more" once
source: CR 603.2c, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Mill Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more cards are put into your graveyard from your library, you gain 1 life."}
  - {name: Thought Wall, mana_cost: "{0}", type_line: Creature — Wall, power: "0", toughness: "4", oracle_text: "If damage would be dealt to this creature, mill that many cards instead."}
players: {Ana: {battlefield: [Mill Watch, 2 Thought Wall], hand: [Pyroclasm], library: [9 Forest], mana: {R: 2}}}
script: [{cast: Pyroclasm}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/events/instead-of-entry-counters
title: Something else is done in place of the counters that a creature enters with
source: CR 122.6, 614.6
tags: ["check says unsupported: the rules do not cover this case: replacing entry counters"]
facts:
  - installed(o(90), replacement(anywhere, event(counters_put(any), type(creature), any, any), instead(nothing)))
  - lasting(o(90), end_of_turn)
  - bound(o(90), you, p(1))
players: {Ana: {hand: [Spike Drone], mana: {G: 1}}}
script: [{cast: Spike Drone}]
expect: [{always: {card: Spike Drone, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/events/unknown-revealed
title: Whether a revealed card has one of two types depends on the library
source: CR 701.20a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Omen, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's an artifact or enchantment card, you gain 1 life."}
players: {Ana: {hand: [Omen]}}
script: [{cast: Omen}]
expect: [{always: {card: Omen, zone: graveyard}}]
---
id: gaps/events/unknown-colours
title: Whether the library holds multicolored cards is not known
source: CR 105.2b
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Gold Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each multicolored card in your library."}
players: {Ana: {hand: [Gold Count]}}
script: [{cast: Gold Count}]
expect: [{always: {card: Gold Count, zone: graveyard}}]
---
id: gaps/events/unknown-under-a-condition
title: An effect that now applies to creature cards in a graveyard may apply to an unknown one
source: CR 611.3a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Wings, mana_cost: "{0}", type_line: Enchantment, oracle_text: "As long as you control an artifact, creature cards in your graveyard have flying."}
players: {Ana: {battlefield: [Grave Wings, Ghoulcaller's Bell]}}
script: [{activate: Ghoulcaller's Bell}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/defender-of-each-attacker
title: An ability about several attackers has a defending player for each
source: CR 508.5a
tags: ["check says unsupported: it is not clear which"]
players: {Ana: {battlefield: [Tanglewalker, Grizzly Bears]}, Nik: {battlefield: [Darksteel Citadel]}, Eva: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Tanglewalker, defender: Nik}, {card: Grizzly Bears, defender: Eva}]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/events/cost-of-an-unknown-card
title: The number of different mana costs depends on what an unknown card is
source: CR 202.1
tags: ["check says undecided: the answer depends"]
cards:
  - {name: Price List, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each different mana cost among cards in your graveyard."}
players: {Ana: {hand: [Price List], graveyard: [Shock, {unknown: true}]}}
script: [{cast: Price List}]
expect: [{always: {player: Ana, life: 22}}]
---
id: gaps/events/unknown-card-of-a-position
title: The card types in a graveyard depend on what an unknown card there is
source: CR 205.2a
tags: ["check says undecided: the answer depends"]
players: {Ana: {battlefield: [Tarmogoyf], graveyard: [{unknown: true}]}}
expect: [{always: {card: Tarmogoyf, pt: 1/2}}]
---
id: gaps/events/defender-of-a-bystander
title: An ability about other attackers goes by the player whom they attack
source: CR 508.5a
tags: ["check says unsupported: it is not clear which"]
players: {Ana: {battlefield: [Tanglewalker, Grizzly Bears]}, Nik: {battlefield: [Darksteel Citadel]}, Eva: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Grizzly Bears, defender: Eva}]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
