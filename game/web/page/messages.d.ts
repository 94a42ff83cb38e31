// What the page and the game say to each other. The game's side is game/web/web_game.cpp.

/** In CSS pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Message =
  | {
      type: "start";
      site: string;
      fragment: string;
      width: number;
      height: number;
      workers: number;
      canShare: boolean;
      hasScreenKeyboard: boolean;
    }
  | { type: "frame" | "back" | "font" | "hidden" | "widgets" }
  | { type: "insets"; left: number; top: number; right: number; bottom: number }
  | { type: "typed"; erased: number; text: string }
  | { type: "pasted"; text: string }
  | { type: "file"; file: string }
  | { type: "link"; fragment: string }
  | { type: "refuse"; cause: string }
  | { type: "full-screen"; isFull: boolean }
  | { type: "answer"; id: number; failure: string }
  | { type: "storage"; fault: string };

export interface Status {
  isHome: boolean;
  isLoading: boolean;
  notice: string;
  /** Why progress is not being saved, if it is not. */
  unsaved: string;
  /** The name of the widget that keys would press. */
  focus: string;
  /** Where text is being typed. */
  field: Box | null;
  /** What the page's address should have after its "#". */
  fragment: string;
  /** The code is empty in streamer mode. */
  level: { mode: string; code: string; moves: number; outcome: "playing" | "won" | "lost" } | null;
}

/** The fields of each type of request. */
export interface Requests {
  status: Status;
  /** Nothing will move for this long, unless there is input. */
  rest: { ms: number };
  failed: { cause: string };
  "run-job": { id: number; file: string };
  "stop-job": { id: number };
  /** The data folder has changed. */
  store: object;
  /** In the data folder. */
  "file-saved": { place: string };
  "pick-file": object;
  copy: { text: string };
  "ask-for-paste": object;
  share: { text: string };
  "full-screen": { isFull: boolean };
  widgets: { boxes: Record<string, Box> };
}
