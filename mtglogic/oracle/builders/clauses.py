"""Builders of clauses and sentences, and the two ways to add a verb."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from mtglogic.oracle.engine.sorting import Alike
from mtglogic.oracle.engine.templates import Span, builder
from mtglogic.oracle.engine.trees import (
    Draft,
    Placeholder,
    Several,
    Tree,
    find,
    find_nodes,
    has,
    join,
    named,
    rewrite,
    rewrite_terms,
    swap,
    t,
)
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import (
    ACTOR,
    PLAYER,
    UNSTATED,
    Chosen,
    Clause,
    If,
    Quoted,
    Reference,
    Steps,
    Target,
    ThatMuch,
    ending,
    entity_of,
    with_ending,
)
from mtglogic.oracle.sorts import Instruction, Things
from mtglogic.oracle.values import Arranged, Counters

_LASTING = ("apply", "install", "shield", "ongoing")
_PAYABLE = (
    "sacrifice discard move tap untap remove_counters put_counters reveal mill exert blight forage "
    "collect_evidence draw"
)
_THIRD_PERSON = {"have": "has", "scry": "scries", "copy": "copies"}


def actions(table: Mapping[str, Tree]) -> None:
    """Add verbs that a player performs. Each pattern starts with the verb, and `ACTOR` is the player."""
    for pattern, template in table.items():
        verb, _, rest = pattern.partition(" ")
        third = _THIRD_PERSON.get(verb, verb + ("es" if verb.endswith(("ch", "ss", "sh")) else "s"))
        phrases("do", {pattern: clause(ACTOR, template)})
        phrases("does", {f"{third} {rest}": clause(ACTOR, template)})


def statements(table: Mapping[str, Tree]) -> None:
    """Add clauses whose subject is not a player. Any choice in them is yours."""
    phrases("statement", {pattern: clause(t.you, by(t.you, template)) for pattern, template in table.items()})


@builder
def clause(span: Span, actor: Things, verb: Instruction) -> Clause:
    """One verb, and the player who performs it."""
    return Clause(span.start, span.end, actor, verb)


@builder
def by(player: Things, verbs: Alike) -> Alike:
    """Give verbs their subject."""
    return rewrite(verbs, lambda branch: player if branch is ACTOR else branch if type(branch) is Quoted else None)


@builder
def payable(action: Clause) -> Clause | None:
    """The clause, if a cost can ask for it."""
    return action if named(action.verb, *_PAYABLE.split()) and not has(action, Target) else None


@builder
def one_step(effect: Instruction) -> Instruction | None:
    """The effect, unless it is several in a row."""
    return None if named(effect, "seq") else effect


@builder
def settled(effect: Instruction) -> Instruction | None:
    """CR 611.2a: with no duration stated, an effect lasts for good. Some only make sense with one."""
    lasting = [term for term in find(effect, *_LASTING) if term.args]
    unstated = [term for term in lasting if has(term.args[-1], UNSTATED)]
    if not unstated:
        return effect
    if len(unstated) < len([term for term in lasting if term.args[-1] != t.once(t.forever)]):
        return None
    if any(term.name != "apply" or has(term.args[1], "rule") for term in unstated):
        return None
    return swap(effect, UNSTATED, t.forever)


@builder
def followed_by(steps: Steps, sentence: Instruction) -> Steps | None:
    """Add a sentence. After two alternative targets or choices, a pronoun could mean either."""
    if isinstance(fork := steps.last, If):
        first, second = ({*find_nodes(side, Target), *find_nodes(side, Chosen)} for side in (fork.then, fork.otherwise))
        if (
            first
            and second
            and first != second
            and any(entity_of(one) is not PLAYER for one in find_nodes(sentence, Reference))
        ):
            return None
    return Steps((*steps.sentences, sentence))


def amend(steps: Steps, change: Callable[[Tree], Tree | None]) -> Steps | None:
    """Change the end of the last sentence, which may be under a condition. None if `change` finds nothing there."""

    def amended(part: Tree) -> Tree | None:
        if (changed := change(part)) is not None:
            return changed
        inner = ending(part)
        inner = None if inner is None else amended(inner)
        return None if inner is None else with_ending(part, inner)

    last = amended(steps.last)
    return None if last is None else steps.with_last(last)


def amend_only(tree: Tree, names: tuple[str, ...], change: Callable[[Draft], Tree]) -> Tree | None:
    """Change the one term with one of these functors. None unless there is just one."""
    return rewrite_terms(tree, names, change) if len(find(tree, *names)) == 1 else None


def amend_last(steps: Steps, names: tuple[str, ...], change: Callable[[Draft], Tree]) -> Steps | None:
    """`amend_only` in the last sentence."""
    last = amend_only(steps.last, names, change)
    return None if last is None else steps.with_last(last)


def with_amount(tree: Tree, gap: Placeholder, amount: Tree) -> Tree:
    """Put an amount in the place of a placeholder, and of any "that much"."""
    return rewrite(tree, lambda branch: amount if branch is gap or isinstance(branch, ThatMuch) else None)


@builder
def put_counters(holder: Things, counters: Counters | Several[Counters]) -> Instruction:
    """Put each of some counters on something."""
    return join("seq", [t.put_counters(holder, one.kind, one.amount) for one in find_nodes(counters, Counters)])


def send(things: Tree, destination: Tree, player: Tree) -> Tree:
    """The instruction by which a player moves things to a `<destination>`."""
    if isinstance(destination, Arranged):
        return t.arranged_by(player, t.move(things, destination.zone))
    return t.move(things, destination)
