import pytest

from tests.ui.workshop.maker import Maker


@pytest.fixture
def maker(driver, quick_workshop):
    return Maker(driver, quick_workshop)
