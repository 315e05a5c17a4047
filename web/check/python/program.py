"""Sorts a file's top-level statements into those a solution needs and the rest."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, ModuleType

FILE_NAME = "<solution>"
IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(eq=False)
class Statement:
    """A top-level statement, compiled on its own so that it can be left out."""

    node: ast.stmt
    code: CodeType

    @property
    def bound_names(self) -> set[str]:
        """The names that it defines, imports or plainly assigns."""
        if isinstance(self.node, DEFINITIONS):
            return {self.node.name}
        if isinstance(self.node, IMPORTS):
            return {(name.asname or name.name).split(".")[0] for name in self.node.names}
        if isinstance(self.node, ast.Assign):
            names = [name.id for name in self.node.targets if isinstance(name, ast.Name)]
            return set(names) if len(names) == len(self.node.targets) else set()
        return set()

    @property
    def is_definition(self) -> bool:
        """Whether it only defines a function or a class, and runs none."""
        if isinstance(self.node, ast.Assign):
            return isinstance(self.node.value, ast.Lambda)
        return isinstance(self.node, DEFINITIONS)

    def calls(self, names: set[str]) -> bool:
        """Whether a call to one of `names` is written anywhere in it."""
        callees = (call.func for call in ast.walk(self.node) if isinstance(call, ast.Call))
        return any(isinstance(name, ast.Name) and name.id in names for name in callees)


class Program:
    """A learner's file. Making one raises whatever compiling it raises."""

    def __init__(self, source: str) -> None:
        compile(source, FILE_NAME, "exec")
        statements = [
            Statement(node, compile(ast.Module([node], []), FILE_NAME, "exec"))
            for node in ast.parse(source).body
        ]
        solutions = [each for each in statements if "solution" in each.bound_names]
        self.redefined_on = solutions[-1].node.lineno if len(solutions) > 1 else None
        callers = names_that_reach_solution(statements)
        self.skipped = [
            each
            for each in statements
            if each.calls(callers) and not each.is_definition and each not in solutions
        ]
        self.kept = without_unused_data([s for s in statements if s not in self.skipped])
        self.missing_modules: dict[str, str] = {}
        """For each name that a failed import would have bound, the module."""

    def skip(self, statement: Statement, error: BaseException | None = None) -> None:
        """Leaves out a statement, which may have raised `error`."""
        self.kept.remove(statement)
        self.skipped.append(statement)
        if module := self.missing_module(error):
            self.missing_modules |= dict.fromkeys(statement.bound_names, module)

    def missing_module(self, error: BaseException | None) -> str | None:
        """The module whose absence caused `error`, if that is what caused it."""
        if isinstance(error, ModuleNotFoundError):
            return error.name
        if isinstance(error, NameError) and error.name:
            return self.missing_modules.get(error.name)
        return None


def new_namespace() -> dict[str, object]:
    """The globals of an empty module, which is not `__main__`."""
    # Registered, because `dataclass` looks a class's module up by name.
    module = sys.modules["solution"] = ModuleType("solution")
    return vars(module)


def names_that_reach_solution(statements: list[Statement]) -> set[str]:
    """`solution`, and every function that calls it, however indirectly."""
    names = {"solution"}
    definitions = [each for each in statements if each.is_definition]
    while True:
        callers = {name for d in definitions if d.calls(names) for name in d.bound_names}
        if callers <= names:
            return names
        names |= callers


def without_unused_data(statements: list[Statement]) -> list[Statement]:
    """Drops assignments that nothing reads: test data can be slow to build every time."""
    kept = list(statements)
    for statement in reversed(statements):
        names = statement.bound_names
        if isinstance(statement.node, ast.Assign) and names and "solution" not in names:
            others = (other.code for other in kept if other is not statement)
            if all(names.isdisjoint(global_names(code)) for code in others):
                kept.remove(statement)
    return kept


def global_names(code: CodeType) -> Iterator[str]:
    """The globals and attributes that `code` and the functions in it mention."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant)
