import type { Family } from "./family.ts";

/** .NET translates its summaries, so they are known by their shape: `VERDICT! - FAILED: n, PASSED: n, SKIPPED: n, …`. */
const summary = (failed: string, passed: string): RegExp =>
  new RegExp(
    `[^\\s!][^!\\n]{0,30}[!！] *[-–—] [^:：\\n]{1,30}[:：] +${failed}[,，、] ?[^:：\\n]{1,30}[:：] +${passed}[,，、]`,
  );

export const dotnet = (): Family => ({
  tools: "dotnet msbuild csc nuget Invoke-Pester Invoke-ScriptAnalyzer",
  verdicts: [
    /Build FAILED\.|(?:Build|Restore) failed with \d+ error|The build failed\.|FALHA da compilação|Fehler beim Buildvorgang|ÉCHEC de la build/,
    / +(?:[1-9]\d* (?:Erro(?:r?\(s\)|res)|Erreur\(s\)|Fehler|Hata|个错误|個錯誤|エラー)|(?:Errori|Ошибок|Liczba błędów): [1-9]\d*)$/,
    / *[\w/.\\].{0,300}: error (?:[A-Z]{2,8}\d{3,5}|WHITESPACE)/,
    /Test Run (?:Failed|Aborted)\.|Test summary: total: \d+, failed: [1-9]|Test run summary: Failed|Falha na Execução de Teste/,
    summary("[1-9]\\d*", "\\d+"),
    /\[xUnit\.net [\d:.]{1,20}\] +\S.{0,300} \[FAIL\]$/,
    /Tests Passed: \d+,\s+Failed: [1-9]|(?:Container|BeforeAll \\ AfterAll) failed: [1-9]/,
    // The same summary in any language: its columns are failed, passed, skipped and total.
    /[^!\n]{1,20}! +[-–] [^:\n]{1,20}: +[1-9]\d*(?:, [^:\n]{1,20}: +\d+){3},/,
  ],
  signs: [
    / +(?:Failed|Com falha|Fehler|Échec|Con error|失败|失敗) \S.{0,300} \[[<\d][^\]\n]{1,20}\]$/,
    / *\[-\] \S.{0,300} [\d.]+m?s(?: \([\w.|]{1,30}\))?$| *\[-\] Discovery in /,
  ],
  crashes: [/Unhandled [Ee]xception[.:] |A fatal error (?:was encountered|occurred)\. /],
  passes: [
    /[^!\n]{1,20}! +[-–] [^:\n]{1,20}: +0, [^:\n]{1,20}: +[1-9]\d*(?:, [^:\n]{1,20}: +\d+){2},/,
    summary("0", "[1-9]\\d*"),
    /Test Run Successful\.|Test summary: total: [1-9]\d*, failed: 0|Tests Passed: [1-9]\d*,\s+Failed: 0/,
  ],
  empty: [/Tests Passed: 0,\s+Failed: 0/],
  emptyPart: [
    /No test (?:is available in|matches the given testcase filter)|Test summary: total: 0/,
    /Nenhum teste (?:corresponde|está disponível)|Kein Test (?:entspricht|ist verfügbar)|Aucun test ne correspond|Ninguna prueba coincide/,
    summary("0", "0"),
  ],
});
