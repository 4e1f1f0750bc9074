% Keywords that stand for an ability that triggers on an attack. Most derive on_attack(Keyword, Body).

%! attacked_this_combat(Player, Foe) [state, ignored as history]: The player has attacked that player in this
%!   combat. It
%!   is kept only if some card has melee.

% CR 702.39a: provoke may untap a defending creature and force it to block.
on_attack(provoke,
        targeting(1, 1, 1, Foe,
            may(you, seq(apply(target(1), rule(must_block(self)), end_of_combat), untap(target(1)))))) :-
    keyword(provoke), Foe = and(in(battlefield), and(type(creature), controlled_by(defending_player))).

% CR 702.83a: exalted helps a lone attacker.
means(exalted, 1,
        triggered(battlefield, event(attacks_alone, controlled_by(you), any, any),
            apply(var(object), pump(1, 1), end_of_turn))) :-
    keyword(exalted).

% CR 702.86a: annihilator makes the defending player sacrifice permanents.
on_attack(annihilator(Number),
        seq(choose(victims, defending_player, Number, Number, Theirs), sacrifice(var(victims)))) :-
    keyword(annihilator(Number)), Theirs = and(in(battlefield), controlled_by(var(chooser))).

% CR 702.91a: battle cry helps the other attackers.
on_attack(battle_cry, apply(except(and(in(battlefield), attacking), self), pump(1, 0), end_of_turn)) :-
    keyword(battle_cry).

% CR 702.105a: dethrone, on attacking a player whom nobody leads in life.
means(dethrone, 1,
        triggered(battlefield, event(attacks, self, any, Leader), put_counters(self, pt(1, 1), 1))) :-
    keyword(dethrone), Leader = and(players, stat(life, ge, greatest(life, players))).

% CR 702.116a: myriad may send a copy against each other opponent, until the end of combat.
on_attack(myriad,
        seq(choose(foes, you, 0, unlimited, except(opponents(you), defending_player)),
            seq(Copy, seq(send_tokens, Exile)))) :-
    keyword(myriad), Copy = seq(create(you, count(var(foes)), copy_of(self, nothing), tapped), name_tokens),
    Exile = if(exists(var(tokens)), at_next(end_combat, move(var(tokens), exile)), nothing).
% CR 702.116a: the copies enter together and are dealt out among those opponents.
% Each attacks its player, or a planeswalker of theirs.
sent_token(Token, Foe) :-
    do(send_tokens, _), token_made_for(Token, Foe), creature(Token), controls(Player, Token), active(Player).
1 { aims_token(Token, Defender) :
        defending_player_for(Foe, Defender), attackable(Defender), not has(Defender, type(battle)) } 1 :-
    sent_token(Token, Foe).
joins_attack(Token, Defender) :- aims_token(Token, Defender).

% CR 702.121a: melee counts the opponents whom its controller attacked this combat.
on_attack(melee, apply(self, pump(count(engaged_foes), count(engaged_foes)), end_of_turn)) :- keyword(melee).
add(attacked_this_combat(Player, Foe)) :- attacks_with(Player, _, Foe), player(Foe), mentions("melee").
del(attacked_this_combat(Player, Foe)) :- do(end_combat_phase, _), attacked_this_combat(Player, Foe).
is(engaged_foes, Context, Foe) :-
    need(engaged_foes, Context), var(Context, you, Player), attacked_this_combat(Player, Foe).

% CR 702.134a: mentor puts a counter on a weaker attacker.
on_attack(mentor,
        targeting(1, 1, 1, and(in(battlefield), and(attacking, stat(power, lt, sum(power, self)))),
            put_counters(target(1), pt(1, 1), 1))) :-
    keyword(mentor).

% CR 702.147a: a decayed creature cannot block, and is sacrificed after it attacks.
on_attack(decayed, at_next(end_combat, sacrifice(self))) :- keyword(decayed).
means(decayed, 2, continuous(battlefield, self, rule(cant_block))) :- keyword(decayed).

% CR 702.149a: training gives a counter if a stronger creature attacks alongside.
means(training, 1,
        triggered(battlefield, event(attacks, provided(exists(Stronger), self), any, any),
            put_counters(self, pt(1, 1), 1))) :-
    keyword(training), Stronger = and(in(battlefield), and(attacking, stat(power, gt, sum(power, self)))).

% CR 702.154a: as it attacks, enlist may tap another creature, to gain its power.
enlisting(fresh(enlist(Creature, Id)), Creature) :-
    do(choose_declaration(attackers), _), in_declaration(Creature), ability(Creature, Id, keyword(enlist)).
spawn(New, on(Creature)) :- enlisting(New, Creature).
then(consequences,
        seq(choose(recruit, you, 0, 1, and(able_recruit, controlled_by(you))),
            if(exists(var(recruit)), seq(tap(var(recruit)), reflexive(Grow)), nothing)),
        New) :-
    enlisting(New, _), Grow = apply(self, pump(sum(power, var(recruit)), 0), end_of_turn).
% CR 702.154a: that one must be untapped, not attacking and not summoning sick.
passes_test(able_recruit, Creature) :-
    asked(able_recruit), creature(Creature), not tapped(Creature), not declaration(Creature, _),
    not summoning_sick(Creature, _).

% CR 702.181a: mobilize brings attacking Warriors that last until the end step.
on_attack(mobilize(Number),
        seq(create(you, Number, token(Warrior), and(tapped, attacking)),
            seq(name_tokens, at_next(end, sacrifice(and(var(tokens), controlled_by(you))))))) :-
    keyword(mobilize(Number)),
    Warrior = and(name("Warrior Token"), and(type(creature),
        and(subtype(creature, "Warrior"), and(colour(r), and(power(1), toughness(1)))))).

% CR 702.189a: firebending adds red mana that stays until the end of combat.
on_attack(firebending(Amount), add(you, scaled(Amount, pips(r, 1)), kept_in_combat(free))) :-
    keyword(firebending(Amount)).
