import pytest

from tests.annotation.passages import ANABASIS, JOHN


@pytest.fixture
def texts(tmp_path):
    """A folder of four different texts."""
    folder = tmp_path / "texts"
    (folder / "Ξενοφῶν").mkdir(parents=True)
    for number, name in enumerate(["a.txt", "b.txt", "c.txt", "Ξενοφῶν/a.txt"], 1):
        (folder / name).write_text(f"{ANABASIS}\n" + f"{JOHN}\n" * number, "utf-8")
    return folder
