% The cleanup step (CR 514).

%! cleanup_repeats [state, ignored as progress]: In this cleanup step a state-based action was performed or
%!   players
%!   got priority, so another follows (CR 514.3a).

% CR 514.1: first the active player discards down to their maximum hand size.
then(turn_based_actions(1), discard_excess(Player), game) :-
    step_opens(cleanup), active(Player), playing(Player).
excess_cards(Player, Size - Most) :-
    do(discard_excess(Player), _), maximum_hand_size(Most),
    Size = #count { Card : zone(Card, hand), owner(Card, Player) }, Size > Most.
then(next, discard_down(Player, Number), game) :- excess_cards(Player, Number).
% They choose the cards.
on_offer(Card) :- do(discard_down(Player, _), _), zone(Card, hand), owner(Card, Player).
takes_between(Number, Number) :- do(discard_down(_, Number), _).
decided(Player, hand_size, game) :- do(discard_down(Player, _), _).
propose(move(Card, graveyard, discarded)) :- do(discard_down(_, _), _), taken(Card).

% CR 402.2: that size is seven, unless an effect sets another or removes the limit.
base_hand(7) :- do(discard_excess(_), _), not limited_to(_).
limited_to(Most) :- do(discard_excess(Player), _), subject_to(Player, hand_limit(Most), _).
limited_to(unlimited) :- do(discard_excess(Player), _), subject_to(Player, no_hand_limit, _).
need(Amount, Context) :- subject_to(Player, hand_limit_of(Amount), Context), do(discard_excess(Player), _).
limited_to((Most + |Most|) / 2) :-
    subject_to(Player, hand_limit_of(Amount), Context), do(discard_excess(Player), _),
    amount(Amount, Context, Most).
base_hand(Most) :- limited_to(Most), Most != unlimited.
% Effects may raise or lower it, but not below zero.
hand_change(Effect, Number) :-
    do(discard_excess(Player), _), subject_to(Player, hand_limit_by(Number), Effect).
maximum_hand_size((Most + |Most|) / 2) :-
    base_hand(Base), Most = #sum { Base; Number, Effect : hand_change(Effect, Number) }.
% CR 613.11: effects that set different limits, or set one and change it, would go by timestamp.
unsupported(several_hand_limits) :- limited_to(One), limited_to(Two), One < Two.
unsupported(several_hand_limits) :- limited_to(Most), Most != unlimited, hand_change(_, _).

% CR 514.2: then damage wears off, at the same moment as this turn's effects (durations.lp).
then(turn_based_actions(2), wear_off, game) :- step_opens(cleanup).
del(damage(Object, Damage)) :-
    do(wear_off, _), damage(Object, Damage), not subject_to(Object, keeps_damage, _).

% CR 514.3a: then the game looks for state-based actions and triggered abilities.
then(turn_based_actions(3), state_checks, game) :- step_opens(cleanup).
then(turn_based_actions(4), state_triggers, game) :- step_opens(cleanup).
then(turn_based_actions(5), close_cleanup, game) :- step_opens(cleanup).
add(cleanup_repeats) :- do(note_actions, _), step(cleanup).
% If there were any, the active player gets priority.
eventful_cleanup :- do(close_cleanup, _), cleanup_repeats.
eventful_cleanup :- do(close_cleanup, _), waiting(_).
add(cleanup_repeats) :- eventful_cleanup.
then(next, offer_priority(Player), game) :- eventful_cleanup, first_to_act(Player).
% CR 514.3: otherwise nobody does, and the step ends.
add(awaiting(step_end)) :- do(close_cleanup, _), not eventful_cleanup.
