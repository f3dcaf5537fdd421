import { newIdempotencyKey } from '@gangway/shared/client';
import type { CatalogueItem } from '@gangway/shared/contract';
import type { FieldSpec } from './fields';

// A draft holds what was typed, and an item what a catalogue file would hold.

/** With a decimal point or a decimal comma. */
export const NUMBER = /^\d+([.,]\d{1,2})?$/;

function blank({ kind, initial }: FieldSpec): unknown {
  if (kind === 'made-up') return newIdempotencyKey().slice(0, 8);
  if (initial !== undefined) return initial;
  if (kind === 'list') return [];
  if (kind === 'tick') return false;
  return kind === 'group' ? null : '';
}

export function blankDraft(fields: FieldSpec[]): CatalogueItem {
  return Object.fromEntries(fields.map((field) => [field.name, blank(field)]));
}

function valueOf(field: FieldSpec, draft: unknown): unknown {
  const { kind, fields, isOptional } = field;
  if (fields && Array.isArray(draft))
    return draft.map((line: CatalogueItem) => itemOf(fields, line));
  if (fields && draft) return itemOf(fields, draft as CatalogueItem);
  if (typeof draft !== 'string') return draft;
  const text = draft.trim();
  if (kind === 'codes')
    return text || !isOptional ? text.split(/[\s,;]+/).filter(Boolean) : undefined;
  // Anything else goes as text, for the server to refuse at this field.
  if (kind === 'number' && NUMBER.test(text)) return Number(text.replace(',', '.'));
  return text === '' && isOptional ? null : text;
}

/** Only the fields that the draft has. */
export function itemOf(fields: FieldSpec[], draft: CatalogueItem): CatalogueItem {
  return Object.fromEntries(
    fields
      .filter(({ name }) => name in draft)
      .map((field) => [field.name, valueOf(field, draft[field.name])]),
  );
}

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
