| log |
log := OrderedCollection new.
[ [ log add: 1; add: 2 / 0; yourself ] ensure: [ log add: #done ] ]
	on: ZeroDivide , MessageNotUnderstood
	do: [ :error | log size < 4 ifTrue: [ error retry ]. error return: (super printString; yourself) ].
[ log removeFirst ] fork.
Processor yield
