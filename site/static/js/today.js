// The player's own calendar. Python's copy of the time zone would not follow a traveller.

/** The date as YYYY-MM-DD, and the minutes east of Greenwich. */
export function today() {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return [day.toISOString().slice(0, 10), -Math.round(now.getTimezoneOffset())];
}
