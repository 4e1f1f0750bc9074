% The facts of a position, which Python writes from a scenario. Those that only arise in play are declared
% beside the rules that keep them.

% The game and its players.
%! variant(Variant) [state, ignored as fixed]: The game is `standard`, `commander` or `two_headed_giant`.
%! player(Player) [state, ignored as fixed]: A player: p(1), p(2) and so on, in turn order.
%! team(Player, Team) [state, ignored as fixed]: The player's team, named by its first player. Without teams,
%!   each player is their own.
%! life(Team, Life) [state, compared]: The team's life total. A position may leave it out, for the variant's
%!   starting total.
%! result(Player, Result) [state, compared]: The player has `won`, has `lost` or has a `draw` (CR 104).
%! pool(Player, Type, Limit, Number) [state, compared]: Unspent mana (CR 106.4). The limit of ordinary mana is
%!   `free`.
%! earlier(Player, What, Number) [state, ignored as history]: What a position says the player has done this
%!   turn, such as `life_gained`.

% The moment.
%! turn(Number) [state, compared until the end]: The number of this turn.
%! active(Player) [state, compared until the end]: The player is on the team whose turn it is (CR 102.1).
%! step(Step) [state, compared until the end]: The current step or main phase.
%! awaiting(Pause) [state, ignored as progress]: Why the rules have paused: priority(Player), `attackers`,
%!   `blockers`, `step_end` or `game_over`.

% Objects. Each is o(Number), and gets a new number whenever it changes zone (CR 400.7).
%! zone(Object, Zone) [state, compared by object, split by Zone]: Where the object is (CR 400.1).
%! owner(Object, Player) [state, compared by object]: Who owns it (CR 108.3).
%! stamp(Object, Timestamp) [state, ignored as timestamp]: The timestamp of an object or effect (CR 613.7). A
%!   greater o(Number) is later.
%! card(Object, Name) [state, compared by object]: It is the card with this full name, or an `unknown` card of
%!   a library that the scenario left out.
%! token(Object) [state, compared by object]: It is a token (CR 111.1).
%! printed_values(Object, Values) [state, compared by object]: Where its characteristics start from (CR
%!   613.1): face(Name, Side) from 1; whole(Name) outside the battlefield and the stack; token(List);
%!   predefined("Food"); face_down(How); `unknown`; and others that keywords make.
%! entered_under(Object, Player) [state, compared by object]: The controller of a permanent or spell before
%!   any effect (CR 110.2).
%! tapped(Object) [state, compared by object]: The permanent is tapped (CR 110.5).
%! damage(Object, Damage) [state, compared by object]: The damage marked on it (CR 120.3e).
%! counters(Holder, Kind, Number) [state, compared by object]: The counters of one kind on an object or
%!   player, never 0 (CR 122.1). Poison is on the team.
%! attached(Object, Host) [state, compared by object]: It is attached to that object or player (CR 701.3a).
%! commander(Object) [state, compared by object]: It is a commander (CR 903.3).
%! chosen(Object, Aspect, Value) [state, compared by object]: What was chosen for it, such as a `colour`, a
%!   `creature_type` or a `number` (CR 607.2d).
%! label(Object, Label) [state, ignored as search]: The `id` by which the scenario speaks of it.

% Libraries.
%! depth(Card, Depth) [state, compared in part]: The card with the least depth is on top. Cards of equal depth
%!   are in random order.
%! copies(Card, Number) [state, compared in part]: This one object stands for several like cards. A library
%!   that is left out is 1,000 unknown ones.
%! unseen(Card) [state, ignored as implied]: An unknown card that has left its library, or has been singled
%!   out in it.

% The cards of this game.
%! layout(Name, Layout) [card]: How the card's faces are arranged, such as `split` or `transform`.
%! printed(Face, Trait) [card, split by Trait]: A characteristic or an ability of face(Name, Side).
%! identity(Name, Colour) [card]: A colour of the card's colour identity (CR 903.4).
%! recalls(Scope, Kind) [state, ignored as fixed]: Some card looks back at events of this kind: `this_turn`,
%!   `this_way` or `linked`. Only those are recorded. The scope `pattern` has every kind that a card mentions.
%! known_value(Aspect, Value) [state, ignored as fixed]: A creature type that the cards or the script mention.
%!   One more stands for all the others.
%! mentions(Functor) [card]: A card in this game uses the term with this name, given as a string. Rules skip
%!   work that no card needs.
