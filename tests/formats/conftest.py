import pytest

import aegean


@pytest.fixture
def read(tmp_path):
    """Reads `content` as a file of this name, and returns its documents."""

    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return aegean.read(path, **options).documents

    return read


@pytest.fixture
def written(tmp_path):
    """What a format makes of documents."""

    def written(documents, format):
        aegean.write(documents, tmp_path / "written", format)
        return (tmp_path / "written").read_bytes().decode()

    return written
