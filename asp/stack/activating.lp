% Activating an ability (CR 602), mana abilities (CR 605.3) and loyalty abilities (CR 606) included.

%! stack_ability(Object, Kind) [state, compared by object]
%! ever_used(Object, Id, Limit) [state, compared by object]
%! examined(Object, Id, Player, Cost, Body)
%! demands(Object, Id, Player, Item)
%! mana_ability(Object, Id)
%! prohibited(Action, Rule, Reason)
%! activating(Object, Id, Player, Cost, Body)
%! nested

offered(activate(Object, Id)) :-
    lists(Player), ability(Object, Id, activated(Zone, _, _)), works(Object, Zone),
    has(Object, controller(Player)).
listed(Cost) :- lists(_), mentions("any_player"), ability(_, _, activated(_, Cost, _)).
offered(activate(Object, Id)) :-
    lists(_), mentions("any_player"), ability(Object, Id, activated(Zone, Cost, _)), works(Object, Zone),
    part(Cost, any_player).
acting(activate(Object, Id), Player) :-
    do((draw_on(Object, Id); draw_as(Object, Id, _); draw_prepaid(Object, Id)), _), payer(Player).

examined(Object, Id, Player, Cost, Body) :-
    considers(activate(Object, Id), Player), ability(Object, Id, activated(_, Cost, Body)).
opened(Cost; Body) :- examined(_, _, _, Cost, Body).
demands(Object, Id, Player, Item) :- examined(Object, Id, Player, Cost, _), within(Cost, Item).
mana_ability(Object, Id) :-
    examined(Object, Id, _, _, Body), makes_mana(Body), not demands(Object, Id, _, loyalty(_)).
sure(activate(Object, Id)) :-
    offered(activate(Object, Id)), examined(Object, Id, _, tap_symbol, Body), not needs_announcing(Body),
    not subject_to(Object, ability_cost(_), _).

% CR 602.2: only its controller, or the owner of a card without one.
% CR 113.6: and only in the zone where it works.
prohibited(activate(Object, Id), "602.2", not_their_object(Player, Object)) :-
    examined(Object, Id, Player, _, _), not has(Object, controller(Player)),
    not demands(Object, Id, _, any_player).
prohibited(activate(Object, Id), "113.6", wrong_zone(Object, Zone)) :-
    considers(activate(Object, Id), _), ability(Object, Id, activated(Zone, _, _)), not works(Object, Zone).

% CR 107.5: {T} needs an untapped permanent. Whether {Q} can be paid is known only after mana abilities.
prohibited(activate(Object, Id), "107.5", already_tapped(Object)) :-
    demands(Object, Id, _, tap_symbol), tapped(Object).
% CR 107.5, 107.6, 602.5a: neither symbol can be paid by a creature that is summoning sick.
prohibited(activate(Object, Id), (Rule; "602.5a"), summoning_sick(Object)) :-
    demands(Object, Id, _, (tap_symbol; untap_symbol)), summoning_sick(Object, Rule).

% CR 602.5: prohibitions, and the ability's own limits. CR 602.5d: "as a sorcery".
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    examined(Object, Id, _, _, _), subject_to(Object, cant_activate(all), Context).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    examined(Object, Id, _, _, _), subject_to(Object, cant_activate(nonmana), Context),
    not mana_ability(Object, Id).
prohibited(activate(Object, Id), "602.5d", Reason) :-
    demands(Object, Id, Player, sorcery_timing), ill_timed(Player, Reason).
need(Condition, on(Object)) :- demands(Object, _, _, only_if(Condition)).
prohibited(activate(Object, Id), "602.5", usable_only_if(Object, condition(Object, Player, Condition))) :-
    demands(Object, Id, Player, only_if(Condition)), not holds(Condition, on(Object)).
prohibited(activate(Object, Id), "602.5b", used_up(Object)) :-
    demands(Object, Id, _, per_turn(Limit)), uses(Object, Id, Times), Times >= Limit.
use_up(Object, Id) :- activating(Object, Id, _, _, _), demands(Object, Id, _, per_turn(_)).
use_up(Object, Id) :- activating(Object, Id, _, _, _), mentions("activations").
amount(activations, Ability, Times) :-
    need(activations, Ability), origin(Ability, key(Object, Id)),
    Times = #sum { Used : uses(Object, Id, Used) }.
prohibited(activate(Object, Id), "602.5b", used_up(Object)) :-
    demands(Object, Id, _, per_game(Limit)), ever_used(Object, Id, Limit).
add(ever_used(Object, Id, Times + 1)) :-
    activating(Object, Id, _, _, _), demands(Object, Id, _, per_game(_)),
    Times = #count { Time : ever_used(Object, Id, Time) }.

% CR 606.3: one loyalty ability of each permanent a turn, at the speed of a sorcery.
prohibited(activate(Object, Id), "606.3", Reason) :-
    demands(Object, Id, Player, loyalty(_)), ill_timed(Player, Reason).
prohibited(activate(Object, Id), "606.3", loyalty_used(Object)) :-
    demands(Object, Id, _, loyalty(_)), uses(Object, loyalty, _).
use_up(Object, loyalty) :- activating(Object, Id, _, _, _), demands(Object, Id, _, loyalty(_)).

% CR 602.2a: the ability goes on the stack. CR 605.3b: a mana ability does not, and resolves at once.
activating(Object, Id, Player, Cost, Body) :-
    acting(activate(Object, Id), Player), examined(Object, Id, Player, Cost, Body).
for_mana :- activating(Object, Id, _, _, _), mana_ability(Object, Id).
add(bound(fresh(ability), self, Object); bound(fresh(ability), you, Player);
        origin(fresh(ability), key(Object, Id))) :-
    activating(Object, Id, Player, _, _).
add(charged(fresh(ability), cost, Cost)) :- activating(_, _, _, Cost, _).
add(bound(fresh(ability), defender, Player)) :-
    activating(Object, _, _, _, _), attacking(Object, Defender), guards(Player, Defender).
pushes(fresh(ability)) :- activating(_, _, _, _, _), not for_mana.
add(stack_ability(fresh(ability), activated)) :- activating(_, _, _, _, _), not for_mana.
add(bound(fresh(ability), nested, yes)) :- do((draw_on(_, _); draw_as(_, _, _); draw_prepaid(_, _)), _).
% CR 106.12: to tap for mana is to activate a mana ability with {T} in its cost.
add(bound(fresh(ability), tapping, yes)) :-
    for_mana, activating(Object, Id, _, _, _), demands(Object, Id, _, tap_symbol).

% CR 602.2b: the rest is as for a spell.
then(value_of_x, choose_x(activating), fresh(ability)) :- activating(_, _, _, Cost, _), Cost != tap_symbol.
then(modes_and_targets, announce(0, Body), fresh(ability)) :-
    activating(_, _, _, _, Body), needs_announcing(Body).
add(program(fresh(ability), line(0, Body))) :- activating(_, _, _, _, Body), not needs_announcing(Body).
then(total_cost, total_cost(activating), fresh(ability)) :- activating(_, _, _, _, _).
then(completion(1), finish_activating, fresh(ability)) :- activating(_, _, _, _, _).
then(completion(2), resolve_mana_ability, fresh(ability)) :- for_mana.

occurs(activated, Object, Player, Ability, 1) :-
    do(finish_activating, Ability), watching(activated), bound(Ability, self, Object), actor(Player).
report(event("602.2", activated(Player, Object))) :-
    do(finish_activating, Ability), bound(Ability, self, Object), actor(Player).

% An ability activated in the middle of a payment is nested, and the script's requests are not about it.
nested :- context(Context), bound(Context, nested, yes).
then(instructions(Line), Instruction, Ability) :-
    do(resolve_mana_ability, Ability), program(Ability, line(Line, Instruction)).
forgets_requests :- do(resolve_mana_ability, _), not nested.
then(finally, check_produced(Bundle), Ability) :-
    do(resolve_mana_ability, Ability), request(produces(Bundle)), not nested.
illegal("106.4", cannot_produce(Source, Bundle)) :-
    do(check_produced(Bundle), Ability), bound(Ability, self, Source), not bound(Ability, made, Bundle),
    Bundle != m(0, 0, 0, 0, 0, 0).
illegal("106.4", cannot_produce(Source, m(0, 0, 0, 0, 0, 0))) :-
    do(check_produced(m(0, 0, 0, 0, 0, 0)), Ability), bound(Ability, self, Source), bound(Ability, made, _).
illegal("605.1a", not_a_mana_ability(Object)) :-
    activating(Object, _, _, _, _), request(produces(_)), not for_mana.
