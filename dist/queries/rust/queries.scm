; ../vocabulary.ts explains the captures. Well-known macros such as `assert!(...)` are parsed as calls: see languages.ts.

; Functions and types

(function_item name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(function_signature_item name: (_) @name parameters: (_) @parameters) @definition
(let_declaration pattern: _ @name value: (closure_expression parameters: (_) @parameters body: _ @body) @definition)
(closure_expression body: _ @body) @lambda

(struct_item name: (_) @name body: (_)? @body) @type
(enum_item name: (_) @name body: (_) @body) @type
(union_item name: (_) @name body: (_) @body) @type
(trait_item name: (_) @name bounds: (_)? @bases body: (_) @body) @type
(type_item name: (_) @name) @type
; impl Trait for Stack<T>
(impl_item trait: (_)? @bases type: (_ type: (_) @name) body: (_)? @body) @type
(impl_item trait: (_)? @bases type: (_) @name body: (_)? @body) @type

(attribute_item (attribute . (_) @name arguments: (_)? @arguments)) @annotation
(inner_attribute_item (attribute . (_) @name arguments: (_)? @arguments)) @annotation

; Imports

(use_declaration argument: (_ path: (_) @module)) @import
(use_declaration argument: (_) @module) @import

(use_as_clause path: (scoped_identifier name: (_) @name) alias: (_) @alias) @importedName
(use_as_clause path: (_) @name alias: (_) @alias) @importedName
(use_wildcard) @importedName @name
(use_list [(identifier) @name (scoped_identifier name: (_) @name)] @importedName)
(use_declaration argument: [(identifier) @name (scoped_identifier name: (_) @name)] @importedName)

; Control flow

(if_expression condition: (_) @condition consequence: (_) @met alternative: (_)? @unmet) @branch
(match_arm pattern: (_) @label value: (_) @body) @arm
(or_pattern) @alternatives

(for_expression value: (_) @over) @loop
[(while_expression) (loop_expression)] @loop

(return_expression (_) @value) @return
(return_expression) @return
(call_expression
  function: (identifier) @_macro
  (#any-of? @_macro "panic!" "todo!" "unimplemented!" "unreachable!" "bail!")) @raise

(match_arm pattern: (_) @_pattern value: (_) @body (#match? @_pattern "^Err\\(\\w+\\)$")) @handler
; result.unwrap_or_else(|error| ...). The closure of an Option takes no parameter, and handles no error.
(call_expression
  function: (field_expression field: (_) @_method)
  arguments: (arguments (closure_expression parameters: (_) @_parameters body: (_) @body))
  (#any-of? @_method "or_else" "unwrap_or_else")
  (#match? @_parameters "^\\|\\w")) @handler

[(block) (else_clause) (unsafe_block)] @block

; Expressions

(call_expression
  function: [
    (field_expression value: (_) @receiver field: (_) @name)
    (scoped_identifier path: (_)? @receiver name: (_) @name)
    (generic_function function: (field_expression value: (_) @receiver field: (_) @name))
    (generic_function function: (scoped_identifier path: (_)? @receiver name: (_) @name))
    (generic_function function: (identifier) @name)
  ]
  arguments: (_) @arguments) @call
(call_expression function: (_) @name arguments: (_) @arguments) @call
(macro_invocation macro: [(scoped_identifier name: (_) @name) (identifier) @name] (token_tree) @arguments) @call

(field_expression value: (_) @object field: (_) @name) @member
(scoped_identifier path: (_) @object name: (_) @name) @member
(index_expression "[" (_) @key) @subscript

(let_declaration pattern: _ @target value: (_) @value) @assignment
(const_item name: (_) @target value: (_) @value) @assignment
(static_item name: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target right: (_) @value) @assignment
(compound_assignment_expr left: (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(let_condition pattern: _ @right "=" @operator value: (_) @left) @operation
(let_chain . (_) @left "&&" @operator (_) @right .) @operation
(unary_expression "!" (_) @value) @negation

[
  (expression_statement)
  (parenthesized_expression)
  (await_expression)
  (try_expression)
  (match_pattern)
  (reference_pattern)
] @wrapper
(reference_expression value: (_) @value) @wrapper
(type_cast_expression value: (_) @value) @wrapper
(struct_expression body: (_) @value) @wrapper

; Names and literals

[(identifier) (field_identifier) (type_identifier)] @identifier
[(string_literal) (raw_string_literal) (char_literal)] @string
[(integer_literal) (float_literal)] @number
(boolean_literal) @keyword
((identifier) @keyword (#eq? @keyword "None"))
[
  (array_expression)
  (tuple_expression)
  (field_initializer_list)
  (slice_pattern)
  (tuple_pattern)
  (tuple_struct_pattern)
  (token_tree)
] @collection
(field_initializer field: (_) @key value: (_) @value) @pair
[(line_comment) (block_comment)] @comment

; Tests

; #[test], #[tokio::test], #[rstest] and #[test_case(...)]
((function_item name: (_) @name body: (_) @body) @test
  (#follows? @test attribute_item "^#\\[(\\w+::)*(rs)?test(_case)?[(\\]]"))
(mod_item name: (_) @name body: (_) @body) @suite

(call_expression function: (_) @_function (#match? @_function "^[\\w:]*(assert\\w*!?|panic!)$")) @assertion
(macro_invocation macro: (_) @_macro (#match? @_macro "^[\\w:]*assert\\w*$")) @assertion
(call_expression
  function: (field_expression field: (_) @_method)
  (#match? @_method "^(assert\\w*|unwrap_err|expect_err)$")) @assertion

; An item under #[test] or #[cfg(test)]
([
  (mod_item)
  (function_item)
  (impl_item)
  (struct_item)
  (enum_item)
  (trait_item)
  (type_item)
  (const_item)
  (static_item)
  (use_declaration)
  (macro_definition)
  (macro_invocation)
] @testOnly
  (#follows? @testOnly attribute_item "^#\\[(\\w+::)*(rs)?test(_case)?[(\\]]|^#\\[cfg\\((all\\(([^()]*,\\s*)?)?test[,)]"))

; A macro outside any function that writes tests
(source_file (macro_invocation) @testOnly (#match? @testOnly "^\\w*(test|case)\\w*!|#\\[test\\]"))
(declaration_list (macro_invocation) @testOnly (#match? @testOnly "^\\w*(test|case)\\w*!|#\\[test\\]"))
((expression_statement (macro_invocation) @testOnly) @_statement
  (#match? @testOnly "^\\w*(test|case)\\w*!|#\\[test\\]")
  (#not-has-parent? @_statement block))

; #[allow(...)], #[rustfmt::skip] and #[cfg(not(clippy))]
([(attribute_item (attribute) @_attribute) (inner_attribute_item (attribute) @_attribute)] @suppression
  (#match? @_attribute "^(cfg_attr\\([^]*,\\s*)?((allow|expect)\\(|rustfmt(::|_)skip|coverage\\(off)|^cfg\\(not\\((clippy|tarpaulin)"))

; A macro that takes the place of a standard assertion
((macro_definition name: (_) @_name) @runnerPatch
  (#any-of? @_name "assert" "assert_eq" "assert_ne")
  (#not-has-parent? @runnerPatch block))
