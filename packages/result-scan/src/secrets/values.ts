// Whether the value given to a secret's name is a secret, or a reference, a label or a stand-in.
import { decodeStart, isDummy, looksRandom, looksScrambled, wordShare } from "./looks.ts";
import type { NameClass } from "./names.ts";

/**
 * Where a value stands. `env`: an environment variable, where every value is a literal. `literal`: quotes, a URL or an
 * option. `bare`: unquoted, so that it may be code.
 */
export type Setting = "env" | "literal" | "bare";

const MIN_PASSWORD_LENGTH = 6;
const MAX_PASSWORD_LENGTH = 256;
const MIN_TOKEN_LENGTH = 16;
const MIN_HINTED_LENGTH = 20;

const TEMPLATE =
  /\$\{|\$\(|\{\{|#\{|<%|%\(|^%\w+%$|^%[sdvq]|^\{.*\}$|\{\w*\}|^<.*>$|^<[\w/]|^\[.*\]$|^__\w+__$|^@\w+@$|^\$[a-z_]+\W\$[a-z_]+$|^--[a-z]|^:\w+:|\(\?[:=!<P]|\\[sdw][*+]|\[(?:\^|a-z|A-Z|0-9)/;
const VARIABLE = /^\\?[$@:*&!]{1,2}([A-Za-z_][\w.:>{}+-]*)[,;]?$/;
const ADDRESS =
  /^(?:[a-z][a-z\d+.-]*:\/\/|arn:|urn:|env:|file:|vault:|ssm:|secretref:|~\/|\.\.?[/\\]|[A-Za-z]:[\\/]|ENC[[(])/;
const FILE_NAME =
  /\.(?:[cm]?[jt]sx?|json|ya?ml|txt|pem|key|crt|p12|py|go|rb|rs|html?|md|env|conf|cfg|png|svg)(?::\d+)*$/;
const HASH =
  /^(?:\$(?:2[abxy]?|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*)\$|pbkdf2[_:]|scrypt:|sha\d+[-:]|md5[-:]|SCRAM-|\{S?SHA)/;
const PUBLIC = /^(?:pk_(?:live|test)_|pk\.ey|phc_|sb_publishable_|ssh-(?:rsa|ed25519)|0x[\dA-Fa-f]{40}$|-----)/;
const VERSION =
  /^[\^~<>=v]{0,2}\d+(?:\.[\dx*]+){1,3}(?:[-+( ]|$)|^\d{4}-\d\d-\d\d|^(?:#|0x)[\dA-Fa-f]{1,8}$|^\d+(?:\.\d+)?[a-z]{1,3}$/;
const MEMBER = /^[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)#?[A-Za-z_$][\w$]*)+!?$/;
/** Code, however little its short names look like words. */
const PLAIN_MEMBER = /^(?:this|self)\W|[.>](?:pass(?:word|wd|phrase)?|pwd|secret|token|key)$/;

function isReference(value: string): boolean {
  if (TEMPLATE.test(value) || ADDRESS.test(value) || FILE_NAME.test(value)) return true;
  if (value.endsWith("()") && MEMBER.test(value.slice(0, -2))) return true;
  const variable = VARIABLE.exec(value)?.[1];
  if (variable) return /^[A-Z\d_]+$/.test(variable) || !looksRandom(variable);
  if (value.startsWith("/")) return !/^[A-Za-z0-9+/]+=*$/.test(value) || wordShare(value) > 0.6;
  return MEMBER.test(value) && (wordShare(value) > 0.6 || value.length < 12 || PLAIN_MEMBER.test(value));
}

/** A stand-in in base64, as the manifests in manuals have it. */
function isEncodedDummy(value: string): boolean {
  const plain = value.length % 4 === 0 && /^[A-Za-z\d+/]{6,64}={0,2}$/.test(value) ? decodeStart(value).trimEnd() : "";
  return /^[ -~]{4,}$/.test(plain) && isDummy(plain);
}

const isHarmless = (value: string): boolean =>
  isReference(value) ||
  HASH.test(value) ||
  PUBLIC.test(value) ||
  VERSION.test(value) ||
  isDummy(value) ||
  isEncodedDummy(value);

/** A value that a service or a generator made. */
export function isIssued(value: string, minLength = MIN_TOKEN_LENGTH): boolean {
  return value.length >= minLength && /^[!-~]+$/.test(value) && looksRandom(value) && !isHarmless(value);
}

const ABOUT_SECRETS =
  /pass|pwd|secret|token|key|hash|cred|auth|string|str\d|bytes|base64|utf-?8|int\d|sha\d|md5|arg|param|input|val|var/i;
const SETTING_WORD =
  /^(?:true|false|none|null|undefined|required|optional|enabled|disabled|prompt|hidden|masked|missing|present|unset|empty|string|unknown|encrypted|generated|random|always|never|ignore|inherit|correct|incorrect)$/i;

const OPERATOR = /\|\||&&|[=!]==|\+\+|=>/;

function isChosen(value: string, setting: Setting): boolean {
  if (value.length < MIN_PASSWORD_LENGTH || value.length > MAX_PASSWORD_LENGTH) return false;
  if (isHarmless(value) || SETTING_WORD.test(value) || /^[A-Z]+(?:_[A-Z\d]+)+$/.test(value)) return false;
  if (/\s/.test(value)) return setting === "env" && /^\w+(?: \S+){1,7}$/.test(value) && !ABOUT_SECRETS.test(value);
  // Translations of the word "password", and escapes that spell them.
  if (/\\u[\dA-Fa-f]{4}|\\[dswbp]\W/.test(value) || (/[^!-~]/.test(value) && !/\d/.test(value))) return false;
  if (!/[A-Za-z]/.test(value)) return setting === "env" && /^\d+$/.test(value);
  if (value.length >= (/^[A-Za-z]+$/.test(value) ? 14 : 10) && looksRandom(value)) return true;
  if (looksScrambled(value) && !ABOUT_SECRETS.test(value) && !OPERATOR.test(value)) return true;
  if (/^[A-Za-z]+(?:[-_.:/][A-Za-z]+)*[.:?]?$/.test(value)) {
    if (ABOUT_SECRETS.test(value)) return setting === "env" && /^[a-z]{12,}$/.test(value);
    return setting === "env" || /^[a-z]{3,}(?:-[a-z]{3,}){3,}$/.test(value);
  }
  if (setting === "bare" && OPERATOR.test(value)) return false;
  const identifier = /^[A-Za-z_$][\w$]*$/.test(value);
  return setting !== "bare" || !identifier || (/\d/.test(value) && !ABOUT_SECRETS.test(value) && !/[_$]/.test(value));
}

/** Whether a value is base64 for `user:password`, as in Basic authentication and Docker's configuration. */
export function isEncodedLogin(value: string): boolean {
  if (!/^[A-Za-z0-9+/]{8,}={0,2}$/.test(value)) return false;
  const login = /^([!-9;-~]*):([ -~]*)$/.exec(decodeStart(value));
  if (!login) return false;
  const [, user = "", password = ""] = login;
  // The example in HTTP's own specification.
  if (user === "Aladdin") return false;
  return isIssued(user) || isUrlPassword(user, password);
}

/** Whether the password beside a user's name is a real one. Its place leaves no doubt that it is a password. */
export function isUrlPassword(user: string, password: string): boolean {
  if (password === user || password === "x-oauth-basic") return false;
  return isChosen(password, /^[\w.-]*$/.test(password) && password.length < 8 ? "literal" : "env");
}

/** A password that could be taken for nothing else: generated, or with letters of both cases, a digit and a symbol. */
export function isStrongPassword(value: string): boolean {
  if (value.length < 10 || !/[a-z]/.test(value) || !/[A-Z]/.test(value) || /[\s,;]$|\|\||&&|[=!]=/.test(value))
    return false;
  return (
    ((/\d/.test(value) && /[!@#%^*]/.test(value)) || looksRandom(value) || looksScrambled(value)) &&
    isChosen(value, "bare")
  );
}

const NAMES_A_SECRET =
  /[Pp]assw|[Ss]ecret(?!_[A-Za-z0-9]{20})|[Tt]oken|(?:[Pp]rivate|[Pp]ublic|[Aa]pi|Crypto)_?[Kk]ey|[Cc]redential/;

export function isSecretValue(value: string, { kind, needs }: NameClass, setting: Setting): boolean {
  if (setting === "bare" && /^[\w$.]+$/.test(value) && NAMES_A_SECRET.test(value)) return false;
  if (needs === "chosen") return isChosen(value, setting) || isIssued(value);
  if (needs === "encoded") return /^[\w+/-]{43,}={1,2}$/.test(value) && isIssued(value);
  if (needs === "long") {
    return (
      isIssued(value, kind === "login" && setting === "env" ? MIN_TOKEN_LENGTH : MIN_HINTED_LENGTH) ||
      isEncodedLogin(value) ||
      (kind === "password" && isStrongPassword(value))
    );
  }
  if (isIssued(value)) return true;
  if (value.length < 10 || /\s/.test(value)) return false;
  if (setting !== "env") {
    if (kind !== "token" && value.length >= 12 && /\d[A-Za-z]+\d/.test(value) && isIssued(value, 12)) return true;
    const mixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
    return kind === "secret" && setting === "literal" && mixed && isChosen(value, setting);
  }
  // Constants in source look like variables, and hold names such as "auth_token_v2".
  return (
    /\d|[!@#%^&*]/.test(value) &&
    !/^[a-z]+(?:[-_.:][a-z]+\d?)*[-_.:](?:v?\d|token|key)$/.test(value) &&
    isChosen(value, setting)
  );
}
