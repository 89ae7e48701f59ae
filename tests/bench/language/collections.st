"Growing lists, and the messages that people send them: select, collect, sort and inject."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> run: size [
	| total |
	total := 0.
	1 to: size do: [ :round |
		| numbers chosen |
		numbers := OrderedCollection new.
		1 to: 200 do: [ :i | numbers add: i * round * 31 \\ 1009 ].
		chosen := (numbers select: [ :each | each even ]) collect: [ :each | each + round ].
		chosen := chosen sorted: [ :a :b | a > b ].
		total := chosen inject: total into: [ :sum :each | sum * 3 + each \\ 1000003 ] ].
	^ total
]
