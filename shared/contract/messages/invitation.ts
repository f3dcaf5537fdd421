import { phrases, t } from '../../domain';

export const invitationMessages = /* @__PURE__ */ phrases({
  guestInvited: 'Guest successfully invited',
  invalidInvitation: 'Invalid Parameter. Please close the modal and try to invite guest again',
  invitationResent: (address: string): string =>
    t('Invitation sent again to {address}', { address }),
  invitationWithdrawn: 'Invitation withdrawn',
  guestRemoved: 'Guest removed from the booking',
  placeTakesNoInvitation: 'Nobody can be invited to a reserved place or to the lead passenger’s.',
  placeAccepted:
    'This guest has accepted their invitation in the meantime, so nothing was changed.',
  tooManyInvitations: 'You have sent many invitations just now. Please try again in an hour.',
} as const);
