"""Verbs that move cards: destroy, exile, return, sacrifice, discard, draw, mill, search."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, Value, every, find, items, join, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import ACTOR
from mtglogic.oracle.phrases.references import mention
from mtglogic.oracle.phrases.sentences import actions, statements
from mtglogic.terms import fn

rules(
    "moved",
    {
        "<object>": "Located($1)",
        "<own> from your graveyard": "Zoned(graveyard, $1)",
        "<own> from your hand": "Zoned(hand, $1)",
        "<own> from exile": "Zoned(exile, $1)",
        "<whose> graveyard and hand": 'Each(@, @@, "objects", Every(or(in(hand), in(graveyard)), owned_by($1)))',
        "all opponents' graveyards": 'Each(@, @@, "objects", and(in(graveyard), owned_by(opponents(you))))',
        "<pronoun> from (your|a|their|its owner's) graveyard": "$1",
        "<pick> at random <whereabouts>": "Within(AtRandom($1), $2, any)",
        "<whose> <zone>": 'Each(@, @@, "objects", Every(in($2), owned_by($1)))',
        "<whose> hand and graveyard": 'Each(@, @@, "objects", Every(or(in(hand), in(graveyard)), owned_by($1)))',
        "all graveyards": 'Each(@, @@, "objects", in(graveyard))',
        "each opponent's graveyard": 'Each(@, @@, "objects", and(in(graveyard), owned_by(opponents(you))))',
    },
)
rules("pronoun", {"it": 'Ref(@, "object", "")', "that card": 'Ref(@, "object", "card")'})
rules("owners", {"(your|their|that player's)": "player"})
rules("owners", {"(its owner's|their owner's|their owners'|his owner's|her owner's)": "owner"})
rules(
    "destination",
    {
        "(to|into) <owners> hand[s]": "hand",
        "to <owners> graveyard[s]": "graveyard",
        "into <owners> graveyard[s]": "graveyard",
        "on top of <owners> (library|libraries)": "library_top",
        "on top of <owners> (library|libraries) in any order": "AnyOrder(library_top, $1)",
        "back [on top of <owners> library] in any order": "AnyOrder(library_top, $1?player)",
        "(back on top|on top)": "library_top",
        "on top in any order": "AnyOrder(library_top, player)",
        "on the bottom [of <owners> (library|libraries)]": "library_bottom",
        "on the bottom [of <owners> (library|libraries)] in any order": "AnyOrder(library_bottom, $1?player)",
        "on the bottom [of <owners> library] in a random order": "library_bottom_random",
        "into <owners> library <place_number> from the top": "library_at($2)",
        "on the bottom of that library": "library_bottom",
        "on the bottom of that library in any order": "AnyOrder(library_bottom, player)",
        "on the bottom of that library in a random order": "library_bottom_random",
        "on top of that library": "library_top",
        "on top of that library in any order": "AnyOrder(library_top, player)",
    },
)
rules(
    "entry_term",
    {
        "tapped": "tapped",
        "tapped and attacking": "and(tapped, attacking)",
        "attacking": "attacking",
        "face down": "face_down(plain)",
        "transformed": "transformed",
        "tapped and transformed": "and(tapped, transformed)",
        "under your control": "under(you)",
        "under (its owner's|their owner's|their owners'|his owner's|her owner's) control": "under_owner",
        "with <count> [additional] <counter_kind> counter[s] on (it|them|each of them|him|her)": "counters($2, $1)",
        "attached to <single>": "attached($1)",
        "attached to <player>": "attached($1)",
        "tapped and attacking <player>": "and(tapped, attacking($1))",
        "under (their|that player's) control": 'under(Ref(@, "player", ""))',
    },
)
rules("entry", {"<entry_term>": "$1", "<entry_term> <entry>": "List($1, $2)"})
rules("arrival", {"(onto|to) the battlefield [<entry>]": "Entry($1?nothing)"})


@macro
def _put(things: Value, arrival: Value) -> Value:
    """CR 110.2a: it enters under the control of the player who puts it there, unless the text says otherwise."""
    entry = arrival.args[0]
    stated = any(named(term, "under", "under_owner") for term in items(entry))
    return fn("put", things, entry if stated else join("and", [entry, fn("under", ACTOR)]))


@macro
def _any_order(end: Value, whose: Value) -> Value:
    """CR 401.4: cards that go to their owners' libraries are ordered by those owners."""
    return end if named(whose, "owner") else fn("Arranged", end)


def send(things: Value, destination: Value, who: Value) -> Value:
    """The instruction by which a player moves things to a `<destination>`."""
    if named(destination, "Arranged"):
        return fn("arranged_by", who, fn("move", things, *destination.args))
    return fn("move", things, destination)


@macro
def _send(things: Value, where: Value) -> Value:
    return _put(things, where) if named(where, "Entry") else send(things, where, ACTOR)


@macro
def _searched(start: int, end: int, span: Value, things: Value) -> Value:
    """CR 701.23b: a search of a hidden zone for a stated quality may fail to find."""
    if not {"card"} <= {test.name for test in items(things)} or (
        find(things, "in") and "in" in {t.name for t in items(things)}
    ):
        return None
    tests = [test for test in items(things) if test != fn("card")]
    low = 0 if tests else span.args[0]
    where = every(fn("in", fn("library")), *tests, fn("owned_by", fn("Library")))
    chosen = fn("Chosen", start, fn("search", start, ACTOR, low, span.args[1], where), fn("var", start))
    return mention(start, end, "object" if span.args[1] == 1 else "objects", things, chosen, fn("var", start))


@macro
def _search(whose: Value, found: Value) -> Value:
    return fn("Choosing", rewrite(found, lambda node: whose if node.name == "Library" else None))


rules("place", {"<destination>": "$1", "<arrival>": "$1"})
rules(
    "sought",
    {
        "(a|an) <any_one>": "Searched(@, @@, Range(1, 1), $1)",
        "(a|an) <any_one> or (a|an) <any_one>": "Searched(@, @@, Range(1, 1), EitherCard($1, $2))",
        "<range> <any_many>": "Searched(@, @@, $1, $2)",
        "up to one <any_one>": "Searched(@, @@, Range(0, 1), $1)",
        "any card": "Searched(@, @@, Range(1, 1), card)",
        "up to <that_many> <any_many>": "Searched(@, @@, Range(0, $1), $2)",
    },
)


@macro
def _either_card(first: Value, second: Value) -> Value:
    parts = [every(*(test for test in items(things) if test != fn("card"))) for things in (first, second)]
    return None if ANY in parts else every(fn("card"), fn("or", *parts))


actions(
    {
        "destroy <object>": "destroy(Located($1))",
        "exile <moved>": "move($1, exile)",
        "exile <moved> until <self> leaves the battlefield": "exile_until_leaves($1)",
        "counter <things>": "counter($1)",
        "sacrifice <object>": "sacrifice(Within($1, controlled_by(var(chooser)), controlled_by(Actor)))",
        "discard <object>": "discard(Within($1, and(in(hand), owned_by(var(chooser))), and(in(hand), owned_by(Actor))))",
        "discard (your|their) hand": 'discard(Each(@, @@, "objects", and(in(hand), owned_by(Actor))))',
        "discard all the cards in (your|their) hand": 'discard(Each(@, @@, "objects", and(in(hand), owned_by(Actor))))',
        "return <moved> <place>": "Send($1, $2)",
        "return <place> <moved>": "Send($2, $1)",
        "put <moved> <place>": "Send($1, $2)",
        "put <place> <moved>": "Send($2, $1)",
        "shuffle [(your|their) library]": "shuffle(Actor)",
        "shuffle <moved> into (your|their) library": "seq(move($1, library_bottom_random), shuffle(Actor))",
        "shuffle <single> into its owner's library": "seq(move($1, library_bottom_random), shuffle(owner(Again($1))))",
        "draw <count> [additional] card[s]": "draw(Actor, $1)",
        "draw (cards|a number of cards) equal to <amount>": "draw(Actor, $1)",
        "mill <count> card[s]": "mill(Actor, $1)",
        "mill cards equal to <amount>": "mill(Actor, $1)",
        "mill half <whose> library <rounding>": "mill(Actor, half($2, count(and(in(library), owned_by($1)))))",
        "exile <moved> with <counter_list> on (it|them)": "seq(move($1, exile), PutCounters(Again($1), $2))",
        "draw up to <numeral> cards": "UpTo($1, draw)",
        "draw another card": "draw(Actor, 1)",
        "draw <that_many> cards plus <numeral>": "draw(Actor, plus($1, $2))",
        "draw <that_many> cards minus <numeral>": "draw(Actor, minus($1, $2))",
        "put your commander into your hand from the command zone": "move(Picked(@, @@, Range(1, 1), Every(in(command), commander, owned_by(you))), hand)",
        "return <single> from the battlefield <place>": "Send($1, $2)",
        "exile <moved> face down": "move($1, exile_face_down)",
        "discard cards equal to <amount>": "discard(Within(Picked(@, @@, Range($1, $1), card), and(in(hand), owned_by(var(chooser))), any))",
        "put <pick> <arrival> <whereabouts> [<entry>]": "Send(Within($1, $3, any), Entered($2, $4?nothing))",
        "scry <number>": "scry(Actor, $1)",
        "surveil <number>": "surveil(Actor, $1)",
        "reveal <revealed>": "reveal($1)",
        "look at <revealed>": "reveal($1)",
        "search your library for <sought>": "Search(you, $1)",
        "search their library for <sought>": "Search(var(chooser), $1)",
        "search <player>'s library for <sought>": "Search($1, $2)",
    }
)
rules("revealed", {"<object>": "Located($1)", "<own> from your hand": "Zoned(hand, $1)"})
rules("revealed", {"<pick> at random <whereabouts>": "Within(AtRandom($1), $2, any)"})
rules("revealed", {"<whose> hand": "and(in(hand), owned_by($1))"})
for _category, _s in (("do_all", ""), ("does_all", "s")):
    rules(_category, {f"put{_s} <placed> and <placed>": "Then($1, $2)"})
rules("clause", {"[you] put <placed> and <placed>": "By(you, Then($1, $2))"})
rules("placed", {"<moved> <place>": "Clause(@, @@, Actor, Send($1, $2))"})
rules("placed", {"<bare_range> <place>": "Clause(@, @@, Actor, Send($1, $2))"})
rules("bare_range", {"<numeral>": 'Picked(@, @@, Range($1, $1), Ref(@, "rest", "all"))'})
statements(
    {
        "<target>'s owner puts it on their choice of the top or bottom of their library": "TopOrBottom($1)",
        "the owner of <target> puts it on their choice of the top or bottom of their library": "TopOrBottom($1)",
        "the owner of <target> shuffles it into their library": "seq(move($1, library_bottom_random), shuffle(owner(Again($1))))",
        "<single>'s owner shuffles it into their library": "seq(move($1, library_bottom_random), shuffle(owner(Again($1))))",
    }
)


@macro
def _top_or_bottom(thing: Value) -> Value:
    ends = enumerate(("library_top", "library_bottom"), 1)
    return fn(
        "one_of", fn("owner", thing), join("and", [fn("option", n, fn("move", thing, fn(end))) for n, end in ends])
    )


@rule(
    "steps",
    "<steps> (it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way|artifacts destroyed this way) can't be regenerated .",
)
def _no_regeneration(steps: Value) -> Value:
    last = steps.args[-1]
    if len(find(last, "destroy")) != 1:
        return None
    outright = rewrite(last, lambda node: fn("destroy_outright", *node.args) if node.name == "destroy" else None)
    return with_arg(steps, len(steps.args) - 1, outright)


rules("from_hand", {"(a|an) <any_one> from it": "Picked(@, @@, Range(1, 1), $1)"})
rules("from_hand", {"<range> <any_many> from it": "Picked(@, @@, $1, $2)"})
rules("from_hand", {"(a|an) <any_one> from it <modifier>": "Picked(@, @@, Range(1, 1), Every($1, $2))"})
actions({"choose <from_hand>": 'Choosing(Within($1, and(in(hand), owned_by(Ref(@, "hand", ""))), any))'})

rules("place_number", {"<ordinal>": "$1", "seventh": "7"})


@macro
def _up_to(most: int, verb: Value) -> Value:
    steps = [fn(verb.name, ACTOR, count) if count else fn("nothing") for count in range(most + 1)]
    return fn("one_of", ACTOR, join("and", [fn("option", number, step) for number, step in enumerate(steps, 1)]))


@macro
def _entered(arrival: Value, more: Value) -> Value:
    return fn("Entry", join("and", [arrival.args[0], more]))


rules("countered_to", {"exile it instead of putting it into (its owner's|that player's) graveyard": "exile"})
rules("countered_to", {"put (it|that card) <destination> instead of into (its owner's|that player's) graveyard": "$1"})


@rule("steps", "<steps> if (that|the) spell is countered this way , <countered_to> .")
def _countered_elsewhere(steps: Value, zone: Value) -> Value:
    last = steps.args[-1]
    if len(find(last, "counter")) != 1:
        return None
    changed = rewrite(last, lambda node: fn("counter_to", *node.args, zone) if node.name == "counter" else None)
    return with_arg(steps, len(steps.args) - 1, changed)
