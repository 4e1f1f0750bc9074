- card: Pact Weapon
  lines: 2
  key: 55f11539e9f52511
  means:
  - triggered(battlefield, event(attacks, host, any, any), seq(draw(you, 1), remember(21,
      objects(this_way(event(drawn, any, you, any)))), reveal(var(21)), let(x, sum(mana_value, var(21))),
      apply(var(object), pump(x, x), end_of_turn), lose_life(you, x)))
- card: Pain's Reward
  lines: 1
  key: 1c36b9591ef504d9
  means:
  - spell(seq(choose_value(number, you, whole_numbers), let(11, as_number(choice(number))), remember(12, you),
      remember(13, you), process(seq(remember(13, next_in_turn(var(13))), if(exists(and(var(12), var(13))), nothing,
      seq(may(var(13), seq(choose_value(number, var(13), except(whole_numbers, up_to(number(11)))), let(11,
      as_number(choice(number))), remember(12, var(13)))), again)))), lose_life(var(12), number(11)), draw(var(12),
      4)))
- card: Pair o' Dice Lost
  lines: 1
  key: eab9d19cda257d7f
  means:
  - spell(
      seq(roll_two(6), let(11, plus(number(result), number("other"))),
        choose(12, you, 0, unlimited,
          and(in(graveyard), owned_by(you), card, jointly(total_at_most(mana_value, number(11))))),
        move(var(12), hand), move(self, exile)))
- card: Pandemonium
  lines: 1
  key: cfa5d9daf7284c47
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), aimed_by(1, controller(var(object)), targeting(1,
      1, 1, any_target, may(controller(var(object)), damage(var(object), target(1), sum(power, var(object)))))))
- card: Panoptic Mirror
  lines: 2
  key: 286c0f692cfbe8ac
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(choose(21, you, 1, 1, and(in(exile),
      linked(exiled))), copy_card(22, var(21)), may(you, cast_now(you, var(22), unpaid)))))
- card: Panoptic Projektor
  lines: 2
  key: 6c51d4532838a85c
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), rule(extra_trigger(event(turned_face_up, any,
      any, any))))
- card: Paradox Haze
  lines: 2
  key: 8a687cadcb50b47f
  means:
  - triggered(battlefield, nth(1, event(begins(upkeep), any, host, any)), extra_step(upkeep))
- card: Parallel Thoughts
  lines: 1
  key: 9254804323bfd098
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(11, you, 7, 7, and(in(library), owned_by(you))),
      move(var(11), exile_face_down), shuffle(you)))
- card: Parallel Thoughts
  lines: 2
  key: 225a9850655a0086
  means:
  - replacement(battlefield, event(drawn, any, you, any), optional(instead(seq(choose_random(21, you, 1,
      and(in(exile), linked(exiled))), move(var(21), hand)))))
- card: Parker Luck
  lines: 1
  key: 68a63e95bf3b0095
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 2, 2, players, seq(top(11, target(1), 1),
      reveal(var(11)), if(compare(count(target(1)), eq, 2), for_each(12, target(1), lose_life(var(12), sum(mana_value,
      except(var(11), owned_by(var(12)))))), nothing), move(var(11), hand))))
- card: Path of Ancestry
  lines: 2
  key: 5f11de65cd82f8ad
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(commander_identity, 1), when_spent(free,
      casting(and(type(creature), shares(creature_type, and(commander, current, owned_by(you))))), reflexive(scry(you,
      1)))))
- card: Path of Mettle
  lines: 2
  key: f4103366d40f6fb4
  means:
  - triggered(battlefield, batch(event(attacks, or(keyword(first_strike), keyword(double_strike), keyword(vigilance),
      keyword(haste)), you, any)), intervening(as_it_triggers(compare(count(var(object)), ge, 2)), transform(self)))
- card: Path of the Pyromancer
  lines: 1 2
  key: 0f31ece00757c73e
  means:
  - spell(seq(discard(and(in(hand), owned_by(you))), let(11, count(objects(this_way(event(discarded, any, any,
      any))))), add(you, scaled(number(11), pips(r, 1)), free), draw(you, plus(number(11), 1)),
      vote(or(value("planeswalk"), value("chaos"))), if(none(except(most_voted, value("planeswalk"))), planeswalk,
      chaos_ensues)))
- card: Pathway Arrows
  lines: 1
  key: cd41dbaf38c1eb53
  means:
  - continuous(battlefield, host, gain(activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), targeting(1, 1,
      1, and(in(battlefield), type(creature)), seq(damage(self, target(1), 1),
      tap(and(others(this_way(event(damage(any), any, any, any))), colourless, type(creature))))))))
- card: Patient Naturalist
  lines: 1
  key: 0737b59adcca815f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 3), choose(11, you, 1, 1,
      and(objects(this_way(event(milled, any, any, any))), type(land))), if(exists(var(11)), move(var(11), hand),
      create(you, 1, predefined("Treasure"), nothing))))
- card: Patriarch's Bidding
  lines: 1
  key: 19743358888ef492
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(creature_type, var(11), any), collect("types", choice(creature_type)))),
        put(and(in(graveyard), type(creature), having(var("types"))), under_owner)))
- card: Pattern Matcher
  lines: 1
  key: 989379ddb9b0caa0
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      owned_by(you), shares(name, except(and(in(battlefield), type(creature), controlled_by(you)), self)))),
      reveal(var(11)), move(var(11), hand), shuffle(you))))
- card: Peer into the Abyss
  lines: 1
  key: d22912ea6d7fd6d9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(draw(target(1), half(up, count(and(in(library), owned_by(target(1)))))),
          lose_life(target(1), half(up, sum(life, target(1)))))))
- card: Perch Protection
  lines: 2 3
  key: 644232eeb5626319
  means:
  - spell(
      seq(
        create(you, 4,
          token(
            and(name("Bird Token"), colour(u), subtype(creature, "Bird"), type(creature), power(2),
              toughness(2), ability(id(1, 1), keyword(flying)))),
          nothing),
        if(exists(and(self, paid(gift))),
          seq(phase_out(and(in(battlefield), controlled_by(you))),
            apply(you, and(rule(life_locked), gain(keyword(protection(any)))), your_next_turn)),
          nothing),
        move(self, exile)))
- card: Perilous Predicament
  lines: 1
  key: 8bd7cb10a2d32975
  means:
  - spell(
      seq(
        choose(11, opponents(you), 1, 1,
          and(in(battlefield), type(creature), type(artifact), controlled_by(var(chooser)))),
        choose(12, opponents(you), 1, 1,
          and(in(battlefield), type(creature), non(type(artifact)), controlled_by(var(chooser)))),
        sacrifice(or(var(11), var(12)))))
- card: Perrie, the Pulverizer
  lines: 2
  key: e40e33e568324a1c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(let(x, counter_kinds(and(in(battlefield), controlled_by(you)))), apply(target(1),
      and(gain(keyword(trample)), pump(x, x)), end_of_turn))))
- card: Personal Incarnation
  lines: 1
  key: 352b18a839c21d67
  means:
  - activated(battlefield, and(mana(pips(generic, 0)), any_player, only_by(owner(self))), shield(event(damage(any),
      any, any, self), 1, redirect(owner(self)), end_of_turn))
- card: Petra Sphinx
  lines: 1
  key: 614615d6b0250f9f
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, players, seq(choose_name(target(1), any), top(11, target(1),
      1), reveal(var(11)), if(exists(and(var(11), having(choice(name)))), move(var(11), hand), move(var(11),
      graveyard)))))
- card: Phabine, Boss's Confidant
  lines: 2
  key: c90162060dd10bd5
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(top(21, players, 1), reveal(var(21)),
      create(you, count(and(var(21), type(land))), token(and(name("Citizen Token"), colour(g), colour(w),
      subtype(creature, "Citizen"), type(creature), power(1), toughness(1))), nothing), apply(and(in(battlefield),
      type(creature), controlled_by(you)), pump(count(and(var(21), non(type(land)))), count(and(var(21),
      non(type(land))))), end_of_turn), draw(players, 1)))
- card: Pharika's Spawn
  lines: 2
  key: 1d2fac1b74f89bd3
  means:
  - replacement(battlefield, event(enters, self, any, any), as(if(exists(and(self, paid(escape))),
      put_counters(var(object), pt(1, 1), 2), nothing)))
  - triggered(battlefield, event(enters, and(self, paid(escape)), any, any), seq(choose(21, opponents(you), 1, 1,
      and(in(battlefield), type(creature), non(subtype(creature, "Gorgon")), controlled_by(var(chooser)))),
      sacrifice(var(21))))
- card: Phosphorescent Feast
  lines: 1
  key: f7e6ad04dae23abd
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you))), reveal(var(11)),
        gain_life(you, times(2, sum(symbols(g), var(11))))))
- card: Phyrexian Dreadnought
  lines: 2
  key: c9201ecc39f5bdcd
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(21, you, 1, unlimited,
      and(in(battlefield), type(creature), controlled_by(you))), require(compare(sum(power, var(21)), ge, 12)),
      sacrifice(var(21))), nothing, sacrifice(self)))
- card: Phyrexian Ingester
  lines: 2
  key: bc2f438b56d76d43
  means:
  - continuous(battlefield, self, pump(sum(power, and(in(exile), linked(exiled), type(creature))), sum(toughness,
      and(in(exile), linked(exiled), type(creature)))))
- card: Phyrexian Purge
  lines: 1
  key: ab99da9e7ecbef2e
  means:
  - additional_cost(pay_life(times(3, target_count)))
- card: Phytotitan
  lines: 1
  key: 08d3df06043e5fd0
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), install(triggered(anywhere,
      event(begins(upkeep), any, owner(self), any), put(self, and(tapped, under_owner))), once(forever)))
- card: Pia Nalaar, Chief Mechanic
  lines: 2
  key: f94c6830b959d826
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer_x(you, and(require(compare(x, ge, 1)),
      remove_counters(you, "energy", x)), create(you, 1, sized(token(and(name("Nalaar Aetherjet"), type(artifact),
      subtype(artifact, "Vehicle"), ability(id(1, 1), keyword(flying)), ability(id(1, 2), keyword(crew(2))))), x, x),
      nothing), nothing))
- card: Pirated Copy
  lines: 1
  key: bfb32821892f215a
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(subtype(creature, "Pirate")), gain(triggered(battlefield, event(damage(combat), or(self,
      and(type(creature), shares(name, self))), any, players), draw(you, 1)))))))
- card: Pit Automaton
  lines: 3
  key: cc95e1f477d453d2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), install(triggered(anywhere, event(activated, any,
      you, and(stacked(activated), ability_kind(exhaust_ability))), copy_spell(you, var(other), new_targets)),
      once(end_of_turn)))
- card: Pit of Offerings
  lines: 4
  key: 10c8526ea02c4768
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours_of(and(in(exile), linked(exiled))), 1), free))
- card: Pitchstone Wall
  lines: 2
  key: 734feb6659ac9a7e
  means:
  - triggered(battlefield, event(discarded, any, you, any), offer(you, sacrifice(self), move(found_in(graveyard,
      var(object)), hand), nothing))
- card: Plagiarize
  lines: 1
  key: b4dbd708e91d0e9c
  means:
  - spell(
      targeting(1, 1, 1, players,
        install(replacement(anywhere, event(drawn, any, target(1), any), instead(draw(you, 1))), end_of_turn)))
- card: Plague Reaver
  lines: 2
  key: f7e969cf91128c5d
  means:
  - activated(battlefield,
      and(seq(choose(21, you, 2, 2, and(card, in(hand), owned_by(you))), discard(var(21))), sacrifice(self)),
      targeting(1, 1, 1, opponents(you),
        install(triggered(anywhere, event(begins(upkeep), any, target(1), any), put(self, under(target(1)))),
          once(forever))))
- card: Planar Chaos
  lines: 2
  key: ff4a759a5cf5339c
  means:
  - triggered(battlefield, event(cast, any, players, any), seq(done_by(var(player), flip(nothing, let(21, 1))),
      if(compare(number(21), eq, 1), counter(var(object)), nothing)))
- card: Planar Overlay
  lines: 1
  key: 3158092391bd455f
  means:
  - spell(
      seq(
        choose(11, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Plains"))),
        choose(12, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Island"))),
        choose(13, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Swamp"))),
        choose(14, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Mountain"))),
        choose(15, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Forest"))),
        move(or(var(11), var(12), var(13), var(14), var(15)), hand)))
- card: Planeswalker's Mischief
  lines: 1
  key: 817454f5da3196be
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(u, 1))), sorcery_timing), targeting(1, 1, 1,
      opponents(you), seq(choose_random(11, target(1), 1, and(in(hand), owned_by(target(1)))), reveal(var(11)),
      if(exists(and(var(11), or(type(instant), type(sorcery)))), seq(move(var(11), exile), remember(12,
      found_in(exile, var(11))), apply(you, rule(may_cast(var(12), unpaid)), forever), install(triggered(anywhere,
      event(begins(end), any, any, any), intervening(exists(and(var(12), in(exile), current)), move(var(12), hand))),
      once(forever))), nothing))))
- card: Plargg and Nassari
  lines: 1
  key: 9272034f4e525e82
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, players, seq(dig(12, var(11), 1,
      non(type(land))), move(var(12), exile))), remember(13, and(objects(this_way(event(exiled, any, any, any))),
      non(type(land)))), choose(14, you, 1, 1, opponents(you)), choose(15, var(14), 1, 1, var(13)), remember(16,
      except(var(13), var(15))), repeat(2, may(you, cast_now(you, var(16), unpaid)))))
- card: Plasma Caster
  lines: 3
  key: dd0cfcf8bf72859f
  means:
  - activated(battlefield, remove_counters(you, "energy", 2), targeting(1, 1, 1, and(in(battlefield), type(creature),
      blocking(host)), flip(move(target(1), exile), damage(self, target(1), 1))))
- card: Plated Pegasus
  lines: 3
  key: ddaeafb606abb772
  means:
  - replacement(battlefield, event(damage(any), spell, any, any), prevent(1))
- card: Pledge of Loyalty
  lines: 2
  key: 952625b2534933c2
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(w), controlled_by(you))), host),
      and(gain(keyword(protection(colour(w)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(u), controlled_by(you))), host),
      and(gain(keyword(protection(colour(u)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(b), controlled_by(you))), host),
      and(gain(keyword(protection(colour(b)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(r), controlled_by(you))), host),
      and(gain(keyword(protection(colour(r)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(g), controlled_by(you))), host),
      and(gain(keyword(protection(colour(g)))), rule(keeps_attached(self))))
- card: Plumb the Forbidden
  lines: 1
  key: 23945144dd5896ef
  means:
  - announced(victims, count(and(in(battlefield), type(creature), controlled_by(you))))
  - additional_cost(seq(choose(11, you, number(victims), number(victims), and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(var(11)), if(compare(number(victims), ge, 1), reflexive(repeat(number(victims),
      copy_spell(you, self, same_targets))), nothing)))
- card: Plunge into Darkness
  lines: 1
  key: 46ba3e4631f17051
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            seq(choose(13, you, 0, unlimited, and(in(battlefield), type(creature), controlled_by(you))),
              sacrifice(var(13)),
              gain_life(you, times(3, count(objects(this_way(event(sacrificed, var(13), any, any)))))))),
          mode(2,
            offer_x(you, pay_life(x),
              seq(top(11, you, x), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
                move(except(var(11), var(12)), exile)),
              nothing)))))
- card: Pollen Remedy
  lines: 2
  key: 1f1569f44517c384
  means:
  - spell(targeting(1, 0, when(exists(and(self, paid(kicker))), 6, 3), any_target, dividing(1, when(exists(and(self,
      paid(kicker))), 6, 3), for_each(21, target(1), shield(event(damage(any), any, any, var(21)), share_of(1,
      var(21)), end_of_turn)))))
- card: Polluted Cistern
  lines: 1
  key: 964933023e77865d
  means:
  - triggered(battlefield, batch(event(moves(library, graveyard), and(card, owned_by(you)), any, any)),
      lose_life(opponents(you), distinct(type, var(object))))
- card: Pollywog Symbiote
  lines: 1
  key: c90805118739e83d
  means:
  - continuous(battlefield, you, rule(spell_cost(and(type(creature), keyword_named(mutate)), less(1))))
- card: Polukranos, Unchained
  lines: 1
  key: e4cbebaefc701168
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      when(exists(and(self, paid(escape))), 12, 6))))
- card: Polukranos, World Eater
  lines: 2
  key: 2bbf6df3a82f4720
  means:
  - triggered(battlefield, event(became_monstrous, self, any, any), targeting(1, 0, x, and(in(battlefield),
      type(creature), controlled_by(opponents(you))), dividing(1, x, seq(damage_divided(self, 1),
      together(for_each(21, target(1), damage(var(21), self, sum(power, var(21)))))))))
- card: Portcullis
  lines: 1
  key: 4118e3fa3710feae
  means:
  - triggered(battlefield, event(enters, type(creature), any, any),
      intervening(compare(count(except(and(in(battlefield), type(creature)), var(object))), ge, 2),
      seq(move(var(object), exile), remember(11, found_in(exile, var(object))), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), put(var(11), under_owner)), once(forever)))))
- card: Portent Tracker
  lines: 2
  key: 283e3a335bdb8154
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(battlefield), type(battle)),
      if(exists(and(target(1), defended_by(opponents(you)))), remove_counters(target(1), "defense", 1),
      put_counters(target(1), "defense", 1))))
- card: Possibility Technician
  lines: 1
  key: 9da1d4bed6819564
  means:
  - triggered(battlefield, event(enters, or(self, and(subtype(creature, "Kavu"), controlled_by(you))), any, any),
      seq(top(11, you, 1), move(var(11), exile), ongoing(provided(exists(and(in(battlefield), subtype(creature,
      "Kavu"), controlled_by(you))), you), rule(may_play(var(11))), forever)))
- card: Power Sink
  lines: 1
  key: 0547c3d75ab29d65
  means:
  - spell(targeting(1, 1, 1, spell, seq(remember(11, controller(target(1))), offer(var(11), mana(pips(x, 1)), nothing,
      seq(counter(target(1)), tap(and(in(battlefield), type(land), with_mana_ability, controlled_by(var(11)))),
      lose_mana(var(11)))))))
- card: Powerbalance
  lines: 1
  key: 96d98c4b06be91e5
  means:
  - triggered(battlefield, event(cast, any, opponents(you), any), may(you, seq(top(21, you, 1), reveal(var(21)),
      may(you, cast_now(you, and(var(21), stat(mana_value, eq, sum(mana_value, var(object)))), unpaid)))))
- card: Powerful Broker
  lines: 1
  key: 226f443617eca18f
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), each_kind)))
- card: Pox
  lines: 1
  key: 5d0cc87a0f45be0d
  means:
  - spell(
      seq(for_each(11, players, lose_life(var(11), quotient(plus(sum(life, var(11)), 2), 3))),
        choose(12, players, quotient(plus(sum(hand_size, var(chooser)), 2), 3),
          quotient(plus(sum(hand_size, var(chooser)), 2), 3), and(in(hand), owned_by(var(chooser)))),
        discard(var(12)),
        choose(13, players,
          quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(chooser)))), 2), 3),
          quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(chooser)))), 2), 3),
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(13)),
        choose(14, players,
          quotient(plus(count(and(in(battlefield), type(land), controlled_by(var(chooser)))), 2), 3),
          quotient(plus(count(and(in(battlefield), type(land), controlled_by(var(chooser)))), 2), 3),
          and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(var(14))))
- card: Pox Plague
  lines: 1
  key: 72bcd09162c6e398
  means:
  - spell(
      seq(for_each(11, players, lose_life(var(11), half(down, sum(life, var(11))))),
        choose(12, players, half(down, sum(hand_size, var(chooser))), half(down, sum(hand_size, var(chooser))),
          and(in(hand), owned_by(var(chooser)))),
        discard(var(12)),
        choose(13, players, half(down, count(and(in(battlefield), controlled_by(var(chooser))))),
          half(down, count(and(in(battlefield), controlled_by(var(chooser))))),
          and(in(battlefield), controlled_by(var(chooser)))),
        sacrifice(var(13))))
- card: Precursor Golem
  lines: 2
  key: 837ffadb844bf5b4
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(and(in(battlefield),
      subtype(creature, "Golem")))), players, any), copy_aimed(var(player), var(object), except(and(in(battlefield),
      subtype(creature, "Golem")), targets_of(var(object)))))
- card: Preferred Selection
  lines: 1
  key: 03649fa256bdd547
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 2), reveal(var(11)), offer(you,
      and(sacrifice(self), mana(and(pips(generic, 2), pips(g, 2)))), seq(choose(12, you, 1, 1, var(11)), move(var(12),
      hand)), seq(choose(13, you, 1, 1, var(11)), move(var(13), library_bottom)))))
- card: Press the Enemy
  lines: 1
  key: 110388394f546a11
  means:
  - spell(targeting(1, 1, 1, and(or(spell, and(in(battlefield), non(type(land)))), controlled_by(opponents(you))),
      seq(move(target(1), hand), may(you, cast_now(you, and(in(hand), card, owned_by(you)), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, sum(mana_value,
      target(1)))))))))))
- card: Preston Garvey, Minuteman
  lines: 1
  key: cc8feb6211d4ae1d
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 0, 1, and(in(battlefield),
      type(land), controlled_by(you)), create(you, count(target(1)), token(and(name("Settlement"), colour(g),
      subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1), keyword(enchant(and(in(battlefield),
      type(land))))), ability(id(1, 2), continuous(battlefield, host, gain(activated(battlefield, tap_symbol, add(you,
      one_type(colours, 1), free))))))), attached(target(1)))))
- card: Preston Garvey, Minuteman
  lines: 2
  key: 92c09b22754b5b85
  means:
  - triggered(battlefield, event(attacks, self, any, any), untap(and(in(battlefield), controlled_by(you),
      bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))
- card: Price of Betrayal
  lines: 1
  key: 92701a3f2fb4538f
  means:
  - spell(
      targeting(1, 1, 1,
        or(opponents(you), and(in(battlefield), or(type(artifact), type(creature), type(planeswalker)))),
        remove_among(target(1), any, 0, 5)))
- card: Primal Amulet
  lines: 2
  key: 1a62c72e5ae87e31
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any), seq(put_counters(self, "charge",
      1), if(exists(and(self, stat(counters("charge"), ge, 4))), may(you, seq(remove_counters(self, "charge", all),
      transform(self))), nothing)))
- card: Primal Clay
  lines: 1
  key: 7a618a510d68288e
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3)))), option(2, take_form(and(base_power(2), base_toughness(2), gain(keyword(flying))))),
      option(3, take_form(and(base_power(1), base_toughness(6), add(subtype(creature, "Wall")),
      gain(keyword(defender)))))))))
- card: Primal Plasma
  lines: 1
  key: 005e310de4e43eca
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3)))), option(2, take_form(and(base_power(2), base_toughness(2), gain(keyword(flying))))),
      option(3, take_form(and(base_power(1), base_toughness(6), gain(keyword(defender)))))))))
- card: Primal Surge
  lines: 1
  key: 71469fede5edf89b
  means:
  - spell(
      process(
        seq(top(11, you, 1), move(var(11), exile),
          if(exists(and(var(11), permanent_type)), offer(you, put(var(11), under(you)), again, nothing),
            nothing))))
- card: Primal Wellspring
  lines: 2
  key: 129070451183c11d
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours, 1), when_spent(free, casting(or(type(instant),
      type(sorcery))), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Primeval Spawn
  lines: 1
  key: c0f0cf30c47c22a6
  means:
  - replacement(battlefield, event(enters, provided(compare(mana_spent(self, any), eq, 0), self), any, any),
      to_zone(exile))
- card: Primeval Spawn
  lines: 3
  key: 6a4448906d8e5da3
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), seq(top(31, you, 10), move(var(31),
      exile), let(33, 10), process(seq(choose(32, you, 0, 1, found_in(exile, var(31))), cast_now(you, var(32),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, number(33))))), if(exists(found_in(stack, var(32))),
      seq(let(33, minus(number(33), sum(mana_value, found_in(stack, var(32))))), again), nothing)))))
- card: Primitive Etchings
  lines: 1
  key: 41e91a7ef2be02ca
  means:
  - triggered(battlefield, event(drawn, type(creature), provided(compare(count(this_turn(event(drawn, any, you,
      any))), eq, 1), you), any), draw(you, 1))
- card: Primordial Mist
  lines: 2
  key: 1ec42b53950f3f37
  means:
  - activated(battlefield, seq(choose(21, you, 1, 1, and(in(battlefield), face_down, controlled_by(you))),
      move(var(21), exile)), apply(you, rule(may_play(found_in(exile, var(21)))), end_of_turn))
- card: Printlifter Ooze
  lines: 2
  key: ae1679765d6c2de4
  means:
  - triggered(battlefield, event(turned_face_up, or(self, and(type(creature), controlled_by(you))), any, any),
      create(you, 1, token(and(name("Ooze Token"), colour(g), subtype(creature, "Ooze"), type(creature), power(0),
      toughness(0), ability(id(1, 1), keyword(trample)))), counters(pt(1, 1), count(and(in(battlefield),
      type(creature), controlled_by(you))))))
- card: Priority Boarding
  lines: 1
  key: ae7fdec229d44afd
  means:
  - triggered(battlefield, event(rolled, any, you, any), intervening(unless(done_this_turn), may(you, seq(note_done,
      top(11, you, 1), reveal(var(11)), if(exists(and(var(11), stat(mana_value, lt, number(amount)))),
      reflexive(may(you, seq(move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_turn)))), nothing)))))
- card: Prishe's Wanderings
  lines: 1
  key: f02be201008527b8
  means:
  - spell(
      seq(
        search(11, you, 0, 1,
          and(in(library), owned_by(you), or(and(supertype(basic), type(land)), subtype(land, "Town")))),
        put(var(11), and(tapped, under(you))), shuffle(you),
        if(exists(and(you, able_to_search)),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              put_counters(target(1), pt(1, 1), 1))),
          nothing)))
- card: Prisoner's Dilemma
  lines: 1
  key: f922ab6cb8f86466
  means:
  - spell(seq(choose_secretly(opponents(you), or(value("silence"), value("snitch"))),
      if(none(voters(value("snitch"))), damage(self, opponents(you), 4), if(none(voters(value("silence"))),
      damage(self, opponents(you), 8), damage(self, voters(value("silence")), 12)))))
- card: Profaner of the Dead
  lines: 2
  key: b2aa9cfdd804fa3a
  means:
  - triggered(battlefield, event(exploited, self, any, any), move(and(in(battlefield), type(creature),
      controlled_by(opponents(you)), stat(toughness, lt, sum(toughness, var(other)))), hand))
- card: Professor Hojo
  lines: 1
  key: 6840e8b1602b8d01
  means:
  - continuous(battlefield, provided(both(exists(and(you, active_player)), none(and(others(this_turn(event(targeted,
      and(permanent_source, type(creature), controlled_by(you)), you, any))), others(this_turn(event(activated, any,
      you, any)))))), you), rule(activation_cost(targets(and(in(battlefield), type(creature), controlled_by(you))),
      less(2))))
- card: Professor Onyx
  lines: 4
  key: 751acb9100a68e1b
  means:
  - activated(battlefield, loyalty(-8),
      repeat(7,
        for_each(41, opponents(you),
          offer(var(41), seq(choose(42, var(41), 1, 1, and(in(hand), owned_by(var(41)))), discard(var(42))),
            nothing, lose_life(var(41), 3)))))
- card: Promise of Loyalty
  lines: 1
  key: aa7db80ac7cf6777
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        put_counters(var(11), "vow", 1), sacrifice(except(and(in(battlefield), type(creature)), var(11))),
        for_each(12, var(11),
          apply(var(12), rule(cant_attack(or(you, and(type(planeswalker), controlled_by(you))))),
            while(exists(and(var(12), with_counter("vow"))))))))
- card: Prophecy
  lines: 1 2
  key: d654a1ff907681dd
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, target(1), 1), reveal(var(11)),
          if(exists(and(var(11), type(land))), gain_life(you, 1), nothing), shuffle(target(1)),
          install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever)))))
- card: Protean Raider
  lines: 1
  key: 642fb9f6acca9399
  means:
  - replacement(battlefield, event(enters, provided(exists(this_turn(event(attacks, any, you, any))), self), any,
      any), optional(as_copy(and(in(battlefield), type(creature)), nothing)))
- card: Protection Racket
  lines: 1
  key: 5d4a3e801adac348
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), for_each(11, opponents(you), seq(top(12, you, 1),
      reveal(var(12)), offer(var(11), pay_life(sum(mana_value, var(12))), move(var(12), exile), move(var(12),
      hand)))))
- card: Prototype Portal
  lines: 2
  key: 894432add10301fc
  means:
  - activated(battlefield,
      and(mana(sum(mana_value, and(in(exile), linked(exiled))), pips(generic, 1)), tap_symbol,
        only_if(exists(and(in(exile), linked(exiled))))),
      create(you, 1, copy_of(and(in(exile), linked(exiled)), nothing), nothing))
- card: Provoke the Trolls
  lines: 1
  key: 7aaacf6b1df6cf5c
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 3),
          apply(and(type(creature), others(this_way(event(damage(any), any, any, any)))), pump(5, 0),
            end_of_turn))))
- card: Psychic Paper
  lines: 1
  key: b937ff1734cacf1e
  means:
  - replacement(battlefield, event(attached, self, any, any), as(seq(choose_name(you, type(creature)),
      keep_choice(name), choose_value(creature_type, you, any), keep_choice(creature_type))))
- card: Psychic Paper
  lines: 2
  key: 9777eac1b0bb810f
  means:
  - continuous(battlefield, host, and(gain(keyword(ward(mana(pips(generic, 1))))), rule(cant_be_blocked),
      add_chosen(name), clear(subtype(creature)), add_chosen(creature_type)))
- card: Psychic Purge
  lines: 2
  key: 2f14f501481fb665
  means:
  - triggered(anywhere,
      event(caused(discarded), self, you,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
      lose_life(controller(var(other)), 5))
- card: Psychic Rebuttal
  lines: 1 2
  key: f1a6af29aa35a1a0
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery)), targets(you)),
        seq(counter(target(1)),
          if(
            both(exists(objects(this_way(event(countered, any, any, any)))),
              compare(count(and(in(graveyard), owned_by(you), card, or(type(instant), type(sorcery)))), ge, 2)),
            may(you, copy_spell(you, target(1), new_targets)), nothing))))
- card: Psychic Spiral
  lines: 1
  key: 2cd2d711da0582d9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(graveyard), owned_by(you), card), library_bottom_random), shuffle(you),
          mill(target(1), count(objects(this_way(event(moves(graveyard, library), any, any, any))))))))
- card: Psychic Surgery
  lines: 1
  key: a8b519060bd2bf59
  means:
  - triggered(battlefield, event(shuffled, any, opponents(you), any), may(you, seq(top(11, var(player), 2),
      reveal(var(11)), choose(12, you, 0, 1, var(11)), move(var(12), exile), arranged_by(you, move(except(var(11),
      var(12)), library_top)))))
- card: Psychic Theft
  lines: 1
  key: bb7463eaee0d7639
  means:
  - spell(targeting(1, 1, 1, players, seq(reveal(and(in(hand), owned_by(target(1)))), choose(11, you, 1, 1,
      and(in(hand), or(type(instant), type(sorcery)), owned_by(target(1)))), move(var(11), exile), apply(you,
      rule(may_cast(var(11))), forever), install(triggered(anywhere, event(begins(end), any, any, any),
      intervening(exists(found_in(exile, var(11))), move(found_in(exile, var(11)), hand))), once(forever)))))
- card: Psychic Transfer
  lines: 1
  key: b79b91ae766b6c7e
  means:
  - spell(
      targeting(1, 1, 1, players,
        if(
          compare(
            when(compare(sum(life, you), ge, sum(life, target(1))), minus(sum(life, you), sum(life, target(1))),
              minus(sum(life, target(1)), sum(life, you))),
            le, 5),
          exchange_life(you, target(1)), nothing)))
- card: Psychotic Episode
  lines: 1
  key: 382dd293cbaca01f
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(top(11, target(1), 1), reveal(or(and(in(hand), owned_by(target(1))), var(11))),
          choose(12, you, 1, 1, or(and(in(hand), owned_by(target(1))), var(11))), move(var(12), library_bottom))))
- card: Public Enemy
  lines: 2
  key: eabe4bbb4dc60c01
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), rule(must_attack(controller(host))))
- card: Puca's Covenant
  lines: 1
  key: bee1df82d698c6ef
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter(any)), any, any), intervening(unless(done_this_turn), targeting(1, 1, 1, except(and(in(graveyard),
      card, permanent_type, stat(mana_value, le, sum(counters(any), var(object))), owned_by(you)), var(object)),
      may(you, seq(note_done, move(target(1), hand))))))
- card: Puca's Mischief
  lines: 1
  key: 6a54a149a6a93470
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), controlled_by(you)), targeting(2, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(opponents(you)), stat(mana_value, le, sum(mana_value, target(1)))), may(you,
      exchange_control(target(1), target(2))))))
- card: Pulling Teeth
  lines: 1
  key: bc0c0eba2f2aea7f
  means:
  - spell(targeting(1, 1, 1, players, seq(choose_value(chosen_player, you, opponents(you)), clash(you,
      choice(chosen_player)), let(11, when(exists(and(you, var(clash_winner))), 2, 1)), choose(12, target(1),
      number(11), number(11), and(in(hand), owned_by(target(1)))), discard(var(12)))))
- card: Pulmonic Sliver
  lines: 2
  key: 748d93d1fd524ce9
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(replacement(battlefield,
      event(moves(battlefield, graveyard), self, any, any), optional(to_zone(library_top)))))
- card: Puppet Master
  lines: 2
  key: 247b358068bf2c12
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(move(var(object), hand),
      if(exists(this_way(event(moves(graveyard, hand), card, any, any))), offer(you, mana(pips(u, 3)), move(self,
      hand), nothing), nothing)))
- card: Purphoros, Bronze-Blooded
  lines: 4
  key: 58c6a0f504afc769
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      may(you,
        seq(choose(41, you, 1, 1, and(in(hand), owned_by(you), type(creature), or(colour(r), type(artifact)))),
          put(var(41), under(you)), remember(42, found_in(battlefield, var(41))),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(42), controlled_by(you)))),
            once(forever)))))
- card: Pyretic Charge
  lines: 1
  key: e53d33ba92c44fc8
  means:
  - spell(
      seq(discard(and(in(hand), owned_by(you))), draw(you, 4),
        apply(and(in(battlefield), type(creature), controlled_by(you)),
          pump(count(objects(this_way(event(discarded, any, any, any)))), 0), end_of_turn)))
- card: Pyromancer's Goggles
  lines: 1
  key: 86f0d771737a17ba
  means:
  - activated(battlefield, tap_symbol, add(you, fixed(pips(r, 1)), when_spent(free, casting(and(colour(r),
      or(type(instant), type(sorcery)))), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Pyxis of Pandemonium
  lines: 2
  key: 47ece01ca86e890c
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), tap_symbol, sacrifice(self)),
      seq(turn_face_up(and(in(exile), linked(exiled))),
        put(and(in(exile), linked(exiled), permanent_type), under_owner)))
