const SENTENCES = new Map([
  [
    'already_have_coach',
    "the team already has a coach; start it without its own (helios-base's start.sh takes -C)",
  ],
  [
    'connection_failed',
    "the team's coach slot has been used, and the server reopens it only when it is restarted",
  ],
  ['illegal_client_version', 'the server is too old for any protocol version that this coach speaks'],
  [
    'illegal_command_form',
    'the server could not read the log-in; check the team name, and that the port is olcoach_port',
  ],
  [
    'illegal_coachname_or_too_long_coachname',
    'the team name is longer than the 15 characters that the server takes',
  ],
  [
    'connected_offline_coach_without_coach_mode',
    "this is the trainer's port; give olcoach_port, 6002 by default",
  ],
  ['already_have_offline_coach', "this is the trainer's port; give olcoach_port, 6002 by default"],
]);

/** Why the server turned the coach away, as a sentence. */
export function explainInitError(cause: string): string {
  const sentence =
    SENTENCES.get(cause) ?? "check that the port is the server's olcoach_port, 6002 by default";
  return `the server refused the coach (${cause}): ${sentence}`;
}
