import {
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { MATH_NAMES } from "./evaluate.ts";
import { VOCABULARY } from "./vocabulary.ts";

/** What a prop is first written with: a value that is valid, so that the figure shows it at once. */
const SAMPLES = {
  "={[0, 0, 0]}": "center position origin start vertex a rotation",
  "={[1, 0, 0]}": "direction end from b move",
  "={[0, 1, 0]}": "normal to c",
  "={[0.5, 0.5, 0.5]}": "halfSize",
  "={[-1, -1, -1]}": "min",
  "={[1, 1, 1]}": "max",
  "={[0, 0, 0, 1]}": "quaternion",
  "={[[0, 0, 0], [1, 0, 0], [0, 1, 0]]}": "points vertices",
  "={[0, 1, 2]}": "indices",
  "={0}": "distance offset time",
  "={0.5}": "radius",
  "={1}": "length scale step",
  "={400}": "height",
  "={false}": "reveal readout marks grid visible",
  "={{ position: [4, 3, 8] }}": "camera",
  '={["${a}", "${b}"]}': "between",
  '="${teal}"': "color",
  '="${xy}"': "plane",
  '="${cpp}"': "codeLanguage",
  '="${}"': "id label body tex description panel children",
};

/** A prop with no sample is a flag. */
function written(tag: string, prop: string): string {
  if (tag === "Marks") return 'marks={[{ kind: "point", tone: "hit", at: [0, 0, 0] }]}';
  return prop + (Object.entries(SAMPLES).find(([, props]) => props.split(" ").includes(prop))?.[0] ?? "");
}

function tagCompletion(name: string): Completion {
  const { needs, kind } = VOCABULARY.get(name)!;
  const opening = [name, ...needs.map((prop) => written(name, prop)), ...(kind ? ["draggable"] : [])].join(
    " ",
  );
  const holdsMore = ["Figure", "group", "Label"].includes(name);
  return snippetCompletion(holdsMore ? `${opening}>\${}</${name}>` : `${opening} />`, { label: name });
}

/** An opening tag up to the name of a prop that is being typed. */
const IN_TAG = /^<(\w+)((?:\s+\w+(?:=(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\}))?)*)\s+(\w*)$/;

/** Offers our tags after `<`, a tag's own props inside it, and the members of `Math`. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(0, pos);
  const [, lead = "", typed = ""] = /(<|Math\.)?(\w*)$/.exec(before.slice(-40))!;
  const offer = (options: Completion[]): CompletionResult => ({
    from: pos - typed.length,
    options,
    validFor: /^\w*$/,
  });
  // The name of a tag that is already there is only being changed.
  if (lead === "<")
    return offer(
      [...VOCABULARY.keys()].map(
        /^\w* +[\w/]/.test(state.sliceDoc(pos, pos + 40)) ? (label) => ({ label }) : tagCompletion,
      ),
    );
  if (lead) return offer(MATH_NAMES.map((label) => ({ label })));
  const [, name = "", others = ""] = IN_TAG.exec(before.slice(before.lastIndexOf("<"))) ?? [];
  const word = VOCABULARY.get(name);
  if (!word || !(typed || explicit)) return null;
  const unused = word.takes.filter((prop) => !new RegExp(`\\s${prop}(=|\\s|$)`).test(others));
  return offer(unused.map((label) => snippetCompletion(written(name, label), { label })));
}
