from support.tab import Store, Tab


def test_the_loop_draws_the_home_page_in_the_readers_language_and_stores_nothing():
    tab = Tab(store := Store(), "")
    assert "Today’s daily" in tab.text("table")
    assert "Tagesspiel" in tab.speak("de").text("table")
    assert store == {}
