% Casting a spell (CR 601.2). Keywords join in through these:
%   method(Card, Keyword, Zone, Cost), while in_question(Card): another way to cast it.
% Zone `usual` is wherever it could
%     be cast anyway. The item `own_mana_cost` in Cost stands for its mana cost. method_values(Card, Keyword,
% Values) gives
%     the spell another face.
%   extra(Keyword, Cost), while proposing(Spell): an optional additional cost.
%   repeatable(Keyword, Cost), likewise: one that may be paid any number of times, N in paid(Spell,
% times(Keyword, N)).
%   surcharge(Key, Number) and discount(Key, Number), while totalling(Spell): generic mana more or less.
% Each keyword used becomes paid(Spell, Keyword), which the permanent inherits.

%! paid(Spell, Keyword) [state, ignored as history, split by Keyword]
%! casts(Object, Times) [state, compared by object]
%! proposing(Spell)
%! begins_casting(Player, Object)
%! wrong_face(Values)
%! casting(Keyword, Values, Cost)
%! leaves_for_stack(Object, Player)
%! quick

offered(cast(Object)) :- lists(Player), way(Player, Object, _, _, _).
% CR 305.9: a land is played, never cast.
prohibited(cast(Object), "305.9", not_a_spell(Object)) :-
    acting(cast(Object), Player), land_side(Object, _), not spell_side(Object, _),
    not way(Player, Object, _, _, _).
prohibited(cast(Object), "601.3", cannot_cast_from(Object, Zone, Player)) :-
    acting(cast(Object), Player), zone(Object, Zone), not way(Player, Object, _, _, _),
    not usual(Player, Object).
prohibited(cast(Object), "601.3", not_a_spell(Object)) :-
    acting(cast(Object), Player), usual(Player, Object), not playable_side(Object, _).

begins_casting(Player, Object) :- acting(cast(Object), Player).
unrequested(Keyword) :-
    request(with_only), method(_, Keyword, _, _), not request(with(Keyword)),
    not printed_alternative(Keyword).
printed_alternative(alternative(Id)) :- method(_, alternative(Id), _, _).
unrequested(Keyword) :-
    way(_, Object, Keyword, _, _), method(Object, Other, _, _), request(with(Other)), Other != Keyword.
wrong_face(face(Card, Side)) :- way(_, _, _, face(Card, Side), _), request(face(Wanted)), Wanted != Side.
open_way(Keyword, Values, Cost) :-
    begins_casting(Player, Object), way(Player, Object, Keyword, Values, Cost), not unrequested(Keyword),
    not wrong_face(Values).
illegal("601.3", not_that_way(Object)) :-
    begins_casting(Player, Object), way(Player, Object, _, _, _), not open_way(_, _, _).
1 { casting(Keyword, Values, Cost) : open_way(Keyword, Values, Cost) } 1 :- open_way(_, _, _).

% CR 601.2a: the card moves to the stack as a new object.
leaves_for_stack(Object, Player) :- begins_casting(Player, Object), casting(_, _, _).
departs(Object, fresh(spell), stack) :- leaves_for_stack(Object, _).
succeeds(fresh(spell), Object) :- leaves_for_stack(Object, _).
pushes(fresh(spell)) :- casting(_, _, _).
add(printed_values(fresh(spell), Values); stamp(fresh(spell), fresh(spell));
        charged(fresh(spell), base, Cost)) :-
    casting(_, Values, Cost).
add(entered_under(fresh(spell), Player); bound(fresh(spell), you, Player);
        bound(fresh(spell), self, fresh(spell))) :-
    leaves_for_stack(_, Player).
add(paid(fresh(spell), cast_from(Zone))) :- leaves_for_stack(Object, _), zone(Object, Zone).
add(paid(fresh(spell), printed_alternative)) :-
    casting(alternative(_), _, _), mentions("printed_alternative").
data(printed_alternative; noted).
add(paid(fresh(spell), Keyword)) :- casting(Keyword, _, _), Keyword != normal.
passes_test(casting_from(Zone), Spell) :- asked(casting_from(Zone)), paid(Spell, cast_from(Zone)).
add(paid(fresh(spell), in_main_phase)) :-
    leaves_for_stack(_, Player), mentions("in_main_phase"), active(Player), step(main1; main2).
data(in_main_phase).
% CR 400.7g, 400.7h: abilities that effects gave the card stay with the spell.
add(alters(Effect, fresh(spell), gain(Ability))) :-
    leaves_for_stack(Object, _), alters(Effect, Object, gain(Ability)).
then(afterwards(1), lend_keywords, fresh(spell)) :-
    leaves_for_stack(_, Player), subject_to(Player, spells_have(_, _), _).
then(afterwards(2), propose_spell(Hurry), fresh(spell)) :- casting(_, _, _), hurry(Hurry).
hurry(Reason) :-
    acting(cast(_), Player), ill_timed(Player, Reason), Reason <= Other : ill_timed(Player, Other).
hurry(none) :- begins_casting(Player, _), not ill_timed(Player, _).

% CR 903.8: the commander tax counts earlier casts from the command zone.
from_command(Object) :- leaves_for_stack(Object, _), commander(Object), zone(Object, command).
add(charged(fresh(spell), tax, mana(pips(generic, 2 * Times)))) :- from_command(Object), casts(Object, Times).
add(casts(fresh(spell), Times + 1)) :- from_command(Object), Times = #sum { Old : casts(Object, Old) }.
add(casts(New, Times)) :- succeeds(New, Object), casts(Object, Times), not from_command(Object).

% CR 601.3, 601.2e: the spell is judged as it is on the stack.
proposing(Spell) :- do(propose_spell(_), Spell).
need(Things, Context) :- proposing(_), actor(Player), subject_to(Player, as_flash(Things), Context).
% CR 117.1a, 702.8a: instants, and spells with flash, may be cast at any time.
quick :- proposing(Spell), has(Spell, type(instant)).
quick :- proposing(Spell), ability(Spell, _, keyword(flash)).
quick :-
    proposing(Spell), actor(Player), subject_to(Player, as_flash(Things), Context),
    is(Things, Context, Spell).
illegal(Rule, Reason) :- do(propose_spell(Reason), _), Reason != none, not quick, timing_rule(Rule).
timing_rule("117.1a") :- proposing(_).
timing_rule(Rule) :- proposing(Spell), has(Spell, type(Type)), timed_by(Type, Rule).
timed_by(artifact, "301.1"; creature, "302.1"; enchantment, "303.1"; planeswalker, "306.1"; sorcery, "307.1";
    battle, "310.1").
illegal("601.3", forbidden_by(Spell, Context)) :-
    do(check_proposal, Spell), actor(Player), subject_to(Player, cant_cast(Things), Context),
    is(Things, Context, Spell).
% CR 601.3a: a prohibition goes by the spell as finally proposed, with its X and targets.
then(proposal_check, check_proposal, Spell) :-
    proposing(Spell), actor(Player), subject_to(Player, cant_cast(_), _).
judges(Things, Context) :-
    do(check_proposal, _), actor(Player), subject_to(Player, cant_cast(Things), Context).
need(Condition, Spell) :- proposing(Spell), ability(Spell, _, cast_only_if(Condition)).
illegal("601.3", usable_only_if(Spell, condition(Spell, Player, Condition))) :-
    proposing(Spell), actor(Player), ability(Spell, _, cast_only_if(Condition)), not holds(Condition, Spell).
% CR 307.5: an effect may hold a player to the timing of a sorcery.
illegal("307.5", Reason) :- do(propose_spell(Reason), _), Reason != none, slowed.
illegal("307.5", stack_not_empty) :- told_to_cast(Player, _, _), subject_to(Player, sorcery_timing_only, _).
slowed :- proposing(_), actor(Player), subject_to(Player, sorcery_timing_only, _).
casts_so_far(Player) :- proposing(_), actor(Player), subject_to(Player, max_spells(_), _).
rules_recall(this_turn, cast) :- mentions("max_spells").
illegal("601.3", forbidden_by(Spell, Context)) :-
    proposing(Spell), casts_so_far(Player), subject_to(Player, max_spells(Most), Context),
    Most <= #count { Cast, Id : history(happened(cast, Cast, Player, _, _), Id) }.
% CR 205.4e: a legendary instant or sorcery needs a legendary creature or planeswalker.
legend_at_hand :-
    proposing(_), actor(Player), controls(Player, Object), has(Object, supertype(legendary)),
    has(Object, type(creature; planeswalker)).
illegal("205.4e", condition_unmet(Spell)) :-
    proposing(Spell), has(Spell, supertype(legendary)), has(Spell, type(instant; sorcery)),
    not legend_at_hand.

% CR 118.6: a spell without a mana cost cannot be paid for in the usual way.
listed(Cost) :- proposing(Spell), charged(Spell, base, Cost).
at_own_cost(Spell) :- proposing(Spell), charged(Spell, base, Cost), part(Cost, own_mana_cost).
add(charged(Spell, printed, mana(Pips))) :- at_own_cost(Spell), has(Spell, mana_cost(Pips)).
illegal("118.6", no_mana_cost(Spell)) :- at_own_cost(Spell), not has(Spell, mana_cost(_)).

then(value_of_x, choose_x(casting), Spell) :- proposing(Spell).
then(modes_and_targets, announce(100 * Line, Body), Spell) :-
    proposing(Spell), ability(Spell, id(Line, _), spell(Body)).
% CR 303.4a: an Aura spell targets what it will enchant.
then(modes_and_targets, announce(0, targeting(aura, 1, 1, Things, nothing)), Spell) :-
    proposing(Spell), has(Spell, subtype(enchantment, "Aura")), ability(Spell, _, keyword(enchant(Things))).
then(total_cost, total_cost(casting), Spell) :- proposing(Spell).
then(completion, finish_casting, Spell) :- proposing(Spell).

% CR 601.2i: now the spell has been cast.
occurs(cast, Spell, Player, none, 1) :- do(finish_casting, Spell), watching(cast), actor(Player).
report(event("601.2i", cast(Player, Spell))) :- do(finish_casting, Spell), actor(Player).
need(Condition, Spell) :- do(finish_casting, Spell), ability(Spell, _, noted(Condition)).
add(paid(Spell, noted)) :-
    do(finish_casting, Spell), ability(Spell, _, noted(Condition)), holds(Condition, Spell).
