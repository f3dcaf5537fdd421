/** The `errorCode` of a sign-in that lacks the right code from an authenticator app. */
export const CODE_REQUIRED = 'CODE_REQUIRED';
