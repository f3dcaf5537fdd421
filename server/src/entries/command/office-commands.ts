import { createViewAsLinkCall, exportCatalogueCall } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

export function addViewAsCommand(program: Command): void {
  program
    .command('view-as <reference>')
    .description("print a link to a booking's guest view; it works once, within a minute")
    .action(async (reference: string) => {
      const { data: link } = await callServer(createViewAsLinkCall, { body: { reference } });
      print(program, link, link.url);
    });
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('print what is stored')
    .command('catalogue')
    .description('print the catalogue, with its pictures, as JSON that "gangway import" takes')
    .action(async () => {
      const catalogue = await callServer(exportCatalogueCall);
      print(program, catalogue, JSON.stringify(catalogue, null, 2));
    });
}
