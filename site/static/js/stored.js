// The little that scripts keep in storage. Python owns the rest, and reports a refusal.
export const PREFIX = "threedice:";

export function stored(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function store(key, value, area = "localStorage") {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
