import { execFileSync } from "node:child_process";
import { onPath } from "./onPath.mjs";

/** Installs Debian's `packages` unless all of `programs` are there. Where it cannot, it says what is needed. */
export function need(programs, packages) {
  if (programs.every(onPath)) return;
  const install = ["install", "--yes", "--no-install-recommends", ...packages];
  if (process.getuid?.() !== 0 || !onPath("apt-get"))
    throw new Error(`This needs ${programs.join(", ")}. On Debian: sudo apt-get ${install.join(" ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [["update"], install])
    execFileSync("apt-get", args, { env, stdio: ["ignore", "ignore", "inherit"] });
}
