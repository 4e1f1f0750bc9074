- card: Aang's Journey
  lines: 2 3
  key: b423d4903f17e4e9
  means:
  - spell(
      seq(
        search(21, you, 0, 2,
          and(in(library), owned_by(you),
            or(and(supertype(basic), type(land)),
              provided(exists(and(self, paid(kicker))), subtype(enchantment, "Shrine"))))),
        require(
          both(compare(count(and(var(21), supertype(basic), type(land))), le, 1),
            compare(count(except(var(21), and(supertype(basic), type(land)))), le, 1))),
        reveal(var(21)), move(var(21), hand), shuffle(you), gain_life(you, 2)))
- card: Advice from the Fae
  lines: 2
  key: 97d5a229bea16b30
  means:
  - spell(
      seq(top(21, you, 5), reveal(var(21)),
        let(23,
          when(
            exists(
              and(except(players, you),
                stat(controlling(and(in(battlefield), type(creature))), ge,
                  count(and(in(battlefield), type(creature), controlled_by(you)))))),
            1, 2)),
        choose(22, you, number(23), number(23), var(21)), move(var(22), hand),
        arranged_by(you, move(except(var(21), var(22)), library_bottom))))
- card: Aether Spike
  lines: 1
  key: 1bf326394e744849
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(put_counters(you, "energy", 2), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          offer(controller(target(1)), mana(x, pips(generic, 1)), nothing, counter(target(1))))))
- card: Afterlife from the Loam
  lines: 2
  key: d1f7b0d16aaba55c
  means:
  - spell(
      targeting(1, 0, count(players), and(in(graveyard), card, type(creature)),
        target_set(1, one_per_controller, put(target(1), and(under(you), being(add(subtype(creature, "Zombie"))))))))
- card: All Suns' Dawn
  lines: 1
  key: 43f18e62bde62f97
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(u)), target(1)),
          targeting(3, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, colour(r)), or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                seq(move(or(target(1), target(2), target(3), target(4), target(5)), hand), move(self, exile))))))))
- card: Rogues' Gallery
  lines: 1
  key: 0617ecc166a8e3bd
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, type(creature), colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, type(creature), colour(u)), target(1)),
          targeting(3, 0, 1,
            except(and(in(graveyard), owned_by(you), card, type(creature), colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, type(creature), colour(r)),
                or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, type(creature), colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                move(or(target(1), target(2), target(3), target(4), target(5)), hand)))))))
- card: Anchor to Reality
  lines: 2
  key: 4dd1194965f5eefd
  means:
  - spell(
      seq(
        search(21, you, 0, 1,
          and(in(library), owned_by(you), or(subtype(artifact, "Equipment"), subtype(artifact, "Vehicle")))),
        put(var(21), under(you)), shuffle(you),
        if(
          both(exists(var(21)),
            compare(sum(mana_value, var(21)), lt,
              sum(mana_value, objects(this_way(event(sacrificed, any, any, any)))))),
          scry(you, 2), nothing)))
- card: Angelic Intervention
  lines: 1
  key: fba09b423fe72278
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(you)),
        seq(
          one_of(you,
            and(option(1, apply(target(1), gain(keyword(protection(colourless))), end_of_turn)),
              option(2,
                seq(choose_value(colour, you, any),
                  apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn))))),
          put_counters(and(target(1), type(creature)), pt(1, 1), 1))))
- card: Apostle's Blessing
  lines: 2
  key: 91b0f7c90afe9265
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature)), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Razor Barrier
  lines: 1
  key: 6101a5a39f205b58
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Arm the Cathars
  lines: 1
  key: cbb718490e311485
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 0, 1, except(and(in(battlefield), type(creature)), target(1)),
          targeting(3, 0, 1, except(and(in(battlefield), type(creature)), or(target(1), target(2))),
            seq(apply(target(1), pump(3, 3), end_of_turn), apply(target(2), pump(2, 2), end_of_turn),
              apply(target(3), pump(1, 1), end_of_turn),
              apply(or(target(1), target(2), target(3)), gain(keyword(vigilance)), end_of_turn))))))
- card: Audacious Swap
  lines: 2
  key: b785a162a205175e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(enchantment))),
        seq(remember(21, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(21)),
          top(22, var(21), 1), move(var(22), exile),
          if(exists(and(var(22), type(land))), put(var(22), under(var(21))),
            may(var(21), cast_now(var(21), var(22), unpaid))))))
- card: Echoing Equation
  lines: 1
  key: 756969b17a749bd5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        apply(except(and(in(battlefield), type(creature), controlled_by(you)), target(1)),
          copy(target(1), remove(supertype(legendary))), end_of_turn)))
- card: Aura Barbs
  lines: 1
  key: 6fd0bbf8045f0c08
  means:
  - spell(
      seq(together(for_each(11, and(in(battlefield), type(enchantment)), damage(var(11), controller(var(11)), 2))),
        together(
          for_each(12,
            and(in(battlefield), subtype(enchantment, "Aura"), attached_to(and(in(battlefield), type(creature)))),
            damage(var(12), and(in(battlefield), type(creature), bearing(var(12))), 2)))))
- card: Aura Graft
  lines: 1
  key: 3b623e8f1332099f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(in(battlefield))),
        seq(apply(target(1), control(you), forever),
          choose(11, you, 1, 1, except(and(in(battlefield), could_bear(target(1))), bearing(target(1)))),
          attach(target(1), var(11)))))
- card: Aven Warcraft
  lines: 1 2
  key: a8efdf4779dceece
  means:
  - spell(
      seq(apply(and(in(battlefield), type(creature), controlled_by(you)), pump(0, 2), end_of_turn),
        if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
          seq(choose_value(colour, you, any),
            apply(and(in(battlefield), type(creature), controlled_by(you)),
              gain(keyword(protection(having(choice(colour))))), end_of_turn)),
          nothing)))
- card: Back for Seconds
  lines: 2
  key: b124d4e8cb68128a
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(
          if(exists(and(self, paid(bargain))), choose(21, you, 0, 1, and(target(1), stat(mana_value, le, 4))),
            nothing),
          together(seq(move(except(target(1), var(21)), hand), put(var(21), under(you)))))))
- card: Baki's Curse
  lines: 1
  key: 2d80aea41fa9e493
  means:
  - spell(
      together(
        for_each(11, and(in(battlefield), type(creature)),
          damage(self, var(11),
            times(2, count(and(in(battlefield), subtype(enchantment, "Aura"), attached_to(var(11)))))))))
- card: Baleful Stare
  lines: 1
  key: e327f2777c708d9f
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Mountain"), colour(r))))))))
- card: Withering Gaze
  lines: 1
  key: f980290e9a317567
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Forest"), colour(g))))))))
- card: Banish into Fable
  lines: 1
  key: a881f6603943311f
  means:
  - triggered(stack, event(cast, and(self, paid(cast_from(hand)), owned_by(you)), you, any),
      seq(
        if(exists(and(in(battlefield), type(artifact), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing),
        if(exists(and(in(battlefield), type(enchantment), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing)))
- card: Barrin's Spite
  lines: 1
  key: 499d5db5393a7d77
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            move(except(target(1), var(11)), hand)))))
- card: Incriminate
  lines: 1
  key: 8865289f2a1be63f
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller, seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11))))))
- card: Retribution
  lines: 1
  key: 35cd902c5a1333c8
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            put_counters(except(target(1), var(11)), pt(-1, -1), 1)))))
- card: Trial of Agony
  lines: 1
  key: dcca2d8e51419929
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), damage(self, var(11), 5),
            apply(except(target(1), var(11)), rule(cant_block), end_of_turn)))))
- card: Barrin's Unmaking
  lines: 1
  key: 13b683c98826907a
  means:
  - spell(
      targeting(1, 1, 1, in(battlefield),
        seq(let(11, most_sharing(colour, in(battlefield))),
          if(
            exists(
              and(target(1),
                or(provided(compare(count(and(in(battlefield), colour(w))), ge, number(11)), colour(w)),
                  provided(compare(count(and(in(battlefield), colour(u))), ge, number(11)), colour(u)),
                  provided(compare(count(and(in(battlefield), colour(b))), ge, number(11)), colour(b)),
                  provided(compare(count(and(in(battlefield), colour(r))), ge, number(11)), colour(r)),
                  provided(compare(count(and(in(battlefield), colour(g))), ge, number(11)), colour(g))))),
            move(target(1), hand), nothing))))
- card: Bioshift
  lines: 1
  key: fa1a7cc29c8f0ada
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)),
          move_some_counters(target(1), target(2), pt(1, 1)))))
- card: Blood for the Blood God!
  lines: 2
  key: 0890cab26b622ef0
  means:
  - spell(
      seq(discard(and(in(hand), owned_by(you))), draw(you, 8), damage(self, opponents(you), 8), move(self, exile)))
- card: Blood Lust
  lines: 1
  key: e9330b6c42f18285
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1),
          pump(4, when(compare(sum(toughness, target(1)), ge, 5), -4, minus(1, sum(toughness, target(1))))),
          end_of_turn)))
- card: Blood Oath
  lines: 1
  key: 77419d4b87eaae5a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          damage(self, target(1), times(3, count(and(in(hand), owned_by(target(1)), having(choice(type)))))))))
- card: Fertile Imagination
  lines: 1
  key: 1ff04ac9e36b4757
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          create(you, times(2, count(and(in(hand), owned_by(target(1)), having(choice(type))))),
            token(
              and(name("Saproling Token"), colour(g), subtype(creature, "Saproling"), type(creature), power(1),
                toughness(1))),
            nothing))))
- card: Blow Your House Down
  lines: 1
  key: b15477dd3d9aaa8c
  means:
  - spell(
      targeting(1, 0, 3, and(in(battlefield), type(creature)),
        seq(apply(target(1), rule(cant_block), end_of_turn), destroy(and(target(1), subtype(creature, "Wall"))))))
- card: Borrowed Knowledge
  lines: 1
  key: dfa0463733be3b8d
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, opponents(you),
              seq(discard(and(in(hand), owned_by(you))), draw(you, sum(hand_size, target(1)))))),
          mode(2,
            seq(discard(and(in(hand), owned_by(you))),
              draw(you, count(objects(this_way(event(discarded, any, any, any))))))))))
- card: Brace for Impact
  lines: 1
  key: a4223e2375724f47
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), multicoloured),
        install(
          replacement(anywhere, event(damage(any), any, any, target(1)),
            also(prevent(all), put_counters(target(1), pt(1, 1), number(amount)))),
          end_of_turn)))
- card: Break the Spell
  lines: 1
  key: 4e197eaee13af124
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(enchantment)),
        seq(destroy(target(1)),
          if(
            exists(
              or(objects(this_way(event(destroyed, any, you, any))),
                objects(this_way(event(destroyed, token, any, any))))),
            draw(you, 1), nothing))))
- card: Breaking Wave
  lines: 2
  key: 983a6ce5793c8ab4
  means:
  - spell(
      together(
        seq(untap(and(in(battlefield), type(creature), tapped)),
          tap(and(in(battlefield), type(creature), non(tapped))))))
- card: Broken Visage
  lines: 1
  key: 05469e2a162f4bda
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(type(artifact)), attacking),
        seq(destroy_outright(target(1)),
          create(you, 1,
            sized(token(and(name("Spirit Token"), colour(b), subtype(creature, "Spirit"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing),
          remember(11, objects(this_way(event(created, any, any, any)))),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11), controlled_by(you)))),
            once(forever)))))
- card: Ritual of the Returned
  lines: 1
  key: be612c737105e6ba
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(move(target(1), exile),
          create(you, 1,
            sized(token(and(name("Zombie Token"), colour(b), subtype(creature, "Zombie"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing))))
- card: Brood Birthing
  lines: 1
  key: 16205ed9c97b492f
  means:
  - spell(
      create(you,
        when(
          exists(and(in(battlefield), controlled_by(you), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"))),
          3, 1),
        token(
          and(name("Eldrazi Spawn Token"), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"),
            type(creature), power(0), toughness(1),
            ability(id(1, 1), activated(battlefield, sacrifice(self), add(you, fixed(pips(c, 1)), free))))),
        nothing))
- card: Builder's Bane
  lines: 1
  key: 0fa0d850f8184acb
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(artifact)),
        seq(destroy(target(1)),
          together(
            for_each(11, players,
              damage(self, var(11),
                count(objects(this_way(event(moves(battlefield, graveyard), any, var(11), any))))))))))
- card: Captain's Maneuver
  lines: 1
  key: 53ef5f06ea8623b7
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), or(type(creature), type(planeswalker)))),
        targeting(2, 1, 1,
          except(or(players, and(in(battlefield), or(type(creature), type(planeswalker)))), target(1)),
          shield(event(damage(any), any, any, target(1)), x, redirect(target(2)), end_of_turn))))
- card: Channel Harm
  lines: 1
  key: 30fbcb66a4ec28cb
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          replacement(anywhere,
            event(damage(any), except(any, controlled_by(you)), any,
              or(you, and(in(battlefield), controlled_by(you)))),
            also(prevent(all),
              if(compare(number(amount), ge, 1), may(you, damage(self, target(1), number(amount))), nothing))),
          end_of_turn)))
- card: Chocobo Kick
  lines: 2
  key: cffbac12100d96a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
          damage(target(1), target(2), times(when(exists(and(self, paid(kicker))), 2, 1), sum(power, target(1)))))))
- card: Cleansing Meditation
  lines: 1 2
  key: 36e3339355bba702
  means:
  - spell(
      if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
        seq(destroy(and(in(battlefield), type(enchantment))),
          put(and(card, owned_by(you), found_in(graveyard, objects(this_way(event(destroyed, any, any, any))))),
            under(you))),
        destroy(and(in(battlefield), type(enchantment)))))
- card: Collective Voyage
  lines: 1
  key: fedf98adf7906b4f
  means:
  - spell(
      seq(
        one_by_one("payer", players,
          offer_x(var("payer"), mana(pips(x, 1)), let("paid", plus(number("paid"), x)), nothing)),
        search(11, players, 0, number("paid"),
          and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
        put(var(11), and(tapped, under_owner)), shuffle(players)))
- card: Concussive Bolt
  lines: 1 2
  key: c0d8066970e2224c
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(damage(self, target(1), 4),
          if(compare(count(and(in(battlefield), type(artifact), controlled_by(you))), ge, 3),
            seq(remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
              ongoing(and(in(battlefield), type(creature), controlled_by(var(11))), rule(cant_block), end_of_turn)),
            nothing))))
- card: Cone of Cold
  lines: 1
  key: 030b21e3bd2a60aa
  means:
  - spell(
      seq(roll(20),
        if(compare(number(result), ge, 1),
          tap(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 10),
          freeze(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 20),
          install(
            replacement(anywhere, event(enters, and(type(creature), controlled_by(opponents(you))), any, any),
              as(arrive_tapped(var(object)))),
            your_next_turn),
          nothing)))
- card: Covenant of Minds
  lines: 1
  key: b9692a6a7fd9550a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 3), reveal(var(11)),
          one_of(target(1),
            and(option(1, move(var(11), hand)), option(2, seq(move(var(11), graveyard), draw(you, 5))))))))
- card: Crashing Wave
  lines: 2
  key: f506e895f44ad48c
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), type(creature)),
        seq(tap(target(1)),
          distribute(and(in(battlefield), type(creature), tapped, controlled_by(opponents(you))), "stun", 3))))
- card: Rob the Hoard
  lines: 1
  key: 7e557ac6958fccd7
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), card, or(type(artifact), type(enchantment), supertype(legendary))),
        move(target(1), hand)))
- card: Cut Propulsion
  lines: 1
  key: 9e2dca82a6b9c20e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        damage(target(1), target(1),
          times(when(exists(and(target(1), keyword(flying))), 2, 1), sum(power, target(1))))))
- card: Delirium
  lines: 2
  key: 8bb751e037a75bbe
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(and(opponents(you), active_player))),
        seq(tap(target(1)), damage(target(1), controller(target(1)), sum(power, target(1))),
          install(replacement(anywhere, event(damage(combat), any, any, target(1)), prevent(all)), end_of_turn),
          install(replacement(anywhere, event(damage(combat), target(1), any, any), prevent(all)), end_of_turn))))
- card: Deliver Unto Evil
  lines: 1 2
  key: bc902f49223b24e6
  means:
  - spell(
      targeting(1, 0, 4, and(in(graveyard), owned_by(you), card),
        seq(
          if(exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Bolas"))),
            move(target(1), hand),
            seq(choose(11, you, 1, 1, opponents(you)), choose(12, var(11), 2, 2, target(1)),
              move(except(target(1), var(12)), hand))),
          move(self, exile))))
- card: Desperate Gambit
  lines: 1
  key: 77eac8c18b41eb8c
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(damage_sources, controlled_by(you))),
        flip(
          install(replacement(anywhere, event(damage(any), var(11), any, any), resize(times(2, number(amount)))),
            once(end_of_turn)),
          install(replacement(anywhere, event(damage(any), var(11), any, any), prevent(all)), once(end_of_turn)))))
- card: Desperate Measures
  lines: 1
  key: 7b4406f6b5fa2f90
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(1, -1), end_of_turn),
          install(triggered(anywhere, event(moves(battlefield, graveyard), target(1), you, any), draw(you, 2)),
            once(end_of_turn)))))
- card: Desperate Research
  lines: 1
  key: 688699eb03bd4fa0
  means:
  - spell(
      seq(choose_name(you, non(supertype(basic))), top(11, you, 7), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), exile)))
- card: Devouring Rage
  lines: 2
  key: c203008d984bed17
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), pump(plus(3, times(3, count(objects(this_way(event(sacrificed, any, any, any)))))), 0),
          end_of_turn)))
- card: Discerning Taste
  lines: 1
  key: 72397a36ce996bf0
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard),
        gain_life(you, greatest(power, and(type(creature), found_in(graveyard, var(11)))))))
- card: Dismantle
  lines: 1
  key: d8e1ed0672ab9b9b
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        seq(let(11, sum(counters(any), target(1))), destroy(target(1)),
          if(compare(number(11), ge, 1),
            seq(choose(12, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))),
              one_of(you,
                and(option(1, put_counters(var(12), pt(1, 1), number(11))),
                  option(2, put_counters(var(12), "charge", number(11)))))),
            nothing))))
- card: Display of Power
  lines: 2
  key: fc0cf3ae227cc7b7
  means:
  - spell(
      targeting(1, 0, unlimited, and(spell, or(type(instant), type(sorcery))),
        copy_spell(you, target(1), new_targets)))
- card: Distant Memories
  lines: 1
  key: f84d183829fd3969
  means:
  - spell(
      seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), exile), shuffle(you),
        for_each(12, opponents(you), if(none(var("willing")), may(var(12), collect("willing", var(12))), nothing)),
        if(exists(var("willing")), move(var(11), hand), draw(you, 3))))
- card: Dominaria's Judgment
  lines: 1
  key: 2b3cc86294672aee
  means:
  - spell(
      seq(
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Plains"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(w)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Island"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(u)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Swamp"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(b)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Mountain"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(r)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Forest"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(g)))),
            end_of_turn),
          nothing)))
- card: Dream Cache
  lines: 1
  key: e3cf0be7ed02928f
  means:
  - spell(
      seq(draw(you, 3), choose(11, you, 2, 2, and(in(hand), owned_by(you))),
        one_of(you, and(option(1, move(var(11), library_top)), option(2, move(var(11), library_bottom))))))
- card: Dwarven Catapult
  lines: 1
  key: 88015bbc9e750b01
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        damage(self, and(in(battlefield), type(creature), controlled_by(target(1))),
          quotient(x, count(and(in(battlefield), type(creature), controlled_by(target(1))))))))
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
- card: Echoing Return
  lines: 1
  key: 5ccc01f3f9652f14
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        move(or(target(1), and(in(graveyard), owned_by(you), card, shares(name, target(1)))), hand)))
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
- card: Eliminate the Impossible
  lines: 1
  key: 8a538636df3d8a15
  means:
  - spell(
      seq(investigate(you, 1),
        apply(and(in(battlefield), type(creature), controlled_by(opponents(you))), pump(-2, 0), end_of_turn),
        unsuspect(and(in(battlefield), type(creature), controlled_by(opponents(you)), suspected))))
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
- card: Eternal Flame
  lines: 1
  key: 745d2bb6ae8f10e5
  means:
  - spell(
      targeting(1, 1, 1, or(opponents(you), and(in(battlefield), type(planeswalker))),
        seq(let(11, count(and(in(battlefield), controlled_by(you), subtype(land, "Mountain")))),
          damages(and(damage(self, target(1), number(11)), damage(self, you, half(up, number(11))))))))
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
- card: Faerie Slumber Party
  lines: 1
  key: 0e19855ef36d9fb8
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), hand),
        create(you,
          times(2, count(and(opponents(you), actors(this_way(event(moves(battlefield, hand), any, any, any)))))),
          token(
            and(name("Faerie Token"), colour(u), subtype(creature, "Faerie"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)),
              ability(id(2, 1),
                continuous(battlefield, self, rule(cant_block(and(type(creature), non(keyword(flying))))))))),
          nothing)))
- card: Faith's Shield
  lines: 1 2
  key: b4ea320f94a7e3af
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        seq(choose_value(colour, you, any),
          if(compare(sum(life, you), le, 5),
            apply(or(you, and(in(battlefield), controlled_by(you))),
              gain(keyword(protection(having(choice(colour))))), end_of_turn),
            apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))
- card: False Cure
  lines: 1
  key: 30de88d1d3d82886
  means:
  - spell(
      install(
        triggered(anywhere, event(life_gained, any, any, any), lose_life(var(player), times(2, number(amount)))),
        end_of_turn))
- card: Fated Clash
  lines: 1
  key: b7a2571f443664eb
  means:
  - flash_if(
      both(exists(and(in(battlefield), type(creature), attacking)),
        exists(and(in(battlefield), type(creature), blocking))))
- card: "Fear, Fire, Foes!"
  lines: 1
  key: 7568724d91b373a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(players, rule(damage_unpreventable), end_of_turn),
          damages(
            and(damage(self, target(1), x),
              damage(self,
                except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)), 1))))))
- card: Feast of Dreams
  lines: 1
  key: f6e1ecdd0db28260
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature),
          or(bearing(and(in(battlefield), subtype(enchantment, "Aura"))), type(enchantment))),
        destroy(target(1))))
- card: Feint
  lines: 1
  key: 2f5e718081460168
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), attacking),
        seq(tap(and(in(battlefield), type(creature), blocking(target(1)))),
          install(
            replacement(anywhere,
              event(damage(combat), or(target(1), and(in(battlefield), type(creature), blocking(target(1)))), any,
                any),
              prevent(all)),
            end_of_turn))))
- card: Flames of the Blood Hand
  lines: 1
  key: 9fd11a64a28ffaf3
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(unpreventably(damage(self, target(1), 4)),
          remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
          install(replacement(anywhere, event(life_gained, any, var(11), any), instead(nothing)), end_of_turn))))
- card: Flaming Gambit
  lines: 1
  key: ed71ea1a9fd5a2e1
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(
          choose(11, or(and(target(1), players), controller(and(target(1), type(planeswalker)))), 0, 1,
            and(in(battlefield), type(creature), controlled_by(var(chooser)))),
          if(exists(var(11)), damage(self, var(11), x), damage(self, target(1), x)))))
- card: Flesh
  lines: 1
  key: 0e1cb4af1204a5d9
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), exile), put_counters(target(2), pt(1, 1), sum(power, target(1)))))))
- card: Follow the Lumarets
  lines: 1
  key: 6df71d2b3a6c05b6
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)),
        choose(12, you, 0, when(exists(this_turn(event(life_gained, any, you, any))), 2, 1),
          and(var(11), or(type(creature), type(land)))),
        reveal(var(12)), move(var(12), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Forget
  lines: 1
  key: 3f0efd1a6b8ef653
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, target(1), 2, 2, and(in(hand), owned_by(target(1)))), discard(var(11)),
          draw(target(1), count(objects(this_way(event(discarded, any, any, any))))))))
- card: Foul Renewal
  lines: 1
  key: 0926f8fc9c799a63
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), hand), let(11, sum(toughness, target(1))),
            if(compare(number(11), ge, 1),
              apply(target(2), pump(negative(number(11)), negative(number(11))), end_of_turn), nothing)))))
- card: Morgue Burst
  lines: 1
  key: 41c89f1b9be8edf1
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, any_target, seq(move(target(1), hand), damage(self, target(2), sum(power, target(1)))))))
- card: Vengeful Rebirth
  lines: 1 2
  key: 1de3aa81f62c78ec
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card),
        targeting(2, 1, 1, any_target,
          seq(move(target(1), hand),
            damage(self, target(2),
              sum(mana_value, objects(this_way(event(moves(graveyard, hand), non(type(land)), any, any))))),
            move(self, exile)))))
- card: From Father to Son
  lines: 1
  key: 3bf065ca235c1f5d
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(artifact, "Vehicle"))), reveal(var(11)),
        if(exists(and(self, paid(cast_from(graveyard)))), put(var(11), under(you)), move(var(11), hand)),
        shuffle(you)))
- card: Call Damage Control
  lines: 1
  key: 197e8060f1bec1f2
  means:
  - spell(
      modal(0, 2,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(artifact)),
              move(and(in(graveyard), or(target(1), target(2), target(3), target(4))), hand))),
          mode(2,
            targeting(2, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
              move(and(in(graveyard), or(target(2), target(3), target(4))), hand))),
          mode(3,
            targeting(3, 1, 1, and(in(graveyard), owned_by(you), card, type(enchantment)),
              move(and(in(graveyard), or(target(3), target(4))), hand))),
          mode(4,
            targeting(4, 1, 1, and(in(graveyard), owned_by(you), card, type(land)),
              move(and(in(graveyard), target(4)), hand))))))
- card: Cultural Exchange
  lines: 1
  key: d5c25f4135b5573b
  means:
  - spell(
      targeting(1, 1, 1, players,
        targeting(2, 1, 1, except(players, target(1)),
          seq(
            choose(11, you, 0, count(and(in(battlefield), type(creature), controlled_by(target(2)))),
              and(in(battlefield), type(creature), controlled_by(target(1)))),
            choose(12, you, count(var(11)), count(var(11)),
              and(in(battlefield), type(creature), controlled_by(target(2)))),
            apply(var(11), control(target(2)), forever), apply(var(12), control(target(1)), forever)))))
- card: Dimensional Breach
  lines: 1
  key: e64dd90e5bfd6e7b
  means:
  - spell(
      seq(move(in(battlefield), exile),
        remember(11, found_in(exile, objects(this_way(event(exiled, card, any, any))))),
        install(
          triggered(anywhere, event(begins(upkeep), any, any, any),
            seq(choose(12, var(player), 1, 1, and(var(11), in(exile), owned_by(var(player)))),
              put(var(12), under(var(player))))),
          while(exists(and(var(11), in(exile)))))))
- card: Disorienting Choice
  lines: 1
  key: 7eb55d316da894e8
  means:
  - spell(
      targeting(1, 0, count(opponents(you)),
        and(in(battlefield), or(type(artifact), type(enchantment)), controlled_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(
            for_each(11, controller(target(1)),
              may(var(11), collect("given", and(target(1), controlled_by(var(11)))))),
            move(var("given"), exile),
            if(exists(found_in(battlefield, target(1))),
              seq(
                search(12, you, 0, count(found_in(battlefield, target(1))),
                  and(in(library), owned_by(you), type(land))),
                put(var(12), and(tapped, under(you))), shuffle(you)),
              nothing)))))
- card: Doubling Chant
  lines: 1
  key: a7014222233b86c0
  means:
  - spell(
      seq(
        for_each(11, and(in(battlefield), type(creature), controlled_by(you)),
          may(you,
            seq(
              search(12, you, 0, 1,
                except(and(in(library), owned_by(you), type(creature), shares(name, var(11))), var("found"))),
              collect("found", var(12))))),
        put(var("found"), under(you)), shuffle(you)))
- card: Drafna's Restoration
  lines: 1
  key: 72e92f2abf0d61a5
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(graveyard), card, type(artifact)),
        target_set(1, same_owner,
          targeting(2, 1, 1, or(owner(target(1)), provided(none(target(1)), players)),
            arranged_by(you, move(and(target(1), owned_by(target(2))), library_top))))))
- card: Dragonlord's Prerogative
  lines: 2 3
  key: af5c92e66d267b10
  means:
  - spell(draw(you, 4))
  - noted(exists(and(in(battlefield), controlled_by(you), subtype(creature, "Dragon"))))
  - continuous(stack, and(self, or(paid(optional), paid(noted))), rule(cant_be_countered))
- card: Dream Harvest
  lines: 1
  key: 80946f370ffded31
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          seq(let(13, 0),
            process(
              seq(top(12, var(11), 1), move(var(12), exile), let(13, plus(number(13), sum(mana_value, var(12)))),
                if(both(exists(var(12)), compare(number(13), lt, 5)), again, nothing))))),
        remember(14, found_in(exile, objects(this_way(event(exiled, any, any, any))))),
        apply(you, rule(may_cast(and(in(exile), var(14)), unpaid)), end_of_turn)))
- card: Ecstatic Beauty
  lines: 1
  key: 89975578b0bcad59
  means:
  - spell(
      seq(top(11, you, 3), move(var(11), exile), remember(12, found_in(exile, var(11))),
        apply(you, rule(may_play(and(in(exile), var(12)))), end_of_turn),
        put_counters(and(var(12), keyword_named(suspend)), "time", 4)))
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
- card: Feral Encounter
  lines: 1
  key: 18f019c206c607a2
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        move(var(12), exile), move(except(var(11), var(12)), library_bottom_random),
        remember(13, found_in(exile, var(12))), apply(you, rule(may_cast(and(in(exile), var(13)))), end_of_turn),
        install(
          triggered(anywhere, event(begins(begin_combat), any, any, any),
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              targeting(2, 0, 1, except(and(in(battlefield), type(creature)), controlled_by(you)),
                damage(target(1), target(2), sum(power, target(1)))))),
          once(end_of_turn))))
- card: Fighting Chance
  lines: 1
  key: ca3aa4860030c8ff
  means:
  - spell(
      for_each(11, and(in(battlefield), type(creature), blocking),
        flip(install(replacement(anywhere, event(damage(combat), var(11), any, any), prevent(all)), end_of_turn),
          nothing)))
- card: Firemind's Foresight
  lines: 1
  key: c0d822688a6df456
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 3))),
        reveal(var(11)), move(var(11), hand),
        search(12, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 2))),
        reveal(var(12)), move(var(12), hand),
        search(13, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 1))),
        reveal(var(13)), move(var(13), hand), shuffle(you)))
- card: Forgotten Lore
  lines: 1
  key: 8e916f127369e9cf
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(choose(11, target(1), 1, 1, except(and(in(graveyard), owned_by(you), card), var("chosen"))),
              collect("chosen", var(11)), if(exists(var(11)), remember(12, var(11)), nothing),
              offer(you, mana(pips(g, 1)), again, nothing))),
          move(var(12), hand))))
- card: Shrouded Lore
  lines: 1
  key: 7392ce56871253d1
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(choose(11, target(1), 1, 1, except(and(in(graveyard), owned_by(you), card), var("chosen"))),
              collect("chosen", var(11)), if(exists(var(11)), remember(12, var(11)), nothing),
              offer(you, mana(pips(b, 1)), again, nothing))),
          move(var(12), hand))))
- card: Fortunate Few
  lines: 1
  key: 49206270a8a7810f
  means:
  - spell(
      seq(
        one_by_one(11, players,
          seq(
            choose(12, var(11), 1, 1,
              except(and(in(battlefield), non(type(land))), or(controlled_by(var(11)), var("chosen")))),
            collect("chosen", var(12)))),
        destroy(except(and(in(battlefield), non(type(land))), var("chosen")))))
- card: From the Ashes
  lines: 1
  key: 76b2f00b9be0beae
  means:
  - spell(
      seq(destroy(and(in(battlefield), type(land), non(supertype(basic)))),
        for_each(11, and(actors(this_way(event(destroyed, any, any, any))), able_to_search),
          repeat(count(objects(this_way(event(destroyed, any, var(11), any)))),
            may(var(11),
              seq(collect("searchers", var(11)),
                search(12, var(11), 0, 1,
                  except(and(in(library), owned_by(var(11)), supertype(basic), type(land)), var("found"))),
                collect("found", var(12)))))),
        put(var("found"), under_owner), shuffle(var("searchers"))))
- card: Wave of Vitriol
  lines: 1
  key: 712238184851073d
  means:
  - spell(
      seq(
        sacrifice(
          and(in(battlefield), or(type(artifact), type(enchantment), and(type(land), non(supertype(basic)))))),
        for_each(11, and(actors(this_way(event(sacrificed, type(land), any, any))), able_to_search),
          repeat(count(objects(this_way(event(sacrificed, type(land), var(11), any)))),
            may(var(11),
              seq(collect("searchers", var(11)),
                search(12, var(11), 0, 1,
                  except(and(in(library), owned_by(var(11)), supertype(basic), type(land)), var("found"))),
                collect("found", var(12)))))),
        put(var("found"), and(tapped, under_owner)), shuffle(var("searchers"))))
- card: Full Bore
  lines: 1
  key: d1fb4f3e8ce7bd96
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), pump(3, 2), end_of_turn),
          apply(and(target(1), paid(warp)), and(gain(keyword(trample)), gain(keyword(haste))), end_of_turn))))
- card: Gather Specimens
  lines: 1
  key: cbad970d86a0806f
  means:
  - spell(
      install(replacement(anywhere, event(enters, type(creature), opponents(you), any), under(you)), end_of_turn))
- card: Gaze of Pain
  lines: 1
  key: 723c747c932667ad
  means:
  - spell(
      install(
        triggered(anywhere, event(unblocked, and(type(creature), controlled_by(you)), any, any),
          targeting(1, 1, 1, and(in(battlefield), type(creature)),
            may(you,
              seq(damage(var(object), target(1), sum(power, var(object))),
                apply(var(object), rule(assigns_no_damage), end_of_turn))))),
        end_of_turn))
- card: Gideon's Triumph
  lines: 1
  key: 0fe172c06a7a58ba
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose(11, target(1),
            when(
              exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Gideon"))),
              2, 1),
            when(
              exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Gideon"))),
              2, 1),
            and(in(battlefield), type(creature), controlled_by(target(1)),
              or(objects(this_turn(event(attacks, any, any, any))),
                objects(this_turn(event(blocks, any, any, any)))))),
          sacrifice(var(11)))))
- card: Glen Elendra's Answer
  lines: 2
  key: 2ad5bd4f87071a46
  means:
  - spell(
      seq(counter(and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
        create(you, count(objects(this_way(event(countered, any, any, any)))),
          token(
            and(name("Faerie Token"), colour(u), colour(b), subtype(creature, "Faerie"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing)))
- card: Global Ruin
  lines: 1
  key: 84cfbea7a36e5a00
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
        sacrifice(except(and(in(battlefield), type(land)), or(var(11), var(12), var(13), var(14), var(15))))))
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
- card: Glyph of Life
  lines: 1
  key: 87c46626f4d18cb3
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), subtype(creature, "Wall")),
        install(
          triggered(anywhere, event(damage(any), and(type(creature), attacking), any, target(1)),
            gain_life(you, number(amount))),
          end_of_turn)))
- card: Green Sun's Twilight
  lines: 1
  key: e1de1bdc88e3c064
  means:
  - spell(
      seq(top(11, you, plus(x, 1)), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        choose(13, you, 0, 1, except(and(var(11), type(land)), var(12))),
        if(compare(x, ge, 5),
          one_of(you,
            and(option(1, put(or(var(12), var(13)), under(you))), option(2, move(or(var(12), var(13)), hand)))),
          move(or(var(12), var(13)), hand)),
        move(except(var(11), or(var(12), var(13))), library_bottom_random)))
- card: Grenzo's Rebuttal
  lines: 1
  key: 23632b8711182d4a
  means:
  - spell(
      seq(
        create(you, 1,
          token(
            and(name("Ogre Token"), colour(r), subtype(creature, "Ogre"), type(creature), power(4), toughness(4))),
          nothing),
        one_by_one(11, players,
          seq(choose(12, var(11), 1, 1, and(in(battlefield), type(artifact), controlled_by(left_of(var(11))))),
            choose(13, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(left_of(var(11))))),
            choose(14, var(11), 1, 1, and(in(battlefield), type(land), controlled_by(left_of(var(11))))),
            collect("chosen", or(var(12), var(13), var(14))))),
        destroy(var("chosen"))))
- card: Grim Captain's Call
  lines: 1
  key: 3be1629f7931d029
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Pirate"))),
        move(var(11), hand),
        choose(12, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Vampire"))),
        move(var(12), hand),
        choose(13, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Dinosaur"))),
        move(var(13), hand),
        choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Merfolk"))),
        move(var(14), hand)))
- card: Grim Contest
  lines: 1
  key: 480b622de09734ba
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
          damages(
            and(damage(target(1), target(2), sum(toughness, target(1))),
              damage(target(2), target(1), sum(toughness, target(2))))))))
- card: Grim Reminder
  lines: 1
  key: 118eda511bdad4e3
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), non(type(land)))), reveal(var(11)),
        lose_life(and(opponents(you), actors(this_turn(event(cast, shares(name, var(11)), any, any)))), 6),
        shuffle(you)))
- card: Grisly Sigil
  lines: 2
  key: b73e5f2fd575a386
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(
          let(21, when(exists(and(target(1), others(this_turn(event(damage(noncombat), any, any, any))))), 3, 1)),
          damage(self, target(1), number(21)), gain_life(you, number(21)))))
- card: Gruesome Encore
  lines: 1
  key: ff8e6099c91ad0fa
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(opponents(you)), card, type(creature)),
        seq(put(target(1), under(you)), remember(11, found_in(battlefield, target(1))),
          apply(var(11), gain(keyword(haste)), forever),
          install(triggered(anywhere, event(begins(end), any, any, any), move(var(11), exile)), once(forever)),
          install(replacement(anywhere, event(moves(battlefield, anywhere), var(11), any, any), to_zone(exile)),
            while(exists(and(var(11), in(battlefield))))))))
- card: Guided Passage
  lines: 1
  key: dcdec989606455c5
  means:
  - spell(
      seq(reveal(and(in(library), owned_by(you))), choose(11, you, 1, 1, opponents(you)),
        choose(12, var(11), 1, 1, and(in(library), owned_by(you), type(creature))),
        choose(13, var(11), 1, 1, except(and(in(library), owned_by(you), type(land)), var(12))),
        choose(14, var(11), 1, 1, and(in(library), owned_by(you), non(type(land)), non(type(creature)))),
        move(or(var(12), var(13), var(14)), hand), shuffle(you)))
- card: Haunting Echoes
  lines: 1
  key: a5e492a01bfe5631
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(except(and(in(graveyard), owned_by(target(1)), card), and(supertype(basic), type(land))), exile),
          remember(11, objects(this_way(event(exiled, any, any, any)))),
          if(exists(var(11)),
            seq(search(12, you, 0, unlimited, and(in(library), owned_by(target(1)), shares(name, var(11)))),
              move(var(12), exile)),
            nothing),
          shuffle(target(1)))))
- card: Haunting Imitation
  lines: 1
  key: b770877c8248a1b8
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        if(exists(and(var(11), type(creature))),
          together(
            for_each(12, and(var(11), type(creature)),
              create(you, 1,
                copy_of(var(12),
                  and(base_power(1), base_toughness(1), add(subtype(creature, "Spirit")), gain(keyword(flying)))),
                nothing))),
          move(self, hand))))
- card: Head Games
  lines: 1
  key: ccb6a5e25f2c1790
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(move(and(in(hand), owned_by(target(1))), library_top),
          let(11, count(objects(this_way(event(moves(hand, library), any, any, any))))),
          search(12, you, number(11), number(11), and(in(library), owned_by(target(1)))), move(var(12), hand),
          shuffle(target(1)))))
- card: Hew the Entwood
  lines: 1
  key: cc753939b7dcdc60
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11)),
        top(12, you, count(objects(this_way(event(sacrificed, any, any, any))))), reveal(var(12)),
        choose(13, you, 0, unlimited, and(var(12), or(type(artifact), type(land)))),
        remember(14, and(var(13), type(land))), put(except(var(13), var(14)), under(you)),
        put(var(14), and(tapped, under(you))), move(and(var(12), in(library)), library_bottom_random)))
- card: Hint of Insanity
  lines: 1
  key: 920fad44d9011054
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          for_each(11, and(in(hand), owned_by(target(1)), non(type(land))),
            if(exists(except(and(in(hand), owned_by(target(1)), shares(name, var(11))), var(11))),
              collect("twins", var(11)), nothing)),
          discard(var("twins")))))
- card: Run
  lines: 1
  key: 50557c1dd12bb9a3
  means:
  - spell(
      apply(and(in(battlefield), type(creature), controlled_by(you), attacking),
        pump(minus(count(and(in(battlefield), type(creature), attacking)), 1), 0), end_of_turn))
- card: Honorable Passage
  lines: 1
  key: b87a6eefd55a7816
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(choose(11, you, 1, 1, damage_sources),
          install(
            replacement(anywhere, event(damage(any), var(11), any, target(1)),
              also(prevent(all),
                if(exists(and(var(object), colour(r))), damage(self, controller(var(object)), number(amount)),
                  nothing))),
            once(end_of_turn)))))
- card: Hour of Glory
  lines: 1
  key: f43d06e23dcb3601
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(11, controller(and(target(1), subtype(creature, "God")))), move(target(1), exile),
          reveal(and(in(hand), owned_by(var(11)))),
          move(and(in(hand), owned_by(var(11)), shares(name, target(1))), exile))))
- card: Hunting Wilds
  lines: 2 3
  key: f33a88e7566c02d1
  means:
  - spell(
      seq(search(21, you, 0, 2, and(in(library), owned_by(you), subtype(land, "Forest"))),
        put(var(21), and(tapped, under(you))), shuffle(you),
        if(exists(and(self, paid(kicker))),
          seq(remember(22, and(objects(this_way(event(enters, any, any, any))), subtype(land, "Forest"))),
            untap(var(22)),
            apply(var(22),
              and(add(type(creature)), clear(colour), add(colour(g)), base_power(3), base_toughness(3),
                gain(keyword(haste))),
              forever)),
          nothing)))
- card: Hustle
  lines: 1
  key: a1354e71a1bb2d34
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), and(rule(must_attack), rule(must_block)), end_of_turn)))
- card: Bustle
  lines: 1
  key: 51f94daf152bf8bb
  means:
  - spell(
      seq(
        apply(and(in(battlefield), type(creature), controlled_by(you)), and(pump(2, 2), gain(keyword(trample))),
          end_of_turn),
        choose(11, you, 0, 1, and(in(battlefield), type(creature), controlled_by(you), face_down)),
        turn_face_up(var(11))))
- card: Imaginary Threats
  lines: 1
  key: bff691051d45e6aa
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          ongoing(and(in(battlefield), type(creature), controlled_by(target(1))), rule(must_attack), end_of_turn),
          ongoing(and(in(battlefield), type(creature), controlled_by(target(1))), rule(doesnt_untap),
            next_untap_of(target(1))))))
- card: In Oketra's Name
  lines: 1
  key: 0c4e1519d53961e1
  means:
  - spell(
      seq(apply(and(in(battlefield), controlled_by(you), subtype(creature, "Zombie")), pump(2, 1), end_of_turn),
        apply(and(in(battlefield), type(creature), controlled_by(you), non(subtype(creature, "Zombie"))),
          pump(1, 1), end_of_turn)))
- card: Infernal Offering
  lines: 1 2
  key: 9bfc3ad866be932c
  means:
  - spell(
      seq(choose(11, you, 1, 1, opponents(you)),
        choose(12, or(you, var(11)), 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(12)), draw(actors(this_way(event(sacrificed, any, any, any))), 2),
        choose(13, you, 1, 1, opponents(you)),
        choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))), put(var(14), under(you)),
        choose(15, var(13), 1, 1, and(in(graveyard), owned_by(var(13)), card, type(creature))),
        put(var(15), under(var(13)))))
- card: Inflame
  lines: 1
  key: 4a394f5f59e4fe0f
  means:
  - spell(
      damage(self, and(in(battlefield), type(creature), others(this_turn(event(damage(any), any, any, any)))), 2))
- card: Ingenious Mastery
  lines: 2
  key: 28673c9544aa5a68
  means:
  - spell(
      if(exists(and(self, paid(printed_alternative))),
        seq(draw(you, 3), choose(21, you, 1, 1, opponents(you)),
          create(var(21), 2, predefined("Treasure"), nothing), scry(var(21), 2)),
        draw(you, x)))
- card: Inspire Awe
  lines: 1
  key: 7f433eb330157587
  means:
  - spell(
      seq(
        install(
          replacement(anywhere,
            event(damage(combat),
              except(any,
                and(type(creature),
                  or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura")))))),
              any, any),
            prevent(all)),
          end_of_turn),
        scry(you, 2)))
- card: Invasive Surgery
  lines: 1 2
  key: 2533512c670cd7e9
  means:
  - spell(
      targeting(1, 1, 1, and(spell, type(sorcery)),
        seq(remember(11, controller(target(1))), counter(target(1)),
          if(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4),
            seq(
              search(12, you, 0, unlimited,
                and(or(in(graveyard), in(hand), in(library)), owned_by(var(11)), shares(name, target(1)))),
              move(var(12), exile), shuffle(var(11))),
            nothing))))
- card: Invincible Hymn
  lines: 1
  key: 61c40e3a1df958c2
  means:
  - spell(set_life(you, count(and(in(library), owned_by(you)))))
- card: Invoke Justice
  lines: 1
  key: 8a8218e414d3a7a5
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, permanent_type),
        targeting(2, 1, 1, players,
          seq(put(target(1), under(you)),
            distribute(
              and(in(battlefield), controlled_by(target(2)), or(type(creature), subtype(artifact, "Vehicle"))),
              pt(1, 1), 4)))))
- card: Invoke the Ancients
  lines: 1
  key: 4e692d91dd8afa63
  means:
  - spell(
      seq(
        create(you, 2,
          token(
            and(name("Spirit Token"), colour(g), subtype(creature, "Spirit"), type(creature), power(4),
              toughness(5))),
          nothing),
        for_each(11, objects(this_way(event(created, any, any, any))),
          one_of(you,
            and(option(1, put_counters(var(11), keyword(vigilance), 1)),
              option(2, put_counters(var(11), keyword(reach), 1)),
              option(3, put_counters(var(11), keyword(trample), 1)))))))
- card: Isengard Unleashed
  lines: 1
  key: ad9f92728d1b3f19
  means:
  - spell(
      seq(apply(players, rule(damage_unpreventable), end_of_turn),
        install(
          replacement(anywhere,
            event(damage(any), controlled_by(you), any,
              or(opponents(you), and(in(battlefield), controlled_by(opponents(you))))),
            resize(times(3, number(amount)))),
          end_of_turn)))
- card: Isildur's Fateful Strike
  lines: 2
  key: 2c3cc95934732ecc
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(21, controller(target(1))), destroy(target(1)),
          if(compare(sum(hand_size, var(21)), ge, 5),
            seq(
              choose(22, var(21), minus(sum(hand_size, var(21)), 4), minus(sum(hand_size, var(21)), 4),
                and(in(hand), owned_by(var(21)))),
              move(var(22), exile)),
            nothing))))
- card: Joint Assault
  lines: 1
  key: 097418621f74045f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(or(target(1), and(in(battlefield), type(creature), paired_with(target(1)))), pump(2, 2), end_of_turn)))
- card: Juxtapose
  lines: 1
  key: e190a27d073052be
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          choose(11, you, 1, 1,
            and(in(battlefield), type(creature), controlled_by(you),
              stat(mana_value, eq, greatest(mana_value, and(in(battlefield), type(creature), controlled_by(you)))))),
          choose(12, target(1), 1, 1,
            and(in(battlefield), type(creature), controlled_by(target(1)),
              stat(mana_value, eq,
                greatest(mana_value, and(in(battlefield), type(creature), controlled_by(target(1))))))),
          exchange_control(var(11), var(12)),
          choose(13, you, 1, 1,
            and(in(battlefield), type(artifact), controlled_by(you),
              stat(mana_value, eq, greatest(mana_value, and(in(battlefield), type(artifact), controlled_by(you)))))),
          choose(14, target(1), 1, 1,
            and(in(battlefield), type(artifact), controlled_by(target(1)),
              stat(mana_value, eq,
                greatest(mana_value, and(in(battlefield), type(artifact), controlled_by(target(1))))))),
          exchange_control(var(13), var(14)))))
- card: Kamahl's Druidic Vow
  lines: 2
  key: 5fad518c5d5994ae
  means:
  - spell(
      seq(top(21, you, x), reveal(var(21)),
        choose(22, you, 0, unlimited,
          and(var(21), or(type(land), and(supertype(legendary), permanent_type)), stat(mana_value, le, x))),
        put(var(22), under(you)), move(and(var(21), in(library)), graveyard)))
- card: Kamahl's Summons
  lines: 1
  key: 52a645426e076e2b
  means:
  - spell(
      seq(choose(11, players, 0, unlimited, and(in(hand), owned_by(var(chooser)), type(creature))),
        reveal(var(11)),
        together(
          for_each(12, players,
            create(var(12), count(and(var(11), owned_by(var(12)))),
              token(
                and(name("Bear Token"), colour(g), subtype(creature, "Bear"), type(creature), power(2),
                  toughness(2))),
              nothing)))))
- card: Karametra's Blessing
  lines: 1
  key: 4f81519bc3d105d9
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(2, 2), end_of_turn),
          apply(and(target(1), or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura"))))),
            and(gain(keyword(hexproof)), gain(keyword(indestructible))), end_of_turn))))
- card: Katara's Reversal
  lines: 1 2
  key: 3193d60765b2c534
  means:
  - spell(
      targeting(1, 0, 4, or(spell, stacked(activated), stacked(triggered)),
        targeting(2, 0, 4, and(in(battlefield), or(type(artifact), type(creature))),
          seq(counter(target(1)), untap(target(2))))))
- card: Khorvath's Fury
  lines: 1
  key: 3b097969c7702a23
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, players), discard(and(in(hand), owned_by(var(11)))),
        for_each(12, var(11), draw(var(12), plus(1, count(objects(this_way(event(discarded, any, var(12), any))))))),
        together(for_each(13, except(players, var(11)), damage(self, var(13), sum(hand_size, var(13)))))))
- card: Kindle the Carnage
  lines: 1
  key: 06ef199e9413e080
  means:
  - spell(
      process(
        seq(choose_random(11, you, 1, and(in(hand), owned_by(you))), discard(var(11)),
          if(exists(var(11)),
            seq(damage(self, and(in(battlefield), type(creature)), sum(mana_value, var(11))), may(you, again)),
            nothing))))
- card: Kindle the Inner Flame
  lines: 2
  key: a6f83a7f94db2436
  means:
  - keyword(
      flashback(
        and(mana(and(pips(generic, 1), pips(r, 1))),
          seq(
            choose(21, you, 3, 3,
              and(subtype(creature, "Elemental"),
                or(and(in(battlefield), controlled_by(you)), and(in(hand), owned_by(you))))),
            reveal(var(21))))))
- card: Kor Chant
  lines: 1
  key: 311c54ac3ed45789
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, except(and(in(battlefield), type(creature)), target(1)),
          seq(choose(11, you, 1, 1, damage_sources),
            install(replacement(anywhere, event(damage(any), var(11), any, target(1)), redirect(target(2))),
              end_of_turn)))))
- card: Last One Standing
  lines: 1
  key: 7c24055a8e762d5c
  means:
  - spell(
      seq(choose_random(11, you, 1, and(in(battlefield), type(creature))),
        destroy(except(and(in(battlefield), type(creature)), var(11)))))
- card: Lat-Nam's Legacy
  lines: 1
  key: 5b5a0ff04dd7259e
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))),
        if(exists(var(11)),
          seq(move(var(11), library_bottom_random), shuffle(you),
            install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 2)), once(forever))),
          nothing)))
- card: Lava Storm
  lines: 1
  key: 35487290fade9f9c
  means:
  - spell(
      one_of(you,
        and(option(1, damage(self, and(in(battlefield), type(creature), attacking), 2)),
          option(2, damage(self, and(in(battlefield), type(creature), blocking), 2)))))
- card: Lethal Throwdown
  lines: 2
  key: c122abed2edd346a
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(destroy(target(1)), if(exists(var(12)), draw(you, 1), nothing))))
- card: Liliana's Defeat
  lines: 1
  key: 74c612ee74f6c5e7
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), colour(b), or(type(creature), type(planeswalker))),
        seq(remember(11, controller(and(target(1), type(planeswalker), subtype(planeswalker, "Liliana")))),
          destroy(target(1)), lose_life(var(11), 3))))
- card: Lobotomy
  lines: 1
  key: 9e0bb0f42c54e6d1
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 1, 1, except(and(in(hand), owned_by(target(1))), and(supertype(basic), type(land)))),
          search(12, you, 0, unlimited, and(or(in(hand), in(library)), owned_by(target(1)), shares(name, var(11)))),
          move(or(var(12), and(in(graveyard), owned_by(target(1)), card, shares(name, var(11)))), exile),
          shuffle(target(1)))))
- card: Long Rest
  lines: 1
  key: 9a53db2bf7648e74
  means:
  - spell(
      targeting(1, x, x, and(in(graveyard), owned_by(you), card),
        target_set(1, all_differ(mana_value),
          seq(move(target(1), hand),
            if(compare(count(objects(this_way(event(moves(graveyard, hand), any, any, any)))), ge, 8),
              set_life(you, starting_life), nothing),
            move(self, exile)))))
- card: Lullmage's Domination
  lines: 1
  key: 4bc9c09ed5fda2cc
  means:
  - own_cost(
      less(
        when(
          exists(
            and(self,
              targets(
                and(in(battlefield), type(creature),
                  controlled_by(and(players, stat(owning(and(in(graveyard), card)), ge, 8))))))),
          3, 0)))
- card: Luminesce
  lines: 1
  key: a1d589f4be837bee
  means:
  - spell(
      install(replacement(anywhere, event(damage(any), or(colour(b), colour(r)), any, any), prevent(all)),
        end_of_turn))
- card: Mangara's Blessing
  lines: 2
  key: 9225cc38b5fba889
  means:
  - triggered(anywhere,
      event(caused(discarded), self, you,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
      seq(gain_life(you, 2), remember(21, found_in(graveyard, self)),
        install(triggered(anywhere, event(begins(end), any, any, any), move(and(var(21), in(graveyard)), hand)),
          once(forever))))
- card: Psychic Purge
  lines: 2
  key: 2f14f501481fb665
  means:
  - triggered(anywhere,
      event(caused(discarded), self, you,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
      lose_life(controller(var(other)), 5))
- card: Manifold Insights
  lines: 1
  key: 31e75d8fac793a4a
  means:
  - spell(
      seq(top(11, you, 10), reveal(var(11)),
        one_by_one(12, opponents(you),
          seq(choose(13, var(12), 1, 1, except(and(var(11), non(type(land))), var("chosen"))),
            collect("chosen", var(13)))),
        move(var("chosen"), hand), move(except(var(11), var("chosen")), library_bottom_random)))
- card: Mega Flare
  lines: 2 3
  key: 1d68d85d739cb0bc
  means:
  - spell(
      targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(
            if(exists(and(self, paid(kicker))),
              create(you, 1,
                token(
                  and(name("Dragon Token"), colour(r), subtype(creature, "Dragon"), type(creature), power(6),
                    toughness(6), ability(id(1, 1), keyword(flying)))),
                nothing),
              nothing),
            damage(self, target(1), greatest(power, and(in(battlefield), type(creature), controlled_by(you))))))))
- card: Memories Returning
  lines: 1
  key: c52b12971f2515d4
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
        choose(13, you, 1, 1, opponents(you)), choose(14, var(13), 1, 1, except(var(11), var(12))),
        move(var(14), library_bottom), choose(15, you, 1, 1, except(var(11), or(var(12), var(14)))),
        move(var(15), hand), choose(16, var(13), 1, 1, except(var(11), or(var(12), var(14), var(15)))),
        move(var(16), library_bottom), move(except(var(11), or(var(12), var(14), var(15), var(16))), hand)))
- card: Mercurial Transformation
  lines: 1
  key: 1ebb1e0be9fbfd1c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        one_of(you,
          and(
            option(1,
              apply(target(1),
                and(lose_all, clear(type), add(type(creature)), clear(colour), add(colour(u)),
                  clear(subtype(creature)), add(subtype(creature, "Frog")), base_power(1), base_toughness(1)),
                end_of_turn)),
            option(2,
              apply(target(1),
                and(lose_all, clear(type), add(type(creature)), clear(colour), add(colour(u)),
                  clear(subtype(creature)), add(subtype(creature, "Octopus")), base_power(4), base_toughness(4)),
                end_of_turn))))))
- card: Mimeofacture
  lines: 2
  key: 607ef6b8537d1063
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(opponents(you))),
        seq(search(21, you, 0, 1, and(in(library), owned_by(controller(target(1))), shares(name, target(1)))),
          put(var(21), under(you)), shuffle(controller(target(1))))))
- card: Mind Bomb
  lines: 1
  key: 46d28e64a2615b35
  means:
  - spell(
      seq(choose(11, players, 0, 3, and(in(hand), owned_by(var(chooser)))), discard(var(11)),
        together(
          for_each(12, players,
            damage(self, var(12), minus(3, count(objects(this_way(event(discarded, any, var(12), any))))))))))
- card: Mind Extraction
  lines: 2
  key: a62c7c2811981673
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          discard(and(in(hand), owned_by(target(1)), shares(colour, var(11)))))))
- card: Mind Grind
  lines: 1
  key: afee2c6aafd1b960
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          seq(dig(12, var(11), x, type(land)), reveal(var(12)), collect("shown", var(12)))),
        move(var("shown"), graveyard)))
  - additional_cost(least_x(1))
- card: Mind Roots
  lines: 1
  key: b8f0ed6bc07cd234
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, target(1), 2, 2, and(in(hand), owned_by(target(1)))), discard(var(11)),
          choose(12, you, 0, 1, and(type(land), objects(this_way(event(discarded, any, any, any))))),
          put(var(12), and(tapped, under(you))))))
- card: Mitotic Manipulation
  lines: 1
  key: 4347c597c9755beb
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), shares(name, in(battlefield)))),
        put(var(12), under(you)), arranged_by(you, move(and(var(11), in(library)), library_bottom))))
- card: Moonlight Bargain
  lines: 1
  key: 021a64ed3f3c0486
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)),
        for_each(12, var(11), offer(you, pay_life(2), nothing, collect("lost", var(12)))),
        move(var("lost"), graveyard), move(except(var(11), var("lost")), hand)))
- card: Morality Shift
  lines: 1
  key: c275fb4da7fde57d
  means:
  - spell(
      seq(
        together(
          seq(move(and(in(library), owned_by(you)), graveyard),
            move(and(in(graveyard), owned_by(you), card), library_bottom_random))),
        shuffle(you)))
- card: Multiple Choice
  lines: 1 2 3 4
  key: e6e66787a59debdd
  means:
  - spell(
      seq(if(either(compare(x, eq, 1), compare(x, ge, 4)), seq(scry(you, 1), draw(you, 1)), nothing),
        if(either(compare(x, eq, 2), compare(x, ge, 4)),
          seq(choose(11, you, 0, 1, players),
            choose(12, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
            move(var(12), hand)),
          nothing),
        if(compare(x, ge, 3),
          create(you, 1,
            token(
              and(name("Elemental Token"), colour(u), colour(r), subtype(creature, "Elemental"), type(creature),
                power(4), toughness(4))),
            nothing),
          nothing)))
- card: Mythos of Snapdax
  lines: 1
  key: a274584a1cd79f64
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(
            remember(16,
              or(
                provided(
                  both(compare(mana_spent(self, value(b)), ge, 1), compare(mana_spent(self, value(r)), ge, 1)),
                  you),
                provided(
                  either(compare(mana_spent(self, value(b)), eq, 0), compare(mana_spent(self, value(r)), eq, 0)),
                  var(11)))),
            choose(12, var(16), 1, 1, and(in(battlefield), non(type(land)), type(artifact), controlled_by(var(11)))),
            choose(13, var(16), 1, 1, and(in(battlefield), type(creature), non(type(land)), controlled_by(var(11)))),
            choose(14, var(16), 1, 1,
              and(in(battlefield), non(type(land)), type(enchantment), controlled_by(var(11)))),
            choose(15, var(16), 1, 1,
              and(in(battlefield), non(type(land)), type(planeswalker), controlled_by(var(11)))),
            collect("kept", or(var(12), var(13), var(14), var(15))))),
        sacrifice(except(and(in(battlefield), non(type(land))), var("kept")))))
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
- card: Odds
  lines: 1
  key: d566d4da072333ea
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        seq(flip_coins(1),
          if(compare(number("heads"), ge, 1), counter(target(1)), copy_spell(you, target(1), new_targets)))))
- card: Officious Interrogation
  lines: 2
  key: f6393f52c86b9960
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        investigate(you, count(and(in(battlefield), type(creature), controlled_by(target(1)))))))
- card: Olórin's Searing Light
  lines: 1 2
  key: c3f3f76f5a946dae
  means:
  - spell(
      seq(
        choose(11, opponents(you), 1, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)),
            stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(var(chooser))))))),
        move(var(11), exile),
        if(compare(count(and(in(graveyard), owned_by(you), card, or(type(instant), type(sorcery)))), ge, 2),
          together(
            for_each(12, opponents(you), damage(self, var(12), sum(power, and(var(11), controlled_by(var(12))))))),
          nothing)))
- card: Omen of Fire
  lines: 1
  key: 85d5b012011c30be
  means:
  - spell(
      seq(move(and(in(battlefield), subtype(land, "Island")), hand),
        choose(11, players, count(and(in(battlefield), colour(w), controlled_by(var(chooser)))),
          count(and(in(battlefield), colour(w), controlled_by(var(chooser)))),
          and(in(battlefield), controlled_by(var(chooser)), or(colour(w), subtype(land, "Plains")))),
        sacrifice(var(11))))
- card: Once and Future
  lines: 1 2
  key: e76e592f06c75629
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card), target(1)),
          seq(
            if(compare(mana_spent(self, value(g)), ge, 3), move(or(target(1), target(2)), hand),
              seq(move(target(1), hand), move(target(2), library_top))),
            move(self, exile)))))
- card: Orim's Touch
  lines: 2
  key: bc100c34e59e16f9
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        shield(event(damage(any), any, any, target(1)), when(exists(and(self, paid(kicker))), 4, 2), end_of_turn)))
- card: Pair o' Dice Lost
  lines: 1
  key: eab9d19cda257d7f
  means:
  - spell(
      seq(roll_two(6), let(11, plus(number(result), number("other"))),
        choose(12, you, 0, unlimited,
          and(in(graveyard), owned_by(you), card, jointly(total_at_most(mana_value, number(11))))),
        move(var(12), hand), move(self, exile)))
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
- card: Phosphorescent Feast
  lines: 1
  key: f7e6ad04dae23abd
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you))), reveal(var(11)),
        gain_life(you, times(2, sum(symbols(g), var(11))))))
- card: Price of Betrayal
  lines: 1
  key: 92701a3f2fb4538f
  means:
  - spell(
      targeting(1, 1, 1,
        or(opponents(you), and(in(battlefield), or(type(artifact), type(creature), type(planeswalker)))),
        remove_among(target(1), any, 0, 5)))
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
- card: Prophecy
  lines: 1 2
  key: d654a1ff907681dd
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, target(1), 1), reveal(var(11)),
          if(exists(and(var(11), type(land))), gain_life(you, 1), nothing), shuffle(target(1)),
          install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever)))))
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
- card: Radiate
  lines: 1
  key: a188556d48f405df
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery)), targets_only(or(players, in(battlefield)))),
        copy_aimed(you, target(1), except(or(players, in(battlefield)), targets_of(target(1))))))
- card: Rally the Horde
  lines: 1
  key: 4127df4c8054a49c
  means:
  - spell(
      seq(
        process(
          seq(repeat(2, seq(top(11, you, 1), move(var(11), exile))), top(12, you, 1), move(var(12), exile),
            if(exists(and(var(12), non(type(land)))), again, nothing))),
        create(you, count(objects(this_way(event(exiled, non(type(land)), any, any)))),
          token(
            and(name("Warrior Token"), colour(r), subtype(creature, "Warrior"), type(creature), power(1),
              toughness(1))),
          nothing)))
- card: Rally the Righteous
  lines: 1
  key: 828ab1dd275be6bd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(11, or(target(1), and(in(battlefield), type(creature), shares(colour, target(1))))),
          untap(var(11)), apply(var(11), pump(2, 0), end_of_turn))))
- card: Reap Intellect
  lines: 1
  key: 71ce3641ce5699f3
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 0, x, and(in(hand), owned_by(target(1)), non(type(land)))), move(var(11), exile),
          if(exists(var(11)),
            seq(
              search(12, you, 0, unlimited,
                and(or(in(graveyard), in(hand), in(library)), owned_by(target(1)), shares(name, var(11)))),
              move(var(12), exile)),
            nothing),
          shuffle(target(1)))))
- card: Believe
  lines: 2
  key: 848f34ab4b63100d
  means:
  - spell(
      seq(top(21, you, 1), reveal(var(21)),
        if(exists(and(var(21), type(creature))), may(you, put(var(21), under(you))), nothing),
        move(and(var(21), in(library)), hand)))
- card: Reign of Terror
  lines: 1
  key: a16cb1cd546ed6b0
  means:
  - spell(
      seq(
        one_of(you,
          and(option(1, destroy_outright(and(in(battlefield), type(creature), colour(g)))),
            option(2, destroy_outright(and(in(battlefield), type(creature), colour(w)))))),
        lose_life(you, times(2, count(objects(this_way(event(moves(battlefield, graveyard), any, any, any))))))))
- card: Reincarnation
  lines: 1
  key: 69a1280149ff3ccd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
            seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(owner(var(object))), card, type(creature))),
              put(var(11), under_owner))),
          once(end_of_turn))))
- card: Remove Enchantments
  lines: 1
  key: edc7beedb004ecbe
  means:
  - spell(
      seq(
        remember(11,
          and(in(battlefield),
            or(and(type(enchantment), controlled_by(you)),
              and(subtype(enchantment, "Aura"),
                attached_to(
                  or(and(in(battlefield), controlled_by(you)),
                    and(in(battlefield), type(creature), attacking, controlled_by(opponents(you))))))))),
        move(and(var(11), owned_by(you)), hand),
        destroy(
          except(
            and(in(battlefield),
              or(and(type(enchantment), controlled_by(you)),
                and(subtype(enchantment, "Aura"),
                  attached_to(
                    or(and(in(battlefield), controlled_by(you)),
                      and(in(battlefield), type(creature), attacking, controlled_by(opponents(you)))))))),
            owned_by(you)))))
- card: Repopulate
  lines: 1
  key: ce0247b7c85baa86
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(graveyard), owned_by(target(1)), card, type(creature)), library_bottom_random),
          shuffle(target(1)))))
- card: Reverse Polarity
  lines: 1
  key: 0463cd1cb44780c2
  means:
  - spell(gain_life(you, times(2, total(this_turn(event(damage(any), type(artifact), any, you))))))
- card: Rhystic Lightning
  lines: 1
  key: c4ef51a953629d9b
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        offer(or(and(target(1), players), controller(and(target(1), in(battlefield)))), mana(pips(generic, 2)),
          damage(self, target(1), 2), damage(self, target(1), 4))))
- card: Rhystic Scrying
  lines: 1
  key: 8d919538e1c8d121
  means:
  - spell(
      seq(draw(you, 3),
        for_each(11, players, offer(var(11), mana(pips(generic, 2)), collect("willing", var(11)), nothing)),
        if(exists(var("willing")), seq(choose(12, you, 3, 3, and(in(hand), owned_by(you))), discard(var(12))),
          nothing)))
- card: Rite of Ruin
  lines: 1
  key: 9dae5b201824105e
  means:
  - spell(
      one_of(you,
        and(
          option(1,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(2,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(3,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(4,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(5,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(6,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(13)))))))
- card: Rites of Initiation
  lines: 1
  key: ad6fbecdcc261b7a
  means:
  - spell(
      seq(choose_value(number, you, up_to(sum(hand_size, you))),
        choose_random(11, you, as_number(choice(number)), and(in(hand), owned_by(you))), discard(var(11)),
        apply(and(in(battlefield), type(creature), controlled_by(you)),
          pump(count(objects(this_way(event(discarded, any, any, any)))), 0), end_of_turn)))
- card: Rofellos's Gift
  lines: 1
  key: 671e18b850bce1a9
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you), colour(g))), reveal(var(11)),
        choose(12, you, count(var(11)), count(var(11)), and(in(graveyard), owned_by(you), card, type(enchantment))),
        move(var(12), hand)))
- card: Role Reversal
  lines: 1
  key: 2d6064b9ba3c2fc3
  means:
  - spell(
      targeting(1, 1, 1, in(battlefield),
        targeting(2, 1, 1,
          except(
            and(in(battlefield),
              or(provided(exists(and(target(1), type(artifact))), type(artifact)),
                provided(exists(and(target(1), type(creature))), type(creature)),
                provided(exists(and(target(1), type(enchantment))), type(enchantment)),
                provided(exists(and(target(1), type(land))), type(land)),
                provided(exists(and(target(1), type(planeswalker))), type(planeswalker)),
                provided(exists(and(target(1), type(battle))), type(battle)))),
            target(1)),
          exchange_control(target(1), target(2)))))
- card: Rousing of Souls
  lines: 1
  key: 7fdde54e0da28884
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        create(you, count(and(var(11), non(type(land)))),
          token(
            and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing),
        draw(players, 1)))
- card: Selvala's Charge
  lines: 1
  key: 680c4ec1c0d099d1
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        create(you, count(and(var(11), non(type(land)))),
          token(
            and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature), power(3),
              toughness(3))),
          nothing),
        draw(players, 1)))
- card: Ruin in Their Wake
  lines: 2
  key: e1c4fa80e9714b78
  means:
  - spell(
      seq(search(21, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(21)),
        if(exists(and(in(battlefield), type(land), controlled_by(you), name("Wastes"))),
          may(you, put(var(21), and(tapped, under(you)))), nothing),
        move(and(var(21), in(library)), hand), shuffle(you)))
- card: Rushed Rebirth
  lines: 1
  key: 74473597caec4b94
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
            seq(
              search(11, you, 0, 1,
                and(in(library), owned_by(you), type(creature), stat(mana_value, lt, sum(mana_value, var(object))))),
              put(var(11), and(tapped, under(you))), shuffle(you))),
          once(end_of_turn))))
- card: Sanity Grinding
  lines: 1
  key: 0cdfb18e33f283f4
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 10), reveal(var(11)), mill(target(1), sum(symbols(u), var(11))),
          arranged_by(you, move(var(11), library_bottom)))))
- card: Savage Punch
  lines: 1 2
  key: 447b9504e9ac4ddf
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, except(and(in(battlefield), type(creature)), controlled_by(you)),
          seq(
            if(exists(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))),
              apply(target(1), pump(2, 2), end_of_turn), nothing),
            fight(target(1), target(2))))))
- card: Scrambleverse
  lines: 1
  key: 2a342b962ba6a911
  means:
  - spell(
      seq(remember(11, and(in(battlefield), non(type(land)))),
        for_each(12, var(11), seq(choose_random(13, you, 1, players), apply(var(12), control(var(13)), forever))),
        untap(var(11))))
- card: Sculpted Sunburst
  lines: 1
  key: 5024d058a462e8b8
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))),
        if(exists(var(11)),
          seq(
            choose(12, opponents(you), 1, 1,
              and(in(battlefield), type(creature), controlled_by(var(chooser)),
                stat(power, le, sum(power, var(11))))),
            move(except(and(in(battlefield), type(creature)), or(var(11), var(12))), exile)),
          nothing)))
- card: Seeds of Innocence
  lines: 1
  key: 93bf3afb0a2480fe
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(artifact))), destroy_outright(var(11)),
        for_each(12, var(11), gain_life(controller(var(12)), sum(mana_value, var(12))))))
- card: Selective Obliteration
  lines: 1
  key: 0bf00ee25e424b24
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(colour, var(11), any),
            collect("kept", and(in(battlefield), controlled_by(var(11)), monocoloured, having(choice(colour)))))),
        move(except(in(battlefield), or(colourless, var("kept"))), exile)))
- card: Shape Anew
  lines: 1
  key: 765cc9f0f5ece16c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        seq(remember(11, controller(target(1))), sacrifice(target(1)), dig(12, var(11), 1, type(artifact)),
          reveal(var(12)), put(and(var(12), type(artifact)), under(var(11))), shuffle(var(11)))))
- card: Sheoldred's Restoration
  lines: 2 3
  key: 83c08c94586c4bc1
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(let(21, sum(mana_value, target(1))), put(target(1), under(you)),
          if(exists(and(self, paid(kicker))), gain_life(you, number(21)), lose_life(you, number(21))),
          move(self, exile))))
- card: Show of Confidence
  lines: 1
  key: 4588c126b45f1ff3
  means:
  - triggered(stack, event(cast, self, you, any),
      repeat(count(except(objects(this_turn(event(cast, or(type(instant), type(sorcery)), you, any))), self)),
        copy_spell(you, self, new_targets)))
- card: Sift Through Sands
  lines: 1 2
  key: cc41f15c35dda7f4
  means:
  - spell(
      seq(draw(you, 2), choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)),
        if(
          both(exists(this_turn(event(cast, name("Peer Through Depths"), you, any))),
            exists(this_turn(event(cast, name("Reach Through Mists"), you, any)))),
          may(you,
            seq(search(12, you, 0, 1, and(in(library), owned_by(you), name("The Unspeakable"))),
              put(var(12), under(you)), shuffle(you))),
          nothing)))
- card: Signal the Clans
  lines: 1
  key: eca5acc39fb04e3c
  means:
  - spell(
      seq(search(11, you, 0, 3, and(in(library), owned_by(you), type(creature))), reveal(var(11)),
        if(both(compare(count(var(11)), eq, 3), compare(most_sharing(name, var(11)), eq, 1)),
          seq(choose_random(12, you, 1, var(11)), move(var(12), hand)), nothing),
        shuffle(you)))
- card: Singularity Rupture
  lines: 1
  key: 71720a643be6ccf4
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        seq(destroy(and(in(battlefield), type(creature))),
          for_each(11, target(1), mill(var(11), half(down, count(and(in(library), owned_by(var(11))))))))))
- card: Sirocco
  lines: 1
  key: fdca200bc0969ae8
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          for_each(11, and(in(hand), owned_by(target(1)), colour(u), type(instant)),
            offer(target(1), pay_life(4), nothing, discard(var(11)))))))
- card: Skull Rend
  lines: 1
  key: 1219fc8e9dac1bd4
  means:
  - spell(
      seq(damage(self, opponents(you), 2),
        choose_random(11, opponents(you), 2, and(in(hand), owned_by(var(chooser)))), discard(var(11))))
- card: Slimefoot's Survey
  lines: 1
  key: 2f10cf3bbbedbd5e
  means:
  - spell(
      seq(
        search(11, you, 0, 2,
          and(in(library), owned_by(you), type(land),
            or(subtype(land, "Plains"), subtype(land, "Island"), subtype(land, "Swamp"), subtype(land, "Mountain"),
              subtype(land, "Forest")))),
        put(var(11), and(tapped, under(you))), shuffle(you),
        top(12, you, distinct(basic_land_type, and(in(battlefield), type(land), controlled_by(you)))),
        reveal(var(12)), choose(13, you, 0, 1, var(12)), move(except(var(12), var(13)), library_bottom_random)))
- card: Spirit Flare
  lines: 1
  key: 6b4e2b2b824d58e2
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you), non(tapped)),
        targeting(2, 1, 1,
          and(in(battlefield), type(creature), controlled_by(opponents(you)), or(attacking, blocking)),
          seq(tap(target(1)),
            if(exists(objects(this_way(event(tapped, any, any, any)))),
              damage(target(1), target(2), sum(power, target(1))), nothing)))))
- card: Spiteful Repossession
  lines: 1
  key: 01084cd8f167e5ae
  means:
  - spell(
      seq(
        together(
          for_each(11, opponents(you),
            damage(self, var(11),
              minus(count(and(in(battlefield), type(land), controlled_by(var(11)))),
                count(and(in(battlefield), type(land), controlled_by(you))))))),
        create(you, total(this_way(event(damage(any), any, any, any))), predefined("Treasure"), nothing)))
- card: Spoils of Evil
  lines: 1
  key: 1dcf07feee81ea9b
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(let(11, count(and(in(graveyard), owned_by(target(1)), card, or(type(artifact), type(creature))))),
          add(you, scaled(number(11), pips(c, 1)), free), gain_life(you, number(11)))))
- card: Spore Cloud
  lines: 1
  key: b00987015e93618a
  means:
  - spell(
      seq(tap(and(in(battlefield), type(creature), blocking)),
        install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn),
        freeze(and(in(battlefield), type(creature), or(attacking, blocking)))))
- card: Tangle
  lines: 1 2
  key: cbfebf6d158fbcef
  means:
  - spell(
      seq(install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn),
        freeze(and(in(battlefield), type(creature), attacking))))
- card: Spry and Mighty
  lines: 1
  key: ca241a8618841c92
  means:
  - spell(
      if(compare(count(and(in(battlefield), type(creature), controlled_by(you))), ge, 2),
        seq(choose(11, you, 2, 2, and(in(battlefield), type(creature), controlled_by(you))),
          let(12, minus(greatest(power, var(11)), least(power, var(11)))), draw(you, number(12)),
          apply(var(11), and(pump(number(12), number(12)), gain(keyword(trample))), end_of_turn)),
        nothing))
- card: Stinging Study
  lines: 1
  key: 476967afda8ba5b0
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(or(in(battlefield), in(command)), commander, owned_by(you))),
        let(12, sum(mana_value, var(11))), draw(you, number(12)), lose_life(you, number(12))))
- card: Stronghold Gambit
  lines: 1
  key: 75676ed7c0dd97a6
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(hand), owned_by(var(chooser)))), reveal(var(11)),
        put(and(var(11), type(creature), stat(mana_value, eq, least(mana_value, and(var(11), type(creature))))),
          under_owner)))
- card: Struggle for Sanity
  lines: 1
  key: aa347c0a71a73ed1
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          process(
            seq(choose(11, target(1), 1, 1, and(in(hand), owned_by(target(1)))), move(var(11), exile),
              collect("kept", found_in(exile, var(11))), choose(12, you, 1, 1, and(in(hand), owned_by(target(1)))),
              move(var(12), exile), collect("lost", found_in(exile, var(12))),
              if(exists(and(in(hand), owned_by(target(1)))), again, nothing))),
          move(var("kept"), hand), move(var("lost"), graveyard))))
- card: Stunning Reversal
  lines: 1 2
  key: 8702b0c6f5bce26b
  means:
  - spell(
      seq(
        install(
          replacement(anywhere, event(loses_game, any, you, any), instead(seq(draw(you, 7), set_life(you, 1)))),
          once(end_of_turn)),
        move(self, exile)))
- card: Sudden Salvation
  lines: 1
  key: e5b3e28aa6a0ad80
  means:
  - spell(
      targeting(1, 0, 3, and(in(graveyard), card, permanent_type, arrived_from(battlefield)),
        seq(put(target(1), and(tapped, under_owner)),
          draw(you, count(and(opponents(you), controller(found_in(battlefield, target(1)))))))))
- card: Sundering Stroke
  lines: 1
  key: b2bfa8f91008cabf
  means:
  - spell(
      targeting(1, 1, 3, any_target,
        dividing(1, 7,
          if(compare(mana_spent(self, value(r)), ge, 7), damage(self, target(1), 7), damage_divided(self, 1)))))
- card: Suspend Aggression
  lines: 1
  key: a82fbb0f0f4b4c20
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(top(11, you, 1), move(or(target(1), var(11)), exile),
          for_each(12, and(card, found_in(exile, or(target(1), var(11)))),
            apply(owner(var(12)), rule(may_play(and(in(exile), var(12)))), end_of_next_turn_of(owner(var(12))))))))
- card: Swallow Whole
  lines: 2
  key: 9452b653ea74d0d1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), tapped),
        seq(move(target(1), exile), put_counters(var(11), pt(1, 1), 1))))
- card: Swell of Courage
  lines: 2
  key: c56eeef554f62a4d
  means:
  - keyword(reinforce(x, mana(and(pips(x, 1), pips(w, 2)))))
- card: Sword-Point Diplomacy
  lines: 1
  key: 00a987d49af62ce9
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        repeat(count(var(11)),
          seq(choose(12, you, 1, 1, except(var(11), var("asked"))), collect("asked", var(12)), let(14, 0),
            for_each(13, opponents(you), offer(var(13), pay_life(3), let(14, 1), nothing)),
            if(compare(number(14), eq, 0), move(var(12), hand), nothing))),
        move(and(var(11), in(library)), exile)))
- card: Teachings of the Archaics
  lines: 1
  key: 66236fa3447d9448
  means:
  - spell(
      if(exists(and(opponents(you), stat(hand_size, ge, plus(sum(hand_size, you), 4)))), draw(you, 3),
        if(exists(and(opponents(you), stat(hand_size, gt, sum(hand_size, you)))), draw(you, 2), nothing)))
- card: Teferi's Response
  lines: 1 2
  key: 9bf43de4e0498ce6
  means:
  - spell(
      targeting(1, 1, 1,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)),
          targets(and(in(battlefield), type(land), controlled_by(you)))),
        seq(remember(11, and(in(battlefield), sources_of(target(1)))), counter(target(1)),
          if(exists(objects(this_way(event(countered, any, any, any)))), destroy(var(11)), nothing), draw(you, 2))))
- card: Temporal Extortion
  lines: 1
  key: a0f7598e1ac54fb4
  means:
  - triggered(stack, event(cast, self, you, any),
      seq(
        for_each(11, players,
          offer(var(11), pay_life(half(up, sum(life, var(11)))), collect("willing", var(11)), nothing)),
        if(exists(var("willing")), counter(self), nothing)))
- card: Truce
  lines: 1
  key: a97a82c86c5654a6
  means:
  - spell(
      seq(
        for_each(11, players,
          one_of(var(11), and(option(1, nothing), option(2, draw(var(11), 1)), option(3, draw(var(11), 2))))),
        for_each(12, players,
          gain_life(var(12), times(2, minus(2, count(objects(this_way(event(drawn, any, var(12), any))))))))))
- card: Tempt with Immortality
  lines: 1
  key: 1ed050b953ddafec
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))), put(var(11), under(you)),
        for_each(12, opponents(you),
          seq(choose(13, var(12), 0, 1, and(in(graveyard), owned_by(var(12)), card, type(creature))),
            collect("raised", var(13)))),
        let(14, count(var("raised"))), put(var("raised"), under_owner),
        repeat(number(14),
          seq(choose(15, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))),
            put(var(15), under(you))))))
- card: Tempt with Reflections
  lines: 1
  key: 8ebda55782cbdf83
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(create(you, 1, copy_of(target(1), nothing), nothing),
          for_each(11, opponents(you), may(var(11), collect("takers", var(11)))),
          create(var("takers"), 1, copy_of(target(1), nothing), nothing),
          repeat(count(var("takers")), create(you, 1, copy_of(target(1), nothing), nothing)))))
- card: Thermal Flux
  lines: 1 4
  key: 165e743c90fde3de
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(battlefield), non(supertype(snow))),
              seq(apply(target(1), add(supertype(snow)), end_of_turn),
                install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever))))),
          mode(2,
            targeting(2, 1, 1, and(in(battlefield), supertype(snow)),
              seq(apply(target(2), remove(supertype(snow)), end_of_turn),
                install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever))))))))
- card: Thought Hemorrhage
  lines: 1
  key: d11e6462afd40268
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_name(you, non(type(land))), reveal(and(in(hand), owned_by(target(1)))),
          damage(self, target(1), times(3, count(and(in(hand), owned_by(target(1)), having(choice(name)))))),
          search(11, you, 0, unlimited, and(or(in(hand), in(library)), owned_by(target(1)), having(choice(name)))),
          move(or(var(11), and(in(graveyard), owned_by(target(1)), card, having(choice(name)))), exile),
          shuffle(target(1)))))
- card: Thraben Exorcism
  lines: 1
  key: e6650bbadf9f65de
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield),
          or(subtype(creature, "Spirit"), and(type(creature), keyword_named(disturb)), type(enchantment))),
        move(target(1), exile)))
- card: Thunderblade Charge
  lines: 2
  key: f7e37cf996f50f98
  means:
  - triggered(graveyard,
      batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any, players)),
      intervening(exists(and(self, in(graveyard))),
        offer(you, mana(and(pips(generic, 2), pips(r, 3))), may(you, cast_now(you, self, unpaid)), nothing)))
- card: Thunderwave
  lines: 1
  key: 28a945ee275aabff
  means:
  - spell(
      seq(roll(20),
        if(compare(number(result), ge, 20),
          damage(self, and(in(battlefield), type(creature), controlled_by(opponents(you))), 6),
          seq(
            if(compare(number(result), ge, 10), choose(11, you, 0, 1, and(in(battlefield), type(creature))),
              nothing),
            if(compare(number(result), ge, 1),
              damage(self, except(and(in(battlefield), type(creature)), var(11)), 3), nothing)))))
- card: Too Evil to Stay Dead
  lines: 2
  key: a5b2e1c29980d58c
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), card, type(creature),
          or(stat(mana_value, le, 4), provided(exists(and(self, paid(teamwork))), type(creature)))),
        put(target(1), under(you))))
- card: Triton Tactics
  lines: 1
  key: b3ed574a6b1ec77c
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(0, 3), end_of_turn), untap(target(1)),
          install(
            triggered(anywhere, event(begins(end_combat), any, any, any),
              seq(
                remember(11,
                  and(in(battlefield), type(creature),
                    others(this_turn(event(blocks_creature, target(1), any, any))))),
                tap(var(11)), freeze(var(11)))),
            once(end_of_turn)))))
- card: Tunnel Vision
  lines: 1
  key: ffec8d62ca521fd9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_name(you, any), dig(11, target(1), 1, having(choice(name))), reveal(var(11)),
          if(exists(and(var(11), having(choice(name)))), move(except(var(11), having(choice(name))), graveyard),
            shuffle(target(1))))))
- card: Turn the Earth
  lines: 1
  key: c950ac264730f627
  means:
  - spell(
      targeting(1, 0, 3, and(in(graveyard), card),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          gain_life(you, 2))))
- card: Turtle Tracks
  lines: 1
  key: 819dc8e8d7b44ae4
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        seq(for_each(11, and(target(1), able_to_search), may(var(11), collect("takers", var(11)))),
          search(12, var("takers"), 0, 1, and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
          put(var(12), under_owner), shuffle(var("takers")))))
- card: Turtles in Time
  lines: 1 2
  key: e60a4d4d343a73f8
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), hand),
        for_each(11, players, may(var(11), collect("takers", var(11)))),
        move(and(or(in(hand), in(graveyard)), owned_by(var("takers"))), library_bottom_random),
        shuffle(var("takers")), draw(var("takers"), 7), move(self, exile)))
- card: Undergrowth
  lines: 2
  key: 3612e74c1044c1e9
  means:
  - spell(
      if(exists(and(self, paid(optional))),
        install(
          replacement(anywhere, event(damage(combat), except(any, and(type(creature), colour(r))), any, any),
            prevent(all)),
          end_of_turn),
        install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn)))
- card: Unexpected Request
  lines: 1
  key: b0a4197f3c4a637d
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), control(you), end_of_turn), untap(target(1)),
          apply(target(1), gain(keyword(haste)), end_of_turn),
          choose(11, you, 0, 1, and(in(battlefield), subtype(artifact, "Equipment"), controlled_by(you))),
          attach(var(11), target(1)),
          if(exists(and(var(11), attached_to(target(1)))),
            install(triggered(anywhere, event(begins(end), any, any, any), unattach(var(11))), once(forever)),
            nothing))))
- card: Unforge
  lines: 1
  key: 313856807f746f63
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), subtype(artifact, "Equipment")),
        seq(remember(11, and(in(battlefield), type(creature), bearing(target(1)))), destroy(target(1)),
          damage(self, var(11), 2))))
- card: Urgent Necropsy
  lines: 1
  key: 1401e734d3c9eaeb
  means:
  - additional_cost(collect_evidence(you, sum(mana_value, targets_of(self))))
- card: Valgavoth's Onslaught
  lines: 1
  key: 0cf0cffb51b4a90d
  means:
  - spell(
      seq(repeat(x, manifest_dread(you)),
        put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), x)))
- card: Verdant Command
  lines: 1
  key: 4a936e59ed02e3f3
  means:
  - spell(
      modal(2, 2,
        and(
          mode(1,
            targeting(1, 1, 1, players,
              create(target(1), 2,
                token(
                  and(name("Squirrel Token"), colour(g), subtype(creature, "Squirrel"), type(creature), power(1),
                    toughness(1))),
                tapped))),
          mode(2,
            targeting(2, 1, 1, and(stacked(activated), ability_kind(loyalty), from_source(type(planeswalker))),
              counter(target(2)))),
          mode(3, targeting(3, 1, 1, and(in(graveyard), card), move(target(3), exile))),
          mode(4, targeting(4, 1, 1, players, gain_life(target(4), 3))))))
- card: Verdant Mastery
  lines: 2
  key: 51ef3f54b31bb50f
  means:
  - spell(
      seq(search(21, you, 0, 4, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(21)),
        if(both(exists(and(self, paid(printed_alternative))), exists(var(21))),
          seq(choose(22, you, 1, 1, var(21)), choose(23, you, 1, 1, opponents(you)),
            put(var(22), and(tapped, under(var(23))))),
          nothing),
        choose(24, you, 2, 2, except(var(21), var(22))), put(var(24), and(tapped, under(you))),
        move(except(var(21), or(var(22), var(24))), hand), shuffle(you)))
- card: Vigorous Charge
  lines: 2
  key: 35e6da923f8157dd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), gain(keyword(trample)), end_of_turn),
          if(exists(and(self, paid(kicker))),
            install(triggered(anywhere, event(deals(combat), target(1), any, any), gain_life(you, number(amount))),
              end_of_turn),
            nothing))))
- card: Visions
  lines: 1
  key: 485035a3e30f2a16
  means:
  - spell(targeting(1, 1, 1, players, seq(top(11, target(1), 5), reveal(var(11)), may(you, shuffle(target(1))))))
- card: Visions of Dread
  lines: 1
  key: f205a23353a43ad6
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(choose(11, target(1), 1, 1, and(in(graveyard), owned_by(target(1)), card, type(creature))),
          put(var(11), under(you)))))
- card: Vivien's Invocation
  lines: 1
  key: 97fc50bacefc4ff8
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        put(var(12), under(you)), move(and(var(11), in(library)), library_bottom_random),
        remember(13, and(type(creature), found_in(battlefield, var(12)))),
        if(exists(var(13)),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
              damage(var(13), target(1), sum(power, var(13))))),
          nothing)))
- card: Welcome the Dead
  lines: 1
  key: 557c9b5154f3df2d
  means:
  - spell(
      seq(draw(you, 2), choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)), lose_life(you, 2),
        create(you,
          plus(count(objects(this_turn(event(moves(hand, graveyard), owned_by(you), any, any)))),
            count(objects(this_turn(event(moves(library, graveyard), owned_by(you), any, any))))),
          token(
            and(name("Zombie Druid Token"), colour(b), subtype(creature, "Zombie"), subtype(creature, "Druid"),
              type(creature), power(2), toughness(2))),
          tapped)))
- card: Wicked Slumber
  lines: 2
  key: 093ed6d11c695e7f
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        seq(tap(target(1)), choose(21, you, 1, 1, target(1)), put_counters(var(21), "stun", 1),
          choose(22, you, 1, 1, target(1)), put_counters(var(22), "stun", 1))))
- card: Wild Shape
  lines: 1
  key: fc2b0e350727b354
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(1),
                and(base_power(1), base_toughness(3), clear(subtype(creature)), add(subtype(creature, "Turtle")),
                  gain(keyword(hexproof))),
                end_of_turn))),
          mode(2,
            targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(2),
                and(base_power(1), base_toughness(5), clear(subtype(creature)), add(subtype(creature, "Spider")),
                  gain(keyword(reach))),
                end_of_turn))),
          mode(3,
            targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(3),
                and(base_power(3), base_toughness(3), clear(subtype(creature)), add(subtype(creature, "Elephant")),
                  gain(keyword(trample))),
                end_of_turn))))))
- card: Winnow
  lines: 1 2
  key: 6dc2ceba2cc390d5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(
          if(exists(except(and(in(battlefield), shares(name, target(1))), target(1))), destroy(target(1)), nothing),
          draw(you, 1))))
- card: Winter Blast
  lines: 1
  key: 458d2f3a14cd24f8
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(creature)),
        seq(tap(target(1)), damage(self, and(target(1), keyword(flying)), 2))))
- card: Wretched Banquet
  lines: 1
  key: aded37b7e770a717
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        if(none(and(in(battlefield), type(creature), stat(power, lt, sum(power, target(1))))), destroy(target(1)),
          nothing)))
- card: Write into Being
  lines: 1
  key: 8d5c40e2365add42
  means:
  - spell(
      seq(top(11, you, 2), reveal(var(11)), choose(12, you, 1, 1, var(11)), remember(13, except(var(11), var(12))),
        manifest(you, var(12)), one_of(you, and(option(1, nothing), option(2, move(var(13), library_bottom))))))
- card: Wyll's Reversal
  lines: 1
  key: ce13fe5c3a0d90f4
  means:
  - spell(
      targeting(1, 1, 1, and(or(spell, stacked(activated), stacked(triggered)), targets(any)),
        seq(roll(20),
          let(11, plus(number(result), greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
          if(compare(number(11), ge, 1), retarget(you, target(1)), nothing),
          if(compare(number(11), ge, 15), copy_spell(you, target(1), new_targets), nothing))))
- card: You Look Upon the Tarrasque
  lines: 1
  key: e4dd773d4197283c
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            install(
              replacement(anywhere,
                event(damage(combat), any, any, or(you, and(in(battlefield), type(creature), controlled_by(you)))),
                prevent(all)),
              end_of_turn)),
          mode(2,
            targeting(1, 1, 1, and(in(battlefield), type(creature)),
              seq(apply(target(1), and(pump(5, 5), gain(keyword(indestructible))), end_of_turn),
                ongoing(target(1), rule(lure(and(type(creature), controlled_by(opponents(you))))), end_of_turn)))))))
- card: Gaea's Balance
  lines: 2
  key: d019c4fbc5a4666c
  means:
  - spell(
      seq(search(21, you, 0, 1, and(in(library), owned_by(you), type(land), subtype(land, "Plains"))),
        search(22, you, 0, 1, except(and(in(library), owned_by(you), type(land), subtype(land, "Island")), var(21))),
        search(23, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Swamp")), or(var(21), var(22)))),
        search(24, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Mountain")),
            or(var(21), var(22), var(23)))),
        search(25, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Forest")),
            or(var(21), var(22), var(23), var(24)))),
        put(or(var(21), var(22), var(23), var(24), var(25)), under(you)), shuffle(you)))
- card: Clarion Ultimatum
  lines: 1
  key: bd4b78f4c1048a76
  means:
  - spell(
      seq(choose(11, you, 5, 5, and(in(battlefield), controlled_by(you))),
        for_each(13, var(11),
          may(you,
            seq(
              search(12, you, 0, 1, except(and(in(library), owned_by(you), shares(name, var(13))), var("found"))),
              collect("found", var(12))))),
        put(var("found"), and(tapped, under(you))), shuffle(you)))
- card: Dichotomancy
  lines: 1
  key: b454ddbca7b18386
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          for_each(11, and(in(battlefield), tapped, non(type(land)), controlled_by(target(1))),
            seq(
              search(12, you, 0, 1,
                except(and(in(library), owned_by(target(1)), shares(name, var(11))), var("found"))),
              collect("found", var(12)))),
          put(var("found"), under(you)), shuffle(target(1)))))
- card: Blessing of Frost
  lines: 1
  key: 1f97c3b86c9cc85c
  means:
  - spell(
      seq(
        distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1),
          mana_spent_from(self, supertype(snow))),
        draw(you, count(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))))))
- card: Drain Life
  lines: 2
  key: e3ec976f92974072
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(
          let(21, when(exists(and(target(1), players)), sum(life, target(1)), sum(counters("loyalty"), target(1)))),
          damage(self, target(1), x), let(22, total(this_way(event(damage(any), any, any, any)))),
          if(exists(and(target(1), or(players, type(planeswalker)))),
            let(22, when(compare(number(22), le, number(21)), number(22), number(21))), nothing),
          if(exists(and(target(1), type(creature))),
            let(22, when(compare(number(22), le, sum(toughness, target(1))), number(22), sum(toughness, target(1)))),
            nothing),
          gain_life(you, number(22)))))
- card: Interdict
  lines: 1 2
  key: 47101831d5a4b69f
  means:
  - spell(
      targeting(1, 1, 1,
        and(stacked(activated),
          from_source(and(permanent_source, or(type(artifact), type(creature), type(enchantment), type(land))))),
        seq(remember(11, and(in(battlefield), sources_of(target(1)))), counter(target(1)),
          apply(var(11), rule(cant_activate(all)), end_of_turn), draw(you, 1))))
- card: Journey for the Elixir
  lines: 1
  key: 846151743398c788
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))),
        if(none(var(11)),
          choose(12, you, 1, 1, and(in(graveyard), owned_by(you), card, supertype(basic), type(land))), nothing),
        search(13, you, 0, 1, and(in(library), owned_by(you), name("Jiang Yanggu"))),
        if(none(var(13)), choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, name("Jiang Yanggu"))),
          nothing),
        reveal(or(var(11), var(12), var(13), var(14))), move(or(var(11), var(12), var(13), var(14)), hand),
        shuffle(you)))
- card: Gale's Redirection
  lines: 1
  key: 5803160b82ec6e3d
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(let(11, sum(mana_value, target(1))), move(target(1), exile), remember(12, found_in(exile, target(1))),
          roll(20),
          if(compare(plus(number(result), number(11)), ge, 15),
            apply(you, rule(may_cast(and(in(exile), var(12)), unpaid)), forever),
            apply(you, rule(may_cast(and(in(exile), var(12)), any_colour_price)), forever)))))
- card: Open the Omenpaths
  lines: 1
  key: 51d673efee37f980
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            one_of(you,
              and(
                option(1,
                  add(you, fixed(and(pips(w, 2), pips(u, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(2,
                  add(you, fixed(and(pips(w, 2), pips(b, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(3,
                  add(you, fixed(and(pips(w, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(4,
                  add(you, fixed(and(pips(w, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(5,
                  add(you, fixed(and(pips(u, 2), pips(b, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(6,
                  add(you, fixed(and(pips(u, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(7,
                  add(you, fixed(and(pips(u, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(8,
                  add(you, fixed(and(pips(b, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(9,
                  add(you, fixed(and(pips(b, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(10,
                  add(you, fixed(and(pips(r, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment))))))))),
          mode(2, apply(and(in(battlefield), type(creature), controlled_by(you)), pump(1, 0), end_of_turn)))))
- card: Fade Away
  lines: 1
  key: b3616e30f7d21de9
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(let(12, 0),
            repeat(count(and(in(battlefield), type(creature), controlled_by(var(11)))),
              offer(var(11), mana(pips(generic, 1)), nothing, let(12, plus(number(12), 1)))),
            choose(13, var(11), number(12), number(12), and(in(battlefield), controlled_by(var(11)))),
            collect("lost", var(13)))),
        sacrifice(var("lost"))))
- card: The Last Ronin's Technique
  lines: 2
  key: 96c85118bbec0518
  means:
  - spell(
      if(exists(and(self, paid(sneak))),
        create(you, 3,
          token(
            and(name("Ninja Turtle Spirit Token"), colour(w), subtype(creature, "Ninja"),
              subtype(creature, "Turtle"), subtype(creature, "Spirit"), type(creature), power(1), toughness(1))),
          and(tapped, attacking)),
        create(you, 3,
          token(
            and(name("Ninja Turtle Spirit Token"), colour(w), subtype(creature, "Ninja"),
              subtype(creature, "Turtle"), subtype(creature, "Spirit"), type(creature), power(1), toughness(1))),
          nothing)))
- card: Systems Override
  lines: 1
  key: 832e7a1cfebd534b
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature))),
        seq(apply(target(1), control(you), end_of_turn), untap(target(1)),
          apply(target(1), gain(keyword(haste)), end_of_turn),
          if(exists(and(target(1), subtype(artifact, "Spacecraft"))),
            seq(put_counters(target(1), "charge", 10),
              if(exists(objects(this_way(event(counters_put("charge"), any, any, any)))),
                install(
                  triggered(anywhere, event(begins(end), any, any, any), remove_counters(target(1), "charge", 10)),
                  once(forever)),
                nothing)),
            nothing))))
- card: Suppress
  lines: 1
  key: be0dc2fd8f8e5bce
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(hand), owned_by(target(1))), exile_face_down),
          remember(11, found_in(exile, objects(this_way(event(exiled, any, any, any))))),
          during_next_turn(target(1),
            install(triggered(anywhere, event(begins(end), any, any, any), move(and(var(11), in(exile)), hand)),
              once(end_of_turn))))))
