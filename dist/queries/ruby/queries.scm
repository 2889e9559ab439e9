; ../vocabulary.ts explains the captures.

; Functions and types

(method name: (_) @name parameters: (_)? @parameters body: (_)? @body) @definition
(singleton_method name: (_) @name parameters: (_)? @parameters body: (_)? @body) @definition
(assignment left: (_) @name right: (lambda parameters: (_)? @parameters body: (_ body: (_) @body)) @definition)
(assignment left: (_) @name right: (lambda parameters: (_)? @parameters) @definition)
(block body: (_)? @body) @lambda
(do_block body: (_)? @body) @lambda

(class name: (_) @name superclass: (_)? @bases body: (_)? @body) @type
(module name: (_) @name body: (_)? @body) @type

(call
  method: (identifier) @_method
  arguments: (argument_list (string) @module)
  (#any-of? @_method "require" "require_relative" "load")) @import

; Control flow

(if condition: (_) @condition consequence: (_)? @met alternative: (_)? @unmet) @branch
(elsif condition: (_) @condition consequence: (_)? @met alternative: (_)? @unmet) @branch
(conditional condition: (_) @condition consequence: (_) @met alternative: (_) @unmet) @branch
(if_modifier body: (_) @met condition: (_) @condition) @branch
(unless condition: (_) @condition consequence: (_)? @unmet alternative: (_)? @met) @branch
(unless_modifier body: (_) @unmet condition: (_) @condition) @branch

(when "when" . (comment)* . pattern: (_) @label body: (_)? @body) @arm
(in_clause pattern: (_) @label body: (_)? @body) @arm
(alternative_pattern) @alternatives

(for value: (in (_) @over)) @loop
[(while) (until) (while_modifier) (until_modifier)] @loop

(return (argument_list)? @value) @return
(call !receiver method: (identifier) @_method (#any-of? @_method "raise" "fail")) @raise

(rescue exceptions: (_)? @caught body: (_)? @body) @handler
(rescue_modifier handler: (_) @body) @handler

[(body_statement) (block_body) (then) (else) (do)] @block

; Expressions

(call receiver: (_)? @receiver method: (_) @name arguments: (_)? @arguments) @call
(scope_resolution scope: (_) @object name: (_) @name) @member
(element_reference "[" (_) @key) @subscript

(assignment left: (_) @target right: (_) @value) @assignment
(operator_assignment left: (_) @target) @update

(binary left: (_) @left operator: _ @operator right: (_) @right) @operation
(unary operator: ["!" "not"] operand: (_) @value) @negation

[(parenthesized_statements) (pattern) (argument_list)] @wrapper

; Names and literals

[(identifier) (constant) (instance_variable) (hash_key_symbol)] @identifier
; %q(text), and the words of %w[a b]
((string . (_) @content) @string (#match? @string "^%"))
[(bare_string) (bare_symbol)] @string @content
[(string) (simple_symbol)] @string
(interpolation) @interpolation
(chained_string) @concatenation
[(integer) (float)] @number
[(true) (false) (nil)] @keyword
[
  (array)
  (hash)
  (string_array)
  (symbol_array)
  (array_pattern)
  (right_assignment_list)
  (left_assignment_list)
] @collection
; return 1, 2
(return (argument_list) @collection)
(pair key: (_) @key value: (_) @value) @pair
(comment) @comment

; Tests

(method name: (_) @name body: (_)? @body (#match? @name "^test_")) @test
; it "title" do ... end
(call
  !receiver
  method: (identifier) @_method
  arguments: [(argument_list . (_) @name) (argument_list "(" . (comment)+ . (_) @name)]
  block: [(block body: (_)? @body) (do_block body: (_)? @body)]
  (#match? @_method "^[xf]?(it|specify|example|scenario|test)$")) @test
; it { is_expected.to be_empty }
(call
  !receiver
  method: (identifier) @name
  block: [(block body: (_)? @body) (do_block body: (_)? @body)]
  (#match? @name "^[xf]?(it|specify|example|scenario|test)$")) @test

(class name: (_) @name body: (_)? @body) @suite
(call
  method: (identifier) @_method
  arguments: [(argument_list . (_) @name) (argument_list "(" . (comment)+ . (_) @name)]
  block: (_ body: (_) @body)
  (#match? @_method "^[xf]?(describe|context|feature)$")) @suite

(call
  method: (identifier) @_method
  (#match? @_method "^(assert\\w*|refute\\w*|flunk|expect\\w*|should\\w*|must_\\w+|wont_\\w+|verify)$")) @assertion
((identifier) @assertion (#eq? @assertion "is_expected"))

; Code that changes the assertions of a test runner

([(class name: (_) @_name) (module name: (_) @_name)] @runnerPatch
  (#match? @_name "^(::)?(Minitest|MiniTest|RSpec|Test::Unit)\\b")
  (#file-matches? "def (assert(_equal)?|matches\\?|handle_matcher)\\s*[(\\s]"))
(call
  receiver: (_) @_receiver
  (#match? @_receiver "^(Minitest|RSpec)::")
  (#match? @runnerPatch "\\b(class_eval|prepend|define_method|alias_method)\\b")) @runnerPatch
