import type { Command } from 'commander';

/** One line for each thing that a script may type, and for each that it must. */
export function describeCommand(command: Command, parent = ''): string[] {
  const name = `${parent} ${command.name()}`.trim();
  const facts = [
    ...command.registeredArguments.flatMap(({ required, argChoices = [] }, index) => [
      `takes argument ${index + 1}`,
      ...argChoices.map((choice) => `takes argument ${index + 1} ${choice}`),
      ...(required ? [`needs argument ${index + 1}`] : []),
    ]),
    ...command.options.flatMap(({ short, long, required, mandatory, argChoices = [] }) => [
      ...[short, long].flatMap((flag) =>
        flag ? `takes ${flag}${required ? ' <value>' : ''}` : [],
      ),
      ...argChoices.map((choice) => `takes ${long} ${choice}`),
      ...(mandatory ? [`needs ${long}`] : []),
    ]),
  ];
  return [
    name,
    ...facts.map((fact) => `${name} ${fact}`),
    ...command.commands.flatMap((subcommand) => describeCommand(subcommand, name)),
  ];
}

export function commandBreaks(before: string[], after: string[]): string[] {
  const lost = before.filter((line) => !line.includes(' needs ') && !after.includes(line));
  const demanded = after.filter(
    (line) => !before.includes(line) && before.some((name) => line.startsWith(`${name} needs `)),
  );
  return [...lost.map((line) => `gone: ${line}`), ...demanded.map((line) => `new: ${line}`)];
}
