# Cases for asp/keywords/face_down.lp. Model-labelled.
id: keywords/face_down/megamorph
title: A card with megamorph is cast face down, and turns up with a counter
source: CR 702.37b
tags: [outcomes says is turned face up (CR 708.8)]
players: {Ana: {hand: [{card: Ainok Survivalist, id: dog}], mana: {G: 5}}}
script: [{cast: dog, with: [megamorph]}, {special: dog, kind: turn_face_up}]
expect: [{always: [{card: Ainok Survivalist, pt: 3/2}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: keywords/face_down/turned-up-is-newest
title: A permanent that is turned face up gets a new timestamp
source: CR 613.7f
cards:
  - {name: Leveller, type_line: Creature — Wizard, power: "2", toughness: "2", oracle_text: "Other creatures have base power and toughness 1/1.\nMorph {0}"}
  - {name: Large Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 3/3.}
players: {Ana: {battlefield: [{card: Leveller, face_down: true, id: morph}, Large Decree, Grizzly Bears]}}
script: [{special: morph, kind: turn_face_up}]
expect: [{always: {card: Grizzly Bears, pt: 1/1}}, {outcomes: 1}]
---
id: keywords/face_down/double-faced-stays-up
title: A double-faced card or token can't be turned face down
source: CR 712.16
tags: [outcomes says is turned face down (CR 708.2a)]
cards:
  - {name: Blackout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Turn all creatures face down.}
players: {Ana: {battlefield: [Delver of Secrets, {card: Hill Giant, id: giant}], hand: [Cackling Counterpart, Blackout], mana: {U: 3}}}
script: [{cast: Cackling Counterpart, targets: [Delver of Secrets]}, {cast: Blackout}]
expect: [{always: [{card: Delver of Secrets, count: 2, pt: 1/1}, {card: giant, face_down: true, pt: 2/2}]}, {outcomes: 1}]
---
id: keywords/face_down/down-and-up-twice
title: A permanent that is turned up shows what it was when it was last turned down
source: CR 730.2f
cards:
  - {name: Blackout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Turn all creatures face down.}
  - {name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}
players: {Ana: {battlefield: [{card: Branchsnap Lorian, id: morph}], hand: [2 Blackout, Rider], mana: {G: 2}}}
script: [{cast: Blackout}, {special: morph, kind: turn_face_up}, {cast: Rider}, {cast: Blackout}, {special: morph, kind: turn_face_up}]
expect: [{possible: {card: morph, pt: 5/5, has: [trample]}}, {possible: {card: morph, pt: 4/1}}, {never: {card: Rider, pt: 4/1}}, {never: {card: Branchsnap Lorian, pt: 5/5}}, {outcomes: 2}]
---
id: gaps/keywords/turning-up-an-unknown-card
title: What a manifested unknown card turns into is not known
source: CR 708.8
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {hand: [Soul Summons], mana: {W: 2}}, Nik: {hand: [Break Open], mana: {R: 2}}}
script: [{cast: Soul Summons}, {cast: Break Open}]
expect: [{possible: {zone: battlefield, face_down: false}}]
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
id: keywords/morph
title: A morph is cast face down and turned up for its cost
source: CR 702.37e
players:
  Ana:
    hand: [{card: Branchsnap Lorian, id: morph}]
    mana: "{G}{G}{G}{G}"
script:
  - {cast: morph, with: [morph]}
  - expect: [{always: [{card: morph, pt: 2/2, face_down: true, lacks: [trample], mana_value: 0}]}]
  - {special: morph, kind: turn_face_up}
expect:
  - always: {card: Branchsnap Lorian, pt: 4/1}
  - outcomes: 1
---
id: keywords/megamorph
title: Megamorph adds a counter, and triggers see the turning
source: CR 702.37b
cards:
  - name: Lurker
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Megamorph {0}\nWhen this creature is turned face up, you gain life equal to its power."
    power: "3"
    toughness: "3"
players:
  Ana:
    battlefield: [{card: Lurker, face_down: true, id: morph}]
script:
  - {special: morph}
expect:
  - always: [{card: Lurker, pt: 4/4}, {player: Ana, life: 24}]
  - outcomes: 1
---
id: keywords/morph-under-humility
title: A morph that would have no abilities cannot be turned up
source: CR 702.37e
players:
  Ana:
    battlefield: [{card: Branchsnap Lorian, face_down: true, id: morph}, Humility]
    mana: "{G}"
expect:
  - illegal: {special: morph, kind: turn_face_up}
    because: ["702.37e"]
  - outcomes: 1
---
id: keywords/disguise
title: A disguised creature has ward
source: CR 702.168a
cards:
  - name: Spy
    mana_cost: "{9}"
    type_line: Creature — Human
    oracle_text: "Disguise {9}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [{card: Spy, id: spy}]
    mana: "{C}{C}{C}"
  Nik:
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: spy}
  - {cast: Shock, targets: [spy]}
expect:
  - always: {card: spy, face_down: true}
  - outcomes: 1
---
id: keywords/manifest
title: A manifested creature card turns up for its mana cost
source: CR 701.40b
players:
  Ana:
    hand: [Soul Summons]
    library: [{card: Grizzly Bears, id: top}]
    mana: "{W}{W}"
    battlefield: [2 Forest]
script:
  - {cast: Soul Summons, pay: []}
  - {special: top, kind: turn_face_up}
expect:
  - always: {card: Grizzly Bears, face_down: false}
  - outcomes: 1
---
id: rare/special-action-x
title: X is chosen for the cost of a special action
source: CR 107.3d
cards: [{name: Shy Hydra, mana_cost: "{5}", type_line: Creature — Hydra, power: "3", toughness: "3", oracle_text: "Morph {X}{G}"}]
players: {Ana: {battlefield: [{card: Shy Hydra, face_down: true, id: hydra}], mana: {G: 3}}}
script: [{special: hydra, kind: turn_face_up, x: 2}]
expect: [{always: [{card: Shy Hydra, pt: 3/3}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: keywords/face_down/unknown-manifest
title: Whether a manifested card can be turned up depends on what it is
source: CR 701.40b
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {mana: {W: 2}, hand: [Soul Summons], battlefield: [5 Plains]}}
script: [{cast: Soul Summons}]
expect: [{illegal: {special: {face_down: true}, kind: turn_face_up}}]
---
id: keywords/face_down/unknown-in-a-position
title: An unknown card that a position has face down may have morph
source: CR 702.37e
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {battlefield: [5 Plains, {unknown: true, face_down: true}]}}
expect: [{illegal: {special: {face_down: true}}}]
---
id: keywords/face_down/unknown-but-not-theirs
title: Whatever it is, only its controller could turn it up
source: CR 701.40b, 702.37e
players: {Ana: {battlefield: [5 Plains]}, Nik: {battlefield: [{unknown: true, face_down: true}]}}
expect: [{illegal: {special: {face_down: true}, kind: turn_face_up, by: Ana}}]
---
title: A permanent may be unable to turn face up
players:
  Ana: {mana: {G: 6}, battlefield: [{card: Pine Walker, face_down: true, id: it}, {card: Unable to Scream,
    attached_to: it}]}
  Nik: {}
expect:
  - illegal: {special: it, kind: turn_face_up}
---
title: A face-down Forest is its own card again once it is turned up
source: CR 708.8
players:
  Ana: {battlefield: ["Yedora, Grave Gardener", {card: Pine Walker, id: walker}], hand: [Murder], mana: {B: 3, G: 5}}
script:
  - {cast: Murder, targets: [walker]}
  - {choose: true}
  - {resolve: all}
  - expect: [{always: {card: walker, is: [land, Forest], is_not: [creature]}}]
  - {special: walker, kind: turn_face_up}
expect: [{always: {card: walker, is: [creature], is_not: [land], pt: 5/5}}]
---
title: The values listed for a face-down creature are copied, and go when it is turned up
source: CR 708.2
players:
  Ana: {battlefield: [{card: Pine Walker, id: walker}], hand: [Cyber Conversion, {card: Clone, id: twin}], mana: {U: 3, G: 8}}
script:
  - {cast: Cyber Conversion, targets: [walker]}
  - {cast: Clone}
  - {choose: walker}
  - {resolve: all}
  - {special: walker, kind: turn_face_up}
expect:
  - always: [{card: walker, is_not: [artifact], pt: 5/5}, {card: twin, is: [artifact, Cyberman], pt: 2/2}]
  - outcomes: 1
