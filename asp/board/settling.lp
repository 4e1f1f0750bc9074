% The amounts and references in a change are settled before it is applied. That happens for static abilities
% as the layers reach them (CR 611.3a), and for spells and abilities as they resolve (CR 611.2d).

%! unsettled(Context, Change): A rule derives this to have the terms in the change worked out in the context.
%! settling(Context, Object, Change): It derives this too, for each object that the change is to be made to.
%! settles(Context, Object, Change, Settled): The answer: the change with plain numbers, players and qualities
%!   in place of its terms.

% Power and toughness.

% Amounts are worked out in layers 7a to 7c, and when an effect is created.
sizing :- working_on(defined_size; base_size; bonuses).
sizing :- fixed_now(_).
need(Amount, Context) :-
    sizing,
    unsettled(Context, (pump(Amount, _); pump(_, Amount); base_power(Amount); base_toughness(Amount))).
settled_amount(Context, Object, Amount, Number) :-
    sizing,
    settling(Context, Object, (pump(Amount, _); pump(_, Amount); base_power(Amount); base_toughness(Amount))),
    amount(Amount, Context, Number), not below_zero(Context, Amount).
% CR 107.1b: a bonus or penalty that is worked out as less than nothing is 0.
below_zero(Context, Amount) :-
    unsettled(Context, (pump(Amount, _); pump(_, Amount))), Amount = (sum(_, _); minus(_, _)),
    amount(Amount, Context, Number), Number < 0.
below_zero(Context, negative(Amount)) :-
    unsettled(Context, (pump(negative(Amount), _); pump(_, negative(Amount)))),
    amount(Amount, Context, Number), Number < 0.
settled_amount(Context, Object, Amount, 0) :- below_zero(Context, Amount), settling(Context, Object, _).
% An amount may be each object's own, such as its mana value. CR 107.1b: as a penalty, that too stops at 0.
measured(Stat) :- need(own(Stat), _).
settled_amount(Context, Object, own(Stat), Number) :-
    need(own(Stat), Context), settling(Context, Object, _), measure(Stat, Object, Number).
settled_amount(Context, Object, negative(own(Stat)), -(Number + |Number|) / 2) :-
    need(negative(own(Stat)), Context), settled_amount(Context, Object, own(Stat), Number).
% Or it may be worked out for each permanent apart (each_affected.lp).
settled_amount(Context, Object, for_affected(Amount), Number) :-
    need(for_affected(Amount), Context), settling(Context, Object, _),
    amount(Amount, for_one(Context, Object), Number).
% Any other use of such an amount is refused.
unsupported(amount_of_each_object(Amount)) :-
    need(own(_), Context), settling(Context, Object, (pump(Amount, _); pump(_, Amount); base_power(Amount))),
    has(Object, type(creature)), not settled_amount(Context, Object, Amount, _).
% The change is settled with those numbers.
settles(Context, Object, pump(Power, Toughness), pump(One, Two)) :-
    settling(Context, Object, pump(Power, Toughness)), settled_amount(Context, Object, Power, One),
    settled_amount(Context, Object, Toughness, Two).
settles(Context, Object, base_power(Amount), base_power(Number)) :-
    settling(Context, Object, base_power(Amount)), settled_amount(Context, Object, Amount, Number).
settles(Context, Object, base_toughness(Amount), base_toughness(Number)) :-
    settling(Context, Object, base_toughness(Amount)), settled_amount(Context, Object, Amount, Number).

% Control.

% CR 800.4b: control never goes to a player who has left.
need(Who, Context) :- unsettled(Context, control(Who)).
settles(Context, Object, control(Who), control(Player)) :-
    settling(Context, Object, control(Who)), is(Who, Context, Player), playing(Player).

% Choices.

% "The chosen colour" or "the chosen type" is the one that was chosen for the effect.
need(choice(Aspect), Context) :- unsettled(Context, add_chosen(Aspect)).
settles(Context, Object, add_chosen(colour), add(colour(Colour))) :-
    settling(Context, Object, add_chosen(colour)), is(choice(colour), Context, Colour).
settles(Context, Object, add_chosen(Aspect), add(Value)) :-
    settling(Context, Object, add_chosen(Aspect)), Aspect != colour, is(choice(Aspect), Context, Value).

% Protection or hexproof may be from a chosen colour or type.
gains_quality(Change, Quality, Context) :-
    unsettled(Context, Change), Change = gain(keyword(protection(Quality); hexproof_from(Quality))).
chosen_quality(Quality, Aspect, Context) :-
    gains_quality(_, Quality, Context), Quality = (having(choice(Aspect)); and(_, having(choice(Aspect)))).
by_choice(Change) :- gains_quality(Change, Quality, _), chosen_quality(Quality, _, _).
need(choice(Aspect), Context) :- chosen_quality(_, Aspect, Context).
% The choice is written into the quality, since the object that gains the ability made no choice.
named_quality(having(choice(Aspect)), Context, colour(Colour)) :-
    chosen_quality(_, Aspect, Context), is(choice(Aspect), Context, Colour), colour(Colour).
named_quality(having(choice(Aspect)), Context, Value) :-
    chosen_quality(_, Aspect, Context), is(choice(Aspect), Context, Value), not colour(Value),
    not player(Value).
named_quality(and(Test, Chosen), Context, and(Test, Named)) :-
    chosen_quality(and(Test, Chosen), _, Context), named_quality(Chosen, Context, Named).
% The keyword is gained with that quality.
settles(Context, Object, gain(keyword(protection(Quality))), gain(keyword(protection(Named)))) :-
    settling(Context, Object, gain(keyword(protection(Quality)))), named_quality(Quality, Context, Named).
settles(Context, Object, gain(keyword(hexproof_from(Quality))), gain(keyword(hexproof_from(Named)))) :-
    settling(Context, Object, gain(keyword(hexproof_from(Quality)))), named_quality(Quality, Context, Named).

% CR 608.2h: protection from "your opponents" is from those who are that as the effect begins.
from_foes(Change) :- fixed_now(Change), Change = gain(keyword(protection(controlled_by(opponents(you))))).
by_choice(Change) :- from_foes(Change).
settles(Context, Object, Change, gain(keyword(protection(controlled_by(value(Foe)))))) :-
    from_foes(Change), settling(Context, Object, Change), actor(Player), opponent(Player, Foe).
% CR 702.16k: so is protection from a chosen player.
from_chosen_player(Change) :-
    fixed_now(Change), Change = gain(keyword(protection(controlled_by(choice(chosen_player))))).
by_choice(Change) :- from_chosen_player(Change).
subject(choice(chosen_player)) :- from_chosen_player(_).
settles(Context, Object, Change, gain(keyword(protection(controlled_by(value(Player)))))) :-
    from_chosen_player(Change), settling(Context, Object, Change), among(choice(chosen_player), Player).

% Every other change stays as it is.
settles(Context, Object, gain(Ability), gain(Ability)) :-
    settling(Context, Object, gain(Ability)), not by_choice(gain(Ability)).
settles(Context, Object, Change, Change) :-
    settling(Context, Object, Change),
    Change = (add(_); remove(_); clear(_); lose(_); bar(_); lose_all; switch; rule(_)).
