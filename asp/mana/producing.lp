% The instruction to add mana, and the event that puts it in a pool (CR 106.3, 106.4).

%! chooses_mana(Player, Mana): The player is about to get mana that a card describes in these words. An
%!   instruction or a replacement effect derives this, and reads `made_mana`.
%! mana_option(Bundle): The player could choose this bundle.
%! made_mana(Bundle): The player chooses this bundle.
%! skipped_bundle(Bundle): A payment derives this for an option that it need not try, which is then never
%!   chosen.

% CR 106.4: the instruction names who gets the mana, unless the plan of a payment has already counted it.
subject(Who) :- do(add(Who, _, _), _).
recipient(Player) :-
    do(add(Who, _, _), _), among(Who, Player), playing(Player), not imagining(_), context(Context),
    not bound(Context, prepaid, yes).
% CR 106.7: where it only shows what could be produced, it does not matter who would get it.
recipient(Player) :- do(add(_, _, _), Context), imagining(_), actor(Player), not bound(Context, prepaid, yes).
% CR 101.4: several players each make their own choice, in turn order.
many_recipients :- recipient(One), recipient(Two), One < Two.
then(next(Place), add(value(Player), Mana, Limit), Context) :-
    do(add(_, Mana, Limit), Context), many_recipients, recipient(Player), apnap(Player, Place).

% The player chooses one of the bundles that the words allow.
chooses_mana(Player, Mana) :- do(add(_, Mana, _), _), recipient(Player), not many_recipients.
need_bundle(Mana, Context) :- chooses_mana(_, Mana), context(Context).
mana_option(Bundle) :- chooses_mana(_, Mana), context(Context), bundle(Mana, Context, Bundle).
1 { made_mana(Bundle) : mana_option(Bundle), not skipped_bundle(Bundle) } 1 :- mana_option(_).
% That is a decision of its own only if there are several, and it is not part of a payment.
several_mana_options :- mana_option(One), mana_option(Two), One < Two.
decided(Player, mana, Context) :- several_mana_options, chooses_mana(Player, _), context(Context), not nested.
picked(Bundle) :- several_mana_options, made_mana(Bundle).
% CR 106.5: mana of an undefined type is no mana.
report(event("106.5", no_mana(Source))) :-
    do(add(_, _, _), Context), chooses_mana(_, _), not mana_option(_), bound(Context, self, Source).

% CR 106.3, 106.6, 106.12: the event says the mana's source, its limit, and whether tapping produced it.
need_limit(Source, Written) :- do(add(_, _, Written), Context), bound(Context, self, Source).
by_tapping(yes) :- do(add(_, _, _), Context), bound(Context, tapping, yes).
by_tapping(no) :- do(add(_, _, _), Context), not bound(Context, tapping, yes).
propose(mana(Player, Source, Bundle, Limit, Tapping)) :-
    do(add(_, _, Written), Context), recipient(Player), made_mana(Bundle), bound(Context, self, Source),
    mana_limit(Source, Written, Limit), by_tapping(Tapping).
% The ability remembers what it made.
% One tapping that adds mana twice is not supported if anything watches it.
add(bound(Context, made, Bundle)) :- do(add(_, _, _), Context), made_mana(Bundle).
add(bound(Context, made, Bundle)) :- event(mana(_, _, Bundle, _, _)), context(Context).
unsupported(tapped_for_mana_twice) :-
    by_tapping(yes), made_mana(_), context(Context), bound(Context, made, _), mana_is_watched.
mana_is_watched :- watching(tapped_for_mana).
mana_is_watched :- intercepting(tapped_for_mana).

% CR 106.4: the mana joins what the pool has of that type and limit.
need_contents(Bundle) :- event(mana(_, _, Bundle, _, _)).
pool_change(Player, Type, Limit, Number) :-
    event(mana(Player, _, Bundle, Limit, _)), bundle_has(Bundle, Type, Number).
del(pool(Player, Type, Limit, Old)) :- pool_change(Player, Type, Limit, _), pool(Player, Type, Limit, Old).
add(pool(Player, Type, Limit, Before + Number)) :-
    pool_change(Player, Type, Limit, Number), Before = #sum { Old : pool(Player, Type, Limit, Old) }.
report(event("106.4", mana(Player, Source, Bundle))) :- event(mana(Player, Source, Bundle, _, _)).
