// Installs the packed library in small real sites outside the checkout, builds them and drives them in Chromium.
// node test/hosts/run.mjs [host…] [--keep]    --keep leaves the sites, with screenshots, in their temporary folder.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs, promisify } from "node:util";
import { chromium } from "playwright";
import { launchOptions } from "../support/chromium.mjs";
import { serve } from "../support/site.mjs";
import { checkApp, checkDocsSite, checkSite } from "./checks.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));

const addReadmeExample = async (site) => {
  const [, example] = /```tsx\r?\n(.*?)```/s.exec(await readFile(join(root, "README.md"), "utf8"));
  await writeFile(join(site, "src/App.tsx"), example);
};
async function copyScript(site) {
  assert.ok(!existsSync(join(site, "node_modules/three")), "The optional peers were installed.");
  await cp(join(site, "node_modules/tangency/dist/element/index.js"), join(site, "tangency.js"));
}
const build = (site) => run(site, "npm", "run", "build");
const buildApp = (site) => addReadmeExample(site).then(() => build(site));

// Slowest first, since two are prepared at a time.
const HOSTS = {
  docusaurus: { build, output: "build", check: checkDocsSite },
  git: { folder: "vite", fromGit: true, build: buildApp, output: "dist", check: checkApp },
  starlight: { build, output: "dist", check: checkSite },
  next: { build, output: "out", check: checkSite },
  vite: { build: buildApp, output: "dist", check: checkApp },
  html: { build: copyScript, output: ".", check: (...site) => checkSite(...site, { placeholder: false }) },
};

// The settings of an outer `npm run` would point the inner npm back at the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_config_local_prefix|npm_package_|GIT_)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  NEXT_TELEMETRY_DISABLED: "1",
  ASTRO_TELEMETRY_DISABLED: "1",
  NO_UPDATE_NOTIFIER: "1",
};

async function run(cwd, command, ...args) {
  try {
    await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26, timeout: 900_000 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

async function pack(scratch) {
  await run(root, "npm", "pack", "--pack-destination", scratch);
  return join(
    scratch,
    (await readdir(scratch)).find((file) => file.endsWith(".tgz")),
  );
}

/** A repository of the working tree as it stands, so that uncommitted changes are tested too. */
async function gitUrl(scratch) {
  const repository = join(scratch, "tangency.git");
  const git = (...args) => run(root, "git", `--git-dir=${repository}`, `--work-tree=${root}`, ...args);
  await run(scratch, "git", "init", "--bare", repository);
  await git("add", "--all");
  await git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Snapshot",
  );
  return `git+${pathToFileURL(repository).href}`;
}

async function testHost(name, { scratch, tarball, browser, keep }) {
  const host = HOSTS[name];
  const site = join(scratch, name);
  await cp(join(root, "test/hosts", host.folder ?? name), site, { recursive: true });
  const library = host.fromGit ? await gitUrl(scratch) : tarball;
  await run(site, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", library);
  await host.build(site);
  const server = await serve(join(site, host.output));
  const snap = (page, label) => keep && page.screenshot({ path: `${site}-${label}.png`, fullPage: true });
  await host.check(browser, server.origin, snap).finally(server.close);
}

const { values, positionals } = parseArgs({ options: { keep: { type: "boolean" } }, allowPositionals: true });
const queue = positionals.length > 0 ? positionals : Object.keys(HOSTS);
const unknown = queue.find((name) => !Object.hasOwn(HOSTS, name));
if (unknown) {
  console.error(`There is no host "${unknown}". The hosts are ${Object.keys(HOSTS).join(", ")}.`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions);
const scratch = await mkdtemp(join(tmpdir(), "tangency-hosts-"));
try {
  const shared = { scratch, tarball: await pack(scratch), browser, keep: values.keep };
  const work = async () => {
    for (let name; (name = queue.shift());) {
      const start = performance.now();
      try {
        await testHost(name, shared);
        console.log(`ok      ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
      } catch (error) {
        console.error(`FAILED  ${name}\n${error.stack}`);
        process.exitCode = 1;
      }
    }
  };
  await Promise.all([work(), work()]);
} finally {
  await browser.close();
  if (values.keep) console.log(`The sites and screenshots are in ${scratch}`);
  else await rm(scratch, { recursive: true, force: true });
}
