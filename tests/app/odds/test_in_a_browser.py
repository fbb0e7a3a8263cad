from playwright.sync_api import expect


def test_an_estimate_settles_and_then_nothing_runs(new_phone):
    watch = """{
      window.pending = new Set();
      const later = window.setTimeout, cancel = window.clearTimeout;
      window.setTimeout = (call, wait, ...rest) => {
        const id = later(() => { pending.delete(id); call(...rest); }, wait);
        return pending.add(id) && id;
      };
      window.clearTimeout = (id) => { pending.delete(id); cancel(id); };
    }"""
    page = new_phone(watch).open("lcr/?players=3&chips=2").switch("Show the odds").page
    expect(page.locator("#odds-note")).to_have_text("An estimate, ±1 point.")
    expect(page.locator(".chance").first).to_contain_text("≈")
    page.wait_for_function("() => pending.size === 0 && document.getAnimations().length === 0")
