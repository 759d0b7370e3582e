import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

it('no source file imports itself through others, even for a type', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*\.ts)'/g)].map(([, path]) =>
      join(dirname(file), path),
    );
  const [circles, seen] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  }
  for (const file of readdirSync('src', { recursive: true }))
    if (file.endsWith('.ts')) visit(join('src', file), []);
  expect(seen.size).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
