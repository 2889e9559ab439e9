; What only the JavaScript grammar has. TypeScript has another name for a class field.

(field_definition
  property: (_) @name
  value: (_ [parameters: (_) parameter: (_)] @parameters body: (_) @body) @definition)
(field_definition property: (_) @target value: (_) @value) @assignment
