/** Calendar days, written as 2026-12-25. The browser's time zone says only which one is today. */

import { language } from "./words.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} text */
export function isDay(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

/** @param {string} day From 0 for Monday. */
export function weekdayOf(day) {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/**
 * @param {string} day
 * @param {number} count
 */
export function daysAfter(day, count) {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** @param {string} day */
export function daysOfMonth(day) {
  const month = day.slice(0, 7);
  return Array.from({ length: 31 }, (_, at) => daysAfter(`${month}-01`, at)).filter((one) => one.startsWith(month));
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function nameDay(day, parts) {
  return new Date(day).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}

/** @param {number} time In UTC, where every day is equally long. */
function dayAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}
