/** Everything the portal says in answer to an action, on either side of the wire. */
export const messages = {
  noBookings: 'Sorry, you have no available bookings to manage. Please try again or contact us',
  invalidBooking:
    'Sorry, we did not find any information regarding your booking in our system. Please try again or contact us',
  unexpectedError: 'Sorry, something went wrong. Please try again or contact system administrator',
  invalidFormFields: 'Some fields are missing or incorrect. Please check the form.',
  notAuthenticated: 'Please, log in.',
  insufficientPermission: 'Sorry, you have no permission to access this resource.',
  acceptAllTerms: 'Please accept ALL terms & conditions to continue.',
  networkFailure: 'Please check if your network is working. Otherwise, contact system admin.',
  notFound: 'Sorry, we could not find that.',
  tooManyRequests: (limit: number): string =>
    `Your network is over the limit of ${limit} requests a minute. Please try again shortly.`,

  required: 'This field is required',
  invalidEmail: 'This email is not valid',
  tooShort: (length: number): string => `This field should have at least ${length} characters`,
  tooLong: (length: number): string => `This field should have at most ${length} characters`,

  wrongCredentials: 'That email and password do not match. Please try again.',
  tooManySignIns: (attempts: number, minutes: number): string =>
    `There have been ${attempts} failed attempts. Please wait ${minutes} minutes, or reset your password.`,
  resetLinkSent: 'If that address has an account, we have emailed it a link to reset the password.',
  linkExpired: 'This link has expired or has already been used.',
  confirmNewEmail: 'Please confirm new email correctly',
  confirmNewPassword: 'Please confirm new password correctly',
  wrongCurrentEmail: 'This is not the email that you sign in with',
  wrongCurrentPassword: 'This is not your current password',
  sameEmail: 'This is your email already',
  emailLinkSent: (address: string): string =>
    `We have sent a link to ${address}. Your email changes once you confirm it there.`,
  emailHasAccount:
    'This address already has an account of its own, so your email has not changed. To use that account, sign in with it or reset its password.',
  emailUpdated: 'Email successfully updated',
  passwordUpdated: 'Password successfully updated',
  viewAsStarted: 'Your session as a guest will last for 3 minutes',
  previewExpired:
    'This preview link has expired or does not fit this page, so you are seeing the live site.',
  viewAsEnded: 'Your session as a guest has ended.',

  passengerUpdated: 'Passenger details successfully updated',
  passengerKept:
    'We could not save just now. Your changes are kept on this device and will be sent as soon as the connection is back.',
  passengerNotKept:
    'We could not save just now, and this device has no room to keep your changes. Please leave this page open until it says Saved.',
  saveOvertaken: 'A later save of this passenger has already arrived, so this one was dropped.',
  placeHandedOver: 'This place is no longer yours to edit, so your last changes were not saved.',
  detailsErased: (day: string): string =>
    `Passport and next-of-kin details were erased on ${day}, after the trip.`,
  staysErased: (day: string): string =>
    `Passport and next-of-kin details were erased on ${day}, and cannot be entered again for this trip.`,
  invalidErasureDays: (most: number): string => `Enter a whole number of days, from 0 to ${most}.`,
  passportExpiresSoon:
    'This passport expires less than six months after the trip ends. Some countries will not accept it, so please check whether it needs renewing.',
  passengerEmailsInvalid: 'All the email addresses should be valid! Please check the form.',
  emailsDiffer: 'The email and confirmation should be the same',
  kinEmailsDiffer: 'The next of kin email and confirmation should be the same',
  emailTaken: 'Another guest on this booking has this email. Each guest needs a unique one.',
  invalidBirthDate: 'Please enter a valid date of birth: day, month and year',
  invalidDate: 'Please enter a valid date: day, month and year',
  invalidPhone: 'This phone number is not valid',
  invalidCountry: 'This is not a two-letter ISO country code',
  friendsUpdated: 'Friends booking reference successfully updated',

  answerAllQuestions: 'Please answer all questions',
  questionsUnanswered: 'You should answer all the questions to proceed',
  questionsAnswered: 'Questions successfully answered',
  surveyAnswered: 'Thank you for answering our survey',
  unknownQuestion: 'An answer is for a question that was not asked, or was given twice',
  guestInvited: 'Guest successfully invited',
  invalidInvitation: 'Invalid Parameter. Please close the modal and try to invite guest again',
  invitationResent: (address: string): string => `Invitation sent again to ${address}`,
  invitationWithdrawn: 'Invitation withdrawn',
  guestRemoved: 'Guest removed from the booking',
  placeTakesNoInvitation: 'Nobody can be invited to a reserved place or to the lead passenger’s.',
  placeAccepted:
    'This guest has accepted their invitation in the meantime, so nothing was changed.',
  tooManyInvitations: 'You have sent many invitations just now. Please try again in an hour.',
  tooManyMessages: 'You have sent us several messages just now. Please try again in an hour.',
  writeYourMessage: 'Please write your message',
  messageSent: 'Message successfully sent',

  paymentSucceeded: 'Thank you for your payment',
  paymentFailed: 'Sorry, we were unable to process your payment. Please try again or contact us.',
  checkingPayment: 'We are checking your payment',
  cardNeedsAuthentication: 'Your bank needs you to confirm this payment.',
  cardNotAuthenticated: 'Your card was not authenticated, so nothing was charged.',
  cardCarriesFee: 'This card carries a transaction fee. Please confirm the new total.',
  cardUnreadable: 'We could not read that card. Please enter it again.',
  cardsUnavailable: 'Card payments are not available. Please pay by bank transfer or contact us.',
  tooManyCards:
    'Too many card payments have failed, so this card was not charged. Please wait an hour, or contact us.',
  notCharged: 'Nothing was charged.',
  paymentNotMade: 'This payment has not been made, and nothing was charged.',
  paymentClosed: 'This payment has been cancelled, and nothing was charged. Please start again.',
  earlierPaymentChecking: 'We are checking your earlier payment. Please wait for its result.',
  earlierPaymentArrived: (amount: string): string =>
    `Your earlier payment of ${amount} has just gone through. Please check your booking before you pay more.`,
  bookingCancelled: 'This booking has been cancelled, so it cannot be paid for or changed.',
  bookingOnHold: 'This booking is on hold, so it cannot take payments.',
  fullyPaid: 'This booking is fully paid.',
  amountUnreadable: 'Please enter an amount, such as 250 or 1,250.50',
  amountAmbiguous: 'This amount can be read in two ways. Please write it like 1250 or 1250.00',
  amountNotPositive: 'The amount must be above zero',
  amountDecimals: (currency: string, decimals: number): string =>
    `An amount in ${currency} can have ${decimals ? `at most ${decimals}` : 'no'} decimals`,
  amountBelowMinimum: (least: string): string => `The smallest card payment is ${least}`,
  remainderBelowMinimum: (remaining: string, least: string): string =>
    `The ${remaining} that remains is less than the smallest card payment, ${least}. Please pay it by bank transfer or contact us.`,
  amountAboveMaximum: (most: string): string => `The largest card payment is ${most}, with any fee`,
  amountAboveRemaining: (remaining: string): string =>
    `The amount is more than the ${remaining} that remains to be paid`,
  othersArePaying: (pending: string, payable: string): string =>
    `A card payment of ${pending} is under way on this booking, which leaves ${payable} to pay`,
  extraClosed: 'Booking is now closed.',
  extraSoldOut: 'Sorry, this extra is sold out.',
  tooFewSeats: (left: number): string =>
    `Sorry, only ${left} ${left === 1 ? 'seat is' : 'seats are'} left.`,
  wrongPrice: (total: string): string =>
    `The total cost is ${total}, which is not the price you saw. Please check it and try again.`,
  seatsGoneRefunded:
    'Sorry, the seats were sold before your payment arrived. We are refunding it in full.',
  fillCardName: 'Please fill the card name',
  fillCardFields: 'Please fill all card fields',
  emailSent: 'Email successfully sent.',
  officeOnlyMail: 'Only the office can send that email.',
  tooManyEmails:
    'We have already sent you this several times. Please check your inbox and spam folder, or try again in an hour.',
  noTransferOnHold: 'This booking is on hold, so there is nothing to transfer yet.',
  noTicket:
    'There is no ticket to send, because nobody on this booking has a paid place on this extra.',
  fillGuestNames: 'Please fill all guest names',
  ticketSent: 'Ticket successfully sent',
  extraNamesUpdated: 'Passengers services details successfully updated',
} as const;
