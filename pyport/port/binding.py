"""Fit MATLAB's arguments to a port's parameters: by keyword, by position, or as ``**options``."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter
from typing import Any

from pyport.matlab.names import spellings
from pyport.matlab.structs import Struct
from pyport.mfile.syntax.signature import Signature
from pyport.port.code import PortCode
from pyport.port.forms import LEFT_OUT
from pyport.port.loading import Port
from pyport.port.settings import FunctionSettings

_ANY_ARGUMENTS = inspect.Signature([Parameter("arguments", Parameter.VAR_POSITIONAL)])
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)

Arguments = tuple[list[Any], dict[str, Any]]
"""By position, and by keyword."""


def signature_of(port: Port) -> inspect.Signature:
    """Its parameters. A function in C may not tell."""
    try:
        return inspect.signature(port)
    except ValueError:
        return _ANY_ARGUMENTS


@dataclass
class Binding:
    """Of one MATLAB function or script, which has the `signature`, to one port."""

    port: inspect.Signature
    signature: Signature
    settings: FunctionSettings
    code: PortCode
    is_method: bool = False
    unknown_options: set[str] = field(default_factory=set)
    """The fields of a struct of options that were left out, since the port has no such keyword."""

    def arguments(self, inputs: Mapping[str, Any], offered: Mapping[str, Any]) -> Arguments:
        """The inputs, the settings' keywords, and what the port takes of the `offered`."""
        taken = {name: value for name, value in offered.items() if name in self._named}
        taken |= self.settings.keywords
        if self.signature.is_script:
            names = spellings(inputs, self._named)
            return [], {**taken, **{names.get(name, name): v for name, v in inputs.items()}}
        inputs = self.signature.in_order(inputs)
        taken = self._take_options(inputs) | taken
        if self.settings.arguments is not None:
            return self._by_position(self._as_the_settings_say(inputs), taken)
        if names := self._keywords_for(inputs, taken):
            keywords = {names[n]: value for n, value in inputs.items() if value is not LEFT_OUT}
            own = [keywords.pop(self._slots[0])] if self.is_method and inputs else []
            return own, taken | keywords
        return self._by_position(list(inputs.items()), taken)

    @cached_property
    def annotations(self) -> dict[str, Any]:
        """The port's, by MATLAB's names."""
        order = self.settings.arguments or self.signature.parameters
        slots = (name for name in self._named if name != "rng")
        names = dict(zip(order, slots, strict=False))
        if self.settings.arguments is None:
            names |= spellings(order, self._named)
        return {name: self._named[spelt].annotation for name, spelt in names.items()}

    @cached_property
    def _named(self) -> dict[str, Parameter]:
        kinds = (*_POSITIONAL, Parameter.KEYWORD_ONLY)
        return {name: one for name, one in self.port.parameters.items() if one.kind in kinds}

    @cached_property
    def _slots(self) -> list[str]:
        return [name for name, one in self._named.items() if one.kind in _POSITIONAL]

    def _has(self, kind: Any) -> bool:
        return any(one.kind == kind for one in self.port.parameters.values())

    def _take_options(self, inputs: dict[str, Any]) -> dict[str, Any]:
        """Remove what the port takes as keywords: a last struct, or pairs of name and value."""
        names, found = list(inputs), dict[str, Any]()
        has_rest = "varargin" in self.signature.parameters
        first_of_rest = len(self.signature.parameters) - has_rest
        if names and self._is_spread(names[-1], inputs[names[-1]], len(names) - 1, first_of_rest):
            options = dict(dict.items(inputs.pop(names[-1])))
            spelt = spellings(options, self._named)
            if self._has(Parameter.VAR_KEYWORD):
                return {spelt.get(name, name): value for name, value in options.items()}
            self.unknown_options |= options.keys() - spelt.keys()
            return {keyword: options[name] for name, keyword in spelt.items()}
        while len(inputs) - 2 >= first_of_rest and isinstance(word := inputs[names[-2]], str):
            if not (keyword := self._keyword_for(word, len(inputs))):
                break
            found.setdefault(keyword, inputs.pop(names.pop()))
            del inputs[names.pop()]
        return found

    def _keyword_for(self, word: str, count: int) -> str:
        """For a word among so many arguments. Empty if the port takes it by position."""
        if own := spellings([word], self._named):
            return own[word]
        # A bare ``(*args, **kwargs)`` only passes on what it gets.
        passes_on = self._has(Parameter.VAR_POSITIONAL) and not self._named
        takes_any = self._has(Parameter.VAR_KEYWORD) and not passes_on
        if takes_any and count > len(self._slots) and word.isidentifier():
            return spellings([word], self.code.words).get(word, word)
        return ""

    def _has_room(self, count: int) -> bool:
        return count <= len(self._slots) or self._has(Parameter.VAR_POSITIONAL)

    def _is_spread(self, name: str, value: Any, at: int, first_of_rest: int) -> bool:
        if not isinstance(value, Struct) or spellings([name], self._named):
            return False
        fields = list(dict.keys(value))
        own = spellings(fields, self._named)
        if not self._has_room(at + 1):
            return self._has(Parameter.VAR_KEYWORD) or len(own) == len(fields)
        is_meant = at >= first_of_rest or not set(self._slots[at : at + 1]).isdisjoint(own.values())
        is_whole = len(own) >= min(len(fields), 2) or self._has(Parameter.VAR_KEYWORD)
        return (
            bool(own) and is_meant and is_whole and set(self._slots[:at]).isdisjoint(own.values())
        )

    def _keywords_for(self, inputs: Mapping[str, Any], taken: Mapping[str, Any]) -> dict[str, str]:
        """The port's name for each input, if it takes them all by name."""
        names = dict(spellings(inputs, self._named))
        if self.is_method and inputs:
            if not self._slots:
                return {}
            names[next(iter(inputs))] = self._slots[0]
        if others := [name for name in inputs if name not in names]:
            if not self._has(Parameter.VAR_KEYWORD):
                return {}
            is_only_way = not self._has_room(len(inputs))
            names |= {name: name for name in others if is_only_way}
            names |= spellings(
                [n for n in others if n in self.signature.parameters], self.code.words
            )
        try:
            self.port.bind(**taken, **{names[name]: None for name in inputs})
        except (TypeError, KeyError):
            return {}
        return names if len(set(names.values())) == len(inputs) else {}

    def _as_the_settings_say(self, inputs: Mapping[str, Any]) -> list[tuple[str, Any] | None]:
        """None for each that this call leaves out."""
        ordered: list[tuple[str, Any] | None] = []
        for name in self.settings.arguments or ():
            if name == "varargin":
                ordered += (p for p in inputs.items() if p[0] not in self.signature.parameters)
            else:
                ordered.append((name, inputs[name]) if name in inputs else None)
        return ordered

    def _by_position(
        self, inputs: Sequence[tuple[str, Any] | None], taken: Mapping[str, Any]
    ) -> Arguments:
        """The slots of what is `taken` are passed over. After a gap, the rest goes by keyword."""
        by_name = self._named.keys() - self._slots
        inputs = [None if one and one[1] is LEFT_OUT else one for one in inputs]
        keywords = dict(taken) | {one[0]: one[1] for one in inputs if one and one[0] in by_name}
        waiting = [one for one in inputs if not (one and one[0] in by_name)]
        values: list[Any] = []
        for at, slot in enumerate(self._slots):
            if slot in taken and not any(one and one[0] == slot for one in waiting):
                if len(values) == at:
                    values.append(keywords.pop(slot))
            elif waiting and (one := waiting.pop(0)):
                keywords.pop(slot, None)
                if len(values) == at:
                    values.append(one[1])
                else:
                    keywords[slot] = one[1]
        return [*values, *(one[1] for one in waiting if one)], keywords
