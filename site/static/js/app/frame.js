const LAST_IN_LINE = 1; // ms; with no delay it would go ahead of tasks that the frame has posted

/** For work that must not hold up the answer to a tap. A hidden page has no frames, and skips it. */
export function afterTheFrame(then) {
  if (!document.hidden) requestAnimationFrame(() => setTimeout(then, LAST_IN_LINE));
}
