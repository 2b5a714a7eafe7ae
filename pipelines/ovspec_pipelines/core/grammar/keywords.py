"""The keywords of JSON Schema that llguidance refuses without need, or weakens without a word."""

from collections.abc import Iterator
from itertools import chain
from math import floor, log10
from typing import Any, TypeGuard

Schema = dict[str, Any]

_COUNTS = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
# Keywords that forbid nothing, whatever their value, or with one of these values.
_ANNOTATIONS = ("deprecated", "contentSchema", "$vocabulary")
_IDLE: dict[str, tuple[Any, ...]] = {
    "uniqueItems": (False,),
    "propertyNames": ({"type": "string"}, {}, True),  # zod writes the first for every record.
    "unevaluatedProperties": ({}, True),
    "unevaluatedItems": ({}, True),
    "dependencies": ({},),
    "dependentRequired": ({},),
    "dependentSchemas": ({},),
}
_EXACT_INTEGERS = 2**53  # llguidance holds every number as a float.


def restated(part: Schema, root: Schema) -> Schema:
    """One level of a schema, in words that llguidance can enforce."""
    part = {
        key: value
        for key, value in part.items()
        if key not in _ANNOTATIONS and value not in _IDLE.get(key, ())
    }
    # Under an earlier draft, llguidance would skip the keywords of later ones.
    if "id" not in part:  # Only draft 4 gives `id` a meaning.
        part.pop("$schema", None)
    for key in _COUNTS:
        if isinstance(count := part.get(key), float) and count.is_integer():
            part[key] = int(count)
    part |= _nudged(part)
    if part.get("maxItems") in (0, 1):
        part.pop("uniqueItems", None)
    if part.get("not") in ({}, True):  # as zod writes for a value that is left out
        del part["not"]
        part["allOf"] = [False]
    if "anyOf" not in part and (variants := _tagged(part.get("oneOf"), root)):
        del part["oneOf"]
        part["anyOf"] = variants
    return part


def missed(part: Schema) -> Iterator[str]:
    """What llguidance takes in one level of a schema, and does not enforce."""
    if "prefixItems" in part and ("additionalItems" in part or isinstance(part.get("items"), list)):
        yield "prefixItems beside an earlier draft's keywords for it"
    least, required = part.get("minProperties"), part.get("required")
    known = len(required) if isinstance(required, list) else 0
    if isinstance(least, int) and least > known + 1:  # A key could be repeated to reach it.
        yield "minProperties"
    for value in constants(part):
        if isinstance(value, int) and abs(value) > _EXACT_INTEGERS:
            yield f"the constant {value}"


def referent(schema: Schema, root: Schema) -> Schema:
    """What the schema's `$ref` points to, or else an empty schema."""
    reference, found = schema.get("$ref"), root
    if not (isinstance(reference, str) and reference.startswith("#/")):
        return {}
    for step in reference.split("/")[1:]:
        found = found.get(step.replace("~1", "/").replace("~0", "~"), {})
        if not isinstance(found, dict):
            return {}
    return found


def _nudged(part: Schema) -> Schema:
    """llguidance allows an exclusive bound that is whole, if the other is less than 1 away."""
    for own, others, side in [
        ("exclusiveMinimum", ("maximum", "exclusiveMaximum"), 1),
        ("exclusiveMaximum", ("minimum", "exclusiveMinimum"), -1),
    ]:
        for bound, other in ((part.get(own), part.get(key)) for key in others):
            if not (_is_number(bound) and _is_number(other)):
                continue
            if bound % 1 == 0 and 0 < (width := (other - bound) * side) < 1:
                return {own: round(bound + side * 10 ** (floor(log10(width)) - 6), 15)}
    return {}


def _is_number(value: Any) -> TypeGuard[float]:
    return isinstance(value, float) or (type(value) is int and abs(value) <= _EXACT_INTEGERS)


def _tagged(variants: Any, root: Schema) -> list[Schema]:
    """The variants of a `oneOf`, if one property's value tells them apart, so that `anyOf` means
    the same. llguidance cannot see that through references, which pydantic's unions have."""
    if not (isinstance(variants, list) and variants and all(isinstance(v, dict) for v in variants)):
        return []
    objects = [referent(variant, root) | variant for variant in variants]
    if not all(
        o.get("type") == "object" and isinstance(o.get("properties"), dict) for o in objects
    ):
        return []
    for tag in objects[0]["properties"]:
        values = [constants(each["properties"].get(tag)) for each in objects]
        every = list(chain(*values))
        is_tag = all(values) and all(isinstance(value, str | int) for value in every)
        if is_tag and len(set(every)) == len(every):
            return [_requiring(tag, *pair) for pair in zip(variants, objects, strict=True)]
    return []


def _requiring(tag: str, variant: Schema, resolved: Schema) -> Schema:
    """An object that left out a tag with a default could fit two variants."""
    required = resolved.get("required", [])
    if not isinstance(required, list) or tag in required:
        return variant
    return variant | {"required": [*required, tag]}


def constants(schema: Any) -> list[Any]:
    if not isinstance(schema, dict):
        return []
    values = [schema["const"]] if "const" in schema else schema.get("enum")
    return values if isinstance(values, list) else []
