; What TypeScript and TSX add to queries.scm.

(function_signature name: (_) @name parameters: (_) @parameters) @definition
(method_signature name: (_) @name parameters: (_) @parameters) @definition
(abstract_method_signature name: (_) @name parameters: (_) @parameters) @definition
(public_field_definition
  name: (_) @name
  value: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)

(abstract_class_declaration name: (_) @name (class_heritage)? @bases body: (_) @body) @type
(interface_declaration name: (_) @name (extends_type_clause)? @bases body: (_) @body) @type
(enum_declaration name: (_) @name body: (_) @body) @type
(type_alias_declaration name: (_) @name) @type

(import_require_clause source: (_) @module) @import
(public_field_definition name: (_) @target value: (_) @value) @assignment
(type_identifier) @identifier

(non_null_expression) @wrapper
(as_expression (_) @value "as") @wrapper
(satisfies_expression (_) @value "satisfies") @wrapper

; type Check = Expect<Equal<A, B>>
((type_alias_declaration) @assertion (#match? @assertion "=\\s*(Expect|Assert)\\w*<"))

; x as any
(as_expression (_) @value "as" (_) @_type (#match? @_type "^any(\\[\\])?$")) @suppression
; x as unknown as T, and (x as unknown) as T
(as_expression (as_expression (_) @value "as" (_) @_type) (#eq? @_type "unknown")) @suppression
(as_expression
  (parenthesized_expression (as_expression (_) @value "as" (_) @_type))
  (#eq? @_type "unknown")) @suppression
