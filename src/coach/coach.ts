import type { Frame, Observation } from '../soccer/observation.ts';
import type { Parameters } from '../soccer/parameters.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import type { CoachMessage } from '../protocol/coach-messages.ts';
import type { ScoutEvent } from '../scouting/events.ts';
import type { IdentifyOptions } from '../scouting/identifier.ts';
import type { Library } from '../scouting/library.ts';
import { Scout } from '../scouting/scout.ts';
import { messageOf } from '../support/errors.ts';
import { onceEach } from '../support/once-each.ts';
import { Adviser } from './adviser.ts';
import type { CoachEvent, Outlet } from './events.ts';
import { gapsBetween } from './gaps.ts';
import { MatchState } from '../match/match-state.ts';
import { playbookInForce } from './kit.ts';
import { Listeners } from './listeners.ts';
import { OpponentTypes } from './opponent-types.ts';
import { offeredTypeFrom, type OfferedType } from './player-types.ts';
import type { Playbook } from './playbook/playbook.ts';
import { Tactician } from './playbook/tactician.ts';
import { rulesFrom } from './rules.ts';
import { coachSettings, type CoachSettings } from './settings.ts';
import { Speaker } from './speaker.ts';
import { Squad } from './squad.ts';
import { GraphicUpload, type TeamGraphic } from './team-graphic.ts';

export interface CoachOptions extends IdentifyOptions {
  /** Our own side. The other is the one scouted. */
  side: Side;
  /** While it is still being fitted, the coach does its other duties and keeps the evidence for later. */
  library: Library;
  settings?: CoachSettings;
  /** The tactics to tell the players. It takes the place of `advice.opponents` in the settings. */
  playbook?: Playbook;
  /** The team's logo, for monitors to show. */
  graphic?: TeamGraphic;
  onEvent: (event: CoachEvent) => void;
  /**
   * Takes each command for the server, whose replies must come back through `receive`. Without it, as over a
   * log, every message counts as accepted and our own players are left alone.
   */
  send?: (command: string) => void;
  /** Told once of each trouble. With it the coach survives a fault in any one duty; without it, it throws. */
  onWarning?: (message: string) => void;
  /** Gives whatever follows the match through this coach's eyes, such as a live page. */
  spectator?: (coach: Coach) => Spectator | undefined;
}

/** Is called within the coach's cycle, and so must only pass things on. */
export interface Spectator {
  observe(observation: Observation): void;
  hear(event: CoachEvent): void;
  finish(): void;
}

/** The online coach: messages in, events and commands out. It has no socket, file or clock. */
export class Coach {
  readonly side: Side;
  readonly scout: Scout;
  private readonly match = new MatchState();
  private readonly outlet: Outlet;
  private readonly speaker: Speaker;
  private readonly adviser: Adviser | undefined;
  private readonly squad: Squad | undefined;
  private readonly opponentTypes: OpponentTypes | undefined;
  private readonly listeners: Listeners | undefined;
  private readonly upload: GraphicUpload | undefined;
  private readonly spectator: Spectator | undefined;
  private readonly parameters: { server?: Parameters; player?: Parameters } = {};
  private rules = rulesFrom();
  private types: OfferedType[] = [];
  private finished = false;

  constructor(private readonly options: CoachOptions) {
    const { side, library, method, expect, send, onWarning, settings = coachSettings() } = options;
    this.side = side;
    this.outlet = {
      emit: (event) => {
        this.guard('reporting', () => options.onEvent(event));
        this.show((spectator) => spectator.hear(event));
      },
      send: (command) => send?.(command),
      warn: onceEach(onWarning),
    };
    this.speaker = new Speaker(this.match, this.outlet);
    this.scout = new Scout(library, otherSide(side), { method, expect });
    if (settings.advice.enabled) {
      const playbook = playbookInForce(settings, options.playbook);
      this.adviser = new Adviser(this.speaker, new Tactician(playbook, side, this.speaker, this.outlet));
    }
    if (settings.opponentTypes.enabled) this.opponentTypes = new OpponentTypes(otherSide(side));
    if (options.graphic) this.upload = new GraphicUpload(options.graphic);
    if (send) this.squad = new Squad(side, settings, this.match, this.outlet);
    if (send && (this.adviser || this.opponentTypes)) this.listeners = new Listeners(side);
    this.spectator = options.spectator?.(this);
  }

  /** Whether the referee has ended the match. */
  get over(): boolean {
    return this.match.mode?.name === 'time_over';
  }

  /** Takes an observation from a log, or any message from the server. */
  receive(message: CoachMessage): void {
    if (!this.finished) this.guard('coaching', () => this.dispatch(message));
  }

  /** Gives the final verdict. */
  finish(): void {
    if (!this.finished) this.guard('the analysis', () => this.found(this.scout.finish()));
    if (!this.finished) this.show((spectator) => spectator.finish());
    this.finished = true;
  }

  private dispatch(message: CoachMessage): void {
    switch (message.kind) {
      case 'frame':
        return this.see(message.frame);
      case 'referee':
        return this.hear(message.time, message.call);
      case 'substitution':
        if (message.side !== this.side) this.opponentTypes?.substituted(message.unum);
        else if (message.type !== undefined) this.squad?.changed(message.unum, message.type);
        return this.analyse(message);
      case 'server-param':
      case 'player-param':
        this.parameters[message.kind === 'server-param' ? 'server' : 'player'] = message.values;
        this.rules = rulesFrom(this.parameters.server, this.parameters.player);
        return this.analyse(message);
      case 'player-type': {
        const type = offeredTypeFrom(message.values);
        if (type) this.types = [...this.types.filter(({ id }) => id !== type.id), type];
        return this.analyse(message);
      }
      case 'score':
      case 'teams':
        return this.analyse(message);
      case 'clang':
        return this.listeners?.declare(message.unum);
      case 'ok':
        return this.accepted(message.words);
      case 'error':
      case 'warning':
        return this.refused(message.words[0] ?? '');
    }
  }

  private see(frame: Frame): void {
    const { match, rules, types, opponentTypes, squad } = this;
    // A coach is not told the play mode when it joins.
    if (frame.time === 0 && !match.mode) this.hear(0, 'before_kick_off');
    const before = match.frame;
    if (!match.acceptFrame(frame)) {
      return this.outlet.warn('frame', 'ignoring visuals that are repeated or out of order');
    }
    if (!this.over) for (const gap of gapsBetween(before, frame, this.side)) this.outlet.warn(...gap);
    if (match.missedRestart()) {
      this.outlet.warn(
        'play_on',
        'play has restarted without a call from the referee, which must have been lost',
      );
      this.analyse({ kind: 'referee', time: frame.time, call: 'play_on' });
    }
    this.analyse({ kind: 'frame', frame });
    if (squad) this.guard('the line-up', () => squad.see(frame, types, rules));
    if (opponentTypes && match.mode?.phase !== 'break') {
      this.guard("finding opponents' types", () => opponentTypes.see(frame, types, rules));
    }
    if (frame.time === 0 && match.mode?.phase === 'break') {
      for (const command of this.upload?.commandsDue(match.step) ?? []) this.outlet.send(command);
    }
    const { grown, warning } = this.listeners?.see(frame) ?? {};
    if (warning) this.outlet.warn('clang', warning);
    if (grown) this.adviser?.repeat();
    if (!this.over) this.guard('the playbook', () => this.adviser?.tactician.decide(frame, rules));
    this.speak();
  }

  private hear(time: number, call: string): void {
    if (!this.match.acceptCall(time, call)) return;
    if (call === 'before_kick_off') this.squad?.rested(time, this.rules);
    this.analyse({ kind: 'referee', time, call });
  }

  private analyse(observation: Observation): void {
    this.adviser?.tactician.observe(observation);
    this.guard('the analysis', () => this.found(this.scout.observe(observation)));
    this.show((spectator) => spectator.observe(observation));
  }

  private show(tell: (spectator: Spectator) => void): void {
    const { spectator } = this;
    if (spectator) this.guard('the live page', () => tell(spectator));
  }

  private found(events: ScoutEvent[]): void {
    for (const event of events) {
      this.outlet.emit(event);
      this.adviser?.hear(event);
    }
  }

  private speak(): void {
    const { speaker, opponentTypes } = this;
    if (this.over) return;
    const letters = opponentTypes?.takeNews();
    if (letters) speaker.briefing.set('types', `(pt ${letters})`);
    while (speaker.speak(this.rules) && !this.options.send) speaker.accepted();
  }

  private accepted([command, a, b]: string[]): void {
    if (command === 'change_player_type' && /^\d+$/.test(b)) this.squad?.changed(Number(a), Number(b));
    if (command === 'team_graphic') this.upload?.confirmed(`${a} ${b}`);
    if (command !== 'say') return;
    this.speaker.accepted();
    this.speak();
  }

  private refused(cause: string): void {
    // The echo of an init that was sent again just as the first was answered.
    if (cause === 'only_init_allowed_on_init_port') return;
    const retried = this.speaker.refused(cause, this.rules) || this.squad?.refused(cause);
    const what = retried ? 'refused a command, which will be tried again where that can help' : 'complains';
    this.outlet.warn(`refusal ${cause}`, `the server ${what}: ${cause}`);
  }

  private guard(duty: string, work: () => void): void {
    if (!this.options.onWarning) return work();
    try {
      work();
    } catch (error) {
      this.outlet.warn(`fault in ${duty}`, `carrying on after a fault in ${duty}: ${messageOf(error)}`);
    }
  }
}
