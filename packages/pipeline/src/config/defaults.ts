import type { Config } from "./types.ts";

/** The most faults of one source that are spelled out. */
export const MAX_PROBLEMS_SHOWN = 30;

export function defaultConfig(): Config {
  return {
    enabled: true,
    injectReminders: true,
    logEnvelopes: true,
    envelopeLogPath: ".awareness/envelopes.log",
    maxLogBytes: 10_000_000,
    maxLogFiles: 5,
    maxWarningsInReminder: 3,
    thresholds: { lowConfidence: 0.5, staleFreshness: 0.3, maxWarningsBeforeCritical: 5 },
    excludedTools: [],
    safety: {
      mode: "destructive",
      headless: "block",
      askTimeoutMs: 0,
      disposable: [
        ...["node_modules", "dist", "build", "target", "coverage", ".cache", ".turbo", ".next", ".nuxt", ".vite"],
        ...[".svelte-kit", ".parcel-cache", ".gradle", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache"],
        ...[".tox", ".venv", "*.egg-info", "*.pyc", "*.o", "*.class", "*.tsbuildinfo", ".DS_Store"],
      ],
      protectedPaths: [],
      commands: {},
      tools: {},
    },
    undo: { enabled: true, maxFileBytes: 25_000_000, maxTotalBytes: 1_000_000_000, maxAgeDays: 14 },
    shell: { observe: true },
    rules: [],
    ignore: [],
    missing: { action: "stop", manager: "auto", tools: {} },
    scan: {
      secrets: "redact",
      injection: "warn",
      failurePolicy: "warn",
      askAfterInjection: false,
      timeoutMs: 20_000,
      allow: { paths: [], patterns: [] },
      scanners: [],
    },
    ending: { action: "correct" },
    seen: { enabled: true, storeText: false },
    otel: { enabled: false, content: false },
    mcpServers: {},
    context: { command: undefined, timeoutMs: 5000 },
    capture: { command: undefined, file: undefined, timeoutMs: 8000 },
    skills: { receipts: false },
  };
}

/** The choices of each guarding setting, from the loosest to the strictest. */
export const STRICTNESS = {
  "safety.mode": ["off", "destructive", "ask", "read-only"],
  "safety.headless": ["allow", "allow-kept", "block"],
  "undo.enabled": [false, true],
  "scan.secrets": ["off", "warn", "redact", "block"],
  "scan.injection": ["off", "warn", "block"],
  "scan.failurePolicy": ["warn", "block"],
  "scan.askAfterInjection": [false, true],
} as const;

export function stricter<Value>(order: readonly Value[], a: Value, b: Value): Value {
  return order.indexOf(b) > order.indexOf(a) ? b : a;
}
