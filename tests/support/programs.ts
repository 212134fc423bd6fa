// Finds and runs the built programs.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Environment = Record<string, string>;

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

export function programPath(name = 'gomoku'): string {
  const path = resolve(process.env.GOMOKU_BIN ?? join(projectRoot, 'build/release/bin'), name);
  if (!existsSync(path)) throw new Error(`${path} is missing: run scripts/build, or set GOMOKU_BIN`);
  return path;
}

/** A running `gomoku`, which sees none of the caller's own GOMOKU_ variables. */
export function launch(args: string[], env: Environment = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GOMOKU_'));
  const child = spawn(programPath(), args, { env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A program that refuses its arguments exits without reading its input.
  child.stdin.on('error', () => {});

  const killWithUs = () => child.kill('SIGKILL');
  process.once('exit', killWithUs);
  /** The exit code; null after a signal. */
  const exited = new Promise<number | null>((done, fail) => child.once('close', done).once('error', fail));
  child.once('close', () => process.off('exit', killWithUs));
  return { child, output, exited };
}

/** Runs `gomoku` to its end. One that outlasts half a minute is killed, and has a null code. */
export async function runGomoku(
  args: string[],
  options: { env?: Environment; input?: string | Buffer } = {},
) {
  const { child, output, exited } = launch(args, options.env);
  child.stdin.end(options.input);
  const timer = setTimeout(() => child.kill('SIGKILL'), 30_000);
  const code = await exited;
  clearTimeout(timer);
  return { code, ...output };
}

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'gomoku-test-'));
export const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true });
