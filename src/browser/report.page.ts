import { playClips } from './clip-player.ts';
import { pickLengths } from './length-picker.ts';
import { fitTables } from './tables.ts';
import { scrubTimeline } from './timeline.ts';

document.querySelectorAll<HTMLElement>('.knew').forEach(scrubTimeline);
document.querySelectorAll('#length-data').forEach(pickLengths);
playClips();
fitTables();
