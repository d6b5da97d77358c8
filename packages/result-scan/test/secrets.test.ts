import { resultCases } from "@toolsense/dev/corpora";
import { BASE64, fakePemLines, fakeSecrets, HEX, seededDraw, UPPER } from "@toolsense/dev/fake-secrets";
import { describe, expect, test } from "vitest";
import { findSecrets, mayHoldSecret } from "../src/index.ts";

const draw = seededDraw(7);
const found = async (text: string): Promise<string[]> =>
  (await findSecrets(text)).map(({ start, end }) => text.slice(start, end));

describe.each(fakeSecrets())("$kind", ({ secret, text }) => {
  test("is found exactly", async () => {
    expect(mayHoldSecret(text)).toBe(true);
    expect(await found(text)).toEqual([secret]);
  });

  test.each([
    ["a diff", (line: string) => `+${line}`],
    ["grep -n", (line: string) => `config/prod.env:12:${line}`],
    ["grep's context", (line: string) => `config/prod.env-12-${line}`],
    ["cat -n", (line: string) => `    12\t${line}`],
    ["colour", (line: string) => `\x1b[32m${line}\x1b[0m`],
    ["CRLF", (line: string) => `${line.trimEnd()}\r`],
    ["UTF-16", (line: string) => line.replaceAll(/./g, "$&\0")],
  ])("leaves nothing behind in %s", async (_, dress) => {
    const dressed = text.split("\n").map(dress).join("\n");
    const hidden = (await found(dressed)).join("").replaceAll("\0", "");
    for (const line of secret.split("\n")) expect(hidden).toContain(line);
  });

  test("is found inside a JSON string", async () => {
    expect(await found(JSON.stringify({ log: `start\n${text}` }))).toEqual([JSON.stringify(secret).slice(1, -1)]);
  });
});

test("hardly any draw of a secret is missed", async () => {
  const cases = Array.from({ length: 100 }, (_, seed) => fakeSecrets(seed * 7919)).flat();
  const missed: string[] = [];
  for (const { kind, secret, text } of cases) if ((await found(text))[0] !== secret) missed.push(kind);
  expect(missed).toEqual([]);
});

test.each([
  "export SERVICE_TOKEN='%'",
  'const key = process.env.API_KEY || "%";',
  "const key = process.env['API_KEY'] ?? '%';",
  'os.getenv("DB_PASSWORD", "%")',
  'os.environ.get("API_TOKEN") or "%"',
  `POSTGRES_PASSWORD: \${DB_PASSWORD:-%}`,
  'variable "db_password" {\n  type    = string\n  default = "%"\n}',
  '<property name="connection.password">%</property>',
  "storePassword '%'",
  '#define API_TOKEN "%"',
  'source.setPassword("%");',
  '<meta name="api-key" content="%">',
  "bindpw %",
  "keytool -list -storepass % -keystore a.jks",
  "ngrok config add-authtoken %",
  "sqlcmd -S db -U sa -P '%'",
  "ldapsearch -D cn=admin -w % -b dc=acme",
  "echo 'ada:%' | chpasswd",
  "smtp.login(user, '%')",
  'DriverManager.getConnection(url, "ada", "%")',
  'jwt.sign({ id }, "%")',
  'psk="%"',
  "jdbc:oracle:thin:ada/%@db:1521/shop",
  "openssl pkcs12 -export -passout pass:% -in a.pem",
  'ConvertTo-SecureString "%" -AsPlainText -Force',
  'requests.get(url, auth=("ada", "%"))',
  '{"Name":"/prod/db","Type":"SecureString","Value":"%"}',
  "https://mainnet.infura.io/v3/%",
  'declare -x API_KEY="%"',
  "HOME=/home/ada\0API_KEY=%\0TERM=xterm",
  "GITHUB_TOKEN_DEPLOY=%",
  "HONEYCOMB_KEY=%",
  "ENV API_KEY %",
  "      - MYSQL_ROOT_PASSWORD=%",
  "- name: DB_PASSWORD\n  value: %",
  '{ "name": "API_TOKEN", "value": "%" }',
  '<add key="ApiKey" value="%" />',
  "<password>%</password>",
  "spring.datasource.password=%",
  "define('DB_PASSWORD', '%');",
  "'secret' => '%',",
  'apiKey := "%"',
  'const apiKey: string = "%";',
  'os.environ["API_KEY"] = "%"',
  'connect(host="db", password="%")',
  "{ user: 'ada', pass: '%' }",
  "client_secret: >-\n    %",
  "Your API key: %",
  "AWS Secret Access Key [None]: %",
  "deploy --token % --yes",
  "deploy --api-key=% --yes",
  "PGPASSWORD=% psql -h db",
  "mysql -u root -p% shop",
  "sshpass -p '%' ssh host",
  "curl -u ada:% https://acme.test",
  'curl -H "Authorization: token %" https://acme.test',
  'curl -H "X-Api-Key: %" https://acme.test',
  "GET /cb?access_token=%&state=1",
  "jdbc:postgresql://db/shop?user=ada&password=%",
  "ada:%@tcp(db:3306)/shop",
  "CREATE USER ada IDENTIFIED BY '%';",
  "ALTER ROLE ada WITH LOGIN PASSWORD '%';",
  "db.internal:5432:shop:ada:%",
  "requirepass %",
  "https://x-access-token:%@github.com/acme/shop",
  "DB_PASSWORD          %",
  "| api_key | % |",
  "The generated password is %.",
  'password = """%"""',
  "machine acme.test login ada password %",
  "PrivateKey = %",
  "nmcli dev wifi connect Home password %",
  "twine upload -u ci -p % dist/a.whl",
  'buildConfigField "String", "API_KEY", "\\"%\\""',
  "INFO connecting with token %",
  "WARN invalid api key '%' from 10.0.0.4",
  "Token created. Copy it now, it will not be shown again: %",
  "INSERT INTO settings VALUES ('smtp_password', '%');",
  '<wsse:Password Type="PasswordText">%</wsse:Password>',
  '<meta-data android:name="API_KEY" android:value="%"/>',
  'new NetworkCredential("ada", "%")',
  'mysqli_connect("db", "ada", "%", "shop")',
  '{"Jwt":{"Issuer":"shop","Key":"%"}}',
  "openssl enc -aes-256-cbc -k % -in a",
  '{"key":"DEPLOY_TOKEN","protected":true,"value":"%"}',
  '"admin_password": {\n  "type": "string",\n  "value": "%"\n}',
  "- key: API_SECRET\n  sync: false\n  value: %",
  '{"ParameterKey":"DBPassword","ParameterValue":"%"}',
  "<key>APISecret</key>\n<string>%</string>",
  "<name>fs.s3a.secret.key</name><value>%</value>",
  "<password><![CDATA[%]]></password>",
  'var jwtKey = []byte("%")',
  "db_password=SecretStr('%')",
  'api_key: Optional[str] = "%"',
  'const char api_key[] = "%";',
  'api_key <- "%"',
  '{:user "ada" :password "%"}',
  "**Password:** %",
  "Use the following password to proceed:\n\n%\n",
  "A temporary password is generated for root@localhost: %",
  "Unseal Key 2: %",
  "Secret key ........ %",
  "password    %",
  "Config{Host:db Password:% Port:5432}",
  "proxy_set_header X-API-Key %;",
  "    auth_pass %",
  "password: !!str %",
  "&quot;password&quot;:&quot;%&quot;",
  "RABBITMQ_ERLANG_COOKIE=%",
  "NEO4J_AUTH=neo4j/%",
  "Authorization: Basic %",
  "npm config set //acme.test/:_authToken %",
  "echo % | docker login -u ada --password-stdin",
  "htpasswd -bc .htpasswd ada %",
  "rabbitmqctl add_user ada %",
  "gh secret set NPM --body %",
  "curl -u %: https://acme.test",
  "sqlplus ada/%@shop",
  "snmp-server community % RO",
  '"sensitive": true,\n  "type": "string",\n  "value": "%"',
  '{"id":"https://a.vault.azure.net/secrets/db/1","tags":{},"value":"%"}',
  "acme.test\tFALSE\t/\tTRUE\t0\tsessionid\t%",
  "Cookie: theme=dark; connect.sid=%; lang=en",
  '\x1b[34;1m"password"\x1b[0m: \x1b[0;32m"%"\x1b[0m',
])("finds the value in %j", async (form) => {
  const value = draw(28);
  expect(await found(form.replace("%", value))).toEqual([value]);
});

test.each([
  ["DB_PASSWORD=%", ["Winter", "2031!"]],
  ["DB_PASSWORD=%", ["marmalade", "otter"]],
  ["SMTP_PASS=%", ["k(8;Lw", "&z,4]q"]],
  ['MAIL_PASSWORD="%"', ["qhzt wkpd ", "lmxv bnrc"]],
  ["JWT_SECRET=%", ["orange-giraffe", "-7741"]],
  ["  password: %", ["otter", "42x"]],
  ["password = %", ["Tr0ub4", "dor&3"]],
  ['"passphrase": "%"', ["lemon-river-", "tiger-plank"]],
  ["amqp://shop:%@queue:5672", ["q8Zk/7Lm", "+Xw2Rt9vB"]],
  ["password = %", ["XjjSFv", "axHLIt"]],
  ["DB_PASSWORD=%", ["x7(K#q", "2Zw!m)"]],
  ["amqp://shop:%@queue:5672", ["p@ss#", "W0rd!x"]],
])("finds a password that a person chose in %j", async (form, halves) => {
  expect(await found(form.replace("%", halves.join("")))).toEqual([halves.join("")]);
});

test.each([
  " id | api_key | note\n----+---------+-----\n  1 | % | a\n  2 | % |\n(2 rows)",
  "+----+----------+\n| id | password |\n+----+----------+\n|  1 | % |\n|  2 | % |\n",
  'name,password,url\r\n"Lovelace, Ada",%,a\r\nbob,"%",b\r\n',
  "id|token\n1|%\n2|%\n",
  "id\tsecret\n1\t%\n2\t%\n",
  "API KEY   EXPIRES\n%   in 2 days\n%   never\n",
  "api_keys:\n  - %\n  - %\nport: 80",
  '"apiKeys": ["%", "%"]',
])("finds every value of a column or list in %j", async (form) => {
  const values = [draw(28), draw(28)];
  expect(await found(values.reduce((text, value) => text.replace("%", value), form))).toEqual(values);
});

describe("a Kubernetes manifest", () => {
  const [blob, url] = [btoa(draw(24)), btoa(`postgres://shop:${draw(16)}@db/shop`)];
  const data = { blob, mode: btoa("production"), url, username: btoa(draw(12)) };
  const block = `data:\n${Object.entries(data)
    .map(([key, value]) => `  ${key}: ${value}\n`)
    .join("")}`;

  test.each([
    ["as kubectl prints it", `apiVersion: v1\n${block}kind: Secret\n`],
    ["as people write it", `kind: Secret\nmetadata:\n  name: shop\n${block}`],
    ["in JSON", JSON.stringify({ data, kind: "Secret" }, null, 4)],
  ])("of a Secret, %s", async (_, text) => {
    expect(await found(text)).toEqual([blob, url]);
  });

  test("of another kind is left alone", async () => {
    expect(await found(`kind: Secret\n---\n${block}`)).toEqual([]);
    expect(await found(`kind: Secret\n---\n${block}kind: ConfigMap\n`)).toEqual([]);
  });
});

test("a primary key is a secret only in base64", async () => {
  const key = btoa(draw(32));
  expect(await found(JSON.stringify([{ primaryKey: key }, { primaryKey: draw(32, HEX) }]))).toEqual([key]);
});

test("a recovery phrase is found, and a sentence is not", async () => {
  const phrase = Array.from({ length: 12 }, () => draw(6, "abcdefghijklmnopqrstuvwxyz")).join(" ");
  expect(await found(`MNEMONIC="${phrase}"`)).toEqual([phrase]);
  expect(await found(`mnemonic: ${phrase.replace(" ", " the ")}`)).toEqual([]);
});

test("finds an AWS secret by the key id before it", async () => {
  const pair = [`AKIA${draw(16, UPPER)}`, draw(40, BASE64)];
  expect(await found(`Access key ID,Secret access key\n${pair.join(",")}\n`)).toEqual(pair);
});

describe("a private key", () => {
  const lines = fakePemLines(draw);

  test("with its start cut off", async () => {
    const tail = lines.slice(4).join("\n");
    expect(await found(`$ tail key.pem\n${tail}\ndone`)).toEqual([tail]);
  });

  test("cut short takes none of the output after it", async () => {
    const head = lines.slice(0, 3).join("\n");
    expect(await found(`${head}\ncommit ${draw(40, HEX)}\nAuthor: Ada\n`)).toEqual([head]);
  });

  test.each([
    ["flattened by echo", lines.join(" ")],
    ["indented in YAML", lines.join("\n      ")],
    ["joined in source", lines.join('\\n" +\n  "')],
    [
      "with headers",
      lines.toSpliced(1, 0, "Proc-Type: 4,ENCRYPTED", `DEK-Info: AES-128-CBC,${draw(32, HEX)}`, "").join("\n"),
    ],
    ["from PGP", fakePemLines(draw, "PGP PRIVATE KEY BLOCK").toSpliced(1, 0, "").join("\n")],
  ])("%s", async (_, key) => {
    expect(await found(`key: ${key}\n`)).toEqual([key]);
  });
});

test.each([
  "const password = process.env.DB_PASSWORD;",
  "\tlet pass = this.#queue.get(id);\n",
  "  passphrase: tlsCfg.passphrase\n}",
  "password = os.environ['DB_PASSWORD']",
  "PASSWORD=${DB_PASSWORD:-fallback1}",
  "PASSWORD=$DB_PASSWORD_2",
  "TOKEN=$(cat /run/secrets/token)",
  "token: ${{ secrets.GITHUB_TOKEN }}",
  "password: '{{ vault_db_password }}'",
  "password: !secret db_password",
  "password = var.db_password",
  "PASSWORD = getpass()",
  "SECRET_KEY=config('SECRET_KEY')",
  "password: hashedPassword2,",
  "password: Base64String;",
  "password: Option<String>,",
  "password: SecretStr",
  "password = password1",
  "    password=options.pw1,",
  "token = generateOAuth2AccessToken(user)",
  "secretKey: Uint8Array",
  "f();a.WebhookSecrets=WebhookSecrets3;var b",
  "create(password_confirmation: @password).tap(&:confirm)",
  "https://acme.test:port/packages/name@1.2.3",
  "The password is incorrect.",
  "  RESET_PASSWORD: handleReset,",
  "DB_PASSWORD: ProtectedField",
  "private_key: ed25519.Ed25519PrivateKey, out: Buffer",
  "passwd: HTTPAuthMgr",
  "password = Prompt.ask(",
  "ResultPass = resolver2",
  "pass => $self->{+PASS},",
  'my $userpass = "$user:$pass";',
  "PASSWORD= make-release2",
  "token = r'(?:[a-z0-9]{2}x9Z)+k3'",
  "x={password:e.password||n,token:t.a1}",
  'type = hidden ? "password" : "text-2col"',
  '"password": "Passwort eingeben"',
  '"password": "Contraseña"',
  '"password": "Wachtwoord"',
  'PASSWORD = "user.password"',
  'RESET_PASSWORD = "auth/RESET_PASSWORD"',
  'TOKEN_KEY = "auth_token_v2"',
  "PWD=/home/ada/shop2",
  'Pwd: "C:/Users/ada/shop2"',
  "OLDPWD=/tmp/tmp.x8Kq2LmZ9a",
  "SSH_AUTH_SOCK=/tmp/ssh-Xk29fLq0aZ/agent.412",
  "PASSWORD_FILE=/run/secrets/db1",
  "PASSWORD_MIN_LENGTH=12",
  "MAX_TOKENS=100000",
  "--- PASS: TestLogin2FA (0.01s)",
  "PASS: test_sha256_x64",
  "pass: 12/140",
  "/etc/passwd:root:x:0:0:root:/root:/bin/bash",
  "passwd:         files systemd",
  '"js-tokens": "^4.0.0 || ^5.0.0"',
  '"generate-password": "1.7.1"',
  "API_KEY=your-api-key-here",
  "API_KEY=<paste it here>",
  "DB_PASSWORD=changeme",
  "AUTH_SECRET=e2e-test-secret-32-characters-long",
  "JWT_SECRET=ci-only-secret-key-123",
  "DB_PASSWORD=password123",
  "DB_PASSWORD=********",
  "POSTGRES_PASSWORD: postgres",
  "postgres://user:password@localhost:5432/db",
  "postgres://shop:${PASSWORD}@db/shop",
  "https://acme.test:8443/@scope/name",
  "ssh://git@github.com:22/acme/shop.git",
  "Authorization: Bearer $TOKEN",
  "Authorization: Bearer YOUR_ACCESS_TOKEN",
  "Basic internationalization and bearer authentication",
  "docker run -u 1000:1000 -p 8080:80 shop",
  `ghp_${"x".repeat(36)}`,
  `AKIA${"IOSFODNN7"}EXAMPLE`,
  "xoxb-your-bot-token",
  "npm_package_dependencies_typescript_eslint",
  "sk-learn-compatible-estimator-interface-guide",
  `"integrity": "sha512-${draw(86, BASE64)}=="`,
  `golang.org/x/oauth2 v0.21.0 h1:${draw(43, BASE64)}=`,
  `commit ${draw(40, HEX)}`,
  `"ClientToken": "${draw(32, HEX)}"`,
  `Created secret ${draw(25, "abcdefghijklmnopqrstuvwxyz0123456789")}`,
  `token refreshed for user ${draw(28)}`,
  `token refreshed, trace: ${draw(28)}`,
  `{"type":"token","owner":"${draw(28)}"}`,
  `password reset mail sent, message ${draw(28)}`,
  'throw new Error("password " + i18nKeyForX509Err);',
  `password: ${btoa("password")}`,
  `next page token ${draw(28)}`,
  `created token tok_${draw(24)}`,
  `api key created with id ${draw(28)}`,
  `src/token ${draw(43)}=`,
  `token = digest("${draw(40, HEX)}")`,
  `| type | token |\n| id | ${draw(32, HEX)} |`,
  ` id | password\n----+---------\n  1 | $2b$12$${draw(53)}`,
  "NAME   READY   SECRET\nweb    True    web-tls-7f9c8d7b6x2k9",
  "secrets:\n  - db_password_v2_production",
  "The token for build 12 is AwaitingApproval2024",
  '"password": { "value": "Mot de passe" }',
  `GPG_KEY=${draw(40, HEX).toUpperCase()}`,
  `"nextPageToken": "${draw(40)}"`,
  `"cacheKey": "${draw(40, HEX)}"`,
  `"token": "0x${draw(40, HEX)}"`,
  `STRIPE_PUBLISHABLE_KEY=pk_live_${draw(24)}`,
  `password: "$2b$12$${draw(53)}"`,
  fakePemLines(draw, "CERTIFICATE").join("\n"),
  `certificate-authority-data: ${btoa(fakePemLines(draw, "CERTIFICATE").join("\n"))}`,
  fakePemLines(draw).toSpliced(1, 9, "...").join("\n"),
  `if (pem.startsWith("${fakePemLines(draw)[0]}")) return parseEncryptedPrivateKeyInformation(pem);`,
])("leaves %j alone", async (text) => {
  expect(await found(`${text}\n`)).toEqual([]);
});

test("the prefilter passes over every recorded result", () => {
  const texts = resultCases().flatMap(({ content }) => content.map(({ text }) => text ?? ""));
  expect(texts.filter(mayHoldSecret)).toEqual([]);
});

test("allow takes whole values and patterns, global ones too", async () => {
  const [a, b, c] = [draw(24), `ci${draw(22)}`, draw(24)];
  const text = `A_TOKEN=${a}\nB_TOKEN=${b}\nB_TOKEN=${b}\nC_TOKEN=${c}\n`;
  const hits = await findSecrets(text, { allow: [a, /^ci/g, c.slice(1)] });
  expect(hits).toEqual([{ kind: "token", start: text.indexOf(c), end: text.length - 1 }]);
});

// A scan that went back over the text at each anchor would not finish within the test's time limit.
test.each([
  "password=",
  'token="',
  "-eyJ",
  " sk-",
  "://a:",
  "Cookie: a=b;",
  "token,",
  "token aB ",
  "token,a\n",
  "data:\n a: b\n",
  'token","a":1,',
  "\x1b[",
  fakePemLines(draw)[0],
  fakePemLines(draw).at(-1),
])("gets through one long line of %j to the secret after it", async (unit = "") => {
  const secret = `ghp_${draw(36)}`;
  expect((await found(`${unit.repeat(500_000 / unit.length)}\n${secret}`)).at(-1)).toBe(secret);
});

test("a quoted method call is no password", async () => {
  expect(await found("// Lines that must pass: `cart.Total()`, and no others")).toEqual([]);
});

test("the private members of a JSON Web Key are found, and the public ones are not", async () => {
  const [n, d, p, qi] = [draw(342), draw(342), draw(171), draw(171)];
  const key = JSON.stringify({ kty: "RSA", n, e: "AQAB", d, p, qi });
  expect(await found(key)).toEqual([d, p, qi]);
  expect(await found(JSON.stringify({ key }))).toEqual([d, p, qi]);
  expect(await found(JSON.stringify({ d, p }))).toEqual([]);
});

test.each([
  `OLDPWD=/tmp/${draw(12)}`,
  `PWD=/tmp/${draw(12)}`,
  'const key = process.env.API_KEY || "development";',
  `\${DB_PASSWORD:-postgres} \${DB_PASSWORD:-$OTHER} \${DB_PASSWORD:?must be set}`,
  'labels.get("password", "Passwort1x")',
  '<string name="password">Passwort</string>',
  'variable "db_password" {\n  type = string\n}\nvariable "size" {\n  default = "db.t3.micro"\n}',
  "storePassword keystore2Value",
  'checkPassword("Passwort1x"); setPassword(""); user.login("ada", "password123")',
  "#define CKO_SECRET_KEY 0x00000004UL",
  String.raw`#define MASTER_SECRET_CONST "\x6d\x61\x73\x74\x65\x72\x20\x73"`,
  "ConvertTo-SecureString $plain -AsPlainText",
])("a folder, a reference or a plain default is no secret: %s", async (text) => {
  expect(await found(text)).toEqual([]);
});

test.each([
  ["cat -n", (line: string, at: number) => `${String(at + 1).padStart(6)}\t${line}`],
  ["grep -n", (line: string, at: number) => `${at + 1}:${line}`],
  ["grep -rn", (line: string, at: number) => `db/users.txt:${at + 1}:${line}`],
  ["a read tool", (line: string, at: number) => `    ${at + 1}→${line}`],
])("a column of passwords is found under the line numbers of %s", async (_, number) => {
  const [a, b] = [draw(20), draw(20)];
  for (const lines of [
    ["user,password", `ada,${a}`, `bo,${b}`],
    ["\ufeffpassword;user", `${a};ada`, `${b};bo`],
    ["user | password", "-----+---------", `ada  | ${a}`, `bo   | ${b}`],
  ])
    expect(await found(lines.map(number).join("\n"))).toEqual([a, b]);
});

test("the stand-in login of an example host is no secret, but a real password there is", async () => {
  for (const login of ["user:pass", "user:p4ssw0rd", "username:p%40ss", "user:pass%20word"])
    expect(await found(`https://${login}@api.example.com/ ${login}@example.com`)).toEqual([]);
  const password = draw(18);
  expect(await found(`https://user:${password}@example.com/`)).toEqual([password]);
});
