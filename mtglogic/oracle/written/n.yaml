- card: Nacatl War-Pride
  lines: 1
  key: 480611cef854c859
  means:
  - continuous(battlefield, self, rule(must_be_blocked_by_one))
- card: Nacatl War-Pride
  lines: 2
  key: 774ee641ecb0dd98
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, count(and(and(in(battlefield),
      type(creature)), controlled_by(defending_player))), copy_of(self, nothing), and(tapped, attacking)),
      remember(21, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end),
      any, any, any), move(var(21), exile)), once(forever))))
- card: Nahiri's Lithoforming
  lines: 1
  key: 58e5a70e5b3f4666
  means:
  - spell(
      seq(choose(11, you, x, x, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11)),
        draw(you, count(objects(this_way(event(sacrificed, any, any, any))))),
        repeat(x, apply(you, rule(extra_lands(1)), end_of_turn)),
        install(
          replacement(anywhere, event(enters, and(type(land), controlled_by(you)), any, any),
            as(arrive_tapped(var(object)))),
          end_of_turn)))
- card: Nahiri's Wrath
  lines: 2
  key: 5696e7262b47da39
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), or(type(creature), type(planeswalker))),
        damage(self, target(1), sum(mana_value, objects(this_way(event(discarded, any, any, any)))))))
- card: Nahiri, Forged in Fury
  lines: 2
  key: c4b1c41e153e5217
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you), bearing(and(in(battlefield),
      subtype(artifact, "Equipment")))), any, any), seq(top(21, you, 1), move(var(21), exile), apply(you,
      and(rule(may_play(var(21))), rule(may_cast(and(var(21), subtype(artifact, "Equipment")), unpaid))),
      end_of_turn)))
- card: Nahiri, the Unforgiving
  lines: 2
  key: af3b98b257657273
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(creature)),
        apply(target(1), rule(must_attack(players)), your_next_turn)))
- card: Nalfeshnee
  lines: 2
  key: 1164f096f6426bc6
  means:
  - triggered(battlefield, event(cast, paid(cast_from(exile)), you, any), seq(copy_spell(you, var(object),
      new_targets), apply(and(copies_made, permanent_type), and(gain(keyword(haste)), gain(triggered(battlefield,
      event(begins(end), any, any, any), sacrifice(self)))), forever)))
- card: Narfi, Betrayer King
  lines: 1
  key: 11f1503896cef770
  means:
  - continuous(battlefield, except(and(in(battlefield), or(supertype(snow), subtype(creature, "Zombie")),
      type(creature), controlled_by(you)), self), pump(1, 1))
- card: Narset Transcendent
  lines: 2
  key: 3834774227a91b2a
  means:
  - activated(battlefield, loyalty(-2), install(triggered(anywhere, event(cast, and(or(type(instant), type(sorcery)),
      paid(cast_from(hand))), you, any), apply(var(object), gain(keyword(rebound)), forever)), once(end_of_turn)))
- card: Nashi, Moon's Legacy
  lines: 2
  key: 45d617dc3226dfad
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(graveyard), card, owned_by(you),
      or(supertype(legendary), subtype(creature, "Rat"))), seq(move(target(1), exile), copy_card(21, target(1)),
      may(you, cast_now(you, var(21), normal_price)))))
- card: "Nashi, Searcher in the Dark"
  lines: 2
  key: d67002b7bcfde073
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(mill(you, number(amount)), choose(21, you,
      0, unlimited, and(found_in(graveyard, objects(this_way(event(milled, any, any, any)))), or(supertype(legendary),
      type(enchantment)))), move(var(21), hand), if(none(var(21)), put_counters(self, pt(1, 1), 1), nothing)))
- card: Natural Balance
  lines: 1
  key: ec13ccac0e844dd8
  means:
  - spell(
      seq(remember(11, and(players, stat(controlling(and(in(battlefield), type(land))), ge, 6))),
        choose(12, var(11), 5, 5, and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(land), controlled_by(var(11))), var(12))),
        for_each(13, and(players, able_to_search, stat(controlling(and(in(battlefield), type(land))), le, 4)),
          may(var(13), collect("takers", var(13)))),
        search(14, var("takers"), 0,
          minus(5, count(and(in(battlefield), type(land), controlled_by(var(chooser))))),
          and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
        put(var(14), under_owner), shuffle(var("takers"))))
- card: Nature's Blessing
  lines: 1
  key: ec2afd5b693b97dd
  means:
  - activated(battlefield, and(mana(and(pips(g, 1), pips(w, 1))), seq(choose(11, you, 1, 1, and(in(hand),
      owned_by(you))), discard(var(11)))), targeting(1, 1, 1, and(in(battlefield), type(creature)), one_of(you,
      and(option(1, put_counters(target(1), pt(1, 1), 1)), option(2, apply(target(1), gain(keyword(banding)),
      forever)), option(3, apply(target(1), gain(keyword(first_strike)), forever)), option(4, apply(target(1),
      gain(keyword(trample)), forever))))))
- card: Nature's Chosen
  lines: 3
  key: 913cba0beef9f5b1
  means:
  - activated(battlefield, and(tap(host), only_if(exists(and(host, colour(w), non(tapped)))), per_turn(1)),
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature), type(land))), untap(target(1))))
- card: Naya Soulbeast
  lines: 1
  key: 85f743bd148b4c1b
  means:
  - triggered(stack, event(cast, self, you, any), seq(top(11, players, 1), reveal(var(11)), let(12, sum(mana_value,
      var(11))), enters_with(var(object), put_counters(var(object), pt(1, 1), number(12)))))
- card: Nazahn, Revered Bladesmith
  lines: 1
  key: bb31a3638fcfa3c2
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(11, you, 0, 1, and(in(library),
      subtype(artifact, "Equipment"), owned_by(you))), reveal(var(11)), if(exists(and(var(11),
      name("Hammer of Nazahn"))), put(var(11), under(you)), move(var(11), hand)), shuffle(you)))
- card: Necromancy
  lines: 2
  key: f746d403f69a52bb
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))), targeting(1,
      1, 1, and(in(graveyard), card, type(creature)), seq(apply(self, and(add(subtype(enchantment, "Aura")),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), put(target(1),
      under(you)), attach(self, target(1)), install(triggered(anywhere, event(moves(battlefield, anywhere), self, any,
      any), sacrifice(target(1))), once(forever))))))
- card: Necromantic Summons
  lines: 1 2
  key: a066dece8c8da888
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), type(creature)),
        put(target(1),
          and(under(you),
            counters(pt(1, 1),
              when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2),
                2, 0))))))
- card: Necrotic Plague
  lines: 3
  key: a5a9cb2537d39ae6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), aimed_by(1, controller(var(object)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(controller(var(object))))),
      put(found_in(graveyard, self), and(under(you), attached(target(1)))))))
- card: Needle Drop
  lines: 1 2
  key: 50b0393835fbb9cc
  means:
  - spell(
      targeting(1, 1, 1, and(any_target, others(this_turn(event(damage(any), any, any, any)))),
        seq(damage(self, target(1), 1), draw(you, 1))))
- card: Nefarious Lich
  lines: 1
  key: da439f21ed665340
  means:
  - replacement(battlefield, event(damage(any), any, any, you), instead(if(compare(count(and(in(graveyard), card,
      owned_by(you))), ge, number(amount)), seq(choose(11, you, number(amount), number(amount), and(in(graveyard),
      card, owned_by(you))), move(var(11), exile)), lose(you))))
- card: "Nelly Borca, Impulsive Accuser"
  lines: 3
  key: 213ae12dee0f8e1d
  means:
  - triggered(battlefield, batch_by(player, event(damage(combat), and(type(creature), controlled_by(opponents(you))),
      any, opponents(you))), draw(or(you, var(player)), 1))
- card: Nemata, Primeval Warden
  lines: 2
  key: 5ca3dd763497ebca
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), also(to_zone(exile), reflexive(create(you, 1, token(and(name("Saproling Token"), colour(g),
      subtype(creature, "Saproling"), type(creature), power(1), toughness(1))), nothing))))
- card: Nephalia Academy
  lines: 1
  key: 39b1bdec37ae2f32
  means:
  - replacement(battlefield, event(discarded, any, you, opponents(you)), optional(to_zone(library_top)))
- card: Neriv, Crackling Vanguard
  lines: 3
  key: c39aa5025ec978f3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(31, you, distinct(name, and(in(battlefield), token,
      controlled_by(you)))), move(var(31), exile), ongoing(provided(exists(this_turn(event(attacks, commander, you,
      any))), you), rule(may_play(var(31))), forever)))
- card: Nether Spirit
  lines: 1
  key: 3f842284030804e8
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(both(exists(and(self, in(graveyard))),
      none(except(and(in(graveyard), card, type(creature), owned_by(you)), self))), may(you, put(self, under(you)))))
- card: Netherese Puzzle-Ward
  lines: 2
  key: 1094869b6b3f5b50
  means:
  - triggered(battlefield, event(rolled_highest, any, you, any), draw(you, 1))
- card: Nethergoyf
  lines: 2
  key: 55cb23b9ebab7e69
  means:
  - keyword(escape(and(mana(and(pips(generic, 2), pips(b, 1))), seq(choose(21, you, 0, unlimited, and(in(graveyard),
      owned_by(you), card)), require(compare(distinct(type, var(21)), ge, 4)), move(var(21), exile)))))
- card: Neverwinter Hydra
  lines: 1
  key: c75c7f11c58541b2
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(roll_many(x, 6), put_counters(var(object), pt(1,
      1), number(result)))))
- card: Next of Kin
  lines: 2
  key: 3d201c402d13d421
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), offer(you, seq(choose(21, you, 1, 1,
      and(or(in(hand), in(command)), card, type(creature), owned_by(you), stat(mana_value, lt, sum(mana_value,
      var(object))))), put(var(21), under(you))), install(triggered(anywhere, event(begins(end), any, any, any),
      put(found_in(graveyard, self), and(under(you), attached(and(var(21), in(battlefield)))))), once(forever)),
      nothing))
- card: Neyith of the Dire Hunt
  lines: 1
  key: 6414a2e68addac91
  means:
  - triggered(battlefield, either(batch(event(fights, and(type(creature), controlled_by(you)), any, any)),
      batch(event(becomes_blocked, and(type(creature), controlled_by(you)), any, any))), draw(you, 1))
- card: Nezumi Graverobber
  lines: 1
  key: db8e2c13fcd1f44a
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(b, 1))),
      targeting(1, 1, 1, and(in(graveyard), card, owned_by(opponents(you))),
        seq(move(target(1), exile),
          if(none(and(in(graveyard), card, owned_by(owner(target(1))))), flip_over(self), nothing))))
- card: "Nicanzil, Current Conductor"
  lines: 1
  key: 70f374e8d84d8291
  means:
  - triggered(battlefield, event(explored_card(land), and(type(creature), controlled_by(you)), any, any), may(you,
      seq(choose(21, you, 1, 1, and(in(hand), card, type(land), owned_by(you))), put(var(21), and(under(you),
      tapped)))))
- card: "Nicanzil, Current Conductor"
  lines: 2
  key: 951dd097eb62cc2b
  means:
  - triggered(battlefield, event(explored_card(nonland), and(type(creature), controlled_by(you)), any, any),
      put_counters(self, pt(1, 1), 1))
- card: Nicol Bolas, Dragon-God
  lines: 2
  key: 961f5fdf2be41e13
  means:
  - activated(battlefield, loyalty(1),
      seq(draw(you, 1),
        choose(21, opponents(you), 1, 1,
          or(and(in(hand), owned_by(var(chooser))), and(in(battlefield), controlled_by(var(chooser))))),
        move(var(21), exile)))
- card: Nicol Bolas, God-Pharaoh
  lines: 3
  key: 0559108a7369fc96
  means:
  - activated(battlefield, loyalty(-4),
      targeting(1, 1, 1,
        or(opponents(you),
          and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(opponents(you)))),
        damage(self, target(1), 7)))
- card: Nicol Bolas, the Arisen
  lines: 4
  key: aa5591235d631ef5
  means:
  - activated(battlefield, loyalty(-12),
      targeting(1, 1, 1, players,
        seq(bottom(41, target(1)), move(except(and(in(library), owned_by(target(1))), var(41)), exile))))
- card: Night Soil
  lines: 1
  key: 9b62569aac9f7ad9
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)),
        seq(choose(11, you, 2, 2, and(in(graveyard), card, type(creature))),
          require(compare(count(owner(var(11))), eq, 1)), move(var(11), exile))),
      create(you, 1,
        token(
          and(name("Saproling Token"), colour(g), subtype(creature, "Saproling"), type(creature), power(1),
            toughness(1))),
        nothing))
- card: Nightshade Assassin
  lines: 2
  key: d39b38995261b4c3
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(choose(21, you, 0, unlimited, and(in(hand), colour(b), owned_by(you))), reveal(var(21)), apply(target(1),
      pump(negative(count(var(21))), negative(count(var(21)))), end_of_turn))))
- card: Nihiloor
  lines: 1
  key: 45d5d7473aed04f0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(one_by_one(11, opponents(you), seq(choose(12, you, 0, 1,
      except(and(and(in(battlefield), type(creature), controlled_by(you)), non(tapped)), var("chosen"))),
      collect("chosen", var(12)), if(exists(var(12)), reflexive(targeting(1, 1, 1, and(and(in(battlefield),
      type(creature)), controlled_by(var(11)), stat(power, le, sum(power, var(12)))), apply(target(1), control(you),
      while(exists(and(self, in(battlefield), controlled_by(you))))))), nothing))), tap(var("chosen"))))
- card: Niko Defies Destiny
  lines: 2
  key: 5ba3323ded810643
  means:
  - triggered(battlefield, chapter(1), gain_life(you, times(2, count(and(foretold, owned_by(you))))))
- card: Niko, Light of Hope
  lines: 2
  key: 0d924700b3891d66
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), non(supertype(legendary)), type(creature), controlled_by(you)),
        seq(move(target(1), exile),
          apply(and(in(battlefield), subtype(enchantment, "Shard"), controlled_by(you)), copy(target(1), nothing),
            next_end_step),
          install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
            once(forever)))))
- card: Nils, Discipline Enforcer
  lines: 2
  key: a851f35b356007c5
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), with_counter(any)), rule(attack_cost(side_of(you),
      generic_mana(own(counters(any))))))
- card: Nine-Lives Familiar
  lines: 2
  key: e5868d1e1f9b1b5a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      with_counter("revival"))), seq(let(x, minus(sum(counters("revival"), self), 1)), install(triggered(anywhere,
      event(begins(end), any, any, any), put(self, and(under(you), counters("revival", x)))), once(forever)))))
- card: Nissa's Pilgrimage
  lines: 1 2
  key: 8f9f67faac5a83fa
  means:
  - spell(
      seq(
        search(11, you, 0,
          when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 3, 2),
          and(in(library), owned_by(you), supertype(basic), subtype(land, "Forest"))),
        reveal(var(11)), choose(12, you, 1, 1, var(11)), put(var(12), and(tapped, under(you))),
        move(except(var(11), var(12)), hand), shuffle(you)))
- card: Nissa's Triumph
  lines: 1
  key: 3611e1f5927c0a0e
  means:
  - spell(
      seq(
        if(
          exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Nissa"))),
          search(11, you, 0, 3, and(in(library), owned_by(you), type(land))),
          search(11, you, 0, 2, and(in(library), owned_by(you), supertype(basic), subtype(land, "Forest")))),
        reveal(var(11)), move(var(11), hand), shuffle(you)))
- card: Nissa, Steward of Elements
  lines: 2
  key: 1bc8725c1dbb2652
  means:
  - activated(battlefield, loyalty(0),
      seq(top(21, you, 1), reveal(var(21)),
        if(
          exists(
            and(var(21), or(type(land), and(type(creature), stat(mana_value, le, sum(counters("loyalty"), self)))))),
          may(you, put(var(21), under(you))), nothing)))
- card: Niv-Mizzet Reborn
  lines: 2
  key: f68edf59a454a0eb
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 10), reveal(var(21)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(w), colour(u))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(w), colour(b))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(u), colour(b))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(u), colour(r))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(b), colour(r))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(b), colour(g))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(r), colour(g))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(r), colour(w))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(g), colour(w))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(g), colour(u))), collect(23, var(22)), move(var(23), hand),
      move(except(var(21), var(23)), library_bottom_random)))
- card: Niv-Mizzet, Guildpact
  lines: 2
  key: e3c997f4bb8efb0a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, any_target, targeting(2, 1,
      1, players, seq(let(x, plus(plus(plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count,
      eq, 2), colour(w), colour(u))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count,
      eq, 2), colour(w), colour(b))), 1, 0)), plus(when(exists(and(in(battlefield), controlled_by(you),
      stat(colour_count, eq, 2), colour(u), colour(b))), 1, 0), plus(when(exists(and(in(battlefield),
      controlled_by(you), stat(colour_count, eq, 2), colour(u), colour(r))), 1, 0), when(exists(and(in(battlefield),
      controlled_by(you), stat(colour_count, eq, 2), colour(b), colour(r))), 1, 0)))),
      plus(plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2), colour(b),
      colour(g))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2), colour(r),
      colour(g))), 1, 0)), plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2),
      colour(r), colour(w))), 1, 0), plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq,
      2), colour(g), colour(w))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq,
      2), colour(g), colour(u))), 1, 0)))))), damage(self, target(1), x), draw(target(2), x), gain_life(you, x)))))
- card: "Nivix, Aerie of the Firemind"
  lines: 2
  key: 2fd21b97a74cba9f
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1), pips(r, 1))), tap_symbol), seq(top(21, you, 1),
      move(var(21), exile), apply(you, rule(may_cast(var(21), with_rider(normal_price, must_be(var(spell),
      or(type(instant), type(sorcery)))))), your_next_turn)))
- card: No Quarter
  lines: 1
  key: 60faad98a5bc6b5f
  means:
  - triggered(battlefield, event(blocks_creature, any, any, any), intervening(as_it_triggers(compare(sum(power,
      var(object)), lt, sum(power, var(other)))), destroy(var(object))))
- card: No Quarter
  lines: 2
  key: ab3743fa3214ecc0
  means:
  - triggered(battlefield, event(blocks_creature, any, any, any), intervening(as_it_triggers(compare(sum(power,
      var(other)), lt, sum(power, var(object)))), destroy(var(other))))
- card: Noctis, Heir Apparent
  lines: 2
  key: fc247f1b42b75386
  means:
  - activated(battlefield, mana(pips(generic, 3)), seq(move(self, exile), remember(21, found_in(exile, self)),
      install(triggered(anywhere, event(begins(attackers), any, owner(self), any), seq(put(var(21), and(under_owner,
      tapped, attacking)), apply(var(21), rule(cant_be_blocked), end_of_combat))), once(forever))))
- card: Nomad Mythmaker
  lines: 1
  key: f25e0a27bbe39423
  means:
  - activated(battlefield, and(mana(pips(w, 1)), tap_symbol),
      targeting(1, 1, 1, and(in(graveyard), card, subtype(enchantment, "Aura")),
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you), could_bear(target(1)))),
          if(exists(var(11)), put(target(1), and(under(you), attached(var(11)))), nothing))))
- card: Norin, Swift Survivalist
  lines: 2
  key: 9c8140da5540300f
  means:
  - triggered(battlefield, event(becomes_blocked, and(type(creature), controlled_by(you)), any, any), may(you,
      seq(move(var(object), exile), apply(you, rule(may_play(found_in(exile, var(object)))), end_of_turn))))
- card: Norn's Decree
  lines: 1
  key: 3bc98de28480073d
  means:
  - triggered(battlefield, batch_by(player, event(damage(combat), type(creature), opponents(you), you)),
      put_counters(var(player), "poison", 1))
- card: Norn's Decree
  lines: 2
  key: 6c4c6dcbfc38180d
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, players, any)), intervening(exists(and(being_attacked,
      stat(counters("poison"), ge, 1))), draw(var(player), 1)))
- card: Notorious Throng
  lines: 2
  key: b7830a8100df9d9a
  means:
  - spell(
      seq(
        create(you, total(this_turn(event(damage(any), any, any, opponents(you)))),
          token(
            and(name("Faerie Rogue Token"), colour(b), subtype(creature, "Faerie"), subtype(creature, "Rogue"),
              type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing),
        if(exists(and(self, paid(prowl))), extra_turn(you), nothing)))
- card: Novel Nunchaku
  lines: 1
  key: d0e1545e27f942e7
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(attach(self, target(1)), if(exists(this_way(event(attached, any, any, any))),
      reflexive(targeting(2, 0, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), fight(host,
      target(2)))), nothing))))
- card: Noxious Vapors
  lines: 1
  key: 7bca7b30c506c8e9
  means:
  - spell(
      seq(reveal(in(hand)), choose(11, players, 1, 1, and(in(hand), owned_by(var(chooser)), colour(w))),
        choose(12, players, 1, 1, and(in(hand), owned_by(var(chooser)), colour(u))),
        choose(13, players, 1, 1, and(in(hand), owned_by(var(chooser)), colour(b))),
        choose(14, players, 1, 1, and(in(hand), owned_by(var(chooser)), colour(r))),
        choose(15, players, 1, 1, and(in(hand), owned_by(var(chooser)), colour(g))),
        discard(except(and(in(hand), non(type(land))), or(var(11), var(12), var(13), var(14), var(15))))))
- card: Nuclear Fallout
  lines: 1
  key: 916e0bd5db378c97
  means:
  - spell(seq(apply(and(in(battlefield), type(creature)), pump(negative(times(2, x)), negative(times(2, x))),
      end_of_turn), put_counters(players, "rad", x)))
- card: Nuka-Nuke Launcher
  lines: 2
  key: 131ff6d4f6828a01
  means:
  - triggered(battlefield, event(attacks, host, any, any), seq(remember(21, defending_player),
      install(triggered(anywhere, event(cast, any, var(21), any), put_counters(var(21), "rad", 2)),
      end_of_next_turn_of(var(21)))))
- card: Nyssa of Traken
  lines: 2
  key: 8933cd11f52c449d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      type(artifact), controlled_by(you))), sacrifice(var(21)), let(x, count(objects(this_way(event(sacrificed, any,
      any, any))))), if(compare(x, ge, 1), reflexive(targeting(1, 0, x, and(in(battlefield), type(creature)),
      seq(tap(target(1)), draw(you, x)))), nothing)))
- card: Nyx Herald
  lines: 1
  key: 07564baffaec994a
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you), or(bearing(and(in(battlefield), subtype(enchantment, "Aura"))),
      type(enchantment))), apply(target(1), and(pump(1, 1), gain(keyword(trample))), end_of_turn)))
