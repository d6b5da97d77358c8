/** What a program written for Sage's adapter may pass. Any of the Glove options gives one notice. */
interface IgnoredOptions {
  /** @deprecated Ignored. */
  suggestLimit?: number;
  /** @deprecated Ignored. */
  suggestDebounceMs?: number;
  /** @deprecated Ignored. */
  enableProvision?: boolean;
  gloveLocalServiceFdsV1?: string | undefined;
  gloveGuestChannelServiceAlias?: string | undefined;
  gloveGuestChannelEndpoint?: string | undefined;
  gloveGuestChannelRoot?: string | undefined;
  gloveGuestChannelOwnerUid?: number | string | undefined;
}

export interface SageOptions extends IgnoredOptions {
  /** A path, or a name on `PATH`. Default: `SAGE_BIN`, else `sage`. */
  sageBin?: string;
  /** Passed on as `SAGE_PROFILE`. Default: that variable. */
  sageProfile?: string;
  /** For every use of `sage`. Default: 5,000 for a scan and the context, 8,000 for capture, 60,000 for a tool. */
  timeoutMs?: number;
  /** Hands each prompt and response, redacted, to Sage's capture hooks. Default: true. */
  enableRlmFeedback?: boolean;
  /** Has Sage scan each call and each result. Default: true. */
  enableSecurityHooks?: boolean;
  /** What happens when Sage's scan cannot decide. Default: `scan.failurePolicy`. */
  securityFailurePolicy?: "warn" | "block";
  /** Passed on as `SAGE_SOURCE`. Default: `pi`. */
  source?: string;
  /** Added to the environment of `sage`. `SAGE_BIN` and `SAGE_ALLOW_BASH_CLI` are read from here first. */
  env?: Record<string, string>;
  /** Lets this session find and message the user's others, and be found. Default: true. */
  enableInbox?: boolean;
}

export const isOff = (value: string | undefined): boolean => /^(?:0|false|no|off)$/i.test(value?.trim() ?? "");

export const wantsWalletStatus = (options: SageOptions): boolean =>
  Object.entries(options).some(([name, value]) => name.startsWith("glove") && value !== undefined);

/** A mistyped policy must not quietly become the looser one. */
export function checkOptions({ timeoutMs, securityFailurePolicy: policy }: SageOptions): void {
  if (policy !== undefined && policy !== "warn" && policy !== "block")
    throw new TypeError('securityFailurePolicy must be "warn" or "block".');
  if (timeoutMs !== undefined && !(Number.isInteger(timeoutMs) && timeoutMs > 0 && timeoutMs < 2 ** 31))
    throw new TypeError("timeoutMs must be a whole number of milliseconds, 1 or more.");
}
