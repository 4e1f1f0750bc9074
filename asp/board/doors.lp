% What a Room is while its doors are locked or unlocked (CR 709.5). instructions/unlocking.lp changes that.
% Its copiable values are those of either face. doors(Card, Left, Right) are the values that it then shows,
% with 1 for a door that is unlocked and 0 for one that is not.

%! unlocked(Object, Door) [state, compared by object]: The permanent's `left` or `right` half is unlocked (CR
%!   709.5c).
%! door_side(Door, Side): The `left` door is face 1 of its card, and the `right` door face 2.
%! door_values(Object, Values): The Room has these values, its unlocked halves, in place of its
%!   `copiable_values_of`.

% CR 709.5: a Room is a split card whose halves share a type line.
room(Card) :- printed(face(Card, 2), subtype(enchantment, "Room")), layout(Card, split).
door_side(left, 1; right, 2).

% CR 709.5: on the battlefield, it has only the halves that are unlocked. CR 709.5b: so does a copy of it.
may_have_doors(Object, Values) :- room(_), copiable_values_of(Object, Values), zone(Object, battlefield).
may_have_doors(Object, Values) :- room(_), copiable_values_of(Object, Values), entering(Object).
may_have_doors(Object, Values) :- may_have_doors(Object, altered(Values, _)).
behind_doors(Object, face(Card, Side), doors(Card, Left, Right)) :-
    room(Card), may_have_doors(Object, face(Card, Side)), Left = #count { 1 : unlocked(Object, left) },
    Right = #count { 1 : unlocked(Object, right) }.
behind_doors(Object, altered(Values, Changes), altered(Shown, Changes)) :-
    behind_doors(Object, Values, Shown), may_have_doors(Object, altered(Values, Changes)).
door_values(Object, Shown) :- behind_doors(Object, Values, Shown), copiable_values_of(Object, Values).

% CR 709.5a: it has its types whatever is locked.
trait(doors(Card, Left, Right), Trait) :-
    asks_traits(doors(Card, Left, Right)), printed(face(Card, 1), Trait),
    Trait = (type(_); supertype(_); subtype(_, _)).
% CR 709.5b, 709.5e: both doors are there, each with its name and its cost to unlock.
trait(doors(Card, Left, Right), door(Door, Name)) :-
    asks_traits(doors(Card, Left, Right)), door_side(Door, Side), printed(face(Card, Side), name(Name)).
trait(doors(Card, Left, Right), unlock_cost(Door, Pips)) :-
    asks_traits(doors(Card, Left, Right)), door_side(Door, Side), printed(face(Card, Side), mana_cost(Pips)).

% CR 709.5: an unlocked half gives its name and the colours of its cost.
open_half(doors(Card, 1, Right), left, face(Card, 1)) :- asks_traits(doors(Card, 1, Right)).
open_half(doors(Card, Left, 1), right, face(Card, 2)) :- asks_traits(doors(Card, Left, 1)).
trait(Values, Trait) :- open_half(Values, _, Face), printed(Face, Trait), Trait = (name(_); colour(_)).
trait(Values, unread(Card, Reach)) :- open_half(Values, _, Face), printed(Face, unread(Card, Reach)).

% CR 709.5: it gives its text too. The lines of the right half count from 21.
door_text(Values, Door, id(Line + 20 * (Side - 1), Detail), Ability) :-
    open_half(Values, Door, Face), door_side(Door, Side), printed(Face, ability(id(Line, Detail), Ability)).
trait(Values, ability(Id, Ability)) :- door_text(Values, _, Id, Ability), not about_its_door(Ability).
% CR 709.5h: "this door" is the half that the ability is printed on.
about_its_door(Ability) :-
    door_text(_, _, _, Ability), Ability = triggered(_, event(unlocked, _, _, this_door), _).
trait(Values, ability(Id, triggered(Zone, event(unlocked, Object, Player, value(Door)), Body))) :-
    door_text(Values, Door, Id, triggered(Zone, event(unlocked, Object, Player, this_door), Body)).
unsupported(which_door) :- need(this_door, _).

% CR 709.4b: its mana cost has the symbols of every unlocked half.
door_cost(Values, Door, Pips) :- open_half(Values, Door, Face), printed(Face, mana_cost(Pips)).
door_cost(Values, Door, (First; Rest)) :- door_cost(Values, Door, and(First, Rest)).
door_symbol(Values, (0, generic)) :- door_cost(Values, _, pips(generic, _)).
door_symbol(Values, (1, Symbol)) :- door_cost(Values, _, pips(Symbol, _)), Symbol != generic.
door_pips(Values, (Rank, Symbol), pips(Symbol, Total)) :-
    door_symbol(Values, (Rank, Symbol)),
    Total = #sum { Count, Door : door_cost(Values, Door, pips(Symbol, Count)) }.
% They are joined into one list, from the last symbol to the generic mana.
symbols_after(Values, Place, Number) :-
    door_symbol(Values, Place), Number = #count { Later : door_symbol(Values, Later), Later > Place }.
last_symbols(Values, 1, Pips) :- symbols_after(Values, Place, 0), door_pips(Values, Place, Pips).
last_symbols(Values, Number + 1, and(Pips, Rest)) :-
    last_symbols(Values, Number, Rest), symbols_after(Values, Place, Number), door_pips(Values, Place, Pips).
trait(Values, mana_cost(Pips)) :-
    last_symbols(Values, Number, Pips), not symbols_after(Values, _, Number).

% CR 709.5d: a spell, or a copy of it, is one half. That door is unlocked as it enters.
trait(face(Card, Side), half(Door)) :- room(Card), asks_traits(face(Card, Side)), door_side(Door, Side).
add(unlocked(fresh(permanent), Door)) :- has(Spell, half(Door)), becomes_permanent(Spell).
% After that it makes no difference which half was cast.
takes_values(Object, face(Card, 1)) :- room(Card), enters(Object, _), printed_values(Object, face(Card, 2)).

% Merging with a Room is not covered.
unsupported(merging_with(two_faces)) :- has(Host, door(_, _)), merging(_, Host).
