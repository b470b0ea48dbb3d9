"""The exceptions and the warning."""

from collections.abc import Sequence

from ptxkit._records import Place

_SHOWN_PLACES = 10


class Error(ValueError):
    """The base of all that ptxkit raises about PTX."""


class DecodeError(Error):
    """The input is not PTX text: a cubin, another binary, damaged UTF-16, or 4 GiB or more."""


class Refusal(Error):
    """An edit or a refactoring was not done.

    `reason` is a stable name for the sort of refusal, such as "new-error" or "overlap", and
    `places` is what stands in the way.
    """

    def __init__(self, message: str, reason: str, places: Sequence[Place] = ()) -> None:
        self.message = message
        self.reason = reason
        self.places = list(places)
        super().__init__(message, reason, self.places)

    @property
    def line(self) -> int | None:
        """The line of the first place, from 1."""
        return self.places[0].line if self.places else None

    @property
    def column(self) -> int | None:
        """The column of the first place, in characters from 1."""
        return self.places[0].column if self.places else None

    def __str__(self) -> str:
        has_several_inputs = any(place.input for place in self.places)
        lines = [
            f"input {place.input}, {place}" if has_several_inputs else str(place)
            for place in self.places[:_SHOWN_PLACES]
        ]
        if len(self.places) > len(lines):
            lines.append(f"and {len(self.places) - len(lines)} more")
        return "\n  ".join([self.message, *lines])


class ParseError(Refusal):
    """The input has syntax errors, which are the `places`."""


class RefactoringWarning(UserWarning):
    """A refactoring had a consequence that you may not expect, such as dropping debug data."""


# Tracebacks show the name that users catch.
for _class in (Error, DecodeError, Refusal, ParseError, RefactoringWarning):
    _class.__module__ = "ptxkit"
