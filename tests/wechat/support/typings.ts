// Holds a stand-in's callers to minigame-api-typings, as the TypeScript compiler reads them.
import { createRequire } from 'node:module';
import ts from 'typescript';

const entry = createRequire(import.meta.url).resolve('minigame-api-typings/types/wx/index.d.ts');
const program = ts.createProgram([entry], { strict: true, lib: ['lib.es2020.d.ts'], types: [] });
const checker = program.getTypeChecker();
const namespaces = checker.getSymbolsInScope(program.getSourceFile(entry)!, ts.SymbolFlags.Namespace);
const namespace = (name: string) => namespaces.find((symbol) => symbol.name === name)!;

function typeNamed(name: string): ts.Type {
  if (name === 'WXWebAssembly') return checker.getTypeOfSymbol(namespace(name));
  return checker.getDeclaredTypeOfSymbol(namespace('WechatMinigame').exports!.get(name as ts.__String)!);
}

function objectMisfit(value: any, type: ts.Type, path: string): string | undefined {
  const properties = type.getProperties();
  const rest = type.getStringIndexType();
  for (const property of properties) {
    const fault = misfit(value[property.name], checker.getTypeOfSymbol(property), `${path}.${property.name}`);
    if (fault) return fault;
  }
  const extra = Object.keys(value).filter((key) => !properties.some(({ name }) => name === key));
  return extra
    .map((key) =>
      rest ? misfit(value[key], rest, `${path}.${key}`) : `${path}.${key} is not in the typings`,
    )
    .find(Boolean);
}

/** Why `value` is not of `type`, if it is not. */
function misfit(value: any, type: ts.Type, path: string): string | undefined {
  const unless = (fits: boolean) => (fits ? undefined : `${path} must be ${checker.typeToString(type)}`);
  const is = (flags: ts.TypeFlags) => (type.flags & flags) !== 0;
  if (is(ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return undefined;
  if (type.isTypeParameter()) return misfit(value, type.getConstraint() ?? checker.getAnyType(), path);
  if (type.isUnion()) return unless(type.types.some((member) => !misfit(value, member, path)));
  if (type.isLiteral()) return unless(value === type.value);
  if (is(ts.TypeFlags.BooleanLiteral)) return unless(value === (checker.typeToString(type) === 'true'));
  if (is(ts.TypeFlags.String)) return unless(typeof value === 'string');
  if (is(ts.TypeFlags.Number)) return unless(Number.isFinite(value));
  if (is(ts.TypeFlags.Undefined | ts.TypeFlags.Void)) return unless(value === undefined);
  if (type.getCallSignatures().length > 0 || type.symbol?.name === 'Function')
    return unless(typeof value === 'function');
  if (typeof value !== 'object' || value === null) return unless(false);
  if (checker.isArrayType(type)) {
    return unless(
      Array.isArray(value) && value.every((item) => !misfit(item, type.getNumberIndexType()!, path)),
    );
  }
  if (/Array(Buffer)?$/.test(type.symbol?.name))
    return unless(value[Symbol.toStringTag] === type.symbol.name);
  return objectMisfit(value, type, path);
}

function callMisfit(values: unknown[], type: ts.Type, path: string): string | undefined {
  const faults = type
    .getCallSignatures()
    .map(({ parameters }) =>
      values.length > parameters.length
        ? `${path} takes ${parameters.length} arguments`
        : parameters
            .map((one, i) => misfit(values[i], checker.getTypeOfSymbol(one), `${path}(${one.name})`))
            .find(Boolean),
    );
  return faults.every(Boolean) ? (faults[0] ?? `${path} is no function`) : undefined;
}

/** Throws, after noting the fault where a `catch` in the game cannot hide it. */
export type Refuse = (fault: string) => never;

/** `target` as the interface `name`: any other member, argument or assignment is refused. */
export function strict<T extends object>(name: string, target: T, refuse: Refuse): T {
  const typeOf = (key: string) => {
    const member = typeNamed(name).getProperty(key) ?? refuse(`${name}.${key} is not in the typings`);
    return checker.getTypeOfSymbol(member);
  };
  return new Proxy(target, {
    get(object: any, key) {
      if (typeof key === 'symbol') return object[key];
      const type = typeOf(key);
      if (!(key in object)) refuse(`the stand-in has no ${name}.${key}`);
      if (typeof object[key] !== 'function') return object[key];
      return (...values: unknown[]) => {
        const fault = callMisfit(values, type, `${name}.${key}`);
        return fault ? refuse(fault) : object[key](...values);
      };
    },
    set(object: any, key: string, value) {
      const fault = misfit(value, typeOf(key), `${name}.${key}`);
      return fault ? refuse(fault) : Reflect.set(object, key, value);
    },
  });
}
