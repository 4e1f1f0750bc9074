% Cards that look for a keyword by its name alone, as in "a card with flashback".

% CR 702.1: such a card finds the keyword with any cost or number.
named_keyword(Object, Keyword) :- asked(keyword_named(_)), ability(Object, _, keyword(Keyword)).
passes_test(keyword_named(Name), Object) :-
    asked(keyword_named(Name)), named_keyword(Object, Keyword), goes_by(Keyword, Name).

% CR 702.29f, 702.33c, 702.37b: it finds the variants of cycling, kicker and morph too.
goes_by(Keyword, cycling) :- named_keyword(_, Keyword), Keyword = (cycling(_); typecycling(_, _)).
goes_by(Keyword, kicker) :- named_keyword(_, Keyword), Keyword = (kicker(_); kickers(_, _); multikicker(_)).
goes_by(Keyword, morph) :- named_keyword(_, Keyword), Keyword = (morph(_); megamorph(_)).

% These are found in a hand or in exile.
goes_by(Keyword, suspend) :- named_keyword(_, Keyword), Keyword = (suspend; suspend(_, _)).
goes_by(Keyword, foretell) :- named_keyword(_, Keyword), Keyword = foretell(_).
goes_by(Keyword, freerunning) :- named_keyword(_, Keyword), Keyword = freerunning(_).

% These have one form each, and are ways to cast a card.
goes_by(Keyword, awaken) :- named_keyword(_, Keyword), Keyword = awaken(_, _).
goes_by(Keyword, disturb) :- named_keyword(_, Keyword), Keyword = disturb(_).
goes_by(Keyword, flashback) :- named_keyword(_, Keyword), Keyword = flashback(_).
goes_by(Keyword, madness) :- named_keyword(_, Keyword), Keyword = madness(_).
goes_by(Keyword, mutate) :- named_keyword(_, Keyword), Keyword = mutate(_).
% These have one form each, and are not.
goes_by(Keyword, modular) :- named_keyword(_, Keyword), Keyword = modular(_).
goes_by(Keyword, toxic) :- named_keyword(_, Keyword), Keyword = toxic(_).
goes_by(Keyword, unearth) :- named_keyword(_, Keyword), Keyword = unearth(_).
% These stand for activated abilities.
goes_by(Keyword, embalm) :- named_keyword(_, Keyword), Keyword = embalm(_).
goes_by(Keyword, eternalize) :- named_keyword(_, Keyword), Keyword = eternalize(_).
goes_by(Keyword, level_up) :- named_keyword(_, Keyword), Keyword = level_up(_).
findable(embalm; eternalize; level_up).
% CR 702.168a: disguise is no variant of morph.
goes_by(Keyword, disguise) :- named_keyword(_, Keyword), Keyword = disguise(_).
findable(disguise).
% These are found with any quality or name.
goes_by(Keyword, protection) :- named_keyword(_, Keyword), Keyword = protection(_).
goes_by(Keyword, partner_with) :- named_keyword(_, Keyword), Keyword = partner_with(_).
findable(protection; partner_with).

% A name that is not listed here is unsupported.
data(cycling; disturb; flashback; modular; morph; toxic; unearth).
findable(awaken; cycling; disturb; flashback; kicker; madness; modular; morph; mutate; toxic; unearth).
findable(foretell; freerunning; suspend).
unsupported(keyword_named(Name)) :- asked(keyword_named(Name)), context(_), not findable(Name).
