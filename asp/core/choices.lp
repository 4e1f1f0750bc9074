% The shapes of a decision. Objects that nothing tells apart are twins, and only the first of them is tried.

%! choice_of(Object)
%! selected(Object)
%! on_offer(Card)
%! takes_between(Least, Most)
%! taken(Thing)
%! optional
%! accept
%! decline

% One of several: a rule offers choice_of(Value) and reads selected(Value).
1 { selected(Value) : choice_of(Value), not repeats(Value) } 1 :- choice_of(_).
repeats(Later) :- choice_of(Later), choice_of(Earlier), twin(Earlier, Later).
picked(Value) :- selected(Value).

% Some of several: a rule offers on_offer(Value) and takes_between(Least, Most), and reads taken(Value).
Least { taken(Value) : on_offer(Value) } Most :- takes_between(Least, Most).
:- taken(Later), on_offer(Earlier), twin(Earlier, Later), not taken(Earlier).
picked(Value) :- taken(Value).

% Yes or no: a rule offers `optional` and reads accept or decline.
1 { accept; decline } 1 :- optional.
picked(yes) :- accept.
picked(no) :- decline.
