; ../vocabulary.ts explains the captures. This grammar has few fields, so many patterns go by the tokens around a part.

; Functions and types

(function_declaration name: (_) @name (function_value_parameters) @parameters (function_body)? @body) @definition
(property_declaration
  (variable_declaration (identifier) @name)
  (lambda_literal (lambda_parameters)? @parameters) @definition @body)
(lambda_literal) @lambda @body
(anonymous_function (function_body) @body) @lambda
(anonymous_function) @lambda @body

(class_declaration name: (_) @name (delegation_specifiers)? @bases [(class_body) (enum_class_body)]? @body) @type
(object_declaration name: (_) @name (delegation_specifiers)? @bases (class_body)? @body) @type

(annotation (constructor_invocation (user_type) @name (value_arguments) @arguments)) @annotation
(annotation (_) @name .) @annotation

; Imports

(import (qualified_identifier) @module) @import
(import (qualified_identifier (identifier) @name .) (identifier)? @alias) @importedName

; Control flow

(if_expression condition: (_) @condition (_) @met "else" (_) @unmet) @branch
(if_expression condition: (_) @condition "else" (_) @unmet) @branch
(if_expression condition: (_) @condition (_) @met) @branch
(if_expression condition: (_) @condition) @branch

(when_entry . condition: (_) @label "->" (_) @body) @arm

(for_statement "in" (_) @over) @loop
[(while_statement) (do_while_statement)] @loop

(return_expression (_) @value .) @return
(return_expression) @return
(throw_expression) @raise
(call_expression . (identifier) @_function (#any-of? @_function "TODO" "error")) @raise

(catch_block (user_type) @caught (block) @body) @handler
; runCatching { ... }.getOrElse { ... }
(call_expression
  (navigation_expression (identifier) @caught .)
  (annotated_lambda (lambda_literal) @body)
  (#eq? @caught "getOrElse")
  (#match? @handler "^runCatching\\b")) @handler

[(block) (function_body) (lambda_literal)] @block

; Expressions

(call_expression . (navigation_expression . (_) @receiver (_) @name .) (value_arguments)? @arguments) @call
(call_expression . (_) @name (value_arguments)? @arguments) @call

(navigation_expression . (_) @object (_) @name .) @member
(index_expression "[" (_) @key) @subscript

(property_declaration (variable_declaration (identifier) @target) "=" (_) @value) @assignment
(assignment left: (_) @target operator: "=" right: (_) @value) @assignment
(assignment left: (_) @target operator: _ @_operator (#not-eq? @_operator "=")) @update
(unary_expression argument: (_) @target operator: ["++" "--"]) @update
(unary_expression operator: ["++" "--"] argument: (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(in_expression left: (_) @left ["in" "!in"] @operator right: (_) @right) @operation
(infix_expression . (_) @left (identifier) @operator (_) @right) @operation
(unary_expression operator: "!" argument: (_) @value) @negation

(parenthesized_expression) @wrapper
(value_argument (_) @value .) @wrapper
(as_expression left: (_) @value) @wrapper

; Names and literals

(identifier) @identifier
[(string_literal) (multiline_string_literal) (character_literal)] @string
(interpolation) @interpolation
; The grammar reads "$name" as two pieces of plain text.
(string_literal
  (string_content) @interpolation . (_) @_next
  (#eq? @interpolation "$")
  (#match? @_next "^[A-Za-z]"))
(multiline_string_literal
  (string_content) @interpolation . (_) @_next
  (#eq? @interpolation "$")
  (#match? @_next "^[A-Za-z]"))
[(number_literal) (float_literal)] @number
((identifier) @keyword (#any-of? @keyword "true" "false" "null"))
(collection_literal) @collection
(infix_expression . (_) @key (identifier) @_operator (_) @value (#eq? @_operator "to")) @pair
[(line_comment) (block_comment)] @comment

; Tests

(function_declaration
  (modifiers (_) @_annotation)
  name: (_) @name
  (function_body) @body
  (#match? @_annotation "^@([\\w.]+\\.)?(Test|\\w+Test|TestFactory|TestTemplate|Property)\\b")) @test
; Kotest: test("title") { ... } and "title" { ... }
(call_expression
  (call_expression (identifier) @_function (value_arguments (value_argument (string_literal) @name)))
  (annotated_lambda (lambda_literal) @body)
  (#match? @_function "^x?(test|it|should)$")) @test
(call_expression (string_literal) @name (annotated_lambda (lambda_literal) @body)) @test

(class_declaration name: (_) @name (class_body)? @body) @suite
(call_expression
  (call_expression (identifier) @_function (value_arguments (value_argument (string_literal) @name)))
  (annotated_lambda (lambda_literal) @body)
  (#match? @_function "^x?(describe|context)$")) @suite

([
  (call_expression (identifier) @_function)
  (call_expression (navigation_expression (identifier) @_function .))
  (infix_expression . (_) (identifier) @_function (_) @_expected)
] @assertion
  (#match? @_function "^(assert\\w*|fail\\w*|verify\\w*|expect\\w*|andExpect\\w*|then|should\\w*)$"))

([(annotation) (file_annotation)] @suppression (#match? @suppression "^@(file:)?Suppress"))
