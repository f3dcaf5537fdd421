/** Thrown while a form is sent, to ask whether the clerk means it. Its message says why. */
export class ConfirmationNeeded extends Error {}
