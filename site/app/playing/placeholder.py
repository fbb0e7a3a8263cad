"""What stands in for a page until storage has answered."""

from collections.abc import Callable
from typing import Generic, TypeVar

from app.core.device import Device
from app.core.messages import Close, Message, Open
from app.core.page import Next, Page
from app.playing.messages import PageShown
from threedice.frozen import replace

_M = TypeVar("_M", bound=Message)


class Placeholder(Page, Generic[_M], kw_only=True):
    waits_for: type[_M]
    make: Callable[[Device, _M], Next[Page]]
    queued: tuple[Message, ...] = ()  # a dialog is opened or closed once there is a page under it

    def update(self, message: Message) -> Next[Page]:
        if isinstance(message, Open | Close):
            return replace(self, queued=(*self.queued, message)), []
        if not isinstance(message, self.waits_for):
            return super().update(message)
        page, effects = self.make(self.device, message)
        for each in PageShown(), *self.queued:
            page, more = page.update(each)
            effects += more
        return page, effects
