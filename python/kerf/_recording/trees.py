"""Walks the tuples, lists, dicts and slices in which values are nested."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any


def is_record(kind: type) -> bool:
    """Returns true for the class of a named tuple."""
    return issubclass(kind, tuple) and hasattr(kind, "_fields")


def get_items(value: Any) -> Sequence[Any] | None:
    """Returns None if `value` is a leaf."""
    kind = type(value)
    if kind is tuple or kind is list or is_record(kind):
        items: Sequence[Any] = value
        return items
    if kind is dict:
        return list(value.values())
    return (value.start, value.stop, value.step) if kind is slice else None


def rebuild(value: Any, items: Sequence[Any]) -> Any:
    """Returns a container like `value`, with other items."""
    kind = type(value)
    if kind is dict:
        return dict(zip(value, items, strict=True))
    if kind is slice:
        return slice(*items)
    return list(items) if kind is list else tuple.__new__(kind, items)


def get_leaves(value: Any) -> Iterator[Any]:
    if (items := get_items(value)) is None:
        yield value
    else:
        for item in items:
            yield from get_leaves(item)


def map_leaves(function: Callable[[Any], Any], value: Any) -> Any:
    if (items := get_items(value)) is None:
        return function(value)
    return rebuild(value, [map_leaves(function, item) for item in items])


def holds(value: Any, kind: Any) -> bool:
    return any(isinstance(leaf, kind) for leaf in get_leaves(value))
