% Space sculptor (CR 702.158).

%! sector(Creature, Sector) [state, compared by object]: The permanent is in the sector "alpha", "beta" or
%!   "gamma" (CR 702.158b).

% CR 702.158c, 704.5u: while a permanent has the keyword, each creature needs a sector.
sculptor_of(Player) :-
    ability(Object, _, keyword(space_sculptor)), do((state_checks; assign_sectors), _),
    controls(Player, Object).
without_sector(Player, Creature) :-
    sculptor_of(_), creature(Creature), controls(Player, Creature), not sector(Creature, _).
% CR 702.158c: the players who control no such permanent choose first.
others_to_choose :- without_sector(Player, _), not sculptor_of(Player).
chooses_sectors(Player) :- without_sector(Player, _), not sculptor_of(Player).
chooses_sectors(Player) :- without_sector(Player, _), not others_to_choose.
next_to_place(Player, Place, Creature) :-
    chooses_sectors(Player), apnap(Player, Place), without_sector(Player, Creature).
placed_now(Player, Creature) :-
    next_to_place(Player, Place, Creature),
    (Place, Creature) <= (Later, Other) : next_to_place(_, Later, Other).
asks_first(Player, assign_sectors) :- placed_now(Player, _), checking.
% They do so for one creature at a time.
choice_of("alpha"; "beta"; "gamma") :- placed_now(_, _), do(assign_sectors, _).
decided(Player, sector, on(Creature)) :- placed_now(Player, Creature), do(assign_sectors, _).
add(sector(Creature, Sector)) :- placed_now(_, Creature), do(assign_sectors, _), selected(Sector).

% CR 702.158b: sectors last while such a permanent, or an ability of one, is under anyone's control.
sculpting :- sector(_, _), checking, sculptor_of(_).
sculpting :-
    sector(_, _), checking, stack_ability(Ability, _), zone(Ability, stack), bound(Ability, self, Source),
    ability(Source, _, keyword(space_sculptor)).
del(sector(Creature, Sector)) :- sector(Creature, Sector), checking, not sculpting.

% CR 702.158d: an effect may find the creatures of the sector that was chosen.
need(Values, Context) :- need(in_sector(Values), Context).
is(in_sector(Values), Context, Creature) :-
    need(in_sector(Values), Context), is(Values, Context, Sector), sector(Creature, Sector).
% CR 702.158e: or let a creature be blocked only by those of its own sector.
evades(Attacker, Blocker, "702.158e", cant_block(Blocker, Attacker)) :-
    subject_to(Attacker, blocked_within_sector, _), block_pair(Blocker, Attacker), sector(Attacker, Sector),
    not sector(Blocker, Sector).
