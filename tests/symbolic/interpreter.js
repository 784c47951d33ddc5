/**
 * Runs JavaScript in many states at once. Where they part ways it takes both, and merges the values afterwards.
 * It knows only as much of the language as the rules use, and throws on the rest.
 */

import { parseAst } from "vite";
import { BINARY, GLOBALS, LOGICAL, read, toSymbolic, UNARY, whereNullish, write } from "./built-ins.js";
import { eachOf, List } from "./collections.js";
import { ALL, and, NONE, not, or } from "./sets.js";
import {
  branch,
  fail,
  Fields,
  gather,
  lift,
  merge,
  now,
  only,
  split,
  unsupported,
  whereIs,
  whereTrue,
} from "./values.js";

/** A state that goes round a `while` more often than this counts as having thrown. */
const MOST_LAPS = 30;

class Scope extends Fields {
  constructor(parent) {
    super();
    this.parent = parent;
  }

  /** The outermost scope has a `define`, for names that nothing has used yet. */
  holding(name) {
    let scope = this;
    while (!scope.values.has(name) && scope.parent) scope = scope.parent;
    if (!scope.values.has(name)) scope.define(name);
    return scope;
  }

  read(name) {
    return this.holding(name).values.get(name);
  }
}

const handler = (table, name) => (Object.hasOwn(table, name) ? table[name] : unsupported(name));

const keyOf = ({ computed, key, property }, scope) =>
  computed ? evaluate(key ?? property, scope) : ((key ?? property).name ?? key.value);

/** Puts `value` where a pattern says. `declare` makes new variables of its names. */
function bind(pattern, value, scope, declare) {
  switch (pattern.type) {
    case "Identifier":
      return declare ? scope.values.set(pattern.name, value) : scope.holding(pattern.name).set(pattern.name, value);
    case "MemberExpression":
      return write(evaluate(pattern.object, scope), keyOf(pattern, scope), value);
    case "AssignmentPattern": {
      const given = branch(
        whereIs(value, undefined),
        () => evaluate(pattern.right, scope),
        () => value,
      );
      return bind(pattern.left, given, scope, declare);
    }
    case "ArrayPattern":
      return pattern.elements.forEach((element, index) => {
        if (element?.type === "RestElement") bind(element.argument, List.of(value).slice(index), scope, declare);
        else if (element) bind(element, read(value, index), scope, declare);
      });
    case "ObjectPattern":
      return pattern.properties.forEach((property, index, all) => {
        if (property.type === "Property")
          return bind(property.value, read(value, keyOf(property, scope)), scope, declare);
        const rest = new Fields();
        rest.assign(value);
        for (const named of all.slice(0, index)) rest.values.delete(keyOf(named, scope));
        bind(property.argument, rest, scope, declare);
      });
    default:
      unsupported(pattern.type);
  }
}

/** A generator runs to its end at once, and gives a list. */
function closure({ params, body, generator }, parent) {
  function run(...args) {
    const scope = new Scope(parent);
    const entered = now.running;
    const call = { results: [], yielded: generator && new List() };
    scope.values.set("#call", call);
    params.forEach((param, index) => bind(param, args[index], scope, true));
    if (body.type !== "BlockStatement") return evaluate(body, scope);
    execute(body, scope);
    if (now.running !== NONE) call.results.push({ where: now.running });
    now.running = entered;
    return call.yielded || gather(call.results);
  }
  return Object.assign(run, { arity: params.length });
}

/** What a `?.` gives to the rest of its chain when it has found nothing. */
const SKIPPED = Symbol("skipped");

function link(value, optional, act) {
  const skips = or(whereIs(value, SKIPPED), optional ? whereNullish(value) : NONE);
  return branch(skips, () => SKIPPED, act);
}

function call({ callee, arguments: args, optional }, scope) {
  const target = evaluate(callee, scope);
  return link(target, optional, () => {
    if (args.some(({ type }) => type === "SpreadElement")) {
      if (callee.property?.name !== "push") unsupported("A spread, except to push,");
      return EXPRESSIONS.ArrayExpression({ elements: args }, scope).each((item) => split(target, (push) => push(item)));
    }
    const values = args.map((arg) => evaluate(arg, scope));
    return split(target, (each) => (typeof each === "function" ? each(...values) : fail()));
  });
}

const EXPRESSIONS = {
  Literal: ({ value }) => value,
  SequenceExpression: ({ expressions }, scope) => expressions.map((each) => evaluate(each, scope)).at(-1),
  Identifier: ({ name }, scope) => scope.read(name),
  ArrowFunctionExpression: closure,
  FunctionExpression: closure,
  CallExpression: call,
  NewExpression: call,
  TemplateLiteral: ({ quasis, expressions }, scope) =>
    lift(
      (...parts) => String.raw({ raw: quasis.map(({ value }) => value.cooked) }, ...parts),
      expressions.map((part) => evaluate(part, scope)),
    ),
  ArrayExpression({ elements }, scope) {
    const list = new List();
    for (const element of elements) {
      if (element.type === "SpreadElement") eachOf(evaluate(element.argument, scope), (item) => list.append(item));
      else list.append(evaluate(element, scope));
    }
    return list;
  },
  ObjectExpression({ properties }, scope) {
    const object = new Fields();
    for (const property of properties) {
      if (property.type === "SpreadElement") object.assign(evaluate(property.argument, scope));
      else write(object, keyOf(property, scope), evaluate(property.value, scope));
    }
    return object;
  },
  MemberExpression(node, scope) {
    const object = evaluate(node.object, scope);
    return link(object, node.optional, () => read(object, keyOf(node, scope)));
  },
  ChainExpression({ expression }, scope) {
    const value = evaluate(expression, scope);
    return merge(whereIs(value, SKIPPED), undefined, value);
  },
  UnaryExpression: ({ operator, argument }, scope) => handler(UNARY, operator)(evaluate(argument, scope)),
  BinaryExpression: ({ operator, left, right }, scope) =>
    handler(BINARY, operator)(evaluate(left, scope), evaluate(right, scope)),
  LogicalExpression({ operator, left, right }, scope) {
    const first = evaluate(left, scope);
    return branch(
      LOGICAL[operator](first),
      () => evaluate(right, scope),
      () => first,
    );
  },
  ConditionalExpression: ({ test, consequent, alternate }, scope) =>
    branch(
      whereTrue(evaluate(test, scope)),
      () => evaluate(consequent, scope),
      () => evaluate(alternate, scope),
    ),
  AssignmentExpression({ operator, left, right }, scope) {
    const compound = { type: "BinaryExpression", operator: operator.slice(0, -1), left, right };
    const value = evaluate(operator === "=" ? right : compound, scope);
    bind(left, value, scope, false);
    return value;
  },
  YieldExpression({ argument, delegate }, scope) {
    const { yielded } = scope.read("#call");
    const value = evaluate(argument, scope);
    return delegate ? eachOf(value, (item) => yielded.append(item)) : yielded.append(value);
  },
};

const evaluate = (node, scope) => handler(EXPRESSIONS, node.type)(node, scope);

function comingOutOf(act, states) {
  now.running = states;
  if (states !== NONE) act?.();
  return now.running;
}

/** Runs `act` in the running states that are in `where`. Those that do not jump away then rejoin the rest. */
function detour(where, act, otherwise) {
  const outer = now.running;
  const [inside, outside] = [and(outer, where), and(outer, not(where))];
  const [a, b] = [comingOutOf(act, inside), comingOutOf(otherwise, outside)];
  now.running = a === inside && b === outside ? outer : or(a, b);
}

function jump(scope, label) {
  const target = scope.read(label);
  target.states = or(target.states, now.running);
  now.running = NONE;
}

/** Runs `act` in a new scope, where a jump to `label` comes out at its end. */
function landing(label, parent, act) {
  const [scope, target] = [new Scope(parent), { states: NONE }];
  scope.values.set(label, target);
  act(scope);
  now.running = or(now.running, target.states);
}

function loop({ type, init, test, update, body }, parent) {
  landing("#break", parent, (scope) => {
    if (init) execute(init, scope);
    for (let lap = 0; now.running !== NONE; lap += 1) {
      if (test && (lap > 0 || type !== "DoWhileStatement")) {
        detour(not(whereTrue(evaluate(test, scope))), () => jump(scope, "#break"));
      }
      if (lap === MOST_LAPS) fail();
      now.running = and(now.running, not(now.thrown));
      if (now.running !== NONE) landing("#continue", scope, (inner) => execute(body, inner));
      if (update && now.running !== NONE) evaluate(update, scope);
    }
  });
}

const STATEMENTS = {
  EmptyStatement() {},
  ExpressionStatement: ({ expression }, scope) => evaluate(expression, scope),
  BlockStatement({ body }, parent) {
    const scope = new Scope(parent);
    for (const statement of body) if (now.running !== NONE) execute(statement, scope);
  },
  VariableDeclaration({ declarations }, scope) {
    for (const { id, init } of declarations) bind(id, init ? evaluate(init, scope) : undefined, scope, true);
  },
  IfStatement: ({ test, consequent, alternate }, scope) =>
    detour(
      whereTrue(evaluate(test, scope)),
      () => execute(consequent, scope),
      () => alternate && execute(alternate, scope),
    ),
  ReturnStatement({ argument }, scope) {
    const value = argument ? evaluate(argument, scope) : undefined;
    scope.read("#call").results.push({ where: now.running, value });
    now.running = NONE;
  },
  ThrowStatement() {
    fail();
    now.running = NONE;
  },
  BreakStatement: (_, scope) => jump(scope, "#break"),
  ContinueStatement: (_, scope) => jump(scope, "#continue"),
  WhileStatement: loop,
  DoWhileStatement: loop,
  ForStatement: loop,
  ForOfStatement({ left, right, body }, parent) {
    const items = evaluate(right, parent);
    const { cells } = items instanceof List ? items : List.of(items);
    landing("#break", parent, (outer) => {
      for (const { value, where } of cells) {
        detour(where, () =>
          landing("#continue", outer, (scope) => {
            bind(left.declarations[0].id, value, scope, true);
            execute(body, scope);
          }),
        );
      }
    });
  },
  SwitchStatement({ discriminant, cases }, parent) {
    const value = evaluate(discriminant, parent);
    landing("#break", parent, (scope) => {
      let unmatched = now.running;
      now.running = NONE;
      for (const { test, consequent } of cases) {
        if (test ? test.type !== "Literal" : consequent !== cases.at(-1).consequent) unsupported("Such a case");
        const matched = test ? and(unmatched, whereIs(value, test.value)) : unmatched;
        unmatched = and(unmatched, not(matched));
        now.running = or(now.running, matched);
        STATEMENTS.BlockStatement({ body: consequent }, scope);
      }
      now.running = or(now.running, unmatched);
    });
  },
};

const execute = (node, scope) => handler(STATEMENTS, node.type)(node, scope);

/**
 * Reads a bundled module. The result calls one of its functions in all of `states` at once, and gives what it
 * returned and the states in which it threw.
 */
export function interpret(code) {
  const declared = new Map();
  for (const node of parseAst(code).body) {
    if (node.type === "FunctionDeclaration") declared.set(node.id.name, { ...node, type: "FunctionExpression" });
    for (const { id, init } of node.declarations ?? []) declared.set(id.name, init);
  }
  return (name, args, states = ALL) => {
    Object.assign(now, { running: ALL, thrown: NONE });
    const top = Object.assign(new Scope(), { values: new Map(Object.entries(GLOBALS)) });
    // On first use, so that what the call never reaches need not be supported.
    top.define = (name) => {
      if (!declared.has(name)) unsupported(name);
      const outer = now.running;
      now.running = ALL;
      top.values.set(name, evaluate(declared.get(name), top));
      now.running = outer;
    };
    const values = args.map(toSymbolic);
    const value = only(states, () => top.read(name)(...values));
    return { value, thrown: now.thrown };
  };
}
