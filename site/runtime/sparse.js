// Most of Python's memory is zeros. Leaving those pages out makes a snapshot quicker to read.
const PAGE = 65_536;

/** The length, one byte for each page saying whether it is kept, then the kept pages. */
export function withoutZeros(bytes) {
  const pages = [];
  for (let at = 0; at < bytes.length; at += PAGE) pages.push(bytes.subarray(at, at + PAGE));
  const kept = Uint8Array.from(pages, (page) => page.some(Boolean));
  return new Blob([Uint32Array.of(bytes.length), kept, ...pages.filter((_, i) => kept[i])]);
}

export function withZeros(buffer) {
  const bytes = new Uint8Array(new Uint32Array(buffer, 0, 1)[0]);
  const kept = new Uint8Array(buffer, 4, Math.ceil(bytes.length / PAGE));
  let rest = new Uint8Array(buffer, 4 + kept.length);
  kept.forEach((isKept, i) => {
    if (!isKept) return;
    bytes.set(rest.subarray(0, PAGE), i * PAGE);
    rest = rest.subarray(PAGE);
  });
  return bytes;
}
