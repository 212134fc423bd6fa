// Reaches a data folder's database from outside the server, with the sqlite3 program.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export function runSql(data: string, script: string): string {
  const args = ['-bail', '-cmd', '.timeout 10000', join(data, 'gomoku.db')];
  return execFileSync('sqlite3', args, { input: script, encoding: 'utf8' }).trim();
}
