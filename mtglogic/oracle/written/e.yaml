- card: Earnest Fellowship
  lines: 1
  key: 3ad291486dd2098c
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), gain(keyword(protection(shares(colour, self)))))
- card: Earth Rumble
  lines: 1
  key: 9656b7947db69c86
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)),
        seq(earthbend(target(1), 2),
          reflexive(
            targeting(2, 0, 1, and(in(battlefield), type(creature), controlled_by(you)),
              targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
                fight(target(2), target(3))))))))
- card: Earth's Mightiest Heroes
  lines: 2
  key: 2f5b50eae98f1c6b
  means:
  - spell(
      seq(top(21, you, 8), reveal(var(21)),
        choose(22, you, 0, when(exists(and(self, paid(teamwork))), 8, 1), and(var(21), type(creature))),
        put(var(22), under(you)), move(and(var(21), in(library)), graveyard)))
- card: Earthbender Ascension
  lines: 2
  key: 17b4a4f65c0f740c
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), seq(put_counters(self,
      "quest", 1), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(intervening(exists(and(self, stat(counters("quest"), ge, 4))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1, 1), 1), apply(target(1),
      gain(keyword(trample)), end_of_turn))))), nothing)))
- card: Eater of Days
  lines: 2
  key: cb58e2e2ce2a957a
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(2, install(replacement(anywhere, event(begins(turn),
      any, you, any), instead(nothing)), once(forever))))
- card: Eater of Virtue
  lines: 3
  key: 963a44f933f91d4d
  means:
  - continuous(battlefield, host, gain_keywords(and(in(exile), linked(exiled)), and(flying, first_strike,
      double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace, protection, reach, trample,
      vigilance)))
- card: Echoing Assault
  lines: 2
  key: 73f1651424e7b9d5
  means:
  - triggered(battlefield, batch_for_each_other(event(attacks, any, you, players)), targeting(1, 1, 1,
      and(in(battlefield), type(creature), non(token), attacking(var(other))), seq(create(you, 1, copy_of(target(1),
      and(base_power(1), base_toughness(1))), and(tapped, attacking(var(other)))), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end), any, any,
      any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
- card: Echoing Equation
  lines: 1
  key: 756969b17a749bd5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        apply(except(and(in(battlefield), type(creature), controlled_by(you)), target(1)),
          copy(target(1), remove(supertype(legendary))), end_of_turn)))
- card: Echoing Return
  lines: 1
  key: 5ccc01f3f9652f14
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        move(or(target(1), and(in(graveyard), owned_by(you), card, shares(name, target(1)))), hand)))
- card: Eclipsed Realms
  lines: 1
  key: 2371d34c7684a168
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(creature_type, you,
      or(value(subtype(creature, "Elemental")), value(subtype(creature, "Elf")), value(subtype(creature, "Faerie")),
      value(subtype(creature, "Giant")), value(subtype(creature, "Goblin")), value(subtype(creature, "Kithkin")),
      value(subtype(creature, "Merfolk")), value(subtype(creature, "Treefolk"))))))
- card: Ecological Appreciation
  lines: 1
  key: bde313fd76a5625e
  means:
  - spell(
      seq(
        search(11, you, 0, 4,
          and(or(in(library), in(graveyard)), owned_by(you), type(creature), stat(mana_value, le, x),
            jointly(none_share(name)))),
        reveal(var(11)), choose(12, you, 1, 1, opponents(you)), choose(13, var(12), 2, 2, var(11)),
        move(and(var(13), in(graveyard)), library_bottom_random), shuffle(you),
        put(except(var(11), var(13)), under(you)), move(self, exile)))
- card: Ecstatic Beauty
  lines: 1
  key: 89975578b0bcad59
  means:
  - spell(
      seq(top(11, you, 3), move(var(11), exile), remember(12, found_in(exile, var(11))),
        apply(you, rule(may_play(and(in(exile), var(12)))), end_of_turn),
        put_counters(and(var(12), keyword_named(suspend)), "time", 4)))
- card: "ED-E, Lonesome Eyebot"
  lines: 2
  key: b91b0fa6f81e7ef1
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), intervening(compare(count(and(in(battlefield),
      type(creature), attacking)), gt, sum(counters("quest"), self)), put_counters(self, "quest", 1)))
- card: Eden, Seat of the Sanctum
  lines: 2
  key: dd70ebbb18b7593b
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol),
      seq(mill(you, 2),
        offer(you, sacrifice(self),
          reflexive(
            targeting(1, 1, 1, except(and(in(graveyard), card, permanent_type, owned_by(you)), self),
              move(target(1), hand))),
          nothing)))
- card: Egon, God of Death
  lines: 2
  key: 05a04d8ceace9ee1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(compare(count(and(in(graveyard), card,
      owned_by(you))), ge, 2), seq(choose(21, you, 2, 2, and(in(graveyard), card, owned_by(you))), move(var(21),
      exile)), seq(sacrifice(self), draw(you, 1))))
- card: Eidolon of Countless Battles
  lines: 2
  key: 4166e9384fe59e49
  means:
  - continuous(battlefield, or(and(self, type(creature)), host), pump(plus(count(and(in(battlefield), type(creature),
      controlled_by(you))), count(and(in(battlefield), subtype(enchantment, "Aura"), controlled_by(you)))),
      plus(count(and(in(battlefield), type(creature), controlled_by(you))), count(and(in(battlefield),
      subtype(enchantment, "Aura"), controlled_by(you))))))
- card: Eladamri, Korvecdal
  lines: 3
  key: 28b50c99e53d757a
  means:
  - activated(battlefield,
      and(mana(pips(g, 1)), tap_symbol,
        seq(choose(31, you, 2, 2, and(in(battlefield), non(tapped), type(creature), controlled_by(you))),
          tap(var(31))),
        only_if(exists(and(you, active_player)))),
      seq(
        one_of(you, and(option(1, choose(32, you, 1, 1, and(in(hand), owned_by(you)))), option(2, top(32, you, 1)))),
        reveal(var(32)), put(and(var(32), type(creature)), under(you))))
- card: Elder Brain
  lines: 2
  key: b240f27f4bab5057
  means:
  - triggered(battlefield, event(attacks, self, any, players), seq(remember(21, and(in(hand), owned_by(var(other)))),
      move(var(21), exile), draw(var(other), count(var(21))), apply(you, rule(may_play(var(21), any_colour_price)),
      forever)))
- card: Elemental Expressionist
  lines: 1
  key: 2931f3078a19b2ba
  means:
  - triggered(battlefield, either(event(cast, or(type(instant), type(sorcery)), you, any), event(copied,
      or(type(instant), type(sorcery)), you, any)), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), apply(target(1), and(gain(replacement(battlefield, event(moves(battlefield, anywhere),
      self, any, any), to_zone(exile))), gain(triggered(battlefield, event(moves(battlefield, exile), self, any, any),
      create(you, 1, token(and(name("Elemental Token"), colour(u), colour(r), subtype(creature, "Elemental"),
      type(creature), power(4), toughness(4))), nothing)))), end_of_turn)))
- card: Elephant Resurgence
  lines: 1
  key: 0828eec8e2a2e39e
  means:
  - spell(
      create(players, 1,
        token(
          and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature), power(0),
            toughness(0),
            ability(id(1, 1),
              defining(
                and(base_power(count(and(in(graveyard), owned_by(you), card, type(creature)))),
                  base_toughness(count(and(in(graveyard), owned_by(you), card, type(creature))))))))),
        nothing))
- card: Elfhame Sanctuary
  lines: 1
  key: 31781f9aa15f25fd
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), reveal(var(11)), move(var(11), hand), shuffle(you),
      install(replacement(anywhere, event(begins(draw), any, you, any), instead(nothing)), once(end_of_turn)))))
- card: Eliminate the Impossible
  lines: 1
  key: 8a538636df3d8a15
  means:
  - spell(
      seq(investigate(you, 1),
        apply(and(in(battlefield), type(creature), controlled_by(opponents(you))), pump(-2, 0), end_of_turn),
        unsuspect(and(in(battlefield), type(creature), controlled_by(opponents(you)), suspected))))
- card: Elite Arcanist
  lines: 2
  key: 99bbbc55c5a508d5
  means:
  - activated(battlefield, and(mana(sum(mana_value, and(in(exile), linked(exiled))), pips(generic, 1)), tap_symbol,
      only_if(exists(and(in(exile), linked(exiled))))), seq(copy_card(21, and(in(exile), linked(exiled))), may(you,
      cast_now(you, var(21), unpaid))))
- card: Elixir
  lines: 2
  key: 9f9dcad33b994af6
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, move(self, exile)),
      seq(move(and(in(graveyard), card, non(type(land)), owned_by(you)), library_bottom_random), shuffle(you),
        gain_life(you, count(this_way(event(moves(graveyard, library), any, any, any))))))
- card: Elixir of Immortality
  lines: 1
  key: fd283e4c8724d1f8
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      seq(gain_life(you, 5), move(or(self, and(in(graveyard), owned_by(you))), library_bottom_random),
        shuffle(or(you, owner(self)))))
- card: Elkin Bottle
  lines: 1
  key: 0cd63c6968ad6ae7
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol), seq(top(11, you, 1), move(var(11), exile),
      apply(you, rule(may_play(var(11))), your_next_upkeep)))
- card: Elkin Lair
  lines: 1
  key: 85b6604b93109ea4
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_random(11, var(player), 1,
      and(in(hand), card, owned_by(var(player)))), move(var(11), exile), remember(12, found_in(exile, var(11))),
      apply(var(player), rule(may_play(var(12))), end_of_turn), install(triggered(anywhere, event(begins(end), any,
      any, any), move(and(var(12), in(exile)), graveyard)), once(forever))))
- card: "Ellie, Brick Master"
  lines: 1
  key: 3441918323e6c087
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))), create(var(player), 1,
      token(and(name("Cordyceps Infected"), colour(b), subtype(creature, "Fungus"), subtype(creature, "Zombie"),
      type(creature), power(1), toughness(1))), and(tapped, attacking(var(other)))))
- card: Elminster
  lines: 1
  key: f7fe9e206f153d69
  means:
  - triggered(battlefield, event(scried, any, you, any), apply(you, rule(next_spell(or(type(instant), type(sorcery)),
      change_cost(var(spell), less(number(amount))))), end_of_turn))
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
- card: Elrond, Master of Healing
  lines: 1
  key: 832fa2179e68eb36
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), targeting(1, 0, number(amount), and(in(battlefield),
      type(creature)), put_counters(target(1), pt(1, 1), 1)))
- card: Elspeth Resplendent
  lines: 1
  key: 3734e0e85db6b6c1
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(creature)),
        one_of(you,
          and(
            option(1,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(flying), 1)))),
            option(2,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(first_strike), 1)))),
            option(3,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(lifelink), 1)))),
            option(4,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(vigilance), 1))))))))
- card: Elspeth Tirel
  lines: 3
  key: c2284853984fa3ba
  means:
  - activated(battlefield, loyalty(-5), destroy(except(in(battlefield), or(self, type(land), token))))
- card: Elven Riders
  lines: 1
  key: ff1c4e528fb6353a
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(except(in(battlefield), or(subtype(creature, "Wall"),
      and(type(creature), keyword(flying)))))))
- card: Elvish Healer
  lines: 1
  key: 519d8eb3f3ac9ba9
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, any_target, shield(event(damage(any), any, any, target(1)),
      when(exists(and(target(1), type(creature), colour(g))), 2, 1), end_of_turn)))
- card: Elvish Mariner
  lines: 2
  key: a717d1f04520e926
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), targeting(1, 0, number(amount), and(in(battlefield),
      non(type(land))), tap(target(1))))
- card: Embermouth Sentinel
  lines: 1
  key: 6588673c89bb1dfb
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), reveal(var(11)), shuffle(you), if(exists(and(in(battlefield),
      subtype(creature, "Dragon"), controlled_by(you))), put(var(11), and(tapped, under(you))), move(var(11),
      library_top)))))
- card: Embiggen
  lines: 1
  key: 8260ef001526fa38
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(subtype(creature, "Brushwagg"))),
        apply(target(1), pump(types_in_all(target(1)), types_in_all(target(1))), end_of_turn)))
- card: Embolden
  lines: 1
  key: 523c4cf7668adbab
  means:
  - spell(targeting(1, 0, 4, any_target, dividing(1, 4, for_each(11, target(1), shield(event(damage(any), any, any,
      var(11)), share_of(1, var(11)), end_of_turn)))))
- card: Emergent Ultimatum
  lines: 1
  key: 1d55c780eb402909
  means:
  - spell(seq(search(11, you, 0, 1, and(in(library), card, owned_by(you), monocoloured)), search(12, you, 0, 1,
      except(and(in(library), card, owned_by(you), monocoloured), shares(name, var(11)))), search(13, you, 0, 1,
      except(and(in(library), card, owned_by(you), monocoloured), shares(name, or(var(11), var(12))))),
      move(or(var(11), var(12), var(13)), exile), choose_value(chosen_player, you, opponents(you)), choose(14,
      choice(chosen_player), 1, 1, found_in(exile, or(var(11), var(12), var(13)))), move(var(14),
      library_bottom_random), shuffle(you), may(you, cast_each_now(you, found_in(exile, or(var(11), var(12),
      var(13))), unpaid)), move(self, exile)))
- card: Emeria Shepherd
  lines: 2
  key: 45a4a27358da1e3a
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), targeting(1, 1, 1,
      and(in(graveyard), card, non(type(land)), permanent_type, owned_by(you)), if(exists(and(var(object),
      subtype(land, "Plains"))), may(you, one_of(you, and(option(1, move(target(1), hand)), option(2, put(target(1),
      under(you)))))), may(you, move(target(1), hand)))))
- card: Emiel the Blessed
  lines: 2
  key: a612e0a69a9abf5f
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), offer(you,
      mana(pips(hybrid(g, w), 1)), put_counters(var(object), pt(1, 1), when(exists(and(var(object), subtype(creature,
      "Unicorn"))), 2, 1)), nothing))
- card: Emissary of Grudges
  lines: 3
  key: b9e6d680b4e1aa27
  means:
  - activated(battlefield, and(reveal_secret, per_game(1)), targeting(1, 1, 1, or(spell, stacked(activated),
      stacked(triggered)), if(exists(and(target(1), controlled_by(choice(chosen_player)), targets(or(you,
      and(in(battlefield), controlled_by(you)))))), retarget(you, target(1)), nothing)))
- card: Empty the Laboratory
  lines: 1
  key: 010b0a1bf2994f73
  means:
  - spell(
      seq(
        choose(11, you, x, x, and(in(battlefield), subtype(creature, "Zombie"), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        dig(12, you, count(objects(this_way(event(sacrificed, any, any, any)))),
          and(type(creature), subtype(creature, "Zombie"))),
        reveal(var(12)), put(and(var(12), type(creature), subtype(creature, "Zombie")), under(you)),
        move(and(var(12), in(library)), library_bottom_random)))
- card: Empty-Shrine Kannushi
  lines: 1
  key: 3faaec513971da73
  means:
  - keyword(protection(shares(colour, and(in(battlefield), controlled_by(you)))))
- card: Emrakul, the Promised End
  lines: 2
  key: eb7f855f0707128a
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(control_next_turn(target(1)),
      during_next_turn(target(1), extra_turn(target(1))))))
- card: "Emrakul, the World Anew"
  lines: 2
  key: f12496ae38631d66
  means:
  - keyword(flying)
  - keyword(protection(spell))
  - keyword(protection(and(permanent_source, was_cast, objects(this_turn(event(enters, any, any, any))))))
- card: "Emrakul, the World Anew"
  lines: 4
  key: 60f56fbd0b0c7b7f
  means:
  - keyword(madness(mana(pips(c, 6))))
- card: Enchantment Alteration
  lines: 1
  key: aad34b222b326520
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), subtype(enchantment, "Aura"),
          attached_to(and(in(battlefield), or(type(creature), type(land))))),
        seq(
          choose(11, you, 1, 1,
            except(
              and(in(battlefield), could_bear(target(1)),
                or(provided(exists(and(in(battlefield), type(creature), bearing(target(1)))), type(creature)),
                  provided(exists(and(in(battlefield), type(land), bearing(target(1)))), type(land)))),
              bearing(target(1)))),
          attach(target(1), var(11)))))
- card: End-Blaze Epiphany
  lines: 1
  key: feae78f96112c8f9
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(damage(self, target(1), x),
          install(
            triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
              seq(top(11, you, sum(power, var(object))), move(var(11), exile),
                choose(12, you, 1, 1, found_in(exile, var(11))),
                apply(you, rule(may_play(and(in(exile), var(12)))), end_of_your_next_turn))),
            once(end_of_turn)))))
- card: Endless Atlas
  lines: 1
  key: 9f7ee40daf46c7b5
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)), tap_symbol,
        only_if(compare(most_sharing(name, and(in(battlefield), type(land), controlled_by(you))), ge, 3))),
      draw(you, 1))
- card: Endless Detour
  lines: 1
  key: 9d71bf00377602b6
  means:
  - spell(
      targeting(1, 1, 1, or(spell, and(in(battlefield), non(type(land))), and(in(graveyard), card)),
        one_of(owner(target(1)),
          and(option(1, move(target(1), library_top)), option(2, move(target(1), library_bottom))))))
- card: Endless Whispers
  lines: 1
  key: 30261d256b8a25d9
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), gain(triggered(battlefield, event(moves(battlefield,
      graveyard), self, any, any), targeting(1, 1, 1, opponents(you), seq(remember(1, found_in(graveyard, self)),
      remember(2, target(1)), install(triggered(anywhere, event(begins(end), any, any, any), put(var(1),
      under(var(2)))), once(forever)))))))
- card: Endurance Bobblehead
  lines: 2
  key: 16b5a370f14159fe
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sorcery_timing),
      targeting(1, 0, count(and(in(battlefield), subtype(artifact, "Bobblehead"), controlled_by(you))),
        and(in(battlefield), type(creature), controlled_by(you)),
        apply(target(1), and(pump(1, 0), gain(keyword(indestructible))), end_of_turn)))
- card: Enduring Renewal
  lines: 2
  key: a394754783387d7e
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), type(creature))), move(var(21), graveyard), draw(you, 1)))))
- card: Energy Arc
  lines: 1
  key: 3a27eacb917f818a
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(battlefield), type(creature)),
        seq(untap(target(1)),
          install(replacement(anywhere, event(damage(combat), any, any, target(1)), prevent(all)), end_of_turn),
          install(replacement(anywhere, event(damage(combat), target(1), any, any), prevent(all)), end_of_turn))))
- card: Energy Tap
  lines: 1
  key: 048285b3b4fbc808
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you), non(tapped)),
        seq(tap(target(1)),
          if(exists(objects(this_way(event(tapped, any, any, any)))),
            add(you, scaled(sum(mana_value, target(1)), pips(c, 1)), free), nothing))))
- card: Enkira, Hostile Scavenger
  lines: 3
  key: 46bad44efb8cac5f
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      intervening(as_it_triggers(compare(count(except(and(in(battlefield), subtype(creature, "Zombie"),
      attacked_this_combat), self)), ge, 2)), apply(self, gain(keyword(indestructible)), end_of_turn)))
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
- card: Eon Frolicker
  lines: 2
  key: 355b8d2f3ab6a109
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      opponents(you), seq(extra_turn(target(1)), choose_value(chosen_player, you, target(1)), apply(or(you,
      and(in(battlefield), type(planeswalker), controlled_by(you))),
      gain(keyword(protection(controlled_by(choice(chosen_player))))), your_next_turn)))))
- card: Éowyn, Fearless Knight
  lines: 2
  key: a94678cd5496d1cc
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(and(in(battlefield), type(creature)),
      controlled_by(opponents(you)), stat(power, gt, sum(power, self))), seq(move(target(1), exile),
      if(exists(and(colours_of(target(1)), value(w))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(w)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(u))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(u)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(b))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(b)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(r))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(r)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(g))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(g)))), end_of_turn), nothing))))
- card: Epic Experiment
  lines: 1
  key: f9a1850bb582bffe
  means:
  - spell(seq(top(11, you, x), move(var(11), exile), may(you, cast_each_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, x)))))), move(found_in(exile,
      var(11)), graveyard)))
- card: Epiphany at the Drownyard
  lines: 1
  key: deb927b9004f9e23
  means:
  - spell(seq(top(11, you, plus(x, 1)), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), hand), move(var(other_pile),
      graveyard)))
- card: Epochrasite
  lines: 2
  key: f44b001db6e8a66b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(move(found_in(graveyard,
      var(object)), exile), put_counters(found_in(exile, var(object)), "time", 3), apply(found_in(exile, var(object)),
      gain(keyword(suspend)), forever)))
- card: Equal Treatment
  lines: 1 2
  key: 1da56a2f9badd731
  means:
  - spell(
      seq(
        install(replacement(anywhere, of_size(ge, 1, event(damage(any), any, any, any)), resize(2)),
          end_of_turn),
        draw(you, 1)))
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
- card: Erdwal Illuminator
  lines: 2
  key: 8cb40048b5bce07c
  means:
  - triggered(battlefield, nth(1, event(investigated, any, you, any)), investigate(you, 1))
- card: Erg Raiders
  lines: 1
  key: 232815778d5a6355
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(none(this_turn(event(attacks, self, any,
      any))), if(exists(and(self, long_held)), damage(self, you, 2), nothing)))
- card: "Eruth, Tormented Prophet"
  lines: 1
  key: d330befbc7bd2a7d
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 2), move(var(11), exile),
      apply(you, rule(may_play(var(11))), end_of_turn))))
- card: Esix, Fractal Bloom
  lines: 2
  key: 8b2132e4b5b2cbb8
  means:
  - replacement(battlefield, event(created, any, provided(both(exists(and(you, active_player)),
      none(this_turn(event(created, any, you, any)))), you), any),
      optional(as_tokens(copy_of(except(and(in(battlefield), type(creature)), self), nothing))))
- card: Esper Origins
  lines: 1
  key: e89c1565965e9adb
  means:
  - spell(
      seq(surveil(you, 2), gain_life(you, 2),
        if(exists(and(self, paid(cast_from(graveyard)))),
          seq(move(self, exile), put(self, and(transformed, under_owner, counters("finality", 1)))), nothing)))
- card: Esper Terra
  lines: 2
  key: 49b2b3c00fc350e9
  means:
  - triggered(battlefield, chapter(1), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
  - triggered(battlefield, chapter(2), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
  - triggered(battlefield, chapter(3), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
- card: Esper Terra
  lines: 3
  key: 22e613293c5a3927
  means:
  - triggered(battlefield, chapter(4), seq(add(you, fixed(and(pips(w, 2), pips(u, 2), pips(b, 2), pips(r, 2), pips(g,
      2))), free), move(self, exile), put(self, under(you))))
- card: Espers to Magicite
  lines: 1
  key: f20e9dc04dedc0bb
  means:
  - spell(
      seq(move(and(in(graveyard), owned_by(opponents(you))), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        reflexive(
          targeting(1, 0, 1, and(in(exile), type(creature), var(11)),
            create(you, 1, copy_of(target(1), and(clear(type), add(type(artifact)))), nothing)))))
- card: Estinien Varlineau
  lines: 2
  key: 05f0689311420698
  means:
  - triggered(battlefield, event(begins(main2), any, you, any), seq(let(x, count(and(opponents(you),
      others(this_turn(event(damage(combat), or(self, subtype(creature, "Dragon")), any, any)))))), draw(you, x),
      lose_life(you, x)))
- card: Estrid, the Masked
  lines: 1
  key: 1911b2a498be4edd
  means:
  - activated(battlefield, loyalty(2),
      untap(and(in(battlefield), controlled_by(you), bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))
- card: Estrid, the Masked
  lines: 2
  key: 0a879bb6cdf4c8c6
  means:
  - activated(battlefield, loyalty(-1),
      targeting(1, 1, 1, except(in(battlefield), self),
        create(you, 1,
          token(
            and(name("Mask"), colour(w), subtype(enchantment, "Aura"), type(enchantment),
              ability(id(1, 1), keyword(enchant(in(battlefield)))), ability(id(1, 2), keyword(umbra_armor)))),
          attached(target(1)))))
- card: Estrid, the Masked
  lines: 3
  key: 08330824fe038fb2
  means:
  - activated(battlefield, loyalty(-7),
      seq(mill(you, 7),
        put(and(in(graveyard), card, non(subtype(enchantment, "Aura")), type(enchantment), owned_by(you)),
          under(you)),
        put(and(in(graveyard), card, subtype(enchantment, "Aura"), owned_by(you)), under(you))))
- card: Etali, Primal Conqueror
  lines: 2
  key: db8773e6f252018f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, players, seq(dig(22, var(21), 1,
      non(type(land))), move(var(22), exile))), remember(23, and(objects(this_way(event(exiled, any, any, any))),
      non(type(land)))), cast_each_now(you, var(23), unpaid)))
- card: Etched Host Doombringer
  lines: 1
  key: 91cb1839dca93143
  means:
  - triggered(battlefield, event(enters, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1, opponents(you),
      seq(lose_life(target(1), 2), gain_life(you, 2)))), mode(2, targeting(2, 1, 1, and(in(battlefield),
      type(battle)), if(exists(and(target(2), defended_by(opponents(you)))), remove_counters(target(2), "defense", 3),
      put_counters(target(2), "defense", 3)))))))
- card: Etched Slith
  lines: 2
  key: 9ada2eb93baccb86
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(put_counters(self, pt(1, 1), 1),
      if(exists(this_way(event(counters_put(pt(1, 1)), any, any, any))), reflexive(targeting(1, 1, 1,
      or(except(in(battlefield), self), opponents(you)), may(you, remove_counters(target(1), any, 1)))), nothing)))
- card: Etching of Kumano
  lines: 2
  key: 1ea0d44613237feb
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(type(creature),
      others(this_turn(event(damage(any), any, you, any)))), any, any), to_zone(exile))
- card: Eternal Flame
  lines: 1
  key: 745d2bb6ae8f10e5
  means:
  - spell(
      targeting(1, 1, 1, or(opponents(you), and(in(battlefield), type(planeswalker))),
        seq(let(11, count(and(in(battlefield), controlled_by(you), subtype(land, "Mountain")))),
          damages(and(damage(self, target(1), number(11)), damage(self, you, half(up, number(11))))))))
- card: Ether
  lines: 1
  key: 84160dbd1c6120b1
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile)), seq(add(you, fixed(pips(u, 1)), free),
      install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn))))
- card: Ethereal Valkyrie
  lines: 2
  key: 7ebc7d3057703727
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(draw(you, 1),
      choose(21, you, 1, 1, and(in(hand), owned_by(you))), move(var(21), exile_face_down), become_foretold(var(21),
      2)))
- card: Ethersworn Canonist
  lines: 1
  key: d7c546ab9e22bb13
  means:
  - continuous(battlefield, actors(this_turn(event(cast, non(type(artifact)), any, any))),
      rule(cant_cast(non(type(artifact)))))
- card: "Etrata, the Silencer"
  lines: 2
  key: 3fe7a41703dbe54c
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(var(other))), seq(move(target(1), exile), put_counters(and(card, found_in(exile,
      target(1))), "hit", 1), if(compare(count(and(in(exile), card, owned_by(var(other)), with_counter("hit"))), ge,
      3), lose(var(other)), nothing), remember(21, owner(self)), move(and(self, in(battlefield)), library),
      shuffle(var(21)))))
- card: Eureka
  lines: 1
  key: f9f1720dee853e70
  means:
  - spell(
      process(
        one_by_one(11, players,
          seq(choose(12, var(11), 0, 1, and(in(hand), owned_by(var(11)), permanent_type)),
            put(var(12), under(var(11))),
            if(both(exists(var(12)), none(and(var(12), in(hand)))), again, nothing)))))
- card: Evelyn, the Covetous
  lines: 3
  key: e60cee05781cf24d
  means:
  - continuous(battlefield, you, rule(may_play_once(and(in(exile), card, exiled_by(you), with_counter("collection")),
      any_colour_price)))
- card: Even the Odds
  lines: 1
  key: af5c97f69dc1db1a
  means:
  - cast_only_if(none(and(opponents(you), stat(controlling(and(in(battlefield), type(creature))), le,
      count(and(in(battlefield), type(creature), controlled_by(you)))))))
- card: Evendo Brushrazer
  lines: 2
  key: 59009460b142d23a
  means:
  - continuous(battlefield, provided(exists(this_turn(event(sacrificed, non(token), you, any))), and(you,
      active_player)), rule(may_play(and(in(exile), linked(exiled)))))
- card: Eventide's Shadow
  lines: 1
  key: 1029c016d0f24903
  means:
  - spell(
      seq(remove_among(in(battlefield), any, 0, unlimited),
        draw(you, total(this_way(event(counters_removed(any), any, any, any)))),
        lose_life(you, total(this_way(event(counters_removed(any), any, any, any))))))
- card: Ever-Watching Threshold
  lines: 1
  key: c66eca6abe83eeca
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, opponents(you), side_of(you))), draw(you, 1))
- card: Evercoat Ursine
  lines: 3
  key: c0bb0ed86c2a73ac
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), intervening(exists(and(in(exile),
      linked(exiled))), seq(choose(31, you, 0, 1, and(in(exile), linked(exiled))), play_now(you, var(31), unpaid))))
- card: Evershrike
  lines: 3
  key: 3a9c8017a0131840
  means:
  - activated(graveyard, mana(and(pips(x, 1), pips(hybrid(w, b), 2))),
      seq(put(self, under(you)),
        offer(you,
          seq(
            choose(31, you, 1, 1,
              and(in(hand), card, subtype(enchantment, "Aura"), owned_by(you), stat(mana_value, le, x))),
            put(var(31), and(under(you), attached(found_in(battlefield, self))))),
          nothing, nothing),
        if(none(found_in(battlefield, var(31))), move(found_in(battlefield, self), exile), nothing)))
- card: Everybody Lives!
  lines: 1
  key: 21bab0542c0fc10a
  means:
  - spell(
      seq(
        apply(and(in(battlefield), type(creature)), and(gain(keyword(hexproof)), gain(keyword(indestructible))),
          end_of_turn),
        apply(players, and(gain(keyword(hexproof)), rule(cant_lose_life), rule(cant_lose), rule(cant_win)),
          end_of_turn)))
- card: Everything Comes to Dust
  lines: 2
  key: d27bfac9cfd9e47d
  means:
  - spell(
      move(
        or(except(and(in(battlefield), type(creature)), shares(creature_type, convokers)),
          and(in(battlefield), or(type(artifact), type(enchantment)))),
        exile))
- card: Evil's Thrall
  lines: 1
  key: a1bf046d3d8522f5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(
          if(
            exists(
              and(in(battlefield), controlled_by(you), subtype(creature, "Villain"),
                stat(mana_value, gt, sum(mana_value, target(1))))),
            apply(target(1), control(you), end_of_your_next_turn), apply(target(1), control(you), end_of_turn)),
          untap(target(1)), apply(target(1), gain(keyword(haste)), end_of_turn))))
- card: Evolving Door
  lines: 1
  key: 7af852810840df2c
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, seq(choose(11, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), sacrifice(var(11))), sorcery_timing), seq(search(12, you, 0, 1,
      and(and(in(library), owned_by(you)), type(creature), stat(colour_count, eq, plus(sum(colour_count, var(11)),
      1)))), move(var(12), exile), shuffle(you), may(you, cast_now(you, var(12), normal_price))))
- card: Exalted Dragon
  lines: 2
  key: 64415f34f734b9cd
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(21, you, 1, 1, and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(21))))))
- card: "Excava, the Risen Past"
  lines: 2
  key: 9dc0a1cb175f9983
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(graveyard), card,
      or(type(artifact), type(creature), and(type(enchantment), non(subtype(enchantment, "Aura")))), stat(mana_value,
      le, 3), owned_by(you)), put(target(1), and(under(you), counters("finality", 1), being(and(add(type(creature)),
      add(subtype(creature, "Spirit")), base_power(1), base_toughness(1), gain(keyword(flying))))))))
- card: Excess
  lines: 2
  key: 69dea9ca08d77d6b
  means:
  - spell(create(you, count(objects(this_turn(event(damage(combat), any, you, players)))), predefined("Treasure"),
      nothing))
- card: Exchange of Words
  lines: 1
  key: 4cba96188672ca52
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 2, 2, and(in(battlefield), type(creature)),
      exchange_text(target(1), while(exists(and(self, in(battlefield)))))))
- card: Exotic Pets
  lines: 1
  key: aa59757b7987d6df
  means:
  - spell(seq(create(you, 2, token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature),
      power(1), toughness(1), ability(id(1, 1), continuous(battlefield, self, rule(cant_be_blocked))))), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), together(for_each(12,
      kinds_on(and(in(battlefield), type(creature), controlled_by(you))), seq(choose(13, you, 1, 1, var(11)),
      put_kinds(var(13), var(12)))))))
- card: Expand the Sphere
  lines: 1
  key: d141fdfafa5179fa
  means:
  - spell(
      seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 2, and(var(11), type(land))),
        put(var(12), and(tapped, under(you))), move(except(var(11), var(12)), library_bottom_random),
        repeat(minus(2, count(objects(this_way(event(enters, any, any, any))))), proliferate)))
- card: Expedited Inheritance
  lines: 1
  key: 660e40736e0cd9db
  means:
  - triggered(battlefield, event(damaged(any), any, any, type(creature)), seq(remember(11, controller(var(other))),
      may(var(11), seq(top(12, var(11), number(amount)), move(var(12), exile), apply(var(11), rule(may_play(var(12))),
      end_of_next_turn_of(var(11)))))))
- card: Expel the Unworthy
  lines: 2
  key: e38d6b3f95fb66d2
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature),
          or(stat(mana_value, le, 3), provided(exists(and(self, paid(kicker))), type(creature)))),
        seq(move(target(1), exile), gain_life(controller(target(1)), sum(mana_value, target(1))))))
- card: Experimental Frenzy
  lines: 3
  key: 4c196412fdc90123
  means:
  - continuous(battlefield, you, and(rule(cant_play(in(hand))), rule(cant_cast(casting_from(hand)))))
- card: Experimental Lab
  lines: 1
  key: 72791bad26340709
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you),
        together(seq(put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 2),
          put_counters(objects(this_way(event(enters, any, any, any))), keyword(trample), 1)))))
- card: Expert-Level Safe
  lines: 2
  key: a8345e1626924d52
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), targeting(1, 1, 1, opponents(you),
      seq(choose_secretly(or(you, target(1)), between(1, 3)), if(compare(count(voted_for(players)), eq, 1),
      seq(sacrifice(self), move(and(in(exile), linked(exiled)), hand)), seq(top(21, you, 1), move(var(21),
      exile_face_down))))))
- card: Explore the Vastlands
  lines: 1
  key: f531fd9449bb235e
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(top(12, var(11), 5), choose(13, var(11), 0, 1, and(var(12), type(land))),
            choose(14, var(11), 0, 1, except(and(var(12), or(type(instant), type(sorcery))), var(13))),
            reveal(or(var(13), var(14))), move(or(var(13), var(14)), hand),
            move(except(var(12), or(var(13), var(14))), library_bottom_random))),
        gain_life(players, 3)))
- card: Explosion of Riches
  lines: 1
  key: 5ec649a21d1442e6
  means:
  - spell(seq(draw(you, 1), for_each(11, except(players, you), may(var(11), draw(var(11), 1))),
      repeat(count(this_way(event(drawn, any, any, any))), reflexive(targeting(1, 1, 1, opponents(you), target_set(1,
      at_random, damage(self, target(1), 5)))))))
- card: Explosive Revelation
  lines: 1
  key: 9235c9fdfdf234b2
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(dig(11, you, 1, non(type(land))), reveal(var(11)), remember(12, and(var(11), non(type(land)))),
          damage(self, target(1), sum(mana_value, var(12))), move(var(12), hand),
          arranged_by(you, move(except(var(11), var(12)), library_bottom)))))
- card: Expose the Culprit
  lines: 1
  key: e1b6fbb1b2fea589
  means:
  - spell(modal(1, 2, and(mode(1, targeting(1, 1, 1, and(in(battlefield), type(creature), face_down),
      turn_face_up(target(1)))), mode(2, seq(choose(11, you, 0, unlimited, and(in(battlefield), type(creature),
      controlled_by(you), keyword_named(disguise))), move(var(11), exile_face_down), cloak(you, found_in(exile,
      var(11))))))))
- card: Expropriate
  lines: 1
  key: 94d16dd7fb2479eb
  means:
  - spell(seq(vote(or(value("time"), value("money"))), repeat(votes(players, value("time")), extra_turn(you)),
      for_each(11, players, repeat(votes(var(11), value("money")), seq(choose(12, you, 1, 1, and(in(battlefield),
      owned_by(var(11)))), apply(var(12), control(you), forever)))), move(self, exile)))
- card: Exquisite Firecraft
  lines: 1 2
  key: 41a65180bedf709e
  means:
  - spell(targeting(1, 1, 1, any_target, damage(self, target(1), 4)))
  - continuous(stack,
      provided(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), self),
      rule(cant_be_countered))
- card: Exterminator Magmarch
  lines: 1
  key: 9c96a5411fec5c03
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(and(in(battlefield),
      non(type(land)), controlled_by(opponents(you))))), you, any), intervening(exists(and(in(battlefield),
      non(type(land)), controlled_by(except(opponents(you), controller(targets_of(var(object))))),
      open_to(var(object)))), seq(choose(11, you, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(except(opponents(you), controller(targets_of(var(object))))), open_to(var(object)))),
      copy_aimed(you, var(object), var(11)))))
- card: Extraordinary Journey
  lines: 2
  key: b4696a9fac7b316d
  means:
  - triggered(battlefield, batch(event(enters, and(type(creature), non(token), or(arrived_from(exile),
      paid(cast_from(exile)))), any, any)), per_turn(1, draw(you, 1)))
- card: Eye of Ojer Taq
  lines: 2
  key: 6f036d0b57ce966a
  means:
  - keyword(craft(and(mana(pips(generic, 6)),
      seq(choose(21, you, 2, 2,
          except(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), owned_by(you))), self)),
        require(compare(most_sharing(type, var(21)), ge, 2)), move(var(21), exile)))))
- card: Eye of Singularity
  lines: 1
  key: 592e3db166c1285c
  means:
  - triggered(battlefield, event(enters, self, any, any), destroy_outright(except(satisfying("candidate", battlefield,
      exists(and(except(in(battlefield), var("candidate")), shares(name, var("candidate"))))), and(supertype(basic),
      type(land)))))
- card: Eye of Singularity
  lines: 2
  key: d876b69264630de0
  means:
  - triggered(battlefield, event(enters, or(non(supertype(basic)), non(type(land))), any, any),
      destroy_outright(except(and(in(battlefield), shares(name, var(object))), var(object))))
- card: Eye of the Storm
  lines: 1
  key: cedb811dacd05e05
  means:
  - triggered(battlefield, event(cast, and(card, or(type(instant), type(sorcery))), any, any), seq(move(var(object),
      exile), copy_card(11, and(and(in(exile), linked(exiled)), card, or(type(instant), type(sorcery)))),
      cast_each_now(var(player), var(11), unpaid)))
- card: Eye of Yawgmoth
  lines: 1
  key: 99d831c67f482849
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol,
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(11)))),
      seq(top(12, you, sum(power, var(11))), reveal(var(12)), choose(13, you, 1, 1, var(12)), move(var(13), hand),
        move(except(var(12), var(13)), exile)))
- card: Ezio Auditore da Firenze
  lines: 2
  key: 996f5a661d204a29
  means:
  - continuous(battlefield, you, rule(spells_have(subtype(creature, "Assassin"), freerunning(mana(pips(b, 2))))))
- card: Ezio Auditore da Firenze
  lines: 3
  key: 6c0344692bc0a7e7
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), if(compare(sum(life, var(other)), le, 10),
      offer(you, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), reflexive(lose(var(other))),
      nothing), nothing))
- card: Ezuri's Predation
  lines: 1
  key: b915368ea767a7aa
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        create(you, count(var(11)),
          token(
            and(name("Phyrexian Beast Token"), colour(g), subtype(creature, "Phyrexian"),
              subtype(creature, "Beast"), type(creature), power(4), toughness(4))),
          nothing),
        fight_in_pairs(objects(this_way(event(created, any, any, any))), var(11))))
