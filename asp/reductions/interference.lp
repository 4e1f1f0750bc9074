% Whether prospects (prospects.lp) can resolve in any order with the same end, so that only one order is
% tried. They can if all that follows from them is foreseen, none reads what another changes, and no static
% ability responds in a way that matters. tolls.lp shows that no state-based action comes between them.

%! unpredictable(Prospect): Nothing can be promised of the prospect, so its place in the order may matter.
%! interferes(One, Two): What follows from the second prospect reads what follows from the first changes.

% Nothing is promised if anything that may follow is not foreseen.
unpredictable(Prospect) :- follows_from(Prospect, Item), unforeseeable(Item).
% One prospect interferes with another if it may change an aspect that the other depends on.
affects_aspect(Prospect, Aspect) :- follows_from(Prospect, Item), may_change_aspect(Item, Aspect).
depends_on(Prospect, Aspect) :- follows_from(Prospect, Item), relies_on_aspect(Item, Aspect).
interferes(One, Two) :- affects_aspect(One, Aspect), depends_on(Two, Aspect).
% An amount that was worked out ahead must stay as it is, and an edict must go on finding nothing.
unpredictable(Prospect) :-
    follows_from(Prospect, Item), edict(Item, _, _, Test), affects_aspect(_, permanents(Test)).
unpredictable(Prospect) :-
    amount_known_ahead(Prospect, Amount, _), clause_reads(quantity(Amount), Aspect),
    affects_aspect(_, Aspect).

% CR 611.3a: static abilities follow the game. CR 604.3: defining ones do so in every zone.
static_in_force(static(Things, Changes), Object) :-
    foreseeing, ability(Object, _, continuous(Zone, Things, Changes)), works(Object, Zone).
static_in_force(static(Things, Changes), Effect) :-
    foreseeing, installed(Effect, continuous(_, Things, Changes)).
static_in_force(static(self, Changes), Object) :-
    foreseeing, ability(Object, _, defining(Changes)), permanent(Object).
need_reading(Clause) :- static_in_force(Clause, _).
% One that reads what a prospect changes may in turn change sizes or keywords.
sways_static(Prospect, Clause) :-
    static_in_force(Clause, _), clause_reads(Clause, Aspect), affects_aspect(Prospect, Aspect).
affects_aspect(Prospect, size) :-
    sways_static(Prospect, Clause), change_in(Clause, (pump(_, _); base_power(_))).
affects_aspect(Prospect, keywords) :- sways_static(Prospect, Clause), change_in(Clause, gain(_)).
% The size of a card elsewhere is not followed so closely: if one may be read, every prospect may change it.
size_read_elsewhere :-
    depends_on(_, size), ability(Card, _, defining(_)), zone(Card, Zone), Zone != battlefield,
    Zone != library.
size_read_elsewhere :- depends_on(_, size), depends_on(_, cards_in(library)).
affects_aspect(Prospect, size) :- size_read_elsewhere, prospect(Prospect, _).

% Some changes may come and go, since no foreseen instruction or state-based action reads them.
% CR 613.4d: one to power is among those, unless power and toughness may be switched.
switching :- static_in_force(Clause, _), change_in(Clause, switch).
switching :- foreseeing, alters(_, _, switch).
irrelevant_change(Change) :- change_in(_, Change), Change = (pump(_, 0); base_power(_)), not switching.
% So are combat keywords, activated abilities, and rules about combat, casting and playing.
irrelevant_change(gain(keyword(Keyword))) :- change_in(_, gain(keyword(Keyword))), combat_keyword(Keyword).
irrelevant_change(Change) :-
    change_in(_, Change),
    Change = (nothing; and(_, _); gain(activated(_, _, _)); gain_activated(_, _);
        rule(cant_attack; cant_attack(_); cant_block; cant_block(_); cant_be_blocked; cant_be_blocked_by(_);
            must_attack; attack_cost(_, _); doesnt_untap; cant_be_countered; cant_cast(_); spell_cost(_, _);
            as_flash(_); may_play(_); may_cast(_); may_play(_, _); may_cast(_, _); extra_lands(_);
            no_hand_limit)).
% If a prospect may turn any other change on or off, nothing is promised of it.
unpredictable(Prospect) :-
    sways_static(Prospect, Clause), change_in(Clause, Change), not irrelevant_change(Change).

% Static abilities also reach a new token, and a card in its new zone, unless they are for something else.
need_requirements(Things) :- static_in_force(static(Things, _), _).
reaches_nothing_new(Things) :-
    static_in_force(static(Things, _), _), requires(Things, (self; host; you; players; opponents(_); spell)).
% The new object must stay as harmless as it was foreseen to be, which these changes leave it.
harmless_change(Change) :- irrelevant_change(Change).
harmless_change(pump(Power, Toughness)) :-
    change_in(_, pump(Power, Toughness)), never_negative(Toughness), not switching.
harmless_change(Change) :-
    change_in(_, Change),
    Change = (add(subtype(land, _)); rule(_);
        gain(keyword(lifelink; deathtouch; indestructible; hexproof; shroud; protection(_); ward(_);
            landwalk(_); prowess; exalted; infect; toxic(_)))).
% Making a token or taking a card is not foreseen if any other change could reach it.
may_alter_new_object(Things) :-
    static_in_force(static(Things, Changes), _), not reaches_nothing_new(Things),
    change_in(static(Things, Changes), Change), not harmless_change(Change).
unforeseeable(Item) :-
    may_create_tokens(Item, _, _, _, _), may_alter_new_object(Things),
    not requires(Things, in(hand; graveyard; library)).
unforeseeable(Item) :-
    takes_top(Item, _, _, _, _), may_alter_new_object(Things), not requires(Things, in(battlefield)).

% Some tests are made afresh all the time. CR 603.8, 611.2b: state triggers and "for as long as".
continual_test(provided(Condition)) :- pattern_in(_, state(Condition)).
continual_test(provided(Condition)) :- foreseeing, lasts(_, while(Condition)).
continual_test(provided(Condition)) :- foreseeing, watched_duration(_, Condition, _).
% CR 702.5c, 702.11d, 702.16b: so is what may be enchanted or targeted, and what keeps an
% ability from triggering.
continual_test(fits(Things)) :-
    foreseeing, ability(Object, _, keyword(enchant(Things); protection(Things); hexproof_from(Things))),
    not zone(Object, library), not zone(Object, hand), not zone(Object, graveyard).
continual_test(fits(Things)) :- foreseeing, subject_to(_, cant_be_targeted_by(Things), _).
continual_test(waits_for(Pattern)) :- foreseeing, subject_to(_, no_trigger(Pattern), _).
% Nothing is promised of a prospect that may change what one of them reads.
need_reading(Clause) :- continual_test(Clause).
unpredictable(Prospect) :-
    continual_test(Clause), clause_reads(Clause, Aspect), affects_aspect(Prospect, Aspect).
