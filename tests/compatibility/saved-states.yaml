# Written by release c89ee5b. First come its predicates with their arities, by where a saved state has them. Those that it never
# saved are card data, belong to one question, or are gone before play pauses. Then come the states.
in facts: {ability: 3, aimed: 3, alters: 3, applied: 2, arrives_from: 2, aside: 2, attacked: 2, awaiting: 1, band: 2, begun: 4, blessed: 1, blocked: 1, blocking: 2,
  bound: 3, bounded_by: 3, came_from: 2, card: 2, cast_before: 2, casts: 2, charged: 3, chosen: 3, class_rank: 2, combat_joined: 0, combat_over: 0, commander: 1,
  commander_damage: 4, component: 2, component_label: 2, could: 2, counter_stamp: 3, damage: 2, deed: 3, depth: 2, drew_for_turn: 2, drew_on: 3, echo_due: 1, emblem: 1,
  entered_under: 2, entering: 1, ever_used: 3, exerted: 2, extra_turn: 2, fights_for: 2, flipped: 1, follows: 3, frozen: 1, greeted: 2, has: 2, haunts: 2, held: 2,
  history: 2, imagining: 1, installed: 2, intercepting: 1, jailed: 3, just_set_aside: 1, known_value: 2, label: 2, lands_played: 2, last: 2, last_regular: 1, lasting: 2,
  learned: 3, lent: 3, link: 3, locked: 2, lone_step: 0, monstrous: 1, mould: 2, mutations: 2, newcomer: 2, occurred: 2, on_adventure: 2, ordered: 1, origin: 2, over: 0,
  owes: 3, owner: 2, pace: 2, paid: 2, passes: 1, phase_skipped: 0, phased_with: 1, phases: 1, pool: 4, program: 2, protector: 2, reading_ahead: 1, relies_on: 4,
  renowned: 1, replica: 2, result: 2, ring_bearer: 2, ripe: 1, set_upon: 2, settled: 1, share: 4, soulmate: 3, stack_ability: 2, stacked: 2, stamp: 2, stirred: 0,
  struck_first: 1, subject_to: 3, subtyped: 2, suspected: 1, tapped: 1, temptations: 2, time_due: 1, time_of_day: 1, turn_ended: 0, type_then: 3, underneath: 2, unpaid: 3,
  uses: 3, waiting: 1, watching: 1, wish: 1, withdrawn: 2, yet_to_fight: 0, zone: 2}
in the plain keys: {active: 1, attached: 2, attacking: 2, copies: 2, counters: 3, earlier: 3, life: 2, monarch: 1, phased_out: 2, player: 1, recalls: 2, step: 1,
  team: 2, token: 1, turn: 1, unseen: 1, variant: 1}
never saved: {assigned: 3, awaits_turn: 3, bypassed: 1, card_mentions: 2, charging: 1, charging_at: 2, copied_with_extras: 1, declaration: 2, diverted: 3, do: 2,
  drawn_for: 2, drew_from_empty: 1, due: 1, explaining: 0, forbidden_keyword: 2, gathering: 2, granted_at: 3, heard_piece: 2, homeward: 1, identity: 2, in_round: 1,
  inherits: 2, layout: 2, made_by: 2, mentions: 1, missed: 3, observed: 1, outranked: 1, parts_bound_for: 2, piece_of: 2, printed: 2, proposed: 3, put_by: 2, quota: 1,
  replaced: 3, responsive: 0, rider: 3, sick: 1, skipping: 1, substitute: 3, tally: 2, touched: 1, turn_ending: 0, turned: 2, twin: 2, uncounted: 1, unreduced: 0,
  used_up: 2, withheld: 4, withholding: 1, world_tie: 2}
---
from: 1-chosen-protection
state:
  players:
    Ana:
      life: 20
      mana: '{R}{G}'
      battlefield:
      - card: Diamond Knight
        chosen: [green]
        object: 1
      hand:
      - {card: Giant Growth, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Stave Off, object: 11}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(1),id(0,granted(o(9),0)),keyword(protection(colour(r))))', 'ability(o(1),id(1,1),keyword(vigilance))', 'ability(o(4),id(1,1),spell(targeting(1,1,1,and(in(battlefield),type(creature)),apply(target(1),pump(3,3),end_of_turn))))',
    'ability(o(11),id(1,1),spell(targeting(1,1,1,and(in(battlefield),type(creature)),seq(choose_value(colour,you,any),apply(target(1),gain(keyword(protection(having(choice(colour))))),end_of_turn)))))',
    'ability(o(12),id(1,1),spell(targeting(1,1,1,any_target,damage(self,target(1),2))))', 'ability(o(1),id(2,1),replacement(battlefield,event(enters,self,any,any),as(choose_value(colour,you,any))))',
    'ability(o(1),id(3,1),triggered(battlefield,event(cast,having(choice(colour)),you,any),put_counters(self,pt(1,1),1)))', 'alters(o(9),o(1),gain(keyword(protection(colour(r)))))',
    'applied(o(9),abilities)', awaiting(priority(p(1))), 'bound(o(12),self,o(12))', 'bound(o(9),you,p(1))', 'bound(o(12),you,p(1))', 'card(o(12),"Shock")', 'charged(o(12),base,own_mana_cost)',
    'entered_under(o(12),p(1))', 'has(o(4),colour(g))', 'has(o(12),colour(r))', 'has(o(11),colour(w))', 'has(o(1),controller(p(1)))', 'has(o(4),controller(p(1)))',
    'has(o(5),controller(p(1)))', 'has(o(11),controller(p(1)))', 'has(o(12),controller(p(1)))', 'has(o(6),controller(p(2)))', 'has(o(1),copiable(face("Diamond Knight",1)))',
    'has(o(12),copiable(face("Shock",1)))', 'has(o(5),copiable(unknown))', 'has(o(6),copiable(unknown))', 'has(o(4),copiable(whole("Giant Growth")))', 'has(o(11),copiable(whole("Stave
      Off")))', 'has(o(4),mana_cost(pips(g,1)))', 'has(o(1),mana_cost(pips(generic,3)))', 'has(o(12),mana_cost(pips(r,1)))', 'has(o(11),mana_cost(pips(w,1)))', 'has(o(5),mana_value(0))',
    'has(o(6),mana_value(0))', 'has(o(4),mana_value(1))', 'has(o(11),mana_value(1))', 'has(o(12),mana_value(1))', 'has(o(1),mana_value(3))', 'has(o(1),name("Diamond
      Knight"))', 'has(o(4),name("Giant Growth"))', 'has(o(12),name("Shock"))', 'has(o(11),name("Stave Off"))', 'has(o(1),power(1))', 'has(o(1),subtype(creature,"Knight"))',
    'has(o(1),toughness(1))', 'has(o(1),type(artifact))', 'has(o(1),type(creature))', 'has(o(4),type(instant))', 'has(o(11),type(instant))', 'has(o(12),type(instant))',
    intercepting(damage(any)), intercepting(enters), 'lasting(o(9),end_of_turn)', 'mould(o(12),face("Shock",1))', 'owner(o(12),p(1))', 'paid(o(12),cast_from(hand))',
    'phases(and(combat,and(main2,and(ending,nothing))))', 'stacked(o(12),1)', 'stamp(o(9),o(9))', 'stamp(o(12),o(12))', watching(cast), watching(enters), 'wish(target(1,o(1)))',
    'zone(o(12),stack)']
ends:
- Ana:
    life: 20
    battlefield: ['card=Diamond Knight chosen=[''green'']']
    hand: [card=Giant Growth]
    graveyard: [card=Shock, card=Stave Off]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 2-goblin-second-combat-after-a-block
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Mountain, tapped: true, object: 1}
      - {card: Mountain, tapped: true, object: 2}
      - {card: Mountain, tapped: true, object: 3}
      - {card: Mountain, tapped: true, object: 4}
      - {card: Bloodcrazed Goblin, object: 5}
      - {card: Raging Goblin, tapped: true, attacking: Nik, object: 6}
      library:
      - {unknown: true, count: 1000, object: 8}
      graveyard:
      - {card: Relentless Assault, object: 19}
    Nik:
      life: 20
      battlefield:
      - {card: Wall of Wood, damage: 1, object: 9}
      library:
      - {unknown: true, count: 1000, object: 10}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['ability(o(1),id(0,intrinsic(r)),activated(battlefield,tap_symbol,add(you,fixed(pips(r,1)),free)))', 'ability(o(2),id(0,intrinsic(r)),activated(battlefield,tap_symbol,add(you,fixed(pips(r,1)),free)))',
    'ability(o(3),id(0,intrinsic(r)),activated(battlefield,tap_symbol,add(you,fixed(pips(r,1)),free)))', 'ability(o(4),id(0,intrinsic(r)),activated(battlefield,tap_symbol,add(you,fixed(pips(r,1)),free)))',
    'ability(o(5),id(1,1),continuous(battlefield,provided(none(this_turn(event(damage(any),any,any,opponents(you)))),self),rule(cant_attack)))', 'ability(o(9),id(1,1),keyword(defender))',
    'ability(o(6),id(1,1),keyword(haste))', 'ability(o(19),id(1,1),spell(seq(untap(and(in(battlefield),and(type(creature),objects(this_turn(event(attacks,any,any,any)))))),extra_phases(combat_and_main))))',
    'applied(static(o(5),id(1,1)),rules)', 'attacked(o(6),p(2))', awaiting(attackers), combat_joined, combat_over, 'fights_for(o(6),p(1))', 'has(o(9),colour(g))',
    'has(o(5),colour(r))', 'has(o(6),colour(r))', 'has(o(19),colour(r))', 'has(o(1),controller(p(1)))', 'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))',
    'has(o(4),controller(p(1)))', 'has(o(5),controller(p(1)))', 'has(o(6),controller(p(1)))', 'has(o(8),controller(p(1)))', 'has(o(19),controller(p(1)))', 'has(o(9),controller(p(2)))',
    'has(o(10),controller(p(2)))', 'has(o(5),copiable(face("Bloodcrazed Goblin",1)))', 'has(o(1),copiable(face("Mountain",1)))', 'has(o(2),copiable(face("Mountain",1)))',
    'has(o(3),copiable(face("Mountain",1)))', 'has(o(4),copiable(face("Mountain",1)))', 'has(o(6),copiable(face("Raging Goblin",1)))', 'has(o(9),copiable(face("Wall
      of Wood",1)))', 'has(o(8),copiable(unknown))', 'has(o(10),copiable(unknown))', 'has(o(19),copiable(whole("Relentless Assault")))', 'has(o(19),mana_cost(and(pips(generic,2),pips(r,2))))',
    'has(o(9),mana_cost(pips(g,1)))', 'has(o(5),mana_cost(pips(r,1)))', 'has(o(6),mana_cost(pips(r,1)))', 'has(o(1),mana_value(0))', 'has(o(2),mana_value(0))', 'has(o(3),mana_value(0))',
    'has(o(4),mana_value(0))', 'has(o(8),mana_value(0))', 'has(o(10),mana_value(0))', 'has(o(5),mana_value(1))', 'has(o(6),mana_value(1))', 'has(o(9),mana_value(1))',
    'has(o(19),mana_value(4))', 'has(o(5),name("Bloodcrazed Goblin"))', 'has(o(1),name("Mountain"))', 'has(o(2),name("Mountain"))', 'has(o(3),name("Mountain"))',
    'has(o(4),name("Mountain"))', 'has(o(6),name("Raging Goblin"))', 'has(o(19),name("Relentless Assault"))', 'has(o(9),name("Wall of Wood"))', 'has(o(9),power(0))',
    'has(o(6),power(1))', 'has(o(5),power(2))', 'has(o(5),subtype(creature,"Berserker"))', 'has(o(6),subtype(creature,"Berserker"))', 'has(o(5),subtype(creature,"Goblin"))',
    'has(o(6),subtype(creature,"Goblin"))', 'has(o(9),subtype(creature,"Wall"))', 'has(o(1),subtype(land,"Mountain"))', 'has(o(2),subtype(land,"Mountain"))', 'has(o(3),subtype(land,"Mountain"))',
    'has(o(4),subtype(land,"Mountain"))', 'has(o(1),supertype(basic))', 'has(o(2),supertype(basic))', 'has(o(3),supertype(basic))', 'has(o(4),supertype(basic))',
    'has(o(6),toughness(1))', 'has(o(5),toughness(2))', 'has(o(9),toughness(3))', 'has(o(5),type(creature))', 'has(o(6),type(creature))', 'has(o(9),type(creature))',
    'has(o(1),type(land))', 'has(o(2),type(land))', 'has(o(3),type(land))', 'has(o(4),type(land))', 'has(o(19),type(sorcery))', 'history(happened(attacks,o(6),p(1),p(2),1),o(12))',
    'history(happened(attacks,o(6),p(1),p(2),1),o(21))', 'history(happened(damage(any),o(6),p(1),o(9),1),o(14))', 'occurred(o(21),happened(attacks,o(6),p(1),p(2),1))',
    'phases(and(main2,and(ending,nothing)))', 'subject_to(o(5),cant_attack,on(o(5)))', 'type_then(o(6),o(12),creature)', 'type_then(o(6),o(14),creature)', 'type_then(o(6),o(21),creature)',
    watching(attacks), watching(damage(any)), 'watching(recalled(this_turn,attacks))', 'watching(recalled(this_turn,damage(any)))']
ends:
- Ana:
    life: 20
    battlefield: [card=Bloodcrazed Goblin, card=Mountain tapped=True, card=Mountain tapped=True, card=Mountain tapped=True, card=Mountain tapped=True, card=Raging
        Goblin tapped=True]
    graveyard: [card=Relentless Assault]
  Nik:
    life: 19
    battlefield: [card=Wall of Wood]
    hand: [unknown=True]
---
from: 3-times-mutated
state:
  players:
    Ana:
      life: 20
      mana: '{W}{W}{B}'
      battlefield:
      - {card: Grizzly Bears, id: host, object: 1}
      hand:
      - {card: Vulpikeet, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(6),mutating,and(in(battlefield),and(type(creature),and(non(subtype(creature,"Human")),owned_by(owner(self))))))', awaiting(priority(p(1))), 'bound(o(8),amount,1)',
    'bound(o(8),object,o(1))', 'bound(o(8),player,p(1))', 'bound(o(6),self,o(6))', 'bound(o(8),self,o(1))', 'bound(o(6),target(mutating),o(1))', 'bound(o(6),you,p(1))',
    'bound(o(8),you,p(1))', 'card(o(6),"Insatiable Hemophage")', 'component(o(1),o(6))', 'entered_under(o(6),p(1))', 'last(o(6),ability(id(1,1),keyword(mutate(mana(and(pips(generic,2),pips(b,1)))))))',
    'last(o(6),ability(id(2,1),keyword(deathtouch)))', 'last(o(6),colour(b))', 'last(o(6),controller(p(1)))', 'last(o(6),copiable(face("Insatiable Hemophage",1)))',
    'last(o(6),mana_cost(and(pips(generic,3),pips(b,1))))', 'last(o(6),mana_value(4))', 'last(o(6),name("Insatiable Hemophage"))', 'last(o(6),power(3))', 'last(o(6),subtype(creature,"Nightmare"))',
    'last(o(6),toughness(3))', 'last(o(6),type(creature))', 'last(o(6),was_in(stack))', 'mould(o(6),face("Insatiable Hemophage",1))', 'mould(o(1),merged(face("Insatiable
      Hemophage",1),over,face("Grizzly Bears",1)))', 'mutations(o(1),1)', 'origin(o(8),key(o(1),id(3,added_to(face("Grizzly Bears",1),1))))', 'owner(o(6),p(1))',
    'paid(o(6),cast_from(hand))', 'paid(o(6),mutate)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(8),line(0,seq(let(x,times_mutated),seq(lose_life(opponents(you),x),gain_life(you,x)))))',
    'stack_ability(o(8),triggered)', 'stacked(o(8),1)', 'stamp(o(6),o(6))', 'zone(o(8),stack)']
ends:
- Ana:
    life: 21
    battlefield: [card=Grizzly Bears]
    hand: [card=Vulpikeet]
  Opponent:
    life: 19
    hand: [unknown=True]
---
from: 4-a-spell-that-ends-the-turn-goes
state:
  cards:
  - {name: Last Hour, mana_cost: '{0}', type_line: Instant, oracle_text: 'End the turn.

      At the beginning of your next end step, you lose the game.'}
  players:
    Ana:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 2}
      exile:
      - {card: Last Hour, object: 6}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(step_end), 'bound(o(4),self,o(4))', 'bound(o(7),self,o(4))', 'bound(o(4),you,p(1))', 'bound(o(7),you,p(1))', 'card(o(4),"Last Hour")', 'entered_under(o(4),p(1))',
    'follows(o(4),o(4),o(6))', 'follows(o(7),o(4),o(6))', 'installed(o(7),triggered(anywhere,event(begins(end),any,you,any),lose(you)))', 'last(o(4),controller(p(1)))',
    'last(o(4),copiable(face("Last Hour",1)))', 'last(o(4),mana_cost(pips(generic,0)))', 'last(o(4),mana_value(0))', 'last(o(4),name("Last Hour"))', 'last(o(4),type(instant))',
    'last(o(4),was_in(stack))', 'lasting(o(7),once(forever))', 'mould(o(4),face("Last Hour",1))', 'owner(o(4),p(1))', 'paid(o(4),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'program(o(4),line(100,seq(end_turn,install(triggered(anywhere,event(begins(end),any,you,any),lose(you)),once(forever)))))', 'stamp(o(4),o(4))', 'stamp(o(7),o(7))',
    turn_ended]
ends:
- Ana:
    life: 20
    exile: [card=Last Hour]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 5-a-double-striker-with-trample-whose-blocker
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Fencing Ace, tapped: true, attacking: Nik, object: 1}
      - {card: Rancor, attached_to: Fencing Ace, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 18
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Llanowar Elves, object: 10}
  turn: {number: 1, player: Ana, step: first_strike_damage}
  facts: ['ability(o(1),id(0,granted(static(o(2),id(2,1)),0)),keyword(trample))', 'ability(o(10),id(1,1),activated(battlefield,tap_symbol,add(you,fixed(pips(g,1)),free)))',
    'ability(o(1),id(1,1),keyword(double_strike))', 'ability(o(2),id(1,1),keyword(enchant(and(in(battlefield),type(creature)))))', 'ability(o(2),id(2,1),continuous(battlefield,host,and(pump(2,0),gain(keyword(trample)))))',
    'ability(o(2),id(3,1),triggered(battlefield,event(moves(battlefield,graveyard),self,any,any),move(self,hand)))', 'applied(static(o(2),id(2,1)),abilities)', 'applied(static(o(2),id(2,1)),bonuses)',
    'attacked(o(1),p(2))', awaiting(priority(p(1))), 'begun(static(o(2),id(2,1)),on(o(2)),and(pump(2,0),gain(keyword(trample))),(1,o(2)))', blocked(o(1)), combat_joined,
    'fights_for(o(1),p(1))', 'has(o(2),colour(g))', 'has(o(10),colour(g))', 'has(o(1),colour(w))', 'has(o(1),controller(p(1)))', 'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))',
    'has(o(5),controller(p(2)))', 'has(o(10),controller(p(2)))', 'has(o(1),copiable(face("Fencing Ace",1)))', 'has(o(2),copiable(face("Rancor",1)))', 'has(o(3),copiable(unknown))',
    'has(o(5),copiable(unknown))', 'has(o(10),copiable(whole("Llanowar Elves")))', 'has(o(1),mana_cost(and(pips(generic,1),pips(w,1))))', 'has(o(2),mana_cost(pips(g,1)))',
    'has(o(10),mana_cost(pips(g,1)))', 'has(o(3),mana_value(0))', 'has(o(5),mana_value(0))', 'has(o(2),mana_value(1))', 'has(o(10),mana_value(1))', 'has(o(1),mana_value(2))',
    'has(o(1),name("Fencing Ace"))', 'has(o(10),name("Llanowar Elves"))', 'has(o(2),name("Rancor"))', 'has(o(10),power(1))', 'has(o(1),power(3))', 'has(o(10),subtype(creature,"Druid"))',
    'has(o(10),subtype(creature,"Elf"))', 'has(o(1),subtype(creature,"Human"))', 'has(o(1),subtype(creature,"Soldier"))', 'has(o(2),subtype(enchantment,"Aura"))',
    'has(o(1),toughness(1))', 'has(o(10),toughness(1))', 'has(o(1),type(creature))', 'has(o(10),type(creature))', 'has(o(2),type(enchantment))', 'locked(static(o(2),id(2,1)),o(1))',
    'phases(and(main2,and(ending,nothing)))', struck_first(o(1)), 'watching(moves(battlefield,graveyard))']
ends:
- Ana:
    life: 20
    battlefield: [attached_to=Fencing Ace card=Rancor, card=Fencing Ace tapped=True]
  Nik:
    life: 15
    hand: [unknown=True]
    graveyard: [card=Llanowar Elves]
---
from: 6-unnamed
state:
  cards:
  - {name: Whisper of Gold, mana_cost: '{B}', type_line: Sorcery, oracle_text: The Ring tempts you.}
  players:
    Ana:
      life: 20
      mana: '{B}{B}{B}'
      battlefield:
      - {card: Grizzly Bears, object: 1}
      hand:
      - {card: Whisper of Gold, object: 3}
      - {card: Whisper of Gold, object: 4}
      - {card: Whisper of Gold, object: 5}
      library:
      - {card: Forest, object: 6}
      graveyard:
      - {card: Whisper of Gold, object: 12}
    Nik:
      life: 20
      battlefield:
      - {card: Hill Giant, object: 7}
      library:
      - {unknown: true, count: 1000, object: 8}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), emblem(o(10)), 'mould(o(10),token(and(ability(id(1,1),continuous(battlefield,and(in(battlefield),and(ring_bearer,controlled_by(you))),and(add(supertype(legendary)),rule(cant_be_blocked_by(stat(power,gt,sum(power,and(in(battlefield),and(ring_bearer,controlled_by(you)))))))))),name("The
      Ring"))))', 'owner(o(10),p(1))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'ring_bearer(o(1),p(1))', 'stamp(o(10),o(10))', 'temptations(p(1),1)',
    'zone(o(10),command)']
ends:
- Ana:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [card=Whisper of Gold, card=Whisper of Gold, card=Whisper of Gold]
    graveyard: [card=Whisper of Gold]
  Nik:
    life: 20
    battlefield: [card=Hill Giant]
    hand: [unknown=True]
---
from: 7-play-a-nonland
state:
  players:
    Ana:
      life: 20
      hand:
      - {card: Bala Ged Recovery // Bala Ged Sanctuary, object: 1}
      - {card: Grizzly Bears, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(6),id(1,1),replacement(battlefield,event(enters,self,any,any),as(arrive_tapped(var(object)))))', 'ability(o(1),id(1,1),spell(targeting(1,1,1,and(in(graveyard),and(card,owned_by(you))),move(target(1),hand))))',
    'ability(o(6),id(2,1),activated(battlefield,tap_symbol,add(you,fixed(pips(g,1)),free)))', 'arrives_from(o(6),o(1))', awaiting(priority(p(1))), 'card(o(6),"Bala
      Ged Recovery // Bala Ged Sanctuary")', 'entered_under(o(6),p(1))', entering(o(6)), 'has(o(1),colour(g))', 'has(o(2),colour(g))', 'has(o(1),controller(p(1)))',
    'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))', 'has(o(6),controller(p(1)))', 'has(o(4),controller(p(2)))', 'has(o(6),copiable(face("Bala Ged Recovery
      // Bala Ged Sanctuary",2)))', 'has(o(3),copiable(unknown))', 'has(o(4),copiable(unknown))', 'has(o(1),copiable(whole("Bala Ged Recovery // Bala Ged Sanctuary")))',
    'has(o(2),copiable(whole("Grizzly Bears")))', 'has(o(2),mana_cost(and(pips(generic,1),pips(g,1))))', 'has(o(1),mana_cost(and(pips(generic,2),pips(g,1))))', 'has(o(3),mana_value(0))',
    'has(o(4),mana_value(0))', 'has(o(6),mana_value(0))', 'has(o(2),mana_value(2))', 'has(o(1),mana_value(3))', 'has(o(1),name("Bala Ged Recovery"))', 'has(o(6),name("Bala
      Ged Sanctuary"))', 'has(o(2),name("Grizzly Bears"))', 'has(o(2),power(2))', 'has(o(2),subtype(creature,"Bear"))', 'has(o(2),toughness(2))', 'has(o(2),type(creature))',
    'has(o(6),type(land))', 'has(o(1),type(sorcery))', intercepting(enters), 'lands_played(p(1),1)', 'mould(o(6),face("Bala Ged Recovery // Bala Ged Sanctuary",2))',
    'owner(o(6),p(1))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stamp(o(6),o(6))', watching(enters), wish(face(2))]
ends:
- Ana:
    life: 20
    hand: [card=Bala Ged Recovery // Bala Ged Sanctuary, card=Grizzly Bears]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 8-as-the-game-ends
state:
  players:
    Ana:
      life: 1
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Flame Rift, object: 9}
      exile:
      - {card: The Golden Throne, object: 13}
    Nik:
      life: 0
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(game_over), over, 'phases(and(combat,and(main2,and(ending,nothing))))', 'result(p(1),won)', 'result(p(2),lost)']
ends:
- Ana:
    life: 1
    graveyard: [card=Flame Rift]
    exile: [card=The Golden Throne]
  Nik: {life: 0}
---
from: 9-wrong-face
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Tavern Ruffian // Tavern Smasher, transformed: true, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - card: Shady Traveler // Stalking Predator
        counters: {-1/-1: 3}
        object: 3
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 2, player: Nik, step: untap}
  facts: [awaiting(step_end), 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))', time_due(same), time_of_day(night)]
ends:
- Ana:
    life: 20
    battlefield: [card=Tavern Ruffian // Tavern Smasher transformed=True]
    hand: [unknown=True]
  Nik:
    life: 20
    battlefield: ['card=Shady Traveler // Stalking Predator counters={''-1/-1'': 3} transformed=True']
    hand: [unknown=True]
---
from: 10-foretell-x
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Plains, tapped: true, object: 1}
      - {card: Plains, tapped: true, object: 2}
      - {card: Plains, object: 3}
      - {card: Plains, object: 4}
      - {card: Plains, object: 5}
      library:
      - {unknown: true, count: 1000, object: 7}
      exile:
      - {card: Starnheim Unleashed, face_down: true, object: 12}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 8}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aside(o(12),foretell)', awaiting(priority(p(1))), just_set_aside(o(12)), 'mould(o(12),face_down(exiled))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Plains, card=Plains, card=Plains, card=Plains tapped=True, card=Plains tapped=True]
    exile: [card=Starnheim Unleashed face_down=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 11-chosen-type-protection
state:
  cards:
  - {name: Wary Scout, type_line: Creature — Scout, power: '2', toughness: '2', oracle_text: '{0}: Choose a creature type. This creature gains protection from creatures
      of the chosen type until end of turn.'}
  players:
    Ana:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 2}
      graveyard:
      - {card: Wary Scout, object: 11}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 3}
      - {card: Hill Giant, damage: 2, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: combat_damage}
  facts: ['attacked(o(1),p(2))', awaiting(priority(p(1))), blocked(o(1)), 'blocking(o(4),o(1))', 'bound(o(7),you,p(1))', 'card(o(1),"Wary Scout")', combat_joined,
    'damage(o(1),3)', 'entered_under(o(1),p(1))', 'fights_for(o(4),p(2))', 'held(o(1),p(1))', 'last(o(1),ability(id(0,granted(o(7),0)),keyword(protection(and(type(creature),subtype(creature,"Bear"))))))',
    'last(o(1),attacking(p(2)))', 'last(o(1),controller(p(1)))', 'last(o(1),copiable(face("Wary Scout",1)))', 'last(o(1),mana_value(0))', 'last(o(1),name("Wary Scout"))',
    'last(o(1),power(2))', 'last(o(1),subtype(creature,"Scout"))', 'last(o(1),toughness(2))', 'last(o(1),type(creature))', 'last(o(1),was_in(battlefield))', 'lasting(o(7),end_of_turn)',
    'mould(o(1),face("Wary Scout",1))', 'owner(o(1),p(1))', 'phases(and(main2,and(ending,nothing)))', 'stamp(o(1),o(1))', 'stamp(o(7),o(7))', tapped(o(1))]
ends:
- Ana:
    life: 20
    graveyard: [card=Wary Scout]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears, card=Hill Giant]
    hand: [unknown=True]
---
from: 12-limited-trigger-and-x
state:
  players:
    Ana:
      life: 20
      mana: '{R}{R}'
      battlefield:
      - {card: 'Mishra, Excavation Prodigy', object: 1}
      - {card: Springjack Pasture, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), imagining(o(1)), 'learned(game,o(2),makes(b))', 'learned(game,o(2),makes(g))', 'learned(game,o(2),makes(r))', 'learned(game,o(2),makes(u))',
    'learned(game,o(2),makes(w))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Mishra, Excavation Prodigy', card=Springjack Pasture]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 13-commander-ninjutsu
state:
  variant: commander
  cards:
  - {name: Veiled Captain, mana_cost: '{5}', type_line: Legendary Creature — Ninja, power: '3', toughness: '3', oracle_text: 'Commander ninjutsu {0}'}
  players:
    Ana:
      life: 40
      battlefield:
      - {card: Veiled Captain, tapped: true, sick: true, commander: true, attacking: Nik, casts: 1, object: 9}
      hand:
      - {card: Ornithopter, object: 7}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 37
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: combat_damage}
  facts: [awaiting(priority(p(1))), combat_joined, 'commander_damage(p(2),"Veiled Captain",p(1),3)', 'fights_for(o(9),p(1))', 'phases(and(main2,and(ending,nothing)))']
ends:
- Ana:
    life: 40
    battlefield: [card=Veiled Captain casts=1 commander=True sick=True tapped=True]
    hand: [card=Ornithopter]
  Nik:
    life: 37
    hand: [unknown=True]
---
from: 14-ascend-on-a-spell
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Island, object: 1}
      - {card: Island, object: 2}
      - {card: Island, object: 3}
      - {card: Island, object: 4}
      - {card: Island, object: 5}
      - {card: Island, object: 6}
      - {card: Island, object: 7}
      - {card: Island, object: 8}
      - {card: Island, object: 9}
      - {card: Island, object: 10}
      hand:
      - {unknown: true, object: 17}
      - {unknown: true, object: 20}
      - {unknown: true, object: 23}
      library:
      - {unknown: true, count: 997, object: 22}
      graveyard:
      - {card: Secrets of the Golden City, object: 25}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 13}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), blessed(p(1)), 'depth(o(22),4)', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Island, card=Island, card=Island, card=Island, card=Island, card=Island, card=Island, card=Island, card=Island, card=Island]
    hand: [unknown=True, unknown=True, unknown=True]
    graveyard: [card=Secrets of the Golden City]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 15-echo-and-a-second-upkeep
state:
  cards:
  - {name: Early Riser, type_line: Creature — Goblin, power: '1', toughness: '1', oracle_text: Echo—Pay 2 life.}
  - {name: False Dawn Bell, type_line: Artifact, oracle_text: '{0}: There is an additional beginning phase after this phase.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Early Riser, sick: true, object: 1}
      - {card: False Dawn Bell, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 3, player: Ana, step: upkeep}
  facts: [awaiting(priority(p(1))), 'bound(o(8),amount,1)', 'bound(o(8),player,p(1))', 'bound(o(8),self,o(1))', 'bound(o(8),you,p(1))', combat_over, echo_due(o(1)),
    'greeted(o(1),p(1))', 'origin(o(8),key(o(1),id(1,of(1,2))))', 'phases(and(beginning,and(ending,nothing)))', 'program(o(8),line(0,offer(you,pay_life(2),nothing,sacrifice(self))))',
    'program(o(8),provided(exists(and(self,owes_echo))))', 'stack_ability(o(8),triggered)', 'stacked(o(8),1)', 'zone(o(8),stack)']
ends:
- Ana:
    life: 18
    battlefield: [card=Early Riser sick=True, card=False Dawn Bell]
    hand: [unknown=True, unknown=True]
  Opponent:
    life: 20
    hand: [unknown=True]
- Ana:
    life: 20
    battlefield: [card=False Dawn Bell]
    hand: [unknown=True, unknown=True]
    graveyard: [card=Early Riser]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 16-skipped-extra-turn
state:
  players:
    Ana:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 2}
      graveyard:
      - {card: Final Fortune, object: 8}
    Nik:
      life: 20
      battlefield:
      - {card: Stranglehold, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: end}
  facts: [awaiting(priority(p(1))), 'bound(o(5),self,o(5))', 'bound(o(6),self,o(5))', 'bound(o(5),you,p(1))', 'bound(o(6),you,p(1))', 'card(o(5),"Final Fortune")',
    combat_over, 'entered_under(o(5),p(1))', 'extra_turn(1,p(1))', 'follows(o(5),o(5),o(8))', 'installed(o(6),with_turn(extra(1),install(triggered(anywhere,event(begins(end),any,any,any),lose(you)),once(end_of_turn))))',
    'last(o(5),colour(r))', 'last(o(5),controller(p(1)))', 'last(o(5),copiable(face("Final Fortune",1)))', 'last(o(5),mana_cost(pips(r,2)))', 'last(o(5),mana_value(2))',
    'last(o(5),name("Final Fortune"))', 'last(o(5),type(instant))', 'last(o(5),was_in(stack))', 'lasting(o(6),forever)', 'mould(o(5),face("Final Fortune",1))', 'owner(o(5),p(1))',
    'paid(o(5),cast_from(hand))', phases(nothing), 'program(o(5),line(100,extra_turn(you,install(triggered(anywhere,event(begins(end),any,any,any),lose(you)),once(end_of_turn)))))',
    'stamp(o(5),o(5))']
ends:
- Ana:
    life: 20
    graveyard: [card=Final Fortune]
  Nik:
    life: 20
    battlefield: [card=Stranglehold]
    hand: [unknown=True]
---
from: 17-a-source-that-has-phased-out-still
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Prodigal Pyromancer
        tapped: true
        counters: {+1/+1: 1}
        phased_out: true
        object: 1
      - {card: Basilisk Collar, attached_to: Prodigal Pyromancer, phased_out: true, object: 2}
      - {card: Island, tapped: true, object: 3}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Slip Out the Back, object: 13}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(7),1,any_target)', awaiting(priority(p(1))), 'bound(o(7),self,o(1))', 'bound(o(7),target(1),p(2))', 'bound(o(7),you,p(1))', 'last(o(1),ability(id(0,granted(static(o(2),id(1,1)),0)),keyword(deathtouch)))',
    'last(o(1),ability(id(0,granted(static(o(2),id(1,1)),1)),keyword(lifelink)))', 'last(o(2),ability(id(2,1),keyword(equip(mana(pips(generic,2))))))', 'last(o(1),colour(r))',
    'last(o(1),controller(p(1)))', 'last(o(2),controller(p(1)))', 'last(o(2),copiable(face("Basilisk Collar",1)))', 'last(o(1),copiable(face("Prodigal Pyromancer",1)))',
    'last(o(1),mana_cost(and(pips(generic,2),pips(r,1))))', 'last(o(2),mana_cost(pips(generic,1)))', 'last(o(2),mana_value(1))', 'last(o(1),mana_value(3))', 'last(o(2),name("Basilisk
      Collar"))', 'last(o(1),name("Prodigal Pyromancer"))', 'last(o(1),power(2))', 'last(o(2),subtype(artifact,"Equipment"))', 'last(o(1),subtype(creature,"Human"))',
    'last(o(1),subtype(creature,"Wizard"))', 'last(o(1),toughness(2))', 'last(o(2),type(artifact))', 'last(o(1),type(creature))', 'origin(o(7),key(o(1),id(1,1)))',
    phased_with(o(2)), 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(7),line(0,damage(self,target(1),1)))', 'stack_ability(o(7),activated)', 'stacked(o(7),1)',
    'zone(o(7),stack)']
ends:
- Ana:
    life: 21
    battlefield: [attached_to=Prodigal Pyromancer card=Basilisk Collar phased_out=True, card=Island tapped=True, 'card=Prodigal Pyromancer counters={''+1/+1'': 1}
        phased_out=True tapped=True']
    graveyard: [card=Slip Out the Back]
  Nik:
    life: 19
    hand: [unknown=True]
---
from: 18-no-count-after-a-choice
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Gemstone Mine
        counters: {mining: 3}
        object: 1
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(5),id(1,1),keyword(flying))', 'ability(o(1),id(1,1),replacement(battlefield,event(enters,self,any,any),as(put_counters(var(object),"mining",3))))',
    'ability(o(1),id(2,1),activated(battlefield,and(tap_symbol,remove_counters(self,"mining",1)),seq(add(you,one_type(colours,1),free),if(none(and(self,with_counter("mining"))),sacrifice(self),nothing))))',
    awaiting(priority(p(1))), 'bound(o(5),self,o(5))', 'bound(o(5),useful,g)', 'bound(o(5),useful,u)', 'bound(o(5),you,p(1))', 'card(o(5),"Gaea''s Skyfolk")', 'drew_on(p(1),o(1),1)',
    'entered_under(o(5),p(1))', 'has(o(5),colour(g))', 'has(o(5),colour(u))', 'has(o(1),controller(p(1)))', 'has(o(3),controller(p(1)))', 'has(o(5),controller(p(1)))',
    'has(o(4),controller(p(2)))', 'has(o(5),copiable(face("Gaea''s Skyfolk",1)))', 'has(o(1),copiable(face("Gemstone Mine",1)))', 'has(o(3),copiable(unknown))', 'has(o(4),copiable(unknown))',
    'has(o(5),mana_cost(and(pips(g,1),pips(u,1))))', 'has(o(1),mana_value(0))', 'has(o(3),mana_value(0))', 'has(o(4),mana_value(0))', 'has(o(5),mana_value(2))', 'has(o(5),name("Gaea''s
      Skyfolk"))', 'has(o(1),name("Gemstone Mine"))', 'has(o(5),power(2))', 'has(o(5),subtype(creature,"Elf"))', 'has(o(5),subtype(creature,"Merfolk"))', 'has(o(5),toughness(2))',
    'has(o(5),type(creature))', 'has(o(1),type(land))', intercepting(enters), 'mould(o(5),face("Gaea''s Skyfolk",1))', 'owes(o(5),g,1)', 'owes(o(5),u,1)', 'owner(o(5),p(1))',
    'paid(o(5),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stacked(o(5),1)', 'stamp(o(5),o(5))', watching(enters), 'zone(o(5),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Gaea's Skyfolk sick=True, 'card=Gemstone Mine counters={''mining'': 3}']
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 19-subtype-without-type
state:
  cards:
  - {name: Marsh Decree, type_line: Enchantment, oracle_text: Artifacts you control are Swamps in addition to their other types.}
  - {name: Goblin Decree, type_line: Enchantment, oracle_text: Artifacts you control are Goblins in addition to their other types.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Marsh Decree, object: 1}
      - {card: Goblin Decree, object: 2}
      - {card: Darksteel Relic, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(2),id(1,1),continuous(battlefield,and(in(battlefield),and(type(artifact),controlled_by(you))),add(subtype(creature,"Goblin"))))', 'ability(o(1),id(1,1),continuous(battlefield,and(in(battlefield),and(type(artifact),controlled_by(you))),add(subtype(land,"Swamp"))))',
    'ability(o(3),id(1,1),keyword(indestructible))', 'applied(static(o(1),id(1,1)),types)', 'applied(static(o(2),id(1,1)),types)', awaiting(priority(p(1))), 'has(o(1),controller(p(1)))',
    'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))', 'has(o(4),controller(p(1)))', 'has(o(5),controller(p(2)))', 'has(o(3),copiable(face("Darksteel Relic",1)))',
    'has(o(2),copiable(face("Goblin Decree",1)))', 'has(o(1),copiable(face("Marsh Decree",1)))', 'has(o(4),copiable(unknown))', 'has(o(5),copiable(unknown))', 'has(o(3),mana_cost(pips(generic,0)))',
    'has(o(1),mana_value(0))', 'has(o(2),mana_value(0))', 'has(o(3),mana_value(0))', 'has(o(4),mana_value(0))', 'has(o(5),mana_value(0))', 'has(o(3),name("Darksteel
      Relic"))', 'has(o(2),name("Goblin Decree"))', 'has(o(1),name("Marsh Decree"))', 'has(o(3),type(artifact))', 'has(o(1),type(enchantment))', 'has(o(2),type(enchantment))',
    ordered(o(1)), ordered(o(2)), 'phases(and(combat,and(main2,and(ending,nothing))))', 'subtyped(o(3),creature)', 'subtyped(o(3),land)']
ends:
- Ana:
    life: 20
    battlefield: [card=Darksteel Relic, card=Goblin Decree, card=Marsh Decree]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 20-a-treasure-cannot-be-both-mana-and
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Swamp, tapped: true, object: 2}
      library:
      - {unknown: true, count: 1000, object: 4}
      graveyard:
      - {token: Treasure, object: 11}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(2),id(0,intrinsic(b)),activated(battlefield,tap_symbol,add(you,fixed(pips(b,1)),free)))', 'ability(o(11),id(1,1),activated(battlefield,and(tap_symbol,sacrifice(self)),add(you,one_type(colours,1),free)))',
    'ability(o(6),id(1,1),additional_cost(seq(choose(11,you,1,1,and(in(battlefield),and(or(type(artifact),type(creature)),controlled_by(you)))),sacrifice(var(11)))))',
    'ability(o(6),id(2,1),spell(seq(draw(you,2),create(you,1,predefined("Treasure"),nothing))))', awaiting(priority(p(1))), 'bound(o(6),self,o(6))', 'bound(o(6),you,p(1))',
    'card(o(6),"Deadly Dispute")', 'entered_under(o(6),p(1))', 'has(o(6),colour(b))', 'has(o(2),controller(p(1)))', 'has(o(4),controller(p(1)))', 'has(o(6),controller(p(1)))',
    'has(o(11),controller(p(1)))', 'has(o(5),controller(p(2)))', 'has(o(6),copiable(face("Deadly Dispute",1)))', 'has(o(2),copiable(face("Swamp",1)))', 'has(o(11),copiable(predefined("Treasure")))',
    'has(o(4),copiable(unknown))', 'has(o(5),copiable(unknown))', 'has(o(6),mana_cost(and(pips(generic,1),pips(b,1))))', 'has(o(2),mana_value(0))', 'has(o(4),mana_value(0))',
    'has(o(5),mana_value(0))', 'has(o(11),mana_value(0))', 'has(o(6),mana_value(2))', 'has(o(6),name("Deadly Dispute"))', 'has(o(2),name("Swamp"))', 'has(o(11),name("Treasure
      Token"))', 'has(o(11),subtype(artifact,"Treasure"))', 'has(o(2),subtype(land,"Swamp"))', 'has(o(2),supertype(basic))', 'has(o(11),type(artifact))', 'has(o(6),type(instant))',
    'has(o(2),type(land))', 'mould(o(6),face("Deadly Dispute",1))', 'owner(o(6),p(1))', 'paid(o(6),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'program(o(6),line(200,seq(draw(you,2),create(you,1,predefined("Treasure"),nothing))))', 'stacked(o(6),1)', 'stamp(o(6),o(6))', 'unpaid(o(6),0,seq(choose(11,you,1,1,and(in(battlefield),and(or(type(artifact),type(creature)),controlled_by(you)))),sacrifice(var(11))))',
    'zone(o(6),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Swamp tapped=True, sick=True token=Treasure]
    hand: [unknown=True, unknown=True]
    graveyard: [card=Deadly Dispute]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 21-prototype-by-permission
state:
  cards:
  - {name: Grey Door, type_line: Enchantment, oracle_text: You may cast colorless spells from your graveyard.}
  - {name: Iron Door, type_line: Enchantment, oracle_text: You may cast artifact spells from the top of your library.}
  players:
    Ana:
      life: 20
      mana: '{B}{B}{B}{B}{B}{B}'
      battlefield:
      - {card: Grey Door, object: 1}
      - {card: Iron Door, object: 2}
      library:
      - {card: Goring Warplow, id: top, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(1),id(1,1),continuous(battlefield,you,rule(may_cast(and(in(graveyard),and(owned_by(you),colourless))))))', 'ability(o(2),id(1,1),continuous(battlefield,you,rule(may_cast(and(on_top,and(owned_by(you),type(artifact)))))))',
    'ability(o(4),id(1,1),keyword(prototype(mana(and(pips(generic,1),pips(b,1))),1,1)))', 'ability(o(6),id(1,1),keyword(prototype(mana(and(pips(generic,1),pips(b,1))),1,1)))',
    'ability(o(4),id(2,1),keyword(deathtouch))', 'ability(o(6),id(2,1),keyword(deathtouch))', 'applied(static(o(1),id(1,1)),rules)', 'applied(static(o(2),id(1,1)),rules)',
    awaiting(priority(p(1))), 'bound(o(6),self,o(6))', 'bound(o(6),you,p(1))', 'card(o(6),"Goring Warplow")', 'charged(o(6),base,own_mana_cost)', 'entered_under(o(6),p(1))',
    'has(o(6),colour(b))', 'has(o(1),controller(p(1)))', 'has(o(2),controller(p(1)))', 'has(o(4),controller(p(1)))', 'has(o(6),controller(p(1)))', 'has(o(5),controller(p(2)))',
    'has(o(1),copiable(face("Grey Door",1)))', 'has(o(2),copiable(face("Iron Door",1)))', 'has(o(6),copiable(prototyped(face("Goring Warplow",1))))', 'has(o(5),copiable(unknown))',
    'has(o(4),copiable(whole("Goring Warplow")))', 'has(o(6),mana_cost(and(pips(generic,1),pips(b,1))))', 'has(o(4),mana_cost(pips(generic,6)))', 'has(o(1),mana_value(0))',
    'has(o(2),mana_value(0))', 'has(o(5),mana_value(0))', 'has(o(6),mana_value(2))', 'has(o(4),mana_value(6))', 'has(o(4),name("Goring Warplow"))', 'has(o(6),name("Goring
      Warplow"))', 'has(o(1),name("Grey Door"))', 'has(o(2),name("Iron Door"))', 'has(o(6),power(1))', 'has(o(4),power(5))', 'has(o(4),subtype(creature,"Construct"))',
    'has(o(6),subtype(creature,"Construct"))', 'has(o(6),toughness(1))', 'has(o(4),toughness(4))', 'has(o(4),type(artifact))', 'has(o(6),type(artifact))', 'has(o(4),type(creature))',
    'has(o(6),type(creature))', 'has(o(1),type(enchantment))', 'has(o(2),type(enchantment))', 'label(o(6),"buried")', 'mould(o(6),prototyped(face("Goring Warplow",1)))',
    'owner(o(6),p(1))', 'paid(o(6),cast_from(graveyard))', 'paid(o(6),prototype)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'relies_on(o(6),cast,and(in(graveyard),and(owned_by(you),colourless)),on(o(1)))',
    'stacked(o(6),1)', 'stamp(o(6),o(6))', 'subject_to(p(1),may_cast(and(in(graveyard),and(owned_by(you),colourless))),on(o(1)))', 'subject_to(p(1),may_cast(and(on_top,and(owned_by(you),type(artifact)))),on(o(2)))',
    wish(with(prototype)), wish(with_only), 'zone(o(6),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Goring Warplow sick=True, card=Grey Door, card=Iron Door]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 22-lurrus-judges-x-on-the-stack
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Lurrus of the Dream-Den, object: 1}
      - {card: Plains, object: 2}
      - {card: Plains, object: 3}
      - {card: Plains, object: 4}
      - {card: Plains, object: 5}
      library:
      - {unknown: true, count: 1000, object: 7}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 8}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(2),id(0,intrinsic(w)),activated(battlefield,tap_symbol,add(you,fixed(pips(w,1)),free)))', 'ability(o(3),id(0,intrinsic(w)),activated(battlefield,tap_symbol,add(you,fixed(pips(w,1)),free)))',
    'ability(o(4),id(0,intrinsic(w)),activated(battlefield,tap_symbol,add(you,fixed(pips(w,1)),free)))', 'ability(o(5),id(0,intrinsic(w)),activated(battlefield,tap_symbol,add(you,fixed(pips(w,1)),free)))',
    'ability(o(1),id(1,1),keyword(pregame))', 'ability(o(9),id(1,1),replacement(battlefield,event(enters,self,any,any),as(put_counters(var(object),pt(1,1),x))))',
    'ability(o(9),id(2,1),activated(battlefield,mana(pips(generic,4)),put_counters(self,pt(1,1),1)))', 'ability(o(1),id(2,1),keyword(lifelink))', 'ability(o(9),id(3,1),activated(battlefield,remove_counters(self,pt(1,1),1),targeting(1,1,1,any_target,damage(self,target(1),1))))',
    'ability(o(1),id(3,1),continuous(battlefield,and(you,active_player),rule(may_cast_once(and(in(graveyard),and(owned_by(you),and(permanent_type,stat(mana_value,le,2)))),normal_price))))',
    'applied(static(o(1),id(3,1)),rules)', awaiting(priority(p(1))), 'bound(o(9),self,o(9))', 'bound(o(9),you,p(1))', 'bounded_by(o(9),on(o(1)),stat(mana_value,le,2))',
    'card(o(9),"Walking Ballista")', 'charged(o(9),base,own_mana_cost)', 'entered_under(o(9),p(1))', 'has(o(1),colour(b))', 'has(o(1),colour(w))', 'has(o(1),controller(p(1)))',
    'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))', 'has(o(4),controller(p(1)))', 'has(o(5),controller(p(1)))', 'has(o(7),controller(p(1)))', 'has(o(9),controller(p(1)))',
    'has(o(8),controller(p(2)))', 'has(o(1),copiable(face("Lurrus of the Dream-Den",1)))', 'has(o(2),copiable(face("Plains",1)))', 'has(o(3),copiable(face("Plains",1)))',
    'has(o(4),copiable(face("Plains",1)))', 'has(o(5),copiable(face("Plains",1)))', 'has(o(9),copiable(face("Walking Ballista",1)))', 'has(o(7),copiable(unknown))',
    'has(o(8),copiable(unknown))', 'has(o(1),mana_cost(and(pips(generic,1),pips(hybrid(w,b),2))))', 'has(o(9),mana_cost(pips(x,2)))', 'has(o(2),mana_value(0))', 'has(o(3),mana_value(0))',
    'has(o(4),mana_value(0))', 'has(o(5),mana_value(0))', 'has(o(7),mana_value(0))', 'has(o(8),mana_value(0))', 'has(o(9),mana_value(0))', 'has(o(1),mana_value(3))',
    'has(o(1),name("Lurrus of the Dream-Den"))', 'has(o(2),name("Plains"))', 'has(o(3),name("Plains"))', 'has(o(4),name("Plains"))', 'has(o(5),name("Plains"))', 'has(o(9),name("Walking
      Ballista"))', 'has(o(9),power(0))', 'has(o(1),power(3))', 'has(o(1),subtype(creature,"Cat"))', 'has(o(9),subtype(creature,"Construct"))', 'has(o(1),subtype(creature,"Nightmare"))',
    'has(o(2),subtype(land,"Plains"))', 'has(o(3),subtype(land,"Plains"))', 'has(o(4),subtype(land,"Plains"))', 'has(o(5),subtype(land,"Plains"))', 'has(o(2),supertype(basic))',
    'has(o(3),supertype(basic))', 'has(o(4),supertype(basic))', 'has(o(5),supertype(basic))', 'has(o(1),supertype(legendary))', 'has(o(9),toughness(0))', 'has(o(1),toughness(2))',
    'has(o(9),type(artifact))', 'has(o(1),type(creature))', 'has(o(9),type(creature))', 'has(o(2),type(land))', 'has(o(3),type(land))', 'has(o(4),type(land))', 'has(o(5),type(land))',
    'mould(o(9),face("Walking Ballista",1))', 'owner(o(9),p(1))', 'paid(o(9),cast_from(graveyard))', 'paid(o(9),priced(once(normal_price,on(o(1)))))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'stacked(o(9),1)', 'stamp(o(9),o(9))', 'subject_to(p(1),may_cast_once(and(in(graveyard),and(owned_by(you),and(permanent_type,stat(mana_value,le,2)))),normal_price),on(o(1)))',
    'uses(p(1),leave(on(o(1))),1)', watching(enters), wish(x(1)), 'zone(o(9),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Lurrus of the Dream-Den, card=Plains, card=Plains, card=Plains, card=Plains, card=Walking Ballista sick=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 23-end-of-next-turn
state:
  cards:
  - {name: Long Surge, mana_cost: '{0}', type_line: Instant, oracle_text: 'Until the end of your next turn, target creature gets +1/+1.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Long Surge, object: 8}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 2, player: Ana, step: untap}
  facts: ['alters(o(6),o(1),pump(1,1))', awaiting(step_end), 'bound(o(6),you,p(1))', 'lasting(o(6),end_of_your_next_turn)', 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))',
    ripe(o(6)), 'stamp(o(6),o(6))']
ends:
- Ana:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [unknown=True]
    graveyard: [card=Long Surge]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 24-script-chosen-player-and-word
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Sewer Nemesis, object: 1}
      - {card: Outpost Siege, object: 2}
      - {card: Mountain, object: 3}
      - {card: Grizzly Bears, object: 4}
      hand:
      - {card: Shock, object: 5}
      library:
      - {unknown: true, count: 1000, object: 6}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 10}
      graveyard:
      - {card: Forest, object: 7}
      - {card: Forest, object: 8}
      - {card: Forest, object: 9}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'chosen(o(1),chosen_player,p(2))', 'chosen(o(2),chosen_word,"dragons")', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Grizzly Bears, card=Mountain, card=Outpost Siege, card=Sewer Nemesis]
    hand: [card=Shock]
  Nik:
    life: 20
    hand: [unknown=True]
    graveyard: [card=Forest, card=Forest, card=Forest]
---
from: 25-lasting-mana-is-spent
state:
  players:
    Ana:
      life: 20
      mana: '{R}{R}'
      battlefield:
      - {card: Fire Sages, tapped: true, attacking: Opponent, object: 1}
      - {card: Brazen Collector, tapped: true, attacking: Opponent, object: 2}
      hand:
      - {card: Lightning Strike, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['attacked(o(1),p(2))', 'attacked(o(2),p(2))', awaiting(priority(p(1))), combat_joined, 'fights_for(o(1),p(1))', 'fights_for(o(2),p(1))', 'phases(and(main2,and(ending,nothing)))',
    'pool(p(1),r,kept(free),1)', 'pool(p(1),r,kept_in_combat(free),1)']
ends:
- Ana:
    life: 20
    battlefield: [card=Brazen Collector tapped=True, card=Fire Sages tapped=True]
    hand: [card=Lightning Strike]
  Opponent:
    life: 16
    hand: [unknown=True]
---
from: 26-a-commander-sent-to-the-command-zone
state:
  variant: commander
  players:
    Ana:
      life: 40
      battlefield:
      - {card: Swamp, tapped: true, object: 2}
      - {card: Swamp, tapped: true, object: 3}
      - {card: Swamp, tapped: true, object: 4}
      library:
      - {unknown: true, count: 1000, object: 6}
      graveyard:
      - {card: 'Kokusho, the Evening Star', commander: true, object: 11}
      - {card: Murder, object: 14}
    Nik:
      life: 40
      library:
      - {unknown: true, count: 1000, object: 7}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'bound(o(12),amount,1)', 'bound(o(12),object,o(1))', 'bound(o(12),player,p(1))', 'bound(o(12),self,o(1))', 'bound(o(12),you,p(1))',
    'card(o(1),"Kokusho, the Evening Star")', commander(o(1)), 'entered_under(o(1),p(1))', 'follows(o(12),o(1),o(11))', 'held(o(1),p(1))', 'last(o(1),ability(id(1,1),keyword(flying)))',
    'last(o(1),colour(b))', 'last(o(1),controller(p(1)))', 'last(o(1),copiable(face("Kokusho, the Evening Star",1)))', 'last(o(1),mana_cost(and(pips(generic,4),pips(b,2))))',
    'last(o(1),mana_value(6))', 'last(o(1),name("Kokusho, the Evening Star"))', 'last(o(1),power(5))', 'last(o(1),subtype(creature,"Dragon"))', 'last(o(1),subtype(creature,"Spirit"))',
    'last(o(1),supertype(legendary))', 'last(o(1),toughness(5))', 'last(o(1),type(creature))', 'last(o(1),was_in(battlefield))', 'mould(o(1),face("Kokusho, the Evening
      Star",1))', 'origin(o(12),key(o(1),id(2,1)))', 'owner(o(1),p(1))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(12),line(0,seq(lose_life(opponents(you),5),gain_life(you,total(this_way(event(life_lost,any,any,any)))))))',
    settled(o(11)), 'stack_ability(o(12),triggered)', 'stacked(o(12),1)', 'stamp(o(1),o(1))', 'zone(o(12),stack)']
ends:
- Ana:
    life: 45
    battlefield: [card=Swamp tapped=True, card=Swamp tapped=True, card=Swamp tapped=True]
    graveyard: ['card=Kokusho, the Evening Star commander=True', card=Murder]
  Nik:
    life: 35
    hand: [unknown=True]
---
from: 27-unnamed
state:
  players:
    Ana:
      life: 20
      mana: '{G}{G}{G}{G}{G}{G}{G}'
      battlefield:
      - card: Nessian Asp
        counters: {+1/+1: 4}
        object: 1
      library:
      - {unknown: true, count: 1000, object: 2}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), monstrous(o(1)), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Nessian Asp counters={''+1/+1'': 4}']
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 28-echo-before-untap
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Goblin Patrol, id: new, object: 1}
      - {card: Goblin Patrol, id: old, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 3, player: Ana, step: untap}
  facts: [awaiting(step_end), 'newcomer(o(1),p(1))', 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Goblin Patrol]
    hand: [unknown=True]
    graveyard: [card=Goblin Patrol]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 29-extra-draw-in-the-draw-step
state:
  players:
    Ana:
      life: 20
      mana: '{U}'
      hand:
      - {card: Reach Through Mists, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: 'Leela, Sevateem Warrior', object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 3, player: Ana, step: draw}
  facts: [awaiting(priority(p(1))), 'drew_for_turn(p(1),3)', 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))']
ends:
- Ana:
    life: 20
    hand: [card=Reach Through Mists]
  Nik:
    life: 20
    battlefield: ['card=Leela, Sevateem Warrior']
    hand: [unknown=True]
---
from: 30-linked-by-replacement
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Void Maw, object: 1}
      library:
      - {unknown: true, count: 1000, object: 4}
      graveyard:
      - {card: Shock, object: 9}
      exile:
      - {card: Grizzly Bears, object: 12}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'link(o(1),exiled,o(12))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Void Maw]
    graveyard: [card=Shock]
    exile: [card=Grizzly Bears]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 31-spells-last-turn
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Convicted Killer // Branded Howler, object: 1}
      - {card: Ornithopter, sick: true, object: 8}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 2, player: Nik, step: untap}
  facts: [awaiting(step_end), 'cast_before(p(1),1)', 'paid(o(8),cast_from(hand))', 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Convicted Killer // Branded Howler transformed=True, card=Ornithopter]
    hand: [unknown=True]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 32-haunting-spell
state:
  players:
    Ana:
      life: 22
      mana: '{R}'
      hand:
      - {card: Shock, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
      exile:
      - {card: Benediction of Moons, object: 12}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'haunts(o(12),o(4))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 22
    hand: [card=Shock]
    exile: [card=Benediction of Moons]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [unknown=True]
---
from: 33-added-then-replaced
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Forest, object: 1}
      - {card: 'Urborg, Tomb of Yawgmoth', object: 2}
      - {card: Sea's Claim, attached_to: Forest, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'could(o(2),b)', 'could(o(1),u)', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [attached_to=Forest card=Sea's Claim, card=Forest, 'card=Urborg, Tomb of Yawgmoth']
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 34-lost-keyword
state:
  cards:
  - {name: Humble Decree, type_line: Enchantment, oracle_text: All creatures lose exalted and flying.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Aven Squire, object: 1}
      - {card: Humble Decree, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(2))), passes(p(1)), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Aven Squire, card=Humble Decree]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 35-soulbond-with-a-later-creature
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Silverblade Paladin, object: 1}
      - {card: Ornithopter, sick: true, object: 8}
      hand:
      - {card: Memnite, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'paid(o(8),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'soulmate(o(1),o(8),p(1))', 'soulmate(o(8),o(1),p(1))']
ends:
- Ana:
    life: 20
    battlefield: [card=Ornithopter sick=True, card=Silverblade Paladin]
    hand: [card=Memnite]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 36-flipped
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: 'Student of Elements // Tobita, Master of Winds', object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Jump, object: 8}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['alters(o(6),o(1),gain(keyword(flying)))', awaiting(priority(p(1))), 'bound(o(6),you,p(1))', flipped(o(1)), 'lasting(o(6),end_of_turn)', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'stamp(o(6),o(6))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Student of Elements // Tobita, Master of Winds']
    graveyard: [card=Jump]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 37-turn-frozen-for-one-untap-step
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Island, tapped: true, object: 1}
      - {card: Island, tapped: true, object: 2}
      - {card: Island, tapped: true, object: 3}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Frost Breath, object: 12}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, tapped: true, object: 6}
      library:
      - {unknown: true, count: 1000, object: 7}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), frozen(o(6)), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Island tapped=True, card=Island tapped=True, card=Island tapped=True]
    graveyard: [card=Frost Breath]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears tapped=True]
    hand: [unknown=True]
---
from: 38-again-next-turn
state:
  cards:
  - {name: Restless Raider, type_line: Creature — Orc, power: '2', toughness: '2', oracle_text: 'Vigilance

      This creature can''t attack a player it has already attacked this turn.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Restless Raider, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Time Walk, object: 7}
    Nik:
      life: 18
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 2, player: Ana, step: untap}
  facts: [awaiting(step_end), last_regular(p(1)), 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Restless Raider]
    hand: [unknown=True]
    graveyard: [card=Time Walk]
  Nik:
    life: 18
    hand: [unknown=True]
---
from: 39-back-where-it-was
state:
  players:
    Ana:
      life: 20
      mana: '{W}{W}{W}{B}{R}'
      battlefield:
      - {card: Brain Maggot, sick: true, object: 10}
      hand:
      - {card: Banisher Priest, object: 2}
      - {card: Pyroclasm, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 5}
      library:
      - {unknown: true, count: 1000, object: 7}
      exile:
      - {card: Shock, object: 14}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'jailed(o(10),o(14),hand)', 'paid(o(10),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Brain Maggot sick=True]
    hand: [card=Banisher Priest, card=Pyroclasm]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [unknown=True]
    exile: [card=Shock]
---
from: 40-rebound-or-adventure
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Cast Through Time, object: 1}
      - {token: Human, sick: true, object: 8}
      library:
      - {unknown: true, count: 1000, object: 3}
      exile:
      - {card: Lovestruck Beast // Heart's Desire, object: 10}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main2}
  facts: [awaiting(priority(p(1))), combat_over, 'mould(o(8),token(and(name("Human Token"),and(colour(w),and(subtype(creature,"Human"),and(type(creature),and(power(1),toughness(1))))))))',
    'on_adventure(o(10),p(1))', 'phases(and(ending,nothing))']
ends:
- Ana:
    life: 20
    battlefield: [card=Cast Through Time, sick=True token=Human]
    exile: [card=Lovestruck Beast // Heart's Desire]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 41-speed
state:
  cards:
  - {name: Racer, mana_cost: '{0}', type_line: Creature — Human, oracle_text: 'Start your engines!

      {T}: You gain X life, where X is your speed.', power: '1', toughness: '1'}
  players:
    Ana:
      life: 20
      mana: '{R}{R}'
      battlefield:
      - {card: Racer, object: 1}
      hand:
      - {card: Shock, object: 2}
      - {card: Shock, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'pace(p(1),1)', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Racer]
    hand: [card=Shock, card=Shock]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 42-who-cannot
state:
  cards:
  - {name: Walking Siege, type_line: Battle Creature — Golem, power: '2', toughness: '2', defense: '3'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 1}
      - {card: Hill Giant, tapped: true, object: 2}
      - {card: Wall of Stone, object: 3}
      - card: Walking Siege
        counters: {defense: 3}
        object: 4
      library:
      - {unknown: true, count: 1000, object: 5}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: attackers}
  facts: [awaiting(priority(p(1))), 'phases(and(main2,and(ending,nothing)))', 'protector(o(4),p(1))']
ends:
- Ana:
    life: 20
    battlefield: [card=Grizzly Bears, card=Hill Giant tapped=True, 'card=Walking Siege counters={''defense'': 3}', card=Wall of Stone]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 43-renown
state:
  cards:
  - {name: Hero, mana_cost: '{0}', type_line: Creature — Human, oracle_text: 'Double strike

      Renown 2', power: '1', toughness: '1'}
  players:
    Ana:
      life: 20
      battlefield:
      - card: Hero
        tapped: true
        counters: {+1/+1: 2}
        attacking: Nik
        object: 1
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 19
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: first_strike_damage}
  facts: ['attacked(o(1),p(2))', awaiting(priority(p(1))), combat_joined, 'fights_for(o(1),p(1))', 'phases(and(main2,and(ending,nothing)))', renowned(o(1)), struck_first(o(1))]
ends:
- Ana:
    life: 20
    battlefield: ['card=Hero counters={''+1/+1'': 2} tapped=True']
  Nik:
    life: 16
    hand: [unknown=True]
---
from: 44-every-type-needs-a-creature
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Machine God's Effigy, id: it, sick: true, object: 7}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: Mistform Ultimus, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'known_value(creature_type,subtype(creature,"Goblin"))', 'mould(o(7),altered(face("Mistform Ultimus",1),and(clear(type),and(add(type(artifact)),gain(activated(battlefield,tap_symbol,add(you,fixed(pips(u,1)),free)))))))',
    'paid(o(7),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Machine God's Effigy sick=True]
  Nik:
    life: 20
    battlefield: [card=Mistform Ultimus]
    hand: [unknown=True]
---
from: 45-third-level
state:
  players:
    Ana:
      life: 20
      mana: '{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}'
      battlefield:
      - {card: Wizard Class, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'bound(o(6),amount,1)', 'bound(o(6),object,o(1))', 'bound(o(6),player,p(1))', 'bound(o(6),self,o(1))', 'bound(o(6),you,p(1))',
    'class_rank(o(1),2)', 'origin(o(6),key(o(1),id(0,granted(static(o(1),id(4,1)),0))))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(6),line(0,draw(you,2)))',
    'stack_ability(o(6),triggered)', 'stacked(o(6),1)', 'zone(o(6),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Wizard Class]
    hand: [unknown=True, unknown=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 46-unnamed
state:
  players:
    Ana:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 2}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(4),1,any_target)', awaiting(priority(p(1))), 'bound(o(4),self,o(4))', 'bound(o(4),target(1),p(1))', 'bound(o(4),target(1),p(2))', 'bound(o(4),you,p(1))',
    'card(o(4),"Forked Bolt")', 'entered_under(o(4),p(1))', 'mould(o(4),face("Forked Bolt",1))', 'owner(o(4),p(1))', 'paid(o(4),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'program(o(4),line(100,damage_divided(self,1)))', 'share(o(4),1,p(1),1)', 'share(o(4),1,p(2),1)', 'stacked(o(4),1)', 'stamp(o(4),o(4))', 'zone(o(4),stack)']
ends:
- Ana:
    life: 19
    graveyard: [card=Forked Bolt]
  Opponent:
    life: 19
    hand: [unknown=True]
---
from: 47-clone-turned-down-and-up
state:
  cards:
  - {name: Veil, mana_cost: '{0}', type_line: Instant, oracle_text: Turn target creature face down.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Branchsnap Lorian, object: 1}
      - {card: Forest, object: 2}
      - {card: Clone, id: copy, sick: true, face_down: true, object: 9}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Veil, object: 15}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'paid(o(9),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stamp(o(9),o(13))', 'underneath(o(9),face("Branchsnap
      Lorian",1))']
ends:
- Ana:
    life: 20
    battlefield: [card=Branchsnap Lorian, card=Clone face_down=True sick=True, card=Forest]
    graveyard: [card=Veil]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 48-keyword-counter-is-later
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Wind Drake
        counters: {flying: 1}
        object: 1
      library:
      - {unknown: true, count: 1000, object: 4}
      graveyard:
      - {card: Canopy Claws, object: 9}
      - {card: Spontaneous Flight, object: 15}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['alters(o(7),o(1),lose(keyword(flying)))', 'alters(o(11),o(1),pump(2,2))', awaiting(priority(p(1))), 'bound(o(7),you,p(1))', 'bound(o(11),you,p(1))', 'counter_stamp(o(1),keyword(flying),o(13))',
    'lasting(o(7),end_of_turn)', 'lasting(o(11),end_of_turn)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stamp(o(7),o(7))', 'stamp(o(11),o(11))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Wind Drake counters={''flying'': 1}']
    graveyard: [card=Canopy Claws, card=Spontaneous Flight]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 49-suspect
state:
  cards:
  - {name: Accuse, mana_cost: '{B}', type_line: Instant, oracle_text: Suspect target creature.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Hill Giant, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Accuse, object: 9}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['alters(o(7),o(4),gain(continuous(battlefield,self,rule(cant_block))))', 'alters(o(7),o(4),gain(keyword(menace)))', awaiting(priority(p(1))), 'lasting(o(7),forever)',
    'phases(and(combat,and(main2,and(ending,nothing))))', 'stamp(o(7),o(7))', suspected(o(4))]
ends:
- Ana:
    life: 20
    battlefield: [card=Hill Giant]
    graveyard: [card=Accuse]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [unknown=True]
---
from: 50-first-combat-after-skip
state:
  cards:
  - {name: Lull, mana_cost: '{0}', type_line: Sorcery, oracle_text: Target player skips their next combat phase.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 1}
      - {card: Finest Hour, object: 2}
      - {card: Mountain, object: 3}
      - {card: Mountain, object: 4}
      - {card: Mountain, object: 5}
      - {card: Mountain, object: 6}
      hand:
      - {card: Relentless Assault, object: 8}
      library:
      - {unknown: true, count: 1000, object: 9}
      graveyard:
      - {card: Lull, object: 14}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 10}
  turn: {number: 1, player: Ana, step: begin_combat}
  facts: [awaiting(step_end), phase_skipped, 'phases(and(main2,and(ending,nothing)))']
ends:
- Ana:
    life: 20
    battlefield: [card=Finest Hour, card=Grizzly Bears, card=Mountain, card=Mountain, card=Mountain, card=Mountain]
    hand: [card=Relentless Assault]
    graveyard: [card=Lull]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 51-first-combat-after-skip
state:
  cards:
  - {name: Lull, mana_cost: '{0}', type_line: Sorcery, oracle_text: Target player skips their next combat phase.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 1}
      - {card: Finest Hour, object: 2}
      - {card: Mountain, object: 3}
      - {card: Mountain, object: 4}
      - {card: Mountain, object: 5}
      - {card: Mountain, object: 6}
      hand:
      - {card: Relentless Assault, object: 8}
      library:
      - {unknown: true, count: 1000, object: 9}
      graveyard:
      - {card: Lull, object: 14}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 10}
  turn: {number: 1, player: Ana, step: main2}
  facts: [awaiting(priority(p(1))), combat_over, 'phases(and(ending,nothing))', yet_to_fight]
ends:
- Ana:
    life: 20
    battlefield: [card=Finest Hour, card=Grizzly Bears, card=Mountain, card=Mountain, card=Mountain, card=Mountain]
    hand: [card=Relentless Assault]
    graveyard: [card=Lull]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 52-which-bands
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Benalish Hero, tapped: true, attacking: Nik, object: 1}
      - {card: Grizzly Bears, tapped: true, attacking: Nik, object: 2}
      - {card: Hill Giant, tapped: true, attacking: Nik, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Nik:
      life: 20
      battlefield:
      - {card: Wall of Wood, object: 5}
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['attacked(o(1),p(2))', 'attacked(o(2),p(2))', 'attacked(o(3),p(2))', awaiting(priority(p(1))), 'band(o(1),o(8))', 'band(o(2),o(8))', combat_joined, 'fights_for(o(1),p(1))',
    'fights_for(o(2),p(1))', 'fights_for(o(3),p(1))', 'phases(and(main2,and(ending,nothing)))']
ends:
- Ana:
    life: 20
    battlefield: [card=Benalish Hero tapped=True, card=Grizzly Bears tapped=True, card=Hill Giant tapped=True]
  Nik:
    life: 14
    battlefield: [card=Wall of Wood]
    hand: [unknown=True]
---
from: 53-exert-choice
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Glory-Bound Initiate, tapped: true, attacking: Nik, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['attacked(o(1),p(2))', awaiting(priority(p(1))), 'bound(o(6),amount,1)', 'bound(o(6),object,o(1))', 'bound(o(6),player,p(1))', 'bound(o(6),self,o(1))',
    'bound(o(6),you,p(1))', combat_joined, 'exerted(o(1),p(1))', 'fights_for(o(1),p(1))', 'origin(o(6),key(o(1),id(1,2)))', 'phases(and(main2,and(ending,nothing)))',
    'program(o(6),line(0,apply(self,and(pump(1,3),gain(keyword(lifelink))),end_of_turn)))', 'stack_ability(o(6),triggered)', 'stacked(o(6),1)', 'zone(o(6),stack)']
ends:
- Ana:
    life: 24
    battlefield: [card=Glory-Bound Initiate tapped=True]
  Nik:
    life: 16
    hand: [unknown=True]
---
from: 54-unnamed
state:
  players:
    Ana:
      life: 18
      mana: '{B}'
      battlefield:
      - {card: Thrull Parasite, tapped: true, object: 1}
      - card: Grizzly Bears
        counters: {charge: 1, +1/+1: 1}
        object: 2
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(5),1,and(in(battlefield),non(type(land))))', awaiting(priority(p(1))), 'bound(o(5),self,o(1))', 'bound(o(5),target(1),o(2))', 'bound(o(5),you,p(1))',
    'deed(o(5),happened(life_lost,none,p(1),none,2),o(8))', 'origin(o(5),key(o(1),id(2,1)))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(5),line(0,remove_counters(target(1),any,1)))',
    'stack_ability(o(5),activated)', 'stacked(o(5),1)', 'zone(o(5),stack)']
ends:
- Ana:
    life: 18
    battlefield: ['card=Grizzly Bears counters={''+1/+1'': 1}', card=Thrull Parasite tapped=True]
  Opponent:
    life: 20
    hand: [unknown=True]
- Ana:
    life: 18
    battlefield: ['card=Grizzly Bears counters={''charge'': 1}', card=Thrull Parasite tapped=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 55-extra-upkeeps
state:
  cards:
  - {name: Hourglass, type_line: Artifact, oracle_text: 'At the beginning of your upkeep, you gain 1 life.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: 'Obeka, Splitter of Seconds', tapped: true, object: 1}
      - {card: Hourglass, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 18
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 3, player: Ana, step: upkeep}
  facts: [awaiting(priority(p(1))), 'bound(o(10),amount,1)', 'bound(o(10),player,p(1))', 'bound(o(10),self,o(2))', 'bound(o(10),you,p(1))', combat_over, lone_step,
    'origin(o(10),key(o(2),id(1,1)))', 'phases(and(upkeep,and(main2,and(ending,nothing))))', 'program(o(10),line(0,gain_life(you,1)))', 'stack_ability(o(10),triggered)',
    'stacked(o(10),1)', 'zone(o(10),stack)']
ends:
- Ana:
    life: 22
    battlefield: [card=Hourglass, 'card=Obeka, Splitter of Seconds tapped=True']
  Nik:
    life: 18
    hand: [unknown=True]
---
from: 56-lent-lifelink
state:
  cards:
  - {name: Warm Hearth, type_line: Enchantment, oracle_text: Instant and sorcery spells you cast have lifelink.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Warm Hearth, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(5),1,any_target)', awaiting(priority(p(1))), 'bound(o(5),self,o(5))', 'bound(o(5),target(1),p(2))', 'bound(o(5),you,p(1))', 'card(o(5),"Shock")',
    'entered_under(o(5),p(1))', 'lent(o(5),on(o(1)),lifelink)', 'mould(o(5),face("Shock",1))', 'owner(o(5),p(1))', 'paid(o(5),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'program(o(5),line(100,damage(self,target(1),2)))', 'stacked(o(5),1)', 'stamp(o(5),o(5))', 'zone(o(5),stack)']
ends:
- Ana:
    life: 22
    battlefield: [card=Warm Hearth]
    graveyard: [card=Shock]
  Nik:
    life: 18
    hand: [unknown=True]
---
from: 57-mode-once-ever
state:
  cards:
  - {name: Two Wishes, type_line: Enchantment, oracle_text: 'At the beginning of each upkeep, choose one that hasn''t been chosen —

      • You gain 1 life.

      • You gain 10 life.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Two Wishes, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 3}
  turn: {number: 2, player: Opponent, step: upkeep}
  facts: [awaiting(priority(p(2))), 'bound(o(5),amount,1)', 'bound(o(5),mode,1)', 'bound(o(5),player,p(2))', 'bound(o(5),self,o(1))', 'bound(o(5),you,p(1))', 'ever_used(o(1),mode(id(1,1),1),1)',
    'origin(o(5),key(o(1),id(1,1)))', 'phases(and(main1,and(combat,and(main2,and(ending,nothing)))))', 'program(o(5),line(10,gain_life(you,1)))', 'stack_ability(o(5),triggered)',
    'stacked(o(5),1)', 'zone(o(5),stack)']
ends:
- Ana:
    life: 31
    battlefield: [card=Two Wishes]
    hand: [unknown=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 58-copies-of-several-cards
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Bloodthirsty Adversary
        sick: true
        counters: {+1/+1: 2}
        object: 8
      library:
      - {unknown: true, count: 1000, object: 4}
      exile:
      - {card: Lava Spike, object: 14}
      - {card: Lava Spike, object: 15}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(18),1,or(players,and(in(battlefield),type(planeswalker))))', awaiting(priority(p(1))), 'bound(o(18),self,o(18))', 'bound(o(18),target(1),p(1))',
    'bound(o(18),you,p(1))', 'entered_under(o(18),p(1))', 'mould(o(18),face("Lava Spike",1))', 'owner(o(18),p(1))', 'paid(o(18),cast_from(exile))', 'paid(o(8),cast_from(hand))',
    'paid(o(18),priced(unpaid))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(18),line(100,damage(self,target(1),3)))', 'replica(o(18),"Lava
      Spike")', 'stacked(o(18),2)', 'stamp(o(18),o(18))', 'zone(o(18),stack)']
ends:
- Ana:
    life: 17
    battlefield: ['card=Bloodthirsty Adversary counters={''+1/+1'': 2} sick=True']
    exile: [card=Lava Spike, card=Lava Spike]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 59-no-longer-planeswalker
state:
  cards:
  - {name: Petrify Spark, mana_cost: '{0}', type_line: Instant, oracle_text: Target planeswalker becomes a Frog creature with base power and toughness 1/1 until end
      of turn.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Grizzly Bears, attacking: Jace Beleren, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - card: Jace Beleren
        counters: {loyalty: 3}
        object: 3
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Petrify Spark, object: 9}
  turn: {number: 1, player: Ana, step: blockers}
  facts: ['alters(o(7),o(3),add(subtype(creature,"Frog")))', 'alters(o(7),o(3),add(type(creature)))', 'alters(o(7),o(3),base_power(1))', 'alters(o(7),o(3),base_toughness(1))',
    'alters(o(7),o(3),clear(subtype(creature)))', 'alters(o(7),o(3),clear(type))', awaiting(priority(p(1))), 'bound(o(7),you,p(2))', combat_joined, 'fights_for(o(1),p(1))',
    'lasting(o(7),end_of_turn)', 'phases(and(main2,and(ending,nothing)))', 'stamp(o(7),o(7))', 'withdrawn(o(3),p(2))']
ends:
- Ana:
    life: 20
    battlefield: [card=Grizzly Bears]
  Nik:
    life: 20
    battlefield: ['card=Jace Beleren counters={''loyalty'': 3}']
    hand: [unknown=True]
    graveyard: [card=Petrify Spark]
---
from: 60-read-ahead
state:
  cards:
  - {name: Short Tale, mana_cost: '{0}', type_line: Enchantment — Saga, oracle_text: 'Read ahead

      I — You gain 1 life.

      II — You gain 10 life.

      III — You gain 100 life.

      IV — You gain 1000 life.'}
  - {name: Skim, mana_cost: '{0}', type_line: Instant, oracle_text: Put two lore counters on target enchantment.}
  players:
    Ana:
      life: 20
      battlefield:
      - card: Short Tale
        sick: true
        counters: {lore: 2}
        object: 7
      hand:
      - {card: Skim, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main2}
  facts: [awaiting(priority(p(1))), 'bound(o(10),amount,2)', 'bound(o(10),object,o(7))', 'bound(o(10),other,"lore")', 'bound(o(10),player,p(1))', 'bound(o(10),self,o(7))',
    'bound(o(10),you,p(1))', combat_over, 'origin(o(10),key(o(7),id(3,1)))', 'paid(o(7),cast_from(hand))', 'phases(and(ending,nothing))', 'program(o(10),line(0,gain_life(you,10)))',
    reading_ahead(o(7)), 'stack_ability(o(10),triggered)', 'stacked(o(10),1)', 'zone(o(10),stack)']
ends:
- Ana:
    life: 30
    battlefield: ['card=Short Tale counters={''lore'': 2} sick=True']
    hand: [card=Skim]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 61-melee-each-combat
state:
  cards:
  - {name: Brawler, type_line: Creature — Human, power: '1', toughness: '1', oracle_text: 'Vigilance, melee'}
  - {name: Encore Charge, mana_cost: '{0}', type_line: Instant, oracle_text: 'After this phase, there is an additional combat phase.'}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Brawler, attacking: Nik, object: 1}
      hand:
      - {card: Encore Charge, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
    Eve:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['attacked(o(1),p(2))', awaiting(priority(p(1))), 'bound(o(7),amount,1)', 'bound(o(7),defender,p(2))', 'bound(o(7),object,o(1))', 'bound(o(7),other,p(2))',
    'bound(o(7),player,p(1))', 'bound(o(7),self,o(1))', 'bound(o(7),you,p(1))', combat_joined, 'fights_for(o(1),p(1))', 'origin(o(7),key(o(1),id(1,of(2,1))))', 'phases(and(main2,and(ending,nothing)))',
    'program(o(7),line(0,apply(self,pump(count(engaged_foes),count(engaged_foes)),end_of_turn)))', 'set_upon(p(1),p(2))', 'stack_ability(o(7),triggered)', 'stacked(o(7),1)',
    'zone(o(7),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Brawler]
    hand: [card=Encore Charge]
  Nik:
    life: 18
    hand: [unknown=True]
  Eve: {life: 20}
---
from: 62-chosen-protection
state:
  players:
    Ana:
      life: 20
      mana: '{R}'
      battlefield:
      - card: Diamond Knight
        chosen: [green]
        object: 1
      hand:
      - {card: Shock, object: 3}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Stave Off, object: 11}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(12),1,and(in(battlefield),type(creature)))', 'alters(o(9),o(1),gain(keyword(protection(colour(r)))))', awaiting(priority(p(1))), 'bound(o(14),amount,1)',
    'bound(o(14),object,o(12))', 'bound(o(14),player,p(1))', 'bound(o(12),self,o(12))', 'bound(o(14),self,o(1))', 'bound(o(12),target(1),o(1))', 'bound(o(9),you,p(1))',
    'bound(o(12),you,p(1))', 'bound(o(14),you,p(1))', 'card(o(12),"Giant Growth")', 'entered_under(o(12),p(1))', 'lasting(o(9),end_of_turn)', 'mould(o(12),face("Giant
      Growth",1))', 'origin(o(14),key(o(1),id(3,1)))', 'owner(o(12),p(1))', 'paid(o(12),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(14),line(0,put_counters(self,pt(1,1),1)))',
    'program(o(12),line(100,apply(target(1),pump(3,3),end_of_turn)))', 'stacked(o(12),1)', 'stamp(o(9),o(9))', 'stamp(o(12),o(12))', waiting(o(14)), 'zone(o(12),stack)']
ends:
- Ana:
    life: 20
    battlefield: ['card=Diamond Knight chosen=[''green''] counters={''+1/+1'': 1}']
    hand: [card=Shock]
    graveyard: [card=Giant Growth, card=Stave Off]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 63-their-next-untap
state:
  players:
    Ana:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 2}
      graveyard:
      - {card: Misstep, object: 8}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, tapped: true, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(5),1,players)', awaiting(priority(p(1))), 'bound(o(5),self,o(5))', 'bound(o(6),self,o(5))', 'bound(o(5),target(1),p(2))', 'bound(o(6),target(1),p(2))',
    'bound(o(5),you,p(1))', 'bound(o(6),you,p(1))', 'card(o(5),"Misstep")', 'entered_under(o(5),p(1))', 'follows(o(5),o(5),o(8))', 'installed(o(6),continuous(anywhere,and(in(battlefield),and(type(creature),controlled_by(target(1)))),rule(doesnt_untap)))',
    'last(o(5),colour(u))', 'last(o(5),controller(p(1)))', 'last(o(5),copiable(face("Misstep",1)))', 'last(o(5),mana_cost(and(pips(generic,1),pips(u,1))))', 'last(o(5),mana_value(2))',
    'last(o(5),name("Misstep"))', 'last(o(5),type(sorcery))', 'last(o(5),was_in(stack))', 'lasting(o(6),next_untap_of(target(1)))', 'mould(o(5),face("Misstep",1))',
    'owner(o(5),p(1))', 'paid(o(5),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(5),line(100,ongoing(and(in(battlefield),and(type(creature),controlled_by(target(1)))),rule(doesnt_untap),next_untap_of(target(1)))))',
    'stamp(o(5),o(5))', 'stamp(o(6),o(6))']
ends:
- Ana:
    life: 20
    graveyard: [card=Misstep]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears tapped=True]
    hand: [unknown=True]
---
from: 64-onto-a-token
state:
  cards:
  - {name: Rider, mana_cost: '{9}', type_line: Creature — Beast, power: '5', toughness: '5', oracle_text: 'Mutate {0}'}
  players:
    Ana:
      life: 20
      mana: '{B}{B}{B}'
      battlefield:
      - {token: Walker, object: 1}
      hand:
      - {card: Murder, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(6),mutating,and(in(battlefield),and(type(creature),and(non(subtype(creature,"Human")),owned_by(owner(self))))))', awaiting(priority(p(1))), 'bound(o(6),self,o(6))',
    'bound(o(6),target(mutating),o(1))', 'bound(o(6),you,p(1))', 'card(o(6),"Rider")', 'component(o(1),o(6))', 'component_label(o(6),"rider")', 'entered_under(o(6),p(1))',
    'last(o(6),ability(id(1,1),keyword(mutate(mana(pips(generic,0))))))', 'last(o(6),controller(p(1)))', 'last(o(6),copiable(face("Rider",1)))', 'last(o(6),mana_cost(pips(generic,9)))',
    'last(o(6),mana_value(9))', 'last(o(6),name("Rider"))', 'last(o(6),power(5))', 'last(o(6),subtype(creature,"Beast"))', 'last(o(6),toughness(5))', 'last(o(6),type(creature))',
    'last(o(6),was_in(stack))', 'mould(o(6),face("Rider",1))', 'mould(o(1),merged(face("Rider",1),under,predefined("Walker")))', 'owner(o(6),p(1))', 'paid(o(6),cast_from(hand))',
    'paid(o(6),mutate)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stamp(o(6),o(6))']
ends:
- Ana:
    life: 20
    battlefield: [token=Walker]
    hand: [card=Murder]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 65-put-there-this-turn
state:
  cards:
  - {name: Fresh Recall, mana_cost: '{0}', type_line: Instant, oracle_text: Return to your hand all creature cards in your graveyard that were put there from anywhere
      this turn.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Bile Urchin, object: 2}
      hand:
      - {card: Fresh Recall, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
      graveyard:
      - {card: Mogg Fanatic, object: 8}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: end}
  facts: ['aimed(o(6),1,any_target)', awaiting(priority(p(1))), 'bound(o(6),self,o(1))', 'bound(o(6),target(1),p(2))', 'bound(o(6),you,p(1))', 'came_from(o(8),battlefield)',
    'card(o(1),"Mogg Fanatic")', combat_over, 'entered_under(o(1),p(1))', 'follows(o(6),o(1),o(8))', 'held(o(1),p(1))', 'last(o(1),colour(r))', 'last(o(1),controller(p(1)))',
    'last(o(1),copiable(face("Mogg Fanatic",1)))', 'last(o(1),mana_cost(pips(r,1)))', 'last(o(1),mana_value(1))', 'last(o(1),name("Mogg Fanatic"))', 'last(o(1),power(1))',
    'last(o(1),subtype(creature,"Goblin"))', 'last(o(1),toughness(1))', 'last(o(1),type(creature))', 'last(o(1),was_in(battlefield))', 'mould(o(1),face("Mogg Fanatic",1))',
    'origin(o(6),key(o(1),id(1,1)))', 'owner(o(1),p(1))', phases(nothing), 'program(o(6),line(0,damage(self,target(1),1)))', 'stack_ability(o(6),activated)', 'stacked(o(6),1)',
    'stamp(o(1),o(1))', 'zone(o(6),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Bile Urchin]
    hand: [card=Fresh Recall]
    graveyard: [card=Mogg Fanatic]
  Nik:
    life: 19
    hand: [unknown=True]
---
from: 66-madness-in-cleanup
state:
  players:
    Ana:
      life: 20
      hand:
      - {card: Forest, object: 1}
      - {card: Forest, object: 2}
      - {card: Forest, object: 3}
      - {card: Forest, object: 4}
      - {card: Forest, object: 5}
      - {card: Forest, object: 6}
      - {card: Forest, object: 7}
      library:
      - {unknown: true, count: 1000, object: 9}
      exile:
      - {card: Basking Rootwalla, object: 13}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 10}
  turn: {number: 1, player: Ana, step: cleanup}
  facts: [awaiting(priority(p(1))), 'bound(o(14),amount,1)', 'bound(o(14),object,o(8))', 'bound(o(14),player,p(1))', 'bound(o(14),self,o(8))', 'bound(o(14),you,p(1))',
    'card(o(8),"Basking Rootwalla")', combat_over, 'follows(o(14),o(8),o(13))', 'last(o(8),ability(id(2,1),keyword(madness(mana(pips(generic,0))))))', 'last(o(8),colour(g))',
    'last(o(8),controller(p(1)))', 'last(o(8),copiable(whole("Basking Rootwalla")))', 'last(o(8),mana_cost(pips(g,1)))', 'last(o(8),mana_value(1))', 'last(o(8),name("Basking
      Rootwalla"))', 'last(o(8),power(1))', 'last(o(8),subtype(creature,"Lizard"))', 'last(o(8),toughness(1))', 'last(o(8),type(creature))', 'last(o(8),was_in(hand))',
    'mould(o(8),whole("Basking Rootwalla"))', 'origin(o(14),reflexive)', 'owner(o(8),p(1))', phases(nothing), 'program(o(14),line(0,offer_cast(exile,madness,mana(pips(generic,0)),move(self,graveyard))))',
    'stack_ability(o(14),triggered)', 'stacked(o(14),1)', 'stamp(o(8),o(8))', stirred, 'zone(o(14),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Basking Rootwalla sick=True]
    hand: [card=Forest, card=Forest, card=Forest, card=Forest, card=Forest, card=Forest, card=Forest]
  Opponent:
    life: 20
    hand: [unknown=True]
- Ana:
    life: 20
    hand: [card=Forest, card=Forest, card=Forest, card=Forest, card=Forest, card=Forest, card=Forest]
    graveyard: [card=Basking Rootwalla]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 67-monarch-draws-and-is-deposed
state:
  players:
    Ana:
      life: 20
      monarch: true
      library:
      - {card: Forest, count: 2, object: 1}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 2}
      library:
      - {card: Island, count: 3, object: 3}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    monarch: true
    hand: [card=Forest]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [card=Island]
---
from: 68-mana-ability-surcharge
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Thran Portal
        chosen: [Mountain]
        object: 1
      hand:
      - {card: Shock, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Thran Portal chosen=[''Mountain'']']
    hand: [card=Shock]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 69-unnamed
state:
  players:
    Ana:
      life: 20
      mana: '{R}'
      battlefield:
      - {card: Meddling Mage, sick: true, object: 8}
      hand:
      - {card: Shock, object: 2}
      - {card: Forest, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'chosen(o(8),name,name("Shock"))', 'paid(o(8),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Meddling Mage sick=True]
    hand: [card=Forest, card=Shock]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 70-copy-of-face-down
state:
  players:
    Ana:
      life: 20
      mana: '{U}{U}{U}{B}'
      battlefield:
      - {card: Grinning Demon, id: demon, face_down: true, object: 1}
      - {card: Clone, id: copy, sick: true, object: 7}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'mould(o(7),blank(plain))', 'paid(o(7),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Clone sick=True, card=Grinning Demon face_down=True]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 71-snow-mana-needs-a-snow-source-and
state:
  players:
    Ana:
      life: 20
      mana: '{G}'
      battlefield:
      - {card: Snow-Covered Forest, tapped: true, object: 1}
      - {card: Forest, object: 2}
      hand:
      - {card: Icehide Golem, object: 3}
      - {card: Icehide Golem, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'phases(and(combat,and(main2,and(ending,nothing))))', 'pool(p(1),g,snow,1)']
ends:
- Ana:
    life: 20
    battlefield: [card=Forest, card=Snow-Covered Forest tapped=True]
    hand: [card=Icehide Golem, card=Icehide Golem]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 72-bonuses-by-choice
state:
  players:
    Ana:
      life: 20
      battlefield:
      - card: Shared Triumph
        chosen: [Bear]
        object: 1
      - card: Shared Triumph
        chosen: [Giant]
        object: 2
      - {card: Grizzly Bears, object: 3}
      - {card: Hill Giant, object: 4}
      - {card: Gray Ogre, object: 5}
      library:
      - {unknown: true, count: 1000, object: 6}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 7}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Gray Ogre, card=Grizzly Bears, card=Hill Giant, 'card=Shared Triumph chosen=[''Bear'']', 'card=Shared Triumph chosen=[''Giant'']']
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 73-chosen-permanent
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Hill Giant, object: 1}
      - {card: Dauntless Bodyguard, sick: true, object: 9}
      - {card: Grizzly Bears, sick: true, object: 10}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Return to the Ranks, object: 14}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'chosen(o(9),permanent,o(1))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Dauntless Bodyguard sick=True, card=Grizzly Bears sick=True, card=Hill Giant]
    graveyard: [card=Return to the Ranks]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 74-lost-keyword
state:
  cards:
  - {name: Humble Decree, type_line: Enchantment, oracle_text: All creatures lose exalted and flying.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Aven Squire, tapped: true, attacking: Opponent, object: 1}
      - {card: Humble Decree, object: 2}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: blockers}
  facts: ['attacked(o(1),p(2))', awaiting(blockers), combat_joined, 'fights_for(o(1),p(1))', 'phases(and(main2,and(ending,nothing)))']
ends:
- Ana:
    life: 20
    battlefield: [card=Aven Squire tapped=True, card=Humble Decree]
  Opponent:
    life: 19
    hand: [unknown=True]
---
from: 75-number-kept
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: 'Talion, the Kindly Lord', sick: true, object: 12}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: Mountain, object: 3}
      - {card: Mountain, object: 4}
      - {card: Mountain, object: 5}
      hand:
      - {card: Shock, object: 6}
      - {card: Lightning Strike, object: 7}
      library:
      - {unknown: true, count: 1000, object: 8}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'chosen(o(12),number,2)', 'paid(o(12),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: ['card=Talion, the Kindly Lord sick=True']
  Nik:
    life: 20
    battlefield: [card=Mountain, card=Mountain, card=Mountain]
    hand: [card=Lightning Strike, card=Shock, unknown=True]
---
from: 76-goaded
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Vengeful Ancestor, sick: true, object: 8}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
    Eve:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main2}
  facts: ['alters(o(11),o(3),rule(goaded(p(1))))', awaiting(priority(p(1))), 'bound(o(11),you,p(1))', combat_over, 'lasting(o(11),your_next_turn)', 'paid(o(8),cast_from(hand))',
    'phases(and(ending,nothing))', 'stamp(o(11),o(11))']
ends:
- Ana:
    life: 20
    battlefield: [card=Vengeful Ancestor sick=True]
  Nik:
    life: 19
    battlefield: [card=Grizzly Bears tapped=True]
    hand: [unknown=True]
  Eve: {life: 18}
---
from: 77-damage-regenerating-leaves-combat
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Youthful Knight, tapped: true, attacking: Nik, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: Drudge Skeletons, object: 3}
      - {card: Swamp, tapped: true, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: blockers}
  facts: ['attacked(o(1),p(2))', awaiting(priority(p(1))), blocked(o(1)), 'blocking(o(3),o(1))', 'bound(o(9),self,o(3))', combat_joined, 'fights_for(o(1),p(1))',
    'fights_for(o(3),p(2))', 'installed(o(9),replacement(anywhere,event(destroyed,self,any,any),instead(regenerate(self))))', 'lasting(o(9),once(end_of_turn))', 'phases(and(main2,and(ending,nothing)))']
ends:
- Ana:
    life: 20
    battlefield: [card=Youthful Knight tapped=True]
  Nik:
    life: 20
    battlefield: [card=Drudge Skeletons, card=Swamp]
    hand: [unknown=True]
---
from: 78-combat-provoke
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Goblin Grappler, tapped: true, attacking: Nik, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 20
      battlefield:
      - {card: Grizzly Bears, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: attackers}
  facts: ['alters(o(8),o(3),rule(must_block(self)))', 'attacked(o(1),p(2))', awaiting(priority(p(1))), 'bound(o(8),amount,1)', 'bound(o(8),defender,p(2))', 'bound(o(8),object,o(1))',
    'bound(o(8),other,p(2))', 'bound(o(8),player,p(1))', 'bound(o(8),self,o(1))', 'bound(o(8),target(1),o(3))', 'bound(o(8),you,p(1))', combat_joined, 'fights_for(o(1),p(1))',
    'lasting(o(8),end_of_combat)', 'phases(and(main2,and(ending,nothing)))', 'stamp(o(8),o(8))']
ends:
- Ana:
    life: 20
    graveyard: [card=Goblin Grappler]
  Nik:
    life: 20
    battlefield: [card=Grizzly Bears]
    hand: [unknown=True]
---
from: 79-token-of-a-clone
state:
  cards:
  - {name: Moonrise, mana_cost: '{0}', type_line: Instant, oracle_text: Transform target creature token.}
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Lone Rider // It That Rides as One, object: 1}
      - {card: Clone, id: copy, sick: true, object: 9}
      - {token: Lone Rider, sick: true, object: 15}
      hand:
      - {card: Moonrise, object: 4}
      library:
      - {unknown: true, count: 1000, object: 5}
      graveyard:
      - {card: Cackling Counterpart, object: 18}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: [awaiting(priority(p(1))), 'mould(o(9),face("Lone Rider // It That Rides as One",1))', 'mould(o(15),one_face(face("Lone Rider // It That Rides as One",1)))',
    'paid(o(9),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))']
ends:
- Ana:
    life: 20
    battlefield: [card=Clone sick=True, card=Lone Rider // It That Rides as One, sick=True token=Lone Rider]
    hand: [card=Moonrise]
    graveyard: [card=Cackling Counterpart]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 80-next-end-step
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Yasmin Khan, tapped: true, object: 1}
      - {card: Mountain, object: 2}
      library: []
      exile:
      - {card: Shock, object: 8}
    Nik:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main2}
  facts: ['alters(o(9),p(1),rule(may_play(var(11))))', awaiting(priority(p(1))), 'bound(o(9),11,o(3))', 'bound(o(9),self,o(1))', 'bound(o(9),you,p(1))', 'card(o(3),"Shock")',
    combat_over, 'follows(o(9),o(3),o(8))', 'last(o(3),colour(r))', 'last(o(3),controller(p(1)))', 'last(o(3),copiable(whole("Shock")))', 'last(o(3),mana_cost(pips(r,1)))',
    'last(o(3),mana_value(1))', 'last(o(3),name("Shock"))', 'last(o(3),type(instant))', 'last(o(3),was_in(library))', 'lasting(o(9),your_next_end_step)', 'mould(o(3),whole("Shock"))',
    'owner(o(3),p(1))', 'phases(and(ending,nothing))', 'stamp(o(3),o(3))', 'stamp(o(9),o(9))']
ends:
- Ana:
    life: 20
    battlefield: [card=Mountain, card=Yasmin Khan tapped=True]
    exile: [card=Shock]
  Nik:
    life: 20
    hand: [unknown=True]
---
from: 81-fused-for-nothing
state:
  players:
    Ana:
      life: 20
      battlefield:
      - {card: Omniscience, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
    Nik:
      life: 20
      battlefield:
      - {card: Sol Ring, object: 4}
      - {card: Crusade, object: 5}
      library:
      - {unknown: true, count: 1000, object: 6}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(7),1,and(in(battlefield),type(artifact)))', 'aimed(o(7),11,and(in(battlefield),type(enchantment)))', awaiting(priority(p(1))), 'bound(o(7),self,o(7))',
    'bound(o(7),target(1),o(4))', 'bound(o(7),target(11),o(5))', 'bound(o(7),you,p(1))', 'card(o(7),"Wear // Tear")', 'entered_under(o(7),p(1))', 'mould(o(7),fused("Wear
      // Tear"))', 'owner(o(7),p(1))', 'paid(o(7),cast_from(hand))', 'paid(o(7),fuse)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'program(o(7),line(100,destroy(target(1))))',
    'program(o(7),line(2100,destroy(target(11))))', 'stacked(o(7),1)', 'stamp(o(7),o(7))', 'zone(o(7),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Omniscience]
    graveyard: [card=Wear // Tear]
  Nik:
    life: 20
    hand: [unknown=True]
    graveyard: [card=Crusade, card=Sol Ring]
---
from: 82-rider-each-players-own-total
state:
  players:
    Ana:
      life: 30
      this_turn: {life_gained: 2}
      battlefield:
      - {card: Lone Rider // It That Rides as One, id: anas, object: 1}
      library:
      - {unknown: true, count: 1000, object: 2}
    Nik:
      life: 5
      this_turn: {life_gained: 3, life_lost: 9}
      battlefield:
      - {card: Lone Rider // It That Rides as One, id: niks, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 5, player: Ana, step: end}
  facts: [awaiting(priority(p(1))), 'bound(o(7),amount,1)', 'bound(o(7),player,p(1))', 'bound(o(7),self,o(3))', 'bound(o(7),you,p(2))', combat_over, 'history(happened(life_gained,none,p(1),none,2),1)',
    'history(happened(life_gained,none,p(2),none,3),1)', 'origin(o(7),key(o(3),id(2,1)))', phases(nothing), 'program(o(7),line(0,transform(self)))', 'program(o(7),provided(compare(total(this_turn(event(life_gained,any,you,any))),ge,3)))',
    'stack_ability(o(7),triggered)', 'stacked(o(7),1)', 'zone(o(7),stack)']
ends:
- Ana:
    life: 30
    battlefield: [card=Lone Rider // It That Rides as One]
  Nik:
    life: 5
    battlefield: [card=Lone Rider // It That Rides as One transformed=True]
    hand: [unknown=True]
---
from: 83-mutating-commander
state:
  variant: commander
  cards:
  - {name: Rider, mana_cost: '{9}', type_line: Legendary Creature — Beast, power: '5', toughness: '5', oracle_text: 'Mutate {0}'}
  players:
    Ana:
      life: 40
      battlefield:
      - {card: Memnite, object: 1}
      library:
      - {unknown: true, count: 1000, object: 3}
    Opponent:
      life: 40
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(5),mutating,and(in(battlefield),and(type(creature),and(non(subtype(creature,"Human")),owned_by(owner(self))))))', awaiting(priority(p(1))), 'bound(o(5),self,o(5))',
    'bound(o(5),target(mutating),o(1))', 'bound(o(5),you,p(1))', 'card(o(5),"Rider")', 'casts(o(5),1)', commander(o(5)), 'entered_under(o(5),p(1))', 'mould(o(5),face("Rider",1))',
    'owner(o(5),p(1))', 'paid(o(5),cast_from(command))', 'paid(o(5),mutate)', 'phases(and(combat,and(main2,and(ending,nothing))))', 'stacked(o(5),1)', 'stamp(o(5),o(5))',
    'zone(o(5),stack)']
ends: unsupported
---
from: 84-unnamed
state:
  cards:
  - {name: Updraft Trick, mana_cost: '{W}', type_line: Instant, oracle_text: Airbend target creature.}
  players:
    Ana:
      life: 20
      mana: '{W}{W}'
      library:
      - {unknown: true, count: 1000, object: 3}
      graveyard:
      - {card: Updraft Trick, object: 10}
      exile:
      - {card: Craw Wurm, object: 7}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 4}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['aimed(o(5),1,and(in(battlefield),type(creature)))', awaiting(priority(p(1))), 'bound(o(5),airborne,o(1))', 'bound(o(8),airborne,o(1))', 'bound(o(5),self,o(5))',
    'bound(o(8),self,o(5))', 'bound(o(5),target(1),o(1))', 'bound(o(8),target(1),o(1))', 'bound(o(5),you,p(1))', 'bound(o(8),you,p(1))', 'card(o(1),"Craw Wurm")',
    'card(o(5),"Updraft Trick")', 'entered_under(o(1),p(1))', 'entered_under(o(5),p(1))', 'follows(o(5),o(1),o(7))', 'follows(o(5),o(5),o(10))', 'follows(o(8),o(1),o(7))',
    'held(o(1),p(1))', 'installed(o(8),continuous(anywhere,value(p(1)),rule(may_cast(and(value(o(7)),in(exile)),instead_pay(mana(pips(generic,2)))))))', 'last(o(1),colour(g))',
    'last(o(5),colour(w))', 'last(o(1),controller(p(1)))', 'last(o(5),controller(p(1)))', 'last(o(1),copiable(face("Craw Wurm",1)))', 'last(o(5),copiable(face("Updraft
      Trick",1)))', 'last(o(1),mana_cost(and(pips(generic,4),pips(g,2))))', 'last(o(5),mana_cost(pips(w,1)))', 'last(o(5),mana_value(1))', 'last(o(1),mana_value(6))',
    'last(o(1),name("Craw Wurm"))', 'last(o(5),name("Updraft Trick"))', 'last(o(1),power(6))', 'last(o(1),subtype(creature,"Wurm"))', 'last(o(1),toughness(4))', 'last(o(1),type(creature))',
    'last(o(5),type(instant))', 'last(o(1),was_in(battlefield))', 'last(o(5),was_in(stack))', 'lasting(o(8),while(exists(and(value(o(7)),in(exile)))))', 'mould(o(1),face("Craw
      Wurm",1))', 'mould(o(5),face("Updraft Trick",1))', 'owner(o(1),p(1))', 'owner(o(5),p(1))', 'paid(o(5),cast_from(hand))', 'phases(and(combat,and(main2,and(ending,nothing))))',
    'program(o(5),line(100,airbend(you,target(1))))', 'stamp(o(1),o(1))', 'stamp(o(5),o(5))', 'stamp(o(8),o(8))', tapped(o(1))]
ends:
- Ana:
    life: 20
    graveyard: [card=Updraft Trick]
    exile: [card=Craw Wurm]
  Opponent:
    life: 20
    hand: [unknown=True]
---
from: 85-only-for-abilities
state:
  players:
    Ana:
      life: 20
      restricted_mana:
      - {mana: '{C}', limit: 'limited(activating(any),o(1))'}
      battlefield:
      - {card: Omen Hawker, tapped: true, object: 1}
      hand:
      - {card: Opt, object: 3}
      library:
      - {unknown: true, count: 1000, object: 4}
      graveyard:
      - {card: Mind Stone, object: 10}
    Opponent:
      life: 20
      library:
      - {unknown: true, count: 1000, object: 5}
  turn: {number: 1, player: Ana, step: main1}
  facts: ['ability(o(1),id(1,1),activated(battlefield,tap_symbol,add(you,fixed(and(pips(c,1),pips(u,1))),only(activating(any)))))', 'ability(o(10),id(1,1),activated(battlefield,tap_symbol,add(you,fixed(pips(c,1)),free)))',
    'ability(o(3),id(1,1),spell(seq(scry(you,1),draw(you,1))))', 'ability(o(10),id(2,1),activated(battlefield,and(mana(pips(generic,1)),and(tap_symbol,sacrifice(self))),draw(you,1)))',
    awaiting(priority(p(1))), 'bound(o(6),self,o(2))', 'bound(o(6),you,p(1))', 'card(o(2),"Mind Stone")', 'entered_under(o(2),p(1))', 'follows(o(6),o(2),o(10))',
    'has(o(1),colour(u))', 'has(o(3),colour(u))', 'has(o(1),controller(p(1)))', 'has(o(2),controller(p(1)))', 'has(o(3),controller(p(1)))', 'has(o(4),controller(p(1)))',
    'has(o(6),controller(p(1)))', 'has(o(10),controller(p(1)))', 'has(o(5),controller(p(2)))', 'has(o(2),copiable(face("Mind Stone",1)))', 'has(o(1),copiable(face("Omen
      Hawker",1)))', 'has(o(4),copiable(unknown))', 'has(o(5),copiable(unknown))', 'has(o(10),copiable(whole("Mind Stone")))', 'has(o(3),copiable(whole("Opt")))',
    'has(o(2),mana_cost(pips(generic,2)))', 'has(o(10),mana_cost(pips(generic,2)))', 'has(o(1),mana_cost(pips(u,1)))', 'has(o(3),mana_cost(pips(u,1)))', 'has(o(4),mana_value(0))',
    'has(o(5),mana_value(0))', 'has(o(1),mana_value(1))', 'has(o(3),mana_value(1))', 'has(o(2),mana_value(2))', 'has(o(10),mana_value(2))', 'has(o(2),name("Mind Stone"))',
    'has(o(10),name("Mind Stone"))', 'has(o(1),name("Omen Hawker"))', 'has(o(3),name("Opt"))', 'has(o(1),power(1))', 'has(o(1),subtype(creature,"Advisor"))', 'has(o(1),subtype(creature,"Octopus"))',
    'has(o(1),toughness(1))', 'has(o(2),type(artifact))', 'has(o(10),type(artifact))', 'has(o(1),type(creature))', 'has(o(3),type(instant))', 'has(o(2),was_in(battlefield))',
    'held(o(2),p(1))', 'last(o(2),controller(p(1)))', 'last(o(2),copiable(face("Mind Stone",1)))', 'last(o(2),mana_cost(pips(generic,2)))', 'last(o(2),mana_value(2))',
    'last(o(2),name("Mind Stone"))', 'last(o(2),type(artifact))', 'last(o(2),was_in(battlefield))', 'mould(o(2),face("Mind Stone",1))', 'origin(o(6),key(o(2),id(2,1)))',
    'owner(o(2),p(1))', 'phases(and(combat,and(main2,and(ending,nothing))))', 'pool(p(1),c,limited(activating(any),o(1)),1)', 'program(o(6),line(0,draw(you,1)))',
    'stack_ability(o(6),activated)', 'stacked(o(6),1)', 'stamp(o(2),o(2))', tapped(o(2)), 'zone(o(6),stack)']
ends:
- Ana:
    life: 20
    battlefield: [card=Omen Hawker tapped=True]
    hand: [card=Opt, unknown=True]
    graveyard: [card=Mind Stone]
  Opponent:
    life: 20
    hand: [unknown=True]
