# Keywords and variants in situations that get no answer. Model-labelled.
id: gaps/keywords/echo-before-upkeep
title: A position just before the upkeep does not tell whether echo is due
source: CR 702.30a
tags: ["check says undecided: the position does not tell whether echo is due for Goblin Patrol"]
players: {Ana: {battlefield: [Goblin Patrol]}}
turn: {number: 3, before: upkeep}
expect: [{outcomes: 1}]
---
id: gaps/keywords/echo-in-untap
title: Nor does a position in the untap step
source: CR 702.30a
tags: ["check says undecided: the position does not tell whether echo is due"]
players: {Ana: {battlefield: [Goblin Patrol]}}
turn: {number: 3, step: untap}
until: upkeep
expect: [{outcomes: 1}]
---
id: gaps/keywords/prototype-fits-permission
title: A prototyped spell may fit a permission that its card does not
source: CR 718.3a
tags: ["check says unsupported: a permission to cast may fit"]
cards: [{name: Black Door, type_line: Enchantment, oracle_text: You may cast black spells from your graveyard.}]
players: {Ana: {battlefield: [Black Door], graveyard: [Goring Warplow], mana: {B: 2}}}
script: [{cast: Goring Warplow, with: [prototype]}]
expect: [{always: {card: Goring Warplow, pt: 1/1}}, {outcomes: 1}]
---
id: gaps/keywords/bestow-fits-permission
title: A bestowed spell may fit a permission that its card does not
source: CR 702.103d
tags: ["check says unsupported: a permission to cast may fit"]
cards: [{name: Aura Door, type_line: Enchantment, oracle_text: You may cast Aura spells from your graveyard.}]
players: {Ana: {battlefield: [Aura Door, Memnite], graveyard: [Nyxborn Rollicker], mana: {R: 2}}}
script: [{cast: Nyxborn Rollicker, with: [bestow]}]
expect: [{always: {card: Memnite, pt: 2/2}}, {outcomes: 1}]
---
id: gaps/keywords/tribute-placer
title: The opponent puts the counters of tribute
source: CR 122.6a
tags: ["check says unsupported: tribute is not covered"]
players: {Ana: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Snake of the Golden Grove], mana: {G: 5}}, Nik: {}}
script: [{cast: Snake of the Golden Grove}]
expect: [{possible: {card: Snake of the Golden Grove, pt: 5/5}}, {outcomes: 2}]
---
id: gaps/keywords/hybrid-offering
title: A hybrid symbol of an offering takes off either half
source: CR 118.7e
tags: ["check says unsupported: an offering with hybrid"]
cards: [{name: Patron, mana_cost: "{1}{R}", type_line: Creature — Spirit, power: "6", toughness: "6", oracle_text: Goblin offering}]
players: {Ana: {hand: [Patron], battlefield: [Tattermunge Maniac], mana: {R: 1}}}
script: [{cast: Patron, with: [offering]}]
expect: [{always: {card: Patron}}, {outcomes: 1}]
---
id: gaps/keywords/splices-with-targets
title: Each of two spliced cards has its own target
source: CR 702.47d
tags: ["check says unsupported: splicing several cards"]
players: {Ana: {hand: [Reach Through Mists, 2 Glacial Ray], mana: "{U}{R}{R}{R}{R}"}, Nik: {}}
script: [{cast: Reach Through Mists, with: [splice], targets: [Nik, Nik]}]
expect: [{possible: {player: Nik, life: 16}}]
---
id: gaps/keywords/splice-onto-its-like
title: A card spliced onto a like card has its own target
source: CR 702.47d
tags: ["check says unsupported: splicing several cards"]
players: {Ana: {hand: [2 Glacial Ray], mana: {R: 4}}, Nik: {}}
script: [{cast: Glacial Ray, with: [splice], targets: [Nik, Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: gaps/keywords/assist-with-pay
title: The caster of a spell with assist names their own sources
source: CR 702.132a
tags: ["check says unsupported: assist is not covered"]
cards: [{name: Plea, mana_cost: "{1}{W}", type_line: Sorcery, oracle_text: "Assist\nYou gain 1 life."}]
players: {Ana: {hand: [Plea], battlefield: [Plains]}, Nik: {battlefield: [Forest]}}
script: [{cast: Plea, pay: [Plains]}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/keywords/turning-up-an-unknown-card
title: What a manifested unknown card turns into is not known
source: CR 708.8
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {hand: [Soul Summons], mana: {W: 2}}, Nik: {hand: [Break Open], mana: {R: 2}}}
script: [{cast: Soul Summons}, {cast: Break Open}]
expect: [{possible: {zone: battlefield, face_down: false}}]
---
id: gaps/keywords/replicate-twice
title: Each instance of replicate is paid for on its own
source: CR 702.56b
tags: ["check says unsupported: a spell with replicate twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Replicate {1}\nReplicate {2}\nYou gain 1 life."}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [replicate]}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: gaps/keywords/squad-twice
title: Each instance of squad is paid for on its own
source: CR 702.157b
tags: ["check says unsupported: a spell with squad twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Squad {1}\nSquad {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [squad]}]
expect: [{always: {card: Double, count: 2}}, {outcomes: 1}]
---
id: gaps/keywords/offspring-twice
title: Each instance of offspring is paid for on its own
source: CR 702.175b
tags: ["check says unsupported: a spell with offspring twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Offspring {1}\nOffspring {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [offspring]}]
expect: [{always: {card: Double, count: 2}}, {outcomes: 1}]
---
id: gaps/keywords/blitz-twice
title: Each instance of blitz is paid for on its own
source: CR 702.152b
tags: ["check says unsupported: a spell with blitz twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Blitz {1}\nBlitz {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [blitz]}]
expect: [{always: {card: Double, has: [haste]}}, {outcomes: 1}]
---
id: gaps/keywords/mutate-face-down
title: A spell merges with a face-down creature
source: CR 730.2e
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [{card: Grizzly Bears, face_down: true}], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{possible: {card: Rider, face_down: false}}, {outcomes: 2}]
---
id: gaps/keywords/mutate-onto-a-copy
title: A spell merges with a creature that has become a copy of another
source: CR 730.2a
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], hand: [True Polymorph, Rider], mana: {U: 6}}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: True Polymorph, targets: [Memnite]}, {cast: Rider}]
expect: [{possible: {card: Rider, has: [flying]}}, {outcomes: 2}]
---
id: gaps/keywords/mutating-copy
title: A copy of a mutating spell that merges on top makes the permanent a token
source: CR 730.2d
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}, {name: Hall of Twins, type_line: Enchantment, oracle_text: "Whenever you cast a creature spell, copy it."}]
players: {Ana: {battlefield: [Hall of Twins, Memnite], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{possible: {card: Rider, token: true}}]
---
id: gaps/keywords/mutating-commander
title: A commander that merges makes the permanent a commander
source: CR 903.3c
tags: ["check says unsupported: mutating is not covered"]
variant: commander
cards: [{name: Rider, mana_cost: "{9}", type_line: Legendary Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], command: [{card: Rider, commander: true}]}}
script: [{cast: Rider}]
expect: [{always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
id: gaps/keywords/mutate-double-faced
title: A spell merges with a double-faced creature
source: CR 730.2i
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Thraben Gargoyle], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
id: gaps/keywords/card-with-suspend
title: A card that looks for suspend finds it
source: CR 702.1
tags: ["check says unsupported: looking for the keyword suspend"]
cards: [{name: Index, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile all cards with suspend from your graveyard.}]
players: {Ana: {hand: [Index], graveyard: [Rift Bolt]}}
script: [{cast: Index}]
expect: [{always: {card: Rift Bolt, zone: exile}}, {outcomes: 1}]
---
id: gaps/keywords/several-monarchs
title: Only one player can be the monarch
source: CR 725.3
tags: ["check says unsupported: several players become the monarch"]
cards: [{name: Open Throne, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player becomes the monarch.}]
players: {Ana: {hand: [Open Throne]}, Nik: {}}
script: [{cast: Open Throne}]
expect: [{never: [{player: Ana, monarch: true}, {player: Nik, monarch: true}]}]
---
id: gaps/keywords/step-of-a-departed-opponent
title: The turn of a player who has left goes on without an active player
source: CR 800.4j
tags: ["check says unsupported: an ability watches the steps"]
cards: [{name: Night Watch, type_line: Enchantment, oracle_text: "At the beginning of each opponent's end step, you gain 1 life."}]
players: {Ana: {}, Nik: {battlefield: [Night Watch]}, Eve: {}}
turn: {step: main2}
script: [{concede: true, by: Ana}]
until: end
expect: [{outcomes: 1}]
---
id: gaps/keywords/bestow-among-the-actions
title: A card that might be cast bestowed by a permission is not silently left out of the legal actions
source: CR 702.103d
tags: [actions says a permission to cast may fit]
cards: [{name: Aura Door, type_line: Enchantment, oracle_text: You may cast Aura spells from your graveyard.}]
players: {Ana: {battlefield: [Aura Door, Memnite], graveyard: [Nyxborn Rollicker], mana: {R: 2}}}
expect: [{outcomes: 1}]
