export interface Listeners {
  /** Aborting it stops the work; a run keeps its last checkpoint. */
  signal?: AbortSignal;
  /** Told of each batch of episodes as it ends. */
  onProgress?: (episodes: number) => void;
  onNote?: (text: string) => void;
}

export interface TrainRequest {
  out: string;
  /** A shipped preset's name, or a settings file. */
  preset: string;
  seed: number;
  episodes?: number;
  epsilon?: number[];
  jobs?: number;
  restart?: boolean;
}

export interface EvaluateRequest {
  /** A policy file, or a run's folder. */
  policy?: string;
  seed: number;
  /** For each row. */
  episodes?: number;
}

/** The same findings for programs, as `lines`, and for people. */
export interface Results {
  lines: object[];
  head: string[];
  rows: (string | number)[][];
  sentences?: string[];
}

/** Work whose request has been checked, and whose size is known. */
export interface Job {
  episodes: number;
  /** What is known so far is passed to `onResults` as it comes, so that a failure does not lose it. */
  run(listeners: Listeners, onResults: (results: Results) => void): Promise<void>;
}

/** Something to learn. A task may take more in its requests than all tasks share. */
export interface Task<Run, Train = TrainRequest, Evaluate = EvaluateRequest> {
  /** For messages: "the shoot-out". */
  name: string;
  /** For an option of another task's that would do nothing here: the advice to give, which may be empty. */
  refuses?(option: string, value: unknown): string | undefined;
  train(request: Train): Job;
  evaluate(request: Evaluate): Job;
  report(runs: readonly Run[]): Results;
}
