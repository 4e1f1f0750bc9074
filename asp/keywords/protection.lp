% Protection (CR 702.16). Targeting, attaching and blocking each ask here whether it stands in their way.

%! wards_off(Guarded, Source): A rule derives this to ask whether a permanent or player has protection from
%!   that source.
%! protected(Guarded, Source): The answer: it has.

% CR 702.16a: protection is from a quality, and works for a permanent or a player.
guarded_from(Guarded, Quality) :-
    wards_off(Guarded, _), ability(Guarded, _, keyword(protection(Quality))), in_play(Guarded).
in_play(Guarded) :- wards_off(Guarded, _), permanent(Guarded).
in_play(Guarded) :- wards_off(Guarded, _), player(Guarded).
judges(Quality, on(Guarded)) :- guarded_from(Guarded, Quality).

% A source with that quality is kept off. CR 702.16b: for an ability, the rule that asks names its source.
protected(Guarded, Source) :-
    wards_off(Guarded, Source), guarded_from(Guarded, Quality), is(Quality, on(Guarded), Source).

% CR 702.16e: damage from such a source is prevented. CR 702.16m: a second instance adds nothing.
interceptor(rule("702.16e", (Guarded, Quality)), on(Guarded), event(damage(any), Quality, any, self),
        prevent(all)) :-
    intercepts, ability(Guarded, _, keyword(protection(Quality))), damageable(Guarded).
