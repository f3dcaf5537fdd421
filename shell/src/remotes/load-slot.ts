import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';
import { matchPath } from 'react-router-dom';
import { siteConfig } from '../site-config';
import slots from './slots.json';

export type SlotName = keyof typeof slots;

export interface LoadedSlot {
  Component: ComponentType;
  remote: string;
  releaseId: string;
}

/** The federation runtime's own deadline is 20 s, and covers only the entry file. */
const DEADLINE_MS = 15_000;

const SLOT_NAMES = Object.keys(slots) as SlotName[];
const loading = new Map<SlotName, Promise<LoadedSlot>>();
const loaded = new Map<SlotName, LoadedSlot>();
const registered = new Set<string>();

export function isReleased(name: SlotName): boolean {
  return slots[name].remote in siteConfig.releases;
}

export function loadedSlot(name: SlotName): LoadedSlot | undefined {
  return loaded.get(name);
}

async function fetchSlot(name: SlotName): Promise<LoadedSlot> {
  const { remote, module } = slots[name];
  const release = siteConfig.releases[remote];
  if (!release) throw new Error(`No release of ${remote} is live.`);
  const { container, entry, id } = release;

  if (!registered.has(container)) {
    registerRemotes([{ name: container, entry }]);
    registered.add(container);
  }
  const exports = await loadRemote<{ default?: ComponentType }>(container + module.slice(1));
  if (!exports?.default) throw new Error(`${container} does not expose ${module}.`);
  return { Component: exports.default, remote, releaseId: id };
}

function deadline(): Promise<never> {
  return new Promise((_, reject) => {
    setTimeout(() => reject(new Error('The remote took too long.')), DEADLINE_MS);
  });
}

/** The one place that loads remotes. A failure is not remembered, so calling again tries again. */
export function loadSlot(name: SlotName): Promise<LoadedSlot> {
  let attempt = loading.get(name);
  if (!attempt) {
    attempt = Promise.race([fetchSlot(name), deadline()]);
    loading.set(name, attempt);
    attempt.then(
      (slot) => loaded.set(name, slot),
      () => loading.delete(name),
    );
  }
  return attempt;
}

/** A failure here is left for the slot to meet again, if it is ever shown. */
export function preloadSlots(names: SlotName[]): void {
  for (const name of names.filter(isReleased)) loadSlot(name).catch(() => undefined);
}

/** Lets the route's remote load side by side with the booking, instead of after it. */
export function preloadSlotsAt(pathname: string): void {
  preloadSlots(
    SLOT_NAMES.filter((name) => slots[name].paths.some((path) => matchPath(path, pathname))),
  );
}

/** Once they are here, moving between pages needs no network. */
export function preloadSlotsWhenIdle(): void {
  // Most visits open no dialog, so those wait until they are asked for.
  const pages = SLOT_NAMES.filter((name) => slots[name].remote !== 'dialogs');
  const preloadAll = () => {
    // The page's own remote goes first: on a slow link the others would compete with it.
    void Promise.allSettled(loading.values()).then(() => preloadSlots(pages));
  };
  // Safari has no requestIdleCallback.
  if (typeof requestIdleCallback === 'function') requestIdleCallback(preloadAll);
  else setTimeout(preloadAll, 1000);
}
