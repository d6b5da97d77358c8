/** Where a secret stands in a text. It never holds the secret. */
export interface SecretHit {
  /** Kebab-case, such as `github-token`, `private-key` or `password`. */
  kind: string;
  /** An offset as `String.prototype.slice` takes it. */
  start: number;
  end: number;
}

/** Options of `findSecrets` and `Redactor`. */
export interface SecretOptions {
  /** Values to leave alone: a string must equal the whole secret, a pattern must match somewhere in it. */
  allow?: readonly (string | RegExp)[] | undefined;
}

/** Options of `Redactor`. */
export interface RedactorOptions extends SecretOptions {
  /**
   * A keyed hash of eight bytes or more, such as an HMAC. Redactors that share it give a secret the same id, in any
   * process. Whoever has its key and a placeholder can test guesses at the secret. Default: ids are random.
   */
  hash?: ((text: string) => Uint8Array) | undefined;
}

/** What a caller knows about the value that it gives to `Redactor.redactValue`. */
export interface RedactHints {
  /** Says true for a secret that is to stay as it is. */
  keep?: ((secret: string) => boolean) | undefined;
  /** The text that the value shows some lines of, such as a table whose head was cut off. */
  whole?: string | undefined;
}

/** A stretch of text that seems written to steer the model. */
export interface PlantedInstruction {
  /** `invisible-text`, `forged-role`, `forged-notice` or `override-phrase`. */
  kind: string;
  start: number;
  end: number;
  /** A fixed noun phrase. It quotes nothing from the text, so it is safe to show to the model. */
  description: string;
}
