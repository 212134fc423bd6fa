// The command line of a benchmark or a soak: options that are positive numbers or text, and plain words.
import { parseArgs } from 'node:util';

export function readOptions<Options extends Record<string, number | string>>(
  usage: string,
  defaults: Options,
  known: string[] = [],
) {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: 'string' as const }]),
  );
  const flags = Object.entries(defaults).map(([name, value]) => `[--${name} ${value || 'TEXT'}]`);
  const help = `Usage: ${usage} ${flags.join(' ')}`;
  if (process.argv.includes('--help')) {
    console.log(help);
    process.exit(0);
  }
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const chosen: Record<string, unknown> = { ...defaults };
    for (const [name, text] of Object.entries(values)) {
      const numeric = typeof defaults[name] === 'number';
      if (numeric && !(Number(text) > 0)) throw new Error(`--${name} needs a positive number`);
      chosen[name] = numeric ? Number(text) : text;
    }
    const stranger = positionals.find((word) => !known.includes(word));
    if (stranger) throw new Error(`Unknown argument '${stranger}'`);
    return { ...(chosen as Options), words: positionals };
  } catch (error) {
    console.error(`${(error as Error).message}\n${help}`);
    return process.exit(2);
  }
}
