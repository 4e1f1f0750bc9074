% A short cut for listing actions. Most spells are plain enough to be judged without trying to cast them (CR 601.2).
% Whatever this file is not sure of is tried, and `unreduced` switches it off, so that tests can compare the two.

plain_offer(Player, Card) :-
    lists(Player), not unreduced, offered(cast(Card)), zone(Card, hand), owner(Card, Player), card(Card, Name), layout(Name, normal),
    not casting_is_meddled_with, not has_a_catch(Card).

% Nothing may apply to the player, nor to a card once it is a spell.
casting_is_meddled_with :- lists(Player), subject_to(Player, _, _).
casting_is_meddled_with :- lists(_), installed(_, continuous(_, _, _)).
casting_is_meddled_with :- lists(_), intercepting(tapped_for_mana).
static_on(Subject) :- lists(_), ability(Source, _, continuous(Zone, Subject, Changes)), works(Source, Zone), not only_pumps(Changes).
only_pumps(pump(Power, Toughness)) :- lists(_), ability(_, _, continuous(_, _, pump(Power, Toughness))).
keeps_to_permanents(Subject) :- static_on(Subject), Subject = (self; host; and(in(battlefield), _)).
casting_is_meddled_with :- static_on(Subject), not keeps_to_permanents(Subject).

% Nor may the card have anything to say about how it is cast.
card_ability(Card, Ability) :- lists(_), offered(cast(Card)), ability(Card, _, Ability).
harmless(Ability) :-
    card_ability(_, Ability), Ability = (spell(_); triggered(_, _, _); activated(_, _, _); continuous(battlefield, _, _); replacement(battlefield, _, _)).
harmless(keyword(Keyword)) :-
    card_ability(_, keyword(Keyword)),
    Keyword = (flying; reach; trample; haste; vigilance; deathtouch; lifelink; first_strike; double_strike; menace; defender; equip(_)).
has_a_catch(Card) :- card_ability(Card, Ability), not harmless(Ability).
has_a_catch(Card) :- lists(_), offered(cast(Card)), subject_to(Card, _, _).
has_a_catch(Card) :- lists(_), offered(cast(Card)), has(Card, supertype(legendary)), not has(Card, type(creature)).

% CR 202.1: its cost has only generic symbols and those of one type.
plain_cost(Card, Pips) :- plain_offer(_, Card), has(Card, mana_cost(Pips)).
listed(Pips) :- plain_cost(_, Pips).
plain_pips(Card, Symbol, Count) :- plain_cost(Card, Pips), part(Pips, pips(Symbol, Count)).
odd_cost(Card) :- plain_pips(Card, Symbol, _), Symbol != generic, not mana_type(Symbol).
plain_total(Card, Total) :- plain_cost(Card, _), not odd_cost(Card), Total = #sum { Count, Symbol : plain_pips(Card, Symbol, Count) }.

% CR 601.2g: mana in the pool, and one from each source that only has to be tapped. A source counts for one type only.
one_mana(Source, Id, Type) :-
    plain_offer(_, _), sure(activate(Source, Id)), not prohibited(activate(Source, Id), _, _),
    ability(Source, Id, activated(battlefield, tap_symbol, add(you, fixed(pips(Type, 1)), free))), mana_type(Type).
counts_as(Source, Type) :- one_mana(Source, _, Type), Type <= Other : one_mana(Source, _, Other).
ready_mana(Type, Total) :-
    plain_offer(Player, _), mana_type(Type), Total = #sum { 1, Source : counts_as(Source, Type); Count : pool(Player, Type, free, Count) }.
short_of_mana(Card) :- plain_pips(Card, Type, Count), ready_mana(Type, Total), Total < Count.
short_of_mana(Card) :- plain_total(Card, Total), Total > #sum { Count, Type : ready_mana(Type, Count) }.

% CR 601.2c: it has no target, or one that some player or permanent without keywords or rules on it can be.
plain_body(Card, Body) :- plain_offer(_, Card), ability(Card, _, spell(Body)).
plain_aim(Body, Things, Rest) :- plain_body(_, Body), Body = targeting(_, 1, 1, Things, Rest).
opened(Body) :- plain_body(_, Body).
opened(Rest) :- plain_aim(_, _, Rest).
unguarded(Player) :- plain_aim(_, _, _), playing(Player), not ability(Player, _, _), not subject_to(Player, _, _).
unguarded(Object) :- plain_aim(_, _, _), permanent(Object), not ability(Object, _, keyword(_)), not subject_to(Object, _, _).
easy_target(any_target; players) :- unguarded(Player), player(Player).
easy_target(and(in(battlefield), type(Type))) :- unguarded(Object), has(Object, type(Type)).
easily_aimed(Body) :- plain_aim(Body, Things, Rest), easy_target(Things), not needs_announcing(Rest).
hard_to_aim(Card) :- plain_body(Card, Body), needs_announcing(Body), not easily_aimed(Body).

% CR 117.1a: an instant may be cast at any time, and anything else at the speed of a sorcery.
badly_timed(Card) :- plain_offer(Player, Card), ill_timed(Player, _), not has(Card, type(instant)).

report(certain(cast(Card))) :-
    plain_total(Card, _), not prohibited(cast(Card), _, _), not stacked(_, _), not badly_timed(Card), not short_of_mana(Card), not hard_to_aim(Card).

% Free play needs no reasons, so it can also skip a spell that is badly timed, or dearer than all the mana there is.
other_mana :- responsive, plain_offer(_, _), mana_ability(Source, Id), not prohibited(activate(Source, Id), _, _), not one_mana(Source, Id, _).
other_mana :- responsive, plain_offer(Player, _), pool(Player, _, Limit, _), Limit != free.
other_mana :- responsive, plain_offer(_, _), mana_is_watched.
report(hopeless(cast(Card))) :- responsive, badly_timed(Card).
report(hopeless(cast(Card))) :- responsive, plain_total(Card, Total), not other_mana, Total > #sum { Count, Type : ready_mana(Type, Count) }.
