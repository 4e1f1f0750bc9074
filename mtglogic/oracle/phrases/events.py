"""The events that abilities trigger on, and triggered abilities."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import (
    ANY,
    SELF,
    YOU,
    Value,
    every,
    find,
    items,
    join,
    named,
    replace,
    rewrite,
    with_arg,
)
from mtglogic.oracle.meaning.marks import UNKNOWN, shown
from mtglogic.oracle.phrases.nouns import as_source, unzoned
from mtglogic.oracle.phrases.references import mention
from mtglogic.terms import fn

_ROLES = ("object", "player", "other")
_SIZED = ("damage", "damaged", "deals", "life_gained", "life_lost", "counters_put", "counters_removed", "created")
_EXILED_FROM_ANYWHERE = fn("moves", fn("anywhere"), fn("exile"))
_ENDED_BY = {"turned_face_up": fn("face_down"), "untapped": fn("tapped"), "tapped": fn("non", fn("tapped"))}
_KEEPS_ZONE = ("counters_put_by_effect", "damage", "damaged", "targeted", "counters_put")

rules(
    "party",
    {
        "(a|an) <any_one>": 'Role(@, @@, "object", $1)',
        "another <any_one>": 'Role(@, @@, "object", except($1, self))',
        "(a|an) <any_one> other than <self>": 'Role(@, @@, "object", except($1, self))',
        "(a|an) <any_one> or (a|an) <any_one>": 'Role(@, @@, "object", or($1, $2))',
        "<self> or (another|a|an) <any_one>": 'Role(@, @@, "object", or(self, $2))',
        "<self> and/or one or more other <any_many>": 'Role(@, @@, "objects", or(self, $2))',
        "one or more <any_many>": 'Role(@, @@, "objects", $1)',
        "one or more other <any_many>": 'Role(@, @@, "objects", except($1, self))',
        "<single>": "$1",
    },
)
rules(
    "person",
    {
        "you": "you",
        "a player": 'Role(@, @@, "player", players)',
        "(an opponent|one of your opponents)": 'Role(@, @@, "player", opponents(you))',
        "another player": 'Role(@, @@, "player", except(players, you))',
        "enchanted (player|opponent)": 'Role(@, @@, "player", host)',
    },
)
rules("victim", {"<party>": "$1", "<person>": "$1", "(a|an) <damageable>": 'Role(@, @@, "any", $1)'})
rules("victim", {"you or (a|an) <one>": 'Role(@, @@, "any", or(you, $1))'})
rules(
    "victim",
    {
        "an opponent or a permanent an opponent controls": 'Role(@, @@, "any", or(opponents(you), and(in(battlefield), controlled_by(opponents(you)))))'
    },
)
rules("damage_kind", {"damage": "any", "combat damage": "combat", "noncombat damage": "noncombat"})


@macro
def on(end: int, kind: Value, *roles: Value) -> Value:
    """An event pattern whose roles, and size, later pronouns can refer to."""
    tests: list[Value] = []
    several: list[Value] = []
    for name, role in zip(_ROLES, roles, strict=True):
        variable = fn("var", fn(name))
        if named(role, "Role"):
            start, stop, sort, about = role.args
            keep = kind.name in _KEEPS_ZONE and (name == "other" or kind.name != "damage")
            if kind.name == "activated" and name == "object":
                return None  # A source that a cost has moved no longer shows whether it was a permanent.
            test = about if keep else unzoned(about)
            if name == "object" and kind.name in ("damage", "deals") and kind.args != (fn("combat"),):
                test = as_source(about)
            if kind.name in _ENDED_BY:
                test = replace(test, _ENDED_BY[kind.name], ANY)  # It held before the event, and is tested after.
            role = mention(start, stop, sort, about, test, variable)
            several += [variable] * (sort == "objects")
        elif named(role, "Mention") and shown(role) == fn("host"):
            role = with_arg(role, 5, variable)
        tests.append(role)
    size = fn("number", fn("amount")) if kind.name in _SIZED else UNKNOWN
    if several:
        size = UNKNOWN if kind.name in _SIZED else fn("count", several[0])
    event = fn("event", fn("Mention", end, end, "amount", "", kind, size), *tests)
    if several and kind.name == "attacks" and tests[2].args[2:3] == ("player",) and shown(tests[2]) != fn("host"):
        return fn("batch_for_each_other", event)  # Once for each player who is attacked.
    if several and kind.name == "damage" and several[0].args[0].name == "object" and tests[2] != YOU:
        return fn("batch_for_each_other", event)  # Once for each player who is dealt damage.
    return fn("batch", event) if several else event


rules("graveyard_of", {"a graveyard": "any", "your graveyard": "owned_by(you)", "its owner's graveyard": "any"})
rules("graveyard_of", {"an opponent's graveyard": "owned_by(opponents(you))", "a player's graveyard": "any"})
rules("origin", {"from the battlefield": "battlefield", "from anywhere": "anywhere", "from your library": "library"})
rules("origin", {"from a library": "library"})


@macro
def narrow(role: Value, test: Value) -> Value:
    """A role that must also pass a test."""
    if test == ANY:
        return role
    if named(role, "Role"):
        return with_arg(role, 3, fn("and", role.args[3], test))
    return with_arg(role, 4, fn("and", role.args[4], test)) if named(role, "Mention") else None


rules(
    "happening",
    {
        "enter[s] [the battlefield]": "Happening(enters, any, any)",
        "enter[s] [the battlefield] under your control": "Happening(enters, you, any)",
        "enter[s] [the battlefield] under an opponent's control": 'Happening(enters, Role(@, @@, "player", opponents(you)), any)',
        "die[s]": "Happening(moves(battlefield, graveyard), any, any)",
        "leave[s] the battlefield": "Happening(moves(battlefield, anywhere), any, any)",
        "leave[s] your graveyard": "Happening(moves(graveyard, anywhere), you, any)",
        "(is|are) put into exile from the battlefield": "Happening(moves(battlefield, exile), any, any)",
        "attack[s]": "Happening(attacks, any, any)",
        "attacks alone": "Happening(attacks_alone, any, any)",
        "attack[s] <victim>": "Happening(attacks, any, $1)",
        "attacks and isn't blocked": "Happening(unblocked, any, any)",
        "block[s]": "Happening(blocks, any, any)",
        "blocks <party>": "Happening(blocks_creature, any, $1)",
        "become[s] blocked": "Happening(becomes_blocked, any, any)",
        "become[s] tapped": "Happening(tapped, any, any)",
        "become[s] untapped": "Happening(untapped, any, any)",
        "transforms": "Happening(transformed, any, any)",
        "is turned face up": "Happening(turned_face_up, any, any)",
        "becomes monstrous": "Happening(became_monstrous, any, any)",
        "mutates": "Happening(mutated, any, any)",
        "transforms into <self>": "Happening(transformed, any, any)",
        "leave[s] an opponent's graveyard": "Happening(moves(graveyard, anywhere), opponents(you), any)",
        "(is|are) exiled from the battlefield": "Happening(moves(battlefield, exile), any, any)",
        "(is|are) milled": "Happening(milled, any, any)",
        "is returned to (a player's|its owner's) hand": "Happening(moves(battlefield, hand), any, any)",
        "is destroyed": "Happening(destroyed, any, any)",
        "deals damage to one or more permanents and/or players": "Happening(deals(any), any, any)",
        "phases out": "Happening(phased_out, any, any)",
        "crews <party>": "Happening(crews, any, $1)",
        "saddles <party>": "Happening(saddles, any, $1)",
        "becomes attached to <party>": "Happening(attached, any, $1)",
        "(is|are) put into exile": "Happening(moves(anywhere, exile), any, any)",
        "fights": "Happening(fights, any, any)",
        "connives": "Happening(connived, any, any)",
        "phases in": "Happening(phased_in, any, any)",
        "explores": "Happening(explored, any, any)",
        "exploits <party>": "Happening(exploited, any, $1)",
        "is sacrificed": "Happening(sacrificed, any, any)",
        "deal[s] <damage_kind> to <victim>": "Happening(damage($1), any, $2)",
        "deals damage": "Happening(deals(any), any, any)",
        "deals combat damage": "Happening(deals(combat), any, any)",
        "become[s] the target of <party>": "Happening(targeted, any, $1)",
        "is tapped for <mana_made>": "Happening(tapped_for_mana, any, $1)",
    },
)
rules("happenings", {"<happening>": "$1", "<happening> [,] or <happening>": "or($1, $2)"})
rules("happenings", {"<happening> , <happening> , or <happening>": "or($1, or($2, $3))"})
rules(
    "happenings",
    {
        "<happening> or is put into a graveyard from the battlefield": "or($1, Happening(moves(battlefield, graveyard), any, any))"
    },
)
rules(
    "mana_made",
    {
        "mana": "any",
        "<mana_type>": "including($1)",
        "mana of the chosen color": "including(choice(colour))",
        "one or more mana of the chosen color": "including(choice(colour))",
        "<numeral> or more mana": "at_least($1)",
    },
)


@macro
def _befalls(end: int, party: Value, happenings: Value) -> Value:
    events = []
    for happening in items(happenings, "or"):
        kind, player, other = happening.args
        if kind == _EXILED_FROM_ANYWHERE and not find(party, "card"):
            if shown(party) == SELF and not named(happenings, "or"):
                return None
            kind = with_arg(kind, 0, fn("battlefield"))  # Only there is something a permanent.
        events.append(on(end, kind, party, player, other))
    return None if None in events else join("either", events)


rules(
    "deed_done",
    {
        "cast[s] <party>": "Deed(cast, $1, any)",
        "play[s] <party>": "Deed(played, $1, any)",
        "sacrifice[s] <party>": "Deed(sacrificed, $1, any)",
        "discard[s] <party>": "Deed(discarded, $1, any)",
        "cycle[s] <party>": "Deed(cycled, $1, any)",
        "cycle or discard <party>": "Deed(discarded, $1, any)",
        "mill[s] <party>": "Deed(milled, $1, any)",
        "create[s] <party>": "Deed(created, $1, any)",
        "draw[s] a card": 'Deed(drawn, Role(@, @@, "object", card), any)',
        "gain[s] life": "Deed(life_gained, any, any)",
        "lose[s] life": "Deed(life_lost, any, any)",
        "(scry|scries)": "Deed(scried, any, any)",
        "surveil[s]": "Deed(surveilled, any, any)",
        "tap[s] <party> for <mana_made>": "Deed(tapped_for_mana, $1, $2)",
        "attack[s] with <party>": "Deed(attacks, $1, any)",
        "commit[s] a crime": "Deed(crime, any, any)",
        "proliferate": "Deed(proliferated, any, any)",
        "expend <numeral>": "Deed(expends($1), any, any)",
        "investigate": "Deed(investigated, any, any)",
        "forage": "Deed(foraged, any, any)",
        "discover": "Deed(discovered, any, any)",
        "draw[s] a card except the first one (they|you) draw in each of (their|your) draw steps": "Deed(drawn_extra, any, any)",
        "become[s] the monarch": "Deed(becomes_monarch, any, any)",
        "win[s] a coin flip": "Deed(flip_won, any, any)",
        "lose[s] a coin flip": "Deed(flip_lost, any, any)",
        "shuffle[s] (their|your) library": "Deed(shuffled, any, any)",
        "exert[s] <party>": "Deed(exerted, $1, any)",
        "activate[s] an ability that isn't a mana ability": 'Deed(activated, any, Role(@, @@, "object", stacked(activated)))',
        "activate[s] an ability of <party> that isn't a mana ability": 'Deed(activated, $1, Role(@@, @@, "object", stacked(activated)))',
    },
)
rules("deeds_done", {"<deed_done>": "$1", "<deed_done> or <deed_done>": "or($1, $2)"})


@macro
def _does(end: int, person: Value, deeds: Value) -> Value:
    if find(deeds, "played") and find(deeds, "cast_from"):
        return None  # In "play a land or cast a spell from exile", the land comes from there too.
    events = [on(end, deed.args[0], deed.args[1], person, deed.args[2]) for deed in items(deeds, "or")]
    return None if None in events else join("either", events)


rules("ordinal", {"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"})
_LATER_ORDINALS = ("sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth")
rules("any_ordinal", {"<ordinal>": "$1"} | {word: str(number) for number, word in enumerate(_LATER_ORDINALS, 6)})
rules(
    "event",
    {
        "<party> <happenings>": "Befalls(@@, $1, $2)",
        "<person> <deeds_done>": "Does(@@, $1, $2)",
        "<party> (is|are) put into <graveyard_of> <origin>": "On(@@, moves($3, graveyard), Narrow($1, $2), any, any)",
        "<party> becomes blocked by <party>": "On(@@, blocks_creature, $2, any, $1)",
        "<party> blocks or becomes blocked by <party>": "EitherWay(@@, $1, $2)",
        "<victim> (is|'re|are) dealt damage": "On(@@, damaged(any), any, any, $1)",
        "<victim> (is|'re|are) dealt combat damage": "On(@@, damaged(combat), any, any, $1)",
        "you attack": "batch(event(attacks, any, you, any))",
        "<someone_else> attacks with creatures": 'On(@@, attacks, Role(@@, @@, "objects", type(creature)), $1, any)',
        "you're dealt damage": "On(@@, damaged(any), any, any, you)",
        "<someone_else> attacks with <numeral> or more <many>": "batch(On(@@, attacks, any, Narrow($1, provided(compare(count(Every($3, attacking)), ge, Several($2)), players)), any))",
        "<self> or <host> <happenings>": 'Befalls(@@, Role(@, @, "object", or(self, host)), $3)',
        "you (create or sacrifice) <party>": "either(On(@@, created, $1, you, any), On(@@, sacrificed, $1, you, any))",
        "the ring tempts you": "event(tempted, any, you, any)",
        "day becomes night or night becomes day": "event(day_night_flips, any, any, any)",
        "one or more <counter_kind> counters are removed from <party>": "On(@@, counters_removed($1), $2, any, any)",
        "one or more <any_many> are put into exile from your library and/or your graveyard": "batch(either(event(moves(library, exile), and($1, owned_by(you)), any, any), event(moves(graveyard, exile), and($1, owned_by(you)), any, any)))",
        "either of those creatures <happenings>": 'Befalls(@@, Role(@, @, "object", Ref(@, "objects", "")), $1)',
        "<party> is cast": "On(@@, cast, $1, any, any)",
        "a player attacks enchanted player with one or more creatures": 'batch(On(@@, attacks, any, Role(@, @@, "player", players), host))',
        "<person> attacks you with one or more creatures": "batch(On(@@, attacks, any, $1, you))",
        "the chosen player <deeds_done>": 'Does(@@, Role(@, @, "player", choice(chosen_player)), $1)',
        "you're dealt combat damage": "On(@@, damaged(combat), any, any, you)",
        "<party> enter[s] tapped": "On(@@, enters, Narrow($1, tapped), any, any)",
        "<party> enter[s] untapped": "On(@@, enters, Narrow($1, non(tapped)), any, any)",
        "<party> enter[s] from your graveyard": "On(@@, enters, Narrow($1, and(arrived_from(graveyard), owned_by(you))), any, any)",
        "<party> enter[s] from a graveyard": "On(@@, enters, Narrow($1, arrived_from(graveyard)), any, any)",
        "<party> enter[s] from exile": "On(@@, enters, Narrow($1, arrived_from(exile)), any, any)",
        "<party> attacks while saddled": "On(@@, attacks, Narrow($1, saddled), any, any)",
        "<party> (is|are) put into <graveyard_of>": "On(@@, moves(battlefield, graveyard), Narrow(OnBattlefield($1), $2), any, any)",
        "<party> (is|are) put into your hand from your graveyard": "On(@@, moves(graveyard, hand), Narrow($1, owned_by(you)), any, any)",
        "<party> is returned to your hand": "On(@@, moves(battlefield, hand), Narrow(OnBattlefield($1), owned_by(you)), any, any)",
        "<party> deals <bound> damage to <victim>": "Sizable($2, On(@@, damage(any), $1, any, $3))",
        "<party> is dealt <bound> damage": "Sizable($2, On(@@, damaged(any), any, any, $1))",
        "you or (a|an) <one> becomes the target of <party>": "On(@@, targeted, or(you, $1), any, $2)",
        "you become the target of <party>": "On(@@, targeted, you, any, $1)",
        "you attack a player": 'batch_for_each_other(On(@@, attacks, any, you, Role(@, @@, "player", players)))',
        "enchanted player is attacked": 'batch(On(@@, attacks, any, any, Role(@, @@, "player", host)))',
        "<person> gain[s] or lose[s] life": "either(On(@@, life_gained, any, $1, any), On(@@, life_lost, any, $1, any))",
        "you cast or copy <party>": "either(On(@@, cast, $1, you, any), On(@@, copied, $1, you, any))",
        "<self> and at least <numeral> other creatures attack": 'Provided(compare(count(except(and(in(battlefield), attacking), self)), ge, $2), event(attacks, Said(@, @, "object", any, self), any, any))',
        "you attack with <numeral> or more <many>": "batch(event(attacks, any, provided(compare(count(Every($2, attacking, controlled_by(you))), ge, Several($1)), you), any))",
        "one or more <counter_kind> counters are put on <party>": "On(@@, counters_put($1), $2, any, any)",
        "the <any_ordinal> <counter_kind> counter is put on <own>": "Noting($3, nth_counter($2, $1))",
        "one or more <many> and/or <many> are put into exile": "ExiledFromEither(@, @@, $1, $2)",
        "you put one or more <counter_kind> counters on <party>": "On(@@, counters_put($1), $2, you, any)",
        "<person> cast[s] (your|their) <ordinal> <one> each turn": 'nth($2, On(@@, cast, Role(@, @@, "object", $3), $1, any))',
        "<person> draw[s] (your|their) <ordinal> card (each|in a) turn": "nth($2, On(@@, drawn, any, $1, any))",
    },
)


@macro
def _on_battlefield(role: Value) -> Value:
    about: Value = role.args[3] if named(role, "Role") else None
    about = about.args[0] if named(about, "except") else about
    return role if fn("in", fn("battlefield")) in items(about) else None


@macro
def _exiled_from_either(start: int, end: int, permanents: Value, cards: Value) -> Value:
    """Later text speaks of the cards as they are in exile."""
    events = []
    for zone, things in (("battlefield", permanents), ("graveyard", cards)):
        if fn("in", fn(zone)) not in items(things):
            return None
        tests = every(*(test for test in items(things) if test != fn("in", fn(zone))))
        events.append(fn("event", fn("moves", fn(zone), fn("exile")), tests, ANY, ANY))
    exiled = fn("successors", fn("var", fn("object")))
    return mention(start, end, "objects", fn("card"), fn("batch", fn("either", *events)), exiled)


@macro
def _several(number: int) -> Value:
    return number if number > 1 else None


@macro
def _either_way(end: int, first: Value, second: Value) -> Value:
    """The other creature is the blocker in one event and the attacker in the other."""
    if not named(first, "Mention") or not named(second, "Role") or second.args[2] != "object":
        return None
    start, stop, sort, about = second.args
    partner = fn("except", fn("or", fn("var", fn("object")), fn("var", fn("other"))), shown(first))
    other = mention(start, stop, sort, about, unzoned(about), partner)
    kind = fn("blocks_creature")
    return fn("either", fn("event", kind, first, ANY, other), fn("event", kind, other, ANY, first))


@macro
def provided(condition: Value, pattern: Value) -> Value:
    """A pattern that only matches while a condition holds."""

    def change(node: Value) -> Value:
        if node.name != "event":
            return None
        player = fn("players") if node.args[2] == ANY else node.args[2]
        return with_arg(node, 2, fn("provided", condition, player))

    return None if find(pattern, "damaged") else rewrite(pattern, change)


rules(
    "someone_else",
    {"a player": 'Role(@, @@, "player", players)', "an opponent": 'Role(@, @@, "player", opponents(you))'},
)
