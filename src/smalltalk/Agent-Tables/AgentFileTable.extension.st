Extension { #name : 'AgentFileTable' }

{ #category : '*Agent-Tables' }
AgentFileTable >> asTable [

	| table records |
	table := AgentTable new.
	self checkFitsIn: table.
	records := (1 to: size) asArray collect: [ :each | Dictionary new: columns size ].
	^ table
		name: (file sheetNames size > 1 ifTrue: [ name ] ifFalse: [ (file name copyUpToLast: $.) ifEmpty: [ file name ] ]);
		privateColumns: (columns collect: [ :each | each copyInto: records ]) rows: records;
		yourself
]

{ #category : '*Agent-Tables' }
AgentFileTable >> checkFitsIn: anAgentTable [
	"Every cell becomes an object in the world's file."

	(columns anySatisfy: [ :each | each question notNil ]) ifTrue: [
		self refuse: ((NLS at: 'Answer the question on “%1” first') with: file name) ].
	columns size > anAgentTable privateColumnLimit ifTrue: [
		self refuse: ((NLS at: 'A table can have %1 columns at most') with: anAgentTable privateColumnLimit) ].
	size * columns size > 1000000 ifTrue: [
		self refuse: ((NLS at: '“%1” has more than a million cells, which is too many to edit') with: file name) ]
]
