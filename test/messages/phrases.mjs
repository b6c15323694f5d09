// Finds what a lesson can say, by reading its source.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

const TAGS = /(^|\.)say$|^(refusal|damaged)$/;
const hasWords = (text) => /[a-z]{2}/.test(text);
/** Not a class list, a style, TeX or a name. */
const isSentence = (text) =>
  /^[A-Z][a-z]+$|[A-Za-z]{2}[,.:]? [A-Za-z]/.test(text) &&
  !/tangency-|\\|\(prefers|^(Draco|Meshopt|Files)$/.test(text);

/** The texts that are handed to `say` or are sentences, and all the other strings, in a file and those that it imports from `within`. */
export function stringsIn(
  file,
  within,
  found = { said: new Set(), sentences: new Set(), all: new Set(), files: new Set() },
) {
  if (found.files.has(file)) return found;
  found.files.add(file);
  (function visit(node) {
    const isPath =
      ts.isImportDeclaration(node.parent ?? node) ||
      node.parent?.expression?.kind === ts.SyntaxKind.ImportKeyword;
    if (ts.isStringLiteral(node) && isPath) {
      const path = join(dirname(file), node.text);
      if (node.text.startsWith(".") && within.test(path) && /(?<!ko|generated)\.tsx?$/.test(path))
        stringsIn(path, within, found);
    } else if (ts.isStringLiteral(node) || ts.isJsxText(node)) {
      found.all.add(node.text);
      if (isSentence(node.text)) found.sentences.add(node.text);
    } else if (ts.isTaggedTemplateExpression(node) && TAGS.test(node.tag.getText())) {
      const { head, text, templateSpans = [] } = node.template;
      const english =
        (head?.text ?? text) + templateSpans.map(({ literal }, i) => `{${i}}${literal.text}`).join("");
      if (hasWords(english)) found.said.add(english);
    }
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  return found;
}

/** What the frame looks up in a definition. */
export const textsOfPreset = ({ description, shapes, dials = {} }) =>
  [
    description,
    ...Object.entries(shapes).map(([id, { label = id }]) => label),
    ...Object.values(dials).map(({ label }) => label),
  ].filter(hasWords);

/** `texts` are those of its definition, which may have been joined from the source's sentences. */
export function phrasesNeeded({ said, sentences }, texts) {
  const whole = [...sentences].filter((sentence) => !texts.some((text) => text.endsWith(`. ${sentence}`)));
  return [...new Set([...texts, ...said, ...whole])];
}
