% What keeps an object from being attached to a host of the right kind (CR 701.3a).

%! kept_off(Object, Host): In a pair that `asks_attachment`, an ability or effect forbids the attachment.

% CR 702.16c, 702.16d: protection does.
kept_off(Object, Host) :- asks_attachment(Object, Host), protected(Host, Object), not tolerated(Object, Host).
% CR 702.16n, 702.16p: an effect that gives protection may spare some of what is attached.
tests_particular(Things, Context) :-
    subject_to(Host, keeps_attached(Things), Context), asks_attachment(_, Host).
spared_by(Object, Host, Source) :-
    subject_to(Host, keeps_attached(Things), on(Source)), asks_attachment(Object, Host),
    attached(Object, Host), is(Things, on(Source), Object).
% CR 702.16n: any other instance of protection still removes it.
lenient(Object, Host, Id) :-
    spared_by(Object, Host, Source), ability(Host, Id, keyword(protection(_))),
    Id = id(0, granted(static(Source, _), _)).
repelled(Object, Host) :-
    spared_by(Object, Host, _), ability(Host, Id, keyword(protection(Quality))),
    is(Quality, on(Host), Object), not lenient(Object, Host, Id).
tolerated(Object, Host) :- spared_by(Object, Host, _), not repelled(Object, Host).

% CR 301.5b: an effect may say what alone the object can be attached to.
tests_particular(Things, Context) :-
    subject_to(Object, attaches_only_to(Things), Context), asks_attachment(Object, _).
kept_off(Object, Host) :-
    subject_to(Object, attaches_only_to(Things), Context), asks_attachment(Object, Host),
    not is(Things, Context, Host).

% CR 303.4c, 301.5b: or what can't be attached to the host.
tests_particular(Things, Context) :- subject_to(Host, repels(Things), Context), asks_attachment(_, Host).
kept_off(Object, Host) :-
    subject_to(Host, repels(Things), Context), asks_attachment(Object, Host), is(Things, Context, Object).

% Machinery. That test is made afresh all the time, so no order of triggers is skipped beside it.
unpredictable(Prospect) :- subject_to(_, attaches_only_to(_), _), prospect(Prospect, _).
