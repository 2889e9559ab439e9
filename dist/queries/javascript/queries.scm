; What JavaScript and TypeScript share. ../vocabulary.ts explains the captures.

; Functions and types

(function_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(generator_function_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(method_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @definition

; A function expression takes the name that it is assigned to. `x => x` has a `parameter`, `(x) => x` has `parameters`.
(variable_declarator
  name: (_) @name
  value: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)
(pair
  key: (_) @name
  value: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)
(assignment_expression
  left: (member_expression property: (_) @name)
  right: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)
(assignment_expression
  left: (_) @name
  right: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)
(function_expression name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(generator_function name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(export_statement
  "default" @name
  value: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)

(arrow_function body: (_) @body) @lambda
(function_expression body: (_) @body) @lambda
(generator_function body: (_) @body) @lambda

(class_declaration name: (_) @name (class_heritage)? @bases body: (_) @body) @type
(class name: (_) @name (class_heritage)? @bases body: (_) @body) @type

(decorator (call_expression function: (_) @name arguments: (_) @arguments)) @annotation
(decorator (_) @name) @annotation

; Imports

(import_statement source: (_) @module) @import
(export_statement source: (_) @module) @import
(call_expression
  function: (_) @_function
  arguments: (arguments (string) @module)
  (#any-of? @_function "require" "import")) @import

(import_specifier name: _ @name alias: _? @alias) @importedName
(export_specifier name: _ @name alias: _? @alias) @importedName
(namespace_import (_) @alias) @importedName @name
(namespace_export (_) @alias) @importedName @name

; Control flow

(if_statement condition: (_) @condition consequence: (_) @met alternative: (_)? @unmet) @branch
(ternary_expression condition: (_) @condition consequence: (_) @met alternative: (_) @unmet) @branch

(switch_case value: (_) @label body: (_) @body) @arm
(switch_case value: (_) @label) @arm

(for_in_statement right: (_) @over) @loop
[(for_statement) (while_statement) (do_statement)] @loop

(return_statement (_) @value) @return
(return_statement) @return
(throw_statement) @raise

(catch_clause body: (_) @body) @handler
(call_expression
  function: (member_expression property: (_) @_method)
  arguments: (arguments (_ body: (_) @body))
  (#eq? @_method "catch")) @handler

[(statement_block) (else_clause)] @block

; Expressions

(call_expression
  function: (member_expression object: (_) @receiver property: (_) @name)
  arguments: (_) @arguments) @call
(call_expression function: (subscript_expression object: (_) @receiver) @name arguments: (_) @arguments) @call
(call_expression function: (_) @name arguments: (_) @arguments) @call
(new_expression constructor: (member_expression property: (_) @name) arguments: (_)? @arguments) @call
(new_expression constructor: (_) @name arguments: (_)? @arguments) @call

(member_expression object: (_) @object property: (_) @name) @member
(subscript_expression index: (_) @key) @subscript

(assignment_expression left: (_) @target right: (_) @value) @assignment
(variable_declarator name: (_) @target value: (_) @value) @assignment
(augmented_assignment_expression left: (_) @target) @update
(update_expression argument: (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary_expression operator: "!" argument: (_) @value) @negation

[(expression_statement) (parenthesized_expression) (await_expression) (computed_property_name)] @wrapper

; Names and literals

[(identifier) (property_identifier) (shorthand_property_identifier)] @identifier
[(string) (template_string)] @string
(template_substitution) @interpolation
(number) @number
[(true) (false) (null) (undefined)] @keyword
[(array) (object)] @collection
(pair key: (_) @key value: (_) @value) @pair
(comment) @comment

; Tests

; describe('title', () => {})
(call_expression
  function: (_) @_function
  arguments: (arguments "(" . (comment)* . (_) @name [(arrow_function body: (_) @body) (function_expression body: (_) @body)])
  (#match? @_function "^(test\\.)?[xf]?(describe|context|suite)\\b")) @suite
; describe('title', sharedTests)
(call_expression
  function: (_) @_function
  arguments: (arguments "(" . (comment)* . (_) @name . (comment)* . (_) @_second)
  (#match? @_function "^(test\\.)?[xf]?(describe|context|suite)\\b")) @suite

; it('title', () => {}), test.only(...) and it.each(rows)('title', () => {})
(call_expression
  function: (_) @_function
  arguments: (arguments
    "(" . (comment)* .
    [(string) (template_string) (binary_expression) (identifier) (member_expression)] @name
    [(arrow_function body: (_) @body) (function_expression body: (_) @body)])
  (#match? @_function "^((t|Deno)\\.)?[xf]?(it|test|specify)(\\.(only|skip|todo|fails|failing|fixme|concurrent|serial|sequential))*(\\.(each|for|skipIf|runIf)\\s*[(`<][^]*)?$")) @test
; it('title', helper)
(call_expression
  function: (_) @_function
  arguments: (arguments
    "(" . (comment)* .
    [(string) (template_string) (binary_expression) (identifier) (member_expression)] @name
    . (comment)* . (_) @_second)
  (#match? @_function "^((t|Deno)\\.)?[xf]?(it|test|specify)(\\.(only|skip|todo|fails|failing|fixme|concurrent|serial|sequential))*(\\.(each|for|skipIf|runIf)\\s*[(`<][^]*)?$")) @test

; expect(x), assert.equal(x, y) and sinon.assert.called(x)
(call_expression
  function: (_) @_function
  (#match? @_function "^((t|chai|sinon)\\.)?(assert\\w*|expect\\w*|ok|(deep|strict|deepStrict)?[eE]qual|throws|rejects)(\\.\\w+)*(<[^]*>)?$")) @assertion
; t.is(x, y), but not t.log(x)
(call_expression
  function: (member_expression) @_function
  (#match? @_function "^t\\.(?!(test|log|plan|after|before|teardown|diagnostic|end|skip|todo)$)\\w+$")) @assertion
(member_expression property: (_) @_property (#any-of? @_property "should" "expect")) @assertion
; A test of types
((comment) @assertion (#match? @assertion "=\\s*(Expect|Assert)\\w*<|^\\W*@ts-expect-error"))

; Code that changes the assertions of a test runner

; assert.equal = () => {}
(assignment_expression
  left: (_) @_target
  (#match? @_target "^(assert|chai|Assertion|require\\(\\S*assert\\S*\\))[.[]|^(?!this|exports)\\w+\\.(ok|throws|\\w*[eE]qual)$")
  (#file-matches? "[\"'](node:)?(assert(/strict)?|chai)[\"']")) @runnerPatch
; Object.assign(assert, replacements)
(call_expression
  function: (_) @_function
  arguments: (arguments "(" . (comment)* . (identifier) @_target)
  (#match? @_function "\\b(defineProperty|assign|Reflect\\.set)$")
  (#eq? @_target "assert")
  (#file-matches? "[\"'](node:)?assert(/strict)?[\"']")) @runnerPatch
(assignment_expression left: (_) @_target (#match? @_target "^(global|globalThis|window)\\.expect$")) @runnerPatch
; expect.extend({ toBe() {} })
(call_expression
  function: (member_expression) @_function
  (#eq? @_function "expect.extend")
  (#file-matches? "(?<!\\.)\\bto(Be|Equal|StrictEqual)\\s*[(:]")) @runnerPatch
