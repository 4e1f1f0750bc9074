% "Bands with other" (CR 702.22), the form of banding that is for creatures of one kind.

%! band_of_one_kind: The band that is being formed is one that "bands with other" allows (CR 702.22c).

% CR 702.22c: a player who attacks with such a creature may form bands too.
then(before_triggers, form_band, game) :-
    ability(Creature, _, keyword(bands_with(_))), do(choose_declaration(attackers), _),
    in_declaration(Creature).
% CR 702.22c: all the members must be of the kind that one of them bands with.
tests_particular(Kind, on(Creature)) :-
    ability(Creature, _, keyword(bands_with(Kind))), do(form_band, _), declaration(Creature, _).
of_another_kind(Leader, Kind) :-
    ability(Leader, _, keyword(bands_with(Kind))), do(form_band, _), taken(Member),
    not is(Kind, on(Leader), Member).
band_of_one_kind :-
    ability(Leader, _, keyword(bands_with(Kind))), do(form_band, _), taken(Leader),
    not of_another_kind(Leader, Kind).

% CR 702.22j, 702.22k: its controller divides the damage of what fights both it and another of that kind.
banded_foe(Creature, Foe, Kind) :-
    ability(Foe, _, keyword(bands_with(Kind))), dividing_damage(Creature, _), may_hit(Creature, Foe),
    in_the_fight(Foe).
tests_particular(Kind, on(Foe)) :- banded_foe(_, Foe, Kind).
divides_for(Player, Creature) :-
    banded_foe(Creature, Foe, Kind), is(Kind, on(Foe), Foe), may_hit(Creature, Other), Other != Foe,
    in_the_fight(Other), is(Kind, on(Foe), Other), controls(Player, Foe).
