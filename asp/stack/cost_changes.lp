% Increases and reductions of a cost (CR 118.7, 601.2f).

%! surcharge(Key, Number): The cost being totalled is this much generic mana more.
%!   The key tells equal ones apart.
%! discount(Key, Number): It is this much generic mana less. Keywords may derive this while `totalling`.
%! rebate(Key, Symbol, Count): It is this many of a mana symbol less.
%! cost_rule(Context, Things, Change): An effect changes what the player pays for such spells, which the one
%!   being totalled may or may not be.
%! changes_cost(Key, Context, Change): An effect's change applies to the cost being totalled.

% CR 601.2f: a spell's own text may make it cost generic mana more or less.
need(Amount, Spell) :- totalling(Spell), ability(Spell, _, own_cost(less(Amount); more(Amount))).
discount(Id, Number) :-
    totalling(Spell), ability(Spell, Id, own_cost(less(Amount))), amount(Amount, Spell, Number).
surcharge(Id, Number) :-
    totalling(Spell), ability(Spell, Id, own_cost(more(Amount))), amount(Amount, Spell, Number).
% Or it may add or take off mana symbols, some number of times.
sized(Amount) :- totalling(Spell), ability(Spell, _, own_cost(less(Amount, _); more(Amount, _))).
listed(Pips) :- totalling(Spell), ability(Spell, _, own_cost(less(_, Pips); more(_, Pips))).
symbols(Id, Symbol, Count * Times) :-
    totalling(Spell), ability(Spell, Id, own_cost(more(Amount, Pips))), size(Amount, Times), Times > 0,
    part(Pips, pips(Symbol, Count)).
rebate(Id, Symbol, Count * Times) :-
    totalling(Spell), ability(Spell, Id, own_cost(less(Amount, Pips))), size(Amount, Times),
    part(Pips, pips(Symbol, Count)).
% CR 118.7b, 118.7c: a reduction by symbols takes those symbols first, and then generic mana.
rebate_over(Symbol, Over) :-
    rebate(_, Symbol, _),
    Over = #sum { Count, Id : rebate(Id, Symbol, Count); -Count, From, owed : coloured(Symbol, From, Count) }.
% One that reduces only coloured mana leaves nothing over for that.
discount((rebate, Symbol), Number) :-
    rebate_over(Symbol, Over),
    Most = #sum { Count, Id : rebate(Id, Symbol, Count), not keeps_generic(Id) },
    Number = #min { Over; Most }.
% CR 118.7e: one by hybrid or other such symbols has rules of its own, which are not encoded.
unsupported(reduction_by_symbol(Symbol)) :- rebate(_, Symbol, _), not mana_type(Symbol), Symbol != generic.

% CR 601.2f: an effect may change the cost of the spells that fit its description.
cost_rule(Context, Things, Change) :-
    totalling(_), actor(Player), subject_to(Player, spell_cost(Things, Change), Context).
var(Context, caster, Player) :- cost_rule(Context, _, _), actor(Player).
var(Context, priced, Spell) :- cost_rule(Context, _, _), totalling(Spell).
data(priced).
tests_particular(Things, Context) :- cost_rule(Context, Things, _).
changes_cost((Context, Things), Context, Change) :-
    cost_rule(Context, Things, Change), totalling(Spell), is(Things, Context, Spell).

% CR 602.2b: the cost of an activated ability changes in the same way, by its own text.
sized(Amount) :- item(_, discount(Amount)).
discount(Key, Number) :- item(Key, discount(Amount)), size(Amount, Number).
% Or by an effect on its source.
ability_rule(Context, Change) :-
    do(total_cost(activating), Ability), bound(Ability, self, Source),
    subject_to(Source, ability_cost(Change), Context).
changes_cost(Context, Context, Change) :- ability_rule(Context, Change).
% That effect may spare mana abilities, which are those that do not use the stack (CR 605.3b).
changes_cost(Context, Context, Change) :-
    ability_rule(Context, unless_for_mana(Change)), context(Ability), stack_ability(Ability, _).
% CR 602.2b, 118.8: it may add a cost to mana abilities alone. A payment cannot plan ahead with such a source.
bill(for_mana(Context), Cost) :-
    ability_rule(Context, for_mana(Cost)), context(Ability), not stack_ability(Ability, _).
cannot_be_planned(Object) :- usable_source(Object, _), subject_to(Object, ability_cost(for_mana(_)), _).

% CR 118.8: an effect may add a cost of any kind to a spell.
bill(also(Key), Cost) :- changes_cost(Key, _, also_pay(Cost)).
% CR 601.2f: each of those effects adds or takes off its amount of generic mana.
need(Amount, Context) :- changes_cost(_, Context, (less(Amount); more(Amount))).
surcharge((Key, Amount), Number) :- changes_cost(Key, Context, more(Amount)), amount(Amount, Context, Number).
discount((Key, Amount), Number) :- changes_cost(Key, Context, less(Amount)), amount(Amount, Context, Number).
% Or it adds or takes off mana symbols, some number of times.
symbol_change(Key, Context, Change, Amount, Pips) :-
    changes_cost(Key, Context, Change),
    Change = (more(Amount, Pips); less(Amount, Pips); less_coloured(Amount, Pips)).
need(Amount, Context) :- symbol_change(_, Context, _, Amount, _).
listed(Pips) :- symbol_change(_, _, _, _, Pips).
changed_symbols((Key, Change), Symbol, Count * Times) :-
    symbol_change(Key, Context, Change, Amount, Pips), amount(Amount, Context, Times), Times > 0,
    part(Pips, pips(Symbol, Count)).
% Those count as a spell's own would.
symbols((Key, more(Amount, Pips)), Symbol, Count) :-
    changed_symbols((Key, more(Amount, Pips)), Symbol, Count).
rebate(Id, Symbol, Count) :- changed_symbols(Id, Symbol, Count), Id = (_, (less(_, _); less_coloured(_, _))).
keeps_generic(Id) :- changed_symbols(Id, _, _), Id = (_, less_coloured(_, _)).
