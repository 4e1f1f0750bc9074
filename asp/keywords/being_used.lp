% What abilities can trigger on when a keyword is used, and the kinds of ability that they can ask for.

% CR 702.1: the keyword that an ability on the stack stands for.
asks_for_keyword :- watching(evolved; trained; mentored; crewed).
asks_for_keyword :- asked(ability_kind(_)).
stands_for_keyword(Ability, Source, Keyword) :-
    asks_for_keyword, origin(Ability, key(Source, id(Line, of(Detail, _)))),
    ability(Source, id(Line, Detail), keyword(Keyword)).

% CR 702.100b, 702.149c: a creature evolves or trains when that ability puts counters on it.
grows_by(Keyword, Creature, Player) :-
    watching(evolved; trained), event(put_counters(Creature, pt(1, 1), _)), context(Ability),
    stands_for_keyword(Ability, Creature, Keyword), controls(Player, Creature),
    not refuses_counters(Creature, pt(1, 1)).
occurs(evolved, Creature, Player, none, 1) :- watching(evolved), grows_by(evolve, Creature, Player).
occurs(trained, Creature, Player, none, 1) :- watching(trained), grows_by(training, Creature, Player).

% CR 702.122e, 702.134c: a Vehicle becomes crewed, and a creature mentors, as that ability resolves.
has_resolved(Ability, Source, Keyword, Player) :-
    watching(mentored; crewed), do(leave_stack(resolved), Ability),
    stands_for_keyword(Ability, Source, Keyword), has(Source, controller(Player)).
occurs(crewed, Vehicle, Player, none, 1) :-
    watching(crewed), has_resolved(_, Vehicle, crew(_), Player), permanent(Vehicle).
occurs(mentored, Mentor, Player, Pupil, 1) :-
    watching(mentored), has_resolved(Ability, Mentor, mentor, Player), bound(Ability, target(1), Pupil).

% CR 702.112b: a permanent becomes renowned.
occurs(became_renowned, Object, Player, none, 1) :-
    watching(became_renowned), do(win_renown, Context), bound(Context, self, Object),
    controls(Player, Object), not renowned(Object).
% CR 702.154c: a creature enlists the one that is tapped for it.
occurs(enlisted, Creature, Player, Recruit, 1) :-
    watching(enlisted), do(tap(var(recruit)), Context), handled(Recruit), bound(Context, self, Creature),
    actor(Player).
% CR 702.174c: a player gives a gift as the spell or the triggered ability that gives it resolves.
occurs(gave_gift, none, Player, none, 1) :- watching(gave_gift), do(give(_), _), actor(Player).

% CR 701.54a: a player chooses a creature as their Ring-bearer, even if it was that already.
occurs(chose_ring_bearer, Object, Player, none, 1) :-
    watching(chose_ring_bearer), do(act_as(Player, ring_tempts), _), selected(Object).
% CR 701.59a: a player collects evidence.
then(afterwards, happen(collected_evidence, none, Player, 1), Context) :-
    watching(collected_evidence), do(act_as(Player, collect_evidence(_)), Context).

% CR 701.44a: a permanent explores a land card or a nonland card, unless the library is empty.
add(watching(explored)) :- indexed(event(explored_card(_), _, _, _)).
explores_card(Object, Player, Card) :-
    do(happen(explored, Object, Player, _), Context), watching(explored_card(_)),
    bound(Context, explored, Card).
occurs(explored_card(land), Object, Player, none, 1) :-
    watching(explored_card(land)), explores_card(Object, Player, Card), has(Card, type(land)).
occurs(explored_card(nonland), Object, Player, none, 1) :-
    watching(explored_card(nonland)), explores_card(Object, Player, Card), not has(Card, type(land)).

% CR 606.2: a loyalty ability has a loyalty symbol in its cost. That is noted as it is activated.
add(bound(fresh(ability), loyalty_ability, yes)) :-
    mentions("ability_kind"), activating(Object, Id, _, _, _), demands(Object, Id, _, loyalty(_)).
passes_test(ability_kind(loyalty), Ability) :-
    asked(ability_kind(loyalty)), bound(Ability, loyalty_ability, yes), stack_ability(Ability, activated).
% CR 702.49d, 702.107a, 702.165a: other kinds go by their keyword.
passes_test(ability_kind(ninjutsu), Ability) :-
    asked(ability_kind(ninjutsu)), stands_for_keyword(Ability, _, (ninjutsu(_); commander_ninjutsu(_))).
passes_test(ability_kind(outlast), Ability) :-
    asked(ability_kind(outlast)), stands_for_keyword(Ability, _, outlast(_)).
passes_test(ability_kind(backup), Ability) :-
    asked(ability_kind(backup)), stands_for_keyword(Ability, _, backup(_)).

% Machinery. The reductions do not foresee the events that come of a triggered ability's resolving.
unforeseeable(Item) :- watching(evolved; trained; mentored; became_renowned), prospect(Item, _).
