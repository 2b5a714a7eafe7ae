"""Reads a model's answer into its reasoning, its content and its calls."""

import json

from ovspec_pipelines.chat.events import Arguments, CallStart
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.chat.tools import Call


def read(name, parts, tools, **plan):
    """The arguments of each call are JSON text."""
    parser = OutputParser(FORMATS[name], AnswerPlan(tools, **plan))
    events = [event for part in parts for event in parser.feed(part)] + parser.feed("", last=True)
    texts, calls = {"reasoning_content": "", "content": ""}, []
    for event in events:
        if isinstance(event, CallStart):
            calls.append([event.name, ""])
        elif isinstance(event, Arguments):
            calls[-1][1] += event.text
        else:
            texts[event.field] += event.text
    return *texts.values(), calls


def parsed(name, parts, tools, **plan):
    reasoning, content, calls = read(name, parts, tools, **plan)
    return reasoning, content, [Call(tool, json.loads(arguments)) for tool, arguments in calls]
