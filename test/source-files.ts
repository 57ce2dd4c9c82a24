import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

export interface Import {
  /** A package's name, or a path from the project's root. */
  readonly target: string;
  readonly typeOnly: boolean;
}

/** What a file says, comments aside. */
export interface SourceFile {
  readonly path: string;
  readonly imports: readonly Import[];
  /** Identifiers, and chains of them such as `Math.random`. */
  readonly names: readonly string[];
  readonly strings: readonly string[];
}

const ROOT = new URL('..', import.meta.url);

export function readSources(...folders: string[]): SourceFile[] {
  return folders
    .filter((folder) => existsSync(new URL(folder, ROOT)))
    .flatMap((folder) =>
      readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.ts'))
        .map((name) => parse(`${folder}/${name.replaceAll('\\', '/')}`)),
    );
}

function parse(path: string): SourceFile {
  const imports: Import[] = [];
  const names: string[] = [];
  const strings: string[] = [];

  function visit(node: ts.Node): void {
    const [specifier, typeOnly = false] = importAt(node);
    if (specifier && ts.isStringLiteralLike(specifier)) {
      imports.push({ target: targetOf(path, specifier.text), typeOnly });
    }
    if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) names.push(node.getText());
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) strings.push(node.text);
    node.forEachChild(visit);
  }

  const text = readFileSync(new URL(path, ROOT), 'utf8');
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return { path, imports, names, strings };
}

function importAt(node: ts.Node): [specifier?: ts.Node, typeOnly?: boolean] {
  if (ts.isImportDeclaration(node)) {
    return [node.moduleSpecifier, node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword];
  }
  if (ts.isExportDeclaration(node)) return [node.moduleSpecifier, node.isTypeOnly];
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
    return [node.argument.literal, true];
  }
  if (ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText())) {
    return [node.arguments[0]];
  }
  return [];
}

function targetOf(from: string, specifier: string): string {
  if (!specifier.startsWith('.')) return specifier;
  return posix.join(posix.dirname(from), specifier).replace(/\.js$/, '.ts');
}
