import { choice, openEnded } from "./asker.ts";
import { claims } from "./claims/asker.ts";
import { compare } from "./compare.ts";
import { record } from "./record/asker.ts";
import { score } from "./score.ts";
import { verify } from "./verify.ts";

export const ASKERS = { choice, openEnded, verify, score, compare, record, claims };
