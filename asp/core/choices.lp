% The three shapes of a decision. A task makes at most one, and says whose it is with `decided`.

%! choice_of(Value): A rule derives this for each value of which exactly one is to be chosen.
%! selected(Value): The one that is chosen in this branch.
%! on_offer(Value): A rule derives this for each value of which some are to be chosen.
%! takes_between(Least, Most): A rule derives this to say how many of those on offer are chosen.
%! taken(Value): One of those that are chosen in this branch.
%! optional: A rule derives this to ask a question of yes or no.
%! accept: The answer is yes in this branch.
%! decline: The answer is no in this branch.

% One of several. Of objects that nothing tells apart, only the first is tried.
1 { selected(Value) : choice_of(Value), not repeats(Value) } 1 :- choice_of(_).
repeats(Later) :- choice_of(Later), choice_of(Earlier), twin(Earlier, Later).
picked(Value) :- selected(Value).

% Some of several. Of objects that nothing tells apart, the earlier ones are taken first.
Least { taken(Value) : on_offer(Value) } Most :- takes_between(Least, Most).
:- taken(Later), on_offer(Earlier), twin(Earlier, Later), not taken(Earlier).
picked(Value) :- taken(Value).

% Yes or no.
1 { accept; decline } 1 :- optional.
picked(yes) :- accept.
picked(no) :- decline.
