"""Interprets the bytecode of CPython 3.11 to 3.15.

A function is interpreted, and not just run, so that the trace sees each variable that it
reads and each call that it makes. This file only keeps the stack and the control flow.
Whatever is done to a value is a call of the host.
"""

from __future__ import annotations

import dis
import functools
import operator
import sys
import types
from collections.abc import Callable, Generator, Hashable, Iterator
from typing import Any, NamedTuple, Protocol

from .._recording.errors import TraceError, get_users_line, untraceable
from .._recording.symbols import BINARY, count_through
from .._recording.tape import get_tape, is_tracing
from .kinds import Missing

_VERSION = sys.version_info[:2]
IS_SUPPORTED = sys.implementation.name == "cpython" and _VERSION <= (3, 15)


class Host(Protocol):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any: ...
    def load_global(self, frame: Frame, name: str) -> Any: ...


class _Null:
    """An unbound variable, or the place on the stack that a method's `self` may take."""


class _Code(NamedTuple):
    instructions: list[dis.Instruction]
    # From an offset to the number of its instruction.
    positions: dict[int, int]
    handlers: list[Any]
    names: list[str]


@functools.lru_cache(512)
def _decode(code: types.CodeType, identity: int) -> _Code:
    """Code objects that are equal may be from other lines, hence the identity."""
    bytecode: Any = dis.Bytecode(code)
    instructions = list(bytecode)
    positions = {x.offset: i for i, x in enumerate(instructions)}
    cells = [name for name in code.co_cellvars if name not in code.co_varnames]
    names = [*code.co_varnames, *cells, *code.co_freevars]
    return _Code(instructions, positions, bytecode.exception_entries, names)


_BINARY = dict(
    zip("+ - * / // % ** << >> & | ^ @".split(), [*BINARY, "matmul"], strict=True)
)
_BINARY |= {f"{symbol}=": f"i{name}" for symbol, name in _BINARY.items()}
_BINARY |= {"<": "lt", "<=": "le", "==": "eq", "!=": "ne", ">": "gt", ">=": "ge"}
_BINARY["[]"] = "getitem"
_CONVERSIONS: list[Any] = [None, str, repr, ascii]
_COMMON_CONSTANTS: list[Any] = [
    AssertionError,
    NotImplementedError,
    tuple,
    all,
    any,
    list,
    set,
]
_COMMON_CONSTANTS += [None, "", True, False, -1]
# How many places of the stack an iterator takes.
_ITERATOR = 2 if _VERSION >= (3, 15) else 1
_FUNCTION_PARTS = {1: "__defaults__", 2: "__kwdefaults__"}

# The instructions that call a function on so many values, and push its result.
_CALLS: dict[str, tuple[Callable[..., Any], int]] = {
    "BINARY_SUBSCR": (operator.getitem, 2),
    "UNARY_NEGATIVE": (operator.neg, 1),
    "UNARY_POSITIVE": (operator.pos, 1),
    "UNARY_INVERT": (operator.invert, 1),
    "UNARY_NOT": (operator.not_, 1),
    "TO_BOOL": (bool, 1),
    "GET_YIELD_FROM_ITER": (iter, 1),
    "LIST_TO_TUPLE": (tuple, 1),
    "FORMAT_SIMPLE": (format, 1),
    "FORMAT_WITH_SPEC": (format, 2),
}
# Those that add so many values to a container deeper in the stack.
_ADDITIONS: dict[str, tuple[Callable[..., Any], int]] = {
    "LIST_APPEND": (list.append, 1),
    "LIST_EXTEND": (list.extend, 1),
    "SET_ADD": (set.add, 1),
    "SET_UPDATE": (set.update, 1),
    "MAP_ADD": (operator.setitem, 2),
    "DICT_UPDATE": (dict.update, 1),
}
_IGNORED = {"NOP", "RESUME", "PRECALL", "EXTENDED_ARG", "NOT_TAKEN", "COPY_FREE_VARS"}
_ALIASES = {
    "LOAD_FAST_CHECK": "LOAD_FAST",
    "LOAD_FAST_BORROW": "LOAD_FAST",
    "LOAD_CLOSURE": "LOAD_FAST",
    "LOAD_FAST_BORROW_LOAD_FAST_BORROW": "LOAD_FAST_LOAD_FAST",
    "LOAD_SMALL_INT": "LOAD_CONST",
    "JUMP_FORWARD": "JUMP",
    "JUMP_BACKWARD": "JUMP",
    "JUMP_BACKWARD_NO_INTERRUPT": "JUMP",
}


class Frame:
    """One call of a function. A method in capitals is the instruction of that name."""

    def __init__(
        self,
        host: Host,
        function: Any,
        arguments: dict[str, Any],
        cells: tuple[types.CellType, ...],
    ) -> None:
        if not IS_SUPPORTED:
            raise untraceable(f"the bytecode of Python {sys.version.split()[0]}")
        self.code, self.globals = function.__code__, function.__globals__
        self.builtins = function.__builtins__
        self._host, self._call = host, host.call
        self._decoded = _decode(self.code, id(self.code))
        names = self._decoded.names
        self._locals = [arguments.get(x, _Null) for x in names[: -len(cells) or None]]
        self._locals += cells
        self._cells = set(range(len(names) - len(cells), len(names)))
        self._stack: list[Any] = []
        self._next = 0
        self._now = self._decoded.instructions[0]
        self._keywords: tuple[str, ...] = ()
        self._handled: BaseException | None = None
        self._has_returned = False

    def get_line(self) -> tuple[str, int]:
        line = self._now.positions and self._now.positions.lineno
        return self.code.co_filename, line or self.code.co_firstlineno

    def get_key(self) -> Hashable:
        return id(self.code), self._now.offset

    def get_locals(self) -> dict[str, Any]:
        values = {
            name: self._call(getattr, x, "cell_contents", _Null)
            if i in self._cells
            else x
            for i, (name, x) in enumerate(
                zip(self._decoded.names, self._locals, strict=True)
            )
        }
        return {name: x for name, x in values.items() if x is not _Null}

    def run(self, thrown: BaseException | None = None) -> Any:
        """Returns what the function returns or yields next."""
        places = get_tape().places
        places.append(self)
        try:
            while True:
                try:
                    if thrown:
                        error, thrown = thrown, None
                        raise error
                    if (result := self._step()) is not None:
                        return result[0]
                except BaseException as error:
                    if not self._catch(error):
                        raise
        finally:
            places.pop()

    def _step(self) -> tuple[Any] | None:
        self._now = now = self._decoded.instructions[self._next]
        self._next += 1
        name = now.opname.replace("_FORWARD_IF", "_IF").replace("_BACKWARD_IF", "_IF")
        if name in _CALLS:
            function, count = _CALLS[name]
            self._push(self._call(function, *self._pop(count)))
        elif name in _ADDITIONS:
            function, count = _ADDITIONS[name]
            values = self._pop(count)
            self._call(function, self._stack[-now.argval], *values)
        elif name not in _IGNORED:
            method = getattr(self, _ALIASES.get(name, name), None)
            if method is None:
                raise untraceable(f"this statement, which needs Python's {name}")
            result: tuple[Any] | None = method(now.arg)
            return result
        return None

    def _catch(self, error: BaseException) -> bool:
        for entry in self._decoded.handlers:
            if entry.start <= self._now.offset < entry.end:
                self._stack[entry.depth :] = [*[None] * entry.lasti, error]
                self._next = self._decoded.positions[entry.target]
                return True
        # The traceback has Kerf's frames in place of the user's.
        if isinstance(error, Exception) and not isinstance(error, TraceError):
            if not hasattr(error, "__notes__"):
                error.add_note(f"Kerf was tracing {get_users_line()}")
        return False

    def _push(self, *values: Any) -> None:
        self._stack += values

    def _pop(self, count: int) -> list[Any]:
        start = len(self._stack) - count
        values, self._stack[start:] = self._stack[start:], []
        return values

    # ---- The stack

    def POP_TOP(self, _: None) -> None:
        self._stack.pop()

    def PUSH_NULL(self, _: None) -> None:
        self._push(_Null)

    def COPY(self, depth: int) -> None:
        self._push(self._stack[-depth])

    def SWAP(self, depth: int) -> None:
        self._stack[-1], self._stack[-depth] = self._stack[-depth], self._stack[-1]

    def LOAD_CONST(self, _: int) -> None:
        self._push(self._now.argval)

    def LOAD_COMMON_CONSTANT(self, index: int) -> None:
        self._push(_COMMON_CONSTANTS[index])

    def LOAD_ASSERTION_ERROR(self, _: None) -> None:
        self._push(AssertionError)

    # ---- Variables

    def _check_bound(self, value: Any, index: int) -> Any:
        if value is _Null:
            name = self._decoded.names[index]
            raise UnboundLocalError(f"the variable '{name}' has no value")
        return value

    def LOAD_FAST(self, index: int) -> None:
        self._push(self._check_bound(self._locals[index], index))

    def STORE_FAST(self, index: int) -> None:
        self._locals[index] = self._stack.pop()

    def DELETE_FAST(self, index: int) -> None:
        self._check_bound(self._locals[index], index)
        self._locals[index] = _Null

    def LOAD_FAST_AND_CLEAR(self, index: int) -> None:
        self._push(self._locals[index])
        self._locals[index] = _Null

    def LOAD_FAST_LOAD_FAST(self, indices: int) -> None:
        self.LOAD_FAST(indices >> 4)
        self.LOAD_FAST(indices & 15)

    def STORE_FAST_LOAD_FAST(self, indices: int) -> None:
        self.STORE_FAST(indices >> 4)
        self.LOAD_FAST(indices & 15)

    def STORE_FAST_STORE_FAST(self, indices: int) -> None:
        self.STORE_FAST(indices >> 4)
        self.STORE_FAST(indices & 15)

    def MAKE_CELL(self, index: int) -> None:
        value = self._locals[index]
        self._locals[index] = types.CellType(*[value] * (value is not _Null))
        self._cells.add(index)

    def LOAD_DEREF(self, index: int) -> None:
        try:
            self._push(self._call(getattr, self._locals[index], "cell_contents"))
        except ValueError:
            self._check_bound(_Null, index)

    def STORE_DEREF(self, index: int) -> None:
        self._call(setattr, self._locals[index], "cell_contents", self._stack.pop())

    def DELETE_DEREF(self, index: int) -> None:
        self._call(delattr, self._locals[index], "cell_contents")

    def LOAD_GLOBAL(self, flags: int) -> None:
        value = self._host.load_global(self, self._now.argval)
        if flags & 1:
            self._push(*(value, _Null)[:: 1 if _VERSION >= (3, 13) else -1])
        else:
            self._push(value)

    def STORE_GLOBAL(self, _: int) -> None:
        self._call(operator.setitem, self.globals, self._now.argval, self._stack.pop())

    def DELETE_GLOBAL(self, _: int) -> None:
        self._call(operator.delitem, self.globals, self._now.argval)

    def IMPORT_NAME(self, _: int) -> None:
        level, names = self._pop(2)
        name = self._now.argval
        self._push(self._call(__import__, name, self.globals, None, names, level))

    def IMPORT_FROM(self, _: int) -> None:
        module, name = self._stack[-1], self._now.argval
        if (value := self._call(getattr, module, name, Missing)) is Missing:
            raise ImportError(f"cannot import name '{name}' from '{module.__name__}'")
        self._push(value)

    # ---- Attributes, items and operators

    def LOAD_ATTR(self, flags: int) -> None:
        value = self._call(getattr, self._stack.pop(), self._now.argval)
        self._push(value, *[_Null] * (flags & 1 and _VERSION >= (3, 12)))

    def LOAD_METHOD(self, _: int) -> None:
        self._push(self._call(getattr, self._stack.pop(), self._now.argval), _Null)

    def LOAD_SUPER_ATTR(self, flags: int) -> None:
        owner = self._call(*self._pop(3))
        self._push(self._call(getattr, owner, self._now.argval), *[_Null] * (flags & 1))

    def STORE_ATTR(self, _: int) -> None:
        value, owner = self._pop(2)
        self._call(setattr, owner, self._now.argval, value)

    def DELETE_ATTR(self, _: int) -> None:
        self._call(delattr, self._stack.pop(), self._now.argval)

    def STORE_SUBSCR(self, _: None) -> None:
        value, owner, key = self._pop(3)
        self._call(operator.setitem, owner, key, value)

    def DELETE_SUBSCR(self, _: None) -> None:
        self._call(operator.delitem, *self._pop(2))

    def BINARY_SLICE(self, _: None) -> None:
        owner, *bounds = self._pop(3)
        self._push(self._call(operator.getitem, owner, slice(*bounds)))

    def STORE_SLICE(self, _: None) -> None:
        self.BUILD_SLICE(2)
        self.STORE_SUBSCR(None)

    def _operate(self, symbol: str) -> None:
        function = getattr(operator, f"__{_BINARY[symbol]}__")
        self._push(self._call(function, *self._pop(2)))

    def BINARY_OP(self, _: int) -> None:
        self._operate(self._now.argrepr)

    def COMPARE_OP(self, _: int) -> None:
        self._operate(self._now.argval)
        if self._now.argrepr.startswith("bool"):
            self._push(self._call(bool, self._stack.pop()))

    def IS_OP(self, is_negated: int) -> None:
        self._push(self._call(operator.is_, *self._pop(2)) != is_negated)

    def CONTAINS_OP(self, is_negated: int) -> None:
        self._push(self._call(operator.contains, *self._pop(2)[::-1]) != is_negated)

    def CALL_INTRINSIC_1(self, _: int) -> None:
        name = self._now.argrepr.removeprefix("INTRINSIC_")
        if name in _CALLS:
            self._push(self._call(_CALLS[name][0], self._stack.pop()))
        elif name != "STOPITERATION_ERROR":
            raise untraceable(f"this statement, which needs Python's {name}")

    # ---- Containers and strings

    def BUILD_TUPLE(self, count: int) -> None:
        self._push(tuple(self._pop(count)))

    def BUILD_LIST(self, count: int) -> None:
        self._push(self._pop(count))

    def BUILD_SLICE(self, count: int) -> None:
        self._push(slice(*self._pop(count)))

    def BUILD_SET(self, count: int) -> None:
        self._push(self._call(set, self._pop(count)))

    def BUILD_MAP(self, count: int) -> None:
        values = self._pop(2 * count)
        self._push({})
        for pair in zip(values[::2], values[1::2], strict=True):
            self._call(operator.setitem, self._stack[-1], *pair)

    def BUILD_CONST_KEY_MAP(self, count: int) -> None:
        *values, keys = self._pop(count + 1)
        self._push(dict(zip(keys, values, strict=True)))

    def DICT_MERGE(self, depth: int) -> None:
        more = self._call(dict, self._stack.pop())
        if repeated := more.keys() & self._stack[-depth].keys():
            raise TypeError(f"got multiple values for keyword '{repeated.pop()}'")
        self._stack[-depth].update(more)

    def BUILD_STRING(self, count: int) -> None:
        self._push("".join(self._pop(count)))

    def CONVERT_VALUE(self, conversion: int) -> None:
        if conversion:
            self._push(self._call(_CONVERSIONS[conversion], self._stack.pop()))

    def FORMAT_VALUE(self, flags: int) -> None:
        specification = self._pop(1 if flags & 4 else 0)
        self.CONVERT_VALUE(flags & 3)
        self._push(self._call(format, self._stack.pop(), *specification))

    def UNPACK_SEQUENCE(self, count: int) -> None:
        iterator: Iterator[Any] = self._call(iter, self._stack.pop())
        items = [item for _, item in zip(range(count + 1), iterator, strict=False)]
        if len(items) != count:
            amount = "too many" if len(items) > count else "not enough"
            raise ValueError(f"{amount} values to unpack (expected {count})")
        self._push(*reversed(items))

    def UNPACK_EX(self, counts: int) -> None:
        items, before = self._call(list, self._stack.pop()), counts & 255
        end = len(items) - (counts >> 8)
        if end < before:
            raise ValueError("not enough values to unpack")
        self._push(*reversed([*items[:before], items[before:end], *items[end:]]))

    # ---- Calls

    def KW_NAMES(self, index: int) -> None:
        self._keywords = self.code.co_consts[index]

    def CALL(self, count: int) -> None:
        names, self._keywords = self._keywords, ()
        values = [x for x in self._pop(count + 2) if x is not _Null]
        is_loop = self._decoded.instructions[self._next].opname == "GET_ITER"
        if is_loop and values[0] is range and not names:
            if (indices := count_through(*values[1:])) is not None:
                return self._push(indices)
        split = len(values) - len(names)
        kwargs = dict(zip(names, values[split:], strict=True))
        self._push(self._call(*values[:split], **kwargs))

    def CALL_KW(self, count: int) -> None:
        self._keywords = self._stack.pop()
        self.CALL(count)

    def CALL_FUNCTION_EX(self, flags: int) -> None:
        count = 4 if _VERSION >= (3, 14) or flags & 1 else 3
        function, args, *more = (x for x in self._pop(count) if x is not _Null)
        kwargs = self._call(dict, *more)
        self._push(self._call(function, *self._call(tuple, args), **kwargs))

    def MAKE_FUNCTION(self, flags: int | None) -> None:
        code = self._stack.pop()
        cells = tuple(types.CellType() for _ in code.co_freevars)
        self._push(types.FunctionType(code, self.globals, None, None, cells))
        for flag in (8, 4, 2, 1):
            if flag & (flags or 0):
                self.SET_FUNCTION_ATTRIBUTE(flag)

    def SET_FUNCTION_ATTRIBUTE(self, flag: int) -> None:
        value, function = self._pop(2)
        if flag == 8:
            old = function
            function = types.FunctionType(old.__code__, self.globals, None, None, value)
            function.__defaults__ = old.__defaults__
            function.__kwdefaults__ = old.__kwdefaults__
        elif flag in _FUNCTION_PARTS:
            setattr(function, _FUNCTION_PARTS[flag], value)
        self._push(function)

    def LOAD_BUILD_CLASS(self, _: None) -> None:
        self._push(self._host.load_global(self, "__build_class__"))

    def RETURN_VALUE(self, _: None) -> tuple[Any]:
        self._has_returned = True
        return (self._stack.pop(),)

    def RETURN_CONST(self, _: int) -> tuple[Any]:
        self._has_returned = True
        return (self._now.argval,)

    # ---- Jumps and loops

    def JUMP(self, _: int) -> None:
        self._next = self._decoded.positions[self._now.argval]

    def _jump_if(self, condition: bool) -> None:
        if condition:
            self.JUMP(0)

    def POP_JUMP_IF_TRUE(self, _: int) -> None:
        self._jump_if(self._call(bool, self._stack.pop()))

    def POP_JUMP_IF_FALSE(self, _: int) -> None:
        self._jump_if(not self._call(bool, self._stack.pop()))

    def POP_JUMP_IF_NONE(self, _: int) -> None:
        self._jump_if(self._stack.pop() is None)

    def POP_JUMP_IF_NOT_NONE(self, _: int) -> None:
        self._jump_if(self._stack.pop() is not None)

    def _jump_or_pop(self, truth: bool) -> None:
        if self._call(bool, self._stack[-1]) == truth:
            self.JUMP(0)
        else:
            self._stack.pop()

    def JUMP_IF_TRUE_OR_POP(self, _: int) -> None:
        self._jump_or_pop(True)

    def JUMP_IF_FALSE_OR_POP(self, _: int) -> None:
        self._jump_or_pop(False)

    def GET_ITER(self, _: int | None) -> None:
        self._push(self._call(iter, self._stack.pop()), *[_Null] * (_ITERATOR - 1))

    def POP_ITER(self, _: None) -> None:
        self._pop(_ITERATOR)

    def FOR_ITER(self, _: int) -> None:
        self._push(self._call(next, self._stack[-_ITERATOR], Missing))
        if self._stack[-1] is Missing:
            self._pop(2 * (_VERSION < (3, 12)))
            self.JUMP(0)

    def END_FOR(self, _: None) -> None:
        self._pop(2 if _VERSION < (3, 13) else 1)

    # ---- Patterns

    def GET_LEN(self, _: None) -> None:
        self._push(self._call(len, self._stack[-1]))

    def _has_flag(self, bit: int) -> None:
        self._push(bool(self._call(type, self._stack[-1]).__flags__ >> bit & 1))

    def MATCH_SEQUENCE(self, _: None) -> None:
        self._has_flag(5)

    def MATCH_MAPPING(self, _: None) -> None:
        self._has_flag(6)

    def _push_match(self, values: list[Any]) -> None:
        self._push(None if any(x is Missing for x in values) else tuple(values))

    def MATCH_KEYS(self, _: None) -> None:
        get = self._call(getattr, self._stack[-2], "get")
        self._push_match([self._call(get, key, Missing) for key in self._stack[-1]])

    def MATCH_CLASS(self, count: int) -> None:
        subject, kind, names = self._pop(3)
        if not self._call(isinstance, subject, kind):
            return self._push(None)
        # A built-in type such as `int` matches the subject itself.
        positional = self._call(getattr, kind, "__match_args__", [None])[:count]
        self._push_match(
            [
                self._call(getattr, subject, name, Missing) if name else subject
                for name in (*positional, *names)
            ]
        )

    # ---- Generators

    def RETURN_GENERATOR(self, _: None) -> tuple[Any]:
        if not self.code.co_flags & 0x20:
            raise untraceable("an asynchronous function")
        return (self._generate(),)

    def _generate(self) -> Generator[Any, Any, Any]:
        sent, thrown = None, None
        while True:
            self._push(sent)
            value = self.run(thrown)
            if self._has_returned:
                return value
            try:
                sent, thrown = (yield value), None
            except BaseException as error:
                # A generator that is dropped may be closed after its trace.
                if not is_tracing():
                    raise
                thrown = error

    def YIELD_VALUE(self, _: int) -> tuple[Any]:
        return (self._stack.pop(),)

    def SEND(self, _: int) -> None:
        value, receiver = self._stack.pop(), self._stack[-_ITERATOR]
        try:
            self._push(next(receiver) if value is None else receiver.send(value))
        except StopIteration as stop:
            self._pop(int(_VERSION < (3, 12)))
            self._push(stop.value)
            self.JUMP(0)

    def END_SEND(self, _: None) -> None:
        del self._stack[-1 - _ITERATOR : -1]

    def CLEANUP_THROW(self, _: None) -> None:
        raise self._stack.pop()

    # ---- Exceptions

    def RAISE_VARARGS(self, count: int) -> None:
        error, *cause = self._pop(count) or [self._handled]
        if cause:
            raise error from cause[0]
        raise error

    def RERAISE(self, _: int) -> None:
        raise self._stack.pop()

    def PUSH_EXC_INFO(self, _: None) -> None:
        self._stack.insert(-1, self._handled)
        self._handled = self._stack[-1]

    def POP_EXCEPT(self, _: None) -> None:
        self._handled = self._stack.pop()

    def CHECK_EXC_MATCH(self, _: None) -> None:
        kinds = self._stack.pop()
        self._push(isinstance(self._stack[-1], kinds))

    def BEFORE_WITH(self, _: None) -> None:
        manager = self._stack.pop()
        self._push(self._call(getattr, manager, "__exit__"))
        self._push(self._call(self._call(getattr, manager, "__enter__")))

    def LOAD_SPECIAL(self, index: int) -> None:
        name = ["__enter__", "__exit__", "__aenter__", "__aexit__"][index]
        self._push(self._call(getattr, self._stack.pop(), name), _Null)

    def WITH_EXCEPT_START(self, _: None) -> None:
        leave, error = self._stack[-4 if _VERSION < (3, 14) else -5], self._stack[-1]
        self._push(self._call(leave, type(error), error, error.__traceback__))
