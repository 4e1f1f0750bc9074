% Putting and removing counters (CR 122). The events are put_counters(Holder, Kind, Number) and
% remove_counters(Holder, Kind, Number). A holder is an object or a player.

%! counter_change(Holder, Kind, Key, Number): A rule derives this to add so many counters, or to remove them
%!   if the number is negative, with no event. Changes with different keys add up.
%! recount(Holder, Kind, Total): A rule derives this to set the number of counters outright.
%! counter_stamp(Object, Kind, Stamp) [state, ignored as timestamp]: A keyword counter was put on the object
%!   at that time (CR 613.7c).
%! counter_holder(Holder): An event of this task puts counters on the holder or removes them, or is
%!   about to put them.
%! placer(Holder, Player): The player is the one who does so.
%! entry_counters(Key, Occurrence): The upcoming event is a permanent's entering, and the occurrence is the
%!   putting of one kind of counter that it enters with (CR 122.6).
%! part_put_by(Batch, Part, Player) [state, ignored as transient]: The counters of this part of a gathered
%!   batch are put by the player.
%! put_by_replacement(Batch, Key) [state, ignored as transient]: A replacement effect has changed how many
%!   counters this event puts.
%! counter_kind(Kind): A rule derives this to have `refuses_counters` worked out for the kind.
%! refuses_counters(Holder, Kind): Counters of this kind can't be put on the holder.

% CR 122.1: counters are put on a holder, unless it can't have them.
placed(Key, Holder, Kind, Number) :-
    keyed(Key, put_counters(Holder, Kind, Number)), not refuses_counters(Holder, Kind).
counter_change(Holder, Kind, Key, Number) :- placed(Key, Holder, Kind, Number), Kind != "poison".
report(event("122.1", put_counters(Holder, Kind, Number))) :- placed(_, Holder, Kind, Number).
% CR 810.10: a team shares its poison counters.
counter_change(Team, "poison", Key, Number) :- placed(Key, Player, "poison", Number), team(Player, Team).
% CR 122.1: they are removed from it. CR 609.3: no more are removed than are there.
removed(Holder, Kind, Number) :-
    event(remove_counters(Holder, Kind, Asked)), counters(Holder, Kind, There),
    not subject_to(Holder, keeps_counters(Kind), _), Number = #min { Asked; There }.
counter_change(Holder, Kind, removal, -Number) :- removed(Holder, Kind, Number).
report(event("122.1", remove_counters(Holder, Kind, Number))) :- removed(Holder, Kind, Number).
% The changes add up, and a kind of which none is left is forgotten.
recount(Holder, Kind, Total) :-
    counter_change(Holder, Kind, _, _),
    Total = #sum { Old : counters(Holder, Kind, Old);
        Number, Key : counter_change(Holder, Kind, Key, Number) }.
del(counters(Holder, Kind, Old)) :- recount(Holder, Kind, _), counters(Holder, Kind, Old).
add(counters(Holder, Kind, Total)) :- recount(Holder, Kind, Total), Total > 0.
% CR 613.7c: a keyword counter gets a timestamp.
add(counter_stamp(Holder, keyword(Keyword), fresh(moment))) :- placed(_, Holder, keyword(Keyword), _).
% One that the position began with has its object's, and keeps that when the object gets a new one.
add(counter_stamp(Object, keyword(Keyword), Old)) :-
    restamp(Object), counters(Object, keyword(Keyword), _), not counter_stamp(Object, keyword(Keyword), _),
    stamp(Object, Old).

% CR 122.1c: a shield counter stops one destruction by an effect, or one lot of damage.
replacement_effect(rule("122.1c", Object), on(Object),
        event(destroyed, self, any, except(any, value(by_rule))),
        instead(remove_counters(self, "shield", 1))) :-
    lists_replacements, counters(Object, "shield", _), permanent(Object).
replacement_effect(rule("122.1c", damage(Object)), on(Object), event(damage(any), any, any, self),
        also(prevent(all), remove_counters(self, "shield", 1))) :-
    lists_replacements, counters(Object, "shield", _), permanent(Object).
% CR 122.1d: a stun counter goes in place of untapping.
replacement_effect(rule("122.1d", Object), on(Object), event(untapped, self, any, any),
        instead(remove_counters(self, "stun", 1))) :-
    lists_replacements, counters(Object, "stun", _), permanent(Object).
% CR 122.1h: a finality counter turns dying into exile.
replacement_effect(rule("122.1h", Object), on(Object), event(moves(battlefield, graveyard), self, any, any),
        to_zone(exile)) :-
    lists_replacements, counters(Object, "finality", _), permanent(Object).

% CR 122.6: abilities trigger on counters being put and removed, and putting them can be replaced.
occurs(counters_put(Sort), Holder, Player, Kind, Number) :-
    watching(counters_put(Sort)), placed(Key, Holder, Kind, Number), Sort = (Kind; any),
    puts_them(Key, Player).
% What triggers when one player puts two equal lots on one holder at once is not encoded.
unsupported(equal_lots_of_counters) :-
    watching(counters_put(Sort)), placed(One, Holder, Kind, Number), placed(Two, Holder, Kind, Number),
    One < Two, Sort = (Kind; any), puts_them(One, Player), puts_them(Two, Player).
% CR 122.6: other abilities watch their removal, or change what would be put.
occurs(counters_removed(Sort), Holder, Player, Kind, Number) :-
    watching(counters_removed(Sort)), removed(Holder, Kind, Number), Sort = (Kind; any),
    placer(Holder, Player).
would(Key, happened(counters_put(Sort), Holder, Player, Kind, Number)) :-
    intercepting(counters_put(Sort)), upcoming(Key, put_counters(Holder, Kind, Number)), Sort = (Kind; any),
    puts_them(Key, Player), not refuses_counters(Holder, Kind).
% CR 122.6: counters that a permanent enters with count as put on it. CR 122.6a: by its controller.
occurs(counters_put(Sort), Holder, Player, Kind, Number) :-
    watching(counters_put(Sort)), enters(Holder, _), counters(Holder, Kind, Number), Sort = (Kind; any),
    has(Holder, controller(Player)).
entry_counters(Key, happened(Event, Object, Player, Kind, Number)) :-
    upcoming(Key, enter(Object, _)), counters(Object, Kind, Number), has(Object, controller(Player)),
    intercepting(Event), Event = (counters_put(Kind); counters_put(any); counters_put_by_effect).
would(Key, Occurrence) :- entry_counters(Key, Occurrence).

% Whose counters are changing.
counter_holder(Holder) :- upcoming(_, put_counters(Holder, _, _)).
counter_holder(Holder) :- event(put_counters(Holder, _, _); remove_counters(Holder, _, _)).
% They are put by the player who carries out the instruction or pays the cost, unless it names another.
placer(Holder, Player) :- counter_holder(Holder), payer(Player), not put_by(Holder, _), not acting_placer(_).
placer(Holder, Player) :- counter_holder(Holder), acting_placer(Player), not put_by(Holder, _).
acting_placer(Player) :- context(Context), bound(Context, placer, Player).
% CR 122.6a: where no player does, they are put by the holder's controller.
placer(Holder, Player) :-
    counter_holder(Holder), not actor(_), answers_for(Holder, Player), not put_by(Holder, _).
% CR 101.4: where several players put counters at once, each part of the batch is put by its own player.
add(part_put_by(Batch, fresh(part), Player)) :-
    gathered_in(Batch), propose(put_counters(_, _, _)), acting_placer(Player).
del(part_put_by(Batch, Part, Player)) :- do(perform(Batch), _), part_put_by(Batch, Part, Player).
own_placer((Event, Part), Player) :-
    do((replace(Batch); perform(Batch)), _), part_put_by(Batch, Part, Player),
    proposed(Batch, (Event, Part), _).
% So this is who puts the counters of an event.
puts_them(Key, Player) :- own_placer(Key, Player).
puts_them(Key, Player) :-
    upcoming(Key, put_counters(Holder, _, _)), placer(Holder, Player), not own_placer(Key, _).
puts_them(Key, Player) :- placed(Key, Holder, _, _), placer(Holder, Player), not own_placer(Key, _).

% CR 614.16: costs and turn-based actions put counters too, but are no effects.
would(Key, happened(counters_put_by_effect, Holder, Player, Kind, Number)) :-
    intercepting(counters_put_by_effect), upcoming(Key, put_counters(Holder, Kind, Number)), actor(Player),
    not strict.
% CR 614.16: once a replacement effect has changed their number, it is that effect that puts them.
add(put_by_replacement(Batch, Key)) :- becomes(put_counters(_, _, _)), do(rewrite(Batch, Key, _), _).
would(Key, happened(counters_put_by_effect, Holder, Player, Kind, Number)) :-
    do(replace(Batch), _), put_by_replacement(Batch, Key), intercepting(counters_put_by_effect),
    upcoming(Key, put_counters(Holder, Kind, Number)), puts_them(Key, Player).
del(put_by_replacement(Batch, Key)) :- do(perform(Batch), _), put_by_replacement(Batch, Key).

% CR 614.17: counters that something can't have are not put on it, whatever would put them.
counter_kind(Kind) :- upcoming(_, put_counters(_, Kind, _)).
counter_kind(Kind) :- event(put_counters(_, Kind, _)).
refuses_counters(Holder, Kind) :- counter_kind(Kind), subject_to(Holder, cant_have_counters(Kind; any), _).
% CR 810.10c: nor does the teammate of a player who can't get poison counters get any.
refuses_counters(Player, "poison") :- refuses_counters(Mate, "poison"), team(Mate, Team), team(Player, Team).
