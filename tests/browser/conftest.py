import pytest
from browsers import start_chromium


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        with start_chromium() as driver:
            driver.get("about:blank")
            yield driver
