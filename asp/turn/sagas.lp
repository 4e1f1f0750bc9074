% Sagas (CR 714). Their chapter abilities trigger in triggers/counting.lp.

%! reading_ahead(Saga) [state, ignored as history]: The Saga entered this turn with read ahead.
%! chapter_skipped(Saga, Number): Read ahead keeps this chapter from triggering (CR 702.155a).

% CR 714.2d: the final chapter is the highest.
final_chapter(Saga, Final) :-
    has(Saga, subtype(enchantment, "Saga")), ability(Saga, _, triggered(_, chapter(Final), _)),
    Final >= Other : ability(Saga, _, triggered(_, chapter(Other), _)).

% CR 714.3a: a Saga enters with a lore counter.
replacement_effect(rule("714.3a", Saga), on(Saga), event(enters, self, any, any),
        as(put_counters(self, "lore", 1))) :-
    lists_replacements, entering(Saga), has(Saga, subtype(enchantment, "Saga")),
    not ability(Saga, _, keyword(read_ahead)).

% CR 714.3b: with read ahead, its controller picks the chapter to start from.
replacement_effect(rule("714.3b", Saga), on(Saga), event(enters, self, any, any), as(pick_chapter(Saga))) :-
    lists_replacements, entering(Saga), has(Saga, subtype(enchantment, "Saga")),
    ability(Saga, _, keyword(read_ahead)).
choice_of(1..Final) :- do(pick_chapter(Saga), _), final_chapter(Saga, Final).
decided(Player, chapter, Context) :- do(pick_chapter(_), Context), actor(Player), selected(_).
then(next, put_counters(self, "lore", Number), Context) :- do(pick_chapter(_), Context), selected(Number).
% CR 702.155a: on the turn it entered, a chapter triggers only for exactly its number of counters.
add(reading_ahead(Saga)) :- do(pick_chapter(Saga), _).
del(reading_ahead(Saga)) :- do(begin_turn, _), reading_ahead(Saga).
chapter_skipped(Saga, Number) :-
    reading_ahead(Saga), ability(Saga, _, triggered(_, chapter(Number), _)),
    not counters(Saga, "lore", Number).

% CR 714.3c: each gets another counter as its controller's precombat main phase begins.
then(turn_based_actions, add_lore(Player), game) :-
    step_opens(main1), active(Player), ability(_, _, triggered(_, chapter(_), _)).
propose(put_counters(Saga, "lore", 1)) :-
    do(add_lore(Player), _), controls(Player, Saga), final_chapter(Saga, _).

% CR 714.4, 704.5s: it is sacrificed once its last chapter has left the stack.
mid_chapter(Saga) :-
    checking, pending_trigger(Trigger), origin(Trigger, key(Saga, Id)),
    ability(Saga, Id, triggered(_, chapter(_), _)).
calls_for("704.5s", sacrificed(Saga)) :-
    checking, permanent(Saga), final_chapter(Saga, Final), counters(Saga, "lore", Lore), Lore >= Final,
    not mid_chapter(Saga), not subject_to(Saga, cant_be_sacrificed, _).

% Machinery.
% The name of the layout is passed along as a value.
data(saga).
