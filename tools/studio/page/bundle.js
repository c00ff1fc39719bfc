// node bundle.js FOLDER: writes the page there, with the licences of the libraries that it holds.
import { build } from 'esbuild';
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('.', import.meta.url));

function librariesIn(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => resolve(source, folder));
}

function licenceOf(library) {
  const { name, version } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'));
  const file = readdirSync(library).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined) {
    throw new Error(`${name} has no licence file, so it cannot be shipped`);
  }
  return `==== ${name} ${version} ====\n\n${readFileSync(join(library, file), 'utf8').trim()}\n`;
}

if (process.argv.length !== 3) {
  process.stderr.write('usage: node bundle.js FOLDER\n');
  process.exit(2);
}
const folder = resolve(process.argv[2]);

const { metafile } = await build({
  absWorkingDir: source,
  entryPoints: { studio: 'src/main.tsx' },
  outdir: folder,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.woff2': 'file' },
  minify: true,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
}).catch(() => process.exit(1)); // it has printed why

writeFileSync(join(folder, 'licences.txt'), librariesIn(metafile).map(licenceOf).join('\n'));
for (const file of ['icon.svg', 'index.html']) {
  copyFileSync(join(source, file), join(folder, file));
}
