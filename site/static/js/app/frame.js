/** For work that must not hold up the answer to a tap. A hidden page has no frames, and skips it. */
export function afterTheFrame(then) {
  // The first timer is due before the frame ends, and may go ahead of tasks that the frame posts.
  if (!document.hidden) requestAnimationFrame(() => setTimeout(() => setTimeout(then)));
}
