% Keywords that an effect gives to the spells that a player casts (CR 601.2a, 611.2f).

%! lent(Spell, Context, Keyword) [state, ignored as stack]: This effect gave the spell the keyword
%!   as its casting began.

% CR 601.2a, 611.2f: a spell that fits the description gets the keyword as it is put on the stack.
tests_particular(Things, Context) :-
    do(lend_keywords, _), actor(Player), subject_to(Player, spells_have(Things, _), Context).
add(lent(Spell, Context, Keyword)) :-
    do(lend_keywords, Spell), actor(Player), subject_to(Player, spells_have(Things, Keyword), Context),
    is(Things, Context, Spell).
% CR 611.3b: it has the keyword while it is there, but a static ability's gift ends with its source.
lender_gone(on(Source)) :- lent(_, on(Source), _), not zone(Source, _).
receives(Spell, id(0, lent(Context)), keyword(Keyword)) :-
    do(copiable_values, _), lent(Spell, Context, Keyword), zone(Spell, stack), not lender_gone(Context).

% CR 400.7b: one that works on the battlefield stays with the permanent that the spell becomes.
lasting_loan(Spell, Context, Keyword) :- lent(Spell, Context, Keyword), Keyword = (evoke(_); offspring(_)).
add(alters(Loan, fresh(permanent), gain(keyword(Keyword))); stamp(Loan, Loan); lasting(Loan, forever)) :-
    lasting_loan(Spell, Context, Keyword), becomes_permanent(Spell), Loan = fresh(loan(Context)).
% CR 702.175b: it is the same instance, and so is paid for if the spell's was.
add(paid(fresh(permanent), instance(id(0, granted(fresh(loan(Context)), 0))))) :-
    lasting_loan(Spell, Context, _), becomes_permanent(Spell), paid(Spell, instance(id(0, lent(Context)))).
% These are gained as the spell is cast, and do not end with their source.
receives(Spell, id(0, lent(Context)), keyword(Keyword)) :-
    do(copiable_values, _), lasting_loan(Spell, Context, Keyword), zone(Spell, stack).

% A keyword that offers another way to cast has to be known beforehand, as those of lent_ways.lp are.
% Of the others, only those that are known to matter later are supported.
to_lend(Keyword) :- needs_permissions(Player), subject_to(Player, spells_have(_, Keyword), _).
matters_after_proposal(Keyword) :-
    to_lend(Keyword),
    Keyword = (convoke; improvise; delve; cascade; storm; conspire; rebound; split_second; flash).
matters_after_proposal(Keyword) :-
    to_lend(Keyword),
    Keyword = (lifelink; deathtouch; wither; affinity(_); replicate(_); casualty(_); kicker(_); ripple(_);
        demonstrate; offspring(_)).
unsupported(lent_keyword(Keyword)) :-
    to_lend(Keyword), not matters_after_proposal(Keyword), not lent_way(Keyword).
