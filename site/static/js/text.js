// The catalogue, for what is said without Python. Each message has a list of its forms.
const words = () => window.threeDice?.language?.words;

export function _(message, values = {}) {
  const text = words()?.[message]?.[0] ?? message;
  return text.replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
}
