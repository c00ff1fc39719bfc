// node run_test.js FILE: runs a test that is written in TypeScript, which not every Node.js can do by itself.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import process from 'node:process';
import { URL } from 'node:url';

const { outputFiles } = buildSync({
  entryPoints: [process.argv[2]],
  bundle: true,
  platform: 'node',
  format: 'esm',
  external: ['playwright-core'],
  write: false,
});
const { status } = spawnSync(process.execPath, ['--input-type=module'], {
  cwd: new URL('.', import.meta.url),
  input: outputFiles[0].text,
  stdio: ['pipe', 'inherit', 'inherit'],
});
process.exit(status ?? 1);
