// Writes the client's wire types from docs/schemas. Run `npx tsx client-web/build/wire-types.ts` after changing those.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

const SCHEMAS = new URL('../../docs/schemas/', import.meta.url);
const SUFFIX = '.schema.json';
export const WIRE_TYPES = fileURLToPath(new URL('../src/core/protocol.generated.ts', import.meta.url));

const BANNER = `// Every body and message of the protocol, generated from docs/schemas.
// Do not edit: run \`npx tsx client-web/build/wire-types.ts\`.
/* eslint-disable @typescript-eslint/no-empty-object-type */`;

/** Other clients may leave out these objects' fields. The server and this client always send them all. */
const SENT_WHOLE = ['Setup', 'Clock', 'SettingsHandicap'];

const pascal = (name: string): string =>
  name.replace(/(?:^|[-_])(.)/g, (_, letter: string) => letter.toUpperCase());

/** `room-server` and `state` give `RoomServerState`. Common values take no prefix. */
const typeName = (file: string, definition: string): string =>
  (file === 'common' ? '' : pascal(file)) + pascal(definition);

/** Points each reference into one shared list of definitions, and keeps the bounds that a type can state. */
function readSchema(file: string): JSONSchema {
  return JSON.parse(readFileSync(new URL(file + SUFFIX, SCHEMAS), 'utf8'), (key, node) => {
    if (key === '$ref') {
      const [target, definition] = node.split('#/$defs/');
      return `#/$defs/${typeName(target.replace(SUFFIX, '') || file, definition)}`;
    }
    if (node?.type === 'integer' && node.minimum === 0 && node.maximum === 1) return { enum: [0, 1] };
    if (node?.type === 'array' && node.minItems !== node.maxItems) {
      delete node.minItems;
      delete node.maxItems;
    }
    // Beside `properties` it only says which of them may be absent.
    if (node?.properties) delete node.anyOf;
    return node;
  });
}

function whole(schema: JSONSchema): JSONSchema {
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map(whole) };
  return { ...schema, required: Object.keys(schema.properties ?? {}) };
}

function readDefinitions(): Record<string, JSONSchema> {
  const definitions: Record<string, JSONSchema> = {};
  const files = readdirSync(SCHEMAS).filter((name) => name.endsWith(SUFFIX));
  for (const file of files.sort().map((name) => name.replace(SUFFIX, ''))) {
    const { $defs, oneOf, title } = readSchema(file);
    if (oneOf) definitions[typeName(file, 'message')] = { description: title, oneOf };
    for (const [name, schema] of Object.entries<JSONSchema>($defs))
      definitions[typeName(file, name)] = schema;
  }
  return definitions;
}

export async function wireTypes(): Promise<string> {
  const definitions = readDefinitions();
  const $defs = Object.fromEntries(
    Object.entries(definitions).map(([title, { $ref, ...own }]) => {
      // The generator ignores what stands beside a reference, such as a longer `required`.
      const base = $ref && (own.required ? definitions[$ref.replace('#/$defs/', '')] : { allOf: [{ $ref }] });
      const schema = { ...base, ...own, title };
      return [title, SENT_WHOLE.includes(title) ? whole(schema) : schema];
    }),
  );
  const root = { $defs, anyOf: Object.keys($defs).map((title) => ({ $ref: `#/$defs/${title}` })) };
  const text = await compile(root, 'AnyWireValue', {
    bannerComment: BANNER,
    additionalProperties: false,
    format: false,
  });
  return format(text, { ...(await resolveConfig(WIRE_TYPES)), filepath: WIRE_TYPES });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(WIRE_TYPES, await wireTypes());
