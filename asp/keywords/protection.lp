% Protection (CR 702.16). A rule asks with wards_off(Guarded, Source) and reads protected(Guarded, Source).

%! wards_off(Guarded, Source)
%! protected(Host, Object)

guarded_from(Guarded, Quality) :-
    wards_off(Guarded, _), ability(Guarded, _, keyword(protection(Quality))), in_play(Guarded).
in_play(Guarded) :- wards_off(Guarded, _), permanent(Guarded).
in_play(Guarded) :- wards_off(Guarded, _), player(Guarded).
judges(Quality, on(Guarded)) :- guarded_from(Guarded, Quality).

% CR 702.16b: for an ability, the rule that asks names its source.
protected(Guarded, Source) :-
    wards_off(Guarded, Source), guarded_from(Guarded, Quality), is(Quality, on(Guarded), Source).

% CR 702.16e: damage from such a source is prevented. CR 702.16m: a second instance adds nothing.
interceptor(rule("702.16e", (Guarded, Quality)), on(Guarded), event(damage(any), Quality, any, self),
        prevent(all)) :-
    intercepts, ability(Guarded, _, keyword(protection(Quality))), damageable(Guarded).

% CR 702.21a: ward counters an opponent's spell or ability unless they pay.
means(ward(Cost), 1, triggered(battlefield, event(targeted, self, opponents(you), any), demand_ward(Cost))) :-
    keyword(ward(Cost)).
% The cost is read with its payer as "you".
warded(Cost, Player) :-
    do(demand_ward(Cost), Context), bound(Context, other, Offender), zone(Offender, stack),
    has(Offender, controller(Player)).
spawn(fresh(ward), Context) :- warded(_, _), context(Context).
assign(fresh(ward), you, Player) :- warded(_, Player).
then(next, offer(you, Cost, nothing, back_in(Context, counter(var(other)))), fresh(ward)) :-
    warded(Cost, _), context(Context).
then(next, Instruction, Context) :- do(back_in(Context, Instruction), _).
