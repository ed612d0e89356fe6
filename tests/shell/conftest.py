import pytest
from harness import open_app


@pytest.fixture
def app(tmp_path):
    app = open_app(tmp_path / "home")
    yield app
    app.profile.close()
