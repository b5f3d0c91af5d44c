"""A pytest kit that checks a plugin against Aegean's protocols."""

import pytest

pytest.register_assert_rewrite("aegean.testing.checks")

from aegean.testing.checks import PluginChecks  # noqa: E402

__all__ = ["PluginChecks"]
