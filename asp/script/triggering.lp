% Counting how often an object's abilities trigger, for a scenario that asks.

%! tally(Key, Number) [question]: The abilities of objects with this `observed` name or label have
%!   triggered so many times.

% The source is known by its name, its label, or the label that it last had.
counted(Key, Trigger) :-
    observed(Key), triggers(Trigger, _), source_of(Trigger, Source), has(Source, name(Key)).
counted(Key, Trigger) :- observed(Key), triggers(Trigger, _), source_of(Trigger, Source), label(Source, Key).
counted(Key, Trigger) :-
    observed(Key), triggers(Trigger, _), source_of(Trigger, Source), last(Source, label(Key)).

% Each ability that triggers adds one.
del(tally(Key, Old)) :- counted(Key, _), tally(Key, Old).
add(tally(Key, Total)) :-
    counted(Key, _), Total = #sum { Old : tally(Key, Old); 1, Trigger : counted(Key, Trigger) }.
