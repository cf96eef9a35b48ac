// Python's names are the kit's, in snake case.

/** Leaves constants and the names of types as they are. */
export function snakeCase(name: string): string {
  if (name === "from") return "from_";
  return /^[a-z]/.test(name)
    ? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
    : name;
}

export function camelCase(name: string): string {
  return /^[a-z]/.test(name) ? name.replace(/_(.?)/g, (_, letter) => letter.toUpperCase()) : name;
}
