"""The YAML tables that lie beside this module."""

from importlib.resources import files
from typing import Any

import yaml

from dure.catalog_files import Loader

PACKAGE = "dure_teams.search.statutes"


def table(path: str) -> Any:
    text = files(PACKAGE).joinpath(path).read_text("utf-8")
    return yaml.load(text, Loader)
