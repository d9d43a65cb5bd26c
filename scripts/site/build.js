// Builds the site: node scripts/site/build.js <folder> <micropip's wheel>. See build_site.py.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundlePage, bundleServiceWorker } from "./bundle.js";
import writeCardArt from "./cards.js";
import writeLicences from "./licences.js";
import writePython from "./python.js";

const [site, micropip] = process.argv.slice(2);

/**
 * The integrity hash of every file under a folder, by its path from there.
 * @param {string} folder
 */
async function hashesIn(folder) {
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    if ((await stat(join(folder, name))).isDirectory()) continue;
    const hash = createHash("sha256").update(await readFile(join(folder, name)));
    hashes[name.replaceAll("\\", "/")] = `sha256-${hash.digest("base64")}`;
  }
  return hashes;
}

if (existsSync(site) && (await readdir(site)).length && !existsSync(join(site, "builds"))) {
  console.error(`${site} holds other files; choose a new folder.`);
  process.exit(1);
}
await rm(site, { recursive: true, force: true });
const draft = join(site, "builds", "draft");
await mkdir(draft, { recursive: true });
await writeCardArt(draft);
await writeLicences(site);
const { runtime, catalogue } = await writePython(draft, micropip);
const scripts = await bundlePage(draft, runtime);
const page = await readFile("web/index.html", "utf8");

// A build's files lie under its hash, so that two builds can never be mixed.
const hashes = await hashesIn(draft);
const contents = JSON.stringify([hashes, page, catalogue]);
const id = createHash("sha256").update(contents).digest("hex").slice(0, 12);
const folder = `builds/${id}`;
await rename(draft, join(site, folder));

const preloads = scripts.map((name) => `<link rel="modulepreload" href="${folder}/${name}">`);
const filled = page
  .replaceAll("%BUILD%", folder)
  .replace("%PRELOADS%", preloads.join(""))
  .replace("%CATALOGUE%", catalogue);
await writeFile(join(site, "index.html"), filled);
await cp("web/public", site, { recursive: true });
const files = Object.entries(hashes).map(([name, hash]) => [`${folder}/${name}`, hash]);
await bundleServiceWorker(site, { id, files: Object.fromEntries(files) });
