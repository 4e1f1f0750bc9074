id: gaps/casting/face-down-alternative
title: A card that is face down in exile may be cast for an alternative cost
source: CR 406.3a
players: {Ana: {hand: ["Praetor's Grasp"], battlefield: [2 Mountain], mana: {B: 3}}, Nik: {library: [{card: Fireblast, id: prize}]}}
script: [{cast: "Praetor's Grasp"}, {cast: prize, by: Ana, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost of a face down card"]
---
id: gaps/casting/morph-by-permission
title: A permission goes by the face-down spell, even if it does not cover the card
source: CR 708.4
players: {Ana: {battlefield: ["Lurrus of the Dream-Den"], graveyard: [Exalted Angel], mana: {W: 3}}}
script: [{cast: Exalted Angel, with: [morph]}]
expect: [{always: {zone: battlefield, face_down: true}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/pile-with-two-faces
title: A permission goes by the face that is cast from a pile of like cards
source: CR 601.3e
players: {Ana: {battlefield: [Future Sight], library: [2 Bonecrusher Giant], mana: {R: 2}}, Nik: {}}
script: [{cast: Stomp, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/fuse-by-permission
title: A fused spell may be cast without paying its mana cost
source: CR 702.102a
players: {Ana: {battlefield: [Omniscience], hand: [Wear // Tear]}, Nik: {battlefield: [Sol Ring, Crusade]}}
script: [{cast: Wear // Tear, with: [fuse], targets: [Sol Ring, Crusade]}]
expect: [{always: {zone: graveyard, player: Nik, count: 2}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/adventure-by-effect
title: An effect that casts an instant may cast an Adventure
source: CR 601.3e
players: {Ana: {battlefield: [Omnispell Adept], hand: [Bonecrusher Giant], mana: {U: 3}}, Nik: {}}
script: [{activate: Omnispell Adept}]
expect: [{possible: {player: Nik, life: 18}}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/unknown-card
title: Whether the top card of a library can be cast depends on what it is
source: CR 608.2g
players: {Ana: {battlefield: ["Chandra, Torch of Defiance"]}, Nik: {}}
script: [{activate: Chandra, ability: 1}]
expect: [{possible: {player: Nik, life: 20}}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
---
id: gaps/casting/several-linked-cards
title: Each of several exiled cards may be played as "the exiled card"
source: CR 607.3
players: {Ana: {library: [], mana: {U: 1}, battlefield: [Shelldock Isle], exile: [{card: Forest, exiled_with: Shelldock Isle}, {card: Memnite, exiled_with: Shelldock Isle}]}}
script: [{activate: Shelldock Isle, ability: 4}]
expect: [{possible: [{card: Forest}, {card: Memnite}]}]
tags: ["check says unsupported: the rules do not cover this case: playing several linked cards"]
---
id: gaps/casting/lent-buyback
title: An effect may give spells buyback
source: CR 601.2a
cards: [{name: War Drum, type_line: Artifact, oracle_text: "Instant spells you cast have buyback {1}."}]
players: {Ana: {battlefield: [War Drum], hand: [Shock], mana: {R: 2}}}
script: [{cast: Shock, with: [buyback], targets: [Ana]}]
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: lent keyword"]
---
id: gaps/casting/large-x
title: X may be as large as the mana allows
source: CR 107.3a
players: {Ana: {hand: [Endless One], mana: {C: 60}}}
script: [{cast: Endless One}]
expect: [{possible: {card: Endless One, pt: 60/60}}, {outcomes: 61}]
tags: ["check says undecided: X could be larger"]
---
id: gaps/casting/one-of-two-active-players
title: Where a team is active, the active player is one of its players
source: CR 805.9
variant: two-headed-giant
teams: [[Ana, Bea], [Nik, Eve]]
cards: [{name: Toll, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 3 life unless the active player pays {1}."}]
players: {Ana: {mana: {W: 1}}, Bea: {mana: {U: 1}}, Nik: {hand: [Toll]}, Eve: {}}
script: [{cast: Toll}]
expect: [{never: [{player: Ana, mana: ""}, {player: Bea, mana: ""}]}, {outcomes: 3}]
tags: ["check says unsupported: the rules do not cover this case: several players decide"]
---
id: gaps/casting/retrace-for-another-price
title: Retrace is no alternative cost, so another price may be paid with it
source: CR 118.9a
players: {Ana: {battlefield: [Fist of Suns], graveyard: [Spitting Image], hand: [Forest], mana: {W: 1, U: 1, B: 1, R: 1, G: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Spitting Image}]
expect: [{always: {card: Hill Giant, count: 2}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost by permission"]
---
id: gaps/casting/retrace-with-overload
title: Retrace is no alternative cost, so a spell cast with it may be overloaded
source: CR 118.9a
cards: [{name: Old Sparks, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Old Sparks deals 1 damage to target creature.\nOverload {1}{R}\nRetrace"}]
players: {Ana: {graveyard: [Old Sparks], hand: [Forest], mana: {R: 2}}, Nik: {battlefield: [2 Llanowar Elves]}}
script: [{cast: Old Sparks, with: [retrace, overload]}]
expect: [{never: {card: Llanowar Elves}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost by permission"]
