"""Phrases that pick out objects and players: "this creature", "target opponent", "each land", "it".

| Category | Is |
|---|---|
| `single` | One object that is already identified, or a target |
| `group` | Several objects, with a determiner |
| `things` | Either of those, or several joined by "and" |
| `object` | `things`, or what the performer of a verb chooses on resolution |
| `player`, `players` | One player, and several |
| `recipient` | What can be dealt damage |
"""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import ANY, Value, every, find, items, join, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import ACTOR, nouns, referent, shown
from mtglogic.oracle.phrases.nouns import located
from mtglogic.terms import fn


def mention(start: int, end: int, sort: str, about: Value, display: Value, meaning: Value) -> Value:
    """A phrase that later pronouns may refer to by the nouns in `about`."""
    return fn("Mention", start, end, sort, " ".join(sorted(nouns(about))), display, meaning)


@macro
def _said(start: int, end: int, sort: str, about: Value, term: Value) -> Value:
    return mention(start, end, sort, about, term, term)


@macro
def _targeted(start: int, end: int, sort: str, span: Value, things: Value) -> Value:
    low, high = span.args
    target = fn("Target", start, low, high, things)
    if high == 1:
        return mention(start, end, sort, things, target, fn("target", start))
    if sort == "player":
        return mention(start, end, "players", things, fn("All", start, target), fn("All", start, fn("target", start)))
    return mention(start, end, "objects", things, target, fn("target", start))


@macro
def each(start: int, end: int, sort: str, things: Value) -> Value:
    """Everything that fits a description."""
    return mention(start, end, sort, things, fn("All", start, things), fn("All", start, things))


@macro
def picked(start: int, end: int, span: Value, things: Value) -> Value:
    """What the performer of the verb chooses."""
    chosen = fn("Chosen", start, fn("choose", start, ACTOR, *span.args, things), fn("var", start))
    return mention(start, end, "object" if span.args[1] == 1 else "objects", things, chosen, fn("var", start))


@macro
def _at_random(pick: Value) -> Value:
    chosen = shown(pick)
    name, who, low, high, things = chosen.args[1].args
    return with_arg(pick, 4, with_arg(chosen, 1, fn("choose_random", name, who, low, things))) if low == high else None


@macro
def _other_than(start: int, things: Value) -> Value:
    if any(ref.args[1] == "revealed" for ref in find(things, "Ref")):
        return None
    return fn("except", things, fn("Other", start, " ".join(sorted(nouns(things)))))


@macro
def within(things: Value, for_choice: Value, for_all: Value) -> Value:
    """Narrow what a verb acts on, as "sacrifice" does to what its performer controls."""
    if named(things, "or"):
        parts = [within(part, for_choice, for_all) for part in things.args]
        return None if None in parts else fn("or", *parts)
    display = shown(things)
    if named(display, "Chosen") and named(display.args[1], "choose", "choose_random"):
        step = display.args[1]
        narrowed = _narrowed(step.args[-1], for_choice)
        step = with_arg(step, len(step.args) - 1, narrowed)
        return with_arg(things, 4, with_arg(display, 1, step)) if located(narrowed) else None
    if named(display, "All"):
        narrowed = _narrowed(display.args[1], for_all)
        return each(things.args[0], things.args[1], things.args[2], narrowed) if located(narrowed) else None
    return things


def _narrowed(things: Value, tests: Value) -> Value:
    if named(things, "except"):
        return with_arg(things, 0, _narrowed(things.args[0], tests))
    said = {test.name for test in items(things)}
    if "Ref" in said or named(things, "Mention"):
        return things
    return every(things, *(test for test in items(tests) if test.name not in said))


@macro
def _located(things: Value) -> Value:
    return within(things, ANY, ANY)


@macro
def _together(start: int, end: int, first: Value, second: Value) -> Value:
    """Two phrases joined by "and", which "they" may then mean."""
    both = join("or", [first, shown(second) if named(shown(second), "or") else second])
    if find(both, "All", "Chosen"):
        return both
    return mention(start, end, "objects", both, both, referent(both))


@macro
def _again(term: Value) -> Value:
    return referent(term)


@macro
def _that(start: int, sort: str, about: Value) -> Value:
    """ "That" with a noun, which is matched on its most telling word."""
    words = nouns(about)
    specific: list[str] = [word for word in ("spell", "token", "card") if word in words]
    specific += [str(test.args[-1]).lower() for test in items(about) if named(test, "type", "subtype")]
    return fn("Ref", start, sort, specific[0] if specific else "permanent" if words else "source")


@macro
def by(who: Value, verbs: Value) -> Value:
    """Give verbs their subject."""
    return rewrite(verbs, lambda node: who if node == ACTOR else node if node.name == "Quoted" else None)


rules(
    "self",
    {
        "~": "self",
        "this (creature|artifact|enchantment|land|planeswalker|permanent|battle|spell|card|token)": "self",
        "this (aura|equipment|vehicle|saga|spacecraft|siege|class|case|mount|fortification|emblem)": "self",
    },
)
rules("host", {"(enchanted|equipped|fortified) <kind>": "Host($1)", "enchanted permanent": "Host(any)"})
rules("range", {"up to <number>": "Range(0, $1)", "any number of": "Range(0, unlimited)", "<number>": "Range($1, $1)"})
rules(
    "range", {"one or two": "Range(1, 2)", "one , two , or three": "Range(1, 3)", "one or more": "Range(1, unlimited)"}
)
rules("counted_noun", {"<one>": "$1", "<many>": "$1"})
rules("range", {"up to that many": "Range(0, TimesPaid)"})
rules("this_noun", {"<kind> [<carrier>]": "Carried($1, $2?Carrier(any, any))", "<carrier>": "Carried(any, $1)"})
rules("these_nouns", {"<plural_kind>": "$1", "[<kind>] <carriers>": "Carried($1?any, $2)"})


@macro
def _carried(kind: Value, carrier: Value) -> Value:
    return every(kind, *carrier.args)


@macro
def _hosted(start: int, end: int, host: Value) -> Value:
    return mention(start, end, "object", every(host.args[0], fn("in", fn("battlefield"))), fn("host"), fn("host"))


@macro
def _up_to_one(span: Value, wanted: int) -> Value:
    return span if (span.args[1] == 1) == bool(wanted) else None


rules(
    "target",
    {
        "target <one>": 'Targeted(@, @@, "object", Range(1, 1), $1)',
        "(another|a second|a third) target <one>": 'Targeted(@, @@, "object", Range(1, 1), OtherThan(@, $1))',
        "up to one target <one>": 'Targeted(@, @@, "object", Range(0, 1), $1)',
        "up to one other target <one>": 'Targeted(@, @@, "object", Range(0, 1), OtherThan(@, $1))',
        "target <one> other than <known>": 'Targeted(@, @@, "object", Range(1, 1), except($1, WithoutMention($2)))',
        "target <one> other than (a|an) <any_one>": 'Targeted(@, @@, "object", Range(1, 1), except($1, $2))',
    },
)
rules(
    "targets",
    {
        "<range> target <many>": 'Targeted(@, @@, "object", UpToOne($1, 0), $2)',
        "<range> other target <many>": 'Targeted(@, @@, "object", UpToOne($1, 0), OtherThan(@, $2))',
        "<range> target <any_many> from a single graveyard": 'Targeted(@, @@, "object", UpToOne($1, 0), Jointly(Every(in(graveyard), $2), same_owner))',
        "<range> target <many> controlled by the same player": 'Targeted(@, @@, "object", UpToOne($1, 0), Jointly($2, same_controller))',
        "<range> target <many> controlled by different players": 'Targeted(@, @@, "object", UpToOne($1, 0), Jointly($2, one_per_controller))',
        "<range> target <any_many> with total <stat> <number> or less [<whereabouts>]": 'Targeted(@, @@, "object", UpToOne($1, 0), Jointly(Somewhere(Every($5?any, $2)), total_at_most($3, $4)))',
    },
)
rules(
    "known",
    {
        "<self>": 'Said(@, @@, "object", any, self)',
        "<host>": "Hosted(@, @@, $1)",
        "it": 'Ref(@, "object", "")',
        "(he|she|him|her)": 'Said(@, @@, "object", any, self)',
        "(that|the) <this_noun>": 'That(@, "object", $1)',
        "that (spell or ability|ability)": 'Ref(@, "object", "ability")',
        "the chosen <this_noun>": 'That(@, "object", $1)',
        "that (creature or planeswalker|artifact or creature|artifact or enchantment|creature or vehicle)": 'Ref(@, "object", "permanent")',
        "the (card|creature|permanent) exiled this way": 'Ref(@, "exiled", "all")',
    }
    | {
        f"the {verb} <this_noun>": f'Ref(@, "{verb}", "")' for verb in ("sacrificed", "discarded", "exiled", "revealed")
    },
)
rules("single", {"<known>": "$1", "<target>": "$1"})
rules(
    "group",
    {
        "<targets>": "$1",
        "each of <targets>": "$1",
        "each <one>": 'Each(@, @@, "objects", $1)',
        "all <many>": 'Each(@, @@, "objects", $1)',
        "each other <one>": 'Each(@, @@, "objects", OtherThan(@, $1))',
        "all other <many>": 'Each(@, @@, "objects", OtherThan(@, $1))',
        "each <one> other than <known>": 'Each(@, @@, "objects", except($1, $2))',
        "[each of] (them|they)": 'Ref(@, "objects", "")',
        "[each of] those <these_nouns>": 'That(@, "objects", $1)',
        "the (tokens|chosen cards|chosen creatures)": 'Ref(@, "objects", "")',
        "the exiled cards": 'Ref(@, "exiled", "")',
        "the (rest|other)": 'Ref(@, "rest", "")',
        "(all|each) other card[s] revealed this way": 'Ref(@, "rest", "")',
        "the other cards revealed this way": 'Ref(@, "rest", "")',
        "the revealed cards": 'Ref(@, "revealed", "")',
        "all revealed cards not cast this way": 'Each(@, @@, "objects", and(Ref(@, "revealed", "all"), or(in(library), in(hand))))',
        "(all|the) <any_many> <earlier_group>": 'Each(@, @@, "objects", Every(Unzoned($1), $2))',
        "each <any_one> <earlier_group>": 'Each(@, @@, "objects", Every(Unzoned($1), $2))',
        "all <many> except [for] <many>": 'Each(@, @@, "objects", except($1, $2))',
        "all <many> other than <known>": 'Each(@, @@, "objects", except($1, $2))',
    },
)
rules(
    "plural",
    {"<many>": 'Each(@, @@, "objects", $1)', "other <many>": 'Each(@, @@, "objects", OtherThan(@, $1))'},
)
rules("determined", {"<single>": "$1", "<group>": "$1"})
rules(
    "things",
    {
        "<determined>": "$1",
        "<determined> and <determined>": "Together(@, @@, $1, $2)",
        "<determined> , <determined> , and <determined>": "Together(@, @@, $1, or($2, $3))",
        "<target> , <target> , <target> , and <target>": "Together(@, @@, $1, or($2, or($3, $4)))",
    },
)
rules(
    "pick",
    {
        "(a|an) <any_one> [of (their|your) choice]": "Picked(@, @@, Range(1, 1), $1)",
        "another <any_one> [of their choice]": "Picked(@, @@, Range(1, 1), OtherThan(@, $1))",
        "(a|an) <any_one> other than <self>": "Picked(@, @@, Range(1, 1), except($1, self))",
        "<range> <any_one> [of their choice]": "Picked(@, @@, UpToOne($1, 1), $2)",
        "<range> <any_many> [of their choice]": "Picked(@, @@, UpToOne($1, 0), $2)",
        "<range> other <any_many>": "Picked(@, @@, UpToOne($1, 0), OtherThan(@, $2))",
        "<that_many> <any_many> [of their choice]": "Picked(@, @@, Range($1, $1), $2)",
        "<range> of (them|those cards)": 'Picked(@, @@, $1, Ref(@, "rest", "all"))',
        "any number of (them|those cards)": 'Picked(@, @@, Range(0, unlimited), Ref(@, "rest", "all"))',
        "(a|an) <any_one> <earlier_group>": "Picked(@, @@, Range(1, 1), Every(Unzoned($1), $2))",
    },
)
rules(
    "top_cards",
    {
        "the top card of <whose> library": 'Top(@, @@, "object", $1, 1)',
        "the top <number> cards of <whose> library": 'Top(@, @@, "objects", $2, $1)',
        "<that_many> cards from the top of <whose> library": 'Top(@, @@, "objects", $2, $1)',
        "the top card of each player's library": 'Top(@, @@, "objects", players, 1)',
        "the top <number> cards of each player's library": 'Top(@, @@, "objects", players, $1)',
        "the top <number> cards of each opponent's library": 'Top(@, @@, "objects", opponents(you), $1)',
        "cards equal to <amount> from the top of <whose> library": 'Top(@, @@, "objects", $2, $1)',
        "the top card of each opponent's library": 'Top(@, @@, "objects", opponents(you), 1)',
    },
)


@macro
def _top(start: int, end: int, sort: str, who: Value, amount: Value) -> Value:
    chosen = fn("Chosen", start, fn("top", start, who, amount), fn("var", start))
    return mention(start, end, sort, fn("card"), chosen, fn("var", start))


rules(
    "object",
    {
        "<things>": "$1",
        "<pick>": "$1",
        "<pick> at random": "AtRandom($1)",
        "<top_cards>": "$1",
        "<single> and <pick>": "or($1, $2)",
        "<pick> and <single>": "or($1, $2)",
        "<pick> and <pick>": "BothPicked($1, $2)",
        "(a|an) <any_one> and/or (a|an) <any_one> <whereabouts>": "EitherPicked(@, @@, $1, $2, $3)",
    },
)


@macro
def _both_picked(first: Value, second: Value) -> Value:
    """One object cannot be both of two that are chosen."""
    one, two = shown(first), shown(second)
    if not named(one.args[1], "choose") or not named(two.args[1], "choose") or find(fn("", one, two), "Ref"):
        return None
    if located(one.args[1].args[-1]) != located(two.args[1].args[-1]):
        return None
    if bool(find(one, "controlled_by")) != bool(find(two, "controlled_by")):
        return None
    apart = with_arg(two.args[1], 4, fn("except", two.args[1].args[4], one.args[2]))
    return fn("or", first, with_arg(second, 4, with_arg(two, 1, apart)))


@macro
def _somewhere(things: Value) -> Value:
    return things if located(things) else None


@macro
def _either_picked(start: int, end: int, first: Value, second: Value, place: Value) -> Value:
    """Up to one of each kind."""
    names = [fn("var", start), fn("var", start + 1)]
    steps = [
        fn("choose", start, ACTOR, 0, 1, every(first, place)),
        fn("choose", start + 1, ACTOR, 0, 1, fn("except", every(second, place), names[0])),
    ]
    both = fn("Chosen", start, join("seq", steps), fn("or", *names))
    return mention(start, end, "objects", fn("card"), both, fn("or", *names))
