import {
  ANY,
  type Call,
  DESTROY,
  type Outcome,
  only,
  RUN,
  RUNNER,
  type Rule,
  type Rules,
  TASK,
  WRITE,
} from "../rule.ts";
import { BY_VERB } from "./clients.ts";
import { resets } from "./databases.ts";
import { opensCode } from "./interpreters.ts";
import { tasks } from "./javascript.ts";
import { scaffolder } from "./scaffolders.ts";

const words = (flags: string, more: Rule = {}): Rule => ({ syntax: "words", flags, ...more });
const builds: Rule = {
  is: "run",
  syntax: "words",
  flags: "*",
  writes: "-o= -coverprofile=",
  runs: "-exec= -toolexec= -vettool=",
};
const interpreter: Rule = { is: "run", form: "exact", info: "-v", opens: opensCode() };
const opens = opensCode("code with backticks");
const checkInPlace = ({ has, operands }: Call): Outcome | undefined =>
  has("-i") ? { is: "run", writes: operands } : undefined;
const versioned: Rule = { is: "run", form: "exact", info: "-version -v -V" };

/** Cargo writes Cargo.lock when it is missing or stale, unless it is told not to. */
const resolves = (flags: string): Rule => ({
  is: "write",
  does: "may write Cargo.lock",
  reads: "--locked --frozen --no-deps",
  flags: `${flags} -q --offline --manifest-path= --all-features --features= --workspace --no-default-features --color=`,
});

const listing = only(
  "-a -c -g -i -l -m -x -J --json --all --current --installed --global --local --missing --outdated --urls --core --extended --hidden --no-header",
);

export const toolchains: Rules = {
  go: {
    syntax: "words",
    folder: "-C=",
    sub: {
      help: ANY,
      version: words("-m -v -json"),
      doc: words("-all -c -cmd -short -src -u -C="),
      env: words("-json -changed", { changes: "-w -u" }),
      list: words("-m -u -e -f= -json -deps -test -find -versions -retracted -tags= -C= -mod=", {
        check: ({ values }) =>
          values("-mod").every(({ value }) => value === "readonly" || value === "vendor") ? undefined : { is: "write" },
      }),
      mod: {
        sub: {
          "graph why verify": words("-m -vendor -go="),
          tidy: words("-v", { is: "write", reads: "-diff" }),
          edit: words("", { is: "write", reads: "-json -print" }),
          "init download vendor": WRITE,
        },
      },
      "build test vet generate install": builds,
      run: { is: "run", form: "exact" },
      tool: {
        is: "run",
        form: "exact",
        check: ({ args }) => (args.map(({ value }) => value).join(" ") === "dist list" ? { is: "read" } : undefined),
      },
      "get fmt fix clean work": WRITE,
    },
  },
  "gofmt goimports gofumpt": words("-l -d -e -s -r= -local= -extra", { changes: "-w", targets: "all" }),
  "golangci-lint": { sub: { "version linters help": only("-v --debug --json --short --format="), "run fmt": RUN } },
  cargo: {
    info: "-V -vV --list",
    flags: "-v -V --verbose --version",
    helps: true,
    sub: {
      "version locate-project pkgid search read-manifest verify-project": only(
        "-v -q -p= --verbose --workspace --limit= --message-format= --manifest-path= --registry=",
      ),
      tree: resolves(
        "-d -p= -i= -e= --package= --invert= --edges= --depth= --duplicates --prefix= --no-dedupe --target= --format= --charset= --prune=",
      ),
      metadata: resolves("--format-version= --filter-platform="),
      fmt: {
        is: "write",
        reads: "--check",
        flags: "-p= --all",
        check: ({ operands, dashes }) =>
          dashes < 0 ? undefined : { is: operands.length === 1 && operands[0]?.value === "--check" ? "read" : "write" },
      },
      "build b check c test t clippy bench doc nextest": RUN,
      "run r": TASK,
      install: { is: "write", reads: "--list" },
      "add remove update uninstall clean fetch new init publish fix vendor yank": WRITE,
    },
  },
  rustc: {
    is: "write",
    info: "-V -vV",
    flags: "-v --verbose --print=",
    reads: "--explain= -V --version",
    check: ({ args }) =>
      /^--print[ =](?:sysroot|cfg|target-list|host-tuple|target-libdir|target-cpus|target-features)$/.test(
        args.map(({ value }) => value).join(" "),
      )
        ? { is: "read" }
        : undefined,
  },
  rustfmt: { is: "write", info: "-V", targets: "all", reads: "--check", flags: "--edition=" },
  rustup: {
    info: "-V",
    sub: {
      "show which check": only("-v --verbose --toolchain="),
      "toolchain target component override": {
        sub: { list: only("-v --verbose --installed --toolchain="), "*": WRITE },
      },
      default: { operands: 0 },
      run: RUNNER,
      "update install": WRITE,
    },
  },
  "make gmake": { ...tasks, info: "-v" },
  "ninja just task rake bazel meson stack cabal sbt": tasks,
  xcodebuild: { ...tasks, info: "-version -showsdks" },
  "mvn gradle ant": { ...tasks, info: "-v -version" },
  "cmake ctest": { is: "run", form: "exact" },
  xcrun: {
    ...RUNNER,
    reads: "-f --find --show-sdk-path --show-sdk-version",
    flags: "--sdk=",
    syntax: "ordered",
    check: ({ args }) => {
      const [tool, verb] = args;
      if (tool?.value !== "simctl") return undefined;
      if (/^(?:erase|delete)$/.test(verb?.value ?? "")) return { is: "destroy" };
      return verb?.value === "list" ? { is: "read" } : undefined;
    },
  },
  adb: {
    flags: "-s= -d -e",
    sub: { version: {}, uninstall: DESTROY, "shell exec-out": RUNNER },
  },
  "llvm-config php-config python3-config curl-config": ANY,
  jps: only("-l -m -v -q"),
  lipo: words("", { is: "write", reads: "-info -archs -detailed_info" }),
  "gcc g++ cc c++ clang clang++ ld as": {
    is: "write",
    info: "-v -dumpversion -dumpmachine -dumpfullversion -print-search-dirs",
    flags: "* -I= -L= -D= -l= -W? -f? -std?",
    writes: "-o=",
    form: "exact",
  },
  "clang-format": words("-n -dry-run -Werror -style= -dump-config", { changes: "-i", targets: "all" }),
  "pkg-config pkgconf": only(
    "--cflags --libs --modversion --exists --list-all --static --variable= --print-requires --atleast-version= --print-variables --print-provides --print-errors --libs-only-l --libs-only-L --cflags-only-I",
  ),
  "readelf size c++filt addr2line otool": ANY,
  nm: only(
    "-a -A -C -D -g -l -n -o -p -r -S -u -U --demangle? --dynamic --defined-only --undefined-only --extern-only --size-sort --print-size --debug-syms --numeric-sort --line-numbers --radix= --format= -j -m -P -t=",
  ),
  objdump: only(
    "-a -d -D -f -h -p -r -R -s -S -t -T -x -C -l -w -j= -M= --disassemble? --demangle? --syms --headers --no-show-raw-insn --section= --start-address= --stop-address= --all-headers --file-headers --full-contents --disassembler-options= --disassemble-all --source --dynamic-syms --reloc --dynamic-reloc --section-headers --private-headers --line-numbers --wide --dwarf? -W? -z -g",
  ),
  "java javac kotlin kotlinc scala groovy": versioned,
  javap: words("-c -p -v -s -l -private -public -verbose -constants -cp= -classpath="),
  dotnet: {
    is: "run",
    info: "--info --list-sdks --list-runtimes",
    sub: {
      "tool workload sln": { is: "run", sub: { list: only("-g --global --local"), "*": BY_VERB } },
      new: scaffolder(),
      ef: resets,
      "build test restore publish clean format list": RUN,
      "*": BY_VERB,
    },
  },
  perl: { ...interpreter, opens, flags: "* -i? -e= -E= -M? -I? -F?", check: checkInPlace },
  ruby: { ...interpreter, opens, reads: "-c", flags: "-w -W? -n -p -a -l -e= -I= -F? -i?", check: checkInPlace },
  "lua Rscript julia elixir osascript irb ipython": interpreter,
  luac: { is: "write", info: "-v", reads: "-p" },
  php: { ...interpreter, opens, info: "-v -m -i --ini", reads: "-l", syntax: "ordered" },
  "artisan console ace": { ...tasks, helps: false, opens },
  rails: { ...tasks, info: "-v", helps: false, sub: { "new generate g": scaffolder(), "*": { ...tasks, opens } } },
  mix: { ...tasks, opens: opensCode() },
  gem: {
    info: "-v",
    sub: {
      "list search info contents which outdated env environment dependency specification": only(
        "-a -l -r -i -e -d -v= --local --remote --all --installed --exact --details --no-versions --version=",
      ),
      yank: DESTROY,
      "install uninstall update build push": WRITE,
    },
  },
  // Every other subcommand evaluates the Gemfile, which is code.
  "bundle bundler": {
    is: "run",
    info: "-v",
    sub: { version: {}, exec: RUNNER, "install update add list show check outdated": RUN },
  },
  composer: {
    info: "-V",
    sub: {
      "show info outdated licenses why why-not depends prohibits validate search audit": only(
        "-D -t -i --direct --tree --installed --locked --format= --no-plugins --no-scripts --no-dev --no-ansi --no-interaction --strict --latest --name-only --platform --all --no-check-publish",
      ),
      "install update require remove dump-autoload": WRITE,
      "*": tasks,
    },
  },
  "swift zig dart flutter": { is: "run", sub: { version: {}, "build test": RUN, create: scaffolder() } },
  "mise asdf": {
    sub: {
      "ls list current which where version ls-remote latest outdated registry search bin-paths tool": listing,
      "plugin plugins backends": { ...listing, sub: { "ls list ls-remote list-all": listing, "*": BY_VERB } },
      "tasks task settings config cfg alias": {
        ...listing,
        sub: { "ls list info get deps": listing, "run r": tasks, "*": BY_VERB },
      },
      "run r": tasks,
      "exec x": RUNNER,
      "install use uninstall trust": WRITE,
    },
  },
  ffprobe: words(
    "-hide_banner -show_format -show_streams -pretty -v= -i= -of= -loglevel= -print_format= -show_entries= -select_streams= -output_format= -show_frames -show_packets -show_chapters -count_frames -count_packets -sexagesimal -read_intervals=",
    { info: "-version" },
  ),
  // Known only so that `--version` and `--help` read.
  "R ghc ghci ocaml opam nim crystal erl racket clojure lein gfortran nasm lldb gdb valgrind ccache sccache autoconf automake libtool bison flex swig doxygen dot":
    { is: "run", form: "exact" },
  "buf bazelisk conan vcpkg wasm-pack wasmtime goreleaser sqlc staticcheck dlv pod carthage swiftlint clang-tidy clangd cppcheck":
    BY_VERB,
  "trivy grype syft cosign tflint tfsec sops age helmfile skaffold tilt k9s act mkcert caddy ngrok cloudflared mc dvc":
    BY_VERB,
  "ffmpeg convert magick protoc": { ...versioned, is: "write" },
};
