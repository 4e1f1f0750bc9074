% Kinds of counter as values, for effects that choose a kind or copy it (CR 122.1).

% The kinds that some things have on them.
need(Things, Context) :- need(kinds_on(Things), Context).
is(kinds_on(Things), Context, Kind) :-
    need(kinds_on(Things), Context), is(Things, Context, Holder), counters(Holder, Kind, _).
% CR 122.1b: the keyword counters for each variant of a keyword that some objects have.
need(Things, Context) :- need(keyword_kinds(Things, _), Context).
is(keyword_kinds(Things, Keyword), Context, keyword(Keyword)) :-
    need(keyword_kinds(Things, Keyword), Context), is(Things, Context, Object),
    ability(Object, _, keyword(Keyword)).
is(keyword_kinds(Things, hexproof), Context, keyword(hexproof_from(Quality))) :-
    need(keyword_kinds(Things, hexproof), Context), is(Things, Context, Object),
    ability(Object, _, keyword(hexproof_from(Quality))).
depends_on_hidden(Object) :-
    need(keyword_kinds(Things, _), Context), hidden(Object), is(Things, Context, Object).

% CR 608.2f: a counter of each of some kinds is put on each of the things, all at once.
subject(Kinds) :- do(put_kinds(_, Kinds), _).
at_once :- do((put_kinds(_, _); put_alike(_)), _).
then(next, put_counters(Things, Kind, 1), Context) :-
    do(put_kinds(Things, Kinds), Context), among(Kinds, Kind).

% CR 603.2c: an ability that triggers on counters being put may put as many of each of those kinds.
add(bound(New, were_put(Kind), Number)) :-
    mentions("put_alike"), sees(New, happened(counters_put(any), _, _, Kind, Number)).
then(next, put_counters(Things, Kind, Number), Context) :-
    do(put_alike(Things), Context), bound(Context, were_put(Kind), Number).

% CR 608.2d: a value that is chosen at random is nobody's decision.
subject(Values) :- do(random_value(_, Values), _).
reset(Context, Name) :- do(random_value(Name, _), Context).
choice_of(Value) :- do(random_value(_, Values), _), among(Values, Value).
assign(Context, Name, Value) :- do(random_value(Name, _), Context), selected(Value).
report(event("608.2d", at_random(Value))) :- do(random_value(_, _), _), selected(Value).
