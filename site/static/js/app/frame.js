/** For work that must not hold up the answer to a tap. A hidden page has no frames, and skips it. */
export function afterTheFrame(then) {
  if (!document.hidden) requestAnimationFrame(() => setTimeout(then, 1));
}
