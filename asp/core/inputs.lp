% The facts that rules read and never derive. docs/state.md describes those of a position.

%! turn(Turn) [state, compared until the end]
%! variant(Variant) [state, ignored as fixed]
%! player(Player) [state, ignored as fixed]
%! team(Player, Team) [state, ignored as fixed]
%! life(Team, Life) [state, compared]
%! result(Player, Result) [state, compared]
%! pool(Player, Type, Limit, Number) [state, compared]
%! active(Player) [state, compared until the end]
%! step(Step) [state, compared until the end]
%! awaiting(Kind) [state, ignored as progress]
%! earlier(Player, What, Number) [state, ignored as history]
%! unreduced [question]
%! zone(Object, Zone) [state, compared by object, split by Zone]
%! owner(Object, Player) [state, compared by object]
%! stamp(Object, Stamp) [state, ignored as timestamp]
%! card(Object, Card) [state, compared by object]
%! token(Traits) [state, compared by object]
%! printed_values(Object, Values) [state, compared by object]
%! entered_under(Object, Player) [state, compared by object]
%! tapped(Object) [state, compared by object]
%! damage(Object, Damage) [state, compared by object]
%! counters(Object, Kind, Number) [state, compared by object]
%! attached(Object, Host) [state, compared by object]
%! commander(Object) [state, compared by object]
%! label(Object, Label) [state, ignored as search]
%! chosen(Object, Aspect, Value) [state, compared by object]
%! depth(Card, Depth) [state, compared in part]
%! copies(Card, Copies) [state, compared in part]
%! unseen(New) [state, ignored as implied]
%! turned(Argument1, Argument2) [state, ignored as history]
%! layout(Card, Argument2) [card]
%! printed(Face, Trait) [card, split by Trait]
%! identity(Card, Colour) [card]
%! recalls(Scope, Kind) [state, ignored as fixed]
%! known_value(Argument1, Value) [state, ignored as fixed]
%! bound(Context, Name, Object) [state, compared in part, split by Name]
%! follows(Context, Object, New) [state, ignored as history]
%! request(Request) [state, ignored as search, split by Request]
%! learned(Context, Other, Finding) [state, ignored as transient]
%! observed(Key) [question]
%! twin(Earlier, Later) [view]
%! data(Argument1)

% Players and the turn.

% Objects.

% Card data.

% Spells, abilities and effects under way.

% What is remembered.

% Combat.

% The board, what the layers keep while they build it, and the other views.

% Words of the ability language that rules pass along as values without naming them.
data(w; u; b; r; g; c; basic; legendary; snow; world; kindred; artifact; enchantment; sorcery; spell; land).
data(hand; library; graveyard; exile; command; upkeep; main1; main2; end; activated; triggered).
data(object; player; other; amount; chooser; caster; result; each; normal; nothing; free; forever; pregame).
