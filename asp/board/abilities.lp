% Abilities that come with others: those of basic land types, and keywords that stand for a longer text.

%! receives(Object, Id, Ability): A layer gives the object this ability. It joins the board, along with
%!   whatever a keyword `means`.
%! gets_land_type(Object, Type): A layer gives the object this land type, and so any mana
%!   ability of that type.
%! basic_land(Type, Colour): A basic land type, and the colour of its mana (CR 305.6).

% An object has the abilities that it receives.
add(ability(Object, Id, Ability)) :- receives(Object, Id, Ability).

% CR 305.6: each basic land type brings its mana ability.
basic_land("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
add(ability(Object, id(0, intrinsic(Colour)),
        activated(battlefield, tap_symbol, add(you, fixed(pips(Colour, 1)), free)))) :-
    gets_land_type(Object, Type), basic_land(Type, Colour).

% CR 702.1: a keyword brings the abilities that it stands for. CR 113.2c: each instance brings its own.
keyword(Keyword) :- receives(_, _, keyword(Keyword)).
receives(Object, id(Line, of(Detail, Number)), Ability) :-
    receives(Object, id(Line, Detail), keyword(Keyword)), means(Keyword, Number, Ability).
