% Events that are told apart by the manner in which they happen.

% CR 708.3: a permanent enters face down.
occurs(entered_face_down, Object, Player, none, 1) :-
    watching(entered_face_down), enters(Object, _), printed_values(Object, face_down(_)),
    has(Object, controller(Player)).
% CR 708.7: the player who takes the action, or follows the instruction, is the one who turns it face up.
occurs(turns_face_up, Object, Player, none, 1) :-
    watching(turns_face_up), do(face_shown(Object), _), actor(Player).

% CR 702.143c: a player foretells a card by taking that special action.
occurs(foretells, none, Player, none, 1) :-
    watching(foretells), do(set_aside(self, foretell), _), actor(Player).

% CR 609.1: the effect of a spell or ability, and not its cost, exiles a permanent.
occurs(exiles_permanent, Object, Player, none, 1) :-
    watching(exiles_permanent), moving(Object, (exile; exile_face_down), (effect; until_leaves(_))),
    permanent(Object), not strict, actor(Player).

% CR 701.22a: a player who scries looks at no more cards than their library has.
then(next(3 * Rank + 2), happen(scried_cards, none, Player, Seen), Context) :-
    watching(scried_cards), do(scry(_, _), Context), from_top(Player, Rank, Number),
    There = #sum { Copies, Card : in_library(Player, Card), pile(Card, Copies) },
    Seen = #min { Number; There }.

% CR 121.9: a card that may be revealed as it is drawn is revealed, or not, before anything triggers on that.
optional :- need(if_revealed, Context), do(check_trigger(_), Context).
decided(Player, may, Context) :- need(if_revealed, Context), do(check_trigger(_), Context), actor(Player).
holds(if_revealed, Context) :- need(if_revealed, Context), not decline.

% Machinery. The reductions do not foresee these events.
unforeseeable(Item) :- watching(scried_cards; exiles_permanent; damage_prevented), prospect(Item, _).
