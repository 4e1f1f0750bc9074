% Soulbond (CR 702.95).

%! soulbond_pair(Object, Mate, Player) [state, compared by object]: The two creatures were paired under that
%!   player's control. It holds both ways round.

% CR 702.95a: when either enters, a creature with soulbond may pair with another that its controller has, if
% both are unpaired.
on_entry(soulbond,
        intervening(both(exists(and(self, Free)), exists(Others)),
            seq(choose(mate, you, 0, 1, Others), pair_with(mate)))) :-
    keyword(soulbond), Free = and(in(battlefield), and(type(creature), and(controlled_by(you), non(paired)))),
    Others = except(Free, self).
means(soulbond, 1,
        triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
            Body)) :-
    keyword(soulbond), Free = and(in(battlefield), and(type(creature), and(controlled_by(you), non(paired)))),
    Body = intervening(both(exists(and(self, Free)), exists(and(var(object), Free))),
        may(you, pair_with(object))).

% CR 702.95b: the two are then paired.
pairing(Object, Mate, Player) :-
    do(pair_with(Name), Context), bound(Context, self, Object), bound(Context, Name, Mate), actor(Player).
add(soulbond_pair(Object, Mate, Player); soulbond_pair(Mate, Object, Player)) :-
    pairing(Object, Mate, Player).
report(event("702.95b", pair(Object, Mate))) :- pairing(Object, Mate, _).
% CR 702.95b: abilities ask whether a creature is paired, and with which.
passes_test(paired, Object) :- asked(paired), soulbond_pair(Object, Mate, _), permanent(Mate).
need(Things, Context) :- need(paired_with(Things), Context).
is(paired_with(Things), Context, Mate) :-
    need(paired_with(Things), Context), soulbond_pair(Object, Mate, _), is(Things, Context, Object),
    permanent(Object), permanent(Mate).

% CR 702.95e: the pair ends once either is no longer that player's creature.
pair_ends(Object, Mate, Player) :-
    checking, soulbond_pair(Object, Mate, Player), Either = (Object; Mate), not controls(Player, Either).
pair_ends(Object, Mate, Player) :-
    checking, soulbond_pair(Object, Mate, Player), Either = (Object; Mate), not creature(Either).
del(soulbond_pair(Object, Mate, Player)) :- pair_ends(Object, Mate, Player).
out_of_date :- pair_ends(_, _, _).
