"""Taps that carry their own times. The browser counts each as a first one."""

import time


class Finger:
    def __init__(self, phone):
        self.page = phone.page
        self.client = self.page.context.new_cdp_session(self.page)
        self.now = 0

    def over(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.now = max(self.now + 1, time.time())
        return self

    def tap(self, times=1, every=0.2):
        for _ in range(times):
            self.now += every
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self.now}
                self.client.send("Input.dispatchMouseEvent", event | self.place)
        return self

    def is_on(self):
        find = "({ x, y }) => document.elementFromPoint(x, y).closest('button, a')?.textContent"
        return self.page.evaluate(find, self.place)
