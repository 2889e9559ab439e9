; ../vocabulary.ts explains the captures.

; Functions and types

(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(assignment_expression left: (_) @name right: (_ parameters: (_) @parameters body: (_) @body) @definition)
(anonymous_function body: (_) @body) @lambda
(arrow_function body: (_) @body) @lambda

(class_declaration name: (_) @name [(base_clause) (class_interface_clause)]? @bases body: (_) @body) @type
(interface_declaration name: (_) @name (base_clause)? @bases body: (_) @body) @type
(trait_declaration name: (_) @name body: (_) @body) @type
(enum_declaration name: (_) @name (class_interface_clause)? @bases body: (_) @body) @type

(attribute . (_) @name parameters: (_)? @arguments) @annotation

; Imports

(namespace_use_declaration (namespace_name) @module) @import
(namespace_use_declaration (namespace_use_clause (qualified_name) @module)) @import
(namespace_use_declaration (namespace_use_clause) @module) @import
(require_expression (_) @module) @import
(require_once_expression (_) @module) @import
(include_expression (_) @module) @import
(include_once_expression (_) @module) @import

(namespace_use_clause (qualified_name (name) @name) alias: (_)? @alias) @importedName
(namespace_use_clause (name) @name alias: (_)? @alias) @importedName

; Control flow

(if_statement condition: (_) @condition body: (_) @met alternative: (_) @unmet) @branch
(if_statement condition: (_) @condition body: (_) @met) @branch
(if_statement (else_if_clause condition: (_) @condition body: (_) @met) @branch . (comment)* . (_) @unmet)
(else_if_clause condition: (_) @condition body: (_) @met) @branch
(conditional_expression condition: (_) @condition body: (_)? @met alternative: (_) @unmet) @branch

(case_statement value: (_) @label (_) @body) @arm
(case_statement value: (_) @label) @arm
(match_conditional_expression conditional_expressions: (_) @label return_expression: (_) @body) @arm
(match_condition_list) @alternatives

(foreach_statement (_) @over "as") @loop
[(for_statement) (while_statement) (do_statement)] @loop

(return_statement (_) @value) @return
(yield_expression (_) @value) @return
[(return_statement) (yield_expression)] @return
(throw_expression) @raise
(catch_clause type: (_) @caught body: (_) @body) @handler

[(compound_statement) (colon_block) (else_clause)] @block

; Expressions

(function_call_expression function: (qualified_name (name) @name) arguments: (_) @arguments) @call
(function_call_expression function: (_) @name arguments: (_) @arguments) @call
(member_call_expression object: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(nullsafe_member_call_expression object: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(scoped_call_expression scope: (_) @receiver name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression [(qualified_name (name) @name) (variable_name (name) @name)] (arguments)? @arguments) @call
(object_creation_expression (_) @name (arguments)? @arguments) @call

(member_access_expression object: (_) @object name: (_) @name) @member
(nullsafe_member_access_expression object: (_) @object name: (_) @name) @member
(class_constant_access_expression (_) @object "::" (_) @name) @member
(subscript_expression "[" (_) @key) @subscript

(assignment_expression left: (_) @target right: (_) @value) @assignment
(const_element (name) @target "=" (_) @value) @assignment
(property_element name: (_) @target default_value: (_) @value) @assignment
(augmented_assignment_expression left: (_) @target) @update
(update_expression argument: (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary_op_expression operator: "!" argument: (_) @value) @negation

[(expression_statement) (parenthesized_expression) (array_element_initializer)] @wrapper
(argument (_) @value .) @wrapper
(cast_expression value: (_) @value) @wrapper

; Names and literals

[(variable_name) (name)] @identifier
[(string) (encapsed_string)] @string
(heredoc value: (_) @content) @string
(nowdoc value: (_) @content) @string
(variable_name) @interpolation
[(integer) (float)] @number
[(boolean) (null)] @keyword
(array_creation_expression) @collection
(array_element_initializer (_) @key "=>" (_) @value) @pair
(comment) @comment

; Tests

(method_declaration name: (_) @name body: (_) @body (#match? @name "^test")) @test
(method_declaration
  attributes: (_) @_attributes
  name: (_) @name
  body: (_) @body
  (#match? @_attributes "@test\\b|\\bTest[,\\]]")) @test
(method_declaration name: (_) @name body: (_) @body (#follows? @test comment "@test\\b|\\bTest[,\\]]")) @test
(class_declaration name: (_) @name body: (_) @body) @suite

; Pest: it('title', function () {})
(function_call_expression
  function: (name) @_function
  arguments: (arguments "(" . (comment)* . (argument (_) @name .) (argument (_ body: (_) @body)))
  (#any-of? @_function "it" "test")) @test
(function_call_expression
  function: (name) @_function
  arguments: (arguments "(" . (comment)* . (argument (_) @name .) (argument (_ body: (_) @body)))
  (#eq? @_function "describe")) @suite

([
  (function_call_expression function: (name) @_function)
  (member_call_expression name: (name) @_function)
  (nullsafe_member_call_expression name: (name) @_function)
  (scoped_call_expression name: (name) @_function)
] @assertion
  (#match? @_function "^(assert\\w*|expect\\w*|fail|should\\w*|addToAssertionCount)$"))
