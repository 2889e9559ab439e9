; What C++ adds to queries.scm. This file is read first, so its patterns win.

; Functions and types

; int Outer::Inner::run()
(function_definition
  declarator: [
    (function_declarator declarator: (_ name: (_ name: (_) @name)) parameters: (_) @parameters)
    (_ (function_declarator declarator: (_ name: (_ name: (_) @name)) parameters: (_) @parameters))
  ]
  body: (_)? @body) @definition
; int Outer::run() and int run<T>()
(function_definition
  declarator: [
    (function_declarator declarator: (_ name: (_) @name) parameters: (_) @parameters)
    (_ (function_declarator declarator: (_ name: (_) @name) parameters: (_) @parameters))
    (_ (_ (function_declarator declarator: (_ name: (_) @name) parameters: (_) @parameters)))
  ]
  body: (_)? @body) @definition

(init_declarator
  declarator: (_) @name
  value: (lambda_expression declarator: (_ parameters: (_) @parameters) body: (_) @body) @definition)
(init_declarator declarator: (_) @name value: (lambda_expression body: (_) @body) @definition)
(lambda_expression body: (_) @body) @lambda

(class_specifier name: (_) @name (base_class_clause)? @bases body: (_) @body) @type
(struct_specifier name: (_) @name (base_class_clause) @bases body: (_) @body) @type

; Control flow

(for_range_loop right: (_) @over) @loop
(throw_statement) @raise
(catch_clause parameters: (parameter_list (_ type: (_) @caught)) body: (_) @body) @handler
(catch_clause body: (_) @body) @handler

; Expressions

; object.run<T>(), Outer::run<T>() and Outer::Inner::run()
(call_expression
  function: [
    (field_expression argument: (_) @receiver field: (_ name: (_) @name))
    (qualified_identifier scope: (_)? @receiver name: (_ name: (_ name: (_) @name)))
  ]
  arguments: (_) @arguments) @call
(call_expression
  function: (qualified_identifier scope: (_)? @receiver name: (_ name: (_) @name))
  arguments: (_) @arguments) @call
; Outer::run() and run<T>()
(call_expression
  function: [(qualified_identifier scope: (_)? @receiver name: (_) @name) (template_function name: (_) @name)]
  arguments: (_) @arguments) @call
(new_expression type: (_) @name arguments: (_)? @arguments) @call

(qualified_identifier scope: (_) @object name: (_) @name) @member
(subscript_expression indices: (_) @key) @subscript

(init_declarator
  declarator: [
    (reference_declarator (identifier) @target)
    (reference_declarator (structured_binding_declarator (identifier) @target))
    (structured_binding_declarator (identifier) @target)
    (qualified_identifier name: (identifier) @target)
  ]
  value: (_) @value) @assignment

(subscript_argument_list) @wrapper
(condition_clause value: (_) @value) @wrapper
(raw_string_literal (raw_string_content) @content) @string
