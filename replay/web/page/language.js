// Every text on a page comes through here. The English is written where it is
// used, and is the key to the Brazilian Portuguese in a part's texts.json.

/** A place for a value, such as {name}. */
const PLACE = /\{(\w+)\}/g;

/** @type {{page: Record<string, string>, terms: Record<string, string>}} */
const catalogue = JSON.parse(document.getElementById("texts")?.textContent ?? "");

/** Keeps a choice of language for this server's other pages, and returns the latest. @param {string | null} asked */
function chosen(asked) {
  if (location.protocol === "file:") return asked; // a saved page leads to no other
  try {
    if (asked) localStorage.setItem("gladcode-language", asked);
    return localStorage.getItem("gladcode-language");
  } catch {
    return asked; // the browser keeps nothing for this page
  }
}

/** The latest "?lang=" in an address decides, or else the first of the two that the browser asks for. */
export const language = [chosen(new URLSearchParams(location.search).get("lang")), ...navigator.languages]
  .find((tag) => /^(en|pt)\b/.test(tag ?? ""))?.startsWith("pt") ? "pt-BR" : "en";
document.documentElement.lang = language;

/** @param {string} english */
function lookUp(english) {
  if (language === "en") return english;
  if (!Object.hasOwn(catalogue.page, english)) console.error(`The catalogue lacks: ${english}`);
  return catalogue.page[english] ?? english;
}

/** @type {(text: string, values: Record<string, string | number>) => string} */
const filledIn = (text, values) => text.replace(PLACE, (_, name) => String(values[name]));

/**
 * Returns a text in the page's language.
 * @param {string} english A literal in double quotes, which is how the catalogue's test finds it.
 * @param {Record<string, string | number>} [values] For its places, such as {name}.
 */
export const t = (english, values) => (values ? filledIn(lookUp(english), values) : lookUp(english));

/**
 * Returns a text whose places hold elements, as children for one.
 * @template Value
 * @param {string} english
 * @param {Record<string, Value>} values
 */
export const rich = (english, values) => lookUp(english).split(PLACE).map((piece, i) => (i % 2 ? values[piece] : piece));

/**
 * Decimals keep their point in both languages, as in logs and programs, so thousands never get one.
 * @param {number} n
 */
export const whole = (n) => n.toLocaleString("en").replaceAll(",", language === "en" ? "," : "\u202f");

/**
 * Returns the text that fits a number, with the number in its {n}.
 * @param {number} n
 * @param {string} one
 * @param {string} other
 */
export const plural = (n, one, other) => filledIn(lookUp(n === 1 ? one : other), { n: whole(n) });

/** @typedef {string | Record<"en" | "pt-BR", string>} Message What Go says: one text for every language, or one for each. */

/** Returns a message in the page's language. @param {Message} message */
export const say = (message) => (typeof message === "string" ? message : message[language]);

/** Returns a key from data, such as an ability's name, in the page's language. @param {string} key */
export const term = (key) => (language !== "en" && Object.hasOwn(catalogue.terms, key) ? catalogue.terms[key] : key);

/** Translates markup that Go wrote: an element gets the text that its data-t names, with its other data as the values. */
export function translateMarkup() {
  for (const element of document.querySelectorAll("[data-t]")) {
    const values = /** @type {Record<string, string>} */ (/** @type {HTMLElement} */ (element).dataset);
    element.textContent = filledIn(lookUp(values.t), values);
  }
}

/** Returns the button that loads the same address in the other language. */
export function languageSwitch() {
  const [tag, name] = language === "en" ? ["pt", "Português"] : ["en", "English"];
  const button = Object.assign(document.createElement("button"), { className: "icon language", lang: tag, title: name, textContent: tag.toUpperCase() });
  button.setAttribute("aria-label", name);
  button.addEventListener("click", () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", tag);
    location.replace(address);
  });
  return button;
}
