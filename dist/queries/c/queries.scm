; What C and C++ share. ../vocabulary.ts explains the captures.

; Functions and types

; Each `*` or `&` of the result type puts one more node around the function's declarator.
(function_definition
  declarator: [
    (function_declarator declarator: (_) @name parameters: (_) @parameters)
    (_ (function_declarator declarator: (_) @name parameters: (_) @parameters))
    (_ (_ (function_declarator declarator: (_) @name parameters: (_) @parameters)))
    (_ (_ (_ (function_declarator declarator: (_) @name parameters: (_) @parameters))))
  ]
  body: (_)? @body) @definition

(struct_specifier name: (_) @name body: (_) @body) @type
(union_specifier name: (_) @name body: (_) @body) @type
(enum_specifier name: (_) @name body: (_) @body) @type

(attribute name: (_) @name (argument_list)? @arguments) @annotation
(preproc_include path: (_) @module) @import

; Control flow

(if_statement condition: (_) @condition consequence: (_) @met alternative: (_)? @unmet) @branch
(conditional_expression condition: (_) @condition consequence: (_)? @met alternative: (_) @unmet) @branch

(case_statement value: (_) @label (_) @body) @arm
(case_statement value: (_) @label) @arm

[(for_statement) (while_statement) (do_statement)] @loop

(return_statement (_) @value) @return
(return_statement) @return

[(compound_statement) (else_clause)] @block

; Expressions

(call_expression function: (field_expression argument: (_) @receiver field: (_) @name) arguments: (_) @arguments) @call
(call_expression function: (_) @name arguments: (_) @arguments) @call

(field_expression argument: (_) @object field: (_) @name) @member

; int x = 1, char *x = "" and char *x[] = {}
(init_declarator
  declarator: [
    (identifier) @target
    (_ declarator: (identifier) @target)
    (_ declarator: (_ declarator: (identifier) @target))
    (_ declarator: (_ declarator: (_ declarator: (identifier) @target)))
  ]
  value: (_) @value) @assignment
(init_declarator declarator: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target operator: "=" right: (_) @value) @assignment
(assignment_expression left: (_) @target operator: _ @_operator (#not-eq? @_operator "=")) @update
(update_expression argument: (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary_expression operator: _ @_operator argument: (_) @value (#any-of? @_operator "!" "not")) @negation

[(expression_statement) (parenthesized_expression) (subscript_designator)] @wrapper
(cast_expression value: (_) @value) @wrapper
(compound_literal_expression value: (_) @value) @wrapper

; Names and literals

[(identifier) (field_identifier) (type_identifier) (field_designator)] @identifier
[(string_literal) (char_literal)] @string
(concatenated_string) @concatenation
(number_literal) @number
[(true) (false) (null)] @keyword
(initializer_list) @collection
(initializer_pair designator: (_) @key value: (_) @value) @pair
(comment) @comment

; Tests

; TEST(Suite, Name) { ... }
(function_definition
  declarator: (function_declarator declarator: (identifier) @_macro parameters: (parameter_list (_) @name . (comment)* .))
  body: (_) @body
  (#match? @_macro "^((TYPED_)?TEST(_[FP])?|Test|START_TEST|BOOST_AUTO_TEST_CASE)$")) @test
(function_definition
  declarator: [
    (function_declarator declarator: (_) @name)
    (_ (function_declarator declarator: (_) @name))
  ]
  body: (_) @body
  (#match? @name "^test_")) @test
; The grammar reads TEST_CASE("title") { ... } as a call, and then a block.
((expression_statement
  (call_expression function: (identifier) @_macro arguments: (argument_list "(" . (comment)* . (_) @name)))
  . (comment)* .
  (compound_statement) @test @body
  (#any-of? @_macro "TEST_CASE" "SCENARIO"))

(call_expression function: (_) @_function (#match? @_function "[aA]ssert|ASSERT")) @assertion
(call_expression
  function: (_) @_function
  (#match? @_function "^(EXPECT|REQUIRE|CHECK|FAIL|[eE]xpect|[rR]equire|[cC]heck|[fF]ail|BOOST_(CHECK|REQUIRE|TEST))(_|$)")) @assertion

((preproc_call) @suppression (#match? @suppression "^#\\s*pragma\\s.*\\b(ignored|disable)\\b"))
