"""One typed model gives a node's parameters their types, bounds, descriptions and checks."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo
from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor


class Parameters(BaseModel):
    """Base of a node's parameters. Each field is made by `parameter`."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


def parameter(default: Any, description: str, *, live: bool = False, **bounds: Any) -> Any:
    """A parameter with optional bounds `ge` and `le`. Only a `live` one can change at run time."""
    return Field(default, description=description, json_schema_extra={"live": live}, **bounds)


def describe(field: FieldInfo) -> ParameterDescriptor:
    live = field.json_schema_extra == {"live": True}
    descriptor = ParameterDescriptor(description=field.description, read_only=not live)
    bounds = {k: getattr(m, k) for m in field.metadata for k in ("ge", "le") if hasattr(m, k)}
    if len(bounds) == 2:
        low, high = bounds["ge"], bounds["le"]
        if field.annotation is int:
            descriptor.integer_range = [IntegerRange(from_value=low, to_value=high)]
        else:
            descriptor.floating_point_range = [
                FloatingPointRange(from_value=float(low), to_value=float(high))
            ]
    return descriptor
