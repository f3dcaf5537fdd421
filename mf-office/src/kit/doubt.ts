/** Thrown by a form's `onSubmit` to ask whether the clerk means it. Its message says why. */
export class Doubt extends Error {}
