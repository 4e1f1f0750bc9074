# Files that users may have written or saved in format 1. Add to this file, but never change what it has.
# Every card is invented.
format: 1
id: written
title: A position, a script and every kind of expectation
source: invented
tags: [compatibility]
rulings: ["000000000000"]
cards:
  - {name: Newt Pond, type_line: Land, oracle_text: "{T}: Add {U}."}
  - {name: Marsh Newt, mana_cost: "{U}", type_line: Creature — Salamander, power: 1, toughness: 1, oracle_text: Flying}
  - {name: Mud Ox, mana_cost: "{3}", type_line: Creature — Ox, power: 2, toughness: 4}
  - {name: Reed Spear, mana_cost: "{1}", type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +1/+0.\nEquip {2}"}
  - {name: Cold Splash, mana_cost: "{X}{U}", type_line: Instant, oracle_text: "Kicker {1}\nCold Splash deals X damage to any target. You may gain 2 life."}
players:
  Ana:
    life: 12
    mana: "{C}"
    this_turn: {lands_played: 1}
    battlefield:
      - 2 Newt Pond
      - {card: Marsh Newt, id: old, counters: {+1/+1: 1}}
      - {card: Marsh Newt, id: young, sick: true}
      - {card: Reed Spear, attached_to: old}
      - {token: Food}
    hand: [Cold Splash, Newt Pond]
    library: [Mud Ox]
  Nik:
    counters: {poison: 2}
    battlefield: [{card: Mud Ox, tapped: true, damage: 2}]
    graveyard: [Marsh Newt]
turn: {number: 3, player: Ana, step: main1}
script:
  - expect:
      - {illegal: {play: Newt Pond}, because: ["305.2"]}
      - legal: {pay: "{2}{U}", by: Ana}
  - {cast: Cold Splash, x: 2, with: [], targets: [Mud Ox], pay: [2 Newt Pond]}
  - {choose: true}
  - {resolve: all}
  - {attack: [{card: old, defender: Nik}]}
until: end
expect:
  - always: [{card: old, pt: 3/2, tapped: true, has: [flying], is: [blue, creature]}, {player: Nik, life: 17}]
  - possible: {player: Ana, life: 14, mana: ""}
  - never: {card: Mud Ox, player: Nik}
  - outcomes: 1
---
format: 1
id: saved
title: A saved state with a spell on the stack, a lasting effect, a token and a delayed trigger
cards:
- {name: Marsh Newt, mana_cost: '{U}', type_line: Creature — Salamander, power: '1', toughness: '1', oracle_text: Flying}
- {name: Swell, mana_cost: '{0}', type_line: Instant, oracle_text: 'Target creature gets +2/+2 until end of turn. Create
    a 1/1 green Frog creature token. At the beginning of the next end step, you gain 3 life.'}
- {name: Sting, mana_cost: '{0}', type_line: Instant, oracle_text: Sting deals 2 damage to any target.}
players:
  Ana:
    life: 20
    mana: '{G}'
    battlefield:
    - {card: Marsh Newt, id: newt, object: 1}
    - {token: Frog, sick: true, object: 10}
    library:
    - {unknown: true, count: 1000, object: 3}
    graveyard:
    - {card: Swell, object: 13}
  Nik:
    life: 20
    library:
    - {unknown: true, count: 1000, object: 5}
turn: {number: 1, player: Ana, step: main1}
facts:
- aimed(o(6),1,and(in(battlefield),type(creature)))
- aimed(o(14),1,any_target)
- alters(o(7),o(1),pump(2,2))
- awaiting(priority(p(2)))
- bound(o(6),self,o(6))
- bound(o(11),self,o(6))
- bound(o(14),self,o(14))
- bound(o(6),target(1),o(1))
- bound(o(11),target(1),o(1))
- bound(o(14),target(1),o(1))
- bound(o(6),you,p(1))
- bound(o(7),you,p(1))
- bound(o(11),you,p(1))
- bound(o(14),you,p(2))
- card(o(14),"Sting")
- card(o(6),"Swell")
- entered_under(o(6),p(1))
- entered_under(o(14),p(2))
- follows(o(6),o(6),o(13))
- installed(o(11),triggered(anywhere,event(begins(end),any,any,any),gain_life(you,3)))
- last(o(6),controller(p(1)))
- last(o(6),copiable(face("Swell",1)))
- last(o(6),mana_cost(pips(generic,0)))
- last(o(6),mana_value(0))
- last(o(6),name("Swell"))
- last(o(6),type(instant))
- last(o(6),was_in(stack))
- lasting(o(7),end_of_turn)
- lasting(o(11),once(forever))
- mould(o(14),face("Sting",1))
- mould(o(6),face("Swell",1))
- mould(o(10),token(and(name("Frog Token"),and(colour(g),and(subtype(creature,"Frog"),and(type(creature),and(power(1),toughness(1))))))))
- owner(o(6),p(1))
- owner(o(14),p(2))
- paid(o(6),cast_from(hand))
- paid(o(14),cast_from(hand))
- phases(and(combat,and(main2,and(ending,nothing))))
- program(o(14),line(100,damage(self,target(1),2)))
- program(o(6),line(100,seq(apply(target(1),pump(2,2),end_of_turn),seq(create(you,1,token(and(name("Frog Token"),and(colour(g),and(subtype(creature,"Frog"),and(type(creature),and(power(1),toughness(1))))))),nothing),install(triggered(anywhere,event(begins(end),any,any,any),gain_life(you,3)),once(forever))))))
- stacked(o(14),1)
- stamp(o(6),o(6))
- stamp(o(7),o(7))
- stamp(o(11),o(11))
- stamp(o(14),o(14))
- zone(o(14),stack)
script:
- expect:
  - always:
    - {card: Sting, zone: stack}
    - {player: Ana, mana: '{G}'}
  respond: true
- expect:
  - always:
    - {card: newt, pt: 3/3, damage: 2}
    - {card: Frog, token: true, pt: 1/1}
  - illegal:
      attack: [Frog]
    because: ['302.6']
until: {turn: 2, step: upkeep}
expect:
- always:
  - {card: newt, pt: 1/1, damage: 0}
  - {player: Ana, life: 23}
  - {card: Sting, zone: graveyard}
- {outcomes: 1}
