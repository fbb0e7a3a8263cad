import pytest

from app.core.preferences import DECLARED
from support.tab import Store, Tab


@pytest.mark.parametrize("setting", DECLARED.values(), ids=DECLARED)
def test_a_preference_outlasts_a_reload_and_goes_with_an_export(setting):
    tab, value = Tab(Store(), "lcr/"), setting.values[-1]
    assert tab.model.preferences[setting.name] != value
    tab.send("Prefer", setting.name, str(value))
    assert tab.reload().model.preferences[setting.name] == value
    other = Tab(Store(), "centennial/").import_file(tab.export())
    assert other.model.preferences[setting.name] == value
