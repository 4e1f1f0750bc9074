% Descriptions that go by where an object or an ability came from.

% CR 608.2h: it is in a zone, or was there when it was last seen.
passes_test(last_in(Zone), Object) :- asked(last_in(Zone)), zone(Object, Zone).
passes_test(last_in(Zone), Object) :- asked(last_in(Zone)), last(Object, was_in(Zone)).

% CR 601.2a: the spells that some cards became by being cast.
add(paid(fresh(spell), cast_of(Card))) :- mentions("spell_from"), leaves_for_stack(Card, _).
need(Things, Context) :- need(spell_from(Things), Context).
is(spell_from(Things), Context, Spell) :-
    need(spell_from(Things), Context), is(Things, Context, Card), paid(Spell, cast_of(Card)).

% CR 707.10: the copies that this spell or ability has made of others.
add(bound(Context, copies_made, New)) :- mentions("copies_made"), duplicate(New, _, _), context(Context).
is(copies_made, Context, Copy) :- need(copies_made, Context), var(Context, copies_made, Copy).
% CR 602.2a: the ability itself, as an object on the stack.
is(this_activation, Context, Context) :- need(this_activation, Context).

% CR 704.5m: the cards in graveyards that were Auras attached to some permanents.
add(paid(Card, fell_from(Host))) :-
    mentions("fallen_from"), departs(Aura, Card, graveyard), attached(Aura, Host),
    has(Aura, subtype(enchantment, "Aura")).
need(Things, Context) :- need(fallen_from(Things), Context).
is(fallen_from(Things), Context, Card) :-
    need(fallen_from(Things), Context), is(Things, Context, Host), paid(Card, fell_from(Host)),
    zone(Card, graveyard).

% CR 109.5: a gained ability may speak of the player whose spell or ability gave it.
is(giver, Context, Player) :-
    need(giver, Context), origin(Context, key(_, id(0, granted(Effect, _)))), bound(Effect, you, Player).

% CR 406.6: the cards that some players exiled. In a position, that is whoever controls what they are exiled
% with.
rules_recall(this_turn, exiled) :- mentions("exiled_by").
add(paid(Card, exiler(Player))) :- mentions("exiled_by"), occurs(exiled, Card, Player, _, _).
add(paid(Card, exiler(Player))) :-
    mentions("exiled_by"), starting, link(Source, exiled, Card), controls(Player, Source),
    not paid(Card, exiler(_)).
need(Who, Context) :- need(exiled_by(Who), Context).
is(exiled_by(Who), Context, Card) :-
    need(exiled_by(Who), Context), is(Who, Context, Player), paid(Card, exiler(Player)).
unsupported(who_exiled) :-
    need(exiled_by(_), _), acting((cast(Card); play(Card)), _), zone(Card, exile), counters(Card, _, _),
    not paid(Card, exiler(_)).

% CR 702.128b: a token is embalmed if an embalm ability created it.
add(paid(Token, embalmed)) :-
    mentions("embalmed"), arrival(Token, _, _, _), arrival_reason(created), context(Context),
    origin(Context, key(Card, id(Line, of(Detail, _)))), ability(Card, id(Line, Detail), keyword(embalm(_))).
passes_test(embalmed, Token) :- asked(embalmed), paid(Token, embalmed).

% CR 107.3a: an ability on the stack had {X} in its activation cost.
cost_with_symbols(Pips) :-
    mentions("x_in_activation"), activating(Object, Id, _, _, _), demands(Object, Id, _, mana(Pips)).
listed(Pips) :- cost_with_symbols(Pips).
add(paid(fresh(ability), with_x)) :- cost_with_symbols(Pips), part(Pips, pips(x, _)).
passes_test(x_in_activation, Ability) :- asked(x_in_activation), paid(Ability, with_x).
