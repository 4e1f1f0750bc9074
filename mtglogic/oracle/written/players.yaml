- card: Fall of Cair Andros
  lines: 1
  key: 83e62e7b9208552a
  means:
  - triggered(battlefield, event(excess_damage(noncombat), and(type(creature), controlled_by(opponents(you))), any,
      any), amass(you, subtype(creature, "Orc"), number(amount)))
- card: The Valeyard
  lines: 1
  key: 158356dd0225db53
  means:
  - continuous(battlefield, opponents(you), rule(extra_villainous_choice))
- card: Karn, the Great Creator
  lines: 3
  key: e8b8108e1a8933d0
  means:
  - activated(battlefield, loyalty(-2), seq(choose(31, you, 0, 1, and(or(in(outside), in(exile)), card,
      type(artifact), owned_by(you))), reveal(var(31)), move(var(31), hand)))
- card: Coax from the Blind Eternities
  lines: 1
  key: 9a5d769f0548dc5c
  means:
  - spell(seq(choose(11, you, 0, 1, and(or(in(outside), in(exile)), card, subtype(creature, "Eldrazi"),
      owned_by(you))), reveal(var(11)), move(var(11), hand)))
- card: The Last Agni Kai
  lines: 1 2
  key: f54d29d9e1c33589
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(fight(target(1), target(2)), add(you,
      scaled(total(this_way(event(excess_damage(any), target(2), any, any))), pips(r, 1)), free), apply(you,
      rule(keeps_mana(value(r))), end_of_turn)))))
- card: Ram Through
  lines: 1
  key: c5aeb1246fc71be4
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(except(players, you))), if(exists(and(target(1),
      keyword(trample))), spilling(damage(target(1), target(2), sum(power, target(1)))), damage(target(1), target(2),
      sum(power, target(1)))))))
- card: A Killer Among Us
  lines: 1
  key: 2ce75a41c9061ad0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(together(seq(create(you, 1,
      token(and(name("Human Token"), colour(w), subtype(creature, "Human"), type(creature), power(1), toughness(1))),
      nothing), create(you, 1, token(and(name("Merfolk Token"), colour(u), subtype(creature, "Merfolk"),
      type(creature), power(1), toughness(1))), nothing), create(you, 1, token(and(name("Goblin Token"), colour(r),
      subtype(creature, "Goblin"), type(creature), power(1), toughness(1))), nothing))), choose_value(creature_type,
      you, or(value(subtype(creature, "Human")), value(subtype(creature, "Merfolk")), value(subtype(creature,
      "Goblin")))), keep_secret(creature_type)))
- card: Bloatfly Swarm
  lines: 3
  key: 620d674963259348
  means:
  - replacement(battlefield, event(damage(any), any, any, and(self, with_counter(pt(1, 1)))), also(prevent(all),
      seq(remove_counters(self, pt(1, 1), number(amount)), put_counters(players, "rad",
      total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
- card: Mariposa Military Base
  lines: 1
  key: 2f6b446a24d0a004
  means:
  - replacement(battlefield, event(enters, self, any, any), as(may(you, seq(arrive_tapped(var(object)),
      put_counters(you, "rad", 2)))))
- card: The Wise Mothman
  lines: 3
  key: ac95b07bc8de218e
  means:
  - triggered(battlefield, batch(event(milled, and(card, non(type(land))), any, any)), targeting(1, 0,
      count(var(object)), and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1)))
- card: Expropriate
  lines: 1
  key: 94d16dd7fb2479eb
  means:
  - spell(seq(vote(or(value("time"), value("money"))), repeat(votes(players, value("time")), extra_turn(you)),
      for_each(11, players, repeat(votes(var(11), value("money")), seq(choose(12, you, 1, 1, and(in(battlefield),
      owned_by(var(11)))), apply(var(12), control(you), forever)))), move(self, exile)))
- card: Ghastly Conscription
  lines: 1
  key: 99c0b3fd791a157a
  means:
  - spell(targeting(1, 1, 1, players, seq(remember(11, and(in(graveyard), card, type(creature), owned_by(target(1)))),
      move(var(11), exile_face_down), manifest(you, found_in(exile, var(11))))))
- card: Jeskai Infiltrator
  lines: 2
  key: c88af8b8af2925db
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you, 1), remember(22, or(and(self,
      in(battlefield)), var(21))), move(var(22), exile_face_down), manifest(you, found_in(exile, var(22)))))
- card: Become Anonymous
  lines: 1
  key: 91cf33d6fd5ad635
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), non(token), owned_by(you)), seq(top(11, you, 2),
      remember(12, or(target(1), var(11))), move(var(12), exile_face_down), put(found_in(exile, var(12)),
      and(under(you), face_down(cloak), tapped)))))
- card: Rhino's Rampage
  lines: 1
  key: aff6e5f84eea4ed0
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1), pump(1, 0),
      end_of_turn), fight(target(1), target(2)), if(exists(this_way(event(excess_damage(any), target(2), any, any))),
      reflexive(targeting(3, 0, 1, and(in(battlefield), type(artifact), non(type(creature)), stat(mana_value, le, 3)),
      destroy(target(3)))), nothing)))))
- card: Unleash the Inferno
  lines: 1
  key: 279f1e501e512973
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), seq(damage(self, target(1),
      7), let(11, total(this_way(event(excess_damage(any), any, any, any)))), if(compare(number(11), ge, 1),
      reflexive(targeting(2, 1, 1, and(in(battlefield), or(type(artifact), type(enchantment)),
      controlled_by(opponents(you)), stat(mana_value, le, number(11))), destroy(target(2)))), nothing))))
- card: Illusion of Choice
  lines: 1 2
  key: 137f20b81a13ffde
  means:
  - spell(seq(ongoing(you, rule(chooses_votes), end_of_turn), draw(you, 1)))
- card: Mosswood Dreadknight
  lines: 2
  key: 3448a17914f6b8de
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(remember(21, found_in(graveyard,
      self)), apply(you, rule(may_cast(and(var(21), in(graveyard), subtype(spell, "Adventure")))),
      end_of_your_next_turn)))
- card: Hildibrand Manderville
  lines: 2
  key: 77f66dcb93f719da
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(remember(21, found_in(graveyard,
      self)), apply(you, rule(may_cast(and(var(21), in(graveyard), subtype(spell, "Adventure")))),
      end_of_your_next_turn)))
- card: Wish
  lines: 1
  key: 53b4db56c4d49057
  means:
  - spell(ongoing(you, rule(may_play_from_outside), end_of_turn))
- card: From the Catacombs
  lines: 1
  key: bf278b3a6e8a9014
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, type(creature)), seq(put(target(1), and(under(you),
      counters("corpse", 1))), remember(11, found_in(battlefield, target(1))), take_initiative(you),
      install(replacement(anywhere, event(moves(battlefield, anywhere), var(11), any, any), to_zone(exile)),
      while(exists(and(var(11), in(battlefield))))))))
- card: Boneyard Parley
  lines: 1
  key: 9eece81856d1ed74
  means:
  - spell(targeting(1, 0, 5, and(in(graveyard), card, type(creature)), seq(move(target(1), exile),
      choose_value(chosen_player, you, opponents(you)), separate(choice(chosen_player), target(1)), pick_pile(you,
      any), put(var(chosen_pile), under(you)), move(var(other_pile), graveyard))))
- card: Círdan the Shipwright
  lines: 2
  key: add8d88633511f23
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(vote_secretly(1,
      players), for_each(21, players, draw(var(21), votes(players, var(21)))), for_each(22, except(players,
      voted_for(players)), may(var(22), seq(choose(23, var(22), 1, 1, and(in(hand), card, permanent_type,
      owned_by(var(22)))), put(var(23), under(var(22))))))))
- card: Elrond of the White Council
  lines: 1
  key: 987c4d2865d26bfb
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote_secretly(1, or(value("fellowship"), value("aid"))),
      for_each(11, players, repeat(votes(var(11), value("fellowship")), seq(choose(12, var(11), 1, 1,
      and(in(battlefield), type(creature), controlled_by(var(11)))), remember(gathered, or(var(gathered),
      var(12)))))), apply(var(gathered), and(control(you), gain(continuous(battlefield, self,
      rule(cant_attack(owner(self)))))), forever), put_counters(and(in(battlefield), type(creature),
      controlled_by(you)), pt(1, 1), votes(players, value("aid")))))
- card: Model of Unity
  lines: 1
  key: 5daa87576d66c85f
  means:
  - triggered(battlefield, event(voting_finished, any, any, any), for_each(11, or(you, and(opponents(you),
      voters(voted_for(you)))), may(var(11), scry(var(11), 2))))
- card: Trap the Trespassers
  lines: 1
  key: 0f66c2a9a7c331bd
  means:
  - spell(seq(vote_secretly(1, and(in(battlefield), type(creature), controlled_by(except(players, you)))),
      for_each(11, voted_for(players), put_counters(var(11), "stun", votes(players, var(11)))),
      tap(voted_for(players))))
- card: Travel Through Caradhras
  lines: 1 2
  key: c67c466ea1f2e14f
  means:
  - spell(seq(vote(or(value("redhorn pass"), value("mines of moria"))), let(11, votes(players,
      value("redhorn pass"))), let(12, votes(players, value("mines of moria"))), if(compare(number(11), ge, 1),
      seq(search(13, you, 0, number(11), and(in(library), supertype(basic), type(land), owned_by(you))), put(var(13),
      and(tapped, under(you))), shuffle(you)), nothing), choose(14, you, number(12), number(12), and(in(graveyard),
      card, owned_by(you))), move(var(14), hand), move(self, exile)))
- card: Fateful Tempest
  lines: 1
  key: b9a0ae20dd561583
  means:
  - spell(seq(vote(or(value("past"), value("present"))), mill(you, votes(players, value("past"))), damage(self,
      opponents(you), sum(mana_value, objects(this_way(event(milled, any, any, any))))), top(11, you, votes(players,
      value("present"))), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_your_next_turn)))
- card: Overclocked Electromancer
  lines: 3
  key: 48be03a199bc9b0b
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(in(battlefield), type(creature))),
      intervening(exists(this_turn(event(excess_damage(any), var(other), any, any))), put_counters(you, "energy",
      total(this_turn(event(excess_damage(any), var(other), any, any))))))
- card: The Seventh Doctor
  lines: 1
  key: 92d34ea4cc5358d6
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(
      secretly(seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))),
        choose_value(chosen_word, defending_player, or(value("greater"), value("not greater"))))), remember(12,
      and(var(11), stat(mana_value, gt, count(and(in(battlefield), type(artifact), controlled_by(you)))))),
      if(either(both(exists(var(12)), none(and(choice(chosen_word), value("greater")))), both(none(var(12)),
      exists(and(choice(chosen_word), value("greater"))))), offer(you, cast_now(you, var(11), unpaid), nothing,
      investigate(you, 1)), investigate(you, 1))))
- card: Master of Predicaments
  lines: 2
  key: 1248b419d4a26438
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(secretly(seq(choose(21, you, 1, 1,
      and(in(hand), owned_by(you))), choose_value(chosen_word, var(other), or(value("greater"), value("not greater"))))),
      if(exists(and(choice(chosen_word), value("greater"))), remember(22, and(var(21), stat(mana_value, le, 4))),
      remember(22, and(var(21), stat(mana_value, gt, 4)))), if(exists(var(22)), may(you, cast_now(you, var(22),
      unpaid)), nothing)))
- card: Liar's Pendulum
  lines: 1
  key: 562aea3f5b1921a5
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), targeting(1, 1, 1, opponents(you),
      seq(choose_name(you, any), choose_value(chosen_word, target(1), or(value("there"), value("not there"))),
      may(you, seq(reveal(and(in(hand), owned_by(you))), remember(11, and(in(hand), owned_by(you),
      having(choice(name)))), if(exists(and(choice(chosen_word), value("there"))), if(none(var(11)), draw(you, 1),
      nothing), if(exists(var(11)), draw(you, 1), nothing)))))))
- card: Gollum, Scheming Guide
  lines: 1
  key: 35880cf3be748db7
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 2), reveal(var(11)), arranged_by(you,
      move(var(11), library_top)), choose_value(chosen_word, you, or(value("land"), value("nonland"))),
      choose_value(chosen_player, you, opponents(you)), choose_secretly(choice(chosen_player), or(value("that kind"),
      value("the other kind"))), top(12, you, 1), reveal(var(12)), if(exists(and(choice(chosen_word), value("land"))),
      remember(13, and(var(12), type(land))), remember(13, and(var(12), non(type(land))))), if(compare(count(var(13)),
      eq, votes(players, value("that kind"))), remove_from_combat(self), seq(draw(you, 1), apply(self,
      rule(cant_be_blocked), end_of_turn)))))
- card: Trial of a Time Lord
  lines: 3
  key: dcc8109bf8ee094e
  means:
  - triggered(battlefield, chapter(4), seq(vote(or(value("innocent"), value("guilty"))), if(none(except(most_voted,
      value("guilty"))), move(and(in(exile), linked(exiled)), library_bottom), nothing)))
- card: Mob Verdict
  lines: 1
  key: fd9673e6b95b01fe
  means:
  - spell(seq(vote_secretly(1, except(players, var(chooser))), for_each(11, opponents(you), repeat(votes(players,
      var(11)), damage(self, or(var(11), and(in(battlefield), type(creature), controlled_by(var(11)))), 2))),
      draw(you, votes(players, you))))
- card: Prisoner's Dilemma
  lines: 1
  key: f922ab6cb8f86466
  means:
  - spell(seq(choose_secretly(opponents(you), or(value("silence"), value("snitch"))),
      if(none(voters(value("snitch"))), damage(self, opponents(you), 4), if(none(voters(value("silence"))),
      damage(self, opponents(you), 8), damage(self, voters(value("silence")), 12)))))
- card: Harold and Bob, First Numens
  lines: 2
  key: 0c31f9df4e0503cc
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      type(creature))), put(self, and(under(you), being(and(clear(type), clear(subtype(creature)),
      add(type(enchantment)), add(subtype(enchantment, "Aura")), lose_all, gain(keyword(enchant(and(in(battlefield),
      subtype(land, "Forest"), controlled_by(you))))), gain(continuous(battlefield, host, gain(activated(battlefield,
      tap_symbol, seq(add(you, one_type(colours, 3), free), put_counters(you, "rad", 2))))))))))))
- card: Nuclear Fallout
  lines: 1
  key: 916e0bd5db378c97
  means:
  - spell(seq(apply(and(in(battlefield), type(creature)), pump(negative(times(2, x)), negative(times(2, x))),
      end_of_turn), put_counters(players, "rad", x)))
- card: Strong, the Brutish Thespian
  lines: 3
  key: 044a68b5cfb3d468
  means:
  - replacement(battlefield, event(radiation_loss, any, you, any), instead(gain_life(you, number(amount))))
- card: Struggle for Project Purity
  lines: 3
  key: 5badd825126d3127
  means:
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("enclave"))), self),
      gain(triggered(battlefield, batch_by(player, event(attacks, any, any, you)), put_counters(var(player), "rad",
      times(2, count(var(object)))))))
- card: Aegar, the Freezing Flame
  lines: 1
  key: 03324e4b8c276690
  means:
  - triggered(battlefield, event(excess_damage(any), and(or(type(creature), type(planeswalker)),
      controlled_by(opponents(you))), any, any), intervening(exists(this_turn(event(damage(any), or(spell,
      and(permanent_source, or(subtype(creature, "Giant"), subtype(creature, "Wizard")))), you, var(object)))),
      draw(you, 1)))
- card: Genesis of the Daleks
  lines: 3
  key: 256ef9b26e28a16e
  means:
  - triggered(battlefield, chapter(4), targeting(1, 1, 1, opponents(you), villainous_choice(target(1), and( option(1,
      seq(destroy(and(in(battlefield), type(creature), subtype(creature, "Dalek"))), lose_life(opponents(you),
      sum(power, objects(this_turn(event(moves(battlefield, graveyard), subtype(creature, "Dalek"), any, any))))))),
      option(2, destroy(and(in(battlefield), type(creature), non(subtype(creature, "Dalek")))))))))
- card: Archaic's Agony
  lines: 1
  key: 420b50cdb1138a1b
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(damage(self, target(1), colours_spent), top(11,
      you, total(this_way(event(excess_damage(any), target(1), any, any)))), move(var(11), exile), apply(you,
      rule(may_play(var(11))), end_of_your_next_turn))))
- card: Abstract Performance
  lines: 1
  key: 47e06e6783d0c178
  means:
  - spell(seq(top(11, you, 4), move(var(11), exile_face_down), top(12, you, 4), move(var(12), exile),
      choose_value(chosen_player, you, opponents(you)), one_of(choice(chosen_player), and(option(1, seq(remember(13,
      var(11)), remember(14, var(12)))), option(2, seq(remember(13, var(12)), remember(14, var(11)))))),
      move(found_in(exile, var(13)), graveyard), may(you, cast_now(you, found_in(exile, var(14)), unpaid)),
      move(found_in(exile, var(14)), hand)))
- card: Hostile Negotiations
  lines: 1
  key: dd2afe7957e44a7e
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile_face_down), top(12, you, 3), move(var(12), exile_face_down),
      one_of(you, and(option(1, turn_face_up(found_in(exile, var(11)))), option(2, turn_face_up(found_in(exile,
      var(12)))))), choose_value(chosen_player, you, opponents(you)), one_of(choice(chosen_player), and(option(1,
      seq(remember(13, var(11)), remember(14, var(12)))), option(2, seq(remember(13, var(12)), remember(14,
      var(11)))))), move(found_in(exile, var(13)), hand), move(found_in(exile, var(14)), graveyard), lose_life(you,
      3)))
- card: Bend or Break
  lines: 1
  key: ccc03a0b58e9ae74
  means:
  - spell(seq(separate(players, and(in(battlefield), type(land), non(token))), for_each(11, players, seq(choose(12,
      var(11), 1, 1, opponents(var(11))), pick_pile(var(12), controlled_by(var(11))))), destroy(var(chosen_pile)),
      tap(var(other_pile))))
- card: Make an Example
  lines: 1
  key: 49482028c8d76eae
  means:
  - spell(seq(separate(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
      for_each(11, opponents(you), pick_pile(you, controlled_by(var(11)))), sacrifice(var(chosen_pile))))
- card: Brilliant Ultimatum
  lines: 1
  key: 9e1a8856dcf19146
  means:
  - spell(seq(top(11, you, 5), move(var(11), exile), choose_value(chosen_player, you, opponents(you)),
      separate(choice(chosen_player), var(11)), pick_pile(you, any), repeat(5, may(you, play_now(you,
      and(var(chosen_pile), in(exile)), unpaid)))))
- card: Call to the Void
  lines: 1
  key: 13cea9b86a8d6d25
  means:
  - spell(seq(secretly(seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
      choose(12, players, 1, 1, and(in(battlefield), type(creature), controlled_by(except(players, var(chooser))))))),
      destroy(or(var(11), var(12)))))
- card: Malik, Grim Manipulator
  lines: 1
  key: aaac047ce849ca58
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(secretly(choose(11,
      or(you, target(1)), 1, 1, and(in(battlefield), type(creature), controlled_by(target(1))))), sacrifice(and(var(11),
      controlled_by(target(1)))))))
- card: Expert-Level Safe
  lines: 2
  key: a8345e1626924d52
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), targeting(1, 1, 1, opponents(you),
      seq(choose_secretly(or(you, target(1)), between(1, 3)), if(compare(count(voted_for(players)), eq, 1),
      seq(sacrifice(self), move(and(in(exile), linked(exiled)), hand)), seq(top(21, you, 1), move(var(21),
      exile_face_down))))))
- card: Council Guardian
  lines: 1
  key: 0a2d9bba1c8fe9f1
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(or(value(u), value(b), value(r), value(g))),
      if(exists(and(most_voted, value(u))), apply(self, gain(keyword(protection(colour(u)))), forever), nothing),
      if(exists(and(most_voted, value(b))), apply(self, gain(keyword(protection(colour(b)))), forever), nothing),
      if(exists(and(most_voted, value(r))), apply(self, gain(keyword(protection(colour(r)))), forever), nothing),
      if(exists(and(most_voted, value(g))), apply(self, gain(keyword(protection(colour(g)))), forever), nothing)))
- card: Custodi Squire
  lines: 2
  key: 749dc46ca35f1574
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(and(in(graveyard), card, owned_by(you),
      or(type(artifact), type(creature), type(enchantment)))), move(most_voted, hand)))
- card: Davros, Dalek Creator
  lines: 2
  key: 4569fa8baf241155
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq( for_each(21, opponents(you),
      if(compare(total(this_turn(event(life_lost, any, var(21), any))), ge, 3), remember(gathered, or(var(gathered),
      var(21))), nothing)), if(exists(var(gathered)), create(you, 1, token(and(name("Dalek Token"), colour(b),
      subtype(creature, "Dalek"), type(artifact), type(creature), power(3), toughness(3), ability(id(1, 1),
      keyword(menace)))), nothing), nothing), for_each(22, var(gathered), villainous_choice(var(22), and(option(1,
      draw(you, 1)), option(2, seq(choose(23, var(22), 1, 1, and(in(hand), owned_by(var(22)))),
      discard(var(23)))))))))
- card: Death or Glory
  lines: 1
  key: 047df800ea780474
  means:
  - spell(seq(separate(you, and(in(graveyard), card, owned_by(you), type(creature))), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), exile), put(var(other_pile),
      under(you))))
- card: Do or Die
  lines: 1
  key: 77424081397a35a6
  means:
  - spell(targeting(1, 1, 1, players, seq(separate(you, and(in(battlefield), type(creature),
      controlled_by(target(1)))), pick_pile(target(1), any), destroy_outright(var(chosen_pile)))))
- card: Emissary of Grudges
  lines: 3
  key: b9e6d680b4e1aa27
  means:
  - activated(battlefield, and(reveal_secret, per_game(1)), targeting(1, 1, 1, or(spell, stacked(activated),
      stacked(triggered)), if(exists(and(target(1), controlled_by(choice(chosen_player)), targets(or(you,
      and(in(battlefield), controlled_by(you)))))), retarget(you, target(1)), nothing)))
- card: Ensnared by the Mara
  lines: 1
  key: 4998c4163f7d8ac9
  means:
  - spell(for_each(11, opponents(you), villainous_choice(var(11), and( option(1, seq(dig(12, var(11), 1,
      non(type(land))), remember(13, and(var(12), non(type(land)))), move(var(12), exile), may(you, cast_now(you,
      var(13), unpaid)))), option(2, seq(top(14, var(11), 4), move(var(14), exile), damage(self, var(11),
      sum(mana_value, found_in(exile, var(14))))))))))
- card: Entangling Trap
  lines: 1
  key: 0817c14ef2890631
  means:
  - triggered(battlefield, event(clashed, any, you, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), seq(tap(target(1)), if(exists(and(you, var(other))), freeze(target(1)),
      nothing))))
- card: Rebellion of the Flamekin
  lines: 1
  key: 16dd7da2b474a7a3
  means:
  - triggered(battlefield, event(clashed, any, you, any), offer(you, mana(pips(generic, 1)), seq(create(you, 1,
      token(and(name("Elemental Shaman Token"), colour(r), subtype(creature, "Elemental"), subtype(creature,
      "Shaman"), type(creature), power(3), toughness(1))), nothing), if(exists(and(you, var(other))),
      apply(objects(this_way(event(created, any, any, any))), gain(keyword(haste)), end_of_turn), nothing)), nothing))
- card: Pulling Teeth
  lines: 1
  key: bc0c0eba2f2aea7f
  means:
  - spell(targeting(1, 1, 1, players, seq(choose_value(chosen_player, you, opponents(you)), clash(you,
      choice(chosen_player)), let(11, when(exists(and(you, var(clash_winner))), 2, 1)), choose(12, target(1),
      number(11), number(11), and(in(hand), owned_by(target(1)))), discard(var(12)))))
- card: Whirlpool Whelm
  lines: 1
  key: eaaa4878eebe4ba1
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(choose_value(chosen_player, you,
      opponents(you)), clash(you, choice(chosen_player)), if(exists(and(you, var(clash_winner))), one_of(you,
      and(option(1, move(target(1), library_top)), option(2, move(target(1), hand)))), move(target(1), hand)))))
- card: Epiphany at the Drownyard
  lines: 1
  key: deb927b9004f9e23
  means:
  - spell(seq(top(11, you, plus(x, 1)), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), hand), move(var(other_pile),
      graveyard)))
- card: Equipoise
  lines: 1
  key: a96a8a046152e834
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, players, seq( let(11,
      minus(count(and(in(battlefield), type(land), controlled_by(target(1)))), count(and(in(battlefield), type(land),
      controlled_by(you))))), choose(12, you, number(11), number(11), and(in(battlefield), type(land),
      controlled_by(target(1)))), phase_out(var(12)), let(11, minus(count(and(in(battlefield), type(artifact),
      controlled_by(target(1)))), count(and(in(battlefield), type(artifact), controlled_by(you))))), choose(12, you,
      number(11), number(11), and(in(battlefield), type(artifact), controlled_by(target(1)))), phase_out(var(12)),
      let(11, minus(count(and(in(battlefield), type(creature), controlled_by(target(1)))), count(and(in(battlefield),
      type(creature), controlled_by(you))))), choose(12, you, number(11), number(11), and(in(battlefield),
      type(creature), controlled_by(target(1)))), phase_out(var(12)))))
- card: Fight or Flight
  lines: 1
  key: 45670aaf8e7ce013
  means:
  - triggered(battlefield, event(begins(begin_combat), any, opponents(you), any), seq(separate(you,
      and(in(battlefield), type(creature), controlled_by(var(player)))), pick_pile(var(player), any), remember(11,
      var(chosen_pile)), ongoing(except(and(in(battlefield), type(creature)), var(11)), rule(cant_attack),
      end_of_turn)))
- card: Stand or Fall
  lines: 1
  key: 98e40de42aed0ff0
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(separate(you, and(in(battlefield),
      type(creature), controlled_by(opponents(you)))), for_each(11, opponents(you), pick_pile(var(11),
      controlled_by(var(11)))), remember(12, var(chosen_pile)), ongoing(except(and(in(battlefield), type(creature)),
      var(12)), rule(cant_block), end_of_turn)))
- card: Raging River
  lines: 1
  key: 633c34e2e8337374
  means:
  - triggered(battlefield, batch(event(attacks, and(type(creature), controlled_by(you)), any, any)), seq( choose(11,
      opponents(you), 0, unlimited, and(in(battlefield), type(creature), non(keyword(flying)),
      controlled_by(var(chooser)))), remember(12, except(and(in(battlefield), type(creature), non(keyword(flying)),
      controlled_by(opponents(you))), var(11))), for_each(13, and(in(battlefield), type(creature), attacking,
      controlled_by(you)), one_of(you, and( option(1, apply(var(13),
      rule(cant_be_blocked_by(except(non(keyword(flying)), var(11)))), end_of_combat)), option(2, apply(var(13),
      rule(cant_be_blocked_by(except(non(keyword(flying)), var(12)))), end_of_combat)))))))
- card: Hunted by The Family
  lines: 1
  key: a811198064927dd6
  means:
  - spell(targeting(1, 0, 4, and(in(battlefield), type(creature), controlled_by(except(players, you))), for_each(11,
      target(1), villainous_choice(controller(var(11)), and( option(1, apply(var(11), and(clear(type), clear(colour),
      clear(subtype(creature)), base_power(1), base_toughness(1), add(colour(w)), add(subtype(creature, "Human")),
      add(type(creature)), lose_all), forever)), option(2, create(you, 1, copy_of(var(11), nothing), nothing)))))))
- card: Intrude on the Mind
  lines: 1
  key: 8c26fcb76996e09c
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), hand), move(var(other_pile),
      graveyard), create(you, 1, token(and(name("Thopter Token"), subtype(creature, "Thopter"), type(artifact),
      type(creature), power(0), toughness(0), ability(id(1, 1), keyword(flying)))), nothing),
      put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1), count(found_in(graveyard,
      var(other_pile))))))
- card: Invasion of Arcavios
  lines: 2
  key: 3ba5e0f53d1daa5d
  means:
  - triggered(battlefield, event(enters, self, any, any), one_of(you, and( option(1, seq(choose(21, you, 0, 1,
      and(or(in(graveyard), in(outside)), card, or(type(instant), type(sorcery)), owned_by(you))), reveal(var(21)),
      move(var(21), hand))), option(2, seq(search(21, you, 0, 1, and(or(in(library), in(graveyard), in(outside)),
      or(type(instant), type(sorcery)), owned_by(you))), reveal(var(21)), move(var(21), hand), shuffle(you))))))
- card: Lozhan, Dragons' Legacy
  lines: 2
  key: 22e42e49065fb2af
  means:
  - triggered(battlefield, event(cast, or(subtype(spell, "Adventure"), subtype(creature, "Dragon")), you, any),
      targeting(1, 1, 1, except(any_target, commander), damage(self, target(1), sum(mana_value, var(object)))))
- card: Mangara's Tome
  lines: 1
  key: 1d139a35dbfc0e0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(11, you, 5, 5, and(in(library), owned_by(you))),
      move(var(11), exile_face_down), shuffle(you)))
- card: Mangara's Tome
  lines: 2
  key: 890faa0d23da12b8
  means:
  - activated(battlefield, mana(pips(generic, 2)), install(replacement(anywhere, event(drawn, any, you, any),
      instead(seq(choose_random(21, you, 1, and(in(exile), linked(exiled))), move(var(21), hand)))),
      once(end_of_turn)))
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
- card: Messenger Jays
  lines: 2
  key: f41c33ee0f591b52
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(or(value("feather"), value("quill"))),
      put_counters(self, pt(1, 1), votes(players, value("feather"))), draw(you, votes(players, value("quill"))),
      let(21, count(objects(this_way(event(drawn, any, any, any))))), choose(22, you, number(21), number(21),
      and(in(hand), owned_by(you))), discard(var(22))))
- card: Path of the Pyromancer
  lines: 1 2
  key: 0f31ece00757c73e
  means:
  - spell(seq(discard(and(in(hand), owned_by(you))), let(11, count(objects(this_way(event(discarded, any, any,
      any))))), add(you, scaled(number(11), pips(r, 1)), free), draw(you, plus(number(11), 1)),
      vote(or(value("planeswalk"), value("chaos"))), if(none(except(most_voted, value("planeswalk"))), planeswalk,
      chaos_ensues)))
- card: Rasaad yn Bashir
  lines: 2
  key: f40e364904aa1323
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(exists(and(you, initiative)),
      apply(and(in(battlefield), type(creature), controlled_by(you)), pump(0, own(toughness)), end_of_turn)))
- card: Rith, Liberated Primeval
  lines: 3
  key: 15abba71f1e81b2b
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(excess_damage(any),
      or(type(creature), type(planeswalker)), opponents(you), any))), create(you, 1, token(and(name("Dragon Token"),
      colour(r), subtype(creature, "Dragon"), type(creature), power(4), toughness(4), ability(id(1, 1),
      keyword(flying)))), nothing)))
- card: Sailors' Bane
  lines: 1
  key: c8330ae4a3062f86
  means:
  - own_cost(less(count(and(or(in(exile), in(graveyard)), card, owned_by(you), or(type(instant), type(sorcery),
      has_adventure)))))
- card: Selvala's Stampede
  lines: 1
  key: d096c91df056231e
  means:
  - spell(seq(vote(or(value("wild"), value("free"))), dig(11, you, votes(players, value("wild")), type(creature)),
      reveal(var(11)), remember(12, and(var(11), type(creature))), put(var(12), under(you)), shuffle(you), choose(13,
      you, 0, votes(players, value("free")), and(in(hand), owned_by(you), permanent_type)), put(var(13), under(you))))
- card: Spawnsire of Ulamog
  lines: 3
  key: b1334dde0d0e8054
  means:
  - activated(battlefield, mana(pips(generic, 20)), cast_each_now(you, and(in(outside), subtype(creature, "Eldrazi"),
      owned_by(you)), unpaid))
- card: Superior Numbers
  lines: 1
  key: 7630bf8cbf46320f
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), targeting(2, 1, 1, opponents(you),
      if(exists(target(2)), damage(self, target(1), minus(count(and(in(battlefield), type(creature),
      controlled_by(you))), count(and(in(battlefield), type(creature), controlled_by(target(2)))))), nothing))))
- card: Sycorax Commander
  lines: 2
  key: 970c54dfc3332b61
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, opponents(you), villainous_choice(var(21), and(
      option(1, seq(let(22, sum(hand_size, var(21))), discard(and(in(hand), owned_by(var(21)))), draw(var(21),
      minus(number(22), 1)))), option(2, damage(self, var(21), sum(hand_size, var(21))))))))
- card: The Ghoul, Gunslinger
  lines: 2
  key: bf202909f915dcbc
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(non(token), or(subtype(creature,
      "Zombie"), subtype(creature, "Mutant")), controlled_by(you))), any, any), targeting(1, 1, 1, players,
      seq(put_counters(target(1), "rad", 2), if(exists(and(target(1), you)), create(you, 1, predefined("Treasure"),
      nothing), nothing))))
- card: The Master, Gallifrey's End
  lines: 1
  key: a53273f966045aa9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(artifact), type(creature),
      controlled_by(you)), any, any), offer(you, move(var(object), exile), seq(remember(11, found_in(exile,
      var(object))), choose_value(chosen_player, you, and(opponents(you), stat(life, eq, greatest(life,
      opponents(you))))), villainous_choice(choice(chosen_player), and(option(1, lose_life(choice(chosen_player), 4)),
      option(2, create(you, 1, copy_of(var(11), nothing), nothing))))), nothing))
- card: This Is How It Ends
  lines: 1
  key: 3ec00f557cbf0329
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(remember(11, owner(target(1))), move(target(1),
      library_bottom_random), shuffle(var(11)), villainous_choice(var(11), and(option(1, lose_life(var(11), 5)),
      option(2, seq(choose(12, var(11), 1, 1, except(and(in(battlefield), type(creature), owned_by(var(11))),
      target(1))), move(var(12), library_bottom_random), shuffle(var(11)))))))))
- card: Tomb of Horrors Adventurer
  lines: 2
  key: 058d2f37fd992649
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), repeat(when(exists(and(you, completed(any))), 2, 1),
      copy_spell(you, var(object), new_targets)))
- card: Toralf, God of Fury
  lines: 2
  key: d3f66817e67e5f4c
  means:
  - triggered(battlefield, event(excess_damage(noncombat), and(or(type(creature), type(planeswalker)),
      controlled_by(opponents(you))), any, any), targeting(1, 1, 1, except(any_target, var(object)), damage(self,
      target(1), number(amount))))
- card: Truth or Tale
  lines: 1
  key: fda455380a49e568
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), choose(12, you, 1, 1, var(chosen_pile)), move(var(12),
      hand), arranged_by(you, move(except(var(11), var(12)), library_bottom))))
- card: Undercellar Sweep
  lines: 2
  key: ffae07a0b795a683
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), intervening(exists(and(or(you,
      attacked_by(and(in(battlefield), type(creature), attacking, controlled_by(you)))), initiative)), create(you, 2,
      token(and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
      toughness(1))), and(tapped, attacking))))
- card: A Killer Among Us
  lines: 2
  key: 7b9ea635182876fe
  means:
  - activated(battlefield, and(sacrifice(self), reveal_secret), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking, token), if(exists(and(target(1), having(choice(creature_type)))),
      seq(put_counters(target(1), pt(1, 1), 3), apply(target(1), gain(keyword(deathtouch)), end_of_turn)), nothing)))
- card: Hoarder's Greed
  lines: 1
  key: 6107fa7538d40cf0
  means:
  - spell(process(seq(lose_life(you, 2), draw(you, 2), choose_value(chosen_player, you, opponents(you)), clash(you,
      choice(chosen_player)), if(exists(and(you, var(clash_winner))), again, nothing))))
- card: Development
  lines: 1
  key: 9c5997051b3295fe
  means:
  - spell(repeat(3, seq(remember(11, except(you, you)), one_by_one(12, opponents(you), if(none(var(11)),
      offer(var(12), draw(you, 1), remember(11, you), nothing), nothing)), if(none(var(11)), create(you, 1,
      token(and(name("Elemental Token"), colour(r), subtype(creature, "Elemental"), type(creature), power(3),
      toughness(1))), nothing), nothing))))
- card: Guardian Archon
  lines: 3
  key: b71fb9d22f70fd58
  means:
  - activated(battlefield, and(reveal_secret, per_game(1)), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), apply(or(you, target(1)), gain(keyword(protection(controlled_by(choice(chosen_player))))),
      end_of_turn)))
- card: Galadriel, Elven-Queen
  lines: 1
  key: dd9937ba8353bcee
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(exists(this_turn(event(enters,
      except(subtype(creature, "Elf"), self), you, any))), seq(vote(or(value("dominion"), value("guidance"))),
      if(none(except(most_voted, value("dominion"))), seq(ring_tempts(you), put_counters(and(in(battlefield),
      ring_bearer, controlled_by(you)), pt(1, 1), 1)), draw(you, 1)))))
- card: Expose the Culprit
  lines: 1
  key: e1b6fbb1b2fea589
  means:
  - spell(modal(1, 2, and(mode(1, targeting(1, 1, 1, and(in(battlefield), type(creature), face_down),
      turn_face_up(target(1)))), mode(2, seq(choose(11, you, 0, unlimited, and(in(battlefield), type(creature),
      controlled_by(you), keyword_named(disguise))), move(var(11), exile_face_down), cloak(you, found_in(exile,
      var(11))))))))
- card: Nuka-Nuke Launcher
  lines: 2
  key: 131ff6d4f6828a01
  means:
  - triggered(battlefield, event(attacks, host, any, any), seq(remember(21, defending_player),
      install(triggered(anywhere, event(cast, any, var(21), any), put_counters(var(21), "rad", 2)),
      end_of_next_turn_of(var(21)))))
- card: Whims of the Fates
  lines: 1
  key: a7a1df16be5f60a3
  means:
  - spell(seq(one_by_one(11, players, seq(choose(12, var(11), 0, unlimited, and(in(battlefield),
      controlled_by(var(11)))), collect("first", var(12)), choose(13, var(11), 0, unlimited,
      except(and(in(battlefield), controlled_by(var(11))), var(12))), collect("second", var(13)))), one_by_one(14,
      players, seq(random_number(15, 3), if(compare(number(15), eq, 1), remember(16, var("first")),
      if(compare(number(15), eq, 2), remember(16, var("second")), remember(16, except(in(battlefield),
      or(var("first"), var("second")))))), collect("doomed", and(var(16), controlled_by(var(14)))))),
      sacrifice(and(in(battlefield), var("doomed")))))
- card: Midnight Crusader Shuttle
  lines: 1
  key: 9291af46da4b1614
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(remember(11, defending_player),
      villainous_choice(var(11), and( option(1, seq(choose(12, var(11), 1, 1, and(in(battlefield), type(creature),
      controlled_by(var(11)))), sacrifice(var(12)))), option(2, seq(choose(13, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(var(11)))), apply(var(13), control(you), end_of_turn), remember(14, and(var(13),
      controlled_by(you))), tap(var(14)), make_attacking(var(14), var(11))))))))
- card: Wheel of Misfortune
  lines: 1
  key: c656a4079d19c87c
  means:
  - spell(seq(choose_secretly(players, whole_numbers), damage(self, voters(highest(voted_for(players))),
      as_number(highest(voted_for(players)))), remember(11, except(players, voters(lowest(voted_for(players))))),
      discard(and(in(hand), owned_by(var(11)))), draw(var(11), 7)))
- card: Menacing Ogre
  lines: 2
  key: 050fcb04e317792a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose_secretly(players, whole_numbers),
      lose_life(voters(highest(voted_for(players))), as_number(highest(voted_for(players)))), if(exists(and(you,
      voters(highest(voted_for(players))))), put_counters(self, pt(1, 1), 2), nothing)))
