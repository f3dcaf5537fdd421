import { OTHER_NATIONALITIES } from '@gangway/shared/domain';

/**
 * Remotes that were built before XXA and XXB were nationalities ask `Intl.DisplayNames` to name
 * them. It throws for any code of three letters, which would take their whole page down.
 */
export function nameOtherNationalities(): void {
  const { prototype } = Intl.DisplayNames;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its `this` below.
  const { of } = prototype;
  prototype.of = function (code) {
    return OTHER_NATIONALITIES.find((other) => other.code === code)?.name ?? of.call(this, code);
  };
}
