; The cast `<T>x`, which TypeScript has and TSX does not.

(type_assertion (type_arguments) (_) @value) @wrapper
(type_assertion (type_arguments) @_type (_) @value (#eq? @_type "<any>")) @suppression
