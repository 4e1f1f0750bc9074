% Cleave (CR 702.148).

% CR 702.148a: cleave is an alternative cost.
method(Card, cleave, usual, Cost) :- card_keyword(Card, cleave(Cost)).

% CR 702.148a, 702.148b: the spell then lacks the words in brackets. The card is read both with and without
% them, and only one reading is announced.
left_to_announce(Line, Cleaved) :-
    announcing(Line, if_cleaved(Cleaved, _)), context(Spell), paid(Spell, cleave).
left_to_announce(Line, Whole) :-
    announcing(Line, if_cleaved(_, Whole)), context(Spell), not paid(Spell, cleave).
