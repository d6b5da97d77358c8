import { exactArg } from "../line/arguments.ts";
import { ANY, type Call, type Outcome, only, RUNNER, type Rule, type Rules, WRITE } from "../rule.ts";
import { client, group } from "./clients.ts";

/** A plain GET is not READ: what a server does with it, and what its address carries away, cannot be known. */
function checkRequest({ values, has, operands }: Call): Outcome | undefined {
  const method = values("-X --request --method").at(-1)?.value.toUpperCase();
  if (method === "DELETE") return { is: "destroy", does: "sends DELETE" };
  if (has("-O --remote-name") && values("-O").length === 0) {
    const names = operands
      .filter(({ exact }) => exact)
      .map(({ value }) => value.split(/[?#]/)[0]?.split("/").at(-1) ?? "");
    return { is: "write", writes: names.filter(Boolean).map(exactArg) };
  }
  const sends = has(
    "-d -F -T --data --data-raw --data-binary --data-urlencode --json --form --upload-file --post-data --post-file",
  );
  if (sends || (method && method !== "GET" && method !== "HEAD")) return { is: "write", does: "sends data" };
  return values("-o --output").some(({ value }) => !/^(?:-|\/dev\/null)$/.test(value)) ? { is: "write" } : undefined;
}

const request: Rule = {
  is: "run",
  does: "makes a request whose effect cannot be known",
  form: "exact",
  info: "-V",
  check: checkRequest,
};
const shown: Rule = { sub: { "show list ls lst sh get": ANY, "add del delete set change replace flush": WRITE } };

export const network: Rules = {
  curl: {
    ...request,
    info: "-V -h -M --manual",
    writes:
      "-o= -D= -c= --output= --dump-header= --cookie-jar= --trace= --trace-ascii= --stderr= --etag-save= --libcurl=",
    folder: "--output-dir=",
    flags: `* -O -X= -d= -F= -T= -H= -u= -A= -e= -b= -m= -w= -x= -r= -K= -E= -C= --remote-name --request= --data= --data-raw= --data-binary= --data-urlencode=
      --json= --form= --upload-file= --header= --user= --max-time= --retry= --connect-timeout= --write-out=`,
  },
  wget: {
    ...request,
    is: "write",
    does: undefined,
    writes: "-O= -o= -a= -P= --output-document= --output-file= --directory-prefix=",
    flags: "* --method= --post-data= --post-file= --header=",
  },
  "http https xh": {
    ...request,
    check: ({ operands }) =>
      operands[0]?.value.toUpperCase() === "DELETE" ? { is: "destroy", does: "sends DELETE" } : undefined,
  },
  "dig nslookup host drill whois ping ping6 traceroute tracepath netstat getent ipcalc": ANY,
  ss: {
    changes: "-K --kill",
    writes: "-D= --diag=",
    flags:
      "-a -l -n -r -o -e -m -p -i -s -t -u -w -x -H -O -4 -6 -f= -A= --all --listening --numeric --processes --tcp --udp --unix --summary --no-header --info --extended --ipv4 --ipv6 --memory --options --resolve --oneline --raw --family= --query=",
  },
  ip: {
    syntax: "words",
    info: "-V",
    flags:
      "-4 -6 -br -brief -c -color -d -details -j -json -o -oneline -p -pretty -s -h -human -r -resolve -stats -f= -family= -n=",
    sub: {
      "a addr address r ro route n neigh neighbor neighbour ru rule m maddr maddress tunnel addrlabel": {
        sub: { ...shown.sub, s: ANY },
      },
      // `ip link s` is `set`.
      "l link": shown,
      netns: { sub: { "list ls identify": {}, exec: RUNNER, "add del delete": WRITE } },
    },
  },
  ifconfig: { flags: "-a -l -s -v", operands: 1 },
  route: { flags: "-n -e -v", sub: { get: {}, "add del delete change flush": WRITE } },
  arp: { flags: "-a -n -e -v -i=", changes: "-d -s -f" },
  ethtool: { flags: "-i -S -k -g -a -c -l -P -T --driver --statistics --show-features --show-ring", operands: 1 },
  "iptables-save ip6tables-save": { flags: "-c -t=", writes: "-f= --file=" },
  "firewall-cmd": only(
    "--state --list-all --list-all-zones --list-ports --list-services --list-rich-rules --get-active-zones --get-default-zone --get-zones --zone= --permanent --query-port= --query-service=",
  ),
  "tc bridge": {
    syntax: "words",
    flags: "-s -d -j -p",
    sub: { "qdisc class filter link fdb vlan": { sub: { "show list ls": {} } } },
  },
  brctl: group("show showmacs showstp"),
  wg: group(". show"),
  iwgetid: only("-r -a"),
  mtr: only("-r -w -n -b -z -4 -6 -c= --report --report-wide --no-dns --report-cycles="),
  networksetup: {
    is: "write",
    syntax: "words",
    reads: "-listallhardwareports -listallnetworkservices -getinfo= -getdnsservers= -getairportnetwork= -getwebproxy=",
    check: ({ operands }) => (operands.length > 0 ? { is: "write" } : undefined),
  },
  ipconfig: group("getifaddr getpacket getoption getsummary /all //all /displaydns"),
  dscacheutil: { is: "write", syntax: "words", reads: "-q=", flags: "-a==" },
  "fail2ban-client": client("", "status ping version"),
  "iptables ip6tables": {
    is: "write",
    reads: "-L -S --list --list-rules",
    flags: "-n -v -x -t= --table= --numeric --verbose --line-numbers",
    destroys: "-F --flush",
  },
  nft: {
    flags: "-a -n -j -s -t --handle --json --numeric",
    sub: { list: { operand: /^[\w-]+$/ }, "add insert delete": WRITE, flush: { is: "destroy" } },
  },
  ufw: {
    sub: { "status show version": {}, "allow deny enable disable delete reload": WRITE, reset: { is: "destroy" } },
  },
  nmcli: {
    flags: "-t -p -f= -g= -c= -m= --terse --pretty --fields= --get-values=",
    sub: { "device dev d connection con c general g": { sub: { "status show": only("--active"), "*": WRITE } } },
  },
  resolvectl: {
    sub: {
      "status query statistics": only("-4 -6 -t= --type= --no-pager"),
      "dns domain": { operands: 1 },
      "flush-caches": WRITE,
    },
  },
  ssh: { ...RUNNER, info: "-V" },
  "scp sftp": { is: "write", form: "exact", targets: "last", flags: "* -i= -P= -o= -F=" },
  "ssh-keygen": { is: "write", reads: "-l -F= -y", flags: "-v -f= -E=" },
  "ssh-add": { is: "write", reads: "-l -L" },
  "nc ncat socat telnet nmap tcpdump": { is: "run", form: "exact" },
  openssl: {
    sub: {
      version: ANY,
      "x509 req crl": {
        syntax: "words",
        writes: "-out= -keyout=",
        flags:
          "-in= -inform= -noout -text -subject -issuer -dates -startdate -enddate -serial -fingerprint -modulus -pubkey -sha1 -sha256 -ext= -checkend= -nameopt= -issuer_hash -subject_hash -hash -email -purpose -ocsp_uri -checkhost= -outform= -verify -dateopt= -certopt= -nextupdate -lastupdate",
      },
      "dgst sha1 sha256 sha512 md5 base64 rand": {
        syntax: "words",
        writes: "-out=",
        flags: "-sha1 -sha256 -sha512 -md5 -hex -binary -base64 -r -d -A -in=",
      },
      "rsa ec pkey pkcs7 asn1parse": {
        syntax: "words",
        writes: "-out=",
        flags: "-in= -inform= -outform= -noout -text -check -modulus -pubin -pubout -print_certs -i",
      },
      ciphers: { syntax: "words", flags: "-v -V -s -tls1_2 -tls1_3" },
      verify: { syntax: "words", flags: "-CAfile= -CApath= -untrusted= -verbose -show_chain -purpose=" },
    },
  },
  keytool: {
    is: "write",
    syntax: "words",
    reads: "-list -printcert",
    flags: "-v -rfc -cacerts -keystore= -storepass= -storetype= -alias= -file= -jarfile=",
    destroys: "-delete",
  },
  "gpg gpg2": {
    is: "write",
    reads: "-k -K --list-keys --list-secret-keys --fingerprint --show-keys --verify",
    flags: "--with-colons --keyid-format= --with-fingerprint --with-subkey-fingerprint --with-keygrip --batch",
    destroys: "--delete-secret-keys --delete-secret-key --delete-secret-and-public-key",
  },
};
