% Keywords that exile a card from a hand, to be cast from there. Suspend has its own file.

%! aside(Card, Keyword) [state, compared by object]: The card was exiled by `foretell`, `plot` or `warp`, to
%!   be cast on a later turn. The instruction set_aside(Name, Keyword) marks it so.
%! just_set_aside(Card) [state, ignored as history]: That happened this turn.
%! awaits_casting(Player, Card, Keyword): The player asks about casting a card of theirs that the keyword set
%!   aside on an earlier turn.
%! in_own_hand(Player, Card): The card is in the hand of a player whose special actions are being worked out.
%!   A keyword's rule that derives `special_action` for a card in hand starts from this.

% CR 116.2f, 116.2h, 116.2k: suspending, foretelling and plotting are special actions on a card in hand.
in_own_hand(Player, Card) :- seeks_special(Player), zone(Card, hand), owner(Card, Player).

% The card that a variable has become in exile is set aside, and can be cast from the next turn on.
add(aside(Card, Keyword); just_set_aside(Card)) :-
    do(set_aside(Name, Keyword), Context), bound(Context, Name, Old), latest(Old, Card), zone(Card, exile).
del(just_set_aside(Card)) :- do(begin_turn, _), just_set_aside(Card).
awaits_casting(Player, Card, Keyword) :-
    wants_to_cast(Player, Card), aside(Card, Keyword), zone(Card, exile), owner(Card, Player),
    not just_set_aside(Card).

% CR 702.35a: a discarded card with madness is exiled, and then cast for that cost or put into the graveyard.
means(madness(Cost), 1,
        replacement(hand, event(discarded, self, any, any), also(to_zone(exile), reflexive(Offer)))) :-
    keyword(madness(Cost)), Offer = offer_cast(exile, madness, Cost, move(self, graveyard)).
% Replacement effects get to see a discard only if one of them waits for it, as this one does.
would(Key, happened(discarded, Card, Player, none, 1)) :-
    intercepting(discarded), upcoming(Key, move(Card, graveyard, discarded)), owner(Card, Player).

% CR 702.143a: foretelling costs {2}, on one's own turn.
special_action(foretell, Card, Player, mana(pips(generic, 2)),
        seq(move(self, exile_face_down), set_aside(self, foretell))) :-
    ability(Card, _, keyword(foretell(_))), in_own_hand(Player, Card), active(Player).
% CR 702.143a: the card waits face down, to be cast for its foretell cost.
method(Card, foretell, exile, Cost) :-
    awaits_casting(_, Card, foretell), card(Card, Name),
    printed(face(Name, _), ability(_, keyword(foretell(Cost)))).

% CR 702.170a: plotting exiles the card for a cost, at the speed of a sorcery.
special_action(plot, Card, Player, Cost, seq(move(self, exile), set_aside(self, plot))) :-
    ability(Card, _, keyword(plot(Cost))), in_own_hand(Player, Card), sorcery_time(Player).
% CR 702.170d: it is later cast for nothing, again at the speed of a sorcery.
method(Card, plot, exile, nothing) :- awaits_casting(_, Card, plot).
illegal("702.170d", Reason) :- do(propose_spell(Reason), Spell), paid(Spell, plot), Reason != none.
% CR 702.170c: an effect can make a card in exile plotted too. Either way, abilities can trigger on that.
subject(Things) :- do(plot(Things), _).
becomes_plotted(Card) :- do(plot(Things), _), acted(Things, Card), zone(Card, exile), card(Card, _).
becomes_plotted(Card) :-
    do(set_aside(Name, plot), Context), bound(Context, Name, Old), latest(Old, Card), zone(Card, exile).
add(aside(Card, plot); just_set_aside(Card)) :- becomes_plotted(Card).
occurs(plotted, Card, Player, none, 1) :- watching(plotted), becomes_plotted(Card), owner(Card, Player).
