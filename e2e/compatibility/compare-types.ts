import ts from 'typescript';

/** `out` is what a caller receives from the package, and `in` is what it passes. */
export type Flow = 'in' | 'out';

/** Says what is wrong with a pair of types, or gives undefined to leave them to the comparison. */
export type Exception = (
  was: ts.Type,
  now: ts.Type,
  flow: Flow,
  at: string,
) => string[] | undefined;

export type Compare = (was: ts.Type, now: ts.Type, flow: Flow, at: string) => string[];

const { TypeFlags } = ts;
const ABSENT = TypeFlags.Null | TypeFlags.Undefined;

const isOptional = (member: ts.Symbol) => Boolean(member.flags & ts.SymbolFlags.Optional);
const choicesOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const isObject = (type: ts.Type): boolean =>
  type.isIntersection() ? type.types.every(isObject) : Boolean(type.flags & TypeFlags.Object);

/**
 * Assignability alone would miss a dropped optional field or parameter and a method's narrowed
 * parameter, and would refuse every new value of a union. So this walks both types, and leaves
 * only their leaves to the checker.
 */
export function comparer(checker: ts.TypeChecker, exception: Exception): Compare {
  const results = { in: new Map<ts.Type, Map<ts.Type, string[]>>(), out: new Map() };
  const typeOf = (symbol: ts.Symbol) => checker.getTypeOfSymbol(symbol);
  const kindOf = (type: ts.Type) =>
    isObject(type) ? 'object' : checker.typeToString(checker.getBaseTypeOfLiteralType(type));

  function compare(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    if (was === now) return [];
    const excepted = exception(was, now, flow, at);
    if (excepted) return excepted;
    const known: Map<ts.Type, string[]> = results[flow].get(was) ?? new Map();
    results[flow].set(was, known);
    if (!known.has(now)) {
      // A type that leads back to itself holds until something else in it does not.
      known.set(now, []);
      known.set(now, compareAnew(was, now, flow, at));
    }
    return known.get(now) ?? [];
  }

  function compareAnew(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    if ((was.flags | now.flags) & TypeFlags.Instantiable) {
      const bound = (type: ts.Type) =>
        type.flags & TypeFlags.Instantiable
          ? (checker.getBaseConstraintOfType(type) ?? checker.getUnknownType())
          : type;
      const [wasBound, nowBound] = [bound(was), bound(now)];
      if (wasBound !== was || nowBound !== now) return compare(wasBound, nowBound, flow, at);
    }
    if (was.isUnion() || now.isUnion()) return compareChoices(was, now, flow, at);
    if (isObject(was) && isObject(now)) return compareObjects(was, now, flow, at);
    const [from, to] = flow === 'out' ? [now, was] : [was, now];
    return checker.isTypeAssignableTo(from, to) ? [] : [changed(was, now, at)];
  }

  function changed(was: ts.Type, now: ts.Type, at: string): string {
    return `${at} was ${checker.typeToString(was)}, and is ${checker.typeToString(now)}`;
  }

  function compareChoices(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    const [before, after] = [choicesOf(was), choicesOf(now)];
    const lost = before.flatMap((choice) => {
      if (after.includes(choice) || (flow === 'out' && choice.flags & ABSENT)) return [];
      const attempts = after.map((candidate) => compare(choice, candidate, flow, at));
      if (attempts.some((breaks) => breaks.length === 0)) return [];
      const alike = attempts.filter((_, index) => isObject(choice) && isObject(after[index]!));
      return alike.sort((a, b) => a.length - b.length)[0] ?? [changed(was, now, at)];
    });
    const kinds = before.map(kindOf);
    const isOfNewKind = (choice: ts.Type) =>
      !kinds.includes(kindOf(choice)) && !checker.isTypeAssignableTo(choice, was);
    return flow === 'out' && after.some(isOfNewKind) ? [...lost, changed(was, now, at)] : lost;
  }

  function compareObjects(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    const [wasOf, nowOf] = [was as ts.TypeReference, now as ts.TypeReference];
    // The same library type, such as a Promise or an array, around types of ours.
    if (
      wasOf.target &&
      wasOf.target === nowOf.target &&
      wasOf.objectFlags & ts.ObjectFlags.Reference
    ) {
      const after = checker.getTypeArguments(nowOf);
      return checker
        .getTypeArguments(wasOf)
        .flatMap((type, index) => compare(type, after[index] ?? type, flow, at));
    }
    const [wasItem, nowItem] = [was, now].map(
      (type) => type.getNumberIndexType() ?? type.getStringIndexType(),
    );
    const items = wasItem
      ? compare(wasItem, nowItem ?? checker.getUnknownType(), flow, `${at}[]`)
      : [];
    if (checker.isArrayLikeType(was) && checker.isArrayLikeType(now)) return items;
    return [...items, ...compareMembers(was, now, flow, at), ...compareCalls(was, now, flow, at)];
  }

  function compareMembers(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    const before = new Map(was.getProperties().map((member) => [member.name, member]));
    const after = new Map(now.getProperties().map((member) => [member.name, member]));
    const kept = [...before].flatMap(([name, member]) => {
      const current = after.get(name);
      if (!current) return [`${at}.${name} is gone`];
      return compare(typeOf(member), typeOf(current), flow, `${at}.${name}`);
    });
    const demanded = [...after].filter(
      ([name, member]) => !before.has(name) && !isOptional(member),
    );
    return flow === 'in'
      ? [...kept, ...demanded.map(([name]) => `${at}.${name} is new and required`)]
      : kept;
  }

  function compareCalls(was: ts.Type, now: ts.Type, flow: Flow, at: string): string[] {
    const callsOf = (type: ts.Type) => [
      ...type.getCallSignatures(),
      ...type.getConstructSignatures(),
    ];
    return callsOf(was).flatMap((call) => {
      const attempts = callsOf(now).map((overload) => compareCall(call, overload, flow, at));
      return attempts.sort((a, b) => a.length - b.length)[0] ?? [`${at} cannot be called`];
    });
  }

  function compareCall(was: ts.Signature, now: ts.Signature, flow: Flow, at: string): string[] {
    const kept = was.parameters.flatMap((parameter, index) => {
      const [current, where] = [now.parameters[index], `${at}(${index + 1})`];
      if (!current) return [`${where} is gone`];
      return compare(typeOf(parameter), typeOf(current), flow === 'out' ? 'in' : 'out', where);
    });
    // A caller's own callback may be passed more than it reads.
    const added = flow === 'out' ? now.parameters.slice(was.parameters.length) : [];
    const demanded = added.filter(
      ({ valueDeclaration: node }) =>
        node && ts.isParameter(node) && !node.questionToken && !node.dotDotDotToken,
    );
    const result = was.getReturnType();
    return [
      ...kept,
      ...demanded.map(({ name }) => `${at}(${name}) is new and required`),
      ...(result.flags & TypeFlags.Void
        ? []
        : compare(result, now.getReturnType(), flow, `${at}()`)),
    ];
  }

  return compare;
}
