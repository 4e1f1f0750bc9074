% A script may name the creatures that crew, saddle or pay for teamwork (keywords/crew.lp).

%! requested_crew(Creature): The script asks for this creature to be tapped for the crew, saddle or
%!   teamwork cost.

% Those that it names are tapped, and no others.
requested_crew(Creature) :- can_crew(Creature, _), request(cost_object(Creature)).
:- requested_crew(Creature), not taken(Creature).
:- requested_crew(_), taken(Other), not requested_crew(Other).
del(request(cost_object(Creature))) :- requested_crew(Creature).
