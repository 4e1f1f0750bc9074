"""The grammar refuses to build with a phrase that is written wrongly, and says what is wrong."""

import pytest

from mtglogic.oracle.builders.amounts import compared, product
from mtglogic.oracle.categories import CATEGORIES
from mtglogic.oracle.engine.grammar import WORD, Declared, Grammar
from mtglogic.oracle.engine.parser import Parse
from mtglogic.oracle.engine.sorting import Wording
from mtglogic.oracle.engine.templates import GrammarError, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import AbilityLanguage
from mtglogic.oracle.reader import built_grammar
from mtglogic.oracle.sorts import Amount, Instruction, Things
from mtglogic.oracle.values import Bound, Range


@pytest.fixture
def grammar():
    """A small grammar whose category `verb` is still empty."""
    sorts = {"verb": Instruction, "number": Amount, "player": Things, "range": Range, "please": Wording}
    small = Grammar({name: Declared(sort, "") for name, sort in sorts.items()}, AbilityLanguage())
    small.phrases("number", {"two": 2, "x": t.x})
    small.phrases("player", {"you": t.you})
    small.phrases("range", {"up to <number>": Range(0, slot.number)})
    small.wordings("please", "(please|kindly)")
    return small


def readings(grammar, category, text):
    return Parse(WORD.findall(text)).whole(grammar.category(category))


def test_slots_are_filled_by_name(grammar):
    template = t.draw(slot.player, product(slot.each, slot.times.default(1)))
    grammar.phrases("verb", {"<please> <player> draw <each:number> [<times:number> times]": template})
    grammar.build()
    assert readings(grammar, "verb", "kindly you draw two x times") == [t.draw(t.you, t.times(2, t.x))]
    assert readings(grammar, "verb", "please you draw x") == [t.draw(t.you, t.times(t.x, 1))]
    assert readings(grammar, "verb", "please you draw") == []


@pytest.mark.parametrize(
    ("pattern", "template", "fault"),
    [
        ("draw <numbr>", t.draw(t.you, slot.numbr), "no category is named numbr"),
        ("draw <number>", t.draw(t.you, slot.count), "there is no slot count, only: number"),
        ("<player> draw <number>", t.draw(t.you, slot.number), "<player> is read but not used"),
        ("draw <number> or <number>", t.draw(t.you, slot.number), "two slots are named number"),
        ("draw [<number>]", t.draw(t.you, slot.number), r"write slot.number.default\(...\)"),
        ("<player> draw <number>", t.draw(slot.number, slot.player), "in draw, <number> is amount, where things is"),
        ("draw <range>", t.draw(t.you, slot.range), "<range> is Range, where amount is needed"),
        ("draw", t.drw(t.you, 1), "drw/2 is not a term of the sort instruction"),
        ("draw", t.draw(t.you), "draw/1 is not a term of the sort instruction"),
        ("draw <player>", t.draw(t.you, product(2, slot.player)), "<player> is things, where amount is needed"),
        ("draw", t.draw(t.you, compared(1, Bound(t.ge, 1))), r"compared\(...\) is condition, where amount is needed"),
    ],
)
def test_a_wrong_template_names_its_phrase_and_its_fault(grammar, pattern, template, fault):
    grammar.phrases("verb", {pattern: template})
    with pytest.raises(GrammarError, match=fault) as error:
        grammar.build()
    assert f'verb "{pattern}"' in str(error.value)


def test_a_builder_needs_its_arguments():
    with pytest.raises(GrammarError, match=r"product: missing .* 'second'"):
        product(1)


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("draw [<number>]", "needs number, which the pattern may not have"),
        ("draw <number:player>", "<number> is things, where amount is needed"),
        ("<player> draw <number>", "<player> is read but not used"),
    ],
)
def test_a_rule_must_fit_its_pattern(grammar, pattern, fault):
    @grammar.rule("verb", pattern)
    def drawing(number: Amount) -> Instruction:
        return t.draw(t.you, number)

    with pytest.raises(GrammarError, match=fault):
        grammar.build()


def test_a_category_needs_phrases(grammar):
    with pytest.raises(GrammarError, match="verb: it has no phrases"):
        grammar.build()


def test_each_category_reads_its_example():
    assert [name for name, one in CATEGORIES.items() if not readings(built_grammar(), name, one.example)] == []
