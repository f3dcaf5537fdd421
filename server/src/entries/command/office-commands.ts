import { createAdminCall, createViewAsLinkCall } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

export function addAdminCommand(program: Command): void {
  program
    .command('admin')
    .description('manage admins')
    .command('create <email>')
    .description('make an admin and print a link to set their password')
    .action(async (email: string) => {
      const { data: link } = await callServer(createAdminCall, { body: { email } });
      print(program, link, link.url);
    });
}

export function addViewAsCommand(program: Command): void {
  program
    .command('view-as <reference>')
    .description("print a link to a booking's guest view; it works once, within a minute")
    .action(async (reference: string) => {
      const { data: link } = await callServer(createViewAsLinkCall, { body: { reference } });
      print(program, link, link.url);
    });
}
