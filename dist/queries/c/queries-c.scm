; What only the C grammar has. C++ allows several indices.

(subscript_expression index: (_) @key) @subscript
