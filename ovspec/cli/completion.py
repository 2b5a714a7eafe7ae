import argparse

import shtab

from ovspec.cli import make_parser


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", type=str.lower, choices=shtab.SUPPORTED_SHELLS)


def run(args: argparse.Namespace) -> None:
    print(shtab.complete(make_parser(), args.shell))
