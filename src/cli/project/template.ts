/** The commands that build a project and run it, each as words parted by spaces. */
export interface Toolchain {
  readonly build: string;
  readonly run: string;
}

/** One language's project, as scripts/projects/ writes it. */
export interface Template {
  /** The name of the learner's file, and its two versions. */
  readonly source: string;
  readonly stubs: string;
  readonly solved: string;
  /** An example of a call that draws. */
  readonly draw: string;
  readonly files: Readonly<Record<string, string>>;
  readonly toolchains: readonly Toolchain[];
}

export const SETTINGS = "tangency.json";
export const REPORT = "tangency-report.html";
