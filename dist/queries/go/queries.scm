; ../vocabulary.ts explains the captures.

; Functions and types

(function_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(method_elem name: (_) @name parameters: (_) @parameters) @definition
(var_spec
  name: (_) @name
  value: (expression_list (func_literal parameters: (_) @parameters body: (_) @body) @definition))
(short_var_declaration
  left: (expression_list (_) @name)
  right: (expression_list (func_literal parameters: (_) @parameters body: (_) @body) @definition))
(func_literal body: (_) @body) @lambda

(type_spec name: (_) @name type: (_) @body) @type
(type_alias name: (_) @name type: (_) @body) @type

(import_spec path: (_) @module) @import

; Control flow

(if_statement condition: (_) @condition consequence: (_) @met alternative: (_)? @unmet) @branch
(expression_case value: (_) @label (statement_list)? @body) @arm
(expression_case value: (expression_list) @alternatives)

(for_statement (range_clause right: (_) @over)) @loop
(for_statement) @loop

(return_statement (expression_list)? @value) @return
(call_expression function: (identifier) @_function (#eq? @_function "panic")) @raise

(if_statement
  [initializer: (_) condition: (_)] @_check
  consequence: (_) @body
  (#match? @_check "^err != nil$|\\brecover\\(\\)")) @handler

[(block) (statement_list)] @block

; Expressions

(call_expression function: (selector_expression operand: (_) @receiver field: (_) @name) arguments: (_) @arguments) @call
(call_expression function: (index_expression operand: (_) @receiver) @name arguments: (_) @arguments) @call
(call_expression function: (_) @name arguments: (_) @arguments) @call

(selector_expression operand: (_) @object field: (_) @name) @member
(index_expression index: (_) @key) @subscript

(short_var_declaration left: (_) @target right: (_) @value) @assignment
(assignment_statement left: (_) @target operator: "=" right: (_) @value) @assignment
(var_spec name: (_) @target value: (_) @value) @assignment
(const_spec name: (_) @target value: (_) @value) @assignment

(inc_statement (_) @target) @update
(dec_statement (_) @target) @update
(assignment_statement left: (_) @target operator: _ @_operator (#not-eq? @_operator "=")) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary_expression operator: "!" operand: (_) @value) @negation

; In `return x, nil` the result is x. The nil only says "no error".
(expression_list . (_) @value . (comment)* . (nil) .) @wrapper
[(expression_statement) (parenthesized_expression) (literal_element) (expression_list)] @wrapper
(composite_literal body: (_) @value) @wrapper
(type_conversion_expression operand: (_) @value) @wrapper
(unary_expression operator: "&" operand: (_) @value) @wrapper

; Names and literals

[(identifier) (field_identifier) (type_identifier)] @identifier
[(interpreted_string_literal) (rune_literal)] @string
(raw_string_literal (_) @content) @string
[(int_literal) (float_literal)] @number
[(true) (false) (nil)] @keyword
[(literal_value) (expression_list)] @collection
(keyed_element key: (_) @key value: (_) @value) @pair
(comment) @comment

; Tests

(function_declaration name: (_) @name body: (_) @body (#match? @name "^(Test(?!Main$)|Fuzz)(?![a-z])")) @test
(method_declaration name: (_) @name body: (_) @body (#match? @name "^(Test(?!Main$)|Fuzz)(?![a-z])")) @test

; Ginkgo: It("title", func() {})
(call_expression
  function: (identifier) @_function
  arguments: (argument_list "(" . (comment)* . (_) @name (func_literal body: (_) @body))
  (#match? @_function "^[XPF]?It$")) @test
(call_expression
  function: (identifier) @_function
  arguments: (argument_list "(" . (comment)* . (_) @name (func_literal body: (_) @body))
  (#match? @_function "^[XPF]?(Describe|Context|When)$")) @suite

; t.Errorf(...) and t.Fatal(...). A plain Error() counts only on the usual names, since err.Error() asserts nothing.
(call_expression
  function: (selector_expression) @_function
  (#match? @_function "^\\w+\\.(Error|Fatal|Fail|FailNow)f$|^(t|tb|tt|b|f|c)\\.(Error|Fatal|Fail|FailNow)$")) @assertion
; require.Equal(...) and suite.NoError(...)
(call_expression
  function: (selector_expression) @_function
  (#match? @_function "^(assert|require|is|qt|must)\\.\\w+$|^(s|suite)\\.(Equal|True|False|Nil|NoError|Contains|Len|Not)\\w*$")) @assertion
; Expect(...) and assertEqual(...)
(call_expression
  function: (_) @_function
  (#match? @_function "^(\\w+\\.)?(Expect|Eventually|So|[aA]ssert\\w*|Require)$")) @assertion
