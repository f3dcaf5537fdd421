const WRITES = ['insert', 'update', 'delete'];
const BULK_WRITES = ['insertAll', 'updateAll'];
const HANDLE = /(^|\.)(db|tx)$/;

/** A table is written only from the folder that declares it. */
export const tableWritesRule = {
  meta: {
    type: 'problem',
    messages: {
      elsewhere: 'Write {{table}} through a function in the folder of records that declares it.',
    },
  },
  create({ filename, sourceCode, report }) {
    const ownTables = sourceCode.ast.body
      .filter(({ source }) => source?.value === './tables')
      .flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));
    const isBelowWorkflows = /[/\\](records|foundation)[/\\]/.test(filename);

    function tableOf({ callee, arguments: [first, second] }) {
      if (BULK_WRITES.includes(callee.name)) return second;
      const isWrite = WRITES.includes(callee.property?.name);
      return isWrite && HANDLE.test(sourceCode.getText(callee.object)) ? first : undefined;
    }

    return {
      CallExpression(node) {
        const table = tableOf(node);
        if (!table || (isBelowWorkflows && ownTables.includes(table.name))) return;
        report({ node, messageId: 'elsewhere', data: { table: sourceCode.getText(table) } });
      },
    };
  },
};
