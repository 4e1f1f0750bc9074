% What a piece of an ability reads, found without running it. This skips nothing by itself:
% interference.lp uses it to show that two abilities can resolve in either order. A form that is not
% listed here reads everything.
%
% A clause is line(Number, Body), provided(Condition), quantity(Amount), one_of_these(Things), fits(Things),
% waits_for(Pattern) or static(Things, Changes). An aspect is a part of the game that a foreseen effect may
% change: life, size, counters, keywords, cards_in(Zone), permanents(Test), events(Kind), top_to(Zone, Player)
% or everything.

%! need_reading(Clause): A rule derives this to have the clause taken apart, and reads the predicates below.
%! clause_reads(Clause, Aspect): The clause reads this aspect.
%! clause_reads_variable(Clause, Name): The clause reads this variable of its spell or ability.
%! has_unknown_form(Clause): The clause has a form that is not listed here.
%! instruction_in(Clause, Path, Instruction): The clause has this instruction. The path says where, and so
%!   tells apart
%!   two that are written the same.
%! arranges(Whole, Side, Part): The instruction only arranges others, of which this is one. The side is
%!   (surely, N) if it is always reached, and otherwise (perhaps, N).
%! term_in(Clause, Term): The clause has this description, amount or condition, at any depth.
%! change_in(Clause, Change): The clause makes this continuous change.
%! pattern_in(Clause, Pattern): The clause waits for this pattern, by itself or as part of another.
%! combat_keyword(Keyword): The keyword matters only to attacking, blocking and paying with {T}.
%! need_requirements(Test): A rule derives this to ask what a test requires.
%! requires(Test, Part): Whatever passes the test passes this part of it.

% What is not understood may read anything.
clause_reads(Clause, everything) :- has_unknown_form(Clause).

% Instructions. A line has its body, and all that this arranges.
instruction_in(line(Line, Body), top, Body) :- need_reading(line(Line, Body)).
instruction_in(Clause, (Side, Path), Part) :-
    instruction_in(Clause, Path, Whole), arranges(Whole, Side, Part).
arranges(Whole, (Side, 1), One) :- forks(Whole, Side, One, _).
arranges(Whole, (Side, 2), Two) :- forks(Whole, Side, _, Two).
% Both steps of a sequence are reached, but perhaps only one branch or option.
forks(seq(One, Two), surely, One, Two) :- instruction_in(_, _, seq(One, Two)).
forks(if(Condition, One, Two), perhaps, One, Two) :- instruction_in(_, _, if(Condition, One, Two)).
forks(and(One, Two), perhaps, One, Two) :- instruction_in(_, _, and(One, Two)).
% What stands under a choice, a condition or a limit may not be reached. What stands under a target is.
arranges(Whole, (perhaps, 1), Part) :-
    instruction_in(_, _, Whole),
    Whole = (may(_, Part); one_of(_, Part); option(_, Part); intervening(_, Part); per_turn(_, Part)).
arranges(Whole, (surely, 1), Part) :- instruction_in(_, _, Whole), Whole = targeting(_, _, _, _, Part).

% The objects and players that an instruction ranges over.
ranges_over(Whole, Things) :-
    instruction_in(_, _, Whole),
    Whole = (may(Things, _); one_of(Things, _); targeting(_, _, _, Things, _); investigate(Things, _);
        gain_life(Things, _); lose_life(Things, _);
        damage(Things, _, _); damage(_, Things, _); draw(Things, _); mill(Things, _); scry(Things, _);
        surveil(Things, _); put_counters(Things, _, _); destroy(Things); sacrifice(Things); discard(Things);
        move(Things, _); tap(Things); untap(Things); reveal(Things); shuffle(Things);
        choose(_, Things, _, _, _); choose(_, _, _, _, Things); apply(Things, _, end_of_turn);
        create(Things, _, (token(_); predefined(_); copy_of(_, nothing)), (nothing; tapped));
        create(_, _, copy_of(Things, nothing), (nothing; tapped));
        add(Things, (fixed(_); one_type(colours, 1)), free)).
set_in(Clause, Things) :- instruction_in(Clause, _, Whole), ranges_over(Whole, Things).
% The amounts and conditions that it works out.
evaluates(Whole, Term) :-
    instruction_in(_, _, Whole),
    Whole = (if(Term, _, _); intervening(Term, _); targeting(_, Term, _, _, _); targeting(_, _, Term, _, _);
        gain_life(_, Term); lose_life(_, Term); damage(_, _, Term); draw(_, Term); mill(_, Term);
        scry(_, Term); surveil(_, Term); put_counters(_, _, Term); create(_, Term, _, _);
        investigate(_, Term); choose(_, _, Term, _, _); choose(_, _, _, Term, _)).
term_in(Clause, Term) :- instruction_in(Clause, _, Whole), evaluates(Whole, Term).
% Any other instruction is not understood.
has_unknown_form(Clause) :-
    instruction_in(Clause, _, Whole), Whole != nothing, not arranges(Whole, _, _), not ranges_over(Whole, _).
% CR 701.17b: a player may choose to mill only if their library is large enough.
clause_reads(Clause, cards_in(library)) :- instruction_in(Clause, _, may(_, mill(_, _))).
clause_reads(Clause, cards_in(library)) :-
    instruction_in(Clause, _, one_of(_, _)), instruction_in(Clause, _, mill(_, _)).

% Changes: those of a static ability, and those that an instruction applies.
change_in(static(Things, Changes), Changes) :- need_reading(static(Things, Changes)).
change_in(Clause, Changes) :- instruction_in(Clause, _, apply(_, Changes, _)).
change_in(Clause, (One; Two)) :- change_in(Clause, and(One, Two)).
% A change reads its amounts, and who is to gain control.
term_in(Clause, Amount) :-
    change_in(Clause, (pump(Amount, _); pump(_, Amount); base_power(Amount); base_toughness(Amount))).
set_in(Clause, Who) :- change_in(Clause, control(Who)).
% CR 702.9a, 702.10a and the like: these keywords matter only to attacking, blocking and paying with {T}.
combat_keyword(Keyword) :-
    need_reading(_),
    Keyword = (flying; reach; menace; trample; vigilance; haste; first_strike; double_strike; defender).
% Changes of size and combat keywords are understood everywhere, and most others only in a static ability.
% CR 611.2c: one that an instruction makes to the rules goes on reading the variables of its ability.
legible_change(Clause, Change) :-
    change_in(Clause, Change), Change = (and(_, _); pump(_, _); base_power(_); base_toughness(_)).
legible_change(Clause, gain(keyword(Keyword))) :-
    change_in(Clause, gain(keyword(Keyword))), combat_keyword(Keyword).
legible_change(Clause, Change) :-
    change_in(Clause, Change), Clause = static(_, _),
    Change = (control(_); add(_); remove(_); clear(_); add_chosen(_); gain(_); lose(_); bar(_); lose_all;
        switch; rule(_); nothing).
has_unknown_form(Clause) :- change_in(Clause, Change), not legible_change(Clause, Change).

% Patterns. A compound one waits for each of its parts.
pattern_in(waits_for(Pattern), Pattern) :- need_reading(waits_for(Pattern)).
pattern_in(Clause, Pattern) :-
    pattern_in(Clause, (either(Pattern, _); either(_, Pattern); batch(Pattern); batch_for_each_other(Pattern);
        nth(_, Pattern); of_size(_, _, Pattern))).
% A test on an event's roles, like the subject of a static ability, judges one thing at a time.
term_in(Clause, (Object; Player; Other)) :- pattern_in(Clause, event(_, Object, Player, Other)).
term_in(Clause, Term) :- pattern_in(Clause, (of_size(_, Term, _); state(Term))).
term_in(Clause, Term) :-
    need_reading(Clause), Clause = (provided(Term); quantity(Term); fits(Term); static(Term, _)).
% What may be targeted is a set.
set_in(one_of_these(Things), Things) :- need_reading(one_of_these(Things)).

% Descriptions, amounts and conditions. Some are built from other terms, and read what those do.
built_from(Term, (One; Two)) :-
    term_in(_, Term),
    Term = (and(One, Two); or(One, Two); except(One, Two); provided(One, Two); stat(One, _, Two);
        compare(One, _, Two); both(One, Two); either(One, Two); plus(One, Two); minus(One, Two);
        times(One, Two); when(_, One, Two)).
built_from(Term, Part) :-
    term_in(_, Term),
    Term = (non(Part); unless(Part); negative(Part); half(_, Part); when(Part, _, _); own(Part); sum(Part, _);
        greatest(Part, _); least(Part, _); different(Part, _); having(Part); devotion(Part); objects(Part);
        others(Part); actors(Part); total(Part)).
term_in(Clause, Part) :- term_in(Clause, Term), built_from(Term, Part).
% One that looks back on this turn has the tests of its pattern, and reads the events of that kind.
looks_back_on(Term, Pattern) :- term_in(_, Term), Term = (this_turn(Pattern); times_this_turn(Pattern)).
built_from(Term, (Object; Player; Other)) :- looks_back_on(Term, event(_, Object, Player, Other)).
term_reads(Term, events(Kind)) :- looks_back_on(Term, event(Kind, _, _, _)).
% Some range over a set.
term_ranges_over(Term, Things) :-
    term_in(_, Term),
    Term = (exists(Things); none(Things); count(Things); sum(_, Things); greatest(_, Things);
        least(_, Things); different(_, Things); distinct(_, Things); opponents(Things); controller(Things);
        owner(Things); controlled_by(Things); owned_by(Things); attached_to(Things); bearing(Things);
        attacking(Things); blocking(Things); blocked_by(Things); shares(_, Things); colours_of(Things);
        controlling(Things); owning(Things)).
set_in(Clause, Things) :- term_in(Clause, Term), term_ranges_over(Term, Things).
term_in(Clause, Things) :- set_in(Clause, Things).
% Some read one aspect of a player or object.
term_reads(Term, life) :- term_in(_, Term), Term = life.
term_reads(Term, size) :- term_in(_, Term), Term = (power; toughness).
term_reads(Term, counters) :- term_in(_, Term), Term = (counters(_); with_counter(_); modified).
term_reads(Term, keywords) :- term_in(_, Term), Term = (keyword(_); keyword_named(_); no_abilities).
% Some read what is in a zone.
term_reads(Term, cards_in(hand)) :- term_in(_, Term), Term = hand_size.
term_reads(Term, cards_in(library)) :- term_in(_, Term), Term = on_top.
term_reads(Term, cards_in(battlefield)) :- term_in(_, Term), Term = (citys_blessing; party(you)).
% Nothing in effects.lp changes these. CR 700.5: a token without a mana cost adds nothing to devotion.
term_reads(Term, nothing) :- term_in(_, Term), Term < a.
term_reads(Term, nothing) :-
    term_in(_, Term),
    Term = (self; you; host; target(_); var(_); players; active_player; any; any_target; in(_); type(_);
        supertype(_); subtype(_, _); colour(_); name(_); colourless; multicoloured; monocoloured; tapped;
        attacking; blocking; blocked; token; card; spell; commander; permanent_type; permanent_source;
        paid(_); was_cast; face_down; monstrous; renowned; saddled; paired; monarch; value(_); colours;
        choice(_); commander_identity; mana_value; x; number(_); unlimited; starting_life; class_level;
        times_kicked; always; during(_); is_day; is_night).
% A clause reads what its terms do. A term of no form above is not understood.
clause_reads(Clause, Aspect) :- term_in(Clause, Term), term_reads(Term, Aspect), Aspect != nothing.
has_unknown_form(Clause) :-
    term_in(Clause, Term), not built_from(Term, _), not term_ranges_over(Term, _), not term_reads(Term, _).

% A set also changes when something new arrives where its members are drawn from.
members_from(Things, Part) :-
    set_in(_, Things), Things = (or(Part, _); or(_, Part); except(Part, _); provided(_, Part)).
members_from(and(Part, Test), Part) :- set_in(_, and(Part, Test)), Part != in(battlefield).
set_in(Clause, Part) :- set_in(Clause, Things), members_from(Things, Part).
% They are drawn from the permanents, from a zone, or from what no foreseen effect adds to.
ranges_in(and(in(battlefield), Test), permanents(Test)) :- set_in(_, and(in(battlefield), Test)).
ranges_in(in(Zone), cards_in(Zone)) :- set_in(_, in(Zone)).
ranges_in(any_target, permanents(type(creature))) :- set_in(_, any_target).
ranges_in(Things, nothing) :-
    set_in(_, Things),
    Things = (self; you; host; target(_); var(_); players; active_player; opponents(_); controller(_);
        owner(_); value(_); colours; choice(_); this_turn(_); objects(_); others(_); actors(_)).
% A set of any other form may draw on every zone that such an effect adds to.
clause_reads(Clause, Aspect) :- set_in(Clause, Things), ranges_in(Things, Aspect), Aspect != nothing.
clause_reads(Clause, cards_in(battlefield; hand; library; graveyard; stack)) :-
    set_in(Clause, Things), not ranges_in(Things, _), not members_from(Things, _).

% The variables that a clause names.
clause_reads_variable(Clause, Name) :- term_in(Clause, (var(Name); number(Name))).
clause_reads_variable(Clause, self) :- term_in(Clause, self).
clause_reads_variable(Clause, target) :- term_in(Clause, target(_)).
% CR 400.7e: these may name the object of the triggering event, and the ability then finds what it became.
clause_reads_variable(Clause, object) :-
    term_in(Clause, (host; objects(_); others(_); attached_to(_); bearing(_))).
clause_reads_variable(Clause, object) :-
    set_in(Clause, Things), not ranges_in(Things, _), not members_from(Things, _).

% A test requires itself, each half of an "and", and whatever it narrows.
requires(Test, Test) :- need_requirements(Test).
requires(Test, Part) :- requires(Test, (and(Part, _); and(_, Part); except(Part, _); provided(_, Part))).
