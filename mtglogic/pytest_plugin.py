"""The name by which pytest and its users know the plugin."""

from mtglogic.frontends.pytest_plugin import pytest_addoption, pytest_collect_file, pytest_configure

__all__ = ["pytest_addoption", "pytest_collect_file", "pytest_configure"]
