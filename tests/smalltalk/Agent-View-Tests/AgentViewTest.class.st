"
What the view builder forgives, and what it says when it cannot.
"
Class {
	#name : 'AgentViewTest',
	#superclass : 'TestCase',
	#category : 'Agent-View-Tests',
	#package : 'Agent-View-Tests'
}

{ #category : 'helpers' }
AgentViewTest >> first: aBlock [

	^ (BlockCard render: aBlock) children first
]

{ #category : 'helpers' }
AgentViewTest >> textsIn: aNode [

	^ aNode children asArray flatCollect: [ :each | each text ifNil: [ self textsIn: each ] ifNotNil: [ { each text } ] ]
]

{ #category : 'helpers' }
AgentViewTest >> refuse: aBlock advising: aString [

	| message |
	message := [ BlockCard render: aBlock. 'no error' ] on: AgentViewError do: [ :error | error messageText ].
	self assert: (message includesSubstring: aString) description: message
]

{ #category : 'tests' }
AgentViewTest >> testAnyObjectIsText [

	self
		assert: (self textsIn: (BlockCard render: [ :ui | { 3. #sym. $c. nil. Float nan. true. AgentKnowledge at: #nothing } do: [ :each | ui text: each ] ]))
		equals: #('3' 'sym' 'c' '' '—' 'true' 'unknown')
]

{ #category : 'tests' }
AgentViewTest >> testContainersNestAndMayTakeTheBuilder [

	| row |
	row := self first: [ :ui | ui row: [ :inner | inner text: 'a'. ui panel: [ ui text: 'b' ] ]. ui text: 'outside' ].
	self assert: (row children collect: #kind) asArray equals: #(text panel).
	self assert: (self textsIn: row) equals: #('a' 'b')
]

{ #category : 'tests' }
AgentViewTest >> testACaughtErrorLeavesTheContainer [

	self
		assert: ((BlockCard render: [ :ui | [ ui row: [ 1 / 0 ] ] on: ZeroDivide do: [ nil ]. ui text: 'after' ]) children collect: #kind) asArray
		equals: #(row text)
]

{ #category : 'tests' }
AgentViewTest >> testHandlersMayOmitTheirArgumentOrBeSelectors [

	| card nodes |
	card := BlockCard new.
	nodes := (AgentView render: (card block: [ :ui | ui field: 'A' onSubmit: [ card last: 1 ]. ui field: 'B' onSubmit: #last: ])) children.
	nodes first activate: 'x'.
	self assert: card last equals: 1.
	nodes last activate: 'y'.
	self assert: card last equals: 'y'
]

{ #category : 'tests' }
AgentViewTest >> testAListRowMayAnswerItsTextAndTakeItsIndex [

	self assert: (self textsIn: (self first: [ :ui | ui list: #(a b) each: [ :each :index | index printString , each ] ])) equals: #('1a' '2b').
	self assert: (self textsIn: (self first: [ :ui | ui list: (Set with: -1) each: #abs ])) equals: #('1')
]

{ #category : 'tests' }
AgentViewTest >> testACellIsAValueOrAControl [

	| row |
	row := (self first: [ :ui |
		(ui table: #(2) columns: { 'N' -> #yourself. 'Go' -> [ ui button: 'Go' do: [ ] ]. 'Two' -> [ ui icon: 'x'. ui text: 1 ] })
			format: 'N' with: [ :n | n * 100 ] ]) children first.
	self assert: (row children collect: #kind) asArray equals: #(text button row).
	self assert: row children first text equals: '200'
]

{ #category : 'tests' }
AgentViewTest >> testFormatSkipsWhatIsMissing [

	self assert: (self first: [ :ui | (ui hero: nil) format: [ :n | n + 1 ] ]) text equals: '—'.
	self assert: (self first: [ :ui | (ui hero: 1) format: [ :n | n + 1 ] ]) text equals: '2'
]

{ #category : 'tests' }
AgentViewTest >> testSeriesShareCategoriesAndRepeatsStayApart [

	| chart |
	chart := self first: [ :ui | (ui chart: #bar) series: 'x' data: { 'M' -> 1. 'A' -> 2. 'M' -> 3 }; series: 'y' data: { 'A' -> 4 } ].
	self assert: (chart instVarNamed: 'strings') asArray equals: #('M' 'A' 'M').
	self assert: (chart children last instVarNamed: 'numbers') asArray equals: #(1 4)
]

{ #category : 'tests' }
AgentViewTest >> testTicksAndKeysBelongToTheCard [

	self
		assert: ((BlockCard render: [ :ui | ui row: [ ui redrawEvery: 1 second. ui onKey: $a do: [ ] ] ]) children collect: #kind) asArray
		equals: #(row tick key)
]

{ #category : 'tests' }
AgentViewTest >> testTheBuilderIsOfNoUseInAHandler [

	self should: [ (self first: [ :ui | ui button: 'Go' do: [ ui text: 'late' ] ]) activate: nil ] raise: AgentViewError
]

{ #category : 'tests' }
AgentViewTest >> testEachMisuseSaysWhatToWrite [

	self refuse: [ :ui | ui row: { ui text: 'a' } ] advising: 'go in a block'.
	self refuse: [ :ui | ui text: [ 1 ] ] advising: 'not a block'.
	self refuse: [ :ui | ui label: 'a' value: (ui badge: 1) ] advising: 'ui row:'.
	self refuse: [ :ui | ui button: 'a' do: [ ]; suggested ] advising: 'Use parentheses'.
	self refuse: [ :ui | ui button: 'a' do: 3 ] advising: 'A handler is a block'.
	self refuse: [ :ui | ui checkbox: 'a' value: 'yes' onChange: [ ] ] advising: 'true or false'.
	self refuse: [ :ui | ui list: 3 each: [ ] ] advising: 'ui list: items each:'.
	self refuse: [ :ui | ui table: #() columns: #('Name') ] advising: '->'.
	self refuse: [ :ui | (ui table: #() columns: { 'A' -> #a }) format: 'B' with: [ ] ] advising: 'one of A'.
	self refuse: [ :ui | ui form: 'a' fields: { 'A' -> #whole } onSubmit: [ ] ] advising: '#number'.
	self refuse: [ :ui | ui chart: #radar data: #() ] advising: '#pie'.
	self refuse: [ :ui | ui chart: #bar data: { 'a' -> #(1 2) } ] advising: 'series:data:'.
	self refuse: [ :ui | ui every: 1000 do: [ ] ] advising: '1 second'.
	self refuse: [ :ui | (ui text: 1) color: #loud ] advising: '#accent'.
	self refuse: [ :ui | ui draw: 100 with: [ ] ] advising: '200 @ 100'.
	self refuse: [ :ui | ui draw: 9 @ 9 with: [ :pen | pen fillRectangle: 1 @ 1 ] ] advising: 'extent:'
]
