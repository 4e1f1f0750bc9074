% Bookkeeping for stack/casting.lp, permissions.lp and playable_faces.lp.

% Spells cast are recorded if some card limits their number.
rules_recall(this_turn, cast) :- mentions("max_spells").

% A pile of like cards in a library gives up the one that is played.
splits(Object, 1) :- acting((cast(Object); play(Object)), _), copies(Object, _).
splits(Object, 1) :- told_to_cast(_, Object, _), copies(Object, _).

% Words that the rules pass along as values.
data(printed_alternative; noted).
data(in_main_phase).
data(split; adventure; modal_dfc).
data(kicker; optional).
