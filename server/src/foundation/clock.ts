/** Tests move this clock, so nothing else may ask for the time. */
export interface Clock {
  now: () => Date;
}
