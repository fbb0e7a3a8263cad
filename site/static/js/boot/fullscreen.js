// Full screen, which another site's frame may forbid.

import { _ } from "../text.js";
import { notice } from "./notice.js";

export const canFill = () =>
  Boolean(document.documentElement.requestFullscreen && document.fullscreenEnabled);

export function toggleFullscreen() {
  const why =
    self === top
      ? _("Full screen is not allowed here.")
      : _("Full screen is not allowed inside this other site’s frame.");
  const refused = () => notice(why);
  if (document.fullscreenElement) document.exitFullscreen();
  else if (canFill()) document.documentElement.requestFullscreen().catch(refused);
  else refused();
}
