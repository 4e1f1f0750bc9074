% Layer 3: exchanging text boxes (CR 612.5, 701.12h).

%! text_given(Object, Values): A text-changing effect gives the object the rules text of these values.

% CR 613.1c, 613.7: the latest such effect says which text an object has, whatever it is a copy of.
text_effect(Object, Values, Stamp) :-
    alters(Effect, Object, text_of(Values)), stamp(Effect, Stamp), present(Object).
text_given(Object, Values) :-
    text_effect(Object, Values, Stamp), Stamp >= Other : text_effect(Object, _, Other).
% CR 612.5: it has the abilities of that text. CR 612.3: those that are granted are no part of it.
asks_traits(Values) :- text_given(_, Values), do(copiable_values, _).
receives(Object, Id, Ability) :-
    text_given(Object, Values), do(copiable_values, _), trait(Values, ability(Id, Ability)).

% CR 701.12h: each of the two gets the text that the other has now. CR 701.12a: it takes both.
subject(Things) :- do(exchange_text(Things, _), _).
trading_text(Object) :- do(exchange_text(Things, _), _), among(Things, Object), permanent(Object).
trading_text(Object) :- do(exchange_text(Things, _), _), among(Things, Object), entering(Object).
text_to_trade(Object, Values) :- trading_text(Object), text_given(Object, Values).
text_to_trade(Object, Values) :-
    trading_text(Object), has(Object, copiable(Values)), not text_given(Object, _).
% CR 611.2c: that is a continuous effect on each.
expands(seq(apply(value(One), text_of(Second), Duration), apply(value(Two), text_of(First), Duration))) :-
    do(exchange_text(_, Duration), _), text_to_trade(One, First), text_to_trade(Two, Second), One < Two.
settles(Context, Object, text_of(Values), text_of(Values)) :- settling(Context, Object, text_of(Values)).

% CR 614.12: an entering permanent's new abilities get their own chance at its entering.
del(replaced(Batch, Key, static(Object, Id))) :-
    trading_text(Object), entering(Object), trading_text(Other), Other != Object,
    replaced(Batch, Key, static(Object, Id)).
% A second exchange as it enters could go on for ever.
unsupported(exchange_of_this_text) :- trading_text(Object), entering(Object), text_given(Object, _).

% CR 604.3, 710.2: text that defines a colour or type, a flipped card's, and one that is not read are refused.
asks_traits(Values) :- text_to_trade(_, Values).
unsupported(exchange_of_this_text) :- text_to_trade(_, Values), implies(Values, _).
unsupported(exchange_of_this_text) :- text_to_trade(_, Values), rules_out(Values, _).
unsupported(exchange_of_this_text) :- text_to_trade(_, Values), trait(Values, unread(_, _)).
unsupported(exchange_of_this_text) :- trading_text(Object), flipped(Object).
% CR 602.5c, 607.5: so is an object that remembers what its abilities did, since the new ones would see it.
has_a_past(Object) :- trading_text(Object), chosen(Object, _, _).
has_a_past(Object) :- trading_text(Object), link(Object, _, _).
has_a_past(Object) :- trading_text(Object), uses(Object, id(_, _), _).
has_a_past(Object) :- trading_text(Object), ever_used(Object, _, _).
has_a_past(Object) :- alters(Effect, Object, text_of(_)), expires(Effect), link(Object, _, _).
unsupported(exchange_of_this_text) :- has_a_past(_).
