; ../vocabulary.ts explains the captures.

; Functions and types

(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @definition
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @definition
(variable_declarator name: (_) @name value: (lambda_expression parameters: (_) @parameters body: (_) @body) @definition)
(lambda_expression body: (_) @body) @lambda

(class_declaration name: (_) @name [(superclass) (super_interfaces)]? @bases body: (_) @body) @type
(interface_declaration name: (_) @name (extends_interfaces)? @bases body: (_) @body) @type
(enum_declaration name: (_) @name interfaces: (_)? @bases body: (_) @body) @type
(record_declaration name: (_) @name interfaces: (_)? @bases body: (_) @body) @type
(annotation_type_declaration name: (_) @name body: (_) @body) @type

(annotation name: (_) @name arguments: (_) @arguments) @annotation
(marker_annotation name: (_) @name) @annotation

; Imports

(import_declaration (asterisk) @name) @importedName
(import_declaration (_) @module (asterisk)) @import
(import_declaration (scoped_identifier scope: (_) @module)) @import
(import_declaration [(scoped_identifier name: (_) @name) (identifier) @name]) @importedName

; Control flow

(if_statement condition: (_) @condition consequence: _ @met alternative: _? @unmet) @branch
(ternary_expression condition: (_) @condition consequence: (_) @met alternative: (_) @unmet) @branch

(switch_block_statement_group . (switch_label) @label (_) @body) @arm
(switch_block_statement_group . (switch_label) @label) @arm
(switch_rule (switch_label) @label (_) @body) @arm
(switch_label) @alternatives

(enhanced_for_statement value: (_) @over) @loop
[(for_statement) (while_statement) (do_statement)] @loop

(return_statement (_) @value) @return
(return_statement) @return
(throw_statement) @raise
(catch_clause (catch_formal_parameter (catch_type) @caught) body: (_) @body) @handler

[(block) (constructor_body)] @block

; Expressions

(method_invocation object: (_)? @receiver name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression type: (_ (type_identifier) @name) arguments: (_) @arguments) @call
(object_creation_expression type: (_) @name arguments: (_) @arguments) @call

(field_access object: (_) @object field: (_) @name) @member
(array_access index: (_) @key) @subscript

(variable_declarator name: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target operator: "=" right: (_) @value) @assignment
(assignment_expression left: (_) @target operator: _ @_operator (#not-eq? @_operator "=")) @update
(update_expression (_) @target) @update

(binary_expression left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary_expression operator: "!" operand: (_) @value) @negation

[(expression_statement) (parenthesized_expression) (yield_statement)] @wrapper
(cast_expression value: (_) @value) @wrapper
(array_creation_expression value: (_) @value) @wrapper

; Names and literals

[(identifier) (type_identifier)] @identifier
[(string_literal) (character_literal)] @string
[
  (decimal_integer_literal)
  (hex_integer_literal)
  (octal_integer_literal)
  (binary_integer_literal)
  (decimal_floating_point_literal)
] @number
[(true) (false) (null_literal)] @keyword
[(array_initializer) (element_value_array_initializer)] @collection
(element_value_pair key: (_) @key value: (_) @value) @pair
[(line_comment) (block_comment)] @comment

; Tests

(method_declaration
  (modifiers (_) @_annotation)
  name: (_) @name
  body: (_) @body
  (#match? @_annotation "^@([\\w.]+\\.)?(Test|\\w+Test|TestFactory|TestTemplate|Property)\\b")) @test
; JUnit 3
(class_declaration
  superclass: (_) @_superclass
  body: (class_body (method_declaration name: (_) @name body: (_) @body) @test)
  (#match? @_superclass "TestCase")
  (#match? @name "^test"))
(class_declaration name: (_) @name body: (_) @body) @suite

(assert_statement) @assertion
(method_invocation
  name: (_) @_method
  (#match? @_method "^(assert\\w*|fail\\w*|verify\\w*|expect\\w*|andExpect\\w*|then|should\\w*)$")) @assertion

((annotation) @suppression (#match? @suppression "^@Suppress"))
