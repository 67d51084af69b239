"""Statements in terms that mean the same in both languages, so that their structure compares."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from pyport.mfile.instrument.sites import Context, Expression
from pyport.origin.events import Event, Trace
from pyport.origin.words import is_number, normal_name, normal_word

Uses = Counter[tuple[str, str]]
"""Counts of pairs of terms: an operation, and one of its operands.

A term is a number, a confirmed variable, or an operator or function that both languages have.
``2 * sin(x)`` has the uses ``("", "*")``, ``("*", "2.0")``, ``("*", "sin")`` and ``("sin", "$x")``.
"""

UNNAMED = "?"
"""The term for a variable or a function that has no counterpart."""

# The first spelling of each group stands for all.
_SPELLINGS = """
    + Add, - Sub USub subtract, * .* Mult MatMult dot vdot outer, / ./ Div FloorDiv, ^ .^ Pow power,
    mod rem Mod, < Lt, <= LtE, > Gt, >= GtE, == Eq isequal array_equal, ~= != NotEq,
    & && And BitAnd, | || Or BitOr, abs fabs, sqrt, exp, expm1, log, log1p, log2, log10, sin sind,
    cos cosd, tan tand, asin asind arcsin, acos acosd arccos, atan atand arctan,
    atan2 atan2d arctan2, sinh, cosh, tanh, floor, ceil, round rint, fix trunc, sign, real, imag,
    conj, sum, cumsum, prod, cumprod, mean average, median, std, var, norm, diff,
    max maximum argmax, min minimum argmin, any, all, sort sorted argsort, inv, pi, fft rfft,
    ifft irfft
"""
_OPERATIONS = {
    normal_name(spelling): group.split()[0]
    for group in _SPELLINGS.split(",")
    for spelling in group.split()
}


@dataclass(eq=False)
class Statement:
    """One execution of an assignment, a condition or a loop's range."""

    file: Path
    source: Expression
    context: Context
    inputs: list[Event]
    time: int
    event: Event | None = None
    """What it assigns."""

    @classmethod
    def assigning(cls, event: Event) -> "Statement":
        """The statement that gives an event its value; for an argument, the call."""
        context, caller = event.site.context, event.call.caller
        file = caller.file if event.is_argument and caller else context.file
        return cls(file, event.source, context, event.inputs, event.time, event)

    @classmethod
    def deciding(cls, source: Expression, context: Context, trace: Trace, time: int) -> "Statement":
        """A condition or a loop's range, with the values that its variables have at a time."""
        words = context.with_ranges(source.words)
        latest = {
            event.name: event
            for event in trace.events
            if event.time < time and event.site.variable in words
            if event.site.context.function == context.function or event.name in context.shared
        }
        return cls(context.file, source, context, list(latest.values()), time)

    def uses(self, terms: Mapping[Event, str], reader: str) -> tuple[Uses, dict[Event, str]]:
        """Its uses, and for each input the term that takes it as an operand.

        `terms` has the confirmed variables. `reader` is the term that takes its own result.
        """
        inputs = {event.name.rpartition(".")[2]: event for event in self.inputs}
        uses, users = Uses(), dict.fromkeys(self.inputs, reader)
        above = {-1: reader}  # for each node, the nearest term at or above it
        for index, label, parent in self._nodes():
            user = above[index] = above[parent]
            if not label or label in self.context.loops:
                continue
            if event := inputs.get(label):
                term, users[event] = terms.get(event, ""), user
            elif is_number(label):
                term = normal_word(label)
            elif not (term := _OPERATIONS.get(normal_name(label), "")):
                above[index] = UNNAMED
            is_chained = term == user and term in ("+", "*")  # a * b * c is one product
            if term and not is_chained:
                uses[user, term] += 1
                above[index] = term
        return uses, users

    def _nodes(self) -> Iterator[tuple[int, str, int]]:
        """The index, label and parent of each node; for an argument, of those within the call."""
        roots = {-1}
        if self.event and self.event.is_argument:
            labels = (label for label, _ in self.source.tree)
            roots = {at for at, label in enumerate(labels) if label == self.context.function}
        inside = set(roots)
        for index, (label, parent) in enumerate(self.source.tree):
            if parent in inside:
                inside.add(index)
                yield index, label, -1 if parent in roots else parent
