// The built `ebertan studio`, on a project of its own, open in Chromium.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';

const patienceMs = 60_000;

// A test runs in the page's folder.
export const program = process.env.EBERTAN_PROGRAM ?? resolve('../../../build/bin/ebertan');

/** CTest takes status 77 for a skip. */
function lack(what: string): never {
  process.stderr.write(`This test needs ${what}\n`);
  process.exit(process.env.CI ? 1 : 77);
}

const chromiumFile =
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
    .find(existsSync) ?? lack('Chromium on PATH');

export interface Setup {
  /** What follows `ebertan studio`. A shipped scenario is worked on in the folder's `ebertan-studio/`. */
  arguments: string[];
  /** The arguments are then those of a game that has the studio attached. */
  isGame?: boolean;
  /** Written first, by their paths from the folder. */
  files?: Record<string, string | Uint8Array>;
}

export class Studio {
  private address = '';
  private interrupt: (() => Promise<unknown>) | null = null;

  constructor(
    readonly page: Page,
    /** Temporary, and the program's current folder. */
    readonly folder: string,
    private readonly setup: Setup,
  ) {}

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  write(path: string, contents: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), contents);
  }

  /** Returns the address that it prints. After `stop` it takes the same port again, with a new token. */
  async start(): Promise<string> {
    const port = this.address === '' ? '0' : new URL(this.address).port;
    const [command, ...words] = this.setup.isGame
      ? [join(dirname(program), 'studio_test_game'), ...this.setup.arguments]
      : [program, 'studio', ...this.setup.arguments, '--port', port, '--no-open'];
    const server = spawn(command, words, {
      cwd: this.folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await once(server, 'spawn');
    const ended = once(server, 'exit');
    this.interrupt = () => {
      server.kill('SIGTERM');
      return ended;
    };
    for await (const line of createInterface(server.stdout)) {
      if (line.includes('#token=')) {
        return (this.address = line.trim());
      }
    }
    throw new Error('ebertan studio ended without an address');
  }

  async stop(): Promise<void> {
    await this.interrupt?.();
    this.interrupt = null;
  }

  /** Asks the server as the page does, for a route of protocol/ such as `scene`. A body makes it a POST. */
  async ask(route: string, body?: unknown): Promise<Response> {
    const { origin, hash } = new URL(this.address);
    const response = await fetch(`${origin}/api/${route}`, {
      headers: { 'X-Ebertan-Token': hash.replace('#token=', '') },
      ...(body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) {
      throw new Error(`${route}: ${await response.text()}`);
    }
    return response;
  }
}

/** Tries `check` until it no longer throws. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await sleep(50);
  }
}

function troublesOf(page: Page): string[] {
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) {
      troubles.push(message.text());
    }
  });
  return troubles;
}

/** It fails too if the page leaves an error uncaught, or breaks its Content-Security-Policy. */
export async function withStudio(setup: Setup, test: (studio: Studio) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: chromiumFile,
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(patienceMs);
  const troubles = troublesOf(page);
  const studio = new Studio(page, mkdtempSync(join(tmpdir(), 'ebertan-test-')), setup);
  try {
    for (const [path, contents] of Object.entries(setup.files ?? {})) {
      studio.write(path, contents);
    }
    await page.goto(await studio.start());
    await test(studio);
  } finally {
    await browser.close();
    await studio.stop();
    rmSync(studio.folder, { recursive: true });
    assert.deepEqual(troubles, []); // first, as it is the likely cause of any other failure
  }
}
