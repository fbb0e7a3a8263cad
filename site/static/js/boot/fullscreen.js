// Full screen, which another site's frame may forbid.
import { notice } from "./notice.js";

export const canFill = () =>
  Boolean(document.documentElement.requestFullscreen && document.fullscreenEnabled);

export function toggleFullscreen() {
  const where = self === top ? "here" : "inside this other site’s frame";
  const refused = () => notice(`Full screen is not allowed ${where}.`);
  if (document.fullscreenElement) document.exitFullscreen();
  else if (canFill()) document.documentElement.requestFullscreen().catch(refused);
  else refused();
}
