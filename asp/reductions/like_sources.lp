% Where one plan stands for many (fewest_sources.lp, open_payments.lp), sources that offer the same are as
% alike as twins, and a plan uses the first of them. Using another would pay the same mana at the same price.

%! sorted_source(Object): The source is ordered here, by what it offers, and not by whether it has a twin.

% A source is sorted if one plan is enough and the script does not name it, or if its use is left open.
sorted_source(Object) :-
    partial, provides(Object, _, _), not request(source(Object)), not request(cost_object(Object)).
sorted_source(Object) :- may_stay_open(Object), not elaborate_source(Object, _).

% An offer is a bundle and its limit, with any further cost and effect, or a filter's mana cost.
source_offer(Object, (Bundle, Limit, Cost, Body)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), plain_with_extras(Object, Id, _, _),
    ability(Object, Id, activated(_, Cost, Body)).
source_offer(Object, (Bundle, Limit, Pips)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), filter_cost(Object, Id, Pips).
source_offer(Object, (Bundle, Limit)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), not plain_with_extras(Object, Id, _, _),
    not filter_cost(Object, Id, _).
source_offer(Object, (Bundle, aid)) :- sorted_source(Object), provides(Object, Bundle, aid).

% A source's offers are put in order and joined into one term, which is its kind.
offer_place(Object, Offer, Place) :-
    source_offer(Object, Offer), Place = #count { Other : source_offer(Object, Other), Other < Offer }.
offers_so_far(Object, 1, and(Offer, nothing)) :- offer_place(Object, Offer, 0).
% The comparison follows from the places. It keeps clingo from grounding every order of the offers.
offers_so_far(Object, Place + 1, and(Offer, and(Last, Earlier))) :-
    offers_so_far(Object, Place, and(Last, Earlier)), offer_place(Object, Offer, Place), Last < Offer.
source_kind(Object, Offers) :- offers_so_far(Object, Place, Offers), not offer_place(Object, _, Place).

% The sources of one kind are used in the order of their ids.
kind_place(Object, Kind, Place) :-
    source_kind(Object, Kind), Place = #count { Other : source_kind(Other, Kind), Other < Object }.
goes_first(Earlier, Later) :- kind_place(Earlier, Kind, Place), kind_place(Later, Kind, Place + 1).
