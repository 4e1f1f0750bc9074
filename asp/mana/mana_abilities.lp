% Which activated abilities are mana abilities (CR 605.1a). Only the text counts: neither the state of the
% game (CR 605.2) nor what another effect would replace.

%! fit_for_mana(Cost, Body): An activated ability with this cost and this effect is a mana ability. It is
%!   derived for those that are examined or imagined.

% CR 605.1a: a mana ability could add mana and has no target. It is no loyalty ability, and neither its cost
% nor its effect takes a card out of a library or puts one in.
mana_maker(Cost, Body) :- examined(_, _, _, Cost, Body), makes_mana(Body).
mana_maker(Cost, Body) :- do(imagine(_, Cost, Body), _), makes_mana(Body).
mana_maker(Cost, Body) :- asked(with_mana_ability), ability(_, _, activated(_, Cost, Body)), makes_mana(Body).
mana_maker(Cost, Body) :- being_sorted(Cost, Body), makes_mana(Body).
fit_for_mana(Cost, Body) :-
    mana_maker(Cost, Body), not within(Cost, loyalty(_)), not moves_library_card(Cost, Body).

% CR 605.1a: the cost and the effect count alike. An ability that they only create, such as a delayed trigger,
% is no part of either.
maker_step(Cost, Body, Step) :- mana_maker(Cost, Body), Cost != tap_symbol, within(Cost, Step).
maker_step(Cost, Body, Step) :- mana_maker(Cost, Body), within(Body, Step).

% CR 605.1a: these actions take cards from a library. Scrying and shuffling leave them all there.
moves_library_card(Cost, Body) :-
    maker_step(Cost, Body,
        (draw(_, _); mill(_, _); surveil(_, _); explore(_); connive(_, _); discover(_, _); learn(_);
            manifest_dread(_))).
% CR 605.1a: any other move counts if a library is at just one end of it.
moves_library_card(Cost, Body) :-
    maker_moves(Cost, Body, Things, Place), destination(Place, library),
    not library_cards(Cost, Body, Things).
moves_library_card(Cost, Body) :-
    maker_moves(Cost, Body, Things, Place), library_cards(Cost, Body, Things),
    not destination(Place, library).
% The instructions that move what they describe, with where it goes.
maker_moves(Cost, Body, Things, Place) :-
    maker_step(Cost, Body, (move(Things, Place); counter_to(Things, Place))).
maker_moves(Cost, Body, Things, battlefield) :-
    maker_step(Cost, Body, (put(Things, _); manifest(_, Things); cloak(_, Things))).
maker_moves(Cost, Body, Things, exile) :- maker_step(Cost, Body, exile_until_leaves(Things)).
maker_moves(Cost, Body, Things, stack) :-
    maker_step(Cost, Body, (cast_now(_, Things, _); cast_each_now(_, Things, _); play_now(_, Things, _))).

% An ability gives names to cards that it picks, and describes cards by those names and by their zone.
maker_names(Cost, Body, Name, Things) :-
    maker_step(Cost, Body,
        (choose(Name, _, _, _, Things); choose_random(Name, _, _, Things); search(Name, _, _, _, Things);
            remember(Name, Things); for_each(Name, Things, _))).
maker_describes(Cost, Body, Things) :- maker_names(Cost, Body, _, Things).
maker_describes(Cost, Body, Things) :- maker_moves(Cost, Body, Things, _).
maker_describes(Cost, Body, (One; Two)) :-
    maker_describes(Cost, Body, (and(One, Two); or(One, Two); except(One, Two))).
% A description is of library cards if it says so, or names some from the top of a library,
library_cards(Cost, Body, Things) :- maker_describes(Cost, Body, Things), Things = (in(library); on_top).
library_cards(Cost, Body, var(Name)) :- maker_step(Cost, Body, (top(Name, _, _); dig(Name, _, _, _))).
% or picks among those that are.
library_cards(Cost, Body, var(Name)) :-
    maker_names(Cost, Body, Name, Things), library_cards(Cost, Body, Things).
library_cards(Cost, Body, Things) :-
    library_cards(Cost, Body, Some), maker_describes(Cost, Body, Things),
    Things = (and(Some, _); and(_, Some); or(Some, _); or(_, Some); except(Some, _)).
