"""Decides what becomes of each call that a traced function makes.

The user's own functions and classes are interpreted. A built-in function, or one of
NumPy's, may have a model or fall under a rule. All else is an act.
"""

import dataclasses
import functools
import inspect
import types
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from .. import _native
from .._arrays.traced import Traced
from .._recording.errors import is_library, untraceable
from .._recording.symbols import Symbol, pin
from .._recording.tape import Op
from .._recording.trees import holds, is_record
from . import acts
from .acts import Use
from .binding import bind
from .bytecode import Frame
from .kinds import (
    Missing,
    find_in_class,
    get_generator_module,
    get_module,
    get_name,
    is_constant,
    is_fixed,
)
from .world import Deferred, Source, World

Args: TypeAlias = Sequence[Any]
Kwargs: TypeAlias = dict[str, Any]
# Takes the tracer, a function and its arguments. Returns `Missing` if it does not apply.
Rule: TypeAlias = Callable[["Tracer", Any, Args, Kwargs], Any]

# What stands for each of the built-in functions that must not see a stand-in or an
# outside object as it is. It is given the tracer first.
MODELS: dict[Any, Callable[..., Any]] = {}

# The libraries whose functions are interpreted when they are given an array. Any other
# gets a real one.
_FOLLOWED = {"einops", "copy", "dataclasses", "functools"}
# Their iterables hold nothing but what they were given.
_ITERABLE_MODULES = "builtins", "itertools", "collections", "numpy"


@dataclasses.dataclass(frozen=True)
class Direct:
    """A function of Kerf's own, which takes stand-ins as they are."""

    function: Callable[..., Any]

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


def _get_package(module: Any) -> str:
    return str(module).partition(".")[0]


class Tracer:
    def __init__(self, world: World, function: Any, rules: Sequence[Rule]) -> None:
        self.world, self.tape, self._rules = world, world.tape, rules
        # Whether one of NumPy's own functions is being interpreted.
        self.is_in_numpy = False
        # The function that is compiled may be in a library itself.
        if isinstance(function, functools.partial):
            function = function.func
        if isinstance(function, types.FunctionType | types.MethodType):
            function = inspect.unwrap(function)
        self._package = _get_package(getattr(function, "__module__", None))

    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        kind, get = type(function), self.get_part
        if is_fixed(function) or is_constant(function):
            if model := MODELS.get(function):
                return model(self, *args, **kwargs)
            return self.apply(function, args, kwargs)
        if kind is types.MethodType:
            method, owner = get(function, "__func__"), get(function, "__self__")
            return self.call(method, owner, *args, **kwargs)
        if kind is functools.partial:
            args = (*self.call(tuple, get(function, "args")), *args)
            kwargs = self.world.snapshot(get(function, "keywords")) | kwargs
            return self.call(get(function, "func"), *args, **kwargs)
        if kind is Direct:
            return function(*args, **kwargs)
        if isinstance(function, _native.Dispatcher):
            return MODELS[_native.Dispatcher](self, function, *args, **kwargs)
        if self.follows(function, (args, kwargs)):
            return self.interpret(function, args, kwargs)
        if method := self.find_method(function, "__call__", (args, kwargs)):
            return self.call(method, function, *args, **kwargs)
        return self.act(function, args, kwargs)

    def apply(self, function: Any, args: Args, kwargs: Kwargs) -> Any:
        """Calls a built-in function, a class or one of NumPy's, without its model."""
        for rule in self._rules:
            if (result := rule(self, function, args, kwargs)) is not Missing:
                return result
        if isinstance(function, type):
            return self._construct(function, args, kwargs)
        return self.act(function, args, kwargs)

    def act(
        self,
        function: Any,
        args: Args,
        kwargs: Kwargs | None = None,
        use: Use = Use.WRITES,
    ) -> Any:
        if self.is_in_numpy:
            raise untraceable(get_name(function))
        source, kwargs = Source.SHARED, kwargs or {}
        if (module := get_generator_module(function, args)) and "out" not in kwargs:
            use = Use.LOOKS
            source = Source.FRESH if module == "numpy" else source
        return acts.act(self.world, function, args, kwargs, use, source)

    def get_part(self, owner: Any, name: str) -> Any:
        """Returns an attribute that a built-in type stores."""
        if self.world.is_outside(owner) or is_fixed(owner):
            return self.world.read(getattr, owner, name)
        return getattr(owner, name)

    def load_global(self, frame: Frame, name: str) -> Any:
        for namespace in frame.globals, frame.builtins:
            value = self.world.read(dict.get, namespace, name, Missing)
            if value is not Missing:
                return value
        raise NameError(f"name '{name}' is not defined")

    def get_iterable(self, value: Any) -> Any:
        """Returns what built-in code can iterate in place of a value."""
        value = value.pin() if isinstance(value, Symbol) else self.world.snapshot(value)
        kind = type(value)
        is_builtin = get_module(kind) in _ITERABLE_MODULES or is_record(kind)
        if self.world.is_inert(value) or (
            is_builtin and not self.world.is_outside(value)
        ):
            return value
        if method := self.find_method(value, "__iter__"):
            iterator = self.call(method, value)
        else:
            iterator = self.act(iter, [value], use=Use.LOOKS)

        def generate() -> Iterator[Any]:
            while (item := self.call(next, iterator, Missing)) is not Missing:
                yield item

        return generate()

    # ---- Functions and classes that are written in Python

    def follows(self, function: Any, arguments: Any = ()) -> bool:
        """Returns true if a call with these arguments is to be interpreted."""
        if type(function) is not types.FunctionType:
            return False
        package = _get_package(function.__globals__.get("__name__"))
        if package == "kerf":
            return False
        is_local = not self.world.is_outside(function) and not is_fixed(function)
        if is_local or package == self._package:
            return True
        if not is_library(function.__code__.co_filename):
            return True
        is_wrapper = hasattr(function, "__wrapped__")
        is_followed = is_wrapper or package in _FOLLOWED or is_fixed(function)
        return is_followed and holds(arguments, Traced | np.ndarray | Deferred)

    def find_method(self, owner: Any, name: str, arguments: Any = ()) -> Any:
        """Returns the function of a special method, if it is to be interpreted."""
        if isinstance(owner, Traced | Symbol | Deferred):
            return None
        if type(find_in_class(type(owner), name)[1]) is not types.FunctionType:
            return None
        method = self.world.read(getattr, type(owner), name)
        return method if self.follows(method, arguments) else None

    def interpret(self, function: Any, args: Args, kwargs: Kwargs) -> Any:
        world, cells = self.world, function.__closure__ or ()
        if (operand := world.get_operand(function)) is not function:
            # Any function with this code will do, such as a new closure in each call.
            namespace = self.tape.read(getattr, operand, "__globals__")
            self.tape.guard(Op.IS, namespace, namespace.value)
            cells = (
                world.snapshot(self.get_part(function, "__closure__")) if cells else ()
            )
        elif world.is_outside(function) or is_fixed(function):
            cells = tuple(map(world.hold, cells))
        if world.is_outside(function) or is_fixed(function):
            self.tape.guard(Op.HAS_CODE, operand, function.__code__)
        world.hold(function.__globals__)
        world.hold(function.__builtins__)
        arguments = bind(
            function, args, kwargs, lambda x: world.snapshot(self.get_part(function, x))
        )
        return Frame(self, function, arguments, cells).run()

    def _construct(self, kind: type, args: Args, kwargs: Kwargs) -> Any:
        new, init = (self.get_part(kind, name) for name in ("__new__", "__init__"))
        if issubclass(kind, BaseException):
            self.tape.is_reusable &= type(init) is not types.FunctionType
            return kind(*pin(args), **pin(kwargs))
        is_plain = find_in_class(type(kind), "__call__")[0] is type
        is_plain &= new is object.__new__ or is_record(kind) or self.follows(new)
        if not is_plain or not (init is object.__init__ or self.follows(init)):
            return self.act(kind, args, kwargs)
        if new is object.__new__:
            instance: Any = object.__new__(kind)
        else:
            instance = self.call(new, kind, *args, **kwargs)
        if init is not object.__init__ and isinstance(instance, kind):
            self.call(init, instance, *args, **kwargs)
        return instance
