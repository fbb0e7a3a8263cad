// The catalogue, for what is said without Python. It is laid out as app/core/translation.py says.
const words = () => window.threeDice?.language?.words;

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
const said = (message, values = {}) => filled(words()?.messages[message]?.[0] ?? message, values);

function counted(one, many, count) {
  const form = words()?.messages[one]?.[words().plural[count < 100 ? count : 100 + (count % 100)]];
  const figure = count.toLocaleString(document.documentElement.lang);
  return filled(form ?? (count === 1 ? one : many), { count: figure });
}

export { counted as ngettext, said as _ };
