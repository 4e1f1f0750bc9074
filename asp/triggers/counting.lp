% Abilities that trigger when a count reaches some number.

% CR 122.7: "when the Nth counter is put on" it triggers when counters take their number
% from below N to N or more.
add(watching(counters_put(Kind))) :- indexed(nth_counter(Kind, _)).
cause(key(Object, Id), Number, happened(counters_put(Kind), Object, Player, Kind, Put)) :-
    awaits(key(Object, Id), nth_counter(Kind, Number), _),
    seen(happened(counters_put(Kind), Object, Player, Kind, Put)), counters(Object, Kind, Now),
    Now - Put < Number, Number <= Now.

% CR 714.2b: a chapter triggers in the same way, when lore counters reach or pass its number.
add(watching(counters_put("lore"))) :- indexed(chapter(_)).
cause(key(Saga, Id), Number, happened(counters_put("lore"), Saga, Player, Kind, Put)) :-
    awaits(key(Saga, Id), chapter(Number), _), seen(happened(counters_put("lore"), Saga, Player, Kind, Put)),
    counters(Saga, "lore", Now), Now - Put < Number, Number <= Now, not chapter_skipped(Saga, Number).

% "The second each turn" counts that player's like events before this one.
indexed(Pattern) :- indexed(nth(_, Pattern); batch_for_each_other(Pattern)).
need(this_turn(Pattern), Context) :- hears(Key, Pattern, nth(_), _), listener(Key, Context, _, _).
earlier_like(Key, Player, (Occurrence, Id)) :-
    hears(Key, Pattern, nth(_), happened(_, _, Player, _, _)), listener(Key, Context, _, _),
    is(this_turn(Pattern), Context, record(Occurrence, Id)),
    Occurrence = happened(Kind, Object, Player, Other, Amount),
    history(happened(Kind, Object, Player, Other, Amount), Id), not occurred(Id, Occurrence).
% Those that happen at once are counted in a fixed order, so that just one of them is the second.
in_order(Key, Player, Occurrence) :-
    hears(Key, _, nth(_), Occurrence), seen(happened(Kind, Object, Player, Other, Amount)),
    Occurrence = happened(Kind, Object, Player, Other, Amount).
cause(Key, Player, Occurrence) :-
    hears(Key, _, nth(Number), Occurrence), in_order(Key, Player, Occurrence),
    Number = #count { Record : earlier_like(Key, Player, Record);
        Other, now : in_order(Key, Player, Other), Other <= Occurrence }.
% "One or more, for the first time each turn" takes all of them together, if there was none before.
cause(Key, Player, Occurrence) :-
    hears(Key, _, nth(together), Occurrence), in_order(Key, Player, Occurrence),
    not earlier_like(Key, Player, _).
% CR 608.2i: an ability may trigger on every such event, and count those that came before it this turn.
cause(Key, Occurrence, Occurrence) :- hears(Key, _, nth(any), Occurrence).
assign(New, earlier, Count) :-
    hears(Key, Pattern, nth(any), _), instance(New, Key, Context, _),
    Count = #count { Occurrence, Id :
        is(this_turn(Pattern), Context, record(Occurrence, Id)), not occurred(Id, Occurrence) }.
