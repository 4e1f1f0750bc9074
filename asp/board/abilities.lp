% Abilities that come with others: keywords that stand for a longer text, and those of basic land types.

%! intercepting(Kind) [board, ignored as implied]
%! watching(Kind) [board, ignored as implied]
%! mentions(Argument1) [card]
%! receives(Object, Id, Ability)
%! basic_land(Type, Colour)
%! gets_land_type(Object, Type)
%! rules_recall(Scope, Kind)
%! indexed(Pattern)

add(ability(Object, Id, Ability)) :- receives(Object, Id, Ability).

% CR 702.1: means(Keyword, Number, Ability) lists what a keyword stands for. Each instance counts (CR 113.2c).
keyword(Keyword) :- receives(_, _, keyword(Keyword)).
receives(Object, id(Line, of(Detail, Number)), Ability) :-
    receives(Object, id(Line, Detail), keyword(Keyword)), means(Keyword, Number, Ability).

% CR 305.6: each basic land type brings its mana ability.
basic_land("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
add(ability(Object, id(0, intrinsic(Colour)),
        activated(battlefield, tap_symbol, add(you, fixed(pips(Colour, 1)), free)))) :-
    gets_land_type(Object, Type), basic_land(Type, Colour).

% The kinds of event that anything is waiting for, so that tasks can skip all others.
add(watching(Kind)) :- do(index_watchers, _), recalls(_, Kind).
add(watching(recalled(Scope, Kind))) :- do(index_watchers, _), recalls(Scope, Kind), Scope != pattern.
add(watching(Kind; recalled(Scope, Kind))) :- do(index_watchers, _), rules_recall(Scope, Kind).
indexed(Pattern) :- do(index_watchers, _), ability(_, _, triggered(_, Pattern, _)).
indexed(Pattern) :- do(index_watchers, _), installed(_, triggered(_, Pattern, _)).
indexed(Pattern) :- indexed(either(Pattern, _); either(_, Pattern); batch(Pattern)).
add(watching(Kind)) :- indexed(event(Kind, _, _, _)).
add(intercepting(Kind)) :- do(index_watchers, _), interceptor(_, _, event(Kind, _, _, _), _).
