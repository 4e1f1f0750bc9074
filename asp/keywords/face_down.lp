% Face-down spells and permanents (CR 708), with morph, megamorph and disguise.

%! face_up_values(Object, Values) [state, compared by object]: The printed values that the permanent had when
%!   an
%!   effect turned it face down, and will have again.
%! turning_down(Things, Kind): The current instruction turns those face down, with values of that kind.

% CR 702.37a, 702.37b, 702.168a: the card may be cast face down for {3}.
casts_face_down(Card, morph, morph) :- card_keyword(Card, morph(_)).
casts_face_down(Card, megamorph, morph) :- card_keyword(Card, megamorph(_)).
casts_face_down(Card, disguise, disguise) :- card_keyword(Card, disguise(_)).
% CR 702.37a, 702.168a: it is then a spell with the face-down values of its kind.
method(Card, Keyword, usual, mana(pips(generic, 3))) :- casts_face_down(Card, Keyword, _).
method_values(Card, Keyword, face_down(Kind)) :- casts_face_down(Card, Keyword, Kind).

% CR 702.37e, 702.168d: its controller may pay the cost to turn it up at any time.
own_face_down(Player, Object) :-
    seeks_special(Player), printed_values(Object, face_down(_)), controls(Player, Object),
    not subject_to(Object, cant_turn_up, _).
needs_hidden_face(Object) :- own_face_down(_, Object).
face_up_cost(Object, Keyword, Cost) :-
    would_show(Object, Values), trait(Values, ability(_, keyword(Keyword))),
    Keyword = (morph(Cost); megamorph(Cost); disguise(Cost)).
special_action(turn_face_up, Object, Player, Cost, unmask(Keyword)) :-
    own_face_down(Player, Object), face_up_cost(Object, Keyword, Cost).
% CR 702.37b: megamorph adds a counter as it is turned up.
turning_up(Object) :- do(unmask(_), Context), bound(Context, self, Object), permanent(Object).
then(next(2), put_counters(self, pt(1, 1), 1), Context) :- do(unmask(megamorph(_)), Context), turning_up(_).
% CR 702.37e: an effect that would take the ability away leaves no cost to pay.
then(next(1), still_has(Keyword), Context) :- do(unmask(Keyword), Context), turning_up(_).
illegal("702.37e", no_special_action(turn_face_up, Object)) :-
    do(still_has(Keyword), Context), bound(Context, self, Object), not ability(Object, _, keyword(Keyword)).

% CR 701.40b, 701.58b: a manifested or cloaked creature card can also be turned up for its mana cost.
special_action(turn_face_up, Object, Player, mana(Pips), turn_face_up(self)) :-
    own_face_down(Player, Object), printed_values(Object, face_down(manifest; cloak)), card(Object, Card),
    printed(face(Card, 1), type(creature)), printed(face(Card, 1), mana_cost(Pips)).
% Nobody can say whether an unknown card allows either, or at what cost.
face_unknown(Player, Object) :- own_face_down(Player, Object), card(Object, unknown).
report(doubtful(special(turn_face_up, Object))) :- lists(Player), face_unknown(Player, Object).
undecided(library(Owner)) :-
    acting(special(turn_face_up, Object), Player), face_unknown(Player, Object), owner(Object, Owner).

% CR 708.2, 708.2a: an effect can turn a permanent down, and may list what it then is. Or it can turn one up.
turning_down(Things, plain) :- do(turn_face_down(Things), _).
turning_down(Things, stated(Changes)) :- do(turn_face_down(Things, Changes), _).
subject(Things) :- turning_down(Things, _).
subject(Things) :- do(turn_face_up(Things), _).
turning_up(Object) :-
    do(turn_face_up(Things), _), acted(Things, Object), permanent(Object),
    printed_values(Object, face_down(_)), not subject_to(Object, cant_turn_up, _).
% CR 608.2d: turning up what is face up already is no option to choose.
illegal("608.2d", nothing_to_pay_with) :-
    do(turn_face_up(Things), _), strict, acted(Things, Object), not printed_values(Object, face_down(_)).
% CR 708.2b, 712.16: it is not turned down if it is down already, or double-faced.
double_faced(Object) :-
    turning_down(_, _), card(Object, Card), layout(Card, (transform; modal_dfc; meld)).
double_faced(Token) :-
    turning_down(_, _), token(Token), printed_values(Token, face(Card, _)),
    layout(Card, (transform; modal_dfc)).
turned_down(Object) :-
    turning_down(Things, _), acted(Things, Object), permanent(Object),
    not printed_values(Object, face_down(_)), not double_faced(Object).
% CR 708.2a: turned down, it has those values. CR 613.7f: with a new timestamp.
add(face_up_values(Object, Values)) :- turned_down(Object), printed_values(Object, Values).
takes_values(Object, face_down(Kind)) :- turned_down(Object), turning_down(_, Kind).
restamp(Object) :- turned_down(Object).
report(event("708.2a", turn_face_down(Object))) :- turned_down(Object).

% CR 708.8: its own face is what it was before it was turned down, or else the front of its card.
hidden_face(Object, Values) :- needs_hidden_face(Object), face_up_values(Object, Values).
hidden_face(Object, face(Card, 1)) :-
    needs_hidden_face(Object), card(Object, Card), Card != unknown, not face_up_values(Object, _).
needs_hidden_face(Object) :- turning_up(Object).
undecided(library(Player)) :- turning_up(Object), not hidden_face(Object, _), owner(Object, Player).
% CR 708.10: the latest copy effect comes on top of that.
hidden_copy(Object, Values, Stamp) :-
    needs_hidden_face(Object), alters(Effect, Object, copy(Values)), stamp(Effect, Stamp).
would_show(Object, Values) :-
    hidden_copy(Object, Values, Stamp), Stamp >= Other : hidden_copy(Object, _, Other).
would_show(Object, Values) :- hidden_face(Object, Values), not hidden_copy(Object, _, _).
asks_traits(Values) :- would_show(_, Values).

% CR 708.8: turned up, it has its own face again. CR 701.40g: but an instant or sorcery card stays down.
turned_up(Object, Values) :-
    turning_up(Object), hidden_face(Object, Values), not printed(Values, type(instant)),
    not printed(Values, type(sorcery)).
takes_values(Object, Values) :- turned_up(Object, Values).
del(face_up_values(Object, Values)) :- turned_up(Object, Values).
report(event("708.8", turn_face_up(Object))) :- turned_up(Object, _).
% CR 613.7f: turning over gives a new timestamp.
restamp(Object) :- turned_up(Object, _).
% Abilities trigger on its being turned up once it has that face, and any counter.
then(next(5), face_shown(Object), Context) :- turned_up(Object, _), context(Context).
occurs(turned_face_up, Object, Player, none, 1) :-
    do(face_shown(Object), _), watching(turned_face_up), controls(Player, Object).
