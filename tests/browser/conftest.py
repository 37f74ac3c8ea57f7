import pytest
from chromium import start_chromium


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        driver.get("about:blank")
        yield driver
