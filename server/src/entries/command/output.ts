import type { Command } from 'commander';

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<{ json?: boolean }>().json === true;
}

/** Prints a command's result: `data` under `--json`, else `text`. */
export function print(command: Command, data: unknown, text: string): void {
  process.stdout.write(`${wantsJson(command) ? JSON.stringify(data) : text}\n`);
}

/** A failure with particulars, such as the row errors of an import. */
export class CommandError extends Error {
  constructor(
    message: string,
    /** Joins the JSON that is printed under `--json`. */
    readonly data: object,
    /** Printed before the one-line cause. */
    readonly lines: readonly string[],
  ) {
    super(message);
  }
}
