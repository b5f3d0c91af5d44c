import os

import pytest

from aegean import ai
from tests.ai.stand_in import StandIn


@pytest.fixture(autouse=True)
def no_keys_or_choices(monkeypatch):
    for name in list(os.environ):
        if name.startswith("AEGEAN_AI_") or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)


@pytest.fixture
def server():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def other_server():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def client(server):
    return ai.connect(base_url=server.url, model="tiny", cache=False)
