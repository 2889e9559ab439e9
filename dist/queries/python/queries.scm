; ../vocabulary.ts explains the captures.

; Functions and types

(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(assignment left: (_) @name right: (lambda parameters: (_)? @parameters body: (_) @body) @definition)
(lambda body: (_) @body) @lambda
(class_definition name: (_) @name superclasses: (_)? @bases body: (_) @body) @type

(decorator (call function: (_) @name arguments: (_) @arguments)) @annotation
(decorator (_) @name) @annotation

; Imports

(import_from_statement module_name: (_) @module) @import
(import_statement name: [(aliased_import name: (_) @module) (dotted_name) @module]) @import

(aliased_import name: (_) @name alias: (_) @alias) @importedName
(wildcard_import) @importedName @name
(import_from_statement name: (dotted_name) @importedName @name)
(import_statement name: (dotted_name) @importedName @name)

; Control flow

(if_statement condition: (_) @condition consequence: (_) @met alternative: (_) @unmet) @branch
(if_statement condition: (_) @condition consequence: (_) @met) @branch
(if_statement (elif_clause condition: (_) @condition consequence: (_) @met) @branch . (comment)* . (_) @unmet)
(elif_clause condition: (_) @condition consequence: (_) @met) @branch
(conditional_expression (_) @met "if" (_) @condition "else" (_) @unmet) @branch

(case_clause (case_pattern) @label consequence: (_) @body) @arm
(union_pattern) @alternatives

(for_statement right: (_) @over) @loop
(for_in_clause right: (_) @over) @loop
(while_statement) @loop

(return_statement (_) @value) @return
(return_statement) @return
(raise_statement) @raise

(except_clause value: (as_pattern (_) @caught "as") (block) @body) @handler
(except_clause value: (_)? @caught (block) @body) @handler

[(block) (else_clause)] @block

; Expressions

(call function: (attribute object: (_) @receiver attribute: (_) @name) arguments: (_) @arguments) @call
(call function: (_) @name arguments: (_) @arguments) @call

(attribute object: (_) @object attribute: (_) @name) @member
(subscript subscript: (_) @key . (comment)* .) @subscript

(assignment left: (_) @target right: (_) @value) @assignment
(augmented_assignment left: (_) @target) @update

(binary_operator left: (_) @left operator: _ @operator right: (_) @right) @operation
(boolean_operator left: (_) @left operator: _ @operator right: (_) @right) @operation
(comparison_operator . (_) @left operators: _ @operator (_) @right .) @operation
(not_operator argument: (_) @value) @negation

[(expression_statement) (parenthesized_expression) (await) (case_pattern)] @wrapper

; Names and literals

(identifier) @identifier
(string) @string
(interpolation) @interpolation
(concatenated_string) @concatenation
[(integer) (float)] @number
[(true) (false) (none)] @keyword
[(list) (tuple) (set) (dictionary) (expression_list) (pattern_list) (list_pattern) (tuple_pattern)] @collection
(pair key: (_) @key value: (_) @value) @pair
(keyword_argument name: (_) @key value: (_) @value) @pair

(comment) @comment
; A docstring
(expression_statement (string)) @comment

; Tests

(function_definition name: (_) @name body: (_) @body (#match? @name "^test")) @test
(class_definition name: (_) @name body: (_) @body (#match? @name "Test")) @suite
(class_definition name: (_) @name superclasses: (_) @_bases body: (_) @body (#match? @_bases "Test")) @suite

(assert_statement) @assertion
(call
  function: [(identifier) @_function (attribute attribute: (_) @_function)]
  (#match? @_function "^(_*assert\\w*|fail\\w*|raises|warns|deprecated_call|expect)$")) @assertion
(raise_statement . (_) @_error (#match? @_error "^AssertionError")) @assertion

; cast(Any, x)
(call
  function: (_) @_function
  arguments: (argument_list "(" . (comment)* . (_) @_type . (comment)* . (_) @value)
  (#match? @_function "\\bcast$")
  (#match? @_type "^[\"']?(\\w+\\.)?Any\\b")) @suppression

; Code that changes the assertions of a test runner

; unittest.TestCase.assertEqual = ...
(assignment
  left: (_) @_target
  (#match? @_target "^(unittest|_?pytest|TestCase|TestResult)\\.|^(?!self\\b)\\S+\\.(assert[A-Z]\\w+|fail|addFailure|addError|wasSuccessful)$")
  (#file-matches? "unittest|pytest")) @runnerPatch
; setattr(unittest.TestCase, ...)
(call
  function: (_) @_function
  arguments: (argument_list "(" . (comment)* . (_) @_target)
  (#match? @_function "\\b(setattr|patch(\\.object)?)$")
  (#match? @_target "^[\"']?(unittest|_?pytest|TestCase)\\b")
  (#file-matches? "unittest|pytest")) @runnerPatch
