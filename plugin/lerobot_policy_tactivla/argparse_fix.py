"""Lets LeRobot 0.7.1's commands start on Python 3.14, whose argparse refuses a type such as `str | None`.

Their parser, draccus 0.11, gives argparse each field's type, and then reads every value as text anyway.
"""

from typing import Any

from draccus.wrappers.field_wrapper import FieldWrapper

_options_of = FieldWrapper.get_arg_options


def _with_callable_type(field: FieldWrapper) -> dict[str, Any]:
    options = _options_of(field)
    return options if callable(options.get("type", str)) else options | {"type": str}


def apply() -> None:
    FieldWrapper.get_arg_options = _with_callable_type
