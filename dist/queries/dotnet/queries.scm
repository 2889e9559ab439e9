; ../vocabulary.ts explains the captures.

; Functions and types

(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(local_function_statement name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(operator_declaration operator: _ @name parameters: (_) @parameters body: (_)? @body) @definition
(property_declaration name: (_) @name value: (arrow_expression_clause) @body) @definition
(property_declaration name: (_) @name (accessor_list (accessor_declaration body: (_) @body) @definition))
(event_declaration name: (_) @name (accessor_list (accessor_declaration body: (_) @body) @definition))
(variable_declarator name: (_) @name (lambda_expression parameters: (_) @parameters body: (_) @body) @definition)
(lambda_expression body: (_) @body) @lambda

(class_declaration name: (_) @name (base_list)? @bases body: (_)? @body) @type
(struct_declaration name: (_) @name (base_list)? @bases body: (_)? @body) @type
(interface_declaration name: (_) @name (base_list)? @bases body: (_)? @body) @type
(record_declaration name: (_) @name (base_list)? @bases body: (_)? @body) @type
(enum_declaration name: (_) @name (base_list)? @bases body: (_)? @body) @type

(attribute name: (_) @name (attribute_argument_list)? @arguments) @annotation

(using_directive "=" (_) @module) @import
(using_directive (_) @module) @import

; Control flow

(if_statement condition: (_) @condition consequence: (_) @met alternative: (_)? @unmet) @branch
(conditional_expression condition: (_) @condition consequence: (_) @met alternative: (_) @unmet) @branch

(switch_section "case" (_) @label (_) @body) @arm
(switch_section "case" (_) @label) @arm
(switch_expression_arm . (_) @label "=>" (_) @body) @arm
(or_pattern) @alternatives

(foreach_statement right: (_) @over) @loop
[(for_statement) (while_statement) (do_statement)] @loop

(return_statement (_) @value) @return
(yield_statement (_) @value) @return
[(return_statement) (yield_statement)] @return
[(throw_statement) (throw_expression)] @raise

(catch_clause (catch_filter_clause) @caught body: (_) @body) @handler
(catch_clause (catch_declaration type: (_) @caught) body: (_) @body) @handler
(catch_clause body: (_) @body) @handler

[(block) (arrow_expression_clause)] @block

; Expressions

; a.Run(), a?.Run(), and both with type arguments
(invocation_expression
  function: (member_access_expression expression: _ @receiver name: [(identifier) @name (generic_name (identifier) @name)])
  arguments: (_) @arguments) @call
(invocation_expression
  function: (conditional_access_expression
    condition: (_) @receiver
    (member_binding_expression name: [(identifier) @name (generic_name (identifier) @name)]))
  arguments: (_) @arguments) @call
(invocation_expression function: (generic_name (identifier) @name) arguments: (_) @arguments) @call
(invocation_expression function: (_) @name arguments: (_) @arguments) @call
(object_creation_expression
  type: [(qualified_name name: (_) @name) (generic_name (identifier) @name)]
  arguments: (_)? @arguments) @call
(object_creation_expression type: (_) @name arguments: (_)? @arguments) @call

(member_access_expression expression: _ @object name: (_) @name) @member
(element_access_expression subscript: (bracketed_argument_list (argument) @key)) @subscript

(variable_declarator name: (_) @target "=" _ @value) @assignment
; In `new Point { X = 1 }` the `X = 1` is a pair, not an assignment.
(assignment_expression
  left: _ @target
  operator: "="
  right: _ @value
  (#not-has-parent? @assignment initializer_expression)) @assignment
(assignment_expression left: _ @target operator: _ @_operator (#not-eq? @_operator "=")) @update
(postfix_unary_expression (_) @target ["++" "--"]) @update

(binary_expression left: _ @left operator: _ @operator right: _ @right) @operation
(is_pattern_expression expression: _ @left "is" @operator pattern: (_) @right) @operation
(prefix_unary_expression "!" (_) @value) @negation

[
  (expression_statement)
  (parenthesized_expression)
  (await_expression)
  (constant_pattern)
  (collection_element)
  (expression_element)
  (element_binding_expression)
] @wrapper
(argument (_) @value .) @wrapper
(attribute_argument (_) @value .) @wrapper
(cast_expression value: (_) @value) @wrapper
(array_creation_expression (initializer_expression) @value) @wrapper
(implicit_array_creation_expression (initializer_expression) @value) @wrapper
(object_creation_expression (initializer_expression) @value) @wrapper
(implicit_object_creation_expression (initializer_expression) @value) @wrapper

; Names and literals

(identifier) @identifier
[
  (string_literal)
  (verbatim_string_literal)
  (raw_string_literal)
  (character_literal)
  (interpolated_string_expression)
] @string
(interpolation) @interpolation
[(integer_literal) (real_literal)] @number
[(boolean_literal) (null_literal)] @keyword
[(initializer_expression) (collection_expression) (tuple_expression) (list_pattern)] @collection
(initializer_expression (assignment_expression left: _ @key right: _ @value) @pair)
(comment) @comment

; Tests

(method_declaration
  (attribute_list (attribute name: (_) @_attribute))
  name: (_) @name
  body: (_) @body
  (#match? @_attribute "(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod)$")) @test
(class_declaration name: (_) @name body: (_) @body) @suite

; AssertValid(x), x.Should() and mock?.Verify()
(invocation_expression
  function: [
    (member_access_expression name: (_) @_method)
    (conditional_access_expression (member_binding_expression name: (_) @_method))
  ]
  (#match? @_method "^(Assert|Should|Verify|Received|DidNotReceive)")) @assertion
(invocation_expression
  function: (_) @_function
  (#match? @_function "^(Assert|Should|Verify|Received|DidNotReceive)")) @assertion
; CollectionAssert.Contains(x, y)
(invocation_expression
  function: (member_access_expression expression: (_) @_class)
  (#match? @_class "^[\\w.]*Assert$")) @assertion

((preproc_pragma) @suppression (#match? @suppression "^#\\s*pragma\\s+warning\\s+disable"))
((attribute_list) @suppression (#match? @suppression "^\\[(SuppressMessage|ExcludeFromCodeCoverage)"))
