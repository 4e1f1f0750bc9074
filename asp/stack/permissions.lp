% Which cards a player may begin to play or cast, from where, and at what price (CR 305.1, 601.3).

%! on_adventure(Object, Player) [state, compared by object]
%! bounded_by(Spell, Context, Test) [state, ignored as stack]
%! asks_about(Player, Object)
%! acting(Action, Player)
%! leave_to(Player, Verb, Things, Price, Context)
%! in_question(Object)
%! name_of_card(Object, Card)
%! playable_side(Object, Face)
%! land_side(Object, Face)
%! spell_side(Object, Face)
%! seeks_leave(Player)
%! way(Player, Object, Keyword, Face, Cost)
%! covers(Things, Context, Card)
%! unplayed(Object)
%! turns_first(Object)
%! either_face(Object)
%! method_values(Card, Keyword, Values)
%! usual(Player, Object)
%! wants_to_cast(Player, Object)
%! at_price(Player, Object, Price)
%! replaces_cost
%! cast_by_leave(Things, Context)

asks_about(Player, Object) :- acting((cast(Object); play(Object)), Player).
asks_about(Player, Object) :- lists(Player), zone(Object, (hand; graveyard; exile; command)).
asks_about(Player, Object) :- lists(Player), leave_to(Player, _, _, _, _), zone(Object, library).
in_question(Object) :- asks_about(_, Object).

% CR 709.3, 712.11b, 712.12, 715.3: the faces that may be played.
name_of_card(Object, Card) :- in_question(Object), card(Object, Card), Card != unknown.
playable_side(Object, face(Card, 1)) :- name_of_card(Object, Card), not printed_values(Object, face(Card, 2)).
playable_side(Object, face(Card, 2)) :-
    name_of_card(Object, Card), layout(Card, (split; adventure; modal_dfc)),
    not printed_values(Object, face(Card, 1)).
land_side(Object, Face) :- playable_side(Object, Face), printed(Face, type(land)).
spell_side(Object, Face) :- playable_side(Object, Face), not land_side(Object, Face).
data(split; adventure; modal_dfc).

% leave_to(Player, Verb, Things, Price, Context): what effects allow. Playing includes casting.
seeks_leave(Player) :- acting((cast(_); play(_)), Player).
seeks_leave(Player) :- lists(Player).
leave_to(Player, (play; cast), Things, normal_price, Context) :-
    seeks_leave(Player), subject_to(Player, may_play(Things), Context).
leave_to(Player, (play; cast), Things, Price, Context) :-
    seeks_leave(Player), subject_to(Player, may_play(Things, Price), Context).
leave_to(Player, cast, Things, normal_price, Context) :-
    seeks_leave(Player), subject_to(Player, may_cast(Things), Context).
leave_to(Player, cast, Things, Price, Context) :-
    seeks_leave(Player), subject_to(Player, may_cast(Things, Price), Context).
leave_to(Player, cast, Things, once(Price, Context), Context) :-
    seeks_leave(Player), subject_to(Player, may_cast_once(Things, Price), Context),
    not uses(Player, leave(Context), _).
use_up(Player, leave(Context)) :- by_way(priced(once(_, Context))), begins_casting(Player, _).
leave_to(Player, cast, Things, once(Price, Context), Context) :-
    seeks_leave(Player), subject_to(Player, may_cast_one(Things, Price), Context),
    not ever_used(Context, leave, 1).
add(ever_used(Context, leave, 1)) :-
    by_way(priced(once(_, Context))), begins_casting(Player, _),
    subject_to(Player, may_cast_one(_, _), Context).
% CR 118.9: some effects only offer another price for what could be cast anyway.
leave_to(Player, reprice, Things, Price, Context) :-
    seeks_leave(Player), subject_to(Player, other_price(Things, Price), Context).
leave_to(Player, reprice, Things, once(Price, Context), Context) :-
    seeks_leave(Player), subject_to(Player, other_price_once(Things, Price), Context),
    not uses(Player, leave(Context), _).
quoted(Price) :- has_leave(_, reprice, _, Price).
way(Player, Object, priced(Price), Face, Cost) :-
    has_leave(Player, reprice, Object, Price), asking_price(Price, Cost),
    way(Player, Object, Way, Face, own_mana_cost), Way = (normal; priced(_)).
seeks_leave(Player) :- told_to_cast(Player, _, _).
asks_about(Player, Object) :- told_to_cast(Player, Object, _).
need(Things, Context) :- leave_to(_, _, Things, _, Context).
% CR 400.7j: the permission finds the cards that its own effect moved.
covers(Things, Context, Object) :- leave_to(_, _, Things, _, Context), is(Things, Context, Object).
covers(Things, Context, New) :- covers(Things, Context, Old), follows(Context, Old, New).
has_leave(Player, Verb, Object, Price) :-
    asks_about(Player, Object), leave_to(Player, Verb, Things, Price, Context),
    covers(Things, Context, Object), unplayed(Object).
has_leave(Player, (play; cast), Object, normal_price) :-
    asks_about(Player, Object), zone(Object, hand), owner(Object, Player).
unplayed(Object) :- in_question(Object), zone(Object, (hand; graveyard; exile; command; library)).
may_use(Player, Object) :- has_leave(Player, play, Object, _).

% CR 601.3e: an effect allows a card or not by the face that is played.
% So the card is first turned to that face.
permissive(Player) :-
    subject_to(Player,
        (may_play(_); may_play(_, _); may_cast(_); may_cast(_, _); may_cast_once(_, _); may_cast_one(_, _)),
        _).
permissive(Player) :- subject_to(Player, (other_price(_, _); other_price_once(_, _)), _).
turns_first(Object) :-
    intends((cast(Object); play(Object)), Player), permissive(Player), card(Object, Card),
    layout(Card, (split; adventure; modal_dfc)), printed_values(Object, whole(Card)), not copies(Object, _).
% So is a card that an effect has given a keyword, which may be one that lets it be cast from where it is.
turns_first(Object) :-
    intends(cast(Object), _), ability(Object, id(0, _), keyword(_)), not zone(Object, hand),
    card(Object, Card), layout(Card, (adventure; modal_dfc)), printed_values(Object, whole(Card)),
    not copies(Object, _).
1 { turned_to(Object, face(Card, 1..2)) } 1 :- turns_first(Object), card(Object, Card).
:- turned_to(_, face(_, Side)), request(face(Wanted)), Side != Wanted.
takes_values(Object, Face) :- turned_to(Object, Face).
then(next, as_turned(Action), Player) :- turns_first(_), intends(Action, Player).
either_face(Object) :- lists(Player), permissive(Player), playable_side(Object, face(_, 2)).
offered(cast(Object)) :- either_face(Object), spell_side(Object, _).
offered(play(Object)) :- either_face(Object), land_side(Object, _).
unturned(Object) :-
    acting((cast(Object); play(Object)), _), playable_side(Object, face(_, 1)),
    playable_side(Object, face(_, 2)), copies(Object, _).
unturned(Object) :- acting(cast(Object), _), method_values(Object, _, _), not zone(Object, hand).
unturned(Object) :-
    acting(cast(Object), _), playable_side(Object, _), ability(Object, _, keyword(fuse)),
    printed_values(Object, face(_, _)), zone(Object, hand), not request(face(_)).
unsupported(permission_for_a_second_face) :- unturned(_), leave_to(_, _, _, _, _).
% A keyword that an effect gives the card was judged by its front face, and the other face might get it too.
unsupported(permission_for_a_second_face) :-
    request(face(2)), begins_casting(_, Object), spell_side(Object, face(Card, 2)), not layout(Card, split),
    printed_values(Object, whole(_)), ability(Object, id(0, _), keyword(_)), method(Object, _, Zone, _),
    zone(Object, Zone).
% A card that is face down in exile shows none of its other ways to be cast.
hidden_ability(Ability) :-
    begins_casting(Player, Object), printed_values(Object, face_down(_)), usual(Player, Object),
    card(Object, Card), printed(face(Card, _), ability(_, Ability)).
unsupported(alternative_cost_of_a_face_down_card) :-
    hidden_ability(alternative_cost(_, _);
        keyword( morph(_); megamorph(_); disguise(_); evoke(_); dash(_); blitz(_); bestow(_); overload(_);
            mutate(_); impending(_, _); awaken(_, _); emerge(_); web_slinging(_); sneak(_); surge(_);
            spectacle(_); prowl(_); freerunning(_); prototype(_, _, _))).

% way(Player, Card, Keyword, Values, Cost): each way to begin casting.
wants_to_cast(Player, Object) :- acting(cast(Object), Player).
wants_to_cast(Player, Object) :- lists(Player), asks_about(Player, Object).
at_price(Player, Object, Price) :- wants_to_cast(Player, Object), has_leave(Player, cast, Object, Price).
% CR 903.8: a commander may be cast from the command zone.
at_price(Player, Object, normal_price) :-
    wants_to_cast(Player, Object), commander(Object), zone(Object, command), owner(Object, Player).
way(Player, Object, normal, Face, own_mana_cost) :-
    at_price(Player, Object, normal_price), spell_side(Object, Face).
way(Player, Object, priced(Price), Face, Cost) :-
    at_price(Player, Object, Price), Price != normal_price, asking_price(Price, Cost),
    spell_side(Object, Face).

% CR 118.9: a price in place of the mana cost is an alternative cost. CR 118.14: or other mana may be spent.
quoted(Price) :- at_price(_, _, Price).
quoted(Price) :- quoted(once(Price, _); then_exile(Price)).
asking_price(Price, own_mana_cost) :- quoted(Price), Price = (normal_price; any_colour_price; any_type_price).
asking_price(unpaid, nothing) :- quoted(unpaid).
asking_price(life_price, pay_life(sum(mana_value, self))) :- quoted(life_price).
asking_price(instead_pay(Cost), Cost) :- quoted(instead_pay(Cost)).
asking_price(once(Price, Context), Cost) :- quoted(once(Price, Context)), asking_price(Price, Cost).
asking_price(then_exile(Price), Cost) :- quoted(then_exile(Price)), asking_price(Price, Cost).
% CR 118.9a: where the price is the mana cost, another alternative cost may still be used.
usual(Player, Object) :- at_price(Player, Object, Price), asking_price(Price, own_mana_cost).
% The spell is then still cast by one of those permissions, with its limits and riders.
replaces_cost :- casting(Keyword, _, _), method(_, Keyword, usual, _).
replaces_cost :-
    casting(priced(Price), _, _), has_leave(_, reprice, _, Price), not has_leave(_, cast, _, Price),
    not told_to_cast(_, _, Price).
full_price(Way) :- replaces_cost, way(_, _, Way, _, own_mana_cost), Way = (normal; priced(_)).
1 { underlying(Way) : full_price(Way) } 1 :- full_price(_).
add(paid(fresh(spell), priced(Price))) :- underlying(priced(Price)).
by_way(Way) :- underlying(Way).
by_way(Way) :- casting(Way, _, _).
% A way that only adds to the mana cost, such as retrace, would allow one too.
adds_to_cost(Object) :- begins_casting(Player, Object), way(Player, Object, _, _, and(own_mana_cost, _)).
unsupported(alternative_cost_by_permission) :- adds_to_cost(Object), has_leave(_, reprice, Object, _).
unsupported(alternative_cost_by_permission) :- adds_to_cost(Object), method(Object, _, usual, _).
% CR 614.1a: some permissions exile the spell in place of its going to a graveyard.
interceptor(rule("614.1a", Spell), on(Spell), event(moves(stack, graveyard), self, any, any),
        to_zone(exile)) :-
    intercepts, paid(Spell, priced(then_exile(_); once(then_exile(_), _))), zone(Spell, stack).

% CR 715.3d: a card exiled after its adventure may be played, but not as an Adventure.
way(Player, Object, normal, face(Card, 1), own_mana_cost) :-
    wants_to_cast(Player, Object), on_adventure(Object, Player), spell_side(Object, face(Card, 1)).
has_leave(Player, play, Object, normal_price) :- asks_about(Player, Object), on_adventure(Object, Player).

% Keywords' own ways.
permits(Player, Object, Keyword, Cost) :- usual(Player, Object), method(Object, Keyword, usual, Cost).
permits(Player, Object, Keyword, Cost) :-
    wants_to_cast(Player, Object), on_adventure(Object, Player), method(Object, Keyword, usual, Cost).
permits(Player, Object, Keyword, Cost) :-
    wants_to_cast(Player, Object), method(Object, Keyword, Zone, Cost), zone(Object, Zone),
    owner(Object, Player).
way(Player, Object, Keyword, Values, Cost) :-
    permits(Player, Object, Keyword, Cost), method_values(Object, Keyword, Values).
way(Player, Object, Keyword, Face, Cost) :-
    permits(Player, Object, Keyword, Cost), not method_values(Object, Keyword, _), method_side(Object, Face).
method_side(Object, face(Card, 1)) :- spell_side(Object, face(Card, 1)).
method_side(Object, face(Card, 2)) :-
    spell_side(Object, face(Card, 2)), printed_values(Object, face(Card, 2)).
method_side(Object, face(Card, 2)) :- spell_side(Object, face(Card, 2)), layout(Card, split).

% CR 118.9: an alternative cost printed on the card.
need(Condition, on(Object)) :- usual(_, Object), ability(Object, _, alternative_cost(Condition, _)).
method(Object, alternative(Id), usual, Cost) :-
    usual(_, Object), ability(Object, Id, alternative_cost(Condition, Cost)), holds(Condition, on(Object)).

% A pile of like cards in a library gives up one.
splits(Object, 1) :- acting((cast(Object); play(Object)), _), copies(Object, _).

% CR 601.3e, 202.3e: a limit on mana value goes by the spell, with its X.
cast_by_leave(Things, Context) :-
    by_way(priced(Price)), acting(cast(Card), Player), leave_to(Player, cast, Things, Price, Context),
    covers(Things, Context, Card).
cast_by_leave(Things, Context) :-
    by_way(normal), acting(cast(Card), Player), leave_to(Player, cast, Things, normal_price, Context),
    covers(Things, Context, Card), not zone(Card, hand), not zone(Card, command).
listed(Things) :- cast_by_leave(Things, _).
unbounded_leave :- cast_by_leave(Things, _), not part(Things, stat(mana_value, _, _)).
add(bounded_by(fresh(spell), Context, stat(mana_value, Op, Amount))) :-
    cast_by_leave(Things, Context), part(Things, stat(mana_value, Op, Amount)), not unbounded_leave.
then(proposal_check, check_bounds, Spell) :- proposing(Spell), bounded_by(Spell, _, _).
judges(Test, Context) :- do(check_bounds, Spell), bounded_by(Spell, Context, Test).
del(bounded_by(Spell, Context, Test)) :- do(check_bounds, Spell), bounded_by(Spell, Context, Test).
illegal("601.3e", not_that_way(Spell)) :-
    do(check_bounds, Spell), not is(Test, Context, Spell) : bounded_by(Spell, Context, Test).
% A card with X may reach a least mana value, so it needs only to pass the other tests here.
listed(Things) :- leave_to(_, cast, Things, _, _).
has_floor(Things, stat(mana_value, Op, Amount)) :-
    leave_to(_, cast, Things, _, _), part(Things, stat(mana_value, Op, Amount)), Op = (ge; gt).
asked(x_in_cost) :- has_floor(_, _).
covers(Things, Context, Object) :-
    has_floor(Things, Floor), leave_to(_, cast, Things, _, Context), in_question(Object),
    passes_test(x_in_cost, Object), is(Test, Context, Object) : part(Things, Test), not joint(Test),
    Test != Floor.
