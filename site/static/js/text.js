// The catalogue, for what is said without Python. It is laid out as app/core/translation.py says.
const words = () => window.threeDice?.language?.words?.messages;

export function _(message, values = {}) {
  const text = words()?.[message]?.[0] ?? message;
  return text.replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
}
