% Banding (CR 702.22).

%! band(Creature, Band) [state, compared before damage]: The creature is a member of that attacking band.
%! divides_for(Player, Creature): Because of banding, this player divides the creature's combat damage in
%!   place of its controller.

% CR 702.22c: a player who attacks with a creature with banding may form bands, one after another.
then(before_triggers, form_band, game) :-
    do(choose_declaration(attackers), _), in_declaration(Creature), ability(Creature, _, keyword(banding)).
decided(Player, band, game) :- do(form_band, _), first_to_act(Player).
then(next, form_band, game) :- band_member(_).
% CR 702.22c: a band is made of attackers that are in none yet.
on_offer(Creature) :- do(form_band, _), declaration(Creature, _), not band(Creature, _).
takes_between(0, Most) :- do(form_band, _), Most = #count { Creature : on_offer(Creature) }.
band_member(Creature) :- do(form_band, _), taken(Creature).
add(band(Creature, fresh(band))) :- band_member(Creature).
% A band of one would change nothing. CR 702.22c: no more than one member lacks banding, unless
% bands_with_other.lp allows the band.
:- band_member(_), #count { Creature : band_member(Creature) } = 1.
:- band_member(_), not band_of_one_kind,
   #count { Creature : band_member(Creature), not ability(Creature, _, keyword(banding)) } > 1.
% CR 702.22d: all attack the same defender.
:- band_member(_), #count { Defender : band_member(Creature), declaration(Creature, Defender) } > 1.

% CR 702.22e, 702.22f: a band lasts for the combat, and keeps those that stay in it.
del(band(Creature, Band)) :- leaves_combat(Creature), band(Creature, Band).
del(band(Creature, Band)) :- do(end_combat_phase, _), band(Creature, Band).

% CR 702.22h, 702.22i: what blocks one member blocks them all.
blocks_with(Player, Blocker, Mate) :-
    blocks_with(Player, Blocker, Attacker), band(Attacker, Band), band(Mate, Band).
newly_blocked(Mate, Defender) :-
    newly_blocked(Attacker, Defender), band(Attacker, Band), band(Mate, Band), not blocked(Mate).

% CR 702.22j, 702.22k: the player with the banding creature divides the damage of what it fights.
divides_for(Player, Creature) :-
    dividing_damage(Creature, _), may_hit(Creature, Foe), in_the_fight(Foe),
    ability(Foe, _, keyword(banding)), controls(Player, Foe).
