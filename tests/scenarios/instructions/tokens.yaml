id: instructions/tokens/one-for-each-opponent
title: Tokens made at once each attack the opponent that they were made for
source: CR 508.4, 608.2f
players: {Ana: {battlefield: [Stampede Surfer]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Stampede Surfer, defender: Nik}]}]
expect: [{always: [{player: Nik, life: 14}, {player: Oz, life: 18}, {card: Boar, tapped: true, count: 2}]}, {outcomes: 1}]
---
id: instructions/tokens/emblem-for-an-opponent
title: An emblem belongs to the player who gets it
source: CR 114.2
players: {Ana: {battlefield: [{card: Ob Nixilis Reignited, counters: {loyalty: 9}}], hand: [Reach Through Mists], mana: "{U}"}, Nik: {}}
script: [{activate: Ob Nixilis Reignited, ability: 3}, {cast: Reach Through Mists}]
tags: ["outcomes says Nik gets an emblem (CR 114.2)"]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
title: A token has only what the effect gives it
source: CR 111.3 example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3}, battlefield: [Jade Mage]}
script:
  - {activate: Jade Mage}
expect:
  - always: {card: Saproling, token: true, pt: 1/1, mana_value: 0, is: [green, creature], is_not: [legendary]}
  - outcomes: 1
---
title: A token is named for its subtypes
source: CR 111.4 example 1
tags: [cr-example]
cards:
  - {name: Call the Clan, mana_cost: "{R}", type_line: Sorcery, oracle_text: Create two 2/1 red Dwarf Berserker creature tokens.}
players:
  Ana: {mana: "{R}", hand: [Call the Clan]}
script:
  - {cast: Call the Clan}
expect:
  - always: {card: Dwarf Berserker Token, count: 2, is: [Dwarf, Berserker]}
  - outcomes: 1
---
title: A token copy bears the name of its original
source: CR 111.4 example 3
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [Doomed Dissenter]}
script:
  - {cast: Spitting Likeness}
expect:
  - always: [{card: Doomed Dissenter, count: 2}, {card: Doomed Dissenter, token: true, count: 1}]
  - outcomes: 1
---
title: A named token goes by its name
source: CR 111.4 example 2
tags: [cr-example]
cards:
  - {name: Call Nibbles, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Create Nibbles, a legendary 1/1 red Hamster creature token with trample and haste."}
players:
  Ana: {mana: "{R}", hand: [Call Nibbles]}
script:
  - {cast: Call Nibbles}
expect:
  - always: {card: Nibbles, is: [Hamster, legendary], has: [haste]}
  - never: {card: Hamster Token}
---
title: No token copies a card that was never exiled
source: CR 111.12 example 1
tags: [cr-example]
cards:
  - {name: Echo Jar, mana_cost: "{3}", type_line: Artifact, oracle_text: "{T}: Exile target creature card from a graveyard.\n{3}: Create a token that's a copy of a card exiled with this artifact."}
players:
  Ana: {mana: {C: 3}, battlefield: [Echo Jar]}
script:
  - {activate: Echo Jar, ability: 2}
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 1
---
title: An emblem goes on working
players:
  Ana: {battlefield: [{card: "Elspeth, Knight-Errant", counters: {loyalty: 8}}, Grizzly Bears], mana: {B: 3}, hand: [Murder]}
script:
  - {activate: Elspeth, ability: 3}
  - {cast: Murder}
expect:
  - always: [{card: Grizzly Bears}, {card: Elspeth, zone: graveyard}]
---
id: effects/a-role-for-each-target
title: Tokens made together are each attached to their own host
source: CR 608.2f
players: {Ana: {battlefield: [2 Mountain, Grizzly Bears, Hill Giant], hand: [Become Brutes]}}
script: [{cast: Become Brutes, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 1}]
---
id: broom-token-is-bare
title: The token of a Broom with a counter, an Aura and an Equipment is an untapped 2/1
tags: [founding, "707.2"]
rulings: ["bdf88e963ed5"]
players:
  Ana:
    battlefield:
      - 3 Plains
      - Seal of Fire
      - {card: Sorcerer's Broom, id: original, tapped: true, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: original}
      - {card: Bonesplitter, attached_to: original}
  Nik: {}
script:
  - {choose: true, by: Ana, for: original}
  - {activate: Seal of Fire, targets: [Nik]}
expect:
  - always:
      - {card: original, pt: 6/4}
      - {card: Sorcerer's Broom, token: true, pt: 2/1, tapped: false, mana_value: 2, count: 1}
      - {card: Holy Strength, count: 1}
      - {card: Bonesplitter, count: 1}
  - outcomes: 1
---
id: broom-token-is-no-frog
title: A Broom turned into a blue Frog in response still makes an ordinary Broom
tags: [founding, "707.2", "113.7a"]
rulings: ["bdf88e963ed5"]
players:
  Ana:
    battlefield: [3 Plains, Seal of Fire, {card: Sorcerer's Broom, id: original}]
  Nik:
    battlefield: [2 Island]
    hand: [Turn to Frog]
script:
  - {activate: Seal of Fire, targets: [Nik]}
  - {cast: Turn to Frog, by: Nik, targets: [original], respond: true}
expect:
  - always: {card: original, pt: 1/1, is: [Frog, blue]}
  - possible: {card: Sorcerer's Broom, token: true, pt: 2/1, is: [Artifact, Spirit]}
  - never: {zone: battlefield, token: true, is: [Frog]}
  - never: {zone: battlefield, token: true, is: [blue]}
  - outcomes: 2
---
id: broom-token-breeds
title: With the printed Broom dead, its token can still make another
tags: [founding, "707.2", "707.2a"]
rulings: ["1973dd1ac136"]
players:
  Ana:
    battlefield: [6 Plains, 2 Seal of Fire, {card: Sorcerer's Broom, id: original}]
  Nik:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - {activate: Seal of Fire, targets: [Nik]}
  - {cast: Shock, by: Nik, targets: [original]}
  - {activate: Seal of Fire, targets: [Nik]}
expect:
  - always:
      - {card: original, zone: graveyard}
      - {player: Nik, life: 16}
  - possible: {card: Sorcerer's Broom, token: true, count: 2}
  - outcomes: 3
---
id: gaps/instructions/copy-of-an-unknown-card
title: What a copy of an unknown card is like is not known
source: CR 707.2
cards: [{name: Blind Echo, mana_cost: "{U}", type_line: Sorcery, oracle_text: Exile the top card of your library. Create a token that's a copy of that card.}]
players: {Ana: {hand: [Blind Echo], mana: "{U}"}}
script: [{cast: Blind Echo}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: battlefield, count: 1}}]
---
id: gaps/instructions/token-keeps-this-ability
title: A token copy has the ability that made it
source: CR 707.9a
cards: [{name: Mirror Pod, type_line: Artifact, oracle_text: "{T}: Create a token that's a copy of target creature, except it has this ability."}]
players: {Ana: {battlefield: [Mirror Pod, Grizzly Bears, Thespian's Stage]}}
script: [{activate: Mirror Pod}]
tags: ["check says unsupported: a copy keeps"]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
---
id: rare/sized-token
title: An X/X token has the size that X had
source: CR 111.3
players: {Ana: {hand: [Slime Molding], mana: {G: 4}}}
script: [{cast: Slime Molding, x: 3}]
expect: [{always: {card: Ooze, pt: 3/3}}, {outcomes: 1}]
---
id: report/rite-archaeomancer
title: A token copy of Archaeomancer triggers, and can take back the spell that made it
source: https://github.com/magefree/mage/issues/196
tags: ["707.2", "707.5", "603.3d", "608.2n"]
players:
  Ana:
    battlefield: [4 Island, Archaeomancer]
    hand: [Rite of Replication]
    graveyard: [Lightning Bolt]
  Nik: {}
script:
  - {cast: Rite of Replication, with: [], targets: [Archaeomancer]}
expect:
  - always:
      - {card: Archaeomancer, token: true, pt: 1/2, count: 1}
      - {zone: hand, player: Ana, count: 1}
  - possible:
      - {card: Lightning Bolt, zone: hand}
      - {card: Rite of Replication, zone: graveyard}
  - possible:
      - {card: Rite of Replication, zone: hand}
      - {card: Lightning Bolt, zone: graveyard}
  - outcomes: 2
---
id: report/rite-other-creature
title: Copying some other creature does not wake the Archaeomancer already there
source: https://github.com/magefree/mage/issues/196
tags: ["707.2", "603.6a"]
players:
  Ana:
    battlefield: [4 Island, Archaeomancer, Grizzly Bears]
    hand: [Rite of Replication]
    graveyard: [Lightning Bolt]
  Nik: {}
script:
  - {cast: Rite of Replication, with: [], targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, token: true, count: 1}
      - {zone: hand, player: Ana, count: 0}
      - {triggered: Archaeomancer, count: 0}
  - outcomes: 1
---
title: Each of X targets is copied X times
source: Doppelgang
players:
  Ana: {mana: {G: 7, U: 1}, hand: [Doppelgang]}
  Nik: {battlefield: [Grizzly Bears, Sol Ring]}
script: [{cast: Doppelgang, x: 2}]
expect:
  - always: [{card: Grizzly Bears, player: Ana, count: 2}, {card: Sol Ring, player: Ana, count: 2}]
  - outcomes: 1
---
title: A copy may have a size that is worked out from the original
source: Saw in Half
players:
  Ana: {mana: {B: 3}, hand: [Saw in Half]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Saw in Half}]
expect:
  - always: {card: Craw Wurm, player: Nik, count: 2, pt: 3/2}
  - outcomes: 1
