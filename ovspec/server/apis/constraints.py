"""What a request allows an answer to be, and the grammar that holds the model to it."""

from dataclasses import replace

from ovspec import StructuredOutputConfig
from ovspec.server.apis.protocol import Body, ChatBody, Function
from ovspec.server.apis.protocol import Tool as OfferedTool
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.tools import Tool
from ovspec_pipelines.core.json_schema import Schema, enforceable, warn_of_unenforced


def answer_plan(model: Model, body: ChatBody) -> AnswerPlan:
    choice, functions = body.tool_choice, [tool.function for tool in body.offered]
    named = isinstance(choice, OfferedTool)
    if isinstance(choice, OfferedTool):
        functions = [each for each in functions if each.name == choice.function.name]
    must_call, schema = named or choice == "required", schema_of(body)
    if must_call and not functions:
        raise ApiError(
            400, "tool_choice needs a tool that is not in tools; add it.", param="tool_choice"
        )
    # Under a grammar, a model that was never taught a format tends to repeat its call for ever.
    constrained = must_call or schema is not None
    single = named or (constrained and model.choice.guessed)
    tools = [_tool(model, each, enforce=constrained or each.strict) for each in functions]
    return AnswerPlan(tools, schema, must_call, body.parallel_tool_calls and not single)


def grammar_of(model: Model, plan: AnswerPlan) -> StructuredOutputConfig | None:
    if not (plan.must_call or plan.schema is not None or any(t.enforced for t in plan.tools)):
        return None
    if plan.thinking == "optional" and not model.can_think:
        plan = replace(plan, thinking="off")
    lark = model.lark()
    return StructuredOutputConfig(grammar=lark.source(model.format.grammar(lark, plan)))


def schema_of(body: Body) -> Schema | None:
    """The enforceable part of `response_format`."""
    wanted, param = body.response_format, "response_format"
    if wanted.type != "json_schema":
        return {"type": "object"} if wanted.type == "json_object" else None
    if wanted.json_schema is None:
        raise ApiError(400, "response_format has no json_schema; add one.", param=param)
    try:
        schema, unenforced = enforceable(wanted.json_schema.schema_)
    except ValueError as error:
        problem = f"The json_schema is not usable ({error}); correct it."
        raise ApiError(400, problem, param=param) from None
    _report(unenforced, "the response_format", param, strict=wanted.json_schema.strict)
    return schema


def _tool(model: Model, function: Function, *, enforce: bool) -> Tool:
    tool = Tool(function.name, function.parameters)
    if not enforce:
        return tool
    try:
        schema, unenforced = enforceable(function.parameters)
    except ValueError as error:  # The tool can still be called, with any arguments.
        unenforced = str(error)
    else:
        tool = Tool(function.name, schema, enforced=True)
        if keywords := model.format.unenforced(tool):
            unenforced = f"{', '.join(keywords)} on the whole object, in this model's format"
            tool = replace(tool, enforced=False)
    _report(unenforced, f"the schema of the tool {function.name}", "tools", strict=function.strict)
    return tool


def _report(unenforced: str, subject: str, param: str, *, strict: bool) -> None:
    if unenforced and strict:
        problem = (
            f"Part of {subject} cannot be enforced ({unenforced}); remove it, or leave out strict."
        )
        raise ApiError(400, problem, param=param)
    if unenforced:
        warn_of_unenforced(subject, unenforced)
