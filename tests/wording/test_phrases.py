"""Whatever the rules can say has a sentence in templates/wording/."""

import re
import string
import tomllib
from collections import defaultdict
from functools import cache

import pytest

from mtglogic.machine import rulebook
from mtglogic.resources import folder
from mtglogic.terms import parse
from mtglogic.wording.phrases import phrase, sentence
from mtglogic.wording.tables import table

CITATION = re.compile(r'^\(?(Rule\b|"\d{3}[.\w]*")')
REASON_LAST = ("ill_timed", "requirement")


def split(source, mark):
    """The parts between marks that are outside every bracket and string."""
    parts, depth = [""], 0
    for token in re.findall(r'"[^"]*"|:-|.', source, re.DOTALL):
        depth += (token in "({") - (token in ")}")
        parts.append("") if token == mark and not depth else parts.append(parts.pop() + token)
    return [part.strip() for part in parts]


def call(source):
    name, _, rest = source.partition("(")
    return name, [split(pool, ",") for pool in split(rest[:-1], ";")] if rest else [[]]


def keys(source):
    """`functor/arity` for a term of a rule, or for each in a pool. A variable has none."""
    name, pools = call(source)
    if not name:
        return [key for pool in pools for key in keys(pool[0])]
    return [f"{name}/{len(args)}" for args in pools if re.fullmatch("[a-z]\\w*", name)]


@cache
def said():
    found = defaultdict(set)
    for rule in rulebook.rules():
        name, pools = call(split(rule.text.replace(" ", ""), ":-")[0].removesuffix("."))
        for args in pools if re.fullmatch(r"\w+", name) else ():
            if name == "report" and args[0].startswith("event("):
                found["events"].update(key for event in call(args[0])[1] for key in keys(event[-1]))
            elif name == "decided":
                found["decisions"].update(keys(args[1]))
            elif name == "undecided":
                found["gaps"].update(keys(args[0]))
            elif name in REASON_LAST or (name in carriers() and len(args) > 1 and CITATION.match(args[-2])):
                found["reasons"].update(keys(args[-1]))
    return found


@cache
def carriers():
    """The predicates whose last two arguments end up as the rule and the reason of `illegal`."""
    bodies = " ".join(rule.text.replace(" ", "").partition(":-")[2] for rule in rulebook.rules())
    return {"illegal", *re.findall(r"(\w+)\((?:[^()]|\([^()]*\))*Rule,Reason\)", bodies)}


@pytest.mark.parametrize("kind", ["reasons", "events", "decisions", "gaps"])
def test_every_term_has_a_sentence(kind):
    terms = said()[kind]
    assert len(terms) > 5
    assert sorted(terms - table(kind).keys()) == []


def test_files_agree_and_use_only_the_arguments_there_are():
    seen = {}
    for path in sorted((folder("templates") / "wording").glob("*.toml")):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for key, form in entries.items():
                assert seen.setdefault((name, key), form) == form, f"{path.name} words {key} of [{name}] differently"
                if arity := re.fullmatch(r"\w+/(\d+)", key):
                    fields = [field for _, field, _, _ in string.Formatter().parse(form) if field is not None]
                    assert all(field.isdigit() and int(field) < int(arity[1]) for field in fields), (path.name, key)


@pytest.mark.parametrize(
    ("term", "words"),
    [
        ("m(0,0,1,0,2,0)", "{B}{G}{G}"),
        ("and(pips(generic,2),pips(hybrid(w,u),1))", "{2}{W/U}"),
        ("pips(phyrexian(g),1)", "{G/P}"),
        ("pt(-1,0)", "-1/-0"),
        ("colour(r)", "red"),
    ],
)
def test_values(term, words):
    assert phrase(parse(term)) == words


def test_a_term_without_a_sentence_is_still_shown():
    assert sentence("reasons", parse('quite_new("Bears",2)')) == "quite new (Bears, 2)"
