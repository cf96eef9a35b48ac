/** It is called once for each thing done, with what such things are called. */
export type OnProgress = (what: string) => void;
