% Creating tokens is foreseen (prospects.lp) if they do nothing by themselves and no state-based
% action removes them (CR 704.5f, 704.5j). The order in which such tokens come matters only to what
% counts or watches them.

%! may_create_tokens(Item, Path, Values, Player, Most): The instruction may create this many such tokens for
%!   the player.
%! token_fails(Values, Test): Such a token surely does not pass the test.

% CR 111.1: the tokens that an item may create.
may_create_tokens(Item, Path, Values, Player, Most) :-
    carries_out(Item, Path, create(Who, Amount, Values, _)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
foreseen_token(Values) :- carries_out(_, _, create(_, _, Values, _)).

% Their traits are written out, or are those of a predefined artifact (CR 111.10).
token_trait(token(Traits), Traits) :- foreseen_token(token(Traits)).
token_trait(Values, (One; Two)) :- token_trait(Values, and(One, Two)).
token_trait(predefined(Name), (type(artifact); subtype(artifact, Name))) :-
    foreseen_token(predefined(Name)), token_with_ability(Name, _, artifact, _, _).
asks_traits(predefined(Name)) :- foreseen_token(predefined(Name)).
% A token is inert if it has only ordinary traits, a toughness above zero, and abilities that wait to be used.
inert_trait(Trait) :-
    token_trait(_, Trait),
    Trait = (and(_, _); name(_); colour(_); type(creature; artifact); subtype((creature; artifact), _);
        power(_); ability(_, (activated(_, _, _); keyword(lifelink; deathtouch; prowess)))).
inert_trait(toughness(Toughness)) :- token_trait(_, toughness(Toughness)), Toughness > 0.
inert_trait(ability(Id, keyword(Keyword))) :-
    token_trait(_, ability(Id, keyword(Keyword))), combat_keyword(Keyword).
% Only inert tokens are foreseen.
token_may_act(Values) :- token_trait(Values, Trait), not inert_trait(Trait).
foreseeable(create(Who, Amount, Values, Entry)) :-
    carries_out(_, _, create(Who, Amount, Values, Entry)), token_trait(Values, _), not token_may_act(Values).

% A token is created and enters, so there is one more permanent.
causes(Item, Path, happened((enters; created), new_token(Values, Player), Player, none, Most)) :-
    may_create_tokens(Item, Path, Values, Player, Most).
may_change_aspect(Item, cards_in(battlefield)) :- may_create_tokens(Item, _, _, _, _).
% That changes each set of permanents that some clause reads, unless the token cannot be in it.
need_requirements(Test) :- foreseen_token(_), clause_reads(_, permanents(Test)).
may_change_aspect(Item, permanents(Test)) :-
    may_create_tokens(Item, _, Values, _, _), clause_reads(_, permanents(Test)),
    not token_fails(Values, Test).
% It cannot if it lacks a type that the test requires, or the test asks for a card.
token_fails(Values, Test) :-
    foreseen_token(Values), requires(Test, Trait), Trait = (type(_); subtype(_, _); supertype(_)),
    not token_trait(Values, Trait).
token_fails(Values, Test) :- foreseen_token(Values), requires(Test, (non(token); card)).

% CR 701.16a: to investigate is to create a Clue.
foreseeable(investigate(Who, 1)) :- carries_out(_, _, investigate(Who, 1)).
foreseen_token(predefined("Clue")) :- carries_out(_, _, investigate(_, _)).
may_create_tokens(Item, Path, predefined("Clue"), Player, 1) :-
    carries_out(Item, Path, investigate(Who, _)), may_affect(Item, Who, Player).
causes(Item, Path, happened(investigated, none, Player, none, 1)) :-
    carries_out(Item, Path, investigate(Who, _)), may_affect(Item, Who, Player).
