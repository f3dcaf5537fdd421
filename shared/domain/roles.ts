export const ROLES = ['guest', 'admin', 'super', 'contractor'] as const;
export type Role = (typeof ROLES)[number];

export function runsTheOffice(role: Role): boolean {
  return role === 'admin' || role === 'super';
}
