import { Option, type Command } from 'commander';
import { readTeams } from '../../analysis/operands.ts';
import { drawDendrogram } from '../../report/figures/dendrogram.ts';
import { DRAWING } from '../../support/file-kinds.ts';
import { saveFile } from '../../support/save-file.ts';
import {
  clusterTree,
  cutTree,
  joinsOf,
  LINKAGES,
  type Cluster,
  type Linkage,
} from '../../similarity/clustering.ts';
import { formatDistance, type Metric } from '../../similarity/metrics.ts';
import {
  byMatchOption,
  endingIn,
  matrixWithProgress,
  metricOption,
  OPERAND_HELP,
  operandOptions,
  type OperandFlags,
} from '../analysis-options.ts';
import { integerBetween, jsonOption, profilesOption } from '../options.ts';
import { plain, print, printJson } from '../output.ts';

interface Options extends OperandFlags {
  metric: Metric;
  linkage: Linkage;
  clusters?: number;
  svg?: string;
}

export function define(command: Command): void {
  command
    .argument('[operands...]', 'the teams to cluster (default: every profile)')
    .addOption(metricOption())
    .addOption(
      new Option('--linkage <rule>', 'the distance between two clusters')
        .choices(LINKAGES)
        .default('average'),
    )
    .option('--clusters <count>', 'also cut the tree into this many groups', integerBetween(1, 10_000))
    .option('--svg <file>', 'also draw the dendrogram there', endingIn('.svg'))
    .addOption(byMatchOption())
    .addOption(profilesOption())
    .addOption(jsonOption())
    .addHelpText('after', OPERAND_HELP)
    .action(run);
}

async function run(operands: string[], options: Options): Promise<void> {
  const { metric, linkage, json } = options;
  const teams = await readTeams(operands, 2, operandOptions(options));
  const names = teams.map(({ name }) => name);
  const matrix = await matrixWithProgress(metric, teams);
  const tree = clusterTree(matrix, linkage);
  const namesIn = ({ members }: Cluster) => members.map((member) => names[member]);
  const groups = options.clusters ? cutTree(tree, options.clusters).map(namesIn) : [];
  if (json) {
    joinsOf(tree).forEach(({ height, parts }, index) => {
      printJson({ join: index + 1, metric, height, left: namesIn(parts[0]), right: namesIn(parts[1]) });
    });
    groups.forEach((members, index) => printJson({ cluster: index + 1, members }));
  } else {
    print(
      `${metric.toUpperCase()}, ${linkage} linkage; each figure is the distance at which two branches join\n`,
    );
    print(treeLines(tree, names, metric).join('\n'));
    if (groups.length > 0) print('');
    groups.forEach((members, index) => print(plain(`cluster ${index + 1}: ${members.join(', ')}`)));
  }
  if (options.svg) saveFile(options.svg, drawDendrogram({ metric, names, matrix }, tree).source, DRAWING);
}

function treeLines({ parts, members, height }: Cluster, names: string[], metric: Metric): string[] {
  if (!parts) return [plain(names[members[0]])];
  const branch = (part: Cluster, first: string, later: string) =>
    treeLines(part, names, metric).map((line, index) => (index === 0 ? first : later) + line);
  return [
    formatDistance(metric, height),
    ...branch(parts[0], '├─ ', '│  '),
    ...branch(parts[1], '└─ ', '   '),
  ];
}
