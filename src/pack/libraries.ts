import { spawnSync } from 'node:child_process';

/** What every Linux that the league uses has. */
const SYSTEM_LIBRARY = /^(ld-|lib(c|m|dl|rt|pthread|resolv|util|gcc_s|stdc\+\+|z)\.so)/;

/** The shared libraries that `programs` need beyond the system's, by name, with the path of each that is found. */
export function librariesOf(
  programs: readonly string[],
  searchFirst: readonly string[] = [],
): Map<string, string | undefined> {
  const LD_LIBRARY_PATH = [...searchFirst, process.env.LD_LIBRARY_PATH].filter(Boolean).join(':');
  const needed = new Map<string, string | undefined>();
  for (const program of programs) {
    // It prints nothing of this form for a script or a static program.
    const { stdout } = spawnSync('ldd', [program], {
      env: { ...process.env, LD_LIBRARY_PATH },
      encoding: 'utf8',
    });
    for (const [, name, path] of (stdout ?? '').matchAll(/^\s*([^\s/]+) => (?:(\/.*) \(0x|not found)/gm)) {
      if (!SYSTEM_LIBRARY.test(name)) needed.set(name, needed.get(name) ?? path);
    }
  }
  return needed;
}
