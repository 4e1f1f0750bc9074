% Lists, which are written and(First, and(Second, Last)), or `nothing` when empty.

%! listed(List): A rule derives this to have the list taken apart by `part`.
%! part(List, Item): An item of a listed list. The list itself and each of its tails count too: see `joint`.
%! joint(List): This part of a listed list is a list itself, and not a single item.
%! nth(List, Place, Item): The item at that place, from 1, of a list that a rule has `numbered`.
%! numbered(List): Derived by a rule that needs `nth` for this list.

% The parts of a list, in no order.
part(List, List) :- listed(List).
part(List, (Item; Rest)) :- part(List, and(Item, Rest)).
joint(and(Item, Rest)) :- part(_, and(Item, Rest)).

% The items of a list, in order.
tail(List, 1, List) :- numbered(List).
tail(List, Place + 1, Rest) :- tail(List, Place, and(_, Rest)).
nth(List, Place, Item) :- tail(List, Place, and(Item, _)).
nth(List, Place, Item) :- tail(List, Place, Item), not tail(List, Place + 1, _), Item != nothing.
