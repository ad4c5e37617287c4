export const $ = (selector) => document.querySelector(selector);

export const pageOf = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/** Strings become text nodes, so nothing that anyone typed is ever read as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
