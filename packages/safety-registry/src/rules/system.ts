import { ANY, type Call, DESTROY, type Outcome, only, RUNNER, type Rule, type Rules, WRITE } from "../rule.ts";
import { BY_VERB, client, group } from "./clients.ts";

const status: Rule = {
  shared: "--no-pager --no-legend -a --all -l -p= --property= --value --static --pretty --transient --json=",
  sub: {
    "status show list-timezones list-locales list-sessions list-users list-seats list-keymaps show-session show-user session-status user-status timesync-status show-timesync":
      {},
    hostname: { operands: 0 },
    "*": WRITE,
  },
};
const partitions: Rule = {
  is: "destroy",
  does: "rewrites a partition table",
  reads: "-l --list",
  flags: "-u",
  info: "-h",
};

const TMUX_READS =
  /^(?:ls[bckpw]?|list-[a-z]+|has-session|show-(?:buffer|(?:window-)?options?|environment|hooks)|capture-pane|display(?:-message)?)$/;

/** A word that ends in `;` starts another command, and a format's `#(…)` runs one. */
function checkTmux({ args }: Call): Outcome | undefined {
  const [verb, ...rest] = /^-[LS]$/.test(args[0]?.value ?? "") && args[1]?.exact ? args.slice(2) : args;
  const plain = rest.every(
    ({ exact, value }) => exact && /^(?:[\w%@$=:./ ,|()[\]-]|#\{\??[\w,* ]+\}|#[A-Z])*$/.test(value),
  );
  // Without `-p`, `capture-pane` fills a buffer, and `display-message` writes on a screen.
  const prints =
    !/^(?:capture|display)/.test(verb?.value ?? "") ||
    /^(?:-[tSE] \S+ |-[eJ] )*-[eJ]*p/.test(rest.map(({ value }) => value.replaceAll(" ", "_")).join(" "));
  return verb?.exact && TMUX_READS.test(verb.value) && plain && prints ? { is: "read" } : undefined;
}

export const system: Rules = {
  "uname whoami id groups logname who w users last uptime nproc free vmstat iostat mpstat pidstat getconf tty hostid":
    ANY,
  "ps pgrep pidof pstree pmap pwdx lscpu lsblk lsmem lsmod lsusb lspci lsns lslocks lsipc ipcs findmnt modinfo lsb_release":
    ANY,
  "sw_vers vm_stat system_profiler ioreg getenforce sestatus systemd-detect-virt systemd-cgls fc-list fc-match pbpaste clear":
    ANY,
  "atq lvs vgs pvs lvdisplay vgdisplay pvdisplay": only(
    "-a -v -m -o= -O= -S= --all --options= --sort= --select= --units= --noheadings --nosuffix --separator= --reportformat=",
  ),
  "lslogins lsfd lsirq lsscsi lastb pinky finger numastat runlevel systemd-path systemd-delta apparmor_status aa-status getsebool":
    ANY,
  "getpcaps kextstat hostinfo pagesize fc-scan fc-query": ANY,
  lastlog: only("-u= -t= -b="),
  passwd: { is: "run", form: "exact", reads: "-S --status", flags: "-a" },
  smartctl: only("-a -A -c -H -i -j -x -d= --all --attributes --health --info --json --scan --xall"),
  "dumpe2fs xfs_info": only("-h"),
  tune2fs: { is: "write", reads: "-l" },
  hdparm: { flags: "-I -i -g", destroys: "--security-erase --security-erase-enhanced --trim-sector-ranges" },
  nvme: client("-H -o= --output-format=", "list smart-log id-ctrl id-ns error-log list-subsys version", {
    "format sanitize": DESTROY,
  }),
  mdadm: {
    is: "write",
    reads: "-D -E -Q --detail --examine --query",
    flags: "-s -v --scan --verbose",
    destroys: "-C --create --zero-superblock",
  },
  blockdev: only("--getsize64 --getsz --getss --getbsz --getro --report"),
  efibootmgr: only("-v --verbose"),
  udevadm: { sub: { info: only("-a -q= -n= -p= --query= --name= --path= --attribute-walk") } },
  coredumpctl: client("-r -1 -n= --no-pager --since= --until= --reverse", ". list info"),
  "networkctl machinectl bootctl busctl": client(
    "-a -l --all --no-pager --no-legend --user --system",
    ". list status show tree introspect lldp list-images",
    { remove: DESTROY },
  ),
  chronyc: client("-n -v -c", "tracking sources sourcestats activity"),
  supervisorctl: client("", "status pid tail avail version"),
  "rc-status": only("-a -l -s -c"),
  "apachectl apache2ctl httpd": { is: "write", info: "-v -V" },
  pmset: { is: "write", reads: "-g", syntax: "ordered" },
  csrutil: group("status"),
  spctl: { is: "write", reads: "--status -a --assess", flags: "-v -t= --verbose? --type=" },
  codesign: { is: "write", reads: "-d --display --verify", flags: "-v --verbose? --deep --strict" },
  pkgutil: { is: "write", reads: "--pkgs --pkg-info= --files= --file-info= --check-signature=" },
  softwareupdate: { is: "write", reads: "-l --list --history" },
  log: {
    sub: {
      "show stream": only("--predicate= --last= --start= --end= --style= --info --debug --level= --process="),
      erase: DESTROY,
    },
  },
  tmutil: group("listbackups listlocalsnapshots latestbackup destinationinfo status version", {
    "deletelocalsnapshots thinlocalsnapshots": DESTROY,
  }),
  security: { sub: { "find-identity find-certificate": only("-v -a -Z -p -c="), "*": BY_VERB } },
  losetup: { flags: "-a -l -J --all --list", operands: 0 },
  chage: { is: "write", reads: "-l --list" },
  scutil: { is: "write", reads: "--dns --proxy --nwi --get=" },
  arch: { operands: 0 },
  stty: { flags: "-a -g --all", operand: /^(?:size|speed)$/ },
  lshw: { syntax: "words", flags: "-short -json -xml -businfo -class= -C=" },
  dmidecode: only("-q -t= -s= --type= --string="),
  sensors: only("-f -A -u -j"),
  sar: only("-A -b -B -d -q -r -S -u -w -n= -P= -f="),
  nginx: { is: "write", info: "-v -V" },
  tmux: { ...RUNNER, info: "-V", syntax: "own", check: checkTmux },
  screen: { ...RUNNER, info: "-v -ls -list" },
  lsof: { flags: "-a -b -l -n -N -P -R -t -U -V -w -X -K? -T? -o? -i? -s? -F? -p= -c= -u= -d= -g?" },
  top: only(
    "-b -c -H -i -S -1 -n= -d= -p= -u= -U= -o= -w? -l= -s= -e= -E= -stats= -pid= --pid= --batch-mode --iterations= --delay=",
  ),
  fuser: { flags: "-a -m -u -v -s -4 -6 -c -n= --mount --verbose --user --all --namespace=", changes: "-k --kill" },
  "date gdate": {
    syntax: "gnu",
    changes: "-s= --set=",
    flags:
      "-u -R -j -n -I? -d= -r= -f= -v= --utc --universal --date= --reference= --file= --iso-8601? --rfc-3339= --rfc-email --debug",
    check: ({ operands, has }) =>
      has("-j") || operands.every(({ prefix }) => prefix.startsWith("+"))
        ? undefined
        : { is: "write", does: "sets the clock" },
  },
  hostname: {
    flags: "-a -A -d -f -i -I -s --fqdn --short --long --ip-address --all-ip-addresses --all-fqdns --domain",
    operands: 0,
    does: "sets the host name",
  },
  sysctl: {
    flags: "-a -A -n -N -e -b -h -d -r= --all --values --names --pattern=",
    changes: "-w -p? --write --system",
    operand: /^[^=]*$/,
  },
  dmesg: {
    changes: "-c -C -D -E -n= --clear --read-clear",
    flags:
      "-H -T -t -k -u -x -e -r -w -W -P -L? -l= -f= --human --ctime --level= --facility= --follow --color? --since= --until= --nopager --kernel --time-format= --decode --json --reltime --notime --raw --userspace --show-delta",
  },
  journalctl: {
    changes: "--rotate --flush --sync --setup-keys --update-catalog",
    destroys: "--vacuum-size= --vacuum-time= --vacuum-files=",
    flags: `-a -b -e -f -k -l -m -q -r -x -n? -# -u= -p= -o= -t= -g= -S= -U= -D= --unit= --user-unit= --user --system --since= --until= --lines? --priority= --output=
      --identifier= --grep= --boot? --list-boots --disk-usage --no-pager --follow --reverse --dmesg --utc --quiet --catalog --pager-end --no-hostname --all --full
      -N -F= -c= -M= --fields --field= --cursor= --after-cursor= --show-cursor --output-fields= --facility= --directory= --file= --merge --machine= --namespace=
      --no-tail --no-full --case-sensitive? --header --verify --list-catalog`,
  },
  systemctl: {
    helps: true,
    shared:
      "-a -l -q -n= -t= -p= -o= --all --full --quiet --user --system --failed --no-pager --no-legend --plain --value --reverse --type= --state= --property= --lines= --output= -P= --show-types --before --after --recursive --with-dependencies --timestamp= --legend= --no-ask-password",
    sub: {
      "status show cat is-active is-enabled is-failed is-system-running get-default show-environment": {},
      "list-units list-unit-files list-timers list-sockets list-jobs list-dependencies list-machines list-paths list-automounts whoami help":
        {},
      "start stop restart reload enable disable mask unmask daemon-reload kill edit reset-failed reboot poweroff":
        WRITE,
      clean: DESTROY,
    },
  },
  "timedatectl hostnamectl localectl loginctl": status,
  "systemd-analyze": {
    shared: "--no-pager --user --system --iterations= --tldr",
    sub: {
      "time blame critical-chain security calendar timespan timestamp cat-config unit-paths exit-status dump plot dot":
        {},
    },
  },
  service: {
    flags: "--status-all",
    check: ({ operands }) =>
      operands.length === 0 ||
      (operands.length === 2 && /^[\w.@-]+$/.test(operands[0]?.value ?? "") && operands[1]?.value === "status")
        ? undefined
        : { is: "write" },
  },
  launchctl: {
    sub: {
      "list print print-disabled blame getenv managername version": {},
      "load unload start stop bootstrap bootout kickstart": WRITE,
    },
  },
  defaults: {
    flags: "-currentHost",
    sub: { "read read-type domains find": only("-g"), write: WRITE, delete: DESTROY },
  },
  "xcode-select": { is: "write", reads: "-p --print-path -v" },
  crontab: { is: "write", reads: "-l", flags: "-u=", destroys: "-r" },
  mount: { flags: "-l -v -t=", operands: 0 },
  swapon: { is: "write", reads: "-s --show? --summary" },
  blkid: only("-p -k -o= -s= -t= -L= -U= --output= --match-tag= --label= --uuid="),
  "nvidia-smi": {
    syntax: "words",
    flags: "-L -q -x -i= -d= --display= --list-gpus --query --query-gpu= --query-compute-apps= --format= --id=",
    operands: 0,
  },
  ldconfig: { is: "write", reads: "-p --print-cache" },
  kill: {
    is: "write",
    does: "signals a process",
    reads: "-l -L -0",
    syntax: "ordered",
    flags: "-s=",
    check: ({ args, operands, values }) => {
      if (operands.some(({ value }) => value.startsWith("-"))) return { is: "write" };
      if (!args.some(({ value }) => value.startsWith("-s"))) return undefined;
      return { is: args.length === operands.length + 2 && values("-s")[0]?.value === "0" ? "read" : "write" };
    },
  },
  "pkill killall renice reboot shutdown halt poweroff umount swapoff modprobe rmmod insmod logger fsck": {
    is: "write",
    form: "exact",
  },
  "useradd usermod groupadd groupmod groupdel adduser chsh at open xdg-open ldd": { is: "run", form: "exact" },
  "userdel deluser mkfs mke2fs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos blkdiscard nwipe lvremove vgremove pvremove pvcreate lvreduce":
    DESTROY,
  badblocks: { is: "run", flags: "*", destroys: "-w" },
  wipefs: { flags: "-n -p -J", destroys: "-a --all -o= --offset=", spares: "-n --no-act" },
  "fdisk sfdisk gdisk": partitions,
  sgdisk: { ...partitions, reads: "-p -v -L --print --verify --list-types", flags: "" },
  parted: {
    ...partitions,
    flags: "-s",
    check: ({ operands }) => (operands.length === 2 && operands[1]?.value === "print" ? { is: "read" } : undefined),
  },
  diskutil: {
    sub: {
      "list info listFilesystems": only("-plist -all"),
      "apfs ap": {
        sub: {
          "list listSnapshots": only("-plist"),
          "deleteVolume deleteContainer deleteSnapshot eraseVolume": DESTROY,
        },
      },
      "eraseDisk eraseVolume zeroDisk randomDisk secureErase partitionDisk reformat": DESTROY,
    },
  },
  "zfs zpool": {
    sub: {
      "list get status iostat history holds diff version": only("-H -p -P -r -v -x -d= -o= -s= -S= -t="),
      "rollback labelclear": DESTROY,
      "*": BY_VERB,
    },
  },
  btrfs: client("-h -H -b -s -T -p -t --human-readable --si", "version", {
    "filesystem fi f": "show df du usage",
    "subvolume subvol sub su": group("list show get-default", { d: DESTROY }),
    "device dev": "stats usage",
    "scrub balance": "status",
    qgroup: "show",
  }),
  cryptsetup: {
    sub: { "status luksDump luksUUID isLuks": {}, "luksFormat erase luksErase luksKillSlot luksRemoveKey": DESTROY },
  },
};
