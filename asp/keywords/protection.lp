% Protection (CR 702.16). Targeting, attaching and blocking each ask here whether it stands in their way.

%! asks_protection(Guarded, Source): A rule derives this to ask whether a permanent or player has protection
%!   from
%!   that source.
%! protected(Guarded, Source): The answer: it has.

% CR 702.16a: protection is from a quality, and works for a permanent or a player.
guarded_from(Guarded, Quality) :-
    asks_protection(Guarded, _), ability(Guarded, _, keyword(protection(Quality))), in_play(Guarded).
in_play(Guarded) :- asks_protection(Guarded, _), permanent(Guarded).
in_play(Guarded) :- asks_protection(Guarded, _), player(Guarded).
tests_particular(Quality, on(Guarded)) :- guarded_from(Guarded, Quality).

% A source with that quality is kept off. CR 702.16b: for an ability, the rule that asks names its source.
protected(Guarded, Source) :-
    asks_protection(Guarded, Source), guarded_from(Guarded, Quality), is(Quality, on(Guarded), Source).

% CR 702.16e: damage from such a source is prevented. CR 702.16m: a second instance adds nothing.
replacement_effect(rule("702.16e", (Guarded, Quality)), on(Guarded), event(damage(any), Quality, any, self),
        prevent(all)) :-
    lists_replacements, ability(Guarded, _, keyword(protection(Quality))), damageable(Guarded).
