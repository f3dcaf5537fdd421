export const OPERATIONS = [
  'paymentMethods.create',
  'paymentMethods.retrieve',
  'paymentIntents.create',
  'paymentIntents.retrieve',
  'paymentIntents.update',
  'paymentIntents.confirm',
  'paymentIntents.cancel',
  'refunds.create',
  'refunds.retrieve',
  'refunds.list',
] as const;

/** A call, by its name in the SDK. */
export type Operation = (typeof OPERATIONS)[number];

export interface FaultOptions {
  /** Whether the fault strikes before the request takes effect (the default) or after. */
  when?: 'before' | 'after';
  /** How many requests it strikes. The SDK retries, so the default is all until `resume`. */
  times?: number;
}

type Effect = { kind: 'drop' } | { kind: 'fail'; status: number } | { kind: 'stall'; gate: Gate };

export type Fault = Effect & Required<FaultOptions>;

function signal() {
  let fire = (): void => undefined;
  const fired = new Promise<void>((resolve) => (fire = resolve));
  return { fire, fired };
}

/** Holds requests until a test opens it. */
export class Gate {
  private readonly arrival = signal();
  private readonly opening = signal();
  readonly reached: Promise<void> = this.arrival.fired;
  readonly open: () => void = this.opening.fire;

  pass(): Promise<void> {
    this.arrival.fire();
    return this.opening.fired;
  }
}

/** What a test has asked to go wrong. None of it outlives the process. */
export class Faults {
  leaveProcessing = false;
  leaveRefundsPending = false;
  private readonly byOperation = new Map<Operation, Fault>();

  set(operation: Operation, effect: Effect, options: FaultOptions = {}): void {
    if (!OPERATIONS.includes(operation)) throw new Error(`There is no operation ${operation}.`);
    const { when = 'before', times = Infinity } = options;
    this.clear(operation);
    this.byOperation.set(operation, { ...effect, when, times });
  }

  gateOf(operation: Operation): Gate | undefined {
    const fault = this.byOperation.get(operation);
    return fault?.kind === 'stall' ? fault.gate : undefined;
  }

  clear(operation: Operation): void {
    this.gateOf(operation)?.open();
    this.byOperation.delete(operation);
  }

  /** The fault that strikes the request now arriving, if any. */
  take(operation: Operation): Fault | undefined {
    const fault = this.byOperation.get(operation);
    return fault && fault.times-- > 0 ? fault : undefined;
  }
}
