% Activating an ability (CR 602), mana abilities (CR 605.3) and loyalty abilities (CR 606) included.

%! examined(Object, Id, Player, Cost, Body): The player is activating this ability of the object, or might.
%! demands(Object, Id, Player, Item): The cost of that ability has this item, which may be a restriction
%!   such as `sorcery_timing`.
%! mana_ability(Object, Id): That ability is a mana ability (CR 605.1a).
%! activating(Object, Id, Player, Cost, Body): The player is activating it now. It will be `fresh(ability)`.
%! for_mana: The ability being activated is a mana ability.
%! stack_ability(Object, Kind) [state, compared by object]: This object on the stack is an ability,
%!   `activated` or `triggered`.
%! ever_used(Object, What, Time) [state, compared by object]: Something that is limited for the whole game has
%!   been used for the first, second or later time: an ability by its id, a mode, or an effect's permission.
%! uses(Holder, What, Times) [state, ignored as history]: A count for this turn, such as how often an object's
%!   ability was activated, or how much mana a player has expended.

% CR 602.1: an activated ability has a cost and an effect.
examined(Object, Id, Player, Cost, Body) :-
    considers(activate(Object, Id), Player), ability(Object, Id, activated(_, Cost, Body)).
opened(Cost; Body) :- examined(_, _, _, Cost, Body).
demands(Object, Id, Player, Item) :- examined(Object, Id, Player, Cost, _), within(Cost, Item).

% CR 602.2: only the object's controller may activate it, or the owner of a card without one, unless it
% says that any player may.
prohibited(activate(Object, Id), "602.2", not_their_object(Player, Object)) :-
    examined(Object, Id, Player, _, _), not has(Object, controller(Player)),
    not demands(Object, Id, _, any_player).
% CR 113.6: and only in the zone where it works.
prohibited(activate(Object, Id), "113.6", wrong_zone(Object, Zone)) :-
    considers(activate(Object, Id), _), ability(Object, Id, activated(Zone, _, _)), not works(Object, Zone).

% CR 602.2a: the ability is made, with its source and its controller, and its cost is due.
activating(Object, Id, Player, Cost, Body) :-
    acting(activate(Object, Id), Player), examined(Object, Id, Player, Cost, Body).
add(bound(fresh(ability), self, Object); bound(fresh(ability), you, Player);
        origin(fresh(ability), key(Object, Id))) :-
    activating(Object, Id, Player, _, _).
add(charged(fresh(ability), cost, Cost)) :- activating(_, _, _, Cost, _).
% It goes on top of the stack, unless it is a mana ability (CR 605.3b).
pushes(fresh(ability)) :- activating(_, _, _, _, _), not for_mana.
add(stack_ability(fresh(ability), activated)) :- activating(_, _, _, _, _), not for_mana.
% CR 508.5: if its source is attacking, that settles who the defending player is.
add(bound(fresh(ability), defender, Player)) :-
    activating(Object, _, _, _, _), attacking(Object, Defender), defending_player_for(Player, Defender).

% CR 602.2b: the rest is as for a spell. The player announces X, which a bare {T} cannot have.
then(value_of_x, choose_x(activating), fresh(ability)) :- activating(_, _, _, Cost, _), Cost != tap_symbol.
% They announce modes, targets and divisions, if there are any.
then(modes_and_targets, announce(0, Body), fresh(ability)) :-
    activating(_, _, _, _, Body), needs_announcing(Body).
add(program(fresh(ability), line(0, Body))) :- activating(_, _, _, _, Body), not needs_announcing(Body).
% The cost is totalled and paid.
then(total_cost, total_cost(activating), fresh(ability)) :- activating(_, _, _, _, _).
% Now the ability has been activated, and abilities trigger on that.
then(completion(1), finish_activating, fresh(ability)) :- activating(_, _, _, _, _).
occurs(activated, Object, Player, Ability, 1) :-
    do(finish_activating, Ability), watching(activated), bound(Ability, self, Object), actor(Player).
report(event("602.2", activated(Player, Object))) :-
    do(finish_activating, Ability), bound(Ability, self, Object), actor(Player).

% CR 602.5: an effect may forbid an object's abilities, or all but its mana abilities.
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    examined(Object, Id, _, _, _), subject_to(Object, cant_activate(all), Context).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    examined(Object, Id, _, _, _), subject_to(Object, cant_activate(nonmana), Context),
    not mana_ability(Object, Id).
% CR 602.5: it may keep a player to mana abilities, or to those and loyalty abilities (CR 606.2).
activation_limit(Object, Id, Kind, Context) :-
    mentions("activates_only"), examined(Object, Id, Player, _, _),
    subject_to(Player, activates_only(Kind), Context), not mana_ability(Object, Id).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    activation_limit(Object, Id, mana_abilities, Context).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    activation_limit(Object, Id, mana_or_loyalty_abilities, Context), not demands(Object, Id, _, loyalty(_)).
% CR 602.5: the ability's own text may set a condition.
need(Condition, on(Object)) :- demands(Object, _, _, only_if(Condition)).
prohibited(activate(Object, Id), "602.5", usable_only_if(Object, condition(Object, Player, Condition))) :-
    demands(Object, Id, Player, only_if(Condition)), not holds(Condition, on(Object)).

% CR 107.5: {T} needs an untapped permanent. Whether {Q} can be paid is known only after mana abilities.
prohibited(activate(Object, Id), "107.5", already_tapped(Object)) :-
    demands(Object, Id, _, tap_symbol), tapped(Object).
% CR 107.5, 107.6, 602.5a: neither symbol can be paid by a creature that is summoning sick.
prohibited(activate(Object, Id), (Rule; "602.5a"), summoning_sick(Object)) :-
    demands(Object, Id, _, (tap_symbol; untap_symbol)), summoning_sick(Object, Rule),
    not subject_to(Object, activates_as_hasty, _).

% CR 602.5b: a limit on uses in a turn stays with the object, whoever controls it.
prohibited(activate(Object, Id), "602.5b", used_up(Object)) :-
    demands(Object, Id, _, per_turn(Limit)), uses(Object, Id, Times), Times >= Limit,
    not excused(Object, Id, uses).
use_up(Object, Id) :- activating(Object, Id, _, _, _), demands(Object, Id, _, per_turn(_)).
% CR 602.5b: so does a limit for the whole game.
prohibited(activate(Object, Id), "602.5b", used_up(Object)) :-
    demands(Object, Id, _, per_game(Limit)), ever_used(Object, Id, Limit).
add(ever_used(Object, Id, Times + 1)) :-
    activating(Object, Id, _, _, _), demands(Object, Id, _, per_game(_)),
    Times = #count { Time : ever_used(Object, Id, Time) }.
% Some abilities ask how often they have been activated this turn.
use_up(Object, Id) :- activating(Object, Id, _, _, _), mentions("activations").
amount(activations, Ability, Times) :-
    need(activations, Ability), origin(Ability, key(Object, Id)),
    Times = #sum { Used : uses(Object, Id, Used) }.

% CR 602.5d: "only as a sorcery" asks for the timing of one.
prohibited(activate(Object, Id), "602.5d", Reason) :-
    demands(Object, Id, Player, sorcery_timing), ill_timed(Player, Reason), not excused(Object, Id, timing).

% CR 605.1a: asp/mana/mana_abilities.lp says what makes it a mana ability.
mana_ability(Object, Id) :- examined(Object, Id, _, Cost, Body), fit_for_mana(Cost, Body).
for_mana :- activating(Object, Id, _, _, _), mana_ability(Object, Id).
% CR 605.3a: it may also be activated in the middle of a payment.
acting(activate(Object, Id), Player) :-
    do((draw_on(Object, Id); draw_as(Object, Id, _); draw_prepaid(Object, Id)), _), payer(Player).
% CR 605.3b: it resolves at once.
then(completion(2), resolve_mana_ability, fresh(ability)) :- for_mana.
then(instructions(Line), Instruction, Ability) :-
    do(resolve_mana_ability, Ability), program(Ability, line(Line, Instruction)).
% CR 106.12: to tap for mana is to activate a mana ability with {T} in its cost.
add(bound(fresh(ability), tapping, yes)) :-
    for_mana, activating(Object, Id, _, _, _), demands(Object, Id, _, tap_symbol).

% CR 606.3: a loyalty ability needs the timing of a sorcery, and each permanent gets one a turn.
prohibited(activate(Object, Id), "606.3", Reason) :-
    demands(Object, Id, Player, loyalty(_)), ill_timed(Player, Reason), not excused(Object, Id, timing).
prohibited(activate(Object, Id), "606.3", loyalty_used(Object)) :-
    demands(Object, Id, _, loyalty(_)), uses(Object, loyalty, _), not excused(Object, Id, loyalty_uses).
use_up(Object, loyalty) :- activating(Object, Id, _, _, _), demands(Object, Id, _, loyalty(_)).
