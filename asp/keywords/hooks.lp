% How a keyword ability joins the game (CR 702.1). docs/keywords.md says which file holds which kind.
% A keyword's rule starts from keyword(Keyword), and board/abilities.lp gives objects what it `means`.

%! means(Keyword, Number, Ability): A keyword's rule derives this, with keyword(Keyword) in its body, for each
%!   ability that the keyword stands for. Whatever has the keyword then has that ability, which is written as
%!   a card's would be. Number must differ among the abilities of one keyword.

% Short forms of `means`. A keyword's rule derives one of them in the same way, and it takes up a Number.
%! as_it_enters(Keyword, Instruction): "As this permanent enters", with the permanent as var(object). It is
%!   the keyword's ability 1.
%! on_entry(Keyword, Body): "When this permanent enters". It is the keyword's ability 2.
%! on_death(Keyword, Body): "When this permanent dies". `self` is the permanent as it was, and var(object)
%!   finds the card. It is the keyword's ability 3.
%! on_attack(Keyword, Body): "Whenever this creature attacks". It is the keyword's ability 1.
%! on_hit(Keyword, Body): "Whenever this creature deals combat damage to a player", who is var(other). It is
%!   the keyword's ability 1.
%! on_upkeep(Keyword, Body): "At the beginning of your upkeep". It is the keyword's ability 2.
%! on_casting(Keyword, Body): "When you cast this spell". It is the keyword's ability 1.

% Keywords that change how a spell is cast.
%! card_keyword(Card, Keyword): The card has the keyword, and someone is asking how it could be played. A rule
%!   that
%!   derives `method` starts from this.
%! spell_keyword(Keyword): The spell that is being cast has the keyword, and its choices are being announced
%!   (CR 601.2b). A rule that derives `extra` or `repeatable` starts from this.

% CR 614.1c: what happens as a permanent enters is a replacement effect.
means(Keyword, 1, replacement(battlefield, event(enters, self, any, any), as(Instruction))) :-
    as_it_enters(Keyword, Instruction).

% CR 603.6a, 700.4: triggers on its own entering, and on its going from the battlefield to a graveyard.
means(Keyword, 2, triggered(battlefield, event(enters, self, any, any), Body)) :- on_entry(Keyword, Body).
means(Keyword, 3, triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), Body)) :-
    on_death(Keyword, Body).

% CR 508.3a, 510.3a: triggers on its attacking, and on its combat damage to a player.
means(Keyword, 1, triggered(battlefield, event(attacks, self, any, any), Body)) :- on_attack(Keyword, Body).
means(Keyword, 1, triggered(battlefield, event(damage(combat), self, any, players), Body)) :-
    on_hit(Keyword, Body).

% CR 503.1a: a trigger on its controller's upkeep.
means(Keyword, 2, triggered(battlefield, event(begins(upkeep), any, you, any), Body)) :-
    on_upkeep(Keyword, Body).

% CR 601.2i: a trigger on the spell's own casting, which works on the stack.
means(Keyword, 1, triggered(stack, event(cast, self, any, any), Body)) :- on_casting(Keyword, Body).

% Other ways to cast a card are read off the card, and added costs off the spell.
card_keyword(Card, Keyword) :- in_question(Card), ability(Card, _, keyword(Keyword)).
spell_keyword(Keyword) :- proposing(Spell), ability(Spell, _, keyword(Keyword)).
