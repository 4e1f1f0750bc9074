% Crew (CR 702.122) and saddle (CR 702.171), whose cost muster(Kind, Power) taps creatures with enough power.
% Teamwork (additional_costs.lp) has the same cost.

%! can_crew(Creature, Power): The creature, which has that power, could be tapped for the crew, saddle or
%!   teamwork cost that is being paid.

% CR 702.122a: crew makes the Vehicle an artifact creature for the turn.
means(crew(Power), 1,
        activated(battlefield, muster(crews, Power),
            apply(self, and(add(type(artifact)), add(type(creature))), end_of_turn))) :-
    keyword(crew(Power)).

% CR 702.171a: saddle makes the Mount saddled for the turn, as a sorcery.
means(saddle(Power), 1,
        activated(battlefield, and(muster(saddles, Power), sorcery_timing),
            apply(self, rule(is_saddled), end_of_turn))) :-
    keyword(saddle(Power)).
passes_test(saddled, Object) :- asked(saddled), subject_to(Object, is_saddled, _).

% CR 702.122a, 702.171a, 702.194a: the player picks any number of their other untapped creatures.
can_crew(Creature, Strength + Bonus) :-
    do(muster(Kind, _), Context), payer(Player), controls(Player, Creature), strength(Creature, Strength),
    not tapped(Creature), not bound(Context, self, Creature), not barred_from(Kind, Creature),
    Bonus = #sum { More, Effect : subject_to(Creature, musters_more(Kind, More), Effect) }.
% CR 702.122d: an effect may say that a creature can't crew Vehicles.
barred_from(crews, Creature) :- do(muster(crews, _), _), subject_to(Creature, cant_crew, _).
on_offer(Creature) :- can_crew(Creature, _).
takes_between(0, Most) :- do(muster(_, _), _), Most = #count { Creature : can_crew(Creature, _) }.
decided(Player, cost_object, Context) :- do(muster(_, _), Context), payer(Player).
% Each counts with its power, unless an effect says its toughness.
strength(Creature, Power) :-
    do(muster(Kind, _), _), creature(Creature), has(Creature, power(Power)),
    not subject_to(Creature, musters_toughness(Kind), _).
strength(Creature, Toughness) :-
    do(muster(Kind, _), _), subject_to(Creature, musters_toughness(Kind), _), creature(Creature),
    has(Creature, toughness(Toughness)).
% They must have enough power in all, and are tapped.
illegal(Rule, too_little_power(Needed)) :-
    do(muster(Kind, Needed), _), mustered_by(Kind, Rule),
    #sum { Power, Creature : taken(Creature), can_crew(Creature, Power) } < Needed.
mustered_by(crews, "702.122a"; saddles, "702.171a"; teams_up, "702.194a").
propose(tap(Creature)) :- do(muster(_, _), _), taken(Creature).

% CR 702.122b, 702.171c: each of them "crews" or "saddles" the permanent, which abilities can trigger on.
% They can trigger on a creature's being tapped for teamwork too.
occurs(Kind, Creature, Player, Helped, 1) :-
    do(muster(Kind, _), Context), Kind = (crews; saddles; teams_up), watching(Kind), taken(Creature),
    payer(Player), bound(Context, self, Helped).
