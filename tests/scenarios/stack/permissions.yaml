id: stack/permissions/listed-from-library
title: A permission for the top of the library covers each face of the card there
source: CR 601.3
players: {Ana: {battlefield: [Future Sight], library: [Akoum Warrior, Forest], mana: {R: 6}}}
expect: [{outcomes: 1}]
tags: ["actions says 2 legal actions", "actions says cast Akoum Warrior", "actions says play Akoum Teeth"]
---
id: stack/permissions/listed-by-face
title: A permission that fits only one face of a card allows that face
source: CR 601.3e
players: {Ana: {battlefield: [Crucible of Worlds, "Kess, Dissident Mage"], graveyard: [Akoum Warrior, Bonecrusher Giant], mana: {R: 6}}, Nik: {}}
turn: {step: main2}
expect: [{illegal: {cast: Bonecrusher Giant}}, {outcomes: 1}]
tags: ["actions says 2 legal actions", "actions says cast Stomp", "actions says play Akoum Teeth"]
---
id: stack/permissions/life-for-mana
title: A permission may ask for life in place of the mana cost
source: CR 118.9
players: {Ana: {battlefield: ["Bolas's Citadel"], library: [2 Hill Giant]}}
script: [{cast: Hill Giant}]
expect: [{always: [{card: Hill Giant, count: 1}, {card: Hill Giant, zone: library, count: 1}, {player: Ana, life: 16}]}, {outcomes: 1}]
---
id: stack/permissions/one-spell
title: Leave to cast one spell is used up by it
source: CR 601.3
players: {Ana: {battlefield: ["Chainer, Nightmare Adept"], hand: [Swamp], graveyard: [Ornithopter, Memnite]}}
script: [{activate: Chainer}, {cast: Ornithopter}]
expect: [{always: {card: Ornithopter}}, {illegal: {cast: Memnite}, because: ["601.3"]}, {outcomes: 1}]
---
id: stack/permissions/other-price-once
title: Another price may be offered once each turn
source: CR 118.9
players: {Ana: {battlefield: ["Demon of Fate's Design"], hand: [Crusade, Bad Moon]}}
script: [{cast: Crusade}]
expect: [{always: [{card: Crusade}, {player: Ana, life: 18}]}, {illegal: {cast: Bad Moon}}, {outcomes: 1}]
---
id: stack/permissions/other-price-by-face
title: Another price for a kind of spell goes by the face that is cast
source: CR 601.3e
cards: [{name: Giant Pact, type_line: Enchantment, oracle_text: You may cast Giant spells without paying their mana costs.}]
players: {Ana: {battlefield: [Giant Pact], hand: [Bonecrusher Giant]}, Nik: {}}
expect: [{legal: {cast: Bonecrusher Giant}}, {illegal: {cast: Stomp, targets: [Nik]}}, {outcomes: 1}]
---
id: stack/permissions/other-price-by-effect
title: A card that an effect casts for its mana cost may be cast for another price
source: CR 118.9
players: {Ana: {battlefield: ["Chandra, Torch of Defiance", Rooftop Storm], library: [Walking Corpse]}, Nik: {}}
script: [{activate: Chandra, ability: 1}]
expect: [{possible: [{card: Walking Corpse}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
id: stack/permissions/other-price-after-adventure
title: A card on an adventure may be cast for another price
source: CR 715.3d
players: {Ana: {battlefield: [Fist of Suns], hand: [Beanstalk Giant], library: [], mana: {W: 1, U: 1, B: 1, R: 1, G: 4}}}
script: [{cast: Fertile Footsteps}, {cast: Beanstalk Giant}]
expect: [{always: [{card: Beanstalk Giant, zone: graveyard}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: stack/permissions/land-after-adventure
title: A land on an adventure may be played
source: CR 715.3d
players: {Ana: {hand: ["Jidoor, Aristocratic Capital"], mana: {U: 6}}, Nik: {library: []}}
script: [{cast: Overture}, {play: "Jidoor, Aristocratic Capital"}]
expect: [{always: {zone: battlefield, is: [Land], tapped: true}}, {outcomes: 1}]
---
id: stack/permissions/keyword-after-adventure
title: A card on an adventure may be cast for an alternative cost
source: CR 715.3d
cards:
  - name: Rider // Errand
    layout: adventure
    card_faces:
      - {name: Rider, mana_cost: "{5}", type_line: Creature — Knight, power: "2", toughness: "2", oracle_text: "Dash {1}"}
      - {name: Errand, mana_cost: "{0}", type_line: Sorcery — Adventure, oracle_text: You gain 1 life.}
players: {Ana: {hand: [Rider], mana: {C: 1}}}
script: [{cast: Errand}, {cast: Rider, with: [dash]}]
expect: [{always: {card: Rider, has: [haste]}}, {outcomes: 1}]
---
id: stack/permissions/keyword-under-a-permission
title: A spell cast for an alternative cost still uses up its permission, and is exiled by it
source: CR 118.9a
players: {Ana: {battlefield: ["Kess, Dissident Mage"], graveyard: [Electrickery, Shock], mana: {R: 3}}, Nik: {battlefield: [2 Llanowar Elves]}}
script: [{cast: Electrickery, with: [overload]}]
expect: [{always: [{card: Llanowar Elves, zone: graveyard, count: 2}, {card: Electrickery, zone: exile}]}, {illegal: {cast: Shock}, because: ["601.3"]}, {outcomes: 1}]
---
id: stack/permissions/printed-cost-under-a-permission
title: A permission to cast a card for its mana cost allows its printed alternative cost
source: CR 118.9a
players: {Ana: {battlefield: ["Kess, Dissident Mage", 2 Mountain], graveyard: [Fireblast]}, Nik: {}}
script: [{cast: Fireblast, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {card: Fireblast, zone: exile}]}, {outcomes: 1}]
---
id: stack/permissions/other-price-under-a-permission
title: A permission to cast a card for its mana cost allows another effect's price
source: CR 118.9a
players: {Ana: {battlefield: ["Lurrus of the Dream-Den", Rooftop Storm], graveyard: [Walking Corpse, Ornithopter]}}
script: [{cast: Walking Corpse}]
expect: [{always: {card: Walking Corpse}}, {illegal: {cast: Ornithopter}, because: ["601.3"]}, {outcomes: 1}]
---
id: stack/permissions/one-alternative-cost
title: A spell cast without paying its mana cost can't be overloaded as well
source: CR 118.9a
players: {Ana: {hand: [Sins of the Past], graveyard: [Electrickery], mana: {B: 6, R: 2}}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: Sins of the Past, pay: []}]
expect: [{illegal: {cast: Electrickery, with: [overload]}, because: ["601.3"]}, {legal: {cast: Electrickery}}, {outcomes: 3}]
---
id: stack/permissions/flashback-of-a-half
title: Either half of a split card may be cast with flashback
source: CR 709.3
players: {Ana: {hand: [Snapcaster Mage], graveyard: [Fire // Ice], mana: {U: 4}}}
script: [{cast: Snapcaster Mage}, {cast: Ice, targets: [Snapcaster Mage]}]
expect: [{always: [{card: Snapcaster Mage, tapped: true}, {zone: exile, count: 1}]}, {outcomes: 1}]
---
id: stack/permissions/limit-with-x
title: A permission's limit on mana value counts X, for a commander too
source: CR 601.3e
variant: commander
players: {Ana: {battlefield: ["Lurrus of the Dream-Den"], graveyard: [{card: Big Bertha, commander: true}], mana: {G: 3}}, Nik: {}}
expect: [{legal: {cast: Big Bertha, x: 1}}, {illegal: {cast: Big Bertha, x: 2}, because: ["601.3e"]}, {outcomes: 1}]
---
id: stack/permissions/unlimited-permission
title: A limit on mana value does not matter if another permission has none
source: CR 601.3e
cards: [{name: Open Crypt, type_line: Enchantment, oracle_text: You may cast creature spells from your graveyard.}, {name: Small Crypt, type_line: Enchantment, oracle_text: You may cast creature spells with mana value 2 or less from your graveyard.}]
players: {Ana: {battlefield: [Open Crypt, Small Crypt], graveyard: [Endless One], mana: {G: 3}}}
script: [{cast: Endless One, x: 3}]
expect: [{always: {card: Endless One, pt: 3/3}}, {outcomes: 1}]
---
id: stack/permissions/limit-without-a-price
title: A standing permission's limit on mana value counts X
source: CR 601.3e
cards: [{name: Small Crypt, type_line: Enchantment, oracle_text: You may cast creature spells with mana value 2 or less from your graveyard.}]
players: {Ana: {battlefield: [Small Crypt], graveyard: [Endless One], mana: {G: 3}}}
expect: [{legal: {cast: Endless One, x: 2}}, {illegal: {cast: Endless One, x: 3}, because: ["601.3e"]}, {outcomes: 1}]
---
id: stack/permissions/granted-keyword-goes-by-the-face
title: A keyword that permanent cards are given lets either permanent face be cast, and no Adventure
source: CR 601.3e
players:
  Ana:
    battlefield: [Six]
    hand: [Forest]
    graveyard: [Bonecrusher Giant, "Birgi, God of Storytelling"]
    mana: {R: 5}
  Nik: {}
expect:
  - legal: {cast: Bonecrusher Giant, with: [retrace]}
  - illegal: {cast: Stomp, with: [retrace]}
  - legal: {cast: "Harnfel, Horn of Bounty", with: [retrace]}
---
id: stack/permissions/granted-keyword-and-an-open-face
title: A card that is named in full may be cast as either face through a granted keyword
source: CR 712.11b
players: {Ana: {battlefield: [Six], hand: [Forest], graveyard: ["Halvar, God of Battle"], mana: {W: 4}}}
script: [{cast: "Halvar, God of Battle // Sword of the Realms"}]
expect:
  - possible: {zone: battlefield, is: [artifact], count: 1}
  - possible: {zone: battlefield, is: [creature], count: 2}
---
id: interactions/lurrus-judges-x-on-the-stack
title: Lurrus judges X on the stack
source: CR 601.3e
players:
  Ana: {battlefield: [Lurrus of the Dream-Den, 4 Plains], graveyard: [Walking Ballista]}
expect: [{legal: {cast: Walking Ballista, x: 1}}, {illegal: {cast: Walking Ballista, x: 2}}]
---
id: interactions/x-lets-a-card-reach-the-mana
title: X lets a card reach the mana value that a permission asks for
source: CR 601.3e
players:
  Ana: {battlefield: ['Glarb, Calamity''s Augur', 5 Mountain], library: [Blaze, Forest]}
expect: [{legal: {cast: Blaze, x: 3}}, {illegal: {cast: Blaze, x: 2}}]
---
id: stack/an-exiled-card-may-be-played-while
title: An exiled card may be played while the permission lasts
source: CR 601.3
players: {Ana: {battlefield: [3 Mountain], hand: [Reckless Impulse], library: [Shock, Forest, Island]}, Nik: {}}
script: [{cast: Reckless Impulse}, {play: Forest}, {cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
title: Leave to cast an instant from among exiled cards goes by the face that is cast
source: CR 601.3e
players:
  Ana: {mana: {R: 3}, battlefield: ["Chandra, Hope's Beacon"], library: [Bonecrusher Giant]}
script: [{activate: Chandra, ability: 3}]
expect: [{legal: {cast: Stomp}}, {illegal: {cast: Bonecrusher Giant}}]
---
title: Leave to play an exiled card covers both of its faces
source: CR 400.7j
players: {Ana: {mana: {R: 5}, hand: [Reckless Impulse], library: [Bonecrusher Giant, Bala Ged Recovery]}}
script: [{cast: Reckless Impulse}]
expect: [{legal: {cast: Stomp}}, {legal: {cast: Bonecrusher Giant}}, {legal: {play: Bala Ged Sanctuary}}]
