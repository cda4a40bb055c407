/** A failure that is expected, such as a bad file, is a value and not an exception. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export const success = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const failure = <Failure>(error: Failure): Result<never, Failure> => ({ ok: false, error });
