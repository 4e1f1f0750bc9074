"""The base of every part of a scenario, and `key`, which declares a field as a key of the format."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast, dataclass_transform

from mtglogic.scenario.model.forms import Form, Schema, either
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Fields, Node
from mtglogic.scenario.where import Where

T = TypeVar("T")


class Key(NamedTuple):
    """One key of a mapping in the format."""

    form: Form[Any]
    about: str  # What an editor says of it.
    required: bool = False
    spellings: tuple[str, ...] = ()  # Other names that are read as this key.
    name: str = ""  # If it is not the name of its field.
    absent: Callable[[Node, Names], Any] | None = None  # Its value when the mapping leaves it out.
    field: str = ""


Keys: TypeAlias = Mapping[str, Key]


def key(
    form: Form[T],
    about: str,
    *,
    default: T = cast("Any", MISSING),  # noqa: B008
    absent: Callable[[Node, Names], T] | None = None,
    name: str = "",
    spellings: tuple[str, ...] = (),
) -> T:
    """Declare a field that is a key. It is required unless it has a `default`, or `absent` works one out."""
    declared = Key(form, about, default is MISSING and not absent, spellings, name, absent)
    return field(default=default, metadata={Key: declared})


@dataclass_transform(frozen_default=True, field_specifiers=(field, key))
def frozen(cls: type[T]) -> type[T]:
    """A dataclass that takes immutability, equality and its repr from `Part`.

    Generating those methods again for each class would cost a tenth of the time of a first answer.
    """
    return dataclass(eq=False, repr=False)(cls)


@frozen
class Part:
    """Every part knows where it was written. That plays no role in equality."""

    where: Where = field(default=Where(), kw_only=True)

    @classmethod
    @cache
    def declared(cls) -> Keys:
        """The keys of this kind of part, by their names in the format."""
        found = ((it.name, it.metadata[Key]) for it in fields(cls) if Key in it.metadata)
        return {it.name or name.rstrip("_"): it._replace(field=name) for name, it in found}

    @classmethod
    def read_keys(cls, given: Fields, names: Names, *, but: str = "") -> dict[str, Any]:
        """The value of each field whose key was given or can be worked out, `but` for one key."""
        found = {}
        for name, it in cls.declared().items():
            if name == but:
                continue
            if it.required or name in given.values:
                found[it.field] = it.form.read(given[name], names)
            elif it.absent:
                found[it.field] = it.absent(given.node, names)
        return found

    def written(self) -> Any:
        """Plain data that reads again as an equal value. Defaults are left out."""
        return {
            name: self._written(name)
            for name, it in self.declared().items()
            if getattr(self, it.field) != self.__dataclass_fields__[it.field].default
        }

    def _written(self, name: str) -> Any:
        it = self.declared()[name]
        return (it.form.write or write)(getattr(self, it.field))

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__ or name not in self.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def _compared(self) -> dict[str, object]:
        return {name: value for name, value in self.__dict__.items() if name != "where"}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and type(other) is type(self) and other._compared() == self._compared()

    def __hash__(self) -> int:
        return hash(tuple(value for name, value in self._compared().items() if name != "cards"))  # Those are dicts.

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._compared().items())})"


def write(value: object) -> Any:
    """A part, or a tuple of parts, as plain data."""
    if isinstance(value, Part):
        return value.written()
    return [write(item) for item in value] if isinstance(value, tuple) else value


def mapping(node: Node, what: str, keys: Keys) -> Fields:
    """The values of a mapping that may have only these keys. `what` is what a message calls it."""
    return node.fields(what, keys, {other: name for name, it in keys.items() for other in it.spellings})


def merged(*several: Keys) -> Keys:
    """The keys of a mapping that may be any of several kinds."""
    found: dict[str, Key] = {}
    for name, it in (item for keys in several for item in keys.items()):
        was = found.get(name, it)
        if was.form.schema != it.form.schema:
            it = it._replace(form=Form(it.form.read, either(was.form.schema, it.form.schema)))
        found[name] = it._replace(
            required=False, about=was.about if it.about in was.about else f"{was.about}. {it.about}"
        )
    return found


def schema_of(keys: Keys) -> Schema:
    """The schema of a mapping with these keys."""
    # Draft 7 ignores whatever stands beside a $ref.
    properties = {
        name: ({"allOf": [it.form.schema]} if "$ref" in it.form.schema else it.form.schema) | {"description": it.about}
        for name, it in keys.items()
    }
    required = [name for name, it in keys.items() if it.required]
    return {"type": "object", "properties": properties, "additionalProperties": False} | (
        {"required": required} if required else {}
    )
