% What looks at the things that a payment left open (open_payments.lp). Skipping other ways to pay is sound
% only if every such look is reported here, so that the question is asked again with that told apart.
% A test lists every rule that reads whether a permanent is tapped, a pool or a life total, so none is missed.

% Whatever reads whether a marked source is tapped looks at it.
maybe_tapped(Object, Number) :- spared_source(Object, Number), payments(Number), context(_).
looks(source(Object)) :- maybe_tapped(Object, _), reads_tapped(Object).
% CR 508.1a, 509.1a: attacking and blocking do.
reads_tapped(Object) :- spared_source(Object, _), would_attack(Object).
reads_tapped(Object) :- spared_source(Object, _), would_block(Object).
% CR 107.5, 107.6: so do {T} and {Q} in a cost. Using a source as its payment planned is no look at it.
reads_tapped(Object) :-
    spared_source(Object, _), not paying_mana(_), not follows_plan,
    demands(Object, _, _, (tap_symbol; untap_symbol)).
reads_tapped(Object) :- spared_source(Object, _), not follows_plan, paying_source(Object).
follows_plan :- do(draw_prepaid(_, _), _).
follows_plan :- context(Context), bound(Context, prepaid, yes).
% CR 701.26a, 701.26b, 701.19a: so do tapping, untapping and regenerating it.
reads_tapped(Object) :- do((tap(Things); untap(Things)), _), acted(Things, Object).
reads_tapped(Object) :- spared_source(Object, _), regenerating(Object).
% CR 702.122a, 702.154a: so do crewing and enlisting.
reads_tapped(Object) :- do(muster(_, _), _), payer(Player), controls(Player, Object), creature(Object).
reads_tapped(Object) :- spared_source(Object, _), asked(able_recruit), creature(Object).

% A description that asks whether it is tapped hinges on that, unless the object fails some other part of it.
hinges_on_tapped(Test, Context, Object) :-
    maybe_tapped(Object, _), need(Test, Context), Test = (tapped; non(tapped)).
might_pass_test(Things, Context, Object) :- hinges_on_tapped(Things, Context, Object).
might_pass_test(Things, Context, Object) :- hinges_on_tapped(_, Context, Object), is(Things, Context, Object).
hinges_on_tapped(and(Left, Right), Context, Object) :-
    hinges_on_tapped((Left; Right), Context, Object), need(and(Left, Right), Context),
    might_pass_test(Left, Context, Object), might_pass_test(Right, Context, Object).
% Such a test is a look, unless it is only part of a longer description.
conjunct((Left; Right), Context) :- hinges_on_tapped(_, Context, _), need(and(Left, Right), Context).
reads_tapped(Object) :- hinges_on_tapped(Test, Context, Object), not conjunct(Test, Context).
% It is one even then, if an instruction or another rule could ask it by itself.
reads_tapped(Object) :- asked_alone(Test, Context), hinges_on_tapped(Test, Context, Object).
asked_alone(Test, Context) :- hinges_on_tapped(Test, Context, _), subject(Test).
asked_alone(Test, Context) :- hinges_on_tapped(Test, Context, _), tests_particular(Test, Context).
% So could a pattern, a static ability or another form of description.
asked_alone(Test, Context) :- hinges_on_tapped(Test, Context, _), role(Test, Context, _).
asked_alone(Test, Context) :- hinges_on_tapped(Test, Context, _), described(_, Context, Test, _, _).
asked_alone(Test, Context) :-
    hinges_on_tapped(Test, Context, _),
    need((or(Test, _); or(_, Test); except(Test, _); except(_, Test); provided(_, Test); exists(Test);
        none(Test); count(Test); sum(_, Test); greatest(_, Test); least(_, Test); bearing(Test);
        attached_to(Test)), Context).

% CR 502.3: after an untap step that nothing watches or limits, it is untapped however the payment went.
untaps_anyway(Object) :-
    do(untap_permanents, _), spared_source(Object, _), active(Player), controls(Player, Object).
del(spared_source(Object, Number)) :- untaps_anyway(Object), spared_source(Object, Number).
% It matters there if the source may not untap.
reads_tapped(Object) :- untaps_anyway(Object), kept_tapped(Object).
reads_tapped(Object) :- untaps_anyway(Object), subject_to(Object, may_stay_tapped, _).
reads_tapped(Object) :- untaps_anyway(Object), subject_to(_, untap_limit(_, _), _).
% It also matters if untapping is watched or replaced, or if the source untaps in other players' steps.
reads_tapped(Object) :- untaps_anyway(Object), watching(untapped).
reads_tapped(Object) :- untaps_anyway(Object), intercepting(untapped).
reads_tapped(Object) :- do(untap_permanents, _), subject_to(Object, untaps_with_others, _).

% CR 601.2g: a later payment by the same player depends on all that the earlier one left.
looks(payment(Number)) :-
    paying_mana(Player), maybe_tapped(Object, Number), has(Object, controller(Player)).
looks(payment(Number)) :- spared_mana(Player, Number), payments(Number), reads_pool(Player).
reads_pool(Player) :- paying_mana(Player).
% So does a card that counts or doubles unspent mana.
reads_pool(Player) :- spared_mana(Player, _), need(unspent(_, _), _).
reads_pool(Player) :- spared_mana(Player, _), need_bundle(as_unspent, _).
% CR 106.4: a pool empties as a step ends, unless something keeps its mana.
reads_pool(Player) :- do(next_step, _), spared_mana(Player, _), subject_to(Player, keeps_mana(_), _).
reads_pool(Player) :- do(next_step, _), spared_mana(Player, _), subject_to(Player, mana_becomes(_), _).
looks(payment(Number)) :- leaves_payment_open(Number), limit_on_hand(kept(_); kept_in_combat(_)).
del(spared_mana(Player, Number)) :- do(next_step, _), spared_mana(Player, Number).

% A card may ask which mana was spent.
looks(payment(Number)) :- payments(Number), need(colours_spent, _), context(_).
looks(payment(Number)) :- payments(Number), need(convokers, _), context(_).
looks(payment(Number)) :- payments(Number), need(mana_spent(_, Values), _), Values != any, context(_).
looks(payment(Number)) :- payments(Number), need(mana_spent_from(_, _), _), context(_).
% CR 700.14, 702.51a: or how much of it was mana, and not an aid such as convoke.
looks(payment(Number)) :- spared_amount(Number), need(mana_spent(_, any), _), context(_).
looks(payment(Number)) :- spared_amount(Number), do(finish_casting, _), watching(expends(_)).

% Whatever reads a life total looks at each payment that might have cost that team life.
life_slack(Team, Slack) :-
    spared_life(Team, _, _), Slack = #sum { Life, Number : spared_life(Team, Life, Number) }.
looks(payment(Number)) :- spared_life(Team, _, Number), payments(Number), reads_life(Team), context(_).
% CR 704.5a, 119.4: a state-based action or a cost reads it only if the difference could use it up.
reads_life(Team) :- checking, life_slack(Team, Slack), life(Team, Life), Life <= Slack.
reads_life(Team) :-
    life_slack(Team, Slack), pays_life(Player, Number), team(Player, Team), life(Team, Life),
    Life - Slack < Number.
% Teammates who pay at the same time may use it up together.
reads_life(Team) :- life_slack(Team, _), pays_life(Player, _), team(Player, Team), gathered_in(_).
% So does whatever measures, sets or exchanges a total, or keeps it from falling.
reads_life(Team) :- spared_life(Team, _, _), measured(life).
reads_life(Team) :- spared_life(Team, _, _), do((set_life(_, _); exchange_life(_, _)), _).
reads_life(Team) :- spared_life(Team, _, _), subject_to(_, life_floor(_), _).
% So does the start of a turn, if a card will look back at the one that ended.
reads_life(Team) :- spared_life(Team, _, _), do(begin_turn, _), mentions("last_turn").
% So does a look back at this turn's damage or loss of life.
reads_life(Team) :-
    spared_life(Team, _, _),
    need(this_turn(event((life_lost; damage(any; noncombat); damaged(any; noncombat); deals(any; noncombat)),
        _, _, _)), _).
