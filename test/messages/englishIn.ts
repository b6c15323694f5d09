const CODE = "code, pre, kbd, math, style, .tangency-code, .tangency-editor";
/** Functions and units, keys, languages, and code that a sentence quotes. */
const NOT_ENGLISH =
  /\b(abs|cos|det|max|min|rad|sin|tan|Alt|Ctrl|Esc|Shift|Tab|JavaScript|Python|draw\.\w+\(.*?\)|[a-z]+[A-Z])(?![a-z])/g;

/** An exercise's shapes go by the names of its function's parameters. */
const parametersIn = (root) =>
  /function \w+\((.*?)\)/.exec(root.querySelector(".tangency-editor")?.textContent)?.[1].split(", ") ?? [];

/** The texts under an element, shown or spoken, that have an English word outside code. */
export function englishIn(root) {
  const texts = [...root.querySelectorAll("*")]
    .filter((element) => !element.closest(CODE))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    ]);
  const names = parametersIn(root);
  const wordsIn = (text) => text.replaceAll(NOT_ENGLISH, "").match(/[A-Za-z][a-z]{2,}/g) ?? [];
  return [...new Set(texts)].filter((text) => wordsIn(text).some((word) => !names.includes(word)));
}
