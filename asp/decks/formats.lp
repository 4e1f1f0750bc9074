% The formats, and the lists of cards that each allows.
% asp/decks is a program of its own, apart from the rules of play.
% It makes no choices, so it has one answer set.
#defined format/1.          % format(Format): the one asked about.
#defined listed/3.          % listed(Card, Part, Copies): Part is main, sideboard or commander.
#defined status/2. % status(Card, Status): legal, banned, restricted, not_legal, not_listed or unknown.
#defined unrecognised/1.    % unrecognised(Card): a name that the card data lacks.

% CR 100.2a: constructed decks have at least sixty cards.
kind((standard; pioneer; modern; legacy; vintage; pauper; premodern; alchemy; historic; timeless),
    constructed).
size(Format, 60) :- kind(Format, constructed).

% CR 100.2b: limited decks have at least forty.
kind(limited, limited).
size(limited, 40).

% CR 903.5a: a Commander deck has a hundred cards. CR 903.12d: Brawl with Standard's cards has sixty.
% What Arena and Scryfall call just Brawl follows the same rules with a hundred.
kind((commander; brawl; standardbrawl), commander).
size((commander; brawl), 100).
size(standardbrawl, 60).
brawling :- format(brawl; standardbrawl).

playing(Kind) :- format(Format), kind(Format, Kind).
required(Size) :- format(Format), size(Format, Size).
report(format(Format, Kind, Size)) :- kind(Format, Kind), size(Format, Size).

included(Card) :- listed(Card, _, _).
copies(Card, Total) :- included(Card), Total = #sum { Copies, Part : listed(Card, Part, Copies) }.

% CR 100.6: tournaments bar some cards and limit others. Limited play has no such list.
standing(Card, Status) :- status(Card, Status), not playing(limited).
illegal("100.6", banned(Card)) :- standing(Card, banned).
illegal("100.6", not_in_format(Card)) :- standing(Card, not_legal).
illegal("100.6", restricted(Card, Total)) :- standing(Card, restricted), copies(Card, Total), Total > 1.

% Some data lists only where a card is legal. Where a format also restricts cards, one copy may then still be
% allowed.
restricts(vintage; timeless).
perhaps_restricted(Card) :- standing(Card, not_listed), copies(Card, 1), format(Format), restricts(Format).
illegal("100.6", not_listed(Card)) :- standing(Card, not_listed), not perhaps_restricted(Card).

undecided(legality(Card)) :- perhaps_restricted(Card).
undecided(legality(Card)) :- standing(Card, unknown).
undecided(unrecognised(Card)) :- unrecognised(Card).
