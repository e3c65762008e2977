import pytest

from browser.drivers import Chromium, WebKit
from browser.gallery import Gallery

# Each browser's tests stay in one process, so that each is started once.
BROWSERS = [
    pytest.param(driver, id=name, marks=pytest.mark.xdist_group(name))
    for name, driver in [("chromium", Chromium), ("webkit", WebKit)]
]


@pytest.fixture(scope="session", params=BROWSERS)
def tab(request):
    driver = request.param()
    yield Gallery(driver)
    driver.close()


@pytest.fixture
def gallery(tab):
    """The page on a manual clock. Whatever a test did, the scene must come to rest, and nothing may have thrown."""
    if not tab.run("() => 'manualClock' in window"):
        tab.load()
        tab.stop_clock()
    yield tab
    tab.up()
    tab.run("() => { for (const { id } of document.querySelectorAll('.pill :checked')) window[id].click() }")
    tab.settle()
    assert tab.run("() => errors.splice(0)") == []
