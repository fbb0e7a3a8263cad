// What the build asks of a script: JSON on standard input.
import { json } from "node:stream/consumers";

export const job = await json(process.stdin);
