// scripts/listings/ writes each language's programs as parts. This puts one together.

type Part = readonly [code: string, lines?: Record<string, [first: number, last: number][]>];

export interface Programs {
  readonly parts: readonly Part[];
  /** The parts before the method, in it and after it. A pair's key is its two kinds. */
  readonly programs: Readonly<Record<string, readonly [number[], number[], number[]]>>;
  /** For JavaScript, the keys that the other languages have too. */
  readonly typed?: readonly string[];
}

/** Which program, and whether it takes the second shape first. */
export interface Source {
  readonly key: string;
  readonly swapped: boolean;
}

export interface Listing {
  readonly code: string;
  /** For each step's name, its lines, counted from 1. */
  readonly lines: Readonly<Record<string, readonly number[]>>;
  /** The line where the method starts, after the types. */
  readonly methodFrom: number;
  /** The line where its helpers start. */
  readonly helpersFrom: number;
}

const TWO_PARAMETERS = /(?<=[Ii]ntersects\(\s*)(\S[^,]*)(,\s*)([^)]*[^)\s,])/;

export function assemble({ parts, programs }: Programs, { key, swapped }: Source): Listing {
  const texts: string[] = [];
  const lines: Record<string, number[]> = {};
  const [, methodFrom, helpersFrom] = programs[key]!.map((section, place) => {
    const start = texts.length + 1;
    for (const index of section) {
      const [code, steps = {}] = parts[index]!;
      // No blank line stands just inside a class's braces.
      if (code === "}") texts.pop();
      for (const [name, ranges] of Object.entries(place === 1 ? steps : {}))
        for (const [from, to] of ranges)
          for (let line = from; line <= to; line++) (lines[name] ??= []).push(texts.length + line);
      texts.push(...code.split("\n"), ...(code.endsWith("{") ? [] : [""]));
    }
    return start;
  });
  const code = texts.join("\n").trimEnd();
  return {
    code: swapped ? code.replace(TWO_PARAMETERS, "$3$2$1") : code,
    lines,
    methodFrom: methodFrom!,
    helpersFrom: helpersFrom!,
  };
}
