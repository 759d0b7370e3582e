/* global process */
// The kernel's maxRSS starts from the parent's size at the fork; Linux also keeps a peak for the new program alone.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');

process.on('exit', () => {
  const own =
    existsSync('/proc/self/status') && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  writeFileSync(process.env.PEAK_MEMORY_FILE, own ? own[1] : String(process.resourceUsage().maxRSS));
});
