% Sizes, sideboards and copies (CR 100).

% CR 113.6n: a card can change the rules of construction. So a breach of one is illegal only if all are read.
illegal(Rule, Fault) :- breach(Rule, Fault), not says(_, unread).
% Otherwise the breach is a doubt, and so is the card.
undecided(Fault) :- breach(_, Fault), says(_, unread).
undecided(unread(Card)) :- says(Card, unread).

% CR 702.139b, 903.5a: the deck includes its commanders, and not its sideboard.
in_deck(Card, Part, Copies) :- listed(Card, Part, Copies), Part != sideboard.
% How many cards each has.
deck_size(Total) :- Total = #sum { Copies, Card, Part : in_deck(Card, Part, Copies) }.
sideboard_size(Total) :- Total = #sum { Copies, Card : listed(Card, sideboard, Copies) }.

% CR 100.2a, 100.2b: constructed and limited decks have a minimum size. CR 100.5: there is no maximum.
minimum_size_rule("100.2a") :- playing(constructed).
minimum_size_rule("100.2b") :- playing(limited).
% A smaller deck breaks that rule.
breach(Rule, too_few(Total, Size)) :-
    minimum_size_rule(Rule), deck_size(Total), required_size(Size), Total < Size.

% CR 903.5a, 903.12d: with a commander the size is exact.
exact_size_rule("903.5a") :- playing(commander), not required_size(60).
exact_size_rule("903.12d") :- playing(commander), required_size(60).
% A deck of any other size breaks that rule.
breach(Rule, wrong_size(Total, Size)) :-
    exact_size_rule(Rule), deck_size(Total), required_size(Size), Total != Size.

% CR 100.4a: a constructed sideboard has at most fifteen cards.
breach("100.4a", large_sideboard(Total, 15)) :- playing(constructed), sideboard_size(Total), Total > 15.

% CR 100.2a, 100.4a: in constructed play, four of a name over deck and sideboard together.
usual_limit("100.2a", 4) :- playing(constructed).
counted_copies(Card, Total) :- playing(constructed), copies(Card, Total).
% CR 903.5b: in Commander, one of a name in the deck.
usual_limit("903.5b", 1) :- playing(commander).
counted_copies(Card, Total) :-
    playing(commander), included(Card), Total = #sum { Copies, Part : in_deck(Card, Part, Copies) }.
% More than that is too many.
breach(Rule, too_many(Card, Total, Limit)) :-
    usual_limit(Rule, Limit), counted_copies(Card, Total), Total > Limit, not exempt(Card).

% Neither limit is for basic lands.
exempt(Card) :- basic_land(Card).
% An unknown card might be exempt, and is already a doubt.
exempt(Card) :- unrecognised(Card).
% CR 113.6n: a card's own limit takes the place of the format's.
exempt(Card) :- says(Card, (any_copies; copies(_))).
breach("113.6n", too_many(Card, Total, Limit)) :-
    says(Card, copies(Limit)), counted_copies(Card, Total), Total > Limit.
