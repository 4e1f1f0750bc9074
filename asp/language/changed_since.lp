% Looking back goes by what an object was at the event (CR 608.2i), but records are matched against what it
% is now, or last was. Where the two differ in something that the description names, there is no answer.
% history.lp does this for the card types and colours of an event's main object.

%! quality_then(Object, Moment, Quality) [state, ignored as history]: Something that was true of a party to
%!   a recorded event, such as a subtype or a name. The quality `noted` is true of each.

% The qualities of both parties are noted with the event, and kept for as long as it is.
took_part(Object) :- occurs(Kind, Object, _, _, _), remembered(this_turn, Kind), has(Object, controller(_)).
took_part(Other) :- occurs(Kind, _, _, Other, _), remembered(this_turn, Kind), has(Other, controller(_)).
add(quality_then(Object, fresh(moment), Quality)) :-
    took_part(Object), quality_now(Object, Quality), not vanishes(Object).
del(quality_then(Object, Id, Quality)) :-
    do(begin_turn, _), quality_then(Object, Id, Quality), not outlasts_turn(Id).
outlasts_turn(Id) :- do(begin_turn, _), mentions("last_turn"), history(_, Id).

% CR 109.3: these are its characteristics.
sized_up(Object) :- took_part(Object).
sized_up(Object) :- names_quality(Object, _, _).
quality_now(Object, noted) :- sized_up(Object).
quality_now(Object, type(Type)) :- sized_up(Object), has(Object, type(Type)).
quality_now(Object, supertype(Type)) :- sized_up(Object), has(Object, supertype(Type)).
quality_now(Object, subtype(Kind, Type)) :- sized_up(Object), has(Object, subtype(Kind, Type)).
% CR 702.73a: it may have every creature type.
quality_now(Object, every_creature_type) :- sized_up(Object), has(Object, every_creature_type).
quality_now(Object, colour(Colour)) :- sized_up(Object), has(Object, colour(Colour)).
quality_now(Object, name(Name)) :- sized_up(Object), has(Object, name(Name)).
quality_now(Object, keyword(Keyword)) :- sized_up(Object), ability(Object, _, keyword(Keyword)).
% CR 108.4, 708.1: its controller, and whether it is face down, can change too.
quality_now(Object, controller(Player)) :- sized_up(Object), has(Object, controller(Player)).
quality_now(Object, face_down) :- sized_up(Object), printed_values(Object, face_down(_)).

% A description is put to each party of each record of its kind, word by word.
reviewed(Pattern, Occurrence, Id) :- need(this_turn(Pattern), _), history(Occurrence, Id).
reviewed(Pattern, Occurrence, Id) :- need(last_turn(Pattern), _), older_history(Occurrence, Id).
names_quality(Object, Id, Test) :-
    reviewed(event(Kind, Test, _, _), happened(Kind, Object, _, _, _), Id), Test != any,
    quality_then(Object, Id, noted).
names_quality(Other, Id, Test) :-
    reviewed(event(Kind, _, _, Test), happened(Kind, _, _, Other, _), Id), Test != any,
    quality_then(Other, Id, noted).
names_quality(Object, Id, (One; Two)) :-
    names_quality(Object, Id, (and(One, Two); or(One, Two); except(One, Two))).
names_quality(Object, Id, Inner) :- names_quality(Object, Id, non(Inner)).

% A quality may have been lost or gained since.
differs_since(Object, Id, Quality) :-
    names_quality(Object, Id, _), quality_then(Object, Id, Quality), not quality_now(Object, Quality).
differs_since(Object, Id, Quality) :-
    names_quality(Object, Id, _), quality_now(Object, Quality), not quality_then(Object, Id, Quality).
% That matters if the description names it, or goes by qualities of its sort.
unsupported(changed_since) :- differs_since(Object, Id, Quality), names_quality(Object, Id, Quality).
unsupported(changed_since) :-
    differs_since(Object, Id, every_creature_type), names_quality(Object, Id, subtype(creature, _)).
unsupported(changed_since) :-
    differs_since(Object, Id, (subtype(creature, _); every_creature_type)),
    names_quality(Object, Id, (shares(creature_type, _); having(choice(creature_type)))).
unsupported(changed_since) :- differs_since(Object, Id, name(_)), names_quality(Object, Id, shares(name, _)).
unsupported(changed_since) :-
    differs_since(Object, Id, controller(_)), names_quality(Object, Id, controlled_by(_)).
