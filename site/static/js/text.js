// The catalogue, for what is said without Python. The build puts translations on the page.
const words = JSON.parse(document.documentElement.dataset.words ?? "{}");

const said = (message, values = {}) =>
  (words[message] ?? message).replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
const counted = (one, many, count) => said(count === 1 ? one : many, { count });

export { counted as ngettext, said as _ };
