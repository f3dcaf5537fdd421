import { callApi } from '@gangway/shared/client';
import { findBrandCall } from '@gangway/shared/contract';
import type { BrandLook } from '@gangway/shared/domain';
import { useEffect, useState } from 'react';
import { lastBrand, lastVisitedBrand } from '../layout/brand-look';

// Read once, from the address that the guest arrived at, since the way to sign in leaves it.
const query = new URLSearchParams(location.search);
const reference = /^\/booking\/([\w.-]+)/.exec(query.get('next') ?? location.pathname)?.[1];
const named = query.get('brand');
const isForStaff = location.pathname.startsWith('/office');

let found: BrandLook | null | undefined;

/** The brand of the link, else of the last visit, else the only one. Undefined while that is being asked. */
export function useLikelyBrand(known?: BrandLook | null): BrandLook | null | undefined {
  const [brand, setBrand] = useState(isForStaff ? null : (found ?? lastBrand() ?? undefined));
  const needsAsking = !known && !isForStaff;
  useEffect(() => {
    if (!needsAsking) return;
    const visited = lastVisitedBrand() ?? undefined;
    void callApi(findBrandCall, { query: { reference, abbr: named ?? visited } }).then(
      ({ data }) => setBrand((found = data)),
      () => setBrand((shown) => shown ?? null),
    );
  }, [needsAsking]);
  return known ?? brand;
}
