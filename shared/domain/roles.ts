export const ROLES = ['guest', 'admin', 'super', 'contractor', 'clerk'] as const;
export type Role = (typeof ROLES)[number];

/** What a member of staff or an API token can be given. */
export const STAFF_ROLES = ['admin', 'clerk'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export function isAdmin(role: Role): boolean {
  return role === 'admin' || role === 'super';
}

export function runsTheOffice(role: Role): boolean {
  return isAdmin(role) || role === 'clerk';
}
