"""What the page gets from Python: JSON calls in the worker."""

import importlib
import json

from scorer.core import registry


def extend(archive: str) -> None:
    """Lets the scorer and each instrument find the rest of their modules in a further zip."""
    for package in ("scorer", *registry.PACKAGES.values()):
        importlib.import_module(package).__path__.append(f"{archive}/{package.replace('.', '/')}")


def rehearse() -> None:
    """Loads what a first score needs, for the snapshot that later visits start from."""
    registry.part(registry.default_id(), "page.results").rehearse()
    importlib.import_module(f"{__name__}.history")


def call(method: str, params_json: str) -> str:
    """A method is MODULE.NAME in this package, or PACKAGE.MODULE.NAME in another's `page`."""
    *owner, place, name = method.split(".")
    package = registry.PACKAGES.get(owner[0], f"scorer.{owner[0]}") + ".page" if owner else __name__
    module = importlib.import_module(f"{package}.{place}")
    try:
        return json.dumps({"value": module.METHODS[name](**json.loads(params_json))})
    except ValueError as error:
        return json.dumps({"error": {"code": getattr(error, "code", "bad-input"), "message": str(error)}})
