% What passes between the rules and the machine. One task goes in, and each answer set is one branch of play.

% What the machine gives.
%! do(Task, Context) [task, split by Task]: The task to carry out: an action, a part of the rules, or an
%!   instruction of a card.
%! request(Request) [state, ignored as search, split by Request]: A choice that the script has fixed for the
%!   coming action, such as target(1, Thing). The rules remove it afterwards.
%! learned(Context, Key, Finding) [state, ignored as transient]: What the task suppose(Key, Task) or
%!   whether(Key, Task) found out on a copy of the state.
%! twin(Earlier, Later) [view]: Nothing tells these two objects apart, so only one need be tried.
%! observed(Key) [question]: The triggers of objects with this name or label are to be counted.
%! unreduced [question]: Every line of play is to be searched, with no short cut.

% What happens in this branch.
%! add(Fact) [answer]: The fact joins the state. Each fresh(Key) in an answer becomes a new id.
%! del(Fact) [answer]: The fact leaves the state, unless it is added too.
%! then(Stage, Task, Context) [answer]: A task to run next. core/stages.lp has their order.
%! decided(Player, Kind, Context) [answer]: This branch is one way for the player to make a decision of that
%!   kind.
%! picked(Value) [answer]: A value that they chose.
%! report(Term) [answer]: Part of the answer to a question, or event(Rule, Event) for the account of play.

% Why this branch ends.
%! illegal(Rule, Reason) [answer]: That rule of the CR forbids it.
%! unsupported(Reason) [answer]: It needs a rule that is not written here.
%! undecided(Reason) [answer]: It depends on something that is not known, or is too large.

% Which branches the machine may leave out.
%! used(Thing) [answer]: Under the task fewest(Task), only branches whose sets of these are minimal go on.
%! manner(Term) [answer]: Of such branches with the same set of these, only one goes on.
%! partial [answer]: One branch will do. It is no `last_resort` unless all are, and has as few `avoids` as it
%!   can.
%! frugal [answer]: A branch is dropped if another, which is no `last_resort`, has only some of its `avoids`.
%! avoids(Level, Thing) [answer]: Something that a branch is better without. Higher levels count first.
%! last_resort [answer]: This branch is worse than any that is not.
%! looks(Thing) [answer]: The task read something that the state leaves out, so it is run again with that put
%!   back.
