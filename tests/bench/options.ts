// The command line of a benchmark or a soak: options that are positive numbers, and plain words.
import { parseArgs } from 'node:util';

export function readOptions<Name extends string>(
  usage: string,
  defaults: Record<Name, number>,
  known: string[] = [],
) {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: 'string' as const }]),
  );
  const flags = Object.entries(defaults).map(([name, value]) => `[--${name} ${value}]`);
  const help = `Usage: ${usage} ${flags.join(' ')}`;
  if (process.argv.includes('--help')) {
    console.log(help);
    process.exit(0);
  }
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const numbers = { ...defaults };
    for (const [name, text] of Object.entries(values)) {
      if (!(Number(text) > 0)) throw new Error(`--${name} needs a positive number`);
      numbers[name as Name] = Number(text);
    }
    const stranger = positionals.find((word) => !known.includes(word));
    if (stranger) throw new Error(`Unknown argument '${stranger}'`);
    return { ...numbers, words: positionals };
  } catch (error) {
    console.error(`${(error as Error).message}\n${help}`);
    return process.exit(2);
  }
}
