/**
 * Lit's properties must be assigned, not defined, so the compiler turns every field of a class into an assignment.
 * That is longer, and no minifier undoes it. This puts back the fields for which it makes no difference.
 */
import type { Plugin } from 'rolldown';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';

interface FieldAssignment extends ESTree.Span {
  key: ESTree.IdentifierName | ESTree.PrivateIdentifier;
  value: ESTree.Expression;
}

/** Reads a statement of the form `this.key = value`. */
function fieldAssignment(statement: ESTree.Statement): FieldAssignment | undefined {
  if (statement.type !== 'ExpressionStatement') return;
  const { expression, start, end } = statement;
  if (expression.type !== 'AssignmentExpression' || expression.operator !== '=') return;
  const { left, right } = expression;
  if (left.type !== 'MemberExpression' || left.computed || left.object.type !== 'ThisExpression') return;
  return { key: left.property, value: right, start, end };
}

/** The assignments with which a constructor starts, once it has called `super`. */
function openingAssignments({ body }: ESTree.ClassBody, code: string): FieldAssignment[] {
  const method = body.find((member) => member.type === 'MethodDefinition' && member.kind === 'constructor');
  const statements = method?.type === 'MethodDefinition' ? (method.value.body?.body ?? []) : [];
  const assignments: FieldAssignment[] = [];
  for (const statement of statements) {
    if (code.startsWith('super(', statement.start)) continue;
    const assignment = fieldAssignment(statement);
    if (!assignment) break;
    assignments.push(assignment);
  }
  return assignments;
}

/**
 * Restores static fields, and private fields that start as a literal. Such a field then has its value before the
 * fields above it are set, so those must not write to it.
 */
export function restoreClassFields(code: string): string {
  const edits: Edit[] = [];
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  new Visitor({
    StaticBlock({ body: [statement, ...others], start, end }) {
      const field = statement && others.length === 0 && fieldAssignment(statement);
      if (field && field.key.type === 'Identifier')
        edits.push({ start, end, text: `static ${field.key.name} = ${textOf(field.value)};` });
    },
    ClassBody(members) {
      const unset = new Map(
        members.body.flatMap((member) =>
          member.type === 'PropertyDefinition' && member.key.type === 'PrivateIdentifier' && !member.value
            ? [[textOf(member.key), member.key.end] as const]
            : [],
        ),
      );
      for (const { key, value, start, end } of openingAssignments(members, code)) {
        const at = unset.get(textOf(key));
        unset.delete(textOf(key));
        if (at === undefined || value.type !== 'Literal') continue;
        edits.push({ start, end, text: '' }, { start: at, end: at, text: ` = ${textOf(value)}` });
      }
    },
  }).visit(parseSync('module.js', code).program);
  return applyEdits(code, edits);
}

export function classFields(): Plugin {
  return { name: 'detent:class-fields', renderChunk: restoreClassFields };
}
