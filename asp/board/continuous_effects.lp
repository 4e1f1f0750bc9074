% Continuous effects (CR 611): what each applies to, and what it would do there. layers.lp puts them in order.
% An effect is static(Object, AbilityId), counters(Object, Kind), or the id that it got on resolving.

%! effect(Effect, Context, Changes, Stamp): A `described` effect exists, or has `begun`. Its terms are
%!   read in the context.
%! fixed_change(Effect, Object, Change): The effect makes this change to this very object, with nothing left
%!   to work out. Whoever derives it also gives the effect a `timestamp`.
%! change(Effect, Change): One part of an effect of either kind.
%! affects(Effect, Object): A described effect that is `pending` applies to the object as things stand.
%! does(Effect, Object, Change): A pending effect would make this change to the object if it were applied now.
%!   The amounts in Change are numbers.

% CR 611.2c, 611.2d: a resolved effect on characteristics or control has its objects and amounts fixed.
fixed_change(Effect, Object, Change) :- surveying, alters(Effect, Object, Change).
% CR 611.2c: a resolved effect on the rules keeps following its description.
described(Effect, Effect, Subject, Changes, (1, Effect)) :-
    surveying, installed(Effect, continuous(_, Subject, Changes)).

% CR 122.1a: a +X/+Y counter changes power and toughness. Numbers that could overflow are not worked out.
fixed_change(counters(Object, pt(Power, Toughness)), Object, pump(Power * Number, Toughness * Number)) :-
    surveying, counters(Object, pt(Power, Toughness), Number).
undecided(number_too_large) :-
    surveying, counters(_, pt(Power, Toughness), Number), |Power| + |Toughness| > 10000000 / Number.
% CR 122.1b: a keyword counter gives its keyword.
fixed_change(counters(Object, keyword(Keyword)), Object, gain(keyword(Keyword))) :-
    surveying, counters(Object, keyword(Keyword), _).
% Each further counter gives another instance, which matters only for keywords that trigger.
fixed_change(counters(Object, keyword(Keyword), 2..Number), Object, gain(keyword(Keyword))) :-
    surveying, counters(Object, keyword(Keyword), Number), Keyword = (exalted; decayed).
% CR 122.1j: each hone counter on an Equipment adds to the power of the creature that it is attached to.
described(counters(Object, "hone"), on(Object), Wielder, pump(Number, 0), (1, Stamp)) :-
    surveying, counters(Object, "hone", Number), permanent(Object), stamp(Object, Stamp),
    Wielder = and(type(creature), bearing(and(self, subtype(artifact, "Equipment")))).

% A fixed change is made as it stands, if its object is still there.
change(Effect, Change) :- fixed_change(Effect, _, Change).
does(Effect, Object, Change) :-
    pending(Effect, Change), fixed_change(Effect, Object, Change), present(Object).

% An effect that follows a description has a list of changes, each of which is a part of it.
effect(Effect, Context, Changes, Stamp) :- described(Effect, Context, _, Changes, Stamp).
listed(Changes) :- effect(_, _, Changes, _).
change(Effect, Change) :- effect(Effect, _, Changes, _), part(Changes, Change).
% CR 611.3a: it applies to whatever fits the description when its turn first comes.
% CR 614.12: the static abilities of a permanent that is about to enter reach only itself.
need(Subject, Context) :-
    pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _).
affects(Effect, Object) :-
    pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _),
    is(Subject, Context, Object), present(Object), Source = Object : entering(Source), Context = on(Source).
% CR 611.3a: its amounts and references are worked out at that moment too (settling.lp).
would_change(Effect, Context, Object, Change) :-
    pending(Effect, Change), effect(Effect, Context, _, _), affects(Effect, Object).
unsettled(Context, Change) :- pending(Effect, Change), effect(Effect, Context, _, _).
settling(Context, Object, Change) :- would_change(_, Context, Object, Change).
does(Effect, Object, Settled) :-
    would_change(Effect, Context, Object, Change), settles(Context, Object, Change, Settled).
