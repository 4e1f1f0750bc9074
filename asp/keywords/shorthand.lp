% Small instructions that several keywords share.

%! foe_of(Token, Foe)

% A delayed ability for the next beginning of a step (CR 603.7).
then(next(1), install(triggered(anywhere, event(begins(Step), any, any, any), Instruction), once(forever)),
        Context) :-
    do(at_next(Step, Instruction), Context).

% Searching one's library for a card, which the instruction sees as var(found), and then shuffling.
then(next(1), search(found, you, 1, 1, and(in(library), and(owned_by(you), Wanted))), Context) :-
    do(fetch(Wanted, _), Context).
then(next(2), Instruction, Context) :- do(fetch(_, Instruction), Context).
then(next(3), shuffle(you), Context) :- do(fetch(_, _), Context).

% name_tokens: var(tokens) is every token that the ability has made.
rules_recall(this_way, created) :-
    mentions("mobilize"; "living_weapon"; "for_mirrodin"; "job_select"; "myriad"; "encore").
assign(Context, tokens, Token) :-
    do(name_tokens, Context), deed(Context, happened(created, Token, _, _, _), _).
% Tokens that were made together for the players in var(foes) are dealt out among them evenly.
foe_of(Token, Foe) :-
    do((send_tokens; urge_tokens), Context), bound(Context, tokens, Token), bound(Context, foes, Foe),
    Foes = #count { Each : bound(Context, foes, Each) },
    Place = #count { Other : bound(Context, tokens, Other), Other < Token }, Foes > 0,
    Place \ Foes = #count { Each : bound(Context, foes, Each), Each < Foe }.

% CR 614.17, 608.2d: nobody can choose +1/+1 counters for what can't have them.
passes_test(stunted, Object) :- asked(stunted), subject_to(Object, cant_have_counters(pt(1, 1); any), _).

% "You may do this. If you don't, do that."
optional :- do(either_way(_, _), _).
decided(Player, may, Context) :- do(either_way(_, _), Context), actor(Player).
then(next, This, Context) :- do(either_way(This, _), Context), accept.
then(next, That, Context) :- do(either_way(_, That), Context), decline.
