import { Fragment, createElement, type ReactNode } from 'react';
import { t } from '../domain';

/** `t` with elements for values: `tx('Pay {amount} now', { amount: <Money … /> })`. */
export function tx(text: string, values: Record<string, ReactNode>): ReactNode {
  const parts = t(text).split(/\{(\w+)\}/);
  return createElement(Fragment, null, ...parts.map((part, at) => (at % 2 ? values[part] : part)));
}
