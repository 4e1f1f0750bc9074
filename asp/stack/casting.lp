% Casting a spell: its steps (CR 601.2), and what forbids it (CR 601.3). What allows it is in permissions.lp.
% The steps run in the order of their stages in core/stages.lp, and one that is `illegal` undoes the casting.

%! begins_casting(Player, Card): The player begins to cast the card, with priority or
%!   because an effect says so.
%! open_way(Keyword, Values, Cost): A `way` to cast that card which the script has not ruled out.
%! casting(Keyword, Values, Cost): The way that the player chose. The spell will be `fresh(spell)`.
%! leaves_for_stack(Card, Player): The card moves to the stack, as the player's spell (CR 601.2a).
%! proposing(Spell): The spell has just been put on the stack and has its characteristics there.
%!   Keywords now offer their `extra` and `repeatable` costs.
%! has_instant_timing: The spell being proposed may be cast whenever an instant could be. Keywords may derive
%!   this.
%! paid(Object, How) [state, ignored as history, split by How]: How the spell was cast: a keyword that was
%!   used, `cast_from(Zone)`, `x(Number)`, `times(Keyword, Number)`, `priced(Price)` and so on. The permanent
%!   that it becomes inherits this.
%! casts(Commander, Times) [state, compared by object]: How often the commander has been cast from the
%!   command zone (CR 903.8).

% CR 601.2: a player with priority begins to cast a card. For effects that do, see casting_by_effect.lp.
begins_casting(Player, Object) :- acting(cast(Object), Player).
% They settle first on one way to cast it, since that decides which face goes on the stack.
% This is also their choice of an alternative cost (CR 601.2b).
open_way(Keyword, Values, Cost) :-
    begins_casting(Player, Object), way(Player, Object, Keyword, Values, Cost), not unrequested(Keyword),
    not wrong_face(Values).
1 { casting(Keyword, Values, Cost) : open_way(Keyword, Values, Cost) } 1 :- open_way(_, _, _).

% CR 601.2a: the card moves to the top of the stack, as a new object.
leaves_for_stack(Object, Player) :- begins_casting(Player, Object), casting(_, _, _).
departs(Object, fresh(spell), stack) :- leaves_for_stack(Object, _).
succeeds(fresh(spell), Object) :- leaves_for_stack(Object, _).
pushes(fresh(spell)) :- casting(_, _, _).
% It has the characteristics of the chosen face, and the cost of the chosen way is charged to it.
add(printed_values(fresh(spell), Values); stamp(fresh(spell), fresh(spell));
        charged(fresh(spell), base, Cost)) :-
    casting(_, Values, Cost).
% The player who casts it controls it.
add(entered_under(fresh(spell), Player); bound(fresh(spell), you, Player);
        bound(fresh(spell), self, fresh(spell))) :-
    leaves_for_stack(_, Player).
% It remembers where it came from, and in which way it was cast.
add(paid(fresh(spell), cast_from(Zone))) :- leaves_for_stack(Object, _), zone(Object, Zone).
passes_test(casting_from(Zone), Spell) :- asked(casting_from(Zone)), paid(Spell, cast_from(Zone)).
add(paid(fresh(spell), Keyword)) :- casting(Keyword, _, _), Keyword != normal.
add(paid(fresh(spell), printed_alternative)) :-
    casting(alternative(_), _, _), mentions("printed_alternative").
% It remembers whether it was cast in its controller's main phase, if any card asks.
add(paid(fresh(spell), in_main_phase)) :-
    leaves_for_stack(_, Player), mentions("in_main_phase"), active(Player), step(main1; main2).
% CR 400.7g, 400.7h: abilities that effects gave the card stay with the spell.
add(alters(Effect, fresh(spell), gain(Ability))) :-
    leaves_for_stack(Object, _), alters(Effect, Object, gain(Ability)).
% CR 601.2a, 611.2f: effects that give keywords to the player's spells begin to apply (lent_keywords.lp).
then(afterwards(1), lend_keywords, fresh(spell)) :-
    leaves_for_stack(_, Player), subject_to(Player, spells_have(_, _), _).
% The proposal goes on with the spell as it is on the stack.
then(afterwards(2), propose_spell(Objection), fresh(spell)) :- casting(_, _, _), timing_objection(Objection).
proposing(Spell) :- do(propose_spell(_), Spell).

% CR 601.2b: the player announces additional costs (optional_costs.lp), and X (variable_costs.lp).
% Here they come before the modes, whose number may depend on them.
then(value_of_x, choose_x(casting), Spell) :- proposing(Spell).

% CR 601.2b, 601.2c, 601.2d: for each spell ability they announce modes (modes.lp), then targets and
% divisions (announcing.lp).
then(modes_and_targets, announce(100 * Line, Body), Spell) :-
    proposing(Spell), ability(Spell, id(Line, _), spell(Body)).
% CR 303.4a: an Aura spell targets what it will enchant.
then(modes_and_targets, announce(0, targeting(aura, 1, 1, Things, nothing)), Spell) :-
    proposing(Spell), has(Spell, subtype(enchantment, "Aura")), ability(Spell, _, keyword(enchant(Things))).

% CR 601.2e: the finished proposal is checked against effects that forbid spells. See CR 601.3a below.
then(proposal_check, check_proposal, Spell) :-
    proposing(Spell), actor(Player), subject_to(Player, cant_cast(_), _).

% CR 601.2f: the cost starts from the spell's mana cost, unless an alternative cost replaces that.
listed(Cost) :- proposing(Spell), charged(Spell, base, Cost).
at_own_cost(Spell) :- proposing(Spell), charged(Spell, base, Cost), part(Cost, own_mana_cost).
add(charged(Spell, printed, mana(Pips))) :- at_own_cost(Spell), has(Spell, mana_cost(Pips)).
% CR 118.6: a spell without a mana cost cannot be paid for in this way.
illegal("118.6", no_mana_cost(Spell)) :- at_own_cost(Spell), not has(Spell, mana_cost(_)).
% CR 903.8: a commander cast from the command zone costs {2} more for each earlier time.
from_command(Object) :- leaves_for_stack(Object, _), commander(Object), zone(Object, command).
add(charged(fresh(spell), tax, mana(pips(generic, 2 * Times)))) :- from_command(Object), casts(Object, Times).
% That count goes up now, and follows the card from zone to zone.
add(casts(fresh(spell), Times + 1)) :- from_command(Object), Times = #sum { Old : casts(Object, Old) }.
add(casts(New, Times)) :- succeeds(New, Object), casts(Object, Times), not from_command(Object).

% CR 601.2f, 601.2g, 601.2h: the cost is totalled (costs.lp), mana abilities are activated, and the cost
% is paid (paying_costs.lp).
then(total_cost, total_cost(casting), Spell) :- proposing(Spell).

% CR 601.2i: now the spell has been cast, and abilities trigger on that.
then(completion, finish_casting, Spell) :- proposing(Spell).
occurs(cast, Spell, Player, none, 1) :- do(finish_casting, Spell), watching(cast), actor(Player).
report(event("601.2i", cast(Player, Spell))) :- do(finish_casting, Spell), actor(Player).
% A spell that asks what was true "as you cast" it notes the answer now.
need(Condition, Spell) :- do(finish_casting, Spell), ability(Spell, _, noted(Condition)).
add(paid(Spell, noted)) :-
    do(finish_casting, Spell), ability(Spell, _, noted(Condition)), holds(Condition, Spell).

% CR 601.3: a card needs a rule or effect that lets the player cast it from where it is.
prohibited(cast(Object), "601.3", cannot_cast_from(Object, Zone, Player)) :-
    acting(cast(Object), Player), zone(Object, Zone), not way(Player, Object, _, _, _),
    not usual(Player, Object).
% CR 601.3: it needs a face that can be played.
prohibited(cast(Object), "601.3", not_a_spell(Object)) :-
    acting(cast(Object), Player), usual(Player, Object), not playable_side(Object, _).
% CR 305.9: a land is played, never cast.
prohibited(cast(Object), "305.9", not_a_spell(Object)) :-
    acting(cast(Object), Player), land_side(Object, _), not spell_side(Object, _),
    not way(Player, Object, _, _, _).

% CR 601.3, 117.1a: most spells need the timing of a sorcery. That is judged before the stack has the spell on
% it, and one objection is kept. An effect that says to cast a spell raises none (CR 608.2g).
timing_objection(Reason) :-
    acting(cast(_), Player), ill_timed(Player, Reason), Reason <= Other : ill_timed(Player, Other).
timing_objection(none) :- begins_casting(Player, _), not ill_timed(Player, _).
% CR 117.1a, 702.8a: the objection does not hold for an instant, or a spell with flash.
has_instant_timing :- proposing(Spell), has(Spell, type(instant)).
has_instant_timing :- proposing(Spell), ability(Spell, _, keyword(flash)).
% CR 601.3b: nor for one that an effect lets the player cast as though it had flash.
need(Things, Context) :- proposing(_), actor(Player), subject_to(Player, as_flash(Things), Context).
has_instant_timing :-
    proposing(Spell), actor(Player), subject_to(Player, as_flash(Things), Context),
    is(Things, Context, Spell).
% CR 117.1a: any other spell is illegal, by that rule and by the rule of each of its card types.
illegal(Rule, Reason) :-
    do(propose_spell(Reason), _), Reason != none, not has_instant_timing, not timing_deferred,
    timing_rule(Rule).
timing_rule("117.1a") :- proposing(_).
timing_rule(Rule) :- proposing(Spell), has(Spell, type(Type)), timed_by(Type, Rule).
timed_by(artifact, "301.1"; creature, "302.1"; enchantment, "303.1"; planeswalker, "306.1"; sorcery, "307.1";
    battle, "310.1").
% CR 307.5: an effect may hold a player to the timing of a sorcery for every spell, even one that another
% effect tells them to cast.
held_to_sorcery_timing :- proposing(_), actor(Player), subject_to(Player, sorcery_timing_only, _).
illegal("307.5", Reason) :- do(propose_spell(Reason), _), Reason != none, held_to_sorcery_timing.
illegal("307.5", stack_not_empty) :- told_to_cast(Player, _, _), subject_to(Player, sorcery_timing_only, _).

% CR 601.3: a spell's own text may allow it to be cast only under a condition.
need(Condition, Spell) :- proposing(Spell), ability(Spell, _, cast_only_if(Condition)).
illegal("601.3", usable_only_if(Spell, condition(Spell, Player, Condition))) :-
    proposing(Spell), actor(Player), ability(Spell, _, cast_only_if(Condition)), not holds(Condition, Spell).
% CR 601.3: an effect may limit how many spells a player casts in a turn.
spells_limited(Player) :- proposing(_), actor(Player), subject_to(Player, max_spells(_), _).
illegal("601.3", forbidden_by(Spell, Context)) :-
    proposing(Spell), spells_limited(Player), subject_to(Player, max_spells(Most), Context),
    Most <= #count { Cast, Id : history(happened(cast, Cast, Player, _, _), Id) }.
% CR 205.4e: a legendary instant or sorcery needs a legendary creature or planeswalker.
controls_a_legend :-
    proposing(_), actor(Player), controls(Player, Object), has(Object, supertype(legendary)),
    has(Object, type(creature; planeswalker)).
illegal("205.4e", condition_unmet(Spell)) :-
    proposing(Spell), has(Spell, supertype(legendary)), has(Spell, type(instant; sorcery)),
    not controls_a_legend.

% CR 601.3a: an effect that forbids some spells goes by the spell as finally proposed, with its X and targets.
tests_particular(Things, Context) :-
    do(check_proposal, _), actor(Player), subject_to(Player, cant_cast(Things), Context).
var(Context, caster, Player) :-
    do(check_proposal, _), actor(Player), subject_to(Player, cant_cast(_), Context).
illegal("601.3", forbidden_by(Spell, Context)) :-
    do(check_proposal, Spell), actor(Player), subject_to(Player, cant_cast(Things), Context),
    is(Things, Context, Spell).
