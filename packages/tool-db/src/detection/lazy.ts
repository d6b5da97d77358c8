/** Builds a value on first use, so that loading the module costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= build();
    return value;
  };
}
