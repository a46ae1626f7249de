/** The mode of a new file that holds questions: only its owner may read it. */
export const PRIVATE_FILE = 0o600;
