id: events/zones/done-this-way
title: An effect counts what it countered, and what it destroyed
source: CR 701.6a, 701.8a
tags: ["outcomes says Grizzly Bears goes to graveyard (destroyed)"]
players: {Ana: {battlefield: [Grizzly Bears, Darksteel Myr], hand: [Fumigate, Shock, Swift Silence], mana: {W: 8, U: 2, R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Swift Silence, respond: true}, {cast: Fumigate}]
expect: [{always: [{player: Ana, life: 21}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: events/zones/looks-back-from-a-hand
title: An ability on returning to a hand or on sacrificing sees its own permanent go
source: CR 603.10a
cards:
  - {name: Homing Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Whenever a permanent is returned to your hand, you gain 1 life."}
  - {name: Offering Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Whenever you sacrifice a creature, you gain 10 life."}
players: {Ana: {battlefield: [Homing Ox, Offering Ox, Ashnod's Altar], hand: [Unsummon], mana: {U: 1}}}
script: [{cast: Unsummon, targets: [Homing Ox]}, {activate: Ashnod's Altar}]
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: events/zones/back-where-it-was
title: Cards exiled until their jailers leave go back to the zones that they came from
source: CR 610.3
players: {Ana: {hand: [Brain Maggot, Banisher Priest, Pyroclasm], mana: {B: 2, W: 3, R: 2}}, Nik: {battlefield: [Grizzly Bears], hand: [Shock]}}
script: [{cast: Brain Maggot}, {cast: Banisher Priest}, {expect: [{always: {zone: exile, count: 2}}]}, {cast: Pyroclasm}]
expect: [{always: [{card: Shock, zone: hand}, {card: Grizzly Bears, player: Nik, damage: 0}]}, {outcomes: 1}]
---
id: events/zones/last-known-keywords
title: A source that has died deals damage with the lifelink that it last had
source: CR 608.2h, 702.15d
players: {Ana: {battlefield: [{card: Mogg Fanatic, id: fanatic, counters: {lifelink: 1}}]}, Nik: {}}
script: [{activate: fanatic, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 21}, {card: fanatic, zone: graveyard}]}, {outcomes: 1}]
---
id: events/zones/token-moves-no-further
title: A token that has left the battlefield is not exiled from the graveyard
source: CR 111.8
tags: ["outcomes omits goes to exile"]
cards:
  - {name: Grave Sweep, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy target creature, then exile it."}
players: {Ana: {hand: [Raise the Alarm, Grave Sweep], mana: {W: 2}}}
script: [{cast: Raise the Alarm}, {cast: Grave Sweep}]
expect: [{always: [{card: Soldier, count: 1}, {zone: graveyard, count: 2}, {zone: exile, count: 0}]}, {outcomes: 1}]
---
id: events/zones/face-down-in-exile
title: A card exiled face down is in exile, and has no name there
source: CR 406.3
players: {Ana: {battlefield: [Necropotence], library: [Forest, Island]}}
script: [{activate: Necropotence}]
expect: [{always: {zone: exile, face_down: true, count: 1}}, {outcomes: 1}]
---
id: sarulf-own-card-opposing-control
title: Ana's own card feeds Sarulf when it dies under Nik's control
tags: [founding, "603.10a", "603.6c"]
rulings: ["9223b81c4fbe"]
players:
  Ana:
    battlefield:
      - Mountain
      - Sarulf, Realm Eater
    hand: [Shock]
  Nik:
    battlefield: [{card: Grizzly Bears, owner: Ana}]
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard, player: Ana}
      - {card: Sarulf, counters: {+1/+1: 1}}
---
id: sarulf-opposing-card-own-control
title: Nik's card does not feed Sarulf when it dies under Ana's control
tags: [founding, "603.10a", "603.6c"]
rulings: ["9223b81c4fbe"]
players:
  Ana:
    battlefield:
      - 4 Mountain
      - Sarulf, Realm Eater
    hand: [Act of Treason, Shock]
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard, player: Nik}
      - {card: Sarulf, pt: 3/3}
      - {triggered: Sarulf, count: 0}
---
id: sarulf-killed-in-response
title: Murdering Sarulf in response saves everything, even a permanent of mana value 0
tags: [founding, "608.2h", "118.12", "603.4"]
rulings: ["0f28045e2551"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        id: eater
        counters: {+1/+1: 2}
  Nik:
    battlefield: [3 Swamp, Grizzly Bears, Ornithopter]
    hand: [Murder]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Murder, by: Nik, targets: [Sarulf], respond: true}
expect:
  - always:
      - {triggered: eater, count: 1}
      - {card: Sarulf, zone: graveyard}
      - {zone: exile, count: 0}
  - outcomes: 1
---
id: broom-killed-in-response
title: Shocking the Broom with its trigger on the stack does not stop the copy
tags: [founding, "608.2h", "707.2"]
rulings: ["c97602293c69"]
players:
  Ana:
    battlefield: [3 Plains, Seal of Fire, {card: Sorcerer's Broom, id: original}]
  Nik:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - {activate: Seal of Fire, targets: [Nik]}
  - {cast: Shock, by: Nik, targets: [original], respond: true}
expect:
  - always: {card: original, zone: graveyard}
  - possible:
      - {card: Sorcerer's Broom, token: true, pt: 2/1, count: 1}
      - {card: Plains, tapped: true, count: 3}
  - outcomes: 2
---
id: broom-last-known-copy
title: A Broom that died as a Hill Giant yields a Hill Giant token
tags: [founding, "608.2h", "707.2", "707.3"]
rulings: ["c97602293c69", "bdf88e963ed5"]
players:
  Ana:
    battlefield: [3 Plains, Seal of Fire, {card: Sorcerer's Broom, id: original}]
  Nik:
    battlefield: [4 Island, Mountain, {card: Hill Giant, id: model}]
    hand: [Mirrorweave, Lightning Bolt]
script:
  - {activate: Seal of Fire, targets: [Nik]}
  - {cast: Mirrorweave, by: Nik, targets: [model], respond: true}
  - {resolve: 1}
  - {cast: Lightning Bolt, by: Nik, targets: [original], respond: true}
expect:
  - always: {card: original, zone: graveyard}
  - possible: {card: Hill Giant, player: Ana, token: true, pt: 3/3}
  - never: {zone: battlefield, token: true, is: [Artifact]}
  - outcomes: 2
---
id: broom-sacrificed-with-another
title: Sacrificed together with the Bears, the Broom triggers once and can replace itself
tags: [founding, "603.10a"]
rulings: ["2cd68b057516", "c97602293c69"]
players:
  Ana:
    battlefield: [10 Swamp, {card: Sorcerer's Broom, id: original}, Grizzly Bears]
    hand: [Barter in Blood]
  Nik:
    battlefield: [Hill Giant]
script:
  - {cast: Barter in Blood}
expect:
  - always:
      - {card: original, zone: graveyard}
      - {triggered: original, count: 1}
  - possible: {card: Sorcerer's Broom, token: true, count: 1}
  - outcomes: 2
---
id: broom-sacrificed-alone
title: The Broom does not trigger for its own sacrifice
tags: [founding, "603.10a"]
rulings: ["2cd68b057516"]
players:
  Ana:
    battlefield: [10 Swamp, Sorcerer's Broom]
    hand: [Barter in Blood]
  Nik:
    battlefield: [Hill Giant]
script:
  - {cast: Barter in Blood}
expect:
  - always:
      - {card: Sorcerer's Broom, zone: graveyard}
      - {triggered: Sorcerer's Broom, count: 0}
  - outcomes: 1
---
id: broom-two-sacrificed-together
title: Two Brooms sacrificed at once each see the other go
tags: [founding, "603.10a"]
rulings: ["2cd68b057516", "f7bee8a4a946"]
players:
  Ana:
    battlefield: [13 Swamp, 2 Sorcerer's Broom]
    hand: [Barter in Blood]
script:
  - {cast: Barter in Blood}
expect:
  - always: {card: Sorcerer's Broom, zone: graveyard, count: 2}
  - possible: {card: Sorcerer's Broom, token: true, count: 2}
  - never: {card: Sorcerer's Broom, token: true, count: 3}
  - outcomes: 3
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
