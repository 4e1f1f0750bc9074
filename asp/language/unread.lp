% Cards with text that the rules cannot play. Play stops once that text might matter (CR 113.6).
% mtglogic/vocabulary/reach.py has the terms for where a line might matter. A face has each as the trait
% unread(Card, Reach), so that copies have it too, and unread_card(Card, Reach) holds for the whole card.
% Each such line is also an ability: activated(Zone, nothing, unread(Card)), or else unread(Card).

%! unread_card(Name, Reach) [card]: The card has a line that the rules cannot play, which might matter in this
%!   way.

% stops(Card, Object, Occasion): the gap names the object's owner and zone, as far as it has them yet.
stopper(Object) :- stops(_, Object, _).
stopper_of(Object, Player) :- stopper(Object), owner(Object, Player).
stopper_of(Object, none) :- stopper(Object), not owner(Object, _).
stopper_in(Object, Zone) :- stopper(Object), zone(Object, Zone).
stopper_in(Object, none) :- stopper(Object), not zone(Object, _).
unsupported(unread(Card, Player, Zone, Occasion)) :-
    stops(Card, Object, Occasion), stopper_of(Object, Player), stopper_in(Object, Zone).

% CR 113.6: it lies where the text may work. Abilities act only through the board, so no board is built then.
% `find_unread` lists the same cards of a position, without building one.
vetting :- do((copiable_values; find_unread), _).
lies_unread(Card, Object) :-
    vetting, unread_card(Card, works(Zone)), Zone != battlefield, card(Object, Card), zone(Object, Zone).
lies_unread(Card, Object) :-
    trait(Values, unread(Card, works(Zone))), shape(Object, Values), zone(Object, Zone).
lies_unread(Card, Object) :-
    do(find_unread, _), printed(Face, unread(Card, works(battlefield))), printed_values(Object, Face),
    permanent(Object).
lies_unread(Card, Object) :-
    do(find_unread, _), printed(Face, unread(Card, text)), printed_values(Object, Face), stacked(Object, _).
% CR 702.37e, 702.168d: a keyword may turn it face up.
lies_unread(Card, Object) :-
    vetting, unread_card(Card, keyword), card(Object, Card), printed_values(Object, face_down(_)),
    permanent(Object).
% Play stops there, or the card is listed.
stops(Card, Object, lying) :- lies_unread(Card, Object), do(copiable_values, _).
report(unread(Card, Player, Zone, lying)) :-
    lies_unread(Card, Object), do(find_unread, _), owner(Object, Player), zone(Object, Zone).
stops(Card, Spell, lying) :- has(Spell, unread(Card, text)), checking, zone(Spell, stack).

% It is on its way to such a zone. Stopping here costs only the branch in which it goes.
stops(Card, Object, moving) :-
    unread_card(Card, works(Zone)), Zone != battlefield, departs(Object, _, Zone), card(Object, Card).
% CR 113.6k, 614.12: the text may trigger on a move, or replace it.
stops(Card, Object, moving) :- unread_card(Card, moves), upcoming(_, move(Object, _, _)), card(Object, Card).
stops(Card, Object, moving) :- unread_card(Card, moves), departs(Object, _, _), card(Object, Card).
% CR 113.6h: any of it may bear on entering. A land that may not be played does not get that far.
stops(Card, Old, entering) :-
    arrival(New, _, Face, _), printed(Face, unread(Card, text)), comes_from(New, Old),
    not prohibited(play(Old), _, _).
stops(Card, Object, entering) :- trait(Values, unread(Card, text)), shape(Object, Values), entering(Object).
% CR 702.140e, 707.12: it merges with another card, or the card itself is copied.
stops(Card, Host, examined) :- has(Host, unread(Card, text)), merging(_, Host).
stops(Card, Object, examined) :- unread_card(Card, text), card_copy(fresh(copy(Object)), Card, _).

% CR 113.6d, 113.6e: the text may change how it is cast, or be what the script's choices are for.
tried_face(Object, face(Card, Side)) :-
    unread_card(Card, text), begins_casting(_, Object), spell_side(Object, face(Card, Side)),
    Side = Wanted : request(face(Wanted)).
stops(Card, Object, casting) :- tried_face(Object, Face), printed(Face, unread(Card, casting)).
stops(Card, Object, casting) :- tried_face(Object, Face), printed(Face, unread(Card, text)), request(_).
stops(Card, Spell, casting) :- has(Spell, unread(Card, casting)), proposing(Spell).
stops(Card, Object, entering) :-
    plays_land(_, Object), land_side(Object, Face), printed(Face, unread(Card, casting)).
% CR 702.102b, 702.47a: its text joins that of another half, or another card.
stops(Card, Object, casting) :-
    unread_card(Card, text), casting(_, fused(Card), _), begins_casting(_, Object).
stops(Card, Object, casting) :- has(Object, unread(Card, text)), splicing(Object, _).
% Otherwise it may be found illegal like any other spell, but it never becomes cast (CR 601.2i).
stops(Card, Spell, casting) :- has(Spell, unread(Card, text)), do(finish_casting, Spell).

% CR 113.6f, 113.6j, 116.2: the text may let a player act with the card. doubtful(Action) asks for a trial.
opens(Card, Object, Player, Way) :-
    unread_card(Card, Reach), (Reach, Way) = ((cast_from(Zone), cast); (special(Zone), special)),
    card(Object, Card), zone(Object, Zone), owner(Object, Player).
stops(Card, Object, casting) :-
    acting((cast(Object); play(Object)), Player), opens(Card, Object, Player, cast).
stops(Card, Object, used) :- acting(special(_, Object), Player), opens(Card, Object, Player, special).
stops(Card, Object, used) :-
    ability(Object, Id, activated(Zone, _, unread(Card))), acting(activate(Object, Id), Player),
    works(Object, Zone), has(Object, controller(Player)).
% Each such action, and each use of a card with unread text, is listed as needing a trial.
report(doubtful(cast(Object))) :- lists(Player), opens(_, Object, Player, cast), spell_side(Object, _).
report(doubtful(play(Object))) :- lists(Player), opens(_, Object, Player, cast), land_side(Object, _).
report(doubtful(special(unread, Object))) :- lists(Player), opens(_, Object, Player, special).
report(doubtful(activate(Object, Id))) :-
    ability(Object, Id, activated(_, _, unread(_))), offered(activate(Object, Id)).
report(doubtful(cast(Object))) :- unread_card(Card, text), offered(cast(Object)), card(Object, Card).
report(doubtful(play(Object))) :- unread_card(Card, text), offered(play(Object)), card(Object, Card).

% CR 604.3, 702.1: in any zone, the text may define its size or be a keyword that a description asks for.
% asp/language/unknown.lp finds whether the rest of the description leaves that open.
turns_on(Test, size) :- has(_, unread(_, size)), asked(Test), Test = stat((power; toughness), _, _).
turns_on(Test, keyword) :- has(_, unread(_, keyword)), asked(Test), Test = (keyword(_); keyword_named(_)).
turns_on(Test, text) :-
    has(_, unread(_, text)), asked(Test),
    Test = (with_activated_ability; with_mana_ability; with_tap_ability).
unclear(Test, Object, Card) :- turns_on(Test, Reach), has(Object, unread(Card, Reach)).
% The test is then in doubt, and play stops if the doubt decides anything.
uncertain(Object) :- unclear(_, Object, _).
doubt(Test, Context, Object) :- unclear(Test, Object, _), need(Test, Context).
doubt(non(Test), Context, Object) :- unclear(Test, Object, _), need(non(Test), Context).
stops(Card, Object, examined) :- unclear(_, Object, Card), depends_on_hidden(Object).
stops(Card, Object, examined) :-
    unclear(_, Object, Card), doubt(Things, Context, Object), tests_particular(Things, Context).
% Its size is added up, compared, or changed by as much as it is.
of_unread_size(Object, Card) :- has(Object, unread(Card, size)), measured(power; toughness).
stops(Card, Object, examined) :-
    of_unread_size(Object, Card), is(Things, Context, Object), Stat = (power; toughness),
    need((sum(Stat, Things); greatest(Stat, Things); least(Stat, Things); different(Stat, Things)), Context).
stops(Card, Object, examined) :-
    of_unread_size(Object, Card), settling(Context, Object, _), need(own(_), Context).
stops(Card, Object, examined) :-
    of_unread_size(Object, Card), related(_, total_at_most((power; toughness), _)).
stops(Card, Object, examined) :- of_unread_size(Object, Card), x_describes(power; toughness).
% CR 702.2d, 702.15d: some keywords change damage, whatever zone it is dealt from.
stops(Card, Source, examined) :- has(Source, unread(Card, keyword)), upcoming(_, damage(Source, _, _, _)).
% CR 613.1f: another object gains its activated abilities.
stops(Card, Lender, examined) :- has(Lender, unread(Card, text)), borrows_from(_, Lender, _).
