"""What a request allows an answer to be, and the grammar that holds the model to it."""

from dataclasses import replace

from ovspec import StructuredOutputConfig
from ovspec.server.apis.protocol import AllowedTools, Body, ChatBody, Function
from ovspec.server.apis.protocol import Tool as OfferedTool
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.tools import ANY_OBJECT, Tool
from ovspec_pipelines.core.grammar import trial
from ovspec_pipelines.core.grammar.json_schema import Schema, enforceable, warn_of_unenforced


def answer_plan(model: Model, body: ChatBody) -> AnswerPlan:
    choice, functions = body.tool_choice, [tool.function for tool in body.offered]
    named, schema = isinstance(choice, OfferedTool), schema_of(body)
    must_call, subset = named or choice == "required", None
    if isinstance(choice, OfferedTool):
        subset = [choice]
    elif isinstance(choice, AllowedTools):
        must_call, subset = choice.allowed_tools.mode == "required", choice.allowed_tools.tools
    names = {tool.function.name for tool in subset or ()}
    if names - {each.name for each in functions} or (
        must_call and not (functions and subset != [])
    ):
        raise ApiError(
            400, "tool_choice needs a tool that is not in tools; add it.", param="tool_choice"
        )
    # The prompt still lists the other tools, so that it stays in the prefix cache.
    functions = [each for each in functions if subset is None or each.name in names]
    # Under a grammar, a model that was never taught a format tends to repeat its call for ever.
    constrained = must_call or schema is not None or subset is not None
    single = named or (constrained and model.choice.guessed)
    with trial.one_allowance():
        tools = [
            # Where the model may answer without a tool, a client asks for nothing by offering one.
            _enforced(model, each, strict=must_call if each.strict is None else each.strict)
            if constrained or each.strict
            else Tool(each.name, each.parameters)
            for each in functions
        ]
    return AnswerPlan(tools, schema, must_call, body.parallel_tool_calls and not single)


def grammar_of(model: Model, body: ChatBody, plan: AnswerPlan) -> StructuredOutputConfig | None:
    if plan.continues and (plan.needs_grammar or body.grammar):
        problem = "A continued message cannot have a schema, a grammar or enforced tools; drop one."
        raise ApiError(400, problem, param="messages")
    if body.grammar and plan.tools:
        raise ApiError(400, "A grammar leaves no room for tools; drop one.", param="grammar")
    if body.grammar or not plan.needs_grammar:
        return plain_grammar_of(body)
    if plan.thinking == "optional" and not model.can_think:
        plan = replace(plan, thinking="off")
    lark = model.lark()
    return StructuredOutputConfig(grammar=lark.source(model.format.grammar(lark, plan)))


def plain_grammar_of(body: Body) -> StructuredOutputConfig | None:
    """For an answer with no reasoning and no calls."""
    schema = schema_of(body)
    if body.grammar and schema is not None:
        raise ApiError(400, "There is both a grammar and a schema; drop one.", param="grammar")
    if body.grammar:
        return StructuredOutputConfig(grammar=body.grammar)
    # `schema_of` has refused what the request does not want left out.
    return None if schema is None else StructuredOutputConfig(json_schema=schema, strict=False)


def schema_of(body: Body) -> Schema | None:
    """The enforceable part of the answer's schema."""
    wanted, param, strict = body.response_format, "response_format", None
    if wanted.type == "text":
        given, param = body.json_schema, "json_schema"
    elif wanted.json_schema and wanted.type == "json_schema":
        given, strict = wanted.json_schema.schema_, wanted.json_schema.strict
    elif wanted.schema_ is None and wanted.type == "json_schema":
        raise ApiError(400, "response_format has no json_schema; add one.", param=param)
    else:
        given = wanted.schema_ or ANY_OBJECT
    if given is None:
        return None
    try:
        schema, unenforced = enforceable(given, strict=False)
    except trial.TooHardError:
        raise
    except ValueError as error:
        problem = f"The json_schema is not usable ({error}); correct it."
        raise ApiError(400, problem, param=param) from None
    has_strict = wanted.json_schema is not None and wanted.type == "json_schema"
    _report(unenforced, f"the {param}", param, strict=strict is not False, has_strict=has_strict)
    return schema


def _enforced(model: Model, function: Function, *, strict: bool) -> Tool:
    tool = Tool(function.name, function.parameters)
    try:
        schema, unenforced = enforceable(function.parameters, strict=False)
    except trial.TooHardError:
        raise
    except ValueError as error:  # The tool can still be called, with any arguments.
        unenforced = str(error)
    else:
        tool = Tool(function.name, schema, enforced=True)
        if keywords := model.format.unenforced(tool):
            unenforced = f"{', '.join(keywords)} on the whole object, in this model's format"
            tool = replace(tool, enforced=False)
    _report(unenforced, f"the schema of the tool {function.name}", "tools", strict=strict)
    return tool


def _report(
    unenforced: str, subject: str, param: str, *, strict: bool, has_strict: bool = True
) -> None:
    """`has_strict` is whether the request has a field with which to ask for best effort."""
    if unenforced and strict:
        cure = "remove it, or set strict to false for best effort" if has_strict else "remove it"
        problem = f"Part of {subject} cannot be enforced ({unenforced}); {cure}."
        raise ApiError(400, problem, param=param)
    if unenforced:
        warn_of_unenforced(subject, unenforced)
