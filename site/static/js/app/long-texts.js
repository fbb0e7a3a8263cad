// Python reads storage before every tap. Copying years of results across to it would be the cost.
const LONG = 20_000;
const handedOver = new Map();

function remember(key, text) {
  if (text?.length > LONG) handedOver.set(key, text);
  else handedOver.delete(key);
}

export const longTexts = {
  /** `true` stands for the text that Python has, if it is still the stored one. */
  getItem(key, hasIt) {
    const text = localStorage.getItem(key);
    if (hasIt && handedOver.get(key) === text) return true;
    remember(key, text);
    return text;
  },
  setItem(key, text) {
    localStorage.setItem(key, text);
    remember(key, text);
  },
  removeItem(key) {
    localStorage.removeItem(key);
    remember(key, null);
  },
};
