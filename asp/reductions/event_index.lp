% The kinds of event that anything is waiting for.
% They are listed with the board, so that tasks can skip all others.

%! watching(Kind) [board, ignored as implied]: Something may trigger on this kind of event, or recall
%!   it. A rule that derives `occurs` checks this first. recalled(Scope, Kind) says that such events
%!   are to be recorded.
%! intercepting(Kind) [board, ignored as implied]: Something may replace or prevent this kind of event. A rule
%!   that derives `would` checks this first.
%! rules_recall(Scope, Kind): A keyword or a rule derives this to have such events recorded, as `recalls` does
%!   for a card's own terms.
%! indexed(Pattern): A triggered ability waits for this pattern of events, or for one that it is part of.

% An event is watched if a card or a rule asks about it later.
add(watching(Kind)) :- do(index_watchers, _), recalls(_, Kind).
add(watching(recalled(Scope, Kind))) :- do(index_watchers, _), recalls(Scope, Kind), Scope != pattern.
add(watching(Kind; recalled(Scope, Kind))) :- do(index_watchers, _), rules_recall(Scope, Kind).

% So is one that a triggered ability waits for, delayed or not.
indexed(Pattern) :- do(index_watchers, _), ability(_, _, triggered(_, Pattern, _)).
indexed(Pattern) :- do(index_watchers, _), installed(_, triggered(_, Pattern, _)).
indexed(Pattern) :- indexed(either(Pattern, _); either(_, Pattern); batch(Pattern)).
add(watching(Kind)) :- indexed(event(Kind, _, _, _)).

% An event is intercepted if a replacement or prevention effect waits for it.
add(intercepting(Kind)) :- do(index_watchers, _), replacement_effect(_, _, event(Kind, _, _, _), _).
