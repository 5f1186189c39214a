"""The source of a live function, as it is to be compiled."""

import ast
import dis
import functools
import linecache
from collections.abc import Iterator
from types import CodeType, FunctionType


class CannotCompile(Exception):
    """Its one argument is the reason."""


def _codes_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_within(constant)


@functools.lru_cache(maxsize=8)
def _parsed(text: str) -> tuple[ast.Module, list[CodeType]]:
    return ast.parse(text), list(_codes_within(compile(text, "", "exec", dont_inherit=True)))


def definition_of(function: FunctionType) -> ast.FunctionDef:
    """A copy of the function's syntax tree."""
    code = function.__code__
    # A function that Dask has sent has lost its file's name, but its globals still have that.
    path = function.__globals__.get("__file__", "") if code.co_filename == "<dynamic-code>" else code.co_filename
    linecache.checkcache(path)
    try:
        tree, codes = _parsed("".join(linecache.getlines(path, function.__globals__)))
    except (SyntaxError, ValueError):
        tree, codes = _parsed("")
    # The file may have been edited since it was run, so its text counts only if it gives the very same code.
    for node in ast.walk(tree) if code in codes else ():
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)]) == code.co_firstlineno:
                return ast.parse(ast.unparse(node)).body[0]  # type: ignore[return-value]
    raise CannotCompile(f"The source of {function.__name__} is not at hand.")


def global_names(function: FunctionType) -> list[str]:
    """The global names that the function reads, at any depth."""
    instructions = (one for code in _codes_within(function.__code__) for one in dis.get_instructions(code))
    return list(dict.fromkeys(one.argval for one in instructions if one.opname == "LOAD_GLOBAL"))


def rename(definition: ast.FunctionDef, names: dict[str, str]) -> None:
    """Changes names wherever they stand, so an inner variable that hides one of them still does."""
    for node in ast.walk(definition):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)
        elif isinstance(node, ast.FunctionDef):
            node.name = names.get(node.name, node.name)
        elif isinstance(node, ast.alias) and (node.asname or node.name) in names:
            node.asname = names[node.asname or node.name]
