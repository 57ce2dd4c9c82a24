/**
 * Work that may take long. It yields every few milliseconds, so that whoever runs it can let other
 * games go on.
 */
export type Thought<Value> = Generator<void, Value, void>;

/** For where nobody else is waiting. */
export function conclude<Value>(thought: Thought<Value>): Value {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}
