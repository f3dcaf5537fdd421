import { join } from 'node:path';
import ts from 'typescript';
import { comparer, type Exception } from './compare-types';
import { compilerOptions } from './describe-types';
import { ROOT } from './released';

/**
 * The portal makes these, and a remote only passes them on. So they may gain a required field even
 * though functions take them. So may the server's answers, whose names start with `Wire`.
 */
const HANDED_OUT =
  /^(Session|Viewer|BookingSummary|Booking|Brand|Passenger|PassengerDetails|Extra|Wire\w+)$/;

const ENTRY = /(?<=^declare module ')@gangway\/shared\/[^']+/gm;

/** Both sets of declarations in one program, so that they share React's and zod's types. */
function load(texts: { was: string; now: string }) {
  const files = new Map(
    Object.entries(texts).map(([side, text]) => [
      join(ROOT, `shared/${side}.d.ts`),
      text.replace(/'(~|@gangway\/shared)\//g, `'${side}:$1/`),
    ]),
  );
  const options = compilerOptions(ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(join(file)) ?? ts.sys.readFile(file);
  const checker = ts.createProgram([...files.keys()], options, host).getTypeChecker();
  // What an import fails to find is `any`, which would pass every comparison.
  for (const text of files.values()) {
    const lost = text
      .match(/(?<=')\w+:~[^']*/g)
      ?.find((name) => !text.includes(`module '${name}'`));
    if (lost) throw new Error(`${lost} is imported, but was not described.`);
  }

  function exportsOf(side: keyof typeof texts, entry: string): Map<string, ts.Symbol> {
    const module = checker.getAmbientModules().find(({ name }) => name === `"${side}:${entry}"`);
    const resolve = (symbol: ts.Symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const symbols = module ? checker.getExportsOfModule(module) : [];
    return new Map(symbols.map((symbol) => [symbol.name, resolve(symbol)]));
  }

  const exports = (texts.was.match(ENTRY) ?? []).flatMap((entry) => {
    const current = exportsOf('now', entry);
    return [...exportsOf('was', entry)].map(([name, was]) => {
      const at = `${entry.replace('@gangway/shared/', '')}.${name}`;
      return { name, at, was, now: current.get(name) };
    });
  });
  return { checker, exports };
}

/** What would stop code that was written for `before`. Both come from `describeTypes`. */
export function typeBreaks(before: string, after: string): string[] {
  const { checker, exports } = load({ was: before, now: after });
  const declared = (symbol: ts.Symbol) => checker.getDeclaredTypeOfSymbol(symbol);
  const memberOf = (type: ts.Type, name: string) => {
    const member = type.getProperty(name);
    return member && checker.getTypeOfSymbol(member);
  };
  const handedOut = new Map(
    exports.flatMap(({ name, was, now }) =>
      now && HANDED_OUT.test(name) ? [[declared(was), declared(now)] as const] : [],
    ),
  );

  const exception: Exception = (was, now, flow, at) => {
    const handed = flow === 'in' && handedOut.get(was);
    if (handed && checker.isTypeAssignableTo(handed, now)) return [];
    // A message may be reworded, and a limit moved.
    if (at.startsWith('contract.messages.') && was.isStringLiteral() && now.isStringLiteral())
      return [];
    if (/\.[A-Z_]+$/.test(at) && was.isNumberLiteral() && now.isNumberLiteral()) return [];
    // A zod schema is judged by what it gives. What it takes is in the API's description.
    const [wasParsed, nowParsed] = [was, now].map((type) => memberOf(type, '_output'));
    return wasParsed && nowParsed && compare(wasParsed, nowParsed, flow, at);
  };
  const compare = comparer(checker, exception);

  /** Remotes emit events as well as hear them, so a payload may gain only optional fields. */
  function payloadBreaks(was: ts.Type, now: ts.Type, at: string): string[] {
    return was.getProperties().flatMap(({ name }) => {
      const [sent, taken] = [memberOf(was, name), memberOf(now, name)];
      return sent && taken ? compare(sent, taken, 'in', `${at}.${name}`) : [];
    });
  }

  const breaks = exports.flatMap(({ at, was, now }) => {
    const [isValue, isType] = [was.flags & ts.SymbolFlags.Value, was.flags & ts.SymbolFlags.Type];
    if (!now || (isValue && !(now.flags & ts.SymbolFlags.Value))) return [`${at} is gone`];
    return [
      ...(isValue
        ? compare(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(now), 'out', at)
        : []),
      ...(isType ? compare(declared(was), declared(now), 'out', at) : []),
      ...(at === 'platform.Events' ? payloadBreaks(declared(was), declared(now), at) : []),
    ];
  });
  return [...new Set(breaks)];
}
