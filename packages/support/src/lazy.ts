let loading: Promise<unknown> = Promise.resolve();

/**
 * Runs a dynamic import once the earlier ones are done. Pi's loader of TypeScript hands a module that is still loading
 * to a second importer, without its exports.
 */
export function lazily<Module>(load: () => Promise<Module>): Promise<Module> {
  const loaded = loading.then(load);
  loading = loaded.catch(() => {});
  return loaded;
}
