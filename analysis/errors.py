"""The mistakes that a caller can make, as opposed to bugs. Each message is fit to show to a player."""


class MonopolyError(ValueError):
    """The base of every refusal."""


class EditionError(MonopolyError):
    """A board or a deck that cannot be played."""


class InvalidCodeError(MonopolyError):
    """Text that is not a position's code."""


class IllegalError(MonopolyError):
    """A position or a move that breaks a rule. `rule` names it for programs."""

    def __init__(self, rule: str, message: str, squares: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.rule = rule
        self.squares = squares
