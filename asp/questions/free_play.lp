% Help for the search of free play. Nothing here changes what is legal.

%! responsive [question]: The question is one of free play, where players may respond to any trigger.
%! secrecy(Context) [state, ignored as transient]: The choices now being made for this context are secret.
%! choice_unseen(Player) [state, ignored as transient]: The player has made one, which is not yet revealed.

% CR 605.3a: a source can be tapped during a payment, so tapping it earlier gains nothing, unless some card
% minds whether it is tapped, watches it make mana, or makes its mana depend on the board.
early_tapping_matters :-
    responsive,
    mentions(("tapped"; "untap"; "untap_symbol"; "tapped_for_mana"; "activated_mana"; "unspent";
        "as_unspent")).
early_tapping_matters :-
    responsive, mentions(("producible"; "colours_of"; "colours_spent"; "mana_spent"; "sunburst")).
early_tapping_matters :- responsive, watching(activated).
% CR 508.1d, 509.1c: a creature may also be tapped to escape a requirement.
early_tapping_matters :-
    responsive, mentions(("must_attack"; "must_block"; "must_be_blocked"; "lure"; "goad"; "provoke")).
early_tapping_matters :- responsive, initiative(_).
early_tapping_matters :- responsive, venture_marker(_, _).

% Otherwise an ability that only taps for mana is reported as not worth activating ahead.
report(mere_mana(activate(Object, Id))) :-
    responsive, lists(_), offered(activate(Object, Id)), not early_tapping_matters,
    ability(Object, Id, activated(_, tap_symbol, add(you, (fixed(_); one_type(_, 1)), _))).

% CR 101.4: secret choices are taken one by one, so the search is told whose a later player has not seen.
begins_secrecy(Context) :- responsive, do((secretly(_); vote_secretly(_, _); choose_secretly(_, _)), Context).
add(secrecy(Context)) :- begins_secrecy(Context).
then(finally, end_secrecy, Context) :- begins_secrecy(Context).
add(choice_unseen(Player)) :- secrecy(Context), decided(Player, _, Context).
del(secrecy(Context)) :- do(end_secrecy, Context).
del(choice_unseen(Player)) :- do(end_secrecy, _), choice_unseen(Player).
