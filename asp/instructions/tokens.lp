% Instructions that make tokens (CR 111) and emblems (CR 114).

%! original(Object, Changes): A rule derives this to ask what a copy of the object would look like, with those
%!   exceptions or with `nothing`.
%! likeness(Object, Changes, Values): The answer: the copiable values of such a copy (CR 707.2, 707.9).
%! token_made_for(Token, Foe): The opponent whom this token of myriad or encore was made for.
%! new_emblem(New, Player, Abilities): A rule derives this to give the player an emblem with that list of
%!   abilities.
%! emblem(Object) [state, compared by object]: It is an emblem (CR 114.1).

% CR 701.7a: each player who is named creates that many tokens, of each original if they are copies.
subject(Who) :- do(create(Who, _, _, _), _).
sized(Amount) :- do(create(_, Amount, _, _), _).
propose(create(Player, Number * Originals, Values, Entry)) :-
    do(create(Who, Amount, _, _), _), settled_entry(Entry), among(Who, Player), playing(Player),
    size(Amount, Number), Number > 0, token_values(_, Values),
    Originals = #count { Object : token_values(Object, Values) }.

% CR 111.3, 111.10: a token has the characteristics that are given, or those of a predefined token.
token_values(given, token(Traits)) :- do(create(_, _, token(Traits), _), _).
token_values(given, predefined(Name)) :- do(create(_, _, predefined(Name), _), _).
unsupported(kind_of_token) :-
    do(create(_, _, Values, _), _), not token_values(_, _), not do(create(_, _, copy_of(_, _), _), _).
% CR 111.3: the size of an X/X token is fixed as it is created.
sized(Power; Toughness) :- do(create(_, _, sized(_, Power, Toughness), _), _).
token_values(given, token(and(power(One), and(toughness(Two), Traits)))) :-
    do(create(_, _, sized(token(Traits), Power, Toughness), _), _), size(Power, One), size(Toughness, Two).

% CR 707.9b: so is that of a copy with a size of its own. CR 107.1b: it may be negative.
subject(Things) :- do(create(_, _, sized(copy_of(Things, nothing), _, _), _), _).
original(Object, and(base_power(One), base_toughness(Two))) :-
    do(create(_, _, sized(copy_of(Things, nothing), Power, Toughness), _), Context), among(Things, Object),
    amount(Power, Context, One), amount(Toughness, Context, Two).

% CR 707.2: a token may be a copy of an original, as last known if that has gone.
subject(Things) :- do(create(_, _, copy_of(Things, _), _), _).
original(Object, Changes) :-
    do(create(_, _, copy_of(Things, Changes), _), _), among(Things, Object), not bystander(Things, Object).
% CR 111.5: no token is made as a copy of an instant or sorcery card.
token_values(Object, Values) :-
    likeness(Object, _, Values), do(create(_, _, _, _), _), not has(Object, type(instant)),
    not has(Object, type(sorcery)).

% CR 707.2: a copy takes the original's copiable values, which must be known.
copiable_as(Object, face(Card, 1)) :- original(Object, _), has(Object, copiable(whole(Card))).
copiable_as(Object, Values) :-
    original(Object, _), has(Object, copiable(Values)), not has(Object, copiable(whole(_))).
likeness(Object, nothing, Values) :- original(Object, nothing), copiable_as(Object, Values).
undecided(library(Player)) :- copiable_as(Object, unknown), owner(Object, Player).
% CR 707.9: the effect may make exceptions. Keeping "this ability" is not covered for a token.
likeness(Object, Changes, altered(Values, Changes)) :-
    original(Object, Changes), Changes != nothing, copiable_as(Object, Values).
listed(Changes) :- do(create(_, _, copy_of(_, Changes), _), _).
unsupported(which_ability_is_kept) :-
    do(create(_, _, copy_of(_, Changes), _), _), part(Changes, gain(this_ability)).

% CR 608.2f: tokens that are gathered into one event each keep the host or defender that they were made for.
entry_variable(Name, Value) :-
    do(create(_, _, _, (attached(var(Name)); attacking(var(Name)); and(tapped, attacking(var(Name))))),
        Context), gathering(Context, _), bound(Context, Name, Value),
    Value = Other : bound(Context, Name, Other).
settled_entry(attached(value(Host))) :- do(create(_, _, _, attached(_)), _), entry_variable(_, Host).
settled_entry(attacking(value(Defender))) :-
    do(create(_, _, _, attacking(_)), _), entry_variable(_, Defender).
settled_entry(and(tapped, attacking(value(Defender)))) :-
    do(create(_, _, _, and(tapped, attacking(var(_)))), _), entry_variable(_, Defender).
% So do those that attack one player or a planeswalker of theirs.
entry_variable(Name, Player) :-
    do(create(_, _, _, and(tapped, attacking(side_of(var(Name))))), Context), gathering(Context, _),
    bound(Context, Name, Player), Player = Other : bound(Context, Name, Other).
settled_entry(and(tapped, attacking(side_of(value(Player))))) :-
    do(create(_, _, _, and(tapped, attacking(side_of(_)))), _), entry_variable(_, Player).
% Any other token enters as the instruction says.
settled_entry(Entry) :- do(create(_, _, _, Entry), _), not entry_variable(_, _).

% After the instruction `name_tokens`, var(tokens) is every token that the ability has made. A keyword that
% uses it must be listed here.
rules_recall(this_way, created) :-
    mentions("mobilize"; "living_weapon"; "for_mirrodin"; "job_select"; "myriad"; "encore").
assign(Context, tokens, Token) :-
    do(name_tokens, Context), deed(Context, happened(created, Token, _, _, _), _).
% Tokens that were made together for the players in var(foes) are dealt out among them evenly.
token_made_for(Token, Foe) :-
    do((send_tokens; urge_tokens), Context), bound(Context, tokens, Token), bound(Context, foes, Foe),
    Foes = #count { Each : bound(Context, foes, Each) },
    Place = #count { Other : bound(Context, tokens, Other), Other < Token }, Foes > 0,
    Place \ Foes = #count { Each : bound(Context, foes, Each), Each < Foe }.

% CR 114.2: an emblem is put into the command zone, owned and controlled by the player who gets it.
subject(Who) :- do(emblem(Who, _), _).
new_emblem(fresh(emblem(Player)), Player, Abilities) :-
    do(emblem(Who, Abilities), _), among(Who, Player), playing(Player).
add(emblem(New); zone(New, command); owner(New, Player); stamp(New, New);
        printed_values(New, token(Abilities))) :-
    new_emblem(New, Player, Abilities).
report(event("114.2", emblem(Player))) :- new_emblem(_, Player, _).
