"""The ways a question can fail to get an answer."""


class MtglogicError(Exception):
    """Base of every error that mtglogic raises on purpose."""


class MalformedError(MtglogicError):
    """The input cannot be read, or describes an impossible position."""


class IllegalError(MtglogicError):
    """The rules forbid what was asked for."""


class UnsupportedError(MtglogicError):
    """A card or situation is beyond the encoded rules."""


class UndecidedError(MtglogicError):
    """A limit was reached, or the answer depends on cards that were not given."""


class EncodingError(MtglogicError):
    """The encoded rules misbehaved: a fault in mtglogic, never a verdict."""
