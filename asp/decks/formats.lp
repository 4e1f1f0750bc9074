% The formats, and the lists of cards that each allows.
% asp/decks is a program of its own, apart from the rules of play. It makes no choices, so it has one answer.

% format(Format): the one asked about.
% listed(Card, Part, Copies): the list has so many in that part, which is main, sideboard or commander.
% status(Card, Status): in this format it is legal, banned, restricted, not_legal, not_listed or unknown.
% unrecognised(Card): the card data lacks this name.
#defined format/1. #defined listed/3. #defined status/2. #defined unrecognised/1.

% CR 100.2a: these formats are constructed, and their decks have at least sixty cards.
kind((standard; pioneer; modern; legacy; vintage; pauper; premodern), constructed).
kind((alchemy; historic; timeless), constructed).
size(Format, 60) :- kind(Format, constructed).

% CR 100.2b: limited decks have at least forty.
kind(limited, limited).
size(limited, 40).

% CR 903.5a: a Commander deck has a hundred cards. So does what Arena and Scryfall call just Brawl.
kind((commander; brawl; standardbrawl), commander).
size((commander; brawl), 100).
% CR 903.12d: Brawl with Standard's cards has sixty.
size(standardbrawl, 60).
% Both follow the other rules of Brawl.
brawling :- format(brawl; standardbrawl).

% The kind and size of the format that is asked about.
playing(Kind) :- format(Format), kind(Format, Kind).
required_size(Size) :- format(Format), size(Format, Size).
% The caller learns from here which formats there are.
report(format(Format, Kind, Size)) :- kind(Format, Kind), size(Format, Size).

% The copies of a card, over every part of the list.
included(Card) :- listed(Card, _, _).
copies(Card, Total) :- included(Card), Total = #sum { Copies, Part : listed(Card, Part, Copies) }.

% CR 100.6: tournaments bar some cards and limit others. Limited play has no such list.
standing(Card, Status) :- status(Card, Status), not playing(limited).
% A card may be banned, or outside the format's sets.
illegal("100.6", banned(Card)) :- standing(Card, banned).
illegal("100.6", not_in_format(Card)) :- standing(Card, not_legal).
% A restricted card is allowed once.
illegal("100.6", restricted(Card, Total)) :- standing(Card, restricted), copies(Card, Total), Total > 1.

% Some data lists only where a card is legal. One copy may then still be allowed where cards are restricted.
restricts(vintage; timeless).
perhaps_restricted(Card) :- standing(Card, not_listed), copies(Card, 1), format(Format), restricts(Format).
undecided(legality(Card)) :- perhaps_restricted(Card).
% Any other card that it does not list is barred.
illegal("100.6", not_listed(Card)) :- standing(Card, not_listed), not perhaps_restricted(Card).

% The data may not know a card's legality, or the card at all.
undecided(legality(Card)) :- standing(Card, unknown).
undecided(unrecognised(Card)) :- unrecognised(Card).
