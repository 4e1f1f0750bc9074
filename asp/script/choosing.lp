% A script may name the objects that pay a cost (instructions/choosing.lp).

% All of them are used, or nothing else is. As many are used as the cost allows.
requested_object(Thing) :- strict, picks(_, choose, _), on_offer(Thing), request(cost_object(Thing)).
:- requested_object(Thing), not taken(Thing), taken(Other), not requested_object(Other).
:- requested_object(Thing), not taken(Thing), pick_most(Most), #count { Other : taken(Other) } < Most.
del(request(cost_object(Thing))) :- requested_object(Thing), taken(Thing).
