// Holds traffic to docs/schemas.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { projectRoot } from './programs';

const folder = join(projectRoot, 'docs/schemas');

/** The published schemas let later releases add fields. Today's server may send none that they lack. */
function forbidOtherFields(_key: string, value: any) {
  return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;
}

function load(reviver?: typeof forbidOtherFields) {
  const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false, inlineRefs: false });
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.schema.json'))) {
    ajv.addSchema(JSON.parse(readFileSync(join(folder, file), 'utf8'), reviver));
  }
  return ajv;
}

const validators = { client: load(), server: load(forbidOtherFields) };
type Sender = keyof typeof validators;

export const routes: Record<string, { request?: string; status: number; reply?: string }> = JSON.parse(
  readFileSync(join(folder, 'routes.json'), 'utf8'),
);

export function checkSchema(ref: string, sender: Sender, value: unknown): void {
  const validate = validators[sender].getSchema(ref);
  if (!validate) throw new Error(`no schema ${ref} for ${JSON.stringify(value)}`);
  if (validate(value)) return;
  const faults = validate.errors!.map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  throw new Error(`${ref} is broken (${faults.join('; ')}) by ${JSON.stringify(value)}`);
}

export function checkMessage(socket: 'room' | 'hub', sender: Sender, message: { type: string }): void {
  checkSchema(`${socket}-${sender}.schema.json#/$defs/${message.type}`, sender, message);
}

/** A request is checked only if the server accepted it, since tests send bad ones on purpose. */
export function checkExchange(method: string, path: string, sent: unknown, status: number, reply: unknown) {
  if (!/^\/(api\/|healthz|metrics)/.test(path)) return;
  if (status >= 400) return checkSchema('common.schema.json#/$defs/error', 'server', reply);
  const called = `${method} ${path.split('?')[0]}`;
  const fits = (key: string) => new RegExp(`^${key.replace(/\{\w+\}/g, '[^/.]+')}$`).test(called);
  const route = routes[Object.keys(routes).find(fits) ?? ''];
  if (!route) throw new Error(`${called} is not in routes.json`);
  if (status !== route.status) throw new Error(`${called} gave ${status}, not ${route.status}`);
  if (route.request && sent !== undefined) checkSchema(route.request, 'client', sent);
  if (route.reply) checkSchema(route.reply, 'server', reply);
}
