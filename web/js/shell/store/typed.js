/** Small things that this tab keeps by key, such as what is typed into a form that is still open. */

import { keep, kept } from "./tab.js";

/** @param {string} key */
export function typed(key) {
  return kept("typed")?.[key];
}

/**
 * @param {string} key
 * @param {unknown} [value] With none, the key is dropped.
 */
export function keepTyped(key, value) {
  const { [key]: _, ...others } = kept("typed") ?? {};
  keep({ typed: value ? { ...others, [key]: value } : others });
}

/** @param {string} start Of the keys to drop. */
export function dropTyped(start) {
  keep({ typed: Object.fromEntries(Object.entries(kept("typed") ?? {}).filter(([key]) => !key.startsWith(start))) });
}

/**
 * Fills a form's fields as they were left, and keeps each change. A field goes by its place in the form.
 * @param {HTMLElement} form
 * @param {string} key
 * @returns {() => void} Keeps them as they are now.
 */
export function keepFields(form, key) {
  const fields = () => [...form.querySelectorAll("input")].filter(({ type }) => type !== "hidden" && type !== "file");
  const isTicked = (/** @type {HTMLInputElement} */ { type }) => type === "checkbox" || type === "radio";
  const left = typed(key) ?? [];
  fields().forEach((field, place) => place in left && Object.assign(field, { [isTicked(field) ? "checked" : "value"]: left[place] }));
  const save = () => keepTyped(key, fields().map((field) => (isTicked(field) ? field.checked : field.value)));
  form.addEventListener("input", save);
  return save;
}
