import { InvalidArgumentError, Option } from 'commander';

/** A parser for a numeric option. */
export function numberBetween(low: number, high: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`It must be a number from ${low} to ${high}.`);
  };
}

export function integerBetween(low: number, high: number): (text: string) => number {
  return (text) => {
    const value = numberBetween(low, high)(text);
    if (Number.isInteger(value)) return value;
    throw new InvalidArgumentError('It must be a whole number.');
  };
}

/** A parser for an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON Lines');
}

export function profilesOption(): Option {
  return new Option('--profiles <dir>', 'folder of profiles').default('./profiles');
}

export function methodOption(): Option {
  return new Option(
    '--method <name>',
    'what the verdict rests on: all the evidence, or the kick densities alone',
  )
    .choices(['default', 'js'])
    .default('default');
}
